//! TIFFs whose pixels are places in a table of colours, which `image` does not read.
//!
//! The `tiff` crate knows every layout and compression, but refuses a picture that says it has a
//! palette. So it is shown the file with that one byte changed to say "grey", and the greys that it
//! returns are looked up here. Greys of under eight bits, which `image` also lacks, are a palette
//! that goes from black to white.

use std::io::{self, Read, Seek, SeekFrom};

use image::error::DecodingError;
use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageError, ImageFormat, ImageResult};
use tiff::decoder::{Decoder, Limits};
use tiff::tags::{PhotometricInterpretation, Tag};
use tiff::{TiffError, TiffFormatError, TiffResult, TiffUnsupportedError};

const PALETTE: u8 = PhotometricInterpretation::RGBPalette.to_u16() as u8;
const GREY: u8 = PhotometricInterpretation::BlackIsZero.to_u16() as u8;
/// A whole picture may be one strip, and the largest allowed has two samples of two bytes a pixel.
const MOST_STRIP_BYTES: usize = 1 << 30;

/// Whether this TIFF is one for `PaletteTiff`. The source is left at its start.
pub fn is_needed(source: &mut (impl Read + Seek)) -> io::Result<bool> {
    let needed = Decoder::new(&mut *source).is_ok_and(|mut decoder| {
        has_palette(&mut decoder) || matches!(decoder.colortype(), Ok(tiff::ColorType::Gray(2..8)))
    });
    source.rewind()?;
    Ok(needed)
}

fn has_palette(decoder: &mut Decoder<impl Read + Seek>) -> bool {
    decoder.get_tag_unsigned(Tag::PhotometricInterpretation).is_ok_and(|kind: u8| kind == PALETTE)
}

pub struct PaletteTiff<R: Read + Seek> {
    decoder: Decoder<Disguised<R>>,
    size: (u32, u32),
    /// Of each sample.
    bits: u8,
    /// Whether each index is followed by an alpha.
    has_alpha: bool,
    /// One for every index that `bits` can hold.
    colours: Vec<[u8; 3]>,
}

impl<R: Read + Seek> PaletteTiff<R> {
    pub fn new(source: R) -> ImageResult<Self> {
        Self::open(source).map_err(image_error)
    }

    fn open(mut source: R) -> TiffResult<Self> {
        let palette_byte = find_palette_byte(&mut source)?;
        source.rewind()?;
        let mut limits = Limits::default();
        limits.intermediate_buffer_size = MOST_STRIP_BYTES;
        let disguised = Disguised { source, position: 0, palette_byte };
        let mut decoder = Decoder::new(disguised)?.with_limits(limits);
        let samples = decoder.colortype()?;
        let bits = samples.bit_depth();
        if !matches!(bits, 1..=8 | 16) || samples.num_samples() > 2 {
            return Err(TiffUnsupportedError::UnsupportedColorType(samples).into());
        }
        let colours = match palette_byte {
            Some(_) => colour_map(&decoder.get_tag_u16_vec(Tag::ColorMap)?, bits)?,
            None => (0..1 << bits).map(|grey| [to_byte(grey, bits); 3]).collect(),
        };
        // An alpha in a plane of its own is left unread.
        let has_alpha = samples.num_samples() == 2 && decoder.image_buffer_layout()?.planes == 1;
        Ok(Self { size: decoder.dimensions()?, decoder, bits, has_alpha, colours })
    }

    fn expand(&self, row: &[u8], out: &mut [u8]) {
        let colour = |place| self.colours[sample(row, place, self.bits)];
        if self.has_alpha {
            for (x, pixel) in out.as_chunks_mut().0.iter_mut().enumerate() {
                let [red, green, blue] = colour(2 * x);
                *pixel = [red, green, blue, to_byte(sample(row, 2 * x + 1, self.bits), self.bits)];
            }
        } else {
            for (x, pixel) in out.as_chunks_mut().0.iter_mut().enumerate() {
                *pixel = colour(x);
            }
        }
    }
}

impl<R: Read + Seek> ImageDecoder for PaletteTiff<R> {
    fn dimensions(&self) -> (u32, u32) {
        self.size
    }

    fn color_type(&self) -> ColorType {
        if self.has_alpha { ColorType::Rgba8 } else { ColorType::Rgb8 }
    }

    fn orientation(&mut self) -> ImageResult<Orientation> {
        let tag = self.decoder.find_tag_unsigned(Tag::Orientation).map_err(image_error)?;
        Ok(tag.and_then(Orientation::from_exif).unwrap_or(Orientation::NoTransforms))
    }

