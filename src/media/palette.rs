//! Colours, named by role, for the window and for everything drawn to a file.

use serde::{Deserialize, Serialize};

/// The least contrast for small text.
pub const READABLE: f32 = 4.5;

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);
    pub const WHITE: Self = hex(0xffffff);
    pub const BLACK: Self = hex(0);

    /// From 0 to 1.
    pub fn opacity(self) -> f32 {
        f32::from(self.0[3]) / 255.0
    }

    /// This colour with an opacity from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity.clamp(0.0, 1.0)).round() as u8])
    }

    pub fn with_alpha_of(self, other: Self) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, other.0[3]])
    }

    /// How bright it looks, from 0 to 1: Rec. 601's luma.
    pub fn brightness(self) -> f32 {
        let [red, green, blue, _] = self.0.map(f32::from);
        (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
    }

    /// WCAG's relative luminance.
    fn luminance(self) -> f32 {
        let [red, green, blue, _] = self.0.map(|value| match f32::from(value) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// WCAG's ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let [one, other] = [self, other].map(|colour| colour.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// This colour, moved towards white or black as far as small text on `ground` needs.
    pub fn readable_on(self, ground: Self) -> Self {
        let is_dark = Self::WHITE.contrast(ground) >= Self::BLACK.contrast(ground);
        let extreme = if is_dark { Self::WHITE } else { Self::BLACK };
        let mut nearer = (0..10).map(|tenths| self.mix(extreme, tenths as f32 / 10.0));
        nearer.find(|ink| ink.contrast(ground) >= READABLE).unwrap_or(extreme)
    }

    /// The same hue, as dark as this is light.
    pub fn reversed(self) -> Self {
        let [red, green, blue, alpha] = self.0;
        let highest = red.max(green).max(blue);
        let lowest = red.min(green).min(blue);
        let [red, green, blue] = [red, green, blue].map(|value| value - lowest + (255 - highest));
        Self([red, green, blue, alpha])
    }

    /// This colour with another's light added, as by two projectors. It keeps its own alpha.
    pub fn screened(self, other: Self) -> Self {
        let darkness = |value: u8| u16::from(255 - value);
        let channels = std::array::from_fn(|channel| {
            255 - (darkness(self.0[channel]) * darkness(other.0[channel]) / 255) as u8
        });
        Self(channels).with_alpha_of(self)
    }

    /// This colour laid over an opaque one.
    #[inline]
    pub fn over(self, beneath: Self) -> Self {
        let alpha = u16::from(self.0[3]);
        let blend = |channel: usize| {
            let sum =
                u16::from(self.0[channel]) * alpha + u16::from(beneath.0[channel]) * (255 - alpha);
            (sum / 255) as u8
        };
        Self([blend(0), blend(1), blend(2), u8::MAX])
    }

    /// The colour `share` of the way from this one to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            (from + (to - from) * share.clamp(0.0, 1.0)).round() as u8
        }))
    }
}

pub const fn hex(rgb: u32) -> Colour {
    Colour((rgb << 8 | 0xff).to_be_bytes())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub is_dark: bool,
    pub background: Colour,
    pub panel: Colour,
    /// Buttons and cards on a panel.
    pub raised: Colour,
    pub line: Colour,
    /// What shows between the cells.
    pub frame: Colour,
    /// The thin lines of a ruled board, and the borders of its regions.
    pub rule: Colour,
    pub border: Colour,
    pub cell: Colour,
    /// Cells in the selected cell's row, column and box.
    pub peer: Colour,
    /// Cells with the selected digit.
    pub matching: Colour,
    pub selected: Colour,
    pub text: Colour,
    pub muted: Colour,
    /// The player's digits.
    pub entry: Colour,
    /// Controls, and the solver's digits.
    pub accent: Colour,
    pub on_accent: Colour,
    pub wrong: Colour,
    pub attention: Colour,
    pub good: Colour,
    /// The colours that a player can give to cells.
    pub tints: [Colour; 6],
}

