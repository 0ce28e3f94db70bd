//! The card's words for hints.

use super::card::{Content, Situation};
use super::hinting::HintStage;
use crate::app::action::{CoachAction, CourseAction, Heading};
use crate::media::words::{counted, joined};
use crate::sudoku::logic::hint::{Hint, Lead};
use crate::sudoku::{CellSet, Placing};

impl Situation<'_> {
    pub fn of_hint(&self, hint: &Hint, stage: HintStage) -> Content {
        match hint {
            &Hint::WrongDigits(cells) => self.slip(wrong_digits(cells, stage), stage, "Erase"),
            &Hint::LostNotes(cells) => self.slip(lost_notes(cells, stage), stage, "Erase them"),
            &Hint::LostPlace(placing) => self.slip(lost_place(placing, stage), stage, "Erase them"),
            Hint::Step(lead) => self.of_step(lead, stage),
            Hint::Finished => {
                Content::new("No hint needed", self.palette.good, "The board is full, and right.")
            }
        }
    }

    fn of_step(&self, lead: &Lead, stage: HintStage) -> Content {
        let technique = lead.step.technique;
        let card =
            |heading: String, text: String| Content::new(heading, self.palette.attention, text);
        match stage {
            HintStage::Where => {
                let mut text = format!("{technique}. {}", lead.step.nudge());
                if lead.more > 0 {
                    let steps = counted(lead.more as u64 + 1, "step");
                    text += &format!(" The next digit is {steps} away.");
                }
                card("Hint 1 of 3".into(), text)
                    .main("Show me", CoachAction::Hint)
                    .small_button("Learn", CourseAction::Read(technique))
                    .button("Close", CoachAction::Dismiss)
            }
            HintStage::Link(place) => {
                let heading = format!("Link {} of {} · {technique}", place + 1, lead.walk.len());
                let mut text = lead.walk[place].to_string();
                if place == 0 {
                    text += " Green is true, and purple false.";
                }
                let is_last = place + 1 == lead.walk.len();
                card(heading, text)
                    .main(if is_last { "Conclude" } else { "Next link" }, CoachAction::Hint)
                    .button("Back", CoachAction::Turn(Heading::Back))
                    .button("Skip", CoachAction::Conclude)
            }
            HintStage::Why => card(format!("2 of 3 · {technique}"), lead.step.sentence())
                .main("Do it", CoachAction::Hint)
                .button("Close", CoachAction::Dismiss),
        }
    }

    /// `mend` is the button's label once the slip has been shown.
    fn slip(&self, mut text: String, stage: HintStage, mend: &str) -> Content {
        let can_go_back =
            self.analysis.solution().and_then(|solution| self.game.before_slip(solution)).is_some();
        let is_shown = stage != HintStage::Where;
        if can_go_back && !is_shown {
            text += " You can go back to before it.";
        }
        let content = Content::new("First, a slip", self.palette.wrong, text);
        let content = content.main(if is_shown { mend } else { "Show me" }, CoachAction::Hint);
        if can_go_back { content.button("Go back", CoachAction::GoBack) } else { content }
    }
}

fn wrong_digits(cells: CellSet, stage: HintStage) -> String {
    if stage == HintStage::Where {
        let count = counted(cells.len() as u64, "wrong digit");
        return format!("The board has {count}, so the puzzle cannot come out.");
    }
    format!("Wrong: {}.", joined(cells.iter(), "and"))
}

fn lost_notes(cells: CellSet, stage: HintStage) -> String {
    if stage == HintStage::Where {
        return format!(
            "The centre notes in {} lack the right digit.",
            counted(cells.len() as u64, "cell")
        );
    }
    format!(
        "The right digit is missing from the notes in {}. To mark a digit's places in a box, use corner notes.",
        joined(cells.iter(), "and")
    )
}

fn lost_place(Placing { digit, unit, places }: Placing, stage: HintStage) -> String {
    if stage == HintStage::Where {
        return "Some corner notes leave out their digit's right place.".into();
    }
    format!("The {digit} of {unit} is not in {}.", joined(places.iter(), "or"))
}
