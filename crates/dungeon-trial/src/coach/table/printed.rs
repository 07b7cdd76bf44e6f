//! Reading tables from what a solution printed.

use super::layout::{Candidate, Cell};

/// A number this large stands for infinity.
const INFINITE: i64 = 999_999;

/// The cells of one row, such as `[7, 5, inf]` or `7 5 2`. Other words are passed over.
fn cells(row: &str) -> Vec<Cell> {
    let words = row.split(|letter: char| !letter.is_alphanumeric() && !"-.+".contains(letter));
    let cell = |word: &str| match (&*word.to_lowercase(), word.parse::<f64>()) {
        ("none" | "null" | "undefined", _) => Some(Cell::Empty),
        (_, Ok(number)) if number.abs() < INFINITE as f64 => Some(Cell::Number(number as i64)),
        (_, number) => number.ok().map(|_| Cell::Infinite),
    };
    words.filter_map(cell).collect()
}

/// Every table in `text` that could be one of `rows` rows. Where `are_named`, each follows a line
/// with its name and a colon. Else the last few are wanted, since a table may be printed at each step.
pub(super) fn tables(text: &str, rows: usize, are_named: bool) -> Vec<Candidate> {
    let mut blocks: Vec<Candidate> = Vec::new();
    let mut is_apart = true;
    for line in text.lines() {
        if let Some(name) = line.strip_suffix(':').filter(|_| are_named) {
            blocks.push(Candidate { name: format!("`{name}`"), rows: Vec::new() });
            continue;
        }
        // `[[7, 5], [6, 11]]` is a whole table, and `row 2: 1 1 6` has a label.
        is_apart |= line.contains("[[");
        let row_texts = line.rsplit([':', '=']).next().unwrap_or(line).split_inclusive(']');
        let line_rows: Vec<_> = row_texts.map(cells).filter(|row| !row.is_empty()).collect();
        is_apart |= line_rows.is_empty();
        for row in line_rows {
            let length = blocks.last().and_then(|block| block.rows.last()).map(Vec::len);
            let continues = are_named || (!is_apart && length == Some(row.len()));
            match blocks.last_mut() {
                Some(block) if continues => block.rows.push(row),
                _ => blocks.push(Candidate { name: String::new(), rows: vec![row] }),
            }
            is_apart = false;
        }
    }
    if are_named {
        blocks
    } else {
        blocks
            .iter()
            .rev()
            .take(3)
            .zip(0..)
            .flat_map(|(block, age)| endings(block, age, rows))
            .collect()
    }
}

/// The last rows of `block`, with and without a border, and also upside down: a solution that keeps
/// one row prints the last row first.
fn endings(block: &Candidate, age: usize, rows: usize) -> Vec<Candidate> {
    let mut endings = Vec::new();
    for border in 0..=2 {
        let Some(start) = block.rows.len().checked_sub(rows + border) else { break };
        let ending = block.rows[start..].to_vec();
        let reversed = ending.iter().rev().cloned().collect();
        endings.push(Candidate { name: format!("{age} {border}"), rows: ending });
        endings.push(Candidate { name: format!("{age} {border} reversed"), rows: reversed });
    }
    endings
}
