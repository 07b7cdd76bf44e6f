//! The programs that the site is built with.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// The root of the checkout.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in the workspace")
}

pub(crate) fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root());
    command
}

fn npm() -> Command {
    Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
}

/// Installs the packages that the lock file in `folder` lists.
pub(crate) fn npm_install(folder: &Path) -> Result<()> {
    run(npm().args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]).current_dir(folder))?;
    Ok(())
}

/// Runs `command`, and gives its standard output.
pub(crate) fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed; its message is above");
    Ok(String::from_utf8(output.stdout)?)
}

/// Says how to get each tool that is missing.
pub(crate) fn check() -> Result<()> {
    let mut missing = Vec::new();
    if !has_target()? {
        missing.push("Rust's WebAssembly target: run `rustup target add wasm32-unknown-unknown`");
    }
    if !has_node() {
        missing.push("Node.js 20 or later, with npm: see nodejs.org");
    }
    ensure!(missing.is_empty(), "the site needs\n  {}", missing.join("\n  "));
    Ok(())
}

fn has_target() -> Result<bool> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let library = run(rustc.args(["--print", "target-libdir", "--target", TARGET]))?;
    Ok(Path::new(library.trim()).is_dir())
}

fn has_node() -> bool {
    let major = run(Command::new("node").args(["--print", "parseInt(process.versions.node)"]));
    let is_recent = major.is_ok_and(|text| text.trim().parse().is_ok_and(|major: u32| major >= 20));
    is_recent && run(npm().arg("--version")).is_ok()
}
