//! Stepped searches and their timeline.
