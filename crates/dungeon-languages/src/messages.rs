//! How a language words its errors, and how to say them plainly.

/// All the texts here are patterns, but for `out_of_memory`, `exit` and `nothing`.
#[derive(Debug)]
pub(crate) struct Messages {
    /// The line with which each error starts. Its first group that takes part is the tool's own
    /// wording of the cause.
    pub(crate) start: &'static str,
    /// Ways in which an error gives the user's line as a group, the most exact first.
    pub(crate) places: &'static [&'static str],
    /// The first that fits the first error explains it.
    pub(crate) rules: &'static [&'static [Rule]],
    /// Text that tells a learner nothing.
    pub(crate) noise: &'static str,
    pub(crate) out_of_memory: &'static [&'static str],
    pub(crate) exit: Option<&'static str>,
    /// How its harness prints the result of a function that returned none.
    pub(crate) nothing: Option<&'static str>,
    pub(crate) overflow: Option<&'static str>,
}

/// One known error. Its pattern sees the error, and then `> ` and the line of code that the error
/// names. In its texts, `$1` stands for the first group of its pattern, and so on.
#[derive(Debug)]
pub(crate) struct Rule {
    pub(crate) pattern: &'static str,
    /// A few words, to be followed by "at solution.py:7".
    pub(crate) cause: &'static str,
    pub(crate) hint: Option<&'static str>,
    /// What the site has and this machine lacks, if that is the cause.
    pub(crate) missing: Option<&'static str>,
    pub(crate) line: Line,
}

/// Where the cause of an error is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// Where the message says.
    Given,
    /// The same, unless the first group starts that line. Then it is the line of code before.
    BeforeToken,
    /// Where the function to call is defined. The message is about the harness's call.
    Entry,
    /// Where the message says or, if it names no line, the same as `Entry`.
    GivenOrEntry,
    /// Where the first group is first mentioned. The message has no line that helps.
    Mention,
    /// The first such line from the given one on, since QuickJS may give one that is too early.
    NextMention,
    /// Where a function calls itself: the commonest line of the stack, if the message has that.
    RecursiveCall,
}

pub(crate) const fn rule(pattern: &'static str, cause: &'static str) -> Rule {
    Rule { pattern, cause, hint: None, missing: None, line: Line::Given }
}

impl Rule {
    pub(crate) const fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub(crate) const fn missing(self, what: &'static str) -> Self {
        Self { missing: Some(what), ..self }
    }

    pub(crate) const fn at(self, line: Line) -> Self {
        Self { line, ..self }
    }
}

// The errors that most languages have, so that each is worded once.

pub(crate) const IN_EVERY_LANGUAGE: &[Rule] =
    &[rule(r"^>\s*```", "Markdown fence around the code")
        .hint("Remove the lines that start with ```.")];

pub(crate) const fn not_code(pattern: &'static str) -> Rule {
    rule(pattern, "Character that is not code").hint(
        "Text from a web page may have curly quotes, long dashes or odd spaces. Type it again.",
    )
}

pub(crate) const fn assignment_in_condition(pattern: &'static str) -> Rule {
    rule(pattern, "Use of `=` in a condition").hint("To compare two values, write `==`.")
}

pub(crate) const fn asks_for_input(pattern: &'static str) -> Rule {
    rule(pattern, "Request for input")
        .hint("There is no input to read. The grid comes as the function's argument.")
}

pub(crate) const fn needs_arguments(pattern: &'static str) -> Rule {
    rule(pattern, "Constructor with parameters, in the class of the function")
        .hint("The judge makes the object with no arguments, as the site does.")
        .at(Line::Entry)
}

pub(crate) const fn unknown_name(pattern: &'static str) -> Rule {
    rule(pattern, "Unknown name `$1`")
        .hint("Check its spelling and capitals, and that it is defined where this line can see it.")
}

pub(crate) const fn unknown_member(pattern: &'static str) -> Rule {
    rule(pattern, "Unknown method or field `$1`")
        .hint("Check its spelling, and what kind of value stands before the dot.")
}

pub(crate) const fn declared_twice(pattern: &'static str) -> Rule {
    rule(pattern, "Second declaration of `$1`")
        .hint("To change a variable, assign to it without declaring it again.")
}

pub(crate) const fn used_too_early(pattern: &'static str) -> Rule {
    rule(pattern, "Use of `$1` before it has a value")
}

pub(crate) const fn assignment_to_const(pattern: &'static str) -> Rule {
    rule(pattern, "Assignment to a `const`").hint("Declare it with `let`.")
}

pub(crate) const fn missing_semicolon(pattern: &'static str) -> Rule {
    rule(pattern, "Missing `;`")
}

pub(crate) const fn missing_return(pattern: &'static str) -> Rule {
    rule(pattern, "Missing `return` in the function")
        .hint("Every way through the function must end by returning a value.")
}

pub(crate) const fn wrong_arguments(pattern: &'static str) -> Rule {
    rule(pattern, "Wrong arguments in a call")
        .hint("Compare their number and their types with the function's parameters.")
}

pub(crate) const fn wrong_type(pattern: &'static str) -> Rule {
    rule(pattern, "Value of the wrong type")
        .hint("The message says which type it has, and which is needed there.")
}

pub(crate) const fn wrong_signature(pattern: &'static str) -> Rule {
    rule(pattern, "Wrong parameters or result for the function")
        .hint("Compare it with the one in the file that `dungeon new` writes.")
        .at(Line::Entry)
}

pub(crate) const fn out_of_range(pattern: &'static str) -> Rule {
    rule(pattern, "Index out of range")
        .hint("With n items, the indexes go from 0 to n - 1. Which one does the code reach?")
}

pub(crate) const fn division_by_zero(pattern: &'static str) -> Rule {
    rule(pattern, "Division by zero")
}

pub(crate) const fn endless_recursion(pattern: &'static str) -> Rule {
    rule(pattern, "Recursion that does not end")
        .hint("Does every call come nearer to a case that returns without calling again?")
        .at(Line::RecursiveCall)
}

pub(crate) const fn other_file(pattern: &'static str) -> Rule {
    rule(pattern, "Use of another file, `$1`,")
        .hint("In this language a solution is one file, as on the site. Paste that code into it.")
}
