//! Maze: a maze picture to edit, to trace by hand, and to watch being searched.

mod edit;
mod pointer;
mod surface;
mod view;

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::job::{self, Job};
use super::keys::{Press, Stroke};
use super::shell::Shell;
use super::stage::Stage;
use super::{Action, Elapsed, Phase};
use crate::capture::{Feed, Source};
use crate::maze::generator::{self, Style};
use crate::maze::route::Route;
use crate::maze::search::{Algorithm, Event, Solver};
use crate::maze::view::Lens;
use crate::maze::{self, End, Ends, Maze, Pixel};
use crate::media::Picture;
use crate::playback::Speed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Trace,
    Wall,
    Erase,
}

impl Tool {
    fn advice(self) -> &'static str {
        match self {
            Self::Move => "Drag the disc to move the start, and the square to move the goal",
            Self::Trace => "Lead a line from the disc, with the pointer or the arrows",
            Self::Wall => "Drag on the maze to draw a wall",
            Self::Erase => "Drag over a wall to rub it out",
        }
    }
}

#[derive(Clone, Debug)]
pub enum MazeAction {
    Load(Arc<Picture>),
    Generate(Style, u32, u64),
    /// Shows the webcam, or stops.
    Viewfinder(bool),
    Snap,
    Tool(Tool),
    Place(End, Pixel),
    /// Draws or erases along a line, as the tool says.
    Paint(Pixel, Pixel),
    /// Ends a stroke of `Paint`.
    Lift,
    Trace(Pixel),
    /// Traces one stretch with an arrow key.
    Walk(usize),
    Undo,
    Fit,
    /// Zooms about the middle, and pans by a share of the view.
    Look(f32, [f32; 2]),
}

#[derive(Resource)]
pub struct Mazes {
    pub stage: Stage<Solver>,
    pub picture: Arc<Picture>,
    /// The last maze read, which is behind the picture while a new one is being read.
    pub maze: Option<Arc<Maze>>,
    title: String,
    /// The start and goal, where the user has put them.
    ends: Ends,
    trouble: Option<maze::Error>,
    reading: Option<Job<(Arc<Picture>, Result<Maze, maze::Error>)>>,
    /// The shortest route, as it is drawn.
    route: Option<Route>,
    routing: Option<Job<Route>>,
    /// The speed that was chosen to suit the last maze.
    suggested: Speed,
    tool: Tool,
    edits: edit::Edits,
    viewfinder: Option<(Feed, Option<Arc<Picture>>)>,
    /// `None` fits the maze to the view.
    lens: Option<Lens>,
    surfaces: Vec<surface::Surface>,
    /// Counts changes to what the surfaces show, other than steps.
    revision: u64,
    /// The marker being dragged.
    held: Option<End>,
    /// A zoom and pan that the view has yet to make.
    nudge: Option<(f32, [f32; 2])>,
}

fn algorithms() -> &'static [Algorithm] {
    clap::ValueEnum::value_variants()
}

pub(super) fn plugin(app: &mut App) {
    let mazes = Mazes {
        stage: Stage::new(Algorithm::name),
        picture: Arc::default(),
        maze: None,
        title: String::new(),
        ends: [None; 2],
        trouble: None,
        reading: None,
        route: None,
        routing: None,
        suggested: Speed::DEFAULT,
        tool: Tool::Move,
        edits: edit::Edits::default(),
        viewfinder: None,
        lens: None,
        surfaces: Vec::new(),
        revision: 0,
        held: None,
        nudge: None,
    };
    let tick = |mut mazes: ResMut<Mazes>, mut shell: ResMut<Shell>, elapsed: Res<Elapsed>| {
        mazes.tick(elapsed.0, &mut shell)
    };
    app.insert_resource(mazes).add_systems(Update, tick.in_set(Phase::Tick));
}

impl Mazes {
    pub fn enter(&mut self) {
        match (&self.maze, self.picture.is_empty()) {
            (_, true) => self.generate(Style::Winding, 25, 1),
            (Some(_), _) if !self.edits.unread => self.stage.reopen(),
            _ => self.reread(),
        }
    }

    pub fn leave(&mut self) {
        self.edits.unread |= self.reading.take().is_some();
        (self.viewfinder, self.routing) = (None, None);
        self.surfaces.clear();
        self.stage.close();
    }

    fn read(&mut self, picture: impl FnOnce() -> Arc<Picture> + Send + 'static) {
        let ends = self.ends;
        self.stage.strike();
        (self.route, self.routing, self.trouble, self.edits.unread) = (None, None, None, false);
        self.edits.trail.clear();
        self.revision += 1;
        self.reading = Job::start(move |_| {
            let picture = picture();
            let maze = maze::read(&picture, ends);
            (picture, maze)
        });
        // A small maze is ready at once, and the next key should find it so.
        if let Some(result) = self.reading.as_ref().and_then(Job::promptly) {
            self.reading = None;
            self.take(result);
        }
    }

    fn reread(&mut self) {
        let picture = self.picture.clone();
        self.read(|| picture);
    }

    fn open(&mut self, title: String, picture: impl FnOnce() -> Arc<Picture> + Send + 'static) {
        (self.title, self.ends, self.edits, self.viewfinder) =
            (title, [None; 2], edit::Edits::default(), None);
        (self.picture, self.maze, self.lens) = (Arc::default(), None, None);
        self.read(picture);
    }

