//! Pictures and films of a show, drawn without a window.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use super::{Length, Search, Timeline};
use crate::media::Picture;
use crate::media::canvas::{Area, Canvas, Pen, Style, Weight};
use crate::media::clip::Error;
use crate::media::film::Film;
use crate::media::palette::Palette;
use crate::media::words::grouped;

const SIZE: (u32, u32) = (1280, 720);
const RATE: f64 = 20.0;
/// The share of a film for which the ending is held.
const HOLD: f64 = 0.12;

/// A search that can draw itself.
pub trait Scene: Search {
    /// `calm` leaves out what would flicker when many steps pass in a frame.
    fn paint(&self, canvas: &mut Canvas, area: Area, calm: bool, palette: &Palette);
}

/// One lane with its explanation, or several side by side.
pub fn still<S: Scene>(lanes: &[Timeline<S>], calm: bool, palette: &Palette) -> Picture {
    let mut canvas = Canvas::new(SIZE.0, SIZE.1, palette.background);
    let style = |size, weight| {
        Style::new(
            size,
            weight,
            if weight == Weight::Regular { palette.muted } else { palette.text },
        )
    };
    let counters = |canvas: &mut Canvas, counters: &[(&str, u64)], [left, top, width]: [f32; 3]| {
        for (row, (name, value)) in counters.iter().enumerate() {
            let y = top + row as f32 * 34.0;
            canvas.text(name, [left, y], 0.0, style(19.0, Weight::Regular));
            canvas.text(&grouped(*value), [left + width, y], 1.0, style(22.0, Weight::SemiBold));
        }
    };
    if let [lane] = lanes {
        let told = lane.search().narrate();
        lane.search().paint(&mut canvas, [32.0, 32.0, 656.0, 656.0], calm, palette);
        canvas.text(
            told.algorithm,
            [720.0, 46.0],
            0.0,
            Style::new(20.0, Weight::Bold, palette.accent),
        );
        let caption = if calm && told.success.is_none() { "Searching…" } else { &told.caption };
        let large = style(if caption.len() > 110 { 18.0 } else { 26.0 }, Weight::SemiBold);
        for (row, line) in large.wrap(caption, 528.0).iter().take(6).enumerate() {
            canvas.text(line, [720.0, 88.0 + row as f32 * large.size * 1.3], 0.0, large);
        }
        canvas.fill([720.0, 226.0, 528.0, 262.0], 14.0, palette.panel);
        for (row, line) in told.code.iter().enumerate() {
            let (y, lit) = (252.0 + row as f32 * 34.0, told.line == Some(row) && !calm);
            if lit {
                canvas.fill([728.0, y - 16.0, 512.0, 32.0], 8.0, palette.matching);
            }
            let indent = (line.len() - line.trim_start().len()) as f32 * 12.0;
            canvas.text(
                line.trim_start(),
                [744.0 + indent, y],
                0.0,
                style(19.0, if lit { Weight::SemiBold } else { Weight::Regular }),
            );
        }
        canvas.fill([720.0, 500.0, 528.0, 150.0], 14.0, palette.panel);
        counters(&mut canvas, &told.counters, [744.0, 524.0, 480.0]);
    } else {
        let width = (SIZE.0 as f32 - 32.0) / lanes.len() as f32;
        let side = (width - 32.0).min(440.0);
        for (place, lane) in lanes.iter().enumerate() {
            let (told, left) =
                (lane.search().narrate(), 16.0 + place as f32 * width + (width - side) / 2.0);
            let top = 70.0 + (440.0 - side) / 2.0;
            let colour = if told.success == Some(true) { palette.good } else { palette.text };
            canvas.text(
                told.algorithm,
                [left, top - 28.0],
                0.0,
                Style::new(22.0, Weight::Bold, colour),
            );
            lane.search().paint(&mut canvas, [left, top, side, side], calm, palette);
            counters(&mut canvas, &told.counters[..3], [left, top + side + 34.0, side]);
        }
    }
    let (step, steps) =
        (lanes.iter().map(Timeline::step).max(), lanes.iter().map(|lane| lane.extent().0).max());
    let progress =
        format!("Step {} of {}", grouped(step.unwrap_or(0)), grouped(steps.unwrap_or(0)));
    canvas.text(&progress, [1248.0, 678.0], 1.0, style(17.0, Weight::Regular));
    canvas.into_picture()
}

/// Films whole runs in `length`. `progress` hears the share done, and may cancel. Returns how the
/// longest run ended: of an endless one, the film shows what was indexed.
pub fn record<S: Scene>(
    mut lanes: Vec<Timeline<S>>,
    path: &Path,
    length: Duration,
    palette: &Palette,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Length, Error> {
    let mut film = Film::create(path, SIZE, RATE)?;
    let mut report = |share| progress(share).continue_value().ok_or(Error::Cancelled);
    while lanes.iter().any(|lane| lane.extent().1 == Length::Growing) {
        report(0.0)?;
        std::thread::sleep(Duration::from_millis(20));
    }
    let (steps, ending) =
        lanes.iter().map(Timeline::extent).max_by_key(|extent| extent.0).unwrap_or_default();
    let frames = (length.as_secs_f64() * RATE).round().max(2.0);
    let moving = ((frames - 1.0) * (1.0 - HOLD)).max(1.0);
    let mut last: Option<(u64, Picture)> = None;
    for frame in 0..frames as u32 {
        report(frame as f32 / frames as f32)?;
        let step = (steps as f64 * (f64::from(frame) / moving).min(1.0)).round() as u64;
        let (_, picture) = last.take().filter(|(drawn, _)| *drawn == step).unwrap_or_else(|| {
            for lane in &mut lanes {
                lane.seek(step, None);
            }
            (step, still(&lanes, steps as f64 > moving * 3.0, palette))
        });
        film.add(picture.clone())?;
        last = Some((step, picture));
    }
    film.finish().map(|()| ending)
}
