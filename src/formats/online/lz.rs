//! lz-string's Base64 flavour, in which links pack their JSON.
//!
//! It is LZW over UTF-16. Each code stands for a letter spelled out after it, for the end, or for
//! a phrase met before; every phrase with the letter after it becomes a new one. So a text can be
//! as long as the square of its code, and the libraries unpack without a limit. Unpacking is
//! therefore done here, and only packing by a library.

use std::ops::Range;

use crate::formats::error::Cause;
use crate::formats::limits::MOST_VARIANT_BYTES;

const NARROW_LETTER: usize = 0;
const WIDE_LETTER: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

pub fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

/// Whatever follows the code's own end is ignored.
pub fn unpack(code: &str) -> Result<String, Cause> {
    let figures = code.bytes().map_while(figure);
    let mut bits = figures.flat_map(|figure| (0..6).rev().map(move |place| figure >> place & 1));
    let mut text: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        let highest = END + phrases.len() + usize::from(previous.is_some());
        let grown = previous.map(|previous| previous.start..previous.end + 1);
        match take(&mut bits, highest.ilog2() + 1)? {
            kind @ (NARROW_LETTER | WIDE_LETTER) => {
                text.push(take(&mut bits, 8 << kind)? as u16);
                phrases.push(start..start + 1);
            }
            END => return Ok(String::from_utf16_lossy(&text)),
            // The newest phrase may be used at once, and then ends in its own first letter.
            code if code <= highest => {
                let phrase = phrases.get(code - FIRST_PHRASE).or(grown.as_ref());
                for index in phrase.ok_or(Cause::DamagedCode)?.clone() {
                    text.push(text[index]);
                }
            }
            _ => return Err(Cause::DamagedCode),
        }
        if text.len() > MOST_VARIANT_BYTES {
            return Err(Cause::VariantTooLarge);
        }
        phrases.extend(grown);
        previous = Some(start..text.len());
    }
}

/// Mail and forms turn a `+` into a space, and the flavour for addresses has `-` for `/`.
fn figure(letter: u8) -> Option<u8> {
    match letter {
        b'A'..=b'Z' => Some(letter - b'A'),
        b'a'..=b'z' => Some(letter - b'a' + 26),
        b'0'..=b'9' => Some(letter - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

/// A number of this many bits, the lowest first.
fn take(bits: &mut impl Iterator<Item = u8>, count: u32) -> Result<usize, Cause> {
    let mut number = 0;
    for place in 0..count {
        number |= usize::from(bits.next().ok_or(Cause::DamagedCode)?) << place;
    }
    Ok(number)
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn what_the_library_packs_is_unpacked() {
        let letters = ['a', 'a', 'a', 'b', '{', '"', 'é', '数', '🙂'];
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        for length in 0..400 {
            let text: String = (0..length).map(|_| letters[dice.random_range(0..9)]).collect();
            assert_eq!(unpack(&pack(&text)), Ok(text));
        }
    }

    #[test]
    fn a_short_code_for_gigabytes_is_stopped_at_the_limit() {
        // A letter, and then the newest phrase again and again: 2 billion letters in all.
        let mut bits = vec![0, 0, 1, 0, 0, 0, 0, 1, 1, 0];
        for code in 4..65_000usize {
            bits.extend((0..=code.ilog2()).map(|place| (code >> place & 1) as u8));
        }
        let letters: Vec<u8> = (b'A'..=b'Z').chain(b'a'..=b'z').chain(*b"0123456789+/").collect();
        let letter = |six: &[u8]| letters[six.iter().fold(0, |sum, &bit| sum * 2 + bit as usize)];
        let code: String = bits.chunks(6).map(|six| char::from(letter(six))).collect();
        assert_eq!(unpack(&code), Err(Cause::VariantTooLarge));
    }
}
