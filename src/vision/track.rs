//! The live pipeline: read once, vote across frames, then track.
//!
//! Until a puzzle is solved, each frame is searched as a picture is, but with only two passes. If it
//! cannot be read alone, the frames before it help. Once it is solved, a `Lock` follows it.

use super::belief::Beliefs;
use super::doubt::Problem;
use super::find::Find;
use super::geometry::Point;
use super::lock::Lock;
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
        let Some(pyramid) = Pyramid::new(picture) else { return Ok(Scan::failed(Problem::NoGrid)) };
        if let Some(lock) = &mut self.lock {
            if lock.follow(&pyramid, self.frames)? {
                return Ok(lock.scan());
            }
            if lock.missed() > MEMORY {
                self.lock = None;
            }
        }
        let Some(find) = search(picture, &pyramid, &self.passes(), self.wanted)? else {
            return Ok(Scan::nothing_in(&pyramid));
        };
        let find = self.with_votes(find, picture, &pyramid);
        if !find.is_solved() {
            self.votes = Some(find.page.beliefs.clone());
            return Ok(Scan::of(find));
        }
        tracing::debug!(frame = self.frames, givens = %find.reading.givens, "following a puzzle");
        self.wanted = None;
        Ok(self.lock.insert(Lock::new(find, &pyramid)).scan())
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
