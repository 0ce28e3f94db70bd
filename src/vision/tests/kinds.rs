//! Other sizes and variants, and grids that are no Sudoku.

use std::f32::consts::PI;

use super::sheet::{INK, Sheet, THICK, THIN, jigsaw, values};
use crate::media::Picture;
use crate::media::canvas::Dash;
use crate::media::palette::hex;
use crate::sudoku::{Cell, Constraint, Rules, Shape, Values, samples};
use crate::vision::pages::{Pose, photograph};
use crate::vision::{Problem, Scan, Tracker, Unsupported, point, scan};

const FOUR: &str = "4...3....42...4.";
const SIX_WIDE: &str = ".1...4.46.1.1...4.....36.34...2.....";
const SIX_TALL: &str = "..6...23....5..21.......1.5.6...243.";
const EIGHT: &str = "..8..17..1.7.2....61...25...6......4.36..87.5.2..7...68..2...53.";
const SIX_JIGSAW: &str = "....2..2...3.45.3...3.6....3...6...4";
const SIX_REGIONS: &str = "aaabbbaacbbbacccddeccdddeeefdfeeffff";
const JIGSAW: &str =
    "...6.......51......7.....15.6..29.....3..548..2...1.7.9.1..86.....243.9......6.5.";
const REGIONS: &str =
    "aaabbbbccaaaabbcccaadbbbcccdddeeefcfddeeeffffdddeeeffigghhhhfiiggghhhiiigggghhiii";
const DIAGONAL: &str =
    "2.58963..48.57..........815....8..4....1..25......5..9...7.....8...........23....";
const WINDOKU: &str =
    ".7......8...7.......6..34...9543..........6.2......3.........13.4....5..752...84.";

const UPRIGHT: Pose = Pose { centre: [400.0, 300.0], size: 560.0, ..Pose::PLAIN };
const SIDEWAYS: Pose = Pose { angle: PI / 2.0 + 0.1, curl: 0.01, ..UPRIGHT };

fn photo(page: &Picture, pose: Pose) -> Picture {
    photograph(&[(page, pose)], (800, 600), 0)
}

fn scanned(sheet: Sheet) -> Scan {
    scan(&photo(&sheet.picture(), UPRIGHT), None).unwrap()
}

fn classic() -> Values {
    samples::first().into()
}

fn classic_sheet() -> Sheet {
    Sheet::new(9).ruled(&Shape::CLASSIC)
}

fn plain(shape: Shape) -> Rules {
    Rules::new(shape, Vec::new()).unwrap()
}

#[track_caller]
fn assert_solved(scan: &Scan, rules: &Rules, givens: &Values) {
    assert_eq!(scan.problem(), None, "{givens}");
    let reading = scan.reading().unwrap();
    assert_eq!((&reading.rules, &reading.givens), (rules, givens));
}

#[test]
fn digits_as_small_as_notes_are_read_when_they_are_centred() {
    let scan = scanned(classic_sheet().digits_sized(&classic(), 0.33));
    assert_solved(&scan, &Rules::classic(), &classic());
}

fn ruled_puzzles() -> [(Shape, Values); 6] {
    [
        (Shape::boxed(2, 2).unwrap(), FOUR),
        (Shape::boxed(2, 3).unwrap(), SIX_WIDE),
        (Shape::boxed(3, 2).unwrap(), SIX_TALL),
        (Shape::boxed(2, 4).unwrap(), EIGHT),
        (jigsaw(SIX_REGIONS), SIX_JIGSAW),
        (jigsaw(REGIONS), JIGSAW),
    ]
    .map(|(shape, givens)| (shape, values(givens)))
}

#[test]
fn size_and_regions_are_read_from_the_lines_either_way_up() {
    for (shape, givens) in ruled_puzzles() {
        let page = Sheet::new(shape.size()).ruled(&shape).digits(&givens).picture();
        for pose in [UPRIGHT, SIDEWAYS] {
            assert_solved(
                &scan(&photo(&page, pose), None).unwrap(),
                &plain(shape.clone()),
                &givens,
            );
        }
    }
}

#[test]
fn every_size_is_followed_out_over_the_edge() {
    for (shape, givens) in ruled_puzzles() {
        let page = Sheet::new(shape.size()).ruled(&shape).digits(&givens).picture();
        let mut tracker = Tracker::default();
        for frame in 0..12 {
            let centre = [400.0 + frame as f32 * 14.0, 240.0];
            let picture = photograph(&[(&page, Pose { centre, ..Pose::PLAIN })], (640, 480), frame);
            let scan = tracker.next(&picture).unwrap();
            assert_solved(&scan, &plain(shape.clone()), &givens);
            assert!(scan.board.unwrap().lattice.centre().distance(point(centre[0], 240.0)) < 3.0);
        }
    }
}

