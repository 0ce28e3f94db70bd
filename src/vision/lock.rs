//! Following a solved puzzle from frame to frame.
//!
//! Moving the lattice is cheap and the network is not, so only the cells that look different are read
//! again, and a few others in turn. Those readings pick up new handwriting. They also notice when the
//! page has been swapped for another with the same layout, whose print contradicts the puzzle.

use super::align::{Quarry, Sight};
use super::appeal::Appeal;
use super::belief::Belief;
use super::doubt::Reading;
use super::find::Find;
use super::geometry::Point;
use super::lattice::Lattice;
use super::network::Error;
use super::pyramid::Pyramid;
use super::scan::{Board, Scan};
use super::thumbs::{Thumb, Thumbs};
use crate::sudoku::{Cell, CellSet, Digit, PerCell};

/// The share of its last move that a page is expected to make again.
const MOMENTUM: f32 = 0.7;

/// A cell less like its last look than this is read again at once.
const UNCHANGED: f32 = 0.8;
/// The same for a given: digits differ less from each other than from paper.
const GIVEN_UNCHANGED: f32 = 0.88;
/// Every cell is read once in this many frames, three at a time, to pick up faint handwriting.
const ROUND: usize = 27;
/// A frame's share of the vote on an open cell, so that one blurred frame changes nothing.
const FRAME_SHARE: f32 = 0.35;
/// The vote on a cell is over when it is within this of the frame's own certainty.
const CAUGHT_UP: f32 = 0.02;

/// A digit is clear print if it is more certain than this, and less likely than this to be written.
const CERTAIN: f32 = 0.95;
const HARDLY_WRITTEN: f32 = 0.2;
/// The page is another if this many cells contradict it in one frame, or one given does so this
/// many times in a row. A single contradiction may be a misreading.
const CONTRADICTIONS: usize = 2;
const STRIKES: u8 = 3;

/// A solved puzzle being followed.
pub struct Lock {
    find: Find,
    /// How each cell looked when its reading was last settled.
    looks: Thumbs,
    /// Each node's move in the last frame.
    motion: Vec<Point>,
    /// The lattice as drawn, which ignores movements too small to be real.
    steady: Lattice,
    /// For each given, how many reads in a row have disagreed with it.
    strikes: PerCell<u8>,
    /// How many frames in a row it has not been seen.
    missed: u32,
    appeal: Appeal,
}

/// What a fresh look at a cell says of the puzzle being followed.
#[derive(PartialEq, Eq)]
enum Evidence {
    Consistent,
    Contradicts,
}

/// The digit that a belief is sure is printed.
fn clear_print(belief: &Belief) -> Option<Digit> {
    let best = belief.best();
    if best.chance > CERTAIN && belief.written < HARDLY_WRITTEN { best.digit } else { None }
}

impl Lock {
    pub fn new(find: Find, pyramid: &Pyramid) -> Self {
        let steady = find.page.lattice.clone();
        let looks = Thumbs::new(pyramid, &steady);
        let motion = vec![Point::ZERO; steady.nodes().len()];
        let strikes = PerCell::new(steady.size(), 0);
        Self { find, looks, motion, steady, strikes, missed: 0, appeal: Appeal::new() }
    }

    pub fn scan(&self) -> Scan {
        let board = Board { lattice: self.steady.clone(), reading: self.find.reading.clone() };
        Scan { board: Ok(board), others: self.find.others.clone(), maze: None }
    }

    pub fn missed(&self) -> u32 {
        self.missed
    }

    /// Has the whole page read again, if an `Appeal` is due. `read` is told where the page is.
    pub fn reconsider(
        &mut self,
        frame: usize,
        read: impl FnOnce(Point) -> Result<Option<Find>, Error>,
    ) -> Result<(), Error> {
        if self.appeal.is_due(&self.find.reading, frame) {
            let fresh = read(self.steady.centre())?.map(|find| find.reading);
            self.appeal.hear(fresh.as_ref(), &mut self.find.reading);
        }
        Ok(())
    }

    /// Says whether this very puzzle is in view.
    pub fn follow(&mut self, pyramid: &Pyramid, frame: usize) -> Result<bool, Error> {
        let in_view = match self.catch_up(pyramid) {
            Some(sight) => self.reread(pyramid, &sight, frame)?,
            None => false,
        };
        if !in_view && self.missed == 0 {
            tracing::debug!(frame, "lost sight of the puzzle");
        }
        self.missed = if in_view { 0 } else { self.missed + 1 };
        Ok(in_view)
    }

