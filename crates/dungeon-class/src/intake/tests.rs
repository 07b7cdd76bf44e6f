use std::fs;

use super::Class;
use crate::testing::zip;

/// A line for each student: the name, the id, whether it was late, and the files.
fn describe(class: &Class) -> Vec<String> {
    let line = |student: &super::Student| {
        let id = student.id.as_ref().map(|id| format!(" #{id}")).unwrap_or_default();
        let is_file = |upload: &&super::Upload| {
            class.bundle.entries[upload.entry].kind != crate::bundle::Kind::Folder
        };
        let files: String = student
            .uploads
            .iter()
            .filter(is_file)
            .map(|upload| format!(" {}", upload.path))
            .collect();
        let marks = ["", " late"][usize::from(student.is_late)].to_owned()
            + &"?".repeat(student.doubts.len());
        format!("{}{id}{marks}:{files}", student.name)
    };
    class.students.iter().map(line).collect()
}

/// These paths give these students, from a zip and from a folder alike.
#[track_caller]
fn check(paths: &[&str], roster: Option<&str>, expected: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let files: Vec<_> = paths.iter().map(|&path| (path, "")).collect();
    fs::write(at("download.zip"), zip(&files)).unwrap();
    for path in paths.iter().map(|path| at("download").join(path)) {
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, "")).unwrap();
    }
    let roster =
        roster.map(|text| fs::write(at("roster.csv"), text).map(|()| at("roster.csv")).unwrap());
    for download in ["download.zip", "download"] {
        assert_eq!(
            describe(&Class::open(&at(download), roster.as_deref(), &[]).unwrap()),
            expected,
            "{download}"
        );
    }
}

#[test]
fn each_loose_file_and_each_folder_is_a_student() {
    check(
        &[
            "a.py",
            "b.py",
            "b.java",
            "c-1.py.txt",
            "d/x/y.py",
            "e/.git/HEAD",
            "hw_5_1_f.py",
            ".DS_Store",
        ],
        None,
        &[
            "a: a.py",
            "b.java: b.java",
            "b.py: b.py",
            "c-1: c-1.py.txt",
            "d: x/y.py",
            "e:",
            "hw_5_1_f: hw_5_1_f.py",
        ],
    );
    check(
        &["a_2026_1_x.py", "b_2026_1_x.py"],
        None,
        &["a_2026_1_x: a_2026_1_x.py", "b_2026_1_x: b_2026_1_x.py"],
    );
    check(&["a/solution.py"], None, &["a: solution.py"]);
}

#[test]
fn canvas_and_moodle_are_read_by_their_names_in_any_wrapper() {
    let canvas =
        ["studenta_12_70_a.py", "studenta_12_71_test.py", "studentb_LATE_13_72_b-1.py", "c.py"];
    let expected = ["c: c.py", "studenta #12: a.py test.py", "studentb #13 late: b-1.py"];
    check(&canvas, None, &expected);
    let wrapped = canvas.map(|name| format!("week 5/{name}"));
    check(&wrapped.each_ref().map(String::as_str), None, &expected);
    check(
        &[
            "Student A_5_assignsubmission_file_/a.py",
            "Student A_5_assignsubmission_onlinetext_/onlinetext.html",
            "__MACOSX/Student A_5_assignsubmission_file_/._a.py",
            "Student A_6_assignsubmission_file/a.py",
            "Student É_7_assignsubmission_file_e.py",
        ],
        None,
        &["Student A #5: a.py onlinetext.html", "Student A #6: a.py", "Student É #7: e.py"],
    );
    check(&["Student A_5_assignsubmission_file/a.py"], None, &["Student A #5: a.py"]);
}

#[test]
fn a_repository_is_named_for_its_owner() {
    check(&["game-submissions/game-student-a/a.py"], None, &["student-a: a.py"]);
    check(&["hw5-a/a.py", "hw5-b-2/venv/lib/six.py"], None, &["a: a.py", "b-2:"]);
    check(&["student1-a/a.py", "student2-b/b.py"], None, &["student1-a: a.py", "student2-b: b.py"]);
    let roster = "identifier,github_username,github_id,name\nStudent A,student-a,1,\nStudent B,a,2,\nStudent C,,,\n";
    check(
        &["game-student-a/a.py", "game-z/z.py"],
        Some(roster),
        &["game-z?: z.py", "Student A: a.py", "Student B:", "Student C:"],
    );
}

