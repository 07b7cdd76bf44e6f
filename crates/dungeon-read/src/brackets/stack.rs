//! The open brackets: what each opening means, and where what each pair held belongs.

use std::collections::VecDeque;

use super::dress::{self, Call};
use super::flats::Flats;
use super::frame::{Body, Frame};
use super::lexer::{self, Kind, Token};
use super::list::{Content, List, Slot, needs_evaluating};
use crate::fast::{Extent, Gap, RowSpelling};
use crate::number::Problem;
use crate::text::Text;
use crate::{Entry, Error, Rooms, limits};

pub(super) struct Stack {
    frames: Vec<Frame>,
    /// Grids and errors in order. If `held`, the last may still be spoiled by what follows it.
    results: VecDeque<Result<Entry, Error>>,
    held: bool,
    found: usize,
    flats: Flats,
    /// Whether a flat list is a grid by itself.
    flats_are_grids: bool,
    line: u64,
    context: Context,
}

/// What came before the next token.
struct Context {
    last: Kind,
    /// The last word.
    word: Vec<u8>,
    /// Whether the last tokens were a number and `*`, or are a name after an operator.
    operand: bool,
    /// Whether the last token closed a row or a grid.
    after_list: bool,
    /// Whether that was a row split by spaces.
    after_spaced_row: bool,
    /// Whether a single quote has come, so that one after a list may close it.
    quoted: bool,
    /// The sizes in this statement's declaration, as in `int rooms[3][4]`.
    declared: Option<(usize, usize)>,
}

impl Stack {
    pub(super) fn new(flats_are_grids: bool) -> Self {
        let context = Context {
            last: Kind::Newline,
            word: Vec::new(),
            operand: false,
            after_list: false,
            after_spaced_row: false,
            quoted: false,
            declared: None,
        };
        let (frames, results, flats) = Default::default();
        Self { frames, results, held: false, found: 0, flats, flats_are_grids, line: 0, context }
    }

    pub(super) fn last(&self) -> Kind {
        self.context.last
    }

    /// The number of grids and errors so far.
    pub(super) fn found(&self) -> usize {
        self.found
    }

    pub(super) fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    pub(super) fn is_at_line_start(&self) -> bool {
        !self.is_open() && self.context.last == Kind::Newline
    }

    pub(super) fn has_ready(&self) -> bool {
        self.results.len() > usize::from(self.held)
    }

    pub(super) fn pop_ready(&mut self) -> Option<Result<Entry, Error>> {
        if self.has_ready() { self.results.pop_front() } else { None }
    }

    pub(super) fn holds_error(&self) -> bool {
        self.held && matches!(self.results.back(), Some(Err(_)))
    }

    pub(super) fn report(&mut self, error: Error) {
        self.results.push_back(Err(error));
        self.found += 1;
        self.held = false;
    }

    /// Forgets the open brackets.
    pub(super) fn clear(&mut self) {
        self.frames.clear();
        self.held = false;
    }

    /// Gives up on the open brackets, and on a grid that they held, for the sake of `error`.
    pub(super) fn abandon(&mut self, error: Error) {
        if self.held && !self.holds_error() {
            self.results.pop_back();
        }
        self.report(error);
        self.clear();
    }

    /// Ends the open brackets at the end of the `whole`. That is an error if they matter, or `always`.
    pub(super) fn cut_short(&mut self, text: &mut Text<'_>, whole: &str, always: bool) {
        let always = always && self.frames.first().is_some_and(|frame| frame.bracket != b'(');
        if always
            || self
                .frames
                .iter()
                .any(|frame| frame.matters() || frame.inner && frame.bracket != b'(')
        {
            let closers: String =
                self.frames.iter().rev().map(|frame| char::from(frame.closer())).collect();
            let error = Error::new(format!(
                "the {whole} is cut short: it ends before the closing `{closers}`"
            ));
            let fault = self.frames.iter_mut().rev().find_map(|frame| match &mut frame.body {
                Body::List(list) if list.has_rows() => list.fault.take(),
                _ => None,
            });
            self.abandon(fault.unwrap_or_else(|| error.at(text.source.place(0..0))));
        }
        self.clear();
    }

    /// Takes the end of a line, which may be the `last`.
    pub(super) fn newline(&mut self, last: bool) {
        match self.frames.last_mut() {
            Some(Frame { body: Body::List(list), bracket: b'[', .. }) => list.newline(),
            Some(_) => {}
            None => self.held = false,
        }
        if last && self.found == 0 {
            self.results.extend(self.flats.finish());
        }
        self.line += 1;
        self.context.last = Kind::Newline;
        self.context.operand = false;
    }

