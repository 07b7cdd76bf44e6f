//! Telling the format of text from its first megabyte.

use crate::brackets::Lines;
use crate::chars::{chars, is_space};
use crate::text::Text;
use crate::{Error, Format, contest, examples, limits, number, table};

pub(crate) enum Kind {
    /// `doubt` goes to the first grid as a warning.
    Brackets {
        lines: Lines,
        doubt: Option<Error>,
    },
    Contest,
    Examples,
    Table,
}

/// `labels` says whether to look for `Input:` labels.
pub(crate) fn sniff(text: &mut Text<'_>, labels: bool) -> Result<Kind, Error> {
    let format = match text.options.format {
        Format::Jsonl => return Ok(Kind::Brackets { lines: Lines::Strict, doubt: None }),
        Format::Auto if text.options.delimiter.is_some() => Format::Table,
        format => format,
    };
    let source = &mut text.source;
    while let [b'\n', ..] | [b'\r', b'\n', ..] = source.line_ahead(2) {
        source.consume(1);
    }
    // Decide on the first line alone if possible, since its writer may be waiting for the answer.
    let first = head(source.line_ahead(limits::HEAD));
    let first = first.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    if format == Format::Auto
        && starts_json(first)
        && (first.len() == limits::HEAD || is_json_line(first))
    {
        return Ok(Kind::Brackets { lines: Lines::Likely, doubt: None });
    }

    let head = head(source.fill(limits::HEAD));
    if let Some(zero) = memchr::memchr(0, head) {
        return Err(Error::new("the input is not text: it holds a zero byte")
            .at(source.place(zero..zero + 1)));
    }
    if labels && examples::has_input_label(head) {
        return Ok(Kind::Examples);
    }
    match format {
        Format::Table => return Ok(Kind::Table),
        Format::Contest => return Ok(Kind::Contest),
        Format::Brackets => return Ok(Kind::Brackets { lines: Lines::No, doubt: None }),
        _ => {}
    }

    let census = Census::of(head);
    if !census.nest {
        for (start, name) in [("<td", "an HTML"), ("<TD", "an HTML"), ("\\begin{", "a LaTeX")] {
            if let Some(at) = memchr::memmem::find(head, start.as_bytes()) {
                let error = Error::new(format!("{name} table cannot be read"))
                    .with_help("copy the table as it is shown, or through a spreadsheet");
                return Err(error.at(source.place(at..at + start.len())));
            }
        }
    }
    if census.nest || census.lists && census.table_lines.is_empty() {
        // JSON Lines whose first line is broken.
        let mut lines =
            head.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        let broken =
            lines.next().is_some_and(starts_json) && lines.next().is_some_and(is_json_line);
        let doubt = census.table_lines.get(1).map(|_| {
            let at = census.table_lines[0];
            Error::new("rows of bare numbers were skipped, and the brackets were read")
                .with_help("--format brackets reads the brackets, and --format table the rows")
                .at(source.place(at..at + 1))
        });
        return Ok(Kind::Brackets { lines: if broken { Lines::Likely } else { Lines::No }, doubt });
    }
    Ok(if contest::has_sizes(source)? { Kind::Contest } else { Kind::Table })
}

fn head(text: &[u8]) -> &[u8] {
    &text[..text.len().min(limits::HEAD)]
}

/// Whether `line` starts as a nest or an object does in JSON.
pub(crate) fn starts_json(line: &[u8]) -> bool {
    let mut marks = line.iter().take(64).filter(|&&byte| byte != b' ');
    matches!((marks.next(), marks.next()), (Some(b'['), Some(b'[')) | (Some(b'{'), Some(b'"')))
}

/// Whether `line` is one such value and no more.
fn is_json_line(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let (mut depth, mut quoted, mut escaped) = (0, false, false);
    let end = line.iter().position(|&byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    starts_json(line) && end == Some(line.len() - 1)
}

/// Where the numbers of some text are: in brackets, or in lines of their own.
#[derive(Default)]
struct Census {
    /// Whether some are two brackets deep, and are not just a footnote.
    nest: bool,
    /// Whether any are in brackets, or there are square or curly ones.
    lists: bool,
    /// Where the first two lines start that are mostly numbers outside brackets.
    table_lines: Vec<usize>,
}

impl Census {
    fn of(head: &[u8]) -> Self {
        let mut census = Self::default();
        if memchr::memchr3(b'[', b'{', b'(', head).is_none() {
            return census;
        }
        let (mut depth, mut nested, mut start) = (0_usize, 0, 0);
        for line in head.split_inclusive(|&byte| byte == b'\n') {
            let (mut numbers, mut words, mut in_token, mut aside) = (0, 0, false, false);
            let mut last = ' ';
            let content = if table::is_comment(line) { &[] } else { line };
            for (at, c) in chars(content) {
                match c {
                    '[' | '{' | '(' => depth += 1,
                    ']' | '}' | ')' => depth = depth.saturating_sub(1),
                    _ if in_token || is_space(c) || "\n,;|│\"".contains(c) => {}
                    _ if !number::starts_number(c)
                        || !c.is_ascii_digit() && content.get(at + 1) == Some(&b' ') =>
                    {
                        words += usize::from(depth == 0);
                    }
                    _ if depth == 0 => numbers += 1,
                    _ => {
                        census.lists = true;
                        nested += usize::from(depth > 1);
                    }
                }
                census.lists |= c == '[' || c == '{';
                census.nest |= nested > 1 || c == '[' && last == '[';
                aside |= depth == 1 && last == '(' && c.is_alphabetic();
                in_token = !(is_space(c) || "[]{}(),;|│\"".contains(c));
                last = c;
            }
            // A title may leave a parenthesis open.
            if aside && depth == 1 && !line.trim_ascii_end().ends_with(b",") {
                depth = 0;
            }
            if numbers > words && census.table_lines.len() < 2 {
                census.table_lines.push(start);
            }
            start += line.len();
        }
        census
    }
}
