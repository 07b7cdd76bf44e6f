//! Every way of asking gives the same, true answer.

use dungeon_game::{Grid, Kernel, Method, Route, Solver};
use dungeon_game::{deaths, min_health, needs, path_need, route_count, routes, solve, walk};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn solvers() -> Vec<Solver> {
    let methods = Method::ALL.iter().map(|&method| Solver::new().method(method));
    let kernels = Kernel::ALL.iter().filter_map(|&kernel| Solver::new().kernel(kernel).ok());
    methods.chain(kernels).collect()
}

fn filled(rows: usize, columns: usize, room: i32) -> Grid {
    Grid::new(rows, columns, vec![room; rows * columns]).unwrap()
}

/// Plays the game by its rules, with nothing of the library's.
fn survives(grid: &Grid, route: &Route, start: u64) -> bool {
    let (mut health, mut r, mut c) = (i128::from(start), 0, 0);
    for letter in format!(" {route}").chars() {
        r += usize::from(letter == 'D');
        c += usize::from(letter == 'R');
        health += i128::from(grid.rooms()[r * grid.columns() + c]);
        if start == 0 || health < 1 {
            return false;
        }
    }
    assert_eq!((r + 1, c + 1), (grid.rows(), grid.columns()));
    true
}

/// Proves the answer in both directions, and holds every solver to it.
fn prove(grid: &Grid, solvers: &[Solver]) {
    let solution = solve(grid);
    assert!(survives(grid, &solution.route, solution.health), "{grid:?}");
    assert!(!routes(grid).any(|route| survives(grid, &route, solution.health - 1)), "{grid:?}");
    assert_eq!(needs(grid).unwrap().route(), solution.route, "{grid:?}");
    for solver in solvers {
        assert_eq!(solver.min_health(grid), Ok(solution.health), "{solver:?} on {grid:?}");
    }
}

#[test]
fn worked_examples() {
    let examples = [
        (Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]), 7, "RRDD".to_owned()),
        (Grid::from_rows([[-4, 5, 2], [1, -4, 0]]), 5, "RRD".to_owned()),
        (Grid::from_rows([[1, 2], [3, 4]]), 1, "RD".to_owned()),
        (Grid::from_rows([[-5]]), 6, String::new()),
        (Grid::from_rows([[2, -13, 3, -5]]), 14, "RRR".to_owned()),
        (Ok(filled(200, 200, -1000)), 399_001, "R".repeat(199) + &"D".repeat(199)),
    ];
    for (grid, health, route) in examples {
        let grid = grid.unwrap();
        for solver in solvers() {
            match solver.solve(&grid) {
                Ok(found) => {
                    assert_eq!((found.health, found.route.to_string()), (health, route.clone()));
                }
                Err(error) => assert!(grid.rows() == 200 && error.to_string().contains("brute")),
            }
        }
    }
}

#[test]
fn every_small_grid() {
    const VALUES: [i32; 4] = [-3, 0, 2, -1];
    let solvers = solvers();
    for rows in 1..=9 {
        for columns in 1..=9 / rows {
            let count = (rows * columns) as u32;
            let base = if count <= 6 { 4_usize } else { 3 };
            for code in 0..base.pow(count) {
                let rooms = (0..count).map(|digit| VALUES[code / base.pow(digit) % base]);
                prove(&Grid::new(rows, columns, rooms.collect()).unwrap(), &solvers);
            }
        }
    }
}

#[test]
fn the_worst_and_best_rooms_are_exact() {
    for (rows, columns) in [(1, 1), (1, 70), (70, 1), (2, 3), (70, 70), (3, 3000)] {
        let deadly = (rows + columns - 1) as u64 * (1 << 31) + 1;
        for solver in solvers() {
            for (room, health) in [(i32::MIN, deadly), (i32::MAX, 1)] {
                match solver.min_health(&filled(rows, columns, room)) {
                    Ok(found) => assert_eq!(found, health, "{solver:?} on {rows} x {columns}"),
                    Err(error) => {
                        assert!(rows * columns > 100 && error.to_string().contains("brute"));
                    }
                }
            }
        }
    }
}

