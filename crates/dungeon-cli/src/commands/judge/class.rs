//! Many solutions, with a row for each.

use std::io;

use dungeon_judge::{Report as Findings, Solution, Verdict};
use dungeon_read::printable;
use unicode_width::UnicodeWidthStr;

use super::text::{grid_text, verdict_style};
use super::{Task, outcome, write_json};
use crate::failure::{Failure, Outcome};
use crate::out::Out;
use crate::report::Report;

/// A solution that cannot be judged gets its row too, and the rest go on.
pub(super) fn run(
    task: &Task,
    solutions: Vec<(String, Result<Solution, Report>)>,
    groups: Vec<&'static str>,
    is_csv: bool,
    out: &Out,
) -> Result<(), Failure> {
    let name_width = solutions.iter().map(|(name, _)| printable(name).width()).fold(4, usize::max);
    let sheet = Sheet { groups, name_width, has_slips: task.coaches, reveals: task.reveals, out };
    if is_csv {
        sheet.csv_header()?;
    } else if !task.json {
        sheet.table_header()?;
    }
    for (name, solution) in solutions {
        out.flush()?;
        let row = match solution
            .map_err(Failure::from)
            .and_then(|solution| Ok(task.judge(&solution, &mut |_| {})?))
        {
            Ok(findings) => Ok(findings),
            Err(Failure::Refused(report)) => Err(report.within(&name)),
            Err(other) => return Err(other),
        };
        out.record(row.as_ref().map_or(Outcome::BadInput, outcome));
        if let Err(report) = &row {
            report.print_error();
        }
        if let Some(missing) = row.as_ref().ok().and_then(|findings| findings.missing.as_ref()) {
            let warning = format!("this machine lacks {missing}, so the verdict may be unfair");
            let help = "judge the file alone to see how to install that";
            Report::new(warning).within(&name).help(help).print_warning();
        }
        match row.as_ref().map_err(Report::message) {
            Ok(findings) if task.json => write_json(findings, out)?,
            Err(error) if task.json => {
                writeln!(
                    out,
                    "{}",
                    serde_json::json!({ "file": name, "verdict": null, "error": error })
                )?;
            }
            row if is_csv => sheet.csv_row(&name, row)?,
            row => sheet.table_row(&name, row.ok())?,
        }
    }
    Ok(())
}

struct Sheet<'a> {
    groups: Vec<&'static str>,
    name_width: usize,
    has_slips: bool,
    reveals: bool,
    out: &'a Out,
}

fn passed(findings: &Findings) -> usize {
    findings.groups.iter().filter(|group| group.verdict == Some(Verdict::Accepted)).count()
}

impl Sheet<'_> {
    fn verdicts(&self, findings: Option<&Findings>) -> impl Iterator<Item = Option<Verdict>> {
        (0..self.groups.len()).map(move |index| findings?.groups.get(index)?.verdict)
    }

    fn table_header(&self) -> io::Result<()> {
        let groups: String = self.groups.iter().map(|group| format!("{group:4}  ")).collect();
        writeln!(self.out, "{:1$}  {2:13}  {groups}mistake", "file", self.name_width, "verdict")
    }

    fn table_row(&self, name: &str, findings: Option<&Findings>) -> io::Result<()> {
        let name = printable(name);
        let verdict = findings.map(|findings| findings.verdict);
        let style =
            verdict.filter(|_| self.out.has_colour()).map(verdict_style).unwrap_or_default();
        let mut line = format!("{name}{}  ", " ".repeat(self.name_width - name.width()));
        line += &format!("{style}{:13}{style:#}  ", verdict.map_or("not judged", Verdict::name));
        for (group, verdict) in self.groups.iter().zip(self.verdicts(findings)) {
            let cell = verdict
                .map_or("-", |verdict| if verdict == Verdict::Accepted { "pass" } else { "FAIL" });
            line += &format!("{cell:0$}  ", group.len().max(4));
        }
        line += findings.and_then(|findings| findings.mistake).unwrap_or_default();
        writeln!(self.out, "{}", line.trim_end())?;
        let mut slips = findings.into_iter().flat_map(|findings| self.slips(findings));
        slips.try_for_each(|slip| writeln!(self.out, "    {}", printable(&slip)))
    }

    /// A line for each slip, and for each fix if those are shown.
    fn slips(&self, findings: &Findings) -> Vec<String> {
        let Some(slip) = &findings.slip else { return Vec::new() };
        let hints = slip.hints.iter().map(|hint| format!("{}: {}", hint.place, hint.hint));
        let fixes = slip.fixes().map(|fix| {
            let cell = fix.cell.map(|cell| format!(" of cell {cell}")).unwrap_or_default();
            format!("Line {}{cell} mended: {}", fix.line, fix.fix.trim())
        });
        hints.chain(fixes.filter(|_| self.reveals)).collect()
    }

    fn csv_header(&self) -> io::Result<()> {
        let last = ["mistake", "grid", "expected", "got", "summary"];
        let slip = if self.has_slips { &["slip"][..] } else { &[] };
        self.csv_line(
            [&["file", "verdict", "groups passed"], &self.groups[..], &last, slip].concat(),
        )
    }

    fn csv_row(&self, name: &str, row: Result<&Findings, &str>) -> io::Result<()> {
        let findings = row.ok();
        let cell = |of: fn(&Findings) -> Option<String>| findings.and_then(of).unwrap_or_default();
        let first = [
            name.to_owned(),
            findings.map_or("not judged", |findings| findings.verdict.name()).to_owned(),
            cell(|findings| Some(passed(findings).to_string())),
        ];
        let groups =
            self.verdicts(findings).map(|verdict| verdict.map_or("", Verdict::name).to_owned());
        let last = [
            cell(|findings| findings.mistake.map(str::to_owned)),
            cell(|findings| grid_text(findings.grid.as_ref()?)),
            cell(|findings| findings.expected.map(|health| health.to_string())),
            cell(|findings| findings.got.as_ref().map(ToString::to_string)),
            row.map_or_else(str::to_owned, |findings| findings.summary.clone()),
        ];
        let slip = findings.map(|findings| self.slips(findings).join(" ")).unwrap_or_default();
        let slip = self.has_slips.then_some(slip);
        self.csv_line(first.into_iter().chain(groups).chain(last).chain(slip))
    }

    fn csv_line(&self, cells: impl IntoIterator<Item: AsRef<str>>) -> io::Result<()> {
        let cells = cells.into_iter().map(|cell| printable(cell.as_ref()));
        writeln!(self.out, "{}", dungeon_class::csv_line(cells))
    }
}
