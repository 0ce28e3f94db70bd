//! Lessons as files.
