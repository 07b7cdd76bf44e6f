//! Who handed in what.

use crate::names::without_accents;

/// One row's worth of a class.
#[derive(Clone, Debug, Default)]
pub(crate) struct Student {
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    pub(crate) is_late: bool,
    /// The name of the feedback page, without `.html`. It is the same with a roster and without.
    pub(crate) key: String,
    /// The site that knows the student by `id`.
    pub(crate) site: Option<Site>,
    /// Canvas's SIS User ID, SIS Login ID and Section, from its gradebook.
    pub(crate) canvas_cells: [String; 3],
    /// How a file's name must start for the site to give it back to this student.
    pub(crate) prefix: Option<String>,
    pub(crate) uploads: Vec<Upload>,
    /// What a person should look at, in sentences.
    pub(crate) doubts: Vec<String>,
}

/// A site whose marks can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Site {
    Canvas,
    Moodle,
}

/// A file or a folder in the download.
#[derive(Clone, Debug)]
pub(crate) struct Upload {
    /// Its path as the student knows it.
    pub(crate) path: String,
    /// Its index among the bundle's entries.
    pub(crate) entry: usize,
    /// It is greater for a later upload, where the site shows that.
    pub(crate) order: u64,
}

impl Student {
    pub(crate) fn new(name: &str, id: Option<&str>, site: Option<Site>) -> Self {
        let whole = id.map_or(name.to_owned(), |id| format!("{name}-{id}"));
        let plain = without_accents(&whole);
        let parts = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
        let mut key =
            parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-").to_lowercase();
        // Different names must not come to the same file, even where capitals do not count.
        let is_distinct = site.is_some() || key == whole;
        if !is_distinct || key.len() > 60 {
            key.truncate(40);
            key = format!("{key}-{:08x}", crc32fast::hash(whole.as_bytes()))
                .trim_start_matches('-')
                .to_owned();
        }
        Self { name: name.to_owned(), id: id.map(str::to_owned), key, site, ..Self::default() }
    }

    /// Takes work that the teacher has put beside the site's, such as a file that came by email.
    pub(super) fn add_later_work(&mut self, added: Self) {
        let uploads = added.uploads.into_iter();
        self.uploads.extend(uploads.map(|upload| Upload { order: u64::MAX, ..upload }));
    }
}

#[test]
fn each_student_has_a_plain_key_of_their_own() {
    let key = |name, id, site| Student::new(name, id, site).key;
    assert_eq!(key("Student É", Some("701"), Some(Site::Moodle)), "student-e-701");
    assert_eq!(key("student-a", None, None), "student-a");
    let mut keys = ["student-a", "Student-A", "student a", "学生", "學生", "../a"]
        .map(|name| key(name, None, None));
    keys.sort();
    assert!(keys.windows(2).all(|pair| pair[0] != pair[1]), "{keys:?}");
    assert!(keys.concat().chars().all(|letter| letter == '-' || letter.is_ascii_alphanumeric()));
}
