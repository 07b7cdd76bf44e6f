//! Small grids of one shape, a grid a lane.
//!
//! Each lane does just what the scalar loop does. A grid's rooms are read as one list from its end,
//! so a block of them need not line up with its rows.

use bytemuck::must_cast_slice;

use super::lanes::{BLOCK, Lane, Lanes};
use super::prefetch::prefetch;
use crate::kernel::tile::Alike;
use crate::kernel::{OUTSIDE, need};

/// The rooms by which prefetching leads, in these grids or the next.
const AHEAD: usize = 64;

/// Solves the first `healths.len()` grids, which have at least `BLOCK` rooms. `N16` is the number
/// of 16-bit lanes in a vector, and so on.
pub(in crate::kernel) fn sweep<B, const N16: usize, const N32: usize, const N64: usize>(
    backend: B,
    alike: Alike<'_>,
    healths: &mut [u64],
) where
    B: Lanes<i16> + Lanes<i32> + Lanes<i64>,
{
    // Neighbours in a batch tend to be alike, so lanes that have overflowed are not tried again.
    backend.enabled(
        #[inline(always)]
        || {
            let mut done = advance::<i16, B, N16>(backend, alike, healths, 0);
            done = advance::<i32, B, N32>(backend, alike, healths, done);
            advance::<i64, B, N64>(backend, alike, healths, done);
        },
    );
}

/// Goes on from grid `done`, for as long as lanes of `L` hold the deficits. Returns how far it got.
#[inline(always)]
fn advance<L: Lane, B: Lanes<L>, const N: usize>(
    backend: B,
    Alike { grids, columns }: Alike<'_>,
    healths: &mut [u64],
    mut done: usize,
) -> usize {
    if done >= healths.len() {
        return done;
    }
    let outside = backend.splat(L::encode(OUTSIDE, 0));
    let mut row = vec![outside; columns];
    let mut padded = [grids[0]; N];
    while done < healths.len() {
        let group = Group::<N>::new(&grids[done..healths.len()], &mut padded);
        let next = grids.get(healths.len().min(done + N)..).and_then(<[_]>::first_chunk::<N>);

        row.fill(outside);
        row[columns - 1] = backend.splat(L::encode(0, 0));
        let (mut right, mut worst, mut column) = (outside, outside, columns);
        let mut end = group.rooms;
        while end > 0 {
            let start = end.saturating_sub(BLOCK);
            // A cache line lasts two blocks, so each block looks ahead in half of the grids.
            if group.rooms > 2 * BLOCK {
                let (coming, at) = match start.checked_sub(AHEAD) {
                    Some(at) => (group.grids, at),
                    None => {
                        (next.unwrap_or(group.grids), start + group.rooms.saturating_sub(AHEAD))
                    }
                };
                for grid in &coming[end.div_ceil(BLOCK) % 2 * (N / 2)..][..N / 2] {
                    prefetch::<true>(grid.as_ptr().wrapping_add(at).cast());
                }
            }
            let rooms = backend.transpose(group.blocks(start));
            for i in (0..BLOCK).rev() {
                if i < end {
                    if column == 0 {
                        (right, column) = (outside, columns);
                    }
                    column -= 1;
                    let below = &mut row[column];
                    right = backend.step(right, *below, rooms[i]);
                    (*below, worst) = (right, backend.worst(worst, right));
                }
            }
            end = start;
        }

        if !backend.is_exact(worst, 0) {
            break;
        }
        for (health, &lane) in healths[done..].iter_mut().zip(must_cast_slice::<_, L>(&[right])) {
            *health = need(L::decode(lane.into(), 0));
        }
        done += N;
    }
    done
}

/// A grid for each lane, with one bounds check for all.
struct Group<'a, const N: usize> {
    grids: &'a [&'a [i32]; N],
    /// The rooms in each.
    rooms: usize,
}

impl<'a, const N: usize> Group<'a, N> {
    /// The first of `grids`. If there are too few, they are put over the start of `padded`.
    #[inline(always)]
    fn new<'rooms>(grids: &'a [&'rooms [i32]], padded: &'a mut [&'rooms [i32]; N]) -> Self {
        let grids = grids.first_chunk().unwrap_or_else(|| {
            padded[..grids.len()].copy_from_slice(grids);
            padded
        });
        let rooms = grids[0].len();
        assert!(grids.iter().fold(0, |differences, grid| differences | grid.len() ^ rooms) == 0);
        Self { grids, rooms }
    }

    /// Finds the block at `start` in each grid.
    #[inline(always)]
    fn blocks(&self, start: usize) -> impl Fn(usize) -> &'a [i32; BLOCK] {
        assert!(self.rooms.saturating_sub(start) >= BLOCK);
        // SAFETY: every grid has `self.rooms` rooms, as `new` has checked.
        move |lane| unsafe { &*self.grids[lane].as_ptr().add(start).cast() }
    }
}
