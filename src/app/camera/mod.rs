//! Camera: the live picture, and the solution on it.

pub mod overlay;
mod status;
mod view;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use image::RgbaImage;

pub use view::CONTROLS;

use super::job::{self, Job};
use super::keys::{Press, Stroke};
use super::shell::Shell;
use super::{Action, Mode, Phase};
use crate::capture::{Fault, Feed, Listed, Seen, Source};
use crate::store::Settings;
use crate::sudoku::logic::{self, Level};
use crate::sudoku::{Cell, Digit, DigitSet, Grid};
use crate::sudoku::{Progress, Puzzle};
use crate::vision::overlay::{Marks, View, side_for, triangles};
use crate::vision::{Board, Point, Reading};

#[derive(Clone, Debug)]
pub enum CameraAction {
    Use(Source),
    /// Uses a camera, and remembers the choice.
    Prefer(Listed),
    View(View),
    Freeze(bool),
    /// Switches to the puzzle at this place in the picture.
    Choose(Point),
    Select(Cell),
    /// Says what the selected cell holds, and whether it is handwritten.
    Correct(Option<Digit>, bool),
    Play,
    /// Takes the picture to Maze.
    AsMaze,
}

/// An overlay, drawn.
struct Drawing {
    marks: Marks,
    side: u32,
    /// Taken when it goes to the GPU.
    flat: Option<RgbaImage>,
    triangles: Vec<[u16; 3]>,
    words: Option<String>,
}

#[derive(Resource, Default)]
pub struct Scanner {
    pub seen: Option<Seen>,
    pub view: View,
    /// What the user chose, if anything.
    source: Option<Source>,
    feed: Option<Feed>,
    fault: Option<Fault>,
    frozen: bool,
    cursor: Option<Cell>,
    /// Whether the picture is flipped for show, because the feed is mirrored.
    mirrored: bool,
    level: Option<(Grid, Level)>,
    drawing: Option<Drawing>,
    redrawing: Option<Job<Drawing>>,
    /// When the frames of the last second arrived.
    arrivals: VecDeque<Instant>,
    /// Whether the overlay has yet to be laid on `seen`.
    fresh: bool,
    /// Where the picture is shown, in pixels of the window.
    placed: Option<bevy_egui::egui::Rect>,
}

pub(super) fn plugin(app: &mut App) {
    let tick = |mut scanner: ResMut<Scanner>, mut shell: ResMut<Shell>| scanner.tick(&mut shell);
    app.init_resource::<Scanner>().add_systems(Update, tick.in_set(Phase::Tick));
}

impl Scanner {
    pub fn is_running(&self) -> bool {
        self.feed.is_some()
    }

    pub fn enter(&mut self, shell: &Shell) {
        if !self.is_running() {
            self.start(
                self.source.clone().unwrap_or(Source::Preferred(shell.settings.camera.clone())),
            );
        }
    }

    /// Releases the camera, and forgets its frames.
    pub fn leave(&mut self) {
        *self = Self { view: self.view, source: self.source.take(), ..Self::default() };
    }

    fn start(&mut self, source: Source) {
        self.leave();
        self.feed = Some(Feed::start(source, true, super::sleep::wake));
    }

    pub fn cameras(&self) -> (Vec<Listed>, Option<Listed>) {
        self.feed.as_ref().map(Feed::cameras).unwrap_or_default()
    }

    fn board(&self) -> Option<&Board> {
        self.seen.as_ref()?.scan.as_ref()?.board.as_ref().ok()
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.board().map(|board| &board.reading)
    }

    /// Whether the picture holds still, so that its digits can be corrected.
    fn is_still(&self) -> bool {
        self.frozen || self.feed.as_ref().is_some_and(Feed::is_still)
    }

    /// The drawing, if it belongs on the board in view.
    fn drawing(&self) -> Option<&Drawing> {
        self.drawing.as_ref().filter(|drawing| {
            self.reading()
                .is_some_and(|reading| drawing.marks.same_puzzle(&Marks::new(reading, self.view)))
        })
    }

