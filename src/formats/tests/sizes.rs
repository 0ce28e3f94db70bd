//! Plain grids of other sizes, and the codes and files that hold regions, diagonals and cages.

use serde_json::json;

use super::files::{assert_refused, only, patterned};
use crate::formats::source::read;
use crate::sudoku::constraint::{Cage, Diagonal};
use crate::sudoku::{Cell, Constraint, Puzzle, Shape, samples};

fn table(puzzle: &Puzzle, symbol: impl Fn(u8) -> String, between: &str, end: &str) -> String {
    let cells: Vec<String> = puzzle.givens.numbers().into_iter().map(symbol).collect();
    cells.chunks(puzzle.shape.size()).map(|row| row.join(between) + end).collect()
}

fn lettered(alphabet: &str) -> impl Fn(u8) -> String {
    move |number| alphabet[number.into()..][..1].into()
}

fn cage(cells: &[[usize; 2]], sum: u16) -> Constraint {
    let cells = cells.iter().map(|&[row, column]| Cell::at(row, column)).collect();
    Constraint::Cage(Cage { cells, sum: Some(sum) })
}

fn jigsaw() -> Shape {
    Shape::from_regions(4, &b"aaabacbbccdbcddd".map(|label| Some(label.into()))).unwrap()
}

#[test]
fn a_plain_grid_of_any_size_reads_however_it_is_typed() {
    for (tall, wide) in [(2, 2), (2, 3), (3, 2), (2, 4), (2, 5), (3, 4), (4, 4), (5, 5)] {
        let puzzle = patterned(Shape::boxed(tall, wide).unwrap());
        let number = |number: u8| number.to_string();
        let padded = |number: u8| if number == 0 { " .".into() } else { format!("{number:2}") };
        let field = |number: u8| if number == 0 { String::new() } else { number.to_string() };
        let size = tall * wide;
        for text in [
            puzzle.givens.to_string(),
            format!("{} # easy", puzzle.givens),
            table(&puzzle, lettered("-123456789abcdefghijklmnop"), "", "\n"),
            table(&puzzle, number, ",", ",\n"),
            table(&puzzle, number, "\n", "\n"),
            table(&puzzle, number, " ", " "),
            format!("Puzzle\n{size}\n{}", table(&puzzle, padded, " ", "\r\n")),
            table(&puzzle, field, ";", "\n"),
            table(&puzzle, |number| format!("\"{number}\""), ",", ",\"\",\n"),
            table(&puzzle, |number| format!("{number}.00e+00"), " ", "\n"),
            table(&puzzle, number, ",", "\n").replace('1', "１"),
            format!(
                "Title{0}\n{0}\n{1}{0}",
                ",".repeat(size - 1),
                table(&puzzle, field, ",", "\n")
            ),
            json!({ "grid": puzzle.givens.numbers().chunks(size).collect::<Vec<_>>() }).to_string(),
        ] {
            assert_eq!(only(&text), puzzle, "{text}");
        }
    }
    let puzzle = patterned(Shape::standard(16).unwrap());
    let padded = table(&puzzle, |number| number.to_string(), ",", ",\n");
    assert_eq!(only(&format!("{}\n{padded}", ",".repeat(16))), puzzle);
    for alphabet in [".ABCDEFGHIJKLMNOP", "0ABCDEFGHIJKLMNOP", "-0123456789ABCDEF"] {
        assert_eq!(only(&table(&puzzle, lettered(alphabet), "", "\n")), puzzle, "{alphabet}");
    }
}

#[test]
fn sixteen_small_puzzles_are_not_one_large_one() {
    let small = patterned(Shape::standard(4).unwrap());
    let list = format!("{}\n", small.givens).repeat(16);
    assert_eq!(read(list.as_bytes()), vec![Ok(small.clone()); 16]);
    let mixed = format!("{0}\n{0}\n{1}\n{0}\n", samples::first(), small.givens);
    assert_eq!(read(mixed.as_bytes())[2..], [Ok(small), Ok(samples::first().into())]);
}

