//! The feed, the frame on show, and the user's corrections to what was read from it.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::{Actions, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{Clock, Jobs, NextFrame, Preferences};
use crate::capture::{Fault, Feed, Seen, Source};
use crate::sudoku::{Cell, Grid};
use crate::vision::overlay::View;
use crate::vision::{Board, Reading, Scan};

const SECOND: Duration = Duration::from_secs(1);
/// More puzzles than any page has.
const MOST_CORRECTED: usize = 16;

/// A reading as the user has put it right, and the digits that were read at first.
struct Correction {
    read: [Grid; 2],
    reading: Reading,
}

/// What lasts while another mode is on show.
#[derive(Default)]
struct Memory {
    /// What the user chose, if anything.
    source: Option<Source>,
    /// The latest last.
    corrections: Vec<Correction>,
}

#[derive(Resource, Default)]
pub struct Scanner {
    pub seen: Option<Seen>,
    pub view: View,
    pub feed: Option<Feed>,
    pub fault: Option<Fault>,
    pub is_frozen: bool,
    /// The cell being corrected.
    pub cursor: Option<Cell>,
    /// Whether the picture is flipped for show, because the feed is mirrored.
    pub is_mirrored: bool,
    /// The last givens that had a solution.
    solved: Option<Grid>,
    /// The givens and entries as they were read from `seen`.
    read: [Grid; 2],
    /// When the frames of the last second arrived.
    arrivals: VecDeque<Duration>,
    memory: Memory,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scanner>()
        .add_systems(OnEnter(Mode::Camera), resume)
        .add_systems(OnExit(Mode::Camera), release)
        .add_systems(Update, take_frame.in_set(Phase::Tick).run_if(in_state(Mode::Camera)));
}

fn resume(mut scanner: ResMut<Scanner>, preferences: Res<Preferences>, jobs: Res<Jobs>) {
    if scanner.feed.is_none() {
        let usual = Source::Preferred(preferences.camera.clone());
        scanner.feed = Some(jobs.scan(scanner.memory.source.clone().unwrap_or(usual)));
    }
}

fn release(mut scanner: ResMut<Scanner>) {
    scanner.stop();
}

pub(super) fn take_frame(
    mut scanner: ResMut<Scanner>,
    clock: Res<Clock>,
    mut next: ResMut<NextFrame>,
    mut actions: ResMut<Actions>,
) {
    let Some(feed) = &scanner.feed else { return };
    if !feed.is_still() {
        // So that the rate on show falls when the frames stop.
        next.within(SECOND);
    }
    let frame = feed.take();
    let fault = feed.fault();
    if fault != scanner.fault
        && let Some(flawed @ Fault::FlawedClip(_)) = &fault
    {
        actions.warn(flawed);
    }
    scanner.fault = fault;
    if !scanner.is_frozen
        && let Some(seen) = frame
    {
        scanner.show(seen, clock.now);
    }
    scanner.arrivals.retain(|&arrival| clock.now - arrival < SECOND);
    scanner.settle_mirroring();
}

impl Scanner {
    /// Lets the camera go, and forgets its frames.
    fn stop(&mut self) {
        *self = Self { view: self.view, memory: std::mem::take(&mut self.memory), ..default() };
    }

    pub fn start(&mut self, source: Source, jobs: &Jobs) {
        self.stop();
        self.memory = Memory { source: Some(source.clone()), corrections: Vec::new() };
        self.feed = Some(jobs.scan(source));
    }

    pub fn set_frozen(&mut self, is_frozen: bool) {
        self.is_frozen = is_frozen;
        if let Some(feed) = &self.feed {
            feed.hold(is_frozen);
        }
    }

    fn show(&mut self, mut seen: Seen, now: Duration) {
        let old = self.seen.take();
        if old.as_ref().is_none_or(|old| old.number < seen.number) {
            self.arrivals.push_back(now);
        }
        // A frame that was not read keeps the last reason why nothing is shown.
        let old_problem = old.and_then(|old| old.scan).filter(|scan| scan.board.is_err());
        seen.scan = seen.scan.or(old_problem);
        if let Some(Scan { board: Ok(board), .. }) = &mut seen.scan {
            self.read = [&board.reading.givens, &board.reading.entries]
                .map(|values| values.to_grid().unwrap_or_default());
            if let Some(kept) = self.memory.corrections.iter().find(|kept| kept.read == self.read) {
                board.reading = kept.reading.clone();
            }
        }
        self.seen = Some(seen);
    }

    /// Only a puzzle that solves shows which way round the picture is.
    fn settle_mirroring(&mut self) {
        let Some(Board { lattice, reading }) = self.board() else { return };
        let Some(givens) = reading.givens.to_grid() else { return };
        if reading.solution.is_ok() && self.solved != Some(givens) {
            self.is_mirrored = lattice.is_mirrored();
            self.solved = Some(givens);
        }
    }

    /// The correction is kept for whenever the same digits are read again.
    pub fn correct(&mut self, reading: Reading) {
        let Some(Seen { scan: Some(Scan { board: Ok(board), .. }), .. }) = &mut self.seen else {
            return;
        };
        board.reading = reading.clone();
        let corrections = &mut self.memory.corrections;
        corrections.retain(|kept| kept.read != self.read);
        corrections.drain(..corrections.len().saturating_sub(MOST_CORRECTED));
        corrections.push(Correction { read: self.read, reading });
    }

    pub fn scan(&self) -> Option<&Scan> {
        self.seen.as_ref()?.scan.as_ref()
    }

    pub fn board(&self) -> Option<&Board> {
        self.scan()?.board.as_ref().ok()
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.board().map(|board| &board.reading)
    }

    pub fn is_photo(&self) -> bool {
        self.feed.as_ref().is_some_and(Feed::is_still)
    }

    /// Whether the picture holds still, so that its digits can be corrected.
    pub fn is_still(&self) -> bool {
        self.is_frozen || self.is_photo()
    }

    /// Whether there are enough givens for this to be a Sudoku, and not a maze or a table.
    pub fn has_puzzle(&self) -> bool {
        const FEWEST_GIVENS: usize = 15;
        self.reading().is_some_and(|reading| reading.givens.filled().len() >= FEWEST_GIVENS)
    }

    pub fn frames_a_second(&self) -> usize {
        self.arrivals.len()
    }
}
