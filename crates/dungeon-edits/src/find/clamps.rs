//! A need that may fall too low.

use super::{Finder, Guess, tight};
use crate::edit::Topic::{Abs, Assignment, Clamp, Limit};
use crate::meaning::{Code, Place, last_word};
use crate::syntax::{Kind, Node};

/// Each way to spell `max` in this solution, with its `min`.
pub(super) fn spellings(code: &Code<'_>) -> Vec<(String, String)> {
    let usual = code.coaching.max[0];
    let own =
        |name| code.own_spelling(name).map_or_else(|| usual.replace("max", name), str::to_owned);
    // The others are for wide integers.
    let others = code.coaching.max[1..].iter().filter(|_| code.text.contains("long"));
    let others = others.map(|max| ((*max).to_owned(), max.replace("max", "min")));
    [(own("max"), own("min"))].into_iter().chain(others).collect()
}

fn is_abs(node: Node<'_>) -> bool {
    node.is(Kind::Call) && last_word(node.first().text()).ends_with("abs")
}

impl<'a> Finder<'a> {
    pub(super) fn clamps(&mut self, node: Node<'a>) {
        if self.code.place(node) != Place::Value {
            return;
        }
        if is_abs(node) {
            self.without_abs(node);
        }
        if node.is(Kind::Assign) {
            self.updates(node);
        } else if self.is_result(node) {
            self.missing_clamp(node);
        }
    }

    /// Whether it is stored or returned, and could be a need.
    pub(super) fn is_result(&self, node: Node<'a>) -> bool {
        let parent = node.parent();
        let is_kept = match parent.kind() {
            Kind::Assign => parent.operator() == "=" && !self.is_position(parent.first()),
            Kind::Return | Kind::Conditional | Kind::Function => true,
            Kind::Call => parent.parent().is(Kind::Statement) && parent.last() == node,
            _ => false,
        };
        is_kept
            && self.is_whole_number(node)
            && self.code.size(node).is_none()
            && !self.code.is_infinity(node)
    }

    /// Such as `max(1, need)` or `min(0, debt)`.
    pub(super) fn is_clamp(&self, node: Node<'a>) -> bool {
        self.code.is_choice(node) && node.children().iter().any(|part| part.is(Kind::Number))
    }

    fn is_position(&self, name: Node<'a>) -> bool {
        self.code.size(name).is_some()
            || self.code.variable(name).is_some_and(|variable| variable.axis.is_some())
    }

    /// In `template`, `max` and `min` stand for each way to spell them.
    pub(super) fn clamp(
        &mut self,
        node: Node<'a>,
        template: &str,
        inner: &str,
        Guess(topic, cost): Guess,
    ) {
        for (extra, (max, min)) in (0..).zip(self.choices.clone()) {
            let spelled =
                template.replace("max(", &format!("{max}(")).replace("min(", &format!("{min}("));
            self.wrap(node, &spelled, inner, Guess(topic, cost + extra));
        }
    }

    fn missing_clamp(&mut self, node: Node<'a>) {
        if node.is(Kind::Number) || self.is_clamp(node) {
            return;
        }
        self.floor_itself(node);
        // The place where the room is taken off is where a reader looks for it.
        let cost = match node.kind() {
            _ if self.is_clamped_later(node) => 16,
            Kind::Binary => 11,
            Kind::Index | Kind::Call => 14,
            _ => 13,
        };
        self.clamp(node, "max(1, {})", node.text(), Guess(Clamp, cost));
        self.clamp(node, "min(0, {})", node.text(), Guess(Clamp, cost + 1));
        self.clamp(node, "max(0, {})", node.text(), Guess(Clamp, cost + 1));
        if !node.is(Kind::Binary) {
            let room = if node.operator() == "-" { node.last() } else { node };
            self.clamp(node, "max(1, 1 - {})", &tight(room), Guess(Clamp, 16));
            self.clamp(node, "max(0, -{})", &tight(room), Guess(Clamp, 17));
        }
    }

    /// Whether `value` goes into a variable that is then compared with a floor, or raised to one.
    fn is_clamped_later(&self, value: Node<'a>) -> bool {
        let (name, block) = (value.parent().first(), value.enclosing(Kind::Block));
        let later =
            block.into_iter().flat_map(Node::descendants).filter(|node| node.index > value.index);
        let mut floors = later.filter(|&node| node.is(Kind::Number) && self.is_floor(node));
        name.is(Kind::Name)
            && floors.any(|floor| {
                floor.parent().children().iter().any(|part| part.text() == name.text())
            })
    }

    /// `if need < 1: need = -need`, where the floor itself was meant.
    fn floor_itself(&mut self, value: Node<'a>) {
        let test = value.enclosing(Kind::If).map(Node::first);
        if test.is_some_and(|test| test.last().is(Kind::Number) && self.is_floor(test.last())) {
            for floor in ["1", "0"] {
                self.wrap(value, floor, "", Guess(Limit, 13));
            }
        }
    }

    fn without_abs(&mut self, call: Node<'a>) {
        let (inner, parent) = (call.last(), call.parent());
        let adds_1 =
            parent.operator() == "+" && parent.children().iter().any(|part| part.text() == "1");
        if adds_1 {
            self.clamp(parent, "max(1, 1 - {})", &tight(inner), Guess(Abs, 10));
        } else if parent.is(Kind::Unary) && parent.operator() == "-" {
            self.clamp(parent, "min(0, {})", inner.text(), Guess(Abs, 10));
        }
        self.clamp(call, "max(1, {})", inner.text(), Guess(Abs, 10));
        self.clamp(call, "max(0, {})", inner.text(), Guess(Abs, 12));
        self.clamp(call, "max(1, 1 - {})", &tight(inner), Guess(Abs, 14));
        self.clamp(call, "max(0, -{})", &tight(inner), Guess(Abs, 13));
        self.wrap(call, "{}", &tight(inner), Guess(Abs, 14));
        if parent.operator() == "+" && !call.is_first() {
            let difference = format!("{} - {{}}", parent.first().text());
            self.wrap(parent, &difference, &tight(inner), Guess(Abs, 14));
        } else {
            self.wrap(call, "-{}", &tight(inner), Guess(Abs, 14));
        }
    }

    /// `need -= room` with a clamp, and `best = way` that should keep the better of the two.
    fn updates(&mut self, assign: Node<'a>) {
        let (target, value) = (assign.first(), assign.last());
        if !assign.parent().is(Kind::Statement)
            || !self.is_whole_number(value)
            || self.is_position(target)
        {
            return;
        }
        let target = target.text();
        match assign.operator().strip_suffix('=') {
            Some(sign @ ("+" | "-")) => {
                let sum = format!("{target} {sign} {}", tight(value));
                for clamp in ["max(1, {})", "min(0, {})", "max(0, {})"] {
                    self.clamp(assign, &format!("{target} = {clamp}"), &sum, Guess(Clamp, 14));
                }
            }
            Some("") if !value.is(Kind::Number) && !self.code.is_choice(value) => {
                for choice in ["min", "max"] {
                    self.clamp(
                        value,
                        &format!("{choice}({target}, {{}})"),
                        value.text(),
                        Guess(Assignment, 18),
                    );
                }
            }
            _ => {}
        }
    }
}
