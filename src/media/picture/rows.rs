//! PNG files a row at a time, for a picture that is too large to hold in full colour.

use std::io::{self, BufReader, Write};
use std::path::Path;

use png::{BitDepth, ColorType, Compression, Filter, Transformations};

use super::{Error, Limit};
use crate::media::file::Draft;
use crate::platform::disk::{self, File};

/// A chunk has twelve bytes of its own, and costs a write.
const CHUNK_BYTES: usize = 1 << 16;

pub struct Rows {
    reader: png::Reader<BufReader<File>>,
    /// What a clear bit and a set bit stand for, in a file with one bit to a pixel.
    pair: Option<[[u8; 3]; 2]>,
    colours: Vec<[u8; 3]>,
}

pub enum Row<'a> {
    Colours(&'a [[u8; 3]]),
    /// Eight pixels to a byte, the highest bit first. Each bit picks one of the `pair`.
    Bits {
        bytes: &'a [u8],
        pair: [[u8; 3]; 2],
    },
}

impl Rows {
    /// `None` unless it is a PNG file whose rows come in order and the right way up.
    pub fn open(path: &Path, limit: Limit) -> Option<Self> {
        // Looking into a pipe would use up its first bytes.
        disk::length(path)?;
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path).ok()?));
        let is_bits = decoder.read_header_info().ok()?.bit_depth == BitDepth::One;
        if !is_bits {
            decoder.set_transformations(Transformations::EXPAND);
        }
        let reader = decoder.read_info().ok()?;
        let info = reader.info();
        let pair = if is_bits { Some(opaque_pair(info)?) } else { None };
        let is_plain = !info.interlaced
            && info.exif_metadata.is_none()
            && info.bit_depth != BitDepth::Sixteen
            && u64::from(info.width) * u64::from(info.height) <= limit.pixels();
        is_plain.then_some(Self { reader, pair, colours: Vec::new() })
    }

    pub fn size(&self) -> [u32; 2] {
        self.reader.info().size().into()
    }

    /// `None` after the last row, and at one that is damaged or not opaque.
    pub fn next_row(&mut self) -> Option<Row<'_>> {
        let (kind, _) = self.reader.output_color_type();
        let bytes = self.reader.next_row().ok()??.data();
        if let Some(pair) = self.pair {
            return Some(Row::Bits { bytes, pair });
        }
        let pixels = bytes.chunks_exact(kind.samples());
        let has_alpha = matches!(kind, ColorType::GrayscaleAlpha | ColorType::Rgba);
        if has_alpha && pixels.clone().any(|pixel| pixel.last() != Some(&u8::MAX)) {
            return None;
        }
        self.colours.clear();
        match kind {
            ColorType::Rgb | ColorType::Indexed => return Some(Row::Colours(bytes.as_chunks().0)),
            ColorType::Grayscale => self.colours.extend(bytes.iter().map(|&grey| [grey; 3])),
            ColorType::GrayscaleAlpha => self.colours.extend(pixels.map(|pixel| [pixel[0]; 3])),
            ColorType::Rgba => {
                self.colours.extend(bytes.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]));
            }
        }
        Some(Row::Colours(&self.colours))
    }

    /// Reads what follows the last row.
    pub fn ends_well(&mut self) -> bool {
        self.reader.finish().is_ok()
    }
}

/// The two colours of a file with one bit to a pixel.
fn opaque_pair(info: &png::Info) -> Option<[[u8; 3]; 2]> {
    if info.trns.is_some() {
        return None;
    }
    match info.color_type {
        ColorType::Indexed => info.palette.as_ref()?.as_chunks().0.first_chunk().copied(),
        _ => Some([[u8::MIN; 3], [u8::MAX; 3]]),
    }
}

/// Writes a PNG file. A failure leaves the file as it was.
pub fn save_rows<R: AsRef<[[u8; 3]]>>(
    [width, height]: [u32; 2],
    row: impl Fn(u32) -> R,
    path: &Path,
) -> Result<(), Error> {
    let draft = Draft::new(path)?;
    let mut out = draft.writer()?;
    let mut encoder = png::Encoder::new(&mut out, width, height);
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header().map_err(to_io)?;
    let mut stream = writer.stream_writer_with_size(CHUNK_BYTES).map_err(to_io)?;
    for y in 0..height {
        stream.write_all(row(y).as_ref().as_flattened())?;
    }
    stream.finish().map_err(to_io)?;
    writer.finish().map_err(to_io)?;
    out.flush()?;
    drop(out);
    Ok(draft.finish()?)
}

fn to_io(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
