//! `gridlight rate`, `explain` and `generate`.
