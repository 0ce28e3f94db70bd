//! `gridlight scan`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use serde::Serialize;

use super::report::{Ending, Failure, Status, json_line, warn};
use crate::media::film::Film;
use crate::media::picture::{self, Kind};
use crate::media::{Picture, clip};
use crate::sudoku::Grid;
use crate::sudoku::logic::{self, Level};
use crate::vision::overlay::{Painter, View};
use crate::vision::{self, Point, Problem, Scan, Tracker};

#[derive(clap::Args)]
pub struct Args {
    /// Pictures and clips
    #[arg(required = true, value_name = "PICTURE|CLIP")]
    files: Vec<PathBuf>,
    /// Write the picture or clip with the overlay on it; with several inputs, OUT is a folder
    #[arg(long, value_name = "OUT")]
    overlay: Option<PathBuf>,
    /// What the overlay shows
    #[arg(long, default_value = "solution", requires = "overlay")]
    view: View,
    /// Print one JSON object for each picture or frame
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    frame: u64,
    status: &'static str,
    message: Option<String>,
    givens: Option<Grid>,
    entries: Option<Grid>,
    solution: Option<Grid>,
    level: Option<Level>,
    doubtful: Vec<String>,
    corners: Option<Vec<[f32; 2]>>,
    lattice: Option<Vec<[f32; 2]>>,
    ms: f64,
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

struct Scanner<'a> {
    args: &'a Args,
    painter: Painter,
    /// The last puzzle's level.
    rated: Option<(Grid, Level)>,
}

impl Scanner<'_> {
    /// Reads one picture, reports on it, and draws on it if asked. Says whether it was solved.
    fn frame(
        &mut self,
        path: &Path,
        frame: Option<u64>,
        picture: &mut Picture,
        read: impl FnOnce(&Picture) -> Result<Scan, vision::Error>,
    ) -> Result<bool, Failure> {
        let began = Instant::now();
        let scan = read(picture).map_err(Failure::bad_input)?;
        let (board, problem) = (scan.board.as_ref().ok(), scan.problem());
        let givens = scan.reading().map(|reading| reading.givens);
        let level = givens.filter(|_| problem.is_none()).map(|givens| {
            let known = self.rated.filter(|&(rated, _)| rated == givens);
            self.rated.insert(known.unwrap_or_else(|| (givens, logic::level(&givens)))).1
        });
        let pairs = |points: &[Point]| {
            points.iter().map(|p| [p.x, p.y].map(|v| (v * 10.0).round() / 10.0)).collect()
        };
        let report = Report {
            file: &path.to_string_lossy(),
            frame: frame.unwrap_or(0),
            status: status(problem),
            message: problem.map(|problem| problem.to_string()),
            givens,
            entries: scan.reading().map(|reading| reading.entries),
            solution: scan.reading().and_then(|reading| reading.solution.ok()),
            level,
            doubtful: scan
                .reading()
                .iter()
                .flat_map(|reading| reading.doubtful.iter())
                .map(|cell| cell.to_string())
                .collect(),
            corners: board.map(|board| pairs(&board.lattice.corners())),
            lattice: board.map(|board| pairs(board.lattice.nodes())),
            ms: began.elapsed().as_micros() as f64 / 1000.0,
        };
        let mut out = io::stdout().lock();
        let place = frame.map_or(String::new(), |frame| format!(" frame {frame}"));
        match (report.givens, report.solution.zip(level)) {
            _ if self.args.json => json_line(&mut out, &report)?,
            (Some(givens), Some((solution, level))) => {
                writeln!(out, "{}{place}\t{givens}\t{solution}\t{level}", report.file)?
            }
            _ => writeln!(out, "{}{place}\t{}", report.file, report.message.unwrap_or_default())?,
        }
        if let Some(board) = board.filter(|_| self.args.overlay.is_some()) {
            self.painter.paint(picture, board, self.args.view);
        }
        Ok(problem.is_none())
    }

    fn file(&mut self, path: &Path) -> Result<bool, Failure> {
        let is_clip = Kind::of_file(path) == Kind::Clip;
        let out = self.args.overlay.as_ref().map(|out| {
            let name = format!(
                "{}.{}",
                path.file_name().unwrap_or_default().display(),
                if is_clip { "mp4" } else { "png" }
            );
            if out.is_dir() { out.join(name) } else { out.clone() }
        });
        if !is_clip {
            let mut picture = picture::open(path, picture::PHOTO).map_err(Failure::about(path))?;
            let solved =
                self.frame(path, None, &mut picture, |picture| vision::scan(picture, None))?;
            out.iter()
                .try_for_each(|out| picture::save(&picture, out).map_err(Failure::about(out)))?;
            return Ok(solved);
        }
        let (mut tracker, mut film, mut solved) = (Tracker::default(), None, false);
        for (number, picture) in (0..).zip(clip::Reader::open(path).map_err(Failure::about(path))?)
        {
            let mut picture = picture.map_err(Failure::about(path))?;
            solved |=
                self.frame(path, Some(number), &mut picture, |picture| tracker.next(picture))?;
            if let Some(out) = &out {
                let opened = film.take().map_or_else(
                    || Film::create(out, picture.dimensions(), clip::frame_rate(path)),
                    Ok,
                );
                film.insert(opened.map_err(Failure::about(out))?)
                    .add(picture)
                    .map_err(Failure::about(out))?;
            }
        }
        film.zip(out)
            .into_iter()
            .try_for_each(|(film, out)| film.finish().map_err(Failure::about(&out)))?;
        Ok(solved)
    }
}

pub fn run(args: Args) -> Ending {
    if let Some(out) = args.overlay.as_ref().filter(|out| args.files.len() > 1 && !out.is_dir()) {
        return Err(Failure::about(out)(
            "with several inputs, --overlay must name a folder that exists",
        ));
    }
    vision::back_end().map_err(Failure::bad_input)?;
    let (mut scanner, mut worst) =
        (Scanner { args: &args, painter: Painter::default(), rated: None }, Status::Done);
    for path in &args.files {
        worst = worst.max(match scanner.file(path) {
            Ok(true) => Status::Done,
            Ok(false) => Status::NoAnswer,
            Err(Failure::Message(status, message)) => {
                warn(message);
                status
            }
            Err(closed) => return Err(closed),
        });
    }
    Ok(worst)
}
