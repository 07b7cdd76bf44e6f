//! A board with its numbers. Arrows draw the route, and brackets the ring.

use std::collections::HashSet;
use std::ops::Range;

use anstyle::Style;

use super::page::{BOLD, FAINT, Line, ink};
use crate::trace::replay::{Slot, Work};
use crate::trace::{Board, Kind, Room};

pub(super) const LEGEND: &str =
    "Arrows draw the route. A room that the text names is in [brackets].";

pub(super) struct Numbers<'a> {
    caption: &'a str,
    columns: usize,
    cells: Vec<(Style, String)>,
    route: HashSet<Room>,
    ring: Option<Room>,
}

impl<'a> Numbers<'a> {
    pub(super) fn of_board(board: &'a Board) -> Self {
        let work = Work::of_map(&board.map);
        Self::of_work(&board.caption, board.kind, &work).marked(&board.route, board.ring)
    }

    pub(super) fn of_work(caption: &'a str, kind: Kind, work: &Work) -> Self {
        let cell = |slot: &Option<Slot>| match *slot {
            None => (FAINT, "·".to_owned()),
            Some(Slot::Number(..1)) if kind == Kind::Health => (ink(kind, 0), "dies".to_owned()),
            Some(Slot::Number(number)) => (ink(kind, number), number.to_string()),
            Some(slot) => (FAINT, slot.to_string()),
        };
        let cells = work.slots.iter().map(cell).collect();
        Self { caption, columns: work.columns, cells, route: HashSet::new(), ring: None }
    }

    pub(super) fn marked(self, route: &[Room], ring: Option<Room>) -> Self {
        Self { route: route.iter().copied().collect(), ring, ..self }
    }

    /// Columns that do not fit in `width` go on in another band below.
    pub(super) fn lines(&self, width: usize) -> Vec<Line> {
        let digits = |count: usize| (count - 1).to_string().len();
        let widest = self.cells.iter().map(|(_, text)| text.chars().count()).max().unwrap_or(0);
        let (label, cell) = (digits(self.rows()), widest.max(digits(self.columns)));
        let fitting = |gap| width.saturating_sub(label + gap) / (cell + gap);
        let gap = if fitting(3) >= self.columns { 3 } else { 1 };
        let (layout, band) = (Layout { label, cell, gap }, fitting(gap).max(1));

        let mut lines = vec![Line::new(BOLD, self.caption)];
        for first in (0..self.columns).step_by(band) {
            lines.extend((first > 0).then(Line::default));
            self.band(first..self.columns.min(first + band), layout, &mut lines);
        }
        lines
    }

    fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    fn band(&self, columns: Range<usize>, layout: Layout, lines: &mut Vec<Line>) {
        let Layout { label, cell, gap } = layout;
        let over_columns = |mark: &dyn Fn(usize) -> String| {
            let marks = columns.clone().map(|column| format!("{:>1$}", mark(column), gap + cell));
            " ".repeat(label) + &marks.collect::<String>()
        };
        lines.push(Line::new(FAINT, over_columns(&|column| column.to_string())));
        for row in 0..self.rows() {
            if row > 0 && !self.route.is_empty() {
                let arrow =
                    |c| if self.joins((row - 1, c), (row, c)) { "↓" } else { "" }.to_owned();
                lines.push(Line::new(BOLD, over_columns(&arrow)));
            }
            let mut line = Line::new(FAINT, format!("{row:>label$}"));
            for column in columns.clone() {
                let (style, text) = &self.cells[row * self.columns + column];
                let style = if self.route.contains(&(row, column)) { style.bold() } else { *style };
                // The brackets hug the number, and in a narrow gap they may hide an arrow.
                let open = if self.ring == Some((row, column)) { "[" } else { "" };
                let space = gap + cell - text.chars().count() - open.len();
                let marks = self.between(row, column, column > columns.start, gap);
                line = line.then(BOLD, format!("{marks:space$.space$}{open}")).then(style, text);
            }
            lines.push(line.then(BOLD, self.between(row, columns.end, true, gap).trim_end()));
        }
    }

    /// A route never comes back, so two neighbours that are both on it are one move apart.
    fn joins(&self, from: Room, to: Room) -> bool {
        self.route.contains(&from) && self.route.contains(&to)
    }

    /// What leads up to `column`: the bracket that closes the number before, and the arrow.
    fn between(&self, row: usize, column: usize, after_number: bool, gap: usize) -> &'static str {
        let closes = after_number && self.ring == Some((row, column - 1));
        let arrow = column > 0 && self.joins((row, column - 1), (row, column));
        match (closes, arrow, gap) {
            (true, true, 2..) => "]→",
            (true, ..) => "]",
            (false, true, 2..) => " →",
            (false, true, _) => "→",
            (false, false, _) => "",
        }
    }
}

/// The widths of the row labels, of each number, and of what stands between numbers.
#[derive(Clone, Copy)]
struct Layout {
    label: usize,
    cell: usize,
    gap: usize,
}
