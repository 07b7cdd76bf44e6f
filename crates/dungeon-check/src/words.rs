//! A verdict in words.

use std::fmt;

use dungeon_game::Death;

use crate::{Verdict, WrongNeeds};

/// A route with more moves is called "the claimed route".
const QUOTED_MOVES: usize = 60;

/// It starts in lower case, to follow the grid's name, and its further lines are indented.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let health = self.answer.health;
        if self.is_right() {
            return write!(f, "right. The answer is {health}.");
        }
        let faults = [self.health_fault(), self.route_fault(), self.needs_fault()];
        write!(f, "{}.", faults.into_iter().flatten().collect::<Vec<_>>().join("; "))?;
        write!(f, " The answer is {health}.")?;
        if self.claimed.is_some_and(|claimed| claimed < 1) {
            write!(f, "\n  His health must be at least 1, even at the start.")?;
        }
        if let Some(start) = self.claimed.filter(|_| self.death_count > 0) {
            write!(f, "\n  Starting with {start}, every route is stopped by one of these rooms:")?;
            for Death { row, column, health, .. } in &self.deaths {
                write!(f, "\n    ({row}, {column}) leaves him {health} at best")?;
            }
            if self.death_count > self.deaths.len() {
                write!(f, "\n    and {} more", self.death_count - self.deaths.len())?;
            }
        }
        match self.answer.route.as_ref().filter(|route| !route.moves().is_empty()) {
            Some(route) => write!(f, "\n  Starting with {health}, he survives the route {route}."),
            None => write!(f, "\n  Starting with {health}, he survives the only room."),
        }
    }
}

impl Verdict {
    fn health_fault(&self) -> Option<String> {
        let health = i128::from(self.answer.health);
        let claimed = self.claimed.filter(|&claimed| claimed != health)?;
        let fault = if claimed < health { "too little" } else { "more than he needs" };
        Some(format!("{claimed} is {fault}"))
    }

    fn route_fault(&self) -> Option<String> {
        let (route, need) = self.route.as_ref()?;
        let name = match route.moves().len() {
            1..=QUOTED_MOVES => format!("the route {route}"),
            _ => "the claimed route".to_owned(),
        };
        match need {
            Ok(need) => (*need != self.answer.health).then(|| format!("{name} needs {need}")),
            Err(error) => Some(format!("{name} does not cross the grid: {error}")),
        }
    }

    fn needs_fault(&self) -> Option<String> {
        Some(match self.wrong_needs? {
            WrongNeeds::Shape { rows, columns } => {
                let grid = format!("{} x {}", self.answer.rows, self.answer.columns);
                format!("the table of needs is {rows} x {columns}, and the grid {grid}")
            }
            WrongNeeds::Room { room, claimed, need } => {
                format!("the need of room {room:?} is {need}, not {claimed}")
            }
        })
    }
}
