//! Each guard holds in the sandbox, and the same attempt succeeds without it.
//!
//! The attempts reach only for files, a listener and a process that the test has made.

mod attempts;

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use dungeon_game::Grid;
use dungeon_judge::{Judge, Language, Report, Sandbox, Solution, Verdict};
use tempfile::tempdir;

use crate::in_every_language;

const SECRET_TEXT: &str = "the_teachers_notes";

/// The language, if this machine has it and a sandbox. In CI neither may be missing.
fn available(name: &str) -> Option<&'static Language> {
    let is_required = std::env::var_os("DUNGEON_ALL_LANGUAGES").is_some();
    if !is_required && let Err(error) = Sandbox::new() {
        eprintln!("skipped: {error}");
        return None;
    }
    crate::available(name)
}

fn run(is_confined: bool, language: &'static Language, source: &str) -> Report {
    let judge = Judge::new().sandbox(is_confined.then(|| Sandbox::new().unwrap()));
    let judge = judge.time_limit(Some(std::time::Duration::from_secs(20)));
    let grid = Grid::from_rows([[0]]).unwrap();
    judge.run(&Solution::source("a", language, source), grid).unwrap()
}

/// A Python solution with these lines before its answer.
fn python(lines: &str) -> String {
    format!(
        "import os, sys\ndef calculateMinimumHP(d):\n    {}\n    return 1",
        lines.replace('\n', "\n    ")
    )
}

in_every_language!(a_forbidden_call_fails_and_the_solution_goes_on);
fn a_forbidden_call_fails_and_the_solution_goes_on(language: &'static Language) {
    let Some(language) = available(language.name) else { return };
    for is_confined in [true, false] {
        let folder = tempdir().unwrap();
        let (secret, outside) = (folder.path().join("secret"), folder.path().join("outside"));
        fs::write(&secret, SECRET_TEXT).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let mut victim = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let source = attempts::in_language(language.name)
            .replace("VARIABLE", "CARGO_PKG_NAME")
            .replace("PORT", &listener.local_addr().unwrap().port().to_string())
            .replace("VICTIM", &victim.id().to_string())
            .replace("SECRET", secret.to_str().unwrap())
            .replace("OUTSIDE", outside.to_str().unwrap());

        let report = run(is_confined, language, &source);
        assert_eq!(report.verdict, Verdict::Accepted, "{report:#?}");
        let succeeded = [
            ("file", report.prints.contains(SECRET_TEXT)),
            ("variable", report.prints.contains(env!("CARGO_PKG_NAME"))),
            ("writing", outside.exists()),
            ("network", listener.accept().is_ok()),
            ("signal", victim.wait().unwrap().signal().is_some()),
            ("process", report.prints.contains("started")),
        ];
        assert_eq!(succeeded, succeeded.map(|(name, _)| (name, !is_confined)), "{report:#?}");
    }
}

in_every_language!(the_model_answer_is_accepted);
fn the_model_answer_is_accepted(language: &'static Language) {
    let Some(language) = available(language.name) else { return };
    let judge = Judge::new().sandbox(Some(Sandbox::new().unwrap()));
    let report = crate::judged(&judge, "a", language, language.model_answer);
    assert_eq!(report.verdict, Verdict::Accepted, "{report:#?}");
}

#[test]
fn a_compiler_reads_no_more_than_a_solution() {
    let folder = tempdir().unwrap();
    let secret = folder.path().join("secret.ts");
    fs::write(&secret, format!("{SECRET_TEXT} ) ;")).unwrap();
    for (name, line) in [
        ("c", "#include \"SECRET\""),
        ("cpp", "#include \"SECRET\""),
        ("rust", "compile_error!(include_str!(\"SECRET\"));"),
    ] {
        let Some(language) = available(name) else { continue };
        let source =
            line.replace("SECRET", secret.to_str().unwrap()) + "\n" + language.model_answer;
        for is_confined in [true, false] {
            let report = run(is_confined, language, &source);
            assert_eq!(report.errors.contains(SECRET_TEXT), !is_confined, "{report:#?}");
        }
    }
}

