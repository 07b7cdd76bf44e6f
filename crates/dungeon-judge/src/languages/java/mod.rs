//! Java. The harness finds the method by reflection, in whichever class has it.

use super::outline::{Outline, blank};
use super::{Build, CAMEL_CASE, Language, Launch, Tool, Unbuilt};
use crate::Limits;

pub(super) static LANGUAGE: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    starter: include_str!("starter.java"),
    model_answer: include_str!("model.java"),
    limits: Limits::new(2, 512),
    entries: &[CAMEL_CASE],
    tools: &[&JAVAC, &JAVA],
    build,
};

const JDK: &str = "a JDK (`apt install default-jdk`, `brew install openjdk`, or adoptium.net)";
static JAVAC: Tool = Tool { names: &["javac"], variable: "DUNGEON_JAVAC", source: JDK };
static JAVA: Tool = Tool { names: &["java"], variable: "DUNGEON_JAVA", source: JDK };

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                       import java.io.*; import java.math.*; ";

/// Without the second, a JVM that is killed leaves a file in `/tmp`.
const JVM: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];

fn build(build: &Build<'_>) -> Result<Launch, Unbuilt> {
    // With no package and no public class, the file may have any name.
    let (outline, mut source) = (Outline::new(build.source), build.source.to_owned());
    outline.find_outermost("public").for_each(|word| blank(&mut source, word));
    if let Some(word) = outline.find_outermost("package").next() {
        let length = outline.after(&word).find(';').map_or(0, |at| at + 1);
        blank(&mut source, word.start..word.end + length);
    }
    build.write("dungeon_source.java", &format!("{IMPORTS}{source}"))?;
    build.write("dungeon_harness.java", include_str!("harness.java"))?;

    let mut javac = build.tool(&JAVAC)?;
    javac.args(JVM.map(|flag| format!("-J{flag}"))).arg("-J-XX:TieredStopAtLevel=1");
    javac.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."]);
    build
        .run(javac.args(["dungeon_source.java", "dungeon_harness.java"]))
        .map_err(without_imports)?;

    // The heap is limited from within, where running out has a line number.
    let heap = format!("-Xmx{}m", build.limits.memory_mib.max(8));
    let arguments = [&heap, "-Dfile.encoding=UTF-8", "-cp", ".", "dungeon.Harness"];
    Ok(Launch { overhead_mib: 256, ..Launch::new(JAVA.find()?, JVM.iter().chain(&arguments)) })
}

/// An error in the first line quotes it, and points into it, with our imports in front.
fn without_imports(unbuilt: Unbuilt) -> Unbuilt {
    let Unbuilt::Rejected(text) = unbuilt else { return unbuilt };
    let indent = format!("\n{}", " ".repeat(IMPORTS.len()));
    Unbuilt::Rejected(text.replace(IMPORTS, "").replace(&indent, "\n"))
}
