//! C++.

use super::c::Compiler;
use super::outline::{Function, Outline};
use super::{Build, CAMEL_CASE, Language, Launch, SNAKE_CASE, Tool, Unbuilt};
use crate::Limits;

pub(super) static LANGUAGE: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx"],
    starter: include_str!("starter.cpp"),
    model_answer: include_str!("model.cpp"),
    limits: Limits::new(2, 512),
    entries: &[CAMEL_CASE, SNAKE_CASE],
    tools: &[&CXX],
    build,
};

static CXX: Tool = Tool {
    names: &["c++", "g++", "clang++"],
    variable: "DUNGEON_CXX",
    source: "a C++ compiler (`apt install g++`, or on macOS `xcode-select --install`)",
};

/// Our `bits/stdc++.h` is found only where the compiler has none.
const FLAGS: &[&str] = &["-std=gnu++2a", "-D_GLIBCXX_ASSERTIONS", "-idirafter", "dungeon_harness"];

fn build(build: &Build<'_>) -> Result<Launch, Unbuilt> {
    build.write("dungeon_source.cpp", build.source)?;
    build.write("dungeon_harness/bits/stdc++.h", include_str!("headers.h"))?;
    let compiler = Compiler { build, tool: &CXX, extension: "cpp", flags: FLAGS };
    let file = |class: &str, room: &str, call: &str| {
        let template = include_str!("call.cpp").replace("DUNGEON_CLASS", class);
        template.replace("DUNGEON_ROOM", room).replace("DUNGEON_CALL", call)
    };
    let outline = Outline::new(build.source);
    let function = build.entry(&outline, || compiler.check(&file("", "int", "0")))?;

    let is_grid = |parameter: &str| parameter.contains(['<', '&', '*', '[']);
    let grid = function.parameters.iter().position(|parameter| is_grid(parameter)).unwrap_or(0);
    let grid_type = function.parameters.get(grid).map_or("", String::as_str);
    let rooms = if grid_type.contains(['*', '[']) { "dungeon_grid" } else { "dungeon_rooms" };
    let mut arguments = vec!["dungeon_rows", "dungeon_columns"];
    arguments.insert(grid.min(2), rooms);
    arguments.truncate(function.parameters.len());

    let call = format!("{}({})", callee(&function), arguments.join(", "));
    compiler.link(&file(&missing_class(&outline, &function), room_type(grid_type), &call))
}

fn room_type(grid_type: &str) -> &str {
    let innermost = grid_type.rsplit_once('<').and_then(|(_, rest)| rest.split_once('>'));
    innermost.filter(|_| grid_type.matches('<').count() == 2).map_or("int", |(room, _)| room)
}

/// The return type and the class, of a method that is defined outside its class.
fn qualified(function: &Function) -> Option<(&str, &str)> {
    function.prefix.strip_suffix("::")?.trim_end().rsplit_once(char::is_whitespace)
}

fn callee(function: &Function) -> String {
    let mut path: Vec<_> = function.scopes.iter().map(|(_, name)| name.as_str()).collect();
    path.extend(qualified(function).map(|(_, class)| class));
    let is_in_class = function.scopes.last().is_some_and(|(keyword, _)| keyword != "namespace");
    if is_in_class || qualified(function).is_some() {
        // On the heap, because its members may be whole tables.
        return format!("std::make_unique<::{}>()->{}", path.join("::"), function.name);
    }
    path.push(&function.name);
    format!("::{}", path.join("::"))
}

/// Some sites keep the class to themselves, and the file has only its method.
fn missing_class(outline: &Outline, function: &Function) -> String {
    match qualified(function) {
        Some((result, class))
            if !outline.declares("class", class) && !outline.declares("struct", class) =>
        {
            let parameters = function.parameters.join(", ");
            format!("struct {class} {{ {result} {}({parameters}); }};", function.name)
        }
        _ => String::new(),
    }
}
