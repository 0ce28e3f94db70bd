//! The names of techniques, levels, variants and verdicts.

use std::fmt;

use crate::sudoku::game::review::Verdict;
use crate::sudoku::generator::{Grade, Variant};
use crate::sudoku::logic::{Difficulty, Level, Technique};

impl Technique {
    pub const fn name(self) -> &'static str {
        match self {
            Self::LastCell => "Last cell",
            Self::HiddenSingle => "Hidden single",
            Self::DirectPointing => "Direct pointing",
            Self::DirectClaiming => "Direct claiming",
            Self::DirectHiddenPair => "Direct hidden pair",
            Self::NakedSingle => "Naked single",
            Self::DirectHiddenTriple => "Direct hidden triple",
            Self::Pointing => "Pointing",
            Self::Claiming => "Claiming",
            Self::NakedPair => "Naked pair",
            Self::XWing => "X-Wing",
            Self::HiddenPair => "Hidden pair",
            Self::NakedTriple => "Naked triple",
            Self::Swordfish => "Swordfish",
            Self::HiddenTriple => "Hidden triple",
            Self::Skyscraper => "Skyscraper",
            Self::TwoStringKite => "2-String Kite",
            Self::TurbotFish => "Turbot Fish",
            Self::XyWing => "XY-Wing",
            Self::GroupedTurbotFish => "Grouped Turbot Fish",
            Self::XyzWing => "XYZ-Wing",
            Self::UniqueRectangle => "Unique rectangle",
            Self::UniqueLoop => "Unique loop",
            Self::NakedQuad => "Naked quad",
            Self::Jellyfish => "Jellyfish",
            Self::HiddenQuad => "Hidden quad",
            Self::ThreeStrongLinks => "Three strong links",
            Self::WxyzWing => "WXYZ-Wing",
            Self::BivalueUniversalGrave => "Bivalue Universal Grave",
            Self::FourStrongLinks => "Four strong links",
            Self::VwxyzWing => "VWXYZ-Wing",
            Self::AlignedPairExclusion => "Aligned pair exclusion",
            Self::WWing => "W-Wing",
            Self::SimpleColouring => "Simple colouring",
            Self::FinnedFish => "Finned fish",
            Self::SashimiFish => "Sashimi fish",
            Self::AlsXz => "ALS-XZ",
            Self::XCycle => "X-cycle",
            Self::YCycle => "Y-cycle",
            Self::XChain => "X-chain",
            Self::XyChain => "XY-chain",
            Self::XyCycle => "XY-cycle",
            Self::ForcingChain => "Forcing chain",
            Self::Nishio => "Nishio",
            Self::MultipleForcingChains => "Multiple forcing chains",
            Self::DynamicForcingChain => "Dynamic forcing chain",
            Self::LastInCage => "Last in cage",
            Self::OnlyCombination => "Only combination",
            Self::RuleOf45 => "Rule of 45",
            Self::CageCombinations => "Cage combinations",
            Self::CageCandidates => "Cage candidates",
            Self::VariantRule => "Variant rule",
            Self::CagePointing => "Cage pointing",
            Self::CommonPeers => "Common peers",
            Self::InniesAndOuties => "Innies and outies",
            Self::CageClaiming => "Cage claiming",
            Self::CageClash => "Cage clash",
            Self::Trial => "Trial",
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
        })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(level) => level.fmt(f),
            Self::Beyond => f.write_str("Expert+"),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Plain => "Plain",
            Self::Diagonal => "Diagonal",
            Self::Windoku => "Windoku",
            Self::Jigsaw => "Jigsaw",
            Self::Killer => "Killer",
        })
    }
}

impl Difficulty {
    pub fn hardest_name(&self) -> &'static str {
        match self.hardest {
            _ if self.beyond => "Beyond forcing chains",
            Some(technique) => technique.name(),
            None => "Nothing left to solve",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::By { technique, .. } => technique.name(),
            Self::Foreseen => "Seen ahead",
            Self::Guess => "Guess",
            Self::Mistake => "Mistake",
            Self::Hinted => "From a hint",
        })
    }
}
