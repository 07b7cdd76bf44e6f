//! The way in: tells the format, runs its reader, and numbers the grids.

use std::collections::VecDeque;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use dungeon_game::Sweep;

use crate::brackets::Brackets;
use crate::contest::Contest;
use crate::examples::Examples;
use crate::fast::{Backward, Grids};
use crate::input::{self, Content, FileRange, Input, Metered};
use crate::npy::Npy;
use crate::sniff::{Kind, sniff};
use crate::source::{Position, Source};
use crate::store::Store;
use crate::{Entry, Error, Format, Options, Rooms, table, xlsx};

/// The grids of one input, in order.
///
/// A bad grid is an error in its place, and the grids after it follow where they can be found. An
/// input with no grid is one error. A JSON line is yielded as soon as its line ends, so a program at
/// the other end of a pipe can wait for the answer.
pub struct Reader<'a> {
    state: State<'a>,
    pub(crate) options: Options,
    file: Option<FileRange>,
    /// If set, a large file may be swept into this instead of being kept.
    pub(crate) sweep: Option<Sweep>,
    /// The number of grids and errors so far.
    pub(crate) count: usize,
    /// Grids from the fast path that the iterator has yet to yield.
    pub(crate) waiting: VecDeque<Entry>,
}

enum State<'a> {
    Unread(Input<'a>),
    Text(Box<TextReader<'a>>),
    Npy(Npy<'a>),
    Done,
}

/// What a reader finds next.
pub(crate) enum Found {
    One(Result<Entry, Error>),
    /// At least one small grid, with nothing to say about any.
    Many(Vec<Grids>),
}

impl Reader<'static> {
    /// Opens a file, or a named pipe or device.
    ///
    /// # Errors
    ///
    /// If it cannot be opened.
    pub fn open(path: impl AsRef<Path>, options: &Options) -> Result<Self, Error> {
        let failed = |error| Error::io("cannot open the file", &error);
        let file = File::open(path).map_err(failed)?;
        let metadata = file.metadata().map_err(failed)?;
        if metadata.is_dir() {
            return Err(Error::new("this is a folder, not a file"));
        }
        // Files that the system makes up as they are read have a length of 0.
        if !metadata.is_file() || metadata.len() == 0 {
            return Ok(Self::new(file, options));
        }
        let file = FileRange { file: Arc::new(file), offset: 0, end: metadata.len() };
        Ok(Self::start(file.clone(), Some(file), options))
    }
}

impl<'a> Reader<'a> {
    /// Reads from anything: a pipe, or text as `text.as_bytes()`. It needs no buffering.
    pub fn new(input: impl Read + 'a, options: &Options) -> Self {
        Self::start(input, None, options)
    }

    fn start(inner: impl Read + 'a, file: Option<FileRange>, options: &Options) -> Self {
        let total = file.as_ref().map(|file| file.end);
        let input = Metered { inner, bytes: 0, total, budget: options.budget.clone() };
        let state = State::Unread(Box::new(input));
        Self {
            state,
            options: options.clone(),
            file,
            sweep: None,
            count: 0,
            waiting: VecDeque::new(),
        }
    }

    /// What comes next. A `Found::One` has its index; the caller must count the grids of `Many`.
    pub(crate) fn find(&mut self) -> Option<Found> {
        let result = match self.advance() {
            None if self.count == 0 => Err(Error::no_grid()),
            Some(Found::One(result)) => result,
            other => return other,
        };
        let index = self.count;
        self.count += 1;
        Some(Found::One(match result {
            Ok(mut entry) if self.options.strict && !entry.about.warnings.is_empty() => {
                Err(entry.about.warnings.swap_remove(0).0.for_grid(index))
            }
            Ok(mut entry) => {
                entry.about.index = index;
                Ok(entry)
            }
            Err(error) => Err(error.for_grid(index)),
        }))
    }

    fn advance(&mut self) -> Option<Found> {
        match &mut self.state {
            State::Text(text) => text.next(),
            State::Npy(npy) => npy.next(&self.options).map(Found::One),
            State::Done => None,
            State::Unread(_) => {
                let State::Unread(input) = std::mem::replace(&mut self.state, State::Done) else {
                    return None;
                };
                self.begin(input).unwrap_or_else(|error| Some(Found::One(Err(error))))
            }
        }
    }

    fn begin(&mut self, input: Input<'a>) -> Result<Option<Found>, Error> {
        let (input, content) = input::unwrap(input)?;
        self.state = match (content, self.options.format) {
            (Content::Zip, Format::Auto | Format::Xlsx) => {
                return Ok(Some(Found::One(xlsx::read(input, &self.options))));
            }
            (Content::Npy, Format::Auto | Format::Npy) => State::Npy(Npy::new(input)),
            (Content::Text { verbatim }, format)
                if !matches!(format, Format::Npy | Format::Xlsx) =>
            {
                let mut text = Text::new(Source::new(input, &[], Position::START), &self.options);
                text.source.skip_byte_order_mark();
                let file = self.file.take().filter(|_| verbatim);
                text.backward =
                    file.zip(self.sweep.take()).map(|(file, sweep)| Backward { file, sweep });
                State::Text(Box::new(TextReader::new(text, true)))
            }
            (_, format) => {
                let error =
                    Error::new(format!("the input is not in the format `{}`", format.name()));
                return Err(error.with_help("without --format, the content decides"));
            }
        };
        Ok(self.advance())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.waiting.is_empty() {
            match self.find()? {
                Found::One(result) => return Some(result),
                Found::Many(parts) => self.waiting.extend(entries(&parts, &self.options)),
            }
        }
        let mut entry = self.waiting.pop_front()?;
        entry.about.index = self.count;
        self.count += 1;
        Some(Ok(entry))
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.options).finish_non_exhaustive()
    }
}

pub(crate) fn entries(parts: &[Grids], options: &Options) -> impl Iterator<Item = Entry> {
    parts.iter().flat_map(Grids::iter).map(|grid| {
        let store = Store::new(&options.budget, grid.rooms().to_vec());
        Entry::new(Rooms::from_store(grid.rows(), grid.columns(), store, false))
    })
}

/// What every reader of text works on.
pub(crate) struct Text<'a> {
    pub(crate) source: Source<'a>,
    pub(crate) options: Options,
    /// Whether the writer may be waiting for the answer to a line, so that no more must be asked for.
    pub(crate) prompt: bool,
    /// The way to read from the end, until it has been tried.
    pub(crate) backward: Option<Backward>,
}

impl<'a> Text<'a> {
    pub(crate) fn new(source: Source<'a>, options: &Options) -> Self {
        Self { source, options: options.clone(), prompt: false, backward: None }
    }
}

/// The grids of some text, in whichever format it has.
pub(crate) struct TextReader<'a> {
    text: Text<'a>,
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

    pub(crate) fn next(&mut self) -> Option<Found> {
        let text = &mut self.text;
        let found = match &mut self.format {
            TextFormat::Brackets(brackets) => brackets.next(text),
            TextFormat::Contest(contest) => contest.next(text).map(Found::One),
            TextFormat::Examples(examples) => examples.next(text).map(Found::One),
            once => match std::mem::replace(once, TextFormat::Done) {
                TextFormat::Table => Some(Found::One(table::read(text))),
                TextFormat::Refused(error) => Some(Found::One(Err(error))),
                _ => None,
            },
        };
        match text.source.take_failure() {
            Some(failure) => {
                self.format = TextFormat::Done;
                Some(Found::One(Err(failure)))
            }
            None => found,
        }
    }
}
