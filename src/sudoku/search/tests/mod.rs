//! The stepped solvers against the quick one, and against published counts.

mod classic;
mod truth;
mod variants;
