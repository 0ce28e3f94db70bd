//! The card's words during a drill.

use super::card::{Content, Situation};
use super::course::drilling::{Attempt, next_after};
use crate::app::action::{CoachAction, CourseAction, Dialog, EditAction};
use crate::sudoku::course::{MASTERED, Outcome};

impl Situation<'_> {
    pub fn of_drill(&self) -> Option<Content> {
        let attempt = self.drilling.attempt.as_ref()?;
        let technique = attempt.drill.technique();
        let task = match attempt.drill.lead.step.placement {
            Some(_) => "Find it, and enter the digit that it gives.",
            None => "Find it, and take out a note that it rules out.",
        };
        let (colour, text) = match attempt.outcome {
            Outcome::Passed => return Some(self.of_pass(attempt)),
            Outcome::Open => (self.palette.accent, format!("This position needs it. {task}")),
            Outcome::Beside => {
                (self.palette.attention, format!("True, but not by this technique. {task}"))
            }
            Outcome::Wrong => {
                let content =
                    Content::new("Not so", self.palette.wrong, "That is against the solution.");
                return Some(content.main("Try again", EditAction::Restart));
            }
        };
        let content = Content::new(format!("Drill · {technique}"), colour, text);
        Some(
            content
                .main("Hint", CoachAction::Hint)
                .small_button("Learn", CourseAction::Read(technique)),
        )
    }

    fn of_pass(&self, attempt: &Attempt) -> Content {
        let technique = attempt.drill.technique();
        let run = self.mastery.run(technique);
        let text = match run {
            MASTERED => format!("Mastered: {technique}."),
            _ if attempt.is_clean => {
                format!("That is {run} of the {MASTERED} in a row that master it.")
            }
            _ => format!("{MASTERED} in a row, with no hint or mistake, master it."),
        };
        let next = next_after(technique, self.mastery);
        let label =
            if next == CourseAction::Drill(technique) { "Next drill" } else { "Next lesson" };
        Content::new("Drill done", self.palette.good, text)
            .main(label, next)
            .button("Course", Dialog::Course)
    }
}
