//! A board that is too large for its numbers, in shades.

use std::collections::HashSet;

use super::page::{BOLD, FAINT, Line, PLAIN, ink};
use crate::trace::{Board, Kind};

const HEIGHT: usize = 10;
const MAX_WIDTH: usize = 48;
const SHADES: [&str; 4] = ["░", "▒", "▓", "█"];

pub(super) const LEGEND: &str = "Each character stands for a block of rooms. The fuller its shade, \
    the worse the rooms, or the greater the need. The route is *, and O is the room named above.";

/// Two of these fit side by side in `width`.
pub(super) fn lines(board: &Board, width: usize) -> Vec<Line> {
    let map = board.map.shrunk(HEIGHT, (width / 2 - 2).min(MAX_WIDTH));
    let route: HashSet<_> = board.route.iter().map(|&room| map.cell_of(room)).collect();
    let ring = board.ring.map(|room| map.cell_of(room));
    let (low, high) = map.range();
    let fraction = |over: i64| over as f64 / (high - low + 1) as f64;
    let mark = |fraction: f64| SHADES[((fraction * 4.0) as usize).min(3)];

    let mut lines = vec![Line::new(BOLD, &board.caption)];
    for row in 0..map.height() {
        let cells = (0..map.width()).map(|column| match (map.get((row, column)), board.kind) {
            _ if ring == Some((row, column)) => (BOLD, "O"),
            _ if route.contains(&(row, column)) => (BOLD, "*"),
            (None, _) => (FAINT, "·"),
            (Some(value), Kind::Rooms) => (ink(board.kind, value), mark(fraction(high - value))),
            (Some(value), Kind::Needs) => {
                (ink(board.kind, value), mark(fraction(value - low).sqrt()))
            }
            (Some(value), Kind::Health) => (
                ink(board.kind, value),
                if value < 1 { "x" } else { mark(value as f64 / high as f64) },
            ),
        });
        lines.push(cells.fold(Line::new(PLAIN, ""), |line, (style, mark)| line.then(style, mark)));
    }
    if board.kind == Kind::Health {
        lines.push(Line::new(FAINT, "░█ alive  x dies  · not reached"));
    }
    lines
}
