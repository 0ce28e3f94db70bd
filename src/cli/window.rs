//! `gridlight` with no subcommand: the window.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::input::Input;
use super::record::algorithms;
use super::report::{Ending, Failure, Status};
use crate::app::{self, Action, CameraAction, FileAction, Mode, StageAction, WindowAction};
use crate::capture::Source;
use crate::media::file;
use crate::media::picture::Kind;
use crate::playback::Speed;
use crate::store::lesson::{Lesson, Subject};
use crate::vision::overlay::View;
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
    /// A puzzle, a sample's name, a puzzle file, a lesson, a picture or a clip; - for standard input
    input: Option<OsString>,
    /// The mode to open in
    #[arg(long)]
    mode: Option<Mode>,
    /// A camera's number, a clip or a picture, for Camera
    #[arg(long, value_name = "N|FILE")]
    source: Option<OsString>,
    /// What Camera shows on a page, in place of the view that was chosen last
    #[arg(long)]
    view: Option<View>,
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

/// A camera's number, as `2` or `/dev/video2`, or else a file, which must be there.
fn source(named: OsString) -> Result<Source, Failure> {
    let number = named.to_str().map(|text| text.strip_prefix("/dev/video").unwrap_or(text));
    if let Some(Ok(number)) = number.map(str::parse) {
        return Ok(Source::Camera(number));
    }
    let path = PathBuf::from(named);
    std::fs::metadata(&path).map_err(|error| Failure::about(&path)(file::cause(&error)))?;
    Ok(Source::File(path))
}

/// The numbers of the algorithms with these names.
type Lineup = fn(&[String]) -> Result<Vec<usize>, Failure>;

fn lineup<A: ValueEnum + Default + PartialEq>(names: &[String]) -> Result<Vec<usize>, Failure> {
    let number = |chosen: A| A::value_variants().iter().position(|each| *each == chosen);
    Ok(algorithms(names)?.into_iter().filter_map(number).collect())
}

/// What opens an input. One with no puzzle in it is refused before any window shows.
fn opening(input: OsString) -> Result<Option<Action>, Failure> {
    let path = PathBuf::from(&input);
    if Kind::of_file(&path) != Kind::Other {
        return Ok(Some(FileAction::Open(path).into()));
    }
    let Some(first) = (Input { input }).open()?.next_to_play() else { return Ok(None) };
    Ok(Some(if path.is_file() { FileAction::Open(path).into() } else { Action::Load(first) }))
}

/// The lesson, if the input is one, and then whatever the flags set in place of its own.
fn teaching(args: &Args) -> Result<Option<Vec<Action>>, Failure> {
    let Some(path) = args.input.as_ref().map(Path::new) else { return Ok(None) };
    let Some(lesson) = Lesson::open(path).transpose().map_err(Failure::about(path))? else {
        return Ok(None);
    };
    let lineup = match lesson.subject {
        Subject::Puzzle(_) => lineup::<sudoku::search::Algorithm>,
        Subject::Maze(_) => lineup::<maze::search::Algorithm>,
        Subject::Carving(_) => lineup::<maze::generator::Style>,
    };
    let mut actions = vec![Action::Lesson(lesson.into())];
    actions.extend(staging(args, lineup)?);
    Ok(Some(actions))
}

fn staging(args: &Args, lineup: Lineup) -> Result<Vec<Action>, Failure> {
    let mut actions = Vec::new();
    if !args.algorithm.is_empty() {
        actions.push(StageAction::Lineup(lineup(&args.algorithm)?).into());
    }
    actions.extend(args.speed.map(|speed| StageAction::Speed(speed).into()));
    Ok(actions)
}

fn start(actions: Vec<Action>) -> Ending {
    app::run(actions).map_err(Failure::bad_input)?;
    Ok(Status::Done)
}

pub fn run(args: Args) -> Ending {
    let is_staged = !args.algorithm.is_empty() || args.speed.is_some();
    let mode = args.mode.or(is_staged.then_some(Mode::Present)).or(args.view.map(|_| Mode::Camera));
    let mut actions: Vec<Action> = vec![WindowAction::Fullscreen(args.fullscreen).into()];
    if let Some(lesson) = teaching(&args)? {
        return start([actions, lesson].concat());
    }
    if mode.is_none() && args.input.is_none() && args.source.is_none() {
        actions.push(Action::Resume);
    }
    if is_staged {
        // A stage is set while its mode is on show, whichever mode the window then opens in.
        let (staged, lineup): (Mode, Lineup) = match mode {
            Some(Mode::Maze) => (Mode::Maze, lineup::<maze::search::Algorithm>),
            _ => (Mode::Present, lineup::<sudoku::search::Algorithm>),
        };
        actions.push(staged.into());
        actions.extend(staging(&args, lineup)?);
    }
    actions.extend(args.view.map(|view| CameraAction::ViewForNow(view).into()));
    if let Some(named) = args.source {
        actions.push(CameraAction::Use(source(named)?).into());
    }
    actions.extend(mode.map(Action::from));
    if let Some(input) = args.input {
        let Some(action) = opening(input)? else { return Ok(Status::BadInput) };
        actions.push(action);
    }
    start(actions)
}
