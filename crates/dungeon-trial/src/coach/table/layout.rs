//! Telling which table holds the needs, and how, from what it holds for several grids.

use dungeon_game::Grid;

use super::true_needs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    /// As in a memo, for a room that it was not asked about.
    Empty,
    Infinite,
    Number(i64),
}

impl Cell {
    pub(super) fn number(self) -> Option<i64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// A table of the solution's, which may be the one that holds its needs.
pub(super) struct Candidate {
    /// It is the same for every grid. A variable's is in backquotes.
    pub(super) name: String,
    pub(super) rows: Vec<Vec<Cell>>,
}

/// What a solution did with one grid.
pub(super) struct Sighting {
    pub(super) grid: Grid,
    pub(super) answer: Option<i64>,
    pub(super) tables: Vec<Candidate>,
}

/// What a table holds for a room: the need from it, and the words for that.
type Meaning = (fn(i64) -> i64, &'static str);

const MEANINGS: [Meaning; 3] = [
    (|need| need, ""),
    (|spare| spare + 1, ", with 1 added"),
    (|debt| 1 - debt, ", with each debt taken from 1"),
];

/// What speaks for a layout, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Support {
    has_no_wrong_need: bool,
    /// Whether its first room always gives the solution's answer.
    gives_answers: bool,
    right_needs: usize,
}

#[derive(Clone, Copy)]
struct Layout<'a> {
    name: &'a str,
    /// How many rows and columns come before the grid's.
    border: usize,
    meaning: Meaning,
    /// What a memo holds for the last room if it is never stored.
    unset: Option<Cell>,
}

impl Layout<'_> {
    fn raw(&self, sighting: &Sighting, row: usize, column: usize) -> Cell {
        let table = sighting.tables.iter().find(|table| table.name == self.name);
        let cell =
            table.and_then(|table| table.rows.get(row + self.border)?.get(column + self.border));
        cell.copied().unwrap_or(Cell::Empty)
    }

    fn last_room(&self, sighting: &Sighting) -> Cell {
        self.raw(sighting, sighting.grid.rows() - 1, sighting.grid.columns() - 1)
    }

    fn needs(&self, sighting: &Sighting) -> Vec<Vec<Cell>> {
        let (rows, columns) = (sighting.grid.rows(), sighting.grid.columns());
        let need = |row, column| match self.raw(sighting, row, column) {
            cell if (row + 1, column + 1) == (rows, columns) && Some(cell) == self.unset => {
                Cell::Empty
            }
            Cell::Number(number) => Cell::Number(self.meaning.0(number)),
            cell => cell,
        };
        (0..rows).map(|row| (0..columns).map(|column| need(row, column)).collect()).collect()
    }

    /// How much speaks for it, if that is enough: a third of the needs over 1 are right, or the
    /// first room always gives the solution's answer.
    fn support(&self, sightings: &[Sighting]) -> Option<Support> {
        let (mut right, mut all, mut answers, mut is_grid) = (0, 0, Vec::new(), true);
        let mut has_no_wrong_need = true;
        for sighting in sightings.iter().filter(|sighting| !sighting.tables.is_empty()) {
            let (theirs, truth) = (self.needs(sighting), true_needs(&sighting.grid));
            let pairs = theirs.iter().flatten().zip(truth.iter().flatten());
            has_no_wrong_need &= (pairs.clone())
                .all(|(cell, &need)| [Cell::Empty, Cell::Number(need as i64)].contains(cell));
            let pairs = pairs.filter(|&(_, &need)| need > 1);
            all += pairs.clone().count();
            right += pairs.filter(|&(cell, &need)| *cell == Cell::Number(need as i64)).count();
            is_grid &= self.raw(sighting, 0, 0) == Cell::Number(sighting.grid[(0, 0)].into());
            answers.extend(theirs[0][0].number().zip(sighting.answer));
        }
        let gives_answers = answers.iter().all(|(first, answer)| first == answer)
            && answers.len() >= 3
            && answers.iter().any(|pair| *pair != answers[0]);
        let is_enough = !is_grid && (gives_answers || (right >= 4 && 3 * right >= all));
        is_enough.then_some(Support { has_no_wrong_need, gives_answers, right_needs: right })
    }
}

/// The needs that the solution has for the first of the grids, and words for where they are from.
pub(super) fn read(sightings: &[Sighting], is_recursive: bool) -> Option<(Vec<Vec<Cell>>, String)> {
    let mut layouts = Vec::new();
    for table in sightings.iter().flat_map(|sighting| &sighting.tables) {
        for (border, meaning) in
            [0, 1].into_iter().flat_map(|border| MEANINGS.map(|meaning| (border, meaning)))
        {
            let layout = Layout { name: &table.name, border, meaning, unset: None };
            let last = layout.last_room(&sightings[1]);
            let is_unset =
                is_recursive && sightings[1..3].iter().all(|other| layout.last_room(other) == last);
            layouts.push(Layout {
                unset: Some(last).filter(|cell| is_unset && *cell != Cell::Number(1)),
                ..layout
            });
        }
    }
    // Of two that are as good, the first is taken.
    let supported =
        layouts.iter().rev().filter_map(|layout| Some((layout.support(sightings)?, layout)));
    let (_, layout) = supported.max_by_key(|&(support, _)| support)?;
    let name = match layout.name {
        call if call.ends_with("()`") => {
            &format!("the results of {}`", call.trim_end_matches("()`"))
        }
        "`the grid`" => "the grid",
        variable if variable.starts_with('`') => variable,
        _ => "the table that it printed",
    };
    Some((layout.needs(&sightings[0]), format!("{name}{}", layout.meaning.1)))
}
