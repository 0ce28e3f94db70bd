//! What the card says: hints, answers, the review, and what to do next.

use std::time::Duration;

use super::coach::{Card, Coach, HintStage};
use crate::app::action::{Action, CoachAction, Dialog, EditAction, Heading};
use crate::app::ui::Button;
use crate::media::palette::{Colour, Palette};
use crate::media::words::{clock, counted, joined, sentence};
use crate::sudoku::game::Game;
use crate::sudoku::game::review::{Remark, Verdict};
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::{CellSet, Flaw, Grid};

const FIRST_STEP: &str = "Pick a cell, then a digit. If you are stuck, a hint shows where to look.";

/// What the card depends on.
pub struct Situation<'a> {
    pub coach: &'a Coach,
    pub game: &'a Game,
    pub solution: Result<Grid, Flaw>,
    pub is_paused: bool,
    pub is_noting: bool,
    pub palette: &'a Palette,
}

pub struct Content {
    pub heading: String,
    pub colour: Colour,
    pub text: String,
    pub buttons: Vec<Button>,
}

impl Content {
    fn new(heading: impl Into<String>, colour: Colour, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), colour, text: text.into(), buttons: Vec::new() }
    }

    /// The first of these is the natural next step.
    fn button(mut self, label: &str, action: impl Into<Action>) -> Self {
        let button = Button::new(label, action).keyed();
        let is_first = self.buttons.is_empty();
        self.buttons.push(if is_first {
            button.leading().named("next step")
        } else {
            button.pill()
        });
        self
    }

    fn small_button(mut self, label: &str, action: CoachAction) -> Self {
        self.buttons.push(Button::new(label, action).pill());
        self
    }
}

fn brief_time(time: Duration) -> String {
    match time.as_micros() {
        micros @ ..1000 => format!("{} µs", micros.max(1)),
        micros => format!("{:.1} ms", micros as f32 / 1000.0),
    }
}

impl Situation<'_> {
    pub fn content(&self) -> Content {
        let palette = self.palette;
        if self.is_paused {
            return Content::new(
                "Paused",
                palette.muted,
                "The clock has stopped, and the board is hidden.",
            );
        }
        if self.coach.thinking.is_running() {
            return Content::new("One moment", palette.muted, "Looking for the easiest way…");
        }
        let not_yet = |text| Content::new("Not yet", palette.accent, text);
        match &self.coach.card {
            Card::Hint(hint, stage) => self.of_hint(hint, *stage),
            Card::Review { remarks, at } => self.of_review(remarks, *at),
            Card::Solved(time) => {
                let text =
                    format!("Solved in {}. Clear brings your own digits back.", brief_time(*time));
                Content::new("Solved", palette.accent, text)
            }
            Card::Unsolvable(flaw) => self.of_flaw(*flaw),
            Card::NotStarted => not_yet("Press Start first, to begin playing this puzzle."),
            Card::NothingToReview => not_yet("There are no digits of yours to review yet."),
            Card::Usual if self.game.position().typing => self.of_typing(),
            Card::Usual => self.of_play(),
        }
    }

    fn of_flaw(&self, flaw: Flaw) -> Content {
        Content::new("Cannot be solved", self.palette.wrong, flaw.to_string())
    }

    fn of_typing(&self) -> Content {
        let palette = self.palette;
        match self.solution {
            Ok(_) => {
                let text = "This is a proper puzzle. Type any givens that are left, then start.";
                Content::new("One solution", palette.good, text).button("Start", EditAction::Start)
            }
            Err(Flaw::SeveralSolutions) => {
                let text = "Type in the givens of your puzzle. Start appears here once it has one solution.";
                Content::new("Not unique yet", palette.attention, text)
            }
            Err(flaw @ (Flaw::Clash(_) | Flaw::Breach(_))) => {
                Content::new("A clash", palette.wrong, flaw.to_string())
            }
            Err(flaw @ Flaw::NoSolution) => {
                Content::new("No solution", palette.wrong, flaw.to_string())
            }
        }
    }

    fn of_play(&self) -> Content {
        let palette = self.palette;
        if self.game.is_finished() {
            let text = format!("You finished in {}.", clock(self.game.elapsed()));
            let content = Content::new("Well done", palette.good, text);
            return content.button("Review", CoachAction::Review).button("New", Dialog::New);
        }
        let content = match (self.solution, self.game.position().digits().first_clash()) {
            (Err(flaw), _) => return self.of_flaw(flaw),
            _ if self.is_noting => {
                Content::new("Notes are on", palette.accent, "Digits now go in as pencil notes.")
            }
            (_, Some(clash)) => Content::new("Your move", palette.muted, sentence(clash)),
            (_, None) => Content::new("Your move", palette.muted, FIRST_STEP),
        };
        content.button("Hint", CoachAction::Hint)
    }

    fn of_hint(&self, hint: &Hint, stage: HintStage) -> Content {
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
            self.solution.is_ok_and(|solution| self.game.before_slip(&solution).is_some());
        if can_go_back && mend.is_none() {
            text += " You can go back to before it.";
        }
        let content = Content::new("First, a slip", self.palette.wrong, text);
        let content = content.button(mend.unwrap_or("Show me"), CoachAction::Hint);
        if can_go_back { content.button("Go back", CoachAction::GoBack) } else { content }
    }

    fn of_review(&self, remarks: &[Remark], at: usize) -> Content {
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
