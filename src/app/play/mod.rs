//! Play: the game, its cursor and its clock.

mod act;
mod board;
mod card;
mod keys;
mod look;
mod panel;

use std::time::{Duration, Instant};

use bevy::prelude::*;

pub use act::PlayAction;

use super::dialogs::{Dialog, Library};
use super::job::{self, Job};
use super::shell::Shell;
use super::{Action, Elapsed, Mode, Phase};
use crate::store::Session;
use crate::sudoku::Puzzle;
use crate::sudoku::fast::{self, Outcome};
use crate::sudoku::game::review::Remark;
use crate::sudoku::game::{Game, Position};
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::logic::{self, Difficulty};
use crate::sudoku::{Cell, CellSet, Digit, Grid};

/// How often the clock alone is worth a save.
const CLOCK_SAVES: u64 = 10;

/// What the card under the number pad is showing.
enum Card {
    Usual,
    /// The answer to Solve, and whether it is good news.
    Answer(String, bool),
    /// A hint, and whether it has gone on from where to look to why.
    Hint(Hint, bool),
    /// A review, and the remark on show.
    Review(Vec<Remark>, usize),
}

/// A wave of colour across some cells.
struct Pulse {
    began: Instant,
    cells: CellSet,
    from: Cell,
    by_solver: bool,
}

#[derive(Resource)]
pub struct Play {
    pub session: Session,
    /// The cursor and selection are outside the undo history.
    cursor: Cell,
    selection: CellSet,
    noting: bool,
    /// The digit that a click enters, in digit-first input.
    brush: Option<Digit>,
    paused: bool,
    card: Card,
    pulses: Vec<Pulse>,
    /// What is known of these givens.
    judged: Option<Grid>,
    outcome: Outcome,
    difficulty: Option<Difficulty>,
    rating: Option<Job<Difficulty>>,
    thinking: Option<Job<Card>>,
    generating: Option<Job<Grid>>,
    listing: Option<Job<Library>>,
    /// Whether the clock ran through the last frame, and the time not yet counted.
    ticking: bool,
    unspent: Duration,
}

pub(super) fn plugin(app: &mut App) {
    // The clock goes first, so that a move bears the time at which it was made.
    let spend = |mut play: ResMut<Play>, elapsed: Res<Elapsed>| play.spend(elapsed.0);
    let tick = |mut play: ResMut<Play>, mut shell: ResMut<Shell>| play.tick(&mut shell);
    app.add_systems(
        Update,
        (spend.after(Phase::Listen).before(Phase::Act), tick.in_set(Phase::Tick)),
    );
}

impl Play {
    pub fn new(session: Session) -> Self {
        let mut play = Self {
            session,
            cursor: Cell::at(0, 0),
            selection: CellSet::only(Cell::at(0, 0)),
            noting: false,
            brush: None,
            paused: false,
            card: Card::Usual,
            pulses: Vec::new(),
            judged: None,
            outcome: Outcome::Impossible,
            difficulty: None,
            rating: None,
            thinking: None,
            generating: None,
            listing: None,
            ticking: false,
            unspent: Duration::ZERO,
        };
        play.board_changed();
        play
    }

    pub fn position(&self) -> &Position {
        self.session.game().position()
    }

    pub fn load(&mut self, puzzle: &Puzzle, shell: &mut Shell) {
        self.begin(&Game::from(puzzle));
        if let Some(fault) = self.fault().filter(|_| !self.position().typing) {
            if shell.mode == Mode::Present {
                shell.tell(&fault);
            }
            self.card = Card::Answer(fault, false);
        }
    }

    fn begin(&mut self, game: &Game) {
        self.session.begin(game);
        (self.cursor, self.selection) = (Cell::at(0, 0), CellSet::only(Cell::at(0, 0)));
        (self.paused, self.noting, self.brush, self.generating) = (false, false, None, None);
        self.pulses.clear();
        self.board_changed();
    }

    /// Drops whatever was about the board as it was.
    fn board_changed(&mut self) {
        (self.card, self.thinking) = (Card::Usual, None);
        let givens = self.position().givens;
        if self.judged.replace(givens) != Some(givens) {
            (self.outcome, self.difficulty) = (fast::solve(&givens), None);
            self.rating =
                self.outcome.unique().and_then(|_| Job::start(move |_| logic::rate(&givens)));
        }
    }

    /// Why the givens are not a proper puzzle.
    fn fault(&self) -> Option<String> {
        match (self.position().givens.first_clash(), self.outcome) {
            (Some(clash), _) => Some(format!("The givens clash: {clash}.")),
            (_, Outcome::Impossible) => {
                Some("This puzzle has no solution, though no two givens clash.".into())
            }
            (_, Outcome::Multiple(_)) => {
                Some("This puzzle has several solutions: it needs more givens.".into())
            }
            (_, Outcome::Unique(_)) => None,
        }
    }

    fn spend(&mut self, elapsed: Duration) {
        if self.ticking {
            let before = self.session.game().elapsed().as_secs() / CLOCK_SAVES;
            let whole = (self.unspent + elapsed).as_millis() as u64;
            self.unspent = self.unspent + elapsed - Duration::from_millis(whole);
            self.session.spend(whole);
            if self.session.game().elapsed().as_secs() / CLOCK_SAVES != before {
                self.session.save();
            }
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.difficulty = job::finished(&mut self.rating).or(self.difficulty);
        if let Some(card) = job::finished(&mut self.thinking) {
            self.card = card;
        }
        job::finished(&mut self.generating)
            .into_iter()
            .for_each(|puzzle| shell.send(Action::Load(puzzle.into())));
        job::finished(&mut self.listing)
            .into_iter()
            .for_each(|library| shell.send(Dialog::Library(library.into())));
        self.session
            .notices
            .drain(..)
            .chain(self.session.writer.warning())
            .for_each(|notice| shell.warn(notice));
        let position = self.position();
        self.ticking = shell.mode == Mode::Play
            && !self.paused
            && !position.typing
            && !position.digits().is_solved();
        if self.ticking && shell.settings.show_timer {
            shell.frame_in(Duration::from_millis(
                1002 - u64::from(self.session.game().elapsed().subsec_millis()),
            ));
        }
    }
}
