//! The parsed file, and moving about in it.

use std::ops::Range;

/// What a node is. The brackets show its children, which are always in the order of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `rows`, `self.rows` or `std::max`.
    Name,
    /// With its minus sign, if it has one.
    Number,
    Text,
    Operator,
    /// Words that name no variable: a type, `new int`, a member's or a function's name.
    Label,
    /// \[operator, operand]. A cast has a label for its operator.
    Unary,
    /// `i++` or `--i`.
    Increment,
    /// \[left, operator, right]
    Binary,
    /// \[target, operator, value]
    Assign,
    /// `a ? b : c` or `b if a else c`.
    Conditional,
    /// \[callee, arguments…]
    Call,
    /// \[base, index]
    Index,
    /// \[base, label]
    Member,
    /// \[expression], in parentheses.
    Group,
    /// A tuple, an array, a dictionary or a slice.
    List,
    /// \[element, loops and conditions…]
    Comprehension,
    /// \[label, parameters…, body]. Each parameter is a declaration.
    Function,

    Block,
    /// \[expression]
    Statement,
    /// \[label, declarators…], such as `int`, `a = 1` and `b[n]`.
    Declaration,
    /// \[value], or nothing.
    Return,
    /// `break` or `continue`.
    Jump,
    /// \[condition, body], and perhaps what follows `else`.
    If,
    /// \[start, condition, update, body]
    For,
    /// \[target, iterable, body]. In a comprehension it has no body.
    Each,
    /// \[condition, body], or the other way round for `do`.
    While,
    /// \[block]
    Class,
    /// What is left out, such as a loop's condition, or what the parser does not know. It may hold
    /// a block, as `try` does.
    Other,
}

/// A node as the parser builds it.
#[derive(Debug)]
pub(super) struct Syntax {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
    pub(super) children: Vec<Syntax>,
}

struct Entry {
    kind: Kind,
    span: Range<usize>,
    parent: Option<usize>,
    /// The index after its last descendant.
    end: usize,
}

/// Each node comes just before its descendants.
pub(crate) struct Tree<'a> {
    pub(crate) text: &'a str,
    entries: Vec<Entry>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(text: &'a str, root: Syntax) -> Self {
        let mut tree = Self { text, entries: Vec::new() };
        tree.add(root, None);
        tree
    }

    fn add(&mut self, Syntax { kind, span, children }: Syntax, parent: Option<usize>) {
        let index = self.entries.len();
        self.entries.push(Entry { kind, span, parent, end: 0 });
        for child in children {
            self.add(child, Some(index));
        }
        self.entries[index].end = self.entries.len();
    }

    pub(crate) fn root(&'a self) -> Node<'a> {
        Node { tree: self, index: 0 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    tree: &'a Tree<'a>,
    pub(crate) index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.index]
    }

    pub(crate) fn kind(self) -> Kind {
        self.entry().kind
    }

    pub(crate) fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub(crate) fn text(self) -> &'a str {
        &self.tree.text[self.span()]
    }

    /// The root is its own parent.
    pub(crate) fn parent(self) -> Self {
        Self { index: self.entry().parent.unwrap_or(0), ..self }
    }

    /// Itself, and then each node around it.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.entry().parent.map(|_| node.parent()))
    }

    /// Itself, and then each node in it.
    pub(crate) fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| Self { index, ..self })
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    pub(crate) fn children(self) -> Vec<Self> {
        let within = |index| (index < self.entry().end).then_some(Self { index, ..self });
        std::iter::successors(within(self.index + 1), |child| within(child.entry().end)).collect()
    }

    /// A leaf gives itself.
    pub(crate) fn first(self) -> Self {
        Self { index: (self.index + 1).min(self.entry().end - 1), ..self }
    }

    /// A leaf gives itself.
    pub(crate) fn last(self) -> Self {
        self.children().pop().unwrap_or(self)
    }

    pub(crate) fn is_first(self) -> bool {
        self.parent().first() == self
    }

    /// Its place among its parent's children, from 0.
    pub(crate) fn position(self) -> usize {
        self.parent().children().iter().position(|&child| child == self).unwrap_or(0)
    }

    pub(crate) fn sibling(self, offset: isize) -> Option<Self> {
        self.parent().children().get(self.position().checked_add_signed(offset)?).copied()
    }

    /// The nearest node of this kind that is around it.
    pub(crate) fn enclosing(self, kind: Kind) -> Option<Self> {
        self.ancestors().skip(1).find(|node| node.is(kind))
    }

    /// The text of its operator, or nothing.
    pub(crate) fn operator(self) -> &'a str {
        self.children().into_iter().find(|child| child.is(Kind::Operator)).map_or("", Self::text)
    }

    /// The spaces before it, if it starts its line.
    pub(crate) fn indent(self) -> Option<&'a str> {
        let before = self.tree.text[..self.span().start].rsplit('\n').next();
        before.filter(|before| before.trim().is_empty())
    }
}
