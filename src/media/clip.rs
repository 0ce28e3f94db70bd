//! Reading clips through an `ffmpeg` child process.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use super::{Picture, file};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "clips need the ffmpeg program: install it (on Debian or Ubuntu, `sudo apt install ffmpeg`; on macOS, `brew install ffmpeg`)"
    )]
    NoFfmpeg,
    #[error("the clip is damaged or cut off, or holds no video")]
    Unreadable,
    #[error("ffmpeg could not write the clip")]
    Unwritable,
    #[error("the name must end in .gif or .mp4")]
    Ending,
    #[error("cancelled")]
    Cancelled,
    #[error("{}", file::cause(.0))]
    Io(#[from] io::Error),
}

/// A running `ffmpeg`, which ends when this is dropped.
pub(super) struct Ffmpeg(pub Child);

impl Ffmpeg {
    pub fn start(configure: impl FnOnce(&mut Command) -> &mut Command) -> Result<Self, Error> {
        let mut command = Command::new("ffmpeg");
        command.args(["-v", "quiet", "-nostdin"]).stdin(Stdio::null()).stderr(Stdio::null());
        configure(&mut command).spawn().map(Self).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::NoFfmpeg,
            _ => error.into(),
        })
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A path that ffmpeg cannot take for an option or an address.
pub(super) fn plain(path: &Path) -> OsString {
    let mut name = OsString::from("file:");
    name.push(path);
    name
}

/// A clip's frames in order.
pub struct Reader {
    ffmpeg: Ffmpeg,
    frames: BufReader<ChildStdout>,
    ended: bool,
    count: u64,
}

impl Reader {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let mut ffmpeg = Ffmpeg::start(|command| {
            command
                .args(["-protocol_whitelist", "file", "-max_pixels", "120000000", "-i"])
                .arg(plain(path))
                .args(["-map", "0:v:0", "-vsync", "passthrough", "-pix_fmt", "rgb24"])
                .args(["-f", "image2pipe", "-c:v", "ppm", "-"])
                .stdout(Stdio::piped())
        })?;
        let frames = BufReader::new(ffmpeg.0.stdout.take().ok_or(Error::Unreadable)?);
        Ok(Self { ffmpeg, frames, ended: false, count: 0 })
    }

    fn frame(&mut self) -> Option<Picture> {
        let mut header = String::new();
        for _ in 0..3 {
            self.frames.read_line(&mut header).ok()?;
        }
        let mut size = header.split_whitespace().skip(1).map(|side| side.parse::<u32>().ok());
        let (width, height) = (size.next()??, size.next()??);
        let mut picture = Picture::new(width, height);
        self.frames.read_exact(&mut picture).ok()?;
        Some(picture)
    }
}

impl Iterator for Reader {
    type Item = Result<Picture, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        if let Some(frame) = self.frame() {
            self.count += 1;
            return Some(Ok(frame));
        }
        self.ended = true;
        let whole = self.ffmpeg.0.wait().is_ok_and(|status| status.success());
        (!whole || self.count == 0).then_some(Err(Error::Unreadable))
    }
}

/// A clip's frames a second, or 30 if it does not say.
pub fn frame_rate(path: &Path) -> f64 {
    let probe = || {
        let output = Command::new("ffprobe")
            .args(["-v", "quiet", "-protocol_whitelist", "file", "-select_streams", "v:0"])
            .args(["-show_entries", "stream=avg_frame_rate", "-of", "default=nw=1:nk=1"])
            .arg(plain(path))
            .output()
            .ok()?;
        let text = String::from_utf8(output.stdout).ok()?;
        let (frames, seconds) = text.lines().next()?.split_once('/')?;
        Some(frames.parse::<f64>().ok()? / seconds.parse::<f64>().ok()?)
    };
    probe().filter(|rate| (0.1..=240.0).contains(rate)).unwrap_or(30.0)
}
