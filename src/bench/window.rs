//! Each mode's frame time, beside an empty Bevy window of the same size.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;

use super::Outcome;
use crate::app::{self, Action, CameraAction, Mode, StageAction};
use crate::capture::Source;
use crate::media::film::Film;

const SCENES: [&str; 5] = ["empty", "Play", "Present", "Camera", "Maze"];
const ROUNDS: usize = 5;
const WARM_UP: Duration = Duration::from_millis(1500);
const MEASURED: Duration = Duration::from_secs(2);
const CLIP: &str = "page.mp4";

/// A process can open a window only once, so each measurement is this program run again with a
/// scene's name and a folder.
pub fn run(arguments: &[PathBuf]) -> Outcome {
    if let [scene, home] = arguments {
        let mut app = app::for_timing(opening(&scene.to_string_lossy(), home), home);
        app.insert_resource(WinitSettings::continuous()).add_systems(Update, count_frames).run();
        return Ok(());
    }
    let home = tempfile::tempdir()?;
    film_a_page(&home.path().join(CLIP))?;
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let times = SCENES.iter().map(|scene| frame_time(scene, home.path()));
        rounds.push(times.collect::<Result<Vec<f64>, _>>()?);
    }
    for (place, scene) in SCENES.into_iter().enumerate() {
        let [_, own, _] = spread(rounds.iter().map(|round| round[place]));
        // The machine's speed drifts, so each mode is set against the empty window of its own round.
        let [least, ratio, most] = spread(rounds.iter().map(|round| round[place] / round[0]));
        println!(
            "{scene}: {own:.1} ms a frame, {ratio:.2} times an empty window's ({least:.2} to {most:.2})"
        );
    }
    Ok(())
}

fn opening(scene: &str, home: &Path) -> Option<Vec<Action>> {
    match scene {
        "Play" => Some(Vec::new()),
        "Present" => Some(vec![Mode::Present.into(), StageAction::Play.into()]),
        "Maze" => Some(vec![Mode::Maze.into(), StageAction::Play.into()]),
        "Camera" => Some(vec![CameraAction::Use(Source::File(home.join(CLIP))).into()]),
        _ => None,
    }
}

/// Prints the mean of the frames in milliseconds, and quits.
fn count_frames(
    mut window: Single<&mut Window>,
    mut exit: MessageWriter<AppExit>,
    mut began: Local<Option<Instant>>,
    mut frames: Local<u32>,
) {
    let began = began.get_or_insert_with(|| {
        window.present_mode = PresentMode::AutoNoVsync;
        Instant::now()
    });
    let Some(measured) = began.elapsed().checked_sub(WARM_UP) else { return };
    *frames += 1;
    if measured > MEASURED {
        println!("{}", measured.as_secs_f64() * 1000.0 / f64::from(*frames));
        exit.write(AppExit::Success);
    }
}

fn film_a_page(path: &Path) -> Outcome {
    let mut film = Film::create(path, (1280, 720), 30.0)?;
    for frame in super::vision::frames().iter().cycle().take(300) {
        film.add(frame.clone())?;
    }
    Ok(film.finish()?)
}

fn frame_time(scene: &str, home: &Path) -> Result<f64, Box<dyn Error>> {
    let mut program = Command::new(std::env::current_exe()?);
    let output = program.args(["bench", "window", scene]).arg(home).output()?;
    Ok(String::from_utf8(output.stdout)?.lines().last().unwrap_or_default().parse()?)
}

/// The least, the median and the greatest.
fn spread(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    [0, values.len() / 2, values.len() - 1].map(|rank| values[rank])
}
