//! `solve`, `walk`, `routes`, `check` and `gen`, and what all commands share.

use std::io::{BufRead, BufReader, Read, Write};

use serde_json::json;

use crate::harness::*;

#[test]
fn a_grid_comes_from_a_file_a_pipe_or_the_argument() {
    run("solve --route ../../examples/classic.json").is(0, "7 RRDD\n", "");
    pipe(CLASSIC, "solve").is(0, "7\n", "");
    pipe(CLASSIC, "solve [[-5]] - -5,3 -9 --route").is(0, "6\n7 RRDD\n6 R\n10\n", "");
    run_in(&folder(&[("[[1]]", "-3")]), "solve [[1]]").is(0, "4\n", "");
    run("solve [[-2147483648,-2147483648]]").is(0, "4294967297\n", "");
}

#[test]
fn every_method_and_kernel_gives_the_same_line() {
    let grid = run("gen --rows 9 --columns 9 --min -3 --max 2").out;
    let expected = pipe(&grid, "solve --route").out;
    for method in dungeon_game::Method::ALL {
        pipe(&grid, &format!("solve --route --method {method}")).is(0, &expected, "");
    }
    let grid = run("gen --rows 90 --columns 90").out;
    let expected = pipe(&grid, "solve --route --method table").out;
    for kernel in dungeon_game::Kernel::ALL {
        let run = pipe(&grid, &format!("solve --route --threads 2 --kernel {kernel}"));
        if kernel.is_available() {
            run.is(0, &expected, "");
        } else {
            run.refused("this processor cannot run");
        }
    }
    pipe(&grid, "solve --method brute")
        .refused("would walk about 2.3e52 routes of 179 rooms each; use the method `auto`");
}

#[test]
fn json_says_which_grid_and_what_was_doubtful() {
    let lines = "{\"id\":\"a\",\"grid\":[[-1,0]]}\n{\"id\":2,\"name\":\"n\",\"grid\":[[0]]}\n";
    assert_eq!(
        pipe(lines, "solve --json --route").json(),
        [
            json!({"health": 2, "route": "R", "rows": 1, "columns": 2, "file": "-", "index": 0, "id": "a"}),
            json!({"health": 1, "route": "", "rows": 1, "columns": 1, "file": "-", "index": 1, "id": 2, "name": "n"}),
        ]
    );
    let doubtful = pipe("1 1 -5", "solve --json");
    assert!(doubtful.json()[0]["warnings"][0].as_str().unwrap().contains("--format contest"));
    assert!(doubtful.status == 0 && doubtful.err.starts_with("warning: the first two numbers"));
    pipe("1 1 -5", "solve --strict").refused("the first two numbers");
    pipe("1 1 -5", "solve --strict --format contest").is(0, "6\n", "");
}

#[test]
fn errors_point_at_the_place() {
    let folder = folder(&[("level.csv", "表,b\n1,2\n\u{2212}3,4O\n")]);
    let message = "error: `4O` is not a number\n --> level.csv:3:4\n3 | \u{2212}3,4O\n  |    ^^\n";
    run_in(&folder, "solve level.csv").is(2, "", message);
    for command in ["solve", "walk", "routes", "check"] {
        run(&format!("{command} [[1,2],[3]]")).refused("<argument>:1:10");
        run(&format!("{command} [[1.5]]")).refused("`1.5` is not a whole number");
        run(&format!("{command} [[2147483648]]")).refused("out of range");
        run(&format!("{command} [[]]")).refused("no rooms");
        run(command).refused("there is no grid");
        run(&format!("{command} no[1].json")).refused("cannot open the file");
        run(&format!("{command} .")).refused("folder");
    }
}

#[test]
fn a_bad_grid_stops_a_batch_or_keeps_its_place() {
    let lines = "[[-1]]\n[[x,1]]\n[[-3]]\n";
    let stopped = pipe(lines, "solve");
    assert_eq!((stopped.status, &*stopped.out), (2, "2\n"));
    pipe(lines, "solve --keep-going").is(2, "2\nerror\n4\n", &stopped.err);
    let objects = pipe(lines, "solve --keep-going --json - missing.csv").json();
    assert_eq!(
        objects[1],
        json!({"error": "`x` is not a number", "file": "-", "index": 1, "line": 2, "column": 3})
    );
    assert_eq!((&objects[2]["index"], &objects[3]["file"]), (&json!(2), &json!("missing.csv")));
}

