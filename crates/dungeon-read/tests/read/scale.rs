//! Grids past the memory budget, files read from their end, limits, and input that fails or waits.

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use crate::common::{check, read};
use dungeon_game::{Grid, Method, Solver, solve};
use dungeon_read::{Answer, Error, ErrorKind, Id, Options, Progress, Reader};
use tempfile::NamedTempFile;

/// Its parts need 1, 2 and 4 bytes a room.
fn grid(rows: usize, columns: usize) -> Grid {
    let room = |i: usize| {
        let bound = [100, 1000, 2_000_000_000][i * 3 / (rows * columns)];
        ((i as u64 + 9).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20) as i64 % (2 * bound) - bound
    };
    Grid::new(rows, columns, (0..rows * columns).map(|i| room(i) as i32).collect()).unwrap()
}

fn spell(grid: &Grid, spelling: [&str; 4]) -> String {
    crate::common::spell(&grid.rooms().chunks(grid.columns()).collect::<Vec<_>>(), spelling)
}

fn file(bytes: &[u8]) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn small() -> Options {
    Options::new().memory(256 << 10)
}

fn answers(reader: Reader<'_>) -> Vec<Result<Answer, Error>> {
    reader.answers_with_routes(&Solver::new()).collect()
}

const SPELLINGS: [[&str; 4]; 7] = [
    ["SIZE\n", ",", "\n", ""],
    ["", ",", "\n", "\n"],
    ["\u{feff}Title\r\n", "\t", "\r\n", ""],
    ["[[", ",", "],[", "]]"],
    ["{\"id\": 4, \"grid\": [\n [", ", ", "],\n [", "]\n]}\n"],
    ["[[", " ", "]\n [", "]]\n"],
    ["1\nSIZE\n", " ", "\n", "\n\n"],
];

fn texts(grid: &Grid) -> impl Iterator<Item = String> {
    SPELLINGS.into_iter().map(|spelling| spell(grid, spelling))
}

#[test]
fn a_pipe_is_spooled_and_a_clean_file_is_not() {
    for grid in [grid(700, 500), grid(60_000, 5), grid(40, 9000)] {
        let truth = solve(&grid);
        for (text, threads) in texts(&grid).zip([1000, 1, 2, 3, 2, 5, 2]) {
            let options = small().threads(threads);
            let piped = answers(Reader::new(text.as_bytes(), &options));
            let [Ok(answer)] = &piped[..] else { panic!("{piped:?}") };
            assert_eq!((answer.health, answer.route.as_ref()), (truth.health, Some(&truth.route)));
            assert_eq!((answer.rows, answer.columns), (grid.rows(), grid.columns()));

            // With no disk to spool to, only reading from the end can give an answer.
            let no_disk = options.memory(1 << 20).disk(0);
            assert_eq!(
                answers(Reader::open(file(text.as_bytes()), &no_disk).unwrap()),
                piped,
                "{}",
                &text[..20]
            );
            let refused = answers(Reader::new(text.as_bytes(), &no_disk));
            let error = refused[0].as_ref().unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Limit);
            assert_eq!(error.remedy().unwrap().settings(), [dungeon_read::Setting::Disk]);
        }
    }
}

#[test]
fn a_surprise_anywhere_in_a_file_gives_what_the_general_reader_gives() {
    let grid = grid(300, 300);
    for text in texts(&grid) {
        for (index, surprise) in
            ["x", ".0", "\n", "\n\n", ",", "]", "\r", " 5", "\n# note\n"].iter().enumerate()
        {
            let at = text.len() - [0, 1, 2, 3, 1000, text.len() / 2, text.len() / 3][index % 7];
            let end_of_number = text[..at].rfind(|c: char| c.is_ascii_digit()).unwrap() + 1;
            for at in [at, end_of_number] {
                let text = [&text[..at], surprise, &text[at..]].concat();
                let expected =
                    answers(Reader::new(text.as_bytes(), &small().general_reader_only()));
                assert_eq!(
                    answers(Reader::open(file(text.as_bytes()), &small()).unwrap()),
                    expected,
                    "{surprise:?} at {at}"
                );
            }
        }
    }
}

