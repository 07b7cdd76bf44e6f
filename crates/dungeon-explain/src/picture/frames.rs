//! A slide for each step of a replay. Every part has the same place on all of them.

use std::ops::Range;

use maud::html;

use super::boards::{CAPTION_HEIGHT, GAP, captioned};
use super::draw::{Area, MONO_WIDTH, Pen, Piece, beside, greatest_by, px, stack};
use super::palette::{INK, MUTED, NEED, PAPER, RING, Scale};
use super::slide::{self, BODY, Labels};
use super::tiles::{self, Face, Tiles, Window};
use crate::trace::answer::NEED as NEED_MEANING;
use crate::trace::replay::{Entry, Replay, Step, Work};
use crate::trace::{Kind, NOTATION, Room, Trace};

/// From one line of code to the next, in font sizes.
const CODE_LINE: f64 = 1.55;
const SENTENCE: Area = Area { width: BODY.width, height: 72.0 };
const ARITHMETIC: f64 = 22.0;
const STAGE: Area = Area { width: BODY.width, height: BODY.height - SENTENCE.height - 76.0 };
/// With smaller numbers, a board shows only the part around the current room.
const LEAST_FONT: f64 = 11.0;
const FONT_OF_A_PART: f64 = 15.0;

pub(super) fn all<'a>(
    trace: &'a Trace,
    replay: &'a Replay,
) -> impl ExactSizeIterator<Item = String> + 'a {
    let mut frames = Frames::new(trace, replay);
    (0..replay.steps.len()).map(move |index| frames.next(index))
}

struct Frames<'a> {
    trace: &'a Trace,
    replay: &'a Replay,
    layout: Layout,
    sentence: Pen,
    rooms: View,
    work: View,
}

/// A board, as the steps so far have left it.
struct View {
    caption: &'static str,
    scale: Scale,
    table: Work,
    window: Window,
}

#[derive(Clone, Copy)]
struct Layout {
    is_stacked: bool,
    /// Of each board.
    area: Area,
    /// The most rows and columns that a board shows.
    shape: (usize, usize),
    tiles: Tiles,
    code: Area,
    code_font: f64,
}

impl Layout {
    /// The code gives way to the boards, and they are cut only if they still do not fit.
    fn new(replay: &Replay, whole: (usize, usize), digits: usize) -> Self {
        let letters =
            replay.about.code.iter().map(|line| line.chars().count() + 2).max().unwrap_or(0);
        let with = |(code_font, is_stacked): (f64, bool)| {
            let code = Area { width: letters as f64 * MONO_WIDTH * code_font, ..STAGE };
            let boards = Area { width: STAGE.width - code.width - GAP, ..STAGE };
            let area = boards.share(2, is_stacked, GAP / 2.0).less(CAPTION_HEIGHT);
            let fit = |shape| Tiles::fit(shape, digits, area);
            let least = if fit(whole).font < LEAST_FONT { FONT_OF_A_PART } else { LEAST_FONT };
            let most = |whole, shape: &dyn Fn(usize) -> (usize, usize)| {
                (1..=whole).rev().find(|&count| fit(shape(count)).font >= least).unwrap_or(1)
            };
            let columns = most(whole.1, &|columns| (1, columns));
            let shape = (most(whole.0, &|rows| (rows, columns)), columns);
            Self { is_stacked, area, shape, tiles: fit(shape), code, code_font }
        };
        let choices = [18.0, 16.0, 14.0].into_iter().flat_map(|font| [(font, false), (font, true)]);
        greatest_by(choices.map(with), |Self { shape, tiles, code_font, .. }| {
            (shape.0 * shape.1, tiles.font.min(1.7 * code_font), tiles.font)
        })
    }
}

impl<'a> Frames<'a> {
    fn new(trace: &'a Trace, replay: &'a Replay) -> Self {
        let map = &trace.rooms().map;
        let written = replay.steps.iter().flat_map(|step| &step.writes);
        let scales = [
            Scale::new(Kind::Rooms, map.values.iter().flatten().copied()),
            Scale::new(replay.about.kind, written.filter_map(|(_, slot)| slot.number())),
        ];
        let whole = (map.rows.max(replay.shape.0), map.columns.max(replay.shape.1));
        let layout =
            Layout::new(replay, whole, scales.iter().map(tiles::digits).fold(0, usize::max));
        let view = |caption, scale, table: Work| {
            let window =
                (0..table.rows().min(layout.shape.0), 0..table.columns.min(layout.shape.1));
            View { caption, scale, table, window }
        };
        let sentences = replay.steps.iter().map(|step| std::slice::from_ref(&step.sentence));
        let [rooms, work] = scales;
        Self {
            trace,
            replay,
            layout,
            sentence: Pen::new(25.0, INK).small_enough(SENTENCE, sentences),
            rooms: view("Rooms", rooms, Work::of_map(map)),
            work: view(replay.about.caption, work, Work::new(replay.shape)),
        }
    }

