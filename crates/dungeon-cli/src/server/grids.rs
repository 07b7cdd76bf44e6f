//! Reading, making, solving and explaining the page's dungeon.

use axum::Json;
use dungeon_explain::{Figure, Trace};
use dungeon_game::{Grid, Method, needs};
use dungeon_generate::{Recipe, Style};
use dungeon_read::{Entry, Error, Options, Place, Reader};
use serde::Deserialize;
use serde_json::{Value, json};

use super::refusal::Refusal;
use super::request::{Given, on_thread};

const MAX_SIDE: usize = 200;

fn check_shape(rows: usize, columns: usize) -> Result<(), Refusal> {
    match rows.max(columns) {
        ..=MAX_SIDE => Ok(()),
        _ => Err(Refusal::too_large(format!(
            "the page takes up to {MAX_SIDE} rows and columns, and this is {rows} x {columns}; \
             `dungeon solve` and `dungeon explain` take any size"
        ))),
    }
}

pub(super) fn grid(rows: &[Vec<i32>]) -> Result<Grid, Refusal> {
    let grid = Grid::from_rows(rows).map_err(Refusal::bad_input)?;
    check_shape(grid.rows(), grid.columns()).map(|()| grid)
}

#[derive(Deserialize)]
pub(super) struct Pasted {
    text: String,
}

/// The first grid of the text, with notes on anything doubtful.
pub(super) async fn read(Given(Pasted { text }): Given<Pasted>) -> Result<Json<Value>, Refusal> {
    on_thread(move || first_grid(&text)).await
}

fn first_grid(text: &str) -> Result<Json<Value>, Refusal> {
    let refused = |error: Error| Refusal::bad_input(placed(error.message(), error.place()));
    let mut reader = Reader::new(text.as_bytes(), &Options::new().disk(0));
    let entry = reader.next().ok_or_else(|| Refusal::bad_input("there is no grid in the text"))?;
    let Entry { rooms, about, .. } = entry.map_err(refused)?;
    check_shape(rooms.rows(), rooms.columns())?;
    let mut notes: Vec<_> =
        about.warnings.iter().map(|note| placed(note.message(), note.place())).collect();
    if reader.next().is_some() {
        notes.push("the text has more than one grid, and this is the first".to_owned());
    }
    let grid = rooms.into_grid().map_err(refused)?;
    let rows: Vec<_> = grid.iter_rows().collect();
    Ok(Json(json!({ "grid": rows, "notes": notes })))
}

fn placed(message: &str, place: Option<&Place>) -> String {
    match place {
        Some(Place::Text { line, column, .. }) => {
            format!("line {line}, column {column}: {message}")
        }
        _ => message.to_owned(),
    }
}

#[derive(Deserialize)]
pub(super) struct Order {
    rows: u32,
    columns: u32,
    style: String,
    seed: u64,
}

/// Its rooms are small enough to add up in one's head.
pub(super) async fn generate(Given(order): Given<Order>) -> Result<Json<Value>, Refusal> {
    check_shape(order.rows as usize, order.columns as usize)?;
    let style = order.style.parse::<Style>().map_err(Refusal::bad_input)?;
    let recipe =
        Recipe::new(order.rows, order.columns, -12..=8, style).map_err(Refusal::bad_input)?;
    let rooms: Vec<_> = recipe.rooms(order.seed, 0).collect();
    Ok(Json(json!({ "grid": rooms.chunks(order.columns as usize).collect::<Vec<_>>() })))
}

#[derive(Deserialize)]
pub(super) struct Dungeon {
    grid: Vec<Vec<i32>>,
}

/// Quick enough for the server's own thread, where it never waits for a free one.
pub(super) async fn solve(Given(dungeon): Given<Dungeon>) -> Result<Json<Value>, Refusal> {
    let needs = needs(&grid(&dungeon.grid)?).map_err(Refusal::too_large)?;
    let route = needs.route();
    Ok(Json(
        json!({ "health": needs[(0, 0)], "route": route.to_string(), "needs": needs.as_slice() }),
    ))
}

#[derive(Deserialize)]
pub(super) struct Question {
    grid: Vec<Vec<i32>>,
    method: String,
    format: Format,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Html,
    Svg,
}

/// Every format goes as plain text, so that none can be taken for a page of this server's.
pub(super) async fn explain(Given(question): Given<Question>) -> Result<String, Refusal> {
    on_thread(move || {
        let method = question.method.parse::<Method>().map_err(Refusal::bad_input)?;
        let trace = Trace::new(grid(&question.grid)?.view(), method);
        Ok(match question.format {
            Format::Json => trace.json(),
            Format::Html => trace.html(),
            Format::Svg => trace.svg(Figure::Answer),
        })
    })
    .await
}
