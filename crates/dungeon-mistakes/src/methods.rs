//! Recognising a wrong method through the slips that usually come with it.

use dungeon_game::Grid;

use crate::catalogue::Sign;
use crate::{MISTAKES, Mistake, Observation};

/// The methods that are looked for. `memo-ignores-path` is left out: when only some of the grids
/// are looked at, its model also fits many solutions that have just a slip.
const LOOKED_FOR: [&str; 5] =
    ["forward-pair", "forward-separate", "best-sum", "richest-route", "greedy"];
/// To be told from the right method, a wrong one must fail on at least this many grids.
const LEAST_WRONG: usize = 2;

/// A slip on top of a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OnTop {
    /// The name of that mistake.
    pub name: &'static str,
    /// What the solution does, to follow "It also".
    pub behaviour: &'static str,
}

/// A wrong method that is seen through slips.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Disguised {
    /// The method.
    pub method: &'static Mistake,
    /// The slips.
    pub on_top: Vec<OnTop>,
    /// A small grid on which the method fails without them.
    pub grid: Grid,
}

const fn on_top(name: &'static str, behaviour: &'static str) -> Option<OnTop> {
    Some(OnTop { name, behaviour })
}

/// Which shapes are looked at, with the slip that spoils the others.
type Shapes = (fn(usize, usize) -> bool, Option<OnTop>);
/// How a slip is undone in an answer, given the true one. It is `None` where that cannot be done.
type Undoing = (fn(i64, i64) -> Option<i64>, Option<OnTop>);

const SQUARES: Option<OnTop> = on_top("rows-columns-swapped", "takes the grid to be square");
const SHAPES: [Shapes; 4] = [
    (|_, _| true, None),
    (
        |rows, columns| rows.min(columns) > 1,
        on_top("one-row-or-column", "fails on a single row or column"),
    ),
    (|rows, columns| rows == columns, SQUARES),
    (|rows, columns| rows == columns && rows > 1, SQUARES),
];

const ZERO: Option<OnTop> = on_top("zero-is-alive", "counts a health of 0 as alive");
const UNDOINGS: [Undoing; 6] = [
    (|answer, _| Some(answer), None),
    (|answer, _| Some(answer.max(1)), on_top("no-clamp", "lets the answer fall under 1")),
    (|answer, _| Some(answer.saturating_add(1).max(1)), ZERO),
    (
        |answer, _| Some(answer.saturating_neg().saturating_add(1).max(1)),
        on_top("no-clamp", "answers with the lowest point itself"),
    ),
    // `abs` of the lowest point spoils the answers of 1.
    (
        |answer, truth| (truth > 1).then_some(answer),
        on_top("no-clamp", "goes wrong where a health of 1 is enough"),
    ),
    (|answer, truth| (truth > 1).then(|| answer.saturating_add(1)), ZERO),
];

/// The one wrong method that accounts for the observations once some slips are allowed for.
pub fn diagnose_method(seen: &[Observation<'_>]) -> Option<Disguised> {
    let mut combinations =
        SHAPES.iter().flat_map(|shapes| UNDOINGS.iter().map(move |undoing| (shapes, undoing)));
    combinations.find_map(|(&(is_kept, shape_slip), &(undo, answer_slip))| {
        let kept = seen.iter().filter(|seen| is_kept(seen.grid.rows(), seen.grid.columns()));
        let undone = kept.filter_map(|&seen| match seen.answer {
            Some(answer) => Some(Observation { answer: Some(undo(answer, seen.truth)?), ..seen }),
            None => Some(seen),
        });
        let (method, grid) = only_method(&undone.collect::<Vec<_>>())?;
        Some(Disguised {
            method,
            on_top: shape_slip.into_iter().chain(answer_slip).collect(),
            grid,
        })
    })
}

/// The one method that gives these answers, with the smallest grid on which it is wrong.
fn only_method(seen: &[Observation<'_>]) -> Option<(&'static Mistake, Grid)> {
    let wrong: Vec<_> = seen.iter().filter(|seen| !seen.is_right()).collect();
    let smallest = wrong.iter().min_by_key(|seen| seen.grid.rows() * seen.grid.columns());
    let grid = smallest.filter(|_| wrong.len() >= LEAST_WRONG)?.grid;
    let fits = |mistake: &&Mistake| {
        LOOKED_FOR.contains(&mistake.name)
            && matches!(mistake.sign, Sign::Answers(fits) if fits(seen))
    };
    let [method] = MISTAKES.iter().filter(fits).collect::<Vec<_>>()[..] else { return None };
    Some((method, grid.into()))
}

#[test]
fn every_name_is_that_of_a_mistake() {
    let slips =
        SHAPES.iter().map(|shapes| shapes.1).chain(UNDOINGS.iter().map(|undoing| undoing.1));
    for name in slips.flatten().map(|slip| slip.name).chain(LOOKED_FOR) {
        assert!(MISTAKES.iter().any(|mistake| mistake.name == name), "{name}");
    }
    assert_eq!(MISTAKES.iter().filter(|mistake| mistake.is_method()).count(), 5);
}
