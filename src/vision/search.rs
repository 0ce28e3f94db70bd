//! Choosing which of a picture's grids to read, and when to stop looking.
//!
//! The passes are tried in turn, and the first solved puzzle ends the search. So does a whole grid
//! that does not solve, since another pass would only find the same lines again. Either way, an
//! ordinary picture costs one pass and one read.

use super::cells::Page;
use super::doubt::Problem;
use super::find::Find;
use super::geometry::Point;
use super::lattice::Lattice;
use super::locate::{self, DRAWN_ENOUGH, Located};
use super::network::Error;
use super::pyramid::Pyramid;
use super::seeds::Pass;
use super::{cover, glance};
use crate::media::Picture;

/// How many grids one picture may have read, and how many of one pass's.
const MOST_READS: usize = 12;
const READS_PER_PASS: usize = 3;
/// A grid that fills this share of the picture is what it was taken of. A smaller one that is no
/// puzzle may be yesterday's answer, beside a puzzle that only a later pass finds.
const SUBJECT: f32 = 0.12;
/// If a well drawn puzzle is cut off or hard to read, this many passes may find a whole one, or a
/// fit that is read better.
const PASSES_IN_DOUBT: usize = 2;
/// Two fits whose nodes are on average within this many cells would be read alike.
const SAME_FIT: f32 = 0.015;
/// A well drawn grid is read again only by a fit whose lines are this share as clear.
const AS_CLEAR: f32 = 0.9;

/// The grid that leads in a picture. `wanted` picks one by a point in it.
pub fn search(
    picture: &Picture,
    pyramid: &Pyramid,
    passes: &[Pass],
    wanted: Option<Point>,
) -> Result<Option<Find>, Error> {
    let mut search =
        Search { picture, pyramid, wanted, read: Vec::new(), crosswords: Vec::new(), leader: None };
    for (done, &pass) in (1..).zip(passes) {
        search.run(pass)?;
        if search.is_over(done) {
            break;
        }
    }
    Ok(search.leader)
}

struct Search<'a> {
    picture: &'a Picture,
    pyramid: &'a Pyramid,
    wanted: Option<Point>,
    /// The fits that have been read, upright in the picture.
    read: Vec<Lattice>,
    /// A later pass may find one of these again, by lines that do not show its blocks.
    crosswords: Vec<Lattice>,
    leader: Option<Find>,
}

impl Search<'_> {
    fn run(&mut self, pass: Pass) -> Result<(), Error> {
        let mut grids = locate::locate(self.pyramid, pass, DRAWN_ENOUGH);
        grids.retain(|grid| !self.is_crossword(grid));
        grids.sort_by_cached_key(|grid| (!self.is_wanted(&grid.lattice), self.is_cut_off(grid)));
        for grid in grids.iter().take(READS_PER_PASS) {
            if self.has_solved() || !self.is_worth_reading(grid) {
                continue;
            }
            self.read.push(grid.lattice.upright());
            let page = Page::read(self.picture, self.pyramid, &grid.lattice)?;
            if let Some(find) = Find::new(self.picture, self.pyramid, grid.clone(), page)
                && self.leader.as_ref().is_none_or(|leader| find.beats(leader))
            {
                self.leader = Some(Find { others: self.others(grid, &grids), ..find });
            }
        }
        Ok(())
    }

    fn is_crossword(&mut self, grid: &Located) -> bool {
        let is_known = self.crosswords.iter().any(|known| known.contains(grid.lattice.centre()));
        let is_crossword = is_known || glance::is_crossword(self.pyramid, grid);
        if is_crossword && !is_known && grid.is_well_drawn() {
            self.crosswords.push(grid.lattice.clone());
        }
        is_crossword
    }

    fn is_wanted(&self, lattice: &Lattice) -> bool {
        self.wanted.is_some_and(|place| lattice.contains(place))
    }

    fn is_cut_off(&self, grid: &Located) -> bool {
        !cover::out_of_view(self.pyramid, &grid.lattice).is_empty()
    }

    fn has_solved(&self) -> bool {
        self.leader.as_ref().is_some_and(|leader| leader.is_puzzle() && leader.is_solved())
    }

    /// Whether there is no more to hope for, after this many passes.
    fn is_over(&self, passes: usize) -> bool {
        let Some(leader) = &self.leader else { return false };
        let share = leader.page.lattice.width().powi(2) / self.pyramid.area() as f32;
        let is_subject = match self.wanted {
            Some(_) => self.is_wanted(&leader.page.lattice),
            None => leader.is_puzzle() || leader.unsupported().is_some() || share >= SUBJECT,
        };
        let is_plain = leader.is_whole() && leader.problem() != Some(Problem::Doubtful);
        let is_settled = is_plain
            || leader.unsupported().is_some()
            || (leader.grid.is_well_drawn() && passes >= PASSES_IN_DOUBT);
        self.has_solved() || (is_subject && is_settled)
    }

    fn is_worth_reading(&self, grid: &Located) -> bool {
        self.read.len() < MOST_READS
            && !self.has_read(&grid.lattice)
            && self.leader.as_ref().is_none_or(|leader| !self.outranks(leader, grid))
    }

    fn has_read(&self, lattice: &Lattice) -> bool {
        let upright = lattice.upright();
        let near = lattice.cell_size() * SAME_FIT;
        self.read.iter().any(|read| read.size() == upright.size() && read.distance(&upright) < near)
    }

    /// Whether `leader` makes it needless to read another grid. A smaller puzzle never stands in
    /// for a larger one that is hard to read, but it does for one that is cut off.
    fn outranks(&self, leader: &Find, other: &Located) -> bool {
        if leader.page.lattice.overlaps(&other.lattice) {
            let is_fainter = other.clarity < leader.grid.clarity * AS_CLEAR;
            let is_resized =
                leader.is_whole() && other.lattice.size() != leader.page.lattice.size();
            return leader.unsupported().is_some()
                || is_resized
                || (leader.grid.is_well_drawn() && is_fainter);
        }
        self.is_wanted(&leader.page.lattice)
            || (leader.is_puzzle()
                && leader.hidden.is_empty()
                && leader.is_as_large_as(&other.lattice))
    }

    /// The Sudokus among `grids` that are apart from the leader and from each other.
    fn others(&self, leader: &Located, grids: &[Located]) -> Vec<Lattice> {
        let mut others: Vec<Lattice> = Vec::new();
        for grid in grids {
            let overlaps = |other: &Lattice| other.overlaps(&grid.lattice);
            if !overlaps(&leader.lattice)
                && !others.iter().any(overlaps)
                && glance::looks_like_sudoku(self.pyramid, grid)
            {
                others.push(grid.lattice.clone());
            }
        }
        others
    }
}
