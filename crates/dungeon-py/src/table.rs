//! Handing rows of numbers to Python.

use numpy::prelude::*;
use numpy::{Element, PyArray1};
use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;
use pyo3::types::PyList;

/// An array that takes `numbers` over, or nested lists if there is no NumPy.
pub(crate) fn table<'py, T: Element + Copy + IntoPyObject<'py>>(
    py: Python<'py>,
    columns: usize,
    numbers: Vec<T>,
) -> PyResult<Bound<'py, PyAny>> {
    match py.import(pyo3::intern!(py, "numpy")) {
        Ok(_) => {
            let shape = [numbers.len() / columns, columns];
            Ok(PyArray1::from_vec(py, numbers).reshape(shape)?.into_any())
        }
        Err(error) if error.is_instance_of::<PyImportError>(py) => {
            let rows = numbers.chunks(columns).map(|row| PyList::new(py, row.iter().copied()));
            Ok(PyList::new(py, rows.collect::<PyResult<Vec<_>>>()?)?.into_any())
        }
        Err(error) => Err(error),
    }
}
