//! Building and confirming variants, within the search's allowance.

use dungeon_languages::Source;

use super::allowance::{Allowance, Reserve};
use super::grids;
use crate::program::{Case, Halt, Program, Tried};
use crate::runner::{Job, Rejection, Terms, Toolchain};
use crate::settings::Settings;
use crate::subject::Subject;
use crate::suite::size;
use crate::verdict::Verdict;

pub(super) struct Bench<'a, T> {
    toolchain: &'a T,
    pub(super) subject: Subject<'a>,
    pub(super) source: &'a Source,
    pub(super) allowance: Allowance,
    /// The whole suite, smallest first.
    suite: Vec<Case>,
    /// What variants are screened on. It gains each grid on which one fails later.
    pub(super) grids: Vec<Case>,
    /// Whether the solution may be slow already. If not, a slow variant has only turned its memo off.
    pub(super) may_be_slow: Option<bool>,
}

impl<'a, T: Toolchain> Bench<'a, T> {
    pub(super) fn new(
        toolchain: &'a T,
        subject: Subject<'a>,
        settings: &Settings,
        failing: Option<&Case>,
    ) -> Option<Self> {
        let source = subject.source?;
        let time = source.language.coaching?.search_time;
        let groups = settings.suite().groups().iter();
        let mut suite: Vec<_> =
            groups.flat_map(|group| &group.grids).cloned().map(Case::new).collect();
        suite.sort_by_cached_key(|case| size(&case.grid));
        suite.splice(..0, failing.filter(|case| case.is_small()).cloned());
        let allowance = Allowance::new(time, settings.is_repeatable);
        Some(Self {
            toolchain,
            subject,
            source,
            allowance,
            suite,
            grids: grids::all(failing),
            may_be_slow: None,
        })
    }

    pub(super) async fn build(
        &self,
        text: String,
        has_variants: bool,
    ) -> Tried<Result<T::Runner, Rejection>, T::Runner> {
        let reserve = if has_variants { self.allowance.reserve(1) } else { Reserve::default() };
        let time = self.allowance.left(reserve);
        if time.is_zero() {
            return Err(Halt::OutOfTotalTime);
        }
        let Subject { entries, limits, .. } = self.subject;
        let job = Job { source: &self.source.with_text(text), entries, limits, time, has_variants };
        let build = self.toolchain.build(job).await.map_err(Halt::Runner)?;
        self.allowance.spend_building(build.elapsed);
        Ok(build.runner)
    }

    /// The verdict of `text` as plain code, if it gives no wrong answer on the whole suite.
    pub(super) async fn confirm(&mut self, text: &str) -> Tried<Option<Verdict>, T::Runner> {
        let Ok(runner) = self.build(text.to_owned(), false).await? else { return Ok(None) };
        let program = Program::new(&runner, self.subject, &self.allowance.time);
        let cases: Vec<_> = self.suite.iter().collect();
        // A mend that is only slow must get as far as its time limit.
        let needed = self.subject.limits.time + self.allowance.time_to_confirm();
        let left = self.allowance.left(Reserve::default());
        let total = if self.may_be_slow == Some(true) { left.max(needed) } else { left };
        let terms = Terms { total, ..program.full_terms() };
        let Some((index, fault)) = program.first_fault(&cases, terms, &mut |_| {}).await? else {
            return Ok(Some(Verdict::Accepted));
        };
        let case = cases[index].clone();
        if fault.verdict == Verdict::TimeLimit && !case.is_small() {
            return Ok(Some(Verdict::TimeLimit));
        }
        grids::add(&mut self.grids, case);
        Ok(None)
    }
}
