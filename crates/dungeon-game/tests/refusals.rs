//! What the library refuses, and in which words.

use std::fmt::Debug;

use dungeon_game::{Error, Grid, Kernel, Method, Route, Solver, walk};

#[track_caller]
fn check(result: Result<impl Debug, Error>, message: &str) {
    assert_eq!(result.unwrap_err().to_string(), message);
}

/// Zeroed memory is not touched until it is read, so these can be huge.
fn zeros(rows: usize, columns: usize) -> Grid {
    Grid::new(rows, columns, vec![0; rows * columns]).unwrap()
}

#[test]
fn bad_shapes() {
    check(Grid::new(0, 3, vec![]), "the grid has no rooms");
    check(Grid::from_rows([[0; 0]]), "the grid has no rooms");
    check(Grid::borrowed(2, 2, &[1, 2, 3]), "a 2 x 2 grid has 4 rooms, not 3");
    check(Grid::from_rows([vec![1, 2], vec![3]]), "row 1 has 1 room, but row 0 has 2");
    let wraps_to_zero = Grid::new(usize::MAX / 2 + 1, 2, vec![]);
    assert!(matches!(wraps_to_zero, Err(Error::WrongRoomCount { .. })));
}

#[test]
fn bad_routes() {
    let walk = |moves: &str| walk(&zeros(2, 3), &moves.parse()?);
    check(walk("RRR"), "move 3 goes right from room (0, 2), which is in the last column");
    check(walk("DD"), "move 2 goes down from room (1, 0), which is in the last row");
    check(
        walk("R"),
        "the moves stop at room (0, 1); reaching the last room, (1, 2), takes 1 more right and 1 more down",
    );
    check(walk("R\u{1b}"), "'\\u{1b}' is not a move: use R for right and D for down");
    assert_eq!("R, L".parse::<Route>(), Err(Error::NotAMove { offset: 3, found: 'L' }));
}

#[test]
fn names() {
    for &method in Method::ALL {
        assert_eq!(method.to_string().parse(), Ok(method));
    }
    for &kernel in Kernel::ALL {
        assert_eq!(kernel.to_string().parse(), Ok(kernel));
    }
    check(
        "sse".parse::<Kernel>(),
        "there is no kernel \"sse\"; choose from auto, scalar, avx2, avx512, neon",
    );
    assert!(matches!("dp".parse::<Method>(), Err(Error::UnknownMethod { .. })));
}

#[test]
fn a_kernel_of_another_processor() {
    let kernel = if cfg!(target_arch = "aarch64") { Kernel::Avx2 } else { Kernel::Neon };
    assert_eq!(Solver::new().kernel(kernel).unwrap_err(), Error::KernelUnavailable { kernel });
    assert!(Kernel::best() != Kernel::Auto && Kernel::best().is_available());
}

#[test]
fn methods_that_could_not_finish() {
    let refusal = |method, grid: Grid, reason: &str| {
        let message = format!("{reason}; use the method `auto` or `rolling`");
        check(Solver::new().method(method).min_health(&grid), &message);
    };
    refusal(
        Method::Brute,
        zeros(30, 30),
        "`brute` would walk 30067266499541040 routes of 59 rooms each",
    );
    refusal(
        Method::Brute,
        zeros(2, 100_000),
        "`brute` would walk 100000 routes of 100001 rooms each",
    );
    refusal(
        Method::Memo,
        zeros(2, 4000),
        "`memo` would recurse 4001 calls deep, and its limit is 4000",
    );
    refusal(
        Method::Table,
        zeros(17_000, 17_000),
        "`table` would need a table of 2312408000 bytes, and its limit is 2147483648",
    );
    refusal(
        Method::Sentinel,
        zeros(60_000_000, 1),
        "`sentinel` would need a table of 2400000040 bytes, and its limit is 2147483648",
    );
    let mut rooms = zeros(17_000, 17_000).into_rooms();
    rooms[0] = i32::MIN;
    let grid = Grid::new(17_000, 17_000, rooms).unwrap();
    refusal(Method::Bisect, grid, "`bisect` would cross 289000000 rooms 32 times");
}

#[test]
fn memo_at_its_limit_fits_a_small_stack() {
    let run = || Solver::new().method(Method::Memo).min_health(&zeros(2, 3999));
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap();
    assert_eq!(thread.join().unwrap(), Ok(1));
}

#[test]
fn a_sweep_refuses_a_block_of_another_width_and_goes_on() {
    let mut sweep = Solver::new().sweep();
    assert_eq!(sweep.health(), None);
    sweep.push(&Grid::from_rows([[-1, -2]]).unwrap()).unwrap();
    check(sweep.push(&zeros(1, 3)), "a 1 x 2 grid has 2 rooms, not 3");
    sweep.push(&Grid::from_rows([[-1, 0]]).unwrap()).unwrap();
    assert_eq!((sweep.rows(), sweep.health(), sweep.route()), (2, Some(4), None));
}
