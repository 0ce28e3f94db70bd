//! Solving maze pictures.
