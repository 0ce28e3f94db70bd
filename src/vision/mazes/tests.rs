//! Mazes that the tests print, hold up and move about.

use std::f32::consts::TAU;

use image::imageops;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::hull::Hull;
use super::pieces::{MARKED, Meeting, pieces};
use super::{MazeSight, MazeVerdict};
use crate::media::Picture;
use crate::media::canvas::{Canvas, Dash, Pen, Style, Weight, around};
use crate::media::palette::hex;
use crate::sudoku::{Grid, samples};
use crate::vision::pages::{INK, MazePage, PAPER, Page, Pose, photograph};
use crate::vision::{Pace, Point, Tracker, point, scan};

const SIZE: (u32, u32) = (640, 480);
/// The side of a page that a test draws.
const PAGE: f32 = 660.0;

/// A page, and the way through it as places on the page.
struct Printed {
    picture: Picture,
    route: Vec<Point>,
    /// From one corridor to the next, as a share of the page.
    pitch: f32,
}

impl Printed {
    fn square(side: u32, seed: u64) -> Self {
        let page = MazePage::printed(side, seed);
        let route = page.route().into_iter().map(|[x, y]| point(x, y)).collect();
        Self { route, picture: page.picture(), pitch: 540.0 / PAGE / side as f32 }
    }

    /// Rings with one gap each, and a bar beside that gap which forces the way round to the next.
    /// The dots are in the middle and in the outermost corridor.
    fn round(seed: u64) -> Self {
        const RINGS: u8 = 7;
        const PITCH: f32 = 38.0;
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut canvas = blank();
        let at = |ring: f32, angle: f32| {
            [angle.cos(), angle.sin()].map(|part| PAGE / 2.0 + part * ring * PITCH)
        };
        let arc = |ring: f32, from: f32, to: f32| {
            (0..=90_u8).map(move |step| at(ring, from + (to - from) * f32::from(step) / 90.0))
        };
        let mut route = vec![at(0.0, 0.0)];
        let mut gap = 0.0;
        for ring in (1..RINGS).map(f32::from) {
            let half = 0.5 / ring;
            canvas.line(
                &arc(ring, gap + half, gap + TAU - half).collect::<Vec<_>>(),
                4.0,
                Dash::Solid,
                INK,
            );
            canvas.line(&[at(ring, gap - half), at(ring + 1.0, gap - half)], 4.0, Dash::Solid, INK);
            let next = gap + dice.random_range(1.5..4.0);
            route.extend(arc(ring + 0.5, gap, next));
            gap = next;
        }
        canvas.line(&arc(RINGS.into(), 0.0, TAU).collect::<Vec<_>>(), 4.0, Dash::Solid, INK);
        for (end, colour) in [(route[0], hex(0xe02020)), (route[route.len() - 1], hex(0x2040e0))] {
            canvas.fill(around(end, 11.0), 11.0, colour);
        }
        let route = route.into_iter().map(|[x, y]| point(x / PAGE - 0.5, y / PAGE - 0.5)).collect();
        Self { picture: canvas.into_picture(), route, pitch: PITCH / PAGE }
    }

    fn photo(&self, pose: Pose, seed: u32) -> Picture {
        photograph(&[(&self.picture, pose)], SIZE, seed)
    }

    /// Checks that a route, if there is one, is this page's and lies on it. Says whether there is one.
    fn bears(&self, sight: Option<&MazeSight>, pose: Pose) -> bool {
        let Some(sight) = sight.filter(|sight| !sight.route().is_empty()) else { return false };
        let on_page = |at: Point| pose.page_from_image(at.x, at.y);
        let drawn: Vec<Point> =
            sight.route().into_iter().map(on_page).map(|[x, y]| point(x, y)).collect();
        // A route cuts its corners, but one down the wrong corridor is a whole pitch out.
        let reach = self.pitch * 0.75;
        let ends = [self.route[0], self.route[self.route.len() - 1]];
        let is_between_ends =
            |at: &&Point| ends.iter().all(|end| end.distance(**at) > self.pitch * 2.0);
        for (first, second) in [(&drawn, &self.route), (&self.route, &drawn)] {
            let miss = |&at: &Point| {
                second
                    .windows(2)
                    .map(|step| off_line(at, step[0], step[1]))
                    .fold(f32::MAX, f32::min)
            };
            let worst = first.iter().filter(is_between_ends).map(miss).fold(0.0, f32::max);
            assert!(worst < reach, "the routes are {} corridors apart", worst / self.pitch);
        }
        true
    }
}

