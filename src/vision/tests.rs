//! The whole pipeline on pages and clips that the tests render and distort.

mod kinds;
mod poses;
mod sheet;

use std::f32::consts::PI;

use super::overlay::{Aid, Painter};
use super::pages::{INK, Page, Pose, photograph};
use super::*;
use crate::media::Picture;
use crate::media::palette::hex;
use crate::sudoku::generator::{Wish, generate};
use crate::sudoku::logic::Level;
use crate::sudoku::{Cell, CellSet, Digit, Grid, fast, samples};

fn photo(page: &Picture, pose: Pose) -> Picture {
    photograph(&[(page, pose)], (640, 480), 0)
}

fn solved(scan: &Scan) -> Option<Grid> {
    scan.reading()
        .filter(|reading| reading.solution.is_ok())
        .and_then(|reading| reading.givens.to_grid())
}

#[test]
fn pages_are_read_in_any_pose() {
    let plain = Pose::PLAIN;
    let poses = [
        plain,
        Pose { angle: PI / 2.0 + 0.1, ..plain },
        Pose { angle: PI, ..plain },
        Pose { angle: 0.7, size: 360.0, ..plain },
        Pose { tilt: 0.7, size: 360.0, ..plain },
        Pose { curl: 0.035, ..plain },
        Pose { light: 0.2, ..plain },
        Pose { size: 150.0, ..plain },
    ];
    for (seed, pose) in (0..).zip(poses) {
        let puzzle = generate(Wish::Level(Level::Medium), seed);
        // A lens averages what a pixel covers.
        let side = pose.size as u32 * 3 / 2;
        let picture =
            photo(&image::imageops::thumbnail(&Page::printed(&puzzle).picture(), side, side), pose);
        assert_eq!(solved(&scan(&picture, None).unwrap()), Some(puzzle), "pose {seed}");
        let mirrored = image::imageops::flip_horizontal(&picture);
        assert_eq!(solved(&scan(&mirrored, None).unwrap()), Some(puzzle), "mirrored pose {seed}");
    }
}

#[test]
fn an_apps_coloured_entries_are_not_givens() {
    let mut entries = Grid::EMPTY;
    entries[Cell::at(0, 2)] = Digit::new(5);
    entries[Cell::at(0, 3)] = Digit::new(6);
    let page =
        Page::new(&samples::first(), hex(0x20242c), hex(0xe8e8e8)).typed(&entries, hex(0x50a0ff));
    let scan = scan(&page.picture(), None).unwrap();
    assert_eq!(solved(&scan), Some(samples::first()));
    assert_eq!(scan.reading().unwrap().entries, entries.into());
}

#[test]
fn the_larger_puzzle_leads_and_a_click_takes_the_other() {
    let puzzles = [samples::first(), samples::named("inkala_2012").unwrap()];
    let pages = puzzles.map(|puzzle| Page::printed(&puzzle).picture());
    let large = Pose { centre: [620.0, 240.0], size: 400.0, ..Pose::PLAIN };
    let small = Pose { centre: [200.0, 240.0], size: 300.0, ..Pose::PLAIN };
    let picture = photograph(&[(&pages[0], large), (&pages[1], small)], (860, 480), 0);
    let first = scan(&picture, None).unwrap();
    assert_eq!(solved(&first), Some(puzzles[0]));
    assert_eq!(first.others.len(), 1);
    assert_eq!(solved(&scan(&picture, Some(point(200.0, 240.0))).unwrap()), Some(puzzles[1]));
}

#[test]
fn pictures_without_a_puzzle_give_no_solution() {
    let chessboard =
        Picture::from_fn(400, 400, |x, y| [((x / 40 + y / 40) % 2 * 255) as u8; 3].into());
    let empty_grid = Page::printed(&Grid::EMPTY).picture();
    for picture in [
        Picture::new(1, 1),
        Picture::new(3000, 2),
        chessboard,
        empty_grid,
        photograph(&[], (300, 200), 1),
    ] {
        assert!(scan(&picture, None).unwrap().problem().is_some());
    }
    assert_eq!(scan(&Picture::new(320, 240), None).unwrap().problem(), Some(Problem::TooDark));
    let inkala = Page::printed(&samples::named("inkala_2012").unwrap()).picture();
    let cut_off = photo(&inkala, Pose { centre: [550.0, 240.0], ..Pose::PLAIN });
    assert_eq!(scan(&cut_off, None).unwrap().problem(), Some(Problem::OutOfView));
}

