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

/// A search's last step as `words` puts it, ready to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narration {
    pub algorithm: &'static str,
    pub caption: String,
    pub code: &'static [&'static str],
    /// The line of `code` that the step ran.
    pub line: Option<usize>,
    /// Each count, under its name.
    pub counters: [(&'static str, u64); 4],
    /// These two are the [`Tally`]'s.
    pub work: Count,
    pub success: Option<bool>,
}
