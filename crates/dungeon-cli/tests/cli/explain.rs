//! `explain` and `worksheet`: their flags and files. `dungeon-explain` tests what they say.

use std::fs;
use std::path::Path;

use crate::harness::*;

#[test]
fn the_text_follows_the_window_and_the_wish_for_colour() {
    let explain = |settings: &[(&str, &str)]| {
        let mut command = command(Path::new("."), &format!("explain {CLASSIC}"));
        finish(command.envs(settings.iter().copied()).spawn().unwrap(), b"").out
    };
    let longest = |text: String| text.lines().map(|line| line.chars().count()).max().unwrap();
    assert_eq!(longest(explain(&[("COLUMNS", "60")])), 60);
    assert!(!explain(&[]).contains('\x1b'));
    assert!(explain(&[("CLICOLOR_FORCE", "1")]).contains("\x1b[1mThe knight needs 7 health."));
    assert!(!explain(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\x1b'));
}

#[test]
fn the_extension_chooses_the_output() {
    let folder = folder(&[("level.json", CLASSIC)]);
    let starts: [(&str, &[u8]); 4] = [
        ("a.html", b"<!DOCTYPE html>"),
        ("a.SVG", b"<svg"),
        ("a.png", b"\x89PNG"),
        ("a.txt", b"level.json: 3 x 3, 6 routes\n"),
    ];
    for (name, start) in starts {
        run_in(&folder, &format!("explain level.json -o {name}")).is(0, "", "");
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
    run_in(&folder, "explain level.json -o a.pdf").refused("end it in .html, .svg, .png or .txt");
    run_in(&folder, "explain level.json --figure forward").refused("add -o FILE.svg");
    run_in(&folder, "explain level.json -o no/a.svg").refused("cannot write the file");
    let note = "note: a picture has no steps: write a page (.html) to play them, or use --frames\n";
    run_in(&folder, "explain level.json --steps -o a.svg").is(0, "", note);
}

#[test]
fn bad_input_is_reported_as_in_solve_and_leaves_the_old_file() {
    let folder = folder(&[("bad.json", "[[1,2],[3]]"), ("old.html", "old")]);
    let solve = run_in(&folder, "solve bad.json");
    run_in(&folder, "explain bad.json -o old.html").is(2, "", &solve.err);
    assert_eq!(fs::read_to_string(folder.path().join("old.html")).unwrap(), "old");
}

#[test]
fn a_grid_of_a_batch_is_chosen_and_named() {
    let batch = "{\"id\":4,\"dungeon\":[[-1]]}\n{\"name\":\"a\\u001b[2J\",\"dungeon\":[[-2]]}\n";
    pipe(batch, "explain").refused("choose one with --index N");
    assert!(pipe(batch, "explain --index 0").out.starts_with("Grid 4: 1 x 1, 1 route\n"));
    assert!(pipe(batch, "explain --index 1").out.starts_with("a␛[2J: 1 x 1"));
    assert!(pipe(batch, "explain --index 1 --title Mine").out.starts_with("Mine: 1 x 1"));
}

#[test]
fn frames_replace_those_of_an_earlier_replay_and_nothing_else() {
    let folder = folder(&[("level.json", CLASSIC)]);
    let listing = || {
        let entries = fs::read_dir(folder.path().join("out/steps")).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names.join(" ".as_ref()).into_string().unwrap()
    };
    run_in(&folder, "explain level.json --frames out/steps").is(0, "Wrote 10 frames.\n", "");
    for own in ["step-1.svg", "step-mine.svg"] {
        fs::write(folder.path().join("out/steps").join(own), "").unwrap();
    }
    run_in(&folder, "explain [[5]] --method bisect --frames out/steps").is(
        0,
        "Wrote 2 frames.\n",
        "",
    );
    assert_eq!(listing(), "step-01.svg step-02.svg step-1.svg step-mine.svg");
    run_in(&folder, "explain [[5]] --method bisect --frames out/steps --png");
    assert!(fs::read(folder.path().join("out/steps/step-02.png")).unwrap().starts_with(b"\x89PNG"));

    run_in(&folder, "explain level.json --png").refused("add --frames DIR");
    run_in(&folder, "explain level.json --frames level.json").refused("cannot make the folder");
    run_in(&folder, "gen --rows 30 --columns 30 -o large.json");
    run_in(&folder, "explain large.json --frames none").refused("a replay takes up to 625 rooms");
    assert!(!folder.path().join("none").exists());
}

#[test]
fn a_worksheets_key_is_right_and_is_never_replaced_by_another() {
    let folder = folder(&[]);
    let key = || fs::read_to_string(folder.path().join("w/key.jsonl")).unwrap();
    for _ in 0..2 {
        assert!(
            run_in(&folder, "worksheet --count 5 -o w").out.contains("5 sheets of 4 x 4 rooms")
        );
    }
    assert_eq!(run_in(&folder, "check w/key.jsonl").out, "5 right, 0 wrong\n");
    let before = key();
    run_in(&folder, "worksheet --count 5 --seed 1 -o w")
        .refused("a different file is there already");
    assert_eq!(key(), before);
    run_in(&folder, "worksheet --count 5 --rows 99 -o large").refused("1 to 12 rows and columns");
    assert!(!folder.path().join("large").exists());
}
