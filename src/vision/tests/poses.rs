//! A followed page is shown where it truly is, or not at all, however it jumps between frames.

use std::f32::consts::PI;

use super::sheet::Sheet;
use crate::media::Picture;
use crate::sudoku::{Shape, samples};
use crate::vision::pages::{Pose, photograph};
use crate::vision::{Point, Tracker, point};

/// The board's side as a share of its sheet's.
const BOARD: f32 = 540.0 / 660.0;
const STILL: Pose = Pose { tilt: 0.0, ..Pose::PLAIN };
const CELL: f32 = STILL.size * BOARD / 9.0;

fn top_left(pose: Pose) -> Point {
    let (sin, cos) = pose.angle.sin_cos();
    point(pose.centre[0], pose.centre[1]) + point(sin - cos, -sin - cos) * (pose.size * BOARD / 2.0)
}

fn frame(page: &Picture, pose: Pose) -> Picture {
    photograph(&[(page, pose)], (640, 480), 0)
}

/// Its givens stand in the same places upside down, as most puzzles' do.
fn symmetrical_page() -> Picture {
    Sheet::new(9).ruled(&Shape::CLASSIC).digits(&samples::first().into()).picture()
}

#[test]
fn a_page_that_turns_or_jumps_between_frames_is_never_shown_in_the_wrong_pose() {
    let page = symmetrical_page();
    let first = frame(&page, STILL);
    for (quarters, cells) in [(2, 0), (2, 1), (2, 6), (1, 0), (3, 3), (0, 1), (0, 3), (0, 6)] {
        let angle = STILL.angle + quarters as f32 * PI / 2.0;
        let pose = Pose { angle, centre: [320.0 + cells as f32 * CELL, 240.0], ..STILL };
        let sharp = frame(&page, pose);
        // The network is unsure of blurred digits, and so cannot contradict a wrong pose.
        let blurred = image::imageops::fast_blur(&sharp, 3.0);
        let mut tracker = Tracker::default();
        assert_eq!(tracker.next(&first).unwrap().problem(), None);
        let mut is_shown = false;
        for picture in [&blurred, &blurred, &sharp] {
            let scan = tracker.next(picture).unwrap();
            is_shown = scan.problem().is_none();
            if is_shown {
                let miss = scan.board.unwrap().lattice.corners()[0].distance(top_left(pose));
                assert!(miss < CELL / 3.0, "{miss} px off after {quarters} turns, {cells} cells");
            }
        }
        assert!(is_shown, "not found again after {quarters} turns, {cells} cells");
    }
}

#[test]
fn a_lattice_that_catches_on_one_corner_of_a_page_come_nearer_is_not_shown() {
    let page = symmetrical_page();
    for growth in [0.86, 0.9, 1.1, 1.14] {
        let mut tracker = Tracker::default();
        assert_eq!(tracker.next(&frame(&page, STILL)).unwrap().problem(), None);
        // The bottom right corner stays where it was.
        let shift = (top_left(STILL) - point(320.0, 240.0)) * (growth - 1.0);
        let centre = [320.0 + shift.x, 240.0 + shift.y];
        let pose = Pose { centre, size: STILL.size * growth, ..STILL };
        let board = tracker.next(&frame(&page, pose)).unwrap().board.unwrap();
        assert!(board.lattice.corners()[0].distance(top_left(pose)) < CELL / 3.0, "{growth}");
    }
}

#[test]
fn bare_lines_do_not_confirm_a_pose() {
    let mut tracker = Tracker::default();
    assert_eq!(tracker.next(&frame(&symmetrical_page(), STILL)).unwrap().problem(), None);
    let empty = Sheet::new(9).ruled(&Shape::CLASSIC).picture();
    assert!(tracker.next(&frame(&empty, STILL)).unwrap().problem().is_some());
}