fn off_line(at: Point, from: Point, to: Point) -> f32 {
    let share = (at - from).dot(to - from) / (to - from).dot(to - from);
    at.distance(from.towards(to, share.clamp(0.0, 1.0)))
}

fn blank() -> Canvas {
    Canvas::new(PAGE as u32, PAGE as u32, PAPER)
}

fn in_still(picture: &Picture) -> Option<MazeSight> {
    scan(picture, None).unwrap().maze
}

fn verdict(picture: &Picture) -> Option<MazeVerdict> {
    in_still(picture).map(|sight| sight.verdict())
}

fn sway(frame: u32) -> Pose {
    let (sin, cos) = (frame as f32 * 0.2).sin_cos();
    Pose {
        centre: [320.0 + sin * 50.0, 240.0 + cos * 8.0],
        angle: sin * 0.12,
        tilt: cos * 0.15,
        ..Pose::PLAIN
    }
}

/// The frames until a route is shown, of a page that sways.
fn frames_to_solve(tracker: &mut Tracker, page: &Printed) -> usize {
    let is_solved = |frame: u32| {
        page.bears(
            tracker.next(&page.photo(sway(frame), frame)).unwrap().maze.as_ref(),
            sway(frame),
        )
    };
    (0..30).position(is_solved).expect("a route") + 1
}

#[test]
fn square_and_round_mazes_are_solved_in_any_pose() {
    let plain = Pose::PLAIN;
    let poses = [
        plain,
        Pose { angle: 2.4, size: 360.0, ..plain },
        Pose { tilt: 0.6, size: 360.0, ..plain },
        Pose { curl: 0.025, ..plain },
        Pose { light: 0.3, ..plain },
    ];
    for (seed, pose) in (0..).zip(poses) {
        for page in [Printed::square(6 + seed as u32 * 3, seed), Printed::round(seed)] {
            let sight = in_still(&page.photo(pose, 0));
            assert!(page.bears(sight.as_ref(), pose), "{seed}: {sight:?}");
        }
    }
}

#[test]
fn the_route_sticks_to_a_page_that_sways_jerks_and_is_partly_covered() {
    let hand = Picture::from_pixel(150, 260, [200, 150, 130].into());
    for page in [Printed::square(14, 1), Printed::round(1)] {
        let mut tracker = Tracker::default();
        let first = frames_to_solve(&mut tracker, &page) as u32;
        assert!(first <= 5);
        for frame in first..30 {
            let mut pose = sway(frame);
            pose.centre[0] += if frame > 12 { 60.0 } else { 0.0 };
            let mut picture = page.photo(pose, frame);
            if frame > 20 {
                imageops::overlay(&mut picture, &hand, 190, 220);
            }
            assert!(page.bears(tracker.next(&picture).unwrap().maze.as_ref(), pose), "{frame}");
        }
    }
}

#[test]
fn a_page_that_is_swapped_never_wears_the_last_ones_route() {
    let mut tracker = Tracker::default();
    for page in
        [Printed::square(12, 2), Printed::square(12, 3), Printed::round(2), Printed::round(3)]
    {
        assert!(frames_to_solve(&mut tracker, &page) > 1);
        // The next page then appears just where this one is.
        tracker.next(&page.photo(sway(0), 0)).unwrap();
    }
}

