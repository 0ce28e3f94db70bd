//! Telling a JPEG that is cut off, which the decoder would pad with grey and accept.
//!
//! A JPEG is a series of markers, each 0xff and a code. Most open a segment of stated length, which
//! is skipped so that the end marker of a thumbnail inside it is not taken for the picture's own.

use std::io::{self, BufRead, Seek};

const MARKER: u8 = 0xff;
/// After 0xff in the picture's data, this says that it was data and no marker.
const STUFFING: u8 = 0x00;
const TEMPORARY: u8 = 0x01;
const FIRST_RESTART: u8 = 0xd0;
const START_OF_IMAGE: u8 = 0xd8;
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_DATA: u8 = 0xda;

/// Whether the main picture's data reaches an end marker.
pub fn jpeg_is_whole(mut source: impl BufRead + Seek) -> io::Result<bool> {
    match walk_to_end(&mut source) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
        other => other,
    }
}

/// Says whether any data came before the end marker.
fn walk_to_end(source: &mut (impl BufRead + Seek)) -> io::Result<bool> {
    let mut has_data = false;
    loop {
        match next_code(source)? {
            END_OF_IMAGE => return Ok(has_data),
            STUFFING | TEMPORARY | FIRST_RESTART..=START_OF_IMAGE => {}
            code => {
                has_data |= code == START_OF_DATA;
                skip_segment(source)?;
            }
        }
    }
}

fn next_code(source: &mut impl BufRead) -> io::Result<u8> {
    source.skip_until(MARKER)?;
    // Any number of 0xff may come before the code.
    let mut code = [MARKER];
    while code == [MARKER] {
        source.read_exact(&mut code)?;
    }
    Ok(code[0])
}

fn skip_segment(source: &mut (impl BufRead + Seek)) -> io::Result<()> {
    let mut length = [0; 2];
    source.read_exact(&mut length)?;
    // The length counts its own two bytes.
    source.seek_relative(u16::from_be_bytes(length).saturating_sub(2).into())
}