impl Palette {
    /// A button or card that lies on the background, which in a light theme is as dark as `raised`.
    pub fn tile(&self) -> Colour {
        if self.is_dark { self.raised } else { self.panel }
    }

    /// Heat, a hint's light and a search's frontier.
    pub fn warm(&self) -> Colour {
        self.tints[1]
    }

    /// Places that lead nowhere.
    pub fn dead_end(&self) -> Colour {
        self.tints[0]
    }

    pub fn yellow(&self) -> Colour {
        self.tints[2]
    }

    /// The colours by which the rules tell lines apart.
    pub fn green(&self) -> Colour {
        self.tints[3]
    }

    pub fn blue(&self) -> Colour {
        self.tints[4]
    }

    pub fn purple(&self) -> Colour {
        self.tints[5]
    }

    /// The user's own line through a maze.
    pub fn trace(&self) -> Colour {
        self.tints[4]
    }

    pub fn mud(&self) -> Colour {
        self.warm().mix(Colour::BLACK, 0.35)
    }
}

pub const DARK: Palette = Palette {
    is_dark: true,
    background: hex(0x0f1117),
    panel: hex(0x181b25),
    raised: hex(0x242938),
    line: hex(0x3a4158),
    frame: hex(0x0f1117),
    rule: hex(0x3d445b),
    border: hex(0x8f98b2),
    cell: hex(0x1e222f),
    peer: hex(0x282e41),
    matching: hex(0x2b3c68),
    selected: hex(0x35508f),
    text: hex(0xeef1f8),
    muted: hex(0x98a0b5),
    entry: hex(0x7fe3c4),
    accent: hex(0x6ea8fe),
    on_accent: hex(0x0f1117),
    wrong: hex(0xff6b7a),
    attention: hex(0xffbf5f),
    good: hex(0x5fe0a8),
    tints: [
        hex(0xe8637a),
        hex(0xf0a040),
        hex(0xe6d84a),
        hex(0x4fcf8a),
        hex(0x45c4e6),
        hex(0xb080f5),
    ],
};

pub const LIGHT: Palette = Palette {
    is_dark: false,
    background: hex(0xf1f0eb),
    panel: hex(0xffffff),
    raised: hex(0xf0efe9),
    line: hex(0xc9c7bd),
    frame: hex(0xc9c7bd),
    rule: hex(0xc0c2c8),
    border: hex(0x3a3f4d),
    cell: hex(0xffffff),
    peer: hex(0xedf1f8),
    matching: hex(0xd3e1fb),
    selected: hex(0xbcd3fb),
    text: hex(0x1a1d26),
    muted: hex(0x5f6575),
    entry: hex(0x08735a),
    accent: hex(0x1d62e0),
    on_accent: hex(0xffffff),
    wrong: hex(0xd1243b),
    attention: hex(0xa85f00),
    good: hex(0x0c8050),
    ..DARK
};

pub const HIGH_CONTRAST: Palette = Palette {
    background: Colour::BLACK,
    panel: hex(0x121212),
    raised: hex(0x2c2c2c),
    line: Colour::WHITE,
    frame: hex(0xe0e0e0),
    rule: hex(0x9a9a9a),
    border: Colour::WHITE,
    cell: Colour::BLACK,
    peer: hex(0x262626),
    matching: hex(0x002f70),
    selected: hex(0x0040a8),
    text: Colour::WHITE,
    muted: hex(0xdcdcdc),
    entry: hex(0x70ffb0),
    accent: hex(0x8fd0ff),
    on_accent: Colour::BLACK,
    wrong: hex(0xff8a94),
    attention: hex(0xffe14a),
    good: hex(0x70ffb0),
    ..DARK
};

/// Black on white, for printing.
pub const PAPER: Palette = Palette {
    background: Colour::WHITE,
    rule: Colour::BLACK,
    border: Colour::BLACK,
    text: Colour::BLACK,
    accent: Colour::BLACK,
    ..LIGHT
};
