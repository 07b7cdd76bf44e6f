//! Commands, flags and their values.

use crate::harness::run;

const READERS: &str = "solve explain walk routes check judge export";
const LANGUAGES: &str = "c|cpp|java|python|javascript|typescript|go|rust|C++|Python|cc|cxx|py|\
    python3|js|mjs|cjs|ts|mts|cts|golang|rs";
const METHODS: &str = "auto|table|sentinel|rolling|memo|brute|bisect";

/// The commands, a flag that they have, and values that it takes. With no flag, the values are
/// arguments.
const RELEASED: &[(&str, &str, &str)] = &[
    (READERS, "--format", "auto|brackets|jsonl|table|contest|npy|xlsx"),
    (READERS, "--sheet", "Easy|2"),
    (READERS, "--blank", "0|-50"),
    (READERS, "--delimiter", ",|tab|\\t|space"),
    (READERS, "--decimal", "point|comma"),
    (READERS, "--header", ""),
    (READERS, "--no-header", ""),
    (READERS, "--labels", ""),
    (READERS, "--no-labels", ""),
    (READERS, "--strict", ""),
    ("solve explain walk routes check", "--memory", "1000|16M|1GiB|4kb"),
    ("solve explain walk routes check", "--disk", "0|64G|1T"),
    ("solve walk routes check judge", "--json", ""),
    ("solve check", "--keep-going", ""),
    ("solve explain", "--method", METHODS),
    ("explain walk routes", "--index", "0|3"),
    ("explain new gen man", "-o", "a.txt|-"),
    ("explain new gen man", "--output", "a.txt|-"),
    ("judge export gen", "--seed", "0|18446744073709551615"),
    ("judge export", "--tests", "own.jsonl"),
    ("solve", "--route", ""),
    ("solve", "--kernel", "auto|scalar|avx2|avx512|neon"),
    ("solve", "--threads", "0|2"),
    ("explain", "--steps", ""),
    ("explain", "--figure", "answer|forward"),
    ("explain", "--title", "Level"),
    ("serve", "--port", "0|8174"),
    ("serve", "--no-open", ""),
    ("new", "", LANGUAGES),
    ("new", "--solved", ""),
    ("judge", "--watch", ""),
    ("judge", "--grid", "[[1]]|-5"),
    ("judge", "--language", LANGUAGES),
    ("judge", "--entry", "solve"),
    ("judge", "--csv", ""),
    ("judge", "--time-limit", "2|0.5"),
    ("judge", "--memory-limit", "1|1048576"),
    ("judge", "--output-limit", "1|4096"),
    ("walk", "--moves", "RD"),
    ("walk", "--route", "RD"),
    ("walk", "--health", "7"),
    ("routes", "--limit", "0|10"),
    ("check", "--answers", "a.ans|-"),
    ("gen", "--rows", "1|4294967295"),
    ("gen", "--columns", "1|4294967295"),
    ("gen", "--min", "-2147483648|5"),
    ("gen", "--max", "2147483647|-5"),
    ("gen", "--style", "uniform|demons|corridor|rich-trap|forward-trap"),
    ("gen", "--count", "1|20"),
    ("gen", "--format", "json|jsonl|csv|contest|npy"),
    ("completions", "", "bash|elvish|fish|powershell|zsh"),
];

/// A last `--help` stops the command before it does anything, but after the rest has been parsed.
fn is_accepted(words: &[&str]) -> bool {
    let words: Vec<_> = words.iter().copied().filter(|word| !word.is_empty()).collect();
    run(&format!("{} --help", words.join(" "))).status == 0
}

#[test]
fn every_released_flag_and_value_is_accepted() {
    for (commands, flag, values) in RELEASED {
        for command in commands.split(' ') {
            for value in values.split('|') {
                assert!(is_accepted(&[command, flag, value]), "{command} {flag} {value}");
            }
        }
    }
    for line in ["--version", "-V", "-h", "help solve"] {
        assert_eq!(run(line).status, 0, "{line}");
    }
}

#[test]
fn what_was_never_there_is_not_accepted() {
    assert!(!is_accepted(&["conquer"]));
    assert!(!is_accepted(&["solve", "--magic"]));
    assert!(!is_accepted(&["solve", "--method", "magic"]));
    assert!(!is_accepted(&["new", "magic"]));
}
