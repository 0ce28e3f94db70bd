//! Timelines and shows, on a search that only counts.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::checkpoints::{BYTES_A_STEP, MOST_CHECKPOINTS};
use super::summary::MOST_BUCKETS;
use super::*;

/// Checks that seeking to a step, from anywhere, gives the state of that many fresh steps.
pub fn assert_seeks_match_fresh_steps<S: Search + PartialEq>(start: &S, seed: u64) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut timeline = Timeline::new(start.clone(), 1).indexed();
    assert_eq!(timeline.failure(), None);
    let (steps, _) = timeline.extent();
    for target in (0..8).map(|_| dice.random_range(0..=steps)).chain([steps, 0]) {
        let mut fresh = start.clone();
        assert_eq!((0..target).map(|_| fresh.skip(1)).sum::<u64>(), target);
        assert!(timeline.seek(target, None) && *timeline.search() == fresh, "step {target}");
        timeline.seek(target.saturating_sub(1), None);
        timeline.seek(target, None);
        assert!(*timeline.search() == fresh && timeline.search().narrate() == fresh.narrate());
    }
}

/// The depth of a `Counter` rises to just below this, again and again.
const DEPTHS: u64 = 777;

/// How a run goes. The search claims a size that swells from `least_bytes` at either end of the
/// run to `most_bytes` in the middle, as a maze's frontier does.
#[derive(Clone, Copy, Debug)]
struct Shape {
    steps: u64,
    least_bytes: usize,
    most_bytes: usize,
    panics_at: Option<u64>,
    retreat_every: u64,
}

impl Shape {
    fn steady(steps: u64, bytes: usize) -> Self {
        Self { steps, least_bytes: bytes, most_bytes: bytes, panics_at: None, retreat_every: 10 }
    }

    fn bytes_at(self, step: u64) -> usize {
        let swell = step.min(self.steps - step) as f64 * 2.0 / self.steps.max(1) as f64;
        self.least_bytes + ((self.most_bytes - self.least_bytes) as f64 * swell) as usize
    }
}

/// What all the clones of one `Counter` have done.
#[derive(Default)]
struct Meter {
    bytes: AtomicUsize,
    peak_bytes: AtomicUsize,
    steps: AtomicU64,
}

/// Counts its steps.
struct Counter {
    now: u64,
    shape: Shape,
    meter: Arc<Meter>,
}

impl Counter {
    fn new(shape: Shape) -> Self {
        Self { now: 0, shape, meter: Arc::default() }.metered()
    }

    fn metered(self) -> Self {
        self.claim_memory();
        self
    }

    fn claim_memory(&self) {
        let total = self.meter.bytes.fetch_add(self.bytes(), Relaxed) + self.bytes();
        self.meter.peak_bytes.fetch_max(total, Relaxed);
    }

    fn release_memory(&self) {
        self.meter.bytes.fetch_sub(self.bytes(), Relaxed);
    }
}

impl Clone for Counter {
    fn clone(&self) -> Self {
        Self { meter: self.meter.clone(), ..*self }.metered()
    }
}

impl Drop for Counter {
    fn drop(&mut self) {
        self.release_memory();
    }
}

impl Search for Counter {
    fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let steps = steps.min(self.shape.steps - self.now);
        for step in self.now..self.now + steps {
            assert!(self.shape.panics_at != Some(step), "lost count");
            watch(((step + 1) % DEPTHS) as u32);
        }
        self.release_memory();
        self.now += steps;
        self.claim_memory();
        self.meter.steps.fetch_add(steps, Relaxed);
        steps
    }

    fn retreats(&self) -> u64 {
        self.now / self.shape.retreat_every
    }

    fn bytes(&self) -> usize {
        self.shape.bytes_at(self.now)
    }

    fn narrate(&self) -> Narration {
        Narration::default()
    }
}

/// Runs from none to a million steps, of searches from 64 bytes to 128 MB, with their lanes.
fn many_runs() -> impl Iterator<Item = (Shape, usize)> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(13);
    (0..300).map(move |_| {
        let steps = 2f64.powf(dice.random_range(0.0..20.0)) as u64 - 1;
        let least_bytes = 2f64.powf(dice.random_range(6.0..27.0)) as usize;
        let most_bytes = least_bytes * [1, 1, 3, 40][dice.random_range(0..4)];
        let shape = Shape { most_bytes, ..Shape::steady(steps, least_bytes) };
        (shape, [1, 2, 3, 4, 7, 100][dice.random_range(0..6)])
    })
}

