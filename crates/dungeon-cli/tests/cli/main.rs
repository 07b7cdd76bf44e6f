//! The real binary, through its commands.

mod claims;
mod explain;
mod grids;
mod harness;
mod judge;
mod manual;
mod released;
mod serve;
mod server;
#[cfg(unix)]
mod unix;
