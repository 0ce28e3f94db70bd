//! A range of steps, none left out: a frame, a page or a row for each.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use super::plan::{Error, Plan};
use super::reel::Reel;
use super::scene::Scene;
use super::slide::{self, Slide};
use super::trace::Trace;
use super::worksheet::Worksheet;
use crate::media::film::Film;
use crate::media::{file, pdf};
use crate::playback::Length;

/// Frames a second: enough to read a caption by, and the most that a GIF can hold.
const READING_RATE: f64 = 1.0;
const HIGHEST_RATE: f64 = 50.0;
/// The steps after the first that a worksheet asks for unless it is told: one page of them.
const USUAL_EXERCISE: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handout {
    /// A GIF or MP4, of this length or else at a step a second.
    Film(Option<Duration>),
    Slides,
    Trace,
    Worksheet,
}

impl Handout {
    pub fn most_steps(self) -> u64 {
        match self {
            Self::Film(_) | Self::Slides => 2000,
            // A spreadsheet holds four lanes of these.
            Self::Trace => 250_000,
            Self::Worksheet => 200,
        }
    }
}

/// Both ends are included. Step 0 is the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    pub first: u64,
    /// `None` is as far as is usual: to the end, or for a worksheet a page.
    pub last: Option<u64>,
}

fn share_of(step: u64, range: &RangeInclusive<u64>) -> f32 {
    (step - range.start()) as f32 / (range.end() - range.start() + 1) as f32
}

impl<S: Scene> Reel<'_, S> {
    /// Returns the last step written, which is short of that asked for if the run is.
    pub async fn hand_out(
        mut self,
        path: &Path,
        handout: Handout,
        steps: Steps,
        plan: &Plan,
    ) -> Result<(u64, Length), Error> {
        let (range, reach) = self.find(handout, steps, plan).await?;
        let last = *range.end();
        match handout {
            Handout::Film(length) => self.film(path, range, length, plan).await?,
            Handout::Slides => file::write_atomically(path, &self.slides(range, plan).await?)?,
            Handout::Trace => file::write_atomically(path, &self.trace(range, plan).await?)?,
            Handout::Worksheet => {
                file::write_atomically(path, &self.worksheets(range, plan).await?)?
            }
        }
        Ok((last, reach))
    }

    async fn find(
        &mut self,
        handout: Handout,
        Steps { first, last }: Steps,
        plan: &Plan,
    ) -> Result<(RangeInclusive<u64>, Length), Error> {
        let last = match last {
            Some(last) if last < first => return Err(Error::Backwards { first, last }),
            Some(last) => last,
            None if handout == Handout::Worksheet => first.saturating_add(USUAL_EXERCISE),
            None => u64::MAX,
        };
        let most = handout.most_steps();
        let (steps, reach) =
            self.search_to(last.min(first.saturating_add(most)), plan.patience).await?;
        match steps.checked_sub(first) {
            None => Err(Error::Beyond { first, steps }),
            Some(further) if further >= most => Err(Error::TooLong { most }),
            Some(_) => Ok((first..=steps, reach)),
        }
    }

    fn slide<'a>(&'a self, plan: &'a Plan) -> Slide<'a, S> {
        Slide { lanes: &self.lanes, plan, total: None, leap: None }
    }

    async fn film(
        &mut self,
        path: &Path,
        range: RangeInclusive<u64>,
        length: Option<Duration>,
        plan: &Plan,
    ) -> Result<(), Error> {
        let frames = range.clone().count() as f64;
        let rate = length.map_or(READING_RATE, |length| frames / length.as_secs_f64());
        let mut film = Film::create(path, slide::SIZE, rate.min(HIGHEST_RATE))?;
        for step in range.clone() {
            self.wind_to(step, share_of(step, &range)).await?;
            film.add(self.slide(plan).picture())?;
        }
        Ok(film.finish()?)
    }

    async fn slides(&mut self, range: RangeInclusive<u64>, plan: &Plan) -> Result<Vec<u8>, Error> {
        let mut slides = pdf::Document::new(&plan.notes.title, "", plan.paper);
        for step in range.clone() {
            self.wind_to(step, share_of(step, &range)).await?;
            slides.add(self.slide(plan).page());
        }
        Ok(slides.finish())
    }

    async fn trace(&mut self, range: RangeInclusive<u64>, plan: &Plan) -> Result<Vec<u8>, Error> {
        let mut trace = Trace::begin(&self.lanes, &plan.notes)?;
        for step in range.clone() {
            self.wind_to(step, share_of(step, &range)).await?;
            // In a race, a lane that has ended has no more rows.
            for lane in self.lanes.iter().filter(|lane| lane.step() == step) {
                trace.add(step, lane.search())?;
            }
        }
        Ok(trace.finish()?)
    }

    /// Each lane has a worksheet of its own, and all the answers come last.
    async fn worksheets(
        &mut self,
        range: RangeInclusive<u64>,
        plan: &Plan,
    ) -> Result<Vec<u8>, Error> {
        self.wind_to(*range.start(), 0.0).await?;
        let lanes = self.lanes.iter().filter(|lane| lane.step() == *range.start());
        let sheets: Vec<_> =
            lanes.map(|lane| Worksheet::new(lane.search(), range.clone(), &plan.notes)).collect();
        let questions = sheets.iter().flat_map(Worksheet::questions);
        let pages = questions.chain(sheets.iter().flat_map(Worksheet::answers));
        Ok(pdf::document(&plan.notes.title, "", plan.paper, pages))
    }
}
