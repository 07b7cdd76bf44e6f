//! One variable for another.

use dungeon_languages::Coaching;

use super::{Finder, Guess};
use crate::edit::Topic::{Assignment, Copy, Order, Size, Variable};
use crate::meaning::{self, Place, Sort, has_word};
use crate::syntax::{Kind, Node};

/// Java gives no `long` to an `int`.
fn is_wide(variable: &meaning::Variable<'_>) -> bool {
    has_word(variable.label, &["long", "ll", "double", "float", "bool", "boolean", "Integer"])
}

impl<'a> Finder<'a> {
    pub(super) fn variables(&mut self, node: Node<'a>) {
        match node.kind() {
            Kind::Name => self.other_variables(node),
            Kind::Member if self.code.coaching.is_typed => self.other_member(node.last()),
            Kind::Assign if node.operator() == "=" => self.assignment(node),
            Kind::Number
                if matches!(self.code.place(node), Place::Index | Place::Argument)
                    && self.is_whole_number(node) =>
            {
                let axis = self.code.axis(node);
                let others = self.code.variables_at(node).into_iter();
                for other in others.filter(|other| {
                    other.sort == Sort::Number && other.axis.is_some() && other.axis == axis
                }) {
                    self.replace(node, other.name, Guess(Variable, 18));
                }
            }
            _ => {}
        }
    }

    fn other_variables(&mut self, name: Node<'a>) {
        let code = self.code;
        let Some(variable) = code.variable(name).filter(|variable| variable.definition != name)
        else {
            return;
        };
        let is_set = variable.sort == Sort::Number && !code.is_value(name)
            || (name.parent().is(Kind::Assign) && name.is_first());
        // A variable that is then never set would not compile.
        let may_be_unset = code.coaching.is_typed && variable.value.is_none() && is_set;
        let is_measured = code.size(name.parent()).or(code.size(name.parent().parent())).is_some();
        if matches!(variable.sort, Sort::Other | Sort::Truth)
            || may_be_unset
            || (is_measured && variable.sort != Sort::Number)
        {
            return;
        }
        let is_position = |variable: &meaning::Variable<'a>| {
            variable.axis.is_some() || code.size(variable.definition).is_some()
        };
        for other in code.variables_at(name) {
            let is_alike = other.sort == variable.sort
                && !(code.coaching.is_typed && is_wide(other) != is_wide(variable));
            // In Python, to set a variable of an outer function would hide it.
            let would_hide = code.coaching.is_indented
                && is_set
                && other.definition.enclosing(Kind::Function) != name.enclosing(Kind::Function);
            let may_be_changed = is_set || variable.sort != Sort::Number;
            if !is_alike || would_hide || (may_be_changed && self.must_not_change(other)) {
                continue;
            }
            let guess = match [variable, other].map(|variable| code.size(variable.definition)) {
                [Some(_), Some(_)] => Guess(Size, 11),
                [None, None] if is_position(variable) == is_position(other) => Guess(Variable, 13),
                _ if is_position(variable) == is_position(other) => Guess(Variable, 15),
                _ if code.place(name) == Place::Dimension => continue,
                _ => Guess(Variable, 22),
            };
            let mut pair = [variable.name, other.name];
            pair.sort_unstable();
            self.rewrite(&[(name, other.name.to_owned())], pair.join(" "), guess);
        }
        if variable.sort == Sort::Number
            && self.is_whole_number(name)
            && code.place(name) == Place::Index
        {
            self.replace(name, "0", Guess(Variable, 18));
        }
        if name.parent().is(Kind::Return) {
            self.stored_values(name);
        }
    }

    /// A constant, or what one of Java's lambdas uses. A global that has its value from the start
    /// would keep a change for all the later variants.
    fn must_not_change(&self, variable: &meaning::Variable<'a>) -> bool {
        let is_global = variable.definition.enclosing(Kind::Function).is_none();
        let is_preset = variable
            .value
            .is_some_and(|value| !value.text().starts_with("new ") || value.text().ends_with('}'));
        let is_fixed = has_word(variable.label, &["const", "constexpr", "final"])
            || (self.code.coaching.is_typed && self.code.is_captured(variable));
        (is_global && is_preset) || (is_fixed && variable.sort == Sort::Number)
    }

    fn other_member(&mut self, member: Node<'a>) {
        for pair in [["first", "second"], ["front", "back"]] {
            if let Some(at) = pair.iter().position(|&name| name == member.text()) {
                self.replace(member, pair[1 - at], Guess(Variable, 13));
            }
        }
    }

    /// `return need` as `return memo[row][column]`.
    fn stored_values(&mut self, name: Node<'a>) {
        let before = name.parent().sibling(-1).into_iter().flat_map(Node::descendants);
        for assign in before.filter(|node| node.is(Kind::Assign) && node.first().is(Kind::Index)) {
            self.wrap(name, "{}", assign.first().text(), Guess(Variable, 10));
        }
    }

    fn assignment(&mut self, assign: Node<'a>) {
        let (target, value) = (assign.first(), assign.last());
        let is_statement = assign.parent().is(Kind::Statement);
        let is_same_sort = self.code.sort(target) == self.code.sort(value);
        let is_local = |name: Node<'a>| {
            self.code.variable(name).is_some_and(|variable| {
                variable.definition.enclosing(Kind::Function) == name.enclosing(Kind::Function)
            })
        };
        if is_statement
            && is_same_sort
            && value.is(Kind::Name)
            && is_local(target)
            && is_local(value)
        {
            let swapped = format!("{} = {}", value.text(), target.text());
            self.wrap(assign, "{}", &swapped, Guess(Assignment, 14));
        }
        let is_list = |node| matches!(self.code.sort(node), Sort::Table(_));
        if value.is(Kind::Name) && (is_list(value) || is_list(target)) {
            let Coaching { copy, reversed, .. } = *self.code.coaching;
            if let Some(copy) = copy {
                self.wrap(value, copy, value.text(), Guess(Copy, 12));
            }
            if let Some(reversed) = reversed {
                self.wrap(value, reversed, value.text(), Guess(Order, 16));
            }
        }
    }
}
