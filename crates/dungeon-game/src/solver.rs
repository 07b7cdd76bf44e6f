//! The entry points: one call for the common case, and a builder for the rest.

use crate::kernel::{self, Backend};
use crate::{Error, Grid, GridRef, Kernel, Method, Observer, Solution, Sweep, threads};

/// The least health with which the knight can start and survive.
///
/// This is the tuned path: the best vector kernel that the processor has, and threads if the grid
/// is large. It takes O(rows x columns) time and O(columns) memory, and is exact for every grid.
///
/// ```
/// use dungeon_game::{Grid, min_health};
///
/// let grid = Grid::new(2, 2, vec![i32::MIN; 4])?;
/// assert_eq!(min_health(&grid), 3 * (1 << 31) + 1);
/// # Ok::<(), dungeon_game::Error>(())
/// ```
pub fn min_health(grid: &Grid<impl AsRef<[i32]>>) -> u64 {
    kernel::min_health(grid.view(), None, 0)
}

/// The least starting health and the route. Like [`min_health`], but it keeps one bit per room.
///
/// ```
/// use dungeon_game::{Grid, solve};
///
/// let solution = solve(&Grid::from_rows([[-4, 5, 2], [1, -4, 0]])?);
/// assert_eq!(solution.health, 5);
/// assert_eq!(solution.route.to_string(), "RRD");
/// # Ok::<(), dungeon_game::Error>(())
/// ```
pub fn solve(grid: &Grid<impl AsRef<[i32]>>) -> Solution {
    kernel::solve(grid.view(), None, 0)
}

/// Solves grids by a chosen method, kernel and number of threads. No choice changes an answer.
///
/// ```
/// use dungeon_game::{Grid, Kernel, Method, Solver};
///
/// let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
/// assert_eq!(Solver::new().method(Method::Memo).min_health(&grid)?, 7);
/// assert_eq!(Solver::new().kernel(Kernel::Scalar)?.threads(1).min_health(&grid)?, 7);
/// # Ok::<(), dungeon_game::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Solver {
    method: Method,
    /// `None` for the best, which is looked up only when a grid is large enough to use it.
    backend: Option<Backend>,
    threads: usize,
}

impl Solver {
    /// The tuned path, as in [`min_health`] and [`solve`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds the health by `method`. The route always comes from the tuned path.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Runs the tuned path on `kernel`.
    ///
    /// # Errors
    ///
    /// [`Error::KernelUnavailable`] if this processor lacks it.
    pub fn kernel(self, kernel: Kernel) -> Result<Self, Error> {
        let backend = Backend::new(kernel).ok_or(Error::KernelUnavailable { kernel })?;
        Ok(Self { backend: Some(backend), ..self })
    }

    /// Uses at most this many threads. The default, 0, is one a processor.
    ///
    /// Small grids and batches stay on the calling thread whatever this says.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Whether the method is [`Method::Auto`], the only one that can take a grid in blocks.
    #[doc(hidden)]
    pub fn is_tuned(&self) -> bool {
        self.method == Method::Auto
    }

    /// The least starting health.
    ///
    /// # Errors
    ///
    /// A textbook [`Method`] refuses, at once, a grid past its limit. The default never fails.
    pub fn min_health(&self, grid: &Grid<impl AsRef<[i32]>>) -> Result<u64, Error> {
        self.observe(grid, &mut ())
    }

    /// [`Solver::min_health`], telling `observer` each step of a textbook [`Method`]. The tuned
    /// path tells it nothing.
    ///
    /// ```
    /// use dungeon_game::{Grid, Method, Observer, Solver};
    ///
    /// struct Log(Vec<u64>);
    /// impl Observer for Log {
    ///     fn need(&mut self, _room: (usize, usize), need: u64) {
    ///         self.0.push(need);
    ///     }
    /// }
    ///
    /// let mut log = Log(Vec::new());
    /// let grid = Grid::from_rows([[2, -13, 3, -5]])?;
    /// Solver::new().method(Method::Table).observe(&grid, &mut log)?;
    /// assert_eq!(log.0, [6, 3, 16, 14]);
    /// # Ok::<(), dungeon_game::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Solver::min_health`].
    pub fn observe(
        &self,
        grid: &Grid<impl AsRef<[i32]>>,
        observer: &mut impl Observer,
    ) -> Result<u64, Error> {
        let grid = grid.view();
        let textbook = self.method.textbook(grid, observer);
        textbook.unwrap_or_else(|| Ok(kernel::min_health(grid, self.backend, self.threads)))
    }

