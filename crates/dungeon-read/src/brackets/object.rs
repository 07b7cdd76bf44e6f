//! A JSON object, or its like in another language: which member is the grid, and what is said of
//! it.

use super::dress::names_size;
use crate::chars::{decode, shorten};
use crate::{Claim, Entry, Error, Id};

#[derive(Default)]
pub(super) struct Object {
    /// The key of the member being read, in lower case. It is empty between members.
    key: String,
    /// Whether the member's value is a string with the grid in it, which has not ended.
    pub(super) in_string: bool,
    /// The grids so far, each with its member's key.
    found: Vec<(String, Result<Entry, Error>)>,
    id: Option<Id>,
    name: Option<Id>,
    claim: Option<Claim>,
    /// Whether it gives a shape, so that a flat list is not one row.
    shaped: bool,
    flat: bool,
    /// Whether any key says that its member is the grid.
    named: bool,
}

fn names_grid(key: &str) -> bool {
    matches!(key, "grid" | "dungeon")
}

impl Object {
    /// Starts a member. `key` may have quotes.
    pub(super) fn begin(&mut self, key: &[u8]) {
        self.key.clear();
        self.key.extend(
            key.iter()
                .filter(|byte| !b"\"'".contains(byte))
                .map(|byte| char::from(byte.to_ascii_lowercase())),
        );
        self.named |= self.wants_grid();
        self.shaped |= self.key == "shape" || names_size(self.key.as_bytes()).is_some();
    }

    pub(super) fn end(&mut self) {
        self.key.clear();
    }

    /// Whether the member being read should be the grid.
    pub(super) fn wants_grid(&self) -> bool {
        names_grid(&self.key)
    }

    /// Whether a string in this member is to be searched for the grid.
    pub(super) fn looks_in_string(&self) -> bool {
        self.wants_grid() || self.key == "input"
    }

    /// Whether the member's value is one that is kept.
    pub(super) fn keeps_value(&self) -> bool {
        matches!(&*self.key, "id" | "name" | "expected" | "output" | "answer")
    }

    /// Takes a number, a word, or a string with its quotes.
    pub(super) fn value(&mut self, token: &[u8]) {
        if !self.keeps_value() || token == b"null" {
            return;
        }
        let token = decode(token);
        let id = match serde_json::from_str(&token) {
            Ok(serde_json::Value::String(text)) => Id::Text(text),
            Ok(serde_json::Value::Number(_)) => Id::Number(token),
            _ => Id::Text(token.trim_matches(['"', '\'']).to_owned()),
        };
        match &*self.key {
            "id" => self.id = Some(id),
            "name" => self.name = Some(id),
            key if key == "expected" || self.claim.is_none() => {
                self.claim = Some(Claim::new(&id.to_string()));
            }
            _ => {}
        }
        self.end();
    }

    /// Takes a grid in the member being read. `flat` says that it was a flat list.
    pub(super) fn add(&mut self, grid: Result<Entry, Error>, flat: bool) {
        self.flat |= flat;
        self.found.push((self.key.clone(), grid));
    }

    pub(super) fn last_mut(&mut self) -> Option<&mut Result<Entry, Error>> {
        self.found.last_mut().map(|(_, grid)| grid)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// The object's grids. An error about the object as a whole has no place yet.
    pub(super) fn close(mut self) -> Result<Vec<Result<Entry, Error>>, Error> {
        if self.named && !self.found.is_empty() {
            self.found.retain(|(key, _)| names_grid(key));
            if self.found.is_empty() {
                return Err(Error::new(
                    "this object's `grid` or `dungeon` is not a list of numbers",
                ));
            }
        }
        if let Some(pair) = self.found.windows(2).find(|pair| pair[0].0 != pair[1].0) {
            let [a, b] = [&pair[0].0, &pair[1].0].map(|key| shorten(key.as_bytes()));
            let error = Error::new(format!("this object has grids under both `{a}` and `{b}`"));
            return Err(error.with_help("call just one of them `grid`"));
        }
        if self.flat && self.shaped {
            return Err(Error::new("this object has a flat list and a shape")
                .with_help("write the grid as a list of rows"));
        }
        let mut grids: Vec<_> = self.found.into_iter().map(|(_, grid)| grid).collect();
        if let [Ok(Entry { about, .. })] = &mut grids[..] {
            about.id = about.id.take().or(self.id);
            about.name = about.name.take().or(self.name);
            about.claim = about.claim.take().or(self.claim);
        }
        Ok(grids)
    }
}
