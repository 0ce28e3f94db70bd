//! Time. Bevy's own clock stamps a frame with the end of the one before, which is long past in a
//! window that sleeps.

use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use crate::app::phase::Phase;

#[derive(Resource)]
pub struct Clock {
    began: Instant,
    /// The time of this frame, since the window opened.
    pub now: Duration,
    /// The time since the frame before.
    pub delta: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock { began: Instant::now(), now: default(), delta: default() })
        .add_systems(Update, read.in_set(Phase::Listen));
}

fn read(mut clock: ResMut<Clock>) {
    let now = clock.began.elapsed();
    clock.delta = now - clock.now;
    clock.now = now;
}

/// Some work's result, and how long it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

pub fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

/// The local date at a time in milliseconds since 1970.
pub fn date_of(milliseconds: u64) -> jiff::civil::Date {
    let time = jiff::Timestamp::from_millisecond(milliseconds as i64).unwrap_or_default();
    jiff::tz::TimeZone::system().to_datetime(time).date()
}
