//! Puzzle files. Readers go by content, never by name.

mod draft;
mod embed;
mod error;
mod json;
mod killer;
mod legend;
pub mod limits;
mod line;
mod link;
mod marks;
mod online;
mod packed;
mod patches;
mod pdf;
pub mod print;
mod sizes;
mod sniff;
mod solo;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod value;
mod variant;
mod write;
mod xml;
mod zones;

pub use error::{Cause, Error, Evidence, Item, Sign};
pub use pdf::Sheet;
pub use source::{Reader, read};
pub use write::{Format, Unfit, one_line};
