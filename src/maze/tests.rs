//! Generated mazes, dressed up as the pictures that people have.

use clap::ValueEnum;
use image::imageops::{self, FilterType};

use super::generator::{Style, generate};
use super::plan::{GOAL, START, WALL};
use super::route::Route;
use super::search::{Algorithm, Event, through_pixels};
use super::*;
use crate::media::Picture;

/// The maze in a picture, and its route or what ended the search for one.
fn solved(picture: &Picture, algorithm: Algorithm) -> (Maze, Result<Vec<u32>, Event>) {
    let maze = read(picture, [None; 2]).unwrap();
    let found = through_pixels(&maze, algorithm, Heuristic::default());
    (maze, found.map(|found| found.route))
}

/// `#` is wall, `S` red and `G` blue.
fn sketch(rows: &[&str]) -> Picture {
    Picture::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        let colour = match rows[y as usize].as_bytes()[x as usize] {
            b'#' => [0; 3],
            b'S' => [255, 0, 0],
            b'G' => [0, 0, 255],
            _ => [255; 3],
        };
        colour.into()
    })
}

/// A maze with corridors 8 pixels wide, in a margin.
fn enlarged(maze: &Picture) -> Picture {
    let large = imageops::resize(maze, maze.width() * 8, maze.height() * 8, FilterType::Nearest);
    let mut page = Picture::from_pixel(large.width() + 60, large.height() + 60, [255; 3].into());
    imageops::overlay(&mut page, &large, 30, 30);
    page
}

/// The steps of a shortest route between the ends that the picture shows.
fn shortest_steps(picture: &Picture) -> usize {
    walked_steps(picture, Algorithm::BreadthFirst)
}

/// The steps of an algorithm's route, which must be a true one.
fn walked_steps(picture: &Picture, algorithm: Algorithm) -> usize {
    let (maze, route) = solved(picture, algorithm);
    let route = route.unwrap_or_else(|_| panic!("{algorithm:?} found none"));
    let plan = &maze.plan;
    assert!(plan.has(route[0], START));
    assert!(plan.has(route[route.len() - 1], GOAL));
    for step in route.windows(2) {
        assert!(plan.around(step[0]).contains(&step[1]) && !plan.has(step[1], WALL));
    }
    route.len() - 1
}

#[test]
fn every_algorithm_finds_a_true_route_through_the_pixels() {
    use Algorithm::{AStar, Bidirectional, Dijkstra};
    for (seed, style) in (0..).zip([Style::Winding, Style::Bushy, Style::Rows, Style::Loops]) {
        let narrow = generate(style, 12, seed);
        for picture in [enlarged(&narrow), narrow] {
            let shortest = shortest_steps(&picture);
            for &algorithm in Algorithm::value_variants() {
                let steps = walked_steps(&picture, algorithm);
                let may_be_longer = ![AStar, Dijkstra, Bidirectional].contains(&algorithm);
                assert!(steps == shortest || steps > shortest && may_be_longer, "{algorithm:?}");
            }
        }
    }
}

#[test]
fn walkers_say_when_the_goal_is_on_an_island() {
    let island = sketch(&[
        "#########",
        "#S......#",
        "#.#####.#",
        "#.#G..#.#",
        "#.###.#.#",
        "#.......#",
        "#########",
    ]);
    assert_eq!(solved(&island, Algorithm::WallFollower).1, Err(Event::Circled));
    assert_eq!(solved(&island, Algorithm::Pledge).1, Err(Event::Circled));
    assert_eq!(shortest_steps(&island), 12);
}

#[test]
fn a_diagonal_wall_does_not_leak() {
    let split = sketch(&["######", "#S..##", "#..#.#", "#.#..#", "##..G#", "######"]);
    for &algorithm in Algorithm::value_variants() {
        assert!(solved(&split, algorithm).1.is_err());
    }
}

#[test]
fn real_looking_pictures_give_the_same_way_through() {
    let page = enlarged(&generate(Style::Winding, 14, 9));
    let shortest = shortest_steps(&page);
    assert!(shortest > 600, "the route went round the outside");
    let mut inverted = page.clone();
    imageops::invert(&mut inverted);
    let mut photo = imageops::blur(&page, 1.2);
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let light = 0.35 + x as f32 / 600.0;
        let grain = ((x * 7919 + y * 104_729) % 11) as f32;
        pixel.0 = pixel.0.map(|value| (f32::from(value) * light + 20.0 + grain) as u8);
    }
    for picture in [inverted, photo] {
        assert!(shortest_steps(&picture).abs_diff(shortest) < shortest / 6);
    }
}

