//! `gridlight record`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::ValueEnum;
use indicatif::ProgressBar;

use super::input::Input;
use super::interrupt::{self, Farewell};
use super::maze::Options;
use super::progress;
use super::report::{Ending, Failure, Status, warn};
use crate::media::palette::{DARK, LIGHT};
use crate::media::picture::Kind;
use crate::media::words::{counted, joined};
use crate::playback::film::{self, Plan, Progress, Scene};
use crate::playback::{Length, Timeline};
use crate::sudoku::solver::{self, Solver};
use crate::{maze, sudoku};

const MOST_LANES: usize = 4;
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
    /// The film, ending in .gif or .mp4
    out: PathBuf,
    /// An algorithm of `solve` or of `maze`, or up to four with commas between for a race
    #[arg(long, value_name = "A", value_delimiter = ',')]
    algorithm: Vec<String>,
    /// The film's length
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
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

pub fn run(args: Args) -> Ending {
    args.input.files().protect_from(&args.out)?;
    interrupt::listen(Farewell::Message {
        text: "cancelled: nothing was written",
        status: Status::NoAnswer as i32,
    });
    let path = Path::new(&args.input.input);
    match Kind::of_file(path) {
        Kind::Picture(_) => film_maze(&args, path),
        _ => film_puzzle(&args),
    }
}

fn film_maze(args: &Args, path: &Path) -> Ending {
    let algorithms = algorithms(&args.algorithm)?;
    let graph = args.maze.graph(path)?;
    let solver = |algorithm| maze::search::Solver::new(graph.clone(), algorithm);
    film(args, algorithms.into_iter().map(solver).collect(), None)
}

fn film_puzzle(args: &Args) -> Ending {
    let algorithms = algorithms(&args.algorithm)?;
    let mut puzzles = args.input.open()?;
    let Some(puzzle) = puzzles.next() else { return Ok(puzzles.status) };
    if puzzles.next().is_some() {
        warn("the input holds several puzzles: filming the first");
    }
    let mut patience = None;
    let rules = puzzle.rules().map_err(Failure::bad_input)?;
    if Solver::new(&rules).count(&puzzle.givens, 1, solver::within(MOST_GUESSES)) == Ok(0) {
        warn("the puzzle has no solution: filming the search for one");
        patience = Some(PATIENCE_WITHOUT_SOLUTION);
    }
    let solver = |algorithm| sudoku::search::Solver::new(&rules, &puzzle.givens, algorithm);
    let status = film(args, algorithms.into_iter().map(solver).collect(), patience)?;
    Ok(status.max(puzzles.status))
}

fn film<S: Scene>(args: &Args, searches: Vec<S>, patience: Option<Duration>) -> Ending {
    let count = searches.len();
    let lanes: Vec<_> = searches.into_iter().map(|search| Timeline::new(search, count)).collect();
    if let Some(failure) = lanes.iter().find_map(Timeline::failure) {
        return Err(Failure::no_answer(failure));
    }
    let plan = Plan {
        length: Duration::from_secs(args.seconds),
        palette: if args.light { &LIGHT } else { &DARK },
        patience,
    };
    let mut display = Display::new();
    let length = film::shoot(lanes, &args.out, &plan, |progress| {
        display.show(progress);
        ControlFlow::Continue(())
    });
    match length.map_err(Failure::about(&args.out))? {
        Length::Endless => Err(Failure::no_answer(
            "the search would not end in any reasonable time, so the film shows only its beginning",
        )),
        _ => Ok(Status::Done),
    }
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
