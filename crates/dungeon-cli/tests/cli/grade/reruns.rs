//! A second run: what is judged again, and what the teacher has changed in between.

use super::*;

fn edit(folder: &TempDir, old: &str, new: &str) {
    let sheet = read(folder, "marks/marks.csv");
    assert_eq!(sheet.matches(old).count(), 1, "{old} in {sheet}");
    write(folder, "marks/marks.csv", sheet.replace(old, new));
}

#[test]
fn only_what_is_new_is_judged_even_after_a_kill() {
    if !can_grade("python") {
        return;
    }
    // Each run of a solution leaves its name in the log. The last waits while `hold` is there.
    let folder = folder(&[("hold", "")]);
    let solution = |name: &str| {
        let at = folder.path().display();
        format!(
            "import os, time\nopen('{at}/log', 'a').write('{name}')\nwhile '{name}' == 'b' and os.path.exists('{at}/hold'): time.sleep(0.01)\n{RIGHT}"
        )
    };
    let judged = |line: &str| {
        write(&folder, "log", "");
        assert_eq!(run_in(&folder, line).status, 0);
        let mut names: Vec<_> = read(&folder, "log").chars().collect();
        names.dedup();
        String::from_iter(names)
    };
    ["a", "b"].iter().for_each(|name| write(&folder, &format!("class/{name}.py"), solution(name)));
    let line = "grade class -o class/marks --no-sandbox --jobs 1";
    let mut first = command(folder.path(), line).spawn().unwrap();
    while !fs::read_to_string(folder.path().join("log")).is_ok_and(|log| log.contains('b')) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    run_in(&folder, line).refused("another `dungeon grade`");
    first.kill().and_then(|()| first.wait()).unwrap();
    fs::remove_file(folder.path().join("hold")).unwrap();

    assert_eq!([judged(line), judged(line)], ["b", ""]);
    write(&folder, "class/c.py", solution("c"));
    write(&folder, "class/a.py", solution("a") + "# Changed");
    assert_eq!([judged(line), judged(&format!("{line} --seed 1"))], ["ac", "abc"]);
}

#[test]
fn an_override_survives_and_is_never_lost_in_silence() {
    if !can_grade("python") {
        return;
    }
    let folder = tree(&[
        ("class/a.py", EMPTY),
        ("class/b.pdf", ""),
        ("class/c.pdf", ""),
        ("rubric.toml", "points = 20"),
    ]);
    let grade = |flags: &str| run_in(&folder, &format!("grade class -o marks --json{flags}"));
    assert_eq!(scores(&grade("")), ["a 0", "b null?", "c null?"]);
    edit(&folder, "a,,,0,0,100,,", "a,,,0,0,100,\"62,5\",-5 for the <loop>");
    edit(&folder, "b,,,,,100", "b,,,,40,100");
    edit(&folder, "as written", "as written,my notes");
    edit(&folder, "v__100_0_\r\nc", "v__100_0_,on paper\r\nc");
    for _ in 0..2 {
        assert_eq!(scores(&grade(" --rubric rubric.toml")), ["a 62.5", "b 40", "c null?"]);
    }
    let sheet = read(&folder, "marks/marks.csv");
    assert!(
        sheet.contains("a,,,62.5,12.5,20,12.5,'-5 for the <loop>,")
            && sheet.contains(",on paper\r\n"),
        "{sheet}"
    );
    assert!(read(&folder, "marks/feedback/a.html").contains("<p>-5 for the &lt;loop&gt;</p>"));

    write(&folder, "class/a.py", RIGHT);
    for _ in 0..2 {
        assert_eq!(scores(&grade(""))[0], "a 62.5?");
    }
    edit(
        &folder,
        "\"The work has changed since you set its mark. To keep the mark, empty the cell `look`.\"",
        "",
    );
    assert_eq!(scores(&grade(""))[0], "a 62.5");
    edit(&folder, "100,62.5,", "100,+2,");
    grade("").refused("has a sign");
    edit(&folder, "100,+2,", "100,101,");
    grade("").refused("marks.csv:2");
    edit(&folder, "100,101,", "100,,");
    assert_eq!(scores(&grade(""))[0], "a 100");

    fs::remove_file(folder.path().join("class/c.pdf")).unwrap();
    assert!(grade("").err.contains("the last run had rows for c"));
    assert!(!folder.path().join("marks/feedback/c.html").exists());
    fs::remove_file(folder.path().join("class/b.pdf")).unwrap();
    grade("").refused("this row has your edits");
}