#[test]
fn a_roster_gives_names_and_those_who_handed_in_nothing() {
    let gradebook = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Homework 5 (9)\r\n\
        ,,,,,Manual Posting\r\n    Points Possible,,,,,20\r\n\
        \"A, Student\",12,s1,a,One,\r\n\"A, Student\",13,s2,b,One,\r\n\"C, Student\",14,s3,c,One,\r\n";
    let paths = ["astudent_13_70_a.py", "cstudent_15_71_c.py"];
    check(
        &paths,
        Some(gradebook),
        &["A, Student #12:", "A, Student #13: a.py", "C, Student #14:", "cstudent #15?: c.py"],
    );
    check(
        &["c.py"],
        Some(gradebook),
        &["A, Student #12:", "A, Student #13:", "C, Student #14: c.py"],
    );

    let paths = ["Student A_5_assignsubmission_file/a.py"];
    let worksheet = "Identifier;\"Full name\";Status\nParticipant 5;Student A;Submitted for grading - 2 hours late\n\
        Participant 6;Student B;No submission - 3 days overdue\n";
    check(&paths, Some(worksheet), &["Student A #5 late: a.py", "Student B #6:"]);
    let export = "First name,Last name,ID number\nStudent,A,s1\nStudent,B,s2\n";
    check(&paths, Some(export), &["Student A #5: a.py", "Student B #s2:"]);
}

#[test]
fn a_whole_name_beats_the_end_of_one_and_only_moodles_status_means_late() {
    let roster = "name,Status\nB,not late\n";
    check(&["a-b.py", "b.py"], Some(roster), &["a-b?: a-b.py", "B: b.py"]);
}

#[test]
fn work_that_is_added_to_a_download_joins_that_from_the_site() {
    let paths = ["Student A.py", "astudent_12_70_a.pdf", "bstudent_13_71_b.py"];
    let gradebook = "Student,ID,Section\nStudent A,12,\nStudent B,13,\n";
    check(&paths, Some(gradebook), &["Student A #12: a.pdf Student A.py", "Student B #13: b.py"]);
    let paths = ["Student A.py", "Student A_5_assignsubmission_file/a.py"];
    check(&paths, Some("name\nStudent A\n"), &["Student A #5: a.py Student A.py"]);
    // Nothing shows which of these came later.
    check(&["A.py", "a/b.py"], Some("name\nA\n"), &["a?: b.py", "A: A.py"]);
}

#[test]
fn the_end_of_a_name_needs_a_look_unless_others_start_alike() {
    check(&["a-b.py"], Some("name\nB\n"), &["B?: a-b.py"]);
    check(&["hw-b.py", "hw-c.py"], Some("name\nB\nC\n"), &["B: hw-b.py", "C: hw-c.py"]);
}

#[test]
fn a_path_that_leads_out_is_no_student_and_a_download_past_a_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let open = |bytes: Vec<u8>| {
        let path = folder.path().join("a.zip");
        fs::write(&path, bytes).unwrap();
        Class::open(&path, None, &[]).map_err(|error| error.to_string())
    };
    let class =
        open(zip(&[("../x.py", ""), ("/x.py", ""), ("a\\x.py", ""), ("b.py", "")])).unwrap();
    assert_eq!(describe(&class), ["a: x.py", "b: b.py"]);
    assert!(class.warnings[0].ends_with("../x.py and /x.py"));

    assert!(open(zip(&[(&*"a/".repeat(33), "")])).unwrap_err().ends_with("more than 32 deep"));
    assert!(open(b"text".to_vec()).unwrap_err().ends_with("is not a zip, or is damaged"));
    assert!(open(zip(&[(".DS_Store", "")])).unwrap_err().ends_with("no submissions"));
    // Each entry of the directory claims 4 GB.
    let mut bytes = zip(&["a", "b", "c", "d", "e"].map(|name| (name, "")));
    let entries: Vec<_> =
        (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"PK\x01\x02")).collect();
    entries.into_iter().for_each(|at| bytes[at + 27] = 0xf0);
    assert!(open(bytes).unwrap_err().ends_with("more than 16 GiB"));
}
