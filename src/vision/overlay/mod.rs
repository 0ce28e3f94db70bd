//! What is drawn on the paper: made flat in board coordinates, then laid on the page's lattice.
//!
//! `marks` decides what to show, and `flat` draws it. `mesh` bends that drawing onto the page, for
//! the window's GPU or for `painter`.

mod flat;
mod marks;
mod mesh;
mod painter;

pub use flat::{Drawing, side_for};
pub use marks::{Caption, Marks, View};
pub use mesh::{triangles, vertices};
pub use painter::Painter;
