//! The practice page: its files, and the requests that it makes with their replies.
//!
//! This crate knows no HTTP, file, process or clock. A *backend* carries the requests, keeps the
//! drafts and runs the judge; `web/backend.d.ts` says what the page asks of one. The crate serves
//! the `dungeon` command and the static site, and changes with them.
//!
//! ```
//! use dungeon_practice::Dungeon;
//!
//! let solved = Dungeon { grid: vec![vec![-1, 1], vec![-3, 0]] }.solve()?;
//! assert_eq!((solved.health, &*solved.route), (2, "RD"));
//! # Ok::<(), dungeon_practice::Refusal>(())
//! ```

#[cfg(test)]
mod declarations;
mod drafts;
mod files;
mod grids;
mod host;
mod paste;
mod reading;
mod refusal;
mod runs;
mod setup;

pub use drafts::{Attempt, Draft, MAX_SOURCE_BYTES, Save, Saving, check_size, language};
pub use files::{File, file, paths};
pub use grids::{Dungeon, Format, Generate, Question, Solved};
pub use host::{End, Heard, Output, Start, Stream, Task};
pub use paste::{Paste, Pasted};
pub use reading::{Choice, Reading};
pub use refusal::{Refusal, RefusalKind};
pub use runs::{Event, Job, Submission};
pub use setup::{LanguageSetup, Setup};
