//! The techniques and their scale: Sukaku Explainer's ratings, and the four levels. The
//! techniques for cages and other rules are not on that scale, and are set beside their likes. Nor are
//! the shortcuts, which hints prefer to chains and ratings never use.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A difficulty in tenths. It displays as `4.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u8);

impl Rating {
    /// No step rates higher.
    pub const ANY: Self = Self(u8::MAX);

    /// Forcing chains begin here.
    pub const FORCING: Self = Technique::ForcingChain.rating();

    /// What the ladder cannot do is at least this hard.
    pub const BEYOND: Self = Self(90);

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
        /// Stored files hold these by name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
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
    LastInCage 11,
    HiddenSingle 12,
    OnlyCombination 13,
    RuleOf45 14,
    DirectPointing 17,
    DirectClaiming 19,
    DirectHiddenPair 20,
    NakedSingle 23,
    CageCombinations 23,
    CageCandidates 24,
    VariantRule 24,
    DirectHiddenTriple 25,
    Pointing 26,
    Claiming 28,
    CagePointing 28,
    CommonPeers 29,
    NakedPair 30,
    InniesAndOuties 31,
    XWing 32,
    HiddenPair 34,
    CageClaiming 35,
    NakedTriple 36,
    CageClash 37,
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
    WWing 63,
    SimpleColouring 63,
    FinnedFish 63,
    SashimiFish 63,
    AlsXz 64,
    XCycle 65,
    YCycle 65,
    XChain 66,
    XyChain 70,
    XyCycle 70,
    ForcingChain 70,
    Nishio 75,
    MultipleForcingChains 80,
    DynamicForcingChain 85,
    Trial 88,
}

impl Technique {
    /// Whether it can apply under classic rules.
    pub fn is_classic(self) -> bool {
        !self.is_for_cages() && !matches!(self, Self::VariantRule | Self::CommonPeers)
    }

    pub fn is_single(self) -> bool {
        matches!(self, Self::LastCell | Self::HiddenSingle | Self::NakedSingle)
    }

    pub fn is_shortcut(self) -> bool {
        (Self::WWing..=Self::AlsXz).contains(&self)
    }

    pub fn is_for_cages(self) -> bool {
        use Technique::*;
        matches!(
            self,
            LastInCage
                | OnlyCombination
                | RuleOf45
                | CageCombinations
                | CageCandidates
                | CagePointing
                | InniesAndOuties
                | CageClaiming
                | CageClash
        )
    }

    /// Whether it follows suppositions, and does not match a pattern.
    pub fn is_chain(self) -> bool {
        self >= Self::XCycle
    }
}
