//! Reading the files of one student that may be code, those in zips too.

use std::io::Cursor;

use dungeon_languages::{Language, Source, named, of_code};

use crate::bundle::{Bundle, Entry, Kind};
use crate::error::cause;
use crate::intake::Upload;
use crate::names::{as_meant, split, stem_and_extension};

/// For one student, of the files that are read.
const MAX_FILES: usize = 5_000;
const MAX_MIB: u64 = 128;
const MAX_ZIPS_DEEP: usize = 3;
const MAX_SOURCE_MIB: u64 = 4;
/// A notebook keeps its pictures in its file.
const MAX_ZIP_OR_NOTEBOOK_MIB: u64 = 64;
/// A longer file of text is data.
const MAX_TEXT_BYTES: u64 = 64 << 10;

pub(crate) struct CodeFile {
    /// Within the student's work. A zip counts as a folder.
    pub(crate) path: String,
    pub(crate) order: u64,
    pub(crate) bytes: Vec<u8>,
    pub(crate) source: Source,
    /// Whether its name says its language.
    pub(crate) is_named: bool,
}

#[derive(Default)]
pub(crate) struct Files {
    pub(crate) code: Vec<CodeFile>,
    /// The paths of the rest.
    pub(crate) others: Vec<String>,
    /// A sentence for each file that may be code, and was not read.
    pub(crate) unread: Vec<String>,
    files_read: usize,
    bytes_read: u64,
}

enum Form {
    Zip,
    Code(&'static Language),
    /// Code if it looks like code, such as `solution.txt`.
    Text,
    Other,
}

impl Files {
    /// The error is a sentence that says which limit the work is past.
    pub(crate) fn read(bundle: &Bundle, uploads: &[Upload]) -> Result<Self, String> {
        let mut files = Self::default();
        for Upload { path, entry, order } in uploads {
            files.add(bundle, &bundle.entries[*entry], path.clone(), *order, 0)?;
        }
        Ok(files)
    }

    fn add(
        &mut self,
        bundle: &Bundle,
        entry: &Entry,
        path: String,
        order: u64,
        depth: usize,
    ) -> Result<(), String> {
        let (form, most_mib) = form(&path, entry.bytes);
        let fault = match (entry.kind, &form) {
            (Kind::Folder, _) => return Ok(()),
            (Kind::Escaping, _) => Some("leads out of its folder".to_owned()),
            (Kind::Other, Form::Zip | Form::Code(_)) => {
                Some("is a link, or no ordinary file".to_owned())
            }
            (Kind::Other, _) | (_, Form::Other) => {
                self.others.push(path);
                return Ok(());
            }
            _ if entry.bytes > most_mib << 20 => Some(format!("is over {most_mib} MiB")),
            (_, Form::Zip) if depth == MAX_ZIPS_DEEP => {
                Some(format!("is inside {MAX_ZIPS_DEEP} other zips"))
            }
            _ => None,
        };
        let bytes = match fault {
            Some(fault) => Err(fault),
            None => {
                self.count(entry.bytes)?;
                bundle.read(entry).map_err(|error| format!("cannot be read: {}", cause(&error)))
            }
        };
        let added = match (bytes, form) {
            (Err(fault), _) => Err(fault),
            (Ok(bytes), Form::Zip) => match Bundle::zip(Cursor::new(bytes)) {
                Ok(zip) => {
                    let add = |entry: &Entry| {
                        self.add(&zip, entry, format!("{path}/{}", entry.path), order, depth + 1)
                    };
                    return zip.entries.iter().try_for_each(add);
                }
                Err(fault) => Err(fault),
            },
            (Ok(bytes), Form::Code(language)) => self.add_code(&path, order, bytes, Some(language)),
            (Ok(bytes), _) => self.add_code(&path, order, bytes, None),
        };
        self.unread
            .extend(added.err().map(|fault| format!("{path} was not read, because it {fault}.")));
        Ok(())
    }

    fn count(&mut self, bytes: u64) -> Result<(), String> {
        self.files_read += 1;
        self.bytes_read += bytes;
        match self.files_read > MAX_FILES || self.bytes_read > MAX_MIB << 20 {
            true => Err(format!(
                "The work has more than {MAX_FILES} files of code, or more than {MAX_MIB} MiB of them."
            )),
            false => Ok(()),
        }
    }

    fn add_code(
        &mut self,
        path: &str,
        order: u64,
        bytes: Vec<u8>,
        by_name: Option<&'static Language>,
    ) -> Result<(), String> {
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let Some(language) = by_name.or_else(|| of_code(&text)) else {
            self.others.push(path.to_owned());
            return Ok(());
        };
        let source = Source::read(path, language, &text)
            .map_err(|error| format!("is a notebook that cannot be used: {error}"))?;
        self.code.push(CodeFile {
            path: path.to_owned(),
            order,
            bytes,
            source,
            is_named: by_name.is_some(),
        });
        Ok(())
    }
}

/// What a file may hold, by its name and size, and the most MiB that such a file may have.
fn form(path: &str, bytes: u64) -> (Form, u64) {
    let name = as_meant(split(path).1).to_lowercase();
    match stem_and_extension(&name).1 {
        "zip" => (Form::Zip, MAX_ZIP_OR_NOTEBOOK_MIB),
        "" | "txt" if bytes <= MAX_TEXT_BYTES => (Form::Text, MAX_SOURCE_MIB),
        extension => {
            let language =
                named(if ["h", "hh", "hpp"].contains(&extension) { "cpp" } else { extension });
            let most = if extension == "ipynb" { MAX_ZIP_OR_NOTEBOOK_MIB } else { MAX_SOURCE_MIB };
            (language.map_or(Form::Other, Form::Code), most)
        }
    }
}
