//! The answer, and the half of its proof that says it is enough.

use dungeon_game::{GridRef, Method, Observer, Solution, Solver};

use super::map::{Blend, MapBuilder};
use super::{Board, Chart, Kind, Room, Section};
use crate::words;

pub(super) fn section(grid: GridRef<'_>, solution: &Solution, chart: &Chart) -> Section {
    let (health, lowest) = (solution.health, chart.lowest);
    let place = words::room(lowest.room);
    let journey = match solution.route.moves() {
        [] => format!("He starts with {health} and leaves the only room with {}.", lowest.health),
        _ => format!(
            "Starting with {health}, he survives the route {}. His health is lowest after room \
             {place}, where he has {}.",
            words::moves(&solution.route),
            lowest.health
        ),
    };
    let definition = "A room's need is the least health with which he can enter it and still get \
                      through. The answer is the need of the first room.";
    let boards = [Board::rooms(grid), needs(grid)];
    Section {
        heading: format!("Why {health} is enough"),
        paragraphs: vec![journey, definition.to_owned()],
        boards: boards.map(|board| board.with_route(&solution.route, lowest.room)).into(),
    }
}

/// Watches `rolling`, so that a large grid never has its whole table in memory.
fn needs(grid: GridRef<'_>) -> Board {
    struct Needs(MapBuilder);
    impl Observer for Needs {
        fn need(&mut self, room: Room, need: u64) {
            self.0.add(room, need as i64);
        }
    }

    let mut needs = Needs(MapBuilder::new(grid.rows(), grid.columns(), Blend::Mean));
    let rolling = Solver::new().method(Method::Rolling);
    rolling.observe(&grid, &mut needs).expect("`rolling` refuses no grid");
    Board::new(Kind::Needs, "Needs", needs.0.finish())
}
