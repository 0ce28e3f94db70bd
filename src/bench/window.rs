//! Each mode's frame time, beside an empty Bevy window of the same size.

use std::path::PathBuf;
use std::process::Command;

use super::Outcome;
use crate::app::{Action, CameraAction, Mode, StageAction, frame_times};
use crate::capture::Source;
use crate::media::film::Film;

const ROUNDS: usize = 5;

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
    // The machine's speed drifts, so each mode is set against the empty window of its own round.
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push(scenes.into_iter().map(time).collect::<Result<Vec<_>, _>>()?);
    }
    for (place, scene) in scenes.into_iter().enumerate() {
        let sorted = |measure: &dyn Fn(&Vec<f64>) -> f64| {
            let mut values: Vec<f64> = rounds.iter().map(measure).collect();
            values.sort_by(f64::total_cmp);
            [0, ROUNDS / 2, ROUNDS - 1].map(|rank| values[rank])
        };
        let [_, own, _] = sorted(&|round| round[place]);
        let [least, ratio, most] = sorted(&|round| round[place] / round[0]);
        println!(
            "{scene}: {own:.1} ms a frame, {ratio:.2} times an empty window's ({least:.2} to {most:.2})"
        );
    }
    Ok(())
}
