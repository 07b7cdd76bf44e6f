//! Python's errors.

use crate::messages::*;

pub(super) const MESSAGES: Messages = Messages {
    start: r"^((?:\w+\.)*\w*(?:Error|Exception|Exit|StopIteration)\b.*)",
    // The innermost frame comes last.
    places: &[r#"(?s:.*)dungeon_source\.py", line (\d+)"#],
    rules: &[SITE, PYTHON_2, SYNTAX, RUNNING],
    noise: r"^Traceback \(most recent call last\):\n",
    out_of_memory: &["MemoryError"],
    exit: Some("SystemExit"),
    nothing: Some("None"),
    overflow: Some(
        r"^OverflowError: (?:signed integer is|Python int too large to convert to C long)",
    ),
};

const SITE: &[Rule] = &[
    rule(r"No module named '(numpy|sortedcontainers)'", "The package `$1` is not installed")
        .hint("The site supplies it. Run `python3 -m pip install $1`.")
        .missing("$1"),
    rule(
        r"name '(?:Sorted(?:List|Dict|Set|KeyList)|sortedcontainers)' is not defined",
        "The package `sortedcontainers` is not installed",
    )
    .hint("The site supplies it. Run `python3 -m pip install sortedcontainers`.")
    .missing("sortedcontainers"),
    rule(
        concat!(
            r"name '(?:cache|pairwise|batched)'|'type' object is not subscriptable",
            r"|bisect\w*\(\).*'key'"
        ),
        "Python that this version is too old for",
    )
    .hint("Install the latest Python from python.org, and name it in DUNGEON_PYTHON.")
    .missing("a newer Python"),
    rule(r"No module named '([\w.]+)'", "Unknown module `$1`")
        .hint("Check its spelling. Install it, put it beside the solution, or remove the import."),
];

const PYTHON_2: &[Rule] = &[
    rule(r"Missing parentheses in call to '(\w+)'", "Python 2's `$1` statement").hint(
        "This looks like Python 2, and it is run as Python 3. Write `$1(…)`, with parentheses.",
    ),
    rule(
        concat!(
            r"name '(raw_input|long|unicode|cmp)' is",
            r"|attribute '(iteritems|iterkeys|itervalues|has_key)'"
        ),
        "Python 2's `$1$2`",
    )
    .hint(
        "This looks like Python 2. Python 3 has `input`, `int`, `str`, `items` and `in` for \
         these.",
    ),
    rule(
        concat!(
            r"'(range|map|filter|zip)' object ",
            r"(?:is not subscriptable|is not reversible|does not support item",
            r"|has no attribute)|type '(map|filter|zip)' has no len"
        ),
        "Use of `$1$2` as a list",
    )
    .hint("In Python 2 that was a list, and in Python 3 it is not. Write `list($1$2(…))`."),
    rule(
        r"must be integers or slices, not float|'float' object cannot be interpreted as an int",
        "Fraction used as an index or a count",
    )
    .hint("`/` gives a fraction, unlike in Python 2. Write `//` to round down."),
];

const SYNTAX: &[Rule] = &[
    rule(r"^SyntaxError(?s:.*)^>\s*else if\b", "Use of `else if`").hint("Python writes `elif`."),
    rule(r"invalid syntax(?s:.*)^> .*(&&|\|\||\+\+|![\w(])", "Operator `$1` of another language")
        .hint("Python writes `and`, `or`, `not` and `+= 1`."),
    rule(r"expected ':'", "Missing `:`").hint("A line that starts a block ends with a colon."),
    rule(r"expected an indented block", "Missing indentation")
        .hint("The lines of a block must stand further right than the line with its colon."),
    rule(r"^TabError", "Mix of tabs and spaces").hint("Indent every line with spaces."),
    rule(r"^IndentationError", "Indentation that fits no block")
        .hint("The lines of one block must all start in the same column."),
    rule(r"'(.)' was never closed", "Missing partner of the `$1`"),
    rule(r"unmatched '(.)'|closing parenthesis '(.)' does not match", "Unexpected `$1$2`"),
    assignment_in_condition(r"Maybe you meant '=='"),
    not_code(r"invalid (?:non-printable )?character"),
];

const RUNNING: &[Rule] = &[
    used_too_early(r"^UnboundLocalError.*'(\w+)'")
        .hint("To assign to a variable of an outer function, first write `nonlocal $1`."),
    unknown_name(r"^NameError: name '(\w+)'").hint(
        "Check its spelling, and that it has a value by now. A method or a field needs \
         `self.` before it.",
    ),
    unknown_member(r"^AttributeError: .* has no attribute '(\w+)'"),
    out_of_range(r"^IndexError"),
    rule(r"^KeyError", "Key that is not in the dictionary"),
    endless_recursion(r"^RecursionError"),
    division_by_zero(r"^ZeroDivisionError"),
    needs_arguments(r"Solution\.__init__\(\) missing"),
    rule(
        concat!(
            r"(\w+)\(\) takes (?:0 positional arguments but 1|1 positional argument but 2",
            r"|2 positional arguments but 3|3 positional arguments but 4)"
        ),
        "One argument too many for `$1`",
    )
    .hint("In a class, a function's first parameter must be `self`.")
    .at(Line::GivenOrEntry),
    wrong_arguments(r"^TypeError: .*(?:positional argument|keyword argument)")
        .at(Line::GivenOrEntry),
    rule(r"^TypeError: .*NoneType", "Use of `None` as a value")
        .hint("Does a function end without `return`, or is an entry of a table not filled yet?"),
    rule(r"unhashable type: '(\w+)'", "Use of a $1 as a key")
        .hint("A cached function's arguments are keys too. Pass the row and the column alone.")
        .at(Line::GivenOrEntry),
    wrong_type(concat!(
        r"^TypeError: .*(?:not subscriptable|unsupported operand|not supported between",
        r"|not iterable|indices must be|item assignment|can only concatenate)"
    )),
    asks_for_input(r"^EOFError"),
    rule(r"^SystemExit", "Exit from the program"),
];
