//! `gridlight scan`.
