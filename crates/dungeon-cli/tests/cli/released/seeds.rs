//! The grids that a seed gives.

use std::fs;

use crate::harness::{folder, run, run_in};

/// The standard library's hashes may change with the compiler.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(1_000_003).wrapping_add(byte.into()))
}

#[test]
fn generated_grids() {
    for (flags, released) in [
        ("--rows 4 --columns 5", 9760819557752960631),
        ("--rows 30 --columns 20 --seed 7 --count 3 --format contest", 5195724438765551320),
        ("--rows 30 --columns 20 --seed 7 --min -9 --max 9 --format csv", 4151338155497811446),
        ("--rows 6 --columns 7 --seed 174 --count 9 --style demons", 16253411152661075106),
        ("--rows 6 --columns 7 --seed 174 --count 9 --style corridor", 2566941288052027143),
        ("--rows 6 --columns 7 --seed 174 --count 9 --style rich-trap", 12559826104044403203),
        ("--rows 6 --columns 7 --seed 174 --count 9 --style forward-trap", 3176847881904073798),
    ] {
        assert_eq!(digest(&run(&format!("gen {flags}")).out), released, "{flags}");
    }
}

#[test]
fn the_judges_grids() {
    let folder = folder(&[]);
    assert_eq!(run_in(&folder, "export . --seed 5").status, 0);
    let mut paths: Vec<_> =
        fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    for (group, released) in [
        ("examples", 786350679480896703),
        ("tiny", 6775549368845353075),
        ("shapes", 14230321286894649101),
        ("lines", 15554720619638375250),
        ("traps", 16738104439817398089),
        ("extremes", 4452816194183815678),
        ("large", 3110505129443905099),
    ] {
        let ending = format!("-{group}.in");
        let files = paths.iter().filter(|path| path.to_string_lossy().ends_with(&ending));
        let text: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
        assert_eq!(digest(&text), released, "{group}");
    }
}
