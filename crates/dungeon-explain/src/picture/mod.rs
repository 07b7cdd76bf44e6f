//! The explanation as a picture for a slide: SVG, and the same drawn as a PNG.

mod chart;
mod draw;
mod heat;
mod palette;
#[cfg(feature = "raster")]
mod raster;
mod tiles;

use maud::html;

use draw::{Pen, Piece, beside, moved, px, stack};
use palette::{INK, MUTED, PAPER};
use tiles::Tiles;

use crate::trace::{Board, Section, Trace, forward};

const WIDTH: f64 = 1280.0;
const MARGIN: f64 = 48.0;
const INNER: f64 = WIDTH - 2.0 * MARGIN;
const GAP: f64 = 40.0;
const FONTS: &str = "Inter, 'Segoe UI', Helvetica, Arial, 'DejaVu Sans', sans-serif";

/// What a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Figure {
    /// The rooms, the needs, his health along the route, and why one less is not enough.
    #[default]
    Answer,
    /// Where the forward methods go wrong.
    Forward,
}

impl Figure {
    /// Every figure.
    pub const ALL: &[Self] = &[Self::Answer, Self::Forward];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Answer => "answer",
            Self::Forward => "forward",
        }
    }
}

impl std::fmt::Display for Figure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

impl Trace {
    /// An SVG file, 1280 wide. Boards whose numbers would be too small to read are heat maps.
    pub fn svg(&self, figure: Figure) -> String {
        let (headline, body) = match figure {
            Figure::Answer => (self.headline.as_str(), answer(self)),
            Figure::Forward => (forward::HEADING, attempts(self)),
        };
        let header = [
            Pen::new(17.0, MUTED).paragraph(INNER, &format!("{}: {}", self.title, self.size)),
            Pen::new(38.0, INK).bold(true).paragraph(INNER, headline),
        ];
        let page = stack(20.0, [stack(0.0, header), body]);
        let height = (page.height + 1.6 * MARGIN).ceil();
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
                width=(WIDTH) height=(height) viewBox={ "0 0 " (WIDTH) " " (height) }
                font-family=(FONTS) role="img"
            {
                title { (self.title) ". " (headline) }
                desc { (self.answer.paragraphs.join(" ")) " " (self.proof.paragraphs.join(" ")) }
                rect width=(WIDTH) height=(px(height)) fill=(PAPER) {}
                (moved((MARGIN, 0.75 * MARGIN), &page.markup))
            }
        };
        svg.into_string() + "\n"
    }
}

/// How many panels stand in a row, and whether their boards have numbers.
#[derive(Clone, Copy)]
struct Layout {
    across: usize,
    tiles: Option<Tiles>,
}

fn panel_width(across: usize) -> f64 {
    (INNER + GAP) / across as f64 - GAP
}

impl Layout {
    /// The most panels to a row whose numbers can be read.
    fn new(boards: &[&Board]) -> Self {
        let legible = |(across, least_font): (usize, f64)| {
            let tiles = Tiles::fit(boards, panel_width(across)).filter(|t| t.font >= least_font)?;
            Some(Self { across, tiles: Some(tiles) })
        };
        let choices = [(4, 18.0), (2, 10.0), (1, 10.0)];
        choices.into_iter().find_map(legible).unwrap_or(Self { across: 2, tiles: None })
    }

    fn board(self, board: &Board) -> Piece {
        let width = panel_width(self.across);
        // The part of a large grid that he reaches can be small enough for numbers.
        let tiles = self.tiles.or_else(|| Tiles::fit(&[board], width).filter(|t| t.font >= 12.0));
        let body = tiles.map_or_else(|| heat::draw(board, width), |tiles| tiles.draw(board));
        self.captioned(&board.caption, body)
    }

    fn captioned(self, caption: &str, body: Piece) -> Piece {
        stack(
            8.0,
            [Pen::new(17.0, INK).bold(true).paragraph(panel_width(self.across), caption), body],
        )
    }

    fn arrange(self, panels: Vec<Piece>) -> Piece {
        let (rows, mut panels) = (panels.len().div_ceil(self.across), panels.into_iter());
        let row = |_| beside(panel_width(self.across) + GAP, panels.by_ref().take(self.across));
        stack(28.0, (0..rows).map(row))
    }
}

fn prose<'a>(width: f64, heading: &str, paragraphs: impl IntoIterator<Item = &'a String>) -> Piece {
    let heading = Pen::new(21.0, INK).bold(true).paragraph(width, heading);
    let paragraphs = paragraphs.into_iter().map(|text| Pen::new(17.0, INK).paragraph(width, text));
    stack(6.0, [heading].into_iter().chain(paragraphs))
}

fn answer(trace: &Trace) -> Piece {
    let boards: Vec<_> = trace.answer.boards.iter().chain(&trace.proof.boards).collect();
    let mut layout = Layout::new(&boards);
    if layout.across == 4 && trace.proof.boards.is_empty() {
        layout.across = 3;
    }
    let mut panels: Vec<_> = boards.iter().map(|board| layout.board(board)).collect();

    // The chart is as tall as the board beside it, within reason, and alone it takes the row.
    let neighbour = panels[panels.len() - 1].height - 32.0;
    let (width, height) = match (layout.across, panels.len()) {
        (1, _) | (2, 2) => (INNER, 220.0),
        (across, _) => (panel_width(across), neighbour.clamp(190.0, 320.0)),
    };
    panels.insert(
        2,
        layout.captioned("Health along the route", chart::draw(&trace.chart, width, height)),
    );

    let half = panel_width(2);
    let reasons = [&trace.answer, &trace.proof];
    let reasons =
        reasons.map(|section: &Section| prose(half, &section.heading, &section.paragraphs));
    stack(32.0, [layout.arrange(panels), beside(half + GAP, reasons)])
}

fn attempts(trace: &Trace) -> Piece {
    let text = Pen::new(17.0, INK);
    let reason = text.paragraph(INNER, forward::REASON);
    if trace.forward.is_empty() {
        let omissions = trace.omissions.iter().map(|omission| text.paragraph(INNER, omission));
        return stack(12.0, [reason].into_iter().chain(omissions));
    }
    let layouts: Vec<_> = (trace.forward.iter())
        .map(|attempt| Layout::new(&attempt.trap.boards.iter().collect::<Vec<_>>()))
        .collect();
    let share_a_row = layouts.iter().all(|layout| layout.across == 4);
    let width = if share_a_row { panel_width(2) } else { INNER };
    let pieces = trace.forward.iter().zip(layouts).map(|(attempt, layout)| {
        let trap = &attempt.trap;
        let boards = layout.arrange(trap.boards.iter().map(|board| layout.board(board)).collect());
        let story = trap.paragraphs.iter().map(|story| text.paragraph(width, story));
        stack(
            18.0,
            [prose(width, &trap.heading, [&attempt.verdict]), boards].into_iter().chain(story),
        )
    });
    stack(
        24.0,
        [reason, if share_a_row { beside(width + GAP, pieces) } else { stack(36.0, pieces) }],
    )
}
