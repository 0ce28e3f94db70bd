//! The colours that a mark can have.

/// How far a mark's own channel stands above the other two. Green inks are duller than the rest.
pub const VIVID: i16 = 60;
const VIVID_GREEN: i16 = 45;
/// How far apart the channels of a mark of any other colour are.
const COLOURFUL: u8 = 64;
/// In a dark colour this will do, if it is more than the weakest channel.
const DEEP: u8 = 40;

/// How far apart a colour's channels are.
#[inline]
pub fn chroma([red, green, blue]: [u8; 3]) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// In the order of a pixel's channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primary {
    Red,
    Green,
    Blue,
}

impl Primary {
    pub const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    /// How far its channel stands above the other two.
    #[inline]
    pub fn excess(self, [red, green, blue]: [u8; 3]) -> i16 {
        match self {
            Self::Red => i16::from(red) - i16::from(green.max(blue)),
            Self::Green => i16::from(green) - i16::from(red.max(blue)),
            Self::Blue => i16::from(blue) - i16::from(red.max(green)),
        }
    }
}

/// Round the colour wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Red,
    Yellow,
    Green,
    Cyan,
    Blue,
    Magenta,
}

impl Hue {
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Yellow, Self::Green, Self::Cyan, Self::Blue, Self::Magenta];

    /// The primary that is vivid in a colour, or else the mixture of its two strongest channels.
    #[inline]
    pub fn of(colour: [u8; 3]) -> Option<Self> {
        let [red, green, blue] = colour;
        let weakest = red.min(green).min(blue);
        if Primary::Red.excess(colour) > VIVID {
            Some(Self::Red)
        } else if Primary::Green.excess(colour) > VIVID_GREEN {
            Some(Self::Green)
        } else if Primary::Blue.excess(colour) > VIVID {
            Some(Self::Blue)
        } else if chroma(colour) <= COLOURFUL && chroma(colour) <= DEEP.max(weakest) {
            None
        } else if weakest == blue {
            Some(Self::Yellow)
        } else if weakest == red {
            // The greens of paint and of felt are bluish.
            Some(if green.saturating_sub(blue) > (blue - red) / 2 {
                Self::Green
            } else {
                Self::Cyan
            })
        } else {
            Some(Self::Magenta)
        }
    }

    pub fn primary(self) -> Option<Primary> {
        match self {
            Self::Red => Some(Primary::Red),
            Self::Green => Some(Primary::Green),
            Self::Blue => Some(Primary::Blue),
            Self::Yellow | Self::Cyan | Self::Magenta => None,
        }
    }

    pub fn is_next_to(self, other: Self) -> bool {
        matches!((self as usize).abs_diff(other as usize), 1 | 5)
    }

    /// Whether a pixel beside a mark has a trace of its colour, and is too light in that to be a
    /// tinted wall.
    pub fn tints(self, colour: [u8; 3]) -> bool {
        const TRACE: i16 = 12;
        const LIGHT: u8 = 130;
        let [red, green, blue] = colour;
        let (own, other) = match self {
            Self::Red => (red, green.max(blue)),
            Self::Green => (green, red.max(blue)),
            Self::Blue => (blue, red.max(green)),
            Self::Yellow => (red.min(green), blue),
            Self::Cyan => (green.min(blue), red),
            Self::Magenta => (red.min(blue), green),
        };
        i16::from(own) - i16::from(other) > TRACE && own > LIGHT
    }
}
