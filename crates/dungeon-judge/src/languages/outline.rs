//! Just enough of the shape of a file with braces to call a function in it. The compiler does the
//! rest, so a wrong guess here ends in a compile error, and never in a wrong verdict.

use std::ops::Range;

/// The source with its comments and literals blanked, byte for byte.
pub(super) struct Outline(String);

pub(super) struct Function {
    pub(super) name: String,
    /// What stands before the name, such as `static int` or `int Solution::`.
    pub(super) prefix: String,
    pub(super) parameters: Vec<String>,
    /// The keyword and the name of each class, namespace or `impl` around it, the outermost first.
    pub(super) scopes: Vec<(String, String)>,
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The length of the comment or the literal with which `text` starts, if it does.
fn hidden_length(text: &str) -> Option<usize> {
    let through = |skip: usize, end: &str| {
        text[skip..].find(end).map_or(text.len(), |at| skip + at + end.len())
    };
    match text.as_bytes() {
        [b'/', b'/', ..] => Some(through(2, "\n")),
        [b'/', b'*', ..] => Some(through(2, "*/")),
        [b'"', b'"', b'"', ..] => Some(through(3, "\"\"\"")),
        [b'R', b'"', b'(', ..] => Some(through(3, ")\"")),
        [b'r', b'#', b'"', ..] => Some(through(3, "\"#")),
        [b'`', ..] => Some(through(1, "`")),
        [b'"', rest @ ..] => {
            let mut is_escaped = false;
            let end = rest.iter().position(|&byte| {
                let ends = byte == b'"' && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
                ends
            });
            Some(end.map_or(text.len(), |end| end + 2))
        }
        // A quote that is not closed at once is a lifetime, or a separator of digits.
        [b'\'', b'\\', ..=0x7f, ..] => Some(through(3, "'")),
        [b'\'', ..=0x7f, b'\'', ..] => Some(3),
        _ => None,
    }
}

fn spaces(text: &str) -> impl Iterator<Item = char> {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' })
}

/// Blanks `range` of `source`, and leaves every later line and column where it is.
pub(super) fn blank(source: &mut String, range: Range<usize>) {
    source.replace_range(range.clone(), &spaces(&source[range]).collect::<String>());
}

impl Outline {
    pub(super) fn new(mut source: &str) -> Self {
        let mut code = String::with_capacity(source.len());
        while let Some(letter) = source.chars().next() {
            let hidden = hidden_length(source);
            let (part, rest) = source.split_at(hidden.unwrap_or(letter.len_utf8()));
            match hidden {
                Some(_) => code.extend(spaces(part)),
                None => code.push(letter),
            }
            source = rest;
        }
        Self(code)
    }

    /// Where `word` stands as a word of its own.
    pub(super) fn find(&self, word: &str) -> impl Iterator<Item = Range<usize>> {
        let ranges = self.0.match_indices(word).map(|(at, word)| at..at + word.len());
        ranges.filter(|range| {
            !self.0[..range.start].ends_with(is_in_word)
                && !self.after(range).starts_with(is_in_word)
        })
    }

    /// Where `word` stands outside all braces.
    pub(super) fn find_outermost(&self, word: &str) -> impl Iterator<Item = Range<usize>> {
        self.find(word).filter(|range| self.open_braces(range.start).is_empty())
    }

    pub(super) fn after(&self, range: &Range<usize>) -> &str {
        &self.0[range.end..]
    }

    /// Whether `keyword` is anywhere followed by `name`.
    pub(super) fn declares(&self, keyword: &str, name: &str) -> bool {
        self.find(keyword).any(|range| words(self.after(&range)).next() == Some(name))
    }

    /// The definition of `name`. Of several, the one with the fewest parameters. What looks like
    /// one inside another function's body, such as `if f(x) {`, comes last.
    pub(super) fn function(&self, name: &str) -> Option<Function> {
        let definitions = self.find(name).filter_map(|range| {
            let depth = self.open_braces(range.start).len();
            let function = self.definition(range)?;
            Some(((depth - function.scopes.len(), function.parameters.len(), depth), function))
        });
        definitions.min_by_key(|&(rank, _)| rank).map(|(_, function)| function)
    }

    fn definition(&self, name: Range<usize>) -> Option<Function> {
        let rest = self.after(&name).trim_start().strip_prefix('(')?;
        let (mut parameters, mut depth, mut start) = (Vec::new(), 0, 0);
        let end = rest.char_indices().find_map(|(at, letter)| {
            depth += i32::from("(<[".contains(letter)) - i32::from(")>]".contains(letter));
            if depth < 0 || depth == 0 && letter == ',' {
                parameters.push(rest[start..at].trim().to_owned());
                start = at + 1;
            }
            (depth < 0).then_some(at + 1)
        })?;
        parameters.retain(|parameter| !parameter.is_empty());
        // A call or a prototype reaches one of these before any body.
        let mut depth = 0;
        let stop = rest[end..].chars().find(|&letter| {
            let is_stop = depth == 0 && "{;),=}".contains(letter);
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            is_stop
        })?;
        (stop == '{').then(|| Function {
            name: self.0[name.clone()].to_owned(),
            prefix: self.statement_before(name.start).to_owned(),
            parameters,
            scopes: self.open_braces(name.start).iter().filter_map(|&at| self.scope(at)).collect(),
        })
    }

    /// The start of the statement that goes on at `at`, after any line for the preprocessor.
    fn statement_before(&self, at: usize) -> &str {
        let statement = self.0[..at].rsplit([';', '{', '}']).next().unwrap_or("");
        let directive = statement.rsplit_once('#').and_then(|(_, rest)| rest.split_once('\n'));
        directive.map_or(statement, |(_, rest)| rest).trim()
    }

    fn open_braces(&self, before: usize) -> Vec<usize> {
        let mut open = Vec::new();
        for (at, brace) in self.0[..before].match_indices(['{', '}']) {
            match brace {
                "{" => open.push(at),
                _ => drop(open.pop()),
            }
        }
        open
    }

    fn scope(&self, brace: usize) -> Option<(String, String)> {
        let is_keyword =
            |word: &&str| ["class", "struct", "namespace", "impl", "mod"].contains(word);
        let mut words = words(self.statement_before(brace));
        Some((words.find(is_keyword)?.to_owned(), words.next()?.to_owned()))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_in_word(letter)).filter(|word| !word.is_empty())
}

#[test]
fn the_definition_is_found_among_its_look_alikes() {
    let source = r#"
        // int f(int commented) { é
        int f(int prototype);
        fn main() { if f(0) > 1 { } }
        const char* s = "int f(int quoted) { \" {"; char c = '{', d = '\'';
        #include <vector>
        namespace a { class B : public C { public:
            int f(vector<vector<int>>& g, int i, int j) { return 0; }
            static int f(map<int, int> g, int (*h)(int, int)) noexcept(true) { if (f(1)) { return f(2); } }
        }; }"#;
    let function = Outline::new(source).function("f").unwrap();
    assert_eq!(function.parameters, ["map<int, int> g", "int (*h)(int, int)"]);
    assert_eq!(function.prefix, "static int");
    assert_eq!(format!("{:?}", function.scopes), r#"[("namespace", "a"), ("class", "B")]"#);
    for cut in (0..source.len()).filter(|&cut| source.is_char_boundary(cut)) {
        assert_eq!(Outline::new(&source[..cut]).0.len(), cut);
        assert_eq!(Outline::new(&source[cut..]).0.len(), source.len() - cut);
    }
}
