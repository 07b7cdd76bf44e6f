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
