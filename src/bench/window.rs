//! Each mode's frame time, beside an empty Bevy window of the same size.

use std::path::PathBuf;
use std::process::Command;

use super::Outcome;
use crate::app::{Action, CameraAction, Mode, StageAction, frame_times};
use crate::capture::Source;
use crate::media::film::Film;

pub fn run(scene: &[PathBuf]) -> Outcome {
    if let [name, home] = scene {
        let playing = |mode: Mode| vec![mode.into(), StageAction::Play(true).into()];
        let opening: Option<Vec<Action>> = match name.to_str() {
            Some("Play") => Some(Vec::new()),
            Some("Present") => Some(playing(Mode::Present)),
            Some("Maze") => Some(playing(Mode::Maze)),
            Some("Camera") => {
                Some(vec![CameraAction::Use(Source::File(home.join("page.mp4"))).into()])
            }
            _ => None,
        };
        frame_times::print(opening, home);
        return Ok(());
    }
    let home = tempfile::tempdir()?;
    let (mut film, frames) =
        (Film::create(&home.path().join("page.mp4"), (1280, 720), 30.0)?, super::vision::frames());
    frames.iter().cycle().take(300).try_for_each(|frame| film.add(frame.clone()))?;
    film.finish()?;
    let time = |scene: &str| -> Result<f64, Box<dyn std::error::Error>> {
        let output = Command::new(std::env::current_exe()?)
            .args(["bench", "window", scene])
            .arg(home.path())
            .output()?;
        Ok(String::from_utf8(output.stdout)?.lines().last().unwrap_or_default().parse()?)
    };
    let scenes = ["empty", "Play", "Present", "Camera", "Maze"];
    let mut best = [f64::MAX; 5];
    for _ in 0..3 {
        for (best, scene) in best.iter_mut().zip(scenes) {
            *best = best.min(time(scene)?);
        }
    }
    for (scene, own) in scenes.into_iter().zip(best) {
        println!("{scene}: {own:.1} ms a frame, {:.2} times an empty window's", own / best[0]);
    }
    Ok(())
}
