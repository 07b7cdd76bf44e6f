//! Clean JSON lines, which are scanned many at a time and handed out one by one.

use dungeon_game::{Grid, GridRef, Solver};

use super::forward::{FIRST_REACH, Forward, PIECE, whole_units};
use super::grammar::{self, Shape};
use super::members::Members;
use super::team::Scan;
use crate::About;
use crate::source::Source;

/// A longer line is left to the general reader, which does not keep all of its text.
const LONGEST_LINE: usize = 1 << 20;

/// A grid that has been read ahead.
pub(crate) struct Scanned<'a> {
    pub(crate) grid: GridRef<'a>,
    /// Its health, if the batch has a solver.
    pub(crate) health: Option<u64>,
    members: Option<&'a Members>,
    values: &'a str,
}

impl Scanned<'_> {
    #[inline(always)]
    pub(crate) fn about(&self, index: usize) -> About {
        let none = About { index, ..About::default() };
        let Some(members) = self.members else { return none };
        let (id, name, claim) = members.read(self.values);
        About { id, name, claim, ..none }
    }
}

/// The grids that have been scanned and not handed out, and the way to scan more.
#[derive(Default)]
pub(crate) struct Batch {
    /// If set, the threads that scan the grids solve them too. It must be the tuned path.
    pub(crate) solver: Option<Solver>,
    /// Whether reading more never has to wait for a writer.
    pub(crate) is_file: bool,
    forward: Option<Forward<Lines>>,
    /// The index of the next grid, and that of its first room.
    next: (usize, usize),
    /// How many tries in a row have found none.
    misses: usize,
    /// The bytes for the next piece. After a line that was not clean, it is 0.
    piece: usize,
}

impl Batch {
    /// Replaces the batch with the clean lines that come next, waiting for no more than one.
    pub(crate) fn refill(&mut self, source: &mut Source<'_>, threads: usize) {
        // Where no line is clean, as when each has a `route`, try only now and then.
        self.misses += 1;
        if self.misses > 4 && !self.misses.is_multiple_of(64) {
            return;
        }
        let start = || Forward::new(Lines { solver: self.solver.clone() }, threads, self.is_file);
        let (forward, size) = (self.forward.get_or_insert_with(start), self.piece.max(FIRST_REACH));
        let step = forward.advance(source, |source, may_read| {
            if self.is_file && source.rest().len() < size {
                source.fill(size);
            }
            if may_read {
                source.line_ahead(LONGEST_LINE);
            }
            let text = &source.rest()[..source.rest().len().min(LONGEST_LINE)];
            whole_units(text, b'\n', size + size / 2)
        });
        // The end of a piece cuts a line, which must be copied, so a piece has several.
        let line = step.used / forward.output.shapes.len().max(1);
        self.piece = if step.is_stuck { 0 } else { (3 * line).clamp(PIECE, LONGEST_LINE) };
        if step.used > 0 {
            self.misses = 0;
        }
        self.next = (0, 0);
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Scanned<'_>> {
        let (grids, (index, first)) = (&self.forward.as_ref()?.output, self.next);
        let &Shape { rows, columns } = grids.shapes.get(index)?;
        self.next = (index + 1, first + rows * columns);
        Some(Scanned {
            grid: Grid::borrowed(rows, columns, &grids.rooms[first..self.next.1]).ok()?,
            members: grids.members.get(index),
            values: &grids.values,
            health: grids.healths.get(index).copied(),
        })
    }
}

#[derive(Clone)]
struct Lines {
    solver: Option<Solver>,
}

/// Small grids, end to end.
#[derive(Default)]
struct Grids {
    rooms: Vec<i32>,
    shapes: Vec<Shape>,
    healths: Vec<u64>,
    /// If the lines are objects: the members of each, their values, and the grids' text alone.
    members: Vec<Members>,
    values: String,
    bare: Vec<u8>,
}

impl Scan for Lines {
    type Output = Grids;

    fn scan(&self, text: &[u8], grids: &mut Grids) -> usize {
        grids.members.clear();
        let used = match grammar::json_lines(text, &mut grids.rooms, &mut grids.shapes) {
            0 => grids.scan_objects(text),
            used => used,
        };
        grids.healths.clear();
        if let Some(solver) = &self.solver {
            grids.solve(solver);
        }
        used
    }
}

impl Grids {
    /// Takes the other members out of each line, and scans the grids that are left.
    fn scan_objects(&mut self, text: &[u8]) -> usize {
        self.values.clear();
        self.bare.clear();
        let mut rest = text;
        while let Some((members, grid, after)) = Members::split(rest, &mut self.values) {
            self.members.push(members);
            self.bare.extend_from_slice(grid);
            self.bare.push(b'\n');
            rest = after;
        }
        grammar::json_lines(&self.bare, &mut self.rooms, &mut self.shapes);
        if self.shapes.len() == self.members.len() {
            return text.len() - rest.len();
        }
        grammar::length_of_units(text, b'\n', self.shapes.len())
    }

    fn solve(&mut self, solver: &Solver) {
        /// Few enough that the allocator reuses their list, and does not ask the system for memory.
        const AT_ONCE: usize = 1024;
        let (mut rest, mut grids) = (&self.rooms[..], Vec::new());
        for shapes in self.shapes.chunks(AT_ONCE) {
            grids.clear();
            grids.extend(shapes.iter().map(|&Shape { rows, columns }| {
                let rooms;
                (rooms, rest) = rest.split_at(rows * columns);
                Grid::borrowed(rows, columns, rooms).expect("the scanner takes only whole grids")
            }));
            let healths = solver.min_health_batch(&grids).into_iter();
            self.healths.extend(healths.map(|health| health.expect("the tuned path never fails")));
        }
    }
}
