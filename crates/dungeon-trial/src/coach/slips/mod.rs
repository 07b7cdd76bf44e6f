//! The search for small edits that make a wrong solution right.
//!
//! One build holds every edit behind a switch, and *screens* thousands of variants on small grids.
//! A variant that passes them is then built as plain code and *confirmed* on the whole suite.

mod allowance;
mod bench;
mod grids;
mod screen;
mod search;
mod step;
mod writing;

pub(super) use search::{Reach, search};
