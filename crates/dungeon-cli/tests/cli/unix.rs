//! Full disks, limits and signals, as Unix has them.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::harness::*;

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = || fs::File::create("/dev/full").unwrap();
    finish(command(Path::new("."), "solve [[1]]").stdout(full()).spawn().unwrap(), b"")
        .refused("No space left");
    run("gen --rows 9 --columns 9 -o /dev/full").refused("No space left");
}

#[test]
fn spooling_needs_a_temporary_folder_and_leaves_nothing_in_it() {
    let (folder, grid) = (folder(&[]), run("gen --rows 400 --columns 400").out);
    let spool = |line, tmp: &Path| {
        finish(command(folder.path(), line).env("TMPDIR", tmp).spawn().unwrap(), grid.as_bytes())
    };
    spool("solve --route --memory 1k", folder.path()).is(0, &pipe(&grid, "solve --route").out, "");
    spool("solve --memory 1k --disk 100k", folder.path()).refused("--disk");
    spool("solve --memory 1k", &folder.path().join("missing")).refused("TMPDIR");
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "ulimit -f 100; exec \"$0\" solve --memory 1k",
        env!("CARGO_BIN_EXE_dungeon"),
    ]);
    limited
        .env("TMPDIR", folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    finish(limited.spawn().unwrap(), grid.as_bytes())
        .refused("cannot keep the grid in a temporary file");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn an_interrupted_gen_leaves_the_old_file_and_nothing_else() {
    let folder = folder(&[("a.csv", "old")]);
    let child =
        command(folder.path(), "gen --rows 50000 --columns 50000 -o a.csv").spawn().unwrap();
    let is_writing =
        || fs::read_dir(&folder).unwrap().any(|entry| entry.unwrap().metadata().unwrap().len() > 3);
    while !is_writing() {
        std::thread::yield_now();
    }
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    finish(child, b"").is(130, "", "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("a.csv")).unwrap(), "old");
}

/// Runs a script in which `dungeon` is the binary.
fn shell(folder: &tempfile::TempDir, script: &str) -> Run {
    let mut shell = Command::new("bash");
    let script = format!("dungeon() {{ \"$0\" \"$@\"; }}\n{script}");
    shell
        .args(["-o", "pipefail", "-c", &script, env!("CARGO_BIN_EXE_dungeon")])
        .current_dir(folder);
    finish(
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap(),
        b"",
    )
}

#[test]
fn explain_never_writes_over_its_grid() {
    let folder = folder(&[("l.txt", CLASSIC)]);
    shell(&folder, "ln -s l.txt soft.txt; ln l.txt hard.txt").is(0, "", "");
    for line in [
        "l.txt -o ./l.txt",
        "l.txt -o soft.txt",
        "soft.txt -o l.txt",
        "l.txt -o hard.txt",
        "-o l.txt < l.txt",
    ] {
        shell(&folder, &format!("dungeon explain {line}")).refused("the grid is read from");
    }
    assert_eq!(fs::read_to_string(folder.path().join("l.txt")).unwrap(), CLASSIC);
}

#[test]
fn an_output_is_written_as_what_it_is() {
    let folder = folder(&[("log", "before\n"), ("kept", "old")]);
    let five = "dungeon gen --rows 1 --columns 1 --min 5 --max 5 -o";
    let script = format!("{five} /dev/stdout >> log; {five} /dev/fd/3 3>> log; cat log");
    shell(&folder, &script).is(0, "before\n[[5]]\n[[5]]\n", "");
    let script = format!("{{ echo a; {five} /dev/stdout; echo b; }} > log; cat log");
    shell(&folder, &script).is(0, "a\n[[5]]\nb\n", "");
    assert!(shell(&folder, "dungeon explain [[-4]] -o /dev/stdout").out.contains("needs 5"));
    let script = format!("mkdir d; ln -s ../new d/link; {five} d/link; test -L d/link && cat new");
    shell(&folder, &script).is(0, "[[5]]\n", "");
    shell(&folder, &format!("ln -s ring ring; {five} ring")).refused("go in a circle");
    shell(&folder, &format!("chmod a-w kept; {five} kept")).refused("it is read-only");
    assert_eq!(fs::read_to_string(folder.path().join("kept")).unwrap(), "old");
}

#[test]
fn a_closed_pipe_keeps_what_was_found() {
    let lines = |claim| format!("{{\"grid\": [[-1]], \"expected\": {claim}}}\n").repeat(20_000);
    let folder =
        folder(&[("wrong", &lines(1)), ("right", &lines(2)), ("bad", &"[[x,1]]\n".repeat(9))]);
    // The reader has gone before the command starts.
    let status = |line| shell(&folder, &format!("exec > >(true); wait $!; dungeon {line}")).status;
    assert_eq!(status("check wrong"), 1);
    assert_eq!(status("check --json right"), 0);
    assert_eq!(status("solve --keep-going bad"), 2);
    assert_eq!(status("solve < <(cat right)"), 0);
    assert_eq!(status("walk [[-1]] --health 1"), 1);
    assert_eq!(status("judge --grid [[-1]] -- echo 1"), 1);
    assert_eq!(shell(&folder, "dungeon check wrong | head -1").status, 1);
}

#[test]
fn an_ignored_signal_stays_ignored() {
    // The solution hangs up on the judge, and then gives the right answer.
    let judge = "\"$0\" judge --grid [[-1]] -- sh -c 'kill -HUP $PPID; sleep 0.3; echo 2'";
    assert_eq!(shell(&folder(&[]), &format!("trap '' HUP; {judge}")).status, 0);
}

#[test]
fn a_failed_export_leaves_nothing() {
    let folder = folder(&[]);
    shell(&folder, "ulimit -f 100; dungeon export a/b").refused("cannot write the file");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert_eq!(
        shell(&folder, "dungeon export a/b; ls -A a/b | wc -l | xargs").out.lines().last(),
        Some("22")
    );
}

#[test]
fn a_redirected_file_is_read_once_and_from_where_it_stands() {
    let folder = folder(&[("two", "[[-1]]\n[[-2]]\n")]);
    shell(&folder, "{ dungeon solve; cat; } < two").is(0, "2\n3\n", "");
    shell(&folder, "{ read -r; dungeon solve; } < two").is(0, "3\n", "");
}
