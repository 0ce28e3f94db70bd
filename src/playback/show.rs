//! One or more runs on one clock.

use std::task::Poll;
use std::time::Duration;

use web_time::Instant;

use super::hunt::{Direction, Hunt};
use super::search::Search;
use super::speed::Speed;
use super::summary::{Failure, Length};
use super::timeline::Timeline;

/// As many algorithms as can race.
pub const MOST_LANES: usize = 4;
/// The time in a frame that winding may take.
const BUDGET: Duration = Duration::from_millis(8);
/// The time that a new show may take to be at its end in its first frame.
const RUSH: Duration = Duration::from_millis(40);
/// How often to look at a growing index: often enough for its timeline to seem to flow.
const INDEX_POLL: Duration = Duration::from_millis(80);
/// The seconds of play that one frame can earn, so that a stall is not followed by a leap.
const LONGEST_FRAME: f64 = 0.25;

pub struct Show<S> {
    /// Never empty.
    pub lanes: Vec<Timeline<S>>,
    pub speed: Speed,
    playing: bool,
    /// The step asked for, which may lie beyond what is indexed.
    target: u64,
    /// The part of a step that time has earned.
    carry: f64,
    /// Playing has begun since the last tick.
    starting: bool,
    /// Every lane has wound to the target.
    arrived: bool,
    /// The search for a retreat of the first lane, while it lasts.
    hunt: Option<Hunt<S>>,
    /// The direction in which the last hunt found nothing, until that has been told.
    missed: Option<Direction>,
}

impl<S: Search> Show<S> {
    /// A paused show.
    pub fn new(searches: Vec<S>, speed: Speed) -> Self {
        let count = searches.len();
        let lanes = searches.into_iter().map(|search| Timeline::new(search, count)).collect();
        Self {
            lanes,
            speed,
            playing: false,
            target: 0,
            carry: 0.0,
            starting: false,
            arrived: true,
            hunt: None,
            missed: None,
        }
    }

    pub fn lead(&self) -> &Timeline<S> {
        &self.lanes[0]
    }

