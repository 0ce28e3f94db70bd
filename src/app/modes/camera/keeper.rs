//! Choosing the frame to keep for when the page is lowered.
//!
//! A page's last frames are its worst: blurred, and half out of view. So the frame to keep is the
//! latest that is nearly as clear as the clearest. A less clear one replaces it only once the page has
//! read differently for a while, since a verdict that is out of date is worse than a soft picture.
//!
//! Any frame of a maze will do, since each carries the picture that the maze was read from.

use std::time::Duration;

use super::frame::Frame;
use crate::vision::Transcript;

/// A frame is nearly as clear as another if it has this share of its clarity.
const NEARLY: f32 = 0.92;
/// A page must read differently in this many frames in a row, which is longer than lowering it takes.
const PATIENCE: u32 = 24;
/// A page counts as lowered when it has been out of view this long, and not merely lost for a frame,
const GONE_FOR: Duration = Duration::from_millis(400);
/// and as back when it has been seen in this many frames in a row, and not merely glimpsed.
const BACK_FOR: u32 = 3;

/// What a frame has to say of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Lowered,
    Raised,
}

/// A frame with a page in it.
struct Shot {
    frame: Frame,
    page: Transcript,
    clarity: f32,
}

/// The best of a run of frames.
struct Pick {
    shot: Shot,
    clearest: f32,
    frames: u32,
}

impl Pick {
    fn new(shot: Shot) -> Self {
        Self { clearest: shot.clarity, shot, frames: 1 }
    }

    fn would_take(&self, shot: &Shot) -> bool {
        shot.clarity >= self.clearest * NEARLY
    }

    fn with(self, shot: Shot) -> Self {
        Self {
            clearest: self.clearest.max(shot.clarity),
            frames: self.frames.saturating_add(1),
            shot: if self.would_take(&shot) { shot } else { self.shot },
        }
    }
}

#[derive(Default)]
pub struct Keeper {
    pick: Option<Pick>,
    /// The frames in a row that have read otherwise.
    rival: Option<Pick>,
    /// The last frame of a maze, if that was held up after any Sudoku.
    maze: Option<Frame>,
    last_seen: Duration,
    /// How many frames in a row have had a page.
    sightings: u32,
    is_lowered: bool,
}

impl Keeper {
    pub fn best(&self) -> Option<&Frame> {
        self.maze.as_ref().or(self.pick.as_ref().map(|pick| &pick.shot.frame))
    }

    pub fn is_lowered(&self) -> bool {
        self.is_lowered
    }

    /// Takes each frame that has been read, and says when the page goes or comes back.
    pub fn watch(&mut self, frame: &Frame, now: Duration) -> Option<Move> {
        let page = frame.page_held_up();
        if page.is_none() && !frame.has_read_maze() {
            return self.miss(now);
        }
        self.last_seen = now;
        self.sightings = self.sightings.saturating_add(1);
        if self.is_lowered && self.sightings < BACK_FOR {
            return None;
        }
        let is_raised = std::mem::take(&mut self.is_lowered);
        if self.maze.take().is_some() || is_raised {
            self.pick = None;
        }
        match page {
            Some(page) => {
                let clarity = page.board.clarity(&frame.seen.picture);
                self.offer(Shot { frame: frame.clone(), page: page.transcript.clone(), clarity });
            }
            None => self.maze = Some(frame.clone()),
        }
        is_raised.then_some(Move::Raised)
    }

    fn miss(&mut self, now: Duration) -> Option<Move> {
        self.sightings = 0;
        if self.is_lowered || self.best().is_none() || now - self.last_seen < GONE_FOR {
            return None;
        }
        self.is_lowered = true;
        self.rival = None;
        Some(Move::Lowered)
    }

