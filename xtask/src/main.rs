//! `cargo xtask site DIR` writes the practice page as static files, with the judge in it.

mod licences;
mod runtimes;
mod site;
mod tools;

use std::env;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "Usage: cargo xtask site DIR

Writes the practice page to DIR, to be copied to any static host. It needs Node.js, and Rust's
wasm32-unknown-unknown target.";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    if arguments.iter().any(|argument| argument == "--help" || argument == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let result = match &arguments[..] {
        [task, folder] if task == "site" => site::write(Path::new(folder)),
        _ => Err(anyhow::anyhow!("name a task and a folder\n\n{USAGE}")),
    };
    if let Err(error) = result {
        eprintln!("error: {error:#}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}
