//! Tests a solution to the Dungeon Game, written as it would be for the site. If it fails, the
//! judge shrinks the grid and names the mistake.
//!
//! The solution runs with the caller's own rights. This is not a sandbox.
//!
//! This crate is a part of the `dungeon` command, and changes with it. For an interface that lasts,
//! run `dungeon judge --json`.
//!
//! ```
//! use dungeon_judge::{Judge, Language, Solution, Verdict};
//!
//! let rust = Language::named("rust").unwrap();
//! let source = rust.model_answer.replace(".max(1)", "");
//! let report = Judge::new().judge(&Solution::source("mine.rs", rust, source), &mut |_| {})?;
//! assert_eq!(report.verdict, Verdict::WrongAnswer);
//! assert_eq!(report.grid, Some(vec![vec![1]]));
//! assert_eq!(report.mistake, Some("no-clamp"));
//! # Ok::<(), dungeon_judge::Error>(())
//! ```

mod error;
mod judge;
mod languages;
mod limits;
mod process;
mod program;
mod report;
mod solution;
mod suite;
mod trial;

pub use error::Error;
pub use judge::{Judge, Progress};
pub use languages::Language;
pub use limits::Limits;
pub use process::Cancel;
pub use report::{Answer, GroupResult, Report, Shrunk, Timing, Verdict};
pub use solution::Solution;
pub use suite::{Group, Suite, contest_input, is_within_limits};
