//! Reading clips through an `ffmpeg` child process.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};

use super::container::Container;
use super::ffmpeg::{self, Exit, Process};
use super::{Picture, kind};

/// As for a photo.
const MOST_PIXELS: &str = "120000000";
const USUAL_RATE: f64 = 30.0;
/// A rate beyond these is the file's clock, or a guess by ffprobe.
const BELIEVABLE_RATES: std::ops::RangeInclusive<f64> = 0.1..=240.0;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    NoFfmpeg,
    Unreadable(Exit),
    NoFrames,
    Unwritable(Exit),
    TooLargeForGif { width: u32, height: u32 },
    Ending,
    Cancelled,
    Io(#[from] io::Error),
}

impl Error {
    /// For an error in starting `ffmpeg`.
    pub(super) fn starting(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::NoFfmpeg,
            _ => Self::Io(error),
        }
    }
}

/// The signs that a clip which could be read was not all there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub read: u64,
    /// How many frames the file says that it has.
    pub promised: Option<u64>,
    pub complaint: Option<Exit>,
}

/// A clip's file, and what it holds.
struct Source {
    path: PathBuf,
    container: Option<Container>,
}

impl Source {
    fn new(path: &Path) -> Self {
        Self { path: path.into(), container: Container::of(&kind::head_of(path)) }
    }

    /// Makes this the command's input. The demuxer is named because ffmpeg would go by the file's
    /// name too, and take `100%d.png` for a series of pictures.
    fn give_to(&self, command: &mut Command) {
        if let Some(container) = self.container {
            command.args(["-f", container.demuxer()]);
        }
        command.args(["-protocol_whitelist", "file", "-i"]).arg(ffmpeg::plain(&self.path));
    }

    /// One fact about the video, by ffprobe's name for it.
    fn probe(&self, fact: &str) -> Option<String> {
        let mut command = ffmpeg::command("ffprobe");
        command.args(["-select_streams", "v:0", "-of", "default=nw=1:nk=1"]);
        command.args(["-show_entries", &format!("stream={fact}")]).stdout(Stdio::piped());
        self.give_to(&mut command);
        let mut ffprobe = Process::start(&mut command).ok()?;
        BufReader::new(ffprobe.output.take()?).lines().next()?.ok()
    }

    fn stated_rate(&self) -> Option<f64> {
        let fraction = self.probe("avg_frame_rate")?;
        let (frames, seconds) = fraction.split_once('/')?;
        Some(frames.parse::<f64>().ok()? / seconds.parse::<f64>().ok()?)
    }

    fn stated_frames(&self) -> Option<u64> {
        self.probe("nb_frames")?.parse().ok()
    }

    fn ends_abruptly(&self) -> bool {
        match (self.container, self.path.metadata()) {
            (Some(container), Ok(file)) => container.is_cut_off_at(file.len()),
            _ => false,
        }
    }
}

/// A clip's frames in order. If it cannot be read, the last item is an error.
pub struct Reader {
    source: Source,
    ffmpeg: Process,
    /// `None` after the last frame.
    frames: Option<BufReader<ChildStdout>>,
    count: u64,
    flaw: Option<Flaw>,
}

impl Reader {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let source = Source::new(path);
        let mut command = ffmpeg::command("ffmpeg");
        // A rate given before the input replaces the frames' times with even ones, so that none is
        // dropped or repeated. No option that says so outright is in both ffmpeg 4 and 9.
        command.args(["-nostdin", "-r", "25", "-max_pixels", MOST_PIXELS]);
        source.give_to(&mut command);
        command.args(["-map", "0:v:0", "-vf", "format=rgb24"]);
        command.args(["-f", "image2pipe", "-c:v", "ppm", "-"]).stdout(Stdio::piped());
        let mut ffmpeg = Process::start(&mut command).map_err(Error::starting)?;
        let frames = ffmpeg.output.take().map(BufReader::new);
        Ok(Self { source, ffmpeg, frames, count: 0, flaw: None })
    }

    /// After the last frame: what to warn of, if the clip was cut off or damaged.
    pub fn flaw(&self) -> Option<&Flaw> {
        self.flaw.as_ref()
    }

    fn finish(&mut self) -> Result<(), Error> {
        self.frames = None;
        let exit = self.ffmpeg.finish()?;
        if !exit.succeeded() || (self.count == 0 && exit.complained()) {
            return Err(Error::Unreadable(exit));
        }
        if self.count == 0 {
            return Err(Error::NoFrames);
        }
        self.flaw = self.find_flaw(exit);
        Ok(())
    }

    /// ffmpeg reads what there is of a broken clip and succeeds, so its complaints are the sign.
    /// The count of frames alone is none, for a trimmed MP4 holds more than it shows.
    fn find_flaw(&self, exit: Exit) -> Option<Flaw> {
        let read = self.count;
        if !exit.complained() {
            let flaw = Flaw { read, promised: None, complaint: None };
            return if self.source.ends_abruptly() { Some(flaw) } else { None };
        }
        let promised = self.source.stated_frames();
        if promised.is_some_and(|promised| read >= promised) {
            // It also complains of harmless things, such as the headers that some webcams write.
            tracing::debug!(%exit, "every frame was read, in spite of complaints");
            return None;
        }
        Some(Flaw { read, promised, complaint: Some(exit) })
    }
}

impl Iterator for Reader {
    type Item = Result<Picture, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match read_frame(self.frames.as_mut()?) {
            Some(frame) => {
                self.count += 1;
                Some(Ok(frame))
            }
            None => self.finish().err().map(Err),
        }
    }
}

/// One PPM as ffmpeg writes it: the lines `P6`, `WIDTH HEIGHT` and `255`, and then the pixels.
fn read_frame(frames: &mut impl BufRead) -> Option<Picture> {
    let header: Vec<String> = frames.lines().take(3).collect::<Result<_, _>>().ok()?;
    let (width, height) = header.get(1)?.split_once(' ')?;
    let mut picture = Picture::new(width.parse().ok()?, height.parse().ok()?);
    frames.read_exact(&mut picture).ok()?;
    Some(picture)
}

/// A clip's frames a second, or the usual rate if it does not say.
pub fn frame_rate(path: &Path) -> f64 {
    match Source::new(path).stated_rate() {
        Some(rate) if BELIEVABLE_RATES.contains(&rate) => rate,
        _ => USUAL_RATE,
    }
}

#[cfg(test)]
mod tests;
