//! Writing clips: GIF directly, and MP4 through `ffmpeg`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::Stdio;

use super::Picture;
use super::clip::{Error, Ffmpeg, plain};
use super::file::{self, Draft};

enum Encoder {
    Gif { out: gif::Encoder<BufWriter<File>>, last: Option<Picture> },
    Mp4(Ffmpeg),
}

/// A clip being written. Dropping it unfinished leaves the destination as it was.
pub struct Film {
    // Before the draft, so that ffmpeg has ended when the draft is removed.
    encoder: Encoder,
    draft: Draft,
    rate: f64,
    frames: u32,
}

impl Film {
    pub fn create(path: &Path, (width, height): (u32, u32), rate: f64) -> Result<Self, Error> {
        let ending = file::extension(path);
        if ending != "gif" && ending != "mp4" {
            return Err(Error::Ending);
        }
        let draft = Draft::new(path)?;
        let encoder = if ending == "gif" {
            let side = |pixels| u16::try_from(pixels).map_err(io::Error::other);
            let mut out = gif::Encoder::new(draft.writer()?, side(width)?, side(height)?, &[])
                .map_err(io::Error::other)?;
            out.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
            Encoder::Gif { out, last: None }
        } else {
            Encoder::Mp4(Ffmpeg::start(|command| {
                command
                    .args([
                        "-f",
                        "rawvideo",
                        "-pix_fmt",
                        "rgb24",
                        "-s",
                        &format!("{width}x{height}"),
                    ])
                    .args(["-r", &rate.to_string(), "-i", "-", "-preset", "veryfast"])
                    .args(["-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p"])
                    .args(["-movflags", "+faststart", "-f", "mp4", "-y"])
                    .arg(plain(draft.path()))
                    .stdin(Stdio::piped())
            })?)
        };
        Ok(Self { encoder, draft, rate, frames: 0 })
    }

    pub fn add(&mut self, frame: Picture) -> Result<(), Error> {
        let hundredths = |frames| (f64::from(frames) * 100.0 / self.rate).round() as u32;
        let delay = (hundredths(self.frames + 1) - hundredths(self.frames)).max(2) as u16;
        self.frames += 1;
        match &mut self.encoder {
            Encoder::Gif { out, last } => {
                let patch = gif::Frame { delay, ..changed_part(&frame, last.as_ref()) };
                out.write_frame(&patch).map_err(io::Error::other)?;
                *last = Some(frame);
            }
            Encoder::Mp4(ffmpeg) => {
                let pipe = ffmpeg.0.stdin.as_mut().ok_or(Error::Unwritable)?;
                pipe.write_all(&frame).map_err(|_| Error::Unwritable)?;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), Error> {
        match self.encoder {
            Encoder::Gif { out, .. } => out.into_inner().map_err(io::Error::other)?.flush()?,
            Encoder::Mp4(mut ffmpeg) => {
                if !ffmpeg.0.wait()?.success() {
                    return Err(Error::Unwritable);
                }
            }
        }
        Ok(self.draft.finish()?)
    }
}

/// A GIF frame that covers what differs from `last`, and is clear where nothing does.
fn changed_part(frame: &Picture, last: Option<&Picture>) -> gif::Frame<'static> {
    let differs = |x, y| last.is_none_or(|last| last.get_pixel(x, y) != frame.get_pixel(x, y));
    let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
    for (x, y, _) in frame.enumerate_pixels().filter(|&(x, y, _)| differs(x, y)) {
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), bottom.max(y));
    }
    (left, top) = (left.min(right), top.min(bottom));
    let mut pixels = Vec::new();
    for (x, y) in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
        let [red, green, blue] = frame.get_pixel(x, y).0;
        pixels.extend(if differs(x, y) { [red, green, blue, 255] } else { [0; 4] });
    }
    let (width, height) = ((right - left + 1) as u16, (bottom - top + 1) as u16);
    let patch = gif::Frame::from_rgba_speed(width, height, &mut pixels, 20);
    gif::Frame { left: left as u16, top: top as u16, dispose: gif::DisposalMethod::Keep, ..patch }
}