#[test]
fn control_characters_never_come_out_raw() {
    let evil = "\u{1b}[2J\u{7}\u{9b}\u{202e}";
    let claim = format!("{{\"name\":\"{evil}\",\"grid\":[[1]],\"expected\":5}}");
    for run in [
        pipe(&format!("1,2\n3,{evil}"), "solve --format table"),
        pipe(&claim, "solve --json"),
        pipe(&claim, "check"),
        run(&format!("solve {evil}.csv")),
        run(&format!("walk [[1]] --moves {evil}")),
    ] {
        let all = run.out + &run.err;
        assert!(
            all.contains("2J") && !all.contains(|c| evil.contains(c) && !"[2J".contains(c)),
            "{all:?}"
        );
    }
}

#[test]
fn a_program_at_the_pipe_gets_each_answer_at_once() {
    let mut child = start("solve");
    let mut answers = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    for room in 1..5 {
        writeln!(child.stdin.as_mut().unwrap(), "[[-{room}]]").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), (room + 1).to_string());
    }
    finish(child, b"").is(0, "", "");
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let wide = run("gen --rows 12 --columns 12").out;
    for line in ["gen --rows 100000 --columns 100000".to_owned(), format!("routes {wide}")] {
        let mut child = start(&line);
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        finish(child, b"").is(0, "", "");
    }
}

#[test]
fn walk_shows_needs_and_health() {
    let table = "\
The route DDRR needs 8. The best route needs 7.

move  room    holds  need  health after
      (0, 0)     -2     8             5
D     (1, 0)     -5     6             0
D     (2, 0)     10     1             -
R     (2, 1)     30     1             -
R     (2, 2)     -5     6             -

Starting with 7, he dies in room (1, 0).
";
    pipe(CLASSIC, "walk --moves ddrr --health 7").is(1, table, "");
    assert!(pipe(CLASSIC, "walk").out.ends_with("Starting with 7, he survives.\n"));
    let path = &run("walk [2,-13,3,-5] --health 13 --json").json()[0];
    assert_eq!(
        [&path["health"], &path["route"], &path["dies_at"]],
        [&json!(14), &json!("RRR"), &json!([0, 3])]
    );
    assert_eq!(
        path["steps"][1],
        json!({"row": 0, "column": 1, "holds": -13, "need": 16, "health": 2})
    );
}

#[test]
fn walk_refuses_bad_moves() {
    let message = "error: move 3 goes down from room (2, 0), which is in the last row\n --> --moves\n  | D,D,D\n  |     ^\n";
    pipe(CLASSIC, "walk --moves D,D,D").is(2, "", message);
    pipe(CLASSIC, "walk --moves RD").refused("the moves stop at room (1, 1)");
    pipe(CLASSIC, "walk --moves RL").refused("'L' is not a move");
    pipe(CLASSIC, "walk --health 0").refused("--health");
}

#[test]
fn routes_lists_all_or_says_what_it_left_out() {
    run("routes [[-4,5,2],[1,-4,0]]").is(0, "5 RRD\n5 RDR\n8 DRR\n", "");
    let limited = pipe(CLASSIC, "routes --limit 1 --json");
    assert_eq!(limited.json(), [json!({"health": 7, "route": "RRDD", "file": "-", "index": 0})]);
    assert!(limited.err.contains("the first 1 of 6 routes"));
    let many = pipe(&run("gen --rows 30 --columns 30").out, "routes");
    assert!(many.out.lines().count() == 1000 && many.err.contains("of 30067266499541040 routes"));
}

#[test]
fn commands_for_one_grid_ask_for_an_index() {
    run("routes [[[-1]],[[-2]]]").refused("--index");
    run("routes [[[-1]],[[-2]]] --index 1").is(0, "3\n", "");
    run("solve 1-2 --delimiter -").refused("'-' cannot be a delimiter");
    run("walk [[[-1]],[[-2]]] --index 2").refused("there is no grid 2: the last is grid 1");
}

