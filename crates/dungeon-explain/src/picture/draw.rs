//! What every part of a picture is made with: lengths, text, and pieces to stack.

use maud::{Markup, PreEscaped, html};

use super::palette::Rgb;
use crate::words;

/// A digit's width, in font sizes.
pub(super) const DIGIT: f64 = 0.64;

/// The width of any letter of code, in font sizes.
pub(super) const MONO_WIDTH: f64 = 0.61;
pub(super) const MONO_FONTS: &str = "Menlo, Consolas, 'DejaVu Sans Mono', monospace";
/// From one line of text to the next, in font sizes.
pub(super) const LINE_HEIGHT: f64 = 1.42;
const LEAST_FONT: f64 = 9.0;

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

/// The first of `choices` with the greatest `score`.
pub(super) fn greatest_by<T, S: PartialOrd>(
    choices: impl IntoIterator<Item = T>,
    score: impl Fn(&T) -> S,
) -> T {
    let better = |best, other| if score(&other) > score(&best) { other } else { best };
    choices.into_iter().reduce(better).expect("there is a choice")
}

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Area {
    /// One of `count` equal parts, which stand `gap` apart.
    pub(super) fn share(self, count: usize, is_stacked: bool, gap: f64) -> Self {
        let part = |whole: f64| (whole + gap) / count as f64 - gap;
        match is_stacked {
            true => Self { height: part(self.height), ..self },
            false => Self { width: part(self.width), ..self },
        }
    }

    /// The same, without this much of its height.
    pub(super) fn less(self, height: f64) -> Self {
        Self { height: self.height - height, ..self }
    }
}

/// A drawing whose top left corner is the origin.
pub(super) struct Piece {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) markup: Markup,
}

impl Piece {
    pub(super) fn centred_in(self, Area { width, height }: Area) -> Self {
        let markup =
            moved(((width - self.width) / 2.0, (height - self.height) / 2.0), &self.markup);
        Self { width, height, markup }
    }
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
    let (mut top, mut width, mut markup) = (0.0_f64, 0.0, String::new());
    for piece in pieces {
        markup.push_str(&moved((0.0, top), &piece.markup).into_string());
        top = top + piece.height + gap;
        width = piece.width.max(width);
    }
    Piece { width, height: (top - gap).max(0.0), markup: PreEscaped(markup) }
}

/// Sets pieces side by side.
pub(super) fn beside(gap: f64, pieces: impl IntoIterator<Item = Piece>) -> Piece {
    let (mut left, mut height, mut markup) = (0.0_f64, 0.0, String::new());
    for piece in pieces {
        markup.push_str(&moved((left, 0.0), &piece.markup).into_string());
        left = left + piece.width + gap;
        height = piece.height.max(height);
    }
    Piece { width: (left - gap).max(0.0), height, markup: PreEscaped(markup) }
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    size: f64,
    colour: Rgb,
    bold: bool,
    mono: bool,
    anchor: Option<&'static str>,
}

impl Pen {
    pub(super) fn new(size: f64, colour: Rgb) -> Self {
        Self { size, colour, bold: false, mono: false, anchor: None }
    }

    pub(super) fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    pub(super) fn mono(self) -> Self {
        Self { mono: true, ..self }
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
                font-family=[self.mono.then_some(MONO_FONTS)]
            { (text.to_string()) }
        }
    }

    pub(super) fn width(self, text: &str) -> f64 {
        let sizes =
            if self.mono { MONO_WIDTH * text.chars().count() as f64 } else { measure(text) };
        sizes * self.size * if self.bold { 1.12 } else { 1.0 }
    }

    /// As much of `text` as fits in `width`, with an ellipsis if that is not all.
    pub(super) fn shortened(self, width: f64, text: &str) -> String {
        let cuts = text.char_indices().rev().map(|(end, _)| format!("{}…", &text[..end]));
        let mut choices = [text.to_owned()].into_iter().chain(cuts);
        choices.find(|choice| self.width(choice) <= width).unwrap_or_default()
    }

    /// One line, in smaller letters if it would be wider than `width`.
    pub(super) fn line(self, width: f64, text: &str) -> Piece {
        let pen = Self { size: self.size * (width / self.width(text)).min(1.0), ..self };
        let height = LINE_HEIGHT * self.size;
        Piece { width: pen.width(text), height, markup: pen.write((0.0, height / 2.0), text) }
    }

    fn wrapped(self, width: f64, text: &str) -> Vec<String> {
        let wrapped = (1..=(2.0 * width / self.size) as usize).rev().map(|n| words::wrap(text, n));
        let mut fitting =
            wrapped.filter(|lines| lines.iter().all(|line| self.width(line) <= width));
        fitting.next().unwrap_or_default()
    }

    pub(super) fn paragraph(self, width: f64, text: &str) -> Piece {
        let lines = self.wrapped(width, text);
        Piece { width, ..stack(0.0, lines.iter().map(|line| self.line(width, line))) }
    }

    /// The same pen, no larger than lets each of `texts`, a few paragraphs, fit in `area`.
    pub(super) fn small_enough<'a>(
        mut self,
        area: Area,
        texts: impl IntoIterator<Item = &'a [String]>,
    ) -> Self {
        for text in texts {
            let lines =
                |pen: Self| text.iter().map(move |each| pen.wrapped(area.width, each).len());
            while self.size > LEAST_FONT
                && lines(self).sum::<usize>() as f64 * LINE_HEIGHT * self.size > area.height
            {
                self.size -= 1.0;
            }
        }
        self
    }

    /// `paragraphs`, in smaller letters if they would not fit in `area`.
    pub(super) fn within(self, area: Area, paragraphs: &[String]) -> Piece {
        let pen = self.small_enough(area, [paragraphs]);
        stack(0.0, paragraphs.iter().map(|text| pen.paragraph(area.width, text)))
    }
}