    /// The least starting health and the route.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::min_health`].
    pub fn solve(&self, grid: &Grid<impl AsRef<[i32]>>) -> Result<Solution, Error> {
        let grid = grid.view();
        let health = self.method.textbook(grid, &mut ()).transpose()?;
        let tuned = kernel::solve(grid, self.backend, self.threads);
        Ok(Solution { health: health.unwrap_or(tuned.health), ..tuned })
    }

    /// [`Solver::min_health`] for each grid, in order, with the grids shared among threads.
    ///
    /// Small grids of one shape are solved many at a time, so this is faster than a loop even on
    /// one thread.
    ///
    /// ```
    /// use dungeon_game::{Grid, Solver};
    ///
    /// let grids = [Grid::from_rows([[-5]])?, Grid::from_rows([[1, 2], [3, 4]])?];
    /// assert_eq!(Solver::new().min_health_batch(&grids), [Ok(6), Ok(1)]);
    /// # Ok::<(), dungeon_game::Error>(())
    /// ```
    pub fn min_health_batch(
        &self,
        grids: &[Grid<impl AsRef<[i32]> + Sync>],
    ) -> Vec<Result<u64, Error>> {
        const ROUND: usize = 1 << 14;
        if !self.is_tuned() {
            return self.each(grids, |solver, grid| solver.min_health(&grid));
        }
        // A round at a time, so that each of the passes over the grids finds them in the cache.
        let round = threads::count(self.threads, grids.len().div_ceil(ROUND)) * ROUND;
        let (mut answers, mut healths) = (Vec::with_capacity(grids.len()), Vec::new());
        for grids in grids.chunks(round) {
            healths.resize(grids.len(), 0);
            self.share(grids, &mut healths, |solver, grids, healths| {
                kernel::min_healths(grids, healths, solver.backend, solver.threads);
            });
            answers.extend(healths.iter().copied().map(Ok));
        }
        answers
    }

    /// [`Solver::solve`] for each grid, in order, with the grids shared among threads.
    pub fn solve_batch(
        &self,
        grids: &[Grid<impl AsRef<[i32]> + Sync>],
    ) -> Vec<Result<Solution, Error>> {
        self.each(grids, |solver, grid| solver.solve(&grid))
    }

    /// Starts a [`Sweep`] of a grid whose rows come later. It is always the tuned path.
    pub fn sweep(&self) -> Sweep {
        Sweep::new(self.backend, self.threads, false)
    }

    /// Starts a [`Sweep`] that also finds the route, for which it keeps one bit per room.
    pub fn sweep_with_route(&self) -> Sweep {
        Sweep::new(self.backend, self.threads, true)
    }

    /// The `answer` for each grid, in order, with the grids shared among threads.
    fn each<T: Send>(
        &self,
        grids: &[Grid<impl AsRef<[i32]> + Sync>],
        answer: impl Fn(&Self, GridRef<'_>) -> Result<T, Error> + Sync,
    ) -> Vec<Result<T, Error>> {
        // These errors are placeholders, and every one is overwritten.
        let mut answers: Vec<_> = grids.iter().map(|_| Err(Error::Empty)).collect();
        self.share(grids, &mut answers, |solver, grids, answers| {
            // Each grid is read backwards, so memory is read in one direction if the last is first.
            for (grid, slot) in grids.iter().zip(answers).rev() {
                *slot = answer(solver, grid.view());
            }
        });
        answers
    }

    /// Has threads `fill` the answers, a part of the batch at a time.
    fn share<Rooms: AsRef<[i32]> + Sync, T: Send>(
        &self,
        grids: &[Grid<Rooms>],
        answers: &mut [T],
        fill: impl Fn(&Self, &[Grid<Rooms>], &mut [T]) + Sync,
    ) {
        /// A grid's fixed cost, as the number of rooms that a vector kernel sweeps in that time.
        const ROOMS_PER_CALL: usize = 100;
        /// With several jobs each, threads finish together even if the grids differ in size.
        const JOBS_PER_THREAD: usize = 8;

        if self.threads == 1 {
            return fill(self, grids, answers);
        }
        let costs = grids.iter().map(|grid| grid.rooms().len() + ROOMS_PER_CALL);
        let (total, most) = costs
            .fold((0_usize, 0), |(total, most), cost| (total.saturating_add(cost), cost.max(most)));
        let allowed = threads::count(self.threads, total / kernel::ROOMS_PER_THREAD);
        // A grid that outweighs the rest is better served by all the threads at once.
        if allowed == 1 || most > total / 2 {
            return fill(self, grids, answers);
        }
        let workers = allowed.min(grids.len());
        let each = self.clone().threads(allowed / workers);
        let size = grids.len().div_ceil(workers * JOBS_PER_THREAD);
        let jobs = grids.chunks(size).zip(answers.chunks_mut(size));
        threads::for_each(workers, jobs, |(grids, answers)| fill(&each, grids, answers));
    }
}
