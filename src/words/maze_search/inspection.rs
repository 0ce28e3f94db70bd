//! The variables of a search through a maze, and the question of what it does next.

use crate::maze::search::{Algorithm, Event, Key, Solver};
use crate::playback::{Inspection, Question, Search};

const FACINGS: [&str; 4] = ["up", "right", "down", "left"];

impl Solver {
    pub fn inspected(&self) -> Inspection {
        let state = self.state();
        let is_set =
            self.bearing().is_some() || !matches!(state.event, Event::Ready | Event::NoRoute);
        let when_set = |value: String| if is_set { value } else { String::new() };
        let mut variables = vec![("cell", when_set(self.graph.name(state.here).to_string()))];
        let shown: &[Key] = match self.key() {
            Some(Key::Sum) => &[Key::SoFar, Key::ToGo, Key::Sum],
            Some(key) => &[key],
            None => &[],
        };
        for &key in shown {
            let value = self.score().map(|score| score.by(key).to_string());
            variables.push((key.letter(), when_set(value.unwrap_or_default())));
        }
        if let Some((end, _)) = self.side() {
            variables.push(("side", when_set(end.to_string())));
        }
        if let Some((facing, turns)) = self.bearing() {
            variables.push(("facing", FACINGS[facing].into()));
            if self.algorithm == Algorithm::Pledge {
                variables.push(("turns", turns.to_string()));
            }
        }
        Inspection { variables, listing: None }
    }

    pub fn asked(&self) -> Option<Question> {
        let (next, mut places) = self.next_and_decoys()?;
        places.push(next);
        // In the maze's own order, which gives nothing away.
        places.sort_unstable();
        places.dedup();
        let noun = self.graph.noun();
        let prompt = match self.after_step()?.state().event {
            Event::Spread(_) => format!("Which {noun} is taken next?"),
            Event::Filled => format!("Which {noun} is a dead end, and is filled next?"),
            _ => format!("From {}, where does it go next?", self.graph.name(self.state().here)),
        };
        Some(Question {
            prompt,
            answer: places.iter().position(|&place| place == next)?,
            choices: places.iter().map(|&place| self.graph.name(place).to_string()).collect(),
        })
    }
}