    fn tick(&mut self, shell: &mut Shell) {
        let Some(feed) = &self.feed else { return };
        self.fault = feed.fault();
        if !feed.is_still() {
            // For the watchdog, since a stalled camera wakes nothing.
            shell.frame_in(Duration::from_secs(1));
        }
        if let Some(mut seen) = feed.take().filter(|_| !self.frozen) {
            if self.seen.as_ref().is_none_or(|old| old.number < seen.number) {
                self.arrivals.push_back(Instant::now());
            }
            // A frame that was not read keeps the last reason why nothing is shown.
            seen.scan = seen.scan.or(self
                .seen
                .take()
                .and_then(|old| old.scan)
                .filter(|scan| scan.board.is_err()));
            (self.seen, self.fresh) = (Some(seen), true);
        }
        self.arrivals.retain(|at| at.elapsed() < Duration::from_secs(1));
        self.drawing = job::finished(&mut self.redrawing).or(self.drawing.take());
        let Some(Board { lattice, reading }) = self.board().cloned() else { return };
        if reading.solution.is_ok() && self.level.is_none_or(|(rated, _)| rated != reading.givens) {
            (self.level, self.mirrored) =
                (Some((reading.givens, logic::level(&reading.givens))), lattice.is_mirrored());
        }
        let shown = self
            .placed
            .zip(self.seen.as_ref())
            .map_or(1.0, |(rect, seen)| rect.width().abs() / seen.picture.width() as f32);
        let (marks, side) =
            (Marks::new(&reading, self.view), side_for(lattice.cell_size() * shown));
        if self.redrawing.is_none()
            && self
                .drawing
                .as_ref()
                .is_none_or(|drawing| drawing.marks != marks || drawing.side != side)
        {
            self.redrawing = Job::start(move |_| {
                let (flat, words) = marks.draw(side);
                Drawing { marks, side, triangles: triangles(&flat), flat: Some(flat), words }
            });
        }
    }

    pub fn act(&mut self, action: CameraAction, shell: &mut Shell) {
        match action {
            CameraAction::Use(source) => {
                self.source = Some(source.clone());
                self.start(source);
                shell.then(Action::Show(None));
            }
            CameraAction::Prefer(camera) => {
                shell.then(Action::Change(Settings {
                    camera: Some(camera.name),
                    ..shell.settings.clone()
                }));
                shell.then(CameraAction::Use(Source::Camera(camera.number)));
            }
            CameraAction::View(view) => self.view = view,
            // A still picture has nothing to freeze, so this starts or ends correcting it.
            CameraAction::Freeze(_) if self.feed.as_ref().is_some_and(Feed::is_still) => {
                let first = |reading: &Reading| reading.doubtful.first().unwrap_or(Cell::at(0, 0));
                self.cursor = self.reading().filter(|_| self.cursor.is_none()).map(first);
            }
            CameraAction::Freeze(frozen) => {
                self.frozen = frozen && self.seen.is_some();
                self.cursor = self
                    .reading()
                    .filter(|reading| self.frozen && reading.solution.is_err())
                    .and_then(|reading| reading.doubtful.first());
            }
            CameraAction::Choose(place) => {
                (self.frozen, self.cursor) = (false, None);
                self.feed.iter().for_each(|feed| feed.choose(place));
            }
            CameraAction::Select(cell) => self.cursor = Some(cell).filter(|_| self.is_still()),
            CameraAction::Correct(digit, written) => {
                let board =
                    self.seen.as_mut().and_then(|seen| seen.scan.as_mut()?.board.as_mut().ok());
                if let (Some(board), Some(cell)) = (board, self.cursor) {
                    board.reading = board.reading.corrected(cell, digit, written);
                }
            }
            CameraAction::Play => {
                match self.reading().filter(|reading| reading.givens != Grid::EMPTY) {
                    Some(&Reading { givens, entries, .. }) => {
                        let progress = (entries != Grid::EMPTY)
                            .then(|| Progress { entries, notes: [DigitSet::EMPTY; 81] }.into());
                        shell.then(Action::Load(Puzzle { givens, progress }));
                    }
                    None => shell.tell("no puzzle has been read yet"),
                }
            }
            CameraAction::AsMaze => {
                if let Some(seen) = &self.seen {
                    shell.then(Mode::Maze);
                    shell.then(Action::Picture(seen.picture.clone()));
                }
            }
        }
    }

    pub fn key(&self, press: Press) -> Option<Action> {
        use CameraAction as A;
        Some(Action::Camera(match press.stroke {
            _ if press.command => return None,
            Stroke::Sign('q') => return Some(Action::Quit),
            Stroke::Sign(' ') => A::Freeze(!self.frozen),
            Stroke::Enter => A::Play,
            Stroke::Sign('s') => A::View(View::Solution),
            Stroke::Sign('h') => A::View(View::Hint),
            Stroke::Sign('c') => A::View(View::Check),
            Stroke::Sign('o') => {
                A::Choose(self.seen.as_ref()?.scan.as_ref()?.others.first()?.nodes()[55])
            }
            Stroke::Arrow(across, down) => {
                A::Select(self.cursor.map_or(Cell::at(0, 0), |cell| cell.moved(across, down)))
            }
            Stroke::Digit(digit) => A::Correct(Some(digit), press.shift),
            Stroke::Erase => A::Correct(None, false),
            _ => return None,
        }))
    }
}
