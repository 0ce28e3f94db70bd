//! A show, with the line-up of algorithms and the lesson from which it is made.

use std::sync::Arc;

use bevy::prelude::*;

use super::quiz::Quiz;
use crate::app::action::Action;
use crate::playback::film::{Notes, Panels};
use crate::playback::{Search, Show, Speed};
use crate::store::lesson::{Lesson, Script, Subject};

/// Makes the search for an algorithm's number.
pub type Make<S> = Arc<dyn Fn(usize) -> S + Send + Sync>;

pub struct Algorithm {
    /// As the command line and lessons name it.
    pub id: String,
    pub name: &'static str,
    pub about: String,
}

/// What the teacher had chosen before a lesson set its own.
struct Setup {
    lineup: Vec<usize>,
    speed: Speed,
    panels: Panels,
    quiz: Option<Quiz>,
}

#[derive(Resource)]
pub struct Stage<S: Search + Sync> {
    /// `None` while the stage is closed, so that nothing is left running.
    pub show: Option<Show<S>>,
    /// The numbers of the algorithms: one, or two to four in a race.
    pub lineup: Vec<usize>,
    pub speed: Speed,
    pub panels: Panels,
    /// Whether its searches keep the counts that heat shows.
    pub has_heat: bool,
    /// The mode's own lesser controls: a label, what it is for, and its action.
    pub extras: Vec<(&'static str, &'static str, Action)>,
    pub(super) algorithms: Vec<Algorithm>,
    /// `None` unless the class is predicting.
    pub(super) quiz: Option<Quiz>,
    /// `None` unless a lesson is open or being written.
    pub(super) script: Option<Script>,
    /// Counts the shows that have been raised.
    pub(super) showing: u64,
    subject: Option<Subject>,
    make: Option<Make<S>>,
    variation: Option<Make<S>>,
    before_lesson: Option<Setup>,
    pub(super) is_open: bool,
    /// The step at which it was closed.
    left_at: u64,
}

impl<S: Search + Sync> Stage<S> {
    /// A closed stage for the algorithms of `A`, which are described as the command line does.
    pub fn new<A: clap::ValueEnum + Copy>(name: fn(A) -> &'static str) -> Self {
        let describe = |&algorithm: &A| {
            let value = algorithm.to_possible_value().unwrap_or_default();
            let about = value.get_help().cloned().unwrap_or_default().to_string();
            Algorithm { id: value.get_name().into(), name: name(algorithm), about }
        };
        Self {
            show: None,
            lineup: vec![0],
            speed: Speed::DEFAULT,
            panels: Panels::default(),
            has_heat: true,
            extras: Vec::new(),
            algorithms: A::value_variants().iter().map(describe).collect(),
            quiz: None,
            script: None,
            showing: 0,
            subject: None,
            make: None,
            variation: None,
            before_lesson: None,
            is_open: false,
            left_at: 0,
        }
    }

    /// Puts on a show of something new, paused at its start. Any lesson ends.
    pub fn put_on(
        &mut self,
        subject: Option<Subject>,
        make: impl Fn(usize) -> S + Send + Sync + 'static,
    ) {
        self.end_lesson();
        self.begin(subject, Arc::new(make));
    }

    /// The algorithms and speed that suited only the lesson's own subject go with it.
    pub fn end_lesson(&mut self) {
        if let Some(setup) = self.before_lesson.take() {
            self.swap_setup(setup);
        }
        self.script = None;
    }

    /// Changes what is searched, and keeps any lesson's words.
    pub fn revise(&mut self, subject: Subject, make: Make<S>) {
        self.begin(Some(subject), make);
    }

    pub fn subject(&self) -> Option<&Subject> {
        self.subject.as_ref()
    }

    /// Puts on a lesson, whose subject `make` searches.
    pub fn teach(&mut self, lesson: &Lesson, make: impl Fn(usize) -> S + Send + Sync + 'static) {
        let before = self.swap_setup(Setup {
            lineup: self.numbers_of(&lesson.algorithms),
            speed: lesson.speed,
            panels: lesson.panels,
            quiz: lesson.predict.then(Quiz::default),
        });
        self.before_lesson.get_or_insert(before);
        self.script = Some(lesson.script.clone());
        self.begin(Some(lesson.subject.clone()), Arc::new(make));
    }

