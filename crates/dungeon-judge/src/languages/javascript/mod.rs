//! JavaScript, and the harness that TypeScript shares.

use super::{Build, CAMEL_CASE, Language, Launch, Tool, Unbuilt};
use crate::Limits;

pub(super) static LANGUAGE: Language = Language {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    starter: include_str!("starter.js"),
    model_answer: include_str!("model.js"),
    limits: Limits::new(2, 512),
    entries: &[CAMEL_CASE],
    tools: &[&NODE],
    build,
};

pub(super) static NODE: Tool = Tool {
    names: &["node", "nodejs"],
    variable: "DUNGEON_NODE",
    source: "Node.js (`apt install nodejs`, `brew install node`, or nodejs.org)",
};

fn build(build: &Build<'_>) -> Result<Launch, Unbuilt> {
    build.write("dungeon_source.js", build.source)?;
    launch(build)
}

/// Runs `dungeon_source.js`, with its source map if it has one.
pub(super) fn launch(build: &Build<'_>) -> Result<Launch, Unbuilt> {
    let harness = build.write("dungeon_harness.cjs", include_str!("harness.cjs"))?;
    // Garbage is collected before it can reach the limit.
    let heap = format!("--max-old-space-size={}", build.limits.memory_mib.max(16));
    Ok(Launch { overhead_mib: 128, ..Launch::new(NODE.find()?, [heap.into(), harness]) })
}
