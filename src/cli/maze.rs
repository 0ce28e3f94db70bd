//! `gridlight maze`.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use serde_json::json;

use super::interrupt::{self, Farewell};
use super::overwrite::Inputs;
use super::report::{Ending, Failure, Form, Status, json_line, warn};
use crate::maze::graph::{Backdrop, Graph};
use crate::maze::route::Route;
use crate::maze::search::{self, Algorithm, Event, Found, Outcome};
use crate::maze::{self, Heuristic, Maze, Pixel, Raster, Stencil};
use crate::media::words::counted;
use crate::media::{Picture, picture};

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
pub struct Options {
    /// A maze's start, in pixels from the top left
    #[arg(long, value_name = "X,Y", value_parser = pixel)]
    start: Option<Pixel>,
    /// A maze's goal, in pixels from the top left
    #[arg(long, value_name = "X,Y", value_parser = pixel)]
    goal: Option<Pixel>,
    /// How a-star and greedy guess at what is left of a maze [default: manhattan on square cells, else straight]
    #[arg(long, value_name = "H", ignore_case = true)]
    heuristic: Option<Heuristic>,
}

fn open(path: &Path) -> Result<Picture, Failure> {
    picture::open(path, picture::MAZE).map_err(Failure::about(path))
}

impl Options {
    fn read(self, picture: &dyn Raster, path: &Path) -> Result<Maze, Failure> {
        let maze = picture.read_maze([self.start, self.goal]);
        let maze = maze.map_err(|error| Failure::about(path)(with_advice(&error)))?;
        if let Some(guess) = &maze.guess {
            warn(format_args!("{guess}: if that is wrong, use --start X,Y and --goal X,Y"));
        }
        Ok(maze)
    }

    pub fn with_heuristic(self, graph: Graph) -> Arc<Graph> {
        Graph { heuristic: self.heuristic.unwrap_or(graph.heuristic), ..graph }.into()
    }

    /// The maze that Gridlight kept in a file, unless other ends are given, or else its picture's.
    pub fn graph(self, path: &Path) -> Result<Arc<Graph>, Failure> {
        let picture = open(path)?;
        if self.start.or(self.goal).is_none()
            && let Ok(file) = File::open(path)
            && let Some(kept) = maze::embedded(BufReader::new(file), &picture)
        {
            return Ok(self.with_heuristic(Arc::unwrap_or_clone(kept)));
        }
        let maze = self.read(&picture, path)?;
        Ok(self.with_heuristic(maze::survey(&maze).over(Backdrop::new(picture.into()), &maze)))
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
    /// A picture or photo of a maze
    source: PathBuf,
    /// Where to write it with the route; the ending names the format
    destination: PathBuf,
    /// How to search
    #[arg(long, value_name = "A", default_value = "breadth-first")]
    algorithm: Algorithm,
    #[command(flatten)]
    options: Options,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Ending {
    let inputs = Inputs::files([&args.source]);
    inputs.protect_from(&args.destination)?;
    inputs.protect_from_standard_output()?;
    picture::format_for(&args.destination).map_err(Failure::about(&args.destination))?;
    interrupt::listen(Farewell::Silent);

    let picture: Box<dyn Raster> = match Stencil::open(&args.source) {
        Some(stencil) => Box::new(stencil),
        None => Box::new(open(&args.source)?),
    };
    let maze = args.options.read(&*picture, &args.source)?;
    let (found, (graph, outcome)) = thread::scope(|scope| {
        let on_graph = scope.spawn(|| search_graph(&args, &maze));
        // The file comes first, so that a closed pipe cannot cancel it.
        let found = draw_route(&args, &maze, picture);
        (found, on_graph.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    print(&maze, &found?, &graph, outcome, Form::from_json_flag(args.json))?;
    Ok(Status::Done)
}

fn draw_route(args: &Args, maze: &Maze, mut picture: Box<dyn Raster>) -> Result<Found, Failure> {
    let found = search(args, maze)?;
    if maze.goes_outside {
        warn("no way through the maze was found, so the route goes round the outside");
    }
    Route::new(maze, &found.route).draw(maze, &mut *picture);
    picture.save_to(&args.destination).map_err(Failure::about(&args.destination))?;
    Ok(found)
}

fn search_graph(args: &Args, maze: &Maze) -> (Arc<Graph>, Option<Outcome>) {
    let graph = args.options.with_heuristic(maze::survey(maze));
    let outcome = Outcome::of_search(&graph, counterpart(args.algorithm, &graph));
    (graph, outcome)
}

/// What finds on the graph the route that an algorithm drew. Every step between pixels is as long, so
/// a search of them by breadth takes the shortest corridors, and not the fewest.
fn counterpart(algorithm: Algorithm, graph: &Graph) -> Algorithm {
    match algorithm {
        Algorithm::BreadthFirst | Algorithm::Bidirectional if graph.is_weighted() => {
            Algorithm::Dijkstra
        }
        _ => algorithm,
    }
}

fn search(args: &Args, maze: &Maze) -> Result<Found, Failure> {
    let heuristic = args.options.heuristic.unwrap_or_default();
    search::through_pixels(maze, args.algorithm, heuristic).map_err(|ending| {
        let reason = match ending {
            Event::Circled => {
                "the walker came full circle without reaching the goal, which is on an island or \
                 cut off: try --algorithm breadth-first"
            }
            _ => "no route joins the start to the goal",
        };
        Failure::no_answer(format_args!("{}: {reason}", args.source.display()))
    })
}

/// `outcome` is that on the graph. A walker may go round for ever there, and not on the pixels.
fn print(
    maze: &Maze,
    found: &Found,
    graph: &Graph,
    outcome: Option<Outcome>,
    form: Form,
) -> io::Result<()> {
    let steps = found.route.len() - 1;
    let start = maze.plan.pixel(found.route[0]);
    let goal = maze.plan.pixel(found.route[steps]);
    let mut out = io::stdout().lock();
    match form {
        Form::Json => {
            let object = json!({
                "steps": steps,
                "visited": found.visited,
                "start": start,
                "goal": goal,
                "guessed": maze.guess.is_some(),
                "candidates": maze.guess.as_ref().map_or(&[][..], |guess| &guess.candidates),
                "cells": graph.cells(),
                "length": outcome.map(|outcome| outcome.moves),
                "shortest": outcome.map(Outcome::is_shortest),
            });
            json_line(&mut out, &object)
        }
        Form::Text => {
            let steps = counted(steps as u64, "step");
            let visited = counted(found.visited, "pixel");
            write!(out, "{steps} from {} to {}, after visiting {visited}", xy(start), xy(goal))?;
            if let Some(outcome) = outcome {
                let cells = graph.counted(graph.cells().into());
                write!(out, "; on its {cells}, {}", outcome.verdict(graph))?;
            }
            writeln!(out)
        }
    }
}
