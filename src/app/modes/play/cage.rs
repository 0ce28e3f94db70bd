//! What the card says of the selected cage.

use crate::media::words::counted;
use crate::sudoku::constraint::{self, Cage};
use crate::sudoku::game::Position;
use crate::sudoku::{Cell, CellSet, DigitSet, logic};

/// On a large board a cage can have thousands of combinations, which nobody would read.
const MOST_LISTED: usize = 40;
const MOST_TRIED: usize = 1000;

pub struct CageText {
    pub heading: String,
    /// The combinations that the board still allows.
    pub open: String,
    pub ruled_out: Option<String>,
}

impl CageText {
    /// For the cage with a sum that all the selected cells are in. Under rules that are not all
    /// known a cage may mean anything, and the position's rules have none.
    pub fn of(position: &Position, selected: CellSet) -> Option<Self> {
        let holds_all = |cage: &&Cage| selected.iter().all(|cell| cage.cells.contains(&cell));
        let mut cages = position.rules.cages().filter(holds_all);
        let (cage, sum) = cages.find_map(|cage| Some((cage, cage.sum?)))?;
        let count = cage.cells.len();
        let heading = format!("Cage: {sum} in {}", counted(count as u64, "cell"));
        let digits = position.digits();
        let options_of = |&cell: &Cell| match digits[cell] {
            Some(digit) => DigitSet::only(digit),
            None => position.rules.unseen(&digits, cell),
        };
        let options: Vec<DigitSet> = cage.cells.iter().map(options_of).collect();
        let mut all = constraint::combinations(count, sum.into(), position.rules.digits());
        let (open, closed): (Vec<_>, Vec<_>) =
            all.by_ref().take(MOST_TRIED).partition(|&set| logic::can_hold(&options, set));
        let open = match listed(&open) {
            _ if all.next().is_some() => "It has too many combinations to list.".into(),
            list if list.is_empty() => "The digits around it leave it no combination.".into(),
            list => list,
        };
        let ruled_out = (!closed.is_empty()).then(|| format!("Ruled out: {}", listed(&closed)));
        Some(Self { heading, open, ruled_out })
    }
}

/// `1+5, 2+4`.
fn listed(combinations: &[DigitSet]) -> String {
    let added = |digits: &DigitSet| {
        digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
    };
    let mut shown: Vec<String> = combinations.iter().take(MOST_LISTED).map(added).collect();
    if combinations.len() > MOST_LISTED {
        shown.push("and more".into());
    }
    shown.join(", ")
}
