//! The INPUT argument: a puzzle, a file or standard input.
