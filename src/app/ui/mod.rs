//! The panels' building blocks: one spacing scale, one type scale, and controls drawn from the palette.

mod button;
mod cut;
mod screen;
pub mod theme;

pub use button::{Button, Icon};
pub use cut::Cut;
pub use screen::{Output, Screen, area, colour};

/// The spacing scale.
pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const PAD: f32 = 16.0;
/// The height of a control, and of a small one.
pub const ROW: f32 = 36.0;
pub const SMALL_ROW: f32 = 28.0;
pub const RADIUS: f32 = 8.0;
pub const PANEL_RADIUS: f32 = 14.0;

/// The type scale.
pub const CAPTION: f32 = 12.0;
pub const BODY: f32 = 14.0;
pub const LEAD: f32 = 17.0;
pub const TITLE: f32 = 22.0;
pub const DISPLAY: f32 = 27.0;
