//! Each way to fail, in each language.

use std::time::Duration;

use dungeon_game::Grid;
use dungeon_judge::{Judge, Language, Solution, Verdict};

use crate::{in_every_language, judged};

struct Statements {
    print: &'static str,
    crash: &'static str,
    exit: &'static str,
    hang: &'static str,
    flood: &'static str,
    hoard: &'static str,
}

fn statements(language: &Language) -> Statements {
    match language.name {
        "c" | "cpp" => Statements {
            print: r#"printf("seen\n");"#,
            crash: "volatile int past = dungeon[0][1]; (void)past;",
            exit: "exit(0);",
            hang: "for (volatile int on = 1; on;) {}",
            flood: r#"for (;;) puts("again");"#,
            hoard: "for (;;) { void *volatile kept = malloc(1 << 20); memset(kept, 1, 1 << 20); }",
        },
        "java" => Statements {
            print: r#"System.out.println("seen");"#,
            crash: "dungeon[0][1]++;",
            exit: "System.exit(0);",
            hang: "while (dungeon.length > 0) {}",
            flood: r#"while (dungeon.length > 0) System.out.println("again");"#,
            hoard: "for (List<int[]> kept = new ArrayList<>(); kept.add(new int[1 << 18]);) {}",
        },
        "python" => Statements {
            print: r#"print("seen");"#,
            crash: "dungeon[0][1];",
            exit: "sys.exit(0);",
            hang: "all(repeat(1));",
            flood: r#"any(print("again") for _ in count());"#,
            hoard: "[[1] * 100_000 for _ in count()];",
        },
        "javascript" | "typescript" => Statements {
            print: r#"console.log("seen");"#,
            crash: "dungeon[1][0]++;",
            exit: "process.exit(0);",
            hang: "while (dungeon) {}",
            flood: r#"while (dungeon) console.log("again");"#,
            hoard: "for (const kept = []; kept.push(new Array(100000).fill(1)); ) {}",
        },
        "go" => Statements {
            print: r#"fmt.Println("seen");"#,
            crash: "dungeon[0][1]++;",
            exit: "os.Exit(0);",
            hang: "for len(dungeon) > 0 {};",
            flood: r#"for len(dungeon) > 0 { fmt.Println("again") };"#,
            hoard: r#"for kept := []string{}; ; { kept = append(kept, strings.Repeat("x", 1<<20)) };"#,
        },
        _ => Statements {
            print: r#"println!("seen");"#,
            crash: "let _past = dungeon[0][1];",
            exit: "std::process::exit(0);",
            hang: "while std::hint::black_box(true) {}",
            flood: r#"loop { println!("again"); }"#,
            hoard: "loop { std::hint::black_box(vec![1_u8; 1 << 20].leak()); }",
        },
    }
}

/// The starter with `code` before its result, and the number of that line.
fn starter_with(language: &Language, code: &str) -> (String, usize) {
    let is_result =
        |line: &str| line.trim().trim_start_matches("return ").trim_end_matches(';') == "0";
    let mut lines: Vec<_> = language.starter.lines().map(str::to_owned).collect();
    let at = lines.iter().position(|line| is_result(line)).unwrap();
    let indent = lines[at].len() - lines[at].trim_start().len();
    lines[at].insert_str(indent, &format!("{code} "));
    (lines.join("\n"), at + 1)
}

const NAME: &str = "my files/решение 1.x";

#[track_caller]
fn assert_points_at(errors: &str, line: usize) {
    let places = [":", "(", "\", line "].map(|between| format!("{NAME}{between}{line}"));
    assert!(places.iter().any(|place| errors.contains(place)), "{errors}");
    assert!(!errors.contains("dungeon_") && !errors.contains("dungeon-judge"), "{errors}");
}

in_every_language!(errors_carry_the_users_own_name_and_line);
fn errors_carry_the_users_own_name_and_line(language: &'static Language) {
    let Statements { print, crash, .. } = statements(language);
    let (source, line) = starter_with(language, "1 +* ;");
    let report = judged(&Judge::new(), NAME, language, &source);
    assert_eq!((report.verdict, &report.grid), (Verdict::CompileError, &None));
    assert_points_at(&report.errors, line);

    let (source, line) = starter_with(language, &format!("{print} {crash}"));
    let room = Grid::from_rows([[0]]).unwrap();
    let report = Judge::new().run(&Solution::source(NAME, language, source), room).unwrap();
    assert_eq!((report.verdict, &*report.prints), (Verdict::RuntimeError, "seen\n"));
    assert_points_at(&report.errors, line);

    let renamed = language.starter.replace("calculate", "compute");
    let report = judged(&Judge::new(), NAME, language, &renamed);
    assert_eq!(report.verdict, Verdict::CompileError);
    assert!(
        report.hint.unwrap_or_default().contains("--entry"),
        "{}\n{}",
        report.summary,
        report.errors
    );
}

in_every_language!(each_limit_has_its_verdict);
fn each_limit_has_its_verdict(language: &'static Language) {
    let Statements { print, exit, hang, flood, hoard, .. } = statements(language);
    let patient = Judge::new().time_limit(Some(Duration::from_secs(60)));
    for (code, judge, verdict) in [
        (exit, patient.clone(), Verdict::RuntimeError),
        (hang, Judge::new().time_limit(Some(Duration::from_secs(1))), Verdict::TimeLimit),
        (flood, patient.clone().output_limit(Some(1)), Verdict::OutputLimit),
        (hoard, patient.memory_limit(Some(48)), Verdict::MemoryLimit),
    ] {
        let (source, _) = starter_with(language, &format!("{print} {code}"));
        let report = judged(&judge, NAME, language, &source);
        assert_eq!((report.verdict, report.mistake), (verdict, None), "{}", report.errors);
        assert_eq!(report.grid, Some(vec![vec![0]]));
        assert!(report.prints.starts_with("seen\n") && report.prints.len() < 20_000, "{code}");
    }
}
