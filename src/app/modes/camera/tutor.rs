//! The hint on show, and how it moves on: by a key, or when its digit is written on the page.

use bevy::prelude::*;

use super::frame::Page;
use super::scanner::{self, Scanner};
use crate::app::action::{CameraAction, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{Job, Jobs};
use crate::sudoku::Values;
use crate::sudoku::logic::Candidate;
use crate::vision::overlay::{Aid, Clue, View};

#[derive(Resource, Default)]
pub struct Tutor {
    /// Of the puzzle that the hints are for.
    solution: Option<Values>,
    /// The digits of the earlier hints, which count as placed whether or not they are written in.
    told: Vec<Candidate>,
    /// The present hint, and the clue that it has reached.
    clues: Vec<Clue>,
    at: usize,
    thinking: Job<Vec<Clue>>,
    /// Whether the user has asked to go on in spite of the mistakes.
    overlooks_slips: bool,
}

pub(super) fn plugin(app: &mut App) {
    let follow = follow.in_set(Phase::Tick).after(scanner::take_frame);
    app.init_resource::<Tutor>()
        .add_observer(act)
        .add_systems(Update, follow.run_if(in_state(Mode::Camera)));
}

pub(super) fn follow(mut tutor: ResMut<Tutor>, scanner: Res<Scanner>, jobs: Res<Jobs>) {
    tutor.follow(&scanner, &jobs);
}

fn act(action: On<CameraAction>, mut tutor: ResMut<Tutor>, scanner: Res<Scanner>, jobs: Res<Jobs>) {
    match *action {
        CameraAction::NextClue if scanner.cursor.is_none() => {
            tutor.follow(&scanner, &jobs);
            if let Some(page) = scanner.page() {
                tutor.go_on(page);
            }
        }
        CameraAction::Use(_) => *tutor = Tutor::default(),
        // The hint may have rested on the digit that is changed.
        CameraAction::Correct(..) | CameraAction::Undo | CameraAction::Redo => tutor.drop_hint(),
        _ => {}
    }
}

impl Tutor {
    /// What the view gives away of the page on show.
    pub fn aid(&self, scanner: &Scanner) -> Aid {
        match (scanner.view(), scanner.page()) {
            (View::Solution, _) => Aid::Solution,
            (View::Hint, Some(page)) if self.is_for(page) => {
                // While a cell is being corrected, the verdict shows what comes of it.
                let is_paused = scanner.cursor.is_some() || self.is_held_up(page);
                let clue = if is_paused { None } else { self.clues.get(self.at).cloned() };
                Aid::Hint { clue, told: self.told.clone() }
            }
            (View::Hint | View::Check, _) => Aid::None,
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_running()
    }

    /// Whether the page's mistakes come before any hint.
    pub fn is_held_up(&self, page: &Page) -> bool {
        !self.overlooks_slips && !page.marking.wrong.is_empty()
    }

    /// The clue that follows the one on show, within this hint.
    pub fn next_clue(&self) -> Option<&Clue> {
        self.clues.get(self.at + 1)
    }

    fn is_for(&self, page: &Page) -> bool {
        page.transcript
            .solution
            .as_ref()
            .is_ok_and(|solution| self.solution.as_ref() == Some(solution))
    }

    fn answer(&self) -> Option<Candidate> {
        match self.clues.last()? {
            &Clue::Digit(answer) => Some(answer),
            _ => None,
        }
    }

    /// A hint stays while other digits come and go, so that it does not flicker with the reading.
    fn follow(&mut self, scanner: &Scanner, jobs: &Jobs) {
        let (View::Hint, Some(page)) = (scanner.view(), scanner.page()) else { return };
        let Ok(solution) = &page.transcript.solution else { return };
        if !self.is_for(page) {
            *self = Self { solution: Some(solution.clone()), ..default() };
        }
        let known = page.transcript.known(&self.told);
        if self.answer().is_some_and(|answer| known[answer.cell].is_some()) {
            self.drop_hint();
        }
        let thought = if self.clues.is_empty() && self.thinking.is_free() && !known.is_full() {
            let transcript = page.transcript.clone();
            let told = self.told.clone();
            self.thinking = jobs.start(move |_| transcript.clues(&told));
            self.thinking.promptly()
        } else {
            self.thinking.finished()
        };
        if let Some(clues) = thought {
            self.clues = clues;
        }
    }

    fn go_on(&mut self, page: &Page) {
        if self.is_held_up(page) {
            self.overlooks_slips = true;
        } else if self.next_clue().is_some() {
            self.at += 1;
        } else if let Some(answer) = self.answer() {
            self.told.push(answer);
            self.drop_hint();
        }
    }

    fn drop_hint(&mut self) {
        self.clues.clear();
        self.at = 0;
        self.thinking = Job::default();
    }
}
