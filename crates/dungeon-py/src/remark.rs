//! The reader's errors and warnings, with their settings as Python's keywords.

use std::io;

use dungeon_read::{Error, Setting, Warning};
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(_native, ReadError, PyException, "Holds a class, an index and a remark.");

/// An error or a warning: the place, the message and the help.
pub(crate) type Remark = (Option<String>, String, Option<String>);

pub(crate) fn remarks(warnings: Vec<Warning>) -> Vec<Remark> {
    warnings.into_iter().map(|warning| remark(&warning.into())).collect()
}

pub(crate) fn refused(py: Python<'_>, error: &Error) -> PyErr {
    let class = match error.io_kind() {
        Some(kind) => PyErr::from(io::Error::from(kind)).get_type(py),
        None => py.get_type::<PyValueError>(),
    };
    ReadError::new_err((class.unbind(), error.index(), remark(error)))
}

fn remark(error: &Error) -> Remark {
    let help = error.remedy().map(|remedy| remedy.worded(keyword));
    (error.place().map(ToString::to_string), error.message().to_owned(), help)
}

fn keyword(setting: Setting) -> String {
    let truth = |is_on| if is_on { "True" } else { "False" };
    match setting {
        Setting::Format(format) => format!("format=\"{format}\""),
        Setting::Delimiter(delimiter) => format!("delimiter=\"{delimiter}\""),
        Setting::Decimal(mark) => format!("decimal=\"{mark}\""),
        Setting::Header(is_on) => format!("header={}", truth(is_on)),
        Setting::Labels(is_on) => format!("labels={}", truth(is_on)),
        Setting::Blank(room) => format!("blank={room}"),
        Setting::Sheet => "sheet=NAME".to_owned(),
        Setting::Index => "index=N".to_owned(),
        // The package sets no limit on memory or disk, so only the command has these.
        other => format!("the command's {}", other.flag()),
    }
}