#[test]
fn a_maze_and_a_sudoku_take_each_others_place() {
    let maze = Printed::square(12, 4);
    let sudoku = photograph(&[(&Page::printed(&samples::first()).picture(), sway(0))], SIZE, 0);
    let mut tracker = Tracker::default();
    for _ in 0..2 {
        frames_to_solve(&mut tracker, &maze);
        let seen = tracker.next(&sudoku).unwrap();
        assert!(seen.maze.is_none() && seen.problem().is_none());
    }
}

#[test]
fn a_maze_on_the_wall_does_not_keep_a_sudoku_from_being_read() {
    let [left, right] =
        [200.0, 600.0].map(|x| Pose { centre: [x, 200.0], size: 350.0, ..Pose::PLAIN });
    let maze = MazePage::printed(10, 5).picture();
    let sudoku = Page::printed(&samples::first()).picture();
    let alone = photograph(&[(&maze, left)], (800, 400), 0);
    let both = photograph(&[(&maze, left), (&sudoku, right)], (800, 400), 0);
    let mut tracker = Tracker::default();
    assert!((0..3).any(|_| tracker.next(&alone).unwrap().maze.is_some()));
    assert!((0..30).any(|_| tracker.next(&both).unwrap().problem().is_none()));
    assert!(tracker.next(&both).unwrap().problem().is_none());
}

#[test]
fn a_fine_maze_is_not_taken_for_a_sudoku_with_faint_lines() {
    let pose = Pose { centre: [450.0, 450.0], size: 760.0, ..Pose::PLAIN };
    for seed in 0..4 {
        let page = Printed::square(18 + seed as u32, seed);
        let picture = photograph(&[(&page.picture, pose)], (900, 900), 0);
        assert!(page.bears(in_still(&picture).as_ref(), pose), "{seed}");
    }
}

#[test]
fn live_frames_go_on_while_the_maze_is_read() {
    let page = Printed::square(10, 6);
    let picture = page.photo(Pose::PLAIN, 0);
    let mut tracker = Tracker::new(Pace::Live);
    let mut sights = (0..100_000).filter_map(|_| tracker.next(&picture).unwrap().maze);
    assert_eq!(sights.next().unwrap().verdict(), MazeVerdict::Reading);
    assert!(sights.any(|sight| page.bears(Some(&sight), Pose::PLAIN)));
}

#[test]
fn what_keeps_a_maze_from_being_solved_is_told() {
    let page = Printed::square(12, 7);
    let low = Pose { centre: [320.0, 330.0], angle: 0.0, ..Pose::PLAIN };
    assert_eq!(verdict(&page.photo(low, 0)), Some(MazeVerdict::OutOfView));

    let mut covered = page.photo(Pose::PLAIN, 0);
    imageops::overlay(&mut covered, &Picture::from_pixel(130, 40, [190, 135, 110].into()), 60, 220);
    assert_eq!(verdict(&covered), Some(MazeVerdict::Covered));

    let closed = MazePage::with_gaps(12, 7, &[]).picture();
    assert_eq!(verdict(&photograph(&[(&closed, Pose::PLAIN)], SIZE, 0)), Some(MazeVerdict::NoEnds));
}

#[test]
fn a_wall_that_glare_or_motion_has_faded_is_no_short_cut() {
    let pose = Pose::PLAIN;
    for seed in 0..6 {
        let page = Printed::square(14, seed);
        let sharp = page.photo(pose, 0);
        let smear = 4 + seed as u32 * 2;
        let smeared = Picture::from_fn(SIZE.0, SIZE.1, |x, y| {
            let sum = |channel| {
                (0..smear)
                    .map(|on| {
                        u32::from(
                            sharp[((x + on).saturating_sub(smear / 2).min(SIZE.0 - 1), y)][channel],
                        )
                    })
                    .sum::<u32>()
            };
            [0, 1, 2].map(|channel| (sum(channel) / smear) as u8).into()
        });
        let glared = Picture::from_fn(SIZE.0, SIZE.1, |x, y| {
            let off = point(x as f32, y as f32).distance(point(300.0, 250.0))
                / (30.0 + seed as f32 * 10.0);
            let glare = (1.3 * (-off * off).exp()).min(1.0);
            sharp[(x, y)]
                .0
                .map(|value| (f32::from(value) * (1.0 - glare) + 255.0 * glare) as u8)
                .into()
        });
        assert!(page.bears(in_still(&sharp).as_ref(), pose));
        for spoilt in [smeared, glared] {
            page.bears(in_still(&spoilt).as_ref(), pose);
        }
    }
}

