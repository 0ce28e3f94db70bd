//! Writing clips: GIF directly, and MP4 through `ffmpeg`.

use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;

use super::Picture;
use super::clip::Error;
use super::ffmpeg::{self, Process};
use super::file::{self, Draft};
use crate::platform::DraftWriter;

/// A clip being written. Dropping it unfinished leaves the destination as it was.
pub struct Film {
    // Before the draft, so that ffmpeg has ended when the draft is removed.
    encoder: Encoder,
    draft: Draft,
}

enum Encoder {
    Gif(Gif),
    Mp4(Mp4),
}

impl Film {
    /// The name's ending chooses the format. `rate` is in frames a second.
    pub fn create(path: &Path, size: (u32, u32), rate: f64) -> Result<Self, Error> {
        match file::extension(path).as_str() {
            "gif" => {
                let draft = Draft::new(path)?;
                Ok(Self { encoder: Encoder::Gif(Gif::start(&draft, size, rate)?), draft })
            }
            "mp4" => {
                let draft = Draft::for_program(path)?;
                Ok(Self { encoder: Encoder::Mp4(Mp4::start(&draft, size, rate)?), draft })
            }
            _ => Err(Error::Ending),
        }
    }

    pub fn add(&mut self, frame: Picture) -> Result<(), Error> {
        match &mut self.encoder {
            Encoder::Gif(gif) => gif.add(frame),
            Encoder::Mp4(mp4) => mp4.add(&frame),
        }
    }

    pub fn finish(self) -> Result<(), Error> {
        match self.encoder {
            Encoder::Gif(gif) => gif.finish()?,
            Encoder::Mp4(mp4) => mp4.finish()?,
        }
        Ok(self.draft.finish()?)
    }
}

struct Mp4(Process);

impl Mp4 {
    fn start(draft: &Draft, (width, height): (u32, u32), rate: f64) -> Result<Self, Error> {
        let mut command = ffmpeg::command("ffmpeg");
        command.args(["-nostdin", "-f", "rawvideo", "-pix_fmt", "rgb24"]);
        command.args(["-s", &format!("{width}x{height}"), "-r", &rate.to_string()]);
        command.args(["-i", "-", "-preset", "veryfast"]).stdin(Stdio::piped());
        // Players expect colour at half size, which takes even sides, and the index first.
        command.args(["-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p"]);
        command.args(["-movflags", "+faststart", "-f", "mp4", "-y"]);
        command.arg(ffmpeg::plain(draft.path()));
        Process::start(&mut command).map(Self).map_err(Error::starting)
    }

    fn add(&mut self, frame: &Picture) -> Result<(), Error> {
        if let Some(pipe) = &mut self.0.input
            && pipe.write_all(frame).is_ok()
        {
            return Ok(());
        }
        // The pipe breaks when ffmpeg gives up, and only ffmpeg knows why.
        Err(Error::Unwritable(self.0.finish()?))
    }

    fn finish(mut self) -> Result<(), Error> {
        let exit = self.0.finish()?;
        // Some versions log that the disk is full, and then succeed.
        if !exit.succeeded() || exit.complained() {
            return Err(Error::Unwritable(exit));
        }
        Ok(())
    }
}

/// In hundredths of a second. Browsers slow down a GIF with a shorter delay than this.
const SHORTEST_DELAY: u32 = 2;
/// From 1 to 30: how coarsely the pixels are sampled in choosing a frame's colours.
const QUANTISER_SPEED: i32 = 20;

struct Gif {
    out: gif::Encoder<DraftWriter>,
    rate: f64,
    frames: u32,
    last: Option<Picture>,
}

impl Gif {
    fn start(draft: &Draft, (width, height): (u32, u32), rate: f64) -> Result<Self, Error> {
        let side = |pixels| u16::try_from(pixels).or(Err(Error::TooLargeForGif { width, height }));
        let mut out = gif::Encoder::new(draft.writer()?, side(width)?, side(height)?, &[])
            .map_err(gif_error)?;
        out.set_repeat(gif::Repeat::Infinite).map_err(gif_error)?;
        Ok(Self { out, rate, frames: 0, last: None })
    }

    /// When a frame appears, in hundredths of a second. Delays are differences of these, so that
    /// their rounding does not add up.
    fn time_of(&self, frame: u32) -> u32 {
        (f64::from(frame) * 100.0 / self.rate).round() as u32
    }

    fn add(&mut self, frame: Picture) -> Result<(), Error> {
        let delay = self.time_of(self.frames + 1) - self.time_of(self.frames);
        let mut patch = changed_part(&frame, self.last.as_ref());
        patch.delay = delay.max(SHORTEST_DELAY) as u16;
        self.out.write_frame(&patch).map_err(gif_error)?;
        self.frames += 1;
        self.last = Some(frame);
        Ok(())
    }

    fn finish(self) -> Result<(), Error> {
        Ok(self.out.into_inner().map_err(gif_error)?.flush()?)
    }
}

fn gif_error(error: gif::EncodingError) -> Error {
    match error {
        gif::EncodingError::Io(error) => Error::Io(error),
        other => Error::Io(io::Error::other(other)),
    }
}

/// A rectangle of pixels, with its edges.
struct Bounds {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
}

impl Bounds {
    /// The smallest that holds these pixels. For none it is one pixel, as no frame may be empty.
    fn around(mut pixels: impl Iterator<Item = (u32, u32)>) -> Self {
        let (x, y) = pixels.next().unwrap_or_default();
        let mut bounds = Self { left: x, top: y, right: x, bottom: y };
        for (x, y) in pixels {
            bounds.left = bounds.left.min(x);
            bounds.top = bounds.top.min(y);
            bounds.right = bounds.right.max(x);
            bounds.bottom = bounds.bottom.max(y);
        }
        bounds
    }
}

/// A GIF frame that covers what differs from `last`, and is clear where nothing does.
fn changed_part(frame: &Picture, last: Option<&Picture>) -> gif::Frame<'static> {
    const CLEAR: [u8; 4] = [0; 4];
    let differs = |x, y| last.is_none_or(|last| last.get_pixel(x, y) != frame.get_pixel(x, y));
    let places = frame.enumerate_pixels().map(|(x, y, _)| (x, y));
    let Bounds { left, top, right, bottom } =
        Bounds::around(places.filter(|&(x, y)| differs(x, y)));
    let mut pixels = Vec::new();
    for y in top..=bottom {
        for x in left..=right {
            let [red, green, blue] = frame.get_pixel(x, y).0;
            pixels.extend(if differs(x, y) { [red, green, blue, u8::MAX] } else { CLEAR });
        }
    }
    let width = (right - left + 1) as u16;
    let height = (bottom - top + 1) as u16;
    let patch = gif::Frame::from_rgba_speed(width, height, &mut pixels, QUANTISER_SPEED);
    gif::Frame { left: left as u16, top: top as u16, dispose: gif::DisposalMethod::Keep, ..patch }
}
