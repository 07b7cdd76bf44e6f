//! Standard output, buffered until the command would wait for input.

use std::cell::RefCell;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};

use crate::progress;

pub(crate) struct Out(RefCell<BufWriter<Stdout>>);

impl Out {
    pub(crate) fn new() -> Self {
        let stdout = Stdout { is_terminal: io::stdout().is_terminal(), lock: io::stdout().lock() };
        Self(RefCell::new(BufWriter::with_capacity(64 << 10, stdout)))
    }

    /// Writes through `write`, which must not read input.
    #[inline]
    pub(crate) fn with<T>(&self, write: impl FnOnce(&mut BufWriter<Stdout>) -> T) -> T {
        write(&mut self.0.borrow_mut())
    }

    /// For `write!`.
    pub(crate) fn write_fmt(&self, text: std::fmt::Arguments<'_>) -> io::Result<()> {
        self.with(|out| out.write_fmt(text))
    }

    pub(crate) fn flush(&self) -> io::Result<()> {
        self.with(Write::flush)
    }

    /// Whether this is a terminal that shows colour, and the user has not set `NO_COLOR`.
    pub(crate) fn has_colour(&self) -> bool {
        // Making the stream also turns on escapes in a Windows console.
        let stream = AutoStream::auto(io::stdout());
        matches!(stream.current_choice(), ColorChoice::AlwaysAnsi)
    }

    /// The columns of the window: `COLUMNS`, or else the terminal's, or else 80.
    pub(crate) fn width(&self) -> usize {
        let set = std::env::var("COLUMNS").ok().and_then(|text| text.parse::<u16>().ok());
        let measured = || terminal_size::terminal_size().map(|(width, _)| width.0);
        set.filter(|&columns| columns > 0).or_else(measured).unwrap_or(80).into()
    }

    /// Wraps a pipe whose writer may be waiting for the answers so far.
    pub(crate) fn flushing<R: Read>(&self, input: R) -> impl Read {
        Flushing { input, out: self }
    }
}

pub(crate) struct Stdout {
    lock: StdoutLock<'static>,
    is_terminal: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal {
            progress::hide();
        }
        self.lock.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock.flush()
    }
}

struct Flushing<'a, R> {
    input: R,
    out: &'a Out,
}

impl<R: Read> Read for Flushing<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // After a failure to write, the next flush fails too, and the command reports that instead.
        self.out.flush()?;
        self.input.read(buffer)
    }
}
