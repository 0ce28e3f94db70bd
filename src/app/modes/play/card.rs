//! What the card says: the rules, answers, work in hand, and what to do next.

use std::time::Duration;

use super::analysis::{Analysis, Finding};
use super::cage::CageText;
use super::coach::{Card, Coach};
use super::making::Making;
use super::rules::{self, Briefing};
use super::selection::Selection;
use crate::app::action::{Action, CoachAction, Dialog, EditAction};
use crate::app::ui::Button;
use crate::media::palette::{Colour, Palette};
use crate::media::words::{clock, grouped, sentence};
use crate::sudoku::Flaw;
use crate::sudoku::game::{Game, Referee};
use crate::sudoku::generator::{Kind, Wish};

/// A search with fewer guesses is over before there is time to read about it.
const LONG_SEARCH: u64 = 50_000;
const FIRST_STEP: &str = "Pick a cell, then a digit. If you are stuck, a hint shows where to look.";

/// What the card depends on.
pub struct Situation<'a> {
    pub coach: &'a Coach,
    pub game: &'a Game,
    pub analysis: &'a Analysis,
    pub making: &'a Making,
    pub selection: &'a Selection,
    pub is_paused: bool,
    pub palette: &'a Palette,
}

pub struct Content {
    pub heading: String,
    pub colour: Colour,
    pub text: String,
    /// Paragraphs under the text.
    pub small_print: Vec<String>,
    pub buttons: Vec<Button>,
}

impl Content {
    pub fn new(heading: impl Into<String>, colour: Colour, text: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            colour,
            text: text.into(),
            small_print: Vec::new(),
            buttons: Vec::new(),
        }
    }

    /// The first of these is the natural next step.
    pub fn button(mut self, label: &str, action: impl Into<Action>) -> Self {
        let button = Button::new(label, action).keyed();
        let is_first = self.buttons.is_empty();
        self.buttons.push(if is_first {
            button.leading().named("next step")
        } else {
            button.pill()
        });
        self
    }

    pub fn small_button(mut self, label: &str, action: CoachAction) -> Self {
        self.buttons.push(Button::new(label, action).pill());
        self
    }
}

