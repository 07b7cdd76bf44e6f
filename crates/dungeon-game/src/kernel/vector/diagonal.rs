//! The sweep of one tile along its anti-diagonals, for any lanes on any instruction set.
//!
//! The rooms of an anti-diagonal do not depend on each other, so each row gets a lane, and one step
//! moves every row a room to the left. A room's right neighbour is then the last value of its own
//! lane, and the room below is the last value of the next row's.
//!
//! The `HEIGHT` rows take `K` vectors. Lane `l` of vector `k` is row `l * K + k`, so the rows below
//! one vector are simply the next vector, and only the last needs its lanes moved.
//!
//! Nothing is checked beforehand but the tile's edges. If a lane overflows, the tile is left as it
//! was, for wider lanes to redo.

use std::marker::PhantomData;

use bytemuck::{Zeroable, must_cast, must_cast_slice};

use super::lanes::{Lane, Lanes, Mask, position};
use super::skew::{BLOCK, Skewed, unskew};
use crate::kernel::strip::{Scratch, Tile};
use crate::kernel::{HEIGHT, OUTSIDE};

/// Sweeps the tile and returns true, or leaves it unchanged if lanes of `L` cannot hold it.
#[inline(always)]
pub(super) fn sweep<L: Lane, B: Lanes<L>, const K: usize>(
    backend: B,
    tile: &mut Tile<'_>,
    Scratch { slots, choices }: &mut Scratch,
) -> bool {
    if tile.diagonals() < BLOCK || !fits::<L>(tile.right) || !fits::<L>(tile.below) {
        return false;
    }

    // Slot `d` holds the deficit under diagonal `d`'s bottom room, and then that of its top room.
    slots.clear();
    slots.resize(tile.height - 1, L::encode(0));
    slots.extend(tile.below.iter().map(|&deficit| L::encode(deficit)));

    let mut front = Front::<L, B, K>::new(backend, tile.right);
    if tile.choices.is_some() {
        choices.resize(slots.len(), 0);
        front.cross::<true>(tile, slots, choices);
    } else {
        front.cross::<false>(tile, slots, &mut []);
    }
    if front.overflowed() {
        return false;
    }

    for (deficit, &slot) in tile.below.iter_mut().zip(&*slots) {
        *deficit = L::decode(slot);
    }
    front.store(tile.right);
    tile.right[tile.height..].fill(OUTSIDE);
    if let Some(words) = &mut tile.choices {
        unskew::<K>(choices);
        let rows = u32::MAX >> (HEIGHT - tile.height);
        for (word, &bits) in words.iter_mut().zip(&*choices) {
            *word |= (bits & rows) << tile.top_bit;
        }
    }
    true
}

/// Whether each deficit is `OUTSIDE` or is less than `L::LIMIT`.
#[inline(always)]
fn fits<L: Lane>(deficits: &[i64]) -> bool {
    // One more than `OUTSIDE` is the sign bit alone.
    deficits.iter().fold(0, |bits, deficit| bits | deficit.wrapping_add(1)) & i64::MAX <= L::LIMIT
}

/// The last diagonal swept.
struct Front<L: Lane, B: Lanes<L>, const K: usize> {
    backend: B,
    /// A row that has not started holds the deficit on its right. One that is done keeps its last.
    deficits: [B::Vector; K],
    /// Overflowed in each lane in which any deficit has.
    worst: B::Vector,
    lane: PhantomData<L>,
}

impl<L: Lane, B: Lanes<L>, const K: usize> Front<L, B, K> {
    #[inline(always)]
    fn new(backend: B, right: &[i64; HEIGHT]) -> Self {
        let mut lanes = [L::zeroed(); HEIGHT];
        for (row, &deficit) in right.iter().enumerate() {
            lanes[position::<K>(row)] = L::truncate(L::encode(deficit));
        }
        let deficits: [B::Vector; K] = must_cast(lanes);
        Self { backend, deficits, worst: deficits[0], lane: PhantomData }
    }

    #[inline(always)]
    fn store(&self, deficits: &mut [i64; HEIGHT]) {
        let lanes: [L; HEIGHT] = must_cast(self.deficits);
        for (row, deficit) in deficits.iter_mut().enumerate() {
            *deficit = L::decode(lanes[position::<K>(row)].into());
        }
    }

