//! The rules that a page shows: its regions, its diagonals or windows, and its cages.
//!
//! Nothing here looks at digits. Rules are never guessed from them, since a misread classic puzzle
//! may well have one solution under some other rules.

mod cages;
mod diagonals;
mod regions;
mod tints;
mod weights;

use self::regions::Regions;
use self::tints::Tints;
use super::lattice::{CLASSIC, Lattice};
use super::lines::Lines;
use crate::media::Picture;
use crate::sudoku::constraint::Diagonal;
use crate::sudoku::{CellSet, Constraint, Rules, Shape};

pub use self::cages::{has_corner_sums, has_dashed_cages};

pub struct Ruling {
    size: usize,
    regions: Regions,
    /// The diagonals and windows that are marked.
    extras: Vec<Constraint>,
}

/// Whether bold lines divide a grid into a Sudoku's regions.
pub fn has_ruled_regions(lines: Lines, lattice: &Lattice) -> bool {
    matches!(ruled_regions(lines, lattice), Regions::Shown(_))
}

fn ruled_regions(lines: Lines, lattice: &Lattice) -> Regions {
    Regions::parted_by(lattice, |side| weights::weight(lines, lattice, side))
}

impl Ruling {
    /// `lattice` must be the way up in which the digits are read.
    pub fn read(picture: &Picture, lines: Lines, lattice: &Lattice) -> Self {
        let tints = Tints::measure(picture, lattice);
        let mut regions = ruled_regions(lines, lattice);
        if !matches!(regions, Regions::Shown(_))
            && let coloured @ Regions::Shown(_) =
                Regions::parted_by(lattice, |side| tints.step(side))
        {
            regions = coloured;
        }
        let mut extras = marked_diagonals(lines, lattice, &tints);
        if lattice.size() == CLASSIC && has_windows(&tints) {
            extras.extend(Constraint::windoku(&Shape::CLASSIC));
        }
        tracing::debug!(size = lattice.size(), %regions, extras = extras.len(), "read the ruling");
        Self { size: lattice.size(), regions, extras }
    }

    pub fn shows_regions(&self) -> bool {
        matches!(self.regions, Regions::Shown(_))
    }

    /// Whether it has a jigsaw's bold lines, which could not be made into regions.
    pub fn is_irregular(&self) -> bool {
        matches!(self.regions, Regions::Irregular)
    }

    /// The rules to read the page under, the likeliest first, or none if it is no Sudoku. Marks
    /// may be mere decoration, or a
    /// puzzle may have been crossed out, so the regions alone come second.
    pub fn rules(&self) -> Vec<Rules> {
        let shape = match (&self.regions, self.size) {
            (Regions::Shown(shape), _) => Some(shape.clone()),
            // These have their boxes one way only, which a blurred or hand-drawn grid need not show.
            (_, CLASSIC) | (Regions::Unmarked, 4) => Shape::standard(self.size).ok(),
            _ => None,
        };
        let Some(shape) = shape else { return Vec::new() };
        let mut choices = vec![self.extras.clone(), Vec::new()];
        choices.dedup();
        choices.into_iter().filter_map(|extras| Rules::new(shape.clone(), extras).ok()).collect()
    }
}

fn marked_diagonals(lines: Lines, lattice: &Lattice, tints: &Tints) -> Vec<Constraint> {
    let both = [Diagonal::Falling, Diagonal::Rising];
    let cells = |diagonal| diagonals::cells(diagonal, lattice.size()).collect::<CellSet>();
    let [falling, rising] = both.map(cells);
    // An app may tint only the diagonal that its selected cell is on.
    if [falling | rising, falling, rising].into_iter().any(|cells| tints.sets_apart(cells)) {
        return Constraint::diagonals().into();
    }
    let drawn = both.into_iter().filter(|&diagonal| diagonals::is_drawn(lines, lattice, diagonal));
    drawn.map(Constraint::Diagonal).collect()
}

fn has_windows(tints: &Tints) -> bool {
    let windows = Shape::CLASSIC.windows();
    tints.sets_apart(windows.iter().flat_map(|window| window.iter()).collect::<CellSet>())
}
