//! The catalogue of edits. Each file has those of one kind, with what each costs.

mod clamps;
mod constants;
mod idioms;
mod loops;
mod names;
mod omissions;
mod operators;
mod rooms;
mod sizes;
mod statements;
mod variables;

use std::collections::HashSet;
use std::ops::Range;

use regex_lite::Regex;

use crate::edit::{Change, Edit, Host, Topic};
use crate::meaning::{Code, Place, Sort};
use crate::syntax::{Kind, Node};
use crate::{hints, hosts};

pub(crate) fn edits(code: &Code<'_>) -> Vec<Edit> {
    let prints = Regex::new(code.coaching.prints).expect("the pattern is valid");
    let idioms = idioms::compile(code.coaching);
    let mut finder = Finder { code, edits: Vec::new(), choices: clamps::spellings(code) };
    for node in code.nodes() {
        match node.ancestors().find(|node| node.is(Kind::Statement) && prints.is_match(node.text()))
        {
            Some(print) if print == node => finder.printed_answer(print),
            Some(_) => {}
            None if node.ancestors().skip(1).any(|node| code.is_infinity(node)) => {}
            None => {
                finder.constants(node);
                finder.operators(node);
                finder.variables(node);
                finder.names(node);
                finder.rooms(node);
                finder.sizes(node);
                finder.loops(node);
                finder.clamps(node);
                finder.omissions(node);
                finder.statements(node);
                finder.idioms(node, &idioms);
            }
        }
    }
    for directive in code.root.children().into_iter().filter(|node| node.is(Kind::Other)) {
        finder.idioms(directive, &idioms);
    }
    let (mut edits, mut seen) = (finder.edits, HashSet::new());
    edits.sort_by_key(|edit| edit.cost);
    edits.retain(|edit| seen.insert((edit.key.clone(), edit.changes.clone())));
    edits
}

struct Finder<'a> {
    code: &'a Code<'a>,
    edits: Vec<Edit>,
    /// Each way to spell `max` here, with its `min`.
    choices: Vec<(String, String)>,
}

/// What an edit is about, and what it costs.
#[derive(Clone, Copy)]
struct Guess(Topic, u32);

impl<'a> Finder<'a> {
    /// Puts `text` in place of a name, a number or an operator.
    fn replace(&mut self, node: Node<'a>, text: &str, guess: Guess) {
        let key = format!("{} {text} {}", node.text(), self.kind_of_place(node));
        self.rewrite(&[(node, text.to_owned())], key, guess);
    }

    /// Puts `template` in place of `node`, with `inner` for its `{}`.
    fn wrap(&mut self, node: Node<'a>, template: &str, inner: &str, guess: Guess) {
        let key = self.key_of_wrap(node, template, guess.0);
        self.rewrite(&[(node, template.replace("{}", inner))], key, guess);
    }

    fn key_of_wrap(&self, node: Node<'a>, template: &str, topic: Topic) -> String {
        format!("{template} {topic:?} {}", self.kind_of_place(node))
    }

    /// Gives each of the nodes its new text.
    fn rewrite(&mut self, texts: &[(Node<'a>, String)], key: String, guess: Guess) {
        let changes = texts.iter().map(|(node, text)| {
            // Another `and` or `or` may then bind differently.
            let is_logic = |outer: &Node<'a>| guess.0 == Topic::Logic && outer.is(Kind::Binary);
            let whole = node.ancestors().skip(1).take_while(is_logic).last().unwrap_or(*node);
            (node.span(), text.clone(), hosts::around(self.code, whole))
        });
        self.add(texts[0].0, changes.collect(), key, guess);
    }

    fn add(
        &mut self,
        at: Node<'a>,
        changes: Vec<(Range<usize>, String, Option<Host>)>,
        key: String,
        guess: Guess,
    ) {
        let (code, Guess(topic, cost)) = (self.code, guess);
        let changes: Vec<_> = (changes.into_iter())
            .filter(|(span, text, _)| code.text[span.clone()] != *text)
            .map(|(span, text, host)| (Change { span, text }, host))
            .collect();
        let keeps_lines = changes.iter().all(|(Change { span, text }, _)| {
            code.text[span.clone()].matches('\n').count() == text.matches('\n').count()
        });
        let Some((first, _)) = changes.first().filter(|_| keeps_lines) else { return };
        let role = match topic {
            Topic::Size => format!("{:?} {}", code.axis(at), at.text()),
            Topic::Order if at.parent().is(Kind::Index) => at.parent().first().text().to_owned(),
            Topic::Variable if at.is_first() && at.parent().is(Kind::Index) => {
                format!("{} {}", at.text(), self.is_of_a_neighbour(at))
            }
            _ => format!("{:?} {:?}", code.place(at), at.parent().kind()),
        };
        let hint = hints::at(code, topic, at, &first.text);
        self.edits.push(Edit { changes, topic, hint, cost, key, role });
    }

    /// Whether the `table` is read beside the current room, as in `table[row + 1][column]`.
    fn is_of_a_neighbour(&self, table: Node<'a>) -> bool {
        let accesses = table.ancestors().skip(1).take_while(|node| node.is(Kind::Index));
        let mut indexes = accesses.map(Node::last);
        indexes.any(|index| index.is(Kind::Binary) && self.code.size(index.first()).is_none())
    }

    /// A slip that is repeated is in the needs, or in the loops and indexes, and not in both.
    fn kind_of_place(&self, node: Node<'a>) -> &'static str {
        match self.code.place(node) {
            Place::Value => "need",
            Place::Condition if self.code.axis(node).is_none() => "need",
            _ => "position",
        }
    }

    /// Whether it is a number that is read, and that any sum could replace with no parentheses.
    fn is_whole_number(&self, node: Node<'a>) -> bool {
        let parent = node.parent();
        let is_operand = match parent.kind() {
            Kind::Binary => !self.code.is_comparison(parent),
            kind => kind == Kind::Unary,
        };
        !is_operand && !node.is(Kind::Assign) && self.is_number(node)
    }

    fn is_number(&self, node: Node<'a>) -> bool {
        self.code.sort(node) == Sort::Number && self.code.is_value(node)
    }
}

/// Its text, in parentheses if it could not follow a minus sign.
fn tight(node: Node<'_>) -> String {
    let is_loose =
        matches!(node.kind(), Kind::Binary | Kind::Conditional) || node.text().starts_with('-');
    if is_loose { format!("({})", node.text()) } else { node.text().to_owned() }
}
