//! The ways in which a camera can film, and the order in which to try them.

use std::fmt;

/// How a frame's bytes hold its pixels, from the most wanted to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only V4L2 has them all"))]
pub enum Encoding {
    /// First because it asks least of the USB connection.
    Mjpeg,
    Yuyv,
    Yvyu,
    Uyvy,
    Vyuy,
    Nv12,
    Nv21,
    Yu12,
    Yv12,
    Rgb,
    Bgr,
    /// Blue, green, red and a spare byte.
    Bgrx,
    Grey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    /// Enough to read a page at arm's length, and little enough to read every frame.
    pub const IDEAL: Self = Self::new(1280, 720);

    /// What to ask of a camera that does not list its sizes one by one.
    pub const USUAL: [Self; 5] = [
        Self::IDEAL,
        Self::new(1920, 1080),
        Self::new(800, 600),
        Self::new(640, 480),
        Self::new(320, 240),
    ];

    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    fn pixels(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }
}

/// So many frames in so many seconds. A fraction, since a capture stick's 29.97 is 30000 in 1001.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    pub frames: u32,
    pub seconds: u32,
}

impl Rate {
    pub const IDEAL: Self = Self { frames: 30, seconds: 1 };

    pub fn per_second(self) -> f64 {
        f64::from(self.frames) / f64::from(self.seconds.max(1))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mode {
    pub encoding: Encoding,
    pub size: Size,
    /// `None` leaves the rate to the camera.
    pub rate: Option<Rate>,
}

/// Below this rate a moving page judders and blurs.
const SMOOTH_RATE: f64 = 24.0;
/// The cost of each frame a second that a juddering mode lacks, in rows of pixels. It puts 720p at
/// 15 frames a second just ahead of 480p at 30, and 720p at 10 behind it.
const JUDDER_COST: f64 = 25.0;
/// The cost of a column, in rows. A puzzle is square, so the picture's height is what limits it.
const COLUMN_COST: f64 = 0.25;
/// The cost of having no colour, which tells a pen from print: about that of 480p.
const GREY_COST: f64 = 450.0;

impl Mode {
    /// How far this is from 720p in colour at 30 frames a second.
    fn cost(&self) -> u64 {
        let rows = f64::from(self.size.height.abs_diff(Size::IDEAL.height));
        let columns = f64::from(self.size.width.abs_diff(Size::IDEAL.width));
        let rate = self.rate.unwrap_or(Rate::IDEAL).per_second();
        let frames = (rate - Rate::IDEAL.per_second()).abs();
        let frame_cost = if rate < SMOOTH_RATE { JUDDER_COST } else { 1.0 };
        let colour = if self.encoding == Encoding::Grey { GREY_COST } else { 0.0 };
        (rows + columns * COLUMN_COST + frames * frame_cost + colour).round() as u64
    }

    /// Whether this would fare no better than a mode that gave no picture. Finding that out takes
    /// seconds, so the next try must have another encoding or at most half the pixels.
    pub fn is_as_hard_as(&self, failed: &Self) -> bool {
        self.encoding == failed.encoding && self.size.pixels() > failed.size.pixels() / 2
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?} {}x{}", self.encoding, self.size.width, self.size.height)?;
        match self.rate {
            Some(rate) => write!(out, " at {:.2}", rate.per_second()),
            None => Ok(()),
        }
    }
}

/// Each mode once, from the best to the worst.
pub fn ranked(offered: Vec<Mode>) -> Vec<Mode> {
    let mut modes = Vec::new();
    for mode in offered {
        if !modes.contains(&mode) {
            modes.push(mode);
        }
    }
    modes.sort_by_key(|mode| (mode.cost(), mode.rate.is_none(), mode.encoding));
    modes
}

#[cfg(test)]
impl Mode {
    pub const fn of(encoding: Encoding, width: u32, height: u32, frames: u32) -> Self {
        Self { encoding, size: Size::new(width, height), rate: Some(Rate { frames, seconds: 1 }) }
    }
}

#[cfg(test)]
mod tests {
    use super::Encoding::*;
    use super::*;

    #[test]
    fn modes_rank_by_their_distance_from_720p_at_30() {
        let ntsc = Rate { frames: 30_000, seconds: 1001 };
        let best_first = vec![
            Mode::of(Mjpeg, 1280, 720, 30),
            Mode { encoding: Yuyv, size: Size::IDEAL, rate: Some(ntsc) },
            Mode { encoding: Mjpeg, size: Size::IDEAL, rate: None },
            Mode::of(Mjpeg, 1280, 720, 60),
            Mode::of(Mjpeg, 1280, 720, 15),
            Mode::of(Yuyv, 640, 480, 30),
            Mode::of(Grey, 1280, 720, 30),
            Mode::of(Yuyv, 1280, 720, 10),
            Mode::of(Mjpeg, 3840, 2160, 30),
            Mode::of(Mjpeg, u32::MAX, u32::MAX, 0),
        ];
        let twice_backwards = best_first.iter().chain(&best_first).rev().copied().collect();
        assert_eq!(ranked(twice_backwards), best_first);
    }
}
