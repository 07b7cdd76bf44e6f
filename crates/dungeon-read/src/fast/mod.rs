//! Shortcuts through clean text.
//!
//! The general readers define every result and every error. Once one of them has seen how a grid's
//! rows are spelled, it offers the text to these functions. They take as much as is exactly in that
//! spelling and leave the rest, so they never produce an error about the text.

mod backward;
mod forward;
mod grammar;
mod lines;
mod members;
mod rows;
mod scanner;
mod team;
mod window;
mod words;

pub(crate) use backward::Backward;
pub(crate) use grammar::{Offer, cells};
pub(crate) use lines::Scanned;
pub(crate) use rows::Shortcuts;
pub(crate) use window::Gap;
