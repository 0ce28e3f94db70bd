//! Reading and tracking at 720p, beside decoding the same frames from JPEG.

use std::io::Cursor;
use std::time::{Duration, Instant};

use super::{Outcome, best_of, memory};
use crate::media::{Picture, picture};
use crate::sudoku::samples;
use crate::vision::pages::{Page, Pose, photograph};
use crate::vision::{self, Tracker};

/// A page that sways in a loop of 60 frames.
pub fn frames() -> Vec<Picture> {
    let page = Page::printed(&samples::first()).picture();
    let frame = |number: u32| {
        let (sin, cos) = (number as f32 * std::f32::consts::TAU / 60.0).sin_cos();
        let pose = Pose {
            centre: [640.0 + sin * 80.0, 360.0 + cos * 20.0],
            size: 620.0,
            angle: sin * 0.1,
            ..Pose::PLAIN
        };
        photograph(&[(&page, pose)], (1280, 720), number)
    };
    (0..60).map(frame).collect()
}

pub fn run(_: &[std::path::PathBuf]) -> Outcome {
    let (frames, mut jpeg) = (frames(), Vec::new());
    frames[0]
        .write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 85))?;
    let decoding = best_of(30, || picture::decode(Cursor::new(&jpeg), picture::PHOTO));
    println!(
        "on {}; decoding a frame's {} kB of JPEG takes {decoding:.2?}",
        vision::back_end()?,
        jpeg.len() / 1000
    );
    let first = best_of(30, || Tracker::default().next(&frames[0]));
    println!(
        "a first read: {first:.2?}, {:.2} times the decoding",
        first.div_duration_f64(decoding)
    );

    let (mut tracker, mut total, mut sizes) = (Tracker::default(), Duration::ZERO, Vec::new());
    for (number, frame) in frames.iter().cycle().take(10_000).enumerate() {
        let began = Instant::now();
        tracker.next(frame)?.problem().map_or(Ok(()), Err)?;
        total += began.elapsed();
        sizes.extend(
            [999, 9999]
                .contains(&number)
                .then(|| memory(std::process::id(), "VmRSS").unwrap_or(0) as f64 / 1e6),
        );
    }
    let mean = total / 10_000;
    println!(
        "a tracked frame: {mean:.2?} on average, {:.2} times the decoding",
        mean.div_duration_f64(decoding)
    );
    println!("memory: {:.1} MB after 1,000 frames, {:.1} MB after 10,000", sizes[0], sizes[1]);
    Ok(())
}