    fn next(&mut self, index: usize) -> String {
        let Replay { about, steps, .. } = self.replay;
        let step = &steps[index];
        let boards = self.advance_boards(step);

        let sentence = self.sentence.paragraph(SENTENCE.width, &step.sentence);
        let arithmetic = step.arithmetic.as_deref().unwrap_or_default();
        let stage = beside(GAP, [boards, self.side(index)]);
        let legend = match about.kind {
            Kind::Needs => format!("{NEED_MEANING} Dashes mark the needs that are read."),
            _ => NOTATION.to_owned(),
        };
        let body = [
            Piece { height: SENTENCE.height - 10.0, ..sentence },
            Pen::new(ARITHMETIC, NEED).mono().line(BODY.width, arithmetic),
            // A log grows into the space under the code.
            if about.log.is_some() {
                Piece { height: STAGE.height, ..stage }
            } else {
                stage.centred_in(STAGE)
            },
            Pen::new(16.0, MUTED).line(BODY.width, &legend),
        ];
        let corner = format!("{}. Step {} of {}", about.phases[step.phase], index + 1, steps.len());
        let labels = Labels {
            title: &self.trace.title,
            size: &self.trace.size,
            corner: &corner,
            heading: &corner,
            description: &format!("{} {arithmetic}", step.sentence),
        };
        slide::svg(labels, &stack(12.0, body))
    }

    /// Takes `step`, and draws the rooms and the method's table as it leaves them.
    fn advance_boards(&mut self, step: &Step) -> Piece {
        let layout = self.layout;
        self.work.table.apply(step);
        let is_like_grid = self.work.table.rows() >= self.rooms.table.rows();
        let last_written = step.writes.last().map(|&(slot, _)| slot);
        self.rooms.follow(step.room.or(last_written.filter(|_| step.clears)));
        self.work.follow(step.slot().or(last_written));
        let boards = [
            self.rooms.draw(layout, &step.route, step.room, &[]),
            self.work.draw(
                layout,
                if is_like_grid { &step.route } else { &[] },
                step.slot(),
                &step.reads,
            ),
        ];
        let boards =
            if layout.is_stacked { stack(GAP / 2.0, boards) } else { beside(GAP / 2.0, boards) };
        Piece { width: STAGE.width - layout.code.width - GAP, ..boards }
    }

    /// The code, and under it the end of the log.
    fn side(&self, index: usize) -> Piece {
        let (Replay { about, steps, .. }, Layout { code: area, code_font, .. }) =
            (self.replay, self.layout);
        let row = |indent: usize, text: &str, is_lit: bool| {
            let (height, left) =
                (CODE_LINE * code_font, (indent + 1) as f64 * MONO_WIDTH * code_font);
            let pen = Pen::new(code_font, if is_lit { INK } else { MUTED }).mono();
            let markup = html! {
                @if is_lit {
                    rect width=(px(area.width)) height=(px(height)) fill=(PAPER.towards(RING, 0.35)) {}
                }
                (pen.write((left, height / 2.0), pen.shortened(area.width - left, text)))
            };
            Piece { width: area.width, height, markup }
        };
        let Step { lines: (first, last), .. } = steps[index];
        let code = about.code.iter().enumerate().map(|(number, line)| {
            let text = line.trim_start();
            row(line.len() - text.len(), text, (first..=last).contains(&number))
        });
        let code = captioned(&self.replay.heading, area.width, stack(0.0, code));
        let Some(heading) = about.log else { return code };

        let count = (area.height - code.height - CAPTION_HEIGHT - 12.0) / (CODE_LINE * code_font);
        let shown = log_window(&steps[..=index], count as usize);
        let least_depth = shown.iter().map(|(entry, _)| entry.depth).min().unwrap_or(0);
        let log = shown.iter().map(|&(entry, is_lit)| {
            let result = if entry.known_at <= index { &entry.result } else { "" };
            let indent = (2 * (entry.depth - least_depth)).min(20);
            row(indent, &format!("{} {result}", entry.text), is_lit)
        });
        stack(12.0, [code, captioned(heading, area.width, stack(0.0, log))])
    }
}

/// Up to `count` entries of the log after `steps`, each with whether the last step made or finished
/// it. They are the last ones, unless that would leave such an entry out.
fn log_window(steps: &[Step], count: usize) -> Vec<(&Entry, bool)> {
    let last = steps.len() - 1;
    let entries = steps.iter().enumerate().filter_map(|(at, step)| {
        let entry = step.entry.as_ref()?;
        Some((entry, at == last || entry.known_at == last))
    });
    let entries: Vec<_> = entries.collect();
    let first_lit = entries.iter().position(|&(_, is_lit)| is_lit).unwrap_or(usize::MAX);
    let from = entries.len().saturating_sub(count).min(first_lit);
    entries.into_iter().skip(from).take(count).collect()
}

impl View {
    /// Moves the window as little as shows `room` and the rooms around it.
    fn follow(&mut self, room: Option<Room>) {
        let slide = |part: &mut Range<usize>, at: usize, whole: usize| {
            let margin = usize::from(part.len() > 2);
            let start = part.start.min(at.saturating_sub(margin));
            let start = start.max((at + margin + 1).min(whole).saturating_sub(part.len()));
            *part = start..start + part.len();
        };
        if let Some((row, column)) = room {
            slide(&mut self.window.0, row, self.table.rows());
            slide(&mut self.window.1, column, self.table.columns);
        }
    }

    fn draw(&self, layout: Layout, route: &[Room], ring: Option<Room>, dashed: &[Room]) -> Piece {
        let Work { columns, ref slots } = self.table;
        let face = Face { scale: &self.scale, columns, slots, route, ring, dashed };
        let is_whole = self.window.0.len() * self.window.1.len() == slots.len();
        let caption = format!("{}{}", self.caption, if is_whole { "" } else { " (part)" });
        captioned(&caption, layout.area.width, layout.tiles.draw(&face, &self.window))
    }
}
