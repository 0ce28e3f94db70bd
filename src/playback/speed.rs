//! How fast a show plays.

use serde::{Deserialize, Serialize};

/// Steps a second, on a logarithmic scale whose top is "flat out".
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct Speed(f64);

/// A speed as a person writes it: steps a second, or `max`.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "the speed must be a number of steps a second, or \"max\"")]
enum Written {
    Rate(f64),
    Word(Word),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Word {
    Max,
}

impl From<Written> for Speed {
    fn from(written: Written) -> Self {
        match written {
            Written::Rate(rate) => Self::new(rate),
            Written::Word(Word::Max) => Self(Self::FLAT_OUT),
        }
    }
}

impl From<Speed> for Written {
    fn from(speed: Speed) -> Self {
        if speed.is_flat_out() { Self::Word(Word::Max) } else { Self::Rate(speed.0) }
    }
}

/// Which way to change a speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Faster,
    Slower,
}

/// The speeds that a key steps through: ¼, ½, then 1, 2 and 4 times each power of ten.
fn round_speeds() -> impl DoubleEndedIterator<Item = f64> {
    let whole = (0..8).flat_map(|power| [1.0, 2.0, 4.0].map(|lead| lead * 10f64.powi(power)));
    [0.25, 0.5].into_iter().chain(whole)
}

impl Speed {
    const SLOWEST: f64 = 0.25;
    const FLAT_OUT: f64 = 25_000_000.0;
    /// Up to here, each step lasts long enough to be animated.
    const SLOW: f64 = 20.0;
    /// Above a screen's usual rate, some steps are never drawn.
    const BLUR: f64 = 60.0;
    pub const DEFAULT: Self = Self(40.0);

    pub fn new(steps_a_second: f64) -> Self {
        Self(steps_a_second.clamp(Self::SLOWEST, Self::FLAT_OUT))
    }

    pub fn steps_a_second(self) -> f64 {
        self.0
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        (self.0 / Self::SLOWEST).log(Self::FLAT_OUT / Self::SLOWEST) as f32
    }

    /// The speed at a share of the scale, to two figures.
    pub fn at(share: f32) -> Self {
        let exact = Self::SLOWEST * (Self::FLAT_OUT / Self::SLOWEST).powf(share.into());
        let unit = 10f64.powf(exact.log10().floor() - 1.0);
        Self::new((exact / unit).round() * unit)
    }

    /// The next round speed up or down.
    pub fn next_round(self, nudge: Nudge) -> Self {
        let next = match nudge {
            Nudge::Faster => round_speeds().find(|&speed| speed > self.0),
            Nudge::Slower => round_speeds().rfind(|&speed| speed < self.0),
        };
        next.map_or(self, Self::new)
    }

    pub fn is_slow(self) -> bool {
        self.0 <= Self::SLOW
    }

    /// Whether single steps pass too quickly to follow, and would only flicker.
    pub fn is_blur(self) -> bool {
        self.0 > Self::BLUR
    }

    /// Whether the show should keep up with indexing, however fast that goes.
    pub fn is_flat_out(self) -> bool {
        self.0 >= Self::FLAT_OUT
    }
}
