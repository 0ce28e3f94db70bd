//! The card's words while givens are typed in or mended.

use super::analysis::Finding;
use super::card::{Content, Situation};
use super::edit::can_start;
use crate::app::action::EditAction;
use crate::media::words::joined;
use crate::sudoku::Flaw;

/// A longer list of givens to check is no help.
const MOST_SUSPECTS: usize = 4;
const HOW_TO_TYPE: &str = "Type the givens row by row. Skip a blank cell, or type 0.";

impl Situation<'_> {
    pub fn of_typing(&self) -> Content {
        let palette = self.palette;
        let position = self.game.position();
        let content = match self.analysis.finding {
            Finding::Found(..) => {
                let text = "This is a proper puzzle. Type any givens that are left, then start.";
                Content::new("One solution", palette.good, text)
            }
            Finding::Flawed(Flaw::SeveralSolutions) if !position.is_draft => {
                Content::new("Not unique yet", palette.attention, HOW_TO_TYPE)
            }
            Finding::Flawed(flaw) => self.of_mending(flaw),
            Finding::Sought => self.of_search(),
            Finding::Stopped | Finding::Unknowable => Content::new(
                "Not checked",
                palette.muted,
                "The next digit starts the search again.",
            ),
        };
        match self.analysis.finding {
            Finding::Found(..) => content.main("Start", EditAction::Start),
            _ if can_start(position, self.analysis) => {
                content.small_button("Play anyway", EditAction::Start)
            }
            _ => content,
        }
    }

    fn of_mending(&self, flaw: Flaw) -> Content {
        let diagnosis = &self.analysis.diagnosis;
        let (heading, colour) = match flaw {
            Flaw::SeveralSolutions => ("Not unique", self.palette.attention),
            Flaw::NoSolution => ("No solution", self.palette.wrong),
            Flaw::Clash(_) | Flaw::Breach(_) => ("A clash", self.palette.wrong),
        };
        let cause = diagnosis.cause.map_or(flaw.to_string(), |cause| cause.to_string());
        let advice = match diagnosis.suspects.len() {
            _ if flaw == Flaw::SeveralSolutions => "Type in any given that is missing.".into(),
            1..=MOST_SUSPECTS => {
                format!("Without {} it has one solution.", joined(diagnosis.suspects.iter(), "or"))
            }
            _ => "Type over any given that is wrong.".into(),
        };
        Content::new(heading, colour, format!("{cause} {advice}"))
    }
}