fn brief_time(time: Duration) -> String {
    match time.as_micros() {
        micros @ ..1000 => format!("{} µs", micros.max(1)),
        micros @ ..1_000_000 => format!("{:.1} ms", micros as f32 / 1000.0),
        _ => format!("{:.1} s", time.as_secs_f32()),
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
        if let Some((kind, wish)) = self.making.order() {
            return self.of_making(kind, wish);
        }
        if let Some(share) = self.coach.thinking() {
            return self.of_thinking(share);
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
            Card::Waiting(_) => self.of_search(),
            Card::Unsolvable(flaw) => self.of_flaw(*flaw),
            Card::NotStarted => not_yet("Press Start first, to begin playing this puzzle."),
            Card::NoHelp => {
                let text = "Gridlight does not know all of this puzzle's rules, so it gives no hints and does not solve it.";
                Content::new("Unknown rules", palette.attention, text)
                    .button("Rules", Dialog::Rules)
            }
            Card::Agrees => {
                let text = "Every digit of yours is as in the setter's solution.";
                Content::new("Right so far", palette.good, text)
                    .button("Close", CoachAction::Dismiss)
            }
            Card::NothingToReview => not_yet("There are no digits of yours to review yet."),
            Card::Usual if self.game.position().typing => self.of_typing(),
            Card::Usual => self.of_play(),
        }
    }

    fn of_making(&self, kind: Kind, wish: Wish) -> Content {
        let text = match wish {
            Wish::Level(level) => {
                format!("Making a puzzle: {0}×{0}, {1}, {level}…", kind.size(), kind.variant())
            }
            Wish::Technique(technique) => format!("Making a puzzle that needs this: {technique}…"),
        };
        Content::new("One moment", self.palette.muted, text).button("Stop", CoachAction::Stop)
    }

    fn of_thinking(&self, share: f32) -> Content {
        let mut content = Content::new("One moment", self.palette.muted, "Working it out…");
        if share > 0.0 {
            content.small_print.push(format!("{:.0}% done.", share * 100.0));
        }
        content.button("Stop", CoachAction::Stop)
    }

    /// The figures are in the small print, which screen readers do not speak each time it changes.
    fn of_search(&self) -> Content {
        let text = "Looking for the solution. You can play meanwhile.";
        let mut content = Content::new("A long search", self.palette.attention, text);
        content.small_print.extend(self.analysis.effort().map(|effort| {
            let guesses = grouped(effort.guesses);
            format!("{guesses} guesses so far, about {:.0}% of the way.", effort.share * 100.0)
        }));
        content.button("Stop", CoachAction::Stop)
    }

    fn of_flaw(&self, flaw: Flaw) -> Content {
        Content::new("Cannot be solved", self.palette.wrong, flaw.to_string())
    }

    fn of_typing(&self) -> Content {
        let palette = self.palette;
        match self.analysis.finding {
            Finding::Found(..) => {
                let text = "This is a proper puzzle. Type any givens that are left, then start.";
                Content::new("One solution", palette.good, text).button("Start", EditAction::Start)
            }
            Finding::Flawed(Flaw::SeveralSolutions) => {
                let text = "Type in the givens of your puzzle. Start appears here once it has one solution.";
                Content::new("Not unique yet", palette.attention, text)
            }
            Finding::Flawed(flaw @ Flaw::NoSolution) => {
                Content::new("No solution", palette.wrong, flaw.to_string())
            }
            Finding::Flawed(flaw) => Content::new("A clash", palette.wrong, flaw.to_string()),
            Finding::Sought => self.of_search(),
            Finding::Stopped | Finding::Unknowable => Content::new(
                "Not checked",
                palette.muted,
                "The next digit starts the search again.",
            ),
        }
    }

    fn of_play(&self) -> Content {
        if self.game.is_finished() {
            return self.of_win();
        }
        let is_long = self.analysis.effort().is_some_and(|effort| effort.guesses >= LONG_SEARCH);
        let mut content = match self.analysis.finding {
            Finding::Flawed(flaw) => self.of_flaw(flaw),
            Finding::Sought if is_long => self.of_search(),
            _ => self.with_help(self.of_board()),
        };
        if Briefing::is_due(self.game) {
            content.small_print.extend(Briefing::of(self.game).paragraphs());
            content.small_print.extend(rules::typing_tip(self.game));
            content = content.button("Rules", Dialog::Rules);
        }
        content
    }

    fn with_help(&self, content: Content) -> Content {
        match self.game.position().referee {
            Referee::Rules(_) => content.button("Hint", CoachAction::Hint),
            Referee::Solution(_) => content.button("Check", CoachAction::Hint),
            Referee::Nobody => content,
        }
    }

    fn of_win(&self) -> Content {
        let text = format!("You finished in {}.", clock(self.game.elapsed()));
        let mut content = Content::new("Well done", self.palette.good, text);
        match self.game.position().referee {
            Referee::Rules(_) => content = content.button("Review", CoachAction::Review),
            _ => content.text += " Your board is the setter's solution.",
        }
        content.button("New", Dialog::New)
    }

    /// What matters most about the board as it stands.
    fn of_board(&self) -> Content {
        let palette = self.palette;
        let position = self.game.position();
        let fault = self.fault();
        let cage = CageText::of(position, self.selection.cells);
        match (fault, cage) {
            (None, Some(cage)) => {
                let mut content = Content::new(cage.heading, palette.accent, cage.open);
                content.small_print.extend(cage.ruled_out);
                content
            }
            _ if self.selection.is_noting => {
                Content::new("Notes are on", palette.accent, "Digits now go in as pencil notes.")
            }
            (Some(fault), _) => Content::new("Your move", palette.muted, fault),
            _ if Briefing::is_due(self.game) => Content::new("The rules", palette.muted, ""),
            _ => Content::new("Your move", palette.muted, FIRST_STEP),
        }
    }

    /// Why the board is not a solution, if that shows already.
    fn fault(&self) -> Option<String> {
        let position = self.game.position();
        let digits = position.digits();
        match &position.referee {
            Referee::Rules(rules) => match rules.first_clash(&digits) {
                Some(clash) => Some(sentence(clash)),
                // It begins with a cell's name, which keeps its small letter.
                None => rules.first_breach(&digits).map(|breach| format!("{breach}.")),
            },
            _ if !digits.is_full() => None,
            Referee::Solution(_) => {
                Some("The board is full, but is not the setter's solution.".into())
            }
            Referee::Nobody => Some("The board is full. Only you can say if it is right.".into()),
        }
    }
}
