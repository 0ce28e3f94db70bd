//! `gridlight solve`.
