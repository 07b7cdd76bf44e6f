//! `sentinel`, with its border and its two 1s.

use dungeon_game::{GridRef, Method, Observer};

use super::need::in_place;
use super::{About, Replay, Slot, Step, Tape, watch};
use crate::trace::{Kind, Room};

static ABOUT: About = About {
    method: "sentinel",
    idea: "Give the table of needs one more row and one more column, and every room has two \
           neighbours. One formula then does for all of them.",
    code: &[
        "need = (m+1) x (n+1) table, with a border of ∞",
        "need[m][n-1] = need[m-1][n] = 1",
        "for r from m-1 down to 0:",
        "  for c from n-1 down to 0:",
        "    next = min(need[r][c+1], need[r+1][c])",
        "    need[r][c] = max(1, next - room[r][c])",
        "return need[0][0]",
    ],
    phases: &["The border", "Every room alike", "The answer"],
    kind: Kind::Needs,
    caption: "Needs, with the border",
    log: None,
};

pub(super) fn record(grid: GridRef<'_>) -> Replay {
    let (rows, columns) = (grid.rows(), grid.columns());
    let mut tape = Tape::new(grid, &ABOUT, (rows + 1, columns + 1));
    let border = (0..rows).map(|r| (r, columns)).chain((0..=columns).map(|c| (rows, c)));
    tape.push(Step {
        sentence: "The border needs infinite health, so he never chooses to leave the grid."
            .to_owned(),
        writes: border.map(|slot| (slot, Slot::Infinite)).collect(),
        ..Step::default()
    });
    let exits = [(rows, columns - 1), (rows - 1, columns)];
    tape.push(Step {
        lines: (1, 1),
        sentence: "The two slots next to the last room are the way out. There he only has to be \
                   alive, so they need 1."
            .to_owned(),
        writes: exits.map(|slot| (slot, Slot::Number(1))).into(),
        ..Step::default()
    });
    let mut watcher = Watcher(tape);
    let health = watch(grid, Method::Sentinel, &mut watcher);
    watcher.0.read_answer(health, "need(0, 0)")
}

struct Watcher<'a>(Tape<'a>);

impl Observer for Watcher<'_> {
    fn need(&mut self, room: Room, need: u64) {
        let step = self.0.need_step(room, need, in_place(room));
        self.0.push(Step { phase: 1, lines: (4, 5), ..step });
    }
}