    fn swap_setup(&mut self, new: Setup) -> Setup {
        Setup {
            lineup: std::mem::replace(&mut self.lineup, new.lineup),
            speed: std::mem::replace(&mut self.speed, new.speed),
            panels: std::mem::replace(&mut self.panels, new.panels),
            quiz: std::mem::replace(&mut self.quiz, new.quiz),
        }
    }

    fn begin(&mut self, subject: Option<Subject>, make: Make<S>) {
        self.subject = subject;
        self.make = Some(make);
        self.vary(None);
    }

    /// Shows a variation on the subject or, with none, the subject again. A lesson stays open, but
    /// its bookmarks rest, and going to one ends the variation.
    pub fn vary(&mut self, variation: Option<Make<S>>) {
        self.variation = variation;
        self.restart();
    }

    pub fn variation(&self) -> Option<&Make<S>> {
        self.variation.as_ref()
    }

    /// Takes the show off, with nothing in its place.
    pub fn strike(&mut self) {
        if self.script.is_none() {
            self.subject = None;
        }
        self.make = None;
        self.variation = None;
        self.show = None;
    }

    pub(super) fn restart(&mut self) {
        self.left_at = 0;
        self.raise();
    }

    /// Goes back to where the show was closed.
    pub fn open(&mut self) {
        if !std::mem::replace(&mut self.is_open, true) {
            self.raise();
        }
    }

    pub fn close(&mut self) {
        if std::mem::take(&mut self.is_open) {
            self.left_at = self.show.take().map_or(0, |show| show.step());
        }
    }

    fn raise(&mut self) {
        // The old show goes first, since each may take all the memory that a show is allowed.
        self.show = None;
        self.showing += 1;
        if let Some(quiz) = &mut self.quiz {
            *quiz = Quiz::default();
        }
        if !self.is_open {
            return;
        }
        let Some(make) = self.variation.as_ref().or(self.make.as_ref()) else { return };
        let mut show =
            Show::new(self.lineup.iter().map(|&number| make(number)).collect(), self.speed);
        show.go_to(self.left_at);
        self.show = Some(show);
    }

    pub fn is_race(&self) -> bool {
        self.lineup.len() > 1
    }

    pub fn is_playing(&self) -> bool {
        self.show.as_ref().is_some_and(Show::is_playing)
    }

    /// The search on show, if it is the only one.
    pub fn alone(&self) -> Option<&S> {
        match self.show.as_ref()?.lanes.as_slice() {
            [lane] => Some(lane.search()),
            _ => None,
        }
    }

    pub fn has_lesson(&self) -> bool {
        self.script.is_some()
    }

    /// All that it takes to show this again.
    pub fn lesson(&self) -> Option<Lesson> {
        Some(Lesson {
            subject: self.subject.clone()?,
            algorithms: self.ids(),
            speed: self.speed,
            panels: self.panels,
            predict: self.quiz.is_some(),
            script: self.script.clone().unwrap_or_default(),
        })
    }

    /// What the teacher has written that holds of the show.
    pub(super) fn notes(&self) -> Notes {
        let ids = if self.variation.is_some() { Vec::new() } else { self.ids() };
        self.script.as_ref().map(|script| script.notes(&ids)).unwrap_or_default()
    }

    pub fn has_bookmarks(&self) -> bool {
        self.script.as_ref().is_some_and(|script| !script.bookmarks().is_empty())
    }

    /// Those of the line-up.
    pub(super) fn ids(&self) -> Vec<String> {
        self.lineup.iter().map(|&number| self.algorithms[number].id.clone()).collect()
    }

    /// A line-up, which is never empty.
    pub(super) fn numbers_of(&self, ids: &[String]) -> Vec<usize> {
        let number = |id: &String| self.algorithms.iter().position(|algorithm| algorithm.id == *id);
        let numbers: Vec<usize> = ids.iter().filter_map(number).collect();
        if numbers.is_empty() { vec![0] } else { numbers }
    }
}
