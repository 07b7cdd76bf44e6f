//! A zip or a folder, as a list of files that can be read.
//!
//! Nothing is unpacked and no link is followed, so no name in a zip can lead anywhere.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;

use crate::error::cause;
use crate::names::{MEMORY_FOLDER, is_clutter};

/// The limits on a whole download. A zip's own files count even if they are clutter.
const MAX_ENTRIES: usize = 1_000_000;
const MAX_GIB: u64 = 16;
const MAX_DEPTH: usize = 32;

trait Seekable: Read + Seek + Send {}
impl<T: Read + Seek + Send> Seekable for T {}

pub(crate) struct Bundle {
    /// In the order of their paths.
    pub(crate) entries: Vec<Entry>,
    zip: Option<Mutex<ZipArchive<Box<dyn Seekable>>>>,
}

pub(crate) struct Entry {
    /// Its parts are joined with `/`. None of them is empty or `..`, unless its kind is `Escaping`.
    pub(crate) path: String,
    pub(crate) kind: Kind,
    /// In a zip, this is only what the zip claims.
    pub(crate) bytes: u64,
    place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    File,
    /// Listed so that a student who handed in an empty one has a row.
    Folder,
    /// A link, a pipe, a device, or a folder that cannot be listed.
    Other,
    /// Its path is absolute, or has `..`.
    Escaping,
}

enum Place {
    OnDisk(PathBuf),
    InZip(usize),
}

pub(crate) const NOT_A_ZIP: &str = "is not a zip, or is damaged";

impl Bundle {
    /// Lists a zip. The error is the words after "it", such as [`NOT_A_ZIP`].
    pub(crate) fn zip(reader: impl Read + Seek + Send + 'static) -> Result<Self, String> {
        let damaged = |error| match error {
            ZipError::Io(error) => format!("cannot be read: {}", cause(&error)),
            _ => NOT_A_ZIP.to_owned(),
        };
        let zip = ZipArchive::new(Box::new(reader) as Box<dyn Seekable>).map_err(damaged)?;
        check_count(zip.len())?;
        let (mut entries, mut total) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let file = zip.by_index_data(index).map_err(damaged)?;
            let name = file.name().map_err(damaged)?.replace('\\', "/");
            let mut parts: Vec<_> =
                name.split('/').filter(|part| !["", "."].contains(part)).collect();
            let clutter = parts.iter().position(|part| is_clutter(part));
            let kind = match clutter {
                _ if name.starts_with('/') || parts.contains(&"..") => Kind::Escaping,
                Some(index) => {
                    parts.truncate(index);
                    Kind::Folder
                }
                None if name.ends_with('/') => Kind::Folder,
                None if file.is_symlink() => Kind::Other,
                None => Kind::File,
            };
            check_depth(parts.len())?;
            total = total.saturating_add(file.size());
            let root = if name.starts_with('/') { "/" } else { "" };
            let (path, place) = (format!("{root}{}", parts.join("/")), Place::InZip(index));
            entries.push(Entry { path, kind, bytes: file.size(), place });
        }
        if total > MAX_GIB << 30 {
            return Err(format!("unpacks to more than {MAX_GIB} GiB"));
        }
        Ok(Self::new(entries, Some(Mutex::new(zip))))
    }

    /// A zip or a folder, without the files in `left_out`. The error follows "it".
    pub(crate) fn open(path: &Path, left_out: &[PathBuf]) -> Result<Self, String> {
        let unread = |error| format!("cannot be read: {}", cause(&error));
        if !path.is_dir() {
            return Self::zip(BufReader::new(File::open(path).map_err(unread)?));
        }
        let left_out: Vec<_> =
            left_out.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let root = path.canonicalize().map_err(unread)?;
        let mut entries = Vec::new();
        let mut waiting = vec![(String::new(), fs::read_dir(root).map_err(unread)?)];
        while let Some((prefix, listing)) = waiting.last_mut() {
            let Some(file) = listing.next().transpose().map_err(unread)? else {
                waiting.pop();
                continue;
            };
            let (name, real) = (file.file_name().to_string_lossy().into_owned(), file.path());
            let metadata = file.metadata().map_err(unread)?;
            let has = |name| metadata.is_dir() && real.join(name).exists();
            if is_clutter(&name)
                || left_out.contains(&real)
                || (prefix.is_empty() && has(MEMORY_FOLDER))
            {
                continue;
            }
            let path = format!("{prefix}{name}");
            let kind = match metadata.is_dir().then(|| fs::read_dir(&real).ok()).flatten() {
                Some(listing) => {
                    waiting.push((format!("{path}/"), listing));
                    Kind::Folder
                }
                None if metadata.is_file() => Kind::File,
                None => Kind::Other,
            };
            entries.push(Entry { path, kind, bytes: metadata.len(), place: Place::OnDisk(real) });
            check_count(entries.len())?;
            check_depth(waiting.len())?;
        }
        Ok(Self::new(entries, None))
    }

    fn new(mut entries: Vec<Entry>, zip: Option<Mutex<ZipArchive<Box<dyn Seekable>>>>) -> Self {
        entries.retain(|entry| !entry.path.is_empty());
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        entries
            .dedup_by(|a, b| a.path == b.path && (a.kind, b.kind) == (Kind::Folder, Kind::Folder));
        Self { entries, zip }
    }

    /// No more than `entry.bytes`, whatever is there.
    pub(crate) fn read(&self, entry: &Entry) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        // Asking for one more reaches the end, where a zip checks its sum.
        let mut fill = |file: &mut dyn Read| file.take(entry.bytes + 1).read_to_end(&mut bytes);
        let count = match &entry.place {
            Place::OnDisk(path) => fill(&mut File::open(path)?)?,
            Place::InZip(index) => {
                let zip = self.zip.as_ref().expect("the entry is from this bundle");
                fill(&mut zip.lock().unwrap_or_else(PoisonError::into_inner).by_index(*index)?)?
            }
        };
        match count as u64 > entry.bytes {
            true => Err(io::Error::other("it is longer than it was said to be")),
            false => Ok(bytes),
        }
    }
}

fn check_count(count: usize) -> Result<(), String> {
    if count > MAX_ENTRIES { Err(format!("has more than {MAX_ENTRIES} files")) } else { Ok(()) }
}

fn check_depth(depth: usize) -> Result<(), String> {
    if depth > MAX_DEPTH { Err(format!("has folders more than {MAX_DEPTH} deep")) } else { Ok(()) }
}
