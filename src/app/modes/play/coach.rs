//! Hints, the solver and the review: what the card is showing, and how it moves on.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::analysis::{self, Analysis, BoardChanged, Finding};
use super::course::drilling::Drilling;
use super::edit::Mover;
use super::hinting::{self, HintStage};
use super::selection::Selection;
use crate::app::action::{Actions, CoachAction, GameAction, Heading, Mode, Spoiler};
use crate::app::phase::Phase;
use crate::app::platform::{Games, Job, Jobs, Progress, apart};
use crate::sudoku::game::review::{self, Remark};
use crate::sudoku::game::{Game, Move, Position, Referee};
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::{CellSet, Flaw, Values};

#[derive(Default)]
pub enum Card {
    #[default]
    Usual,
    /// This was asked for before the solution was found, and will be done when it is.
    Waiting(CoachAction),
    /// The player has yet to agree to this.
    Asking(Spoiler),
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
        /// `None` is the summary.
        at: Option<usize>,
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
    /// In the background, since hard hints take a while.
    thinking: Job<Thought>,
}

impl Coach {
    pub fn is_reviewing(&self) -> bool {
        matches!(self.card, Card::Review { .. })
    }

    pub fn has_found_slip(&self) -> bool {
        matches!(
            self.card,
            Card::Hint(Hint::WrongDigits(_) | Hint::LostNotes(_) | Hint::LostPlace(_), _)
        )
    }

    /// Whether a chain is on show.
    pub fn is_walking(&self) -> bool {
        matches!(&self.card, Card::Hint(Hint::Step(lead), stage) if !lead.walk.is_empty() && *stage != HintStage::Where)
    }

    /// The share that is done of what is being worked out.
    pub fn thinking(&self) -> Option<f32> {
        self.thinking.is_running().then(|| self.thinking.share())
    }

    fn think(&mut self, job: Job<Thought>, mover: &mut Mover) {
        self.thinking = job;
        if let Some(thought) = self.thinking.promptly() {
            self.conclude(thought, mover);
        }
    }

    fn show(&mut self, card: Card, mover: &mut Mover) {
        if matches!(card, Card::Hint(..)) {
            mover.games.count_hint();
        }
        self.card = card;
    }

    fn conclude(&mut self, thought: Thought, mover: &mut Mover) {
        match thought {
            Thought::Card(card) => self.show(card, mover),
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
            (Finding::Unknowable, CoachAction::Hint) => self.show(check(&position), mover),
            (Finding::Unknowable, _) => self.card = Card::NoHelp,
            (Finding::Flawed(Flaw::SeveralSolutions), CoachAction::Solve) => {
                self.think(jobs.run(async move |job| settle(position, &job).await), mover);
            }
            (&Finding::Flawed(flaw), _) => self.card = Card::Unsolvable(flaw),
            (Finding::Found(solution, time), CoachAction::Solve) => {
                self.conclude(Thought::Solution(solution.clone(), *time), mover);
            }
            (Finding::Found(solution, _), CoachAction::Review) => {
                let game = mover.games.game().clone();
                let solution = solution.clone();
                let looking = async move |job: Arc<Progress>| {
                    Ok(Thought::Card(look_back(&game, &solution, &job).await))
                };
                self.think(jobs.run(looking), mover);
            }
            (Finding::Found(solution, _), _) => {
                let solution = solution.clone();
                self.think(jobs.start(move |_| Thought::Card(hint(&position, &solution))), mover);
            }
        }
    }

    /// Goes to the nearest remark of a kind. Before the first lies the summary.
    fn turn(&mut self, heading: Heading, is_wanted: fn(&Remark) -> bool) {
        let Card::Review { remarks, at } = &mut self.card else { return };
        let is_wanted = |&place: &usize| is_wanted(&remarks[place]);
        *at = match heading {
            Heading::On => (at.map_or(0, |at| at + 1)..remarks.len()).find(is_wanted).or(*at),
            Heading::Back => (0..at.unwrap_or(0)).rfind(is_wanted),
        };
    }
}

fn hint(position: &Position, solution: &Values) -> Card {
    let hint = Hint::new(&position.rules, &position.digits(), &position.pencil.notes, solution);
    Card::Hint(hint, HintStage::Where)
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
async fn settle(position: Position, job: &Progress) -> Result<Thought, String> {
    let digits = position.givens.over(&position.entries);
    Ok(match apart((position.rules, digits), analysis::search, job).await? {
        Finding::Found(solution, time) => Thought::Solution(solution, time),
        _ => Thought::Card(Card::Unsolvable(Flaw::SeveralSolutions)),
    })
}

async fn look_back(game: &Game, solution: &Values, job: &Progress) -> Card {
    match review::review(game, solution, |share| job.report(share)).await {
        Some(remarks) if !remarks.is_empty() => Card::Review { remarks, at: None },
        _ => Card::NothingToReview,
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
    drilling: Res<Drilling>,
    jobs: Res<Jobs>,
) {
    match (*action, &mut coach.card) {
        (CoachAction::Hint, Card::Hint(hint, stage)) => match stage.turned(Heading::On, hint) {
            Some(next) => *stage = next,
            None => apply(hint, &mut mover, &mut selection),
        },
        (CoachAction::Turn(heading), Card::Hint(hint, stage)) => {
            *stage = stage.turned(heading, hint).unwrap_or(*stage);
        }
        (CoachAction::Conclude, Card::Hint(_, stage)) => *stage = HintStage::Why,
        (CoachAction::Hint, _) if let Some(lead) = drilling.lead() => {
            coach.show(Card::Hint(Hint::Step(lead.clone().into()), HintStage::Where), &mut mover);
        }
        (CoachAction::Hint, card) if mover.position().typing => *card = Card::NotStarted,
        (CoachAction::Hint | CoachAction::Solve, _) if mover.position().is_won() => {}
        (asked @ (CoachAction::Hint | CoachAction::Solve | CoachAction::Review), _) => {
            if matches!(analysis.finding, Finding::Stopped) {
                analysis.seek(&jobs);
            }
            coach.help(asked, &analysis, &jobs, &mut mover);
        }
        (CoachAction::GoBack, _) => go_back(&mut mover, &analysis),
        (CoachAction::Turn(heading), _) => coach.turn(heading, |_| true),
        (CoachAction::Stall(heading), _) => coach.turn(heading, |remark| remark.easier.is_some()),
        (CoachAction::Remark(place), Card::Review { remarks, at }) => {
            *at = Some(place.min(remarks.len() - 1));
        }
        (CoachAction::Ask(spoiler), _) => {
            *coach = Coach { card: Card::Asking(spoiler), ..default() }
        }
        (CoachAction::Conclude | CoachAction::Remark(_), _) => {}
        // These are for `spoilers` and `analysis`.
        (CoachAction::Spoil(_) | CoachAction::FromPaper | CoachAction::NameHardest, _) => {}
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
    let Some(action) = hinting::outcome(hint) else { return };
    if let Move::Hint { place: Some((cell, _)), .. } = action {
        selection.select_only(cell);
    }
    mover.make(action);
}
