//! Files to test with, and a short way to read them.

use crate::formats::pdf::Sheet;
use crate::formats::source::read;
use crate::formats::write::Format;
use crate::sudoku::{Cell, Digit, Grid, Puzzle, Shape, Values, samples};

/// Each item's givens, or its message.
pub fn givens(bytes: impl AsRef<[u8]>) -> Vec<Result<Grid, String>> {
    let items = read(bytes.as_ref()).into_iter();
    items
        .map(|item| item.map_err(|error| error.to_string())?.classic().ok_or("a variant".into()))
        .collect()
}

/// The puzzle of a file that has exactly one.
#[track_caller]
pub fn only(text: &str) -> Puzzle {
    match &read(text.as_bytes())[..] {
        [Ok(puzzle)] => puzzle.clone(),
        items => panic!("{items:?} from {text}"),
    }
}

/// A grid of shifted rows, which obeys its boxes, with a blank or two in each row.
pub fn patterned(shape: Shape) -> Puzzle {
    let size = shape.size();
    let boxes = shape.boxes().unwrap();
    let givens = Values::from_fn(size, |cell| {
        let shift = cell.row() % boxes.tall * boxes.wide + cell.row() / boxes.tall;
        let is_blank =
            cell.row() == cell.column() || cell.column() == (cell.row() + 1) % size && size > 9;
        if is_blank { None } else { Some(Digit::from_index((shift + cell.column()) % size)) }
    });
    Puzzle::new(shape, givens, Vec::new())
}

/// Asserts that a file gives one error and nothing else, and that its message has these words.
#[track_caller]
pub fn assert_refused(text: &str, words: &str) {
    let items = givens(text);
    let is_refused = matches!(&items[..], [Err(message)] if message.contains(words));
    assert!(is_refused, "{words}: {items:?} from {text:.400}");
}

pub fn written(format: Format, puzzles: &[Grid]) -> Vec<u8> {
    let mut bytes = Vec::new();
    format
        .write(
            puzzles.to_vec(),
            Sheet { per_page: 4, answers: true, ..Sheet::default() },
            &mut bytes,
        )
        .unwrap();
    bytes
}