    /// Takes and consumes any other token. After an error, the open brackets mean nothing.
    pub(super) fn take(&mut self, text: &mut Text<'_>, token: Token) -> Result<(), Error> {
        match token.kind {
            Kind::Open(bracket) => self.open(text, bracket, token.spaced)?,
            Kind::Close(closer) => return self.close(text, closer),
            Kind::Number if token.length > limits::TOKEN => {
                return Err(Problem::TooLong
                    .error(text.source.rest())
                    .at(text.source.place(0..token.length)));
            }
            _ => {
                self.note(text, token)?;
                match self.frames.last_mut() {
                    Some(frame) => frame.take(text, token)?,
                    None => text.source.consume(token.length),
                }
            }
        }
        (self.context.last, self.context.after_list) =
            (token.kind, self.context.after_list && token.kind == Kind::Comma);
        if token.kind == Kind::Comma || token.kind == Kind::Number {
            self.take_cells(text);
        }
        Ok(())
    }

    /// Remembers what a token means for a list that follows it.
    fn note(&mut self, text: &mut Text<'_>, token: Token) -> Result<(), Error> {
        let context = &mut self.context;
        let rest = text.source.rest();
        self.flats.interrupted |= self.frames.is_empty() && token.kind != Kind::Comma;
        context.operand = match token.kind {
            Kind::Other('*') => context.last == Kind::Number && rest.get(1) != Some(&b'*'),
            Kind::Other('-') => {
                rest.get(1).is_some_and(|byte| !byte.is_ascii_whitespace())
                    && (token.spaced || context.last != Kind::Word)
            }
            Kind::Word => context.operand && context.last != Kind::Word,
            _ => false,
        };
        match token.kind {
            Kind::Word => {
                rest[..token.length].clone_into(&mut context.word);
                context.declared = dress::declared_size(&context.word);
                if self.frames.is_empty() && rest.starts_with(b"Input:") && self.found > 0 {
                    let error = Error::new(
                        "this label comes after a grid that has none, and only labelled grids count",
                    );
                    return Err(error
                        .with_help("remove the grids before it")
                        .at(text.source.place(0..6)));
                }
            }
            Kind::Quote(b'\'') => context.quoted = true,
            Kind::Semicolon => context.declared = None,
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, text: &mut Text<'_>, bracket: u8, spaced: bool) -> Result<(), Error> {
        if self.frames.len() == limits::NESTING {
            let message = format!(
                "brackets are nested more than {} deep, which is the limit",
                limits::NESTING
            );
            return Err(Error::new(message).at(text.source.place(0..1)));
        }
        let Context { last, ref word, operand, .. } = self.context;
        let is_macro = last == Kind::Word && word.ends_with(b"!");
        let ahead = &lexer::ahead(&mut text.source)[1..];
        // A subscript has neither lists nor spaces between its numbers.
        let next_list =
            self.context.after_list && (ahead.starts_with(b"[") || self.context.after_spaced_row);
        let sized =
            bracket == b'(' && ahead.iter().find(|byte| !byte.is_ascii_digit()) == Some(&b')');
        let touches = !spaced
            && (last == Kind::Word && !is_macro
                || matches!(last, Kind::Close(b']' | b')')) && !next_list);
        let call = match (bracket, last) {
            // `new Array(3)` has three empty slots.
            (b'(', Kind::Word) if word == b"Array" && sized => Some(Call::Converts),
            (b'(', Kind::Word) => Some(dress::call(word))
                .filter(|&call| !spaced || call != Call::Unknown && word.len() > 4),
            (b'(', _) if touches => Some(Call::Unknown),
            _ => None,
        };
        let subscript = bracket == b'[' && touches;
        let body = match call {
            Some(call @ (Call::Computes | Call::Solves | Call::Unknown)) => Body::Code(call),
            _ => Body::List(List::new(call)),
        };

        let mut inner = false;
        if let Some(Frame { body: Body::List(list), .. }) = self.frames.last_mut() {
            let dressed = bracket == b'{' || call.is_some() || is_macro || last != Kind::Word;
            inner = matches!(body, Body::List(_))
                && !subscript
                && match list.slot {
                    Slot::Empty | Slot::Filled => true,
                    Slot::Dressed => dressed,
                    Slot::Spoiled => false,
                };
            if inner { list.begin_list(bracket) } else { list.spoil(text, 1) }
        }
        let computed = operand
            || call == Some(Call::Computes)
            || self.frames.last().is_some_and(|frame| frame.computed);
        let prominent =
            matches!(last, Kind::Newline | Kind::Other('=' | ':')) || self.context.after_list;
        self.frames.push(Frame {
            bracket,
            body,
            inner,
            subscript,
            computed,
            prominent,
            line: self.line,
        });
        self.context.operand = false;
        text.source.consume(1);
        Ok(())
    }

    fn close(&mut self, text: &mut Text<'_>, closer: u8) -> Result<(), Error> {
        // Prose may leave brackets open, or close what it never opened, as in "1)".
        let matching = self.frames.iter().rposition(|frame| frame.closer() == closer);
        let unclosed = &self.frames[matching.map_or(0, |index| index + 1)..];
        if let Some(frame) = unclosed.iter().rfind(|frame| frame.matters()).filter(|frame| {
            frame.inner
                || matches!(&frame.body, Body::List(list) if list.has_rows())
                || matching.is_some_and(|index| self.frames[index].bracket != b'(')
        }) {
            let message = format!("`{}` should be here", char::from(frame.closer()));
            return Err(Error::new(message).at(text.source.place(0..1)));
        }
        let Some(index) = matching else {
            if self.context.after_list && closer != b')' {
                let message = format!("this `{}` closes nothing", char::from(closer));
                return Err(Error::new(message).at(text.source.place(0..1)));
            }
            // A range such as `[1, 200)`.
            self.frames.pop_if(|frame| {
                !frame.inner
                    && frame.bracket != b'{'
                    && !matches!(&frame.body, Body::List(list) if list.batch)
            });
            text.source.consume(1);
            (self.context.last, self.context.after_list) = (Kind::Close(closer), false);
            return Ok(());
        };
        let frame = self.frames.drain(index..).next().expect("the index was just found");
        let spelling = self.deliver(text, frame);
        text.source.consume(1);
        self.context.last = Kind::Close(closer);
        spelling.map_or(Ok(()), |spelling| self.take_rows(text, spelling))
    }

    /// Hands on what a frame held. If that was a row, returns how more like it would be spelled.
    fn deliver(&mut self, text: &mut Text<'_>, frame: Frame) -> Option<RowSpelling> {
        let brackets = Some((frame.bracket, frame.closer()));
        let Frame { bracket, body, inner, subscript, computed, prominent, line } = frame;
        self.context.after_list = false;
        let list = match body {
            Body::List(list) => list,
            Body::Code(_) => {
                self.tell_parent(text, inner, false);
                return None;
            }
            Body::Object(object) => {
                let grids = object
                    .close()
                    .unwrap_or_else(|error| vec![Err(error.at(text.source.place(0..1)))]);
                self.tell_parent(text, inner, !grids.is_empty());
                grids.into_iter().for_each(|grid| self.add(grid, false));
                return None;
            }
        };
        let (batch, by_lines, plain) =
            (list.batch, list.is_split_by_lines_alone(), list.call.is_none() && !list.wordy);
        let bare = bracket == b'(' && list.call.is_none() && !list.has_rows();
        let gap = Gap { delimiter: list.commas.then_some(b','), multiline: !text.prompt };
        self.context.after_spaced_row = inner && !list.commas && list.columns() > 1;
        let mut content = list.close(text, bracket == b'(', inner);

        let quoted = self.context.quoted;
        let is_row_of_grid = inner && matches!(content, Content::Row(_));
        let changed = !is_row_of_grid
            && (computed || dress::computes(&lexer::ahead(&mut text.source)[1..], quoted));
        let mut refusal =
            || Some(needs_evaluating().at(text.source.place(0..1))).filter(|_| changed);
        match &mut content {
            Content::Grid(Ok(grid)) if subscript && grid.rows() == 1 => {
                content = Content::Prose(None)
            }
            Content::Row(_) if subscript => content = Content::Prose(None),
            Content::Grid(grid @ Ok(_)) if changed => *grid = Err(refusal()?),
            Content::Row(row @ Ok(_)) if changed => *row = Err(refusal()?),
            // The grid within parentheses has been handed on already.
            Content::Prose(_) if batch && changed => self.spoil_last(refusal()?),
            _ => {}
        }
        self.context.after_list = batch || !matches!(content, Content::Prose(_));

        let grandparent_is_list = self.frames.last().is_some_and(|parent| parent.inner);
        let content = match self.frames.last_mut() {
            Some(Frame { body: Body::List(parent), .. }) if inner => {
                parent.element(text, content, batch, grandparent_is_list)
            }
            _ => Some(content),
        };
        match content {
            None => {
                let Body::List(parent) = &self.frames.last()?.body else { return None };
                let columns = parent.clean_columns()?;
                (is_row_of_grid && plain && (bracket != b'(' || columns > 1))
                    .then_some(RowSpelling { gap, brackets, columns, label: false })
            }
            Some(Content::Grid(grid)) => {
                let grid = grid.map(|rooms| self.entry(text, rooms, by_lines));
                self.add(grid, false);
                None
            }
            Some(Content::Row(row)) => {
                self.flat(text, row, bare, prominent, line);
                None
            }
            Some(_) => None,
        }
    }

    /// Tells a list that its element was no list after all, and whether there were `grids` in it.
    fn tell_parent(&mut self, text: &mut Text<'_>, inner: bool, grids: bool) {
        if let Some(Frame { body: Body::List(parent), .. }) =
            self.frames.last_mut().filter(|_| inner)
        {
            parent.other_element(text, grids);
        }
    }

    /// Adds the doubts about a grid that has just closed.
    fn entry(&mut self, text: &mut Text<'_>, rooms: Rooms, by_lines: bool) -> Entry {
        let mut entry = Entry::new(rooms);
        let (rows, columns) = (entry.rooms.rows(), entry.rooms.columns());
        if let Some((r, c)) = self.context.declared.take().filter(|&size| size != (rows, columns)) {
            let message = format!(
                "the array is declared {r} x {c}, and only the {rows} x {columns} rooms written out were read"
            );
            entry.warn(Error::new(message).at(text.source.place(0..1)));
        }
        if by_lines {
            let doubt = Error::new(
                "each line within the brackets was read as a row, but they could be one long row",
            );
            entry.warn(
                doubt
                    .with_help("end each row with a semicolon, or put one row on one line")
                    .at(text.source.place(0..1)),
            );
        }
        entry
    }

    /// Takes a flat list that is not an element of another.
    fn flat(
        &mut self,
        text: &mut Text<'_>,
        mut row: Result<Vec<i32>, Error>,
        bare: bool,
        prominent: bool,
        line: u64,
    ) {
        if self.context.declared.take().is_some_and(|(rows, _)| rows > 1) {
            let error = Error::new("this flat list would have to be cut into the declared rows");
            row = row.and_then(|_| {
                Err(error.with_help("put brackets around each row").at(text.source.place(0..1)))
            });
        }
        let is_grid = match self.frames.last().map(|frame| &frame.body) {
            None => self.flats_are_grids,
            Some(Body::Object(object)) if object.wants_grid() => true,
            Some(Body::Code(Call::Solves | Call::Computes) | Body::List(_)) => false,
            Some(_) => return,
        };
        if is_grid {
            let mut rooms = Rooms::new(&text.options);
            self.add(row.and_then(|row| rooms.push_row(&row)).map(|()| Entry::new(rooms)), true);
        } else if self.found == 0 && (!bare || prominent) {
            let likely = prominent || row.as_ref().is_ok_and(|row| row.len() > 1);
            self.flats.add(text, row, likely, (line, self.line));
        }
    }

    fn innermost_object(&mut self) -> Option<&mut super::object::Object> {
        self.frames.iter_mut().rev().find_map(|frame| match &mut frame.body {
            Body::Object(object) => Some(object),
            _ => None,
        })
    }

    /// Hands a grid to the object that it is in, or else to the caller.
    fn add(&mut self, grid: Result<Entry, Error>, flat: bool) {
        match self.innermost_object() {
            Some(object) => object.add(grid, flat),
            None => {
                self.results.push_back(grid);
                self.found += 1;
                self.held = true;
            }
        }
    }

    fn spoil_last(&mut self, error: Error) {
        let held = self.held;
        let last = match self.innermost_object() {
            Some(object) => object.last_mut(),
            None => self.results.back_mut().filter(|_| held),
        };
        if let Some(last @ Ok(_)) = last {
            *last = Err(error);
        }
    }

    /// Offers the rest of a long row to the scanner.
    fn take_cells(&mut self, text: &mut Text<'_>) {
        if let Some(Frame { body: Body::List(list), .. }) =
            self.frames.last_mut().filter(|_| text.options.fast)
        {
            list.take_cells(text);
        }
    }

    /// Offers the rest of a grid to the scanner.
    fn take_rows(&mut self, text: &mut Text<'_>, spelling: RowSpelling) -> Result<(), Error> {
        // Only where the grid is the first, and is all that is open or is a member of all that is.
        let simple = self.found == 0
            && self.context.declared.is_none()
            && match &self.frames[..] {
                [grid] => !grid.computed,
                [Frame { body: Body::Object(object), .. }, grid] => {
                    object.is_empty() && !grid.computed
                }
                _ => false,
            };
        let closers: Vec<u8> =
            self.frames.iter().rev().filter(|_| simple).map(Frame::closer).collect();
        let Some(Frame { body: Body::List(list), .. }) = self.frames.last_mut() else {
            return Ok(());
        };
        list.take_rows(text, spelling, Extent { rows: None, closers: simple.then_some(&closers) })
    }
}
