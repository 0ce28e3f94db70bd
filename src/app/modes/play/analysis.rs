//! What is known of the puzzle in hand: its solution and its rating.
//!
//! A classic puzzle is solved on the spot, in microseconds. Any other may take minutes, so it is
//! searched apart, for as long as Play is on show and the player has not stopped it.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::action::{CoachAction, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{self, Games, Job, Jobs, NextFrame, Progress};
use crate::sudoku::diagnosis::Diagnosis;
use crate::sudoku::game::{Position, Referee};
use crate::sudoku::logic::{self, Difficulty};
use crate::sudoku::solver::{self, Effort};
use crate::sudoku::{Flaw, Rules, Values};

/// How often a long search's figures are redrawn.
const REFRESH: Duration = Duration::from_millis(250);

/// The position on the board is another: after a move, an undo, or a change of game.
#[derive(Event)]
pub struct BoardChanged;

#[derive(Serialize, Deserialize)]
pub enum Finding {
    /// The search is running, or will when Play is on show.
    Sought,
    /// The player has stopped the search.
    Stopped,
    /// The one solution, and the time that it took to find.
    Found(Values, Duration),
    Flawed(Flaw),
    /// Nothing is solved under rules that are only partly known.
    Unknowable,
}

#[derive(Resource)]
pub struct Analysis {
    referee: Referee,
    givens: Values,
    pub finding: Finding,
    pub difficulty: Option<Difficulty>,
    /// Whether the player has asked what the hardest step is.
    pub names_hardest: bool,
    /// More about a flaw.
    pub diagnosis: Diagnosis,
    search: Job<Finding>,
    rating: Job<Difficulty>,
    diagnosing: Job<Diagnosis>,
}

/// Looks for the one solution, for as long as `go_on` says to.
fn find(rules: &Rules, givens: &Values, go_on: impl Fn(Effort) -> bool) -> Finding {
    let watch = |effort| platform::flow(go_on(effort));
    match platform::timed(|| solver::only_solution(rules, givens, watch)) {
        (Ok(Ok(solution)), time) => Finding::Found(solution, time),
        (Ok(Err(flaw)), _) => Finding::Flawed(flaw),
        (Err(_), _) => Finding::Stopped,
    }
}

/// As `find`, for a job.
pub fn search((rules, givens): (Rules, Values), progress: &Progress) -> Finding {
    find(&rules, &givens, |effort| progress.note(effort.share, effort.guesses))
}

impl Analysis {
    fn of(position: &Position, jobs: &Jobs) -> Self {
        let mut analysis = Self {
            referee: position.referee.clone(),
            givens: position.givens.clone(),
            finding: Finding::Unknowable,
            difficulty: None,
            names_hardest: false,
            diagnosis: Diagnosis::default(),
            search: Job::default(),
            rating: Job::default(),
            diagnosing: Job::default(),
        };
        analysis.seek(jobs);
        analysis
    }

    /// Starts the search afresh.
    pub fn seek(&mut self, jobs: &Jobs) {
        let Some(rules) = self.referee.rules().cloned() else { return };
        let givens = self.givens.clone();
        if rules.is_classic() {
            return self.conclude(find(&rules, &givens, |_| true), jobs);
        }
        self.finding = Finding::Sought;
        self.search = jobs.apart((rules, givens), search);
        if let Some(finding) = self.search.promptly() {
            self.conclude(finding, jobs);
        }
    }

    fn conclude(&mut self, finding: Finding, jobs: &Jobs) {
        self.finding = finding;
        let Some(rules) = self.referee.rules().cloned() else { return };
        let givens = self.givens.clone();
        match self.finding {
            Finding::Found(..) => {
                self.rating = jobs.apart((rules, givens), |(rules, givens), job| {
                    logic::rate_while(&rules, &givens, &|| job.is_wanted())
                });
            }
            Finding::Flawed(flaw) => {
                self.diagnosing =
                    jobs.apart((flaw, rules, givens), |(flaw, rules, givens), job| {
                        Diagnosis::of(flaw, &rules, &givens, &|| job.is_wanted())
                    });
            }
            Finding::Sought | Finding::Stopped | Finding::Unknowable => {}
        }
    }

    pub fn is_sought(&self) -> bool {
        matches!(self.finding, Finding::Sought)
    }

    /// How far the search has got, if it has had to guess much.
    pub fn effort(&self) -> Option<Effort> {
        let guesses = self.search.count();
        (guesses > 0).then(|| Effort { guesses, share: self.search.share() })
    }

    /// What the player's digits are right or wrong by: the one solution, or else the setter's.
    pub fn solution(&self) -> Option<&Values> {
        match (&self.finding, &self.referee) {
            (Finding::Found(solution, _), _) | (_, Referee::Solution(solution)) => Some(solution),
            _ => None,
        }
    }
}

impl FromWorld for Analysis {
    fn from_world(world: &mut World) -> Self {
        Self::of(world.resource::<Games>().game().position(), world.resource())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_observer(follow_puzzle).add_observer(act).add_systems(
        Update,
        (take_results, offer_to_mend, tend_search).chain().in_set(Phase::Tick),
    );
}

fn follow_puzzle(
    _: On<BoardChanged>,
    games: Res<Games>,
    jobs: Res<Jobs>,
    mut analysis: ResMut<Analysis>,
) {
    let position = games.game().position();
    if position.givens != analysis.givens || position.referee != analysis.referee {
        *analysis = Analysis::of(position, &jobs);
    }
}

fn act(action: On<CoachAction>, mut analysis: ResMut<Analysis>) {
    match *action {
        CoachAction::Stop if analysis.is_sought() => {
            analysis.search = Job::default();
            analysis.finding = Finding::Stopped;
        }
        CoachAction::NameHardest => analysis.names_hardest = !analysis.names_hardest,
        _ => {}
    }
}

/// A puzzle that has come with a flaw opens for editing.
fn offer_to_mend(analysis: Res<Analysis>, mut games: ResMut<Games>) {
    if matches!(analysis.finding, Finding::Flawed(_)) {
        games.make_draft();
    }
}

fn take_results(mut analysis: ResMut<Analysis>, jobs: Res<Jobs>) {
    if let Some(finding) = analysis.search.finished() {
        analysis.conclude(finding, &jobs);
    }
    if let Some(difficulty) = analysis.rating.finished() {
        analysis.difficulty = Some(difficulty);
    }
    if let Some(diagnosis) = analysis.diagnosing.finished() {
        analysis.diagnosis = diagnosis;
    }
}

/// A search runs only where it can be seen and stopped.
fn tend_search(
    mut analysis: ResMut<Analysis>,
    mode: Res<State<Mode>>,
    jobs: Res<Jobs>,
    mut next: ResMut<NextFrame>,
) {
    if !analysis.is_sought() {
        return;
    }
    if *mode.get() != Mode::Play {
        analysis.search = Job::default();
    } else if analysis.search.has_failed() {
        analysis.finding = Finding::Stopped;
    } else if analysis.search.is_running() {
        next.within(REFRESH);
    } else {
        analysis.seek(&jobs);
    }
}
