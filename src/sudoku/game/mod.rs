//! A game as a list of moves.
