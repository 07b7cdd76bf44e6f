//! The errors of `javac` and the JVM.

use crate::messages::*;

pub(super) const MESSAGES: Messages = Messages {
    start: concat!(
        r"(?i)^(?:\S*\.java:\d+: )?error: (.*)",
        r"|^(?:Exception in thread .*? )?(?:\w+\.)+(\w*(?:Exception|Error).*)"
    ),
    places: &[r"dungeon_source\.java:(\d+)"],
    rules: &[RULES],
    // An error on the first line quotes it, and points into it, with our imports in front.
    noise: r"^import .*/\*dungeon\*/|^ {150,}\^\n",
    out_of_memory: &["OutOfMemoryError"],
    exit: None,
    nothing: Some("null"),
    overflow: None,
};

const RULES: &[Rule] = &[
    rule(
        concat!(
            r"preview feature|not supported in -source",
            r"|method (?:getFirst|getLast|removeLast|reversed)\(\)\n.* (?:Array)?List<",
            r"|method clamp.*\n.*class Math"
        ),
        "Java that this JDK is too old for",
    )
    .hint(
        "The site has Java 21 or later. Install that from adoptium.net, or `brew install \
         openjdk`.",
    )
    .missing("Java 21"),
    rule(
        concat!(
            r"(?:';' expected|illegal start of expression)(?s:.*)^>\s*",
            r"(?:(?:public|private|static) )*(?:int|long|void|boolean) \w+\(.*\) *\{"
        ),
        "Method inside a method",
    )
    .hint("Move it out, to stand beside the other in the class."),
    rule(r"class, interface, (?:or )?enum", "Code outside any class")
        .hint("Put it within `class Solution { … }`."),
    rule(r"duplicate class: \w+\.|bad source file", "Helper class in a package")
        .hint("Remove the helper's `package` line, or paste it into this file."),
    rule(r"required: reference", "Primitive type between `<` and `>`")
        .hint("Write `Integer` for `int` there."),
    assignment_in_condition(r"int cannot be converted to boolean(?s:.*)^> .*\w *= *\w"),
    missing_semicolon(r"';' expected"),
    rule(r"'([)\]])'(?: or '.')? expected", "Missing `$1`"),
    not_code(r"illegal character"),
    rule(r"symbol: +method (?:length|size)\(\)\n.*\[\]", "Call of a method on an array")
        .hint("An array's length is `.length`, with no parentheses."),
    rule(r"symbol: +method (min|max|abs)\(", "Unknown method `$1`").hint("Write `Math.$1`."),
    unknown_member(r"symbol: +\w+ (\w+).*\n +location: variable"),
    unknown_name(r"symbol: +\w+ (\w+)"),
    rule(r"package (\S+) does not exist", "Unknown package `$1`")
        .hint("Only the JDK's packages can be imported. A helper class may lie beside the file."),
    declared_twice(r"variable (\w+) is already defined"),
    used_too_early(r"variable (\w+) might not have been initialized"),
    missing_return(r"missing return statement"),
    rule(r"non-static .* static context", "Use of an object's member in a static method")
        .hint("Make both static, or neither."),
    wrong_arguments(r"cannot be applied to given types|no suitable method"),
    wrong_type(r"incompatible types|bad operand type|array required|cannot be dereferenced"),
    out_of_range(r"IndexOutOfBoundsException"),
    rule(r"ArrayStoreException", "Value that does not fit the array")
        .hint("`Arrays.fill` fills one row. For a table, call it on each row."),
    asks_for_input(r"No line found|NoSuchElementException(?s:.*)^> .*\.next(?:Int|Long)\("),
    needs_arguments(r"NoSuchMethodException: .*<init>"),
    rule(r"NullPointerException", "Use of `null`")
        .hint("Has every table and row been made with `new`? Is the key in the map?"),
    endless_recursion(r"StackOverflowError"),
    division_by_zero(r"ArithmeticException: / by zero"),
    wrong_signature(
        r"IllegalArgumentException: (?:argument type mismatch|wrong number of arguments)",
    ),
];
