//! JavaScript, and the harness that TypeScript shares.

pub(crate) mod coaching;
pub(crate) mod errors;

use crate::language::{Browser, CAMEL_CASE, Language, MIN_POINTS, Syntax};
use crate::limits::Limits;
use crate::plan::{Command, Plan, Request, Tool};

pub(crate) static LANGUAGE: Language = Language {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    starter: include_str!("starter.js"),
    model_answer: include_str!("model.js"),
    limits: Limits::new(2, 512),
    is_compiled: false,
    entries: &[CAMEL_CASE, MIN_POINTS],
    tools: &[&NODE],
    kits: Vec::new,
    plans: |request| {
        vec![launching(Plan::new([("dungeon_source.js", request.source)], None), request)]
    },
    as_helper: str::to_owned,
    browser: Some(&BROWSER),
    coaching: Some(&coaching::COACHING),
    command: "`dungeon judge -- node FILE`",
    syntax: SYNTAX,
    messages: errors::MESSAGES,
};

pub(crate) static BROWSER: Browser = Browser {
    kit: None,
    note: "In a browser, JavaScript is run by QuickJS, which is many times slower than Node.js, has \
           no packages, and has a smaller stack. Near a limit, the command's verdict may differ.",
    suspect: |_| None,
};

pub(crate) const SYNTAX: Syntax = Syntax {
    hidden: concat!(
        r#"//.*|(?s:/\*.*?(?:\*/|\z)|`(?:\\.|[^`\\])*`)|"(?:\\.|[^"\\\n])*"?"#,
        r#"|'(?:\\.|[^'\\\n])*'?"#,
        // A regular expression, if it starts as no divisor does.
        r"|/(?:\\.|[\[^])(?:\\.|[^/\\\n])*/"
    ),
    has_braces: true,
    telltale: r"\bfunction\b[ \w]*\(|\b(?:const|let|var) \w+ *= *\(?\w+\)? *=>",
    signatures: &[
        concat!(
            r"^(?:export (?:default )?)?",
            r"(?:function (\w+) *|(?:const|let|var) (\w+) *= *(?:function *)?)\(\w[^(),]*\)"
        ),
        concat!(
            r"^(?:export (?:default )?)?",
            r"(?:function (\w+) *|(?:const|let|var) (\w+) *= *(?:function *)?)\(\w[^()]*\)"
        ),
        r"\bclass \w+ *\{\s*(?:static )?(\w+) *\(\w",
    ],
    reads_input: r"\b(?:stdin|readFileSync|readline|prompt)\b",
    definition: Some(concat!(
        r"^(?:export )?(?:function|class",
        r"|(?:const|let|var) \w+ *= *(?:function|(?:\w+|\(.*\).*?) *=>))"
    )),
    suspect: |_| None,
};

pub(crate) static NODE: Tool = Tool {
    names: &["node", "nodejs"],
    variable: "DUNGEON_NODE",
    source: "Node.js (`apt install nodejs`, `brew install node`, or nodejs.org)",
    on_ubuntu: "apt-get install -y nodejs",
    locate: &["-p", "process.execPath"],
    reads: &["ssl", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.*", "/etc/crypto-policies"],
};

/// Makes `plan` run `dungeon_source.js`, with its source map if it has one.
pub(crate) fn launching(mut plan: Plan, request: &Request<'_>) -> Plan {
    let files = [
        ("dungeon_harness.cjs", include_str!("harness.cjs")),
        ("dungeon_harness_coach.cjs", include_str!("coach.cjs")),
        ("dungeon_harness_model.js", LANGUAGE.model_answer),
    ];
    plan.files.extend(files.map(|(name, contents)| (name.to_owned(), contents.to_owned())));
    // Garbage is collected before it can reach the limit.
    let heap = format!("--max-old-space-size={}", request.limits.memory_mib.max(16));
    let node = Command::tool(&NODE).args([&heap, "dungeon_harness.cjs"]);
    plan.launching(node.envs(request.folder.map(|folder| ("DUNGEON_FOLDER", folder))), 128)
}
