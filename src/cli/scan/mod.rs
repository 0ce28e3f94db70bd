//! `gridlight scan`.

mod finding;
mod tasks;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use finding::{Finding, Place, Telling};
use tasks::{Medium, Task};

use super::interrupt::{self, Farewell};
use super::report::{Ending, Failure, Form, Status, warn};
use crate::media::film::Film;
use crate::media::{Picture, clip, picture};
use crate::sudoku::Values;
use crate::sudoku::logic::{self, Level};
use crate::vision::overlay::{Aid, Clue, Painter, Stage, View};
use crate::vision::{self, Scan, Tracker, Transcript};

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
    /// Print the verdict on what is written, and give no digit away
    #[arg(long, conflicts_with = "view")]
    check: bool,
    /// Print a hint as far as this stage, and not the solution
    #[arg(long, value_name = "STAGE", conflicts_with_all = ["view", "check"])]
    hint: Option<Stage>,
    /// Where a page has no printed puzzle, take its handwriting as the givens
    #[arg(long)]
    as_givens: bool,
    /// Print one JSON object for each picture or frame
    #[arg(long)]
    json: bool,
}

impl Args {
    /// How far the hint goes, if one is wanted.
    fn stage(&self) -> Option<Stage> {
        self.hint.or((self.view == View::Hint).then_some(Stage::Digit))
    }

    fn telling(&self) -> Telling {
        match self.hint {
            Some(_) => Telling::Hint,
            None if self.check => Telling::Verdict,
            None => Telling::Solution,
        }
    }

    fn aid(&self, clues: &[Clue]) -> Aid {
        if self.stage().is_some() {
            Aid::Hint { clue: clues.last().cloned(), told: Vec::new() }
        } else if self.check || self.view == View::Check {
            Aid::None
        } else {
            Aid::Solution
        }
    }
}

pub fn run(args: Args) -> Ending {
    let tasks = tasks::plan(&args.files, args.overlay.as_deref())?;
    vision::back_end().map_err(Failure::bad_input)?;
    if args.overlay.is_some() {
        interrupt::listen(Farewell::Silent);
    }
    let mut scanner =
        Scanner { args: &args, painter: Painter::default(), rated: None, hinted: None };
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
    rated: Option<(Values, Level)>,
    /// Likewise the last hint, and the digits that it was for.
    hinted: Option<(Values, Vec<Clue>)>,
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
        let mut scan = read(picture).map_err(Failure::bad_input)?;
        if let Ok(board) = &mut scan.board
            && self.args.as_givens
            && board.reading.transcript().may_be_copied()
        {
            board.reading = board.reading.as_copied();
        }
        let page = scan.reading().map(|reading| reading.transcript());
        let level = page.as_ref().and_then(|page| self.level(page));
        let clues = page.as_ref().map(|page| self.clues(page)).unwrap_or_default();
        let finding =
            Finding { place, scan: &scan, page, level, clues: &clues, time: began.elapsed() };
        self.print(&finding)?;
        if let Ok(board) = &scan.board
            && self.args.overlay.is_some()
        {
            self.painter.paint(picture, board, self.args.aid(&clues));
        }
        if let Some(maze) = &scan.maze
            && self.args.overlay.is_some()
        {
            maze.paint(picture);
        }
        Ok(if finding.has_answer() { Status::Done } else { Status::NoAnswer })
    }

    /// Only a puzzle that was solved has one.
    fn level(&mut self, page: &Transcript) -> Option<Level> {
        page.solution.as_ref().ok()?;
        let level = match &self.rated {
            Some((rated, level)) if *rated == page.givens => *level,
            _ => logic::level(&page.rules, &page.givens),
        };
        self.rated = Some((page.givens.clone(), level));
        Some(level)
    }

    /// The hint, as far as it is wanted. There is none until the mistakes are put right.
    fn clues(&mut self, page: &Transcript) -> Vec<Clue> {
        let Some(stage) = self.args.stage() else { return Vec::new() };
        if page.solution.is_err() || !page.marking().wrong.is_empty() {
            return Vec::new();
        }
        let known = page.known(&[]);
        self.hinted.take_if(|(hinted, _)| *hinted != known);
        let (_, clues) = self.hinted.get_or_insert_with(|| (known, page.clues(&[])));
        clues.iter().filter(|clue| clue.stage() <= stage).cloned().collect()
    }

    fn print(&self, finding: &Finding) -> Result<(), Failure> {
        let form = Form::from_json_flag(self.args.json);
        match finding
            .write(form, self.args.telling(), &mut io::stdout().lock())
            .map_err(Failure::from)
        {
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
