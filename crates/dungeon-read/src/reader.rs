//! The way in: tells the format, runs its reader, and numbers the grids.

use std::fmt;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::sync::Arc;

use dungeon_game::{GridRef, Sweep};

use crate::fast::Backward;
use crate::input::{self, Content, FileRange, Input, Metered};
use crate::npy::Npy;
use crate::source::{Position, Source};
use crate::text::{Text, TextReader};
use crate::{Entry, Error, Format, Options, xlsx};

/// The grids of one input, in order.
///
/// A bad grid is an error in its place, and the grids after it follow where they can be found. An
/// input with no grid is one error. A JSON line is yielded as soon as its line ends, so a program
/// at the other end of a pipe can wait for the answer.
pub struct Reader<'a> {
    state: State<'a>,
    options: Options,
    file: Option<FileRange>,
    /// If set, a large file may be swept into this instead of being kept.
    pub(crate) sweep: Option<Sweep>,
    /// The number of grids and errors so far.
    count: usize,
}

enum State<'a> {
    Unread(Input<'a>),
    Text(Box<TextReader<'a>>),
    Npy(Npy<'a>),
    Done,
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
            return Err(Error::new("this is a folder, not a file").of_kind(ErrorKind::IsADirectory));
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

    /// The grid at `index`, from 0. With no index, the only grid.
    ///
    /// # Errors
    ///
    /// If that grid is bad or missing, or if there is no index and there are several.
    pub fn one(mut self, index: Option<usize>) -> Result<Entry, Error> {
        let wanted = index.unwrap_or(0);
        // A bad grid before the one that is wanted matters only if nothing could be read after it.
        let last = self.by_ref().take(wanted.saturating_add(1)).last().transpose()?;
        let entry = last.filter(|entry| entry.about.index == wanted).ok_or_else(|| {
            let last = self.count.saturating_sub(1);
            Error::new(format!("there is no grid {wanted}: the last is grid {last}"))
        })?;
        if index.is_none() && self.next().transpose()?.is_some() {
            return Err(Error::new("one grid is wanted, and the input has several")
                .with_help("choose one with --index N, counting from 0"));
        }
        Ok(entry)
    }

    fn start(inner: impl Read + 'a, file: Option<FileRange>, options: &Options) -> Self {
        let total = file.as_ref().map(|file| file.end);
        let input = Metered { inner, bytes: 0, total, budget: options.budget.clone() };
        let state = State::Unread(Box::new(input));
        Self { state, options: options.clone(), file, sweep: None, count: 0 }
    }

    /// The next grid and its index, if that is a small one that is at hand and has nothing else to
    /// it.
    #[inline]
    pub(crate) fn pop_small(&mut self) -> Option<(GridRef<'_>, usize)> {
        let State::Text(reader) = &mut self.state else { return None };
        let grid = reader.text.batch.pop()?;
        self.count += 1;
        Some((grid, self.count - 1))
    }

    fn advance(&mut self) -> Option<Result<Entry, Error>> {
        match &mut self.state {
            State::Text(text) => text.next(),
            State::Npy(npy) => npy.next(&self.options),
            State::Done => None,
            State::Unread(_) => {
                let State::Unread(input) = std::mem::replace(&mut self.state, State::Done) else {
                    return None;
                };
                self.begin(input).unwrap_or_else(|error| Some(Err(error)))
            }
        }
    }

    fn begin(&mut self, input: Input<'a>) -> Result<Option<Result<Entry, Error>>, Error> {
        self.options.check()?;
        let (input, content) = input::unwrap(input)?;
        self.state = match (content, self.options.format) {
            (Content::Zip, Format::Auto | Format::Xlsx) => {
                return Ok(Some(xlsx::read(input, &self.options)));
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
        let result = self.advance().or_else(|| (self.count == 0).then(|| Err(Error::no_grid())))?;
        let index = self.count;
        self.count += 1;
        Some(match result {
            Ok(mut entry) if self.options.strict && !entry.about.warnings.is_empty() => {
                Err(entry.about.warnings.swap_remove(0).0.for_grid(index))
            }
            Ok(mut entry) => {
                entry.about.index = index;
                Ok(entry)
            }
            Err(error) => Err(error.for_grid(index)),
        })
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.options).finish_non_exhaustive()
    }
}