#[test]
fn other_pages_are_no_mazes() {
    let squares = |count: u8, is_black: &mut dyn FnMut(u8, u8) -> bool| {
        let mut canvas = blank();
        let side = 540.0 / f32::from(count);
        for (x, y) in (0..count).flat_map(|y| (0..count).map(move |x| (x, y))) {
            if is_black(x, y) {
                canvas.fill(
                    [60.0 + f32::from(x) * side, 60.0 + f32::from(y) * side, side, side],
                    0.0,
                    INK,
                );
            }
        }
        canvas.outline([60.0, 60.0, 540.0, 540.0], 0.0, 4.0, Dash::Solid, INK);
        canvas.into_picture()
    };
    let mut text = blank();
    for line in 0..18_u8 {
        let words = "Every wall has two sides, and a hand on one".split_at(usize::from(line));
        let at = [60.0, 70.0 + f32::from(line) * 30.0];
        text.text(
            &format!("{} {}", words.1, words.0),
            at,
            0.0,
            Style::new(25.0, Weight::Bold, INK),
        );
    }
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(8);
    let pages = [
        Page::printed(&Grid::EMPTY).picture(),
        Page::printed(&samples::first()).picture(),
        squares(8, &mut |x, y| (x + y) % 2 == 0),
        squares(25, &mut |_, _| dice.random_bool(0.5)),
        squares(25, &mut |_, y| y % 2 == 0),
        text.into_picture(),
    ];
    for (index, page) in pages.iter().enumerate() {
        let picture = photograph(&[(page, Pose::PLAIN)], SIZE, 0);
        let pyramid = crate::vision::pyramid::Pyramid::new(&picture).unwrap();
        assert!(super::in_still(&picture, &pyramid).is_none(), "{index}");
    }
}

#[test]
fn the_straightened_maze_is_read_as_its_true_cells() {
    let pose = Pose { tilt: 0.5, angle: -0.3, size: 310.0, ..Pose::PLAIN };
    let page = Printed::square(11, 9);
    let picture = page.photo(pose, 0);
    let (flat, _) = in_still(&picture).unwrap().flattened(&picture).unwrap();
    let graph = crate::maze::survey(&crate::maze::read(&flat, [None; 2]).unwrap());
    let route = crate::maze::search::shortest_route(&graph).unwrap();
    assert_eq!((graph.cells(), route.places(&graph).count()), (121, page.route.len()));
    assert_eq!(flat[(2, 2)].0, [255; 3]);
}

#[test]
fn ink_that_meets_at_a_corner_is_one_piece_and_floor_is_two() {
    let mask =
        image::GrayImage::from_fn(6, 6, |x, y| [MARKED * u8::from((x < 2) == (y < 2))].into());
    let areas =
        |meeting| pieces(&mask, meeting, 1).iter().map(|piece| piece.area()).collect::<Vec<_>>();
    assert_eq!(areas(Meeting::AtCorner), [20]);
    assert_eq!(areas(Meeting::AtSide), [16, 4]);
}

#[test]
fn a_missing_corner_is_restored() {
    let points = [[2.0, 0.0], [10.0, 0.0], [10.0, 8.0], [5.0, 5.0], [0.0, 8.0], [0.0, 1.0]];
    let hull = Hull::round(points.into_iter().map(|[x, y]| point(x, y))).unwrap();
    assert_eq!((hull.area(), hull.quadrilateral().unwrap().area()), (79.0, 80.0));
    assert_eq!([point(7.0, 4.0), point(12.0, 4.0)].map(|at| hull.depth(at)), [3.0, -2.0]);
}