    /// Sweeps every diagonal, from the last to the first.
    #[inline(always)]
    fn cross<const ROUTE: bool>(
        &mut self,
        tile: &Tile<'_>,
        slots: &mut [i64],
        choices: &mut [u32],
    ) {
        let (height, width) = (tile.height, tile.width());
        let mut skewed = Skewed::new(tile);
        let mut end = slots.len();
        while end > 0 {
            let start = end.saturating_sub(BLOCK);
            let mut lookahead = skewed.lookahead(start);
            let block = skewed.block(start);
            let mut rooms = [[B::Vector::zeroed(); BLOCK]; K];
            for (k, rooms) in rooms.iter_mut().enumerate() {
                *rooms = self.backend.transpose(block.every::<K>(k));
            }
            let slots = &mut slots[start..][..BLOCK];
            let choices = if ROUTE { &mut choices[start..][..BLOCK] } else { &mut [0; BLOCK] };

            if height == HEIGHT && start >= HEIGHT - 1 && end <= width {
                // Every row has a room on each of these diagonals.
                for i in (0..BLOCK).rev() {
                    (self.deficits, choices[i]) = self.next(&rooms, i, slots[i]);
                    self.watch();
                    slots[i] = self.top();
                    lookahead.fetch();
                }
            } else {
                // Diagonal `d` has rooms in rows `d + 1 - width..d + 1`, and the others must wait.
                let from = L::masks::<K>((start + 1) as isize - width as isize);
                let to = L::masks::<K>((start + 1) as isize);
                for i in (0..BLOCK.min(end - start)).rev() {
                    self.fill_spare_rows(height, slots[i]);
                    self.watch();
                    let next;
                    (next, choices[i]) = self.next(&rooms, i, slots[i]);
                    self.take(&from[i], &to[i], next);
                    slots[i] = self.top();
                    lookahead.fetch();
                }
                self.fill_spare_rows(height, L::encode(0));
                self.watch();
            }
            end = start;
        }
    }

    /// The deficits and the choices of diagonal `i` of a block, as if every row had a room on it.
    #[inline(always)]
    fn next(&self, rooms: &[[B::Vector; BLOCK]; K], i: usize, slot: i64) -> ([B::Vector; K], u32) {
        let (backend, right) = (self.backend, self.deficits);
        let (mut next, mut choices) = (right, 0);
        for k in 0..K {
            let below = if k + 1 < K { right[k + 1] } else { backend.slide(right[0], slot) };
            next[k] = backend.step(right[k], below, rooms[k][i]);
            choices |= backend.greater(right[k], below) << (k * (HEIGHT / K));
        }
        (next, choices)
    }

    /// Puts `slot` in the lanes under a low tile. Its bottom row finds it there, and whatever those
    /// lanes made of the last diagonal is gone before it can pass for an overflow.
    #[inline(always)]
    fn fill_spare_rows(&mut self, height: usize, slot: i64) {
        if height < HEIGHT {
            let (from, to) = (L::masks::<K>(height as isize), L::masks::<K>(HEIGHT as isize));
            self.take(&from[0], &to[0], [self.backend.splat(slot); K]);
        }
    }

    /// Takes `new` in the rows that are in the mask `to` but not in `from`.
    #[inline(always)]
    fn take(&mut self, from: &Mask<L>, to: &Mask<L>, new: [B::Vector; K]) {
        let (from, to): ([B::Vector; K], [B::Vector; K]) = (must_cast(from.0), must_cast(to.0));
        for k in 0..K {
            self.deficits[k] = self.backend.select(from[k], to[k], new[k], self.deficits[k]);
        }
    }

    #[inline(always)]
    fn watch(&mut self) {
        for deficits in self.deficits {
            self.worst = self.backend.worst(self.worst, deficits);
        }
    }

    #[inline(always)]
    fn overflowed(&self) -> bool {
        must_cast_slice(&[self.worst]).iter().fold(false, |any, &lane| any | L::overflowed(lane))
    }

    /// A slot with the top row's lane in its low bits.
    #[inline(always)]
    fn top(&self) -> i64 {
        must_cast_slice(&self.deficits)[0]
    }
}