#[test]
fn the_end_of_the_last_line_is_no_blank_row() {
    let (grid, options) = (grid(60_000, 2), small().blank(0));
    for end in ["\t\n", "\n\t\n"] {
        let text = spell(&grid, ["", "\t", "\n", end]);
        let piped = answers(Reader::new(text.as_bytes(), &options));
        let from_file = answers(Reader::open(file(text.as_bytes()), &options).unwrap());
        assert_eq!(from_file, piped, "{end:?}");
    }
}

#[test]
fn an_index_column_is_dropped_or_doubted_at_any_size() {
    let grid = grid(4000, 20);
    let rows: String = spell(&grid, ["", ",", "\n", ""])
        .lines()
        .enumerate()
        .map(|(r, row)| format!("{r},{row}\n"))
        .collect();
    let header: String = (0..20).map(|c| format!(",{c}")).collect();
    let first = |text: String| {
        answers(Reader::open(file(text.as_bytes()), &small()).unwrap()).remove(0).unwrap()
    };
    assert_eq!(first(format!("{header}\n{rows}")).route, Some(solve(&grid).route));
    assert!(first(rows).about.warnings[0].message().contains("first column"));
}

#[test]
fn cases_of_two_columns_are_doubted_at_any_size() {
    let file = file("2 2\n-100 -200\n-300 -400\n".repeat(50_000).as_bytes());
    let found = answers(Reader::open(&file, &small()).unwrap());
    let error = found[0].as_ref().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Ambiguous);
    assert!(error.to_string().starts_with("1:1: the first line could be two rooms"));
}

#[test]
fn a_spooled_grid_comes_back_whole_in_either_layout() {
    let grid = grid(300, 700);
    let by_column = (0..700)
        .flat_map(|c| (0..300).map(move |r| (r, c)))
        .flat_map(|room| grid[room].to_le_bytes());
    let header =
        b"\x93NUMPY\x01\x00\x3b\x00{'descr': '<i4', 'fortran_order': True, 'shape': (300,700)}";
    for bytes in
        [header.iter().copied().chain(by_column).collect(), spell(&grid, SPELLINGS[1]).into_bytes()]
    {
        let mut entry = Reader::new(&bytes[..], &small()).next().unwrap().unwrap();
        for method in [Method::Auto, Method::Table] {
            assert_eq!(
                entry.solve(&Solver::new().method(method)).unwrap().route,
                Some(solve(&grid).route)
            );
        }
        assert_eq!(entry.rooms.into_grid().unwrap(), grid);
    }
}

#[test]
fn many_json_lines_keep_their_order_on_any_threads() {
    let line = |i: usize| match (i % 45_000, i / 30_000) {
        (44_999, _) => "[[oops]]\n".to_owned(),
        (_, 0) => format!("[[-{i},0],[0,0]]\n"),
        _ => format!("{{\"id\": {i}, \"grid\": [[-{i},0,0,0],[0,0,0,0]]}}\n"),
    };
    let text: String = (0..100_000).map(line).collect();
    for threads in [1, 3] {
        let options = Options::new().threads(threads);
        for reader in [
            Reader::open(file(text.as_bytes()), &options).unwrap(),
            Reader::new(text.as_bytes(), &options),
        ] {
            let found: Vec<_> = reader.answers(&Solver::new()).collect();
            assert_eq!(found.len(), 100_000);
            for (i, answer) in found.into_iter().enumerate() {
                match answer {
                    Ok(Answer { health, about, .. }) => {
                        assert_eq!((about.index, health), (i, i as u64 + 1));
                        assert_eq!(about.id, (i >= 30_000).then(|| Id::Number(i.to_string())));
                    }
                    Err(error) => {
                        assert_eq!((error.index(), i % 45_000), (Some(i), 44_999));
                        assert!(error.to_string().starts_with(&format!("{}:", i + 1)));
                    }
                }
            }
        }
    }
}