#[test]
fn tracking_survives_a_hand_and_the_edge_and_lets_go_of_a_swap() {
    let puzzle = samples::first();
    let mut tracker = Tracker::default();
    let page = Page::printed(&puzzle).picture();
    let pose = |frame: u32| Pose {
        centre: [320.0 + frame as f32 * 9.0, 240.0],
        angle: frame as f32 * 0.01,
        ..Pose::PLAIN
    };
    for frame in 0..30 {
        let mut picture = photograph(&[(&page, pose(frame))], (640, 480), frame);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            if (5..15).contains(&frame) && (300..440).contains(&x) && y > 230 {
                *pixel = [200, 150, 130].into();
            }
        }
        let scan = tracker.next(&picture).unwrap();
        assert_eq!(solved(&scan), Some(puzzle), "frame {frame}");
        let board = scan.board.unwrap();
        let middle = board.lattice.image_from_board(point(4.5, 4.5));
        assert!(middle.distance(point(pose(frame).centre[0], 240.0)) < 2.5, "frame {frame}");
        assert!(board.reading.entries.is_blank(), "frame {frame}");
    }
    assert_eq!(solved(&tracker.next(&photo(&page, Pose::PLAIN)).unwrap()), Some(puzzle));
    // The hardest swap: the same layout in the same place, with two digits exchanged.
    let swapped = Grid::from_values(
        puzzle.to_values().map(|v| [0, 1, 2, 8, 4, 5, 6, 7, 3, 9][usize::from(v)]),
    );
    let next = photo(&Page::printed(&swapped).picture(), Pose::PLAIN);
    assert_eq!(solved(&tracker.next(&next).unwrap()), Some(swapped));
}

#[test]
fn a_still_page_holds_still_and_new_handwriting_is_picked_up() {
    let mut tracker = Tracker::default();
    let cell = Cell::at(0, 2);
    let pages =
        [Page::printed(&samples::first()), Page::printed(&samples::first()).with_seven(cell)]
            .map(Page::picture);
    let frame = |frame: u32| {
        photograph(&[(&pages[usize::from(frame > 3)], Pose::PLAIN)], (640, 480), frame)
    };
    let boards: Vec<Board> =
        (0..16).map(|at| tracker.next(&frame(at)).unwrap().board.unwrap()).collect();
    for pair in boards.windows(2) {
        assert!((pair[0].lattice.corners()[0] - pair[1].lattice.corners()[0]).length() < 0.2);
    }
    let reading = &boards[15].reading;
    assert_eq!(reading.entries.filled(), CellSet::only(cell));
    assert_eq!(reading.entries[cell], Digit::new(7));
    assert_eq!(reading.transcript().marking().wrong, CellSet::only(cell));
}

#[test]
fn a_given_that_one_frame_passes_off_as_an_entry_is_taken_back() {
    let cell = Cell::at(0, 2);
    let mut extra = Grid::EMPTY;
    extra[cell] = fast::solve(&samples::first()).unique().unwrap()[cell];
    let [printed, coloured] = [INK, hex(0x2060e0)]
        .map(|ink| Page::printed(&samples::first()).typed(&extra, ink).picture());
    let after = |later: &Picture| {
        let mut tracker = Tracker::default();
        let first = tracker.next(&photo(&coloured, Pose::PLAIN)).unwrap();
        assert_eq!(solved(&first), Some(samples::first()));
        let frame = photo(later, Pose::PLAIN);
        let scans: Vec<Scan> = (0..25).map(|_| tracker.next(&frame).unwrap()).collect();
        let reading = scans[24].reading().unwrap();
        [reading.givens[cell], reading.entries[cell]]
    };
    assert_eq!(after(&printed), [extra[cell], None]);
    assert_eq!(after(&coloured), [None, extra[cell]]);
}

#[test]
fn the_overlay_puts_the_solution_on_the_page() {
    let mut picture =
        photo(&Page::printed(&samples::first()).picture(), Pose { curl: 0.02, ..Pose::PLAIN });
    let board = scan(&picture, None).unwrap().board.unwrap();
    Painter::default().paint(&mut picture, &board, Aid::Solution);
    let again = scan(&picture, None).unwrap().board.unwrap().reading;
    assert_eq!(
        again.givens.over(&again.entries).to_grid(),
        fast::solve(&samples::first()).unique()
    );
}

#[test]
fn the_edge_of_a_tight_crop_is_not_taken_for_the_border() {
    let page = Page::new(&samples::first(), hex(0xffffff), hex(0)).picture();
    let crop = image::imageops::crop_imm(&page, 48, 48, 570, 564).to_image();
    let mut picture = Picture::from_pixel(640, 480, [120, 100, 80].into());
    image::imageops::overlay(&mut picture, &image::imageops::thumbnail(&crop, 190, 188), 200, 100);
    let scan = scan(&picture, None).unwrap();
    assert_eq!(solved(&scan), Some(samples::first()));
    assert!((scan.board.unwrap().lattice.corners()[2] - point(383.5, 283.5)).length() < 3.0);
}
