//! C, and the harness and the sanitizers that C++ shares.

use super::outline::Outline;
use super::{Build, CAMEL_CASE, Language, Launch, SNAKE_CASE, Tool, Unbuilt};
use crate::Limits;

pub(super) static LANGUAGE: Language = Language {
    name: "c",
    title: "C",
    extensions: &["c"],
    starter: include_str!("starter.c"),
    model_answer: include_str!("model.c"),
    limits: Limits::new(2, 512),
    entries: &[CAMEL_CASE, SNAKE_CASE],
    tools: &[&CC],
    build,
};

static CC: Tool = Tool {
    names: &["cc", "gcc", "clang"],
    variable: "DUNGEON_CC",
    source: "a C compiler (`apt install gcc`, or on macOS `xcode-select --install`)",
};

const FLAGS: &[&str] = &["-std=gnu17"];

fn build(build: &Build<'_>) -> Result<Launch, Unbuilt> {
    build.write("dungeon_source.c", build.source)?;
    let compiler = Compiler { build, tool: &CC, extension: "c", flags: FLAGS };
    let call = |arguments: &str| include_str!("call.c").replace("DUNGEON_CALL", arguments);
    let function = build.entry(&Outline::new(build.source), || compiler.check(&call("0")))?;
    let mut sizes = ["dungeon_rows", "dungeon_columns"].into_iter();
    let mut pointers = ["dungeon_grid", "dungeon_sizes"].into_iter();
    let arguments = function.parameters.iter().map(|parameter| {
        let kind = if parameter.contains(['*', '[']) { &mut pointers } else { &mut sizes };
        kind.next().unwrap_or("0")
    });
    compiler.link(&call(&format!(
        "{}({})",
        function.name,
        arguments.collect::<Vec<_>>().join(", ")
    )))
}

pub(super) struct Compiler<'a> {
    pub(super) build: &'a Build<'a>,
    pub(super) tool: &'a Tool,
    pub(super) extension: &'a str,
    pub(super) flags: &'a [&'a str],
}

const SANITIZERS: &[&str] = &[
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    // Older sanitizers fail at random where a new kernel puts a relocatable program.
    #[cfg(target_os = "linux")]
    "-no-pie",
];

/// A leak is no fault here, and memory that is held back after `free` would count against the
/// limit.
const SANITIZER_OPTIONS: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:handle_abort=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=0"),
];

impl Compiler<'_> {
    /// Compiles `call`, the file that includes the solution, and makes no program.
    pub(super) fn check(&self, call: &str) -> Result<String, Unbuilt> {
        self.compile(call, &["-fsyntax-only"])
    }

    pub(super) fn link(&self, call: &str) -> Result<Launch, Unbuilt> {
        let main = format!("dungeon_harness_main.{}", self.extension);
        self.build.write(&main, include_str!("harness.c"))?;
        let sanitizers = if self.has_sanitizers()? { SANITIZERS } else { &[] };
        let program = self.build.executable();
        let output = [&main, "-lm", "-o", &program.to_string_lossy()];
        self.compile(call, &[sanitizers, &output].concat())?;
        Ok(Launch {
            variables: SANITIZER_OPTIONS,
            overhead_mib: 64,
            note: sanitizers.is_empty().then_some(
                "The compiler's sanitizers do not work here, so a memory error may go unnoticed.",
            ),
            ..Launch::executable(program)
        })
    }

    /// First with the headers that the site supplies. A file that brings its own may clash with
    /// those, so it is then tried without.
    fn compile(&self, call: &str, more: &[&str]) -> Result<String, Unbuilt> {
        let file = format!("dungeon_harness.{}", self.extension);
        self.build.write(&file, call)?;
        let attempt = |headers| {
            let mut command = self.build.tool(self.tool)?;
            command.args(self.flags).args(["-O1", "-g1", "-w", headers, &file]).args(more);
            self.build.run(&mut command)
        };
        match attempt("-DDUNGEON_HEADERS") {
            rejected @ Err(Unbuilt::Rejected(_)) => match attempt("-UDUNGEON_HEADERS") {
                Err(Unbuilt::Rejected(_)) => rejected,
                bare => bare,
            },
            result => result,
        }
    }

    fn has_sanitizers(&self) -> Result<bool, Unbuilt> {
        let (build, file) = (self.build, format!("dungeon_harness_empty.{}", self.extension));
        build.write(&file, "int main(void) { return 0; }\n")?;
        let mut compile = build.tool(self.tool)?;
        compile.args(SANITIZERS).args([&file, "-o"]).arg(build.executable());
        let mut run = build.workspace.command(build.executable());
        run.envs(SANITIZER_OPTIONS.iter().copied());
        match build.run(&mut compile).and_then(|_| build.run(&mut run)) {
            Err(Unbuilt::Rejected(_)) => Ok(false),
            result => result.map(|_| true),
        }
    }
}
