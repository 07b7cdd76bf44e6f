//! What is judged.

use std::ffi::OsString;

use crate::Language;

/// A source file with the usual function in it, or a whole program.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) name: String,
    pub(crate) form: Form,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Source { language: &'static Language, text: String },
    Command { program: OsString, arguments: Vec<OsString> },
}

impl Solution {
    /// A file's contents, in UTF-8 or in UTF-16 with its mark. Messages call it `name`.
    ///
    /// Bytes in any other encoding are replaced, which is harmless in comments and prints.
    pub fn source(name: &str, language: &'static Language, contents: impl AsRef<[u8]>) -> Self {
        let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16_lossy(&units)
        };
        let text = match contents.as_ref() {
            [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
            [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
        };
        Self { name: name.to_owned(), form: Form::Source { language, text } }
    }

    /// A program that reads [contest input](crate::contest_input) and prints one answer a grid.
    /// It runs in the current folder, with no shell.
    pub fn command(program: OsString, arguments: Vec<OsString>) -> Self {
        let words = [&program].into_iter().chain(&arguments).map(|word| word.to_string_lossy());
        Self {
            name: words.collect::<Vec<_>>().join(" "),
            form: Form::Command { program, arguments },
        }
    }

    /// What reports call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn language(&self) -> Option<&'static Language> {
        match self.form {
            Form::Source { language, .. } => Some(language),
            Form::Command { .. } => None,
        }
    }
}
