//! A random route to the last room, drawn as the rooms go by.

use crate::Recipe;
use crate::random::Random;

pub(crate) struct Corridor {
    next: (u32, u32),
    last: (u32, u32),
}

impl Corridor {
    pub(crate) fn new(start: (u32, u32), recipe: Recipe) -> Self {
        Self { next: start, last: (recipe.rows - 1, recipe.columns - 1) }
    }

    /// Whether the route passes `place`. Ask for every room, row by row. All routes are as likely.
    #[inline]
    pub(crate) fn passes(&mut self, place: (u32, u32), random: &mut Random) -> bool {
        if place != self.next {
            return false;
        }
        let (downs, rights) = (u64::from(self.last.0 - place.0), u64::from(self.last.1 - place.1));
        if random.below(downs + rights) < downs {
            self.next.0 += 1;
        } else {
            self.next.1 += 1;
        }
        true
    }
}
