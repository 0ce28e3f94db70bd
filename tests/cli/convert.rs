//! `gridlight convert`.
