//! What a search tells of its last step.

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
