//! Claimed answers.

use std::io::Read;

use crate::chars::{decode, shorten};
use crate::source::Source;
use crate::{Error, ErrorKind, input, number};

/// What somebody says the least starting health is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Claim(Box<str>);

impl Claim {
    /// A claim as it is spelled, such as `7` or `1,024`.
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    /// Reads a file of answers, in any encoding that grids may have.
    ///
    /// ```
    /// use dungeon_read::Claim;
    ///
    /// let claims = Claim::read_all("7\nCase #2: 5\n\n1 153\n".as_bytes())?;
    /// assert!(claims.iter().map(Claim::health).eq([Ok(7), Ok(5), Ok(1), Ok(153)]));
    /// # Ok::<(), dungeon_read::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it cannot be read, a line holds anything but whole numbers, or its cases are out of order.
    pub fn read_all(input: impl Read) -> Result<Vec<Self>, Error> {
        let mut source = Source::new(input::unwrap(Box::new(input))?.0);
        let mut claims = Vec::new();
        let mut cases = None;
        while let Some(line) = source.line(0)? {
            let text = decode(source.text(&line));
            let (found, case) = (Self::on_line(&text), case_number(&text));
            let mut refuse = |error: Error| {
                let help = "give only the answers, one for each grid, in the order of the grids";
                error.with_help(help).at(source.place(line.clone()))
            };
            if let Some(case) = case {
                let (first, last) = cases.unwrap_or((case, case));
                // The outputs of several runs may have been joined, and each counts from the start.
                if case < last && case != first {
                    let message = format!("case {case} comes after case {last}");
                    return Err(refuse(ErrorKind::BadClaim.error(message)));
                }
                cases = Some((first, case));
            }
            for claim in found.iter().flat_map(|claim| claim.0.split_whitespace()).map(Self::new) {
                claim.health().map_err(&mut refuse)?;
                claims.push(claim);
            }
            source.consume_line(&line);
        }
        source.take_failure().map_or(Ok(claims), Err)
    }

    /// The claim on a line such as `**7**`, `<b>7</b>`, `Case #1: 7` or `7 (by the top row)`.
    pub(crate) fn on_line(line: &str) -> Option<Self> {
        let is_markup = |c: char| c.is_whitespace() || "*`\"'#>\u{feff}".contains(c);
        let is_tag = |text: &str| text.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic());
        let mut line = line.trim_start_matches(is_markup);
        while let Some(tag) = line.strip_prefix('<').filter(|tag| is_tag(tag)) {
            line = tag.split_once('>')?.1.trim_start_matches(is_markup);
        }
        let numbered = line.strip_prefix("Case").and_then(|rest| rest.split_once(':'));
        let line = numbered.map_or(line, |(_, rest)| rest).trim_matches(is_markup);
        let starts_remark = |&(at, c): &(usize, char)| match c {
            '<' => is_tag(&line[at + 1..]),
            '（' | '。' => true,
            _ => (c.is_alphabetic() || "(/#".contains(c)) && line[..at].ends_with(is_markup),
        };
        let end = line.char_indices().find(starts_remark).map_or(line.len(), |(at, _)| at);
        let text = line[..end].trim_matches(is_markup).trim_end_matches([',', ';']);
        (!text.is_empty()).then(|| Self::new(text))
    }

    /// The number, spelled in any way that a room may be. Wrong claims can be negative or huge.
    ///
    /// # Errors
    ///
    /// If it is not a whole number.
    pub fn health(&self) -> Result<i128, Error> {
        number::whole(&self.0, number::Marks::PROSE).map_err(|_| {
            let text = shorten(self.0.as_bytes());
            ErrorKind::BadClaim.error(format!("the claimed answer `{text}` is not a whole number"))
        })
    }
}

/// The 2 of `Case #2: 7`.
fn case_number(line: &str) -> Option<u64> {
    let (label, _) = line.split_once("Case")?.1.split_once(':')?;
    label.trim_matches([' ', '#']).parse().ok()
}