#[test]
fn a_plain_grid_with_a_rule_beside_it_is_refused() {
    let puzzle = patterned(Shape::standard(4).unwrap());
    let grid = table(&puzzle, lettered(".1234"), "", "\n");
    let rows = json!(puzzle.givens.numbers().chunks(4).collect::<Vec<_>>());
    assert_refused(&format!("Killer Sudoku\n{grid}"), "Killer");
    assert_refused(&format!("{} # anti-knight", puzzle.givens), "anti-knight");
    assert_refused(&format!("{grid}\n1112\n1322\n3342\n3444"), "regions");
    assert_refused(&format!("{grid}\nAAAB\nACBB\nCCDB\nCDDD"), "regions");
    let map = "[[1,1,1,2],[1,3,2,2],[3,3,4,2],[3,4,4,4]]";
    assert_refused(&format!(r#"{{"grid":{rows},"wibble":{map}}}"#), "wibble");
    assert_refused("1,2,0,0\n0,n/a,0,0\n0,0,0,0\n0,0,0,0", "r2c2 holds no digit");
    assert_refused(&"1.3....\n".repeat(7), "no boxes");
    assert_refused(&"1.3.5.\n".repeat(5), "5 rows of 6");
}

#[test]
fn solo_ids_give_their_regions_diagonals_and_cages() {
    let puzzle = only("Game ID: 4jxdb:a2_1l4,b__b__caa__c_");
    assert_eq!(puzzle.givens.to_string(), ".21............4");
    assert_eq!(puzzle.shape, jigsaw());
    assert_eq!(puzzle.constraints, Constraint::diagonals());
    let killer = only("2x2k:p,abbba____________,3a7a7a3a3a7a7a3a");
    assert_eq!(killer.constraints.len(), 8);
    assert_eq!(killer.constraints[2], cage(&[[1, 0], [1, 1]], 7));
    assert_eq!(only("3x2:zj").shape, Shape::boxed(3, 2).unwrap());
    assert_refused("3x3x#123456", "seed");
    assert_refused("2x2:a5n", "Solo");
    assert_refused("6x6:a", "36×36");
}

#[test]
fn forum_killers_are_read_in_both_forms() {
    // Each row is three cages of three.
    let numbers: String = (0..81).map(|index| format!("{}:", 15 * 256 + index / 3)).collect();
    let long = only(&format!("3x3::k:{numbers}"));
    assert_eq!(long.constraints.len(), 27);
    assert_eq!(long.constraints[4], cage(&[[1, 3], [1, 4], [1, 5]], 15));
    assert_eq!(only(&format!("3x3:d:k:{numbers}")).constraints[..2], Constraint::diagonals());
    let short = only(&"FFF>F<vvv^^^F<<vvv^^^>>FFFF".repeat(3));
    assert_eq!(short.constraints[0], cage(&[[0, 0], [1, 0], [2, 0]], 15));
    assert_refused(&format!("3x3::k:{}", &numbers[5..]), "Killer");
    assert_refused(&"><^F^^^^^".repeat(9), "Killer");
}

#[test]
fn ipuz_cells_count_in_whichever_way_fits() {
    let file = |cells: serde_json::Value, operator: &str| {
        let document = json!({
            "kind": ["http://ipuz.org/sudoku#1"], "title": "Killer Sudoku", "charset": "ABCD",
            "puzzle": [[0, 0, 0, 0], ["C", 0, 0, 0], [{ "given": "B" }, 0, "D", 0], [0, 0, 0, "A"]],
            "cages": [{ "cells": cells, "value": 3, "operator": operator }],
        });
        document.to_string()
    };
    for cells in [json!([[1, 1], [2, 1]]), json!([[0, 0], [1, 0]]), json!([[0, 0], [0, 1]])] {
        let puzzle = only(&file(cells, "+"));
        assert_eq!(puzzle.givens.to_string(), "....3...2.4....1");
        assert_eq!(puzzle.constraints, [cage(&[[0, 0], [0, 1]], 3)]);
    }
    assert_refused(&file(json!([[1, 1], [2, 1]]), "*"), "operator: *");
    assert_refused(&file(json!([[0, 1], [4, 1]]), "+"), "off the grid");
}

#[test]
fn ksudoku_graphs_go_down_the_columns() {
    let file = |name: &str, parts: &str| {
        format!(
            r#"<ksudoku><game><puzzle><graph order="4" type="custom" specific-type="{name}"
            sizeX="4" sizeY="4" sizeZ="1">{parts}</graph><values>_c_____________e</values>
            </puzzle></game></ksudoku>"#
        )
    };
    let cliques = ["0 4 8 1", "12 9 13 14", "5 2 6 3", "10 7 11 15", "0 5 10 15"]
        .map(|cells| format!("<clique>{cells}</clique>"));
    let puzzle =
        only(&file("Jigsaw", &format!(r#"<sudokugroups withblocks="0"/>{}"#, cliques.concat())));
    assert_eq!(puzzle.givens.to_string(), "....2..........4");
    assert_eq!(puzzle.shape, jigsaw());
    assert_eq!(puzzle.constraints, [Constraint::Diagonal(Diagonal::Falling)]);
    let caged = r#"<sudokugroups withblocks="1"/><cage operator="4" value="5"> 0 4 </cage>"#;
    assert_eq!(only(&file("KillerSudoku", caged)).constraints, [cage(&[[0, 0], [0, 1]], 5)]);
    assert_refused(&file("Mathdoku", caged), "Mathdoku");
    assert_refused(&file("XSudoku", "<sudokugroups/>"), "XSudoku");
}
