//! Pictures, clips and drawing, with no window.

pub mod canvas;
pub mod clip;
mod container;
mod ffmpeg;
pub mod file;
pub mod film;
mod kind;
pub mod palette;
pub mod pdf;
pub mod picture;
pub mod wire;
pub mod words;

/// Three bytes a pixel, in sRGB.
pub type Picture = image::RgbImage;

/// Stops every `ffmpeg` and removes every unfinished file, for a process that is about to end
/// without waiting for its threads. Nothing can be written afterwards.
pub fn abandon_writes() {
    // In this order, or a running ffmpeg could make its file again.
    ffmpeg::stop_all();
    crate::platform::discard_drafts();
}
