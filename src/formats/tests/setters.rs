//! f-puzzles and SudokuPad: rules as data, as drawings and in prose.

use serde_json::{Value, json};

use super::files::{assert_refused, only};
use crate::formats::online::lz;
use crate::sudoku::drawing::Drawing;
use crate::sudoku::solver::{self, Answer};
use crate::sudoku::{Puzzle, RuleKind};

/// Two solutions, which differ in the 2s and 4s of the top half.
const LOOSE: &str = "....3...2.4....1";
const TIGHT: &str = ".2..3...2.4....1";
const SOLUTION: &str = "1234341221434321";

fn cells(givens: &str, given: impl Fn(u32) -> Value) -> Vec<Vec<Value>> {
    let cells: Vec<Value> =
        givens.chars().map(|letter| letter.to_digit(10).map_or(json!({}), &given)).collect();
    cells.chunks(4).map(<[Value]>::to_vec).collect()
}

fn fpuzzles(givens: &str, mut document: Value) -> String {
    document["size"] = 4.into();
    document["grid"] = cells(givens, |digit| json!({ "value": digit, "given": true })).into();
    format!("https://f-puzzles.com/?load={}", lz::pack(&document.to_string()))
}

fn pad(rules: &str, mut document: Value) -> String {
    let region = |[r, c]: [u8; 2]| json!([[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]]);
    document["regions"] = [[0, 0], [0, 2], [2, 0], [2, 2]].map(region).into();
    document["cells"] = cells(LOOSE, |digit| json!({ "value": digit })).into();
    document["metadata"] = json!({ "rules": rules, "solution": SOLUTION });
    format!("https://sudokupad.app/scl{}", lz::pack(&document.to_string()))
}

fn thermometer() -> Value {
    json!({ "thermometer": [{ "lines": [["R1C1", "R1C2", "R1C3"]] }] })
}

fn drawn_thermometer(points: Value) -> Value {
    let bulb = json!({
        "center": points[0], "width": 0.8, "height": 0.8, "rounded": true, "backgroundColor": "#ccc",
    });
    json!({ "lines": [{ "wayPoints": points, "color": "#cccf" }], "underlays": [bulb] })
}

#[track_caller]
fn assert_solved(puzzle: &Puzzle) {
    let answer = solver::solve(&puzzle.rules().unwrap(), &puzzle.givens);
    assert!(matches!(answer, Answer::Unique(values) if values.to_string() == SOLUTION));
}

#[track_caller]
fn assert_unknown(text: &str, name: &str) {
    let names = only(text).about().unknown_rules.join("|");
    assert!(!names.is_empty() && names.contains(name), "{name} is not in {names:?}");
}

#[test]
fn a_link_is_read_however_it_was_passed_on() {
    let mut document = thermometer();
    // Long and varied enough that the code has every figure.
    document["title"] = ('Ā'..='Ȁ').chain('一'..='乐').collect::<String>().into();
    let link = fpuzzles(LOOSE, document);
    let puzzle = only(&link);
    assert_solved(&puzzle);
    let (_, code) = link.split_once('=').unwrap();
    assert!(code.contains('+') && code.contains('/'));
    for text in [
        format!("Try [this one](https://sudokupad.app/fpuzzles{code}), a Thermo Sudoku."),
        format!("Thermo Sudoku\nhttps://beta.sudokupad.app/sudoku/fpuz{code}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{code}"),
        format!("[InternetShortcut]\r\nURL={link}\r\n"),
        format!("fpuzzles{code}"),
        format!("www.f-puzzles.com/?load={}", code.replace('+', " ")),
        format!("https://sudokupad.app/fpuz{}", code.replace('+', "%2B").replace('/', "%2f")),
        lz::unpack(code).unwrap(),
        lz::unpack(code).unwrap().replace(":3}", ":3.0}"),
        format!("[{}]", lz::unpack(code).unwrap()),
    ] {
        assert_eq!(only(&text), puzzle, "{text}");
    }
    assert_refused(&link[..link.len() - 9], "cut off");
    assert_refused("https://sudokupad.app/abcd1234", "on a server");
    assert_refused("https://f-puzzles.com/?id=abcd1234", "on a server");
    assert_refused("https://sudokumaker.app/?puzzle=N4IgZg9g", "Sudoku Maker");
}

