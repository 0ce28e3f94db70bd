//! The feed, and the frame on show: the newest, or the one that was kept when the page was lowered.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::frame::{Frame, Page};
use super::keeper::{Keeper, Move};
use super::viewing::{self, FirstSight};
use crate::app::action::{Actions, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{Clock, Job, Jobs, NextFrame, Preferences};
use crate::capture::{Fault, Feed, Seen, Source};
use crate::sudoku::{Cell, Values};
use crate::vision::overlay::View;
use crate::vision::{Corrections, Lattice, MazeSight, Reading, Scan, Transcript};

const SECOND: Duration = Duration::from_secs(1);

/// What lasts while another mode is on show.
#[derive(Default)]
struct Memory {
    /// What the user chose, if anything.
    source: Option<Source>,
    corrections: Corrections,
}

#[derive(Resource, Default)]
pub struct Scanner {
    /// The newest frame, unless the picture is frozen.
    pub live: Option<Frame>,
    /// The page that was lowered, flattened.
    pub kept: Option<Frame>,
    pub chosen_view: Option<View>,
    pub feed: Option<Feed>,
    pub fault: Option<Fault>,
    pub is_frozen: bool,
    /// The cell being corrected.
    pub cursor: Option<Cell>,
    /// Whether the live picture is flipped for show, because the feed is mirrored.
    pub is_mirrored: bool,
    /// The last givens that had a solution.
    solved: Option<Values>,
    keeper: Keeper,
    flattening: Job<Option<Seen>>,
    first_sight: FirstSight,
    /// When the frames of the last second arrived.
    arrivals: VecDeque<Duration>,
    memory: Memory,
}

pub(super) fn plugin(app: &mut App) {
    let chosen_view = app.world().resource::<Preferences>().camera_view.map(viewing::restored);
    app.insert_resource(Scanner { chosen_view, ..default() })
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
    jobs: Res<Jobs>,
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
    if !scanner.is_frozen {
        if let Some(seen) = frame {
            scanner.show(seen, clock.now, &jobs);
        }
        if let Some(Some(flat)) = scanner.flattening.finished() {
            scanner.kept = Some(Frame::new(flat, &mut scanner.memory.corrections));
        }
    }
    scanner.arrivals.retain(|&arrival| clock.now - arrival < SECOND);
    scanner.settle_mirroring();
}

fn flattened(Seen { number, picture, scan, is_ahead }: Seen) -> Option<Seen> {
    let scan = scan?;
    if let Some(maze) = scan.maze {
        let (picture, maze) = maze.flattened(&picture)?;
        return Some(Seen { number, picture, scan: Some(Scan::of_maze(maze)), is_ahead });
    }
    let (flat, board) = scan.board.ok()?.flattened(&picture)?;
    let scan = Scan { board: Ok(board), others: Vec::new(), maze: None };
    Some(Seen { number, picture: flat.into(), scan: Some(scan), is_ahead })
}

impl Scanner {
    /// Lets the camera go, and forgets its frames.
    fn stop(&mut self) {
        let memory = std::mem::take(&mut self.memory);
        *self = Self { chosen_view: self.chosen_view, memory, ..default() };
    }

    pub fn start(&mut self, source: Source, jobs: &Jobs) {
        self.stop();
        self.memory = Memory { source: Some(source.clone()), ..default() };
        self.feed = Some(jobs.scan(source));
    }

    pub fn set_frozen(&mut self, is_frozen: bool) {
        self.is_frozen = is_frozen;
        if let Some(feed) = &self.feed {
            feed.hold(is_frozen);
        }
    }

    fn show(&mut self, mut seen: Seen, now: Duration, jobs: &Jobs) {
        let old = self.live.take().map(|old| old.seen);
        if old.as_ref().is_none_or(|old| old.number < seen.number) {
            self.arrivals.push_back(now);
        }
        let is_read = seen.scan.is_some();
        // A frame that was not read keeps the last reason why nothing is shown.
        let is_bare = |scan: &Scan| scan.board.is_err() && scan.maze.is_none();
        let earlier = old.as_ref().and_then(|old| old.scan.clone());
        seen.scan = seen.scan.or(earlier.filter(|scan| seen.is_ahead || is_bare(scan)));
        let mut frame = Frame::new(seen, &mut self.memory.corrections);
        if is_read && !self.is_photo() {
            self.watch(&frame, now, jobs);
        }
        // A picture that has gone ahead does not go back for a slow reading.
        if let Some(old) = old.filter(|old| old.is_ahead && old.number > frame.seen.number) {
            frame.seen = Seen { scan: frame.seen.scan, ..old };
        }
        self.live = Some(frame);
    }

    fn watch(&mut self, frame: &Frame, now: Duration, jobs: &Jobs) {
        match (self.keeper.watch(frame, now), self.keeper.best()) {
            (Some(Move::Lowered), Some(best)) => {
                let best = best.seen.clone();
                self.flattening = jobs.start(move |_| flattened(best));
            }
            (Some(Move::Raised), _) => {
                self.dismiss_kept();
                // It may be someone else's copy of the same puzzle.
                self.first_sight = FirstSight::default();
            }
            _ => {}
        }
        if let (Some(page), None) = (&frame.page, &self.kept) {
            self.first_sight.watch(page);
        }
    }

    pub fn dismiss_kept(&mut self) {
        self.kept = None;
        self.flattening = Job::default();
    }

    /// Only a puzzle that solves shows which way round the picture is.
    fn settle_mirroring(&mut self) {
        let Some(Frame { page: Some(page), .. }) = &self.live else { return };
        let Transcript { givens, solution, .. } = &page.transcript;
        if solution.is_ok() && self.solved.as_ref() != Some(givens) {
            self.is_mirrored = page.board.lattice.is_mirrored();
            self.solved = Some(givens.clone());
        }
    }

    /// Changes the corrections to the page on show, if there is one.
    pub fn correct<T>(
        &mut self,
        change: impl FnOnce(&mut Corrections, &Reading) -> T,
    ) -> Option<T> {
        let read = self.kept.as_ref().or(self.live.as_ref())?.uncorrected()?;
        let outcome = change(&mut self.memory.corrections, read);
        for frame in self.kept.iter_mut().chain(&mut self.live) {
            frame.correct(&mut self.memory.corrections);
        }
        Some(outcome)
    }

    /// Asks about the corrections to the page on show, if there is one.
    pub fn ask<T>(&self, question: impl FnOnce(&Corrections, &Reading) -> T) -> Option<T> {
        Some(question(&self.memory.corrections, self.frame()?.uncorrected()?))
    }

    /// The frame on show.
    pub fn frame(&self) -> Option<&Frame> {
        self.kept.as_ref().or(self.live.as_ref())
    }

    pub fn page(&self) -> Option<&Page> {
        self.frame()?.page.as_ref()
    }

    pub fn transcript(&self) -> Option<&Transcript> {
        self.page().map(|page| &page.transcript)
    }

    pub fn maze(&self) -> Option<&MazeSight> {
        self.frame()?.maze()
    }

    /// The best look that there was at a page, while that is on its way down.
    fn going(&self) -> Option<&Frame> {
        let frame = self.frame()?;
        let is_unseen =
            !self.is_still() && frame.page_held_up().is_none() && !frame.has_read_maze();
        let is_going = !self.keeper.is_lowered() || self.flattening.is_running();
        if is_unseen && is_going { self.keeper.best() } else { None }
    }

    /// The frame that Enter is about.
    pub fn frame_to_take(&self) -> Option<&Frame> {
        self.going().or(self.frame())
    }

    /// That frame's page, as corrected.
    pub fn page_to_play(&mut self) -> Option<Page> {
        match self.going() {
            Some(best) => Frame::new(best.seen.clone(), &mut self.memory.corrections).page,
            None => self.page().cloned(),
        }
    }

    /// The other grids in the frame on show.
    pub fn others(&self) -> &[Lattice] {
        let scan = self.frame().and_then(|frame| frame.seen.scan.as_ref());
        scan.map_or(&[], |scan| &scan.others)
    }

    pub fn view(&self) -> View {
        let is_untouched = |page: &Page| {
            !page.has_handwriting && (self.is_photo() || self.first_sight.is_untouched(page))
        };
        match self.chosen_view {
            Some(view) => view,
            None if self.page().is_some_and(is_untouched) => View::Solution,
            None => View::Check,
        }
    }

    pub fn is_photo(&self) -> bool {
        self.feed.as_ref().is_some_and(Feed::is_still)
    }

    /// Whether the picture on show holds still.
    pub fn is_still(&self) -> bool {
        self.is_frozen || self.is_photo() || self.kept.is_some()
    }

    pub fn has_puzzle(&self) -> bool {
        self.transcript().is_some_and(Transcript::is_sudoku)
    }

    pub fn frames_a_second(&self) -> usize {
        self.arrivals.len()
    }
}
