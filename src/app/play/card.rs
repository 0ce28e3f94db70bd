//! The card that says what is going on: hints, answers, the review, and what to do next.

use bevy_egui::egui::{Align2, Rect};

use super::{Card, Play, PlayAction};
use crate::app::Action;
use crate::app::dialogs::Dialog;
use crate::app::ui::{BODY, Button, CAPTION, Cut, INSET, LEAD, RADIUS, SMALL_ROW, Screen, area};
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::{Colour, Palette};
use crate::media::words::{clock, counted, joined, sentence};
use crate::sudoku::fast::Outcome;
use crate::sudoku::game::review::{Remark, Verdict};
use crate::sudoku::logic::hint::{self, Hint};

const FIRST_STEP: &str = "Pick a cell, then a digit. If you are stuck, a hint shows where to look.";

struct Content {
    heading: String,
    colour: Colour,
    text: String,
    /// Each with its label and key.
    buttons: Vec<(&'static str, &'static str, Action)>,
}

impl Content {
    fn new(heading: impl Into<String>, colour: Colour, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), colour, text: text.into(), buttons: Vec::new() }
    }

    fn button(mut self, label: &'static str, key: &'static str, action: impl Into<Action>) -> Self {
        self.buttons.push((label, key, action.into()));
        self
    }
}

fn of_hint(hint: &Hint, shown: bool, can_go_back: bool, palette: &Palette) -> Content {
    let slip = |text: String, fix| {
        let content = Content::new("First, a slip", palette.wrong, text).button(
            if shown { fix } else { "Show me" },
            "H",
            PlayAction::Hint,
        );
        if can_go_back { content.button("Go back", "B", PlayAction::GoBack) } else { content }
    };
    let stage =
        |name: &str, text: String| {
            let (heading, next) = if shown {
                (format!("2 of 3 · {name}"), "Do it")
            } else {
                ("Hint 1 of 3".into(), "Show me")
            };
            Content::new(heading, palette.attention, text)
                .button(next, "H", PlayAction::Hint)
                .button("Close", "Esc", PlayAction::Dismiss)
        };
    let back = if can_go_back { " You can go back to before it." } else { "" };
    match (hint, shown) {
        (Hint::WrongDigits(cells), false) => slip(
            format!(
                "The board has {}, so the puzzle cannot come out.{back}",
                counted(cells.len() as u64, "wrong digit")
            ),
            "",
        ),
        (Hint::WrongDigits(cells), true) => {
            slip(format!("Wrong: {}.", joined(cells.iter(), "and")), "Erase")
        }
        (Hint::LostNotes(cells), false) => slip(
            format!(
                "The notes in {} lack the right digit.{back}",
                counted(cells.len() as u64, "cell")
            ),
            "",
        ),
        (Hint::LostNotes(cells), true) => slip(
            format!(
                "The right digit is missing from the notes in {}.",
                joined(cells.iter(), "and")
            ),
            "Erase them",
        ),
        (Hint::Step { deduction, more: 0, .. }, false) => stage("", hint::nudge(deduction)),
        (Hint::Step { deduction, more, .. }, false) => stage(
            "",
            format!(
                "{} The next digit is {} away.",
                hint::nudge(deduction),
                counted(*more as u64 + 1, "step")
            ),
        ),
        (Hint::Step { deduction, .. }, true) => {
            stage(deduction.technique.name(), deduction.sentence())
        }
        (Hint::Beyond(_), false) => stage(
            "",
            "No technique that Gridlight knows makes progress here. It can give you the lit cell."
                .into(),
        ),
        (Hint::Beyond(answer), true) => {
            stage("The answer", format!("{} is {}.", answer.cell, answer.digit))
        }
        (Hint::Finished, _) => {
            Content::new("No hint needed", palette.good, "The board is full, and right.")
        }
    }
}

