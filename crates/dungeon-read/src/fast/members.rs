//! The plain members of a JSON object on one line, which are read apart from its grid.

use std::ops::Range;

use crate::{Claim, Id, limits};

/// Where a line's `id`, `name` and `expected` are among the values. A string keeps its first quote.
#[derive(Clone, Debug, Default)]
pub(super) struct Members {
    id: Range<u32>,
    name: Range<u32>,
    expected: Range<u32>,
}

/// Keys that mean more to the general reader than can be kept here.
const OTHER_CLAIMS: [&[u8]; 5] = [b"input", b"output", b"answer", b"route", b"needs"];

impl Members {
    /// Takes apart a line such as `{"id": 7, "grid": [[-5]], "expected": 6}`, and adds what it keeps
    /// to `values`. Returns its members, its grid's text, and the text after it.
    ///
    /// Other members must be integers, or strings with no escape. The grid is not checked.
    pub(super) fn split<'a>(
        text: &'a [u8],
        values: &mut String,
    ) -> Option<(Self, &'a [u8], &'a [u8])> {
        let mut line = Cursor(text);
        let (mut members, mut grid) = (Self::default(), None);
        line.take(b'{')?;
        loop {
            let key = line.key()?;
            if matches!(key, b"grid" | b"dungeon") {
                if grid.replace(line.nest()?).is_some() {
                    return None;
                }
            } else {
                let start = values.len().try_into().ok()?;
                line.value(values)?;
                let value = start..values.len().try_into().ok()?;
                match key {
                    b"id" => members.id = value,
                    b"name" => members.name = value,
                    b"expected" => members.expected = value,
                    _ if OTHER_CLAIMS.contains(&key) => return None,
                    _ => {}
                }
            }
            if line.take(b',').is_none() {
                break;
            }
        }
        line.take(b'}')?;
        line.take(b'\r');
        line.take(b'\n')?;
        Some((members, grid?, line.0))
    }

    /// The `id`, the `name` and the claim.
    pub(super) fn read(&self, values: &str) -> (Option<Id>, Option<Id>, Option<Claim>) {
        let value = |&Range { start, end }: &Range<u32>| {
            Some(&values[start as usize..end as usize]).filter(|value| !value.is_empty())
        };
        let id = |value: &str| match value.strip_prefix('"') {
            Some(text) => Id::Text(text.to_owned()),
            None => Id::Number(value.to_owned()),
        };
        let claim =
            value(&self.expected).map(|value| Claim::new(value.strip_prefix('"').unwrap_or(value)));
        (value(&self.id).map(id), value(&self.name).map(id), claim)
    }
}

/// The text that is left.
struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    /// Moves past the bytes that pass `test`, and returns them.
    fn run(&mut self, test: impl Fn(u8) -> bool) -> &'a [u8] {
        let run;
        (run, self.0) = self.0.split_at(self.0.iter().take_while(|&&byte| test(byte)).count());
        run
    }

    fn skip(&mut self, mark: u8) -> Option<()> {
        self.0.strip_prefix(&[mark]).map(|rest| self.0 = rest)
    }

    /// Moves past any spaces, and then `mark` if it is there.
    fn take(&mut self, mark: u8) -> Option<()> {
        self.run(|byte| byte == b' ');
        self.skip(mark)
    }

    /// A short key in lower case, and its colon.
    fn key(&mut self) -> Option<&'a [u8]> {
        self.take(b'"')?;
        let key = self.run(|byte| matches!(byte, b'a'..=b'z' | b'_'));
        self.skip(b'"')?;
        self.skip(b':')?;
        self.run(|byte| byte == b' ');
        (1..64).contains(&key.len()).then_some(key)
    }

    fn value(&mut self, values: &mut String) -> Option<()> {
        if self.skip(b'"').is_some() {
            let contents = self.run(|byte| byte >= b' ' && byte != b'"' && byte != b'\\');
            values.push('"');
            values
                .push_str(str::from_utf8(contents).ok().filter(|text| text.len() < limits::TOKEN)?);
            return self.skip(b'"');
        }
        values.extend(self.skip(b'-').map(|()| '-'));
        let digits = self.run(|byte| byte.is_ascii_digit());
        for &digit in digits {
            values.push(char::from(digit & 0x7f));
        }
        (matches!(digits, [b'0'] | [b'1'..=b'9', ..]) && digits.len() < 40).then_some(())
    }

    /// From a `[` to the last `]` before the next key or the object's end.
    fn nest(&mut self) -> Option<&'a [u8]> {
        let end = memchr::memchr3(b'"', b'}', b'\n', self.0).filter(|_| self.0[0] == b'[')?;
        self.0.split_off(..=self.0[..end].iter().rposition(|&byte| byte == b']')?)
    }
}
