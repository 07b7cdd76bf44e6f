//! Why an argument was refused, as the exception that Python expects.

use std::fmt::Display;

use dungeon_game::Error;
use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};

/// `(row, column)`.
pub(crate) type Room = (usize, usize);

pub(crate) const USE_BATCH: &str = "; for many grids use min_health_batch";

pub(crate) enum Refusal {
    Value(String),
    Type(String),
    Memory(String),
    /// Raised by the caller's own code, or by Ctrl-C.
    Raised(PyErr),
}

impl Refusal {
    /// For a number that is no `i32`. `nearest` is the `f64` nearest to it.
    pub(crate) fn number(room: Room, shown: impl Display, nearest: f64) -> Self {
        let (least, most) = (i32::MIN, i32::MAX);
        Self::Value(if nearest < f64::from(least) || nearest > f64::from(most) {
            format!("room {room:?} is {shown}, which is outside {least} to {most}")
        } else {
            format!("room {room:?} is {shown}, which is not a whole number")
        })
    }

    /// Says which grid of a batch it is about.
    pub(crate) fn in_grid(mut self, index: usize) -> Self {
        if let Self::Value(message) | Self::Type(message) | Self::Memory(message) = &mut self {
            *message = format!("grid {index}: {}", message.trim_end_matches(USE_BATCH));
        }
        self
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Empty => Self::Value(format!("room (0, 0) is missing: {error}")),
            Error::Ragged { row, rooms, columns } => {
                let fault = if rooms < columns { "missing" } else { "one too many" };
                Self::Value(format!("room {:?} is {fault}: {error}", (row, rooms.min(columns))))
            }
            Error::OutOfMemory { .. } => Self::Memory(error.to_string()),
            _ => Self::Value(error.to_string()),
        }
    }
}

impl From<PyErr> for Refusal {
    fn from(error: PyErr) -> Self {
        Self::Raised(error)
    }
}

impl From<Refusal> for PyErr {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Value(message) => PyValueError::new_err(message),
            Refusal::Type(message) => PyTypeError::new_err(message),
            Refusal::Memory(message) => PyMemoryError::new_err(message),
            Refusal::Raised(error) => error,
        }
    }
}

/// The one of `all` that is called `given`, for the argument `what`.
pub(crate) fn named<T: Copy>(
    what: &str,
    given: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, Refusal> {
    all.iter().copied().find(|&value| name(value) == given).ok_or_else(|| {
        let names = all.iter().map(|&value| name(value)).collect::<Vec<_>>().join(", ");
        Refusal::Value(format!("there is no {what} {given:?}; choose from {names}"))
    })
}
