//! Grids on which the models disagree with each other, and with the truth.

use std::ops::RangeInclusive;

use dungeon_game::Grid;
use dungeon_generate::{Recipe, Style};

use crate::MISTAKES;

/// The grids on which to observe a solution before [`diagnose`](crate::diagnose), with those of one
/// shape together. They are always the same, and small enough for a solution that tries every
/// route.
pub fn probes() -> Vec<Grid> {
    let mut grids: Vec<Grid> = MISTAKES.iter().flat_map(|mistake| mistake.grids()).collect();
    let mut add = |(rows, columns): (u32, u32), range: RangeInclusive<i32>, style, count| {
        let Ok(recipe) = Recipe::new(rows, columns, range, style) else { return };
        let rooms = |index| recipe.rooms(u64::from(rows * 1000 + columns), index).collect();
        let grid = |index| Grid::new(rows as usize, columns as usize, rooms(index));
        grids.extend((0..count).flat_map(grid));
    };
    let small = (1..=4).flat_map(|rows| (1..=4).map(move |columns| (rows, columns)));
    for shape in small.chain([(6, 6)]) {
        add(shape, -9..=9, Style::Uniform, 5);
        add(shape, -90..=60, Style::Uniform, if shape.0 > 3 { 20 } else { 5 });
        add(shape, -1000..=0, Style::Demons, 2);
        add(shape, -50..=50, Style::ForwardTrap, 4);
        add(shape, -50..=50, Style::RichTrap, 2);
    }
    // Great needs, which find a low bound or a small sentinel.
    for shape in [(1, 12), (120, 1), (2, 30), (1, 200)] {
        add(shape, -1000..=-900, Style::Demons, 2);
    }
    grids.sort_by_key(|grid| (grid.rooms().len(), grid.rows()));
    grids
}
