//! Claimed answers.

use std::io::Read;

use crate::chars::{decode, shorten};
use crate::source::{Position, Source};
use crate::{Error, input, number};

/// What somebody says the least starting health is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim(Box<str>);

impl Claim {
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
    /// If it cannot be read, or a line holds anything but whole numbers.
    pub fn read_all(input: impl Read) -> Result<Vec<Self>, Error> {
        let mut source = Source::new(input::unwrap(Box::new(input))?.0, &[], Position::START);
        let mut claims = Vec::new();
        while let Some(line) = source.line(0)? {
            let found = Self::on_line(&decode(&source.rest()[line.clone()]));
            for claim in found.iter().flat_map(|claim| claim.0.split_whitespace()).map(Self::new) {
                claim.health().map_err(|error| error.at(source.place(line.clone())))?;
                claims.push(claim);
            }
            source.consume_line(&line);
        }
        source.take_failure().map_or(Ok(claims), Err)
    }

    /// The claim on a line such as `**7**`, `Case #1: 7` or `7 (by the top row)`, unless it is
    /// blank.
    pub(crate) fn on_line(line: &str) -> Option<Self> {
        let line = line.trim();
        let line = line
            .split_once(':')
            .filter(|_| line.starts_with("Case"))
            .map_or(line, |(_, rest)| rest);
        let markup = |c: char| c.is_whitespace() || "*`\"'#>\u{feff}".contains(c);
        let line = line.split("</").next().unwrap_or_default().trim_matches(markup);
        let text = match line.split_once(char::is_whitespace) {
            Some((first, rest))
                if rest
                    .trim_start()
                    .starts_with(|c: char| c.is_alphabetic() || "(/#".contains(c)) =>
            {
                first
            }
            _ => line,
        };
        (!text.is_empty())
            .then(|| Self::new(text.trim_matches(markup).trim_end_matches([',', ';'])))
    }

    pub(crate) fn new(text: &str) -> Self {
        Self(text.into())
    }

    /// The number, spelled in any way that a room may be. Wrong claims can be negative or huge.
    ///
    /// # Errors
    ///
    /// If it is not a whole number.
    pub fn health(&self) -> Result<i128, Error> {
        number::whole(&self.0, number::Marks::PROSE).map_err(|_| {
            Error::new(format!(
                "the claimed answer `{}` is not a whole number",
                shorten(self.0.as_bytes())
            ))
        })
    }
}