#[test]
fn bold_digits_in_every_cell_do_not_pull_the_lattice_off_hairlines() {
    let answer: Values = crate::sudoku::fast::solve(&samples::first()).unique().unwrap().into();
    let width = |line: usize| if line.is_multiple_of(3) { 1.0 } else { 0.3 };
    let ruled = (0..=9).fold(Sheet::new(9), |sheet, line| sheet.lines(line as f32, width(line)));
    let board = scan(&ruled.digits(&answer).picture(), None).unwrap().board.unwrap();
    assert_eq!(board.reading.givens, answer);
    for (node, place) in board.lattice.nodes().iter().enumerate() {
        let drawn = point((node % 10 + 1) as f32, (node / 10 + 1) as f32) * 60.0;
        assert!(place.distance(drawn) < 4.0, "node {node}");
    }
}

#[test]
fn colours_alone_make_regions() {
    let shape = jigsaw(REGIONS);
    let colours =
        [0xf0b0b0, 0xb0d0f0, 0xf0f0a0, 0xb0e8b0, 0xe0b8f0, 0xffffff, 0xf8d0a0, 0xc0f0f0, 0xc8c8c8];
    let sheet = Sheet::new(9).tinted(|cell| Some(hex(colours[shape.region(cell)?])));
    assert_solved(
        &scanned(sheet.squared().digits(&values(JIGSAW))),
        &plain(shape),
        &values(JIGSAW),
    );
}

#[test]
fn a_jigsaw_with_a_stray_bold_line_is_named_and_not_said_to_clash() {
    let sheet = Sheet::new(9).ruled(&jigsaw(REGIONS)).lines(1.0, THICK).lines(8.0, THICK);
    let scan = scanned(sheet.digits(&values(JIGSAW)));
    assert!(matches!(scan.problem(), None | Some(Problem::Unsupported(Unsupported::Regions))));
    assert!(scan.reading().is_none_or(|reading| *reading.rules.shape() == jigsaw(REGIONS)));
}

#[test]
fn diagonals_count_only_where_the_page_marks_them() {
    let rules = Rules::new(Shape::CLASSIC, Constraint::diagonals().into()).unwrap();
    let givens = values(DIAGONAL);
    let crossed = |dash: Dash| {
        let falling = classic_sheet().stroke([0.0, 0.0], [9.0, 9.0], 1.0, dash);
        falling.stroke([0.0, 9.0], [9.0, 0.0], 1.0, dash)
    };
    let is_on = |cell: Cell| cell.row() == cell.column() || cell.row() + cell.column() == 8;
    let tinted = Sheet::new(9).tinted(|cell| is_on(cell).then_some(hex(0xd0d0d0)));
    for sheet in [crossed(Dash::Solid), crossed(Dash::Dashed), tinted.ruled(&Shape::CLASSIC)] {
        assert_solved(&scanned(sheet.digits(&givens)), &rules, &givens);
    }
    assert_eq!(
        scanned(classic_sheet().digits(&givens)).problem(),
        Some(Problem::MultipleSolutions)
    );
    let crossed_out = scanned(crossed(Dash::Dashed).digits(&classic()));
    assert_solved(&crossed_out, &Rules::classic(), &classic());
}

#[test]
fn tinted_windows_make_a_windoku() {
    let rules = Rules::new(Shape::CLASSIC, Constraint::windoku(&Shape::CLASSIC)).unwrap();
    let is_in = |cell: Cell| !cell.row().is_multiple_of(4) && !cell.column().is_multiple_of(4);
    let sheet = Sheet::new(9).tinted(|cell| is_in(cell).then_some(hex(0xc8d8e8)));
    let scan = scanned(sheet.ruled(&Shape::CLASSIC).digits(&values(WINDOKU)));
    assert_solved(&scan, &rules, &values(WINDOKU));
}

#[test]
fn a_killer_is_named_even_if_its_digits_would_solve() {
    let six = Sheet::new(6).ruled(&Shape::boxed(2, 3).unwrap());
    for sheet in [
        classic_sheet().cages().sums(),
        classic_sheet().cages().sums().digits(&classic()),
        classic_sheet().sums(),
        six.cages().sums(),
    ] {
        assert_eq!(scanned(sheet).board.err(), Some(Problem::Unsupported(Unsupported::Killer)));
    }
}

