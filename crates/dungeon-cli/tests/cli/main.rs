//! The real binary, through its commands.

mod explain;
mod grids;
mod harness;
mod judge;
mod manual;
mod serve;
#[cfg(unix)]
mod unix;
