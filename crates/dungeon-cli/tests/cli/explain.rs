//! `explain`: its flags and files. `dungeon-explain` tests what it says.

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
    let note = "note: a picture has no steps: write a page (.html) to play them\n";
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
