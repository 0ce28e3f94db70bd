//! The captions of Sudoku's stepped searches.
