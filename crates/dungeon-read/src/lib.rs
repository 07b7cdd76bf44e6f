//! Reads Dungeon Game grids as people have them, at any size.
//!
//! The content decides the format: nested lists in any language's dress, a pasted problem example,
//! delimited and Markdown tables, contest input, JSON Lines, `.npy` and `.xlsx`, in UTF-8, UTF-16
//! or Windows-1252, gzipped or not. A grid is found by its structure. Where two readings are
//! possible, there is a [`Warning`] or an [`Error`] that names the option for each, never a silent
//! guess.
//!
//! ```
//! use dungeon_read::{Options, Reader};
//!
//! let text = "int rooms[2][3] = {{-4, 5, 2}, {1, -4, 0}}; // 6 rooms";
//! for entry in Reader::new(text.as_bytes(), &Options::new()) {
//!     let grid = entry?.rooms.into_grid()?;
//!     assert_eq!(dungeon_game::min_health(&grid), 5);
//! }
//! # Ok::<(), dungeon_read::Error>(())
//! ```
//!
//! To solve without holding the grids in memory, use [`Reader::answers`].

mod answers;
mod brackets;
mod chars;
mod claim;
mod contest;
mod entry;
mod error;
mod examples;
mod fast;
mod input;
mod limits;
mod npy;
mod number;
mod options;
mod place;
mod reader;
mod rooms;
mod sniff;
mod source;
mod store;
mod table;
mod text;
mod xlsx;

pub use answers::{Answer, Answers};
pub use chars::printable;
pub use claim::Claim;
pub use entry::{About, Entry, Id};
pub use error::{Error, Warning};
pub use options::{Decimal, Format, Options, Progress};
pub use place::{Excerpt, Place};
pub use reader::Reader;
pub use rooms::Rooms;