    fn read_image(mut self, out: &mut [u8]) -> ImageResult<()> {
        let mut samples = vec![0; self.decoder.image_buffer_layout().map_err(image_error)?.len];
        self.decoder.read_image_bytes(&mut samples).map_err(image_error)?;
        let height = self.size.1 as usize;
        let rows = samples.chunks_exact(samples.len() / height);
        let out_rows = out.chunks_exact_mut(out.len() / height);
        for (row, out_row) in rows.zip(out_rows) {
            self.expand(row, out_row);
        }
        Ok(())
    }

    fn read_image_boxed(self: Box<Self>, out: &mut [u8]) -> ImageResult<()> {
        (*self).read_image(out)
    }
}

fn image_error(error: TiffError) -> ImageError {
    match error {
        TiffError::IoError(error) => ImageError::IoError(error),
        other => ImageError::Decoding(DecodingError::new(ImageFormat::Tiff.into(), other)),
    }
}

/// The file lists all the reds, then the greens, then the blues, in 16 bits each.
fn colour_map(values: &[u16], bits: u8) -> TiffResult<Vec<[u8; 3]>> {
    let count = 1 << bits;
    if values.len() != 3 * count {
        return Err(TiffFormatError::InvalidCountForTag(Tag::ColorMap, values.len()).into());
    }
    // Some programs write values of 8 bits. Taken as 16, their pictures would be all black.
    let shift = if values.iter().all(|&value| value <= 0xff) { 0 } else { 8 };
    let colour = |index| [0, 1, 2].map(|channel| (values[channel * count + index] >> shift) as u8);
    Ok((0..count).map(colour).collect())
}

/// A row's sample at a place. Those of up to a byte are packed from the high bit down.
fn sample(row: &[u8], place: usize, bits: u8) -> usize {
    let start = place * usize::from(bits);
    let pair = [row[start / 8], row.get(start / 8 + 1).copied().unwrap_or(0)];
    match bits {
        16 => u16::from_ne_bytes(pair).into(),
        _ => (u16::from_be_bytes(pair) << (start % 8) >> (16 - bits)).into(),
    }
}

/// A sample on the scale from 0 to 255.
fn to_byte(sample: usize, bits: u8) -> u8 {
    (sample * 255 / ((1 << bits) - 1)) as u8
}

/// Where in the file the first picture says that it has a palette, if it does.
///
/// A directory is a count and then entries. Each is a tag and a type of two bytes, and then a count
/// and a value, which have four bytes each, or eight in a BigTIFF.
fn find_palette_byte(source: &mut (impl Read + Seek)) -> TiffResult<Option<u64>> {
    const BIG_TIFF: u16 = 43;
    let mut decoder = Decoder::new(source)?;
    let Some(directory) = decoder.ifd_pointer() else { return Ok(None) };
    if !has_palette(&mut decoder) {
        return Ok(None);
    }
    decoder.goto_offset(2)?;
    let (count_bytes, field_bytes) =
        if decoder.read_short()? == BIG_TIFF { (8, 8) } else { (2, 4) };
    let mut entry = directory.0 + count_bytes;
    // `has_palette` found the tag, so it is there.
    loop {
        decoder.goto_offset_u64(entry)?;
        if decoder.read_short()? == Tag::PhotometricInterpretation.to_u16() {
            break;
        }
        entry += 4 + 2 * field_bytes;
    }
    // Whatever its type and byte order, the value has one byte that is not zero.
    let value = entry + 4 + field_bytes;
    decoder.goto_offset_u64(value)?;
    for place in value..value + field_bytes {
        if decoder.read_byte()? == PALETTE {
            return Ok(Some(place));
        }
    }
    Err(TiffUnsupportedError::UnknownInterpretation.into())
}

/// A file that reads as grey where it says that it has a palette.
struct Disguised<R> {
    source: R,
    position: u64,
    palette_byte: Option<u64>,
}

impl<R: Read> Read for Disguised<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(out)?;
        let span = self.position..self.position + count as u64;
        if let Some(place) = self.palette_byte
            && span.contains(&place)
        {
            out[(place - span.start) as usize] = GREY;
        }
        self.position = span.end;
        Ok(count)
    }
}

