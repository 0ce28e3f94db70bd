//! The card's words for hints and for the review.

use super::card::{Content, Situation};
use super::coach::HintStage;
use crate::app::action::{CoachAction, Heading};
use crate::media::words::{clock, counted, joined};
use crate::sudoku::CellSet;
use crate::sudoku::game::review::{Remark, Verdict};
use crate::sudoku::logic::hint::Hint;

impl Situation<'_> {
    pub fn of_hint(&self, hint: &Hint, stage: HintStage) -> Content {
        let (heading, text, next) = match (hint, stage) {
            (&Hint::WrongDigits(cells), _) => return self.of_wrong_digits(cells, stage),
            (&Hint::LostNotes(cells), _) => return self.of_lost_notes(cells, stage),
            (Hint::Finished, _) => {
                return Content::new(
                    "No hint needed",
                    self.palette.good,
                    "The board is full, and right.",
                );
            }
            (Hint::Step { deduction, more, .. }, HintStage::Where) => {
                let mut text = deduction.nudge().to_string();
                if *more > 0 {
                    text +=
                        &format!(" The next digit is {} away.", counted(*more as u64 + 1, "step"));
                }
                ("Hint 1 of 3".into(), text, "Show me")
            }
            (Hint::Step { deduction, .. }, HintStage::Why) => {
                (format!("2 of 3 · {}", deduction.technique), deduction.sentence(), "Do it")
            }
            (Hint::Beyond(_), HintStage::Where) => {
                let text = "No technique that Gridlight knows makes progress here. It can give you the lit cell.";
                ("Hint 1 of 3".into(), text.into(), "Show me")
            }
            (Hint::Beyond(answer), HintStage::Why) => (
                "2 of 3 · The answer".into(),
                format!("{} is {}.", answer.cell, answer.digit),
                "Do it",
            ),
        };
        let content = Content::new(heading, self.palette.attention, text);
        content.button(next, CoachAction::Hint).button("Close", CoachAction::Dismiss)
    }

    fn of_wrong_digits(&self, cells: CellSet, stage: HintStage) -> Content {
        let count = counted(cells.len() as u64, "wrong digit");
        match stage {
            HintStage::Where => {
                self.slip(format!("The board has {count}, so the puzzle cannot come out."), None)
            }
            HintStage::Why => {
                self.slip(format!("Wrong: {}.", joined(cells.iter(), "and")), Some("Erase"))
            }
        }
    }

    fn of_lost_notes(&self, cells: CellSet, stage: HintStage) -> Content {
        let count = counted(cells.len() as u64, "cell");
        let places = joined(cells.iter(), "and");
        match stage {
            HintStage::Where => {
                self.slip(format!("The notes in {count} lack the right digit."), None)
            }
            HintStage::Why => self.slip(
                format!("The right digit is missing from the notes in {places}."),
                Some("Erase them"),
            ),
        }
    }

    /// `mend` is the button's label once the slip has been shown.
    fn slip(&self, mut text: String, mend: Option<&str>) -> Content {
        let can_go_back =
            self.analysis.solution().and_then(|solution| self.game.before_slip(solution)).is_some();
        if can_go_back && mend.is_none() {
            text += " You can go back to before it.";
        }
        let content = Content::new("First, a slip", self.palette.wrong, text);
        let content = content.button(mend.unwrap_or("Show me"), CoachAction::Hint);
        if can_go_back { content.button("Go back", CoachAction::GoBack) } else { content }
    }

    pub fn of_review(&self, remarks: &[Remark], at: usize) -> Content {
        let remark = &remarks[at];
        let colour = match remark.verdict {
            Verdict::By(_) => self.palette.good,
            Verdict::Mistake => self.palette.wrong,
            Verdict::Guess | Verdict::Hinted => self.palette.attention,
        };
        let mut text =
            format!("You put {}, after thinking for {}.", remark.placed, clock(remark.wait));
        if let Some(step) = &remark.easier {
            text += &format!(" A long stall. The easiest step here: {}", step.sentence());
        }
        let heading = format!("{} of {} · {}", at + 1, remarks.len(), remark.verdict);
        let mut content = Content::new(heading, colour, text)
            .small_button("Back", CoachAction::Turn(Heading::Back))
            .small_button("Next", CoachAction::Turn(Heading::On));
        if remarks[at + 1..].iter().any(|later| later.easier.is_some()) {
            content = content.small_button("Stall", CoachAction::Stall(Heading::On));
        }
        content.small_button("Close", CoachAction::Dismiss)
    }
}
