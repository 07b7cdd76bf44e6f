//! The explanation as one page that needs nothing else. The code in `web/` draws it.

use maud::{DOCTYPE, PreEscaped, html};
use serde::Serialize;

use crate::trace::costs::{self, Cost};
use crate::trace::forward::{self, Attempt};
use crate::trace::replay::Replay;
use crate::trace::{Board, Chart, Section, Trace};

/// The interview's largest grid keeps every room, and no page passes 2 MB.
const MAX_SIDE: usize = 200;

/// The name and the text of each browser module, for the practice page, which draws
/// [`Trace::json`] itself. Each comes after those that it imports.
#[doc(hidden)]
pub const MODULES: &[(&str, &str)] = &[
    ("dom.js", include_str!("../web/dom.js")),
    ("theme.js", include_str!("../web/theme.js")),
    ("map.js", include_str!("../web/map.js")),
    ("tiles.js", include_str!("../web/tiles.js")),
    ("heat.js", include_str!("../web/heat.js")),
    ("chart.js", include_str!("../web/chart.js")),
    ("readout.js", include_str!("../web/readout.js")),
    ("stage.js", include_str!("../web/stage.js")),
    ("log.js", include_str!("../web/log.js")),
    ("quiz.js", include_str!("../web/quiz.js")),
    ("controls.js", include_str!("../web/controls.js")),
    ("player.js", include_str!("../web/player.js")),
    ("explanation.js", include_str!("../web/explanation.js")),
];
const MAIN: &str = include_str!("../web/main.js");
/// The style sheet that goes with [`MODULES`].
#[doc(hidden)]
pub const STYLE: &str = concat!(
    include_str!("../web/theme.css"),
    include_str!("../web/boards.css"),
    include_str!("../web/explanation.css"),
);
const MAIN_STYLE: &str = include_str!("../web/main.css");

/// The page may load nothing, so it works offline and tells nobody that it was opened.
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/// What `web/trace.d.ts` describes.
#[derive(Serialize)]
struct PageData {
    title: String,
    headline: String,
    size: String,
    answer: Section,
    chart: Chart,
    proof: Section,
    forward: Vec<Attempt>,
    costs: Vec<Cost>,
    replay: Option<Replay>,
    omissions: Vec<String>,
    forward_heading: &'static str,
    forward_reason: &'static str,
    costs_heading: &'static str,
    costs_legend: &'static str,
}

impl Trace {
    /// A page with the replay in a player, and a quiz.
    pub fn html(&self) -> String {
        // No `</script>` or `<!--` in a title can end the element early.
        let data = self.json().replace('<', "\\u003c");
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    link rel="icon" href="data:,";
                    title { (self.title) ": " (self.headline) }
                    style { (PreEscaped(STYLE)) (PreEscaped(MAIN_STYLE)) }
                }
                body {
                    main {}
                    noscript { pre { (self.text()) } }
                    script #trace type="application/json" { (PreEscaped(data)) }
                    script type="module" { (PreEscaped(script())) }
                }
            }
        };
        page.into_string() + "\n"
    }

    /// What the browser modules draw. Its form is theirs, and may change with them.
    #[doc(hidden)]
    pub fn json(&self) -> String {
        let mut trace = self.clone();
        let shrink = |board: &mut Board| board.map = board.map.shrunk(MAX_SIDE, MAX_SIDE);
        trace.answer.boards.iter_mut().chain(&mut trace.proof.boards).for_each(shrink);
        // These boards show the grid's own rooms, which the page has already.
        for attempt in trace.forward.iter_mut().filter(|attempt| attempt.other_grid.is_none()) {
            attempt.trap.boards.iter_mut().for_each(|board| board.map.values.clear());
        }
        let Self { title, headline, size, answer, chart, proof, forward, costs, replay, omissions } =
            trace;
        let data = PageData {
            title,
            headline,
            size,
            answer,
            chart,
            proof,
            forward,
            costs,
            replay,
            omissions,
            forward_heading: forward::HEADING,
            forward_reason: forward::REASON,
            costs_heading: costs::HEADING,
            costs_legend: costs::LEGEND,
        };
        serde_json::to_string(&data).expect("a trace has only strings for keys")
    }
}

/// The modules as one, without their imports. No two have a top-level name in common.
fn script() -> String {
    let mut in_import = false;
    let lines =
        MODULES.iter().map(|&(_, text)| text).chain([MAIN]).flat_map(str::lines).filter(|line| {
            let is_import = in_import || line.starts_with("import ");
            in_import = is_import && !line.ends_with(';');
            !is_import
        });
    lines.flat_map(|line| [line, "\n"]).collect()
}
