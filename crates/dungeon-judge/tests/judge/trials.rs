//! Shrinking, series, groups and limits, which are the same for every language.

use std::time::Duration;

use dungeon_game::Grid;
use dungeon_judge::{
    Answer, Cancel, Error, Judge, Language, Progress, Report, Shrunk, Solution, Verdict,
};

use crate::{available, judged};

/// Rust's model answer, with `code` run on its result, `answer`.
fn twisted(code: &str) -> Solution {
    let rust = Language::named("rust").unwrap();
    let end = format!("let answer = need[0]; {code}\n    }}\n}}");
    Solution::source("mine.rs", rust, rust.model_answer.replace("need[0]\n    }\n}", &end))
}

fn report(judge: Judge, code: &str) -> Report {
    judge.judge(&twisted(code), &mut |_| {}).unwrap()
}

#[test]
fn a_large_failure_is_shrunk_to_its_cause_with_its_own_prints() {
    let code = r#"println!("{answer}"); answer + i32::from(dungeon.len() > 11 && columns > 2 && answer > 500)"#;
    let report = report(Judge::new(), code);
    let grid = report.grid.unwrap();
    assert_eq!((grid.len(), grid[0].len(), report.shrunk), (12, 3, Some(Shrunk::Minimal)));
    assert_eq!((report.expected, report.got), (Some(501), Some(Answer::Number(502))));
    assert_eq!((&*report.prints, report.mistake), ("501\n", None));
}

#[test]
fn only_the_empty_room_is_called_smallest() {
    assert_eq!(report(Judge::new(), "answer + 1").shrunk, Some(Shrunk::Smallest));
    let report = report(Judge::new(), "if answer == 2 { 3 } else { answer }");
    assert_eq!((report.grid, report.shrunk), (Some(vec![vec![-1]]), Some(Shrunk::Minimal)));
}

#[test]
fn a_crash_that_needs_an_earlier_grid_is_leaked_state() {
    let code = "static mut CALLS: u32 = 0; unsafe { CALLS += 1; assert!(CALLS < 3); } answer";
    let report = report(Judge::new(), code);
    assert_eq!((report.verdict, report.mistake), (Verdict::WrongAnswer, Some("leaked-state")));
    assert!(report.summary.contains("After 2 other grids"), "{}", report.summary);
}

#[test]
fn chance_is_not_taken_for_leaked_state() {
    let code = "use std::hash::BuildHasher;
        answer + i32::from(std::hash::RandomState::new().hash_one(0) % 300 == 0)";
    let report = report(Judge::new(), code);
    assert_eq!((report.verdict, report.mistake), (Verdict::WrongAnswer, None));
}

#[test]
fn memory_that_is_never_freed_is_no_fault() {
    let code = "std::hint::black_box(vec![1_u8; 100_000].leak()); answer";
    assert_eq!(report(Judge::new().memory_limit(Some(40)), code).verdict, Verdict::Accepted);
}

#[test]
fn a_hang_on_large_grids_is_not_called_exponential() {
    let code = "while std::hint::black_box(dungeon.len() > 12 && columns > 12) {} answer";
    let report = report(Judge::new().time_limit(Some(Duration::from_secs(1))), code);
    assert_eq!((report.verdict, report.mistake), (Verdict::TimeLimit, None));
    assert_eq!(report.growth.last().map(|last| (last.side, last.finished)), Some((13, false)));
}

#[test]
fn each_group_gets_a_verdict_when_asked() {
    let verdicts = |judge| {
        let groups =
            report(judge, "if dungeon.len() == 33 { panic!() } answer.min(300_000)").groups;
        groups
            .iter()
            .map(|group| group.verdict.map_or("-", Verdict::name))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(verdicts(Judge::new()), "accepted accepted - runtime-error - - -");
    assert_eq!(
        verdicts(Judge::new().every_group(true)),
        "accepted accepted accepted runtime-error accepted accepted wrong-answer"
    );
}

#[test]
fn the_grid_that_goes_first_is_tried_though_no_test_has_it() {
    let code = "answer + i32::from(dungeon == [[-777, 5]])";
    assert_eq!(report(Judge::new(), code).verdict, Verdict::Accepted);
    let first = Grid::from_rows([[-777, 5]]).ok();
    assert_eq!(report(Judge::new().first(first), code).grid, Some(vec![vec![-777, 5]]));
}

#[test]
fn a_hang_can_be_cancelled() {
    let cancel = Cancel::default();
    let judge = Judge::new().time_limit(Some(Duration::MAX)).cancelled_by(cancel.clone());
    let solution = twisted("while std::hint::black_box(columns > 1) {} answer");
    let result = judge.judge(&solution, &mut |progress| {
        if matches!(progress, Progress::Testing { .. }) {
            cancel.cancel();
        }
    });
    assert!(matches!(result, Err(Error::Cancelled)));
}

#[test]
fn an_entry_is_only_ever_a_name() {
    for entry in ["", "1f", "f(); g", "a b"] {
        let result =
            Judge::new().entry(Some(entry.to_owned())).judge(&twisted("answer"), &mut |_| {});
        assert!(matches!(result, Err(Error::BadEntry(_))), "{entry}");
    }
}

#[test]
fn python_answers_and_files_in_odd_forms() {
    let Some(python) = available("python") else { return };
    let returning = |value: &str| {
        judged(&Judge::new(), "a.py", python, &python.model_answer.replace("return need[0]", value))
    };
    assert_eq!(returning("return float(need[0])").verdict, Verdict::Accepted);
    assert_eq!(returning("return str(need[0])").got, Some(Answer::Other("'1'".to_owned())));
    assert_eq!(returning("print(need[0])").got, Some(Answer::Other("None".to_owned())));
    let report = returning("return 1\nraise ValueError('top')");
    assert_eq!((report.verdict, report.grid), (Verdict::RuntimeError, None));
    assert_eq!(report.summary, "It crashes while the file is loaded.");

    let text = format!("\u{feff}{}", python.model_answer.replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"# caf\xe9\n", python.model_answer.as_bytes()].concat();
    for bytes in [text.into_bytes(), utf16, latin1] {
        let report = Judge::new()
            .run(&Solution::source("a.py", python, bytes), Grid::from_rows([[-1]]).unwrap());
        assert_eq!(report.unwrap().verdict, Verdict::Accepted);
    }
}

#[test]
fn printing_for_returning_gets_a_hint() {
    let Some(python) = available("python") else { return };
    let report = judged(&Judge::new(), "mine.py", python, "def calculateMinimumHP(d): print(1)");
    assert!(report.hint.unwrap().contains("must return"), "{report:?}");
}
