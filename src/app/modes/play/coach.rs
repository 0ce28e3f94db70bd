//! Hints, the solver and the review: what the card is showing, and how it moves on.

use std::time::Duration;

use bevy::prelude::*;

use super::analysis::{self, Analysis, BoardChanged, Finding};
use super::edit::Mover;
use super::selection::Selection;
use crate::app::action::{Actions, CoachAction, GameAction, Heading, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{Games, Job, Jobs, Progress};
use crate::sudoku::game::review::{self, Remark};
use crate::sudoku::game::{Move, Position, Referee};
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::logic::{Board, Deduction};
use crate::sudoku::{CellSet, Flaw, Values};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintStage {
    Where,
    Why,
}

#[derive(Default)]
pub enum Card {
    #[default]
    Usual,
    /// This was asked for before the solution was found, and will be done when it is.
    Waiting(CoachAction),
    /// What the solver took.
    Solved(Duration),
    Unsolvable(Flaw),
    /// A hint was asked for while the givens are being typed.
    NotStarted,
    /// Help was asked for under rules that are not all known.
    NoHelp,
    /// Every digit so far is as in the setter's solution.
    Agrees,
    NothingToReview,
    Hint(Hint, HintStage),
    Review {
        remarks: Vec<Remark>,
        at: usize,
    },
}

/// What comes of thinking.
enum Thought {
    Card(Card),
    /// The solution to put on the board, and the time that it took.
    Solution(Values, Duration),
}

#[derive(Resource, Default)]
pub struct Coach {
    pub card: Card,
    /// On a thread, since hard hints take a while.
    thinking: Job<Thought>,
}

impl Coach {
    pub fn is_reviewing(&self) -> bool {
        matches!(self.card, Card::Review { .. })
    }

    pub fn is_hinting(&self) -> bool {
        matches!(self.card, Card::Hint(..))
    }

    /// The share that is done of what is being worked out.
    pub fn thinking(&self) -> Option<f32> {
        self.thinking.is_running().then(|| self.thinking.share())
    }

    fn think(
        &mut self,
        jobs: &Jobs,
        mover: &mut Mover,
        work: impl FnOnce(&Progress) -> Thought + Send + 'static,
    ) {
        self.thinking = jobs.start(work);
        if let Some(thought) = self.thinking.promptly() {
            self.conclude(thought, mover);
        }
    }

    fn conclude(&mut self, thought: Thought, mover: &mut Mover) {
        match thought {
            Thought::Card(card) => self.card = card,
            Thought::Solution(solution, time) => {
                mover.make(Move::Solve { solution });
                mover.commands.trigger(Solved(time));
            }
        }
    }

    /// Gives a hint, the solution or a review, all of which need the solution.
    fn help(&mut self, asked: CoachAction, analysis: &Analysis, jobs: &Jobs, mover: &mut Mover) {
        let position = mover.position().clone();
        match (&analysis.finding, asked) {
            (Finding::Sought | Finding::Stopped, _) => self.card = Card::Waiting(asked),
            (Finding::Unknowable, CoachAction::Hint) => self.card = check(&position),
            (Finding::Unknowable, _) => self.card = Card::NoHelp,
            (Finding::Flawed(Flaw::SeveralSolutions), CoachAction::Solve) => {
                self.think(jobs, mover, move |job| settle(&position, job));
            }
            (&Finding::Flawed(flaw), _) => self.card = Card::Unsolvable(flaw),
            (Finding::Found(solution, time), CoachAction::Solve) => {
                self.conclude(Thought::Solution(solution.clone(), *time), mover);
            }
            (Finding::Found(solution, _), CoachAction::Review) => {
                let game = mover.games.game().clone();
                let solution = solution.clone();
                self.think(jobs, mover, move |job| {
                    Thought::Card(
                        match review::review(&game, &solution, |share| job.report(share)) {
                            Some(remarks) if !remarks.is_empty() => Card::Review { remarks, at: 0 },
                            _ => Card::NothingToReview,
                        },
                    )
                });
            }
            (Finding::Found(solution, _), _) => {
                let solution = solution.clone();
                self.think(jobs, mover, move |_| Thought::Card(hint(&position, &solution)));
            }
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

fn hint(position: &Position, solution: &Values) -> Card {
    let notes = |cell| position.notes[cell];
    Card::Hint(Hint::new(&position.rules, &position.digits(), notes, solution), HintStage::Where)
}

/// Compares the board with the setter's solution, which is all the help that unknown rules allow.
fn check(position: &Position) -> Card {
    let Referee::Solution(solution) = &position.referee else { return Card::NoHelp };
    match position.entries.differing(solution) {
        wrong if wrong.is_empty() => Card::Agrees,
        wrong => Card::Hint(Hint::WrongDigits(wrong), HintStage::Where),
    }
}

/// Where the givens leave a choice, the player's digits may settle it.
fn settle(position: &Position, job: &Progress) -> Thought {
    let digits = position.givens.over(&position.entries);
    match analysis::find(&position.rules, &digits, |effort| job.report(effort.share)) {
        Finding::Found(solution, time) => Thought::Solution(solution, time),
        _ => Thought::Card(Card::Unsolvable(Flaw::SeveralSolutions)),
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
        .add_systems(OnExit(Mode::Play), give_up)
        .add_systems(Update, (take_thought, stop_waiting).in_set(Phase::Tick));
}

fn forget(_: On<BoardChanged>, mut coach: ResMut<Coach>) {
    *coach = Coach::default();
}

/// Nothing is worked out, or put on the board, behind the player's back.
fn give_up(mut coach: ResMut<Coach>) {
    if coach.thinking.is_running() || matches!(coach.card, Card::Waiting(_)) {
        *coach = Coach::default();
    }
}

fn report_solve(
    solved: On<Solved>,
    mut coach: ResMut<Coach>,
    games: Res<Games>,
    mut actions: ResMut<Actions>,
) {
    coach.card = Card::Solved(solved.0);
    actions.then(GameAction::Revealed(games.game().puzzle()));
}

fn take_thought(mut coach: ResMut<Coach>, mut mover: Mover) {
    if let Some(thought) = coach.thinking.finished() {
        coach.conclude(thought, &mut mover);
    }
}

fn stop_waiting(mut coach: ResMut<Coach>, analysis: Res<Analysis>, mut actions: ResMut<Actions>) {
    let Card::Waiting(asked) = coach.card else { return };
    match analysis.finding {
        Finding::Sought => return,
        Finding::Stopped => {}
        _ => actions.then(asked),
    }
    coach.card = Card::Usual;
}

fn act(
    action: On<CoachAction>,
    mut coach: ResMut<Coach>,
    mut mover: Mover,
    mut selection: ResMut<Selection>,
    mut analysis: ResMut<Analysis>,
    jobs: Res<Jobs>,
) {
    match (*action, &mut coach.card) {
        (CoachAction::Hint, Card::Hint(_, stage @ HintStage::Where)) => *stage = HintStage::Why,
        (CoachAction::Hint, Card::Hint(hint, HintStage::Why)) => {
            apply(hint, &mut mover, &mut selection);
        }
        (CoachAction::Hint, card) if mover.position().typing => *card = Card::NotStarted,
        (CoachAction::Solve, _) if mover.position().is_won() => {}
        (asked @ (CoachAction::Hint | CoachAction::Solve | CoachAction::Review), _) => {
            if matches!(analysis.finding, Finding::Stopped) {
                analysis.seek(&jobs);
            }
            coach.help(asked, &analysis, &jobs, &mut mover);
        }
        (CoachAction::GoBack, _) => go_back(&mut mover, &analysis),
        (CoachAction::Turn(heading), _) => coach.turn(heading, |_| true),
        (CoachAction::Stall(heading), _) => coach.turn(heading, |remark| remark.easier.is_some()),
        (CoachAction::Stop, _) => *coach = Coach::default(),
        (CoachAction::Dismiss, _) => {
            *coach = Coach::default();
            selection.cells = CellSet::only(selection.cursor);
        }
    }
}

fn go_back(mover: &mut Mover, analysis: &Analysis) {
    let sound = analysis.solution().and_then(|solution| mover.games.game().before_slip(solution));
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
