//! The judge's core: the tests, shrinking, diagnosis, the coach and the report. It knows no
//! process, clock or file. A [`Toolchain`] builds a solution, and a [`Runner`] answers grids and
//! says how long that took. This crate serves the judge, and changes with it.
//!
//! ```
//! use dungeon_game::Grid;
//! use dungeon_trial::{Answer, Run, Runner, Settings, Terms, judge_command};
//!
//! struct AlwaysOne;
//!
//! impl Runner for AlwaysOne {
//!     type Error = ();
//!
//!     async fn run(
//!         &self,
//!         grids: &[&Grid],
//!         _: Terms,
//!         _: &mut dyn FnMut(usize, &Answer) -> bool,
//!     ) -> Result<Run, ()> {
//!         Ok(Run { answers: vec![Answer::Number(1); grids.len()], ..Run::default() })
//!     }
//! }
//!
//! let settings = Settings::default();
//! let report = pollster::block_on(judge_command(&AlwaysOne, "one", &settings, &mut |_| {}));
//! assert_eq!(report.unwrap().summary, "On [[-1]] it answers 1. The answer is 2.");
//! ```

mod budget;
mod coach;
mod examine;
mod fault;
mod findings;
mod plans;
mod printed;
mod program;
mod report;
mod runner;
mod settings;
mod start;
mod subject;
mod suite;
mod trial;
mod verdict;
mod writing;

pub use examine::Progress;
pub use findings::{Cost, Fix, Hint, Slip, Space, Table};
pub use plans::{Builder, first_that_builds};
pub use printed::Printed;
pub use report::{GroupResult, Report, Shrunk, Timing};
pub use runner::{Build, Flood, Job, Rejection, Run, Runner, Stage, Stop, Terms, Toolchain, Usage};
pub use settings::Settings;
pub use start::{Error, coach_source, is_function_name, judge_command, judge_source};
pub use suite::{Group, Suite, contest_input, is_within_limits};
pub use verdict::{Answer, Verdict};
