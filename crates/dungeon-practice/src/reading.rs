//! The ways in which pasted text can be read.

use dungeon_read::{Decimal, Error, Format, Options, Setting};
use serde::{Deserialize, Serialize};

/// What the user has settled about how text is read. The rest is told from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Reading {
    pub(crate) format: Option<String>,
    delimiter: Option<char>,
    decimal: Option<String>,
    header: Option<bool>,
    labels: Option<bool>,
    blank: Option<i32>,
}

/// Another way to read the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    /// What its button says.
    label: String,
    reading: Reading,
}

impl Reading {
    pub(crate) fn options(&self) -> Result<Options, Error> {
        let format = self.format.as_deref().map_or(Ok(Format::Auto), str::parse)?;
        let decimal = self.decimal.as_deref().map(str::parse::<Decimal>).transpose()?;
        let options = Options::new().disk(0).format(format).decimal(decimal);
        Ok(options
            .delimiter(self.delimiter)
            .header(self.header)
            .labels(self.labels)
            .blank(self.blank))
    }

    /// The choice that adds `setting` to this reading, unless pasted text has no use for it.
    pub(crate) fn choice(&self, setting: Setting) -> Option<Choice> {
        let mut reading = self.clone();
        match setting {
            Setting::Format(format) => reading.format = Some(format.name().to_owned()),
            Setting::Delimiter(delimiter) => reading.delimiter = Some(delimiter),
            Setting::Decimal(mark) => reading.decimal = Some(mark.name().to_owned()),
            Setting::Header(is_on) => reading.header = Some(is_on),
            Setting::Labels(is_on) => reading.labels = Some(is_on),
            Setting::Blank(room) => reading.blank = Some(room),
            _ => return None,
        }
        Some(Choice { label: label(setting)?, reading })
    }
}

fn label(setting: Setting) -> Option<String> {
    Some(match setting {
        Setting::Format(Format::Table) => "Read every number as a room".into(),
        Setting::Format(Format::Contest) => "Read the first numbers as the size".into(),
        Setting::Format(Format::Brackets) => "Read the brackets".into(),
        Setting::Format(Format::Jsonl) => "Read the first line alone".into(),
        Setting::Delimiter(delimiter) => format!("Split at each “{delimiter}”"),
        Setting::Decimal(mark) => format!("Read a {} as the decimal mark", mark.name()),
        Setting::Header(true) => "Skip the first row".into(),
        Setting::Header(false) => "Keep the first row".into(),
        Setting::Labels(true) => "Skip the first column".into(),
        Setting::Labels(false) => "Keep the first column".into(),
        Setting::Blank(room) => format!("Read empty cells as {room}"),
        _ => return None,
    })
}
