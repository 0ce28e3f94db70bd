//! The card's words for the review.

use std::time::Duration;

use super::card::{Content, Situation};
use crate::app::action::{CoachAction, CourseAction, Heading};
use crate::media::palette::{Colour, Palette};
use crate::media::words::{clock, counted, joined};
use crate::sudoku::game::review::{Remark, Verdict};

pub fn colour_of(verdict: Verdict, palette: &Palette) -> Colour {
    match verdict {
        Verdict::By { .. } | Verdict::Foreseen => palette.good,
        Verdict::Mistake => palette.wrong,
        Verdict::Guess => palette.attention,
        Verdict::Hinted => palette.accent,
    }
}

impl Situation<'_> {
    pub fn of_review(&self, remarks: &[Remark], at: Option<usize>) -> Content {
        let (mut content, lesson) = match at {
            Some(at) => (self.of_remark(remarks, at), remarks[at].lesson()),
            None => (self.of_summary(remarks), remarks.iter().filter_map(Remark::lesson).max()),
        };
        let later = &remarks[at.map_or(0, |at| at + 1)..];
        if at.is_some() {
            content = content.small_button("Back", CoachAction::Turn(Heading::Back));
        }
        if later.iter().any(|later| later.easier.is_some()) {
            content = content.small_button("Stall", CoachAction::Stall(Heading::On));
        }
        if let Some(technique) = lesson {
            content = content.small_button("Learn", CourseAction::Read(technique));
        }
        if later.is_empty() {
            return content.main("Close", CoachAction::Dismiss);
        }
        content
            .main("Next", CoachAction::Turn(Heading::On))
            .small_button("Close", CoachAction::Dismiss)
    }

    fn of_summary(&self, remarks: &[Remark]) -> Content {
        let time: Duration = remarks.iter().map(|remark| remark.wait).sum();
        let count =
            |verdict| remarks.iter().filter(|remark| remark.verdict == verdict).count() as u64;
        let digits = counted(remarks.len() as u64, "digit");
        let flaws = [
            counted(count(Verdict::Mistake), "mistake"),
            format!("{} guessed", count(Verdict::Guess)),
            format!("{} from hints", count(Verdict::Hinted)),
        ];
        let mut text = format!("{digits} in {}: {}.", clock(time), joined(flaws, "and"));
        let stalls = remarks.iter().filter(|remark| remark.easier.is_some());
        if let count @ 1.. = stalls.clone().count() {
            let stalled = clock(stalls.map(|remark| remark.wait).sum());
            text += &format!(" {} took {stalled}.", counted(count as u64, "stall"));
        }
        if let Some(hardest) = remarks.iter().filter_map(Remark::hardest).max() {
            text += &format!(" Your hardest step: {hardest}.");
        }
        Content::new("Summary", self.palette.accent, text)
    }

    /// A stall is headed by the step that is drawn, and any other digit by what placed it.
    fn of_remark(&self, remarks: &[Remark], at: usize) -> Content {
        let remark = &remarks[at];
        let mut topic = remark.verdict.to_string();
        let mut text =
            format!("You put {}, after thinking for {}.", remark.placed, clock(remark.wait));
        if let Some(lead) = &remark.easier {
            topic = format!("Stall · {}", lead.step.technique);
            text += &format!(" The easiest way on: {}", lead.step.sentence());
        } else if let Verdict::By { after: Some(technique), .. } = remark.verdict {
            text += &format!(" A step came first: {technique}.");
        }
        let heading = format!("{} of {} · {topic}", at + 1, remarks.len());
        Content::new(heading, colour_of(remark.verdict, self.palette), text)
    }
}
