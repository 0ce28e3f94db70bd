//! What `scan` prints for a picture or a frame.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use crate::cli::report::{Form, json_line};
use crate::sudoku::Values;
use crate::sudoku::logic::Level;
use crate::vision::{Point, Problem, Scan};

/// A picture, or a frame of a clip.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub file: &'a Path,
    pub frame: Option<u64>,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.frame {
            Some(frame) => write!(f, "{} frame {frame}", self.file.display()),
            None => write!(f, "{}", self.file.display()),
        }
    }
}

pub struct Finding<'a> {
    pub place: Place<'a>,
    pub scan: &'a Scan,
    pub level: Option<Level>,
    pub time: Duration,
}

/// The fields of `--json`.
#[derive(Serialize)]
struct Fields<'a> {
    file: Cow<'a, str>,
    frame: u64,
    status: &'static str,
    message: Option<String>,
    givens: Option<&'a Values>,
    entries: Option<&'a Values>,
    solution: Option<&'a Values>,
    level: Option<Level>,
    doubtful: Vec<String>,
    corners: Option<Vec<[f32; 2]>>,
    lattice: Option<Vec<[f32; 2]>>,
    ms: f64,
}

impl Finding<'_> {
    pub fn write(&self, form: Form, out: &mut impl Write) -> io::Result<()> {
        let fields = self.fields();
        let place = self.place;
        match (form, fields.givens, fields.solution, fields.level) {
            (Form::Json, ..) => json_line(out, &fields),
            (Form::Text, Some(givens), Some(solution), Some(level)) => {
                writeln!(out, "{place}\t{givens}\t{solution}\t{level}")
            }
            (Form::Text, ..) => writeln!(out, "{place}\t{}", fields.message.unwrap_or_default()),
        }
    }

    fn fields(&self) -> Fields<'_> {
        let problem = self.scan.problem();
        let reading = self.scan.reading();
        let lattice = self.scan.board.as_ref().ok().map(|board| &board.lattice);
        let doubtful = reading.iter().flat_map(|reading| reading.doubtful.iter());
        Fields {
            file: self.place.file.to_string_lossy(),
            frame: self.place.frame.unwrap_or(0),
            status: status(problem),
            message: problem.map(|problem| problem.to_string()),
            givens: reading.map(|reading| &reading.givens),
            entries: reading.map(|reading| &reading.entries),
            solution: reading.and_then(|reading| reading.solution.as_ref().ok()),
            level: self.level,
            doubtful: doubtful.map(|cell| cell.to_string()).collect(),
            corners: lattice.map(|lattice| to_tenths(&lattice.corners())),
            lattice: lattice.map(|lattice| to_tenths(lattice.nodes())),
            ms: self.time.as_micros() as f64 / 1000.0,
        }
    }
}

fn to_tenths(points: &[Point]) -> Vec<[f32; 2]> {
    let round = |pixels: f32| (pixels * 10.0).round() / 10.0;
    points.iter().map(|point| [round(point.x), round(point.y)]).collect()
}

fn status(problem: Option<Problem>) -> &'static str {
    match problem {
        None => "solved",
        Some(Problem::NoGrid) => "no_grid",
        Some(Problem::TooDark) => "too_dark",
        Some(Problem::TooFar) => "too_far",
        Some(Problem::OutOfView) => "out_of_view",
        Some(Problem::TooFewDigits) => "too_few_digits",
        Some(Problem::Clash(_)) => "clash",
        Some(Problem::Doubtful) => "doubtful",
        Some(Problem::NoSolution) => "no_solution",
        Some(Problem::MultipleSolutions) => "multiple_solutions",
    }
}
