//! The variables of the pseudocode, and the call stack.

use crate::media::words::joined;
use crate::playback::{Inspection, Listing};
use crate::sudoku::search::{Algorithm, Caption, Facts, Level, Solver};

const CALL: &str = "solve()";

fn value(of: Option<impl ToString>) -> String {
    of.map(|it| it.to_string()).unwrap_or_default()
}

fn call(level: &Level) -> String {
    match level.trying {
        Some(choice) => format!("{CALL} {} = {}", choice.cell, choice.digit),
        None => format!("{CALL} {}", level.need),
    }
}

impl Solver {
    pub fn worded_state(&self) -> Inspection {
        let facts = self.facts();
        let levels = self.levels();
        // The first call has yet to choose anything, and the last finds nothing to choose.
        let is_bare = levels.is_empty() || matches!(facts.caption, Caption::Solved { .. });
        let bare = is_bare.then(|| CALL.to_owned());
        let calls = bare.into_iter().chain(levels.iter().rev().map(call));
        let stack = Listing::new("Call stack", levels.len() + usize::from(is_bare), calls);
        let innermost = if is_bare { None } else { levels.last() };
        Inspection {
            variables: self.variables(facts, innermost),
            listing: (facts.algorithm != Algorithm::Logic).then_some(stack),
        }
    }

    fn variables(&self, facts: Facts, innermost: Option<&Level>) -> Vec<(&'static str, String)> {
        let candidate = facts.caption.candidate();
        let cell = ("cell", value(facts.caption.cell()));
        let digit = ("digit", value(candidate.map(|it| it.digit)));
        match facts.algorithm {
            Algorithm::BruteForce | Algorithm::Logic | Algorithm::Propagation => vec![cell, digit],
            Algorithm::Mrv | Algorithm::BestFirst => {
                let options = facts.caption.cell().zip(self.backtracker());
                let options =
                    options.map(|(cell, search)| joined(search.options(cell).iter(), "or"));
                let options = options.map(|all| if all.is_empty() { "none".into() } else { all });
                vec![cell, ("options", value(options)), digit]
            }
            Algorithm::DancingLinks => {
                vec![
                    ("column", value(innermost.map(|level| level.need))),
                    ("row", value(candidate)),
                ]
            }
        }
    }
}
