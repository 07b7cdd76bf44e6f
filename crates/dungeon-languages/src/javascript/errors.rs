//! The errors of Node.js, and of QuickJS in a browser.

use crate::messages::*;

pub(crate) const MESSAGES: Messages = Messages {
    start: r"^(\w*Error\b.*)",
    places: &[r"dungeon_source\.\w+:(\d+)"],
    rules: &[RULES],
    noise: r"^Require stack:\n(?:- .*\n)*",
    out_of_memory: &["out of memory", "allocation failed", "invalid size error"],
    exit: None,
    nothing: Some("undefined"),
    overflow: None,
};

const LODASH: &str = "The package `lodash` is not installed";
const STRUCTURES: &str = "The package for `$1` is not installed";

pub(crate) const RULES: &[Rule] = &[
    rule(r"Error: _ is not defined|Cannot find module 'lodash", LODASH)
        .hint("The site supplies it as `_`. Run `npm install lodash` in the solution's folder.")
        .missing("lodash"),
    rule(r"Error: ((?:Min|Max)?PriorityQueue) is not defined", STRUCTURES)
        .hint(
            "The site supplies it. Run `npm install @datastructures-js/priority-queue` in the \
         solution's folder.",
        )
        .missing("@datastructures-js/priority-queue"),
    rule(r"Error: (Queue|Deque|Stack|(?:Min|Max)?Heap) is not defined", STRUCTURES)
        .hint(
            "The site supplies it. Run `npm install \
         @datastructures-js/{queue,deque,stack,heap}` in the solution's folder.",
        )
        .missing("@datastructures-js"),
    rule(r"Cannot find module '(@datastructures-js/[\w-]+)'", "The package `$1` is not installed")
        .hint("The site supplies it. Run `npm install $1` in the solution's folder.")
        .missing("$1"),
    rule(
        r"\.(?:toReversed|toSorted|findLast|findLastIndex) is not a function",
        "JavaScript that this Node.js is too old for",
    )
    .hint("The site has Node.js 20 or later. Install that from nodejs.org.")
    .missing("Node.js 20"),
    rule(r"Cannot find module '([^'\n]+)'", "Unknown module `$1`")
        .hint("Check its spelling. It is looked for from the solution's folder."),
    rule(r"SyntaxError: expecting '(.)'", "Missing `$1`"),
    rule(r"missing \) after", "Missing `)`"),
    declared_twice(r"Identifier '(\w+)' has already been declared"),
    rule(r"Invalid or unexpected token", "Unclosed quote, or a character that is not code,"),
    rule(
        r"^SyntaxError: [Uu]nexpected (?:token|identifier)(?: in expression:)? '(.+)'",
        "Unexpected `$1`",
    )
    .hint("Look just before it for a bracket, a comma or an operator too few or too many."),
    rule(r"Error: (min|max|abs|floor) is not defined", "Unknown function `$1`")
        .hint("Write `Math.$1`.")
        .at(Line::NextMention),
    unknown_name(r"^ReferenceError: (\w+) is not defined").at(Line::NextMention),
    used_too_early(r"Cannot access '(\w+)' before initialization"),
    used_too_early(r"Error: (\w+) is not initialized"),
    assignment_to_const(r"TypeError: '(\w+)' is read-only").at(Line::Mention),
    assignment_to_const(r"Assignment to constant variable"),
    out_of_range(r"Cannot (?:read|set) properties of undefined \(\w+ '(?:-?\d+|NaN|length)'\)"),
    out_of_range(
        r"cannot (?:read|set) property (?:'(?:-?\d+|NaN|length)' )?of undefined|value has no property",
    ),
    rule(r"(?i)cannot (?:read|set) propert.* of (undefined|null)", "Use of `$1` as a value"),
    rule(r"^TypeError: (.+) is not a function", "Call of `$1`, which is no function,")
        .hint("Check its spelling. An array's `length` takes no parentheses."),
    endless_recursion(r"Maximum call stack size exceeded|stack overflow"),
];

/// A real run cannot show this everywhere, since Debian's Node.js finds the system's lodash.
#[test]
fn a_missing_lodash_is_named() {
    let source = crate::Source::new("a.js", &super::LANGUAGE, "_.fill([], 0);");
    let message = "ReferenceError: _ is not defined\n    at f (dungeon_source.js:1:1)";
    let explanation = source.explain(message, &[]).unwrap();
    assert_eq!(explanation.headline, "The package `lodash` is not installed at a.js:1");
    assert_eq!(explanation.missing.as_deref(), Some("lodash"));
}
