//! Running the variants of one build on the small grids.

use std::cell::RefCell;
use std::collections::HashSet;
use std::time::Duration;

use dungeon_edits::{Edits, Mend, Switchboard};
use dungeon_game::Grid;

use super::bench::Bench;
use super::grids::{SCORED, is_demanding};
use crate::coach::requests::{self, Extent};
use crate::program::{Halt, Tried};
use crate::runner::{Rejection, Runner, Stage, Stop, Toolchain};
use crate::verdict::Answer;

/// A compiler may show its errors in several rounds.
const MAX_BUILDS: usize = 4;
/// For a variant that loops where no step is counted.
const TIME_A_VARIANT: Duration = Duration::from_millis(500);
/// What a crash leaves behind is freed when the run ends.
const VARIANTS_A_RUN: usize = 20_000;
/// Scoring a slow solution's variants may take one part in this many of the allowance that is left.
const SCORING_SHARE: u32 = 3;
/// A variant gets the first of these that is more than the solution itself needs.
const STEPS: [usize; 4] = [500, 2_000, 20_000, 200_000];

/// The mends that are made together.
pub(super) type Variant<'a> = Vec<&'a Mend>;

/// How a variant did: a letter for each grid, as `coaching.rs` in `dungeon-languages` lists them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Letters(String);

impl Letters {
    fn count(&self, letter: char) -> usize {
        self.0.matches(letter).count()
    }

    /// A wrong number is a step up from a crash, and a close one is most of the way.
    pub(super) fn score(&self) -> usize {
        5 * self.count('=') + 3 * self.count('c') + self.count('n')
    }

    /// About the steps that they took, if each grid was allowed so many. A grid that is finished
    /// takes a small part of that.
    fn steps(&self, allowed: usize) -> u64 {
        (allowed * self.count('s') + allowed / 8 * self.0.len()) as u64
    }

    pub(super) fn misses(&self) -> usize {
        SCORED.saturating_sub(self.count('='))
    }
}

pub(super) struct Screen<'a, R> {
    pub(super) board: Switchboard<'a>,
    runner: R,
    steps: usize,
    /// How the solution does with no edit.
    pub(super) original: Letters,
    /// Whether the switches hide the fault, as their parentheses do with that of a macro.
    pub(super) is_blind: bool,
    /// The switches and choices that have ended a process on their own.
    deadly: RefCell<HashSet<(usize, usize)>>,
}

impl<'a, R: Runner> Screen<'a, R> {
    /// Builds all the edits that compile.
    pub(super) async fn new<T: Toolchain<Runner = R>>(
        bench: &mut Bench<'_, T>,
        edits: &'a Edits,
    ) -> Tried<Option<Self>, R> {
        let mut board = Switchboard::new(edits);
        for _ in 0..MAX_BUILDS {
            let message = match bench.build(board.text(), true).await? {
                Ok(runner) => match Self::calibrate(bench, &runner).await? {
                    Ok((steps, original)) => {
                        let (deadly, is_blind) = (RefCell::default(), false);
                        let mut screen = Self { board, runner, steps, original, is_blind, deadly };
                        if bench.may_be_slow.is_none() {
                            let letters = screen.unchanged_on_every_grid(bench).await?;
                            bench.may_be_slow = Some(!letters.0.ends_with(['=', 'c', 'n']));
                            screen.is_blind = letters.count('=') == bench.grids.len();
                        }
                        return Ok(Some(screen));
                    }
                    Err(message) => message,
                },
                Err(Rejection::Message(message)) => message,
                Err(Rejection::NoEntry) => break,
            };
            board = board.without_errors(&bench.source.rejected_lines(&message));
        }
        Ok(None)
    }

    /// The steps to allow, and how the solution does in them. The error is that of a bad start.
    async fn calibrate<T: Toolchain<Runner = R>>(
        bench: &Bench<'_, T>,
        runner: &R,
    ) -> Tried<Result<(usize, Letters), String>, R> {
        let extents = STEPS.map(|steps| Extent { tests: SCORED, misses: SCORED, steps });
        let requests = extents.iter().map(|&extent| requests::variant(extent, &[])).collect();
        let has_ended = |letters: &Letters| !letters.0.is_empty() && letters.count('s') == 0;
        let tried =
            ask(bench, runner, extents[0], requests, 1, &mut |letters| !has_ended(letters)).await?;
        Ok(tried.map(|mut all| {
            // If it never ends, mending that comes first.
            let index = all.iter().position(has_ended).unwrap_or(0);
            (4 * STEPS[index], all.swap_remove(index))
        }))
    }

    async fn unchanged_on_every_grid<T: Toolchain<Runner = R>>(
        &self,
        bench: &Bench<'_, T>,
    ) -> Tried<Letters, R> {
        let extent =
            Extent { tests: bench.grids.len(), misses: bench.grids.len(), steps: self.steps };
        let all = self.run(bench, &[Vec::new()], extent, 1, &mut |_| true).await?;
        Ok(all.into_iter().next().unwrap_or_default())
    }

