//! `gridlight record`.
