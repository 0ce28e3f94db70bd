//! Drawings of boards and deductions, for any `Pen`.

pub mod board;
pub mod deduction;
pub mod layout;
pub mod look;