#[test]
fn work_that_comes_by_email_replaces_that_from_the_site() {
    if !can_grade("python") {
        return;
    }
    let folder = tree(&[
        ("class/a_LATE_1_11_solution.py", EMPTY),
        ("class/b_2_12_b.pdf", ""),
        ("roster.csv", "Student,ID,Section\nStudent A,1,\nStudent B,2,\n"),
        ("rubric.toml", "late_penalty = 10"),
    ]);
    let line = "grade class -o marks --json --roster roster.csv --rubric rubric.toml";
    assert_eq!(scores(&run_in(&folder, line)), ["Student A 0", "Student B null?"]);
    write(&folder, "class/Student A.py", RIGHT);
    assert_eq!(scores(&run_in(&folder, line)), ["Student A 90", "Student B null?"]);
    assert!(read(&folder, "marks/canvas.csv").ends_with("100\r\nStudent A,1,,,,90\r\n"));

    assert!(read(&folder, "marks/feedback/a-1.html").contains("It was late"));
    edit(&folder, "90,90,100,,", "90,90,100,95,");
    assert_eq!(scores(&run_in(&folder, line))[0], "Student A 95");
    assert!(!read(&folder, "marks/feedback/a-1.html").contains("It was late"));
}

#[test]
fn a_changed_helper_is_changed_work() {
    if !can_grade("python") {
        return;
    }
    let solution = "import util\ndef calculateMinimumHP(rooms):\n    return util.least(rooms)\n";
    let folder = tree(&[
        ("class/a/solution.py", solution),
        ("class/a/util.py", "def least(rooms):\n    return 1\n"),
    ]);
    assert_eq!(scores(&run_in(&folder, "grade class -o marks --json")), ["a 0"]);
    write(&folder, "class/a/util.py", RIGHT.replace("calculateMinimumHP", "least"));
    let second = run_in(&folder, "grade class -o marks --json");
    assert_eq!(scores(&second), ["a 100"]);
    assert!(!second.err.contains("the same work"), "{}", second.err);
}

#[test]
fn a_sheet_may_come_back_as_any_spreadsheet_saves_it() {
    let folder = tree(&[("class/Student É.pdf", "")]);
    run_in(&folder, "grade class -o marks --no-sandbox");
    edit(&folder, "100,,", "100,75%,");
    let sheet = read(&folder, "marks/marks.csv").replace('\u{feff}', "").replace(',', ";");
    write(&folder, "marks/marks.csv", sheet.chars().map(|letter| letter as u8).collect::<Vec<_>>());
    assert_eq!(
        scores(&run_in(&folder, "grade class -o marks --no-sandbox --json")),
        ["Student É 75"]
    );
}

#[test]
fn what_a_forgotten_flag_changes_is_told() {
    if !can_grade("python") {
        return;
    }
    let roster = "Student,ID,Section,Homework 5 (501)\nPoints Possible,,,20.00\n\
        \"A, Student\",1,,\nStudent E\u{301},2,,\n\"Student, Test\",3,,\n";
    let folder = tree(&[
        ("class/astudent_1_11_a.py", EMPTY),
        ("class/astudent_1_12_notes.pdf", ""),
        ("class/Student \u{c9}.py", EMPTY),
        ("late/Student \u{c9}.py", EMPTY),
        ("roster.csv", roster),
        ("right.toml", "assignment = 'Homework 5'\npoints = 20\nscores.no_attempt = 5"),
        ("more.toml", "assignment = 'Homework 5'\npoints = 25\nscores.no_attempt = 5"),
    ]);
    let grade = |flags: &str| {
        run_in(&folder, &format!("grade -o marks --json --roster roster.csv {flags}"))
    };
    let first = grade("class --rubric right.toml");
    assert_eq!(scores(&first), ["A, Student 5", "Student E\u{301} 5"]);
    assert_eq!(first.err.matches("warning").count(), 1, "{}", first.err);
    for (flags, warnings) in [
        ("class --rubric right.toml", &["feedback.zip has no page for Student E"][..]),
        ("class --rubric more.toml", &["set `points = 20`", "were out of 20"]),
        ("class", &["only `Homework 5`", "a new mark for A, Student and Student E"]),
        ("late", &["no longer a mark for A, Student:"]),
    ] {
        let told = grade(flags).err.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(warnings.iter().all(|warning| told.contains(warning)), "{flags}: {told}");
    }
    for (rubric, cause) in [
        ("points = 20\nscores.accepted = 20", "`accepted`"),
        ("late_penalty = 0.1", "`late_penalty`"),
    ] {
        write(&folder, "bad.toml", rubric);
        grade("class --rubric bad.toml").refused(cause);
    }
}
