//! The guard for formats that have no place for rules, so that no variant in one is answered as a
//! plain puzzle.
//!
//! Whatever stands beside a grid is judged, in the same way for every format. It makes a variant
//! if it picks out cells, or says what kind of puzzle this is, in a way that is not known to be
//! harmless. So an unheard-of rule is refused, and unheard-of metadata is not.
//!
//! Only a bare flag or a title has no structure to go by: `"renban": true` and `"narrow": true`
//! differ in nothing but the word. For those there is a lexicon, matched by whole words.

mod judge;
pub mod layout;
mod lexicon;
mod names;
pub mod places;

pub use judge::{Scope, cell_field, field, stated_rules, unknown_flag};
pub use names::{
    Role, declares_classic, is_classic, is_talk, mentioned_rule, names_kind, rule_in,
    speaks_of_kind,
};
