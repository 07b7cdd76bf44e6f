//! What the pages have in common. They have no script, and load nothing.

use dungeon_explain::THEME;
use dungeon_game::Route;
use dungeon_read::printable;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::marking::Failure;

const STYLE: &str = include_str!("../../web/class.css");

pub(super) fn page(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:";
                link rel="icon" href="data:,";
                title { (printable(title)) }
                style { (PreEscaped(THEME)) (PreEscaped(STYLE)) }
            }
            body { main { (body) } }
        }
    };
    page.into_string() + "\n"
}

/// A name, which may be in a script that runs from the right.
pub(super) fn name(text: &str) -> Markup {
    html! { bdi { (printable(text)) } }
}

/// One or more sentences, in which `backticks` mark code.
pub(super) fn prose(text: &str) -> Markup {
    let text = printable(text);
    let is_paired = text.matches('`').count().is_multiple_of(2);
    let parts = if is_paired { text.split('`').collect() } else { vec![&*text] };
    html! { @for (index, part) in parts.iter().enumerate() { @if index % 2 == 1 { code { (part) } } @else { (part) } } }
}

/// A table of numbers, in which those at `marked` stand out.
pub(super) fn board<T>(
    caption: &str,
    rows: &[Vec<T>],
    marked: &[[usize; 2]],
    text: impl Fn(&T) -> String,
) -> Markup {
    html! {
        figure { figcaption { (caption) } table {
            @for (row, cells) in rows.iter().enumerate() {
                tr {
                    @for (column, cell) in cells.iter().enumerate() {
                        td { @if marked.contains(&[row, column]) { mark { (text(cell)) } } @else { (text(cell)) } }
                    }
                }
            }
        } }
    }
}

/// The rooms, with the best route marked.
pub(super) fn rooms(failure: &Failure) -> Markup {
    let route: Route = failure.route.parse().unwrap_or_default();
    let marked: Vec<_> = route.rooms().map(|(row, column)| [row, column]).collect();
    board("Rooms, and the best route", &failure.grid, &marked, i32::to_string)
}

/// The true answer and the solution's, as a sentence.
pub(super) fn answers(failure: &Failure) -> Markup {
    html! {
        "The knight needs " b { (failure.expected) }
        @if let Some(got) = &failure.got { ", and the solution says " b { (prose(&got.to_string())) } }
        "."
    }
}
