//! Reading and writing picture files.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, Write};
use std::path::Path;

use image::codecs::{jpeg::JpegEncoder, png};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::Picture;
use super::file::{self, Draft};

/// The most that a picture may hold.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    what: &'static str,
    megapixels: u64,
}

pub const PHOTO: Limit = Limit { what: "a photo", megapixels: 120 };
pub const MAZE: Limit = Limit { what: "a maze", megapixels: 250 };

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", file::cause(.0))]
    Io(#[from] io::Error),
    #[error("the file is empty")]
    Empty,
    #[error("this is not a JPEG, PNG, WebP, BMP, GIF or TIFF picture")]
    Unknown,
    #[error("this is {0}, which Gridlight cannot read: save it as JPEG or PNG first")]
    Foreign(&'static str),
    #[error("the picture is {0}×{1} pixels, and the limit for {what} is {most} megapixels", what = .2.what, most = .2.megapixels)]
    TooLarge(u32, u32, Limit),
    #[error("the picture is cut off before its end")]
    CutOff,
    #[error("the picture is damaged, or of a kind that Gridlight cannot read ({0})")]
    Damaged(String),
    #[error("the name must end in .png, .jpg, .bmp, .webp, .gif or .tiff")]
    Ending,
    #[error("the picture does not fit this format ({0})")]
    Unfit(String),
}

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Self::CutOff
            }
            ImageError::IoError(error) => Self::Io(error),
            other => Self::Damaged(other.to_string().trim().into()),
        }
    }
}

/// What a file holds, by its first bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Picture(ImageFormat),
    /// A picture or document that has a name but no reader here.
    Foreign(&'static str),
    Clip,
    Other,
}

impl Kind {
    pub fn of(head: &[u8]) -> Self {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
        let at = |place: usize, mark: &[u8]| head.get(place..).is_some_and(|h| h.starts_with(mark));
        match image::guess_format(head) {
            Ok(Bmp) if !at(15, &[0, 0, 0]) => Self::Other,
            Ok(format @ (Bmp | Gif | Jpeg | Png | Tiff | WebP)) => Self::Picture(format),
            _ if at(4, b"ftypavi") => Self::Foreign("an AVIF picture"),
            _ if [b"ftyphe", b"ftypmi", b"ftypms"].iter().any(|mark| at(4, *mark)) => {
                Self::Foreign("a HEIC picture")
            }
            _ if at(0, b"%PDF") => Self::Foreign("a PDF document"),
            _ if [b"ftyp", b"moov", b"mdat", b"wide"].iter().any(|mark| at(4, *mark))
                || [
                    b"\x1a\x45\xdf\xa3",
                    b"OggS",
                    b"FLV\x01",
                    b"\0\0\x01\xba",
                    b"\x30\x26\xb2\x75",
                ]
                .iter()
                .any(|mark| at(0, *mark))
                || at(8, b"AVI ")
                || at(0, b"\x47\x40\x11")
                || at(0, b"YUV4MPEG") =>
            {
                Self::Clip
            }
            _ => Self::Other,
        }
    }

    /// A pipe is `Other`, since looking would use up its first bytes.
    pub fn of_file(path: &Path) -> Self {
        let mut head = Vec::new();
        if path.is_file() {
            let _ = File::open(path).and_then(|file| file.take(32).read_to_end(&mut head));
        }
        Self::of(&head)
    }
}

/// Reads a picture the way up that its EXIF tag says, with any transparency flattened.
pub fn open(path: &Path, limit: Limit) -> Result<Picture, Error> {
    let file = File::open(path)?;
    if file.metadata()?.is_file() {
        return decode(BufReader::new(file), limit);
    }
    let mut piped = Vec::new();
    file.take(limit.megapixels * 4_000_000).read_to_end(&mut piped)?;
    decode(Cursor::new(piped), limit)
}

