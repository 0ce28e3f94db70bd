//! What the card says: the rules, answers, work in hand, and what to do next.

use std::time::Duration;

use super::analysis::{Analysis, Finding};
use super::cage::CageText;
use super::coach::{Card, Coach};
use super::course::drilling::Drilling;
use super::making::{Making, Order};
use super::rules::{self, Briefing};
use super::selection::Selection;
use crate::app::action::{Action, CoachAction, Dialog, EditAction, Pen, SelectAction, Spoiler};
use crate::app::ui::Button;
use crate::media::palette::{Colour, Palette};
use crate::media::words::{counted, grouped, sentence};
use crate::sudoku::course::Mastery;
use crate::sudoku::game::{Game, Referee};
use crate::sudoku::{Flaw, NoteKind};

/// A search with fewer guesses is over before there is time to read about it.
const LONG_SEARCH: u64 = 50_000;
const FIRST_STEP: &str = "Pick a cell, then a digit. If you are stuck, a hint shows where to look.";

/// What the card depends on.
pub struct Situation<'a> {
    pub coach: &'a Coach,
    pub game: &'a Game,
    pub analysis: &'a Analysis,
    pub making: &'a Making,
    pub drilling: &'a Drilling,
    pub mastery: &'a Mastery,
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
    /// The natural next step.
    pub main: Option<Button>,
    pub buttons: Vec<Button>,
}

impl Content {
    pub fn new(heading: impl Into<String>, colour: Colour, text: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            colour,
            text: text.into(),
            small_print: Vec::new(),
            main: None,
            buttons: Vec::new(),
        }
    }

    pub fn main(self, label: &str, action: impl Into<Action>) -> Self {
        Self { main: Some(Button::new(label, action).keyed().primary().named("next step")), ..self }
    }

    pub fn button(mut self, label: &str, action: impl Into<Action>) -> Self {
        self.buttons.push(Button::new(label, action).keyed().pill());
        self
    }

    pub fn small_button(mut self, label: &str, action: impl Into<Action>) -> Self {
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
        if let Some(order) = self.making.order() {
            return self.of_making(order);
        }
        if let Some(share) = self.coach.thinking() {
            return self.of_thinking(share);
        }
        let not_yet = |text| Content::new("Not yet", palette.accent, text);
        match &self.coach.card {
            Card::Hint(hint, stage) => self.of_hint(hint, *stage),
            Card::Review { remarks, at } => self.of_review(remarks, *at),
            Card::Asking(spoiler) => self.of_question(*spoiler),
            Card::Solved(time) => {
                let text = format!("Solved in {}. Your own digits are kept.", brief_time(*time));
                Content::new("Solved", palette.accent, text).main("Hide it", EditAction::Clear)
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
            Card::Usual => self.of_drill().unwrap_or_else(|| self.of_play()),
        }
    }

    fn of_question(&self, spoiler: Spoiler) -> Content {
        let (heading, label) = match spoiler {
            Spoiler::Solve => ("Show the solution?", "Solve"),
            Spoiler::Watch => ("Watch it being solved?", "Watch"),
        };
        let text = "That gives every digit away. Your work is kept, and the game counts as aided.";
        Content::new(heading, self.palette.attention, text)
            .main("Play on", CoachAction::Dismiss)
            .button(label, CoachAction::Spoil(spoiler))
    }

    fn of_making(&self, order: Order) -> Content {
        let text = match order {
            Order::Graded(kind, grade) => {
                format!("Making a puzzle: {0}×{0}, {1}, {grade}…", kind.size(), kind.variant())
            }
            Order::Needing(technique) => format!("Making a puzzle that needs this: {technique}…"),
            Order::Drill(technique) => format!("Making a drill: {technique}…"),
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
    pub fn of_search(&self) -> Content {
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

    fn of_play(&self) -> Content {
        let is_long = self.analysis.effort().is_some_and(|effort| effort.guesses >= LONG_SEARCH);
        let mut content = match self.analysis.finding {
            Finding::Flawed(flaw) => self.of_flaw(flaw),
            Finding::Sought if is_long => self.of_search(),
            _ => self.with_help(self.with_bookmark(self.of_board())),
        };
        if Briefing::is_due(self.game) {
            content.small_print.extend(Briefing::of(self.game).paragraphs());
            content.small_print.extend(rules::typing_tip(self.game));
            content = content.button("Rules", Dialog::Rules);
        }
        content
    }

    fn with_help(&self, content: Content) -> Content {
        let position = self.game.position();
        match position.referee {
            _ if !position.solved.is_blank() => content.main("Hide it", EditAction::Clear),
            Referee::Rules(_) => content.main("Hint", CoachAction::Hint),
            Referee::Solution(_) => content.main("Check", CoachAction::Hint),
            Referee::Nobody => content,
        }
    }

    fn with_bookmark(&self, mut content: Content) -> Content {
        let record = self.game.record();
        match record.bookmark.and_then(|bookmark| record.done.checked_sub(bookmark)) {
            None => content,
            Some(0) => {
                content.small_print.push("The bookmark is here.".into());
                content
            }
            Some(moves) => {
                let moves = counted(moves as u64, "move");
                content.small_print.push(format!("The bookmark is {moves} back."));
                content.button("Go back", EditAction::ToBookmark)
            }
        }
    }

    /// What a digit's key does now, unless it is the usual.
    fn of_pen(&self) -> Option<Content> {
        let tip = |heading, text| Content::new(heading, self.palette.accent, text);
        Some(match self.selection.pen {
            Pen::Digit => return None,
            Pen::Note(NoteKind::Centre) => {
                tip("Centre notes", "Digits now say what a cell can hold.")
            }
            Pen::Note(NoteKind::Corner) => {
                tip("Corner notes", "Digits now say where they can go in a box.")
            }
            Pen::Colour => {
                tip("Colouring notes", "A digit now colours that note in the selected cells.")
                    .button("Done", SelectAction::Pen(Pen::Colour))
            }
        })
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
            _ if let Some(content) = self.of_pen() => content,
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
