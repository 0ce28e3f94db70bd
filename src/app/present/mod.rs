//! Present: a slow solve of the puzzle, for a class to watch.

mod heap;
mod lessons;
mod reason;
mod tree;
mod view;

use std::time::Duration;

use bevy::prelude::*;

pub use lessons::LESSONS;

use super::keys::{Press, Stroke};
use super::shell::Shell;
use super::stage::{Stage, StageAction};
use super::{Action, Elapsed, Phase};
use crate::media::words::counted;
use crate::playback::{Length, Speed, Timeline};
use crate::sudoku::search::{Algorithm, Backtracker, Event, Solver, Steer};
use crate::sudoku::{Cell, Digit, Grid, generator, samples};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresentAction {
    Lesson(usize),
    /// Turns the puzzle a quarter, or renames its digits.
    Turn,
    Relabel,
    Tree,
    Heat,
    /// Jumps to the guess that doomed the branch in view.
    WrongGuess,
    /// Starts or gives up letting the class choose.
    TakeOver,
    Point(Cell),
    /// Goes on from the cell pointed at, with this digit or the algorithm's own.
    Steer(Option<Digit>),
}

#[derive(Resource)]
pub struct Present {
    pub stage: Stage<Solver>,
    pub puzzle: Grid,
    /// The puzzle last taken from Play. A lesson or a turn stands until Play has another.
    taken: Option<Grid>,
    tree: bool,
    heat: bool,
    lens: tree::Lens,
    /// The cell pointed at, while the class is choosing.
    choosing: Option<Cell>,
    /// The class's choices, and the same algorithm left to itself.
    steered: Option<(Vec<Steer>, Timeline<Solver>)>,
    /// What to watch for.
    note: Option<String>,
}

pub(super) fn plugin(app: &mut App) {
    let stage = Stage::new(Algorithm::name);
    let lens = tree::Lens::default();
    app.insert_resource(Present {
        stage,
        puzzle: Grid::EMPTY,
        taken: None,
        tree: true,
        heat: true,
        lens,
        choosing: None,
        steered: None,
        note: None,
    })
    .add_systems(Update, tick.in_set(Phase::Tick));
}

fn tick(mut present: ResMut<Present>, mut shell: ResMut<Shell>, elapsed: Res<Elapsed>) {
    present.stage.tick(elapsed.0, &mut shell);
    let algorithm = present.search().map(|search| search.algorithm);
    if algorithm.is_none() || present.stage.show.as_ref().is_some_and(|show| show.is_playing()) {
        present.choosing = None;
    }
    // The class's choices were for one algorithm, on its own.
    let Some((_, alone)) = &present.steered else { return };
    if alone.extent().1 == Length::Growing {
        shell.frame_in(Duration::from_millis(200));
    }
    if present.stage.show.is_none() {
        (present.steered, present.taken) = (None, None);
    } else if alone.search().backtracker().map(|search| search.algorithm) != algorithm {
        present.restart();
    }
}

impl Present {
    pub fn enter(&mut self, puzzle: Grid) {
        if self.taken.replace(puzzle) == Some(puzzle) && self.stage.show.is_none() {
            return self.stage.reopen();
        }
        (self.puzzle, self.note) = (puzzle, None);
        self.restart();
    }

    fn restart(&mut self) {
        let puzzle = self.puzzle;
        (self.choosing, self.steered, self.lens) = (None, None, tree::Lens::default());
        self.stage.put_on(move |number| Solver::new(&puzzle, Algorithm::ALL[number]));
    }

    /// The search on show, if it is one backtracking search.
    fn search(&self) -> Option<&Backtracker> {
        self.stage.show.as_ref().filter(|show| !show.is_race())?.lead().search().backtracker()
    }