#[test]
fn any_run_stays_within_its_share_of_memory() {
    /// An index with no checkpoint but the start takes less than this besides.
    const BARE: usize = 48 << 10;
    for (shape, lanes) in many_runs() {
        let timeline = Timeline::new(Counter::new(shape), lanes).indexed();
        let meter = &timeline.search().meter;
        let limit = (MOST_HISTORY_BYTES / lanes).max(shape.least_bytes + BARE);
        let run = format!("{shape:?} in {lanes} lanes");
        assert_eq!(timeline.extent(), (shape.steps, Length::Ended), "{run}");
        assert!(timeline.summary().profile.len() <= MOST_BUCKETS, "{run}");
        assert!(timeline.history_bytes() <= limit, "{run}");
        // The meter also sees the search on show and the scout.
        let working = shape.least_bytes + shape.most_bytes;
        assert!(meter.peak_bytes.load(Relaxed) <= limit + working, "{run}");
        assert!(meter.bytes.load(Relaxed) <= timeline.history_bytes() + working, "{run}");
    }
}

#[test]
fn a_seek_replays_no_more_than_the_memory_makes_it() {
    for (shape, lanes) in many_runs() {
        let mut timeline = Timeline::new(Counter::new(shape), lanes).indexed();
        let copies = MOST_HISTORY_BYTES * 9 / 10 / lanes / shape.most_bytes;
        let even_gap = shape.steps / copies.clamp(1, MOST_CHECKPOINTS) as u64;
        let longest = 2 * even_gap.max((shape.least_bytes / BYTES_A_STEP) as u64) + 2;
        for sevenths in (1..=7).rev() {
            let before = timeline.search().meter.steps.load(Relaxed);
            timeline.seek(shape.steps * sevenths / 7, None);
            let replayed = timeline.search().meter.steps.load(Relaxed) - before;
            assert!(replayed <= longest, "{replayed} steps of {shape:?} in {lanes} lanes");
        }
    }
}

#[test]
fn each_bucket_of_the_profile_spans_the_depths_of_its_steps() {
    for (shape, lanes) in many_runs().filter(|(shape, _)| shape.steps < 100_000) {
        let summary = Timeline::new(Counter::new(shape), lanes).indexed().summary();
        let depths: Vec<u32> = (1..=shape.steps).map(|step| (step % DEPTHS) as u32).collect();
        let spans: Vec<[u32; 2]> = depths
            .chunks(summary.bucket as usize)
            .map(|bucket| [*bucket.iter().min().unwrap(), *bucket.iter().max().unwrap()])
            .collect();
        assert!(summary.profile == spans, "{shape:?} in {lanes} lanes");
    }
}

fn arrive(show: &mut Show<Counter>) {
    while show.is_winding() {
        show.tick(Duration::ZERO);
    }
}

fn retreat_from(show: &mut Show<Counter>, step: u64, direction: Direction) -> Option<u64> {
    show.go_to(step);
    arrive(show);
    let before = show.step();
    show.go_to_retreat(direction);
    arrive(show);
    match show.take_miss() {
        Some(missed) => assert_eq!((missed, show.step()), (direction, before)),
        None => assert_eq!(show.lead().search().now, show.step()),
    }
    (show.step() != before).then_some(show.step())
}

#[test]
fn a_long_run_keeps_its_landmarks() {
    let mut show = indexed_show(&[Shape::steady(3_000_001, 1 << 20)], Speed::DEFAULT);
    assert_eq!(show.lead().summary().deepest, (776, 776));
    let mut retreats_round = |step| {
        [Direction::Backwards, Direction::Forwards].map(|way| retreat_from(&mut show, step, way))
    };
    assert_eq!(retreats_round(0), [None, Some(10)]);
    assert_eq!(retreats_round(10), [None, Some(20)]);
    assert_eq!(retreats_round(2_000_000), [Some(1_999_990), Some(2_000_010)]);
    assert_eq!(retreats_round(u64::MAX), [Some(3_000_000), None]);
}

