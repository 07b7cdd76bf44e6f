//! The readers.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dungeon_game::Grid;
use dungeon_read::{About, Entry, Error, Id, Reader};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::background::in_background;
use crate::refusal::Refusal;
use crate::remark::{Remark, refused, remarks};
use crate::table::table;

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
        let unknown = |error: Error| Refusal::Value(error.to_string());
        let options = dungeon_read::Options::new()
            .format(format.parse().map_err(unknown)?)
            .sheet(sheet)
            .blank(blank)
            .delimiter(delimiter)
            .decimal(decimal.map(str::parse).transpose().map_err(unknown)?)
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
    /// Lends `work` a reader, which Ctrl-C stops.
    pub(crate) fn read<T: Send + 'static>(
        self,
        py: Python<'_>,
        options: &Options,
        work: impl FnOnce(Reader<'_>) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<T> {
        /// Less than this is read in about the time that it takes to start a thread.
        const FEW_BYTES: usize = 4096;
        let is_brief = matches!(&self, Self::Contents(bytes) if bytes.len() < FEW_BYTES);
        let cancel = Arc::new(AtomicBool::new(false));
        let options = options.0.clone().cancelled_by(Arc::clone(&cancel));
        let work = move || match self {
            Self::Contents(bytes) => work(Reader::new(&bytes[..], &options)),
            Self::Path(path) => work(Reader::open(path, &options)?),
        };
        let result = if is_brief { Ok(work()) } else { in_background(py, work) };
        cancel.store(true, Ordering::Relaxed);
        result?.map_err(|error| refused(py, &error))
    }
}

/// The `id` and the `name`, each with whether it is a number.
pub(crate) type Labels = (Option<(String, bool)>, Option<(String, bool)>);

pub(crate) fn labels(about: &About) -> Labels {
    let label = |id: &Id| (id.to_string(), matches!(id, Id::Number(_)));
    (about.id.as_ref().map(label), about.name.as_ref().map(label))
}

/// One grid, and its warnings.
#[pyfunction]
pub(crate) fn read<'py>(
    py: Python<'py>,
    source: Source,
    options: &Options,
    index: Option<usize>,
) -> PyResult<(Bound<'py, PyAny>, Vec<Remark>)> {
    let (grid, about) = source.read(py, options, move |reader| load(reader.one(index)?))?;
    Ok((table(py, grid.columns(), grid.into_rooms())?, remarks(about.warnings)))
}

/// A grid, its labels, its claimed health and its warnings.
type Described<'py> = (Bound<'py, PyAny>, Labels, Option<i128>, Vec<Remark>);

/// Every grid. Without `with_claims` those are left out, and so a bad one is no error.
#[pyfunction]
pub(crate) fn read_all<'py>(
    py: Python<'py>,
    source: Source,
    options: &Options,
    with_claims: bool,
) -> PyResult<Vec<Described<'py>>> {
    let grids: Vec<_> =
        source.read(py, options, |reader| reader.map(|entry| load(entry?)).collect())?;
    let hand_over = |(grid, about): (Grid, About)| {
        py.check_signals()?;
        let claim = (with_claims && about.claim.is_some()).then(|| about.claimed()).transpose();
        let claim = claim.map_err(|error| refused(py, &error))?;
        let grid = table(py, grid.columns(), grid.into_rooms())?;
        Ok((grid, labels(&about), claim, remarks(about.warnings)))
    };
    grids.into_iter().map(hand_over).collect()
}

fn load(entry: Entry) -> Result<(Grid, About), Error> {
    Ok((entry.rooms.into_grid()?, entry.about))
}
