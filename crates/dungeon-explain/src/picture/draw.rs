//! What every part of a picture is made with: lengths, text, and pieces to stack.

use maud::{Markup, html};

use super::palette::Rgb;
use crate::words;

/// A digit's width, in font sizes.
pub(super) const DIGIT: f64 = 0.64;

/// About how wide `text` is, in font sizes, in the widest font that a viewer may pick.
pub(super) fn measure(text: &str) -> f64 {
    let letter = |letter| match letter {
        'i' | 'j' | 'l' | '.' | ',' | ':' | ' ' | '\'' => 0.32,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.41,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{80}'.. => 1.0,
        'a'..='z' | '0'..='9' => DIGIT,
        _ => 0.78,
    };
    text.chars().map(letter).sum()
}

/// A drawing whose top left corner is the origin.
pub(super) struct Piece {
    pub(super) height: f64,
    pub(super) markup: Markup,
}

/// A length, to a tenth of a pixel.
pub(super) fn px(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

pub(super) fn points(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    let pairs: Vec<_> = points.into_iter().map(|(x, y)| format!("{},{}", px(x), px(y))).collect();
    pairs.join(" ")
}

pub(super) fn moved((x, y): (f64, f64), markup: &Markup) -> Markup {
    html! { g transform={ "translate(" (px(x)) " " (px(y)) ")" } { (markup) } }
}

/// Sets pieces one under another.
pub(super) fn stack(gap: f64, pieces: impl IntoIterator<Item = Piece>) -> Piece {
    let mut top = 0.0;
    let markup = html! {
        @for piece in pieces {
            (moved((0.0, top), &piece.markup))
            @let () = top += piece.height + gap;
        }
    };
    Piece { height: (top - gap).max(0.0), markup }
}

/// Sets pieces side by side, `pitch` apart from left edge to left edge.
pub(super) fn beside(pitch: f64, pieces: impl IntoIterator<Item = Piece>) -> Piece {
    let mut height = 0.0_f64;
    let markup = html! {
        @for (index, piece) in pieces.into_iter().enumerate() {
            (moved((index as f64 * pitch, 0.0), &piece.markup))
            @let () = height = height.max(piece.height);
        }
    };
    Piece { height, markup }
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    size: f64,
    colour: Rgb,
    bold: bool,
    anchor: Option<&'static str>,
}

impl Pen {
    pub(super) fn new(size: f64, colour: Rgb) -> Self {
        Self { size, colour, bold: false, anchor: None }
    }

    pub(super) fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    pub(super) fn centred(self) -> Self {
        Self { anchor: Some("middle"), ..self }
    }

    pub(super) fn flush_right(self) -> Self {
        Self { anchor: Some("end"), ..self }
    }

    /// One line whose middle is at `y`. Slide programs ignore `dominant-baseline`.
    pub(super) fn write(self, (x, y): (f64, f64), text: impl ToString) -> Markup {
        html! {
            text x=(px(x)) y=(px(y + 0.36 * self.size)) font-size=(px(self.size)) fill=(self.colour)
                font-weight=[self.bold.then_some("bold")] text-anchor=[self.anchor]
            { (text.to_string()) }
        }
    }

    pub(super) fn paragraph(self, width: f64, text: &str) -> Piece {
        let size = if self.bold { 1.12 * self.size } else { self.size };
        let wrapped = (1..=(2.0 * width / size) as usize).rev().map(|n| words::wrap(text, n));
        let mut fitting = wrapped.filter(|lines| lines.iter().all(|l| measure(l) * size <= width));
        let line = |text: &String| {
            let height = 1.42 * self.size;
            Piece { height, markup: self.write((0.0, height / 2.0), text) }
        };
        stack(0.0, fitting.next().unwrap_or_default().iter().map(line))
    }
}
