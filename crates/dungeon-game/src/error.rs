//! Everything that can be refused, and the words for it.

use std::fmt;

use crate::route::MAX_ROUTE_ROOMS;
use crate::{Kernel, Method, Move, RouteCount};

/// Why a grid, a route or a request was refused. Rows, columns and indices count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's description names its fields")]
pub enum Error {
    /// The grid has no rooms.
    Empty,
    /// `rooms` rooms were given for a grid of `rows` by `columns`.
    WrongRoomCount { rows: usize, columns: usize, rooms: usize },
    /// Row `row` has `rooms` rooms, where row 0 has `columns`.
    Ragged { row: usize, rooms: usize, columns: usize },
    /// A route through `rows` by `columns` has 2^32 rooms or more.
    TooLong { rows: usize, columns: usize },
    /// The character `found`, at byte `offset` of a route's text, is not a move.
    NotAMove { offset: usize, found: char },
    /// The move at `index`, in `direction`, leaves the grid from `room`.
    LeavesGrid { index: usize, direction: Move, room: (usize, usize) },
    /// The route ends in `room`, before the `last` room.
    StopsShort { room: (usize, usize), last: (usize, usize) },
    /// There is no method called `name`.
    UnknownMethod { name: String },
    /// There is no kernel called `name`.
    UnknownKernel { name: String },
    /// This processor cannot run `kernel`.
    KernelUnavailable { kernel: Kernel },
    /// [`Method::Brute`] would have to walk `routes` routes of `rooms` rooms each.
    TooManyRoutes { routes: RouteCount, rooms: usize },
    /// [`Method::Memo`] would recurse `depth` calls deep, and `limit` is its most.
    TooDeep { depth: usize, limit: usize },
    /// `method` would need a table of `bytes` bytes, and `limit` is its most.
    TableTooLarge { method: Method, bytes: u64, limit: u64 },
    /// [`Method::Bisect`] would cross all `rooms` rooms `passes` times.
    TooManyPasses { passes: u32, rooms: usize },
    /// The system refused `bytes` bytes.
    OutOfMemory { bytes: u64 },
    /// The number in `room` is not a whole number within `i32`.
    NotARoom { room: (usize, usize) },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const INSTEAD: &str = "use the method `auto` or `rolling`";
        match self {
            Self::Empty => write!(f, "the grid has no rooms"),
            Self::WrongRoomCount { rows, columns, rooms } => {
                let wanted = *rows as u128 * *columns as u128;
                write!(f, "a {rows} x {columns} grid has {}, not {rooms}", count(wanted, "room"))
            }
            Self::Ragged { row, rooms, columns } => {
                write!(
                    f,
                    "row {row} has {}, but row 0 has {columns}",
                    count(*rooms as u128, "room")
                )
            }
            Self::TooLong { rows, columns } => write!(
                f,
                "a route through a {rows} x {columns} grid has more than {MAX_ROUTE_ROOMS} rooms"
            ),
            Self::NotARoom { room } => {
                write!(f, "room {room:?} is not a whole number from {} to {}", i32::MIN, i32::MAX)
            }
            Self::NotAMove { found, .. } => {
                write!(f, "{found:?} is not a move: use R for right and D for down")
            }
            Self::LeavesGrid { index, direction, room } => {
                let (way, edge) = match direction {
                    Move::Right => ("right", "column"),
                    Move::Down => ("down", "row"),
                };
                let number = index + 1;
                write!(
                    f,
                    "move {number} goes {way} from room {room:?}, which is in the last {edge}"
                )
            }
            Self::StopsShort { room, last } => write!(
                f,
                "the moves stop at room {room:?}; reaching the last room, {last:?}, takes {} more \
                 right and {} more down",
                last.1.saturating_sub(room.1),
                last.0.saturating_sub(room.0),
            ),
            Self::UnknownMethod { name } => {
                write!(f, "there is no method {name:?}; choose from {}", list(Method::ALL))
            }
            Self::UnknownKernel { name } => {
                write!(f, "there is no kernel {name:?}; choose from {}", list(Kernel::ALL))
            }
            Self::KernelUnavailable { kernel } => {
                let usable = list(Kernel::ALL.iter().filter(|kernel| kernel.is_available()));
                write!(f, "this processor cannot run the kernel `{kernel}`; choose from {usable}")
            }
            Self::TooManyRoutes { routes, rooms } => {
                write!(f, "`brute` would walk {routes} routes of {rooms} rooms each; {INSTEAD}")
            }
            Self::TooDeep { depth, limit } => write!(
                f,
                "`memo` would recurse {depth} calls deep, and its limit is {limit}; {INSTEAD}"
            ),
            Self::TableTooLarge { method, bytes, limit } => write!(
                f,
                "`{method}` would need a table of {bytes} bytes, and its limit is \
                 {limit}; {INSTEAD}"
            ),
            Self::TooManyPasses { passes, rooms } => {
                write!(f, "`bisect` would cross {rooms} rooms {passes} times; {INSTEAD}")
            }
            Self::OutOfMemory { bytes } => {
                write!(f, "there is no memory for {bytes} more bytes")
            }
        }
    }
}

impl std::error::Error for Error {}

/// Gets the memory for `more` items.
pub(crate) fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), Error> {
    let bytes = (more as u64).saturating_mul(size_of::<T>() as u64);
    list.try_reserve(more).map_err(|_| Error::OutOfMemory { bytes })
}

fn count(number: u128, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn list(items: impl IntoIterator<Item: fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