/// A puzzle as nine lines, with its cells joined by `between`.
pub fn rows(puzzle: &Grid, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> =
        puzzle.to_string().chars().map(|c| c.to_string().replace('.', blank)).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

pub fn json_rows(puzzle: &Grid) -> String {
    format!("[[{}]]", rows(puzzle, "0", ",").join("],["))
}

/// Nine rows of JSON, with this text for each cell.
pub fn json_table(text: impl Fn(Cell) -> String) -> String {
    let cells: Vec<String> = Grid::cells().map(text).collect();
    let rows: Vec<String> = cells.chunks(9).map(|row| row.join(",")).collect();
    format!("[[{}]]", rows.join("],["))
}

pub fn solution(puzzle: &Grid) -> Grid {
    crate::solve(puzzle).unique().unwrap()
}

/// The puzzle with its first `count` blanks solved.
pub fn played(puzzle: &Grid, count: usize) -> Grid {
    let cells = puzzle.open().iter().take(count).collect();
    puzzle.over(&solution(puzzle).keeping(cells))
}

/// Nine rows with each cell's digit or candidates.
pub fn pencil_marks(puzzle: &Grid) -> String {
    let mut text = String::new();
    for cell in Grid::cells() {
        match puzzle[cell] {
            Some(digit) => text += &digit.to_string(),
            None => text.extend(puzzle.candidates(cell).iter().map(|digit| digit.to_string())),
        }
        text += if cell.column() == 8 { "\n" } else { "  " };
    }
    text
}

fn framed(rows: &[String], rule: &str) -> String {
    let bands: Vec<String> =
        rows.chunks(3).map(|band| format!("|{}|", band.join("|\n|"))).collect();
    format!("{rule}\n{}\n{rule}\n", bands.join(&format!("\n{rule}\n")))
}

/// The rows as pandas saves them with its index.
fn indexed(rows: &[String], between: &str) -> String {
    let header =
        format!("{between}{}", ["0", "1", "2", "3", "4", "5", "6", "7", "8"].join(between));
    let numbered = rows.iter().enumerate().map(|(index, row)| format!("\n{index}{between}{row}"));
    header + &numbered.collect::<String>()
}

fn ksudoku_letters(puzzle: &Grid) -> String {
    let by_column = Grid::cells().map(|cell| puzzle[Cell::at(cell.column(), cell.row())]);
    by_column.map(|digit| digit.map_or('_', |digit| char::from(b'a' + digit.get()))).collect()
}

fn gnome_cells(puzzle: &Grid) -> String {
    let cells = puzzle.digits().map(|(cell, digit)| {
        let position = format!("[{},{}]", cell.row(), cell.column());
        format!(r#"{{"position":{position},"value":{digit},"fixed":true,"earmarks":[]}}"#)
    });
    cells.collect::<Vec<_>>().join(",")
}

/// One puzzle, whose first row is blank, in many forms.
pub fn documents() -> (Grid, Vec<String>) {
    let puzzle = samples::named("anti_brute_force").unwrap();
    let line = puzzle.to_string();
    let solution = solution(&puzzle);
    let grid = |blank, between| rows(&puzzle, blank, between).join("\n");
    let by_column = ksudoku_letters(&puzzle);
    let cell_numbers: Vec<String> = (0..81).map(|index| index.to_string()).collect();
    let documents = vec![
        format!("# a comment\n{line} # Hard\n"),
        format!("solution,puzzle\n\"{solution}\",\"{line}\"\n"),
        format!("0000183b305c {}  1.2", line.replace('.', "0")),
        line.replace('.', "-"),
        format!("[Puzzle]\n{line}"),
        rows(&puzzle, "0", "").join(" "),
        format!("Sunday's puzzle, 2026\n\n{}\n\n\n", grid("x", " ")),
        format!("1\n{}", grid("0", " ")),
        grid("-", ""),
        grid("*", " "),
        grid("", ";"),
        grid("", "\t"),
        format!("{},", grid("", ",").replace('\n', ",\n")),
        rows(&puzzle, ".", "").join("\n\n"),
        grid("．", "").replace('5', "５"),
        framed(&rows(&puzzle, ".", " "), "+-----------------+"),
        framed(&rows(&puzzle, " ", "|"), "├─┼─┼─┼─┼─┼─┼─┼─┼─┤"),
        format!(
            "Try this one!\n{}\n{line}\nSER = 1.5\n\n{}",
            grid(".", " "),
            rows(&solution, "", " ").join("\n")
        ),
        format!(
            "#Aauthor\n[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n,29,,,,,,,\n",
            grid(".", ""),
            grid(".", "")
        ),
        pencil_marks(&puzzle),
        format!("0,1,2,3,4,5,6,7,8\n{}", grid("0", ",")),
        format!("0,1,2,3,4,5,6,7,8\n{}", grid("", ",")),
        indexed(&rows(&puzzle, "0", ","), ","),
        indexed(&rows(&puzzle, "", ";"), ";"),
        indexed(&rows(&puzzle, "0", "  "), "  "),
        format!("{}\n{}", cell_numbers.join(","), rows(&puzzle, "0", ",").join(",")),
        format!(",{}\n0,{}", cell_numbers.join(","), rows(&puzzle, "", ",").join(",")),
        format!(",,,,,,,,\n0,1,2,3,4,5,6,7,8\n{}\n,,,,,,,,", grid("0", ",")),
        indexed(&rows(&puzzle, "0", ","), ",").replace('\n', ",\n") + ",",
        grid("0", ".000e+00 ").replace('\n', ".000e+00\n") + ".000e+00",
        grid("0", "E+00,").replace('\n', "E+00\n") + "E+00",
        format!(":0000:x:{line}:::"),
        rows(&puzzle, ".", "").join("+"),
        format!("[[{}]]", grid("null", ",").replace('\n', "],\n[")),
        format!("[[{}]]", grid("0", " ").replace('\n', "]\n [")),
        format!(r#"{{"solution":"{solution}","board":"{line}","anti_king":false}}"#),
        format!(r#"{{"cells":[{}]}}"#, gnome_cells(&puzzle)),
        format!("See https://www.sudokuwiki.org/sudoku.htm?bd={}", line.replace('.', "0")),
        format!(
            r#"<!DOCTYPE ksudoku><ksudoku><game><puzzle><graph type="sudoku" specific-type="Plain"/><values>{by_column}</values></puzzle></game></ksudoku>"#
        ),
    ];
    (puzzle, documents)
}
