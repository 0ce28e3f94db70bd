//! Deductions and hints.

mod killer;
mod links;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};

use crate::media::words::joined;
use crate::sudoku::logic::hint::Nudge;
use crate::sudoku::logic::{Candidate, Claim, DeadEnd, Deduction, Reason, Sequel, WayOut};
use crate::sudoku::{CellSet, DigitSet};

/// A list of more cells than this is not read.
const MOST_NAMED: usize = 5;

fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "and")
}

fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "or")
}

impl Deduction {
    /// The whole step in plain words.
    pub fn sentence(&self) -> String {
        match self.placement {
            Some(placed) => format!("{}, so {}.", self.reason, Claim::is(placed)),
            None => format!("{}, so {}.", self.reason, losses(&self.eliminations)),
        }
    }
}

/// One clause for all the cells that lose the same digits.
fn losses(eliminations: &[Candidate]) -> String {
    let lost_by = |cell| -> DigitSet {
        eliminations.iter().filter(|lost| lost.cell == cell).map(|lost| lost.digit).collect()
    };
    let mut unsaid: CellSet = eliminations.iter().map(|lost| lost.cell).collect();
    let mut clauses = Vec::new();
    while let Some(first) = unsaid.first() {
        let digits = lost_by(first);
        let cells: CellSet = unsaid.iter().filter(|&cell| lost_by(cell) == digits).collect();
        clauses.push(format!("{} cannot be {}", all_of(cells.iter()), one_of(digits.iter())));
        unsaid -= cells;
    }
    clauses.join("; ")
}

