//! Rust. The solution is a module of the harness, so its own `main` is just another function.

use super::outline::{Function, Outline};
use super::{Build, CAMEL_CASE, Language, Launch, SNAKE_CASE, Tool, Unbuilt};
use crate::Limits;

pub(super) static LANGUAGE: Language = Language {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    starter: include_str!("starter.rs"),
    model_answer: include_str!("model.rs"),
    limits: Limits::new(2, 512),
    entries: &[SNAKE_CASE, CAMEL_CASE],
    tools: &[&RUSTC],
    build,
};

static RUSTC: Tool =
    Tool { names: &["rustc"], variable: "DUNGEON_RUSTC", source: "Rust (rustup.rs)" };

fn build(build: &Build<'_>) -> Result<Launch, Unbuilt> {
    build.write("dungeon_harness.rs", include_str!("harness.rs"))?;
    let compile = |added: &str| {
        build.write("dungeon_source.rs", &format!("{}{added}", build.source))?;
        let mut rustc = build.tool(&RUSTC)?;
        // Optimised, so that integers wrap as they do on the site.
        rustc.args(["--edition=2021", "-Copt-level=1", "--cap-lints=allow", "dungeon_harness.rs"]);
        build.run(rustc.arg("-o").arg(build.executable()))
    };
    // The glob gives the file a `Solution` and the usual imports, unless it has its own.
    let calling = |call: &str| {
        let function =
            format!("fn dungeon_call(mut grid: Vec<Vec<i32>>) -> String {{ {call}.to_string() }}");
        match compile(&format!("\nuse crate::supplied::*; pub {function} // dungeon_harness\n")) {
            // That error points at the end of the file, which must be the user's own.
            Err(Unbuilt::Rejected(text)) if text.contains("unclosed delimiter") => compile(""),
            result => result,
        }
    };
    calling(&call(&build.entry(&Outline::new(build.source), || calling("0"))?))?;
    let variables = &[("RUST_BACKTRACE", "0")];
    Ok(Launch { variables, ..Launch::executable(build.executable()) })
}

fn call(function: &Function) -> String {
    let mut path: Vec<_> = function.scopes.iter().map(|(_, name)| name.as_str()).collect();
    let grid = match function.parameters.last() {
        Some(parameter) if parameter.contains('&') => "&mut grid",
        _ => "grid",
    };
    if function.parameters.first().is_some_and(|parameter| parameter.ends_with("self")) {
        return format!("({} {{}}).{}({grid})", path.join("::"), function.name);
    }
    path.push(&function.name);
    format!("{}({grid})", path.join("::"))
}
