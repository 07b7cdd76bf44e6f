//! The errors of `tsc`. Those at run time are JavaScript's.

use crate::javascript::errors as javascript;
use crate::messages::*;

pub(super) const MESSAGES: Messages = Messages {
    start: r"^(?:.*error TS\d+: (.*)|(\w*Error\b.*))",
    places: &[r"dungeon_source\.\w+[:(](\d+)"],
    rules: &[RULES, javascript::RULES],
    ..javascript::MESSAGES
};

const RULES: &[Rule] = &[
    rule(r"TS1005: '(.)' expected", "Missing `$1`"),
    other_file(r"Cannot find module '(\.[^'\n]+)'"),
    rule(r"Cannot find name '(min|max|abs|floor)'", "Unknown function `$1`")
        .hint("Write `Math.$1`."),
    unknown_name(r"Cannot find name '(\w+)'"),
    unknown_member(r"Property '(\w+)' does not exist"),
    declared_twice(r"Cannot redeclare block-scoped variable '(\w+)'"),
    assignment_to_const(r"TS2588"),
    missing_return(r"TS2355|TS2366"),
    wrong_arguments(r"TS255[45]"),
    wrong_type(r"is not assignable to|TS236[235]|TS2349"),
];
