//! When to look for a maze, when to read it, and when to believe the reading.
//!
//! A maze is followed from the frame in which it is found, while that frame is read. A route is shown
//! only once a second frame has given the same one. After that it is read again ever more seldom.

use std::thread::{self, JoinHandle};

use super::answer::{Answer, MazeVerdict};
use super::follow::Follower;
use super::likeness;
use super::page::Page;
use super::sight::MazeSight;
use super::spot::{self, Walls};
use crate::media::Picture;
use crate::vision::pyramid::Pyramid;

/// The most pixels of a plane in which to look, and the walls to look for there.
type Hunt = (usize, Walls);

/// Thin walls need a large plane, and thick ones a small one.
const SMALL: usize = 140_000;
const MEDIUM: usize = 560_000;
const LARGE: usize = 2_200_000;
/// A clip's frames take these in turn.
const FRAME_HUNTS: [Hunt; 4] =
    [(MEDIUM, Walls::Dark), (SMALL, Walls::Dark), (MEDIUM, Walls::Dark), (MEDIUM, Walls::Light)];
const STILL_HUNTS: [Hunt; 4] =
    [(MEDIUM, Walls::Dark), (LARGE, Walls::Dark), (SMALL, Walls::Dark), (MEDIUM, Walls::Light)];
/// A still picture has no second frame, so its second reading is of a sheet this much larger.
const SECOND_ZOOM: f32 = 1.2;

/// How many frames a maze that has gone from view is looked for where it was.
const MEMORY: u32 = 20;
/// The frames from one reading to the next while no route is shown. Each failure adds as many, up to
/// a limit: a low one if the next frame may well be better, and a high one if the fault is the maze's.
const RETRY: u32 = 2;
const SLOWEST_RETRY: u32 = 6;
const SLOWEST_REREAD: u32 = 30;
/// The frames until a route that is shown is checked, and how much longer each later wait is.
const FIRST_CHECK: u32 = 45;
const CHECK_GROWTH: u32 = 16;

/// What happens to a clip's frames while a maze is read, which takes as long as several.
#[derive(Clone, Copy, Default)]
pub enum Pace {
    /// They wait, so that a file always gives the same result.
    #[default]
    Recorded,
    /// They go on, and another thread reads.
    Live,
}

fn find(pyramid: &Pyramid, (pixels, walls): Hunt) -> Option<Page> {
    let spots = spot::spots(pyramid.plane_within(pixels)?, walls);
    spots.iter().filter_map(Page::new).find(|page| likeness::is_maze(pyramid, page))
}

/// The maze in a picture that stands alone.
pub fn in_still(picture: &Picture, pyramid: &Pyramid) -> Option<MazeSight> {
    let page = STILL_HUNTS.into_iter().find_map(|hunt| find(pyramid, hunt))?;
    let look = |zoom| MazeSight { answer: Answer::read(picture, &page, zoom), page: page.clone() };
    let mut sight = look(1.0);
    if sight.answer.has_route() && !sight.agrees_with(&look(SECOND_ZOOM)) {
        sight.answer = sight.answer.withheld(MazeVerdict::Unclear);
    }
    Some(sight)
}

/// A maze that was found in one frame, and has been followed since.
struct Look {
    follower: Follower,
    answer: Answer,
    /// The thread that is still reading it.
    reader: Option<JoinHandle<Answer>>,
    /// The fewest lines that its route has been seen to cross. Those are pencil.
    crossings: Option<usize>,
}

impl Look {
    fn new(picture: &Picture, pyramid: &Pyramid, page: Page, pace: Pace) -> Self {
        let follower = Follower::new(pyramid, page.clone());
        match pace {
            Pace::Recorded => Self {
                follower,
                answer: Answer::read(picture, &page, 1.0),
                reader: None,
                crossings: None,
            },
            Pace::Live => {
                let picture = picture.clone();
                let reader = thread::spawn(move || Answer::read(&picture, &page, 1.0));
                Self { follower, answer: Answer::pending(), reader: Some(reader), crossings: None }
            }
        }
    }

    /// Takes in the reader's answer if it is ready, and says whether there is one.
    fn collect(&mut self) -> bool {
        if let Some(reader) = self.reader.take_if(|reader| reader.is_finished()) {
            self.answer = reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        self.reader.is_none()
    }

    /// Two round mazes differ in little but their gaps, so one may be followed for the other. Its
    /// route then runs through walls.
    fn crosses_new_lines(&mut self, picture: &Picture) -> bool {
        if !self.is_in_view() || !self.answer.has_route() {
            return false;
        }
        let now = self.sight().crossings(picture);
        let fewest = self.crossings.map_or(now, |fewest| fewest.min(now));
        self.crossings = Some(fewest);
        now > fewest
    }

    fn is_in_view(&self) -> bool {
        self.follower.missed() == 0
    }

    /// Whether it still stands after a later look with this verdict, which may be only a poor one.
    fn outlasts(&self, later: MazeVerdict, support: Support) -> bool {
        match (support, later) {
            (_, MazeVerdict::Solved) => false,
            (Support::Agreed, MazeVerdict::Guessed) => self.answer.verdict == MazeVerdict::Solved,
            (Support::Agreed, _) => true,
            (_, later) => self.answer.has_route() && later == MazeVerdict::Unclear,
        }
    }

    fn support_for(&self, later: &Self) -> Support {
        if !self.answer.has_route() || !later.answer.has_route() {
            Support::None
        } else if self.sight().agrees_with(&later.sight()) {
            Support::Agreed
        } else {
            Support::Disputed
        }
    }

    fn sight(&self) -> MazeSight {
        MazeSight { page: self.follower.steady_page().clone(), answer: self.answer.clone() }
    }
}

/// What the look before it says of a look's route.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Support {
    #[default]
    None,
    Agreed,
    Disputed,
}

