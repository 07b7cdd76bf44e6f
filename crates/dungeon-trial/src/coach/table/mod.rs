//! The table that a solution built for the failing grid, beside the true one.

mod layout;
mod printed;

use std::time::Duration;

use dungeon_edits::keeping_tables;
use dungeon_game::{Grid, needs};
use dungeon_languages::Tables;

use super::requests;
use crate::findings::Table;
use crate::program::{Case, LOAD_TIME};
use crate::report::Report;
use crate::runner::{Job, Runner, RunnerError, Terms, Toolchain};
use crate::subject::Subject;
use layout::{Cell, Sighting};

const TIME: Duration = Duration::from_secs(1);

/// The failing grid is often too small to show which table holds the needs, and how.
const PROBES: [&[&[i32]]; 4] = [
    &[&[-2, -7, -4], &[-5, -1, -9], &[-8, -3, -6]],
    &[&[-9, 4, -6], &[3, -8, 2], &[-7, 5, -12]],
    &[&[-3, -1, -8, -5], &[-6, -9, -2, -4]],
    &[&[5, 2, -9], &[4, -7, 6]],
];

/// Gives the `report` a table if one is recognised, and a need in it is wrong.
pub(super) async fn compare<T: Toolchain>(
    toolchain: &T,
    runner: &T::Runner,
    subject: Subject<'_>,
    case: &Case,
    is_recursive: bool,
    report: &mut Report,
) -> Result<(), RunnerError<T>> {
    let Some(source) = subject.source else { return Ok(()) };
    let keeping = match source.language.coaching.map_or(Tables::Printed, |coaching| coaching.tables)
    {
        Tables::Kept => keeping_tables(source, subject.entries).map(|text| source.with_text(text)),
        _ => None,
    };
    let mut kept = None;
    if let Some(source) = &keeping {
        let Subject { entries, limits, .. } = subject;
        let job = Job { source, entries, limits, time: LOAD_TIME, has_variants: false };
        kept = toolchain.build(job).await?.runner.ok();
    }
    let finds = source.language.coaching.is_some_and(|coaching| coaching.tables == Tables::Found);
    let asked = kept.as_ref().or(finds.then_some(runner));

    let mut read = None;
    if let Some(runner) = asked {
        read = layout::read(&sightings(runner, subject, case, true).await?, is_recursive);
    }
    if read.is_none() && !report.prints.is_empty() {
        read = layout::read(&sightings(runner, subject, case, false).await?, is_recursive);
    }
    if let Some((cells, origin)) = read {
        report.tell_table(&case.grid, &cells, origin);
    }
    Ok(())
}

/// The tables for `case`, and then for each probe: those among its variables, or those it prints.
async fn sightings<R: Runner>(
    runner: &R,
    subject: Subject<'_>,
    case: &Case,
    is_coached: bool,
) -> Result<Vec<Sighting>, R::Error> {
    let probes = PROBES.map(|rows| Case::new(Grid::from_rows(rows).expect("the rows match")));
    let mut sightings = Vec::new();
    for case in [case].into_iter().chain(&probes) {
        let asking = [requests::keep(case), requests::tables()];
        let grids = if is_coached { asking.iter().collect() } else { vec![&case.grid] };
        let terms = Terms { is_coached, ..requests::terms(subject, TIME, TIME) };
        let run = runner.run(&grids, terms, &mut |_, _| true).await?;
        let answer = run.answers.get(grids.len() - 1).and_then(|answer| answer.number());
        let tables = printed::tables(&run.prints, case.grid.rows(), is_coached);
        sightings.push(Sighting { grid: case.grid.clone(), answer, tables });
    }
    Ok(sightings)
}

fn true_needs(grid: &Grid) -> Vec<Vec<u64>> {
    let needs = needs(grid).expect("the grid is small");
    (0..grid.rows())
        .map(|row| (0..grid.columns()).map(|column| needs[(row, column)]).collect())
        .collect()
}

impl Report {
    fn tell_table(&mut self, grid: &Grid, cells: &[Vec<Cell>], origin: String) {
        let needs = true_needs(grid);
        let rooms =
            (0..grid.rows()).flat_map(|row| (0..grid.columns()).map(move |column| [row, column]));
        let is_wrong = |&[row, column]: &[usize; 2]| {
            ![Cell::Empty, Cell::Number(needs[row][column] as i64)].contains(&cells[row][column])
        };
        let Some(first) = rooms.filter(is_wrong).max_by_key(|[row, column]| row + column) else {
            if cells[0][0] != Cell::Empty {
                self.notes.push(format!("For this grid, every need is right in {origin}."));
            }
            return;
        };
        let theirs =
            cells.iter().map(|row| row.iter().map(|cell| cell.number()).collect()).collect();
        let arithmetic = arithmetic(grid, &needs, first);
        self.table = Some(Table { theirs, needs, first, origin, arithmetic });
    }
}

fn arithmetic(grid: &Grid, needs: &[Vec<u64>], [row, column]: [usize; 2]) -> String {
    let (right, below) = (needs[row].get(column + 1), needs.get(row + 1).map(|next| &next[column]));
    let (after, reason) = match (right, below) {
        (Some(right), Some(below)) => (
            format!("min({right}, {below})"),
            format!("the room to its right needs {right} and the one below needs {below}"),
        ),
        (Some(right), None) => (right.to_string(), format!("the room to its right needs {right}")),
        (None, Some(below)) => (below.to_string(), format!("the room below needs {below}")),
        (None, None) => ("1".to_owned(), "he must leave it with 1".to_owned()),
    };
    let (room, need) = (grid[(row, column)], needs[row][column]);
    let taken = if room < 0 { format!("({room})") } else { room.to_string() };
    format!(
        "Room ({row}, {column}) holds {room}, and {reason}, so its need is max(1, {after} - {taken}) = {need}."
    )
}
