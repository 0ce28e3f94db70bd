//! Reading puzzles from pictures.
