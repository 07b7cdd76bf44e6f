//! The tests, in their groups.

use std::fmt::Write;
use std::ops::RangeInclusive;

use dungeon_game::Grid;
use dungeon_generate::{Recipe, Style};
use dungeon_mistakes::MISTAKES;

/// The tests that a solution must pass.
#[derive(Clone, Debug, Hash)]
pub struct Suite {
    groups: Vec<Group>,
    /// How many grids came after the standard ones.
    added: usize,
}

/// Tests of one kind, which count together for partial credit.
#[derive(Clone, Debug, Hash)]
#[non_exhaustive]
pub struct Group {
    /// One word.
    pub name: &'static str,
    /// Smallest first.
    pub grids: Vec<Grid>,
}

impl Suite {
    /// The standard tests, all [within the interview limits](is_within_limits). `seed` chooses the
    /// random ones.
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let standard = Self { groups: Vec::new(), added: 0 }
            .with("examples", examples())
            .with("tiny", tiny())
            .with("shapes", shapes(&mut random))
            .with("lines", lines(&mut random))
            .with("traps", traps(&mut random))
            .with("extremes", extremes(&mut random))
            .with("large", large(&mut random));
        Self { added: 0, ..standard }
    }

    /// Adds a group.
    #[must_use]
    pub fn with(mut self, name: &'static str, mut grids: Vec<Grid>) -> Self {
        grids.sort_by_key(size);
        self.added += grids.len();
        self.groups.push(Group { name, grids });
        self
    }

    /// The groups, in the order of their making.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub(crate) fn added(&self) -> usize {
        self.added
    }
}

/// The order of tests, and what shrinking lowers: the rooms, and then how far they are from 0.
pub(crate) fn size(grid: &Grid) -> (usize, u64) {
    (grid.rooms().len(), grid.rooms().iter().map(|room| u64::from(room.unsigned_abs())).sum())
}

/// Whether `grid` has at most 200 rows and columns, and rooms from -1000 to 1000.
pub fn is_within_limits(grid: &Grid) -> bool {
    grid.rows().max(grid.columns()) <= 200 && grid.rooms().iter().all(|room| FULL.contains(room))
}

/// The number of grids, and then for each its rows and columns and its rooms, a row a line.
pub fn contest_input<'a>(grids: impl ExactSizeIterator<Item = &'a Grid>) -> String {
    let mut text = format!("{}\n", grids.len());
    for grid in grids {
        text += &format!("{} {}\n", grid.rows(), grid.columns());
        for (index, room) in grid.rooms().iter().enumerate() {
            let end = if (index + 1) % grid.columns() == 0 { '\n' } else { ' ' };
            write!(text, "{room}{end}").expect("a string takes any write");
        }
    }
    text
}

const FULL: RangeInclusive<i32> = -1000..=1000;

/// A series of random grids, which is always the same for one seed.
pub(crate) struct Random {
    seed: u64,
    drawn: u64,
}

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, drawn: 0 }
    }

    pub(crate) fn grid(
        &mut self,
        (rows, columns): (u32, u32),
        range: RangeInclusive<i32>,
        style: Style,
    ) -> Grid {
        let recipe = Recipe::new(rows, columns, range, style).expect("the style suits the shape");
        self.drawn += 1;
        shaped((rows, columns), recipe.rooms(self.seed, self.drawn))
    }
}

fn shaped((rows, columns): (u32, u32), rooms: impl Iterator<Item = i32>) -> Grid {
    let rooms = rooms.take((rows * columns) as usize).collect();
    Grid::new(rows as usize, columns as usize, rooms).expect("there are enough rooms")
}

fn examples() -> Vec<Grid> {
    let examples: [(_, &[i32]); 6] = [
        ((3, 3), &[-2, -3, 3, -5, -10, 1, 10, 30, -5]),
        ((1, 1), &[0]),
        ((1, 1), &[-5]),
        ((2, 2), &[1, 2, 3, 4]),
        ((1, 4), &[2, -13, 3, -5]),
        ((2, 3), &[-4, 5, 2, 1, -4, 0]),
    ];
    examples.map(|(shape, rooms)| shaped(shape, rooms.iter().copied())).into()
}

