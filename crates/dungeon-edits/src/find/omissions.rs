//! Something that is left out: the room itself, half of a test, or a check that he is alive.

use super::{Finder, Guess};
use crate::edit::Topic::{Death, HalfTest, Key, Room};
use crate::meaning::{Axis, Place, Sort};
use crate::syntax::{Kind, Node};

impl<'a> Finder<'a> {
    pub(super) fn omissions(&mut self, node: Node<'a>) {
        if self.code.place(node) == Place::Value && self.is_result(node) {
            self.missing_room(node);
            self.missing_death(node);
        }
        if self.code.is_comparison(node) && node.parent().is(Kind::If) {
            self.half_test(node);
            self.missing_life(node);
        }
        let axes = [node.first(), node.last()]
            .map(|name| self.code.variable(name).and_then(|variable| variable.axis));
        let is_key = matches!(node.parent().kind(), Kind::Assign | Kind::Index)
            || (node.parent().is(Kind::Call) && self.code.place(node) != Place::Argument);
        if node.is(Kind::Binary)
            && is_key
            && matches!(node.operator(), "+" | "*")
            && axes[0] != axes[1]
            && self.is_number(node)
        {
            let key = format!("{} * 1000 + {}", node.first().text(), node.last().text());
            self.rewrite(&[(node, key)], "key".to_owned(), Guess(Key, 15));
        }
    }

    /// In a search over the starting health, a forward pass must not go on from 0 or less.
    fn missing_death(&mut self, health: Node<'a>) {
        let is_stored = health.parent().is(Kind::Assign) && health.parent().first().is(Kind::Index);
        let is_search = || self.code.nodes().any(|node| node.is(Kind::While));
        if is_stored && (health.is(Kind::Name) || health.operator() == "+") && is_search() {
            let template = match self.code.coaching.is_indented {
                true => "{} if {} > 0 else -1000000000",
                false => "{} > 0 ? {} : -1000000000",
            };
            self.wrap(health, template, health.text(), Guess(Death, 15));
        }
    }

    /// `before + room > 0`, which an orb can make true of a knight who is dead.
    fn missing_life(&mut self, test: Node<'a>) {
        let sum = test.first();
        if sum.operator() == "+"
            && test.operator().starts_with('>')
            && self.code.axis(sum).is_none()
        {
            let and = if self.code.coaching.is_indented { "and" } else { "&&" };
            let template = format!("{} > 0 {and} {{}}", sum.first().text());
            self.wrap(test, &template, test.text(), Guess(Death, 13));
        }
    }

    /// `row == rows` as `row == rows or column == columns`.
    fn half_test(&mut self, test: Node<'a>) {
        let Some(axis) = self.code.axis(test.first()).map(Axis::other) else { return };
        let Some(counter) = self.counter(test, axis).filter(|_| test.first().is(Kind::Name)) else {
            return;
        };
        let size = test.last().descendants().find(|&node| self.code.size(node).is_some());
        let bound = match size {
            Some(size) => self
                .size_like(size, axis)
                .map(|other| test.last().text().replacen(size.text(), &other, 1)),
            None => Some(test.last().text().to_owned()),
        };
        let joins = if self.code.coaching.is_indented { ["and", "or"] } else { ["&&", "||"] };
        for (bound, join) in bound.iter().flat_map(|bound| joins.map(|join| (bound, join))) {
            let template = format!("{{}} {join} {counter} {} {bound}", test.operator());
            self.wrap(test, &template, test.text(), Guess(HalfTest, 16));
        }
    }

    /// The variable in scope that counts rows, or columns.
    fn counter(&self, at: Node<'a>, axis: Axis) -> Option<&'a str> {
        let mut variables = self.code.variables_at(at).into_iter();
        let counter = variables.find(|variable| {
            variable.axis == Some(axis) && self.code.size(variable.definition).is_none()
        });
        counter.map(|variable| variable.name)
    }

    fn missing_room(&mut self, node: Node<'a>) {
        for room in self.rooms_at(node).into_iter().filter(|room| !node.text().contains(room)) {
            if node.text() == "1" {
                self.clamp(node, "max(1, 1 - {})", &room, Guess(Room, 16));
            } else if node.text() == "0" {
                self.clamp(node, "min(0, {})", &room, Guess(Room, 18));
                self.clamp(node, "max(0, -{})", &room, Guess(Room, 18));
            } else if !node.is(Kind::Number) && !node.is(Kind::Conditional) {
                let is_clamp = self.is_clamp(node);
                let need = node
                    .children()
                    .into_iter()
                    .skip(1)
                    .find(|part| is_clamp && !part.is(Kind::Number));
                let need = need.unwrap_or(node);
                self.wrap(need, &format!("{{}} - {room}"), need.text(), Guess(Room, 18));
                self.wrap(need, &format!("{{}} + {room}"), need.text(), Guess(Room, 19));
            }
        }
    }

    /// The room that a value at `node` may be about: the one it is stored for, or the one that the
    /// variables in scope point to.
    fn rooms_at(&self, node: Node<'a>) -> Vec<String> {
        let variables = self.code.variables_at(node);
        let tables = variables.iter().rev().filter(|variable| variable.sort == Sort::Table(2));
        let Some(grid) = tables.min_by_key(|table| !table.is_parameter()) else {
            return Vec::new();
        };
        let target = node
            .enclosing(Kind::Assign)
            .map(Node::first)
            .filter(|target| target.first().is(Kind::Index));
        let stored = target.map(|target| (target.first().last().text(), target.last().text()));
        let counted = self.counter(node, Axis::Row).zip(self.counter(node, Axis::Column));
        stored
            .or(counted)
            .into_iter()
            .map(|(row, column)| format!("{}[{row}][{column}]", grid.name))
            .collect()
    }
}
