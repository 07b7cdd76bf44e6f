//! The explainer.

use dungeon_explain::Figure;
use dungeon_game::Method;
use pyo3::prelude::*;

use crate::given::{Flat, Given};
use crate::refusal::{Refusal, named};

#[pyclass(frozen)]
pub(crate) struct Trace(dungeon_explain::Trace);

#[pymethods]
impl Trace {
    #[new]
    fn new(grid: &Bound<'_, PyAny>, method: &str, title: Option<&str>) -> Result<Self, Refusal> {
        let method = method.parse::<Method>()?;
        let trace = Given::new(grid)?.with_grid(Flat::OneRow, |stack| {
            let spare = &mut Vec::new();
            grid.py().detach(|| Ok(dungeon_explain::Trace::new(stack.grid(0, spare)?, method)))
        })?;
        Ok(Self(if let Some(title) = title { trace.titled(title) } else { trace }))
    }

    fn text(&self, py: Python<'_>, steps: bool, width: u16) -> String {
        py.detach(|| self.0.text().steps(steps).width(width.into()).to_string())
    }

    fn html(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.html())
    }

    fn svg(&self, py: Python<'_>, figure: &str) -> Result<String, Refusal> {
        let figure = named("figure", figure, Figure::ALL, Figure::name)?;
        Ok(py.detach(|| self.0.svg(figure)))
    }

    fn png(&self, py: Python<'_>, figure: &str) -> Result<Vec<u8>, Refusal> {
        let figure = named("figure", figure, Figure::ALL, Figure::name)?;
        Ok(py.detach(|| self.0.png(figure)))
    }
}
