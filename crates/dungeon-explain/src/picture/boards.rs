//! Boards with their captions, as large as an area lets them be.

use super::draw::{Area, LINE_HEIGHT, Pen, Piece, beside, greatest_by, stack};
use super::heat;
use super::palette::{INK, MUTED, Scale};
use super::tiles::{self, Face, Tiles};
use crate::trace::Board;
use crate::trace::replay::Work;

pub(super) const GAP: f64 = 36.0;
const CAPTION: f64 = 20.0;
const NOTE: f64 = 18.0;
/// What a caption takes from the height of its board.
pub(super) const CAPTION_HEIGHT: f64 = LINE_HEIGHT * CAPTION + 4.0;
/// With smaller numbers, a board is a heat map.
const LEAST_FONT: f64 = 8.5;
/// With smaller numbers, a long and thin board is cut into bands.
const GOOD_FONT: f64 = 14.0;
const MAX_BANDS: usize = 6;
const BAND_GAP: f64 = 10.0;

/// Boards of one grid, which stand side by side or one under another.
pub(super) struct Group<'a> {
    boards: &'a [&'a Board],
    is_stacked: bool,
    /// What each has, without its caption and its note.
    area: Area,
    /// With none, they are heat maps.
    bands: Option<Bands>,
}

/// Tiles, in `count` bands along the longer side.
#[derive(Clone, Copy)]
struct Bands {
    tiles: Tiles,
    count: usize,
}

impl<'a> Group<'a> {
    pub(super) fn fit(boards: &'a [&'a Board], whole: Area) -> Self {
        let has_notes = boards.iter().any(|board| board.note.is_some());
        let text = CAPTION_HEIGHT + if has_notes { LINE_HEIGHT * NOTE + 8.0 } else { 0.0 };
        let layout = |is_stacked| {
            let area = whole.share(boards.len(), is_stacked, GAP).less(text);
            Self { boards, is_stacked, area, bands: Bands::fit(boards, area) }
        };
        let is_wide = boards[0].map.columns > 5 * boards[0].map.rows;
        greatest_by([layout(is_wide), layout(!is_wide)], Self::font)
    }

    /// The size of their numbers, or 0 if they have none.
    pub(super) fn font(&self) -> f64 {
        self.bands.map_or(0.0, |bands| bands.tiles.font)
    }

    pub(super) fn draw(&self) -> Piece {
        let pieces = self.boards.iter().map(|board| {
            let body = match self.bands {
                Some(bands) => bands.draw(board),
                None => heat::draw(board, self.area),
            };
            let note =
                board.note.iter().map(|note| Pen::new(NOTE, MUTED).line(self.area.width, note));
            stack(8.0, [captioned(&board.caption, self.area.width, body)].into_iter().chain(note))
        });
        if self.is_stacked { stack(GAP / 2.0, pieces) } else { beside(GAP, pieces) }
    }
}

pub(super) fn captioned(caption: &str, width: f64, body: Piece) -> Piece {
    stack(4.0, [Pen::new(CAPTION, INK).bold(true).line(width, caption), body])
}

impl Bands {
    fn fit(boards: &[&Board], area: Area) -> Option<Self> {
        let (rows, columns) = (boards[0].map.rows, boards[0].map.columns);
        let digits = boards.iter().map(|board| tiles::digits(&Scale::of(board))).max()?;
        let with = |count: usize| {
            let shape = match columns > rows {
                true => (rows, columns.div_ceil(count)),
                false => (rows.div_ceil(count), columns),
            };
            let area = area.share(count, columns > rows, BAND_GAP);
            Self { tiles: Tiles::fit(shape, digits, area), count }
        };
        // Each band stays at least twice as long as it is thick.
        let most = (rows.max(columns) / rows.min(columns) / 2).clamp(1, MAX_BANDS);
        let best = greatest_by((1..=most).map(with), |bands| bands.tiles.font.min(GOOD_FONT));
        let are_exact = boards.iter().all(|board| board.map.is_exact());
        (are_exact && best.tiles.font >= LEAST_FONT).then_some(best)
    }

    fn draw(self, board: &Board) -> Piece {
        let slots = Work::of_map(&board.map).slots;
        let (rows, columns) = (board.map.rows, board.map.columns);
        let face = Face {
            scale: &Scale::of(board),
            columns,
            slots: &slots,
            route: &board.route,
            ring: board.ring,
            dashed: board.cause.as_slice(),
        };
        let (length, band) = (rows.max(columns), rows.max(columns).div_ceil(self.count));
        let parts = (0..length).step_by(band).map(|first| first..length.min(first + band));
        match columns > rows {
            true => stack(BAND_GAP, parts.map(|part| self.tiles.draw(&face, &(0..rows, part)))),
            false => {
                beside(BAND_GAP, parts.map(|part| self.tiles.draw(&face, &(part, 0..columns))))
            }
        }
    }
}
