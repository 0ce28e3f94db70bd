//! Layouts by their geometry, and boards by their pixels.

use super::layout::Layout;
use super::notes::{NoteGrid, Room};
use super::*;
use crate::media::Picture;
use crate::media::canvas::{Area, Canvas, Style, Weight};
use crate::media::palette::{Colour, DARK, HIGH_CONTRAST, LIGHT, Palette};
use crate::sudoku::constraint::{
    Cage, Difference, Direction, Line, LittleKiller, Ratio, Sandwich, Thermometer,
};
use crate::sudoku::drawing::{self, Drawing, Layer, Outline, Point, Span};
use crate::sudoku::{Cell, Constraint, Digit, DigitSet, Puzzle, SIZES, Shape, Values};

const ROOM: Area = [20.0, 20.0, 660.0, 660.0];
const THEMES: [&Palette; 3] = [&DARK, &LIGHT, &HIGH_CONTRAST];

fn blank(shape: Shape, constraints: Vec<Constraint>) -> Puzzle {
    let givens = Values::blank(shape.size());
    Puzzle::new(shape, givens, constraints)
}

fn board(puzzle: &Puzzle, palette: &Palette) -> Board {
    Board::new(&Decor::of(puzzle), &puzzle.givens, &puzzle.givens, Origin::Player, palette)
}

struct Shot {
    picture: Picture,
    layout: Layout,
}

impl Shot {
    fn of(board: &Board) -> Self {
        let layout = board.layout(ROOM, 1.0);
        let mut canvas = Canvas::new(700, 700, board.palette.background);
        board.paint(&mut canvas, &layout);
        Self { picture: canvas.into_picture(), layout }
    }

    /// The colour at a point given in cells.
    fn at(&self, across: f32, down: f32) -> Colour {
        let [x, y] = self.layout.point([across, down]);
        let [red, green, blue] = self.picture.get_pixel(x as u32, y as u32).0;
        Colour([red, green, blue, 255])
    }

    /// The colours along a level line.
    fn along(&self, from: f32, to: f32, down: f32) -> Vec<Colour> {
        (0..=200).map(|part| self.at(from + (to - from) * part as f32 / 200.0, down)).collect()
    }
}

#[test]
fn a_classic_board_has_its_gaps_between_boxes() {
    let layout = board(&blank(Shape::CLASSIC, Vec::new()), &DARK).layout(ROOM, 1.0);
    assert_eq!(layout.area(), [24.0, 24.0, 653.0, 653.0]);
    assert_eq!(layout.corner(2, 3), [24.0 + 3.0 * 71.0 + 8.0, 24.0 + 2.0 * 71.0]);
}

#[test]
fn oblong_boxes_have_borders_the_way_they_lie() {
    let shot = Shot::of(&board(&blank(Shape::boxed(2, 3).unwrap(), Vec::new()), &DARK));
    let upright = (1..6).filter(|&line| shot.at(line as f32, 0.5) == DARK.border);
    let level = (1..6).filter(|&line| shot.at(0.5, line as f32) == DARK.border);
    assert!(upright.eq([3]) && level.eq([2, 4]));
}

#[test]
fn every_cell_is_found_under_its_middle_and_outside_clues_have_room() {
    for size in SIZES {
        let first = Cell::at(size - 1, size - 2);
        let clues = vec![
            Constraint::Sandwich(Sandwich { line: Line::Row(0), sum: 2 }),
            Constraint::LittleKiller(LittleKiller { first, direction: Direction::UpLeft, sum: 9 }),
        ];
        for (constraints, density) in [(Vec::new(), 1.0), (clues, 1.5)] {
            let puzzle = blank(Shape::standard(size).unwrap(), constraints);
            let layout = board(&puzzle, &DARK).layout(ROOM, density);
            for cell in puzzle.shape.cells() {
                assert_eq!(layout.cell_at(layout.centre(cell)), Some(cell));
            }
            if !puzzle.constraints.is_empty() {
                assert_eq!(layout.cell_at(layout.point([-0.5, 0.5])), None);
                assert!(layout.point([-0.7, 0.0])[0] >= ROOM[0], "{size}");
                assert!(layout.point([0.0, size as f32 + 0.8])[1] <= ROOM[1] + ROOM[3], "{size}");
            }
        }
    }
}

