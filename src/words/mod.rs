//! The English for reasons, captions and problems. The modules below hold only their facts, so
//! nothing compares or parses a sentence.

#[cfg(feature = "vision")]
mod camera;

mod formats;

mod logic;

mod maze;

mod playback;

#[cfg(feature = "vision")]
mod scan;

mod search;
