//! The panels' building blocks: one spacing scale, one type scale, and controls drawn from the palette.

mod button;
mod cut;
mod icon;
mod screen;
mod slider;
mod text;
pub mod theme;

pub use button::Button;
pub use cut::Cut;
pub use icon::Icon;
pub use screen::{Output, Screen, area, colour};

/// The spacing scale.
pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const INSET: f32 = 12.0;
pub const PAD: f32 = 16.0;
pub const WIDE: f32 = 24.0;
/// The heights of controls.
pub const LARGE_ROW: f32 = 44.0;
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
const SIZES: [f32; 5] = [DISPLAY, TITLE, LEAD, BODY, CAPTION];
