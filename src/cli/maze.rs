//! `gridlight maze`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use super::interrupt::{self, Farewell};
use super::overwrite::Inputs;
use super::report::{Ending, Failure, Form, Status, json_line, warn};
use crate::maze::route::Route;
use crate::maze::search::{Algorithm, Event, Solver};
use crate::maze::{self, Maze, Pixel};
use crate::media::words::counted;
use crate::media::{Picture, picture};
use crate::playback::Search;

fn pixel(text: &str) -> Result<Pixel, &'static str> {
    if let Some((x, y)) = text.split_once(',')
        && let (Ok(x), Ok(y)) = (x.trim().parse(), y.trim().parse())
    {
        return Ok([x, y]);
    }
    Err("expected two whole numbers, as in 12,340")
}

/// A pixel as `--start` and `--goal` take it.
fn xy([x, y]: Pixel) -> String {
    format!("{x},{y}")
}

#[derive(clap::Args, Clone, Copy)]
pub struct Ends {
    /// A maze's start, in pixels from the top left
    #[arg(long, value_name = "X,Y", value_parser = pixel)]
    start: Option<Pixel>,
    /// A maze's goal, in pixels from the top left
    #[arg(long, value_name = "X,Y", value_parser = pixel)]
    goal: Option<Pixel>,
}

impl Ends {
    pub fn read(self, path: &Path) -> Result<(Picture, Arc<Maze>), Failure> {
        let picture = picture::open(path, picture::MAZE).map_err(Failure::about(path))?;
        match maze::read(&picture, [self.start, self.goal]) {
            Ok(maze) => Ok((picture, maze.into())),
            Err(error) => Err(Failure::about(path)(with_advice(&error))),
        }
    }
}

fn with_advice(error: &maze::Error) -> String {
    match error.unsettled() {
        Some(end) => format!("{error}: say where it is with --{end} X,Y"),
        None => error.to_string(),
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// A picture with a red start, a blue goal and dark walls
    source: PathBuf,
    /// Where to write it with the route; the ending names the format
    destination: PathBuf,
    /// How to search
    #[arg(long, value_name = "A", default_value = "breadth-first")]
    algorithm: Algorithm,
    #[command(flatten)]
    ends: Ends,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// What a search found.
struct Found {
    route: Vec<u32>,
    visited: u64,
}

pub fn run(args: Args) -> Ending {
    let inputs = Inputs::files([&args.source]);
    inputs.protect_from(&args.destination)?;
    inputs.protect_from_standard_output()?;
    picture::format_for(&args.destination).map_err(Failure::about(&args.destination))?;
    interrupt::listen(Farewell::Silent);

    let (mut picture, maze) = args.ends.read(&args.source)?;
    let found = search(&args, &maze)?;
    if maze.goes_outside {
        warn("no way through the maze was found, so the route goes round the outside");
    }
    Route::new(&maze, &found.route).draw(&maze, &mut picture);
    // The file comes first, so that a closed pipe cannot cancel it.
    picture::save(&picture, &args.destination).map_err(Failure::about(&args.destination))?;
    print(&maze, &found, Form::from_json_flag(args.json))?;
    Ok(Status::Done)
}

/// The solver is as large as the picture, and is gone before the route is drawn.
fn search(args: &Args, maze: &Arc<Maze>) -> Result<Found, Failure> {
    let mut solver = Solver::new(maze.clone(), args.algorithm);
    solver.skip(u64::MAX);
    if let Some(route) = solver.route() {
        return Ok(Found { route, visited: solver.state.visited });
    }
    let reason = match solver.state.event {
        Event::Circled => {
            "the walker came full circle without reaching the goal, which is on an island or cut \
             off: try --algorithm breadth-first"
        }
        _ => "no route joins the start to the goal",
    };
    Err(Failure::no_answer(format_args!("{}: {reason}", args.source.display())))
}

fn print(maze: &Maze, found: &Found, form: Form) -> io::Result<()> {
    let steps = found.route.len() - 1;
    let start = maze.plan.pixel(found.route[0]);
    let goal = maze.plan.pixel(found.route[steps]);
    let mut out = io::stdout().lock();
    match form {
        Form::Json => {
            let object =
                json!({ "steps": steps, "visited": found.visited, "start": start, "goal": goal });
            json_line(&mut out, &object)
        }
        Form::Text => {
            let steps = counted(steps as u64, "step");
            let visited = counted(found.visited, "pixel");
            writeln!(out, "{steps} from {} to {}, after visiting {visited}", xy(start), xy(goal))
        }
    }
}
