//! Shows why a Dungeon Game grid needs the health that it does.

mod html;
mod picture;
mod terminal;
mod trace;
mod words;

pub use picture::Figure;
pub use terminal::Text;
pub use trace::Trace;
