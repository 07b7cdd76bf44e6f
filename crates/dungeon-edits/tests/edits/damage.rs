//! Any text may arrive: the compiler accepts much that this crate's parser does not know.

use dungeon_edits::{Edits, Habits, Switchboard, keeping_tables};
use dungeon_languages::LANGUAGES;

use crate::{ENTRIES, source};

const JUNK: [&str; 24] = [
    "", "", "(", ")", "{}", "()", "[]", ";", ":", ",", "\n", "\n\t", "\r\n", "é", "\"", "#", "\\",
    " if ", " else ", "=>", "->", "?", "<", " for ",
];

fn survives(language: &str, text: &str) -> bool {
    let source = source(language, text);
    Habits::of(&source, &ENTRIES);
    keeping_tables(&source, &ENTRIES);
    let Some(edits) = Edits::find(&source, &ENTRIES) else { return false };
    Switchboard::new(&edits).without_errors(&[3]).text();
    for mend in edits.mends().iter().filter(|mend| mend.places() == 1) {
        let mended = edits.apply(&[mend]).unwrap();
        assert_eq!(mended.matches('\n').count(), text.matches('\n').count(), "{mended}");
    }
    true
}

#[test]
fn damaged_code_never_panics_and_no_edit_moves_a_line() {
    let mut state = 174_usize;
    let mut below = |bound: usize| {
        state = (state * 48_271) % 0x7fff_ffff;
        state % bound
    };
    for language in LANGUAGES.iter().filter(|language| language.coaching.is_some()) {
        let mut parsed = 0;
        for _ in 0..40 {
            let mut letters: Vec<_> = language.model_answer.chars().collect();
            for _ in 0..3 {
                let at = below(letters.len() - 3);
                letters.splice(at..at + below(4), JUNK[below(JUNK.len())].chars());
            }
            parsed += usize::from(survives(language.name, &String::from_iter(letters)));
        }
        assert!(parsed >= 5, "{}: {parsed}", language.name);
    }
}

#[test]
fn deep_nesting_and_long_chains_do_not_exhaust_the_stack() {
    let deep = format!("{}1{}", "(".repeat(2_500), ")".repeat(2_500));
    for value in [
        deep,
        "-".repeat(2_500) + "1",
        "1 + ".repeat(2_500) + "1",
        "g".to_owned() + &"[0]".repeat(1_500),
    ] {
        survives("python", &format!("def solve(g):\n    return {value}\n"));
        survives("cpp", &format!("int solve(int g) {{ return {value}; }}"));
    }
    assert!(!survives("python", &"x = 1\n".repeat(3_000)));
}

#[test]
fn a_number_may_be_beyond_64_bits() {
    assert!(survives("python", "def solve(g):\n    return max(-1e20, min(1e20, g[0][0]))\n"));
}
