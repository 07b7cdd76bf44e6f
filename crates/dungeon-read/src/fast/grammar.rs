//! Clean cells, rows and JSON lines: the scanner's runs, and exactly what may lie between them.

use dungeon_game::{Grid, GridRef};
use fearless_simd::{Level, Simd, dispatch};

use super::numbers::{Gap, Scanner};

/// How a grid's rows are spelled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RowSpelling {
    pub(crate) gap: Gap,
    /// With these, a row is a list that follows another. Without, it is a line.
    pub(crate) brackets: Option<(u8, u8)>,
    pub(crate) columns: usize,
    /// Whether one more number comes first, to be dropped.
    pub(crate) label: bool,
}

impl RowSpelling {
    /// The byte that ends each row and is nowhere else in one.
    pub(super) fn terminator(self) -> u8 {
        self.brackets.map_or(b'\n', |(_, close)| close)
    }
}

/// Appends the run of numbers at the start of `text` to `rooms`, and returns its length.
pub(crate) fn cells(text: &[u8], gap: Gap, rooms: &mut Vec<i32>) -> usize {
    dispatch!(Level::new(), simd => cells_on(simd, text, gap, rooms))
}

#[inline(always)]
pub(super) fn cells_on<S: Simd>(simd: S, text: &[u8], gap: Gap, rooms: &mut Vec<i32>) -> usize {
    let mut scanner = Scanner::new(simd, rooms);
    let end = scanner.run(text, 0, gap);
    scanner.finish(scanner.count());
    end
}

/// Sets `rooms` to the whole rows at the start of `text`, and returns their length.
pub(super) fn rows(text: &[u8], spelling: RowSpelling, rooms: &mut Vec<i32>) -> usize {
    rooms.clear();
    let end = dispatch!(Level::new(), simd => rows_on(simd, text, spelling, rooms));
    if spelling.label {
        let (columns, rows) = (spelling.columns, rooms.len() / (spelling.columns + 1));
        for row in 0..rows {
            rooms.copy_within(row * (columns + 1) + 1..(row + 1) * (columns + 1), row * columns);
        }
        rooms.truncate(rows * columns);
    }
    end
}

#[inline(always)]
fn rows_on<S: Simd>(simd: S, text: &[u8], spelling: RowSpelling, rooms: &mut Vec<i32>) -> usize {
    let mut scanner = Scanner::new(simd, rooms);
    let mut cursor = Cursor { text, at: 0, gap: spelling.gap };
    let (mut end, mut count) = (0, 0);
    loop {
        let whole = match spelling.brackets {
            Some((open, close)) => {
                // A list that touches the last one, or a word, could be a subscript or a type.
                (cursor.eat(b',') || cursor.at > end)
                    && cursor.eat(open)
                    && cursor.run(&mut scanner)
                    && cursor.eat(close)
                    && matches!(
                        text.get(cursor.at),
                        None | Some(b',' | b']' | b'}' | b')' | b' ' | b'\r' | b'\n')
                    )
            }
            None => cursor.run(&mut scanner) && cursor.end_of_line(),
        };
        if !whole || scanner.count() - count != spelling.columns + usize::from(spelling.label) {
            scanner.finish(count);
            return end;
        }
        (end, count) = (cursor.at, scanner.count());
    }
}

/// Small grids, end to end.
#[derive(Debug, Default)]
pub(crate) struct Grids {
    pub(crate) rooms: Vec<i32>,
    pub(crate) shapes: Vec<Shape>,
}

impl Grids {
    pub(crate) fn iter(&self) -> impl Iterator<Item = GridRef<'_>> {
        let mut rooms = &self.rooms[..];
        self.shapes.iter().map_while(move |&Shape { rows, columns }| {
            Grid::borrowed(rows, columns, rooms.split_off(..rows * columns)?).ok()
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

/// Sets `grids` to the JSON lines at the start of `text` that hold a grid and nothing else, bare or
/// as an object's `grid` or `dungeon`. Returns their length.
pub(super) fn json_lines(text: &[u8], grids: &mut Grids) -> usize {
    grids.rooms.clear();
    grids.shapes.clear();
    dispatch!(Level::new(), simd => json_lines_on(simd, text, grids))
}

#[inline(always)]
fn json_lines_on<S: Simd>(simd: S, text: &[u8], grids: &mut Grids) -> usize {
    let mut scanner = Scanner::new(simd, &mut grids.rooms);
    let mut cursor = Cursor { text, at: 0, gap: Gap { delimiter: Some(b','), multiline: false } };
    loop {
        let (end, count) = (cursor.at, scanner.count());
        match cursor.json_line(&mut scanner) {
            Some(shape) => grids.shapes.push(shape),
            None => {
                scanner.finish(count);
                return end;
            }
        }
    }
}

struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
    gap: Gap,
}

impl Cursor<'_> {
    #[inline(always)]
    fn skip_blanks(&mut self) {
        while self.text.get(self.at).is_some_and(|&byte| byte <= b' ' && self.gap.is_blank(byte)) {
            self.at += 1;
        }
    }

    /// Skips blanks, and then `byte` if it is next.
    #[inline(always)]
    fn eat(&mut self, byte: u8) -> bool {
        if self.text.get(self.at) != Some(&byte) {
            self.skip_blanks();
        }
        let found = self.text.get(self.at) == Some(&byte);
        self.at += usize::from(found);
        found
    }

    #[inline(always)]
    fn eat_text(&mut self, text: &[u8]) -> bool {
        self.skip_blanks();
        let found = self.text[self.at..].starts_with(text);
        self.at += if found { text.len() } else { 0 };
        found
    }

    #[inline(always)]
    fn end_of_line(&mut self) -> bool {
        self.eat(b'\n') || self.eat_text(b"\r\n")
    }

    /// Skips blanks, and then takes at least one number.
    #[inline(always)]
    fn run<S: Simd>(&mut self, scanner: &mut Scanner<'_, S>) -> bool {
        self.skip_blanks();
        let start = self.at;
        self.at = scanner.run(self.text, start, self.gap);
        self.at > start
    }

    #[inline(always)]
    fn json_line<S: Simd>(&mut self, scanner: &mut Scanner<'_, S>) -> Option<Shape> {
        let object = !self.eat(b'[');
        let key = |this: &mut Self| this.eat_text(b"\"grid\"") || this.eat_text(b"\"dungeon\"");
        if object && !(self.eat(b'{') && key(self) && self.eat(b':') && self.eat(b'[')) {
            return None;
        }
        let mut shape = Shape { rows: 0, columns: 0 };
        loop {
            let before = scanner.count();
            (self.eat(b'[') && self.run(scanner) && self.eat(b']')).then_some(())?;
            let columns = scanner.count() - before;
            (shape.rows == 0 || columns == shape.columns).then_some(())?;
            shape = Shape { rows: shape.rows + 1, columns };
            if !self.eat(b',') {
                break;
            }
        }
        (self.eat(b']') && (!object || self.eat(b'}')) && self.end_of_line()).then_some(shape)
    }
}
