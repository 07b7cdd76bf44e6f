//! What a solution prints on one stream, in bounded memory.

use std::collections::VecDeque;

use crate::runner::Flood;

/// A harness prints this byte on both streams before each grid.
const NEXT_GRID: u8 = 0x1e;
/// Short lines are slow to print, and would reach the time limit before they filled the output one.
const LEAST_LINE_BYTES: u64 = 32;
/// A crash's message comes last.
const TAIL_BYTES: usize = 8 << 10;

/// What was printed since the latest grid began: its start, and its end.
#[derive(Debug, Default)]
pub struct Printed {
    head_bytes: usize,
    limit: u64,
    grids_begun: usize,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    bytes: u64,
    lines: u64,
}

impl Printed {
    /// How much of the start is worth showing in a report.
    pub const HEAD_BYTES: usize = 8 << 10;

    /// It keeps the first `head_bytes` of a grid's prints, and allows a grid `limit` bytes.
    pub fn new(head_bytes: usize, limit: u64) -> Self {
        Self { head_bytes, limit, ..Self::default() }
    }

    /// Takes the next bytes, up to any flood.
    pub fn add(&mut self, bytes: &[u8]) {
        for (index, part) in bytes.split(|&byte| byte == NEXT_GRID).enumerate() {
            if self.flood().is_some() {
                return;
            }
            if index > 0 {
                let grids_begun = self.grids_begun + 1;
                *self = Self { grids_begun, ..Self::new(self.head_bytes, self.limit) };
            }
            self.bytes += part.len() as u64;
            self.lines += part.iter().filter(|&&byte| byte == b'\n').count() as u64;
            let (head, rest) = part.split_at(part.len().min(self.head_bytes - self.head.len()));
            self.head.extend_from_slice(head);
            self.tail.extend(rest);
            self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
        }
    }

    /// If it passed the limit, how many grids had begun by then, and how it did.
    pub fn flood(&self) -> Option<(usize, Flood)> {
        let most_lines = self.limit / LEAST_LINE_BYTES;
        let bytes = (self.bytes > self.limit).then_some(Flood::Bytes);
        let flood = bytes.or((self.lines > most_lines).then_some(Flood::Lines(most_lines)));
        flood.map(|flood| (self.grids_begun, flood))
    }

    /// The start and the end, with a line that says how much is between them.
    pub fn text(&self) -> String {
        let (mut bytes, mut tail) = (self.head.clone(), self.tail.clone());
        if self.bytes > (bytes.len() + tail.len()) as u64 {
            bytes.truncate(bytes.len() - part_of_a_line(bytes.iter().rev()));
            tail.drain(..part_of_a_line(tail.iter()));
            let left_out = self.bytes - (bytes.len() + tail.len()) as u64;
            bytes.extend(format!("\n[{left_out} bytes left out]\n").bytes());
        }
        bytes.extend(tail);
        String::from_utf8_lossy(&bytes).replace("\r\n", "\n")
    }
}

/// How many bytes there are up to and with the first line end, or 0 if that is far off. Half a line
/// of a stack trace could not be recognised and tidied.
fn part_of_a_line<'a>(bytes: impl Iterator<Item = &'a u8>) -> usize {
    const LONG_LINE: usize = 1 << 10;
    bytes.take(LONG_LINE).position(|&byte| byte == b'\n').map_or(0, |end| end + 1)
}

#[test]
fn the_middle_is_left_out_in_whole_lines_unless_they_are_long() {
    let text = |printed: &str| {
        let mut kept = Printed::new(Printed::HEAD_BYTES, u64::MAX);
        kept.add(printed.as_bytes());
        kept.text()
    };
    let lines = text(&"a line of 19 bytes\n".repeat(1_000));
    let odd: Vec<_> = lines.lines().filter(|&line| line != "a line of 19 bytes").collect();
    assert_eq!(odd, ["[2623 bytes left out]"]);
    assert!(text(&"x".repeat(20_000)).contains("x\n[3616 bytes left out]\nx"));
}