#[test]
fn an_unknown_key_is_named_and_still_drawn() {
    let between = json!({ "betweenline": [{ "lines": [["R1C1", "R1C2", "R1C3"]] }] });
    let link = fpuzzles(TIGHT, between);
    assert_unknown(&link, "betweenline");
    assert!(matches!(only(&link).about().drawings[..], [Drawing::Line { .. }, _, _]));
    let cage = json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "<5" }] });
    assert_unknown(&fpuzzles(TIGHT, cage), "killercage");
    assert_unknown(&fpuzzles(TIGHT, json!({ "negative": ["wibble"] })), "wibble");
    let line = json!({ "line": [{ "lines": [["R1C1", "R1C2"]], "outlineC": "#0f0" }] });
    assert_unknown(&fpuzzles(TIGHT, line), "line");
}

#[test]
fn prose_that_adds_or_changes_a_rule_is_quoted() {
    let told = |givens, mut document: Value, prose: &str| {
        document["ruleset"] = format!("Normal sudoku rules apply. {prose}").into();
        fpuzzles(givens, document)
    };
    for prose in [
        "Cells a knight's move apart differ",
        "Corners are prime",
        "The corner digits must be the hour of your birth",
        "Digits do not repeat on a diagonal",
    ] {
        assert_unknown(&told(TIGHT, json!({}), prose), prose);
        assert_unknown(&told(TIGHT, thermometer(), &format!("Rule: {prose}")), prose);
    }
    // Nothing in these words is suspect, but under the data there are two solutions, or none.
    let sumless = json!({ "killercage": [{ "cells": ["R1C1", "R1C2"] }] });
    assert_unknown(&told(LOOSE, sumless, "A cage has the least total"), "least total");
    let falling = json!({ "thermometer": [{ "lines": [["R4C1", "R4C2"]] }] });
    assert_unknown(&told(TIGHT, falling, "Digits fall from the bulb"), "fall");
    for prose in [
        "Digits increase along a thermometer. For my sister, who lives in the fog!",
        "Digits along an arrow sum to the digit in its circle. Not all dots are given.",
    ] {
        assert_solved(&only(&told(LOOSE, thermometer(), prose)));
    }
}

#[test]
fn a_solution_that_the_rules_do_not_give_is_refused() {
    assert_refused(&fpuzzles(LOOSE, json!({ "solution": SOLUTION })), "does not state");
    assert_eq!(only(&fpuzzles(LOOSE, json!({}))).givens.to_string(), LOOSE);
}

