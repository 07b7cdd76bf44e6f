//! What bench/read.py compares `dungeon solve` with: `serde_json` and a rolling row, a grid a line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: serde_loop FILE")?;
    let mut input = BufReader::new(File::open(path)?);
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut line, mut need) = (String::new(), Vec::new());
    while input.read_line(&mut line)? > 0 {
        let grid: Vec<Vec<i32>> = serde_json::from_str(&line)?;
        need.clear();
        need.resize(grid[0].len() - 1, i64::MAX);
        need.push(1);
        for row in grid.iter().rev() {
            let mut right = i64::MAX;
            for (below, &room) in need.iter_mut().zip(row).rev() {
                right = (right.min(*below) - i64::from(room)).max(1);
                *below = right;
            }
        }
        writeln!(out, "{}", need[0])?;
        line.clear();
    }
    Ok(out.flush()?)
}
