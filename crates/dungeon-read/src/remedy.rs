//! Advice as data, so that each front end can name the options in its own words.

use crate::{Decimal, Format};

/// A way to set one of the [`Options`](crate::Options), or another choice of the caller's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the option of the same name")]
pub enum Setting {
    Format(Format),
    Delimiter(char),
    Decimal(Decimal),
    Header(bool),
    Labels(bool),
    Blank(i32),
    Sheet,
    Memory,
    Disk,
    /// The argument of [`Reader::one`](crate::Reader::one).
    Index,
}

impl Setting {
    /// As the `dungeon` command takes it, such as `--no-header`.
    pub fn flag(self) -> String {
        match self {
            Self::Format(format) => format!("--format {}", format.name()),
            Self::Delimiter(delimiter) => format!("--delimiter {delimiter}"),
            Self::Decimal(mark) => format!("--decimal {}", mark.name()),
            Self::Header(is_on) => if is_on { "--header" } else { "--no-header" }.into(),
            Self::Labels(is_on) => if is_on { "--labels" } else { "--no-labels" }.into(),
            Self::Blank(room) => format!("--blank {room}"),
            Self::Sheet => "--sheet NAME".into(),
            Self::Memory => "--memory".into(),
            Self::Disk => "--disk".into(),
            Self::Index => "--index N".into(),
        }
    }
}

/// What to do about an error or a warning: a sentence, and the settings that it names.
///
/// ```
/// let error = dungeon_read::parse("1,,3").unwrap_err();
/// let remedy = error.remedy().unwrap();
/// assert_eq!(remedy.settings(), [dungeon_read::Setting::Blank(0)]);
/// assert_eq!(remedy.worded(|setting| format!("{setting:?}")), "Blank(0) reads empty cells as 0");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// It has a `{}` for each setting.
    template: String,
    settings: Vec<Setting>,
    with_flags: String,
}

impl Remedy {
    pub(crate) fn new(template: String, settings: &[Setting]) -> Self {
        let remedy = Self { template, settings: settings.to_vec(), with_flags: String::new() };
        Self { with_flags: remedy.worded(Setting::flag), ..remedy }
    }

    /// The settings that it names, in order. There are none if the input has to be changed.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// The sentence, with each setting as `word` spells it.
    pub fn worded(&self, word: impl Fn(Setting) -> String) -> String {
        let fill = |text: String, &setting| text.replacen("{}", &word(setting), 1);
        self.settings.iter().fold(self.template.clone(), fill)
    }

    pub(crate) fn with_flags(&self) -> &str {
        &self.with_flags
    }
}
