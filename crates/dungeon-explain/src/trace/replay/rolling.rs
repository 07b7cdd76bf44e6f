//! `rolling`, with its one row.

use dungeon_game::{GridRef, Method, Observer};

use super::{About, Replay, Slot, Step, Tape, watch};
use crate::trace::{Kind, Room};

static ABOUT: About = About {
    method: "rolling",
    idea: "A room looks only right and down, so one row of needs is enough. It is overwritten from \
           the right: the slot to the right is already this row's, and a room's own slot still \
           holds the need below it.",
    code: &[
        "need = n+1 slots of ∞",
        "need[n-1] = 1",
        "for r from m-1 down to 0:",
        "  for c from n-1 down to 0:",
        "    next = min(need[c+1], need[c])",
        "    need[c] = max(1, next - room[r][c])",
        "return need[0]",
    ],
    phases: &["The row below the grid", "Rolling upwards", "The answer"],
    kind: Kind::Needs,
    caption: "The one row",
    log: None,
};

pub(super) fn record(grid: GridRef<'_>) -> Replay {
    let columns = grid.columns();
    let mut tape = Tape::new(grid, &ABOUT, (1, columns + 1));
    let slot = |column| if column == columns - 1 { Slot::Number(1) } else { Slot::Infinite };
    tape.push(Step {
        lines: (0, 1),
        sentence: "At first the slots stand for a row below the grid. He may not go there, so \
                   they need ∞, except the way out under the last room, which needs 1."
            .to_owned(),
        writes: (0..=columns).map(|column| ((0, column), slot(column))).collect(),
        ..Step::default()
    });
    let mut watcher = Watcher(tape);
    let health = watch(grid, Method::Rolling, &mut watcher);
    watcher.0.read_answer(health, "need[0]")
}

struct Watcher<'a>(Tape<'a>);

impl Observer for Watcher<'_> {
    fn need(&mut self, room: Room, need: u64) {
        let (own, right) = ((0, room.1), (0, room.1 + 1));
        let step = self.0.need_step(room, need, [own, right, own]);
        self.0.push(Step { phase: 1, lines: (4, 5), ..step });
    }
}
