//! The frame of every picture: a 16:9 slide, with the grid's name at its top.

use maud::html;

use super::draw::{Area, Pen, Piece, moved};
use super::palette::{MUTED, PAPER};

const WIDTH: f64 = 1280.0;
const HEIGHT: f64 = 720.0;
const MARGIN: f64 = 48.0;
const TOP: f64 = 52.0;
/// What is left for the content.
pub(super) const BODY: Area = Area { width: WIDTH - 2.0 * MARGIN, height: HEIGHT - TOP - 24.0 };

pub(super) const FONTS: &str = "Inter, 'Segoe UI', Helvetica, Arial, 'DejaVu Sans', sans-serif";

/// A slide's words, other than those of its body.
pub(super) struct Labels<'a> {
    pub(super) title: &'a str,
    pub(super) size: &'a str,
    /// For the top right.
    pub(super) corner: &'a str,
    /// This and `description` are for those who cannot see it.
    pub(super) heading: &'a str,
    pub(super) description: &'a str,
}

pub(super) fn svg(labels: Labels<'_>, body: &Piece) -> String {
    let Labels { title, size, corner, heading, description } = labels;
    let pen = Pen::new(17.0, MUTED);
    let size = format!(": {size}");
    let shown = pen.shortened(BODY.width - pen.width(&size) - pen.width(corner) - 20.0, title);
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
            width=(WIDTH) height=(HEIGHT) viewBox={ "0 0 " (WIDTH) " " (HEIGHT) }
            font-family=(FONTS) role="img"
        {
            title { (title) ". " (heading) }
            desc { (description) }
            rect width=(WIDTH) height=(HEIGHT) fill=(PAPER) {}
            (pen.write((MARGIN, TOP - 16.0), shown + &size))
            @if !corner.is_empty() { (pen.flush_right().write((WIDTH - MARGIN, TOP - 16.0), corner)) }
            (moved((MARGIN, TOP), &body.markup))
        }
    };
    svg.into_string() + "\n"
}
