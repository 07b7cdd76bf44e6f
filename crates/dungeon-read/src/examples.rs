//! Pasted problem examples. Only what follows an `Input:` label is read, in whichever format it
//! has, and what follows the next `Output:` label is its claimed answer.

use std::collections::VecDeque;
use std::io::{self, Read};

use crate::chars::decode;
use crate::error::count;
use crate::source::Source;
use crate::text::{Text, TextReader};
use crate::{Claim, Entry, Error};

#[derive(Default)]
pub(crate) struct Examples {
    ready: VecDeque<Result<Entry, Error>>,
}

impl Examples {
    pub(crate) fn next(&mut self, text: &mut Text<'_>) -> Option<Result<Entry, Error>> {
        while self.ready.is_empty() {
            let (label, length) = next_label(&mut text.source)?;
            let place = text.source.place(0..length);
            text.source.consume(length);
            if label != Label::Input {
                continue;
            }
            self.read_input(text);
            let claims = read_output(&mut text.source);
            // A page may have a section that only describes the input.
            if self.ready.is_empty() && claims.first().is_some_and(|claim| claim.health().is_ok()) {
                return Some(Err(Error::new("there is no grid after this label").at(place)));
            }
            let (grids, answers) = (self.ready.len(), claims.len());
            if answers >= grids {
                for (entry, claim) in self.ready.iter_mut().zip(claims) {
                    entry.iter_mut().for_each(|entry| entry.about.claim = Some(claim.clone()));
                }
            } else if let (1.., Some(Ok(first))) = (answers, self.ready.front_mut()) {
                let message = format!(
                    "this input has {grids} grids, but its output has {}",
                    count(answers, "answer")
                );
                first.warn(Error::new(message).at(place));
            }
        }
        self.ready.pop_front()
    }

    fn read_input(&mut self, text: &mut Text<'_>) {
        let (position, before) = (text.source.position(), text.source.before().to_vec());
        let section = Source::new(Box::new(Section(&mut text.source)), &before, position);
        let reader = TextReader::new(Text::new(section, &text.options), false);
        self.ready.extend(reader.filter(|result| !result.as_ref().is_err_and(Error::is_no_grid)));
    }
}

/// The first thing on each line after the next label, if that is `Output:`.
fn read_output(source: &mut Source<'_>) -> Vec<Claim> {
    const MOST: u64 = 16 << 20;
    let Some((Label::Output, length)) = next_label(source) else { return Vec::new() };
    source.consume(length);
    let mut text = Vec::new();
    let _infallible = Section(source).take(MOST).read_to_end(&mut text);
    decode(&text).lines().filter_map(Claim::on_line).collect()
}

/// Skips to the next label, and returns its kind and length.
fn next_label(source: &mut Source<'_>) -> Option<(Label, usize)> {
    let _infallible = io::copy(&mut Section(source), &mut io::sink());
    let (window, start) = source.window();
    label_at(window, start)
}

/// The text up to the next label.
struct Section<'s, 'a>(&'s mut Source<'a>);

impl Read for Section<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let available = self.0.fill(2 * LONGEST_LABEL).len();
        let certain = if self.0.has_ended() { available } else { available - LONGEST_LABEL };
        let (window, start) = self.0.window();
        let most = certain.min(buffer.len());
        let length = (0..most).find(|i| label_at(window, start + i).is_some()).unwrap_or(most);
        buffer[..length].copy_from_slice(&window[start..][..length]);
        self.0.consume(length);
        Ok(length)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Input,
    Output,
    /// It only ends the section before it.
    Other,
}

const LONGEST_LABEL: usize = 64;

pub(crate) fn has_input_label(text: &[u8]) -> bool {
    let has = |letters: &str| memchr::memmem::find(text, letters.as_bytes()).is_some();
    (has("nput") || has("NPUT"))
        && (0..text.len()).any(|at| matches!(label_at(text, at), Some((Label::Input, _))))
}

/// The label that starts at `text[at]`, and its length.
#[inline]
fn label_at(text: &[u8], at: usize) -> Option<(Label, usize)> {
    text.get(at).filter(|byte| byte.is_ascii_alphabetic())?;
    let (before, rest) = text.split_at(at);
    if before.last().is_some_and(|&byte| byte.is_ascii_alphanumeric() || b"_\"'".contains(&byte)) {
        return None;
    }
    label(before, &rest[..rest.len().min(LONGEST_LABEL)])
}

/// A label is a keyword such as `Sample Input 2`, with a colon or alone on its line. In lower case
/// it must start its line, since source code has `let input: ...`.
fn label(before: &[u8], text: &[u8]) -> Option<(Label, usize)> {
    const KEYWORDS: [(&str, Label); 8] = [
        ("input", Label::Input),
        ("output", Label::Output),
        ("expected", Label::Output),
        ("answer", Label::Output),
        ("explanation", Label::Other),
        ("constraints", Label::Other),
        ("example", Label::Other),
        ("note", Label::Other),
    ];
    fn strip<'t>(text: &'t [u8], word: &str) -> Option<&'t [u8]> {
        text.split_at_checked(word.len())
            .filter(|(start, _)| start.eq_ignore_ascii_case(word.as_bytes()))
            .map(|(_, rest)| rest)
    }
    fn skip(mut text: &[u8], bytes: impl Fn(u8) -> bool) -> &[u8] {
        loop {
            text = match strip(text, "</strong>").or_else(|| strip(text, "</b>")) {
                Some(rest) => rest,
                None if text.first().is_some_and(|&byte| bytes(byte)) => &text[1..],
                None => return text,
            };
        }
    }
    let keyword =
        |text| KEYWORDS.iter().find_map(|&(word, label)| Some((label, strip(text, word)?)));
    let qualified =
        ["sample ", "example ", "expected "].iter().find_map(|word| keyword(strip(text, word)?));
    let (label, rest) = qualified.or_else(|| keyword(text))?;
    let rest = skip(rest, |byte| byte.is_ascii_digit() || b" \t\r#*_".contains(&byte));
    let margin = before.iter().rev().take(16).find(|byte| !b" \t#*>-_/".contains(byte));
    let starts_line = matches!(margin, None | Some(b'\n'));
    let rest = match rest.strip_prefix(b":").or_else(|| rest.strip_prefix("：".as_bytes())) {
        Some(rest) if starts_line || text[0].is_ascii_uppercase() => {
            skip(rest, |byte| b"*_".contains(&byte))
        }
        None if starts_line && rest.starts_with(b"\n") => rest,
        _ => return None,
    };
    Some((label, text.len() - rest.len()))
}
