//! Which file is the solution, and which function.

use dungeon_languages::Body;
use glob::{MatchOptions, Pattern};

use super::files::{CodeFile, Files};
use super::helpers::mentions;
use crate::names::{as_meant, listed, pattern, split, words};

/// With more files of code than this, the work is more than one homework, and nothing is guessed.
const MOST_TO_GUESS_AMONG: usize = 10;

/// What the course asked for.
#[derive(Clone, Debug, Default)]
pub struct Wanted {
    /// The function's name, in place of the usual ones.
    pub entry: Option<String>,
    /// If there are any, the file must match one of them, by its name or by the end of its path.
    pub files: Vec<Pattern>,
}

pub(crate) struct Choice<'a> {
    pub(crate) file: &'a CodeFile,
    /// The function to call, unless it has one of the usual names.
    pub(crate) entry: Option<String>,
    /// Whether that is not the one that was asked for.
    pub(crate) is_guess: bool,
    /// `None` if the file is too broken to tell.
    pub(crate) body: Option<Body>,
    /// Why this file, in a sentence or two.
    pub(crate) why: String,
    /// What a person should check.
    pub(crate) doubt: Option<String>,
}

impl Wanted {
    /// The error is a sentence or two that say why there is no solution.
    pub(crate) fn choose<'a>(&self, files: &'a Files) -> Result<Choice<'a>, String> {
        let all: Vec<_> = files.code.iter().collect();
        // A file that stands for a student is named for the student.
        let is_plain = matches!(all[..], [only] if self.body(only).is_some());
        let pool: Vec<_> =
            all.iter().copied().filter(|file| is_plain || self.matches(&file.path)).collect();
        if pool.is_empty() {
            return Err(self.nothing_to_judge(files));
        }
        let with = |test: &dyn Fn(&CodeFile) -> bool| {
            pool.iter().copied().filter(|file| test(file)).collect::<Vec<_>>()
        };
        let named = [
            with(&|file| self.body(file).is_some()),
            // A file with a syntax error may not seem to define it.
            with(&|file| {
                !is_test(file) && self.entries(file).any(|entry| mentions(&file.source.text, entry))
            }),
        ];
        if let Some(candidates) = named.into_iter().find(|candidates| !candidates.is_empty()) {
            let first = candidates[0];
            let entry = self.entries(first).find(|entry| mentions(&first.source.text, entry));
            let quality = format!("has `{}`", entry.unwrap_or_default());
            return Ok(self.narrow(candidates, &quality, all.len()));
        }
        if pool.len() > MOST_TO_GUESS_AMONG {
            return Err(self.what_to_pass(&pool));
        }
        self.guess(&pool, all.len())
    }

    /// For work that has no function of the right name.
    fn guess<'a>(&self, pool: &[&'a CodeFile], count: usize) -> Result<Choice<'a>, String> {
        let takes_grid =
            |file: &&CodeFile| !is_test(file) && !file.source.possible_entries().is_empty();
        let candidates: Vec<_> = pool.iter().copied().filter(takes_grid).collect();
        let wanted = self.entries(pool[0]).next().unwrap_or_default();
        if candidates.is_empty() && pool.iter().all(|file| file.source.is_blank()) {
            let choice = self.narrow(pool.to_vec(), "could be the solution", count);
            return Ok(Choice { body: Some(Body::Empty), ..choice });
        }
        if candidates.is_empty() {
            let paths = listed(pool.iter().map(|file| &file.path));
            return Err(format!(
                "There is no `{wanted}` in {paths}, and no other function that takes a grid."
            ));
        }
        let mut choice = self.narrow(candidates, "has a function that takes a grid", count);
        let mut names = choice.file.source.possible_entries();
        if names.iter().any(|name| is_about_the_game(name)) {
            names.retain(|name| is_about_the_game(name));
        }
        let [name] = &names[..] else {
            let (path, names) = (&choice.file.path, listed(&names));
            return Err(format!(
                "There is no `{wanted}` in {path}. To call one of {names}, name it with --entry."
            ));
        };
        choice.why += &format!(" There is no `{wanted}`, so `{name}` was called.");
        let body = choice.file.source.body_of(name);
        Ok(Choice { entry: Some(name.clone()), is_guess: true, body, ..choice })
    }

    /// Takes one of `all` the files that have some `quality`, out of `count` files of code.
    fn narrow<'a>(&self, all: Vec<&'a CodeFile>, quality: &str, count: usize) -> Choice<'a> {
        let mut why = match (count, self.files.is_empty()) {
            (1, _) => "It is the only file of code.".to_owned(),
            (_, true) => format!("It is the only file that {quality}."),
            (_, false) => format!("It is the only file that matches --file and {quality}."),
        };
        let (candidates, deciding) = self.preferred(all.clone());
        let others = |chosen: &CodeFile, files: &[&CodeFile]| {
            let differs = |file: &&&CodeFile| file.source.text != chosen.source.text;
            listed(files.iter().filter(differs).map(|file| &file.path))
        };
        // `solution (2).py` was saved after `solution.py`.
        let rank = |file: &&CodeFile| {
            (std::cmp::Reverse(file.path.matches('/').count()), file.path.len(), file.path.clone())
        };
        let file = candidates.iter().copied().max_by_key(rank).expect("there is a candidate");
        let (rivals, ties) = (others(file, &all), others(file, &candidates));
        if !rivals.is_empty() {
            why = match deciding.filter(|_| ties.is_empty()) {
                Some(reason) => {
                    format!("It {quality} and {reason}, so it was taken over {rivals}.")
                }
                None => format!("It {quality}, and nothing sets it apart from {ties}."),
            };
        } else if all.len() > 1 {
            why = format!("It {quality}, and the other files that do are copies of it.");
        }
        let doubt = (!ties.is_empty())
            .then(|| format!("{} was marked, but {ties} could be the solution.", file.path));
        Choice {
            file,
            entry: self.entry.clone(),
            is_guess: false,
            body: self.body(file),
            why,
            doubt,
        }
    }

    /// The likeliest of `candidates`, with the last reason that ruled any out.
    fn preferred<'a>(
        &self,
        mut candidates: Vec<&'a CodeFile>,
    ) -> (Vec<&'a CodeFile>, Option<&'static str>) {
        let newest = |files: &[&CodeFile]| files.iter().map(|file| file.order).max();
        type Test<'a> = &'a dyn Fn(&CodeFile, &[&CodeFile]) -> bool;
        let preferences: [(&str, Test<'_>); 6] = [
            ("is not a test", &|file, _| !is_test(file)),
            ("is not empty", &|file, _| self.body(file) != Some(Body::Empty)),
            ("is not named as an old copy", &|file, _| !is_old(file)),
            ("is a source file by its name", &|file, _| file.is_named),
            ("was uploaded last", &|file, rest| Some(file.order) == newest(rest)),
            ("is named as the solution", &|file, _| is_about_the_game(split(&file.path).1)),
        ];
        let mut deciding = None;
        for (reason, is_preferred) in preferences {
            let kept: Vec<_> =
                candidates.iter().copied().filter(|file| is_preferred(file, &candidates)).collect();
            if (1..candidates.len()).contains(&kept.len()) {
                (candidates, deciding) = (kept, Some(reason));
            }
        }
        (candidates, deciding)
    }

    fn entries<'a>(&'a self, file: &CodeFile) -> impl Iterator<Item = &'a str> {
        let usual = if self.entry.is_some() { &[] } else { file.source.language.entries };
        self.entry.as_deref().into_iter().chain(usual.iter().copied())
    }

    fn body(&self, file: &CodeFile) -> Option<Body> {
        let mut present = self.entries(file).filter(|entry| file.source.text.contains(entry));
        present.find_map(|entry| file.source.body_of(entry))
    }

    fn matches(&self, path: &str) -> bool {
        let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
        let matches = |path: &str| {
            let ends =
                [path].into_iter().chain(path.match_indices('/').map(|(at, _)| &path[at + 1..]));
            ends.into_iter()
                .any(|end| self.files.iter().any(|glob| glob.matches_with(end, options)))
        };
        self.files.is_empty() || matches(path) || matches(&as_meant(path))
    }

    fn nothing_to_judge(&self, files: &Files) -> String {
        match files.code.iter().find(|file| self.body(file).is_some()) {
            Some(file) => format!("No file matches --file, though {} has the function.", file.path),
            None if !files.code.is_empty() => "No file of code matches --file.".to_owned(),
            None if !files.others.is_empty() => format!(
                "There is no code in a language that can be judged, only {}.",
                listed(&files.others)
            ),
            None if !files.unread.is_empty() => "There is no code that could be read.".to_owned(),
            None => "Nothing was handed in.".to_owned(),
        }
    }

    fn what_to_pass(&self, pool: &[&CodeFile]) -> String {
        let is_likely = |file: &&&CodeFile| {
            !is_test(file) && pattern!("(?i)dungeon|knight|princess").is_match(&file.path)
        };
        let flags = |file: &&CodeFile| {
            let entry = file
                .source
                .possible_entries()
                .into_iter()
                .max_by_key(|name| is_about_the_game(name))?;
            Some(format!(", such as `--file {} --entry {entry}`", split(&file.path).1))
        };
        format!(
            "None of {} files of code has `{}`. Say what the course asked for with --file and --entry{}.",
            pool.len(),
            self.entries(pool[0]).next().unwrap_or_default(),
            pool.iter().filter(is_likely).find_map(flags).unwrap_or_default(),
        )
    }
}

fn is_test(file: &CodeFile) -> bool {
    words(&file.path).any(|word| ["test", "tests", "spec", "conftest"].contains(&&*word))
}

fn is_old(file: &CodeFile) -> bool {
    const OLD: [&str; 9] =
        ["old", "backup", "bak", "copy", "draft", "orig", "starter", "template", "wrong"];
    words(&file.path).any(|word| OLD.contains(&&*word))
}

fn is_about_the_game(name: &str) -> bool {
    pattern!("(?i)solution|solve|dungeon|knight|health|hp$|final").is_match(name)
}