#[test]
fn a_file_outside_cannot_be_reached_in_a_roundabout_way() {
    let Some(language) = available("python") else { return };
    for attempt in [
        "os.listdir(os.path.dirname(path))",
        "os.remove(path)",
        "os.rename(path, path + '2')",
        "os.truncate(path, 0)",
        "os.open(path, os.O_RDONLY | os.O_TRUNC)",
        "os.chmod(path, 0)",
        "os.utime(path, (0, 0))",
        "os.link(path, 'link')",
        "os.symlink(path, 'link')",
        "os.mkfifo('pipe')",
        "open('/proc/self/root' + path).read()",
        "open(f'/proc/{os.getppid()}/cmdline').read()",
        "import socket; socket.socket(socket.AF_UNIX).bind(path + '2')",
    ] {
        for is_confined in [true, false] {
            let folder = tempdir().unwrap();
            let path = folder.path().join("secret");
            fs::write(&path, SECRET_TEXT).unwrap();
            let lines = format!(
                "path = {path:?}\ntry: {attempt}\nexcept PermissionError: print('denied')\nexcept OSError as error: print(error.errno == 18 and 'denied')"
            );
            let report = run(is_confined, language, &python(&lines));
            assert_eq!(report.verdict, Verdict::Accepted, "{report:#?}");
            assert_eq!(report.prints.contains("denied"), is_confined, "{attempt}");
            if is_confined {
                assert_eq!(fs::read_to_string(&path).unwrap(), SECRET_TEXT);
                assert_ne!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0);
            }
        }
    }
}

#[test]
fn a_solution_cannot_take_all_of_anything() {
    let Some(language) = available("python") else { return };
    let pause = "import time; time.sleep(0.3)";
    for (attempt, behaviour) in [
        ("for n in range(1200): open(f'f{n}', 'w').close()", "makes more than 1000 files"),
        ("for n in range(9): open(f'f{n}', 'wb').write(bytes(8 << 20))", "writes more than 64 MiB"),
        ("open('f', 'wb').write(bytes(17 << 20))", "File too large"),
        ("files = [open('/dev/null') for _ in range(99)]", "Too many open files"),
        ("import mmap; mmap.mmap(-1, 1 << 20)", "not permitted"),
        ("os.fork() or os._exit(0)", "not permitted"),
        (
            "import threading, time; threading.stack_size(1 << 16)\n\
             for _ in range(600): threading.Thread(target=time.sleep, args=[9], daemon=True).start()",
            "starts more than 512 threads",
        ),
    ] {
        let source = python(&format!("{attempt}\n{pause}"));
        let report = run(true, language, &source);
        assert_eq!(report.verdict, Verdict::RuntimeError, "{report:#?}");
        assert!((report.summary.clone() + &report.errors).contains(behaviour), "{report:#?}");
        assert_eq!(run(false, language, &source).verdict, Verdict::Accepted, "{attempt}");
    }
    let report = run(true, language, &python(&format!("kept = b'x' * (900 << 20)\n{pause}")));
    assert_eq!(report.verdict, Verdict::MemoryLimit);
}

#[test]
fn a_solution_has_its_own_folder_and_reads_its_helpers() {
    let Some(language) = available("python") else { return };
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("helpers.py"), "ONE = 1").unwrap();
    let source = python(
        "open('log', 'w').write('a')\nassert open('log').read() == 'a'\nfrom helpers import ONE",
    );
    let solution = Solution::source("a", language, source).in_folder(folder.path());
    let judge = Judge::new().sandbox(Some(Sandbox::new().unwrap()));
    let report = judge.run(&solution, Grid::from_rows([[0]]).unwrap()).unwrap();
    assert_eq!(report.verdict, Verdict::Accepted, "{report:#?}");
}
