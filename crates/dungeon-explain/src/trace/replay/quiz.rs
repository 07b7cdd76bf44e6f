//! Questions, and what to say to each wrong reply.
//!
//! The page only compares a reply with these numbers, so that it has no solver of its own.

use dungeon_game::{GridRef, Route, path_need, reach};
use serde::Serialize;

use super::working::Working;
use crate::trace::running_sums;
use crate::words;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Question {
    pub(crate) prompt: String,
    pub(crate) answer: i64,
    /// The replies that a known slip gives, each with its explanation. None of them is the answer.
    pub(crate) slips: Vec<(i64, String)>,
    /// For any other reply under the answer, and over it.
    pub(crate) too_low: String,
    pub(crate) too_high: String,
}

impl Question {
    fn new(prompt: String, answer: i64, too_low: String, too_high: String) -> Self {
        Self { prompt, answer, slips: Vec::new(), too_low, too_high }
    }

    /// Adds a slip, unless it gives the answer here, or the same reply as an earlier slip.
    fn slip(mut self, reply: i64, explanation: impl Into<String>) -> Self {
        if reply != self.answer && self.slips.iter().all(|&(known, _)| known != reply) {
            self.slips.push((reply, explanation.into()));
        }
        self
    }
}

pub(super) fn about_need(working: &Working) -> Question {
    let (holds, next) = (i64::from(working.holds), working.next());
    let worse = working.options().max().unwrap_or(next);
    let effect = match holds {
        0 => "is empty".to_owned(),
        ..0 => format!("takes {}", -holds),
        _ => format!("gives {holds}"),
    };
    let facts = format!("The room {effect}, and he must leave it with at least {next}.");
    let too_low = match working.need {
        1 => "He would be dead before he got in. A need is never under 1.".to_owned(),
        _ => format!("That is too little. {facts}"),
    };
    let alive = "An orb cannot help a knight who arrives dead. A need is never under 1.";
    let question = Question::new(
        format!(
            "What health does he need on entering room {}, to get through?",
            words::room(working.room)
        ),
        working.need,
        too_low,
        format!("He would survive, but less will do. {facts}"),
    );
    let choose = format!("That goes to the neighbour that needs {worse}. The other needs less.");
    let own = format!("That is what he must leave with. The room itself counts too: it {effect}.");
    let question = question
        .slip(next - holds, alive)
        .slip((worse - holds).max(1), choose)
        .slip(0, "With 0 health he is dead. A need is never under 1.")
        .slip(next + holds, format!("That adds the room. Going backwards, subtract it. {facts}"))
        .slip(next, own);
    let question = match holds {
        0.. => question,
        _ => question
            .slip(
                -holds,
                format!("That pays the demon and leaves him 0. He must leave with {next}."),
            )
            .slip(1 - holds, format!("That survives this room, but the rooms ahead need {next}.")),
    };
    question
        .slip(
            (working.options().sum::<i64>().max(1) - holds).max(1),
            "That adds the needs of both neighbours. He goes to only one.",
        )
        .slip(
            working.need + 1,
            format!("That adds 1 for staying alive, which is counted already. {facts}"),
        )
}

pub(super) fn about_route(grid: GridRef<'_>, route: &Route) -> Question {
    let rooms = || route.rooms().map(|room| grid[room]);
    let need = path_need(rooms()) as i64;
    let total = running_sums(grid, route).last().map_or(0, |(_, sum)| sum);
    let demons = || rooms().map(|holds| i64::from(holds.min(0)));
    let hint = "Add up its rooms one by one, and find where the sum is lowest.";
    Question::new(
        format!("What start does he need for the route {}?", words::moves(route)),
        need,
        format!("With that he dies on the way. {hint}"),
        format!("He would survive, but less will do. {hint}"),
    )
    .slip(need - 1, "That leaves him 0 where he is lowest, and 0 is dead.")
    .slip(
        1 - need,
        "That is the lowest running sum. He must start with enough to have 1 left there.",
    )
    .slip((1 - total).max(1), "That looks only at the whole sum. He must live through its dips.")
    .slip(1 - demons().sum::<i64>(), "That pays for every demon. An orb helps against later ones.")
    .slip(
        1 - demons().min().unwrap_or(0),
        "That pays for the worst demon alone. Other rooms count too.",
    )
}

pub(super) fn about_guess(grid: GridRef<'_>, start: u64) -> Question {
    let left = |start| reach(&grid, start).last().flatten().map_or(0, |left| left.max(0) as i64);
    // With this much he cannot die, so the richest route is open to him.
    let plenty = path_need(grid.rooms().iter().map(|&holds| holds.min(0)));
    let richest = left(plenty) - plenty as i64 + start as i64;
    let (answer, last) = (left(start), i64::from(grid[(grid.rows() - 1, grid.columns() - 1)]));
    let hint = "In each room, take the healthier way in and add the room. Under 1, he stops.";
    let question = Question::new(
        format!(
            "Starting with {start}, what is the most health that he can have after the last room? \
             Reply 0 if he dies."
        ),
        answer,
        format!("{} {hint}", if answer > 0 { "He can do better." } else { "Count dead as 0." }),
        format!("No route leaves him that much. {hint}"),
    )
    .slip(richest.max(answer), "That goes on through a room in which he has died.");
    if answer == 0 {
        return question;
    }
    question
        .slip(answer - last, "That is on entering the last room, which counts too.")
        .slip(answer - start as i64, "That is the sum of the rooms. Add what he starts with.")
}
