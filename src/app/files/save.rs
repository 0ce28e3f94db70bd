//! Writing what is on show to a file.

use std::error::Error;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Purpose;
use crate::app::job::{Job, Progress};
use crate::app::{Mode, Modes};
use crate::formats::{Format, Sheet};
use crate::maze::route::Route;
use crate::maze::search::{Algorithm, Solver};
use crate::media::palette::Palette;
use crate::media::{file, picture};
use crate::playback::film::{self, Scene};
use crate::playback::{Search, Show, Timeline};
use crate::sudoku::generator::{self, Wish};
use crate::sudoku::{Grid, logic};
use crate::vision::overlay::Painter;

type Work = Box<dyn FnOnce(&Path, &Progress) -> Result<(), Box<dyn Error>> + Send>;

fn puzzles(puzzle: Grid, format: Format, sheet: Sheet) -> Work {
    Box::new(move |path, _| {
        let level = logic::level_if_proper(&puzzle).unwrap_or(logic::Level::Medium);
        let more =
            (1..sheet.per_page).map(|_| generator::generate(Wish::Level(level), rand::random()));
        let mut bytes = Vec::new();
        format.write([puzzle].into_iter().chain(more), sheet, &mut bytes)?;
        Ok(file::write_atomically(path, &bytes).map_err(|error| file::cause(&error))?)
    })
}

fn staged<S: Scene>(show: &Show<S>, purpose: Purpose, palette: &'static Palette) -> Work {
    let lanes: Vec<Timeline<S>> = show.lanes.iter().map(Timeline::share).collect();
    Box::new(move |path, progress| {
        let Purpose::Film { seconds, .. } = purpose else {
            return Ok(picture::save(&film::still(&lanes, false, palette), path)?);
        };
        let report = |share| {
            if progress.report(share) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        Ok(film::record(lanes, path, Duration::from_secs(seconds), palette, report).map(drop)?)
    })
}

impl Modes<'_> {
    /// Whether it is worth asking for a file's name.
    pub(super) fn is_worth_asking(&self, purpose: Purpose) -> bool {
        matches!(purpose, Purpose::Open) || self.work(purpose).is_some()
    }

    /// The job that writes a file, if there is something to write.
    pub(super) fn writing(
        &self,
        purpose: Purpose,
        path: PathBuf,
    ) -> Option<Job<Result<String, String>>> {
        let work = self.work(match purpose {
            Purpose::Puzzle(format) => Purpose::Puzzle(Format::for_name(&path).unwrap_or(format)),
            other => other,
        })?;
        Job::start(move |progress| match work(&path, progress) {
            Ok(()) => Ok(format!("Saved {}", path.display())),
            Err(error) => Err(format!("{} was not saved: {error}", path.display())),
        })
    }

    fn work(&self, purpose: Purpose) -> Option<Work> {
        let palette = self.shell.palette();
        let puzzle = self.grids().map_or(self.play.position().givens, |[givens, _]| givens);
        Some(match purpose {
            Purpose::Open => return None,
            Purpose::Puzzle(format) => puzzles(puzzle, format, Sheet::default()),
            Purpose::Print(sheet) => puzzles(puzzle, Format::Pdf, sheet),
            Purpose::Still | Purpose::Film { .. } if self.shell.mode == Mode::Maze => {
                staged(self.maze.stage.show.as_ref()?, purpose, palette)
            }
            Purpose::Still | Purpose::Film { .. } => {
                staged(self.present.stage.show.as_ref()?, purpose, palette)
            }
            Purpose::Snapshot => {
                let (seen, view) = (self.camera.seen.clone()?, self.camera.view);
                Box::new(move |path, _| {
                    let mut picture = (*seen.picture).clone();
                    if let Some(board) = seen.scan.and_then(|scan| scan.board.ok()) {
                        Painter::default().paint(&mut picture, &board, view);
                    }
                    Ok(picture::save(&picture, path)?)
                })
            }
            Purpose::Route => {
                let (picture, maze) = (self.maze.picture.clone(), self.maze.maze.clone()?);
                Box::new(move |path, _| {
                    let (mut solver, mut picture) =
                        (Solver::new(maze.clone(), Algorithm::BreadthFirst), (*picture).clone());
                    solver.skip(u64::MAX);
                    Route::new(
                        &maze,
                        &solver.route().ok_or("no route joins the start to the goal")?,
                    )
                    .draw(&maze, &mut picture);
                    Ok(picture::save(&picture, path)?)
                })
            }
        })
    }
}
