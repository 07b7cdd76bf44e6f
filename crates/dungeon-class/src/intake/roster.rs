//! The site's list of the class, which has full names and those who handed in nothing.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::student::{Site, Student};
use crate::error::Error;
use crate::names::{pattern, without_accents};
use crate::spreadsheet::{Line, Table};

/// Canvas's gradebook, Moodle's grading worksheet, Classroom's roster and grades, and any other list.
const NAMES: &[&str] = &["Student", "Full name", "roster_identifier", "name", "identifier"];
const IDS: &[&str] = &["ID", "ID number", "student id"];
const LOGINS: &[&str] =
    &["github_username", "student_repository_name", "SIS Login ID", "username", "login"];
const CANVAS_CELLS: [&str; 3] = ["SIS User ID", "SIS Login ID", "Section"];

pub(crate) struct Roster {
    people: Vec<Person>,
    pub(crate) columns: Vec<GradeColumn>,
}

/// An assignment as the site has it.
pub(crate) struct GradeColumn {
    /// In Canvas's gradebook, such as `Homework 5 (4410)`. Moodle's worksheet has just one, unnamed.
    pub(crate) heading: Option<String>,
    pub(crate) points: Option<f64>,
}

struct Person {
    /// With no uploads.
    student: Student,
    logins: Vec<String>,
}

impl Roster {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let table = Table::read(path)?;
        let parts = [table.column(&["First name"]), table.column(&["Last name", "Surname"])];
        let is_classroom = table.column(&["github_username"]).is_some();
        // Classroom's `name` is whatever the student told GitHub.
        let name =
            table.column(if is_classroom { &["roster_identifier", "identifier"] } else { NAMES });
        if name.or(parts[0]).or(table.column(LOGINS)).is_none() {
            return Err(Error::at(path, "the roster has no column of names").help(
                "give the CSV file of Canvas's gradebook, Moodle's grading worksheet or GitHub \
                 Classroom's roster, or any with the heading `name`",
            ));
        }
        let is_canvas = table
            .column(&["Student"])
            .and(table.column(&["ID"]))
            .and(table.column(&["Section"]))
            .is_some();

        let mut people = Vec::new();
        for line in &table.rows {
            let cell = |headings: &[&str]| table.cell(line, table.column(headings));
            let logins =
                LOGINS.iter().map(|&heading| cell(&[heading])).collect::<Result<Vec<_>, _>>()?;
            let logins: Vec<_> = logins.into_iter().filter(|login| !login.is_empty()).collect();
            let in_parts = [table.cell(line, parts[0])?, table.cell(line, parts[1])?].join(" ");
            let names = [table.cell(line, name)?, in_parts.trim().to_owned()];
            let Some(name) = names.iter().chain(&logins).find(|name| !name.is_empty()) else {
                continue;
            };

            let (identifier, own_id) = (cell(&["Identifier"])?, cell(IDS)?);
            let (id, site) = match identifier.strip_prefix("Participant ") {
                Some(id) => (id, Some(Site::Moodle)),
                // The rows of "Points Possible" and of posting policies have no id.
                None if is_canvas && own_id.is_empty() => continue,
                None => (own_id.as_str(), is_canvas.then_some(Site::Canvas)),
            };
            let mut student = Student::new(name, Some(id).filter(|id| !id.is_empty()), site);
            // Moodle says "Submitted for grading - 2 hours late". Another list might say "not late".
            student.is_late = site == Some(Site::Moodle)
                && cell(&["Status"])?.split_whitespace().any(|word| word == "late");
            for (own, heading) in student.canvas_cells.iter_mut().zip(CANVAS_CELLS) {
                *own = cell(&[heading])?;
            }
            people.push(Person { student, logins });
        }
        Ok(Self { people, columns: grade_columns(&table) })
    }

    /// Gives each student the roster's name and id, and adds those who handed in nothing.
    pub(super) fn apply(&self, mut students: Vec<Student>) -> Vec<Student> {
        let mut by_alias = HashMap::<String, Vec<usize>>::new();
        for (index, person) in self.people.iter().enumerate() {
            for alias in person.aliases() {
                by_alias.entry(alias).or_default().push(index);
            }
        }
        let common_starts = common_starts(&students);
        // The surest matches choose first, so `a-b.py` cannot take B's place from `b.py`.
        students.sort_by_cached_key(|student| {
            let known = aliases(student).into_iter().find(|it| by_alias.contains_key(&it.text));
            (known.map(|alias| alias.left_out.len()), student.site.is_none())
        });

        let mut class: Vec<Student> = Vec::new();
        // For each person, their place in `class`, and whether that work came from a site.
        let mut places = vec![None::<(usize, bool)>; self.people.len()];
        for mut student in students {
            let Some((index, Alias { text, left_out })) = self.find(&student, &by_alias) else {
                let doubt = "No one person on the roster fits this name. If it is one of them, \
                    name the work as the roster does.";
                student.doubts.push(doubt.to_owned());
                class.push(student);
                continue;
            };
            let (person, listed) = (&self.people[index], &self.people[index].student.name);
            match places[index] {
                None => {
                    places[index] = Some((class.len(), student.site.is_some()));
                    let is_login = person.logins.iter().any(|login| squeezed(login) == text);
                    if !(left_out.is_empty() || is_login || common_starts.contains(&left_out)) {
                        let own = &student.name;
                        student.doubts.push(format!("Only the end of `{own}` fits {listed}."));
                    }
                    person.describe(&mut student);
                    class.push(student);
                }
                Some((place, true)) if student.site.is_none() && left_out.is_empty() => {
                    class[place].add_later_work(student);
                }
                Some(_) => {
                    let doubt = format!("{listed} has another row too. Remove the work of one.");
                    student.doubts.push(doubt);
                    class.push(student);
                }
            }
        }
        let absent = self.people.iter().zip(places).filter(|(_, place)| place.is_none());
        // Canvas lists the account with which a teacher sees the course as a student does.
        let is_real = |student: &Student| {
            student.site != Some(Site::Canvas) || student.name != "Student, Test"
        };
        class.extend(absent.map(|(person, _)| person.student.clone()).filter(is_real));
        class
    }

    /// The one person whom `student` can be, and the name that shows it.
    fn find(
        &self,
        student: &Student,
        by_alias: &HashMap<String, Vec<usize>>,
    ) -> Option<(usize, Alias)> {
        // Two people of one name are told apart only by their ids.
        let could_be = |&index: &usize| {
            let listed = &self.people[index].student;
            student.site.is_none() || listed.site != student.site || listed.id == student.id
        };
        aliases(student).into_iter().find_map(|alias| {
            let found: Vec<_> =
                by_alias.get(&alias.text)?.iter().copied().filter(could_be).collect();
            <[usize; 1]>::try_from(found).ok().map(|[index]| (index, alias))
        })
    }
}

