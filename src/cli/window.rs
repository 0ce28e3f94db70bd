//! `gridlight` with no subcommand: the window.

use std::ffi::OsString;
use std::path::Path;

use super::input::Input;
use super::record::algorithms;
use super::report::{Ending, Failure, Status};
use crate::app::{self, Action, CameraAction, FileAction, Mode, StageAction};
use crate::capture::Source;
use crate::media::file;
use crate::media::picture::Kind;
use crate::playback::Speed;
use crate::{maze, sudoku};

fn speed(text: &str) -> Result<Speed, &'static str> {
    match text.parse::<f64>() {
        Ok(speed) if speed > 0.0 => Ok(Speed::new(speed)),
        _ if text == "max" => Ok(Speed::new(f64::INFINITY)),
        _ => Err("expected a number of steps a second, or max"),
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// A puzzle, a sample's name, a puzzle file, a picture or a clip; - for standard input
    input: Option<OsString>,
    /// The mode to open in
    #[arg(long)]
    mode: Option<Mode>,
    /// A camera's number, a clip or a picture, for Camera
    #[arg(long, value_name = "N|FILE")]
    source: Option<OsString>,
    /// An algorithm for Present or Maze, or up to four with commas between for a race
    #[arg(long, value_name = "A", value_delimiter = ',')]
    algorithm: Vec<String>,
    /// Steps a second, from 0.25 to max
    #[arg(long, value_name = "S", value_parser = speed)]
    speed: Option<Speed>,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
}

fn exists(path: &Path) -> Result<(), Failure> {
    std::fs::metadata(path).map(drop).map_err(|error| Failure::about(path)(file::cause(&error)))
}

/// What opens an input. One with no puzzle in it is refused before any window shows.
fn opening(input: OsString) -> Result<Option<Action>, Failure> {
    let path = Path::new(&input).to_owned();
    if Kind::of_file(&path) != Kind::Other {
        return Ok(Some(FileAction::Open(path).into()));
    }
    let first = Input { input }.open()?.next();
    Ok(first.map(|puzzle| {
        if path.is_file() { FileAction::Open(path).into() } else { Action::Load(puzzle.into()) }
    }))
}

pub fn run(args: Args) -> Ending {
    let staged = !args.algorithm.is_empty() || args.speed.is_some();
    let mode = args.mode.or(staged.then_some(Mode::Present));
    let mut actions = vec![Action::Fullscreen(args.fullscreen)];
    if let Some(source) = args.source {
        let number = source
            .to_str()
            .and_then(|text| text.strip_prefix("/dev/video").unwrap_or(text).parse().ok());
        let source = number
            .map(Source::Camera)
            .map_or_else(|| exists(source.as_ref()).map(|()| Source::File(source.into())), Ok)?;
        actions.push(CameraAction::Use(source).into());
    }
    actions.extend(mode.map(Action::from));
    if !args.algorithm.is_empty() {
        let numbers: Vec<usize> = match mode {
            Some(Mode::Maze) => algorithms::<maze::search::Algorithm>(&args.algorithm)?
                .into_iter()
                .map(|a| a as usize)
                .collect(),
            _ => algorithms::<sudoku::search::Algorithm>(&args.algorithm)?
                .into_iter()
                .map(|a| a as usize)
                .collect(),
        };
        actions.push(
            StageAction::Lineup(std::array::from_fn(|place| numbers.get(place).copied())).into(),
        );
    }
    actions.extend(args.speed.map(|speed| StageAction::Speed(speed).into()));
    if let Some(input) = args.input {
        let Some(action) = opening(input)? else { return Ok(Status::BadInput) };
        actions.push(action);
    }
    app::run(actions).map(|()| Status::Done).map_err(Failure::bad_input)
}