fn grids(rows: usize, columns: usize) -> impl Strategy<Value = Grid> {
    let bounds = prop::sample::select(vec![1, 10, 1000, i32::MAX]);
    (1..=rows, 1..=columns, bounds).prop_flat_map(|(rows, columns, bound)| {
        prop::collection::vec(-bound - 1..=bound, rows * columns)
            .prop_map(move |rooms| Grid::new(rows, columns, rooms).unwrap())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_route_survives_and_one_less_dies_on_every_route(grid in grids(7, 7)) {
        prove(&grid, &solvers());
    }

    #[test]
    fn all_solvers_give_one_solution(grid in grids(70, 70)) {
        let needs = needs(&grid).unwrap();
        prop_assert!(survives(&grid, &needs.route(), needs[(0, 0)]));
        for solver in solvers().iter().filter(|solver| !format!("{solver:?}").contains("Brute")) {
            let solution = solver.solve(&grid).unwrap();
            prop_assert_eq!((solution.health, solution.route), (needs[(0, 0)], needs.route()));
        }
    }

    #[test]
    fn each_need_is_the_answer_from_that_room(grid in grids(6, 6)) {
        let needs = needs(&grid).unwrap();
        for r in 0..grid.rows() {
            for c in 0..grid.columns() {
                let rest = Grid::from_rows((r..grid.rows()).map(|r| &grid.row(r)[c..])).unwrap();
                prop_assert_eq!(Ok(needs[(r, c)]), Solver::new().method(Method::Brute).min_health(&rest));
            }
        }
    }

    #[test]
    fn a_walk_needs_just_what_survives_it(grid in grids(4, 5)) {
        for route in routes(&grid) {
            let walk = walk(&grid, &route).unwrap();
            let need = walk.need();
            prop_assert!(survives(&grid, &route, need) && !survives(&grid, &route, need - 1));
            prop_assert!(walk.death(need).is_none() && walk.death(need - 1).is_some());
            let rooms: Vec<i32> = route.rooms().map(|room| grid[room]).collect();
            for (i, step) in walk.steps(need).enumerate() {
                prop_assert_eq!(step.need, path_need(rooms[i..].iter().copied()));
                let gained: i128 = rooms[..=i].iter().map(|&room| i128::from(room)).sum();
                prop_assert_eq!(step.health, i128::from(need) + gained);
            }
        }
    }

    #[test]
    fn deaths_block_every_route_just_when_the_health_is_too_little(grid in grids(5, 5), less in 0..3_u64) {
        let health = min_health(&grid).saturating_sub(less).max(1);
        let rooms: Vec<_> = deaths(&grid, health).map(|death| (death.row, death.column)).collect();
        let blocked = routes(&grid).all(|route| route.rooms().any(|room| rooms.contains(&room)));
        prop_assert_eq!(blocked, health < min_health(&grid));
    }

    #[test]
    fn a_sweep_in_blocks_answers_for_the_rows_so_far(grid in grids(70, 40), block in 1..40_usize) {
        let mut sweep = Solver::new().sweep_with_route();
        let columns = grid.columns();
        for rooms in grid.rooms().rchunks(block * columns) {
            sweep.push(&Grid::borrowed(rooms.len() / columns, columns, rooms).unwrap()).unwrap();
            let so_far = &grid.rooms()[(grid.rows() - sweep.rows()) * columns..];
            let expected = needs(&Grid::borrowed(sweep.rows(), columns, so_far).unwrap()).unwrap();
            prop_assert_eq!(sweep.health(), Some(expected[(0, 0)]));
            prop_assert_eq!(sweep.route(), Some(expected.route()));
        }
    }
}

#[test]
fn routes_are_all_there_in_order() {
    for (rows, columns, count) in [(1, 1, 1), (1, 5, 1), (5, 1, 1), (3, 3, 6), (4, 7, 84)] {
        let grid = filled(rows, columns, 0);
        let all: Vec<Route> = routes(&grid).collect();
        assert_eq!((all.len(), route_count(&grid).exact()), (count, Some(count as u64)));
        assert!(all.is_sorted_by(|a, b| a < b));
        assert!(all.iter().all(|route| survives(&grid, route, 1)));
    }
}

#[test]
fn route_counts_are_exact_while_they_fit() {
    let count = |rows, columns| route_count(&filled(rows, columns, 0)).to_string();
    assert_eq!(count(20, 20), "35345263800");
    assert_eq!(count(34, 35), "14226520737620288370");
    assert_eq!(count(35, 35), "about 2.8e19");
    assert_eq!(count(1000, 1000), "about 5.1e599");
}

fn scrambled(rows: usize, columns: usize, seed: usize) -> Grid {
    let room = |i: usize| ((i + seed).wrapping_mul(2_654_435_761) >> 9) % 1500;
    Grid::new(rows, columns, (0..rows * columns).map(|i| room(i) as i32 - 1000).collect()).unwrap()
}

#[test]
fn threads_change_nothing_on_a_large_grid() {
    let grid = scrambled(1100, 3000, 0);
    let needs = needs(&grid).unwrap();
    assert_eq!(min_health(&grid), needs[(0, 0)]);
    for threads in [1, 2, 3, usize::MAX] {
        let solution = Solver::new().threads(threads).solve(&grid).unwrap();
        assert_eq!((solution.health, solution.route), (needs[(0, 0)], needs.route()));
    }
}

#[test]
fn a_batch_keeps_its_order_and_its_errors() {
    let mut grids: Vec<Grid> = (0..12_000).map(|i| scrambled(1 + i % 7, 1 + i % 5, i)).collect();
    grids[5000] = scrambled(30, 30, 0);
    for solver in [Solver::new(), Solver::new().method(Method::Brute)] {
        let expected: Vec<_> = grids.iter().map(|grid| solver.solve(grid)).collect();
        let healths: Vec<_> =
            expected.iter().cloned().map(|found| found.map(|s| s.health)).collect();
        for threads in [1, 2, 5] {
            let solver = solver.clone().threads(threads);
            assert_eq!(solver.solve_batch(&grids), expected);
            assert_eq!(solver.min_health_batch(&grids), healths);
        }
    }
    assert_eq!(Solver::new().min_health_batch(&grids[..0]), []);
}
