//! Finding a failure that is real, and then finding out about it.

mod diagnosis;
mod failure;
mod growth;
mod leak;
mod shrink;
mod testing;

pub(crate) use diagnosis::Diagnosis;
pub(crate) use failure::{Failure, Outcome, Trigger};
pub(crate) use growth::Growth;
pub(crate) use testing::Trial;
