//! Making a compiler's or a crash's message speak of the user's own file, and of little else.

use std::path::{MAIN_SEPARATOR, Path};

const SOURCE: &str = "dungeon_source";
const HARNESS: &str = "dungeon_harness";
const MAX_LINES: usize = 60;

/// Lines of Go's, Rust's and the sanitizers' that tell a learner nothing.
const NOISE: [&str; 8] = [
    "# command-line-arguments",
    "note: run with `RUST_BACKTRACE",
    "=================================================================",
    "AddressSanitizer:DEADLYSIGNAL",
    "AddressSanitizer: ABRT",
    "AddressSanitizer can not provide additional info",
    "allocated by thread T0 here",
    "==ABORTING",
];

pub(super) fn is_about_source(text: &str) -> bool {
    text.contains(SOURCE)
}

pub(super) fn tidy(text: &str, workspace: &Path, name: &str) -> String {
    let text = text.replace(&format!("{}{MAIN_SEPARATOR}", workspace.display()), "");
    let text = text.split("Shadow bytes around").next().unwrap_or_default();
    let is_noise = |line: &str| {
        let is_frame = line.trim_start().strip_prefix('#').is_some_and(|rest| rest.contains(" 0x"));
        let is_ours = is_frame || line.contains(HARNESS) && !line.contains("error");
        is_ours && !line.contains(SOURCE) || NOISE.iter().any(|words| line.contains(words))
    };
    let mut lines: Vec<_> =
        text.lines().filter(|line| !is_noise(line)).map(|l| renamed(l, name)).collect();
    // A compiler's first error matters most, and a crash's cause comes after any prints.
    if lines.len() > MAX_LINES {
        let cut = 2 * MAX_LINES / 3..lines.len() - MAX_LINES / 3;
        lines.splice(cut.clone(), [format!("[{} lines left out]", cut.len())]);
    }
    lines.join("\n").trim_matches('\n').to_owned()
}

fn renamed(line: &str, name: &str) -> String {
    let line = line
        .replace(&format!(".{MAIN_SEPARATOR}{SOURCE}"), SOURCE)
        .replace(&format!("{SOURCE}::"), "");
    let mut parts = line.split(SOURCE);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        let after_extension =
            part.strip_prefix('.').map(|rest| rest.trim_start_matches(char::is_alphabetic));
        text + name + after_extension.unwrap_or(part)
    })
}
