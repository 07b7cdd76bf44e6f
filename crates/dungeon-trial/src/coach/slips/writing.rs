//! Putting a mended solution into a report.

use dungeon_edits::{Description, Habits, Topic};
use dungeon_languages::Source;

use super::step::Found;
use crate::findings::{Fix, Hint, Slip};
use crate::report::Report;
use crate::verdict::Verdict;

/// These are named from the answers alone, and a solution may have no such constant.
const ABOUT_A_CONSTANT: [&str; 3] = ["sentinel-too-small", "sentinel-overflow", "low-bound"];

fn mistake_of(topic: Topic) -> Option<&'static str> {
    match topic {
        Topic::Floor => Some("zero-is-alive"),
        Topic::Clamp => Some("no-clamp"),
        Topic::Size => Some("rows-columns-swapped"),
        _ => None,
    }
}

/// "Line 5", "Lines 5, 6 and 8", or "Cell 2, line 5".
fn place(source: &Source, lines: &[usize]) -> String {
    let places: Vec<_> = lines.iter().map(|&line| source.place(line)).collect();
    let parts = places.chunk_by(|a, b| a.cell == b.cell).map(|places| {
        let mut numbers: Vec<_> = places.iter().map(|place| place.line.to_string()).collect();
        let last = numbers.pop().unwrap_or_default();
        let lines = match numbers.is_empty() {
            true => format!("line {last}"),
            false => format!("lines {} and {last}", numbers.join(", ")),
        };
        places[0].cell.map(|cell| format!("cell {cell}, {lines}")).unwrap_or(lines)
    });
    let text = parts.collect::<Vec<_>>().join("; ");
    text[..1].to_uppercase() + &text[1..]
}

/// One for each slip that is still needed, in the order of their lines. Those with one hint, or with
/// one edit, are one.
fn merged(slips: &[Description], changed: &[usize]) -> Vec<Description> {
    let mut merged: Vec<Description> = Vec::new();
    for slip in slips {
        match merged.iter_mut().find(|other| other.key == slip.key || other.hint == slip.hint) {
            Some(other) => other.lines.extend(&slip.lines),
            None => merged.push(slip.clone()),
        }
    }
    for slip in &mut merged {
        slip.lines = changed.iter().copied().filter(|line| slip.lines.contains(line)).collect();
    }
    merged.retain(|slip| !slip.lines.is_empty());
    merged.sort_by_key(|slip| slip.lines[0]);
    merged
}

impl Report {
    pub(in crate::coach) fn tell_slips(
        &mut self,
        source: &Source,
        entries: &[&str],
        found: &Found,
    ) {
        let lines = (1..).zip(source.text.lines().zip(found.text.lines()));
        let changed: Vec<_> = lines.filter(|(_, (old, new))| old != new).collect();
        let slips =
            merged(&found.slips, &changed.iter().map(|&(line, _)| line).collect::<Vec<_>>());
        let mut fixes = changed.into_iter().map(|(line, (code, fix))| {
            let hints =
                slips.iter().filter(|slip| slip.lines.contains(&line)).map(|slip| &*slip.hint);
            let (hint, place) = (hints.collect::<Vec<_>>().join(" "), source.place(line));
            Fix {
                line: place.line,
                cell: place.cell,
                hint,
                code: code.to_owned(),
                fix: fix.to_owned(),
            }
        });
        let Some(first) = fixes.next() else { return };
        let hint = |slip: &Description| Hint {
            place: place(source, &slip.lines),
            hint: slip.hint.clone(),
        };

        let with = if slips.len() == 1 { "With that mended" } else { "With those mended" };
        let habits = Habits::of(&source.with_text(found.text.clone()), entries);
        let outcome = match habits.and_then(|habits| habits.unread_memo) {
            _ if found.verdict == Verdict::Accepted => format!("{with}, it passes every test."),
            Some(memo) => {
                format!("{with}, it is right but too slow, because `{memo}` is never read.")
            }
            None => format!("{with}, it gives no wrong answer, but is too slow on large grids."),
        };
        let (also, hints) = (fixes.collect(), slips.iter().map(hint).collect());
        self.slip = Some(Slip { first, also, hints, mended: found.verdict, outcome });

        self.pattern = None;
        let is_about_a_constant = slips.iter().any(|slip| slip.topic == Topic::Sentinel);
        let names_a_constant = self.mistake.is_some_and(|name| ABOUT_A_CONSTANT.contains(&name));
        if self.has_wrong_method() || (names_a_constant && !is_about_a_constant) {
            (self.mistake, self.diagnosis, self.hint, self.advice) = (None, None, None, None);
            self.mistakes.clear();
        }
        for name in slips.iter().filter_map(|slip| mistake_of(slip.topic)) {
            if !self.mistakes.contains(&name) {
                self.mistakes.push(name);
            }
        }
        self.mistake = self.mistakes.first().copied();
    }
}

#[test]
fn every_name_is_that_of_a_mistake() {
    let of_topics =
        [Topic::Floor, Topic::Clamp, Topic::Size].map(|topic| mistake_of(topic).unwrap());
    for name in of_topics.into_iter().chain(ABOUT_A_CONSTANT) {
        assert!(dungeon_mistakes::MISTAKES.iter().any(|mistake| mistake.name == name), "{name}");
    }
}
