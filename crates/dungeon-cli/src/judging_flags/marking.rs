//! The flags that say what students were asked for, and how it is marked.

use std::path::PathBuf;

use dungeon_class::{Assignment, Rubric, Wanted};
use dungeon_judge::Judge;
use glob::Pattern;

use super::limits::LimitFlags;
use crate::failure::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Marking")]
pub(crate) struct MarkingFlags {
    /// A TOML file with the assignment's name, its points and the scores
    #[arg(long, value_name = "FILE")]
    pub(crate) rubric: Option<PathBuf>,

    /// The function that the course asked for [default: calculateMinimumHP]
    #[arg(long, value_name = "NAME", value_parser = function_name)]
    entry: Option<String>,

    /// The file that the course asked for, such as Dungeon.java or 'week9/*.py'; may be repeated
    #[arg(long, value_name = "GLOB")]
    file: Vec<Pattern>,

    /// Show the mended line of a slip in the feedback, and not only a hint
    #[arg(long)]
    reveal: bool,

    #[command(flatten)]
    limits: LimitFlags,
}

impl MarkingFlags {
    pub(crate) fn assignment(&self, judge: Judge) -> Result<Assignment, Failure> {
        Ok(Assignment {
            judge: self.limits.apply(judge),
            wanted: Wanted { entry: self.entry.clone(), files: self.file.clone() },
            rubric: self.rubric.as_deref().map(Rubric::read).transpose()?.unwrap_or_default(),
            reveals: self.reveal,
        })
    }

    /// All but the rubric, as they would be typed.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let entry = self.entry.iter().map(|entry| format!("--entry={entry}"));
        let files = self.file.iter().map(|file| format!("--file={file}"));
        let reveal = self.reveal.then(|| "--reveal".to_owned());
        entry.chain(files).chain(reveal).chain(self.limits.arguments()).collect()
    }
}

fn function_name(text: &str) -> Result<String, &'static str> {
    let error = "give the function's name alone, such as leastHealth";
    dungeon_judge::is_function_name(text).then(|| text.to_owned()).ok_or(error)
}
