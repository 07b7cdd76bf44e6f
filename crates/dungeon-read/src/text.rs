//! Running the reader that some text calls for.

use crate::brackets::Brackets;
use crate::contest::Contest;
use crate::examples::Examples;
use crate::fast::{Backward, Batch};
use crate::sniff::{Kind, sniff};
use crate::source::Source;
use crate::store::Store;
use crate::{Entry, Error, Options, Rooms, table};

/// What every reader of text works on.
pub(crate) struct Text<'a> {
    pub(crate) source: Source<'a>,
    pub(crate) options: Options,
    /// Whether the writer may be waiting for the answer to a line, so that no more must be asked
    /// for.
    pub(crate) prompt: bool,
    /// The way to read from the end, until it has been tried.
    pub(crate) backward: Option<Backward>,
    /// Grids that come before anything that is still in `source`.
    pub(crate) batch: Batch,
}

impl<'a> Text<'a> {
    pub(crate) fn new(source: Source<'a>, options: &Options) -> Self {
        Self {
            source,
            options: options.clone(),
            prompt: false,
            backward: None,
            batch: Batch::default(),
        }
    }

    pub(crate) fn pop_entry(&mut self) -> Option<Entry> {
        let grid = self.batch.pop()?;
        let store = Store::new(&self.options.budget, grid.rooms().to_vec());
        Some(Entry::new(Rooms::from_store(grid.rows(), grid.columns(), store, false)))
    }
}

/// The grids of some text, in whichever format it has.
pub(crate) struct TextReader<'a> {
    pub(crate) text: Text<'a>,
    format: TextFormat,
}

enum TextFormat {
    Brackets(Box<Brackets>),
    Contest(Contest),
    Examples(Examples),
    Table,
    Refused(Error),
    Done,
}

impl<'a> TextReader<'a> {
    /// `labels` says whether to look for `Input:` labels.
    pub(crate) fn new(mut text: Text<'a>, labels: bool) -> Self {
        let format = match sniff(&mut text, labels) {
            Ok(Kind::Brackets { lines, doubt }) => {
                TextFormat::Brackets(Box::new(Brackets::new(&mut text, lines, doubt)))
            }
            Ok(Kind::Contest) => TextFormat::Contest(Contest::default()),
            Ok(Kind::Examples) => TextFormat::Examples(Examples::default()),
            Ok(Kind::Table) => TextFormat::Table,
            Err(error) => TextFormat::Refused(error),
        };
        Self { text, format }
    }
}

impl Iterator for TextReader<'_> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = &mut self.text;
        if let Some(entry) = text.pop_entry() {
            return Some(Ok(entry));
        }
        let found = match &mut self.format {
            TextFormat::Brackets(brackets) => brackets.next(text),
            TextFormat::Contest(contest) => contest.next(text),
            TextFormat::Examples(examples) => examples.next(text),
            once => match std::mem::replace(once, TextFormat::Done) {
                TextFormat::Table => Some(table::read(text)),
                TextFormat::Refused(error) => Some(Err(error)),
                _ => None,
            },
        };
        match text.source.take_failure() {
            Some(failure) => {
                (self.format, text.batch) = (TextFormat::Done, Batch::default());
                Some(Err(failure))
            }
            None => found,
        }
    }
}