/// Threads have read well past the surprise by the time that it is met, and must give that back.
#[test]
fn a_surprise_late_in_a_pipe_gives_what_the_general_reader_gives() {
    let grid = grid(500, 500);
    for (text, surprise) in texts(&grid).zip(["x", ".0", "\r", ",", ".0", "\n", " 5"]) {
        let at = text[..text.len() / 2].rfind(|c: char| c.is_ascii_digit()).unwrap() + 1;
        let text = [&text[..at], surprise, &text[at..]].concat();
        let read = |options: Options| answers(Reader::new(text.as_bytes(), &options));
        assert_eq!(read(small().threads(3)), read(small().general_reader_only()), "{surprise:?}");
    }
}

#[test]
fn long_json_lines_and_many_cases_are_all_answered() {
    let grids = [(200, 200), (3, 3), (500, 400), (200, 201), (200, 200), (250, 200), (9, 9)];
    let grids = grids.map(|(rows, columns)| grid(rows, columns));
    for spelling in [["[[", ",", "],[", "]]\n"], ["SIZE\n", " ", "\n", "\n"]] {
        let text: String = grids.iter().map(|grid| spell(grid, spelling)).collect();
        let reader = Reader::open(file(text.as_bytes()), &Options::new().threads(2)).unwrap();
        let found = reader.answers(&Solver::new()).map(|answer| answer.unwrap().health);
        assert_eq!(found.collect::<Vec<_>>(), grids.each_ref().map(|grid| solve(grid).health));
    }
}

#[test]
fn a_npy_file_is_not_spooled_unless_it_has_a_surprise() {
    let grid = grid(300, 700);
    let npy = |descr: &str, by_column: bool, element: fn(i32) -> [u8; 8]| {
        let order = if by_column { "True" } else { "False" };
        let header =
            format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': (300, 700)}}");
        let room = |i| if by_column { grid[(i % 300, i / 300)] } else { grid.rooms()[i] };
        let rooms: Vec<u8> = (0..300 * 700).map(room).flat_map(element).collect();
        [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes(), &rooms].concat()
    };
    let no_disk = small().disk(0).threads(3);
    for bytes in [
        npy("<i8", false, |room| i64::from(room).to_le_bytes()),
        npy(">f8", false, |room| f64::from(room).to_be_bytes()),
        npy("<f8", true, |room| f64::from(room).to_le_bytes()),
    ] {
        let mut found = Reader::open(file(&bytes), &no_disk).unwrap().answers(&Solver::new());
        let Answer { health, rows, columns, .. } = found.next().unwrap().unwrap();
        assert_eq!((health, rows, columns, found.count()), (solve(&grid).health, 300, 700, 0));

        let (mut spoiled, length) = (bytes.clone(), bytes.len());
        spoiled[length - 8000..length - 7992].fill(0x7f);
        for bytes in [&bytes, &spoiled, &bytes[..length - 1], &[&bytes[..], b"x"].concat()] {
            let piped = answers(Reader::new(bytes, &small()));
            assert_eq!(answers(Reader::open(file(bytes), &small()).unwrap()), piped);
        }
    }
}

#[test]
fn a_json_line_is_answered_without_reading_on() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited for more");
        }
    }
    let large = spell(&grid(600, 600), ["[[", ",", "],[", "]]\n"]);
    for lines in [
        "[[-1]]\n",
        "{\"id\":1,\"grid\":[[-1]]}\r\n",
        "[[1]]\n[[2]]\n[[3,x]]\n",
        "[[1]]\n[[2\n",
        &large,
    ] {
        let reader = Reader::new(lines.as_bytes().chain(Silent), &Options::new());
        let count = lines.lines().count();
        assert_eq!(reader.answers(&Solver::new()).take(count).count(), count);
    }
}

