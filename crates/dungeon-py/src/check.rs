//! Checking claims.

use dungeon_check::Verdict;
use dungeon_read::Claim;
use pyo3::prelude::*;

use crate::read::{Labels, Options, Source, labels};
use crate::remark::{Remark, refused, remarks};

/// The fields of Python's `Verdict`.
#[derive(IntoPyObject)]
pub(crate) struct Fields {
    right: bool,
    claimed: Option<i128>,
    health: u64,
    route: String,
    deaths: Vec<(usize, usize, i64)>,
    death_count: usize,
    proof: String,
}

/// `answers` replace the claims of the grids, in order.
#[pyfunction]
pub(crate) fn check(
    py: Python<'_>,
    source: Source,
    options: &Options,
    answers: Option<Vec<String>>,
) -> PyResult<Vec<(Fields, Labels, Vec<Remark>)>> {
    let verdicts: Vec<Verdict> = source.read(py, options, move |reader| {
        let check = |mut entry: dungeon_read::Entry| {
            if let Some(answers) = &answers {
                entry.about.claim = answers.get(entry.about.index).map(|text| Claim::new(text));
                entry.about.claimed()?;
            }
            dungeon_check::check(entry)
        };
        reader.map(|entry| check(entry?)).collect()
    })?;
    let hand_over = |verdict: Verdict| {
        let fields = Fields {
            right: verdict.is_right(),
            claimed: verdict.claimed,
            health: verdict.answer.health,
            route: verdict.answer.route.clone().unwrap_or_default().to_string(),
            deaths: verdict.deaths.iter().map(|at| (at.row, at.column, at.health)).collect(),
            death_count: verdict.death_count,
            proof: verdict.to_string(),
        };
        py.check_signals()?;
        Ok((fields, labels(&verdict.answer.about), remarks(verdict.answer.about.warnings)))
    };
    verdicts.into_iter().map(hand_over).collect()
}

/// The numbers in a file of answers.
#[pyfunction]
pub(crate) fn read_answers(py: Python<'_>, contents: &[u8]) -> PyResult<Vec<i128>> {
    let healths =
        Claim::read_all(contents).and_then(|claims| claims.iter().map(Claim::health).collect());
    healths.map_err(|error| refused(py, &error))
}
