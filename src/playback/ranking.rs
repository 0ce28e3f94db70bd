//! Who leads a race, and a scale on which to draw it.

use super::narration::Merit;

/// A bar this many times the shortest is the longest that is drawn whole.
const WIDEST_RATIO: u64 = 10;

/// Each lane's place from 0, given its merit if it has ended, and its steps. A lane has none if it
/// failed, or while one that is still running could yet come before it.
pub fn places(lanes: &[(Option<Merit>, u64)]) -> Vec<Option<usize>> {
    let all_ended = lanes.iter().all(|(merit, _)| merit.is_some());
    let place = |lane: &(Option<Merit>, u64)| {
        let is_settled = match lane.0? {
            Merit::Best => true,
            Merit::SecondRate => all_ended,
            Merit::Failed => false,
        };
        let ahead = lanes.iter().filter(|other| other.0.is_some() && *other < lane);
        is_settled.then_some(ahead.count())
    };
    lanes.iter().map(place).collect()
}

/// A linear scale for the lanes' steps. One lane may take a million times another's, so the scale
/// suits the leaders, and a bar far behind them runs off its end.
pub struct Scale {
    least: u64,
    whole: u64,
}

impl Scale {
    pub fn of(steps: &[u64]) -> Self {
        let least = steps.iter().copied().min().unwrap_or(0).max(1);
        let near = steps.iter().copied().filter(|&it| it <= least.saturating_mul(WIDEST_RATIO));
        Self { least, whole: near.max().unwrap_or(0).max(1) }
    }

    /// A bar's share of the scale, unless it runs off the end.
    pub fn share(&self, steps: u64) -> Option<f32> {
        (steps <= self.whole).then_some(steps as f32 / self.whole as f32)
    }

    /// How many times the fewest steps these are.
    pub fn ratio(&self, steps: u64) -> f64 {
        steps as f64 / self.least as f64
    }
}

#[cfg(test)]
mod tests {
    use super::Merit::{Best, Failed, SecondRate};
    use super::*;

    #[test]
    fn a_second_rate_answer_comes_after_every_best_one() {
        let running = [(Some(SecondRate), 60), (Some(Best), 103), (None, 150)];
        assert_eq!(places(&running), [None, Some(0), None]);
        let ended =
            [(Some(SecondRate), 60), (Some(Best), 103), (Some(Best), 103), (Some(Failed), 9)];
        assert_eq!(places(&ended), [Some(2), Some(0), Some(0), None]);
    }

    #[test]
    fn bars_are_in_proportion_whatever_the_slowest_lane_takes() {
        let scale = Scale::of(&[69_000_000, 103, 180]);
        let shares = [103, 180, 69_000_000].map(|steps| scale.share(steps));
        assert_eq!(shares, [Some(103.0 / 180.0), Some(1.0), None]);
    }
}
