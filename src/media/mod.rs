//! Pictures, clips and drawing, with no window.

pub mod canvas;
pub mod clip;
pub mod file;
pub mod film;
pub mod palette;
pub mod picture;
pub mod words;

/// Three bytes a pixel, in sRGB.
pub type Picture = image::RgbImage;
