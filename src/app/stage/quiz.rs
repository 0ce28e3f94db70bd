//! Predicting: the show stops, the class says what happens next, and then it happens.

use crate::playback::{Question, Search, Show};

/// Playing goes on for about this many seconds before it stops to ask again.
const SECONDS_BETWEEN: f64 = 3.0;

/// What came of a question.
pub struct Verdict {
    /// The step that answered it.
    step: u64,
    pub right_choice: String,
    /// `None` if the class did not choose.
    pub was_right: Option<bool>,
}

#[derive(Default)]
pub struct Quiz {
    /// About the step after the one on show, while the show waits there.
    pub question: Option<Question>,
    pub verdict: Option<Verdict>,
    pub right: u64,
    pub answered: u64,
    /// The step for which `question` was looked up.
    asked_at: Option<u64>,
    /// Playing stops at the first question from here.
    ask_from: u64,
}

impl Quiz {
    /// Keeps up with the show, and pauses it when a question is due.
    pub fn follow<S: Search>(&mut self, show: &mut Show<S>) {
        let step = show.step();
        self.verdict.take_if(|verdict| verdict.step != show.destination());
        let is_passing = show.is_winding() || (show.is_playing() && step < self.ask_from);
        if show.is_race() || is_passing || self.verdict.is_some() {
            self.question = None;
            self.asked_at = None;
            return;
        }
        if self.asked_at.replace(step) != Some(step) {
            self.question = show.lead().search().question();
        }
        if self.question.is_some() && show.is_playing() {
            show.pause();
        }
    }

    /// The show has begun to play from this step.
    pub fn play_from<S: Search>(&mut self, step: u64, show: &Show<S>) {
        let steps = (show.speed.steps_a_second() * SECONDS_BETWEEN).max(1.0);
        self.verdict = None;
        self.ask_from = step.saturating_add(steps as u64);
    }

    /// Takes the step that was asked about, if any was.
    pub fn reveal<S: Search>(&mut self, choice: Option<usize>, show: &mut Show<S>) {
        let Some(mut question) = self.question.take() else { return };
        let was_right = choice.map(|choice| choice == question.answer);
        self.answered += u64::from(was_right.is_some());
        self.right += u64::from(was_right == Some(true));
        let step = show.step() + 1;
        let right_choice = question.choices.swap_remove(question.answer);
        self.verdict = Some(Verdict { step, right_choice, was_right });
        show.go_to(step);
    }

    /// What "step on" does: shows the answer, or asks the next question, or else just steps on.
    pub fn step_on<S: Search>(&mut self, show: &mut Show<S>) {
        if self.question.is_some() {
            return self.reveal(None, show);
        }
        let was_answered = self.verdict.take().is_some();
        self.follow(show);
        if !was_answered || (self.question.is_none() && !show.is_winding()) {
            show.step_by(1);
        }
    }
}
