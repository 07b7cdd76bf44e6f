//! The explanation as text, fitted to a window. Colour adds to it, and is never needed.

mod chart;
mod numbers;
mod page;
mod shades;
mod steps;

use std::fmt;

use numbers::Numbers;
use page::{BOLD, FAINT, Line, PLAIN, Page};

use crate::trace::{Board, NOTATION, RULES, Section, Trace, costs, forward};

const MIN_WIDTH: usize = 30;
/// A board that would take more lines is drawn in shades.
const MAX_BOARD_LINES: usize = 52;

/// A [`Trace`] as text, from [`Trace::text`]. Print it with `{}`.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Text<'a> {
    trace: &'a Trace,
    width: usize,
    colour: bool,
    steps: bool,
}

impl Trace {
    /// The explanation as text: 80 columns wide, with no colour and no replay, until changed.
    pub fn text(&self) -> Text<'_> {
        Text { trace: self, width: 80, colour: false, steps: false }
    }
}

impl Text<'_> {
    /// Fits it to this many columns, or to 30 if that is more.
    pub fn width(self, columns: usize) -> Self {
        Self { width: columns.max(MIN_WIDTH), ..self }
    }

    /// Whether to colour it with ANSI escapes.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Whether to write out the replay.
    pub fn steps(self, steps: bool) -> Self {
        Self { steps, ..self }
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (trace, page) = (self.trace, &mut Page::new(self.width, self.colour));
        page.prose(FAINT, &format!("{}: {}", trace.title, trace.size));
        page.prose(BOLD, &format!("{}.", trace.headline));
        page.gap();
        page.prose(FAINT, &format!("{RULES} {NOTATION}"));

        section(page, &trace.answer, true);
        chart::draw(page, &trace.chart);
        section(page, &trace.proof, false);
        if let Some(replay) = trace.replay.as_ref().ok().filter(|_| self.steps) {
            steps::draw(page, replay, trace.rooms());
        }
        attempts(page, trace);
        cost_table(page, trace);
        page.gap();
        for omission in &trace.omissions {
            page.prose(PLAIN, omission);
        }
        page.fmt(f)
    }
}

fn section(page: &mut Page, section: &Section, with_legend: bool) {
    page.heading(&section.heading);
    for paragraph in &section.paragraphs {
        page.prose(PLAIN, paragraph);
    }
    let has_numbers = boards(page, &section.boards);
    if with_legend {
        page.prose(FAINT, if has_numbers { numbers::LEGEND } else { shades::LEGEND });
        page.gap();
    }
}

/// Draws all of `boards` with numbers, or all in shades, and says whether it was with numbers.
fn boards(page: &mut Page, boards: &[Board]) -> bool {
    let numbered = |board: &Board| {
        let may_fit = board.map.is_exact()
            && board.map.values.len() <= MAX_BOARD_LINES.saturating_mul(page.width);
        let lines = may_fit.then(|| Numbers::of_board(board).lines(page.width));
        lines.filter(|lines| lines.len() <= MAX_BOARD_LINES)
    };
    let blocks: Option<Vec<_>> = boards.iter().map(numbered).collect();
    let has_numbers = blocks.is_some();
    let shaded = || boards.iter().map(|board| shades::lines(board, page.width)).collect();
    page.blocks(blocks.unwrap_or_else(shaded));
    has_numbers
}

fn attempts(page: &mut Page, trace: &Trace) {
    if trace.forward.is_empty() {
        return;
    }
    page.heading(forward::HEADING);
    page.prose(PLAIN, &format!("{} {}", forward::REASON, forward::MORAL));
    for attempt in &trace.forward {
        page.gap();
        page.prose(BOLD, &attempt.trap.heading);
        page.prose(PLAIN, &attempt.verdict);
        if let Some(grid) = &attempt.other_grid {
            // Never wrapped, so that it can be copied.
            page.line(Line::new(PLAIN, format!("  dungeon explain '{grid}'")));
        }
        boards(page, &attempt.trap.boards);
        for story in &attempt.trap.paragraphs {
            page.prose(PLAIN, story);
        }
    }
}

fn cost_table(page: &mut Page, trace: &Trace) {
    let row = |[method, time, space]: [&str; 3]| format!("{method:10}{time:13}{space:8}");
    let head = row(["method", "time", "space"]);
    let work_width = trace.costs.iter().map(|cost| cost.work.len()).max().unwrap_or(0);
    let fits = head.len() + work_width <= page.width;

    page.heading(costs::HEADING);
    if fits {
        page.line(Line::new(FAINT, head + "work on this grid"));
    }
    for cost in &trace.costs {
        let style = if cost.chosen { BOLD } else { PLAIN };
        if fits {
            page.line(Line::new(style, row([cost.method, cost.time, cost.space]) + &cost.work));
        } else {
            let text = format!("{} time, {} space; here {}", cost.time, cost.space, cost.work);
            page.hanging(&format!("{:9}", cost.method), style, &text);
        }
    }
    page.prose(FAINT, costs::LEGEND);
}