    pub(super) fn can_try(&self, variant: &[&Mend]) -> bool {
        let settings = self.board.settings(variant);
        settings
            .is_some_and(|all| all.iter().all(|setting| !self.deadly.borrow().contains(setting)))
    }

    /// How each does on the scored grids, as long as it is not much worse than the solution.
    pub(super) async fn scores<T: Toolchain<Runner = R>>(
        &self,
        bench: &Bench<'_, T>,
        variants: &[Variant<'_>],
    ) -> Tried<Vec<Letters>, R> {
        let extent =
            Extent { tests: SCORED, misses: self.original.misses() + 1, steps: self.steps };
        self.run(bench, variants, extent, SCORING_SHARE, &mut |_| true).await
    }

    /// The index of the best variant, and whether it is quick. That is the first that passes every
    /// grid or, failing that, the first whose only fault is to run out of steps on a demanding one.
    pub(super) async fn first_passing<T: Toolchain<Runner = R>>(
        &self,
        bench: &Bench<'_, T>,
        variants: &[Variant<'_>],
    ) -> Tried<Option<(usize, bool)>, R> {
        let extent = Extent { tests: bench.grids.len(), misses: 0, steps: self.steps };
        let passes = |letters: &Letters| letters.count('=') == extent.tests;
        let is_slow = |letters: &Letters| {
            let passed = letters.count('=');
            let is_excused = bench.may_be_slow == Some(true) && passed >= SCORED;
            letters.count('s') > 0 && is_excused && is_demanding(&bench.grids[passed])
        };
        let all = self.run(bench, variants, extent, 1, &mut |letters| !passes(letters)).await?;
        let slow = || all.iter().position(is_slow).map(|index| (index, false));
        Ok(all.iter().position(passes).map(|index| (index, true)).or_else(slow))
    }

    /// How each variant does. It takes no more than `1 / share` of the allowance that is left.
    async fn run<T: Toolchain<Runner = R>>(
        &self,
        bench: &Bench<'_, T>,
        variants: &[Variant<'_>],
        extent: Extent,
        share: u32,
        goes_on: &mut dyn FnMut(&Letters) -> bool,
    ) -> Tried<Vec<Letters>, R> {
        let settings: Vec<_> = variants
            .iter()
            .map(|variant| self.board.settings(variant).unwrap_or_default())
            .collect();
        let requests =
            settings.iter().map(|settings| requests::variant(extent, settings)).collect();
        let all =
            ask(bench, &self.runner, extent, requests, share, goes_on).await?.unwrap_or_default();
        let ended = settings
            .iter()
            .zip(&all)
            .filter(|(settings, letters)| settings.len() == 1 && letters.0.is_empty());
        self.deadly.borrow_mut().extend(ended.map(|(settings, _)| settings[0]));
        Ok(all)
    }
}

/// The answers to `variants`, for as long as `goes_on` and the allowance permit. One that ends the
/// process gets no letters, and the rest go on in a new one. The error is that of a bad start.
async fn ask<T: Toolchain>(
    bench: &Bench<'_, T>,
    runner: &T::Runner,
    Extent { tests, steps, .. }: Extent,
    variants: Vec<Grid>,
    share: u32,
    goes_on: &mut dyn FnMut(&Letters) -> bool,
) -> Tried<Result<Vec<Letters>, String>, T::Runner> {
    let kept: Vec<_> = bench.grids[..tests].iter().map(requests::keep).collect();
    let (mut all, mut is_wanted) = (Vec::new(), true);
    let (allowance, reserve) = (&bench.allowance, bench.allowance.reserve(share));
    while is_wanted && all.len() < variants.len() {
        let left = allowance.left(reserve);
        if left.is_zero() {
            return if all.is_empty() { Err(Halt::OutOfTotalTime) } else { Ok(Ok(all)) };
        }
        let batch: Vec<_> =
            kept.iter().chain(variants[all.len()..].iter().take(VARIANTS_A_RUN)).collect();
        let mut hear = |index: usize, answer: &Answer| {
            if let (true, Answer::Other(letters)) = (index >= tests, answer) {
                let letters = Letters(letters.clone());
                allowance.spend_steps(letters.steps(steps));
                is_wanted = goes_on(&letters) && !allowance.left(reserve).is_zero();
                all.push(letters);
            }
            is_wanted
        };
        let terms = requests::terms(bench.subject, TIME_A_VARIANT, left);
        let run = runner.run(&batch, terms, &mut hear).await.map_err(Halt::Runner)?;
        allowance.spend_running(run.elapsed);
        match run.stop {
            Some(Stop::OutOfTotalTime) | None => {}
            Some(_) if run.stage != Stage::Answering || run.answers.len() < tests => {
                return Ok(Err(run.errors));
            }
            Some(_) => all.push(Letters::default()),
        }
    }
    Ok(Ok(all))
}