#[test]
fn notes_and_shaded_boxes_leave_a_puzzle_classic() {
    let givens = classic();
    let open = |text| move |cell: Cell| classic()[cell].is_none().then_some(text);
    let is_shaded = |cell: Cell| (cell.row() / 3 + cell.column() / 3).is_multiple_of(2);
    let shaded = Sheet::new(9).tinted(|cell| is_shaded(cell).then_some(hex(0xc8c8c8)));
    let is_black = |cell: Cell| (cell.row() + cell.column()).is_multiple_of(2);
    let chequered = Sheet::new(9).tinted(|cell| is_black(cell).then_some(hex(0xd0d0d0)));
    for sheet in [
        classic_sheet().small([0.1, 0.2], open("12")),
        classic_sheet().small([0.1, 0.2], open("1 2 3")).small([0.1, 0.82], open("7 8 9")),
        shaded.ruled(&Shape::CLASSIC),
        chequered.ruled(&Shape::CLASSIC),
    ] {
        assert_solved(&scanned(sheet.digits(&givens)), &Rules::classic(), &givens);
    }
}

/// Digits in about two cells of five.
fn scattered(size: usize) -> Values {
    let number =
        |index: usize| if index * index % 5 == 1 { index * 7 % size.min(9) + 1 } else { 0 };
    let numbers: Vec<u8> = (0..size * size).map(|index| number(index) as u8).collect();
    Values::from_numbers(&numbers).unwrap()
}

#[test]
fn larger_puzzles_are_named_by_their_size() {
    for size in [10, 12, 16] {
        let sheet = Sheet::new(size).ruled(&Shape::standard(size).unwrap());
        let scan = scanned(sheet.digits(&scattered(size)));
        assert_eq!(scan.board.err(), Some(Problem::Unsupported(Unsupported::Size(size))));
    }
}

fn crossword(size: usize) -> Sheet {
    let is_block = |cell: Cell| (cell.row() * 3 + cell.column() * 5) % 7 == 2;
    let sheet = Sheet::new(size).tinted(|cell| is_block(cell).then_some(INK)).squared();
    sheet.small([0.1, 0.2], |cell| (cell.row() % 3 == 0).then_some("14"))
}

#[test]
fn tables_and_crosswords_get_no_outline() {
    let table = |size| Sheet::new(size).squared().digits(&scattered(size));
    for sheet in [table(4), table(6), table(12), crossword(9), crossword(13)] {
        assert_eq!(scanned(sheet).board.err(), Some(Problem::NoGrid));
    }
}

#[test]
fn a_corner_of_a_classic_puzzle_is_not_a_small_one() {
    let page = classic_sheet().digits(&classic()).picture();
    for cells in [4, 6] {
        let side = 60 + 60 * cells + 4;
        let corner = image::imageops::crop_imm(&page, 0, 0, side, side).to_image();
        let scan = scan(&photo(&corner, UPRIGHT), None).unwrap();
        assert!(matches!(scan.problem(), Some(Problem::NoGrid | Problem::OutOfView)), "{cells}");
    }
}

#[test]
fn a_whole_puzzle_leads_over_a_larger_cut_off_one_and_a_crossword() {
    let whole = classic_sheet().digits(&classic()).picture();
    let inkala = classic_sheet().digits(&samples::named("inkala_2012").unwrap().into()).picture();
    let crossword = crossword(11).picture();
    let pose = |x: f32, size: f32| Pose { centre: [x, 260.0], size, ..Pose::PLAIN };
    let pages = [
        (&inkala, pose(130.0, 480.0)),
        (&whole, pose(560.0, 320.0)),
        (&crossword, pose(970.0, 440.0)),
    ];
    let scan = scan(&photograph(&pages, (1220, 520), 0), None).unwrap();
    assert_solved(&scan, &Rules::classic(), &classic());
    assert!(scan.others.iter().all(|other| other.centre().x < 300.0));
}

#[test]
fn an_app_with_no_border_and_only_ticks_between_cells_is_read() {
    let mut sheet = Sheet::coloured(9, hex(0), hex(0xd0d0d0)).lines(3.0, THIN).lines(6.0, THIN);
    for line in [1.0, 2.0, 4.0, 5.0, 7.0, 8.0] {
        for step in (0..9).map(|step| step as f32) {
            sheet = sheet.stroke([step + 0.3, line], [step + 0.7, line], 0.2, Dash::Solid);
            sheet = sheet.stroke([line, step + 0.3], [line, step + 0.7], 0.2, Dash::Solid);
        }
    }
    let scan = scan(&sheet.digits(&classic()).picture(), None).unwrap();
    assert_solved(&scan, &Rules::classic(), &classic());
    assert!(scan.board.unwrap().lattice.corners()[2].distance(point(600.0, 600.0)) < 3.0);
}
