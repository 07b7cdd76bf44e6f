//! A board as tiles with their numbers.

use std::ops::Range;

use maud::{Markup, html};

use super::draw::{Area, DIGIT, Pen, Piece, measure, points, px};
use super::palette::{INK, MUTED, RING, Scale};
use crate::trace::replay::Slot;
use crate::trace::{Kind, Room};

/// The space that the row and column labels take.
const MARGIN: f64 = 22.0;
const DIES: &str = "dies";
const MAX_HEIGHT: f64 = 140.0;

/// What the tiles of one board show.
pub(super) struct Face<'a> {
    pub(super) scale: &'a Scale,
    pub(super) columns: usize,
    pub(super) slots: &'a [Option<Slot>],
    pub(super) route: &'a [Room],
    pub(super) ring: Option<Room>,
    pub(super) dashed: &'a [Room],
}

/// The rows and the columns that are drawn.
pub(super) type Window = (Range<usize>, Range<usize>);

/// The size of the tiles, which boards that stand together share.
#[derive(Clone, Copy)]
pub(super) struct Tiles {
    /// From one tile to the next, across and down.
    pitch: (f64, f64),
    gap: f64,
    pub(super) font: f64,
    /// Whether there is space for the route's numbers to be bold.
    has_bold: bool,
}

/// How many digits' width the widest tile takes.
pub(super) fn digits(scale: &Scale) -> usize {
    let [low, high] = [scale.low, scale.high].map(|end| end.to_string().len());
    // The word for a death is narrower than four digits.
    if scale.kind == Kind::Health { high.max(3) } else { low.max(high).max(2) }
}

impl Tiles {
    /// The largest with which `rows` by `columns` of them fit in `area`.
    pub(super) fn fit((rows, columns): (usize, usize), digits: usize, area: Area) -> Self {
        let widest = (area.width - MARGIN) / columns as f64;
        let down = ((area.height - MARGIN) / rows as f64).min(widest).min(MAX_HEIGHT);
        let gap = (0.14 * down).clamp(3.0, 16.0);
        let number = digits as f64 * DIGIT;
        let font = ((widest - gap - 4.0) / number).min(0.62 * (down - gap)).min(12.0 + 0.24 * down);
        let across = (1.15 * font * number + gap + 10.0).max(down).min(widest);
        Self {
            pitch: (across, down),
            gap,
            font,
            has_bold: font > 18.0 && 1.12 * font * number + 6.0 < across - gap,
        }
    }

    pub(super) fn draw(self, face: &Face<'_>, (rows, columns): &Window) -> Piece {
        let (width, height) = (self.pitch.0 - self.gap, self.pitch.1 - self.gap);
        let centre = |(row, column): Room| {
            (
                MARGIN + (column - columns.start) as f64 * self.pitch.0 + width / 2.0,
                MARGIN + (row - rows.start) as f64 * self.pitch.1 + height / 2.0,
            )
        };
        // A tile's outline, `by` further out.
        let outline = |room, by: f64| {
            let (x, y) = centre(room);
            [x - width / 2.0 - by, y - height / 2.0 - by, width + 2.0 * by, height + 2.0 * by]
                .map(px)
        };
        let is_drawn = |(row, column): &Room| rows.contains(row) && columns.contains(column);
        let rooms = rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)));
        let index = Pen::new(self.font.clamp(9.0, 15.0), MUTED).centred();
        let (round, line, halo) = (0.14 * height, 1.0 + self.gap / 8.0, (0.5 * self.gap).max(3.0));
        let markup = html! {
            @for column in columns.clone() {
                (index.write((centre((rows.start, column)).0, 7.0), column))
            }
            @for row in rows.clone() { (index.write((7.0, centre((row, columns.start)).1), row)) }
            @if let Some([x, y, w, h]) = face.ring.filter(is_drawn).map(|room| outline(room, halo)) {
                rect x=(x) y=(y) width=(w) height=(h) rx=(px(round + halo / 2.0)) fill=(RING)
                    stroke=(RING.towards(INK, 0.5)) {}
            }
            @for room in rooms {
                @let slot = face.slots[room.0 * face.columns + room.1];
                @let (on_route, is_dashed) = (face.route.contains(&room), face.dashed.contains(&room));
                @let [x, y, w, h] = outline(room, 0.0);
                rect x=(x) y=(y) width=(w) height=(h) rx=(px(round))
                    fill=(face.scale.tile(slot.and_then(Slot::number)))
                    stroke=[(on_route || is_dashed).then_some(INK)]
                    stroke-width=[(on_route || is_dashed).then_some(px(line + f64::from(is_dashed)))]
                    stroke-dasharray=[is_dashed.then_some(px(2.5 * line))] {}
                @if let Some(slot) = slot {
                    (self.label(face.scale.kind, slot, on_route, centre(room)))
                }
            }
            @for pair in face.route.windows(2).filter(|pair| is_drawn(&pair[0])) {
                (self.arrow(centre(pair[0]), pair[0].0 == pair[1].0))
            }
        };
        Piece {
            width: MARGIN + columns.len() as f64 * self.pitch.0 - self.gap,
            height: MARGIN + rows.len() as f64 * self.pitch.1 - self.gap,
            markup,
        }
    }

    fn label(self, kind: Kind, slot: Slot, on_route: bool, centre: (f64, f64)) -> Markup {
        let (text, size) = match slot {
            Slot::Number(..1) if kind == Kind::Health => {
                (DIES.to_owned(), self.font.min(0.75 * (self.pitch.0 - self.gap) / measure(DIES)))
            }
            _ => (slot.to_string(), self.font),
        };
        Pen::new(size, INK).centred().bold(on_route && self.has_bold).write(centre, text)
    }

    /// A triangle across the gap after the tile whose centre is at `(x, y)`.
    fn arrow(self, (x, y): (f64, f64), goes_right: bool) -> Markup {
        let (back, side) = (self.gap / 2.0, 0.5 * self.gap + 2.5);
        let corners = [(-back, -side), (back + 1.0, 0.0), (-back, side)].map(|(along, across)| {
            match goes_right {
                true => (x + self.pitch.0 / 2.0 + along, y + across),
                false => (x + across, y + self.pitch.1 / 2.0 + along),
            }
        });
        html! { polygon points=(points(corners)) fill=(INK) {} }
    }
}
