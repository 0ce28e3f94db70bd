//! The techniques and their scale: Sukaku Explainer's ratings, and the four levels.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A difficulty in tenths. It displays as `4.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u8);

impl Rating {
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub const fn plus(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }

    /// Easy needs only singles within a box, and Medium other singles and the direct patterns.
    /// Hard ends before the quads.
    pub fn level(self) -> Level {
        match self.0 {
            ..15 => Level::Easy,
            15..25 => Level::Medium,
            25..50 => Level::Hard,
            50.. => Level::Expert,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}", self.value())
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// Declares the techniques, each with its rating in tenths.
macro_rules! techniques {
    ($($variant:ident $rating:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
        pub enum Technique {
            $($variant,)*
        }

        impl Technique {
            /// The easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The rating of the technique's simplest form.
            pub const fn rating(self) -> Rating {
                match self {
                    $(Self::$variant => Rating($rating),)*
                }
            }
        }
    };
}

techniques! {
    LastCell 10,
    HiddenSingle 12,
    DirectPointing 17,
    DirectClaiming 19,
    DirectHiddenPair 20,
    NakedSingle 23,
    DirectHiddenTriple 25,
    Pointing 26,
    Claiming 28,
    NakedPair 30,
    XWing 32,
    HiddenPair 34,
    NakedTriple 36,
    Swordfish 38,
    HiddenTriple 40,
    Skyscraper 40,
    TwoStringKite 41,
    TurbotFish 42,
    XyWing 42,
    GroupedTurbotFish 43,
    XyzWing 44,
    UniqueRectangle 45,
    UniqueLoop 46,
    NakedQuad 50,
    Jellyfish 52,
    HiddenQuad 54,
    ThreeStrongLinks 54,
    WxyzWing 55,
    BivalueUniversalGrave 56,
    FourStrongLinks 58,
    VwxyzWing 62,
    AlignedPairExclusion 62,
    XCycle 65,
    YCycle 65,
    XChain 66,
    XyChain 70,
    XyCycle 70,
    ForcingChain 70,
    Nishio 75,
    MultipleForcingChains 80,
    DynamicForcingChain 85,
}

impl Technique {
    /// Whether it follows suppositions, and does not match a pattern.
    pub fn is_chain(self) -> bool {
        self >= Self::XCycle
    }
}