    pub fn act(&mut self, action: PresentAction, shell: &mut Shell) {
        use PresentAction as A;
        match action {
            _ if self.stage.show.is_none() => {}
            A::Lesson(number) => {
                let Some(lesson) = LESSONS.get(number) else { return };
                (self.puzzle, self.note) = (
                    samples::named(lesson.puzzle).unwrap_or_default(),
                    Some(lesson.watch_for.into()),
                );
                self.stage.lineup =
                    lesson.algorithms.iter().map(|&algorithm| algorithm as usize).collect();
                self.stage.speed = Speed::new(lesson.speed);
                self.restart();
                shell.then(Action::Show(None));
            }
            A::Turn | A::Relabel => {
                let before = self.stage.show.as_ref().and_then(|show| show.lead().summary().ending);
                let puzzle = self.puzzle;
                self.puzzle = match action {
                    A::Turn => {
                        Grid::from_fn(|cell| puzzle[Cell::at(8 - cell.column(), cell.row())])
                    }
                    _ => generator::relabelled(&puzzle, &mut rand::rng()),
                };
                let how =
                    if action == A::Turn { "turned a quarter" } else { "with its digits renamed" };
                let cost = before.map(|told| {
                    format!(
                        " Before, {} placed {}.",
                        told.algorithm,
                        counted(told.counters[0].1, "digit")
                    )
                });
                self.note = Some(format!("The same puzzle, {how}.{}", cost.unwrap_or_default()));
                self.restart();
            }
            A::Tree => self.tree = !self.tree,
            A::Heat => self.heat = !self.heat,
            A::WrongGuess => match self.search().and_then(Backtracker::doomed_at) {
                Some(step) => shell.then(StageAction::GoTo(step)),
                None => shell.tell("no wrong guess is to blame here"),
            },
            A::TakeOver if self.choosing.is_some() => self.choosing = None,
            A::TakeOver => {
                let open = self
                    .search()
                    .filter(|search| !matches!(search.event, Event::Solved | Event::Failed));
                self.choosing = open.and_then(|search| (!search.grid.filled()).first());
                if self.choosing.is_none() {
                    shell.tell("the class can take over one backtracking search, before it ends");
                }
                shell.then(StageAction::Play(false));
            }
            A::Point(cell) => self.choosing = self.choosing.map(|_| cell),
            A::Steer(digit) => self.steer(digit, shell),
        }
    }

    fn steer(&mut self, digit: Option<Digit>, shell: &mut Shell) {
        let (Some(cell), Some(search), Some(show)) =
            (self.choosing, self.search(), &self.stage.show)
        else {
            return;
        };
        if search.grid[cell].is_some() {
            return shell.tell("choose an empty cell");
        }
        if let Some((digit, (_, unit))) =
            digit.and_then(|digit| Some((digit, search.clash(cell, digit)?)))
        {
            return shell.tell(format_args!("{digit} is in {unit} already"));
        }
        let (puzzle, algorithm, step, own) =
            (self.puzzle, search.algorithm, show.step(), show.lead().share());
        let (mut script, alone) = self.steered.take().unwrap_or((Vec::new(), own));
        script.retain(|steer| steer.step < step);
        script.push(Steer { step, cell, digit });
        self.steered = Some((script.clone(), alone));
        self.stage.put_on(move |number| match Algorithm::ALL[number] {
            same if same == algorithm => {
                Solver::Backtracking(Backtracker::new(&puzzle, same, &script).into())
            }
            other => Solver::new(&puzzle, other),
        });
        self.choosing = None;
        shell.then(StageAction::GoTo(step + 1 + u64::from(digit.is_some())));
    }

    pub fn key(&self, press: Press) -> Option<Action> {
        use PresentAction as A;
        Some(Action::Present(match (press.stroke, self.choosing) {
            _ if press.command => return None,
            (Stroke::Arrow(across, down), Some(cell)) => A::Point(cell.moved(across, down)),
            (Stroke::Digit(digit), Some(_)) => A::Steer(Some(digit)),
            (Stroke::Enter, Some(_)) => A::Steer(None),
            (Stroke::Escape, Some(_)) | (Stroke::Sign('k'), _) => A::TakeOver,
            (Stroke::Sign('t'), _) => A::Turn,
            (Stroke::Sign('l'), _) => A::Relabel,
            (Stroke::Sign('e'), _) => A::Tree,
            (Stroke::Sign('h'), _) => A::Heat,
            (Stroke::Sign('g'), _) => A::WrongGuess,
            _ => return self.stage.key(press),
        }))
    }
}