    fn generate(&mut self, style: Style, side: u32, seed: u64) {
        let title = format!("{}, {side} cells across, seed {seed}", Style::ALL[style as usize].1);
        self.open(title, move || generator::generate(style, side, seed).into());
    }

    fn take(&mut self, (picture, result): (Arc<Picture>, Result<Maze, maze::Error>)) {
        (self.picture, self.revision) = (picture, self.revision + 1);
        let maze = match result {
            Ok(maze) => self.maze.insert(maze.into()).clone(),
            Err(trouble) => return self.trouble = Some(trouble),
        };
        // Unless the user has set a speed, a search of the whole maze takes some twenty seconds.
        let suited =
            Speed::new(40f64.max(maze.plan.places.len() as f64 / 80.0)).nudged(false).nudged(true);
        if std::mem::replace(&mut self.suggested, suited) == self.stage.speed {
            self.stage.speed = suited;
        }
        self.stage.put_on(move |number| Solver::new(maze.clone(), algorithms()[number]));
    }

    /// The search on show, if it is alone and has found its route.
    fn finished(&self) -> Option<&Solver> {
        Some(self.stage.show.as_ref().filter(|show| !show.is_race())?.lead().search())
            .filter(|solver| solver.state.event == Event::Found)
    }

    fn tick(&mut self, elapsed: Duration, shell: &mut Shell) {
        job::finished(&mut self.reading).into_iter().for_each(|result| self.take(result));
        self.stage.tick(elapsed, shell);
        if let Some((feed, frame)) = &mut self.viewfinder {
            shell.frame_in(Duration::from_secs(1));
            if let Some(seen) = feed.take() {
                *frame = Some(seen.picture);
            }
        }
        self.route = job::finished(&mut self.routing).or(self.route.take());
        match self.finished() {
            None => (self.route, self.routing) = (None, None),
            Some(solver) if self.route.is_none() && self.routing.is_none() => {
                let (maze, trail) = (solver.maze.clone(), solver.trail());
                self.routing = Job::start(move |_| Route::new(&maze, &trail));
            }
            Some(_) => {}
        }
    }

    pub fn act(&mut self, action: MazeAction, shell: &mut Shell) {
        match action {
            _ if shell.mode != super::Mode::Maze => {}
            MazeAction::Load(picture) => {
                self.open(format!("{} × {} pixels", picture.width(), picture.height()), || picture)
            }
            MazeAction::Generate(style, side, seed) => {
                self.generate(style, side, seed);
                shell.then(Action::Show(None));
            }
            MazeAction::Viewfinder(on) => {
                let camera = || {
                    (
                        Feed::start(
                            Source::Preferred(shell.settings.camera.clone()),
                            false,
                            super::sleep::wake,
                        ),
                        None,
                    )
                };
                self.viewfinder = on.then(camera);
                shell.then(Action::Show(None));
            }
            MazeAction::Snap => self
                .viewfinder
                .iter()
                .filter_map(|(_, frame)| frame.clone())
                .for_each(|frame| shell.then(MazeAction::Load(frame))),
            MazeAction::Tool(tool) => {
                if std::mem::replace(&mut self.tool, tool) != tool {
                    shell.tell(tool.advice());
                }
            }
            MazeAction::Fit => self.lens = None,
            MazeAction::Look(zoom, [across, down]) => {
                let (so_far, [x, y]) = self.nudge.unwrap_or((1.0, [0.0; 2]));
                self.nudge = Some(((so_far * zoom).clamp(1e-3, 1e3), [x + across, y + down]));
            }
            _ if self.picture.is_empty() => {}
            MazeAction::Place(end, pixel) => self.place(end, pixel),
            MazeAction::Paint(from, to) => self.paint(from, to),
            MazeAction::Lift => self.lift(),
            MazeAction::Undo => self.undo(),
            MazeAction::Trace(pixel) => self.trace(pixel, shell),
            MazeAction::Walk(way) => self.walk(way, shell),
        }
    }

    pub fn key(&self, press: Press) -> Option<Action> {
        use MazeAction as A;
        Some(Action::Maze(match (press.stroke, press.command) {
            (Stroke::Enter | Stroke::Sign(' '), _) if self.viewfinder.is_some() => A::Snap,
            (Stroke::Escape, _) if self.viewfinder.is_some() => A::Viewfinder(false),
            (Stroke::Sign('z'), true) => A::Undo,
            (Stroke::Arrow(across, down), true) => {
                A::Look(1.0, [across, down].map(|way| f32::from(way) * -0.25))
            }
            (_, true) => return None,
            (Stroke::Arrow(across, down), _) if self.tool == Tool::Trace => A::Walk(
                [(0, -1), (1, 0), (0, 1), (-1, 0)].iter().position(|&way| way == (across, down))?,
            ),
            (Stroke::Sign('m') | Stroke::Escape, _) => A::Tool(Tool::Move),
            (Stroke::Sign('t'), _) => A::Tool(Tool::Trace),
            (Stroke::Sign('w'), _) => A::Tool(Tool::Wall),
            (Stroke::Sign('x'), _) => A::Tool(Tool::Erase),
            (Stroke::Sign('f'), _) => A::Fit,
            (Stroke::Sign('z'), _) => A::Look(if press.shift { 0.5 } else { 2.0 }, [0.0; 2]),
            _ => return self.stage.key(press),
        }))
    }
}