fn grade_columns(table: &Table) -> Vec<GradeColumn> {
    let points = |line: Option<&Line>, column| {
        table.cell(line?, column).ok()?.replace(',', ".").parse().ok()
    };
    if let Some(column) = table.column(&["Maximum Grade"]) {
        return vec![GradeColumn {
            heading: None,
            points: points(table.rows.first(), Some(column)),
        }];
    }
    let is_possible =
        |line: &&Line| table.cell(line, Some(0)).is_ok_and(|cell| cell == "Points Possible");
    let possible = table.rows.iter().find(is_possible);
    let assignments = table
        .headings
        .iter()
        .enumerate()
        .filter(|(_, heading)| pattern!(r" \(\d+\)$").is_match(heading));
    assignments
        .map(|(column, heading)| GradeColumn {
            heading: Some(heading.clone()),
            points: points(possible, Some(column)),
        })
        .collect()
}

impl Person {
    fn aliases(&self) -> Vec<String> {
        let Student { name, id, site, .. } = &self.student;
        let last_first = name.rsplit_once(' ').map(|(first, last)| format!("{last}{first}"));
        let names = [name].into_iter().chain(&last_first).chain(&self.logins).chain(id);
        let mut aliases: Vec<_> =
            names.map(|name| squeezed(name)).chain(account(*site, id.as_ref())).collect();
        aliases.sort();
        aliases.dedup();
        aliases
    }

    fn describe(&self, student: &mut Student) {
        let listed = &self.student;
        student.name.clone_from(&listed.name);
        student.canvas_cells.clone_from(&listed.canvas_cells);
        student.is_late |= listed.is_late;
        if student.site.is_none() {
            (student.id, student.site) = (listed.id.clone(), listed.site);
        }
    }
}

/// A name by which the roster may know a student.
struct Alias {
    text: String,
    /// The start of the student's own name that it lacks, such as `homework-5`.
    left_out: String,
}

/// The surest first. A repository's name ends in a username, so each end of it is tried.
fn aliases(student: &Student) -> Vec<Alias> {
    let name = &student.name;
    let cuts = [0].into_iter().chain(name.match_indices('-').map(|(dash, _)| dash));
    let ends =
        cuts.map(|cut| Alias { text: squeezed(&name[cut..]), left_out: name[..cut].to_owned() });
    let account = account(student.site, student.id.as_ref());
    let account = account.map(|text| Alias { text, left_out: String::new() });
    account.into_iter().chain(ends.filter(|alias| !alias.text.is_empty())).collect()
}

/// The starts that several names have. Such a one is the assignment's name, and no person's.
fn common_starts(students: &[Student]) -> HashSet<String> {
    let mut seen = HashSet::new();
    let starts = students.iter().flat_map(aliases).map(|alias| alias.left_out);
    starts.filter(|start| !seen.insert(start.clone())).collect()
}

fn account(site: Option<Site>, id: Option<&String>) -> Option<String> {
    Some(format!("{:?} {}", site?, id?))
}

/// `Á, Student` and `a_student` are both `astudent`.
fn squeezed(name: &str) -> String {
    without_accents(name).to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}