pub fn decode(mut source: impl BufRead + Seek, limit: Limit) -> Result<Picture, Error> {
    let format = match (source.fill_buf()?.is_empty(), Kind::of(source.fill_buf()?)) {
        (true, _) => return Err(Error::Empty),
        (_, Kind::Picture(format)) => format,
        (_, Kind::Foreign(name)) => return Err(Error::Foreign(name)),
        _ => return Err(Error::Unknown),
    };
    let cut_off = format == ImageFormat::Jpeg && !jpeg_is_whole(&mut source)?;
    source.rewind()?;
    let mut reader = ImageReader::with_format(source, format);
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(limit.megapixels * 16_000_000);
    reader.limits(limits);
    let mut decoder =
        reader.into_decoder().map_err(|e| if cut_off { Error::CutOff } else { e.into() })?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limit.megapixels * 1_000_000 {
        return Err(Error::TooLarge(width, height, limit));
    }
    if cut_off || width == 0 || height == 0 {
        return Err(Error::CutOff);
    }
    let orientation = decoder.orientation();
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if let Ok(orientation) = orientation {
        picture.apply_orientation(orientation);
    }
    Ok(match picture {
        DynamicImage::ImageLuma8(grey) => {
            let pixels = grey.iter().map(|&value| [value; 3]).collect::<Vec<_>>().into_flattened();
            Picture::from_raw(grey.width(), grey.height(), pixels).unwrap_or_default()
        }
        picture if picture.has_alpha() => flatten(picture.into_rgba8()),
        picture => picture.into_rgb8(),
    })
}

/// Whether the main picture's data reaches an end marker. The decoder pads one that does not.
pub fn jpeg_is_whole(mut source: impl BufRead + Seek) -> io::Result<bool> {
    let (mut marker, mut length, mut in_data) = ([0], [0; 2], false);
    loop {
        source.skip_until(0xff)?;
        marker[0] = 0xff;
        while marker == [0xff] {
            if source.read(&mut marker)? == 0 {
                return Ok(false);
            }
        }
        match marker[0] {
            0xd9 => return Ok(in_data),
            0x00 | 0x01 | 0xd0..=0xd8 => {}
            kind if source.read_exact(&mut length).is_ok() => {
                in_data |= kind == 0xda;
                source.seek_relative((i64::from(u16::from_be_bytes(length)) - 2).max(0))?;
            }
            _ => return Ok(false),
        }
    }
}

/// Lays a picture on white, or on black if it is light ink on a mostly clear ground.
pub fn flatten(picture: RgbaImage) -> Picture {
    let (width, height) = picture.dimensions();
    let (mut solid, mut dark, mut all) = (0u64, 0u64, 0u64);
    for pixel in picture.pixels().step_by(7) {
        all += 1;
        solid += u64::from(pixel[3] > 127);
        dark += u64::from(pixel[3] > 127 && pixel.0[..3].iter().any(|&value| value < 160));
    }
    let ground = if solid > 0 && solid * 3 < all * 2 && dark * 8 < solid { 0 } else { 255 };
    let mut bytes = picture.into_raw();
    let count = width as usize * height as usize;
    for index in 0..count {
        let alpha = u32::from(bytes[index * 4 + 3]);
        for channel in 0..3 {
            let ink = u32::from(bytes[index * 4 + channel]);
            bytes[index * 3 + channel] = ((ink * alpha + ground * (255 - alpha)) / 255) as u8;
        }
    }
    bytes.truncate(count * 3);
    bytes.shrink_to_fit();
    Picture::from_raw(width, height, bytes).unwrap_or_default()
}

/// The format that a file name asks for.
pub fn format_for(path: &Path) -> Result<ImageFormat, Error> {
    ImageFormat::from_path(path).ok().filter(ImageFormat::writing_enabled).ok_or(Error::Ending)
}

pub fn encode(
    picture: &Picture,
    format: ImageFormat,
    mut out: impl Write + Seek,
) -> Result<(), Error> {
    let written = match format {
        ImageFormat::Jpeg => {
            picture.write_with_encoder(JpegEncoder::new_with_quality(&mut out, 95))
        }
        ImageFormat::Png => picture.write_with_encoder(png::PngEncoder::new_with_quality(
            &mut out,
            png::CompressionType::Fast,
            png::FilterType::Up,
        )),
        _ => picture.write_to(&mut out, format),
    };
    written.map_err(|error| match error {
        ImageError::IoError(error) => Error::Io(error),
        other => Error::Unfit(other.to_string()),
    })?;
    Ok(out.flush()?)
}

/// Writes a picture in the format that its name asks for. A failure leaves the file as it was.
pub fn save(picture: &Picture, path: &Path) -> Result<(), Error> {
    let (format, draft) = (format_for(path)?, Draft::new(path)?);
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
