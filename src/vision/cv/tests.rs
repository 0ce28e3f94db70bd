//! The plain operations, beside OpenCV's.

use image::GrayImage;

use super::{native, plain};
use crate::sudoku::samples;
use crate::vision::pages::{Page, Pose, photograph};

fn greatest_difference(one: Option<GrayImage>, other: Option<GrayImage>) -> u8 {
    let [one, other] = [one, other].map(Option::unwrap);
    assert_eq!(one.dimensions(), other.dimensions());
    one.iter().zip(other.iter()).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

#[test]
fn every_operation_gives_what_opencv_does() {
    let page = Page::printed(&samples::first()).picture();
    for size in [(641, 479), (300, 200), (4, 3)] {
        let picture = photograph(&[(&page, Pose::PLAIN)], size, 1);
        assert!(greatest_difference(native::grey(&picture), plain::grey(&picture)) <= 1);
        let plane = &native::grey(&picture).unwrap();
        assert_eq!(greatest_difference(native::halve(plane), plain::halve(plane)), 0);
        assert!(greatest_difference(native::blur(plane), plain::blur(plane)) <= 1);
        for side in [1, 4, 5, 23] {
            assert!(native::dilate(plane, side) == plain::dilate(plane, side), "{side}");
            assert!(native::erode(plane, side) == plain::erode(plane, side), "{side}");
        }
        for margin in [1.0, 2.5, -2.5, -3.0] {
            let mask = native::threshold(plane, margin).unwrap();
            assert!(plain::threshold(plane, margin).unwrap() == mask, "{margin}");
            assert!(native::contours(&mask) == plain::contours(&mask), "{margin}");
        }
    }
}
