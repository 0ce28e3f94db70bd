//! Reading and tracking at 720p, beside decoding the same frames from JPEG.

use std::f32::consts::TAU;
use std::io::Cursor;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use image::codecs::jpeg::JpegEncoder;

use super::measure::{Memory, Outcome, best_of};
use crate::media::{Picture, picture};
use crate::sudoku::{Cell, Grid, samples};
use crate::vision::pages::{MazePage, Page, Pose, photograph};
use crate::vision::{self, MazeVerdict, Tracker};

const LOOP_FRAMES: u32 = 60;
/// About what a webcam sends.
const JPEG_QUALITY: u8 = 85;
const RUNS: usize = 30;
/// Enough for every way of searching a frame to have its turn.
const EMPTY_FRAMES: u32 = 12;
const MAZE_CELLS: u32 = 20;
/// A minute of video, by whose first few frames a maze must be solved.
const MAZE_FRAMES: usize = 1800;
const FRAMES_TO_SOLVE: usize = 10;
/// Memory is compared after these many frames: by the first it has settled, unless it leaks.
const WARM_FRAMES: u32 = 1000;
const ALL_FRAMES: u32 = 10_000;

/// A page that sways in a loop.
pub fn frames() -> Vec<Picture> {
    let page = Page::printed(&samples::first()).picture();
    (0..LOOP_FRAMES).map(|number| frame(&page, number)).collect()
}

fn frame(page: &Picture, number: u32) -> Picture {
    photograph(&[(page, sway(number))], (1280, 720), number)
}

/// Round an ellipse in the middle of the frame, turning a little on the way.
fn sway(frame: u32) -> Pose {
    let (sin, cos) = (frame as f32 * TAU / LOOP_FRAMES as f32).sin_cos();
    let centre = [640.0 + sin * 80.0, 360.0 + cos * 20.0];
    Pose { centre, size: 620.0, angle: sin * 0.1, ..Pose::PLAIN }
}

pub fn run(_: &[PathBuf]) -> Outcome {
    let frames = frames();
    let mut jpeg = Vec::new();
    frames[0].write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY))?;
    let decoding = best_of(RUNS, || picture::decode(Cursor::new(&jpeg), picture::PHOTO));
    println!(
        "on {}; decoding a frame's {} kB of JPEG takes {decoding:.2?}",
        vision::back_end()?,
        jpeg.len() / 1000
    );
    let first = best_of(RUNS, || Tracker::default().next(&frames[0]));
    println!(
        "a first read: {first:.2?}, {:.2} times the decoding",
        first.div_duration_f64(decoding)
    );
    for (fault, puzzle) in unsolvable() {
        let frame = frame(&Page::printed(&puzzle).picture(), 0);
        if Tracker::default().next(&frame)?.problem().is_none() {
            return Err(format!("a page with {fault} was solved").into());
        }
        let time = best_of(RUNS, || Tracker::default().next(&frame));
        let still = best_of(RUNS, || vision::scan(&frame, None));
        println!(
            "a page with {fault}: {:.2} times a first read, and {:.2} times as a still picture",
            time.div_duration_f64(first),
            still.div_duration_f64(first)
        );
    }
    let empty = photograph(&[], (1280, 720), 0);
    let mut tracker = Tracker::default();
    let searching =
        best_of(RUNS, || (0..EMPTY_FRAMES).filter(|_| tracker.next(&empty).is_ok()).count());
    println!(
        "an empty frame: {:.2} times the decoding",
        (searching / EMPTY_FRAMES).div_duration_f64(decoding)
    );
    track(&frames, decoding)?;
    track_maze(&frames, decoding)
}

/// The usual puzzle, spoilt in each way.
fn unsolvable() -> [(&'static str, Grid); 3] {
    let puzzle = samples::first();
    let mut clashing = puzzle;
    clashing[Cell::at(0, 2)] = puzzle[Cell::at(0, 0)];
    let upper = Grid::from_fn(|cell| if cell.row() < 7 { puzzle[cell] } else { None });
    [("a clash", clashing), ("many solutions", upper), ("no digits", Grid::EMPTY)]
}

fn track(frames: &[Picture], decoding: Duration) -> Outcome {
    let mut tracker = Tracker::default();
    let mut total = Duration::ZERO;
    let mut warm = 0.0;
    for (number, frame) in (1..=ALL_FRAMES).zip(frames.iter().cycle()) {
        let began = Instant::now();
        if let Some(problem) = tracker.next(frame)?.problem() {
            return Err(problem.to_string().into());
        }
        total += began.elapsed();
        if number == WARM_FRAMES {
            warm = megabytes_in_use();
        }
    }
    let mean = total / ALL_FRAMES;
    println!(
        "a tracked frame: {mean:.2?} on average, {:.2} times the decoding",
        mean.div_duration_f64(decoding)
    );
    println!("memory: {warm:.1} MB after 1,000 frames, {:.1} MB after 10,000", megabytes_in_use());
    Ok(())
}

/// The two trackers take turns, so that both meet the same load. The maze's time includes the
/// readings by which its route is checked.
fn track_maze(sudokus: &[Picture], decoding: Duration) -> Outcome {
    let page = MazePage::printed(MAZE_CELLS, 1).picture();
    let mazes: Vec<Picture> = (0..LOOP_FRAMES).map(|number| frame(&page, number)).collect();
    let mut trackers = [Tracker::default(), Tracker::default()];
    let mut solving = Duration::ZERO;
    let mut times = [Vec::new(), Vec::new()];
    for (number, (maze, sudoku)) in mazes.iter().zip(sudokus).cycle().take(MAZE_FRAMES).enumerate()
    {
        let began = Instant::now();
        let sight = trackers[0].next(maze)?.maze;
        let between = Instant::now();
        trackers[1].next(sudoku)?;
        if number < FRAMES_TO_SOLVE {
            solving += between - began;
        } else if sight.is_some_and(|sight| sight.verdict() == MazeVerdict::Solved) {
            times[0].push(between - began);
            times[1].push(between.elapsed());
        } else {
            return Err(format!("the maze had no route in frame {number}").into());
        }
    }
    println!(
        "a maze's first {FRAMES_TO_SOLVE} frames, with two readings: {solving:.0?}, {:.0} times the decoding",
        solving.div_duration_f64(decoding)
    );
    let [total, other_total] = times.each_ref().map(|times| times.iter().sum::<Duration>());
    let [median, other_median] = times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    });
    println!(
        "a tracked maze frame: {:.2} times a Sudoku's at the median, and {:.2} on average",
        median.div_duration_f64(other_median),
        total.div_duration_f64(other_total)
    );
    Ok(())
}

fn megabytes_in_use() -> f64 {
    Memory::Now.of(std::process::id()).unwrap_or(0) as f64 / 1e6
}