#[test]
fn check_proves_wrong_claims_wrong() {
    let proofs = "\
<stdin>, grid 0: 7 is more than he needs. The answer is 5.
  Starting with 5, he survives the route RRD.

<stdin>, grid 2: 2 is too little. The answer is 3.
  Starting with 2, every route is stopped by one of these rooms:
    (0, 1) leaves him 0 at best
    (1, 0) leaves him -1 at best
  Starting with 3, he survives the route RD.

1 right, 2 wrong
";
    let page = "Input: [[-4,5,2],[1,-4,0]]\nOutput: 7\nInput: [[0]]\nOutput: 1\nInput: [[0,-2],[-3,0]]\nOutput: 2";
    pipe(page, "check").is(1, proofs, "");
    let objects = pipe(page, "check --json").json();
    assert_eq!(
        objects[0],
        json!({"right": false, "claimed": 7, "health": 5, "route": "RRD", "file": "-", "index": 0})
    );
    assert_eq!(objects[2]["deaths"][1], json!({"row": 1, "column": 0, "health": -1}));
    run(r#"check {"grid":[[-5]],"expected":6}"#).is(0, "1 right, 0 wrong\n", "");
    assert!(run(r#"check {"grid":[[100]],"expected":-99}"#).out.contains("at least 1"));
}

#[test]
fn check_needs_one_claim_a_grid() {
    run("check [[1]]").refused("there is no claimed answer");
    run(r#"check {"grid":[[1]],"expected":1.5}"#).refused("`1.5` is not a whole number");
    let folder = folder(&[
        ("a.in", "2\n1 1\n-1\n1 1\n-2\n"),
        ("ok", "2\r\n3\r\n"),
        ("few", "2"),
        ("many", "2 3 4"),
        ("bad", "2\nx"),
        ("shuffled", "Case #2: 3\nCase #1: 2"),
        ("joined", "Case #1: 2\nCase #2: 3\nCase #1: 2\nCase #2: 3"),
    ]);
    run_in(&folder, "check a.in --answers ok").is(0, "2 right, 0 wrong\n", "");
    run_in(&folder, "check a.in --answers few").refused("a.in, grid 1");
    run_in(&folder, "check a.in --answers many")
        .refused("there are 3 answers, but the grids end after 2");
    run_in(&folder, "check a.in --answers bad").refused("bad:2:1");
    run_in(&folder, "check a.in --answers shuffled").refused("case 1 comes after case 2");
    run_in(&folder, "check a.in a.in --answers joined").is(0, "4 right, 0 wrong\n", "");
    let few = run_in(&folder, "check a.in --answers few --keep-going");
    assert_eq!(few.out, "1 right, 0 wrong, 1 not checked\n");
    assert!(few.err.contains("fewer answers than grids"), "{}", few.err);
    assert!(run(r#"check {"id":2,"grid":[[1]],"expected":2}"#).out.contains("grid 0 (id 2): "));
}

#[test]
fn a_likely_slip_on_the_command_line_is_pointed_out() {
    let folder = folder(&[("none.py", "def f(): pass"), ("some.py", "ways = [[0, 0]]")]);
    for (line, status, words) in [
        ("solve none.py", 2, "use `dungeon judge`"),
        ("explain some.py", 0, "its code was not run"),
        ("explain [[1]] -o slides/a.svg", 2, "make the folder slides first"),
        ("export gradescope", 0, "--for gradescope"),
        ("new javascript -o a.py", 0, "will take it for Python"),
    ] {
        let found = run_in(&folder, line);
        assert!(found.status == status && found.err.contains(words), "{line}: {}", found.err);
    }
    run_in(&folder, "solve some.py").is(0, "1\n", "");
    run_in(&folder, "new python -o b.py").is(0, "b.py\n", "");
}

#[test]
fn gen_writes_the_same_dungeons_in_every_format() {
    let flags = "gen --rows 3 --columns 2 --min -9 --max 9 --seed 7";
    run(flags).is(0, "[[2,-2],[9,-8],[0,5]]\n", "");
    let folder = folder(&[]);
    for (count, names) in
        [(1, &["a.json", "a.csv", "a.in", "a.npy"][..]), (5, &["a.jsonl", "a.in", "a.npy"])]
    {
        let expected = pipe(&run(&format!("{flags} --count {count}")).out, "solve --route").out;
        assert_eq!(expected.lines().count(), count);
        for name in names {
            run_in(&folder, &format!("{flags} --count {count} -o {name}")).is(0, "", "");
            run_in(&folder, &format!("solve --route {name}")).is(0, &expected, "");
        }
    }
    run("gen --rows 1 --columns 9 --style rich-trap").refused("at least 2 x 3");
    run("gen --rows 2 --columns 2 --count 2 --format csv").refused("one grid");
    run("gen --rows 0 --columns 2").refused("--rows");
    run_in(&folder, "gen --rows 2 --columns 2 -o a.xlsx").refused("--format");
    run_in(&folder, "gen --rows 2 --columns 2 -o missing/a.csv").refused("cannot write the file");
}

#[test]
fn every_help_has_examples() {
    let main = run("--help").out;
    assert!(main.contains("\nExamples:\n  dungeon "));
    let listed = main.lines().skip_while(|line| *line != "Commands:").skip(1);
    // A description that wraps goes on further in than the names.
    let names = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names: Vec<_> = names.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"solve"), "{main}");
    for name in names.into_iter().filter(|&name| name != "help") {
        let help = run(&format!("{name} --help"));
        assert!(help.status == 0 && help.out.contains("\nExample"), "{name}");
    }
}
