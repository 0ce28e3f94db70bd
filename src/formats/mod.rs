//! Puzzle files. Readers go by content, never by name.

mod error;
mod json;
mod legend;
pub mod limits;
mod line;
mod link;
mod marks;
mod packed;
mod pdf;
pub mod print;
mod sniff;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod value;
mod variant;
mod write;
mod xml;

pub use error::{Cause, Error, Evidence, Item, Sign};
pub use pdf::Sheet;
pub use source::{Reader, read};
pub use write::Format;
