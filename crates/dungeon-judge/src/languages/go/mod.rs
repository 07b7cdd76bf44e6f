//! Go.

use super::outline::{Function, Outline, blank};
use super::{Build, CAMEL_CASE, Language, Launch, Tool, Unbuilt};
use crate::Limits;

pub(super) static LANGUAGE: Language = Language {
    name: "go",
    title: "Go",
    extensions: &["go", "golang"],
    starter: include_str!("starter.go"),
    model_answer: include_str!("model.go"),
    limits: Limits::new(2, 512),
    entries: &[CAMEL_CASE, "CalculateMinimumHP"],
    tools: &[&GO],
    build,
};

static GO: Tool = Tool {
    names: &["go"],
    variable: "DUNGEON_GO",
    source: "Go (go.dev/dl, `apt install golang`, or `brew install go`)",
};

/// The packages that the site imports by itself, each with a name that keeps its import in use.
const PACKAGES: [(&str, &str); 10] = [
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("fmt", "Print"),
    ("math", "Abs"),
    ("os", "Exit"),
    ("slices", "Max[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
];

fn build(build: &Build<'_>) -> Result<Launch, Unbuilt> {
    let outline = Outline::new(build.source);
    build.write("dungeon_source.go", &in_package_main(build.source, &outline))?;
    let compile = |call: &str, more: &str| {
        let harness = include_str!("harness.go").replace("DUNGEON_CALL", call);
        build.write("dungeon_harness.go", &(harness + more))?;
        let mut go = build.tool(&GO)?;
        // Nothing is fetched, and no module or workspace of the user's has a say.
        go.envs([("GOTOOLCHAIN", "local"), ("GOPROXY", "off"), ("GOWORK", "off"), ("GOFLAGS", "")]);
        go.env("CGO_ENABLED", "0").args(["build", "-o"]).arg(build.executable());
        build.run(go.args(["dungeon_source.go", "dungeon_harness.go"]))
    };
    let call = call(&build.entry(&outline, || compile("len(grid)", ""))?);
    match compile(&call, "") {
        Err(Unbuilt::Rejected(text)) if !missing_builtins(&text).is_empty() => {
            compile(&call, &missing_builtins(&text))?
        }
        result => result?,
    };
    Ok(Launch { overhead_mib: 32, ..Launch::executable(build.executable()) })
}

fn call(function: &Function) -> String {
    let receiver =
        function.prefix.strip_suffix(')').and_then(|rest| rest.rsplit([' ', '*', '(']).next());
    let receiver = receiver.map_or(String::new(), |name| format!("new({name})."));
    format!("{receiver}{}(grid)", function.name)
}

/// Go had no `min` and `max` before 1.21.
fn missing_builtins(errors: &str) -> String {
    let define = |(name, sign)| {
        let body = format!("for _, b := range more {{ if b {sign} a {{ a = b }} }}; return a");
        let function = format!("func {name}(a int, more ...int) int {{ {body} }}\n");
        errors.lines().any(|line| line.ends_with(&format!("undefined: {name}"))).then_some(function)
    };
    [("min", '<'), ("max", '>')].into_iter().filter_map(define).collect()
}

/// The source in package `main`, with the imports that it lacks, and with no `main` of its own.
fn in_package_main(original: &str, outline: &Outline) -> String {
    let mut source = original.to_owned();
    if let Some(word) = outline.find_outermost("package").next() {
        let length = outline.after(&word).find(['\n', ';']).map_or(0, |at| at + 1);
        blank(&mut source, word.start..word.end + length);
    }
    for word in outline.find_outermost("main") {
        if outline.after(&word).trim_start().starts_with('(') {
            source.replace_range(word, "_   ");
        }
    }
    let (mut imports, mut uses) = (String::new(), String::new());
    for (path, member) in PACKAGES {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_used = outline.find(name).any(|word| {
            outline
                .after(&word)
                .strip_prefix('.')
                .is_some_and(|rest| rest.starts_with(char::is_uppercase))
        });
        if is_used && !original.contains(&format!("\"{path}\"")) {
            imports += &format!("import \"{path}\"; ");
            uses += &format!("var _ = {name}.{member}\n");
        }
    }
    format!("package main; {imports}\n//line dungeon_source.go:1:1\n{source}\n{uses}")
}
