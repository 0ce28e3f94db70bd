//! What a file holds, by its first bytes and never by its name.

use std::io::Read;
use std::path::Path;

use image::ImageFormat;

use super::container::Container;
use crate::platform::disk::{self, File};

/// Enough for the several packets by which a transport stream is known.
const HEAD_BYTES: u64 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Picture(ImageFormat),
    Foreign(Foreign),
    Clip,
    Other,
}

/// A picture or document that has a name but no reader here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    Avif,
    Heic,
    Pdf,
}

impl Kind {
    pub const PDF: Self = Self::Foreign(Foreign::Pdf);

    pub fn of(head: &[u8]) -> Self {
        if let Some(format) = picture_format(head) {
            return Self::Picture(format);
        }
        // AVIF and HEIC share MP4's container, so they are looked for before clips.
        match head.get(4..10) {
            Some(b"ftypav") if head.get(10) == Some(&b'i') => Self::Foreign(Foreign::Avif),
            Some(b"ftyphe" | b"ftypmi" | b"ftypms") => Self::Foreign(Foreign::Heic),
            _ if head.starts_with(b"%PDF") => Self::PDF,
            _ if Container::of(head).is_some() => Self::Clip,
            _ => Self::Other,
        }
    }

    /// A pipe is `Other`, since looking would use up its first bytes.
    pub fn of_file(path: &Path) -> Self {
        Self::of(&head_of(path))
    }
}

fn picture_format(head: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    match image::guess_format(head) {
        // Text can begin with "BM" too. A bitmap goes on to its header's length, which is small.
        Ok(Bmp) if head.get(15..18) != Some(&[0; 3]) => None,
        Ok(format @ (Bmp | Gif | Jpeg | Png | Tiff | WebP)) => Some(format),
        // BigTIFF, which `image` reads but does not recognise.
        _ if head.starts_with(b"II+\0") || head.starts_with(b"MM\0+") => Some(Tiff),
        _ => None,
    }
}

/// The start of an ordinary file, or nothing. Whatever goes on to open it reports any error.
pub fn head_of(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if disk::length(path).is_some()
        && let Ok(file) = File::open(path)
    {
        let _ = file.take(HEAD_BYTES).read_to_end(&mut head);
    }
    head
}
