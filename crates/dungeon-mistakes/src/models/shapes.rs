//! Mistakes that show in where a solution fails. What it does there depends on its language.

use std::collections::BTreeMap;

use crate::Observation;

/// For each shape, whether the solution failed on any grid of it.
fn failures(seen: &[Observation<'_>]) -> BTreeMap<(usize, usize), bool> {
    let mut shapes = BTreeMap::new();
    for seen in seen {
        *shapes.entry((seen.grid.rows(), seen.grid.columns())).or_default() |= !seen.is_right();
    }
    shapes
}

/// The share of the small shapes of a kind on which it failed. The probes have many grids of each.
fn share_failed(seen: &[Observation<'_>], is_of_kind: fn(usize, usize) -> bool) -> f64 {
    let mut kind = failures(seen);
    kind.retain(|&(rows, columns), _| rows.max(columns) <= 4 && is_of_kind(rows, columns));
    kind.values().filter(|&&failed| failed).count() as f64 / kind.len().max(1) as f64
}

fn fails_only(seen: &[Observation<'_>], is_of_kind: fn(usize, usize) -> bool) -> bool {
    failures(seen).iter().all(|(&(rows, columns), &failed)| !failed || is_of_kind(rows, columns))
}

pub(crate) fn swapped(seen: &[Observation<'_>]) -> bool {
    fails_only(seen, |rows, columns| rows != columns)
        && !fails_only(seen, |rows, columns| rows == 1 || columns == 1)
        && (share_failed(seen, |rows, columns| rows < columns) >= 0.5
            || share_failed(seen, |rows, columns| rows > columns) >= 0.5)
}

pub(crate) fn single_line(seen: &[Observation<'_>]) -> bool {
    let on_every_lone_room = {
        let mut lone = seen.iter().filter(|seen| seen.grid.rooms().len() == 1 && seen.truth > 1);
        lone.clone().next().is_some() && lone.all(|seen| !seen.is_right())
    };
    fails_only(seen, |rows, columns| rows == 1 || columns == 1)
        && (on_every_lone_room
            || share_failed(seen, |rows, columns| rows == 1 && columns > 1) == 1.0
            || share_failed(seen, |rows, columns| columns == 1 && rows > 1) == 1.0)
}