    /// Moves to the page: where it was heading, or where it was, or anywhere.
    fn catch_up(&mut self, pyramid: &Pyramid) -> Option<Sight> {
        let quarry = Quarry {
            lines: self.find.grid.lines(pyramid),
            givens: self.find.reading.givens.digits().collect(),
            looks: &self.looks,
        };
        let before = &self.find.page.lattice;
        let ahead = before.moved(|node, place| place + self.motion[node] * MOMENTUM);
        let near = ahead.iter().chain([before]).find_map(|expected| quarry.near(expected));
        // A jump says nothing of where the page is heading.
        let is_continuous = near.is_some() && self.missed == 0;
        let sight = near.or_else(|| quarry.anywhere(&self.steady))?;

        for (node, motion) in self.motion.iter_mut().enumerate() {
            let moved = sight.lattice.nodes()[node] - before.nodes()[node];
            *motion = if is_continuous { moved } else { Point::ZERO };
        }
        self.carry_others(sight.lattice.centre() - before.centre());
        self.steady = self.steady.steadied(&sight.lattice);
        self.find.page.lattice = sight.lattice.clone();
        Some(sight)
    }

    /// The other grids are not tracked, but are most likely on the same sheet.
    fn carry_others(&mut self, by: Point) {
        let carried = |other: &Lattice| other.moved(|_, place| place + by);
        self.find.others = self.find.others.iter().filter_map(carried).collect();
    }

    /// Reads the cells that are due, and says whether they are still this puzzle's. If they are not,
    /// the reading stays as it was.
    fn reread(&mut self, pyramid: &Pyramid, sight: &Sight, frame: usize) -> Result<bool, Error> {
        let mut reading = self.find.reading.clone();
        let mut contradictions = 0;
        for (cell, belief) in self.find.page.glance(pyramid, self.due(sight, frame))? {
            let look = &sight.looks[cell];
            let evidence = match reading.givens[cell] {
                Some(given) => self.check_given(cell, given, &belief, look),
                None => self.update_open(cell, &mut reading, &belief, look),
            };
            contradictions += usize::from(evidence == Evidence::Contradicts);
        }
        if contradictions >= CONTRADICTIONS
            || self.strikes.iter().any(|(_, &count)| count >= STRIKES)
        {
            tracing::debug!(frame, contradictions, "the print is another puzzle's");
            return Ok(false);
        }
        self.find.reading = reading.with_entries();
        Ok(true)
    }

    /// The clear cells that look different, or whose turn it is.
    fn due(&self, sight: &Sight, frame: usize) -> CellSet {
        let is_due = |&cell: &Cell| {
            sight.lattice.index(cell) % ROUND == frame % ROUND
                || self.has_changed(cell, &sight.looks[cell])
        };
        sight.clear.iter().filter(is_due).collect()
    }

    fn has_changed(&self, cell: Cell, look: &Thumb) -> bool {
        let is_given = self.find.reading.givens[cell].is_some();
        let least = if is_given { GIVEN_UNCHANGED } else { UNCHANGED };
        look.likeness(&self.looks[cell], self.find.page.contrast) < least
    }

    fn check_given(&mut self, cell: Cell, given: Digit, seen: &Belief, look: &Thumb) -> Evidence {
        if seen.best().digit == Some(given) {
            self.looks[cell] = *look;
        }
        let strikes = &mut self.strikes[cell];
        if clear_print(seen).is_some_and(|printed| printed != given) {
            *strikes = strikes.saturating_add(1);
            Evidence::Contradicts
        } else {
            *strikes = 0;
            Evidence::Consistent
        }
    }

    /// Adds a frame's vote on a cell that is no given. Its old look is kept until the vote is over,
    /// so that it stays due.
    fn update_open(
        &mut self,
        cell: Cell,
        reading: &mut Reading,
        seen: &Belief,
        look: &Thumb,
    ) -> Evidence {
        let vote = &mut reading.beliefs[cell];
        let was_blank = vote.best().digit.is_none();
        vote.blend(seen, FRAME_SHARE);
        let is_settled = vote.best().digit == seen.best().digit
            && vote.best().chance >= seen.best().chance.min(CERTAIN) - CAUGHT_UP;
        if is_settled {
            self.looks[cell] = *look;
        }

        let Some(printed) = clear_print(seen) else { return Evidence::Consistent };
        let fits = reading.solution.as_ref().is_ok_and(|solution| solution[cell] == Some(printed));
        // A given that was out of view at the first read.
        if fits && is_settled && self.find.hidden.contains(cell) {
            reading.givens[cell] = Some(printed);
        }
        if was_blank && !fits { Evidence::Contradicts } else { Evidence::Consistent }
    }
}
