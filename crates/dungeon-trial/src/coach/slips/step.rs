//! The ways to look for a mend of one text.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use dungeon_edits::{Description, Edits, Mend, Topic};

use super::bench::Bench;
use super::screen::{Screen, Variant};
use crate::program::{Halt, Tried, if_in_time};
use crate::runner::Toolchain;
use crate::verdict::Verdict;

/// Many mends have the same effect, and most of those are no use.
const MAX_ALIKE: usize = 2;
const MAX_PROMISING: usize = 30;
/// Each mend that has no switch takes a build.
const MAX_BUILT_ALONE: usize = 4;

/// A solution with some slips mended.
#[derive(Clone)]
pub(crate) struct Found {
    pub(super) text: String,
    pub(super) slips: Vec<Description>,
    pub(super) verdict: Verdict,
}

impl Found {
    pub(super) fn nothing_in(text: &str) -> Self {
        Self { text: text.to_owned(), slips: Vec::new(), verdict: Verdict::WrongAnswer }
    }

    /// With more mends, from the `edits` of its text.
    pub(super) fn with(&self, edits: &Edits, variant: &[&Mend]) -> Option<Self> {
        let slips =
            self.slips.iter().cloned().chain(variant.iter().map(|mend| edits.describe(mend)));
        Some(Self { text: edits.apply(variant)?, slips: slips.collect(), ..*self })
    }
}

pub(super) type Finding<T> = Tried<Option<Found>, <T as Toolchain>::Runner>;

pub(super) struct Step<'a, 'b, T: Toolchain> {
    pub(super) bench: &'a mut Bench<'b, T>,
    from: &'a Found,
    edits: &'a Edits,
    /// The cheapest first.
    mends: &'a [Mend],
    pub(super) screen: Screen<'a, T::Runner>,
}

impl<'a, 'b, T: Toolchain> Step<'a, 'b, T> {
    /// It is `None` if the edits cannot be built.
    pub(super) async fn new(
        bench: &'a mut Bench<'b, T>,
        from: &'a Found,
        edits: &'a Edits,
        mends: &'a [Mend],
    ) -> Tried<Option<Self>, T::Runner> {
        let screen = Screen::new(bench, edits).await?;
        Ok(screen.map(|screen| Self { bench, from, edits, mends, screen }))
    }

