//! The column `as written` of `marks.csv`. It records each row's mark when the file was written, so
//! a mark that the teacher has changed shows with no other file.

use std::fmt;

use crate::error::Error;
use crate::spreadsheet::{Line, Table};

/// The cell "as written".
#[derive(Debug, Default)]
pub(super) struct Record {
    pub(super) score: Option<f64>,
    pub(super) points: Option<f64>,
    pub(super) out_of: f64,
    pub(super) checksum: u32,
    /// The checksum of the work whose mark the teacher set, if it is set.
    pub(super) overridden_work: Option<u32>,
}

/// A score that the teacher has set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Override {
    pub(super) score: f64,
    /// Of the work that the teacher saw.
    pub(super) checksum: u32,
}

/// A new `override` counts first. Typing over `points` or `score` counts as one too.
pub(super) fn overriding(table: &Table, line: &Line) -> Result<Option<Override>, Error> {
    let cell = |name| table.cell(line, table.column(&[name]));
    let Some(old) = Record::parse(&cell("as written")?) else {
        let error = table.error(
            line,
            "this row was not written by `dungeon grade`, or its cell `as written` was changed",
        );
        return Err(
            error.help("delete the row. To add a student, add their work or give --roster.")
        );
    };
    let figure = |name, out_of| percentage(table, line, name, out_of);
    let differs = |new: Option<f64>, old: Option<f64>| {
        new.zip(old).map_or(new != old, |(new, old)| (new - old).abs() > 1e-6)
    };
    let (given, points, score) =
        (figure("override", old.out_of)?, figure("points", old.out_of)?, figure("score", 100.0)?);
    let old_points = old.points.map(|points| points * 100.0 / old.out_of);
    let (score, is_new) = if differs(given, old_points.filter(|_| old.overridden_work.is_some())) {
        (given, true)
    } else if points.is_some() && differs(points, old_points) {
        (points, true)
    } else if score.is_some() && differs(score, old.score) {
        (score, true)
    } else {
        (given.and(old.score), false)
    };
    let has_looked = is_new || (table.column(&["look"]).is_some() && cell("look")?.is_empty());
    let seen = old.overridden_work.filter(|_| !has_looked).unwrap_or(old.checksum);
    Ok(score.map(|score| Override { score, checksum: seen }))
}

/// The mark in the column `name`, such as `7.5` out of `out_of` or `75%`, if the cell has one.
fn percentage(table: &Table, line: &Line, name: &str, out_of: f64) -> Result<Option<f64>, Error> {
    let text = table.cell(line, table.column(&[name]))?;
    let (digits, out_of) =
        text.strip_suffix('%').map_or((&*text, out_of), |digits| (digits, 100.0));
    match digits.trim().replace(',', ".").parse::<f64>() {
        _ if text.is_empty() => Ok(None),
        _ if text.starts_with(['+', '-']) => Err(table
            .error(line, format!("the {name}, `{text}`, has a sign"))
            .help("type the whole mark, and not a change to it")),
        Ok(number) if (0.0..=out_of).contains(&number) => Ok(Some(number.abs() * 100.0 / out_of)),
        _ => {
            Err(table
                .error(line, format!("the {name}, `{text}`, is not a number from 0 to {out_of}")))
        }
    }
}

impl Record {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let [score, points, out_of, checksum, overridden] =
            text.strip_prefix('v')?.split('_').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let sum = |text| u32::from_str_radix(text, 16).ok();
        Some(Self {
            score: score.parse().ok(),
            points: points.parse().ok(),
            out_of: out_of.parse().ok().filter(|out_of| (1.0..=1e6).contains(out_of))?,
            checksum: sum(checksum)?,
            overridden_work: sum(overridden),
        })
    }
}

/// `v85_17_20_9a3c01f2_`, which no spreadsheet takes for a number or a date.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [score, points] = [self.score, self.points].map(number);
        let overridden = self.overridden_work.map(|sum| format!("{sum:x}")).unwrap_or_default();
        write!(f, "v{score}_{points}_{}_{:x}_{overridden}", self.out_of, self.checksum)
    }
}

/// As a cell has it.
pub(super) fn number(number: Option<f64>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
