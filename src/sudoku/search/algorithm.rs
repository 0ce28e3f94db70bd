//! The stepped solvers on offer. Their comments are the command line's help.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Algorithm {
    /// Row by row, trying each digit from 1 up
    #[default]
    BruteForce,
    /// Always the cell with the fewest options
    Mrv,
    /// Cells from a min-heap, keyed by their options
    BestFirst,
    /// Human techniques, the easiest first
    Logic,
}

impl Algorithm {
    #[cfg(test)]
    pub const ALL: [Self; 4] = [Self::BruteForce, Self::Mrv, Self::BestFirst, Self::Logic];
}
