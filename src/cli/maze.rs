//! `gridlight maze`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::report::{Ending, Failure, Status, json_line, warn};
use crate::maze::route::Route;
use crate::maze::search::{Algorithm, Event, Solver};
use crate::maze::{self, Maze, Pixel};
use crate::media::words::counted;
use crate::media::{Picture, picture};
use crate::playback::Search;

fn pixel(text: &str) -> Result<Pixel, &'static str> {
    let parsed = text
        .split_once(',')
        .and_then(|(x, y)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]));
    parsed.ok_or("expected two whole numbers, as in 12,340")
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
        let maze = maze::read(&picture, [self.start, self.goal]).map_err(|error| {
            let advice = error
                .unsettled()
                .map_or(String::new(), |end| format!(": say where it is with --{end} X,Y"));
            Failure::about(path)(format!("{error}{advice}"))
        })?;
        Ok((picture, maze.into()))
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

pub fn run(args: Args) -> Ending {
    picture::format_for(&args.destination).map_err(Failure::about(&args.destination))?;
    let (mut picture, maze) = args.ends.read(&args.source)?;
    let mut solver = Solver::new(maze.clone(), args.algorithm);
    solver.skip(u64::MAX);
    let (route, event, visited) = (solver.route(), solver.state.event, solver.state.visited);
    drop(solver);
    let Some(route) = route else {
        return Err(Failure::no_answer(format_args!(
            "{}: {}",
            args.source.display(),
            match event {
                Event::Circled =>
                    "the walker came full circle without reaching the goal, which is on an island or cut off: try --algorithm breadth-first",
                _ => "no route joins the start to the goal",
            }
        )));
    };
    if maze.goes_outside {
        warn("no way through the maze was found, so the route goes round the outside");
    }
    Route::new(&maze, &route).draw(&maze, &mut picture);
    picture::save(&picture, &args.destination).map_err(Failure::about(&args.destination))?;
    let (steps, [start, goal]) =
        (route.len() as u64 - 1, [0, route.len() - 1].map(|at| maze.plan.pixel(route[at])));
    let mut out = io::stdout().lock();
    if args.json {
        json_line(
            &mut out,
            &serde_json::json!({ "steps": steps, "visited": visited, "start": start, "goal": goal }),
        )?;
    } else {
        let (steps, visited) = (counted(steps, "step"), counted(visited, "pixel"));
        writeln!(
            out,
            "{steps} from {},{} to {},{}, after visiting {visited}",
            start[0], start[1], goal[0], goal[1]
        )?;
    }
    Ok(Status::Done)
}
