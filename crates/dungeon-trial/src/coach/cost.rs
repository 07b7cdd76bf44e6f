//! What an accepted solution costs: its time beside the model answer's, and how its memory grows.

use std::time::Duration;

use dungeon_edits::{Habits, Storage};
use dungeon_generate::Style;

use super::requests;
use crate::findings::{Cost, Space};
use crate::program::Case;
use crate::runner::Runner;
use crate::subject::Subject;
use crate::suite::Random;
use crate::verdict::Answer;

/// Each is twice the last. The time is taken at the largest.
const SIDES: [u32; 3] = [25, 50, 100];
/// The solution and the model answer take turns, and the best time of each counts.
const ROUNDS: std::ops::RangeInclusive<usize> = 3..=150;
const ENOUGH_NANOSECONDS: i64 = 100_000_000;
const TOTAL_TIME: Duration = Duration::from_secs(5);

const ONE_ROW: &str = "Each need uses only the room to its right and the room below. Can you keep \
    one row in place of the whole table?";
const ONE_PASS: &str = "It crosses the grid once for each health that it tries. Can you work out, \
    in one pass, the least health that each room needs?";
const A_LOOP: &str = "The recursion goes as deep as the route is long. In what order could a loop \
    fill in the needs, so that each is ready when it is wanted?";

pub(super) async fn measure<R: Runner>(
    runner: &R,
    subject: Subject<'_>,
    habits: Option<&Habits>,
) -> Result<Option<Cost>, R::Error> {
    let mut random = Random::new(0);
    let mut keep =
        |side, rooms| requests::keep(&Case::new(random.grid((side, side), rooms, Style::Uniform)));
    // Python makes no object for a small integer, so small rooms leave only the tables to be seen.
    // The first call loads what the runtime puts off, and is not counted.
    let sides = [SIDES[0]].into_iter().chain(SIDES);
    let mut all: Vec<_> = sides.flat_map(|side| [keep(side, -1..=1), requests::memory()]).collect();
    all.push(keep(SIDES[2], -30..=20));
    let first_time = all.len();
    all.extend((0..*ROUNDS.end()).flat_map(|_| [requests::time(false), requests::time(true)]));

    let mut nanoseconds = 0;
    let mut goes_on = |index: usize, answer: &Answer| {
        nanoseconds += answer.number().filter(|_| index >= first_time).unwrap_or(0);
        nanoseconds < ENOUGH_NANOSECONDS || index + 1 < first_time + 2 * ROUNDS.start()
    };
    let terms = requests::terms(subject, TOTAL_TIME, TOTAL_TIME);
    let run = runner.run(&all.iter().collect::<Vec<_>>(), terms, &mut goes_on).await?;

    let numbers: Vec<_> = run.answers.iter().map_while(Answer::number).collect();
    let best = |from: usize| numbers.iter().skip(from).step_by(2).min().filter(|&&time| time > 0);
    let Some((&own, &model)) = best(first_time).zip(best(first_time + 1)) else { return Ok(None) };
    // Each side has two requests, and the second gives its bytes. The first two are the warm-up.
    let space = habits.and_then(|habits| space([numbers[3], numbers[5], numbers[7]], habits));
    Ok(Some(describe(own as f64 / model as f64, space, &habits.cloned().unwrap_or_default())))
}

/// From the most bytes that were held at each of the sides.
fn space(bytes: [i64; 3], habits: &Habits) -> Option<Space> {
    let [small, middle, large] = bytes.map(|bytes| bytes as f64);
    let rooms = f64::from(SIDES[2] * SIDES[2]);
    // Of `a + b * side + c * side * side`, this leaves `c`.
    let bytes_a_room = (large - 3.0 * middle + 2.0 * small) / (rooms * 3.0 / 8.0);
    let grows = large - small >= f64::from(2 * (SIDES[2] - SIDES[0]));
    match habits.storage {
        _ if bytes.iter().any(|&bytes| bytes < 0) => None,
        _ if bytes_a_room >= 0.5 && large >= rooms && large >= 2.0 * middle => {
            Some(Space::Quadratic)
        }
        // A table of a fixed size does not grow, and may not be seen at all.
        Storage::Fixed => None,
        _ if bytes_a_room.abs() >= 1.0 || (large >= rooms && large < 1.5 * middle) => None,
        // Neither every stack nor a short array on one is seen.
        Storage::None if !grows && !habits.is_recursive => Some(Space::Constant),
        _ => Some(Space::Linear),
    }
}

fn describe(ratio: f64, space: Option<Space>, habits: &Habits) -> Cost {
    // Two digits are more than the measurement can vouch for.
    let time_ratio: f64 = format!("{ratio:.1e}").parse().unwrap_or(ratio);
    let time = match time_ratio {
        ..0.8 => format!("{:.0}% as long as", 100.0 * time_ratio),
        0.8..=1.25 => "about as long as".to_owned(),
        _ => format!("{time_ratio} times as long as"),
    };
    let memory = match space {
        Some(Space::Constant) => " Its extra memory does not grow with the grid: O(1).",
        Some(Space::Linear) => " Its extra memory grows with the side of the grid: O(n).",
        Some(Space::Quadratic) => " Its extra memory grows with the number of rooms: O(mn).",
        None => "",
    };
    let next = match space {
        _ if habits.is_search => Some(ONE_PASS),
        _ if habits.is_recursive => Some(A_LOOP),
        Some(Space::Quadratic) => Some(ONE_ROW),
        _ => None,
    };
    let side = SIDES[2];
    let summary = format!("On {side} x {side} rooms it takes {time} the model answer.{memory}");
    Cost { time_ratio, space, summary, next }
}
