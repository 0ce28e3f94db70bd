//! Where a text's latest puzzle waits for the lines that follow it.
//!
//! Those may show the same puzzle again: on one line, as it stands, as candidates, or solved. They
//! may also give it cages or call it a variant. So a puzzle is passed on only when the next one
//! comes, or the text ends. The lines of a list do not wait, but for the first.

use std::collections::VecDeque;

use super::remark::Remark;
use crate::formats::error::{Cause, Error, Evidence, Item, Sign};
use crate::formats::variant::layout;
use crate::sudoku::{Grid, Puzzle, Values};

/// With this many errors waiting behind it, a puzzle is passed on.
const MOST_WAITING: usize = 100;

/// How a puzzle was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Line,
    Grid,
    PencilMarks,
}

#[derive(Clone)]
struct Seen {
    givens: Values,
    form: Form,
}

struct Held {
    item: Item,
    /// A later grid that has the puzzle's digits and more. It is a puzzle of its own, unless its
    /// candidates follow, as in Simple Sudoku's and HoDoKu's three views of a game.
    fuller: Option<Puzzle>,
    /// The errors that came after it.
    behind: Vec<Error>,
}

/// What the titles and fields so far say that the puzzles are.
#[derive(Default)]
enum Declared {
    #[default]
    Nothing,
    Classic,
    /// No puzzle has come since.
    Variant(Error),
    /// It has had a puzzle, and holds for the rest until a title calls them classic.
    StandingVariant(Error),
}

/// What has come since the latest puzzle.
#[derive(Clone, Copy, Default)]
pub struct Since {
    pub gap: bool,
    /// Words other than a numbered title, such as "I got this far".
    pub sentence: bool,
}

#[derive(Default)]
pub struct Shelf {
    held: Option<Held>,
    last: Option<Seen>,
    declared: Declared,
    pub since: Since,
    /// Whether any item has been put here.
    pub is_used: bool,
}

impl Shelf {
    /// Counts a puzzle that the caller passes on itself, if nothing here has to come first.
    #[inline]
    pub fn pass_listed(&mut self, givens: Grid) -> bool {
        let is_clear =
            self.held.is_none() && matches!(self.declared, Declared::Nothing | Declared::Classic);
        if is_clear {
            self.last = Some(Seen { givens: givens.into(), form: Form::Line });
        }
        is_clear
    }

    pub fn ends_in_line(&self) -> bool {
        self.last.as_ref().is_some_and(|last| last.form == Form::Line)
    }

    /// Takes a puzzle from this line, unless it belongs to the last one. Says whether it did.
    pub fn offer(
        &mut self,
        puzzle: Puzzle,
        form: Form,
        line: u64,
        out: &mut VecDeque<Item>,
    ) -> bool {
        if self.take_as_view(&puzzle, form) || self.take_as_map(&puzzle.givens, line) {
            return false;
        }
        self.hold(puzzle, form, out);
        true
    }

    /// Takes a puzzle that is surely a new one.
    pub fn hold(&mut self, puzzle: Puzzle, form: Form, out: &mut VecDeque<Item>) {
        self.pass_on(out);
        self.last = Some(Seen { givens: puzzle.givens.clone(), form });
        let item = match &self.declared {
            Declared::Variant(error) | Declared::StandingVariant(error) => {
                let error = error.clone();
                self.declared = Declared::StandingVariant(error.clone());
                Err(error)
            }
            Declared::Nothing | Declared::Classic => Ok(puzzle),
        };
        self.held = Some(Held { item, fuller: None, behind: Vec::new() });
        self.since = Since::default();
        self.is_used = true;
    }

    /// Passes on a puzzle that carries its own rules. A title above it was about it.
    pub fn pass_whole(&mut self, puzzle: Puzzle, out: &mut VecDeque<Item>) {
        self.pass_on(out);
        if let Some(error) = self.unanswered() {
            self.declared = Declared::StandingVariant(error);
        }
        out.push_back(Ok(puzzle));
        self.last = None;
        self.is_used = true;
    }

    /// The size of the last puzzle, which a map below it would have.
    pub fn latest_size(&self) -> usize {
        self.last.as_ref().map_or(9, |last| last.givens.size())
    }

