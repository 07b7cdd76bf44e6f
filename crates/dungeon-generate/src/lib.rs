//! Seeded dungeons of any size, a room at a time, without holding the grid.
//!
//! A recipe and a seed give the same rooms on every platform and in every release. The tests pin
//! them, so a change to how a style draws its numbers must be a new style.
//!
//! ```
//! use dungeon_generate::{Recipe, Style};
//!
//! let recipe = Recipe::new(3, 4, -20..=20, Style::ForwardTrap)?;
//! let grid = dungeon_game::Grid::new(3, 4, recipe.rooms(7, 0).collect())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod corridor;
mod exact;
mod random;
mod trap;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use corridor::Corridor;
use exact::Exact;
use random::Random;
use trap::Trap;

/// The longest side of a dungeon that is given a health. Its plan takes up to 32 bytes for each
/// room of that side.
const MAX_EXACT_SIDE: u32 = 10_000_000;

/// What kind of dungeon to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Every room is drawn evenly from the range.
    #[default]
    Uniform,
    /// Every room hurts.
    Demons,
    /// Exactly one route survives on a health of 1. It has small demons and orbs of its own.
    Corridor,
    /// Every route with the greatest sum needs more than the best route does.
    RichTrap,
    /// Going forward with a lowest point and a sum for each room gives a wrong answer, whether the
    /// pair with the better lowest point is kept or each is kept at its best.
    ForwardTrap,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] =
        &[Self::Uniform, Self::Demons, Self::Corridor, Self::RichTrap, Self::ForwardTrap];

    /// The style's name in `--style`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Demons => "demons",
            Self::Corridor => "corridor",
            Self::RichTrap => "rich-trap",
            Self::ForwardTrap => "forward-trap",
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|style| style.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|style| style.name()).collect();
            Error(format!("there is no style {name:?}; choose from {}", names.join(", ")))
        })
    }
}

/// Why no dungeon fits a recipe, or no style has a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// A size, a range of rooms and a style that suit each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    rows: u32,
    columns: u32,
    min: i32,
    max: i32,
    style: Style,
    health: Option<u64>,
}

impl Recipe {
    /// A recipe for `rows` by `columns` rooms within `range`.
    ///
    /// # Errors
    ///
    /// If the size or the range is empty, or too small for the style.
    pub fn new(
        rows: u32,
        columns: u32,
        range: RangeInclusive<i32>,
        style: Style,
    ) -> Result<Self, Error> {
        let (min, max) = range.into_inner();
        if rows == 0 || columns == 0 {
            return Err(Error("a dungeon has at least one row and one column".to_owned()));
        }
        if min > max {
            return Err(Error(format!("the least room, {min}, is more than the greatest, {max}")));
        }
        // What the style asks for: rooms down to `lowest` and up to `highest`, and routes of at
        // least `moves` moves. `sizes` names the smallest grids that have those routes.
        let (lowest, highest, moves, sizes) = match style {
            Style::Uniform => (max, min, 0, ""),
            Style::Demons => (-1, min, 0, ""),
            Style::Corridor => (-1, 0, 0, ""),
            Style::RichTrap => (-1, 2, 3, "2 x 3 or 3 x 2"),
            Style::ForwardTrap => (-3, 4, 4, "3 x 3, 2 x 4 or 4 x 2"),
        };
        let needs = |what: String| Err(Error(format!("the style `{}` needs {what}", style.name())));
        if min > lowest {
            needs(format!("rooms down to {lowest} at least, and the least here is {min}"))
        } else if max < highest {
            needs(format!("rooms up to {highest} at least, and the greatest here is {max}"))
        } else if moves > 0
            && (rows.min(columns) < 2 || u64::from(rows) + u64::from(columns) - 2 < moves)
        {
            needs(format!("a grid of at least {sizes}"))
        } else {
            Ok(Self { rows, columns, min, max, style, health: None })
        }
    }

    /// The same recipe, for dungeons whose answer is exactly `health`. They keep the style's
    /// promise, except that no room is drawn evenly. Each takes O(rows + columns) memory.
    ///
    /// ```
    /// # use dungeon_generate::{Recipe, Style};
    /// let recipe = Recipe::new(3, 4, -9..=9, Style::RichTrap)?.with_health(12)?;
    /// let grid = dungeon_game::Grid::new(3, 4, recipe.rooms(7, 0).collect())?;
    /// assert_eq!(dungeon_game::min_health(&grid), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no dungeon of this recipe can be given that answer, and then it says which can. Or if a
    /// side is over 10 million.
    pub fn with_health(self, health: impl Into<i128>) -> Result<Self, Error> {
        let health = health.into();
        let Self { rows, columns, min, max, style, .. } = self;
        if rows.max(columns) > MAX_EXACT_SIDE {
            return Err(Error("a health can be set for up to 10 million rows and columns".into()));
        }
        let possible = exact::healths(self);
        if let Some(health) = u64::try_from(health).ok().filter(|health| possible.contains(health))
        {
            return Ok(Self { health: Some(health), ..self });
        }
        let range = match possible.into_inner() {
            (least, most) if least == most => format!("only be {least}"),
            (least, most) => format!("be from {least} to {most}"),
        };
        Err(Error(format!(
            "the health cannot be {health}: for {rows} x {columns} rooms of {min} to {max} in the \
             style `{style}`, it can {range}"
        )))
    }

    /// The rooms, row by row, of dungeon number `index` for this seed.
    pub fn rooms(self, seed: u64, index: u64) -> impl Iterator<Item = i32> {
        let Self { rows, columns, min, max, style, health } = self;
        let mut random = Random::new(seed, index);
        let mut plan = match (style, health) {
            (Style::Corridor, _) => Plan::Safe { corridor: Corridor::new((0, 0), self), sum: 0 },
            (_, Some(health)) => Plan::Exact(Exact::new(self, health, &mut random)),
            (Style::Uniform, None) => Plan::Even(min, max),
            (Style::Demons, None) => Plan::Even(min, max.min(-1)),
            (Style::RichTrap, None) => Plan::Trap(Trap::rich(self, &mut random)),
            (Style::ForwardTrap, None) => Plan::Trap(Trap::forward(self, &mut random)),
        };
        let places = (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)));
        places.map(move |place| match &mut plan {
            Plan::Even(min, max) => random.between(*min, *max),
            Plan::Trap(trap) => trap.room(place, self, &mut random),
            Plan::Exact(exact) => exact.room(place, &mut random),
            // His gain along the corridor stays within `0..=most`, and every other room takes more.
            Plan::Safe { corridor, sum } => {
                let most = max.min(-(min / 3));
                if !corridor.passes(place, &mut random) {
                    return random.between(min, -most - 1);
                }
                let room = random.between(-*sum, most - *sum);
                *sum += room;
                room
            }
        })
    }
}

/// How the rooms of one dungeon are drawn.
enum Plan {
    /// Each is drawn evenly from this least room to this greatest.
    Even(i32, i32),
    /// Only `corridor` is safe. Its rooms so far add up to `sum`.
    Safe { corridor: Corridor, sum: i32 },
    /// A trap at the start fools one wrong method.
    Trap(Trap),
    /// The answer is a given health.
    Exact(Exact),
}
