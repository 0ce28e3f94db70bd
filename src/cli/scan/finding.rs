//! What `scan` prints for a picture or a frame.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use crate::cli::report::{Form, json_line};
use crate::sudoku::logic::Level;
use crate::sudoku::{CellSet, RuleKind, Values};
use crate::vision::overlay::Clue;
use crate::vision::{Check, MazeSight, MazeVerdict, Point, Problem, Scan, Transcript, Verdict};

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

/// What a line of text tells of a page.
#[derive(Clone, Copy)]
pub enum Telling {
    Solution,
    Verdict,
    Hint,
}

pub struct Finding<'a> {
    pub place: Place<'a>,
    pub scan: &'a Scan,
    pub page: Option<Transcript>,
    pub level: Option<Level>,
    pub clues: &'a [Clue],
    pub time: Duration,
}

/// The fields of `--json`.
#[derive(Serialize)]
struct Fields<'a> {
    file: Cow<'a, str>,
    frame: u64,
    status: &'static str,
    message: Option<String>,
    givens: Option<String>,
    entries: Option<String>,
    solution: Option<String>,
    level: Option<Level>,
    doubtful: Vec<String>,
    corners: Option<Vec<[f32; 2]>>,
    lattice: Option<Vec<[f32; 2]>>,
    ms: f64,
    size: Option<usize>,
    rules: Option<Vec<&'static str>>,
    values: Option<Vec<u8>>,
    verdict: Option<&'static str>,
    wrong: Vec<String>,
    hint: Option<String>,
    maze: Option<MazeFields>,
}

#[derive(Serialize)]
struct MazeFields {
    status: &'static str,
    outline: Vec<[f32; 2]>,
    route: Vec<[f32; 2]>,
}

impl MazeFields {
    fn of(maze: &MazeSight) -> Self {
        let status = match maze.verdict() {
            MazeVerdict::Reading => "reading",
            MazeVerdict::Solved => "solved",
            MazeVerdict::Guessed => "guessed",
            MazeVerdict::NoEnds => "no_ends",
            MazeVerdict::NoRoute => "no_route",
            MazeVerdict::OutOfView => "out_of_view",
            MazeVerdict::Covered => "covered",
            MazeVerdict::TooFar => "too_far",
            MazeVerdict::Unclear => "unclear",
        };
        Self { status, outline: to_tenths(&maze.outline()), route: to_tenths(&maze.route()) }
    }
}

