//! Techniques, deductions and hints.
