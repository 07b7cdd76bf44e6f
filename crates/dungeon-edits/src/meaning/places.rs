//! What an expression is used for, and whether it is about rows or columns.

use super::variables::{binder, declaration};
use super::{Axis, Code, Sort, has_word, last_word};
use crate::syntax::{Kind, Node};

/// What an expression is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Index,
    /// The size of a table that is being made.
    Dimension,
    /// Of one of the solution's own functions.
    Argument,
    LoopStart,
    LoopStop,
    LoopStep,
    Condition,
    Value,
}

impl<'a> Code<'a> {
    pub(crate) fn place(&self, node: Node<'a>) -> Place {
        self.role(node).map_or(Place::Value, |(_, place)| place)
    }

    /// The nearest node around `node` that has a place, with that.
    fn role(&self, node: Node<'a>) -> Option<(Node<'a>, Place)> {
        let within = node
            .ancestors()
            .take_while(|node| !matches!(node.kind(), Kind::Block | Kind::Function));
        within.into_iter().find_map(|node| Some((node, self.own_place(node)?)))
    }

    fn own_place(&self, node: Node<'a>) -> Option<Place> {
        let (parent, position) = (node.parent(), node.position());
        let is_being_made = || {
            let head = parent.descendants().find(|node| node.first() == *node).unwrap_or(parent);
            head.is(Kind::Label)
                || declaration(head).is_some()
                || has_word(head.text(), &["vector", "Array"])
        };
        let is_list = |sibling: Node<'a>| sibling != node && sibling.is(Kind::List);
        Some(match (parent.kind(), position) {
            (Kind::Index | Kind::Call, 1)
                if is_being_made() && !parent.first().is(Kind::Member) =>
            {
                Place::Dimension
            }
            (Kind::Index, 1) => Place::Index,
            (Kind::Binary, _)
                if parent.operator() == "*" && parent.children().into_iter().any(is_list) =>
            {
                Place::Dimension
            }
            (Kind::Call, 1..) if last_word(parent.first().text()).ends_with("range") => {
                match (position, parent.children().len()) {
                    _ if parent.parent().parent().is(Kind::Comprehension) => Place::Dimension,
                    (1, 3..) => Place::LoopStart,
                    (3, _) => Place::LoopStep,
                    _ if parent.parent().first().text() == "reversed" => Place::LoopStart,
                    _ => Place::LoopStop,
                }
            }
            (Kind::Call, 1..) if self.callee(parent).is_some() && !self.is_choice(parent) => {
                Place::Argument
            }
            (Kind::For, 0) => Place::LoopStart,
            (Kind::For, 1) | (Kind::While, 0) => Place::LoopStop,
            (Kind::For, 2) => Place::LoopStep,
            (Kind::If, 0) => Place::Condition,
            (Kind::Conditional, _) if position == usize::from(self.coaching.is_indented) => {
                Place::Condition
            }
            _ => return None,
        })
    }

    /// Whether it is a call of `max` or `min`.
    pub(crate) fn is_choice(&self, call: Node<'_>) -> bool {
        let name = last_word(call.first().text()).to_lowercase();
        call.is(Kind::Call) && ["max", "min", "fmax", "fmin"].contains(&&*name)
    }

    /// A variable gets the axis of most of the indexes that it is in. Then the arguments of calls
    /// and the operands of comparisons can have theirs.
    pub(super) fn find_axes(&mut self) {
        for index in 0..self.variables.len() {
            let indexes = self.uses_of(index).filter(|&name| self.place(name) == Place::Index);
            let axes: Vec<_> = indexes.filter_map(|name| self.axis(name)).collect();
            let rows = axes.iter().filter(|&&axis| axis == Axis::Row).count();
            let axis = if 2 * rows > axes.len() { Axis::Row } else { Axis::Column };
            self.variables[index].axis = (!axes.is_empty()).then_some(axis);
        }
    }

