//! Lines of styled text, and a page of them that fits the window.

use std::fmt;

use anstyle::{Ansi256Color, Style};
use textwrap::core::display_width;

use crate::trace::Kind;
use crate::words;

// Orange against blue, not red against green, and dark enough for a white background.
pub(super) const DEMON: Style = Ansi256Color(166).on_default();
pub(super) const ORB: Style = Ansi256Color(32).on_default();
pub(super) const NEED: Style = Ansi256Color(134).on_default();
pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();

/// Prose is hard to read in longer lines than this.
const MAX_PROSE: usize = 100;

pub(super) fn ink(kind: Kind, value: i64) -> Style {
    match (kind, value) {
        (Kind::Needs, _) => NEED,
        (Kind::Rooms, 0) => PLAIN,
        (_, 1..) => ORB,
        _ => DEMON,
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Line(Vec<(Style, String)>);

impl Line {
    pub(super) fn new(style: Style, text: impl Into<String>) -> Self {
        Self::default().then(style, text)
    }

    pub(super) fn then(mut self, style: Style, text: impl Into<String>) -> Self {
        match self.0.last_mut() {
            Some((last, span)) if *last == style => span.push_str(&text.into()),
            _ => self.0.push((style, text.into())),
        }
        self
    }

    pub(super) fn pad_to(self, width: usize) -> Self {
        let padding = " ".repeat(width.saturating_sub(self.width()));
        self.then(PLAIN, padding)
    }

    pub(super) fn join(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub(super) fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| display_width(text)).sum()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, colour: bool) -> fmt::Result {
        let spans =
            self.0.iter().rposition(|(_, text)| !text.trim().is_empty()).map_or(0, |i| i + 1);
        for (index, (style, text)) in self.0[..spans].iter().enumerate() {
            let text = if index + 1 == spans { text.trim_end() } else { text };
            let style = if colour { *style } else { PLAIN };
            write!(f, "{style}{text}{style:#}")?;
        }
        writeln!(f)
    }
}

pub(super) struct Page {
    pub(super) width: usize,
    colour: bool,
    lines: Vec<Line>,
}

impl Page {
    pub(super) fn new(width: usize, colour: bool) -> Self {
        Self { width, colour, lines: Vec::new() }
    }

    pub(super) fn line(&mut self, line: Line) {
        self.lines.push(line);
    }

    /// Leaves one empty line, however often it is called.
    pub(super) fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.0.is_empty()) {
            self.lines.push(Line::default());
        }
    }

    pub(super) fn heading(&mut self, text: &str) {
        self.gap();
        self.prose(BOLD, text);
        self.line(Line::new(FAINT, "─".repeat(display_width(text).min(self.width))));
    }

    pub(super) fn prose(&mut self, style: Style, text: &str) {
        self.hanging("", style, text);
    }

    /// Wraps `text` to the right of `label`.
    pub(super) fn hanging(&mut self, label: &str, style: Style, text: &str) {
        let indent = display_width(label);
        let mut label = Line::new(FAINT, label);
        for text in words::wrap(text, self.width.min(MAX_PROSE) - indent) {
            self.line(std::mem::take(&mut label).pad_to(indent).then(style, text));
        }
    }

    /// Sets blocks of lines side by side if they fit, or else one under another.
    pub(super) fn blocks(&mut self, blocks: Vec<Vec<Line>>) {
        const APART: usize = 4;
        let width = |block: &Vec<Line>| block.iter().map(Line::width).max().unwrap_or(0) + APART;
        let beside = blocks.iter().map(width).sum::<usize>() <= self.width.saturating_add(APART);
        let (mut top, mut left) = (0, 0);
        for block in blocks {
            if left == 0 || !beside {
                self.gap();
                (top, left) = (self.lines.len(), 0);
            }
            self.lines.resize(self.lines.len().max(top + block.len()), Line::default());
            let taken = width(&block);
            for (line, more) in self.lines[top..].iter_mut().zip(block) {
                *line = std::mem::take(line).pad_to(left).join(more);
            }
            left += taken;
        }
        self.gap();
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self.lines.iter().rposition(|line| !line.0.is_empty()).map_or(0, |i| i + 1);
        self.lines[..end].iter().try_for_each(|line| line.write(f, self.colour))
    }
}
