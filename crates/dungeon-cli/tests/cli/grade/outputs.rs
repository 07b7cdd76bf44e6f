//! The files in the folder of marks.

use super::*;

#[test]
fn canvas_gets_its_gradebook_and_its_feedback_back() {
    if !can_grade("python") {
        return;
    }
    let utf16: Vec<_> =
        "\u{feff}".encode_utf16().chain(RIGHT.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let download =
        zip(&[("astudent_12_70_a.py", utf16), ("bstudent_LATE_13_71_b-1.py", slip().into())]);
    let gradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Week 5 (9)\n\
        \"A, Student\",12,s1,a,One,\n\"É, Student\",13,s2,b,One,\n\"C, Student\",14,s3,c,Two,\n";
    let rubric = "assignment = 'Week 5'\npoints = 20";
    let folder = tree(&[
        ("in.zip", download),
        ("roster.csv", gradebook.into()),
        ("rubric.toml", rubric.into()),
    ]);
    let run =
        run_in(&folder, "grade in.zip -o marks --roster roster.csv --rubric rubric.toml --json");
    assert_eq!(scores(&run), ["A, Student 100", "C, Student null", "É, Student 85"]);
    assert_eq!(
        read(&folder, "marks/canvas.csv"),
        "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Week 5 (9)\r\nPoints Possible,,,,,20\r\n\
         \"A, Student\",12,s1,a,One,20\r\n\"É, Student\",13,s2,b,One,17\r\n"
    );
    assert!(
        read(&folder, "marks/marks.csv")
            .contains("\r\n\"É, Student\",13,late,85,17,20,,,one slip,")
    );

    let page = read(&folder, "marks/feedback/bstudent-13.html");
    assert!(
        page.contains("<mark><span class=\"gutter\">     7 │ </span>")
            && page.contains("The knight needs")
    );
    assert!(
        !page.contains("max(1, min(need[") && !page.contains("A, Student"),
        "neither the fix nor anyone else"
    );
    let pages = unzip(&folder, "marks/feedback.zip");
    assert_eq!(pages[1], ("bstudent_LATE_13_71_feedback.html".to_owned(), page.into_bytes()));
    run_in(&folder, "grade in.zip -o marks --reveal");
    assert!(read(&folder, "marks/feedback/bstudent-13.html").contains("max(1, min(need["));
}

#[test]
fn a_students_text_stays_text() {
    if !can_grade("python") {
        return;
    }
    let code = "# </pre><script>\ndef calculateMinimumHP(rooms):\n    raise ValueError('<script>' + str(rooms))";
    let folder = tree(&[(
        "in.zip",
        zip(&[
            ("=1+1<script>\x1b[2J_5_assignsubmission_file/@<script>.py", code),
            ("+B;-1_6_assignsubmission_file/<script>.pdf", ""),
        ]),
    )]);
    let run = run_in(&folder, "grade in.zip -o marks");
    assert!(run.status == 0 && !run.out.contains('\x1b'), "{}", run.err);
    for page in ["index.html", "feedback/1-1-script-2j-5.html", "feedback/b-1-6.html"] {
        let page = read(&folder, &format!("marks/{page}"));
        assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
    }
    let sheet = read(&folder, "marks/marks.csv");
    assert!(
        ["\n'=1+1", "\n\"'+B;'-1\"", ",'@<script>.py,"].iter().all(|cell| sheet.contains(cell)),
        "{sheet}"
    );
    assert!(read(&folder, "marks/moodle.csv").contains("\r\nParticipant 5,'=1+1"));
}

#[test]
fn the_marks_are_not_written_among_the_submissions() {
    let folder = tree(&[("class/a.pdf", "")]);
    run_in(&folder, "grade class -o ./class --no-sandbox").refused("the submissions are read from");
    assert!(!folder.path().join("class/marks.csv").exists());
}

#[test]
fn nothing_of_the_teachers_is_overwritten() {
    for (name, words) in [
        ("marks/marks.csv", "no column `feedback`"),
        ("marks/index.html", "not from `dungeon grade`"),
    ] {
        let folder = tree(&[("class/a.pdf", ""), (name, "mine")]);
        run_in(&folder, "grade class -o marks --no-sandbox").refused(words);
        assert_eq!(read(&folder, name), "mine");
    }
}