#[test]
fn a_file_that_changes_is_an_error() {
    let changes: [fn(&File); 3] = [
        |file| file.set_len(1_500_000).unwrap(),
        |mut file| file.write_all(b"\n").unwrap(),
        |file| file.set_modified(SystemTime::UNIX_EPOCH).unwrap(),
    ];
    for (text, change) in texts(&grid(700, 500)).zip(changes.into_iter().cycle()) {
        let file = Arc::new(file(text.as_bytes()));
        let (changing, once) = (Arc::clone(&file), AtomicBool::new(true));
        let options = small().progress(move |progress| {
            if matches!(progress, Progress::Reading { bytes: 1000.., .. })
                && once.swap(false, Ordering::Relaxed)
            {
                change(changing.as_file());
            }
        });
        let found = answers(Reader::open(file.path(), &options).unwrap());
        let [Err(error)] = &found[..] else { panic!("{found:?}") };
        assert_eq!((error.kind(), error.place()), (ErrorKind::Io, None));
        assert!(error.message().ends_with("the file changed while it was being read"));
    }
}

#[test]
fn reading_can_be_cancelled() {
    let flag = Arc::new(AtomicBool::new(false));
    let options = Options::new().cancelled_by(Arc::clone(&flag));
    let options = options.progress(move |_| flag.store(true, Ordering::Relaxed));
    let error = Reader::new(io::repeat(b' '), &options).next().unwrap().unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::Io, None));
}

#[test]
fn reading_from_the_end_can_be_cancelled() {
    let text = spell(&grid(700, 500), SPELLINGS[1]);
    let late = text.len() as u64 * 3 / 4;
    let flag = Arc::new(AtomicBool::new(false));
    let options = small().threads(1).cancelled_by(Arc::clone(&flag)).progress(move |progress| {
        if matches!(progress, Progress::Reading { bytes, .. } if bytes > late) {
            flag.store(true, Ordering::Relaxed);
        }
    });
    let found = answers(Reader::open(file(text.as_bytes()), &options).unwrap());
    let [Err(error)] = &found[..] else { panic!("{found:?}") };
    assert_eq!(error.kind(), ErrorKind::Io);
}

#[test]
fn a_fault_deep_in_a_long_line_has_a_short_excerpt() {
    for (before, after) in [("[[", "]]"), ("", "")] {
        let text = format!("{before}{}7x,{}5{after}", "-12,".repeat(2_000_000), "3,".repeat(100));
        let error = Reader::new(text.as_bytes(), &Options::new()).next().unwrap().unwrap_err();
        let Some(dungeon_read::Place::Text { line, column, excerpt, .. }) = error.place() else {
            panic!("{error}")
        };
        assert_eq!((*line, *column as usize), (1, before.len() + 8_000_001));
        assert_eq!(
            [&excerpt.before, &excerpt.at, &excerpt.after],
            [&format!("…2,{}", "-12,".repeat(7)), "7x", &format!("{}…", ",3".repeat(15))]
        );
    }
}

#[test]
fn limits_refuse_at_once() {
    let endless = |start: &'static str, byte| {
        let mut reader = Reader::new(start.as_bytes().chain(io::repeat(byte)), &Options::new());
        crate::common::describe(&reader.next().unwrap().unwrap_err())
    };
    assert_eq!(
        endless("", b'['),
        "Limit 1:101: brackets are nested more than 100 deep, which is the limit"
    );
    assert!(endless("", 0).starts_with("Unsupported 1:1: the input is not text"));
    assert!(endless("[[1", b'1').starts_with("Limit 1:3: `111"));
    assert!(endless("{\"name\": \"", b'a').starts_with("Limit 1:10: `\"aaa"));
    check(&[(&format!("1,{}", "0".repeat(5000)), "error Limit 1:3: `…` is too long…")]);
    let note = "n".repeat(100_000);
    assert_eq!(
        read(format!("{{\"note\": \"{note}\", \"grid\": [[1]]}}"), &Options::new()),
        "[[1]]"
    );
}
