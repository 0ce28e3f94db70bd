//! The maze's picture, the changes made to it, and what has been read from it.

use std::sync::Arc;

use bevy::prelude::*;

use super::paint::{self, Nib, Painted};
use crate::app::action::Tool;
use crate::app::platform::{Job, Jobs};
use crate::maze::generator::{self, Style};
use crate::maze::{self, End, Ends, Maze, Pixel};
use crate::media::Picture;

/// A marker dropped this many pixels from a corridor lands in it.
const NEAR_MISS: u32 = 4;

#[derive(Clone, Copy, Default)]
pub enum Origin {
    #[default]
    Picture,
    Generated {
        style: Style,
        side: u32,
        seed: u64,
    },
}

/// What undoing a change restores.
struct Change {
    ends: Ends,
    painted: Painted,
}

struct Read {
    picture: Arc<Picture>,
    maze: Result<Maze, maze::Error>,
}

#[derive(Resource, Default)]
pub struct Sheet {
    /// Empty until a generated maze is ready.
    pub picture: Arc<Picture>,
    pub origin: Origin,
    /// The last maze read, which is behind the picture while that is changed or read again.
    pub maze: Option<Arc<Maze>>,
    pub trouble: Option<maze::Error>,
    /// Counts changes to the picture and the maze.
    pub revision: u64,
    /// The start and goal, where the user has put them.
    ends: Ends,
    reading: Job<Read>,
    done: Vec<Change>,
    stroke: Option<Change>,
}

impl Sheet {
    pub fn load(&mut self, picture: Arc<Picture>, jobs: &Jobs) {
        *self = Self { picture, revision: self.revision, ..default() };
        self.reread(jobs);
    }

    pub fn generate(&mut self, style: Style, side: u32, seed: u64, jobs: &Jobs) {
        *self = Self {
            origin: Origin::Generated { style, side, seed },
            revision: self.revision,
            ..default()
        };
        self.read(jobs, move || generator::generate(style, side, seed).into());
    }

    fn reread(&mut self, jobs: &Jobs) {
        let picture = self.picture.clone();
        self.read(jobs, || picture);
    }

    fn read(&mut self, jobs: &Jobs, make: impl FnOnce() -> Arc<Picture> + Send + 'static) {
        let ends = self.ends;
        self.trouble = None;
        self.revision += 1;
        self.reading = jobs.start(move |_| {
            let picture = make();
            Read { maze: maze::read(&picture, ends), picture }
        });
        if let Some(read) = self.reading.promptly() {
            self.take(read);
        }
    }

    pub fn poll(&mut self) {
        if let Some(read) = self.reading.finished() {
            self.take(read);
        }
    }

    fn take(&mut self, read: Read) {
        self.picture = read.picture;
        self.revision += 1;
        match read.maze {
            Ok(maze) => self.maze = Some(maze.into()),
            Err(trouble) => self.trouble = Some(trouble),
        }
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_running()
    }

    pub fn is_blank(&self) -> bool {
        self.picture.is_empty() && !self.is_reading()
    }

    /// The maze, if it is that of the picture as it is now.
    pub fn current(&self) -> Option<&Arc<Maze>> {
        let is_current = !self.is_reading() && self.stroke.is_none() && self.trouble.is_none();
        if is_current { self.maze.as_ref() } else { None }
    }

    pub fn contains(&self, [x, y]: Pixel) -> bool {
        x < self.picture.width() && y < self.picture.height()
    }

    /// Where the start or the goal is shown.
    pub fn marker(&self, end: End) -> Option<Pixel> {
        self.ends[end as usize].or(self.maze.as_ref().map(|maze| maze.middle_of(end)))
    }

    /// Keeps both ends where they are shown, even those that were openings.
    fn pin_ends(&mut self) {
        self.ends = End::BOTH.map(|end| self.marker(end));
    }

    pub fn place(&mut self, end: End, pixel: Pixel, jobs: &Jobs) {
        self.lift(jobs);
        self.done.push(Change { ends: self.ends, painted: Painted::default() });
        self.pin_ends();
        self.ends[end as usize] = Some(self.nearest_floor(pixel));
        self.reread(jobs);
    }

    fn nearest_floor(&self, pixel @ [x, y]: Pixel) -> Pixel {
        let Some(plan) = self.maze.as_ref().map(|maze| &maze.plan) else { return pixel };
        let near = paint::square_round(pixel, NEAR_MISS);
        let floor = near.filter(|&at| plan.is_floor(at));
        floor.min_by_key(|at| at[0].abs_diff(x) + at[1].abs_diff(y)).unwrap_or(pixel)
    }

    pub fn paint(&mut self, from: Pixel, to: Pixel, tool: Tool) {
        if !self.contains(from) || !self.contains(to) || self.is_reading() {
            return;
        }
        let nib = Nib::new(tool, self.maze.as_deref());
        let stroke =
            self.stroke.get_or_insert(Change { ends: self.ends, painted: Painted::default() });
        stroke.painted.line(Arc::make_mut(&mut self.picture), from, to, nib);
        self.revision += 1;
    }

    /// Ends a stroke, if one has begun.
    pub fn lift(&mut self, jobs: &Jobs) {
        if let Some(stroke) = self.stroke.take() {
            self.done.push(stroke);
            self.pin_ends();
            self.reread(jobs);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn undo(&mut self, jobs: &Jobs) {
        let Some(change) = self.stroke.take().or_else(|| self.done.pop()) else { return };
        change.painted.undo(&mut self.picture);
        self.ends = change.ends;
        self.reread(jobs);
    }
}
