//! A show, and the line-up of algorithms from which it is made.

use bevy::prelude::*;

use crate::playback::{Search, Show, Speed};

/// As many algorithms as can race.
pub const MOST_LANES: usize = 4;

pub struct Algorithm {
    pub name: &'static str,
    pub about: String,
}

#[derive(Resource)]
pub struct Stage<S: Search + Sync> {
    /// `None` while the stage is closed, so that nothing is left running.
    pub show: Option<Show<S>>,
    /// The numbers of the algorithms: one, or two to four in a race.
    pub lineup: Vec<usize>,
    pub speed: Speed,
    pub shows_code: bool,
    pub shows_counters: bool,
    pub(super) algorithms: Vec<Algorithm>,
    /// Makes the search for an algorithm's number.
    make: Option<Box<dyn Fn(usize) -> S + Send + Sync>>,
    is_open: bool,
    /// The step at which it was closed.
    left_at: u64,
}

impl<S: Search + Sync> Stage<S> {
    /// A closed stage for the algorithms of `A`, which are described as the command line does.
    pub fn new<A: clap::ValueEnum + Copy>(name: fn(A) -> &'static str) -> Self {
        let describe = |&algorithm: &A| {
            let help = algorithm.to_possible_value().and_then(|value| value.get_help().cloned());
            Algorithm { name: name(algorithm), about: help.unwrap_or_default().to_string() }
        };
        Self {
            show: None,
            lineup: vec![0],
            speed: Speed::DEFAULT,
            shows_code: true,
            shows_counters: true,
            algorithms: A::value_variants().iter().map(describe).collect(),
            make: None,
            is_open: false,
            left_at: 0,
        }
    }

    /// Puts on a new show, paused at its start.
    pub fn put_on(&mut self, make: impl Fn(usize) -> S + Send + Sync + 'static) {
        self.make = Some(Box::new(make));
        self.restart();
    }

    /// Takes the show off, with nothing in its place.
    pub fn strike(&mut self) {
        self.make = None;
        self.show = None;
    }

    pub(super) fn restart(&mut self) {
        self.left_at = 0;
        self.raise();
    }

    /// Goes back to where the show was closed.
    pub fn open(&mut self) {
        self.is_open = true;
        self.raise();
    }

    pub fn close(&mut self) {
        self.is_open = false;
        self.left_at = self.show.take().map_or(0, |show| show.step());
    }

    fn raise(&mut self) {
        // The old show goes first, since each may take all the memory that a show is allowed.
        self.show = None;
        if !self.is_open {
            return;
        }
        let Some(make) = &self.make else { return };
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
}
