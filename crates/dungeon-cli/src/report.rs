//! Errors and warnings, as they appear on standard error.

use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use dungeon_read::{Place, printable};
use unicode_width::UnicodeWidthStr;

use crate::progress;

#[derive(Default)]
pub(crate) struct Report {
    message: String,
    /// Such as `level.csv:2:5`.
    location: Option<String>,
    snippet: Option<Box<Snippet>>,
    help: Option<String>,
}

struct Snippet {
    /// The line's number, if it has one.
    gutter: String,
    /// The text before the place, at it, and after it.
    parts: [String; 3],
}

impl Report {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub(crate) fn io(doing: &str, error: &io::Error) -> Self {
        Self::new(format!(
            "{doing}: {}",
            error.to_string().split(" (os error").next().unwrap_or_default()
        ))
    }

    pub(crate) fn unwritten(file: &Path, error: &io::Error) -> Self {
        let report = Self::io("cannot write the file", error).within(file.to_string_lossy());
        match file.parent().filter(|folder| *folder != Path::new("") && !folder.exists()) {
            Some(folder) => report.help(format!("make the folder {} first", folder.display())),
            None => report,
        }
    }

    pub(crate) fn unmade(folder: &Path, error: &io::Error) -> Self {
        Self::io("cannot make the folder", error).within(folder.to_string_lossy())
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn within(self, location: impl Into<String>) -> Self {
        Self { location: Some(location.into()), ..self }
    }

    /// Points at the character at byte `offset` of a flag's value, or at its end.
    pub(crate) fn pointing_at(self, value: &str, offset: usize) -> Self {
        const CONTEXT: usize = 30;
        let (before, rest) = value.split_at(offset);
        let (at, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
        let before = before
            .char_indices()
            .nth_back(CONTEXT)
            .map_or(before.to_owned(), |(i, _)| format!("…{}", &before[i..]));
        let after = after
            .char_indices()
            .nth(CONTEXT)
            .map_or(after.to_owned(), |(i, _)| format!("{}…", &after[..i]));
        Self {
            snippet: Some(Box::new(Snippet {
                gutter: String::new(),
                parts: [before, at.to_owned(), after],
            })),
            ..self
        }
    }

    /// What a reader said about `input`.
    pub(crate) fn about(
        input: &str,
        message: &str,
        place: Option<&Place>,
        help: Option<&str>,
    ) -> Self {
        let (location, snippet) = match place {
            Some(Place::Text { line, column, excerpt, .. }) => {
                let parts = [&excerpt.before, &excerpt.at, &excerpt.after].map(String::clone);
                (
                    format!("{input}:{line}:{column}"),
                    Some(Box::new(Snippet { gutter: line.to_string(), parts })),
                )
            }
            Some(place) => (format!("{input}, {place}"), None),
            None => (input.to_owned(), None),
        };
        Self {
            message: message.to_owned(),
            location: Some(location),
            snippet,
            help: help.map(str::to_owned),
        }
    }

    pub(crate) fn print_error(&self) {
        self.print("error", AnsiColor::Red);
    }

    pub(crate) fn print_warning(&self) {
        self.print("warning", AnsiColor::Yellow);
    }

    pub(crate) fn print_note(&self) {
        self.print("note", AnsiColor::Cyan);
    }

    fn print(&self, level: &str, colour: AnsiColor) {
        let (loud, bold, frame) =
            (colour.on_default().bold(), Style::new().bold(), AnsiColor::Blue.on_default().bold());
        let gutter = self.snippet.as_ref().map_or("", |snippet| &snippet.gutter);
        let margin = " ".repeat(gutter.len().max(1));
        let mut text =
            format!("{loud}{level}{loud:#}: {bold}{}{bold:#}\n", printable(&self.message));
        if let Some(location) = &self.location {
            text += &format!("{margin}{frame}-->{frame:#} {}\n", printable(location));
        }
        if let Some(Snippet { parts, .. }) =
            self.snippet.as_deref().filter(|snippet| !snippet.parts.concat().is_empty())
        {
            let [before, at, after] = parts.each_ref().map(|part| printable(part));
            text += &format!("{frame}{gutter:1} |{frame:#} {before}{at}{after}\n");
            let (indent, carets) = (" ".repeat(before.width()), "^".repeat(at.width().max(1)));
            text += &format!("{margin} {frame}|{frame:#} {indent}{loud}{carets}{loud:#}\n");
        }
        if let Some(help) = &self.help {
            text +=
                &format!("{margin} {frame}={frame:#} {bold}help{bold:#}: {}\n", printable(help));
        }
        progress::hide();
        // If standard error is gone, the exit status is all that can be said.
        let _ = anstream::stderr().write_all(text.as_bytes());
    }
}