impl<R: Seek> Seek for Disguised<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = self.source.seek(to)?;
        Ok(self.position)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Seek, Write};

    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};
    use tiff::encoder::compression::{CompressionAlgorithm, Deflate, Lzw, Packbits};
    use tiff::encoder::{TiffEncoder, TiffKind};
    use tiff::tags::{CompressionMethod, Tag};

    use super::{GREY, PALETTE};
    use crate::media::Picture;
    use crate::media::picture::{Error, PHOTO, decode};

    /// Odd, so that rows end in the middle of a byte.
    const WIDTH: u32 = 13;
    const HEIGHT: u32 = 5;

    fn index_at(x: u32, y: u32, bits: u8) -> u32 {
        (x * 4099 + y * 37) % (1 << bits)
    }

    fn colour_of(index: u32) -> [u8; 3] {
        [index as u8, (index >> 8) as u8, !(index * 3) as u8]
    }

    fn packed_row(y: u32, bits: u8) -> Vec<u8> {
        let indices = (0..WIDTH).map(|x| index_at(x, y, bits));
        if bits == 16 {
            return indices.flat_map(|index| (index as u16).to_ne_bytes()).collect();
        }
        let digits: Vec<u8> = indices
            .flat_map(|index| (0..bits).rev().map(move |bit| (index >> bit & 1) as u8))
            .collect();
        let byte = |digits: &[u8]| (0..8).rev().zip(digits).map(|(bit, one)| one << bit).sum();
        digits.chunks(8).map(byte).collect()
    }

    fn write(
        mut encoder: TiffEncoder<impl Write + Seek, impl TiffKind>,
        kind: u8,
        bits: u8,
        method: CompressionMethod,
    ) {
        let mut directory = encoder.image_directory().unwrap();
        let rows: Vec<u8> = (0..HEIGHT).flat_map(|y| packed_row(y, bits)).collect();
        let mut strip = Vec::new();
        let written = match method {
            CompressionMethod::LZW => Lzw.write_to(&mut strip, &rows),
            CompressionMethod::Deflate => Deflate::default().write_to(&mut strip, &rows),
            CompressionMethod::PackBits => Packbits.write_to(&mut strip, &rows),
            _ => strip.write(&rows).map(|count| count as u64),
        };
        written.unwrap();
        let offset = directory.write_data(&strip[..]).unwrap();
        let map: Vec<u16> = (0..3)
            .flat_map(|channel| (0..1 << bits).map(move |index| colour_of(index)[channel]))
            .map(|value| u16::from(value) * 257)
            .collect();
        directory.write_tag(Tag::ColorMap, &map[..]).unwrap();
        for (tag, value) in [
            (Tag::ImageWidth, WIDTH as u16),
            (Tag::ImageLength, HEIGHT as u16),
            (Tag::BitsPerSample, bits.into()),
            (Tag::Compression, method.to_u16()),
            (Tag::PhotometricInterpretation, kind.into()),
            (Tag::StripOffsets, offset as u16),
            (Tag::StripByteCounts, strip.len() as u16),
        ] {
            directory.write_tag(tag, value).unwrap();
        }
        directory.finish().unwrap();
    }

    fn tiff(kind: u8, bits: u8, method: CompressionMethod) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        write(TiffEncoder::new(&mut file).unwrap(), kind, bits, method);
        file.into_inner()
    }

    fn read(bytes: &[u8]) -> Result<Picture, Error> {
        decode(Cursor::new(bytes), PHOTO)
    }

    fn expected(bits: u8) -> Picture {
        Picture::from_fn(WIDTH, HEIGHT, |x, y| colour_of(index_at(x, y, bits)).into())
    }

    #[test]
    fn every_depth_and_compression_gives_the_palettes_colours() {
        use CompressionMethod::{Deflate, LZW, PackBits};
        for bits in (1..=8).chain([16]) {
            for method in [CompressionMethod::None, LZW, Deflate, PackBits] {
                let picture = read(&tiff(PALETTE, bits, method)).unwrap();
                assert!(picture == expected(bits), "{bits} bits, {method:?}");
            }
        }
    }

    #[test]
    fn a_big_tiff_is_read_too() {
        let mut file = Cursor::new(Vec::new());
        write(TiffEncoder::new_big(&mut file).unwrap(), PALETTE, 4, CompressionMethod::LZW);
        assert!(read(file.get_ref()).unwrap() == expected(4));
    }

    #[test]
    fn greys_of_four_bits_go_from_black_to_white() {
        let picture = read(&tiff(GREY, 4, CompressionMethod::None)).unwrap();
        let grey = |x, y| [index_at(x, y, 4) as u8 * 17; 3].into();
        assert!(picture == Picture::from_fn(WIDTH, HEIGHT, grey));
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_without_a_panic() {
        let whole = tiff(PALETTE, 2, CompressionMethod::PackBits);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut refused = 0;
        for _ in 0..2000 {
            let mut bytes = whole.clone();
            bytes[dice.random_range(0..whole.len())] = dice.random_range(0..20);
            refused += usize::from(read(&bytes).is_err());
        }
        assert!((1..2000).contains(&refused));
        assert!(matches!(read(&whole[..whole.len() - 20]), Err(Error::CutOff)));
    }
}
