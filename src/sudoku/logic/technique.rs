//! The names and the scale: Sukaku Explainer's ratings, and the four levels.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A difficulty in tenths. It displays as `4.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u8);

impl Rating {
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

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

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

macro_rules! techniques {
    ($($variant:ident $rating:literal $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
        pub enum Technique {
            $($variant,)*
        }

        impl Technique {
            /// The easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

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
    LastCell 10 "Last cell",
    HiddenSingle 12 "Hidden single",
    DirectPointing 17 "Direct pointing",
    DirectClaiming 19 "Direct claiming",
    DirectHiddenPair 20 "Direct hidden pair",
    NakedSingle 23 "Naked single",
    DirectHiddenTriple 25 "Direct hidden triple",
    Pointing 26 "Pointing",
    Claiming 28 "Claiming",
    NakedPair 30 "Naked pair",
    XWing 32 "X-Wing",
    HiddenPair 34 "Hidden pair",
    NakedTriple 36 "Naked triple",
    Swordfish 38 "Swordfish",
    HiddenTriple 40 "Hidden triple",
    Skyscraper 40 "Skyscraper",
    TwoStringKite 41 "2-String Kite",
    TurbotFish 42 "Turbot Fish",
    XyWing 42 "XY-Wing",
    GroupedTurbotFish 43 "Grouped Turbot Fish",
    XyzWing 44 "XYZ-Wing",
    UniqueRectangle 45 "Unique rectangle",
    UniqueLoop 46 "Unique loop",
    NakedQuad 50 "Naked quad",
    Jellyfish 52 "Jellyfish",
    HiddenQuad 54 "Hidden quad",
    ThreeStrongLinks 54 "Three strong links",
    WxyzWing 55 "WXYZ-Wing",
    BivalueUniversalGrave 56 "Bivalue Universal Grave",
    FourStrongLinks 58 "Four strong links",
    VwxyzWing 62 "VWXYZ-Wing",
    AlignedPairExclusion 62 "Aligned pair exclusion",
    XCycle 65 "X-cycle",
    YCycle 65 "Y-cycle",
    XChain 66 "X-chain",
    XyChain 70 "XY-chain",
    XyCycle 70 "XY-cycle",
    ForcingChain 70 "Forcing chain",
    Nishio 75 "Nishio",
    MultipleForcingChains 80 "Multiple forcing chains",
    DynamicForcingChain 85 "Dynamic forcing chain",
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