    fn likely(&self) -> Vec<&'a Mend> {
        self.mends.iter().filter(|mend| mend.is_likely() && self.screen.can_try(&[mend])).collect()
    }

    /// Each of the likely mends, or each of the others.
    pub(super) async fn alone(&mut self, is_likely: bool) -> Finding<T> {
        let mends = self.mends.iter().filter(|mend| mend.is_likely() == is_likely);
        self.first_confirmed(mends.map(|mend| vec![mend]).collect()).await
    }

    /// Each of `firsts` with each likely mend, and a part of the list of all pairs, which starts with
    /// those of the cheapest mends.
    pub(super) async fn pairs(&mut self, firsts: &[&Mend], part: Range<usize>) -> Finding<T> {
        let likely = self.likely();
        let all = (likely.iter().enumerate()).flat_map(|(index, &second)| {
            likely[..index].iter().map(move |&first| vec![first, second])
        });
        let chosen =
            firsts.iter().flat_map(|&first| likely.iter().map(move |&second| vec![first, second]));
        let mut pairs: Vec<_> = chosen.chain(all.take(part.end).skip(part.start)).collect();
        pairs.sort_by_key(|pair| pair[0].cost() + pair[1].cost());
        self.first_confirmed(pairs).await
    }

    /// A global constant, the size of an array, a parameter and a macro have no switch.
    pub(super) async fn without_switches(&mut self) -> Finding<T> {
        let is_wanted = |mend: &&Mend| {
            self.screen.board.lacks(mend)
                && matches!(
                    self.edits.describe(mend).topic,
                    Topic::Sentinel | Topic::Copy | Topic::Idiom(_)
                )
        };
        let mut mends: Vec<_> = self.mends.iter().filter(is_wanted).collect();
        // Any constant may be changed, but an idiom is rare in right code. Both sides of an array
        // are likely to be wrong together.
        let is_constant = |mend| self.edits.describe(mend).topic == Topic::Sentinel;
        mends.sort_by_cached_key(|&mend| (is_constant(mend), Reverse(mend.places().min(2))));
        for mend in mends.into_iter().take(MAX_BUILT_ALONE) {
            let Some(mut found) = self.confirmed(&[mend]).await? else { continue };
            if mend.places() > 1 {
                found = self.without_needless(mend, found).await?;
            }
            return Ok(Some(found));
        }
        Ok(None)
    }

    /// The mends that do better than none, the best for its cost first.
    pub(super) async fn promising(&self) -> Tried<Vec<&'a Mend>, T::Runner> {
        let likely = self.likely();
        let variants: Vec<_> = likely.iter().map(|&mend| vec![mend]).collect();
        let letters = self.screen.scores(self.bench, &variants).await?;
        let mut seen = HashMap::new();
        let mut better: Vec<_> = likely.into_iter().zip(&letters).collect();
        better.retain(|&(_, letters)| {
            let alike = seen.entry(letters).and_modify(|count| *count += 1).or_insert(1);
            letters.score() > self.screen.original.score() && *alike <= MAX_ALIKE
        });
        better.sort_by_key(|(mend, letters)| 2 * mend.cost() as isize - letters.score() as isize);
        Ok(better.into_iter().map(|(mend, _)| mend).take(MAX_PROMISING).collect())
    }

    /// `found`, less each line of `mend` that it passes without. A later mend may have done its work.
    pub(super) async fn without_needless(
        &mut self,
        mend: &Mend,
        mut found: Found,
    ) -> Tried<Found, T::Runner> {
        let old: Vec<_> = self.from.text.split_inclusive('\n').collect();
        let later = found.slips[self.from.slips.len() + 1..].to_vec();
        for line in self.edits.describe(mend).lines {
            let mut lines: Vec<_> = found.text.split_inclusive('\n').collect();
            lines[line - 1] = old[line - 1];
            let (text, is_shared) =
                (lines.concat(), later.iter().any(|slip| slip.lines.contains(&line)));
            if !is_shared
                && text != self.from.text
                && self.bench.confirm(&text).await? == Some(found.verdict)
            {
                found.text = text;
            }
        }
        Ok(found)
    }

    async fn confirmed(&mut self, variant: &[&Mend]) -> Finding<T> {
        let Some(found) = self.from.with(self.edits, variant) else { return Ok(None) };
        Ok(self.bench.confirm(&found.text).await?.map(|verdict| Found { verdict, ..found }))
    }

    /// The first of `variants` that passes the small grids and then the suite.
    async fn first_confirmed(&mut self, mut variants: Vec<Variant<'_>>) -> Finding<T> {
        variants.retain(|variant| self.screen.can_try(variant));
        while let Some((index, is_quick)) = self.screen.first_passing(self.bench, &variants).await?
        {
            let least = self.least_of(&variants[index], is_quick).await?;
            let grids = self.bench.grids.len();
            if let Some(found) = self.confirmed(&least.iter().collect::<Vec<_>>()).await? {
                return Ok(Some(found));
            }
            // If the grid that it failed on was kept, the whole variant gets its turn again.
            let is_less = least.iter().ne(variants[index].iter().copied());
            if !is_less || self.bench.grids.len() == grids {
                variants.remove(index);
            }
            variants.drain(..if is_quick { index } else { 0 });
        }
        Ok(None)
    }

    /// `variant` without the places at which it is not needed.
    async fn least_of(&self, variant: &[&Mend], is_quick: bool) -> Tried<Vec<Mend>, T::Runner> {
        let mut least: Vec<_> = variant.iter().copied().cloned().collect();
        loop {
            let with =
                |index: usize, mend| [&least[..index], &[mend], &least[index + 1..]].concat();
            let mut smaller: Vec<_> = (least.iter().enumerate())
                .flat_map(|(index, mend)| mend.smaller().map(move |mend| with(index, mend)))
                .collect();
            let variants: Vec<_> = smaller.iter().map(|mends| mends.iter().collect()).collect();
            let passing = if_in_time(self.screen.first_passing(self.bench, &variants).await);
            match passing.map_err(Halt::Runner)?.flatten() {
                Some((index, stays_quick)) if stays_quick || !is_quick => {
                    least = smaller.swap_remove(index);
                }
                _ => return Ok(least),
            }
        }
    }
}
