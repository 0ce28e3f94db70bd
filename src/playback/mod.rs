//! Stepped searches and their timelines. Nothing here knows what is being searched.

mod checkpoints;
pub mod film;
mod hunt;
mod index;
mod inspection;
mod label;
mod narration;
mod ranking;
mod search;
mod show;
mod speed;
mod summary;
#[cfg(test)]
mod tests;
mod timeline;

pub use hunt::Direction;
#[cfg(test)]
pub use index::MOST_HISTORY_BYTES;
pub use inspection::{Inspection, Listing, Question};
pub use label::Label;
pub use narration::{Measure, Merit, Narration, Outcome, Tally};
pub use ranking::{Scale, places};
pub use search::Search;
pub use show::{MOST_LANES, Show};
pub use speed::{Nudge, Speed};
pub use summary::{Failure, Length, Summary};
#[cfg(test)]
pub use tests::assert_seeks_match_fresh_steps;
pub use timeline::Timeline;
