//! `gridlight record`.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use indicatif::ProgressBar;

use super::input::Input;
use super::interrupt::{self, Farewell};
use super::maze::Options;
use super::progress;
use super::report::{Ending, Failure, Status, warn};
use crate::maze::graph::Graph;
use crate::media::file;
use crate::media::palette::{DARK, LIGHT};
use crate::media::pdf::Paper;
use crate::media::picture::Kind;
use crate::media::words::{counted, grouped, joined};
use crate::playback::film::{self, Handout, Plan, Progress, Reel, Scene, Steps};
use crate::playback::{Length, MOST_LANES, Timeline};
use crate::store::lesson::{Lesson, Subject};
use crate::sudoku::Puzzle;
use crate::sudoku::solver::{self, Solver};
use crate::{maze, sudoku};

const USUAL_LENGTH: Duration = Duration::from_secs(10);
/// How long a search gets to find out for itself that a puzzle has no solution. That can take
/// hours, and the answer is known already.
const PATIENCE_WITHOUT_SOLUTION: Duration = Duration::from_secs(2);
/// About a second, to find out beforehand whether there is a solution.
const MOST_GUESSES: u64 = 200_000;
/// Where there is no terminal for a spinner, a long search says how it is going after this long,
/// and again each time that its age has doubled.
const FIRST_NEWS: Duration = Duration::from_secs(3);
/// The length of the bar that shows the share of the film drawn.
const BAR_LENGTH: u64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// A film ending in .gif or .mp4, slides in .pdf, or a trace table in .csv
    out: PathBuf,
    /// An algorithm of `solve` or of `maze`, or up to four with commas between for a race
    #[arg(long, value_name = "A", value_delimiter = ',')]
    algorithm: Vec<String>,
    /// The first step of a range, with a frame, page or row for each; 0 is the start
    #[arg(long, value_name = "N")]
    from: Option<u64>,
    /// The last step of the range, which is included
    #[arg(long, value_name = "M")]
    to: Option<u64>,
    /// The film's length [default: 10, or for a range a second a step]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: Option<u64>,
    /// Make the PDF a trace table to fill in, with its answers
    #[arg(long)]
    worksheet: bool,
    /// The worksheet's paper
    #[arg(long, default_value = "a4", requires = "worksheet")]
    paper: Paper,
    /// Draw in the light theme
    #[arg(long)]
    light: bool,
    #[command(flatten)]
    maze: Options,
}

/// The algorithms with these names, or the default one if there are none.
pub fn algorithms<A: ValueEnum + Default>(names: &[String]) -> Result<Vec<A>, Failure> {
    match names.len() {
        0 => Ok(vec![A::default()]),
        1..=MOST_LANES => names.iter().map(|name| algorithm(name)).collect(),
        _ => Err(Failure::bad_input("a race has at most four algorithms")),
    }
}

fn algorithm<A: ValueEnum>(name: &str) -> Result<A, Failure> {
    const IGNORE_CASE: bool = true;
    A::from_str(name, IGNORE_CASE).map_err(|_| {
        let known = A::value_variants().iter().filter_map(A::to_possible_value);
        let known = joined(known.map(|value| value.get_name().to_owned()), "or");
        Failure::bad_input(format_args!("'{name}' is not an algorithm here: choose {known}"))
    })
}

impl Args {
    /// `None` for a film of the whole run.
    fn handout(&self) -> Result<Option<Handout>, Failure> {
        let is_range = self.from.is_some() || self.to.is_some();
        let refuse = |why| Err(Failure::about(&self.out)(why));
        match file::extension(&self.out).as_str() {
            "pdf" if self.worksheet => Ok(Some(Handout::Worksheet)),
            _ if self.worksheet => refuse("a worksheet's name must end in .pdf"),
            "pdf" => Ok(Some(Handout::Slides)),
            "csv" => Ok(Some(Handout::Trace)),
            "gif" | "mp4" => Ok(is_range.then_some(Handout::Film(self.length()))),
            _ => refuse("the name must end in .gif or .mp4, or in .pdf or .csv"),
        }
    }

    fn length(&self) -> Option<Duration> {
        self.seconds.map(Duration::from_secs)
    }
}

pub fn run(mut args: Args) -> Ending {
    args.input.files().protect_from(&args.out)?;
    args.handout()?;
    interrupt::listen(Farewell::Message {
        text: "cancelled: nothing was written",
        status: Status::NoAnswer as i32,
    });
    let mut plan = Plan { paper: args.paper, ..Plan::new(if args.light { &LIGHT } else { &DARK }) };
    let path = PathBuf::from(&args.input.input);
    if let Some(opened) = Lesson::open(&path) {
        let lesson = opened.map_err(Failure::about(&path))?;
        if args.algorithm.is_empty() {
            args.algorithm = lesson.algorithms;
        }
        plan.panels = lesson.panels;
        plan.notes = lesson.script.notes(&args.algorithm);
        return match &lesson.subject {
            Subject::Puzzle(puzzle) => record_puzzle(&args, puzzle, plan),
            Subject::Maze(kept) => {
                let graph = args.maze.with_heuristic(Arc::unwrap_or_clone(kept.graph()));
                record_maze(&args, &graph, &plan)
            }
            Subject::Carving(plot) => {
                let carvers =
                    algorithms(&args.algorithm)?.into_iter().map(|style| plot.carver(style));
                record(&args, carvers.collect(), &plan)
            }
        };
    }
    match Kind::of_file(&path) {
        Kind::Picture(_) => record_maze(&args, &args.maze.graph(&path)?, &plan),
        _ => record_first_puzzle(&args, plan),
    }
}

