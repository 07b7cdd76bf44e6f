//! Delimited and Markdown tables.
//!
//! The first lines settle the dialect and the layout. After that every line is held to them.

mod dialect;
mod labels;
mod layout;
mod line;
mod row;
mod rows;
mod split;

use std::mem;
use std::ops::Range;

use line::Line;
pub(crate) use row::{Dialect, Row};
use rows::Rows;
pub(crate) use split::{delimits, is_blank_or_comment, is_comment, without_remark};

use crate::Error;
use crate::entry::Found;
use crate::source::Source;
use crate::text::{Text, TextFormat};

#[derive(Default)]
pub(crate) struct Table {
    is_done: bool,
}

impl TextFormat for Table {
    fn next(&mut self, text: &mut Text<'_>) -> Option<Found> {
        (!mem::replace(&mut self.is_done, true)).then(|| read(text))
    }
}

pub(crate) fn read(text: &mut Text<'_>) -> Found {
    let mut rows = start(text)?;
    while let Some(line) = next_line(&mut text.source, 0)? {
        rows.take(text, line)?;
    }
    rows.finish(text)
}

fn start(text: &mut Text<'_>) -> Result<Rows, Error> {
    let sample = sample(&mut text.source)?;
    let (dialect, warning) = dialect::detect(text, &sample)?;
    let mut parsed = vec![Row::default(); sample.len()];
    for (row, line) in parsed.iter_mut().zip(sample) {
        row.read(&mut text.source, line, dialect)?;
    }
    let lines: Vec<_> = parsed.iter().map(|row| Line::new(text.source.rest(), row)).collect();
    let mut layout = layout::detect(&lines, &text.options).ok_or_else(|| text.no_grid())?;
    if let Some((line, cell, error)) = layout.fault.take() {
        return Err(error.at(parsed[line].place(&mut text.source, cell)));
    }
    Ok(Rows::new(text, dialect, layout, warning))
}

/// The first lines, other than comments and rules: 256 KiB or 5,000 of them, and at least four.
fn sample(source: &mut Source<'_>) -> Result<Vec<Range<usize>>, Error> {
    // Of the comments at the start only the last is kept, since it could be a row.
    while let Some(line) = source.line(0)?.filter(|line| is_blank_or_comment(source.text(line)))
        && source.line(line.end + 1)?.is_some_and(|next| is_blank_or_comment(source.text(&next)))
    {
        source.consume_line(&line);
    }
    let (mut lines, mut from, mut start) = (Vec::new(), 0, None);
    for seen in 1..=5000 {
        let Some(line) = next_line(source, from)? else { break };
        from = line.end + 1;
        if !is_comment(source.text(&line)) && !split::is_rule(source.text(&line)) {
            start.get_or_insert(line.start);
            lines.push(line);
        }
        if seen > 4 && start.is_some_and(|start| from - start > 256 << 10) {
            break;
        }
    }
    Ok(lines)
}

/// The line at `from`, and the next few too if a quoted heading runs on into them.
fn next_line(source: &mut Source<'_>, from: usize) -> Result<Option<Range<usize>>, Error> {
    let Some(line) = source.line(from)? else { return Ok(None) };
    let is_open = |text: &[u8]| memchr::memchr_iter(b'"', text).count() % 2 == 1;
    let text = source.text(&line);
    let is_heading = |quote: usize| {
        let starts_cell = matches!(text[..quote].last(), None | Some(b',' | b';' | b'\t'));
        starts_cell && text[quote..].iter().any(u8::is_ascii_alphabetic)
    };
    if is_open(text) && memchr::memrchr(b'"', text).is_some_and(is_heading) {
        let mut end = line.end;
        for _ in 0..4 {
            end = source.line(end + 1)?.map_or(end, |next| next.end);
            if !is_open(source.text(&(from..end))) {
                return Ok(Some(from..end));
            }
        }
    }
    Ok(Some(line))
}
