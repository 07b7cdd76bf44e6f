//! Checks what an input claims about its grid: the health, a best route, and the table of needs.
//!
//! ```
//! use dungeon_read::{Options, Reader};
//!
//! let text = r#"{"grid": [[-1, 2], [-3, 4]], "expected": 2, "route": "DR"}"#;
//! let verdict = dungeon_check::check(Reader::new(text.as_bytes(), &Options::new()).one(None)?)?;
//! assert!(!verdict.is_right());
//! assert!(verdict.to_string().starts_with("the route DR needs 5. The answer is 2."));
//! # Ok::<(), dungeon_read::Error>(())
//! ```

mod words;

use dungeon_game::{Death, Grid, Needs, Route, Solver, deaths, needs, walk};
use dungeon_read::{Answer, Entry, Error, MoreClaims};

/// The most rooms that a proof lists.
const LISTED: usize = 10;

/// The claims about one grid, beside the truth. It displays as the proof that they are wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The true answer, with its route.
    pub answer: Answer,
    /// The claimed health, unless only a route or needs were claimed.
    pub claimed: Option<i128>,
    /// If that is too low, and at least 1: the first ten rooms that stop him.
    pub deaths: Vec<Death>,
    /// How many such rooms there are in all.
    pub death_count: usize,
    /// The claimed route, and the health that it needs or why it does not cross the grid.
    pub route: Option<(Route, Result<u64, dungeon_game::Error>)>,
    /// What is wrong with the claimed table of needs.
    pub wrong_needs: Option<WrongNeeds>,
}

/// Why a table is not the table of needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's description names its fields")]
pub enum WrongNeeds {
    /// It has `rows` and `columns`, and the grid has others.
    Shape { rows: usize, columns: usize },
    /// It has `claimed` for the `room` whose need is `need`. No wrong room comes after this one.
    Room { room: (usize, usize), claimed: i32, need: u64 },
}

impl Verdict {
    /// Whether every claim is right. Any route that survives on the least health is.
    pub fn is_right(&self) -> bool {
        let health = self.answer.health;
        self.claimed.is_none_or(|claimed| claimed == health.into())
            && self.route.as_ref().is_none_or(|(_, need)| *need == Ok(health))
            && self.wrong_needs.is_none()
    }
}

/// Solves the grid and compares. It is brought into memory only if a claim or a proof needs that.
///
/// # Errors
///
/// If nothing is claimed, a claim cannot be read, or there is no memory for the grid.
pub fn check(mut entry: Entry) -> Result<Verdict, Error> {
    let more = entry.about.more_claims.take();
    let has_only_more = more.is_some() && entry.about.claim.is_none();
    let claimed = (!has_only_more).then(|| entry.about.claimed()).transpose()?;
    let MoreClaims { route, needs: table, .. } = *more.unwrap_or_default();
    let (route, table) = (route.transpose()?, table.transpose()?);

    let answer = entry.solve(&Solver::new())?;
    let start = claimed.and_then(|claimed| u64::try_from(claimed).ok());
    let too_little = start.filter(|start| (1..answer.health).contains(start));
    let mut verdict =
        Verdict { answer, claimed, deaths: vec![], death_count: 0, route: None, wrong_needs: None };
    if too_little.is_none() && route.is_none() && table.is_none() {
        return Ok(verdict);
    }

    let grid = entry.rooms.into_grid()?;
    if let Some(start) = too_little {
        let mut all = deaths(&grid, start);
        verdict.deaths = all.by_ref().take(LISTED).collect();
        verdict.death_count = verdict.deaths.len() + all.count();
    }
    if let Some(route) = route {
        let need = walk(&grid, &route).map(|walk| walk.need());
        verdict.route = Some((route, need));
    }
    if let Some(table) = table {
        verdict.wrong_needs = compare(&table, &needs(&grid)?);
    }
    Ok(verdict)
}

/// The `table` may also be one flat list, row by row.
fn compare(table: &Grid, needs: &Needs) -> Option<WrongNeeds> {
    let (rows, columns) = (table.rows(), table.columns());
    if ![(needs.rows(), needs.columns()), (1, needs.as_slice().len())].contains(&(rows, columns)) {
        return Some(WrongNeeds::Shape { rows, columns });
    }
    // Needs are found backwards, so the last wrong one is where the mistake began.
    let mut pairs = table.rooms().iter().zip(needs.as_slice()).enumerate();
    let (index, (&claimed, &need)) =
        pairs.rfind(|&(_, (&claimed, &need))| u64::try_from(claimed) != Ok(need))?;
    let room = (index / needs.columns(), index % needs.columns());
    Some(WrongNeeds::Room { room, claimed, need })
}