#[test]
fn shapes_are_rules_if_they_give_the_setters_solution() {
    let round = |center: Value, size: f32, fill: &str| {
        json!([{
            "center": center, "width": size, "height": size, "rounded": true,
            "backgroundColor": fill, "borderColor": "#000",
        }])
    };
    let line = |points: Value| json!({ "lines": [{ "wayPoints": points, "color": "#0a0" }] });
    let text = |center: Value, text: &str| json!([{ "center": center, "text": text }]);
    let shading = [[0.5, 0.5], [0.5, 1.5], [1.5, 0.5], [2.5, 2.5]].map(
        |center| json!({ "center": center, "width": 1, "height": 1, "backgroundColor": "#ddd" }),
    );
    let arrow = json!({
        "arrows": [{ "wayPoints": [[0.7, 3.3], [1.5, 2.5], [0.7, 2.5]] }],
        "overlays": round(json!([0.5, 3.5]), 0.8, "#fff"),
    });
    let little_killer = json!({
        "arrows": [{ "wayPoints": [[-0.2, 2.2], [-0.02, 2.02]] }],
        "overlays": text(json!([-0.5, 2.5]), "5"),
    });
    for (kind, prose, drawn) in [
        (RuleKind::Thermometer, "Thermos", drawn_thermometer(json!([[0.5, 0.5], [0.5, 3.5]]))),
        (RuleKind::Arrow, "Arrows", arrow),
        (RuleKind::LittleKiller, "Clues sum their diagonals", little_killer),
        (RuleKind::Sandwich, "Sandwich", json!({ "overlays": text(json!([0.5, -0.5]), "5") })),
        (RuleKind::Kropki, "Dots", json!({ "overlays": round(json!([0.5, 1]), 0.3, "#fff") })),
        (RuleKind::Kropki, "Dots", json!({ "overlays": round(json!([0.5, 1]), 0.3, "#000") })),
        (RuleKind::Xv, "A V sums to 5", json!({ "overlays": text(json!([1.5, 2]), "V") })),
        (RuleKind::Whispers, "Whispers", line(json!([[1.5, 1.5], [1.5, 2.5]]))),
        (RuleKind::Renban, "Whispers and renban", line(json!([[0.5, 0.5], [0.5, 1.5]]))),
        (RuleKind::Palindrome, "Palindromes", line(json!([[0.5, 1.5], [1.5, 0.5], [2.5, 0.5]]))),
        (RuleKind::ExtraRegion, "Shaded cells differ", json!({ "underlays": shading })),
    ] {
        let puzzle = only(&pad(prose, drawn));
        assert_eq!(puzzle.rules().map(|rules| rules.kinds()), Ok(vec![kind]));
        assert!(puzzle.about().drawings.is_empty());
        assert_solved(&puzzle);
    }
}

#[test]
fn shapes_that_mislead_are_kept_for_play_and_never_solved() {
    // It looks like a thermometer, and has 1, 1, 2 in the solution.
    let slow = drawn_thermometer(json!([[2.5, 1.5], [1.5, 2.5], [1.5, 3.5]]));
    let link = pad("Digits on a thermometer never fall.", slow);
    assert_unknown(&link, "never fall");
    let puzzle = only(&link);
    assert_eq!(puzzle.about().drawings.len(), 2);
    assert_eq!(puzzle.about().solution.as_ref().unwrap().to_string(), SOLUTION);
    assert!(puzzle.constraints.is_empty() && puzzle.rules().is_err());
    // The solution obeys this one, but so does another.
    let idle = drawn_thermometer(json!([[3.5, 3.5], [3.5, 2.5]]));
    assert_unknown(&pad("Thermos, and a secret.", idle), "secret");
}

#[test]
fn the_compact_form_is_read_with_a_margin_round_its_grid() {
    let text = r"{id:'a',ce:[[,,,,],[,,,,],[,{v:3},,,],[,{v:2},,{v:4},],[,,,,{v:1}]],
        re:[[[1,1],[1,2],[2,1],[2,2]],[[1,3],[1,4],[2,3],[2,4]],
            [[3,1],[3,2],[4,1],[4,2]],[[3,3],[3,4],[4,3],[4,4]]],
        ca:[{v:'title: Ada\'s, {odd}'},{ce:[[1,1],[1,2]],v:3,unique:t}],
        o:[{ct:[1,1],w:1,h:1,c2:#F,c1:FFFFFF,r:f}]}";
    let puzzle = only(text);
    assert_eq!(puzzle.about().title, "Ada's, {odd}");
    assert_eq!(puzzle.givens.to_string(), LOOSE);
    assert_solved(&puzzle);
    assert_eq!(only(&format!("https://sudokupad.app/ctc{}", lz::pack(text))), puzzle);
}

#[test]
fn a_link_is_held_to_the_limits() {
    let link = |text: String| format!("https://sudokupad.app/scl{}", lz::pack(&text));
    assert_refused(&link(format!("{{id:'deep',ce:{}", "[".repeat(9000))), "damaged");
    let dots = vec![json!({ "cells": ["R1C1", "R1C2"] }); 5001];
    assert_refused(&fpuzzles(LOOSE, json!({ "ratio": dots })), "5000 rules");
}
