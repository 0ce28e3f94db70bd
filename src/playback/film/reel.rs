//! The lanes from which a file is made, and whoever is waiting for it.

use std::ops::ControlFlow;
use std::time::Duration;

use web_time::Instant;

use super::plan::{Error, Progress};
use crate::media::clip;
use crate::platform;
use crate::playback::{Length, Search, Timeline};

/// How often to look whether the searches have gone far enough.
const POLL: Duration = Duration::from_millis(20);

pub struct Reel<'a, S> {
    pub(super) lanes: Vec<Timeline<S>>,
    progress: Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>,
}

/// The steps known of the longest run.
pub(super) fn most_steps<S: Search>(lanes: &[Timeline<S>]) -> u64 {
    lanes.iter().map(Timeline::extent).map(|(steps, _)| steps).max().unwrap_or(0)
}

impl<'a, S: Search> Reel<'a, S> {
    /// `progress` may cancel.
    pub fn new(
        lanes: Vec<Timeline<S>>,
        progress: impl FnMut(Progress) -> ControlFlow<()> + 'a,
    ) -> Self {
        Self { lanes, progress: Box::new(progress) }
    }

    fn report(&mut self, news: Progress) -> Result<(), Error> {
        Ok((self.progress)(news).continue_value().ok_or(clip::Error::Cancelled)?)
    }

    /// Waits until every lane has ended or is known up to a step. Returns the last step up to that
    /// which can be shown, and whether some lane was given up short of it.
    pub(super) async fn search_to(
        &mut self,
        step: u64,
        patience: Option<Duration>,
    ) -> Result<(u64, Length), Error> {
        let began = Instant::now();
        while self.falls_short(step, Length::Growing)
            && patience.is_none_or(|most| began.elapsed() < most)
        {
            self.report(Progress::Searching { steps: most_steps(&self.lanes) })?;
            platform::rest(POLL).await;
        }
        let is_cut =
            self.falls_short(step, Length::Growing) || self.falls_short(step, Length::Endless);
        Ok((
            most_steps(&self.lanes).min(step),
            if is_cut { Length::Endless } else { Length::Ended },
        ))
    }

    fn falls_short(&self, step: u64, wanted: Length) -> bool {
        let mut extents = self.lanes.iter().map(Timeline::extent);
        extents.any(|(steps, length)| length == wanted && steps < step)
    }

    /// Winds every lane to a step, with this share of the work done.
    pub(super) async fn wind_to(&mut self, step: u64, share: f32) -> Result<(), Error> {
        platform::breathe().await;
        self.report(Progress::Drawing { share })?;
        for lane in &mut self.lanes {
            lane.seek(step, None);
        }
        Ok(())
    }
}
