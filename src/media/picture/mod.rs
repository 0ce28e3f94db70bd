//! Reading and writing picture files.

mod jpeg;
mod palette_tiff;
mod rows;
mod transparency;

use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, Write};
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
pub use jpeg::jpeg_is_whole;
use palette_tiff::PaletteTiff;
pub use rows::{Row, Rows, save_rows};
pub use transparency::flatten;

use super::Picture;
use super::file::Draft;
pub use super::kind::{Foreign, Kind};
use crate::platform::IS_BROWSER;
use crate::platform::disk::{self, File};

const JPEG_QUALITY: u8 = 95;

/// The most that a picture may hold.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// What messages call such a picture.
    pub what: &'static str,
    pub megapixels: u64,
}

// A page has less memory than a program, and copies a picture to its worker.
pub const PHOTO: Limit = Limit { what: "a photo", megapixels: if IS_BROWSER { 65 } else { 120 } };
pub const MAZE: Limit = Limit { what: "a maze", megapixels: if IS_BROWSER { 40 } else { 250 } };

impl Limit {
    fn pixels(self) -> u64 {
        self.megapixels * 1_000_000
    }

    /// How much of a pipe to read: the largest picture, in RGBA with no compression.
    fn piped_bytes(self) -> u64 {
        self.pixels() * 4
    }

    /// What a decoder may allocate: the largest picture, in four channels of floats.
    fn for_decoder(self) -> image::Limits {
        let mut limits = image::Limits::no_limits();
        limits.max_alloc = Some(self.pixels() * 16);
        limits
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    Io(#[from] io::Error),
    Empty,
    Unknown,
    Foreign(Foreign),
    TooLarge { width: u32, height: u32, limit: Limit },
    CutOff,
    Damaged(ImageError),
    Ending,
    Unfit(ImageError),
}

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Self::CutOff
            }
            ImageError::IoError(error) => Self::Io(error),
            other => Self::Damaged(other),
        }
    }
}

/// Reads a picture the way up that its EXIF tag says, with any transparency flattened.
pub fn open(path: &Path, limit: Limit) -> Result<Picture, Error> {
    let file = File::open(path)?;
    if disk::length(path).is_some() {
        return decode(BufReader::new(file), limit);
    }
    // Decoders seek, which a pipe cannot.
    let mut piped = Vec::new();
    file.take(limit.piped_bytes()).read_to_end(&mut piped)?;
    decode(Cursor::new(piped), limit)
}

pub fn decode(mut source: impl BufRead + Seek, limit: Limit) -> Result<Picture, Error> {
    let format = format_of(source.fill_buf()?)?;
    // A JPEG that is cut off is still opened, since being too large is the first thing to say.
    let cut_off = format == ImageFormat::Jpeg && !jpeg_is_whole(&mut source)?;
    let mut decoder = match decoder_for(source, format, limit) {
        Ok(decoder) => decoder,
        Err(_) if cut_off => return Err(Error::CutOff),
        Err(error) => return Err(error.into()),
    };
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limit.pixels() {
        return Err(Error::TooLarge { width, height, limit });
    }
    if cut_off || width == 0 || height == 0 {
        return Err(Error::CutOff);
    }
    let orientation = decoder.orientation();
    let mut picture = DynamicImage::from_decoder(decoder)?;
    // Damaged EXIF data is no reason to refuse the pixels.
    if let Ok(orientation) = orientation {
        picture.apply_orientation(orientation);
    }
    Ok(match picture {
        DynamicImage::ImageLuma8(grey) => from_grey(&grey),
        picture if picture.has_alpha() => flatten(picture.into_rgba8()),
        picture => picture.into_rgb8(),
    })
}

fn format_of(head: &[u8]) -> Result<ImageFormat, Error> {
    match Kind::of(head) {
        Kind::Picture(format) => Ok(format),
        Kind::Foreign(foreign) => Err(Error::Foreign(foreign)),
        _ if head.is_empty() => Err(Error::Empty),
        Kind::Clip | Kind::Other => Err(Error::Unknown),
    }
}

