//! A board as tiles with their numbers.

use maud::{Markup, html};

use super::draw::{DIGIT, Pen, Piece, measure, points, px};
use super::palette::{INK, MUTED, RING, Scale};
use crate::trace::{Board, Kind, Room};

/// The room that the row and column labels take.
const MARGIN: f64 = 22.0;
const DIES: &str = "dies";
const MAX_PITCH: f64 = 92.0;
const MAX_HEIGHT: f64 = 1_000.0;

/// The size of the tiles, which boards that stand together share.
#[derive(Clone, Copy)]
pub(super) struct Tiles {
    /// From one tile to the next, across and down.
    pitch: (f64, f64),
    gap: f64,
    pub(super) font: f64,
}

fn label(kind: Kind, value: Option<i64>) -> String {
    match value {
        None => String::new(),
        Some(..1) if kind == Kind::Health => DIES.to_owned(),
        Some(value) => value.to_string(),
    }
}

impl Tiles {
    /// The largest tiles with which each of `boards` fits in `width`, if each cell is one room.
    pub(super) fn fit(boards: &[&Board], width: f64) -> Option<Self> {
        let (mut rows, mut columns, mut digits) = (1, 1, 2);
        for Board { kind, map, .. } in boards {
            if !map.is_exact() {
                return None;
            }
            let (low, high) = map.range();
            let ends = [low, high].map(|end| label(*kind, Some(end)).len());
            // The word is narrower than four digits.
            let widest = if *kind == Kind::Health { ends[1].max(3) } else { ends[0].max(ends[1]) };
            (rows, columns, digits) =
                (rows.max(map.rows), columns.max(map.columns), digits.max(widest));
        }
        let across = ((width - MARGIN) / columns as f64).min(MAX_PITCH.max(16.0 * digits as f64));
        let down = across
            .min(MAX_PITCH)
            .min((360.0 / rows as f64).max(34.0))
            .min(MAX_HEIGHT / rows as f64);
        let gap = (0.16 * down).clamp(3.0, 14.0);
        let font =
            ((across - gap - 4.0) / (digits as f64 * DIGIT)).min(0.55 * (down - gap)).min(28.0);
        Some(Self { pitch: (across, down), gap, font })
    }

    pub(super) fn draw(self, board: &Board) -> Piece {
        let (map, scale) = (&board.map, Scale::new(board));
        let index = Pen::new(self.font.clamp(9.0, 13.0), MUTED);
        let word_size = 0.75 * self.size().0 / measure(DIES);
        let markup = html! {
            @for column in 0..map.columns {
                (index.centred().write((self.centre((0, column)).0, 7.0), column))
            }
            @for row in 0..map.rows {
                (index.centred().write((7.0, self.centre((row, 0)).1), row))
            }
            @if let Some(room) = board.ring { (self.ring(room)) }
            @for (room, value) in map.cells() {
                @let on_route = board.route.contains(&room);
                @let ((x, y), (width, height)) = (self.centre(room), self.size());
                rect x=(px(x - width / 2.0)) y=(px(y - height / 2.0)) width=(px(width))
                    height=(px(height)) rx=(px(0.14 * height)) fill=(scale.tile(value))
                    stroke=[on_route.then_some(INK)]
                    stroke-width=[on_route.then_some(px(1.0 + self.gap / 8.0))] {}
                @if value.is_some() {
                    @let text = label(board.kind, value);
                    @let size = if text == DIES { self.font.min(word_size) } else { self.font };
                    @let pen = Pen::new(size, INK).centred().bold(on_route && size > 15.0);
                    (pen.write((x, y), text))
                }
            }
            @for pair in board.route.windows(2) { (self.arrow(pair[0], pair[1])) }
        };
        Piece { height: MARGIN + map.rows as f64 * self.pitch.1 - self.gap, markup }
    }

    fn size(self) -> (f64, f64) {
        (self.pitch.0 - self.gap, self.pitch.1 - self.gap)
    }

    fn centre(self, (row, column): Room) -> (f64, f64) {
        let (width, height) = self.size();
        (
            MARGIN + column as f64 * self.pitch.0 + width / 2.0,
            MARGIN + row as f64 * self.pitch.1 + height / 2.0,
        )
    }

    fn ring(self, room: Room) -> Markup {
        let ((x, y), halo) = (self.centre(room), (0.55 * self.gap).max(3.5));
        let (width, height) = (self.size().0 + 2.0 * halo, self.size().1 + 2.0 * halo);
        html! {
            rect x=(px(x - width / 2.0)) y=(px(y - height / 2.0)) width=(px(width))
                height=(px(height)) rx=(px(0.14 * height + halo / 2.0)) fill=(RING) {}
        }
    }

    /// A triangle across the gap between two tiles.
    fn arrow(self, from: Room, to: Room) -> Markup {
        let (a, b) = (self.centre(from), self.centre(to));
        let (x, y) = ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0);
        let (back, side) = (self.gap / 2.0, 0.5 * self.gap + 2.5);
        let corners = [(-back, -side), (back + 1.0, 0.0), (-back, side)].map(|(along, across)| {
            if from.0 == to.0 { (x + along, y + across) } else { (x + across, y + along) }
        });
        html! { polygon points=(points(corners)) fill=(INK) {} }
    }
}
