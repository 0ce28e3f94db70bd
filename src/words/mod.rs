//! The English for reasons, captions and problems. The modules below hold only their facts, so
//! nothing compares or parses a sentence.

mod board;
#[cfg(feature = "vision")]
mod camera;
mod cell;
mod course;
mod formats;
mod logic;
mod maze;
mod maze_search;
mod maze_stored;
mod media;
mod playback;
mod rules;
#[cfg(feature = "vision")]
mod scan;
mod search;
mod store;
mod techniques;
#[cfg(feature = "vision")]
mod verdict;
