//! Python.

use super::{Build, CAMEL_CASE, Language, Launch, SNAKE_CASE, Tool, Unbuilt};
use crate::Limits;

pub(super) static LANGUAGE: Language = Language {
    name: "python",
    title: "Python",
    extensions: &["py", "python3"],
    starter: include_str!("starter.py"),
    model_answer: include_str!("model.py"),
    limits: Limits::new(3, 512),
    entries: &[CAMEL_CASE, SNAKE_CASE],
    tools: &[&PYTHON],
    build,
};

static PYTHON: Tool = Tool {
    names: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
    variable: "DUNGEON_PYTHON",
    source: "Python 3 (`apt install python3`, `brew install python`, or python.org)",
};

fn build(build: &Build<'_>) -> Result<Launch, Unbuilt> {
    build.write("dungeon_source.py", build.source)?;
    let harness = build.write("dungeon_harness.py", include_str!("harness.py"))?;
    // A version manager's shim can take longer to start than Python does, and chooses the version
    // by the user's folder. So it is asked once, there, for the real program.
    let mut ask = build.tool(&PYTHON)?;
    ask.current_dir(".").args(["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"]);
    let python = build.run(&mut ask)?;
    Ok(Launch {
        variables: &[("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1"), ("PYTHON_COLORS", "0")],
        overhead_mib: 32,
        ..Launch::new(python.trim_end(), [harness])
    })
}
