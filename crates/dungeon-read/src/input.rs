//! Getting at the bytes: files, gzip and UTF-16.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::sync::Arc;
use std::time::SystemTime;

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::options::Budget;
use crate::{Error, ErrorKind, Progress};

pub(crate) type Input<'a> = Box<dyn Read + 'a>;

/// Part of a regular file. It is read without the file's cursor, so threads can share the file.
#[derive(Clone, Debug)]
pub(crate) struct FileRange {
    pub(crate) file: Arc<File>,
    pub(crate) offset: u64,
    pub(crate) end: u64,
    /// The size and time of change that the file must keep, if others can write to it.
    pub(crate) version: Option<(u64, Option<SystemTime>)>,
}

impl FileRange {
    pub(crate) fn whole(file: File, metadata: &Metadata) -> Self {
        let version = Some((metadata.len(), metadata.modified().ok()));
        Self { file: Arc::new(file), offset: 0, end: metadata.len(), version }
    }

    /// The rest of the file from `offset`.
    pub(crate) fn from(&self, offset: u64) -> Self {
        Self { offset, ..self.clone() }
    }
}

impl Read for FileRange {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = self.end.saturating_sub(self.offset).min(buffer.len() as u64) as usize;
        let buffer = &mut buffer[..wanted];
        let read = read_at(&self.file, buffer, self.offset)?;
        // Looking afterwards catches a write during this very read too.
        let now = self.version.map(|_| self.file.metadata()).transpose()?;
        if self.version != now.map(|now| (now.len(), now.modified().ok())) {
            return Err(io::Error::other("the file changed while it was being read"));
        }
        self.offset += read as u64;
        Ok(read)
    }
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, buffer, offset)
}

#[cfg(windows)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::windows::fs::FileExt::seek_read(file, buffer, offset)
}

/// A browser has no files.
#[cfg(not(any(unix, windows)))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Reports the bytes that pass through it, and fails once the work is cancelled.
pub(crate) struct Metered<R> {
    pub(crate) inner: R,
    pub(crate) bytes: u64,
    pub(crate) total: Option<u64>,
    pub(crate) budget: Budget,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.budget.is_cancelled() {
            return Err(io::Error::other("the work was cancelled"));
        }
        let read = self.inner.read(buffer)?;
        self.bytes += read as u64;
        self.budget.report(Progress::Reading { bytes: self.bytes, total: self.total });
        Ok(read)
    }
}

/// What the first bytes say that the input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Text,
    Npy,
    Zip,
}

/// Files that hold no grid that can be read, and what to say about them.
const FOREIGN: [(&[u8], &str, &str); 10] = [
    (b"\xd0\xcf\x11\xe0", "an old .xls workbook, or one with a password", "save it as .csv"),
    (b"\xff\xfe\0\0", "UTF-32 text", "save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32 text", "save it as UTF-8"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd", "pipe it through `zstd -dc`"),
    (b"\xfd7zXZ", "compressed with xz", "pipe it through `xz -dc`"),
    (b"BZh9", "compressed with bzip2", "pipe it through `bzip2 -dc`"),
    (b"PAR1", "a Parquet file", "export it as .csv or .npy"),
    (b"%PDF-", "a PDF file", "copy the grid out as text"),
    (b"\x89PNG", "a picture", "copy the grid out as text"),
    (b"\xff\xd8\xff", "a picture", "copy the grid out as text"),
];

/// Undoes gzip and UTF-16, and says what is inside, and whether it is *verbatim*: whether nothing
/// was unpacked or transcoded, so that offsets in it are the file's own.
pub(crate) fn unwrap(input: Input<'_>) -> Result<(Input<'_>, Content, bool), Error> {
    let (mut magic, mut input) = peek(input)?;
    let gzipped = magic.starts_with(b"\x1f\x8b");
    if gzipped {
        (magic, input) = peek(Box::new(Gunzip(MultiGzDecoder::new(input))))?;
    }
    if let Some((_, what, help)) = FOREIGN.iter().find(|(start, ..)| magic.starts_with(start)) {
        return Err(ErrorKind::Unsupported.error(format!("the input is {what}")).with_help(*help));
    }
    let encoding = match magic[..] {
        [0x93, b'N', b'U', b'M', b'P', b'Y'] => return Ok((input, Content::Npy, !gzipped)),
        [b'P', b'K', 3, 4, ..] => return Ok((input, Content::Zip, !gzipped)),
        [0xff, 0xfe, ..] | [1..=0x7f, 0] | [1..=0x7f, 0, 1..=0xff, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => UTF_16BE,
        _ => return Ok((input, Content::Text, !gzipped)),
    };
    let text = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(input);
    Ok((Box::new(text), Content::Text, false))
}

/// The first bytes, and the input with them put back. It waits for nothing after a JSON line.
fn peek(mut input: Input<'_>) -> Result<(Vec<u8>, Input<'_>), Error> {
    let mut magic = Vec::new();
    while magic.len() < 6 && !magic.ends_with(b"]\n") {
        if input.by_ref().take(1).read_to_end(&mut magic).map_err(Error::unreadable)? == 0 {
            // A terminal would wait for more if it were asked again.
            return Ok((magic.clone(), Box::new(io::Cursor::new(magic))));
        }
    }
    Ok((magic.clone(), Box::new(io::Cursor::new(magic).chain(input))))
}

/// Says that it was gzip that failed.
struct Gunzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => io::Error::other("its gzip stream is cut short"),
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
                io::Error::other(format!("its gzip stream is damaged: {error}"))
            }
            _ => error,
        })
    }
}
