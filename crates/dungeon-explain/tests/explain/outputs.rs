//! The text and the page as users get them. `SNAPSHOTS=overwrite cargo test` rewrites the snapshots.

use std::path::Path;

use dungeon_explain::{Figure, Trace};
use dungeon_game::{Grid, Method};
use snapbox::{Assert, Data};

use crate::grids::*;

#[track_caller]
fn check(name: &str, text: impl ToString) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.txt"));
    Assert::new().action_env("SNAPSHOTS").eq(text.to_string(), Data::read_from(&path, None).raw());
}

#[test]
fn the_text_of_each_shape() {
    check("classic", explain(&classic()).text());
    check("classic-narrow", explain(&classic()).text().width(40));
    check("one-room", explain(&Grid::from_rows([[-5]]).unwrap()).text().steps(true));
    check("needs-one", explain(&Grid::from_rows([[1, 2], [3, 4]]).unwrap()).text());
    check("one-row", explain(&random(1, 12, -9..=6)).text());
    check("four-digits", explain(&random(8, 12, -9999..=5000)).text());
    check("extremes-in-bands", explain(&random(2, 8, i32::MIN..=0)).text());
    check("overview", explain(&random(200, 200, -1000..=100)).text().steps(true));
}

#[test]
fn the_steps_of_each_method() {
    let grid = Grid::from_rows([[-2, 4], [-5, -3], [10, -1]]).unwrap();
    for &method in Method::ALL.iter().filter(|&&method| method != Method::Auto) {
        let text = Trace::new(grid.view(), method).text().steps(true).to_string();
        let steps = &text[text.find("Step by step").unwrap()..text.find("\nWhy not go").unwrap()];
        check(&format!("steps-{method}"), steps);
    }
}

#[test]
fn the_text_fits_the_window_and_colour_changes_nothing_else() {
    for grid in awkward_grids() {
        for &method in &Method::ALL[1..] {
            let trace = Trace::new(grid.view(), method);
            for width in [40, 61, 132] {
                let text = trace.text().steps(true).width(width).to_string();
                for line in text.lines().filter(|line| !line.contains("dungeon explain '")) {
                    assert!(line.chars().count() <= width && line == line.trim_end(), "{line}");
                }
            }
            let coloured = trace.text().colour(true).to_string();
            let spans = coloured.split('\x1b').skip(1).map(|span| span.split_once('m').unwrap().1);
            assert_eq!(spans.collect::<String>(), trace.text().to_string());
        }
    }
}

#[test]
fn the_window_may_have_any_width() {
    let trace = explain(&classic());
    let text = |width| trace.text().steps(true).width(width).to_string();
    assert_eq!(text(0), text(30));
    assert_eq!(text(usize::MAX), text(999));
}

#[test]
fn what_is_too_large_is_left_out_and_said_to_be() {
    let text = |grid: &Grid, method| Trace::new(grid.view(), method).text().width(100).to_string();
    let brute = text(&random(20, 20, -9..=9), Method::Brute);
    assert!(brute.contains("brute are left out: it would walk 35,345,263,800 routes"));
    let huge = text(&random(1001, 1000, -9..=3), Method::Memo);
    assert!(huge.contains("The steps of memo are left out"));
    assert!(huge.contains("The forward methods are left out"));
    assert!(huge.contains("1,001,000 needs in 1,001 slots"));
}

#[test]
fn no_page_passes_two_megabytes() {
    for side in [25, 200, 400] {
        let grid = random(side, side, i32::MIN..=0);
        let bytes = Trace::new(grid.view(), Method::Memo).html().len();
        assert!(bytes < 2_000_000, "{bytes} bytes for a side of {side}");
    }
}

#[test]
fn the_replay_of_brute_stays_short_when_every_route_beats_the_last() {
    let grid = Grid::from_rows([-100_000, -2_000, -40, -1].map(|room| [room; 50])).unwrap();
    let page = Trace::new(grid.view(), Method::Brute).html();
    assert!(page.len() < 2_000_000, "{} bytes", page.len());
    assert!(page.contains("skips all but the first 256 of those"));
    assert!(page.contains("Route 256 is") && !page.contains("Route 257 is"));
    assert!(page.contains("so the answer is 102091."));
}

#[test]
fn a_title_stays_text() {
    let trace = explain(&classic()).titled("</script><b a='\"'>&\x1b[2J\n\u{202e}\u{ffff}");
    assert!(trace.text().to_string().starts_with("</script><b a='\"'>&␛[2J␊\u{fffd}\u{fffd}: 3"));
    for markup in [trace.svg(Figure::Answer), trace.html()] {
        assert!(markup.contains("&lt;/script&gt;&lt;b") && !markup.contains("<b a"));
    }
    #[cfg(feature = "raster")]
    assert!(trace.png(Figure::Answer).starts_with(b"\x89PNG"));
}
