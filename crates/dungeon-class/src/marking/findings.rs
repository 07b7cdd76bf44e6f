//! What a mark and its feedback need of the judge's report. It is kept from one run to the next.

use dungeon_judge::{Answer, Report, Slip, Table, Verdict};
use serde::{Deserialize, Serialize};

/// A failing grid of more rooms is no use to a reader.
const MAX_SHOWN: usize = 400;
/// A solution that first fails on more rooms than this has passed nearly all of the tests.
const SMALL: usize = 64;

/// The fields are those of [`Report`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Findings {
    pub(crate) verdict: Verdict,
    pub(crate) summary: String,
    pub(crate) failure: Option<Failure>,
    /// Whether it gave the right answer for every small grid.
    pub(crate) passes_small: bool,
    pub(crate) mistake: Option<String>,
    pub(crate) has_wrong_method: bool,
    pub(crate) ignores_rooms: bool,
    /// The report's `diagnosis` or its `pattern`.
    pub(crate) diagnosis: Option<String>,
    pub(crate) hint: Option<String>,
    pub(crate) slip: Option<Slip>,
    pub(crate) table: Option<Table>,
    pub(crate) cause: Option<String>,
    pub(crate) line: Option<usize>,
    pub(crate) cell: Option<usize>,
    pub(crate) missing: Option<String>,
    pub(crate) errors: String,
    pub(crate) notes: Vec<String>,
}

/// A grid that the solution fails on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub(crate) grid: Vec<Vec<i32>>,
    pub(crate) expected: u64,
    pub(crate) got: Option<Answer>,
    pub(crate) route: String,
    pub(crate) proof: Option<String>,
}

impl From<Report> for Findings {
    fn from(report: Report) -> Self {
        let has_wrong_method = report.has_wrong_method();
        let rooms = report.grid.iter().flatten().map(Vec::len).sum::<usize>();
        let shown = report.grid.zip(report.expected).filter(|_| rooms <= MAX_SHOWN);
        let (got, route, proof) = (report.got, report.route.unwrap_or_default(), report.proof);
        Self {
            verdict: report.verdict,
            summary: report.summary,
            failure: shown.map(|(grid, expected)| Failure { grid, expected, got, route, proof }),
            passes_small: rooms > SMALL,
            mistake: report.mistake.map(str::to_owned),
            has_wrong_method,
            ignores_rooms: report.ignores_rooms,
            diagnosis: report.diagnosis.or(report.pattern),
            hint: report.advice,
            slip: report.slip,
            table: report.table,
            cause: report.cause,
            line: report.line,
            cell: report.cell,
            missing: report.missing,
            errors: report.errors,
            notes: report.notes,
        }
    }
}