fn of_review(remarks: &[Remark], at: usize, palette: &Palette) -> Content {
    let remark = &remarks[at];
    let colour = match remark.verdict {
        Verdict::By(_) => palette.good,
        Verdict::Mistake => palette.wrong,
        Verdict::Guess | Verdict::Hinted => palette.attention,
    };
    let easier = remark.easier.as_ref().map_or(String::new(), |step| {
        format!(" A long stall. The easiest step here: {}", step.sentence())
    });
    let text =
        format!("You put {}, after thinking for {}.{easier}", remark.placed, clock(remark.wait));
    let content =
        Content::new(format!("{} of {} · {}", at + 1, remarks.len(), remark.verdict), colour, text);
    let content = content.button("Back", "", PlayAction::Turn(-1, false)).button(
        "Next",
        "",
        PlayAction::Turn(1, false),
    );
    let stalls = remarks[at + 1..].iter().any(|later| later.easier.is_some());
    if stalls { content.button("Stall", "", PlayAction::Turn(1, true)) } else { content }.button(
        "Close",
        "",
        PlayAction::Dismiss,
    )
}

impl Play {
    fn content(&self, palette: &Palette) -> Content {
        let (position, game) = (self.position(), self.session.game());
        match &self.card {
            _ if self.paused => Content::new(
                "Paused",
                palette.muted,
                "The clock has stopped, and the board is hidden.",
            ),
            _ if self.thinking.is_some() => {
                Content::new("One moment", palette.muted, "Looking for the easiest way…")
            }
            Card::Hint(hint, shown) => {
                let slipped = matches!(hint, Hint::WrongDigits(_) | Hint::LostNotes(_));
                let can_go_back = slipped
                    && self
                        .outcome
                        .unique()
                        .is_some_and(|solution| game.before_slip(&solution).is_some());
                of_hint(hint, *shown, can_go_back, palette)
            }
            Card::Review(remarks, at) => of_review(remarks, *at, palette),
            Card::Answer(text, true) => Content::new(
                if position.digits().is_solved() { "Solved" } else { "Not yet" },
                palette.accent,
                text,
            ),
            Card::Answer(text, false) => Content::new("Cannot be solved", palette.wrong, text),
            Card::Usual if position.typing => match (self.outcome, position.givens.first_clash()) {
                (Outcome::Unique(_), _) => Content::new(
                    "One solution",
                    palette.good,
                    "This is a proper puzzle. Type any givens that are left, then start.",
                )
                .button("Start", "Ctrl+Enter", PlayAction::Start),
                (Outcome::Multiple(_), _) => Content::new(
                    "Not unique yet",
                    palette.attention,
                    "Type in the givens of your puzzle. Start appears here once it has one solution.",
                ),
                (Outcome::Impossible, clash) => Content::new(
                    if clash.is_some() { "A clash" } else { "No solution" },
                    palette.wrong,
                    self.fault().unwrap_or_default(),
                ),
            },
            Card::Usual if position.is_won() => {
                let text = format!("You finished in {}.", clock(game.elapsed()));
                Content::new("Well done", palette.good, text)
                    .button("Review", "V", PlayAction::Review)
                    .button("New", "Ctrl+N", Dialog::New)
            }
            Card::Usual => match self.fault() {
                Some(fault) => Content::new("Cannot be solved", palette.wrong, fault),
                None if self.noting => Content::new(
                    "Notes are on",
                    palette.accent,
                    "Digits now go in as pencil notes.",
                )
                .button("Hint", "H", PlayAction::Hint),
                None => {
                    let text = position.digits().first_clash().map_or(FIRST_STEP.into(), sentence);
                    Content::new("Your move", palette.muted, text).button(
                        "Hint",
                        "H",
                        PlayAction::Hint,
                    )
                }
            },
        }
    }

    pub(super) fn draw_card(&self, screen: &mut Screen, rect: Rect) {
        let Content { heading, colour, text, buttons } = self.content(screen.palette);
        screen.fill(area(rect), RADIUS, screen.palette.raised);
        let mut inner = rect.shrink(INSET);
        screen.heading(inner.cut_top(CAPTION), &heading, colour);
        if !buttons.is_empty() {
            let button = |(place, (label, key, action)): (usize, (_, &'static str, _))| {
                let button = Button::new(label).named("card").aside(key);
                (
                    if place == 0 && !key.is_empty() { button.leading() } else { button.pill() },
                    action,
                )
            };
            let buttons: Vec<_> = buttons.into_iter().enumerate().map(button).collect();
            screen.buttons(inner.cut_bottom(SMALL_ROW), &buttons);
        }
        screen.paragraph(
            inner,
            &text,
            Align2::LEFT_TOP,
            Style::new(
                if rect.height() > 170.0 { LEAD } else { BODY },
                Weight::Regular,
                screen.palette.text,
            ),
        );
    }
}
