//! One or more runs on one clock.

use std::fmt;
use std::time::{Duration, Instant};

use super::{Length, Search, Timeline};
use crate::media::words::grouped;

/// Steps a second, on a logarithmic scale whose top is "flat out".
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Speed(f64);

impl Speed {
    const SLOWEST: f64 = 0.25;
    const FLAT_OUT: f64 = 25_000_000.0;
    pub const DEFAULT: Self = Self(40.0);

    pub fn new(steps_a_second: f64) -> Self {
        Self(steps_a_second.clamp(Self::SLOWEST, Self::FLAT_OUT))
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        (self.0 / Self::SLOWEST).log(Self::FLAT_OUT / Self::SLOWEST) as f32
    }

    /// The speed at a share of the scale, to two figures.
    pub fn at(share: f32) -> Self {
        let exact = Self::SLOWEST * (Self::FLAT_OUT / Self::SLOWEST).powf(share.into());
        let unit = 10f64.powf(exact.log10().floor() - 1.0);
        Self::new((exact / unit).round() * unit)
    }

    /// The next round speed up or down.
    pub fn nudged(self, faster: bool) -> Self {
        let mut round = [0.25, 0.5]
            .into_iter()
            .chain((0..8).flat_map(|power| [1.0, 2.0, 4.0].map(|n| n * 10f64.powi(power))));
        Self::new(
            if faster { round.find(|&s| s > self.0) } else { round.rfind(|&s| s < self.0) }
                .unwrap_or(self.0),
        )
    }

    pub fn is_slow(self) -> bool {
        self.0 <= 20.0
    }

    /// Whether single steps pass too quickly to follow, and would only flicker.
    pub fn is_blur(self) -> bool {
        self.0 > 60.0
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Self::FLAT_OUT.. => f.write_str("Flat out"),
            ..1.0 => write!(f, "{:.1} s a step", self.0.recip()),
            ..10.0 => write!(f, "{:.1} steps/s", self.0),
            speed @ 1e6.. => write!(f, "{}M steps/s", (speed / 1e5).round() / 10.0),
            speed => write!(f, "{} steps/s", grouped(speed as u64)),
        }
    }
}

/// The time in a frame that winding may take.
const BUDGET: Duration = Duration::from_millis(8);

pub struct Show<S> {
    /// Never empty.
    pub lanes: Vec<Timeline<S>>,
    pub speed: Speed,
    playing: bool,
    /// The step asked for, which may lie beyond what is indexed.
    target: u64,
    /// The part of a step that time has earned.
    carry: f64,
    starting: bool,
    arrived: bool,
}

impl<S: Search> Show<S> {
    /// A paused show.
    pub fn new(searches: Vec<S>, speed: Speed) -> Self {
        let count = searches.len();
        let lanes = searches.into_iter().map(|search| Timeline::new(search, count)).collect();
        Self { lanes, speed, playing: false, target: 0, carry: 0.0, starting: false, arrived: true }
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
        !self.arrived || self.playing && self.speed.is_blur()
    }

    /// How long until something changes without the user's doing, if anything will.
    pub fn next_change(&self) -> Option<Duration> {
        let step = self
            .playing
            .then(|| Duration::from_secs_f64((1.0 - self.carry).max(0.0) / self.speed.0));
        let indexing = (self.extent().1 == Length::Growing).then_some(Duration::from_millis(80));
        [step, indexing, (!self.arrived).then_some(Duration::ZERO)].into_iter().flatten().min()
    }

    pub fn step(&self) -> u64 {
        self.lanes.iter().map(Timeline::step).max().unwrap_or(0)
    }

    /// The steps known of the longest run, and whether there are more.
    pub fn extent(&self) -> (u64, Length) {
        let extents: Vec<_> = self.lanes.iter().map(Timeline::extent).collect();
        let any = |length| extents.iter().any(|extent| extent.1 == length);
        let length = [Length::Growing, Length::Endless].into_iter().find(|&length| any(length));
        (extents.iter().map(|extent| extent.0).max().unwrap_or(0), length.unwrap_or(Length::Ended))
    }

    pub fn is_at_end(&self) -> bool {
        let (steps, length) = self.extent();
        length != Length::Growing && self.step() == steps
    }

    /// Playing from the end starts again.
    pub fn set_playing(&mut self, playing: bool) {
        self.target = if playing && self.is_at_end() { 0 } else { self.step() };
        (self.playing, self.carry, self.starting) = (playing, 1.0, true);
    }

    pub fn replay(&mut self) {
        (self.target, self.playing, self.carry, self.starting) = (0, true, 0.0, true);
    }

    /// Pauses, and heads for a step. `u64::MAX` is the end, however long indexing takes to find it.
    pub fn go_to(&mut self, step: u64) {
        (self.target, self.playing) = (step, false);
        self.tick(Duration::ZERO);
    }

    pub fn step_by(&mut self, steps: i64) {
        let (known, length) = self.extent();
        let from = if self.target == u64::MAX || length != Length::Growing {
            self.target.min(known)
        } else {
            self.target
        };
        self.go_to(from.saturating_add_signed(steps));
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let (steps, length) = self.extent();
        if self.playing && self.speed.0 >= Speed::FLAT_OUT {
            self.target = self.target.max(steps);
        } else if self.playing {
            // The time slept before playing began earns nothing, and nor does a stalled frame.
            let earned =
                if std::mem::take(&mut self.starting) { 0.0 } else { elapsed.as_secs_f64() };
            self.carry += (self.speed.0 * earned).min((self.speed.0 * 0.25).max(1.0));
            self.target = self.target.saturating_add(self.carry as u64).min(steps);
            self.carry = self.carry.fract();
        }
        let share = BUDGET / self.lanes.len() as u32;
        let late =
            self.lanes.iter_mut().map(|lane| lane.seek(self.target, Some(Instant::now() + share)));
        self.arrived = late.filter(|arrived| !arrived).count() == 0
            && (self.target <= steps || length != Length::Growing);
        self.playing &= !self.is_at_end();
    }
}
