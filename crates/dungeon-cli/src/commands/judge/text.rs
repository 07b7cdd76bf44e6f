//! One solution's report, for a person.

use std::fmt::{self, Formatter};

use anstyle::{AnsiColor, Style};
use dungeon_judge::{Report as Findings, Timing, Verdict};
use dungeon_read::printable;

/// A taller grid is shown by its top rows.
const MAX_ROWS: usize = 12;
/// A grid with longer text is too long for a command line.
const MAX_GRID_TEXT: usize = 1_000;
/// How many lines are shown from each end of a solution's prints.
const PRINTS_SHOWN: usize = 30;

pub(super) fn verdict_style(verdict: Verdict) -> Style {
    if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}

pub(super) fn grid_text(grid: &[Vec<i32>]) -> Option<String> {
    Some(format!("{grid:?}").replace(' ', "")).filter(|text| text.len() <= MAX_GRID_TEXT)
}

/// Where the text goes.
#[derive(Clone, Copy)]
pub(super) struct Page {
    pub(super) width: usize,
    pub(super) colour: bool,
}

/// The start of a report, to which the coach adds nothing.
pub(super) struct Head<'a> {
    pub(super) findings: &'a Findings,
    pub(super) page: Page,
}

/// The rest of it.
pub(super) struct Body<'a> {
    pub(super) findings: &'a Findings,
    pub(super) page: Page,
    /// Whether a slip's mended lines are shown.
    pub(super) reveals: bool,
}

impl fmt::Display for Head<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Findings { file, verdict, summary, cause, .. } = self.findings;
        let style = self.page.style(verdict_style(*verdict));
        writeln!(f, "{}: {style}{}{style:#}", printable(file), verdict.name())?;
        // It is one line, however long, so that an editor can find the place in it.
        cause.iter().try_for_each(|cause| writeln!(f, "{}", printable(cause)))?;
        self.page.paragraph(f, summary)
    }
}

impl fmt::Display for Body<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Findings { verdict, grid, proof, cause, notes, slip, table, cost, .. } = self.findings;
        let page = self.page;
        // A wrong method comes first, since mending anything else is no use.
        let leads = self.findings.has_wrong_method();
        slip.iter().try_for_each(|slip| page.slip(f, slip, self.reveals))?;
        if leads {
            self.mistake(f)?;
        }
        match (grid, table) {
            (Some(grid), Some(table)) => page.tables(f, grid, table)?,
            (Some(grid), None) => page.grid(f, grid)?,
            (None, _) => {}
        }
        proof.iter().chain(notes).try_for_each(|text| page.paragraph(f, text))?;
        page.growth(f, &self.findings.growth)?;
        cost.iter().try_for_each(|cost| page.cost(f, cost))?;

        let errors = match verdict {
            Verdict::CompileError | Verdict::RuntimeError => "The message",
            _ => "It printed on standard error",
        };
        page.quote(f, "It printed", &self.findings.prints)?;
        let message = &self.findings.errors;
        let after_cause = cause.as_ref().and_then(|cause| message.strip_prefix(cause));
        page.quote(f, errors, after_cause.map_or(message, |rest| rest.trim_start_matches('\n')))?;
        if !leads {
            self.mistake(f)?;
        }
        let is_at_fault = *verdict != Verdict::Accepted && self.findings.missing.is_none();
        // The grid's working explains a wrong answer, but not a crash or a slow method.
        let aim = if *verdict == Verdict::WrongAnswer { "why" } else { "how that grid is solved" };
        match grid.as_deref().filter(|_| is_at_fault).map(grid_text) {
            Some(Some(grid)) => writeln!(f, "\nTo see {aim}:\n  dungeon explain '{grid}'"),
            Some(None) => {
                writeln!(f, "\nTo see {aim}, add this to the command:\n  --json | dungeon explain")
            }
            None => Ok(()),
        }
    }
}

impl Body<'_> {
    fn mistake(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Findings { mistake, mistakes, diagnosis, pattern, advice, slip, .. } = self.findings;
        let (page, bold) = (self.page, self.page.style(Style::new().bold()));
        if slip.is_some() {
            // Its own hint says more than a known mistake's.
            let heading = if mistakes.len() == 1 { "Likely mistake" } else { "Likely mistakes" };
            return mistake.map_or(Ok(()), |_| writeln!(f, "\n{heading}: {}", mistakes.join(", ")));
        }
        if let Some((name, diagnosis)) = mistake.zip(diagnosis.as_ref()) {
            writeln!(f, "\n{bold}Likely mistake: {name}{bold:#}")?;
            page.paragraph(f, diagnosis)?;
        }
        if let Some(pattern) = pattern {
            writeln!(f)?;
            page.paragraph(f, pattern)?;
        }
        advice.iter().try_for_each(|hint| page.paragraph(f, &format!("Hint: {hint}")))
    }
}

impl Page {
    pub(super) fn style(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }

    pub(super) fn paragraph(&self, f: &mut Formatter<'_>, text: &str) -> fmt::Result {
        let options = textwrap::Options::new(self.width.clamp(30, 100))
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        writeln!(f, "{}", textwrap::fill(&printable(text), options))
    }

    pub(super) fn grid(&self, f: &mut Formatter<'_>, grid: &[Vec<i32>]) -> fmt::Result {
        let cell = 2 + grid.iter().flatten().map(|room| room.to_string().len()).max().unwrap_or(0);
        let columns = (self.width.min(100).saturating_sub(4) / cell).max(1);
        writeln!(f)?;
        for row in grid.iter().take(MAX_ROWS) {
            let rooms: String =
                row.iter().take(columns).map(|room| format!("{room:cell$}")).collect();
            writeln!(f, "  {rooms}{}", if row.len() > columns { " …" } else { "" })?;
        }
        if grid.len() > MAX_ROWS {
            writeln!(f, "    … and {} more rows", grid.len() - MAX_ROWS)?;
        }
        writeln!(f)
    }

    fn growth(&self, f: &mut Formatter<'_>, timings: &[Timing]) -> fmt::Result {
        if !timings.is_empty() {
            writeln!(f, "\nIts time on grids of demons:")?;
        }
        timings.iter().try_for_each(|&Timing { side, seconds, finished, .. }| {
            let over = if finished { "" } else { "over" };
            writeln!(f, "  {side:3} x {side:<3}  {over:4} {seconds:.3} s")
        })
    }

    fn quote(&self, f: &mut Formatter<'_>, heading: &str, text: &str) -> fmt::Result {
        let lines: Vec<_> = text.trim_end().lines().collect();
        if !lines.is_empty() {
            writeln!(f, "\n{heading}:")?;
        }
        let (faint, hidden) = (
            self.style(Style::new().dimmed()),
            PRINTS_SHOWN..lines.len().saturating_sub(PRINTS_SHOWN),
        );
        for (index, line) in lines.iter().enumerate() {
            if !hidden.contains(&index) || hidden.len() == 1 {
                writeln!(f, "  {faint}│{faint:#} {}", printable(&line.replace('\t', "    ")))?;
            } else if index == hidden.start {
                writeln!(f, "  {faint}⋮{faint:#}")?;
            }
        }
        Ok(())
    }
}
