//! A camera's faults.
