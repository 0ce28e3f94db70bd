//! What a search tells of its last step: the figures that any search has, and the worded whole.

/// Something that a search counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    #[default]
    Steps,
    Depth,
    Backtracks,
    Tried,
    Placed,
    Guesses,
    Rows,
    Columns,
    RuledOut,
    LookedUp,
    Visited,
    Waiting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub measure: Measure,
    pub value: u64,
}

impl Measure {
    pub fn at(self, value: u64) -> Count {
        Count { measure: self, value }
    }
}

/// Where a search stands, in figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// In the order to show them.
    pub counts: [Count; 4],
    /// The one of them by which races are judged.
    pub work: Count,
    /// Whether it found what it looked for, once it has ended.
    pub success: Option<bool>,
}

/// How good an ended run's answer is. A race ranks by this before it counts steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    Best,
    /// An answer that is worse than another could be, or was not come by honestly.
    SecondRate,
    Failed,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub merit: Merit,
    /// Few enough to stand under a lane's name.
    pub words: String,
}

/// A search's last step as `words` puts it, ready to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narration {
    pub algorithm: &'static str,
    pub caption: String,
    /// A reason too long for the caption. It has a panel of its own, so a search that ever gives
    /// one always does, if only an empty one.
    pub reason: Option<String>,
    /// Each level is indented by two spaces.
    pub code: &'static [&'static str],
    /// The line of `code` at which the step stopped. Before the first step it is the first.
    pub line: usize,
    /// A line that the step ran on its way there, and at which no step stops.
    pub passed: Option<usize>,
    /// Each count, under its name.
    pub counters: [(&'static str, u64); 4],
    /// The [`Tally`]'s.
    pub work: Count,
    pub outcome: Option<Outcome>,
}

impl Narration {
    /// The caption with its reason, for where that has no panel.
    pub fn account(&self) -> String {
        match &self.reason {
            Some(reason) if !reason.is_empty() => format!("{} {reason}", self.caption),
            _ => self.caption.clone(),
        }
    }
}