impl Finding<'_> {
    pub fn has_answer(&self) -> bool {
        self.problem().is_none()
    }

    pub fn write(&self, form: Form, telling: Telling, out: &mut impl Write) -> io::Result<()> {
        match form {
            Form::Json => json_line(out, &self.fields()),
            Form::Text => writeln!(out, "{}\t{}", self.place, self.text(telling)),
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.page.as_ref().map(|page| page.marking().verdict)
    }

    /// A full grid needs no puzzle, so what can be wrong with one is in its digits.
    fn problem(&self) -> Option<Problem> {
        match self.verdict() {
            Some(Verdict::Full(Check::Sound)) => None,
            Some(Verdict::Full(Check::Clash(clash))) => Some(Problem::Clash(clash)),
            Some(Verdict::Full(Check::Unsure { .. })) => Some(Problem::Doubtful),
            _ => self.scan.problem(),
        }
    }

    fn message(&self) -> Option<String> {
        let problem = self.problem()?;
        if let Some(maze) = &self.scan.maze {
            return Some(format!("{problem}, but a maze is; {}", maze.verdict()));
        }
        Some(match self.verdict() {
            Some(Verdict::Copied { .. }) => {
                format!("{problem}: if it was copied out by hand, scan it with --as-givens")
            }
            Some(Verdict::Full(_)) => format!("the grid is full, but {problem}"),
            _ => problem.to_string(),
        })
    }

    fn hint(&self) -> Option<String> {
        let sentences: Vec<String> = self.clues.iter().map(Clue::sentence).collect();
        if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
    }

    fn text(&self, telling: Telling) -> String {
        let (Some(page), None) = (&self.page, self.problem()) else {
            return self.message().unwrap_or_default();
        };
        let marking = page.marking();
        match (telling, &page.solution, self.level, self.hint()) {
            (Telling::Solution, Ok(solution), Some(level), _) => {
                let mut columns =
                    vec![page.givens.to_string(), solution.to_string(), level.to_string()];
                if !page.rules.is_classic() {
                    columns.push(page.rules.name());
                }
                if matches!(marking.verdict, Verdict::Full(_)) {
                    columns.push(marking.verdict.to_string());
                }
                columns.join("\t")
            }
            (Telling::Hint, .., Some(hint)) => hint,
            _ => {
                let mut columns = vec![marking.verdict.to_string()];
                columns.extend(marking.details(page));
                columns.join("\t")
            }
        }
    }

    fn fields(&self) -> Fields<'_> {
        let page = self.page.as_ref();
        let solution = page.and_then(|page| page.solution.as_ref().ok());
        let lattice = self.scan.board.as_ref().ok().map(|board| &board.lattice);
        Fields {
            file: self.place.file.to_string_lossy(),
            frame: self.place.frame.unwrap_or(0),
            status: match (self.problem(), solution) {
                (Some(problem), _) => status(problem),
                (None, Some(_)) => "solved",
                (None, None) => "checked",
            },
            message: self.message(),
            givens: page.map(|page| page.givens.to_string()),
            entries: page.map(|page| page.entries.to_string()),
            solution: solution.map(Values::to_string),
            level: self.level,
            doubtful: page.map(|page| names(page.doubtful)).unwrap_or_default(),
            corners: lattice.map(|lattice| to_tenths(&lattice.corners())),
            lattice: lattice.map(|lattice| to_tenths(lattice.nodes())),
            ms: self.time.as_micros() as f64 / 1000.0,
            size: page.map(|page| page.rules.size()),
            rules: page.map(|page| page.rules.kinds().into_iter().map(RuleKind::id).collect()),
            values: solution.map(Values::numbers),
            verdict: self.verdict().and_then(verdict_name),
            wrong: page.map(|page| names(page.marking().wrong)).unwrap_or_default(),
            hint: self.hint(),
            maze: self.scan.maze.as_ref().map(MazeFields::of),
        }
    }
}

fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

fn to_tenths(points: &[Point]) -> Vec<[f32; 2]> {
    let round = |pixels: f32| (pixels * 10.0).round() / 10.0;
    points.iter().map(|point| [round(point.x), round(point.y)]).collect()
}

fn status(problem: Problem) -> &'static str {
    match problem {
        Problem::NoGrid => "no_grid",
        Problem::TooDark => "too_dark",
        Problem::TooFar => "too_far",
        Problem::OutOfView => "out_of_view",
        Problem::TooFewDigits => "too_few_digits",
        Problem::Clash(_) => "clash",
        Problem::Doubtful => "doubtful",
        Problem::NoSolution => "no_solution",
        Problem::MultipleSolutions => "multiple_solutions",
        Problem::Unsupported(_) => "unsupported",
    }
}

fn verdict_name(verdict: Verdict) -> Option<&'static str> {
    Some(match verdict {
        Verdict::Unread(_) => return None,
        Verdict::Copied { .. } => "copied",
        Verdict::Untouched => "untouched",
        Verdict::Wrong { .. } => "wrong",
        Verdict::Unsure { .. } | Verdict::Full(Check::Unsure { .. }) => "unsure",
        Verdict::RightSoFar { .. } => "right_so_far",
        Verdict::Solved { .. } => "finished",
        Verdict::Full(Check::Sound) => "no_clash",
        Verdict::Full(Check::Clash(_)) => "clash",
    })
}
