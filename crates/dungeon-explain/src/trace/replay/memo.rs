//! `memo`, with its call tree and its hits.

use dungeon_game::{GridRef, Method, Observer};

use super::need::in_place;
use super::{About, Entry, Replay, Step, Tape, watch};
use crate::trace::{Kind, Room};
use crate::words;

static ABOUT: About = About {
    method: "memo",
    idea: "To find what he needs in a room, ask its two neighbours what they need. Their answers \
           do not depend on how he got there, so each is worked out once and remembered.",
    code: &[
        "function need(r, c):",
        "  if memo[r][c] is known: return it",
        "  ask need(r, c+1) and need(r+1, c), if inside",
        "  next = the smaller answer, or 1 in the last room",
        "  memo[r][c] = max(1, next - room[r][c])",
        "  return memo[r][c]",
        "return need(0, 0)",
    ],
    phases: &["Asking and remembering", "The answer"],
    kind: Kind::Needs,
    caption: "The memo",
    log: Some("The call tree"),
};

pub(super) fn record(grid: GridRef<'_>) -> Replay {
    let tape = Tape::new(grid, &ABOUT, (grid.rows(), grid.columns()));
    let mut watcher = Watcher { tape, open: Vec::new() };
    let health = watch(grid, Method::Memo, &mut watcher);
    watcher.tape.read_answer(health, "need(0, 0)")
}

struct Watcher<'a> {
    tape: Tape<'a>,
    /// The calls that have not returned: each one's room and the index of its step.
    open: Vec<(Room, usize)>,
}

impl Watcher<'_> {
    fn chain(&self, to: Room) -> Vec<Room> {
        self.open.iter().map(|&(room, _)| room).chain([to]).collect()
    }
}

impl Observer for Watcher<'_> {
    fn call(&mut self, room: Room, known: Option<u64>) {
        let (name, index) = (words::room(room), self.tape.replay.steps.len());
        let asking = match self.open.last() {
            Some(&(caller, _)) => format!("Room {} asks {name} for its need.", words::room(caller)),
            None => format!("The first call asks {name} for its need."),
        };
        let entry =
            Entry { depth: self.open.len(), text: format!("need{name}"), ..Entry::default() };
        let step = Step { room: Some(room), route: self.chain(room), ..Step::default() };
        self.tape.push(match known {
            Some(need) => Step {
                lines: (1, 1),
                sentence: format!("{asking} The memo has it already: {need}."),
                reads: vec![room],
                entry: Some(Entry {
                    result: format!("= {need}, memo hit"),
                    known_at: index,
                    stands_out: true,
                    ..entry
                }),
                ..step
            },
            None => {
                self.open.push((room, index));
                let sentence = format!("{asking} That is not in the memo yet.");
                Step { lines: (1, 2), sentence, entry: Some(entry), ..step }
            }
        });
    }

    fn need(&mut self, room: Room, need: u64) {
        let steps = &mut self.tape.replay.steps;
        let index = steps.len();
        if let Some(entry) = self.open.pop().and_then(|(_, call)| steps[call].entry.as_mut()) {
            (entry.result, entry.known_at) = (format!("= {need}"), index);
        }
        let step = self.tape.need_step(room, need, in_place(room));
        self.tape.push(Step { lines: (3, 5), route: self.chain(room), ..step });
    }
}
