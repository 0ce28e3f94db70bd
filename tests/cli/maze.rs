//! `gridlight maze`.
