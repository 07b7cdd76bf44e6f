//! The height for the width, and the first room for the last.

use super::{Finder, Guess};
use crate::edit::Topic::{Corner, Size};
use crate::meaning::{Axis, Place, Sort};
use crate::syntax::{Kind, Node};

impl<'a> Finder<'a> {
    pub(super) fn sizes(&mut self, node: Node<'a>) {
        if let Some(axis) = self.code.size(node).filter(|_| self.is_number(node)) {
            self.other_size(node, axis.other());
        }
        if self.code.callee(node).is_some() {
            for pair in node.children().windows(2) {
                if pair.iter().all(|&argument| self.is_number(argument)) {
                    self.corners(pair[0], pair[1]);
                }
            }
        }
        if self.code.place(node) == Place::Index && self.is_whole_number(node) {
            self.other_end(node);
        }
    }

    /// The last index for the first, and the other way round.
    fn other_end(&mut self, index: Node<'a>) {
        if index.text() == "0" {
            let last = self.code.axis(index).and_then(|axis| self.last_index(index, axis));
            if let Some(last) = last {
                self.wrap(index, "{}", &last, Guess(Corner, 17));
            }
        } else if self.code.size(index.first()).or(self.code.size(index)).is_some() {
            self.wrap(index, "0", "", Guess(Corner, 15));
        }
    }

    /// The other size, measured on the spot. Where a variable has it, that is an edit of its own.
    fn other_size(&mut self, node: Node<'a>, wanted: Axis) {
        let list = self.code.measured(node);
        let text = match list {
            Some(list) => {
                let name = if list.is(Kind::Index) { list.first() } else { list };
                self.measuring(name.text(), wanted)
                    .filter(|_| self.code.sort(name) == Sort::Table(2))
            }
            None if self.variable_of_size(node, wanted).is_some()
                && self.code.first_value(node).is_some() =>
            {
                None
            }
            None => self.measured_size(node, wanted).map(|size| match self.is_last_index(node) {
                true if self.is_whole_number(node) => format!("{size} - 1"),
                true => format!("({size} - 1)"),
                false => size,
            }),
        };
        let cost = if node.is(Kind::Name) { 14 } else { 10 };
        if let Some(text) = text {
            self.rewrite(&[(node, text)], "size".to_owned(), Guess(Size, cost));
        }
    }

    /// The other size, in a variable if one has it in the same form as `size`.
    pub(super) fn size_like(&self, size: Node<'a>, axis: Axis) -> Option<String> {
        let name = self
            .variable_of_size(size, axis)
            .filter(|&name| self.is_last_index(name) == self.is_last_index(size));
        name.map(|name| name.text().to_owned()).or_else(|| self.measured_size(size, axis))
    }

    fn measuring(&self, table: &str, axis: Axis) -> Option<String> {
        let list = if axis == Axis::Row { table.to_owned() } else { format!("{table}[0]") };
        Some(self.code.coaching.length?.replace("{}", &list))
    }

    fn measured_size(&self, at: Node<'a>, axis: Axis) -> Option<String> {
        let variables = self.code.variables_at(at);
        // They come innermost first, and the grid is the outermost table.
        let outermost = |sort| {
            variables
                .iter()
                .rev()
                .filter(|variable| variable.sort == sort)
                .min_by_key(|variable| !variable.is_parameter())
        };
        match (self.code.coaching.length, axis) {
            (Some(_), _) => self.measuring(outermost(Sort::Table(2))?.name, axis),
            (None, Axis::Row) => Some(outermost(Sort::Number)?.name.to_owned()),
            (None, Axis::Column) => Some(format!("{}[0]", outermost(Sort::Table(1))?.name)),
        }
    }

    fn variable_of_size(&self, at: Node<'a>, axis: Axis) -> Option<Node<'a>> {
        let mut names =
            self.code.variables_at(at).into_iter().rev().map(|variable| variable.definition);
        names.find(|&name| self.code.size(name) == Some(axis))
    }

    /// Whether a size was stored less 1.
    fn is_last_index(&self, name: Node<'a>) -> bool {
        self.code.first_value(name).is_some_and(|value| value.operator() == "-")
    }

    fn last_index(&self, at: Node<'a>, axis: Axis) -> Option<String> {
        match self.variable_of_size(at, axis) {
            Some(name) if self.is_last_index(name) => Some(name.text().to_owned()),
            Some(name) => Some(format!("{} - 1", name.text())),
            None => Some(format!("{} - 1", self.measured_size(at, axis)?)),
        }
    }

    /// Tries the first room and the last in place of a pair of indexes such as `[rows - 1][0]`. A
    /// pair with a loop's counter in it is left alone.
    pub(super) fn corners(&mut self, row: Node<'a>, column: Node<'a>) {
        let is_fixed = |index: Node<'a>| {
            let first = if index.is(Kind::Binary) { index.first() } else { index };
            first.is(Kind::Number) || self.code.size(first).is_some()
        };
        if self.code.place(row) == Place::Dimension || !is_fixed(row) || !is_fixed(column) {
            return;
        }
        let last = self.last_index(row, Axis::Row).zip(self.last_index(row, Axis::Column));
        for (to_row, to_column) in [("0".to_owned(), "0".to_owned())].into_iter().chain(last) {
            let key = format!("corner {to_row}");
            self.rewrite(&[(row, to_row), (column, to_column)], key, Guess(Corner, 12));
        }
    }
}
