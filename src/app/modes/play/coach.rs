//! Hints, the solver and the review: what the card is showing, and how it moves on.

use std::time::Duration;

use bevy::prelude::*;

use super::analysis::{Analysis, BoardChanged};
use super::edit::Mover;
use super::selection::Selection;
use crate::app::action::{Actions, CoachAction, GameAction, Heading};
use crate::app::phase::Phase;
use crate::app::platform::{self, Job, Jobs};
use crate::sudoku::game::review::{self, Remark};
use crate::sudoku::game::{Move, Position};
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::logic::{Board, Deduction};
use crate::sudoku::{CellSet, Flaw, Grid, fast};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintStage {
    Where,
    Why,
}

#[derive(Default)]
pub enum Card {
    #[default]
    Usual,
    /// What the solver took.
    Solved(Duration),
    Unsolvable(Flaw),
    /// A hint was asked for while the givens are being typed.
    NotStarted,
    NothingToReview,
    Hint(Hint, HintStage),
    Review {
        remarks: Vec<Remark>,
        at: usize,
    },
}

#[derive(Resource, Default)]
pub struct Coach {
    pub card: Card,
    pub thinking: Job<Card>,
}

impl Coach {
    pub fn is_reviewing(&self) -> bool {
        matches!(self.card, Card::Review { .. })
    }

    pub fn is_hinting(&self) -> bool {
        matches!(self.card, Card::Hint(..))
    }

    /// Works out a card that needs the solution, on a thread since hard hints take a while.
    fn think(
        &mut self,
        analysis: &Analysis,
        jobs: &Jobs,
        work: impl FnOnce(Grid) -> Card + Send + 'static,
    ) {
        match analysis.solution {
            Ok(solution) => self.thinking = jobs.start(move |_| work(solution)),
            Err(flaw) => self.card = Card::Unsolvable(flaw),
        }
        if let Some(card) = self.thinking.promptly() {
            self.card = card;
        }
    }

    /// Goes to the nearest remark of a kind, if there is one that way.
    fn turn(&mut self, heading: Heading, is_wanted: fn(&Remark) -> bool) {
        let Card::Review { remarks, at } = &mut self.card else { return };
        let is_wanted = |&place: &usize| is_wanted(&remarks[place]);
        let found = match heading {
            Heading::On => (*at + 1..remarks.len()).find(is_wanted),
            Heading::Back => (0..*at).rfind(is_wanted),
        };
        *at = found.unwrap_or(*at);
    }
}

/// Shows a card once the board's change has cleared the old one.
#[derive(Event)]
struct Solved(Duration);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .add_observer(act)
        .add_observer(forget)
        .add_observer(report_solve)
        .add_systems(Update, take_card.in_set(Phase::Tick));
}

fn forget(_: On<BoardChanged>, mut coach: ResMut<Coach>) {
    *coach = Coach::default();
}

fn report_solve(solved: On<Solved>, mut coach: ResMut<Coach>) {
    coach.card = Card::Solved(solved.0);
}

fn take_card(mut coach: ResMut<Coach>) {
    if let Some(card) = coach.thinking.finished() {
        coach.card = card;
    }
}

fn act(
    action: On<CoachAction>,
    mut coach: ResMut<Coach>,
    mut mover: Mover,
    mut selection: ResMut<Selection>,
    analysis: Res<Analysis>,
    jobs: Res<Jobs>,
    mut actions: ResMut<Actions>,
) {
    let position = mover.position();
    match *action {
        CoachAction::Hint => match &mut coach.card {
            Card::Hint(_, stage @ HintStage::Where) => *stage = HintStage::Why,
            Card::Hint(hint, HintStage::Why) => apply(hint, &mut mover, &mut selection),
            _ if position.typing => coach.card = Card::NotStarted,
            _ => coach.think(&analysis, &jobs, move |solution| {
                Card::Hint(
                    Hint::new(
                        &crate::sudoku::Rules::classic(),
                        &position.digits().into(),
                        |cell| position.notes[cell.index()],
                        &solution.into(),
                    ),
                    HintStage::Where,
                )
            }),
        },
        CoachAction::GoBack => go_back(&mut mover, &analysis),
        CoachAction::Solve if position.is_won() => {}
        CoachAction::Solve => match (platform::timed(|| solution_of(&position)), analysis.solution)
        {
            ((Some(solution), time), _) => {
                mover.make(Move::Solve { solution });
                mover.commands.trigger(Solved(time));
                actions.then(GameAction::Revealed(position.givens));
            }
            (_, Err(flaw)) => coach.card = Card::Unsolvable(flaw),
            (_, Ok(_)) => {}
        },
        CoachAction::Review => {
            let record = mover.games.game().record().clone();
            coach.think(&analysis, &jobs, move |solution| {
                match review::review(&record, &solution) {
                    remarks if remarks.is_empty() => Card::NothingToReview,
                    remarks => Card::Review { remarks, at: 0 },
                }
            });
        }
        CoachAction::Turn(heading) => coach.turn(heading, |_| true),
        CoachAction::Stall(heading) => coach.turn(heading, |remark| remark.easier.is_some()),
        CoachAction::Dismiss => {
            *coach = Coach::default();
            selection.cells = CellSet::only(selection.cursor);
        }
    }
}

/// Where the givens leave a choice, the player's digits may settle it.
fn solution_of(position: &Position) -> Option<Grid> {
    let with_entries = || fast::solve(&position.givens.over(&position.entries)).unique();
    fast::solve(&position.givens).unique().or_else(with_entries)
}

fn go_back(mover: &mut Mover, analysis: &Analysis) {
    let sound =
        analysis.solution.ok().and_then(|solution| mover.games.game().before_slip(&solution));
    if let Some(done) = sound {
        mover.games.note_help();
        mover.wind_to(done);
    }
}

/// Does what a hint says.
fn apply(hint: &Hint, mover: &mut Mover, selection: &mut Selection) {
    let action = match hint {
        Hint::WrongDigits(cells) | Hint::LostNotes(cells) => Move::Erase { cells: *cells },
        Hint::Beyond(answer) => {
            Move::Hint { notes: Vec::new(), place: Some((answer.cell, answer.digit)) }
        }
        Hint::Step { deduction, board, .. } => step(deduction, board),
        Hint::Finished => return,
    };
    if let Move::Hint { place: Some((cell, _)), .. } = action {
        selection.select_only(cell);
    }
    mover.games.note_help();
    mover.make(action);
}

/// A step that only rules digits out leaves its mark in the notes of the cells that lose them.
fn step(deduction: &Deduction, before: &Board) -> Move {
    if let Some(placed) = deduction.placement {
        return Move::Hint { notes: Vec::new(), place: Some((placed.cell, placed.digit)) };
    }
    let mut after = before.clone();
    after.apply(deduction);
    let losers: CellSet = deduction.eliminations.iter().map(|lost| lost.cell).collect();
    Move::Hint {
        notes: losers.iter().map(|cell| (cell, after.options(cell))).collect(),
        place: None,
    }
}
