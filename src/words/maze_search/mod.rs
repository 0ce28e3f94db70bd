//! The words for searching a maze and for carving one.

mod caption;
mod carving;
mod code;
mod inspection;
mod names;
#[cfg(test)]
mod tests;

use crate::maze::search::{self, Path, Solver};
use crate::media::words::counted;
use crate::playback::{Merit, Narration, Outcome};

impl Solver {
    pub fn worded(&self) -> Narration {
        let (line, passed) = code::lines(self.algorithm, self.state().event);
        Narration {
            algorithm: self.algorithm.name(),
            caption: caption::of(self),
            code: code::of(self.algorithm),
            line,
            passed,
            outcome: self.state().has_ended().then(|| self.worded_outcome()),
            ..self.tally().into()
        }
    }

    /// This search, which has ended, beside a class that has made `moves`, and may have a route.
    pub fn compared_with(&self, moves: u64, route: Option<&Path>) -> String {
        let graph = &self.graph;
        let moves = counted(moves, "move");
        let theirs = match route {
            Some(route) => format!(
                "You made {moves}, and kept {}",
                search::Outcome::of(route, graph).verdict(graph)
            ),
            None => format!("You have made {moves}, and are not at the goal"),
        };
        let name = self.algorithm.name();
        let visited = graph.counted(self.state().visited);
        let found = self.outcome().map_or("no route".into(), |outcome| outcome.measures(graph));
        format!("{theirs}. {name} visits {visited}, and finds {found}.")
    }

    fn worded_outcome(&self) -> Outcome {
        let Some(outcome) = self.outcome() else {
            return Outcome { merit: Merit::Failed, words: "No route".into() };
        };
        let (merit, verdict) = match outcome.is_shortest() {
            true => (Merit::Best, "shortest"),
            false => (Merit::SecondRate, "not shortest"),
        };
        Outcome { merit, words: format!("{}: {verdict}", outcome.measures(&self.graph)) }
    }
}
