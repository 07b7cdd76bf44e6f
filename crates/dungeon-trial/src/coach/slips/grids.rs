//! The grids that variants are screened on.

use dungeon_game::Grid;
use dungeon_generate::Style;

use crate::program::Case;
use crate::suite::Random;

/// Variants are scored on this many of the grids, from the first.
pub(super) const SCORED: usize = 24;
/// A harness answers with one letter a grid, in a line of this length.
pub(super) const MAX_GRIDS: usize = 200;
/// Up to here, trying every route takes few steps.
const MAX_QUICK_ROOMS: usize = 16;

/// The first grids each avoid some slip, so that mending one shows while another remains: a square
/// hides mixed-up sizes, demons alone hide a missing clamp, and a single row hides the choice.
pub(super) fn all(failing: Option<&Case>) -> Vec<Case> {
    let mut random = Random::new(0);
    let mut grid = |shape, rooms| random.grid(shape, rooms, Style::Uniform);
    let fixed = |rows: &[&[i32]]| Grid::from_rows(rows).expect("the rows match");
    let mut grids = vec![
        fixed(&[&[-2, -3, 3], &[-5, -10, 1], &[10, 30, -5]]),
        fixed(&[&[-4, 9, -2], &[-7, -1, 8]]),
        fixed(&[&[-5]]),
        fixed(&[&[4]]),
        fixed(&[&[0]]),
        fixed(&[&[-3, 8], &[9, -2]]),
        fixed(&[&[-6, -2], &[-4, 5]]),
        fixed(&[&[2, 3], &[1, 4]]),
        fixed(&[&[-3, 7, -2]]),
        fixed(&[&[-2], &[6], &[-4]]),
        fixed(&[&[-2, 3], &[-9, -2]]),
        fixed(&[&[-1, -8], &[-2, 1]]),
    ];
    let demons = [(1, 2), (2, 1), (2, 2), (2, 2), (1, 3), (3, 1), (2, 3), (3, 2), (3, 3)];
    grids.extend(demons.map(|shape| grid(shape, -9..=-1)));
    grids.extend([(3, 3), (3, 2), (3, 4)].map(|shape| grid(shape, -9..=6)));
    assert_eq!(grids.len(), SCORED);

    let shapes = (1..=4).flat_map(|rows| (1..=4).map(move |columns| (rows, columns)));
    for shape in shapes {
        let ranges = [-1..=1, -2..=2, -3..=2, -5..=5, -9..=9, -50..=30, -1000..=1000];
        grids.extend(ranges.map(|rooms| grid(shape, rooms)));
    }
    // These find a bound that is too low, and a memo that is not used.
    grids.extend([grid((1, 200), -1000..=-999), grid((12, 12), -9..=6)]);
    let mut cases = grids.into_iter().map(Case::new).collect();
    if let Some(case) = failing {
        add(&mut cases, case.clone());
    }
    cases
}

/// Adds a grid that a solution failed on: first if it is quick, and else before the slowest.
pub(super) fn add(cases: &mut Vec<Case>, case: Case) {
    // A request holds the answer as a room.
    if cases.len() < MAX_GRIDS && i32::try_from(case.expected).is_ok() {
        let is_quick = case.grid.rooms().len() <= MAX_QUICK_ROOMS;
        cases.insert(if is_quick { 0 } else { cases.len() - 1 }, case);
    }
}

/// Whether a right solution may run out of steps on it, only by being slow.
pub(super) fn is_demanding(case: &Case) -> bool {
    case.grid.rooms().len() > MAX_QUICK_ROOMS || case.expected > 100
}
