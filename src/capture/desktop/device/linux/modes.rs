//! The modes that a driver offers. A range of sizes or rates is sampled, never spelled out: an
//! idle v4l2loopback offers four billion rates.

use v4l::frameinterval::FrameIntervalEnum;
use v4l::framesize::FrameSizeEnum;
use v4l::video::Capture;
use v4l::{Device, FourCC, Fraction};

use crate::capture::desktop::camera::Setback;
use crate::capture::desktop::mode::{Encoding, Mode, Rate, Size};
use crate::capture::fault::Cause;

/// The driver's codes for what can be decoded.
const CODES: [(&[u8; 4], Encoding); 16] = [
    (b"MJPG", Encoding::Mjpeg),
    (b"JPEG", Encoding::Mjpeg),
    (b"YUYV", Encoding::Yuyv),
    (b"YVYU", Encoding::Yvyu),
    (b"UYVY", Encoding::Uyvy),
    (b"VYUY", Encoding::Vyuy),
    (b"NV12", Encoding::Nv12),
    (b"NV21", Encoding::Nv21),
    (b"YU12", Encoding::Yu12),
    (b"YV12", Encoding::Yv12),
    (b"RGB3", Encoding::Rgb),
    (b"BGR3", Encoding::Bgr),
    (b"BGR4", Encoding::Bgrx),
    (b"XR24", Encoding::Bgrx),
    (b"AR24", Encoding::Bgrx),
    (b"GREY", Encoding::Grey),
];

pub fn encoding(code: FourCC) -> Option<Encoding> {
    CODES.iter().find(|(known, _)| **known == code.repr).map(|&(_, encoding)| encoding)
}

/// The codes of a device's formats, in its own order.
pub fn codes(device: &Device) -> Result<Vec<FourCC>, Setback> {
    Ok(device.enum_formats()?.iter().map(|format| format.fourcc).collect())
}

/// The setback of a camera that has only these formats.
pub fn undecodable(codes: &[FourCC]) -> Setback {
    let names = codes.iter().map(|code| String::from_utf8_lossy(&code.repr).trim().into());
    Setback::Unusable(Cause::Formats(names.collect()))
}

/// Every mode that can be decoded. There is at least one.
pub fn offered(device: &Device) -> Result<Vec<Mode>, Setback> {
    let codes = codes(device)?;
    let mut modes = Vec::new();
    for &code in &codes {
        let Some(encoding) = encoding(code) else {
            tracing::info!(%code, "offered, but cannot be decoded");
            continue;
        };
        for size in sizes(device, code) {
            for rate in rates(device, code, size) {
                modes.push(Mode { encoding, size, rate });
            }
        }
    }
    if modes.is_empty() { Err(undecodable(&codes)) } else { Ok(modes) }
}

/// A driver need not list its sizes. It then answers a request with the nearest that it has.
fn sizes(device: &Device, code: FourCC) -> Vec<Size> {
    match device.enum_framesizes(code).as_deref() {
        Err(_) | Ok([]) => Size::USUAL.to_vec(),
        Ok(entries) => entries.iter().flat_map(|entry| sizes_in(&entry.size)).collect(),
    }
}

fn sizes_in(entry: &FrameSizeEnum) -> Vec<Size> {
    match entry {
        FrameSizeEnum::Discrete(size) => vec![Size::new(size.width, size.height)],
        FrameSizeEnum::Stepwise(range) => Size::USUAL
            .iter()
            .map(|usual| Size {
                width: snap(usual.width, range.min_width, range.max_width, range.step_width),
                height: snap(usual.height, range.min_height, range.max_height, range.step_height),
            })
            .collect(),
    }
}

/// The last step of a range that is not beyond what is wanted, or else its first.
fn snap(wanted: u32, least: u32, most: u32, step: u32) -> u32 {
    let above = wanted.min(most).saturating_sub(least);
    least + above - above % step.max(1)
}

/// A driver need not list its rates either.
fn rates(device: &Device, code: FourCC, size: Size) -> Vec<Option<Rate>> {
    match device.enum_frameintervals(code, size.width, size.height).as_deref() {
        Err(_) | Ok([]) => vec![None],
        Ok(entries) => entries.iter().map(|entry| Some(rate_in(&entry.interval))).collect(),
    }
}

/// The best rate of an entry. The driver rounds one from a range to its steps.
fn rate_in(entry: &FrameIntervalEnum) -> Rate {
    let range = match entry {
        FrameIntervalEnum::Discrete(interval) => return rate_of(*interval),
        FrameIntervalEnum::Stepwise(range) => range,
    };
    let fastest = rate_of(range.min);
    let slowest = rate_of(range.max);
    if fastest.per_second() < Rate::IDEAL.per_second() {
        fastest
    } else if slowest.per_second() > Rate::IDEAL.per_second() {
        slowest
    } else {
        Rate::IDEAL
    }
}

/// Drivers speak of seconds per frame.
fn rate_of(interval: Fraction) -> Rate {
    Rate { frames: interval.denominator, seconds: interval.numerator }
}

#[cfg(test)]
mod tests {
    use v4l::{frameinterval, framesize};

    use super::*;

    fn best_rate(min: Fraction, max: Fraction) -> f64 {
        let range = frameinterval::Stepwise { min, max, step: Fraction::new(1, 1) };
        rate_in(&FrameIntervalEnum::Stepwise(range)).per_second()
    }

    #[test]
    fn a_range_of_rates_gives_the_one_nearest_30() {
        assert_eq!(best_rate(Fraction::new(1, 1000), Fraction::new(u32::MAX, 1)), 30.0);
        assert_eq!(best_rate(Fraction::new(2, 15), Fraction::new(1, 1)), 7.5);
        assert_eq!(best_rate(Fraction::new(1, 120), Fraction::new(1, 50)), 50.0);
    }

    #[test]
    fn a_range_of_sizes_gives_the_usual_ones_on_its_steps() {
        let range = framesize::Stepwise {
            min_width: 400,
            max_width: 1600,
            step_width: 0,
            min_height: 32,
            max_height: 4096,
            step_height: 32,
        };
        let expected = [(1280, 704), (1600, 1056), (800, 576), (640, 480), (400, 224)];
        let expected = expected.map(|(width, height)| Size::new(width, height));
        assert_eq!(sizes_in(&FrameSizeEnum::Stepwise(range)), expected);
    }
}
