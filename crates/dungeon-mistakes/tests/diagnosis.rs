//! When a mistake is named, and when none is. The judge's tests have a real solution for each.

use dungeon_game::{Grid, min_health};
use dungeon_mistakes::forward::{Keep, Pass};
use dungeon_mistakes::{MISTAKES, Observation, diagnose, probes};

fn name(solution: impl Fn(&Grid, i64) -> Option<i64>) -> Option<&'static str> {
    let mut grids = probes();
    grids.push(Grid::new(100, 100, vec![-1; 10_000]).unwrap());
    let observe = |grid| solution(grid, min_health(grid) as i64);
    let seen: Vec<_> = grids.iter().map(|g| Observation::new(g.view(), observe(g))).collect();
    diagnose(&seen).map(|mistake| mistake.name)
}

#[test]
fn a_fault_that_is_no_known_mistake_has_no_name() {
    assert_eq!(name(|_, truth| Some(truth)), None);
    assert_eq!(name(|_, _| None), None);
    for constant in [-1, 0, 1, 7, i64::MAX, i64::MIN] {
        assert_eq!(name(|_, _| Some(constant)), None, "{constant}");
    }
    assert_eq!(name(|_, truth| Some(truth + 1)), None);
    assert_eq!(name(|_, truth| Some(truth + i64::from(truth % 7 == 3))), None);
    assert_eq!(name(|_, truth| Some(truth % 256)), None);
    // Each model is wrong on some probe, so none fits a solution that is right on them all.
    assert_eq!(name(|grid, truth| Some(truth + i64::from(grid.rows() == 100))), None);
    assert_eq!(name(|grid, truth| Some(if grid.rooms().len() > 50 { 0 } else { truth })), None);
    for shape in [(3, 2), (1, 3), (4, 4)] {
        let is_odd = |grid: &Grid| (grid.rows(), grid.columns()) == shape;
        assert_eq!(name(|grid, truth| Some(if is_odd(grid) { 1 } else { truth })), None);
    }
}

#[test]
fn a_fault_on_one_probe_alone_has_no_name() {
    let grids = probes();
    let right = |grid: &Grid| Some(min_health(grid) as i64);
    let all_right: Vec<_> = grids.iter().map(|g| Observation::new(g.view(), right(g))).collect();
    let mut faults = 0;
    for (index, grid) in grids.iter().enumerate() {
        for keep in [Keep::Safest, Keep::Richest] {
            let mut seen = all_right.clone();
            let answer = Pass::new(grid.view(), keep).answer() as i64;
            if Some(answer) != right(grid) {
                seen[index] = Observation::new(grid.view(), Some(answer));
                assert!(diagnose(&seen).is_none(), "{grid:?}");
                faults += 1;
            }
        }
    }
    assert!(faults > 10, "{faults}");
}

#[test]
fn the_explainers_forward_passes_are_the_mistakes_of_the_same_name() {
    let pass = |keep| name(|grid, _| Some(Pass::new(grid.view(), keep).answer() as i64));
    assert_eq!(pass(Keep::Safest), Some("forward-pair"));
    assert_eq!(pass(Keep::Richest), Some("richest-route"));
}

#[test]
fn any_low_bound_is_recognised_however_it_gives_up() {
    for bound in [100, 1000, 2000, 10_000, 100_000] {
        for failed in [bound, bound + 1, -1, i32::MAX.into()] {
            let search = |_: &Grid, truth| Some(if truth > bound { failed } else { truth });
            assert_eq!(name(search), Some("low-bound"), "{bound} {failed}");
        }
    }
}

#[test]
fn no_two_mistakes_share_a_name() {
    let names: std::collections::HashSet<_> = MISTAKES.iter().map(|mistake| mistake.name).collect();
    assert_eq!(names.len(), MISTAKES.len());
}
