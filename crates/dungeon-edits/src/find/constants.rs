//! A wrong number, and being off by one.

use super::{Finder, Guess};
use crate::edit::Topic::{Constant, Floor, Limit, Offset, Sentinel};
use crate::meaning::{Place, whole_number};
use crate::syntax::{Kind, Node};

/// More than any need, and safe to add a room to.
const LARGE: &str = "1000000000";
/// Enough for any grid of the tests, with a border.
const LARGEST_SIDE: i64 = 202;

impl<'a> Finder<'a> {
    pub(super) fn constants(&mut self, node: Node<'a>) {
        match whole_number(node.text()).filter(|_| node.is(Kind::Number)) {
            _ if self.code.is_infinity(node) => self.infinity(node),
            Some(number @ -2..=2) => self.small_number(node, number),
            Some(number) => self.large_number(node, number),
            None => self.offsets(node),
        }
        // An upper bound that is worked out from the grid.
        let is_bound = |name: Node<'a>| {
            let mut loops = self.code.nodes().filter(|node| node.is(Kind::While));
            loops.any(|each| each.first().last().text() == name.text())
        };
        let set = node.parent().first();
        if set.is(Kind::Name)
            && self.code.first_value(set) == Some(node)
            && is_bound(set)
            && self.is_number(node)
        {
            self.wrap(node, "1000000", "", Guess(Sentinel, 17));
        }
    }

    fn small_number(&mut self, node: Node<'a>, number: i64) {
        let parent = node.parent();
        let is_in_sum = parent.is(Kind::Binary) && matches!(parent.operator(), "+" | "-");
        let is_floor = self.is_floor(node);
        let is_chosen = self.code.is_choice(parent);
        let is_cap = is_chosen && parent.first().text().to_lowercase().ends_with("min");
        let is_marker = is_floor && parent.operator().starts_with(['=', '!']);
        for (other, cost) in [(number + 1, 11), (number - 1, 11), (-number, 13)] {
            // Adding 0 or less is written another way.
            let is_odd = (is_in_sum && other <= 0) || other.abs() > 2;
            let guess = match (number.min(other), number.max(other)) {
                _ if is_odd => continue,
                (0, 1) if is_floor => Guess(if number == 0 && !is_cap { Floor } else { Limit }, 10),
                // A memo is more often filled wrongly than tested wrongly.
                _ if is_marker => Guess(Constant, cost + 2),
                _ => Guess(if is_in_sum { Offset } else { Constant }, cost),
            };
            self.replace(node, &other.to_string(), guess);
        }
        if !is_in_sum && !is_chosen && self.kind_of_place(node) == "need" {
            self.wrap(node, self.code.coaching.infinity, "", Guess(Sentinel, 12));
            self.wrap(node, LARGE, "", Guess(Sentinel, 13));
            self.wrap(node, &format!("-{LARGE}"), "", Guess(Sentinel, 15));
        }
    }

    /// Whether a need is compared with it, or raised to it.
    pub(super) fn is_floor(&self, number: Node<'a>) -> bool {
        let parent = number.parent();
        let is_under_test = number
            .ancestors()
            .take(5)
            .any(|node| node.is(Kind::If) && node.first().last().is(Kind::Number));
        self.kind_of_place(number) == "need"
            && (self.code.is_choice(parent)
                || self.code.is_comparison(parent)
                || parent.is(Kind::Conditional)
                || (is_under_test && !parent.is(Kind::Binary)))
    }

    fn large_number(&mut self, node: Node<'a>, number: i64) {
        let parent = node.parent();
        let is_side = (10..LARGEST_SIDE).contains(&number);
        if is_side {
            self.wrap(node, &LARGEST_SIDE.to_string(), "", Guess(Sentinel, 12));
        }
        if self.code.place(node) == Place::Dimension {
            return;
        }
        let sign = if number < 0 { "-" } else { "" };
        match parent.operator() {
            "**" if parent.last() == node => self.replace(node, "9", Guess(Sentinel, 12)),
            "*" => {
                self.replace(node, &number.saturating_mul(1000).to_string(), Guess(Sentinel, 14));
            }
            _ => {
                self.wrap(node, &format!("{sign}{LARGE}"), "", Guess(Sentinel, 12));
                self.wrap(node, &format!("{sign}1000000"), "", Guess(Sentinel, 13));
                self.other_sentinels(node, &number.saturating_neg().to_string());
            }
        }
    }

    fn infinity(&mut self, node: Node<'a>) {
        let text = node.text();
        let (sign, opposite) = match text {
            _ if text.contains('-') => ("-", text.replacen('-', "", 1)),
            _ if text.contains("MIN") => ("-", text.replace("MIN", "MAX")),
            _ if text.contains("MAX") => ("", text.replace("MAX", "MIN")),
            _ => ("", format!("-{text}")),
        };
        self.wrap(node, &format!("{sign}{LARGE}"), "", Guess(Sentinel, 12));
        self.other_sentinels(node, &opposite);
    }

    fn other_sentinels(&mut self, node: Node<'a>, opposite: &str) {
        if self.is_whole_number(node) {
            for (text, cost) in [(opposite, 12), ("0", 15), ("1", 15), ("-1", 16)] {
                self.replace(node, text, Guess(Sentinel, cost));
            }
        }
    }

    /// Whether it is the `n` of `[0] * n`, or of `new int[m * n]`.
    fn is_factor_of_a_size(&self, node: Node<'a>) -> bool {
        node.parent().operator() == "*"
            && self.code.place(node) == Place::Dimension
            && self.is_number(node)
    }

    fn offsets(&mut self, node: Node<'a>) {
        let is_sum = node.is(Kind::Binary) && matches!(node.operator(), "+" | "-");
        if is_sum && self.is_number(node) && node.last().text() == "1" {
            let template = format!("{{}} {}", node.operator());
            let key = format!("no {template} 1 {}", self.kind_of_place(node));
            self.rewrite(&[(node, node.first().text().to_owned())], key, Guess(Offset, 11));
        } else if self.is_factor_of_a_size(node) {
            for sign in ["+", "-"] {
                // It is the same slip as in the other size, which needs no parentheses.
                let key = self.key_of_wrap(node, &format!("{{}} {sign} 1"), Offset);
                let text = format!("({} {sign} 1)", node.text());
                self.rewrite(&[(node, text)], key, Guess(Offset, 12));
            }
        } else if self.is_whole_number(node)
            && !node.is(Kind::Conditional)
            && !self.code.is_comparison(node)
        {
            let is_bounded = self.code.is_comparison(node.parent()) && node.is_first();
            // A size is most often measured rightly, and then used wrongly.
            let is_measuring =
                self.code.measured(node).is_some() && self.code.place(node) == Place::Value;
            let cost = if is_bounded || is_measuring { 14 } else { 12 };
            self.wrap(node, "{} + 1", node.text(), Guess(Offset, cost));
            self.wrap(node, "{} - 1", node.text(), Guess(Offset, cost));
        }
    }
}
