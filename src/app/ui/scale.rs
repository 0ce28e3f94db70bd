//! The scales of spacing, type and controls, in points.

pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const INSET: f32 = 12.0;
pub const PAD: f32 = 16.0;
pub const WIDE: f32 = 24.0;

pub const RADIUS: f32 = 8.0;
pub const PANEL_RADIUS: f32 = 14.0;

pub const CAPTION: f32 = 12.0;
pub const BODY: f32 = 14.0;
pub const LEAD: f32 = 17.0;
pub const TITLE: f32 = 22.0;
pub const DISPLAY: f32 = 27.0;
/// The type scale, largest first.
pub const SIZES: [f32; 5] = [DISPLAY, TITLE, LEAD, BODY, CAPTION];

/// The least height that a finger can hit.
pub const FINGER: f32 = 40.0;

/// The height of a control.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Height {
    /// A link in a line of small print.
    Line,
    Small,
    #[default]
    Normal,
    Large,
    Of(f32),
}

impl Height {
    /// An upright window may well be a touch screen.
    pub fn in_shape(self, shape: Shape) -> f32 {
        let height = match self {
            Self::Line => 20.0,
            Self::Small => 28.0,
            Self::Normal => 36.0,
            Self::Large => 44.0,
            Self::Of(height) => height,
        };
        match shape {
            Shape::Wide => height,
            Shape::Upright => height.max(FINGER),
        }
    }
}

/// Which of its two arrangements a screen takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// The panel is beside the board.
    #[default]
    Wide,
    /// The panel is under the board, or on a phone that is held sideways is as narrow, and beside it.
    Upright,
}
