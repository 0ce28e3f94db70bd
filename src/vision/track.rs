//! The live pipeline: read once, vote across frames, then track.

use super::cells::Beliefs;
use super::doubt::Reading;
use super::follow::{self, Thumbs};
use super::geometry::Point;
use super::lattice::{Lattice, Turn};
use super::lines::Lines;
use super::locate::{self, PASSES};
use super::network::Error;
use super::pyramid::Pyramid;
use super::scan::{self, Board, Find, Scan};
use crate::media::Picture;
use crate::sudoku::{Cell, CellSet};

/// How many frames a puzzle that has gone from view is remembered.
const MEMORY: u32 = 90;
/// A cell less like its last look than this is read again at once.
const UNCHANGED: f32 = 0.8;
/// The mean likeness of the givens at which a lattice is on the right cells.
const ALIGNED: f32 = 0.5;
/// Cells read in turn each frame, to pick up faint handwriting.
const ROUND: usize = 3;

/// A solved puzzle being followed.
struct Lock {
    find: Find,
    looks: Thumbs,
    /// Each node's move in the last frame.
    motion: [Point; 100],
    /// The lattice as drawn, which ignores movements too small to be real.
    steady: Lattice,
    /// For each given, how many reads in a row have disagreed with it.
    strikes: [u8; 81],
    missed: u32,
}

#[derive(Default)]
pub struct Tracker {
    lock: Option<Lock>,
    /// The votes on a puzzle that is in view but not solved yet.
    votes: Option<Beliefs>,
    wanted: Option<Point>,
    frames: usize,
}

impl Tracker {
    /// Lets go, and takes the puzzle at this place in the picture.
    pub fn choose(&mut self, place: Point) {
        *self = Self { wanted: Some(place), ..Self::default() };
    }

    pub fn next(&mut self, picture: &Picture) -> Result<Scan, Error> {
        self.frames += 1;
        let Some(pyramid) = Pyramid::new(picture) else { return Ok(Scan::nothing(None)) };
        if let Some(lock) = &mut self.lock {
            if lock.follow(&pyramid, self.frames)? {
                lock.missed = 0;
                return Ok(lock.scan());
            }
            // The puzzle is kept in mind, since one bad frame looks just like its going.
            lock.missed += 1;
        }
        self.lock.take_if(|lock| lock.missed > MEMORY);
        let passes = [PASSES[0], PASSES[1 + (self.frames - 1) % 6]];
        let Some(mut find) = scan::search(picture, &pyramid, &passes, self.wanted)? else {
            return Ok(Scan::nothing(Some(&pyramid)));
        };
        if let Some(votes) = self.votes.take().filter(|votes| agree(votes, &find.page.beliefs))
            && find.reading.solution.is_err()
        {
            find.page.beliefs.iter_mut().zip(&votes).for_each(|(now, old)| now.blend(old, 0.65));
            let lines = Lines { pyramid: &pyramid, polarity: find.polarity };
            find = Find::new(picture, lines, find.page, find.others);
        }
        if find.reading.solution.is_err() {
            self.votes = Some(find.page.beliefs);
            return Ok(find.into_scan());
        }
        self.wanted = None;
        Ok(self.lock.insert(Lock::new(find, &pyramid)).scan())
    }
}

/// Whether two reads are of one puzzle: nearly all that both are sure of is the same.
fn agree(a: &Beliefs, b: &Beliefs) -> bool {
    let sure =
        a.iter().zip(b).map(|(a, b)| (a.best(), b.best())).filter(|(a, b)| a.1.min(b.1) > 0.8);
    sure.filter(|(a, b)| a.0 != b.0).count() <= 3
}

impl Lock {
    fn new(find: Find, pyramid: &Pyramid) -> Self {
        let steady = find.page.lattice.clone();
        let looks = follow::thumbs(pyramid, &steady);
        Self { find, looks, motion: [Point::default(); 100], steady, strikes: [0; 81], missed: 0 }
    }

    fn scan(&self) -> Scan {
        let board = Board { lattice: self.steady.clone(), reading: self.find.reading.clone() };
        Scan { board: Ok(board), others: self.find.others.clone() }
    }

    /// A rough lattice snapped to the page and moved onto the right cells, with its clear cells and
    /// their looks.
    fn align(
        &self,
        lines: Lines,
        rough: &Lattice,
        reach: i32,
    ) -> Option<(Lattice, CellSet, Thumbs)> {
        let sparse = (0..100).filter(|node| node % 10 % 2 == 1 && node / 10 % 2 == 1);
        let near = follow::snap(lines, rough, sparse);
        let lattice = follow::snap(lines, near.as_ref().unwrap_or(rough), 0..100)?;
        let (clear, looks) = (lattice.uncovered(lines), follow::thumbs(lines.pyramid, &lattice));
        let slip = |reach| {
            follow::slip(&self.looks, self.find.reading.givens.filled(), &looks, clear, reach)
                .filter(|&(_, likeness)| likeness >= ALIGNED)
        };
        // Faint lines make clear cells seem covered, so givens that still look the same count too.
        let recognised = || {
            let same =
                |cell: &Cell| looks[cell.index()].likeness(&self.looks[cell.index()], 0.0) > 0.8;
            let seen = self.find.reading.givens.filled() & lattice.in_view(lines);
            (seen.iter().filter(same).count() >= (seen.len() / 2).max(5))
                .then_some((Point::default(), 1.0))
        };
        match slip(0)
            .filter(|&(_, likeness)| likeness > 0.7)
            .or_else(|| slip(reach))
            .or_else(recognised)?
        {
            (by, _) if by == Point::default() => Some((lattice, clear, looks)),
            (by, _) => self.align(lines, &lattice.shifted(by)?, 0),
        }
    }