    fn take_as_view(&mut self, puzzle: &Puzzle, form: Form) -> bool {
        let digits = &puzzle.givens;
        let Some(last) = self.last.clone() else { return false };
        if !layout::extends(digits, &last.givens) {
            return false;
        }
        if *digits == last.givens {
            return form != last.form;
        }
        match form {
            Form::Line => false,
            Form::PencilMarks if last.form == Form::PencilMarks => false,
            Form::PencilMarks => {
                if let Some(state) = self.held.as_mut().and_then(|held| held.fuller.take()) {
                    self.enter(&state.givens);
                }
                true
            }
            Form::Grid if digits.is_full() => true,
            Form::Grid => self.take_as_state(puzzle),
        }
    }

    fn take_as_state(&mut self, puzzle: &Puzzle) -> bool {
        match &mut self.held {
            Some(_) if self.since.sentence => self.enter(&puzzle.givens),
            Some(Held { item: Ok(_), fuller: fuller @ None, .. }) => *fuller = Some(puzzle.clone()),
            _ => return false,
        }
        true
    }

    /// A jigsaw comes as two grids, of which either may be the map of its regions.
    fn take_as_map(&mut self, digits: &Values, line: u64) -> bool {
        let (Some(_), Some(last)) = (&self.held, &self.last) else { return false };
        if layout::are_regions(digits) == layout::are_regions(&last.givens) {
            return false;
        }
        self.refuse_held(Cause::Variant(Evidence::of(Sign::Cells)).on(line));
        true
    }

    /// Gives the waiting puzzle the player's digits.
    pub fn enter(&mut self, state: &Values) {
        if let Some(Held { item: Ok(puzzle), .. }) = &mut self.held
            && puzzle.givens.size() == state.size()
        {
            puzzle.enter(state);
        }
    }

    /// Puts an error in the place of the waiting puzzle.
    pub fn refuse_held(&mut self, error: Error) {
        if let Some(held) = &mut self.held
            && held.item.is_ok()
        {
            held.item = Err(error);
            held.fuller = None;
        }
    }

    /// Adds an error, after the waiting puzzle.
    pub fn report(&mut self, error: Error, out: &mut VecDeque<Item>) {
        self.is_used = true;
        match &mut self.held {
            Some(held) if held.behind.len() < MOST_WAITING => held.behind.push(error),
            _ => {
                self.pass_on(out);
                out.push_back(Err(error));
            }
        }
    }

    /// Applies a remark to the puzzles that follow, and to the waiting one if it is about that.
    pub fn hear(&mut self, remark: Remark, line: u64) {
        let follows_on = !self.since.gap && !matches!(self.declared, Declared::Classic);
        let is_about_held = match remark {
            Remark::Cells(_) => true,
            Remark::Field(_) => follows_on,
            Remark::Title(_) | Remark::Classic => false,
        };
        // Of several remarks before one puzzle, the first is the one to name.
        let is_first = !matches!(self.declared, Declared::Variant(_));
        let Some(evidence) = remark.into_evidence() else {
            if is_first {
                self.declared = Declared::Classic;
            }
            return;
        };
        let error = Cause::Variant(evidence).on(line);
        if is_about_held {
            self.refuse_held(error.clone());
        }
        if is_first {
            self.declared = Declared::Variant(error);
        }
    }

    /// The variant that has been named since the latest puzzle.
    pub fn unanswered(&self) -> Option<Error> {
        match &self.declared {
            Declared::Variant(error) => Some(error.clone()),
            _ => None,
        }
    }

    /// Passes the waiting puzzle on, as no more is coming. A title with no puzzle after it was
    /// about this one.
    pub fn release(&mut self, out: &mut VecDeque<Item>) {
        if let Some(error) = self.unanswered() {
            self.refuse_held(error);
        }
        self.pass_on(out);
    }

    pub fn pass_on(&mut self, out: &mut VecDeque<Item>) {
        let Some(held) = self.held.take() else { return };
        out.push_back(held.item);
        if let Some(puzzle) = held.fuller {
            out.push_back(Ok(puzzle));
        }
        out.extend(held.behind.into_iter().map(Err));
    }
}
