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
            Some("Maze") => Some(
                [
                    playing(Mode::Maze),
                    vec![StageAction::Faster(false).into(), StageAction::Play(true).into()],
                ]
                .concat(),
            ),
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
    let empty = time("empty")?;
    println!("an empty window: {empty:.1} ms a frame");
    for mode in Mode::ALL.map(|mode| format!("{mode:?}")) {
        let own = time(&mode)?;
        println!("{mode}: {own:.1} ms, {:.2} times that", own / empty);
    }
    Ok(())
}