/// Every grid of up to four rooms over five values, and of six rooms over three.
fn tiny() -> Vec<Grid> {
    let all = |shape: (u32, u32), values: &'static [i32]| {
        (0..values.len().pow(shape.0 * shape.1)).map(move |number| {
            let digits = std::iter::successors(Some(number), |rest| Some(rest / values.len()));
            shaped(shape, digits.map(|rest| values[rest % values.len()]))
        })
    };
    let fewest = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)];
    let fewest = fewest.into_iter().flat_map(|shape| all(shape, &[0, -1, 1, -2, 2]));
    fewest.chain([(2, 3), (3, 2)].into_iter().flat_map(|shape| all(shape, &[-1, 2, -3]))).collect()
}

fn shapes(random: &mut Random) -> Vec<Grid> {
    let shapes = (1..=8).flat_map(|rows| (1..=8).map(move |columns| (rows, columns)));
    let ranges = [-2..=2, -5..=5, -9..=4, -30..=30, -100..=60, -100..=-1, FULL];
    shapes
        .flat_map(|shape| ranges.clone().map(|range| random.grid(shape, range, Style::Uniform)))
        .collect()
}

fn lines(random: &mut Random) -> Vec<Grid> {
    let shapes = [9, 16, 33, 100, 199, 200].into_iter().flat_map(|rooms| [(1, rooms), (rooms, 1)]);
    let ranges = [-9..=9, -1000..=500, FULL];
    shapes
        .flat_map(|shape| ranges.clone().map(|range| random.grid(shape, range, Style::Uniform)))
        .collect()
}

fn traps(random: &mut Random) -> Vec<Grid> {
    let mut grids: Vec<_> = MISTAKES.iter().flat_map(|mistake| mistake.grids()).collect();
    for shape in [(3, 3), (2, 4), (4, 2), (3, 4), (4, 3), (4, 4), (5, 5), (6, 8), (8, 6), (9, 9)] {
        for style in [Style::ForwardTrap, Style::RichTrap, Style::Corridor] {
            grids.extend([-9..=9, -50..=50, FULL].map(|range| random.grid(shape, range, style)));
        }
    }
    grids
}

fn extremes(random: &mut Random) -> Vec<Grid> {
    let patterns: [&[i32]; 7] =
        [&[-1000], &[1000], &[0], &[-1], &[-1000, 1000], &[1000, -1000], &[-1000, -1000, 1000]];
    let mut grids = Vec::new();
    for shape in [(1, 1), (1, 2), (2, 1), (2, 2), (3, 3), (7, 7), (1, 200), (200, 1)] {
        grids.extend(patterns.map(|pattern| shaped(shape, pattern.iter().copied().cycle())));
        grids.extend(
            [-1000..=-990, 990..=1000].map(|range| random.grid(shape, range, Style::Uniform)),
        );
    }
    grids
}

/// Few of the largest, since they take nearly all of a right solution's time.
fn large(random: &mut Random) -> Vec<Grid> {
    let mut grids = Vec::new();
    for shape in [(20, 20), (17, 40), (40, 17), (10, 200), (200, 10)] {
        grids.push(random.grid(shape, -1000..=300, Style::Uniform));
        grids.push(random.grid(shape, FULL, Style::ForwardTrap));
        grids.push(random.grid(shape, FULL, Style::Corridor));
    }
    grids.push(random.grid((200, 200), -1000..=300, Style::Uniform));
    grids.push(random.grid((200, 200), FULL, Style::ForwardTrap));
    grids.extend([-1000, 1000].map(|room| shaped((200, 200), std::iter::repeat(room))));
    grids
}

#[test]
fn the_tests_are_within_the_limits_and_follow_the_seed() {
    let grids =
        |seed| Suite::new(seed).groups.into_iter().flat_map(|g| g.grids).collect::<Vec<_>>();
    assert!(grids(1).iter().all(is_within_limits));
    assert_eq!(grids(1).iter().map(dungeon_game::min_health).max(), Some(399_001));
    assert!(grids(1) == grids(1) && grids(1) != grids(2));
}