/// Why, up to the word "so".
impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LastCell { digit, unit } => write!(f, "Only {digit} is missing from {unit}"),
            Self::OnlyPlace { digit, unit } => {
                write!(f, "There is only one place for {digit} in {unit}")
            }
            Self::OnlyDigit { cell } => write!(f, "Every other digit is ruled out of {cell}"),
            Self::Locked { digit, base, cover, single_in } => {
                write!(f, "In {base}, the {digit} must lie in {cover}")?;
                match single_in {
                    Some(unit) => write!(f, ". That leaves it one place in {unit}"),
                    None => Ok(()),
                }
            }
            Self::CommonPeers { digit, unit, places } => write!(
                f,
                "In {unit}, the {digit} must go in {}. It cannot also go in a cell that sees them all",
                one_of(places.iter()),
            ),
            Self::NakedSubset { unit, cells, digits } => {
                let cells = all_of(cells.iter());
                write!(f, "In {unit}, {cells} must share {}", all_of(digits.iter()))
            }
            Self::HiddenSubset { unit, cells, digits, single } => {
                let digits = all_of(digits.iter());
                write!(f, "In {unit}, the digits {digits} fit only in {}", all_of(cells.iter()))?;
                match single {
                    Some(digit) => write!(f, ". That leaves one place for {digit}"),
                    None => Ok(()),
                }
            }
            Self::Fish { digit, bases, covers } => {
                write!(f, "The {digit}s of {bases} must lie in {covers}")
            }
            Self::FinnedFish { digit, bases, covers, fins } => write!(
                f,
                "The {digit}s of {bases} lie in {covers}, unless the fin at {} is {digit}. \
                 Either way, a cell of those lines that sees the fin loses it",
                one_of(fins.iter()),
            ),
            Self::WWing { wings, bridge, unit, digit } => write!(
                f,
                "If {} were both {bridge}, {unit} would have no place for it. One of them is {digit}",
                all_of(wings.iter()),
            ),
            Self::Colours { digit, clash } => {
                write!(
                    f,
                    "Of each two linked {digit}s one is true, and with it its whole colour. "
                )?;
                match clash {
                    Some([one, other]) => {
                        write!(f, "{one} and {other} share a colour and see each other")
                    }
                    None => f.write_str("A cell that sees both colours loses the digit"),
                }
            }
            Self::AlmostLocked { sets, exclusive, lost } => {
                let [one, other] = sets.map(|(cells, digits)| {
                    format!("{} ({})", all_of(cells.iter()), all_of(digits.iter()))
                });
                write!(f, "Two sets have one digit to spare each: {one}; and {other}. ")?;
                match exclusive.single() {
                    Some(x) => write!(
                        f,
                        "Only one can take {x}, and the other then holds {}",
                        all_of(lost.iter())
                    ),
                    None => write!(
                        f,
                        "They must share out {}, and each holds all its other digits",
                        all_of(exclusive.iter())
                    ),
                }
            }
            Self::StrongLinks { digit, units, ends } => write!(
                f,
                "In each of {}, the {digit} has just two places to go, and these are linked. \
                 One of {} must be {digit}",
                all_of(units),
                all_of(ends.iter()),
            ),
            Self::SmallWing { pivot, holders, digit } => {
                let holders = one_of(holders.iter());
                write!(f, "Whichever digit {pivot} takes, {holders} must be {digit}")
            }
            Self::LargeWing { body, digits, wing, used } => write!(
                f,
                "{} hold only {}. Whichever digit {wing} takes, these {} cells must include {}",
                all_of(body.iter()),
                all_of(digits.iter()),
                body.len() + 1,
                all_of(used.iter()),
            ),
            Self::AlignedPair { supposed, partner, victims } => write!(
                f,
                "With {supposed}, any digit in {partner} leaves {} with no candidate",
                one_of(victims.iter()),
            ),
            Self::DeadlyLoop { cells, digits, way_out } => write!(
                f,
                "If {} held only {}, they could swap and give two solutions. \
                 To avoid that, {way_out}",
                all_of(cells.iter()),
                all_of(digits.iter()),
            ),
            Self::Grave { way_out } => write!(
                f,
                "With two candidates left in every cell, the puzzle could not have just one \
                 solution. To avoid that, {way_out}"
            ),
            Self::ChainReturns { supposed } => {
                write!(f, "If {supposed}, the chain comes round and puts it there anyway")
            }
            Self::ChainCloses { from } => write!(
                f,
                "The chain from {from} closes into a loop, in which one end of every link must be \
                 true"
            ),
            Self::Chain { first, last } => {
                let otherwise = first.opposite();
                write!(
                    f,
                    "If {first}, it follows link by link that {last}. Either {otherwise} or {last}"
                )
            }
            Self::Contradiction { supposed, both } => {
                let yes = Claim::is(*both);
                write!(f, "If {supposed}, it follows both that {yes} and that {}", yes.opposite())
            }
            Self::EveryPlace { digit, unit } => {
                write!(f, "Wherever {digit} goes in {unit}, a chain leads to the same result")
            }
            Self::EveryDigit { cell } => {
                write!(f, "Whichever digit {cell} takes, a chain leads to the same result")
            }
            Self::Sum { total, upshot } => f.write_str(&killer::argument(total, upshot)),
            Self::Rule { rules, constraint, cells } => {
                let statement = rules.statement(&rules.constraints()[*constraint]);
                write!(f, "{statement} That limits {}", span(*cells))
            }
            Self::Trial { supposed, end } => {
                write!(f, "If {}, following the rules leaves {end}", Claim::is(*supposed))
            }
            Self::ForkedTrial { supposed, branches } => {
                f.write_str(&links::forks(*supposed, branches))
            }
            Self::LongTrial { cell } => {
                write!(
                    f,
                    "Each other digit in {cell} ends in a contradiction, by a trial too long to show"
                )
            }
        }
    }
}

/// A few cells by name, and more by the first and the last.
fn span(cells: CellSet) -> String {
    match (cells.first(), cells.iter().last()) {
        (Some(first), Some(last)) if cells.len() > MOST_NAMED => {
            format!("the {} cells from {first} to {last}", cells.len())
        }
        _ => all_of(cells.iter()),
    }
}

impl Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoDigit(cell) => write!(f, "no digit for {cell}"),
            Self::NoPlace { digit, unit } => write!(f, "no place for {digit} in {unit}"),
            Self::Unmet { kind, cells } => {
                write!(f, "no way to satisfy the {} in {}", kind.thing(), span(*cells))
            }
        }
    }
}

impl Display for WayOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} must be {}", one_of(self.cells.iter()), one_of(self.digits.iter()))?;
        match self.sequel {
            Some(Sequel::UsesUp { group, digits, unit }) => {
                let group = all_of(group.iter());
                write!(f, ", and with {group} that uses up {} in {unit}", all_of(digits.iter()))
            }
            Some(Sequel::OtherHolds { digit, unit }) => {
                write!(f, ", and the other must be the {digit} of {unit}")
            }
            None => Ok(()),
        }
    }
}

impl Display for Nudge<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Units(units) => write!(f, "Look at {}.", all_of(units)),
            Self::Cage(name) => write!(f, "Look at the {name}."),
            Self::Cells(cells) if cells.len() == 1 => f.write_str("Look at the lit cell."),
            Self::Cells(_) => f.write_str("Look at the lit cells."),
        }
    }
}
