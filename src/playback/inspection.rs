//! What a debugger would show of a search, and what a teacher would ask about it.

/// No panel has room for more of a [`Listing`].
const MOST_LISTED: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inspection {
    /// The pseudocode's variables: the same names at every step, and an empty value while unset.
    pub variables: Vec<(&'static str, String)>,
    pub listing: Option<Listing>,
}

/// The near end of a call stack, a queue or a heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub title: &'static str,
    /// The innermost call, or what comes out next, is first.
    pub entries: Vec<String>,
    /// How many it holds in all.
    pub length: usize,
}

impl Listing {
    /// Takes only as many entries as can be shown.
    pub fn new(title: &'static str, length: usize, entries: impl Iterator<Item = String>) -> Self {
        Self { title, entries: entries.take(MOST_LISTED).collect(), length }
    }
}

/// What a class is asked about the next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub prompt: String,
    /// Two to four, of which only one is right.
    pub choices: Vec<String>,
    /// The right one's place among them.
    pub answer: usize,
}
