//! The coach's parts of a report, for a person.

use std::fmt::{self, Formatter};

use anstyle::{AnsiColor, Style};
use dungeon_judge::{Cost, Slip, Table};
use dungeon_read::printable;

use super::text::Page;

const GAP: &str = "    ";

/// A heading over rows of numbers, all of one width. The marked one is in brackets.
fn block(heading: &str, rows: Vec<Vec<String>>, marked: [usize; 2]) -> Vec<String> {
    let width = rows.iter().flatten().map(String::len).max().unwrap_or(0) + 1;
    let cell = |at, text: &String| match at == marked {
        true => format!("{:>width$}]", format!("[{text}")),
        false => format!("{text:>width$} "),
    };
    let line = |(row, texts): (usize, &Vec<String>)| -> String {
        texts.iter().enumerate().map(|(column, text)| cell([row, column], text)).collect()
    };
    let lines: Vec<_> =
        [heading.to_owned()].into_iter().chain(rows.iter().enumerate().map(line)).collect();
    let width = lines.iter().map(String::len).max().unwrap_or(0);
    lines.iter().map(|line| format!("{line:width$}")).collect()
}

fn texts<T>(rows: &[Vec<T>], text: impl Fn(&T) -> String) -> Vec<Vec<String>> {
    rows.iter().map(|row| row.iter().map(&text).collect()).collect()
}

impl Page {
    pub(super) fn slip(&self, f: &mut Formatter<'_>, slip: &Slip, reveals: bool) -> fmt::Result {
        let bold = self.style(Style::new().bold());
        writeln!(f)?;
        for hint in &slip.hints {
            write!(f, "{bold}")?;
            self.paragraph(f, &format!("{}: {}", hint.place, hint.hint))?;
            write!(f, "{bold:#}")?;
        }
        let code = |line: &str| printable(&line.replace('\t', "    "));
        // Only spaces count, so that the margin never ends inside a wider character.
        let indent = |line: &str| code(line).bytes().take_while(|&byte| byte == b' ').count();
        let shown =
            slip.fixes().flat_map(|fix| [Some(&fix.code), reveals.then_some(&fix.fix)]).flatten();
        let margin = shown.map(|line| indent(line)).min().unwrap_or(0);
        let green = self.style(AnsiColor::Green.on_default());
        for fix in slip.fixes() {
            writeln!(f, "{:6} │ {}", fix.line, &code(&fix.code)[margin..])?;
            if reveals {
                writeln!(f, "{green}mended │ {}{green:#}", &code(&fix.fix)[margin..])?;
            }
        }
        let how = if reveals { "" } else { " To see the fix, add --reveal." };
        self.paragraph(f, &format!("{}{how}", slip.outcome))
    }

    /// The rooms and both tables, side by side if they fit.
    pub(super) fn tables(
        &self,
        f: &mut Formatter<'_>,
        grid: &[Vec<i32>],
        table: &Table,
    ) -> fmt::Result {
        let theirs =
            texts(&table.theirs, |need| need.map_or("-".to_owned(), |need| need.to_string()));
        let blocks = [
            block("rooms", texts(grid, i32::to_string), table.first),
            block("its needs", theirs, table.first),
            block("true needs", texts(&table.needs, u64::to_string), table.first),
        ];
        let width: usize = blocks.iter().map(|block| GAP.len() + block[0].len()).sum();
        for blocks in blocks.chunks(if width <= self.width { blocks.len() } else { 1 }) {
            writeln!(f)?;
            for index in 0..blocks[0].len() {
                let line: String = blocks.iter().flat_map(|block| [GAP, &block[index]]).collect();
                writeln!(f, "{}", line.trim_end())?;
            }
        }
        writeln!(f)?;
        let origin =
            format!("Its needs are from {}, and the first wrong one is marked.", table.origin);
        let has_gaps = table.theirs.iter().flatten().any(Option::is_none);
        let gaps = if has_gaps { " A dash is infinity, or was never set." } else { "" };
        self.paragraph(f, &format!("{origin}{gaps} {}", table.arithmetic))
    }

    pub(super) fn cost(&self, f: &mut Formatter<'_>, cost: &Cost) -> fmt::Result {
        self.paragraph(f, &cost.summary)?;
        cost.next.map_or(Ok(()), |next| self.paragraph(f, &format!("Next step: {next}")))
    }
}
