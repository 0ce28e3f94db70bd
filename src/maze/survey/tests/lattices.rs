use image::imageops::{self, FilterType};

use super::*;
use crate::maze::plan::{DOWN, RIGHT, WALL};
use crate::media::Picture;

const STYLES: [Style; 4] = [Style::Winding, Style::Bushy, Style::Rows, Style::Loops];

fn lattice_of(maze: &Maze) -> (Lattice, [u32; 2]) {
    let graph = surveyed(maze);
    let Layout::Lattice(lattice) = graph.layout else { panic!("no lattice was found") };
    (lattice, graph.ends)
}

fn cells(lattice: &Lattice) -> impl Iterator<Item = u32> {
    (0..lattice.columns * lattice.rows).filter(|&cell| lattice.has(cell))
}

/// Checks every wall against the generator's picture.
fn assert_is_as_generated(maze: &Maze, generated: &Picture) -> Lattice {
    let (lattice, ends) = lattice_of(maze);
    let side = generated.width() / 2;
    assert_eq!([lattice.columns, lattice.rows], [side; 2], "{:?}", maze.plan.size());
    assert_eq!(ends, [0, side * side - 1]);
    for cell in 0..side * side {
        let [x, y] = lattice.column_and_row(cell).map(|at| at * 2 + 1);
        for (way, between) in [(RIGHT, (x + 1, y)), (DOWN, (x, y + 1))] {
            let Some(next) = lattice.beside(cell, way) else { continue };
            assert_eq!(lattice.is_open(cell, way), generated[between][0] > 0);
            let is_clear = is_clear(&maze.plan, middle(&lattice, cell), middle(&lattice, next));
            assert_eq!(lattice.is_open(cell, way), is_clear);
        }
    }
    lattice
}

/// A generated maze whose walls are a share of the pitch, where `in_lattice` puts each pixel.
fn drawn(
    generated: &Picture,
    wall: f32,
    corridor: u32,
    in_lattice: impl Fn(Point) -> Point,
) -> Maze {
    const SIZE: u32 = 480;
    let in_lattice = |pixel| in_lattice(point(pixel).map(|at| at - SIZE as f32 / 2.0));
    let side = (generated.width() / 2) as f32;
    let source = |pixel: Pixel| {
        in_lattice(pixel)
            .map(|at| at + side / 2.0 + wall / 2.0)
            .map(|at| (at.floor() as i32 * 2 + i32::from(at.rem_euclid(1.0) > wall)) as u32)
    };
    let plan = Plan::from_walls(SIZE, SIZE, |pixel| {
        let [x, y] = source(pixel);
        generated.get_pixel_checked(x, y).is_none_or(|colour| colour[0] == 0)
    });
    let size = generated.width();
    let pixels = || (0..SIZE).flat_map(|y| (0..SIZE).map(move |x| [x, y]));
    let openings = [[1, 0], [size - 2, size - 1]];
    let ends = openings.map(|opening| pixels().find(|&at| source(at) == opening).unwrap());
    maze_of(plan, ends, corridor)
}

#[test]
fn a_generated_maze_has_its_own_cells_at_any_size() {
    for (seed, style) in (0..).zip(STYLES) {
        for (side, scale) in [(2, 1.0), (2, 9.0), (3, 2.0), (9, 1.0), (9, 3.0), (20, 2.4), (9, 7.3)]
        {
            let generated = generate(style, side, seed);
            let size = (generated.width() as f32 * scale) as u32;
            let picture = imageops::resize(&generated, size, size, FilterType::Nearest);
            assert_is_as_generated(&read(&picture, [None; 2]).unwrap(), &generated);
        }
    }
}

#[test]
fn cells_are_found_turned_stretched_in_perspective_and_bent() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(3);
    for seed in 0..24 {
        let generated = generate(STYLES[seed % 4], 12, seed as u64);
        let (sine, cosine) = dice.random_range(-0.5_f32..0.5).sin_cos();
        let tilt = [(); 2].map(|()| dice.random_range(-0.0007..0.0007));
        let pitch = [(); 2].map(|()| dice.random_range(15.0_f32..21.0));
        let wall = [0.15, 0.3, 0.5][seed % 3];
        let bend = if seed < 12 { 0.0 } else { 6.0 };
        let corridor = (pitch[0].min(pitch[1]) * (1.0 - wall)) as u32;
        let maze = drawn(&generated, wall, corridor, |[x, y]| {
            let depth = 1.0 + x * tilt[0] + y * tilt[1];
            let [x, y] = [x / depth, y / depth + bend * (x / 60.0).sin()];
            [(x * cosine + y * sine) / pitch[0], (y * cosine - x * sine) / pitch[1]]
        });
        let lattice = assert_is_as_generated(&maze, &generated);
        for cell in cells(&lattice) {
            let back = lattice.placement.lattice_from_picture(middle(&lattice, cell));
            assert!(back.iter().all(|at| (at.fract() - 0.5).abs() < 0.01));
        }
    }
}

#[test]
fn blocks_that_make_no_lattice_are_a_cell_each() {
    let rows = ["## #####", "#    # #", "# ## # #", "#  #   #", "## ### #", "#   #  #", "##### ##"];
    for scale in [1, 2, 11] {
        let is_wall = |[x, y]: Pixel| rows[y as usize].as_bytes()[x as usize] == b'#';
        let plan = Plan::from_walls(8 * scale, 7 * scale, |at| is_wall(at.map(|at| at / scale)));
        let ends = [[2, 0], [5, 6]].map(|end| end.map(|at| at * scale));
        let (lattice, _) = lattice_of(&maze_of(plan, ends, scale));
        assert_eq!(cells(&lattice).count(), rows.concat().matches(' ').count());
    }
}

#[test]
fn a_porch_and_a_courtyard_are_no_cells() {
    let generated = generate(Style::Loops, 12, 1);
    let mut maze = drawn(&generated, 0.1, 18, |at| at.map(|at| at / 20.0));
    let from = |[x, y]: Pixel, middle: Pixel| [x.abs_diff(middle[0]), y.abs_diff(middle[1])];
    maze.plan = Plan::from_walls(480, 480, |pixel| {
        let is_porch = from(pixel, [130, 95]).iter().sum::<u32>() < 55 && pixel[1] < 120;
        match from(pixel, [240; 2]).into_iter().max() {
            Some(..39) => false,
            Some(39..=41) => true,
            _ => !is_porch && !maze.plan.is_floor(pixel),
        }
    });
    maze.ends[0] = vec![maze.plan.index([130, 70])];
    let (lattice, ends) = lattice_of(&maze);
    assert_eq!((lattice.rows, cells(&lattice).count(), ends[0]), (12, 12 * 12 - 4 * 4, 0));
}

#[test]
fn a_pencil_mark_is_no_wall_and_a_crack_that_is_the_only_way_is_kept() {
    let generated = generate(Style::Rows, 8, 0);
    let mut maze = drawn(&generated, 0.1, 36, |at| at.map(|at| at / 40.0));
    maze.ends[1] = vec![maze.plan.index([380, 100])];
    // The top row is one corridor, and this is the middle of its fourth side.
    for y in 92..108 {
        maze.plan.set(maze.plan.index([240, y]), WALL);
    }
    assert!(lattice_of(&maze).0.is_open(3, RIGHT));

    for y in 75..405 {
        maze.plan.set(maze.plan.index([240, y]), WALL);
    }
    assert!(!joins_its_ends(&surveyed(&maze)));
    maze.plan.clear(maze.plan.index([240, 84]), WALL);
    assert!(joins_its_ends(&surveyed(&maze)));
}