    fn offer(&mut self, shot: Shot) {
        let rival = self.rival.take();
        let Some(pick) = self.pick.take() else { return self.pick = Some(Pick::new(shot)) };
        let kept = &pick.shot.page;
        let is_alike = shot.page.continues(kept);
        self.pick = Some(match (&shot.page.solution, &kept.solution) {
            (Ok(_), _) if shot.page.solution != kept.solution => Pick::new(shot),
            // A poor look at a puzzle that has been read well.
            (Err(_), Ok(_)) if is_alike => pick,
            _ if is_alike && pick.would_take(&shot) => pick.with(shot),
            _ if shot.page.digits() == kept.digits() => pick,
            _ => self.challenge(pick, rival, shot),
        });
    }

    fn challenge(&mut self, pick: Pick, rival: Option<Pick>, shot: Shot) -> Pick {
        let rival = match rival {
            Some(rival) => rival.with(shot),
            None => Pick::new(shot),
        };
        if rival.frames >= PATIENCE {
            return rival;
        }
        self.rival = Some(rival);
        pick
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::capture::Seen;
    use crate::media::Picture;
    use crate::sudoku::{Cell, samples};
    use crate::vision::pages::{Page, Pose, photograph};
    use crate::vision::{Corrections, Tracker};

    const FRAME: Duration = Duration::from_millis(33);

    fn photo(page: Page, pose: Pose) -> Picture {
        photograph(&[(&page.picture(), pose)], (640, 480), 0)
    }

    fn clear() -> Picture {
        photo(Page::printed(&samples::first()), Pose::PLAIN)
    }

    /// Shows each picture for so many frames. Gives the keeper, and each move with its frame.
    fn film(scenes: Vec<(Picture, usize)>) -> (Keeper, Vec<(Move, u64)>) {
        let mut tracker = Tracker::default();
        let mut keeper = Keeper::default();
        let mut moves = Vec::new();
        let pictures = scenes
            .into_iter()
            .flat_map(|(picture, count)| std::iter::repeat_n(Arc::new(picture), count));
        for (number, picture) in (0..).zip(pictures) {
            let scan = Some(tracker.next(&picture).unwrap());
            let frame = Frame::new(
                Seen { number, picture, scan, is_ahead: false },
                &mut Corrections::default(),
            );
            moves.extend(keeper.watch(&frame, FRAME * number as u32).map(|how| (how, number)));
        }
        (keeper, moves)
    }

    #[test]
    fn a_blurred_or_half_hidden_frame_is_not_the_one_kept() {
        let blurred = image::imageops::blur(&clear(), 1.2);
        let mut covered = clear();
        let hand = Picture::from_pixel(140, 250, [200, 150, 130].into());
        image::imageops::overlay(&mut covered, &hand, 300, 230);
        let desk = photograph(&[], (640, 480), 0);
        let (keeper, moves) = film(vec![(clear(), 3), (blurred, 5), (covered, 30), (desk, 14)]);
        assert_eq!(keeper.best().unwrap().seen.number, 2);
        assert_eq!(moves, [(Move::Lowered, 50)]);
    }

    #[test]
    fn a_lost_frame_is_no_lowering_and_a_glimpse_is_no_return() {
        let desk = || photograph(&[], (640, 480), 0);
        let scenes = [(clear(), 1), (desk(), 3), (clear(), 1), (desk(), 14)];
        let back = [(clear(), 1), (desk(), 1), (clear(), 3)];
        let (_, moves) = film(scenes.into_iter().chain(back).collect());
        assert_eq!(moves, [(Move::Lowered, 17), (Move::Raised, 23)]);
    }

    #[test]
    fn new_writing_outweighs_a_clearer_frame_without_it() {
        let cell = Cell::at(0, 2);
        let dim = Pose { light: 0.6, ..Pose::PLAIN };
        let written = photo(Page::printed(&samples::first()).with_seven(cell), dim);
        let (keeper, _) = film(vec![(clear(), 2), (written, 60)]);
        assert!(keeper.best().unwrap().page.as_ref().unwrap().marking.wrong.contains(cell));
    }
}
