//! What each kind of solution is worth.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Deserializer, de};

use crate::error::Error;

/// The figures that turn a diagnosis into a mark, as a teacher writes them:
///
/// ```toml
/// assignment = "Homework 5"
/// points = 20
/// late_penalty = 10
///
/// [scores]
/// one_slip = 90
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rubric {
    pub(crate) assignment: String,
    /// What a score of 100 is worth.
    #[serde(deserialize_with = "points_in_range")]
    pub(crate) points: f64,
    /// What late work loses from its score.
    pub(crate) late_penalty: Score,
    pub(crate) scores: Scores,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Scores {
    pub(crate) accepted: Score,
    pub(crate) one_slip: Score,
    pub(crate) two_slips: Score,
    pub(crate) more_slips: Score,
    pub(crate) likely_slip: Score,
    pub(crate) too_slow: Score,
    pub(crate) wrong_method: Score,
    pub(crate) unplaced: Score,
    pub(crate) does_not_compile: Score,
    pub(crate) no_attempt: Score,
}

/// From 0 to 100.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Score(pub(crate) f64);

impl Default for Rubric {
    fn default() -> Self {
        let assignment = "Dungeon Game".to_owned();
        Self { assignment, points: 100.0, late_penalty: Score(0.0), scores: Scores::default() }
    }
}

impl Default for Scores {
    fn default() -> Self {
        Self {
            accepted: Score(100.0),
            one_slip: Score(85.0),
            two_slips: Score(75.0),
            more_slips: Score(65.0),
            likely_slip: Score(70.0),
            too_slow: Score(60.0),
            wrong_method: Score(40.0),
            unplaced: Score(30.0),
            does_not_compile: Score(20.0),
            no_attempt: Score(0.0),
        }
    }
}

impl Rubric {
    /// What follows the reason for a late student's mark.
    pub(crate) fn late_remark(&self) -> String {
        format!(" It was late, which costs {}% of the points.", self.late_penalty.0)
    }

    /// Whatever the file leaves out has its usual figure.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is not TOML, or has an unknown key or an impossible figure.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = fs::read(path).map_err(Error::io("read the rubric", path))?;
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let at = |offset: usize, message: &str| {
            Error::at_line(path, 1 + text[..offset].matches('\n').count() as u64, message)
        };
        let rubric: Self = toml::from_str(&text).map_err(|error| {
            let error = at(error.span().map_or(0, |span| span.start), error.message());
            error.help(
                "write lines such as `points = 12.5` and `assignment = \"Homework 5\"`, with straight \
                 quotes and no unit. Only scores, such as `one_slip = 90`, come after `[scores]`.",
            )
        })?;
        let (Score(accepted), Score(penalty)) = (rubric.scores.accepted, rubric.late_penalty);
        let (cause, help) = if is_garbled && rubric.assignment.contains(char::REPLACEMENT_CHARACTER)
        {
            ("the assignment's name is not in UTF-8", "save the file as UTF-8")
        } else if accepted < 100.0
            && (accepted == rubric.points || accepted < rubric.scores.one_slip.0)
        {
            (
                "`accepted` is too low for a score out of 100",
                "write the scores in per cent, and not in points",
            )
        } else if penalty > 0.0 && penalty < 1.0 {
            (
                "`late_penalty` is under 1 per cent",
                "for a tenth of the points, write `late_penalty = 10`",
            )
        } else {
            return Ok(rubric);
        };
        Err(Error::at(path, cause).help(help))
    }

    pub(crate) fn points_for(&self, score: f64) -> f64 {
        rounded(score * self.points / 100.0)
    }
}

/// To two decimal places.
pub(crate) fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

impl TryFrom<f64> for Score {
    type Error = &'static str;

    fn try_from(score: f64) -> Result<Self, Self::Error> {
        (0.0..=100.0)
            .contains(&score)
            .then_some(Self(score.abs()))
            .ok_or("a score is from 0 to 100")
    }
}

fn points_in_range<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let points =
        Some(f64::deserialize(deserializer)?).filter(|points| (1.0..=1e6).contains(points));
    points.ok_or_else(|| de::Error::custom("an assignment is worth from 1 to 1000000 points"))
}
