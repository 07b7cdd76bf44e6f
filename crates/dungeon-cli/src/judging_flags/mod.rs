//! The groups of flags that `judge`, `grade` and `export` share.

mod limits;
mod marking;
mod suite;

pub(crate) use limits::LimitFlags;
pub(crate) use marking::MarkingFlags;
pub(crate) use suite::SuiteFlags;
