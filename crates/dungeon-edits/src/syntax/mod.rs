//! A tolerant parser for the little of each language that solutions use. What it cannot read
//! becomes one node of the kind `Other`, in which nothing is edited.

mod braces;
mod declarations;
mod expressions;
mod indented;
mod operands;
mod parser;
mod tokens;
mod tree;

use dungeon_languages::{Coaching, Source};

pub(crate) use tree::{Kind, Node, Tree};

/// A longer file is no learner's solution, and would take too long to search.
const MAX_TOKENS: usize = 6_000;
/// A chain such as `1 + 1 + …` is parsed in a loop, but makes a deep tree that others recurse on.
const MAX_DEPTH: usize = 60;

/// It is `None` if the file is too long or too deeply nested, or if its brackets do not match.
pub(crate) fn parse<'a>(source: &'a Source, coaching: &Coaching) -> Option<Tree<'a>> {
    let tokens = tokens::split(source, coaching.is_indented).take(MAX_TOKENS + 1);
    let tokens = Some(tokens.collect::<Vec<_>>()).filter(|tokens| tokens.len() <= MAX_TOKENS)?;
    let mut parser = parser::Parser::new(&source.text, tokens, coaching)?;
    let statements = if coaching.is_indented { parser.lines(0) } else { parser.statements() };
    let file = tree::Syntax { kind: Kind::Block, span: 0..source.text.len(), children: statements };
    let tree = Tree::new(&source.text, file);
    let is_shallow =
        tree.root().descendants().all(|node| node.ancestors().nth(MAX_DEPTH).is_none());
    is_shallow.then_some(tree)
}
