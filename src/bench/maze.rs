//! Solving a maze from file to file, beside only decoding and encoding it.

use std::path::PathBuf;

use super::{Outcome, best_of, child};
use crate::maze::generator::{Style, generate};
use crate::media::picture;

pub fn run(files: &[PathBuf]) -> Outcome {
    let (folder, mut files) = (tempfile::tempdir()?, files.to_vec());
    for side in [3000, 7500] {
        files.push(folder.path().join(format!("generated-{}.png", side * 2 + 1)));
        picture::save(&generate(Style::Loops, side, 1), &files[files.len() - 1])?;
    }
    let out = folder.path().join("out.png");
    for file in files {
        let pixels = picture::open(&file, picture::MAZE)?.len() as f64 / 3.0;
        let copy = best_of(3, || picture::save(&picture::open(&file, picture::MAZE)?, &out));
        let solve = || child(&["maze", &file.display().to_string(), &out.display().to_string()]);
        let (time, peak) = solve()?.min(solve()?).min(solve()?);
        println!(
            "{}: {time:.2?}, {:.1} ns and {:.1} bytes a pixel; {:.2} times decoding and encoding",
            file.file_name().unwrap_or_default().display(),
            time.as_secs_f64() * 1e9 / pixels,
            peak as f64 / pixels,
            time.div_duration_f64(copy),
        );
    }
    Ok(())
}
