//! Dungeons that are sure to fool one wrong method.
//!
//! The trap fills the first few anti-diagonals, which every route must cross. From there a corridor
//! without demons leads to the end, and no other room is better than the corridor's on its
//! diagonal. So the rest can be random, and still changes neither the true answer nor the wrong
//! one.

use crate::Recipe;
use crate::corridor::Corridor;
use crate::random::Random;

pub(crate) struct Trap {
    /// The room along the edge on each diagonal, and the others. The edge is the first row, or the
    /// first column if `transposed`.
    diagonals: Vec<(i32, i32)>,
    transposed: bool,
    corridor: Corridor,
    /// Gives the corridor's room on each diagonal, so that those need not be stored.
    seed: u64,
}

impl Trap {
    /// The richest route takes a demon for the sake of a larger orb. Any other way in is free.
    ///
    /// ```text
    /// start -demon  orb
    ///   0     0     ..
    /// ```
    pub(crate) fn rich(recipe: Recipe, random: &mut Random) -> Self {
        let demon = random.between(1, recipe.min.saturating_neg().min(recipe.max - 1));
        let orb = random.between(demon + 1, recipe.max);
        let start = random.between(recipe.min, 0);
        Self::new(vec![(start, start), (-demon, 0), (orb, 0)], (1, 2), recipe, random)
    }

    /// Where two routes meet, the one that has met no demon looks better than the one that took a
    /// demon and then an orb. But a toll follows, and only the second has anything to spend on it.
    ///
    /// ```text
    /// 0 -demon  orb -toll
    /// 0    0     0  -toll
    /// ```
    pub(crate) fn forward(recipe: Recipe, random: &mut Random) -> Self {
        // With demon < toll < orb < demon + toll, the true need is 1 + demon. Keeping the better
        // lowest point gives 1 + toll, and keeping both bests gives 1 + toll - (orb - demon).
        let toll = random.between(3, recipe.min.saturating_neg().min(recipe.max - 1));
        let orb = random.between(toll + 1, recipe.max.min(toll.saturating_add(toll - 2)));
        let demon = random.between(orb - toll + 1, toll - 1);
        let diagonals = vec![(0, 0), (-demon, 0), (orb, 0), (-toll, 0), (-toll, -toll)];
        let exit = if recipe.rows.max(recipe.columns) > 3 { (1, 3) } else { (2, 2) };
        Self::new(diagonals, exit, recipe, random)
    }

    /// `exit` is where the corridor starts, if the trap lies along the first row.
    fn new(
        diagonals: Vec<(i32, i32)>,
        exit: (u32, u32),
        recipe: Recipe,
        random: &mut Random,
    ) -> Self {
        let transposed = exit.1 >= recipe.columns || (exit.1 < recipe.rows && random.below(2) == 1);
        let corridor = Corridor::new(if transposed { (exit.1, exit.0) } else { exit }, recipe);
        Self { diagonals, transposed, corridor, seed: random.next() }
    }

    pub(crate) fn room(&mut self, place: (u32, u32), recipe: Recipe, random: &mut Random) -> i32 {
        let on_corridor = self.corridor.passes(place, random);
        let diagonal = u64::from(place.0) + u64::from(place.1);
        if diagonal < self.diagonals.len() as u64 {
            let (edge, others) = self.diagonals[diagonal as usize];
            let from_edge = if self.transposed { place.1 } else { place.0 };
            return if from_edge == 0 { edge } else { others };
        }
        let best = Random::new(self.seed, diagonal).between(0, recipe.max);
        if on_corridor { best } else { random.between(recipe.min, best) }
    }
}
