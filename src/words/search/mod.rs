//! The captions, pseudocode and questions of Sudoku's stepped searches.

mod caption;
mod code;
mod legend;
mod objection;
mod question;
mod state;

use crate::media::words::counted;
use crate::playback::{Merit, Narration, Outcome};
use crate::sudoku::search::{Algorithm, Caption, Facts};

impl Algorithm {
    pub fn name(self) -> &'static str {
        match self {
            Self::BruteForce => "Brute force",
            Self::Mrv => "Fewest options",
            Self::BestFirst => "Best-first",
            Self::Logic => "Logic",
            Self::Propagation => "Propagation",
            Self::DancingLinks => "Dancing links",
        }
    }
}

impl Facts<'_> {
    pub fn worded(&self) -> Narration {
        let (line, passed) = self.lines();
        let reason = match self.caption {
            Caption::Deduced(step) => Some(step.sentence()),
            _ => (self.algorithm == Algorithm::Logic).then(String::new),
        };
        let plain = Narration::from(self.tally);
        Narration {
            algorithm: self.algorithm.name(),
            caption: self.caption.to_string(),
            reason,
            code: self.code(),
            line,
            passed,
            outcome: self.unusual_outcome().or(plain.outcome),
            ..plain
        }
    }

    fn unusual_outcome(&self) -> Option<Outcome> {
        let (merit, words) = match self.caption {
            Caption::ReasonedOut { look_ups: look_ups @ 1.. } => {
                (Merit::SecondRate, format!("Looked up {}", counted(look_ups, "digit")))
            }
            Caption::SeveralSolutions => (Merit::Failed, "Stopped: several solutions".into()),
            Caption::Stuck => (Merit::Failed, "Stuck".into()),
            _ => return None,
        };
        Some(Outcome { merit, words })
    }
}