    /// Whether the code around `node` counts rows or columns.
    pub(crate) fn axis(&self, node: Node<'a>) -> Option<Axis> {
        let of_variables = |around: Node<'a>| {
            let variables = around.descendants().filter(|&name| self.place(name) != Place::Index);
            let mut counters = variables
                .filter_map(|name| self.variable(name))
                .filter(|v| self.size(v.definition).is_none());
            counters.find_map(|variable| variable.axis)
        };
        let comparison = node.ancestors().take(3).find(|&node| self.is_comparison(node));
        let Some((whole, place)) = self.role(node) else {
            let assign =
                node.enclosing(Kind::Assign).filter(|assign| assign.first().is(Kind::Name));
            return of_variables(comparison.or(assign.map(Node::first))?);
        };
        let parent = whole.parent();
        match place {
            Place::Index if whole.is(Kind::List) => {
                let part = whole.children().into_iter().position(|part| part.contains(node));
                Some(if part == Some(0) { Axis::Row } else { Axis::Column })
            }
            Place::Index | Place::Dimension => {
                let has_more = match parent.kind() {
                    Kind::Index => parent.is_first() && parent.parent().is(Kind::Index),
                    Kind::Call => {
                        !parent.text().ends_with("0)")
                            && (parent.parent().parent().is(Kind::Comprehension)
                                || has_word(parent.last().text(), &["vector"]))
                    }
                    _ => false,
                };
                let is_outer = has_more || matches!(self.sort(parent), Sort::Table(_));
                Some(if is_outer { Axis::Row } else { Axis::Column })
            }
            Place::Argument => {
                let parameters = self.callee(parent)?.children();
                let from_end = parent.children().len() - whole.position();
                of_variables(*parameters.get(parameters.len().checked_sub(from_end + 1)?)?)
            }
            Place::Condition => of_variables(comparison?),
            _ => {
                let header = whole
                    .ancestors()
                    .find(|node| matches!(node.kind(), Kind::For | Kind::Each | Kind::While))?;
                of_variables(header.first())
            }
        }
    }

    /// Whether `node` is the grid's height or its width, or a variable that was set from that.
    pub(crate) fn size(&self, node: Node<'a>) -> Option<Axis> {
        if let Some(list) = self.measured(node) {
            return Some(if self.sort(list) == Sort::Table(2) { Axis::Row } else { Axis::Column });
        }
        // In C the sizes are the function's parameters: the height, and then each row's width.
        let is_given = |name: Node<'a>, sort| {
            self.variable(name).is_some_and(|variable| {
                let is_in_entry = variable.definition.enclosing(Kind::Function) == self.entry;
                variable.is_parameter()
                    && is_in_entry
                    && variable.sort == sort
                    && self.coaching.length.is_none()
            })
        };
        match node.kind() {
            Kind::Name if is_given(node, Sort::Number) => Some(Axis::Row),
            Kind::Index if is_given(node.first(), Sort::Table(1)) => Some(Axis::Column),
            Kind::Unary if is_given(node.last(), Sort::Table(1)) => Some(Axis::Column),
            Kind::Name => {
                let variable = self.variable(node)?;
                let is_counter = binder(variable.definition)
                    .is_some_and(|made| made.ancestors().take(3).any(|node| node.is(Kind::For)));
                let value = self.first_value(node).filter(|_| !is_counter)?;
                let value = if value.is(Kind::Binary) && value.last().is(Kind::Number) {
                    value.first()
                } else {
                    value
                };
                let is_direct = !value.is(Kind::Name) || is_given(value, Sort::Number);
                is_direct.then(|| self.size(value))?
            }
            _ => None,
        }
    }

    /// What the variable that `name` names is first set to, even if that is not where it is declared.
    pub(crate) fn first_value(&self, name: Node<'a>) -> Option<Node<'a>> {
        let values = self.uses_of(self.uses[name.index]?).filter_map(super::variables::assigned);
        values.into_iter().find(|value| value.text() != "0")
    }
}
