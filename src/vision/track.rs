//! The live pipeline: read once, vote across frames, then track.
//!
//! Until a puzzle is solved, each frame is searched as a picture is, but with only two passes. If it
//! cannot be read alone, the frames before it help. Once it is solved, a `Lock` follows it.
//!
//! While there is no Sudoku, some frames are searched for a maze, which a `Watch` then follows.

use super::belief::Beliefs;
use super::doubt::Problem;
use super::find::Find;
use super::geometry::Point;
use super::lock::Lock;
use super::mazes::{Pace, Watch};
use super::network::Error;
use super::pyramid::Pyramid;
use super::scan::Scan;
use super::search::search;
use super::seeds::{PASSES, Pass};
use crate::media::Picture;

/// How many frames a puzzle that has gone from view is remembered. One bad frame looks just like
/// its going.
const MEMORY: u32 = 90;
/// The share of the vote on an unsolved puzzle that the earlier frames have.
const EARLIER_SHARE: f32 = 0.65;
/// Two reads are of one puzzle if, of the cells that both are this sure of, no more than these differ.
const SURE: f32 = 0.8;
const MOST_DIFFERING: usize = 3;
/// One frame in this many is searched for a maze. It is not the first, which is a Sudoku's to have.
const HUNT_EVERY: usize = 3;
/// A solved puzzle must be gone for this many frames before a maze may take its place.
const GRACE: u32 = 5;
/// While a maze is followed, one frame in this many is searched for a Sudoku, which would lead.
const GLANCE_EVERY: usize = 30;

/// What the last search for a Sudoku came to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Seen {
    #[default]
    Nothing,
    Lines,
    Sudoku,
}

#[derive(Default)]
pub struct Tracker {
    lock: Option<Lock>,
    /// The votes on a puzzle that is in view but not solved yet.
    votes: Option<Beliefs>,
    wanted: Option<Point>,
    frames: usize,
    seen: Seen,
    mazes: Watch,
}

impl Tracker {
    pub fn new(pace: Pace) -> Self {
        Self { mazes: Watch::new(pace), ..Self::default() }
    }

    /// Lets go, and takes the puzzle at this place in the picture.
    pub fn choose(&mut self, place: Point) {
        *self = Self { wanted: Some(place), ..Self::new(self.mazes.pace) };
    }

    pub fn next(&mut self, picture: &Picture) -> Result<Scan, Error> {
        self.frames += 1;
        let Some(pyramid) = Pyramid::new(picture) else { return Ok(Scan::failed(Problem::NoGrid)) };
        if let Some(maze) = self.mazes.follow(picture, &pyramid) {
            self.lock = None;
            if !self.glimpses_sudoku(picture, &pyramid)? {
                return Ok(Scan::of_maze(maze));
            }
            self.seen = Seen::Sudoku;
        }
        let passes = self.passes();
        if let Some(lock) = &mut self.lock {
            if lock.follow(&pyramid, self.frames)? {
                lock.reconsider(self.frames, |at| search(picture, &pyramid, &passes, Some(at)))?;
                return Ok(lock.scan());
            }
            if lock.missed() > MEMORY {
                self.lock = None;
            }
        }
        let is_hunting = self.is_time_to_hunt();
        // In an empty scene the hunt has the first pass's time, so that it adds none.
        let skipped = usize::from(is_hunting && self.seen == Seen::Nothing);
        let find = search(picture, &pyramid, &passes[skipped..], self.wanted)?;
        self.seen = match &find {
            None => Seen::Nothing,
            Some(find) if find.is_surely_sudoku() => Seen::Sudoku,
            Some(_) => Seen::Lines,
        };
        if self.seen == Seen::Sudoku {
            self.mazes.forget();
        } else if is_hunting && let Some(maze) = self.mazes.hunt(picture, &pyramid) {
            return Ok(Scan::of_maze(maze));
        }
        Ok(match find {
            Some(find) => self.take_up(find, picture, &pyramid),
            None => Scan::nothing_in(&pyramid),
        })
    }

    fn is_time_to_hunt(&self) -> bool {
        self.frames % HUNT_EVERY == HUNT_EVERY - 1
            && self.lock.as_ref().is_none_or(|lock| lock.missed() > GRACE)
    }

    /// A maze on the wall must not keep a Sudoku from being read.
    fn glimpses_sudoku(&self, picture: &Picture, pyramid: &Pyramid) -> Result<bool, Error> {
        if !self.frames.is_multiple_of(GLANCE_EVERY) {
            return Ok(false);
        }
        Ok(search(picture, pyramid, &PASSES[..1], None)?
            .is_some_and(|find| find.is_surely_sudoku()))
    }

    /// Follows a puzzle if it is solved, and keeps its votes if it is not.
    fn take_up(&mut self, find: Find, picture: &Picture, pyramid: &Pyramid) -> Scan {
        let find = self.with_votes(find, picture, pyramid);
        if !find.is_solved() {
            self.votes = Some(find.page.beliefs.clone());
            return Scan::of(find);
        }
        tracing::debug!(frame = self.frames, givens = %find.reading.givens, "following a puzzle");
        self.wanted = None;
        self.lock.insert(Lock::new(find, pyramid)).scan()
    }

    /// The commonest pass, and one other in turn. The last is too slow for a frame.
    fn passes(&self) -> [Pass; 2] {
        let [commonest, others @ .., _slowest] = PASSES;
        [commonest, others[(self.frames - 1) % others.len()]]
    }

    /// Reads an unsolved puzzle again with the votes of earlier frames, if they saw the same one.
    fn with_votes(&mut self, find: Find, picture: &Picture, pyramid: &Pyramid) -> Find {
        let Some(votes) = self.votes.take() else { return find };
        if find.is_solved() || !agree(&votes, &find.page.beliefs) {
            return find;
        }
        let mut page = find.page.clone();
        for (now, earlier) in page.beliefs.as_mut_slice().iter_mut().zip(votes.as_slice()) {
            now.blend(earlier, EARLIER_SHARE);
        }
        match Find::new(picture, pyramid, find.grid.clone(), page) {
            Some(voted) => Find { others: find.others, ..voted },
            None => find,
        }
    }
}

/// Whether two reads are of one puzzle: nearly all that both are sure of is the same.
fn agree(first: &Beliefs, second: &Beliefs) -> bool {
    let guesses = first.as_slice().iter().zip(second.as_slice()).map(|(a, b)| (a.best(), b.best()));
    let differing = guesses.filter(|(a, b)| a.chance.min(b.chance) > SURE && a.digit != b.digit);
    first.size() == second.size() && differing.count() <= MOST_DIFFERING
}