    /// Looks for the page anywhere in the picture, any way up.
    fn recover(&self, lines: Lines) -> Option<(Lattice, CellSet, Thumbs)> {
        let passes = PASSES.into_iter().filter(|pass| pass.polarity == lines.polarity).take(2);
        let grids = passes.flat_map(|pass| locate::locate(lines.pyramid, pass, Some(0.3)));
        grids.take(3).find_map(|grid| {
            let turns = (0..8).map(|turn| grid.lattice.turned(Turn(turn)));
            let mut turns =
                turns.filter(|turned| turned.is_mirrored() == self.steady.is_mirrored());
            turns.find_map(|turned| self.align(lines, &turned, 5))
        })
    }

    /// Says whether this very puzzle is in view.
    fn follow(&mut self, pyramid: &Pyramid, frame: usize) -> Result<bool, Error> {
        let lines = Lines { pyramid, polarity: self.find.polarity };
        let before = self.find.page.lattice.clone();
        let ahead = Lattice::new(std::array::from_fn(|node| {
            before.nodes()[node] + self.motion[node] * 0.7
        }));
        let near = ahead.iter().chain([&before]).find_map(|rough| self.align(lines, rough, 2));
        let continuous = near.is_some() && self.missed == 0;
        let Some((lattice, clear, looks)) = near.or_else(|| self.recover(lines)) else {
            return Ok(false);
        };
        let moved = |node: usize| lattice.nodes()[node] - before.nodes()[node];
        self.motion =
            std::array::from_fn(|node| if continuous { moved(node) } else { Point::default() });
        self.steady = self.steadied(&lattice);
        let carried = |other: &Lattice| Lattice::new(other.nodes().map(|node| node + moved(55)));
        self.find.others = self.find.others.iter().filter_map(carried).collect();
        self.find.page.lattice = lattice;
        self.reread(pyramid, clear, &looks, frame)
    }

    /// Follows real movement at once, and a tremor of under a pixel only slowly.
    fn steadied(&self, lattice: &Lattice) -> Lattice {
        let pairs = || self.steady.nodes().iter().zip(lattice.nodes());
        let drift = pairs().map(|(&old, &new)| (new - old).length()).sum::<f32>() / 100.0;
        let share = (drift / (lattice.cell_size() * 0.03).max(1.0)).clamp(0.1, 1.0);
        let nodes =
            std::array::from_fn(|n| self.steady.nodes()[n].towards(lattice.nodes()[n], share));
        Lattice::new(nodes).unwrap_or_else(|| lattice.clone())
    }

    /// Reads the clear cells that look different, and a few others in turn. Says whether they are
    /// still this puzzle's.
    fn reread(
        &mut self,
        pyramid: &Pyramid,
        clear: CellSet,
        looks: &Thumbs,
        frame: usize,
    ) -> Result<bool, Error> {
        let Reading { givens, solution, mut beliefs, .. } = self.find.reading;
        let changed = |cell: &Cell| {
            // Digits differ less from each other than from paper.
            let least = if givens[*cell].is_some() { 0.88 } else { UNCHANGED };
            looks[cell.index()].likeness(&self.looks[cell.index()], self.find.page.contrast) < least
        };
        let in_turn = |cell: &Cell| cell.index() % (81 / ROUND) == frame % (81 / ROUND);
        let due = clear.iter().filter(|cell| changed(cell) || in_turn(cell)).collect();
        let (mut against, mut givens) = (0, givens);
        for (cell, belief) in self.find.page.glance(pyramid, due)? {
            let (index, (digit, chance)) = (cell.index(), belief.best());
            let printed = digit.filter(|_| chance > 0.95 && belief.written < 0.2);
            if givens[cell].is_some() {
                let differs = printed.is_some() && printed != givens[cell];
                self.strikes[index] =
                    if differs { self.strikes[index].saturating_add(1) } else { 0 };
                against += usize::from(differs);
                if digit == givens[cell] {
                    self.looks[index] = looks[index];
                }
                continue;
            }
            let was_blank = beliefs[index].best().0.is_none();
            beliefs[index].blend(&belief, 0.35);
            let fits =
                printed.is_some() && printed == solution.ok().and_then(|solution| solution[cell]);
            against += usize::from(was_blank && printed.is_some() && !fits);
            if beliefs[index].best().0 == digit
                && beliefs[index].best().1 >= chance.min(0.95) - 0.02
            {
                self.looks[index] = looks[index];
                // A given that was out of view at the first read.
                if fits && self.find.hidden.contains(cell) {
                    givens[cell] = printed;
                }
            }
        }
        if against >= 2 || self.strikes.iter().any(|&strikes| strikes >= 3) {
            return Ok(false);
        }
        self.find.reading = Reading::with(beliefs, givens, solution);
        Ok(true)
    }
}
