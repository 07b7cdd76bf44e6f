//! The readers.

use std::io;
use std::path::PathBuf;

use dungeon_game::Grid;
use dungeon_read::{Decimal, Entry, Error, Format, Reader, Warning};
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::refusal::{Refusal, named};
use crate::table::table;

pyo3::create_exception!(_native, ReadError, PyException, "Holds a class, an index and a remark.");

/// An error or a warning: the place, the message and the help. Python words it.
type Remark = (Option<String>, String, Option<String>);

#[pyclass(frozen)]
pub(crate) struct Options(dungeon_read::Options);

#[pymethods]
impl Options {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "one for each keyword of `read`")]
    fn new(
        format: &str,
        sheet: Option<&str>,
        blank: Option<i32>,
        delimiter: Option<char>,
        decimal: Option<&str>,
        header: Option<bool>,
        labels: Option<bool>,
        strict: bool,
    ) -> Result<Self, Refusal> {
        let decimal = decimal.map(|name| named("decimal", name, Decimal::ALL, Decimal::name));
        let options = dungeon_read::Options::new()
            .format(named("format", format, Format::ALL, Format::name)?)
            .sheet(sheet)
            .blank(blank)
            .delimiter(delimiter)
            .decimal(decimal.transpose()?)
            .header(header)
            .labels(labels)
            .strict(strict);
        // The grid is to end up in memory, so none of it goes to disk first.
        Ok(Self(options.memory(usize::MAX)))
    }
}

#[derive(FromPyObject)]
pub(crate) enum Source {
    Contents(PyBackedBytes),
    Path(PathBuf),
}

impl Source {
    fn open(&self, options: &Options) -> Result<Reader<'_>, Error> {
        match self {
            Self::Contents(bytes) => Ok(Reader::new(&bytes[..], &options.0)),
            Self::Path(path) => Reader::open(path, &options.0),
        }
    }
}

/// One grid, and its warnings.
#[pyfunction]
pub(crate) fn read<'py>(
    py: Python<'py>,
    source: Source,
    options: &Options,
    index: Option<usize>,
) -> PyResult<(Bound<'py, PyAny>, Vec<Remark>)> {
    let grid = py.detach(|| load(source.open(options)?.one(index)?));
    hand_over(py, grid.map_err(|error| refused(py, &error))?)
}

/// Every grid, each with its warnings.
#[pyfunction]
pub(crate) fn read_all<'py>(
    py: Python<'py>,
    source: Source,
    options: &Options,
) -> PyResult<Vec<(Bound<'py, PyAny>, Vec<Remark>)>> {
    let grids: Result<Vec<_>, _> =
        py.detach(|| source.open(options)?.map(|entry| load(entry?)).collect());
    grids
        .map_err(|error| refused(py, &error))?
        .into_iter()
        .map(|grid| hand_over(py, grid))
        .collect()
}

fn load(entry: Entry) -> Result<(Grid, Vec<Warning>), Error> {
    Ok((entry.rooms.into_grid()?, entry.about.warnings))
}

fn hand_over(
    py: Python<'_>,
    (grid, warnings): (Grid, Vec<Warning>),
) -> PyResult<(Bound<'_, PyAny>, Vec<Remark>)> {
    let remarks = warnings.iter().map(|w| remark(w.place(), w.message(), w.help())).collect();
    Ok((table(py, grid.columns(), grid.into_rooms())?, remarks))
}

fn remark(place: Option<&dungeon_read::Place>, message: &str, help: Option<&str>) -> Remark {
    (place.map(ToString::to_string), message.to_owned(), help.map(str::to_owned))
}

fn refused(py: Python<'_>, error: &Error) -> PyErr {
    let class = match error.io_kind() {
        Some(kind) => PyErr::from(io::Error::from(kind)).get_type(py),
        None => py.get_type::<PyValueError>(),
    };
    let remark = remark(error.place(), error.message(), error.help());
    ReadError::new_err((class.unbind(), error.index(), remark))
}
