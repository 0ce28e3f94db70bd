//! Sudoku searches that run a step at a time.
