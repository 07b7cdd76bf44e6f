//! TypeScript: checked and compiled by `tsc`, and then run as JavaScript.

use super::javascript::{NODE, launch};
use super::{Build, CAMEL_CASE, Language, Launch, Tool, Unbuilt};
use crate::Limits;

pub(super) static LANGUAGE: Language = Language {
    name: "typescript",
    title: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    starter: include_str!("starter.ts"),
    model_answer: include_str!("model.ts"),
    limits: Limits::new(2, 512),
    entries: &[CAMEL_CASE],
    tools: &[&TSC, &NODE],
    build,
};

static TSC: Tool = Tool {
    names: &["tsc"],
    variable: "DUNGEON_TSC",
    source: "TypeScript 5 or later (`npm install --global typescript`)",
};

/// As a module, the file may declare any global's name for itself.
const CONFIG: &str = r#"{
  "files": ["dungeon_source.ts", "dungeon_harness.d.ts"],
  "compilerOptions": {
    "target": "es2022", "lib": ["esnext"], "types": [], "strict": false, "skipLibCheck": true,
    "module": "node16", "moduleDetection": "force", "sourceMap": true, "pretty": false
  }
}"#;

/// Stands in for `@types/node`.
const GLOBALS: &str = r#"
declare var console: any, process: any, require: any, module: any, exports: any;
declare var performance: any, setTimeout: any, structuredClone: <T>(value: T) => T;
declare module "*";
"#;

fn build(build: &Build<'_>) -> Result<Launch, Unbuilt> {
    build.write("dungeon_source.ts", build.source)?;
    build.write("dungeon_harness.d.ts", GLOBALS)?;
    build.write("tsconfig.json", CONFIG)?;
    build.write("package.json", r#"{ "type": "commonjs" }"#)?;
    build.run(build.tool(&TSC)?.args(["--project", "."]))?;
    launch(build)
}