#[test]
fn the_margin_of_a_sheet_on_a_table_is_no_corridor() {
    let maze = generate(Style::Winding, 12, 9);
    // Lines of 3 pixels, 20 apart.
    let line = |at: u32| at / 20 * 2 + u32::from(at % 20 >= 3);
    let drawn = Picture::from_fn(243, 243, |x, y| maze[(line(x), line(y))]);
    let shortest = shortest_steps(&drawn);
    let grey = [160; 3];
    let oak = [190, 150, 100];
    // The paper's margin, the table's width round it, its shade, and its grain's period and depth.
    let tables = [
        (12, 60, [25; 3], [9, 9]),
        (20, 60, [70; 3], [9, 9]),
        (50, 60, [45; 3], [9, 9]),
        (20, 60, grey, [9, 24]),
        (12, 60, grey, [30, 20]),
        (20, 60, oak, [16, 40]),
        (12, 300, oak, [16, 40]),
    ];
    for (margin, rim, shade, [period, depth]) in tables {
        let side = drawn.width() + margin * 2;
        let mut sheet = Picture::from_pixel(side, side, [255; 3].into());
        imageops::overlay(&mut sheet, &drawn, margin.into(), margin.into());
        let grain = |x: u32, y: u32| {
            shade.map(|value: u8| value + ((y + x / 8) % period * depth / period) as u8).into()
        };
        let mut photo = Picture::from_fn(side + rim * 2, side + rim * 4 / 3, grain);
        imageops::overlay(&mut photo, &sheet, rim.into(), (rim * 2 / 3).into());
        let steps = shortest_steps(&photo);
        assert!(
            steps.abs_diff(shortest) < shortest / 10,
            "{steps} steps on {shade:?}, not {shortest}"
        );
    }
}

#[test]
fn a_doodle_beside_a_closed_maze_is_not_taken_for_the_maze() {
    let mut maze = generate(Style::Winding, 14, 9);
    for opening in [(1, 0), (27, 28)] {
        maze[opening].0 = [0; 3];
    }
    let mut page = Picture::from_pixel(292, 400, [255; 3].into());
    imageops::overlay(&mut page, &enlarged(&maze), 0, 0);
    let doodle = sketch(&["#######", ".......", "#######"]);
    imageops::overlay(&mut page, &imageops::resize(&doodle, 56, 24, FilterType::Nearest), 100, 330);
    let closed = Error::Missing { end: End::Start, openings: Vec::new() };
    assert_eq!(read(&page, [None; 2]).err(), Some(closed));
}

#[test]
fn a_wide_route_keeps_to_the_middle_and_off_the_walls() {
    let page = enlarged(&generate(Style::Bushy, 10, 2));
    let (maze, route) = solved(&page, Algorithm::BreadthFirst);
    let mut drawn = page.clone();
    Route::new(&maze, &route.unwrap()).draw(&maze, &mut drawn);
    let green: Vec<_> = drawn
        .enumerate_pixels()
        .filter(|(_, _, pixel)| pixel[0] != pixel[1])
        .map(|(x, y, _)| (x, y))
        .collect();
    let grazing = green.iter().filter(|&&(x, y)| {
        [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].iter().any(|&at| page[at][0] == 0)
    });
    assert!(green.len() > 500);
    assert!(green.iter().all(|&at| page[at][0] == 255));
    assert!(grazing.count() * 30 < green.len());
}

#[test]
fn each_fault_comes_with_its_facts() {
    let fault = |row: &str, ends| read(&sketch(&["#######", row, "#######"]), ends).err().unwrap();
    assert_eq!(
        fault("#S..SG#", [None; 2]),
        Error::Ambiguous { end: End::Start, marks: vec![[1, 1], [4, 1]] }
    );
    assert_eq!(fault("#S....#", [None; 2]), Error::Missing { end: End::Goal, openings: vec![] });
    let one_opening = sketch(&["#####", "#....", "#...#", "#...#", "#####"]);
    assert_eq!(
        read(&one_opening, [None; 2]).err(),
        Some(Error::Missing { end: End::Start, openings: vec![[4, 1]] })
    );
    assert_eq!(
        fault("#S...G#", [Some([0, 0]), None]),
        Error::InWall { end: End::Start, at: [0, 0] }
    );
    assert_eq!(
        fault("#S...G#", [None, Some([9, 9])]),
        Error::OffPicture { end: End::Goal, at: [9, 9], size: [7, 3] }
    );
    assert_eq!(read(&sketch(&["....", "....", "...."]), [None; 2]).err(), Some(Error::NoWalls));
    assert_eq!(read(&sketch(&["#..#", "#..#"]), [None; 2]).err(), Some(Error::TooSmall));
}
