//! Telling a table's delimiter and decimal mark from its first lines.

use std::ops::Range;

use super::cells::{Dialect, Row, split};
use crate::chars::{chars, shorten};
use crate::number::{self, Marks};
use crate::source::Source;
use crate::{Decimal, Error, Options};

/// In order of preference, where they split the lines equally well.
const DELIMITERS: [char; 6] = ['\t', ';', '|', '│', ',', ' '];

/// The dialect of `lines`, and perhaps a doubt about it.
pub(super) fn detect(
    source: &mut Source<'_>,
    lines: &[Range<usize>],
    options: &Options,
) -> Result<(Dialect, Option<Error>), Error> {
    let text = source.rest();
    let has_digits = |line: &&Range<usize>| text[(*line).clone()].iter().any(u8::is_ascii_digit);
    let has_words = |line: &&Range<usize>| {
        start_of(text, line)
            .iter()
            .any(|byte| byte.is_ascii_alphabetic() && !b"eEKP".contains(byte))
    };
    // Titles and headers would mislead, so lines with words count only if there are no others.
    let mut telling: Vec<&Range<usize>> =
        lines.iter().filter(has_digits).filter(|line| !has_words(line)).collect();
    if telling.is_empty() {
        telling = lines.iter().filter(has_digits).collect();
    }
    let starts: Vec<&[u8]> = telling.iter().take(50).map(|line| start_of(text, line)).collect();
    let mut delimiter = options.delimiter.unwrap_or_else(|| best_delimiter(&starts));

    // Lines such as `-5,00` and `12,345` could each be one number.
    let mut doubt = None;
    let one_column = |decimal| {
        telling
            .iter()
            .all(|&line| number::room(&text[line.clone()], Marks::Settled(decimal)).is_ok())
    };
    if options.delimiter.is_none() && delimiter == ',' {
        let cut = telling.iter().find(|line| {
            start_of(text, line).windows(3).any(|bytes| matches!(bytes, [b',', b'0', b'0'..=b'9']))
        });
        if options.decimal.is_some_and(one_column) {
            delimiter = ' ';
        } else if let Some(decimal) =
            [Decimal::Point, Decimal::Comma].into_iter().find(|&decimal| one_column(decimal))
            && let Some(&line) = cut.or(telling.first().filter(|_| decimal == Decimal::Point))
        {
            let mark = decimal.name();
            let taken = if cut.is_some() { "" } else { "; it was read as several" };
            let message = format!(
                "`{}` could be one room or several{taken}",
                shorten(text[line.clone()].trim_ascii())
            );
            let error = Error::new(message)
                .with_help(format!("--delimiter , reads several, and --decimal {mark} one"));
            let refuse = cut.is_some();
            let error = error.at(source.place(line.clone()));
            if refuse {
                return Err(error);
            }
            doubt = Some(error);
        }
    }

    Ok((spelling(source.rest(), &telling, delimiter, options), doubt))
}

/// How the cells of the `telling` lines are spelled, once the delimiter is known.
fn spelling(text: &[u8], telling: &[&Range<usize>], delimiter: char, options: &Options) -> Dialect {
    let cells = || {
        telling.iter().flat_map(|&line| {
            let line = &text[line.clone()];
            split(line, delimiter).take(10_000).map(|span| &line[span]).enumerate()
        })
    };
    let marks = match options.decimal {
        Some(decimal) => Marks::Settled(decimal),
        None => {
            let marks = if delimiter == ',' { [b'.', b'"'] } else { [b'.', b','] };
            let any = telling
                .iter()
                .any(|&line| memchr::memchr2(marks[0], marks[1], &text[line.clone()]).is_some());
            let mut settled =
                cells().take_while(|_| any).filter_map(|(_, cell)| number::settles(cell));
            match settled.next().filter(|&first| settled.all(|other| other == first)) {
                Some(decimal) => Marks::Settled(decimal),
                // Whoever writes three decimals writes them in every cell, and semicolons go with
                // decimal commas.
                None => Marks::Unsettled {
                    comma_groups: delimiter == ','
                        || delimiter != ';'
                            && cells().any(|(_, cell)| number::plain(cell).is_some()),
                },
            }
        }
    };
    let first_length = cells().next().map(|(_, cell)| cell.len());
    let padded = options.delimiter.is_some()
        || !matches!(delimiter, ',' | ' ')
        || cells().all(|(_, cell)| Some(cell.len()) == first_length)
        || cells().any(|cell| {
            matches!(cell, (0, [b'0', b'0'..=b'9', ..]) | (_, [b'-', b'0', b'0'..=b'9', ..]))
        });
    Dialect { delimiter, marks, padded, fast: options.fast }
}

fn start_of<'t>(text: &'t [u8], line: &Range<usize>) -> &'t [u8] {
    &text[line.start..line.end.min(line.start + 500)]
}

/// The delimiter under which the greatest share of the lines' cells are numbers.
fn best_delimiter(lines: &[&[u8]]) -> char {
    let mut row = Row::default();
    let mut best = (-1.0, ' ');
    for delimiter in DELIMITERS {
        if delimiter != ' ' && !lines.iter().any(|line| chars(line).any(|(_, c)| c == delimiter)) {
            continue;
        }
        let dialect = Dialect { delimiter, marks: Marks::PROSE, padded: true, fast: false };
        let share = |line: &&[u8]| {
            row.parse(line, dialect)
                .map_or(0.0, |()| row.numeric() as f64 / row.filled().max(1) as f64)
        };
        let score: f64 = lines.iter().map(share).sum();
        if score > best.0 {
            best = (score, delimiter);
        }
    }
    best.1
}
