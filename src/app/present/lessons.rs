//! Ready lessons: a puzzle, the algorithms, and what to watch for.

use crate::sudoku::search::Algorithm::{self, BestFirst, BruteForce, Logic, Mrv};

pub struct Lesson {
    pub title: &'static str,
    /// A sample's id.
    pub puzzle: &'static str,
    pub algorithms: &'static [Algorithm],
    /// Steps a second.
    pub speed: f64,
    pub watch_for: &'static str,
}

pub const LESSONS: [Lesson; 6] = [
    Lesson {
        title: "What backtracking is",
        puzzle: "first",
        algorithms: &[BruteForce],
        speed: 2.0,
        watch_for: "The very first digit fits but is wrong. See how far the search goes before it finds out.",
    },
    Lesson {
        title: "Choose the tightest cell",
        puzzle: "first",
        algorithms: &[Mrv],
        speed: 2.0,
        watch_for: "The badges count each cell's options. Always taking the smallest leaves nothing to guess.",
    },
    Lesson {
        title: "A heap keeps the order",
        puzzle: "ai_escargot",
        algorithms: &[BestFirst],
        speed: 2.0,
        watch_for: "Each placement changes only 20 cells, so the heap re-sorts just those.",
    },
    Lesson {
        title: "The worst case",
        puzzle: "anti_brute_force",
        algorithms: &[BruteForce],
        speed: 20_000_000.0,
        watch_for: "The top row is 987654321, the last that brute force tries. Press T to turn the puzzle.",
    },
    Lesson {
        title: "Thinking beats trying",
        puzzle: "anti_brute_force",
        algorithms: &[BruteForce, Mrv, BestFirst, Logic],
        speed: 400.0,
        watch_for: "One puzzle and one clock. Each line of the chart is ten times the one before.",
    },
    Lesson {
        title: "Proving there is no answer",
        puzzle: "norvig_impossible",
        algorithms: &[Mrv],
        speed: 1000.0,
        watch_for: "To say no, a search must exhaust every branch. The flaw is in the bottom middle box.",
    },
];
