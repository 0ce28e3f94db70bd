//! What is wrong with a picture or a clip.

use std::fmt;

use crate::media::clip::{self, Flaw};
use crate::media::file;
use crate::media::picture::{self, Foreign};
use crate::media::words::{counted, grouped};

impl fmt::Display for picture::Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => f.write_str(&file::cause(error)),
            Self::Empty => f.write_str("the file is empty"),
            Self::Unknown => f.write_str("this is not a JPEG, PNG, WebP, BMP, GIF or TIFF picture"),
            Self::Foreign(kind) => write!(
                f,
                "this is {kind}, which Gridlight cannot read: save it as JPEG or PNG first"
            ),
            Self::TooLarge { width, height, limit } => write!(
                f,
                "the picture is {width}×{height} pixels, and the limit for {} is {} megapixels",
                limit.what, limit.megapixels
            ),
            Self::CutOff => f.write_str("the picture is cut off before its end"),
            Self::Damaged(error) => write!(
                f,
                "the picture is damaged, or of a kind that Gridlight cannot read ({})",
                error.to_string().trim()
            ),
            Self::Ending => {
                f.write_str("the name must end in .png, .jpg, .bmp, .webp, .gif or .tiff")
            }
            Self::Unfit(error) => write!(f, "the picture does not fit this format ({error})"),
        }
    }
}

impl fmt::Display for Foreign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Avif => "an AVIF picture",
            Self::Heic => "a HEIC picture",
            Self::Pdf => "a PDF document",
        })
    }
}

impl fmt::Display for clip::Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoFfmpeg => f.write_str(
                "clips need the ffmpeg program: install it (on Debian or Ubuntu, `sudo apt install ffmpeg`; on macOS, `brew install ffmpeg`)",
            ),
            Self::Unreadable(exit) => write!(
                f,
                "the clip cannot be read, and may be damaged or cut off, or hold no video ({exit})"
            ),
            Self::NoFrames => f.write_str("the clip has no frames: it is cut off, or holds no video"),
            Self::Unwritable(exit) => write!(f, "the clip could not be written ({exit})"),
            Self::TooLargeForGif { width, height } => {
                write!(f, "a GIF cannot be {width}×{height} pixels: use MP4")
            }
            Self::Ending => f.write_str("the name must end in .gif or .mp4"),
            Self::Cancelled => f.write_str("cancelled"),
            Self::Io(error) => f.write_str(&file::cause(error)),
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the clip is cut off or damaged: ")?;
        match self.promised {
            Some(all) => write!(f, "{} of its {}", grouped(self.read), counted(all, "frame"))?,
            None => f.write_str(&counted(self.read, "frame"))?,
        }
        f.write_str(" could be read")?;
        match &self.complaint {
            Some(complaint) => write!(f, " ({complaint})"),
            None => Ok(()),
        }
    }
}
