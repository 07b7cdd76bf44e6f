//! Going forward, and keeping one way into each room.
//!
//! No rule for that choice is right: which of two ways is better depends on the rooms still ahead.
//!
//! ```
//! use dungeon_game::Grid;
//! use dungeon_mistakes::forward::{Keep, Pass};
//!
//! let grid = Grid::from_rows([[1, -3, 3], [0, -2, 0], [-3, -3, -3]])?;
//! assert_eq!(Pass::new(grid.view(), Keep::Safest).answer(), 5); // The truth is 3.
//!
//! let grid = Grid::from_rows([[3, -20, 30], [-3, 4, 0]])?;
//! let pass = Pass::new(grid.view(), Keep::Richest);
//! assert_eq!(pass.answer(), 18); // The truth is 1.
//! assert_eq!(pass.route_to((1, 2)).to_string(), "RRD");
//! # Ok::<(), dungeon_game::Error>(())
//! ```

use dungeon_game::{GridRef, Move, Route};

/// What a way from the first room has done to the knight's health.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Way {
    /// The furthest below his start that it has taken him: 0 or less.
    pub lowest: i64,
    /// The sum of its rooms.
    pub sum: i64,
}

impl Way {
    /// The same way, one room further.
    #[must_use]
    pub fn through(self, room: i32) -> Self {
        let sum = self.sum + i64::from(room);
        Self { lowest: self.lowest.min(sum), sum }
    }

    /// The least starting health that survives it.
    pub fn need(self) -> u64 {
        self.lowest.unsigned_abs() + 1
    }
}

/// Which of the two ways into a room is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keep {
    /// The one that has needed less so far, or else the richer.
    Safest,
    /// The one with the greater sum, or else the safer.
    Richest,
}

impl Keep {
    fn rank(self, way: Way) -> (i64, i64) {
        match self {
            Self::Safest => (way.lowest, way.sum),
            Self::Richest => (way.sum, way.lowest),
        }
    }
}

/// A finished forward pass, with the way that it kept for each room.
#[derive(Clone, Debug)]
pub struct Pass {
    columns: usize,
    /// Each room's way, that room included, and the move by which it came in.
    kept: Vec<(Way, Move)>,
}

impl Pass {
    /// Crosses `grid` in O(rows x columns) time and memory.
    pub fn new(grid: GridRef<'_>, keep: Keep) -> Self {
        let columns = grid.columns();
        let mut kept: Vec<(Way, Move)> = Vec::with_capacity(grid.rooms().len());
        for (index, &room) in grid.rooms().iter().enumerate() {
            let left = (index % columns > 0).then(|| (kept[index - 1].0, Move::Right));
            let above = (index >= columns).then(|| (kept[index - columns].0, Move::Down));
            let ways = left.into_iter().chain(above).map(|(way, by)| (way.through(room), by));
            let best = ways.max_by_key(|&(way, _)| keep.rank(way));
            kept.push(best.unwrap_or((Way::default().through(room), Move::Down)));
        }
        Self { columns, kept }
    }

    /// What the method takes to be the least starting health.
    pub fn answer(&self) -> u64 {
        self.kept[self.kept.len() - 1].0.need()
    }

    /// The way that was kept for `(row, column)`. Panics outside the grid.
    pub fn way(&self, (row, column): (usize, usize)) -> Way {
        self.kept_for((row, column)).0
    }

    /// The moves of that way. Panics outside the grid.
    pub fn route_to(&self, (mut row, mut column): (usize, usize)) -> Route {
        let mut moves = Vec::with_capacity(row + column);
        while (row, column) != (0, 0) {
            let (_, by) = self.kept_for((row, column));
            (row, column) = if by == Move::Down { (row - 1, column) } else { (row, column - 1) };
            moves.push(by);
        }
        moves.into_iter().rev().collect()
    }

    fn kept_for(&self, (row, column): (usize, usize)) -> (Way, Move) {
        assert!(column < self.columns, "column {column} is outside the grid");
        self.kept[row * self.columns + column]
    }
}

/// What a pass answers that keeps the best sum and the best lowest point, even if they are of two
/// different ways. It may mix them before it adds the room, or after, so there are two answers.
pub fn separate_answers(grid: GridRef<'_>) -> [u64; 2] {
    let best = |a: Way, b: Way| Way { lowest: a.lowest.max(b.lowest), sum: a.sum.max(b.sum) };
    [true, false].map(|mixes_first| {
        let mut ways: Vec<Option<Way>> = vec![None; grid.columns() + 1];
        ways[1] = Some(Way::default());
        for (column, &room) in (0..grid.columns()).cycle().zip(grid.rooms()) {
            let ways_in = ways[column..=column + 1].iter().flatten().copied();
            ways[column + 1] = match mixes_first {
                true => ways_in.reduce(best).map(|way| way.through(room)),
                false => ways_in.map(|way| way.through(room)).reduce(best),
            };
        }
        ways[grid.columns()].map_or(0, Way::need)
    })
}

/// The route that always enters the next room with the greater number, unless it meets a tie.
pub fn greedy_route(grid: GridRef<'_>) -> Option<Route> {
    let (mut row, mut column) = (0, 0);
    let step = |_| {
        let right = (column + 1 < grid.columns()).then(|| grid[(row, column + 1)]);
        let below = (row + 1 < grid.rows()).then(|| grid[(row + 1, column)]);
        let by = if right > below { Move::Right } else { Move::Down };
        (row, column) = if by == Move::Right { (row, column + 1) } else { (row + 1, column) };
        (right != below).then_some(by)
    };
    (0..grid.rows() + grid.columns() - 2).map(step).collect()
}