fn decoder_for<'a>(
    mut source: impl BufRead + Seek + 'a,
    format: ImageFormat,
    limit: Limit,
) -> Result<Box<dyn ImageDecoder + 'a>, ImageError> {
    source.rewind()?;
    if format == ImageFormat::Tiff && palette_tiff::is_needed(&mut source)? {
        return Ok(Box::new(PaletteTiff::new(source)?));
    }
    let mut reader = ImageReader::with_format(source, format);
    reader.limits(limit.for_decoder());
    Ok(Box::new(reader.into_decoder()?))
}

/// Much quicker than `into_rgb8`, which matters for a maze of many megapixels.
fn from_grey(grey: &GrayImage) -> Picture {
    let pixels: Vec<[u8; 3]> = grey.iter().map(|&value| [value; 3]).collect();
    Picture::from_raw(grey.width(), grey.height(), pixels.into_flattened()).unwrap_or_default()
}

/// The format that a file name asks for.
pub fn format_for(path: &Path) -> Result<ImageFormat, Error> {
    match ImageFormat::from_path(path) {
        Ok(format) if format.writing_enabled() => Ok(format),
        _ => Err(Error::Ending),
    }
}

pub fn encode(
    picture: &Picture,
    format: ImageFormat,
    mut out: impl Write + Seek,
) -> Result<(), Error> {
    let written = match format {
        ImageFormat::Jpeg => {
            picture.write_with_encoder(JpegEncoder::new_with_quality(&mut out, JPEG_QUALITY))
        }
        ImageFormat::Png => {
            // Rows of a maze mostly repeat the one above, so this filter is quick and good enough.
            let quick =
                PngEncoder::new_with_quality(&mut out, CompressionType::Fast, FilterType::Up);
            picture.write_with_encoder(quick)
        }
        _ => picture.write_to(&mut out, format),
    };
    match written {
        Ok(()) => Ok(out.flush()?),
        Err(ImageError::IoError(error)) => Err(Error::Io(error)),
        Err(other) => Err(Error::Unfit(other)),
    }
}

/// Writes a picture in the format that its name asks for. A failure leaves the file as it was.
pub fn save(picture: &Picture, path: &Path) -> Result<(), Error> {
    let format = format_for(path)?;
    let draft = Draft::new(path)?;
    encode(picture, format, draft.writer()?)?;
    Ok(draft.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoded(format: ImageFormat) -> Vec<u8> {
        let picture = Picture::from_fn(64, 48, |x, y| [(x * 4) as u8, (y * x) as u8, 90].into());
        let mut bytes = Cursor::new(Vec::new());
        encode(&picture, format, &mut bytes).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn every_format_reads_back_and_refuses_a_cut_off_file() {
        for ending in ["png", "jpg", "bmp", "webp", "gif", "tiff"] {
            let bytes = encoded(format_for(Path::new(&format!("a.{ending}"))).unwrap());
            assert_eq!(decode(Cursor::new(&bytes), PHOTO).unwrap().dimensions(), (64, 48));
            assert!(decode(Cursor::new(&bytes[..bytes.len() * 2 / 3]), PHOTO).is_err(), "{ending}");
        }
    }

    #[test]
    fn a_huge_header_is_refused_by_its_limit() {
        let mut bytes = encoded(ImageFormat::Bmp);
        bytes[18..26].copy_from_slice(&[12_000u32.to_le_bytes(), 12_000u32.to_le_bytes()].concat());
        let message = decode(Cursor::new(bytes), PHOTO).unwrap_err().to_string();
        assert!(message.contains("120 megapixels"), "{message}");
    }

    #[test]
    fn heic_is_named() {
        let message = decode(Cursor::new(b"\0\0\0\x18ftypheic\0\0\0\0"), PHOTO).unwrap_err();
        assert!(message.to_string().contains("HEIC"));
    }
}
