//! `serde` for the types that have an invariant or a spelling of their own.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Error, Grid, Kernel, Method, Needs, Route};

impl<Rooms: AsRef<[i32]>> Serialize for Grid<Rooms> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter_rows())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(Vec::<Vec<i32>>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Serialize for Needs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter_rows())
    }
}

impl<'de> Deserialize<'de> for Needs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<u64>>::deserialize(deserializer)?;
        let columns = rows.first().map_or(0, Vec::len);
        let fault = match rows.iter().position(|row| row.len() != columns) {
            Some(row) => Error::Ragged { row, rooms: rows[row].len(), columns },
            None if columns == 0 => Error::Empty,
            None => return Ok(Self { columns, needs: rows.concat() }),
        };
        Err(D::Error::custom(fault))
    }
}

/// Serializes types as the text that they display and parse.
macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Route, Method, Kernel);
