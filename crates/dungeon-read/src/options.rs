//! What a caller can say about the input, and about the resources to spend on it.

use std::fmt;
use std::num::NonZero;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use crate::{Decimal, Error, ErrorKind, Format};

/// How far a long run has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The input is being read.
    #[non_exhaustive]
    Reading {
        /// Bytes so far.
        bytes: u64,
        /// Bytes in all, if the input is a file.
        total: Option<u64>,
    },
    /// A grid that was spooled to disk is being solved.
    #[non_exhaustive]
    Solving {
        /// Rows so far.
        rows: u64,
        /// Rows in all.
        total: u64,
    },
}

/// How to read. Where an option takes `None`, that is its default.
///
/// ```
/// use dungeon_read::{Options, Reader};
///
/// let options = Options::new().blank(0);
/// let entry = Reader::new("1,,3\n4,5,6".as_bytes(), &options).next().unwrap()?;
/// assert_eq!(entry.rooms.into_grid()?.rooms(), [1, 0, 3, 4, 5, 6]);
/// # Ok::<(), dungeon_read::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) format: Format,
    pub(crate) delimiter: Option<char>,
    pub(crate) decimal: Option<Decimal>,
    pub(crate) header: Option<bool>,
    pub(crate) labels: Option<bool>,
    pub(crate) blank: Option<i32>,
    pub(crate) sheet: Option<String>,
    pub(crate) strict: bool,
    pub(crate) no_scanner: bool,
    pub(crate) budget: Budget,
}

/// What a grid's rooms may take up, when to stop, and whom to tell of progress.
#[derive(Clone)]
pub(crate) struct Budget {
    pub(crate) memory: usize,
    pub(crate) disk: u64,
    threads: usize,
    cancel: Option<Arc<AtomicBool>>,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Budget {
    pub(crate) fn threads(&self) -> usize {
        static PROCESSORS: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        if self.threads == 0 { *PROCESSORS } else { self.threads }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    pub(crate) fn report(&self, progress: Progress) {
        if let Some(report) = &self.progress {
            report(progress);
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { memory, disk, .. } = self;
        f.debug_struct("Budget").field("memory", memory).field("disk", disk).finish_non_exhaustive()
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self { memory: 16 << 20, disk: 64 << 30, threads: 0, cancel: None, progress: None }
    }
}

impl Options {
    /// Everything told from the content.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the input as `format`.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Reads a table whose cells are split at `delimiter`. A space stands for any white space.
    /// The reader refuses a digit, a sign, a quote or a line break.
    pub fn delimiter(self, delimiter: impl Into<Option<char>>) -> Self {
        Self { delimiter: delimiter.into(), ..self }
    }

    /// Sets a table's decimal mark.
    pub fn decimal(self, decimal: impl Into<Option<Decimal>>) -> Self {
        Self { decimal: decimal.into(), ..self }
    }

    /// Says whether a table's first row of numbers is a header. A header of words needs no option.
    pub fn header(self, header: impl Into<Option<bool>>) -> Self {
        Self { header: header.into(), ..self }
    }

    /// Says whether a table's first column holds labels.
    pub fn labels(self, labels: impl Into<Option<bool>>) -> Self {
        Self { labels: labels.into(), ..self }
    }

    /// Reads empty cells as `room`, instead of refusing them.
    pub fn blank(self, room: impl Into<Option<i32>>) -> Self {
        Self { blank: room.into(), ..self }
    }

    /// Picks a workbook's sheet by its name or, failing that, by its number from 1.
    pub fn sheet<'a>(self, sheet: impl Into<Option<&'a str>>) -> Self {
        Self { sheet: sheet.into().map(str::to_owned), ..self }
    }

    /// Makes every warning an error.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Reads on at most this many threads. The default, 0, is one a processor.
    pub fn threads(mut self, threads: usize) -> Self {
        self.budget.threads = threads;
        self
    }

    /// Moves a grid to a temporary file once its rooms take this many bytes: 16 MiB by default.
    pub fn memory(mut self, bytes: usize) -> Self {
        self.budget.memory = bytes;
        self
    }

    /// Refuses a grid whose temporary file would pass this many bytes. The default is 64 GiB.
    pub fn disk(mut self, bytes: u64) -> Self {
        self.budget.disk = bytes;
        self
    }

    /// Calls `report` as the work goes on, perhaps often and from any thread.
    pub fn progress(mut self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.budget.progress = Some(Arc::new(report));
        self
    }

    /// Makes reading fail soon after another thread sets `flag`.
    pub fn cancelled_by(mut self, flag: Arc<AtomicBool>) -> Self {
        self.budget.cancel = Some(flag);
        self
    }

    /// Turns the vectorised scanner off. That changes no result, as tests use this to show.
    #[doc(hidden)]
    pub fn general_reader_only(self) -> Self {
        Self { no_scanner: true, ..self }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        match self.delimiter.filter(|&c| c.is_ascii_digit() || "+-\"\n\r".contains(c)) {
            Some(c) => Err(ErrorKind::BadOption
                .error(format!("{c:?} cannot be a delimiter"))
                .with_help("use a character that is no digit, sign, quote or line break")),
            None => Ok(()),
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        by_name(Self::ALL, "format", name)
    }
}

impl FromStr for Decimal {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        by_name(Self::ALL, "decimal", name)
    }
}

fn by_name<T: Copy + fmt::Display>(all: &[T], what: &str, name: &str) -> Result<T, Error> {
    let names: Vec<_> = all.iter().map(T::to_string).collect();
    let unknown = || format!("there is no {what} {name:?}; choose from {}", names.join(", "));
    let index = names.iter().position(|known| known == name);
    index.map(|index| all[index]).ok_or_else(|| ErrorKind::BadOption.error(unknown()))
}