#[test]
fn a_sandwich_makes_way_for_a_diagonal_clued_in_the_same_place() {
    let sandwich = Constraint::Sandwich(Sandwich { line: Line::Column(2), sum: 7 });
    let direction = Direction::DownRight;
    let diagonal =
        Constraint::LittleKiller(LittleKiller { first: Cell::at(0, 3), direction, sum: 14 });
    let above = |clues: Vec<_>| Decor::of(&blank(Shape::CLASSIC, clues)).plan().margins.before[1];
    assert!(above(vec![sandwich, diagonal.clone()]) > above(vec![diagonal]) + 0.5);
}

#[test]
fn notes_keep_clear_of_each_other_and_of_a_cage_sum() {
    const CAPITAL: f32 = 0.73;
    const FOOT_OF_SUM: f32 = 0.255;
    for size in SIZES {
        for count in 1..=size {
            let notes = DigitSet::up_to(size) - DigitSet::up_to(size - count);
            let grid = NoteGrid::new(size, notes, Room::UNDER_LABEL);
            let style = Style::new(grid.size, Weight::Bold, Colour::BLACK);
            let half =
                |digit: Digit| [style.width(&digit.to_string()) / 2.0, grid.size * CAPITAL / 2.0];
            for note in notes.iter() {
                let [x, y] = grid.offset(note);
                assert!(0.5 + y - half(note)[1] > FOOT_OF_SUM, "{note} of {count}, size {size}");
                assert!(x.abs() + half(note)[0] < 0.4 && y + half(note)[1] < 0.4);
                for other in notes.iter().filter(|&other| other < note) {
                    let apart = |axis: usize| (grid.offset(other)[axis] - [x, y][axis]).abs();
                    assert!((0..2).any(|axis| apart(axis) > half(note)[axis] + half(other)[axis]));
                }
            }
        }
    }
}

#[test]
fn a_bulb_lies_over_the_selection_and_under_the_digit() {
    let cells = vec![Cell::at(0, 0), Cell::at(0, 1)];
    let mut puzzle = blank(Shape::CLASSIC, vec![Constraint::Thermometer(Thermometer { cells })]);
    puzzle.givens[Cell::at(0, 0)] = Digit::new(1);
    for palette in THEMES {
        let mut board = board(&puzzle, palette);
        board[Cell::at(0, 0)].fill = palette.selected;
        let shot = Shot::of(&board);
        let grey = shot.at(1.3, 0.5);
        assert_ne!(grey, palette.cell);
        assert_eq!([shot.at(0.12, 0.12), shot.at(0.2, 0.5)], [palette.selected, grey]);
        assert!(shot.along(0.3, 0.7, 0.5).contains(&palette.text));
    }
}

#[test]
fn a_jigsaw_has_borders_only_between_its_regions() {
    let labels = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3].map(Some);
    let puzzle = blank(Shape::from_regions(4, &labels).unwrap(), Vec::new());
    for palette in THEMES {
        let shot = Shot::of(&board(&puzzle, palette));
        let edges = [1.0, 2.0, 3.0].map(|across| shot.at(across, 0.5));
        assert_eq!(edges, [palette.rule, palette.rule, palette.border]);
        assert!((palette.border.brightness() - palette.cell.brightness()).abs() > 0.4);
    }
}

