//! The stepped solvers on offer. Their comments are the command line's help.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Algorithm {
    /// Depth-first, row by row, trying each digit from 1 up
    #[default]
    BruteForce,
    /// Depth-first, scanning for the cell with the fewest options; a tie goes to the first
    Mrv,
    /// The same search, with a min-heap in place of the scan; only ties fall differently
    BestFirst,
    /// Human techniques, the easiest first; looks a digit up when none applies
    Logic,
    /// Strikes out candidates and places singles, and guesses only when it must
    Propagation,
    /// Exact cover by Knuth's Algorithm X, on a matrix that shrinks
    DancingLinks,
}

impl Algorithm {
    #[cfg(test)]
    pub const ALL: [Self; 6] = [
        Self::BruteForce,
        Self::Mrv,
        Self::BestFirst,
        Self::Logic,
        Self::Propagation,
        Self::DancingLinks,
    ];
}
