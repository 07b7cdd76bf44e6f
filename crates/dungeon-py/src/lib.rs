//! The native half of the Python package. The public interface, with its types and its
//! documentation, is in `python/dungeon_game`.
//!
//! `given` turns whatever Python holds into a `Stack`, which needs no interpreter. So the work is
//! done without its lock.

mod batch;
mod explain;
mod given;
mod lists;
mod read;
mod refusal;
mod solve;
mod stack;
mod table;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::batch::min_health_batch;
    #[pymodule_export]
    use crate::explain::Trace;
    #[pymodule_export]
    use crate::read::{Options, ReadError, read, read_all};
    #[pymodule_export]
    use crate::solve::{min_health, needs, solve};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
