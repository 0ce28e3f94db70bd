//! What is drawn on the paper: made flat in board coordinates, then laid on the page's lattice.
//!
//! `marks` says what to show, with `clue` for a hint, and `flat` draws it in the `lettering` of the
//! page's own `print`. `mesh` bends that drawing onto the page, for the window's GPU or for `painter`.
//! A maze has only its `route`.

mod clue;
mod flat;
mod lettering;
mod marks;
mod mesh;
mod painter;
mod print;
mod route;

pub use clue::{Clue, Stage};
pub use flat::side_for;
pub use lettering::Letterer;
pub use marks::{Aid, Marks, Tag, View};
pub use mesh::{triangles, vertices};
pub use painter::Painter;