    pub fn is_race(&self) -> bool {
        self.lanes.len() > 1
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Whether there is time to animate each step.
    pub fn is_leisurely(&self) -> bool {
        self.arrived && (!self.playing || self.speed.is_slow())
    }

    /// Whether steps are passing too quickly to follow.
    pub fn is_blur(&self) -> bool {
        !self.arrived || (self.playing && self.speed.is_blur())
    }

    /// Whether the step that was asked for has yet to be reached.
    pub fn is_winding(&self) -> bool {
        !self.arrived && !self.playing
    }

    /// The step on show, or the one on its way.
    pub fn destination(&self) -> u64 {
        if self.is_winding() { self.target } else { self.step() }
    }

    /// Why a lane stops short of its end, if something went wrong.
    pub fn failure(&self) -> Option<Failure> {
        self.lanes.iter().find_map(Timeline::failure)
    }

    /// How long until something changes without the user's doing, if anything will.
    pub fn next_change(&self) -> Option<Duration> {
        if !self.arrived {
            return Some(Duration::ZERO);
        }
        let unearned = (1.0 - self.carry).max(0.0);
        let next_step = Duration::from_secs_f64(unearned / self.speed.steps_a_second());
        let next_poll = self.lanes.iter().any(Timeline::is_indexing).then_some(INDEX_POLL);
        [self.playing.then_some(next_step), next_poll].into_iter().flatten().min()
    }

    pub fn step(&self) -> u64 {
        self.lanes.iter().map(Timeline::step).max().unwrap_or(0)
    }

    /// The steps known of the longest run, and whether there are more.
    pub fn extent(&self) -> (u64, Length) {
        let mut most_steps = 0;
        let mut whole = Length::Ended;
        for (steps, length) in self.lanes.iter().map(Timeline::extent) {
            most_steps = most_steps.max(steps);
            if whole == Length::Ended || length == Length::Growing {
                whole = length;
            }
        }
        (most_steps, whole)
    }

    pub fn is_at_end(&self) -> bool {
        let (steps, length) = self.extent();
        length != Length::Growing && self.step() == steps
    }

    /// The first step comes at once. Playing from the end starts again.
    pub fn play(&mut self) {
        self.play_from(if self.is_at_end() { 0 } else { self.step() });
        self.carry = 1.0;
    }

    pub fn pause(&mut self) {
        self.aim_at(self.step());
    }

    pub fn replay(&mut self) {
        self.play_from(0);
    }

    fn play_from(&mut self, step: u64) {
        self.aim_at(step);
        self.playing = true;
        self.carry = 0.0;
        self.starting = true;
    }

    /// Pauses, and heads for a step. `u64::MAX` is the end, however long indexing takes to find it.
    pub fn go_to(&mut self, step: u64) {
        self.aim_at(step);
        self.tick(Duration::ZERO);
    }

    fn aim_at(&mut self, step: u64) {
        self.target = step;
        self.playing = false;
        self.hunt = None;
    }

    /// Heads for the end. A short run is there on return, though indexing has hardly begun.
    pub fn finish(&mut self) {
        let deadline = Instant::now() + RUSH;
        for lane in &mut self.lanes {
            lane.rush(deadline);
        }
        self.go_to(u64::MAX);
    }

    /// Pauses, and heads for the first lane's next retreat or the one before this step.
    pub fn go_to_retreat(&mut self, direction: Direction) {
        self.pause();
        self.hunt = Some(self.lead().hunt(direction));
        self.tick(Duration::ZERO);
    }

    /// The direction in which there has turned out to be no retreat, once.
    pub fn take_miss(&mut self) -> Option<Direction> {
        self.missed.take()
    }

    pub fn step_by(&mut self, steps: i64) {
        let (known, length) = self.extent();
        // A step that indexing has yet to reach is still a place to count from.
        let awaited = length == Length::Growing && self.target != u64::MAX;
        let from = if awaited { self.target } else { self.target.min(known) };
        self.go_to(from.saturating_add_signed(steps));
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.pursue().is_pending() {
            self.arrived = false;
            return;
        }
        let (known, length) = self.extent();
        if self.playing && self.speed.is_flat_out() {
            self.target = self.target.max(known);
        } else if self.playing {
            let earned = self.earn_steps(elapsed);
            self.target = self.target.saturating_add(earned).min(known);
        }
        self.arrived = self.wind_lanes() && (self.target <= known || length != Length::Growing);
        if self.is_at_end() {
            self.playing = false;
        }
    }

    /// Gives any hunt a frame's time, and aims at what it finds.
    fn pursue(&mut self) -> Poll<()> {
        let Some(hunt) = &mut self.hunt else { return Poll::Ready(()) };
        if std::task::ready!(self.lanes[0].pursue(hunt, Instant::now() + BUDGET)) {
            self.target = self.lanes[0].step();
        } else {
            self.missed = Some(hunt.direction);
        }
        self.hunt = None;
        Poll::Ready(())
    }

    /// The whole steps that are due after this much more time.
    fn earn_steps(&mut self, elapsed: Duration) -> u64 {
        // The time slept before playing began earns nothing.
        let seconds = if self.starting { 0.0 } else { elapsed.as_secs_f64() };
        self.starting = false;
        let rate = self.speed.steps_a_second();
        self.carry += (rate * seconds).min((rate * LONGEST_FRAME).max(1.0));
        let whole = self.carry as u64;
        self.carry = self.carry.fract();
        whole
    }

    /// Gives each lane its share of the frame, and says whether all reached the target.
    fn wind_lanes(&mut self) -> bool {
        let share = BUDGET / self.lanes.len() as u32;
        let mut all_arrived = true;
        for lane in &mut self.lanes {
            all_arrived &= lane.seek(self.target, Some(Instant::now() + share));
        }
        all_arrived
    }
}