#[test]
fn a_cage_is_dashed_round_its_cells_and_not_between_them() {
    let cells = vec![Cell::at(1, 1), Cell::at(1, 2)];
    let puzzle = blank(Shape::CLASSIC, vec![Constraint::Cage(Cage { cells, sum: Some(17) })]);
    let shot = Shot::of(&board(&puzzle, &LIGHT));
    let is_ink = |colour: &Colour| colour.brightness() < 0.5;
    let dashes = shot.along(1.05, 2.95, 1.905).chunk_by(|a, b| is_ink(a) == is_ink(b)).count() / 2;
    assert_eq!(dashes, 14);
    assert!(!shot.along(1.2, 2.8, 1.5).iter().any(is_ink));
}

#[test]
fn dots_are_black_and_white_in_every_theme() {
    let pair = |row| [Cell::at(row, 0), Cell::at(row, 1)];
    let mut puzzle = blank(
        Shape::CLASSIC,
        vec![
            Constraint::Difference(Difference { cells: pair(0), gap: 1 }),
            Constraint::Ratio(Ratio { cells: pair(1), ratio: 2 }),
        ],
    );
    let drawn = |down: f32, Colour(fill): Colour| Drawing::Figure {
        outline: Outline::Rounded,
        centre: Point::new(1.0, down),
        width: Span::new(0.25),
        height: Span::new(0.25),
        degrees: 0,
        fill: Some(drawing::Colour(fill)),
        border: Some(drawing::Colour(Colour::BLACK.0)),
        layer: Layer::Over,
    };
    puzzle.about_mut().drawings = vec![drawn(2.5, Colour::WHITE), drawn(3.5, Colour::BLACK)];
    for palette in THEMES {
        let shot = Shot::of(&board(&puzzle, palette));
        let dots = [0.5, 1.5, 2.5, 3.5].map(|down| shot.at(1.0, down));
        assert_eq!(dots, [Colour::WHITE, Colour::BLACK, Colour::WHITE, Colour::BLACK]);
    }
}

#[test]
fn on_a_dark_theme_drawn_lines_show_and_do_not_drown_the_digits() {
    for rgb in [0x000000, 0xcfcfcf, 0xf7d038, 0x67f067, 0x0000ff, 0xe6261f] {
        let line = |down: f32, width: f32| Drawing::Line {
            points: vec![Point::new(0.5, down), Point::new(2.5, down)],
            colour: drawing::Colour(crate::media::palette::hex(rgb).0),
            thickness: Span::new(width),
        };
        let mut puzzle = blank(Shape::CLASSIC, Vec::new());
        puzzle.about_mut().drawings = vec![line(0.5, 0.3), line(1.5, 0.05)];
        let shot = Shot::of(&board(&puzzle, &DARK));
        let [wide, fine] = [0.5, 1.5].map(|down| shot.at(1.5, down).brightness());
        assert!((DARK.cell.brightness() + 0.08..0.42).contains(&wide), "{rgb:06x}: {wide}");
        assert!(fine > 0.48, "{rgb:06x}: {fine}");
    }
}

#[test]
fn notes_can_be_read_on_every_tint_in_every_theme() {
    use crate::media::palette::{DARK, HIGH_CONTRAST, LIGHT, READABLE};
    let cell = Cell::at(0, 0);
    let blank = Values::blank(9);
    for palette in [DARK, LIGHT, HIGH_CONTRAST] {
        let mut board =
            Board::new(&Decor::of(&Puzzle::default()), &blank, &blank, Origin::Player, &palette);
        for ground in [palette.cell, palette.peer, palette.matching, palette.selected] {
            for (tint, share) in
                palette.tints.into_iter().flat_map(|tint| [(tint, 0.0), (tint, 0.34)])
            {
                board[cell].fill = ground.mix(tint, share);
                for ink in [board.note_ink(cell), board.corner_ink(cell)] {
                    assert!(
                        ink.contrast(board[cell].fill) >= READABLE,
                        "{ink:?} on {:?}",
                        board[cell].fill
                    );
                }
            }
        }
    }
    assert_eq!(HIGH_CONTRAST.text.contrast(HIGH_CONTRAST.cell).round(), 21.0);
}
