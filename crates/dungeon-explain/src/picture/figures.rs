//! What each figure puts where on its slide.

use super::boards::{CAPTION_HEIGHT, GAP, Group, captioned};
use super::chart;
use super::draw::{Area, Pen, Piece, beside, stack};
use super::palette::{INK, MUTED};
use super::slide::BODY;
use crate::trace::forward::{self, Attempt};
use crate::trace::{Board, NOTATION, QUESTION, RULES, Section, Trace};

const SPACE: f64 = 14.0;

/// A headline, what `middle` draws in the height that is left, and `foot`.
fn framed(head: Piece, middle: impl FnOnce(Area) -> Piece, foot: Piece) -> Piece {
    let area = BODY.less(head.height + foot.height + 2.0 * SPACE);
    stack(SPACE, [head, middle(area).centred_in(area), foot])
}

fn headline(text: &str) -> Piece {
    Pen::new(36.0, INK).bold(true).line(BODY.width, text)
}

fn health_chart(trace: &Trace, area: Area) -> Piece {
    let chart = chart::draw(&trace.chart, area.width, area.height - CAPTION_HEIGHT);
    captioned("Health along the route", area.width, chart)
}

/// The rooms, with no route or ring on them.
fn bare_rooms(trace: &Trace) -> Board {
    Board { route: Vec::new(), ring: None, ..trace.rooms().clone() }
}

pub(super) fn question(trace: &Trace) -> Piece {
    let rooms = bare_rooms(trace);
    let rules = Pen::new(19.0, INK).paragraph(BODY.width, &format!("{RULES} {NOTATION}"));
    framed(headline(QUESTION), |area| Group::fit(&[&rooms], area).draw(), rules)
}

/// The proof has its board too if the grid is small. Otherwise the rooms and the needs want all the
/// width, and the chart goes between the two texts.
pub(super) fn answer(trace: &Trace) -> Piece {
    const MAX_SIDE: usize = 5;
    let (head, own) = (headline(&trace.headline), Vec::from_iter(&trace.answer.boards));
    let all = Vec::from_iter(trace.answer.boards.iter().chain(&trace.proof.boards));
    let chart = Area { width: 270.0, height: 300.0 };
    let group = Group::fit(&all, Area { width: BODY.width - chart.width - GAP, height: 340.0 });
    let shows_all = group.font() >= 16.0 && own[0].map.rows.max(own[0].map.columns) <= MAX_SIDE;

    let column = Area { height: 190.0, ..BODY.share(if shows_all { 2 } else { 3 }, false, GAP) };
    // The proof's other paragraphs are about its board.
    let about_proof =
        &trace.proof.paragraphs[..if shows_all { trace.proof.paragraphs.len() } else { 1 }];
    let texts = [&trace.answer.paragraphs, about_proof];
    let pen = Pen::new(18.0, INK).small_enough(column.less(CAPTION_HEIGHT), texts);
    let prose = |heading, text| captioned(heading, column.width, pen.within(column, text));
    let (enough, too_little) =
        (prose(&trace.answer.heading, texts[0]), prose(&trace.proof.heading, texts[1]));
    if shows_all {
        let middle = |_| beside(GAP, [group.draw(), health_chart(trace, chart)]);
        return framed(head, middle, beside(GAP, [enough, too_little]));
    }
    let foot = beside(GAP, [enough, health_chart(trace, column), too_little]);
    framed(head, |area| Group::fit(&own, area).draw(), foot)
}

pub(super) fn proof(trace: &Trace) -> Piece {
    let Section { heading, paragraphs, boards } = &trace.proof;
    let rooms = bare_rooms(trace);
    // Of a large grid, the proof's board has only the part that he reaches.
    let is_whole =
        |board: &Board| (board.map.rows, board.map.columns) == (rooms.map.rows, rooms.map.columns);
    let rooms = boards.iter().all(is_whole).then_some(&rooms);
    let boards: Vec<_> = rooms.into_iter().chain(boards).collect();
    let text = Pen::new(21.0, INK).within(Area { height: 150.0, ..BODY }, paragraphs);
    framed(headline(heading), |area| Group::fit(&boards, area).draw(), text)
}

pub(super) fn attempt(trace: &Trace, attempt: Option<&Attempt>) -> Piece {
    let moral = Pen::new(18.0, MUTED).paragraph(BODY.width, forward::MORAL);
    let Some(Attempt { verdict, trap, .. }) = attempt else {
        let texts = [&[forward::REASON.to_owned()], &trace.omissions[..]].concat();
        return framed(
            headline(forward::HEADING),
            |area| Pen::new(24.0, INK).within(area, &texts),
            moral,
        );
    };
    let head = [
        headline(&format!("{} {}", forward::HEADING, trap.heading)),
        Pen::new(20.0, INK).paragraph(BODY.width, verdict),
    ];
    let column = Area { height: 132.0, ..BODY.share(trap.paragraphs.len(), false, GAP) };
    let numbered = (1..).zip(&trap.paragraphs).map(|(number, text)| format!("{number}. {text}"));
    let numbered: Vec<_> = numbered.collect();
    let pen = Pen::new(18.0, INK).small_enough(column, numbered.chunks(1));
    let story = beside(GAP, numbered.iter().map(|text| pen.paragraph(column.width, text)));
    let boards = Vec::from_iter(&trap.boards);
    framed(stack(0.0, head), |area| Group::fit(&boards, area).draw(), stack(8.0, [story, moral]))
}