#[test]
fn that_a_run_never_retreats_is_known_without_replaying_it() {
    let shape = Shape { retreat_every: u64::MAX, ..Shape::steady(3_000_000, MOST_HISTORY_BYTES) };
    let mut show = indexed_show(&[shape], Speed::DEFAULT);
    assert_eq!(retreat_from(&mut show, 0, Direction::Forwards), None);
    assert_eq!(show.lead().search().meter.steps.load(Relaxed), shape.steps);
}

#[test]
fn a_distant_retreat_is_sought_over_many_frames_and_can_be_given_up() {
    // It is too large for any checkpoint, so the whole way has to be replayed.
    let far = 30_000_000;
    let shape = Shape { retreat_every: far, ..Shape::steady(far, MOST_HISTORY_BYTES) };
    let mut show = indexed_show(&[shape], Speed::DEFAULT);
    show.go_to_retreat(Direction::Forwards);
    assert!(show.is_winding() && show.next_change().is_some());
    show.go_to(5);
    arrive(&mut show);
    assert_eq!((show.step(), show.take_miss()), (5, None));
}

#[test]
fn a_rush_finds_the_end_of_a_short_run_that_indexing_has_not() {
    let counter = Counter::new(Shape::steady(900, 100));
    let mut timeline = Timeline::with_patience(counter, 1, Duration::ZERO).indexed();
    assert!(timeline.extent().0 < 900);
    timeline.rush(Instant::now() + Duration::from_secs(3600));
    assert_eq!((timeline.step(), timeline.extent()), (900, (900, Length::Ended)));
    assert!(timeline.seek(450, None) && timeline.search().now == 450);
}

#[test]
fn finishing_takes_every_lane_to_its_own_end() {
    let lanes = [3, 5_000_000].map(|steps| Counter::new(Shape::steady(steps, 100)));
    let mut show = Show::new(lanes.into(), Speed::DEFAULT);
    show.finish();
    assert_eq!(show.lead().step(), 3);
    arrive(&mut show);
    assert!(show.is_at_end() && show.step() == 5_000_000);
}

#[test]
fn an_endless_run_says_so_and_can_still_be_wound() {
    let endless = Counter::new(Shape::steady(u64::MAX, 100));
    let mut timeline = Timeline::with_patience(endless, 1, Duration::ZERO).indexed();
    assert_eq!(timeline.summary().length, Length::Endless);
    assert_eq!(timeline.failure(), None);
    assert!(timeline.seek(1, None) && timeline.search().now == 1);
}

fn indexed_show(shapes: &[Shape], speed: Speed) -> Show<Counter> {
    let mut show = Show::new(shapes.iter().copied().map(Counter::new).collect(), speed);
    show.lanes = show.lanes.into_iter().map(Timeline::indexed).collect();
    show
}

#[test]
fn a_panic_while_looking_ahead_ends_the_run_and_is_reported() {
    let broken = Shape { panics_at: Some(500), ..Shape::steady(1000, 100) };
    let mut show = indexed_show(&[Shape::steady(100, 100), broken], Speed::DEFAULT);
    assert_eq!(show.failure(), Some(Failure::Panic("lost count".into())));
    show.go_to(u64::MAX);
    assert_eq!(show.step(), 500);
    assert_eq!(show.next_change(), None);
}

#[test]
fn a_show_plays_at_its_speed_and_stops_at_its_end() {
    let mut show = indexed_show(&[Shape::steady(12, 100)], Speed::DEFAULT);
    show.play();
    let steps = [5000, 125, 5000].map(|millis| {
        show.tick(Duration::from_millis(millis));
        show.step()
    });
    assert_eq!(steps, [1, 6, 12]);
    assert!(!show.is_playing());
}

#[test]
fn a_speed_is_nudged_through_round_numbers_as_far_as_its_limits() {
    assert_eq!(Speed::DEFAULT.next_round(Nudge::Faster), Speed::new(100.0));
    assert_eq!(Speed::new(33.0).next_round(Nudge::Slower), Speed::new(20.0));
    assert_eq!(Speed::new(0.0).next_round(Nudge::Slower), Speed::new(0.25));
    assert!(Speed::new(20e6).next_round(Nudge::Faster).is_flat_out());
}
