//! Stepped searches and their timelines. Nothing here knows what is being searched.

pub mod film;
mod index;
mod show;
mod timeline;

pub use index::Length;
pub use show::{Show, Speed};
pub use timeline::Timeline;

/// A deterministic state machine, which a clone can go on from.
pub trait Search: Clone + Send + 'static {
    /// Takes up to `steps` steps, telling `watch` the depth after each, and returns how many it
    /// took. It takes fewer only when the search has ended.
    fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64;
    /// How many times the search has gone back.
    fn retreats(&self) -> u64;
    /// The memory that a clone takes.
    fn bytes(&self) -> usize;
    fn narrate(&self) -> Narration;

    fn skip(&mut self, steps: u64) -> u64 {
        self.advance(steps, &mut |_| {})
    }
}

/// The caption before the first step.
pub const READY: &str = "Ready. Press Space to play, or → for one step.";

/// A search's last step, in words and figures.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narration {
    pub algorithm: &'static str,
    pub caption: String,
    pub code: &'static [&'static str],
    /// The line of `code` that the step ran.
    pub line: Option<usize>,
    /// The first is the measure of work by which races are judged.
    pub counters: [(&'static str, u64); 4],
    /// Whether it found what it looked for, once it has ended.
    pub success: Option<bool>,
}

#[cfg(test)]
pub use timeline::assert_seeks_match_fresh_steps;
