//! From a student's work to a mark.

mod examiner;
mod findings;
mod row;
mod rubric;
mod standing;

use std::path::PathBuf;

use dungeon_judge::Error::{BrokenTool, MissingTool};
use dungeon_judge::Judge;
use dungeon_languages::Source;

use self::examiner::Examiner;
pub(crate) use self::findings::{Failure, Findings};
pub use self::row::Row;
pub use self::rubric::Rubric;
use self::standing::Standing;
pub(crate) use self::standing::known;
use crate::bundle::Bundle;
use crate::error::Error;
use crate::intake::Student;
use crate::work::{Choice, Files, Wanted, helpers};

/// What the students were asked for, and how it is marked.
#[derive(Clone, Debug, Default)]
pub struct Assignment {
    /// Has the tests, the limits and the sandbox.
    pub judge: Judge,
    /// The file and the function that the course asked for.
    pub wanted: Wanted,
    /// What each kind of solution is worth.
    pub rubric: Rubric,
    /// Whether feedback shows a slip's mended line, and not only a hint.
    pub reveals: bool,
}

/// A row, with the rest of what its feedback shows.
pub(crate) struct Marked {
    pub(crate) row: Row,
    pub(crate) source: Option<Source>,
    pub(crate) findings: Option<Findings>,
    /// Whether the judge had to run.
    pub(crate) is_new: bool,
}

pub(crate) struct Marker<'a> {
    assignment: &'a Assignment,
    examiner: Examiner,
}

impl<'a> Marker<'a> {
    /// `memory` is the folder that findings are kept in.
    pub(crate) fn new(assignment: &'a Assignment, memory: Option<PathBuf>) -> Self {
        Self { assignment, examiner: Examiner::new(&assignment.judge, memory) }
    }

    /// It fails only if nobody else could be marked either.
    pub(crate) fn mark(&self, bundle: &Bundle, student: &Student) -> Result<Marked, Error> {
        let mut marked =
            Marked { row: Row::new(student), source: None, findings: None, is_new: false };
        let row = &mut marked.row;
        let files = Files::read(bundle, &student.uploads);
        let found = files
            .as_ref()
            .map_err(String::clone)
            .and_then(|files| Ok((files, self.assignment.wanted.choose(files)?)));
        let unread = files.iter().flat_map(|files| &files.unread).take(3).cloned();
        let (files, choice) = match found {
            Ok(found) => found,
            Err(reason) => {
                row.reason = [reason].into_iter().chain(unread).collect::<Vec<_>>().join(" ");
                match student.uploads.is_empty() {
                    true => row.standing = "nothing handed in",
                    false => row.look.push(row.reason.clone()),
                }
                return Ok(marked);
            }
        };
        row.look.extend(unread.chain(choice.doubt.clone()));
        (row.file, row.why_this_file) = (Some(choice.file.path.clone()), Some(choice.why.clone()));
        let helpers = helpers(choice.file, &files.code);
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&choice.file.bytes);
        helpers.values().for_each(|text| checksum.update(text.as_bytes()));
        row.checksum = checksum.finalize();
        marked.source = Some(choice.file.source.clone());

        let language = choice.file.source.language.title;
        let (lack, obstacle) = match self.examiner.findings(&choice, &helpers) {
            Ok((Findings { missing: Some(missing), hint, .. }, _)) => {
                let obstacle =
                    format!("this machine lacks {missing}. {}", hint.unwrap_or_default());
                (missing, obstacle)
            }
            Ok((findings, is_new)) => {
                self.score(row, &findings, &choice);
                return Ok(Marked { findings: Some(findings), is_new, ..marked });
            }
            Err(error @ (MissingTool { .. } | BrokenTool { .. })) => (
                format!("working tools for {language}"),
                format!("{error}; {}", error.help().unwrap_or_default()),
            ),
            Err(error) => return Err(Error::Judge(error)),
        };
        row.reason = format!("It could not be judged, because the marking machine lacks {lack}.");
        row.look.push(row.reason.clone());
        row.obstacle = Some(obstacle);
        Ok(marked)
    }

    fn score(&self, row: &mut Row, findings: &Findings, choice: &Choice<'_>) {
        let rubric = &self.assignment.rubric;
        let standing = Standing::of(findings, choice.body);
        (row.verdict, row.standing, row.reason) =
            (Some(findings.verdict), standing.label(), standing.reason(findings));
        (row.mistake, row.slip, row.failure) =
            (findings.mistake.clone(), findings.slip.clone(), findings.failure.clone());
        row.look.extend(standing.doubt(findings, choice.body).map(str::to_owned));
        if choice.is_guess && standing >= Standing::Unplaced {
            row.look.push(
                "The function has another name, and may be meant for another problem.".to_owned(),
            );
        }
        let penalty = if row.late { rubric.late_penalty.0 } else { 0.0 };
        if penalty > 0.0 {
            row.reason += &rubric.late_remark();
        }
        row.set_score((standing.score(&rubric.scores) - penalty).max(0.0), rubric);
    }
}
