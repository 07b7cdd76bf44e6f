//! The explainer.

use std::sync::Arc;

use dungeon_explain::Figure;
use dungeon_game::Method;
use pyo3::prelude::*;

use crate::background::in_background;
use crate::refusal::{Refusal, named};
use crate::solve::lend_grid;
use crate::work::Work;

#[pyclass(frozen)]
pub(crate) struct Trace(Arc<dungeon_explain::Trace>);

#[pymethods]
impl Trace {
    #[new]
    fn new(grid: &Bound<'_, PyAny>, method: &str, title: Option<&str>) -> Result<Self, Refusal> {
        let method = method.parse::<Method>()?;
        let copy = lend_grid(grid, |stack| Work::new(1).load(stack))?;
        let trace =
            in_background(grid.py(), move || dungeon_explain::Trace::new(copy.view(), method))?;
        Ok(Self(Arc::new(if let Some(title) = title { trace.titled(title) } else { trace })))
    }

    fn text(&self, py: Python<'_>, steps: bool, width: u16) -> PyResult<String> {
        self.render(py, move |trace| trace.text().steps(steps).width(width.into()).to_string())
    }

    fn html(&self, py: Python<'_>) -> PyResult<String> {
        self.render(py, |trace| trace.html())
    }

    fn svg(&self, py: Python<'_>, figure: &str) -> PyResult<String> {
        let figure = named("figure", figure, Figure::ALL, Figure::name)?;
        self.render(py, move |trace| trace.svg(figure))
    }

    fn png(&self, py: Python<'_>, figure: &str) -> PyResult<Vec<u8>> {
        let figure = named("figure", figure, Figure::ALL, Figure::name)?;
        self.render(py, move |trace| trace.png(figure))
    }
}

impl Trace {
    fn render<T: Send + 'static>(
        &self,
        py: Python<'_>,
        render: impl FnOnce(&dungeon_explain::Trace) -> T + Send + 'static,
    ) -> PyResult<T> {
        let trace = Arc::clone(&self.0);
        in_background(py, move || render(&trace))
    }
}
