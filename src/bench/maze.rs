//! Solving a maze from file to file, beside only decoding and encoding it.

use std::path::{Path, PathBuf};

use super::measure::{Outcome, best_child, best_of};
use crate::maze::generator::{Style, generate};
use crate::media::picture;

const RUNS: usize = 3;

pub fn run(files: &[PathBuf]) -> Outcome {
    let folder = tempfile::tempdir()?;
    let mut files = files.to_vec();
    // In cells. The second comes near the limit on a maze's pixels.
    for side in [3000, 7500] {
        let file = folder.path().join(format!("generated-{}.png", side * 2 + 1));
        picture::save(&generate(Style::Loops, side, 1), &file)?;
        files.push(file);
    }
    for file in files {
        measure(&file, &folder.path().join("out.png"))?;
    }
    Ok(())
}

fn measure(file: &Path, out: &Path) -> Outcome {
    let (width, height) = picture::open(file, picture::MAZE)?.dimensions();
    let pixels = f64::from(width) * f64::from(height);
    let copying = best_of(RUNS, || picture::save(&picture::open(file, picture::MAZE)?, out));
    let solving = best_child(RUNS, &["maze".as_ref(), file.as_os_str(), out.as_os_str()])?;
    println!(
        "{}: {:.2?}, {:.1} ns and {:.1} bytes a pixel; {:.2} times decoding and encoding",
        file.file_name().unwrap_or_default().display(),
        solving.time,
        solving.time.as_secs_f64() * 1e9 / pixels,
        solving.peak_bytes as f64 / pixels,
        solving.time.div_duration_f64(copying),
    );
    Ok(())
}
