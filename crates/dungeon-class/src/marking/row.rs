//! One student's result.

use dungeon_judge::{Slip, Verdict};
use serde::{Serialize, Serializer};

use super::findings::Failure;
use super::rubric::{Rubric, rounded};
use crate::intake::Student;

/// A student's mark, and its reason. Serialised, it is a line of `dungeon grade --json`.
///
/// Its strings may hold the student's own text, unescaped.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// The student's name.
    pub student: String,
    /// The site's or the roster's number for the student.
    pub id: Option<String>,
    /// Whether the site says that the work was late.
    pub late: bool,
    /// The path of the file that was marked, within the student's work.
    pub file: Option<String>,
    /// Why that file.
    pub why_this_file: Option<String>,
    /// `None` if nothing could be judged.
    pub verdict: Option<Verdict>,
    /// From 0 to 100, after any penalty or override.
    #[serde(serialize_with = "plain_number")]
    pub score: Option<f64>,
    /// The same, out of the assignment's points.
    #[serde(serialize_with = "plain_number")]
    pub points: Option<f64>,
    /// Whether the teacher set the mark.
    pub overridden: bool,
    /// How it did, in a few words: "one slip", "not judged".
    pub standing: &'static str,
    /// The same in a sentence.
    pub reason: String,
    /// The teacher's words to the student.
    pub comment: Option<String>,
    /// The name of the known mistake that it behaves like.
    pub mistake: Option<String>,
    /// The lines that are wrong.
    pub slip: Option<Slip>,
    /// Why a person should look at it, in sentences.
    pub look: Vec<String>,
    /// What is wrong with this machine, if that kept it from being judged.
    #[serde(skip)]
    pub obstacle: Option<String>,
    #[serde(skip)]
    pub(crate) failure: Option<Failure>,
    /// Of the solution and its helpers, or 0 if none was found.
    #[serde(skip)]
    pub(crate) checksum: u32,
}

impl Row {
    /// With nothing judged yet.
    pub(crate) fn new(student: &Student) -> Self {
        let Student { name, id, is_late, doubts, .. } = student.clone();
        Self {
            student: name,
            id,
            late: is_late,
            standing: "not judged",
            look: doubts,
            ..Self::default()
        }
    }

    pub(crate) fn set_score(&mut self, score: f64, rubric: &Rubric) {
        (self.score, self.points) = (Some(rounded(score)), Some(rubric.points_for(score)));
    }
}

/// `85`, and not `85.0`.
fn plain_number<S: Serializer>(number: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    match *number {
        Some(number) if number.fract() == 0.0 => serializer.serialize_some(&(number as u64)),
        number => number.serialize(serializer),
    }
}