#[derive(Default)]
pub struct Watch {
    pub pace: Pace,
    /// The look that stands, and a newer one that is being read.
    standing: Option<Look>,
    support: Support,
    fresh: Option<Look>,
    /// The frames between the last two readings, and those until the next.
    interval: u32,
    wait: u32,
    /// The frames until new lines across the route may bring a reading forward again.
    calm: u32,
    /// Which of `FRAME_HUNTS` is next. One that succeeds stays.
    turn: usize,
}

impl Watch {
    pub fn new(pace: Pace) -> Self {
        Self { pace, ..Self::default() }
    }

    pub fn forget(&mut self) {
        *self = Self::new(self.pace);
    }

    /// The maze that is being followed, if it is in this frame.
    pub fn follow(&mut self, picture: &Picture, pyramid: &Pyramid) -> Option<MazeSight> {
        let was_away = self.standing.as_ref().is_some_and(|look| !look.is_in_view());
        for look in self.standing.iter_mut().chain(&mut self.fresh) {
            look.follower.follow(pyramid);
        }
        self.standing.take_if(|look| look.follower.missed() > MEMORY);
        self.weigh_fresh();
        if self.standing.as_ref().is_some_and(Look::is_in_view) {
            // What has come back may be another copy, with other ends.
            if was_away {
                self.wait = self.wait.min(FIRST_CHECK);
            }
            self.calm = self.calm.saturating_sub(1);
            let is_crossed =
                self.standing.as_mut().is_some_and(|look| look.crosses_new_lines(picture));
            if is_crossed && self.calm == 0 {
                self.calm = SLOWEST_REREAD;
                self.wait = 0;
            }
            self.wait = self.wait.saturating_sub(1);
            if self.wait == 0 {
                self.wait = RETRY;
                return self.hunt(picture, pyramid);
            }
        }
        self.sight()
    }

    /// Looks for a maze anywhere in the frame, unless one is being read.
    pub fn hunt(&mut self, picture: &Picture, pyramid: &Pyramid) -> Option<MazeSight> {
        if self.fresh.is_none() {
            match find(pyramid, FRAME_HUNTS[self.turn]) {
                Some(page) => self.fresh = Some(Look::new(picture, pyramid, page, self.pace)),
                None if self.is_sure() => self.wait = FIRST_CHECK,
                None => self.turn = (self.turn + 1) % FRAME_HUNTS.len(),
            }
            self.weigh_fresh();
        }
        self.sight()
    }

    /// Whether a maze is in view with a route that two looks have given.
    fn is_sure(&self) -> bool {
        self.support == Support::Agreed && self.standing.as_ref().is_some_and(Look::is_in_view)
    }

    /// Sets the fresh look against the standing one, once it has been read.
    fn weigh_fresh(&mut self) {
        let Some(fresh) = self.fresh.take_if(Look::collect).filter(Look::is_in_view) else {
            return;
        };
        let was_sure = self.is_sure();
        let standing = self.standing.as_ref().filter(|look| look.is_in_view());
        let verdict = fresh.answer.verdict;
        if !standing.is_some_and(|look| look.outlasts(verdict, self.support)) {
            let is_new = standing.is_none();
            self.support = standing.map_or(Support::None, |look| look.support_for(&fresh));
            self.standing = Some(fresh);
            if is_new || was_sure != self.is_sure() {
                self.interval = 0;
            }
        }
        self.interval = match self.support {
            Support::Agreed => self.interval.saturating_mul(CHECK_GROWTH).max(FIRST_CHECK),
            _ if verdict.is_read() => (self.interval + RETRY).min(SLOWEST_REREAD),
            _ => (self.interval + RETRY).min(SLOWEST_RETRY),
        };
        let is_promising = self.support == Support::None
            && matches!(verdict, MazeVerdict::Solved | MazeVerdict::Guessed);
        self.wait = if is_promising { RETRY } else { self.interval };
    }

    fn sight(&self) -> Option<MazeSight> {
        let mut sight =
            self.standing.iter().chain(&self.fresh).find(|look| look.is_in_view())?.sight();
        sight.answer = match self.support {
            Support::None if sight.answer.has_route() => {
                sight.answer.withheld(MazeVerdict::Reading)
            }
            Support::Disputed if sight.answer.has_route() => {
                sight.answer.withheld(MazeVerdict::Unclear)
            }
            _ => sight.answer,
        };
        Some(sight)
    }
}