fn record_maze(args: &Args, graph: &Arc<Graph>, plan: &Plan) -> Ending {
    let solver = |algorithm| maze::search::Solver::new(graph.clone(), algorithm);
    record(args, algorithms(&args.algorithm)?.into_iter().map(solver).collect(), plan)
}

fn record_first_puzzle(args: &Args, plan: Plan) -> Ending {
    let mut puzzles = args.input.open()?;
    let Some(puzzle) = puzzles.next() else { return Ok(puzzles.status) };
    if puzzles.next().is_some() {
        warn("the input holds several puzzles: filming the first");
    }
    Ok(record_puzzle(args, &puzzle, plan)?.max(puzzles.status))
}

fn record_puzzle(args: &Args, puzzle: &Puzzle, mut plan: Plan) -> Ending {
    let algorithms = algorithms(&args.algorithm)?;
    let rules = puzzle.rules().map_err(Failure::bad_input)?;
    if Solver::new(&rules).count(&puzzle.givens, 1, solver::within(MOST_GUESSES)) == Ok(0) {
        warn("the puzzle has no solution: filming the search for one");
        plan.patience = args.handout()?.is_none().then_some(PATIENCE_WITHOUT_SOLUTION);
    }
    let solver = |algorithm| sudoku::search::Solver::new(&rules, &puzzle.givens, algorithm);
    record(args, algorithms.into_iter().map(solver).collect(), &plan)
}

fn record<S: Scene>(args: &Args, searches: Vec<S>, plan: &Plan) -> Ending {
    let count = searches.len();
    let lanes: Vec<_> = searches.into_iter().map(|search| Timeline::new(search, count)).collect();
    if let Some(failure) = lanes.iter().find_map(Timeline::failure) {
        return Err(Failure::no_answer(failure));
    }
    let mut display = Display::new();
    let reel = Reel::new(lanes, |progress| {
        display.show(progress);
        ControlFlow::Continue(())
    });
    let reach = match args.handout()? {
        Some(handout) => hand_out(args, reel, handout, plan),
        None => {
            pollster::block_on(reel.shoot(&args.out, args.length().unwrap_or(USUAL_LENGTH), plan))
        }
    };
    match reach {
        Ok(Length::Endless) => Err(Failure::no_answer(
            "the search would not end in any reasonable time, so the file shows only its beginning",
        )),
        Ok(_) => Ok(Status::Done),
        Err(film::Error::File(error)) => Err(Failure::about(&args.out)(error)),
        Err(error) => Err(Failure::bad_input(format_args!("{error} (see --from and --to)"))),
    }
}

fn hand_out<S: Scene>(
    args: &Args,
    reel: Reel<S>,
    handout: Handout,
    plan: &Plan,
) -> Result<Length, film::Error> {
    let steps = Steps { first: args.from.unwrap_or(0), last: args.to };
    let (last, reach) = pollster::block_on(reel.hand_out(&args.out, handout, steps, plan))?;
    if reach == Length::Ended && args.to.is_some_and(|wanted| last < wanted) {
        warn(format_args!("the search ends at step {}, so the file does too", grouped(last)));
    }
    Ok(reach)
}

/// Shows how the work is going: a spinner for the search, and then a bar for the film.
struct Display {
    began: Instant,
    next_news: Duration,
    spinner: ProgressBar,
    bar: Option<ProgressBar>,
}

impl Display {
    fn new() -> Self {
        let spinner = progress::spinner();
        Self { began: Instant::now(), next_news: FIRST_NEWS, spinner, bar: None }
    }

    fn show(&mut self, progress: Progress) {
        match progress {
            Progress::Searching { steps } => self.show_search(steps),
            Progress::Drawing { share } => self.show_film(share),
        }
    }

    fn show_search(&mut self, steps: u64) {
        let news = format!("still searching, after {}", counted(steps, "step"));
        if !self.spinner.is_hidden() {
            self.spinner.set_message(news);
            self.spinner.tick();
        } else if self.began.elapsed() > self.next_news {
            warn(news);
            self.next_news *= 2;
        }
    }

    fn show_film(&mut self, share: f32) {
        let bar = self.bar.get_or_insert_with(|| {
            self.spinner.finish_and_clear();
            progress::bar(Some(BAR_LENGTH))
        });
        bar.set_position((share * BAR_LENGTH as f32) as u64);
    }
}
