//! `gridlight scan`.

mod finding;
mod tasks;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use finding::{Finding, Place};
use tasks::{Medium, Task};

use super::interrupt::{self, Farewell};
use super::report::{Ending, Failure, Form, Status, warn};
use crate::media::film::Film;
use crate::media::{Picture, clip, picture};
use crate::sudoku::Grid;
use crate::sudoku::logic::{self, Level};
use crate::vision::overlay::{Painter, View};
use crate::vision::{self, Scan, Tracker};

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

pub fn run(args: Args) -> Ending {
    let tasks = tasks::plan(&args.files, args.overlay.as_deref())?;
    vision::back_end().map_err(Failure::bad_input)?;
    if args.overlay.is_some() {
        interrupt::listen(Farewell::Silent);
    }
    let mut scanner = Scanner { args: &args, painter: Painter::default(), rated: None };
    let mut worst = Status::Done;
    for task in &tasks {
        let ending = match task.medium {
            Medium::Picture => scanner.picture(task),
            Medium::Clip => scanner.clip(task),
        };
        match ending {
            Ok(status) => worst = worst.max(status),
            Err(Failure::Message(status, message)) => {
                warn(message);
                worst = worst.max(status);
            }
            Err(Failure::ClosedPipe) => return Err(Failure::ClosedPipe),
        }
    }
    Ok(worst)
}

struct Scanner<'a> {
    args: &'a Args,
    painter: Painter,
    /// The last puzzle's level. A clip shows the same one in frame after frame.
    rated: Option<(Grid, Level)>,
}

impl Scanner<'_> {
    fn picture(&mut self, task: &Task) -> Ending {
        let path = task.input;
        let mut picture = picture::open(path, picture::PHOTO).map_err(Failure::about(path))?;
        let place = Place { file: path, frame: None };
        let status = self.frame(place, &mut picture, |picture| vision::scan(picture, None))?;
        if let Some(out) = &task.overlay {
            picture::save(&picture, out).map_err(Failure::about(out))?;
        }
        Ok(status)
    }

    /// A clip has an answer if any of its frames has.
    fn clip(&mut self, task: &Task) -> Ending {
        let path = task.input;
        let mut frames = clip::Reader::open(path).map_err(Failure::about(path))?;
        let mut overlay =
            task.overlay.as_deref().map(|out| Overlay { clip: path, out, film: None });
        let mut tracker = Tracker::default();
        let mut best = Status::NoAnswer;
        for (number, picture) in (0..).zip(frames.by_ref()) {
            let mut picture = picture.map_err(Failure::about(path))?;
            let place = Place { file: path, frame: Some(number) };
            best = best.min(self.frame(place, &mut picture, |picture| tracker.next(picture))?);
            if let Some(overlay) = &mut overlay {
                overlay.add(picture).map_err(Failure::about(overlay.out))?;
            }
        }
        if let Some(flaw) = frames.flaw() {
            warn(format_args!("{}: {flaw}", path.display()));
        }
        if let Some(Overlay { out, film: Some(film), .. }) = overlay {
            film.finish().map_err(Failure::about(out))?;
        }
        Ok(best)
    }

    /// Reads one picture, reports on it, and draws on it if asked.
    fn frame(
        &mut self,
        place: Place,
        picture: &mut Picture,
        read: impl FnOnce(&Picture) -> Result<Scan, vision::Error>,
    ) -> Ending {
        let began = Instant::now();
        let scan = read(picture).map_err(Failure::bad_input)?;
        let level = self.level(&scan);
        self.print(&Finding { place, scan: &scan, level, time: began.elapsed() })?;
        if let Ok(board) = &scan.board
            && self.args.overlay.is_some()
        {
            self.painter.paint(picture, board, self.args.view);
        }
        Ok(if scan.problem().is_none() { Status::Done } else { Status::NoAnswer })
    }

    /// Only a puzzle that was solved has one.
    fn level(&mut self, scan: &Scan) -> Option<Level> {
        if scan.problem().is_some() {
            return None;
        }
        let givens = scan.reading()?.givens.to_grid()?;
        let level = match self.rated {
            Some((rated, level)) if rated == givens => level,
            _ => logic::level(&givens),
        };
        self.rated = Some((givens, level));
        Some(level)
    }

    fn print(&self, finding: &Finding) -> Result<(), Failure> {
        let form = Form::from_json_flag(self.args.json);
        match finding.write(form, &mut io::stdout().lock()).map_err(Failure::from) {
            // Nobody is reading the results any more, but the overlays are still wanted.
            Err(Failure::ClosedPipe) if self.args.overlay.is_some() => Ok(()),
            other => other,
        }
    }
}

/// A clip's overlay, which begins with the first frame because that gives its size.
struct Overlay<'a> {
    clip: &'a Path,
    out: &'a Path,
    film: Option<Film>,
}

impl Overlay<'_> {
    fn add(&mut self, frame: Picture) -> Result<(), clip::Error> {
        let film = match self.film.take() {
            Some(film) => film,
            None => Film::create(self.out, frame.dimensions(), clip::frame_rate(self.clip))?,
        };
        self.film.insert(film).add(frame)
    }
}
