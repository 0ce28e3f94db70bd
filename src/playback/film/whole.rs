//! A film of a whole run, however many steps must pass in each frame.

use std::path::Path;
use std::time::Duration;

use super::plan::{Error, Plan};
use super::reel::Reel;
use super::scene::Scene;
use super::slide::{self, Slide};
use crate::media::Picture;
use crate::media::film::Film;
use crate::playback::Length;

/// Frames a second.
const RATE: f64 = 20.0;
/// The share of a film for which the ending is held.
const HOLD: f64 = 0.12;
/// With more steps to a frame than this, what marks a single step would only flicker.
const MOST_STEPS_FOLLOWED: f64 = 3.0;

impl<S: Scene> Reel<'_, S> {
    /// If it returns that a run is endless, the film shows as much as was searched.
    pub async fn shoot(
        mut self,
        path: &Path,
        length: Duration,
        plan: &Plan,
    ) -> Result<Length, Error> {
        let mut film = Film::create(path, slide::SIZE, RATE)?;
        let (steps, reach) = self.search_to(u64::MAX, plan.patience).await?;
        let pace = Pace::new(steps, length);
        let mut drawn_step = None;
        let mut picture = Picture::default();
        for frame in 0..pace.frames {
            let step = pace.step_at(frame);
            self.wind_to(step, frame as f32 / pace.frames as f32).await?;
            if drawn_step != Some(step) {
                let total = (reach == Length::Ended).then_some(steps);
                picture = Slide { lanes: &self.lanes, plan, total, leap: pace.leap() }.picture();
                drawn_step = Some(step);
            }
            film.add(picture.clone())?;
        }
        film.finish()?;
        Ok(reach)
    }
}

/// Spreads a run's steps evenly over a film, but for the ending, which is held.
struct Pace {
    steps: u64,
    frames: u32,
    /// How many frames pass before the last step is reached.
    moving: f64,
}

impl Pace {
    fn new(steps: u64, length: Duration) -> Self {
        // At the least there is a beginning and an end.
        let frames = (length.as_secs_f64() * RATE).round().max(2.0);
        let moving = ((frames - 1.0) * (1.0 - HOLD)).max(1.0);
        Self { steps, frames: frames as u32, moving }
    }

    fn step_at(&self, frame: u32) -> u64 {
        let share = (f64::from(frame) / self.moving).min(1.0);
        (self.steps as f64 * share).round() as u64
    }

    /// The steps to a frame, if they are too many to follow.
    fn leap(&self) -> Option<u64> {
        let steps = self.steps as f64 / self.moving;
        (steps > MOST_STEPS_FOLLOWED).then_some(steps.round() as u64)
    }
}
