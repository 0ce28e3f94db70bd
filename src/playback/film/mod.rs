//! Pictures and films of a show, drawn without a window.

mod scene;
mod still;

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

pub use scene::{Diagram, Key, Manner, Scene, Tempo};
use still::most_steps;
pub use still::still;

use super::{Length, Search, Timeline};
use crate::media::Picture;
use crate::media::clip::Error;
use crate::media::film::Film;
use crate::media::palette::Palette;

/// Frames a second.
const RATE: f64 = 20.0;
/// The share of a film for which the ending is held.
const HOLD: f64 = 0.12;
/// With more steps to a frame than this, what marks a single step would only flicker.
const MOST_STEPS_FOLLOWED: f64 = 3.0;
/// How often to look whether the searches have ended.
const POLL: Duration = Duration::from_millis(20);

/// How a film is to be made.
pub struct Plan<'a> {
    pub length: Duration,
    pub palette: &'a Palette,
    /// How long to wait for the searches, if less than their timelines would.
    pub patience: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// A film's pace depends on the length of its runs, so those are run first.
    Searching { steps: u64 },
    /// From 0 to 1.
    Drawing { share: f32 },
}

/// Films whole runs. `progress` may cancel. If it returns that a run is endless, the film shows as
/// much as was searched.
pub fn shoot<S: Scene>(
    mut lanes: Vec<Timeline<S>>,
    path: &Path,
    plan: &Plan,
    mut progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Length, Error> {
    let mut film = Film::create(path, still::SIZE, RATE)?;
    let mut report = |news| progress(news).continue_value().ok_or(Error::Cancelled);
    let began = Instant::now();
    while any_is(Length::Growing, &lanes) && plan.patience.is_none_or(|most| began.elapsed() < most)
    {
        report(Progress::Searching { steps: most_steps(&lanes) })?;
        std::thread::sleep(POLL);
    }
    let is_cut_short = any_is(Length::Growing, &lanes) || any_is(Length::Endless, &lanes);
    let pace = Pace::new(most_steps(&lanes), plan.length);
    let mut drawn_step = None;
    let mut picture = Picture::default();
    for frame in 0..pace.frames {
        report(Progress::Drawing { share: frame as f32 / pace.frames as f32 })?;
        let step = pace.step_at(frame);
        if drawn_step != Some(step) {
            for lane in &mut lanes {
                lane.seek(step, None);
            }
            picture = still::of_steps(&lanes, pace.steps, pace.tempo(), plan.palette);
            drawn_step = Some(step);
        }
        film.add(picture.clone())?;
    }
    film.finish()?;
    Ok(if is_cut_short { Length::Endless } else { Length::Ended })
}

fn any_is<S: Search>(wanted: Length, lanes: &[Timeline<S>]) -> bool {
    lanes.iter().map(Timeline::extent).any(|(_, length)| length == wanted)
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

    fn tempo(&self) -> Tempo {
        if self.steps as f64 > self.moving * MOST_STEPS_FOLLOWED {
            Tempo::Blur
        } else {
            Tempo::Steps
        }
    }
}
