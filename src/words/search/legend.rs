//! What the colours of a search's board and diagrams mean, and the diagrams' titles.

use std::fmt;

use crate::draw::search::{Chart, Meaning};
use crate::media::words::{counted, grouped};

impl Meaning {
    pub fn name(self) -> &'static str {
        match self {
            Self::Placed => "Placed",
            Self::Deduced => "Deduced",
            Self::Tried => "Being tried",
            Self::Clash => "Clash",
            Self::Heat => "Changed often",
            Self::Fewest => "Fewest options",
            Self::NoOptions => "No options",
            Self::Pattern => "Pattern",
            Self::StruckOut => "Struck out",
            Self::Failed => "Taken back",
            Self::Rejected => "Clashed",
            Self::ToCome => "Still to try",
            Self::Options => "Number of options",
            Self::ChosenColumn => "Chosen column",
            Self::CellColumns => "Cell needs a digit",
            Self::HouseColumns => "Digit needs a place",
        }
    }
}

impl fmt::Display for Chart<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tree => f.write_str("Tree of digits placed"),
            Self::WholeTree(_, nodes) => {
                write!(f, "Whole search tree: {}", counted(nodes.len() as u64, "node"))
            }
            Self::Heap(entries) => write!(f, "Heap of {}", counted(entries.len() as u64, "cell")),
            Self::Matrix(search) => {
                let [rows, columns] = search.matrix.size().map(|count| count as u64);
                write!(
                    f,
                    "Matrix: {} × {}, a row for each candidate",
                    grouped(rows),
                    grouped(columns)
                )
            }
        }
    }
}
