//! A rule that cannot be read is refused by name, and metadata is not mistaken for one.

use super::files::{assert_refused, givens, json_rows, json_table, rows, solution};
use crate::sudoku::{Cell, Grid, samples};

const JIGSAW: &str = concat!(
    "111222333",
    "111222333",
    "114222333",
    "144555666",
    "444555666",
    "447555666",
    "477888999",
    "777888999",
    "777888999",
);

fn first() -> Grid {
    samples::first()
}

fn second() -> Grid {
    samples::named("inkala_2012").unwrap()
}

fn grid() -> String {
    rows(&first(), ".", " ").join("\n")
}

/// The first sample with these fields beside it, and around it, in the usual shapes.
fn with_fields(fields: &str) -> [String; 3] {
    let table = json_rows(&first());
    [
        format!(r#"{{"puzzle":"{}",{fields}}}"#, first()),
        format!(r#"{{{fields},"numbers":{table}}}"#),
        format!(r#"{{"data":{{"items":[{{"grid":{table}}}]}},{fields}}}"#),
    ]
}

#[track_caller]
fn assert_classic(text: &str) {
    assert_eq!(givens(text), [Ok(first())], "{text}");
}

#[test]
fn json_fields_that_name_cells_are_refused_whatever_they_are_called() {
    let map = json_table(|cell| JIGSAW[Grid::index_of(cell)..=Grid::index_of(cell)].into());
    let shading = json_table(|cell| (cell.row() == cell.column()).to_string());
    let letters = json_table(|cell| {
        if Grid::index_of(cell).is_multiple_of(7) { r#""e""# } else { "null" }.into()
    });
    for value in [
        r#"[["R1C3","R1C4"]]"#,
        r#""r1c1-r2c2""#,
        r#"["A1","B2"]"#,
        "[[0,2],[0,3]]",
        "[[[0,2],[0,3]],[[4,4],[5,5]]]",
        "[[0,1,2,3],[9,10,11,12],[18,19,20,21],[27,28,29,30]]",
        "[3,17,40]",
        r#"[{"cells":[0,1],"total":9}]"#,
        r#"[{"row":0,"col":0}]"#,
        r#"[{"from":[0,0],"to":[0,1]}]"#,
        r#"{"r1c1":"low"}"#,
        r#"[{"rect":[2,2,4,4]}]"#,
        r#"[{"wayPoints":[[0.5,0.5],[1.5,1.5]]}]"#,
        r#""(0,1),(0,2)""#,
        r#"{"top":[10,0,35,7,7,0,12,20,5]}"#,
        &format!(r#""{JIGSAW}""#),
        &map,
        &shading,
        &letters,
    ] {
        for text in with_fields(&format!(r#""wibble":{value}"#)) {
            assert_refused(&text, "wibble");
        }
    }
}

#[test]
fn json_fields_that_name_a_kind_of_puzzle_are_refused() {
    for (fields, name) in [
        (r#""variant":"killer""#, "variant: killer"),
        (r#""variant":"x""#, "variant: x"),
        (r#""variants":["classic","wibble"]"#, "wibble"),
        (r#""constraints":{"wibble":true}"#, "constraints.wibble"),
        (r#""constraints":[{"type":"row"},{"type":"wibble"}]"#, "wibble"),
        (r#""rules":"Normal sudoku rules apply. Corners are prime.""#, "rules"),
        (r#""disjointgroups":true"#, "disjointgroups"),
        (r#""diagonal+":true"#, "diagonal+"),
        (r#""isKnightsMove":1"#, "isKnightsMove"),
        (r#""options":{"non_consecutive":"yes"}"#, "options.non_consecutive"),
        (r#""state":{"cages":[{"sum":3}]}"#, "state.cages"),
        (r#""meta":{"type":"Windoku"}"#, "Windoku"),
        (r#""tags":["hard","jigsaw"]"#, "jigsaw"),
        (r#""title":"Killer Sudoku 12""#, "killer sudoku"),
        (r#""mode":"X""#, "mode: Sudoku X"),
        (r#""x":true"#, "Sudoku X"),
        (r#""evens":[4]"#, "evens"),
        (r#""links":[["R1C3","R1C4"]]"#, "links"),
        (r#""about":"Both diagonals must contain 1 to 9.""#, "diagonals"),
    ] {
        for text in with_fields(fields) {
            assert_refused(&text, name);
        }
    }
    for (fields, name) in [
        (r#""type":"wibble""#, "type: wibble"),
        (r#""kind":["http://ipuz.org/sudoku/wibble#1"]"#, "wibble"),
        (r#""kind":["http://ipuz.org/sudoku#1"],"boxes":false"#, "no boxes"),
    ] {
        assert_refused(&with_fields(fields)[0], name);
    }
    let stowed =
        format!(r#"[{{"value":"Sudoku X"}},{{"value":"solution: {}"}}]"#, solution(&first()));
    assert_refused(&format!(r#"{{"cells":"{}","cages":{stowed}}}"#, first()), "cages");
    assert_refused(r#"{"cages":[{"sum":3,"cells":[0,1]}]}"#, "variant (cages)");
}

#[test]
fn json_metadata_is_no_variant() {
    let boxes = json_table(|cell| Grid::box_of(cell).to_string());
    let in_boxes = json_table(|place| {
        let row = place.row() / 3 * 3 + place.column() / 3;
        format!("[{row},{}]", place.row() % 3 * 3 + place.column() % 3)
    });
    let blanks = json_table(|cell| first()[cell].is_none().to_string());
    for fields in [
        r#""quantity":1,"hyperlink":"see page 3","narrow":true,"antique":true,"thermostat":2"#,
        r#""id":"123456789012345678901234567890123","date":"2026-01-02","ratings":[4,5,3]"#,
        r#""title":"A killer of a puzzle","difficulty":"killer","author":"Knight""#,
        r#""description":"A 9 x 9 Sudoku X-Wing drill, with no killer cages""#,
        r#""region":"eu-west-1","time_zone":"+01:00","paper":"A4","tags":["daily","x-wing"]"#,
        r#""type":"daily","variant":"Classic","symmetry":"diagonal","showCages":true"#,
        r#""cages":[],"diagonal":false,"thermos":null,"constraints":{"antiknight":false}"#,
        r#""killer":{"enabled":false,"colour":"red"},"variant":"none""#,
        r#""rules":"Fill the grid so that each row, column and 3x3 box contains 1 to 9.""#,
        r#""constraints":{"rows":true,"columns":true,"boxes":true,"maxMistakes":3}"#,
        r#""moves":[{"row":0,"col":2,"value":4}],"selected":[0,2],"hints":["r1c3"]"#,
        r#""steps":[{"rule":"Naked single","cells":["R5C5"]}],"notes":{"r1c3":[1,2,4]}"#,
        r#""columns":[0,1,2,3,4,5,6,7,8],"shape":[9,9],"user":{"type":"admin"}"#,
        r#""related":[{"title":"Killer Sudoku","variant":"killer"}]"#,
        r#""kind":["http://ipuz.org/sudoku#1"],"boxes":true,"cageborder":"dashed","zones":[]"#,
        &format!(r#""full":"{}","regions":{boxes},"open":{blanks}"#, solution(&first())),
        &format!(r#""regions":{in_boxes}"#),
    ] {
        for text in with_fields(fields) {
            assert_classic(&text);
        }
    }
}

#[test]
fn an_unknown_flag_is_a_rule_only_if_the_givens_need_one() {
    let sparse = first().keeping(first().filled().iter().take(12).collect());
    assert_refused(&format!(r#"{{"grid":"{sparse}","wibble":true}}"#), "\"wibble\" is set");
    assert_eq!(givens(format!(r#"{{"grid":"{sparse}","success":true}}"#)), [Ok(sparse)]);
    assert_classic(&format!(r#"{{"grid":"{}","wibble":true}}"#, first()));
}

#[test]
fn a_field_on_one_cell_marks_that_cell() {
    let with = |field: &str| {
        let table = json_table(|cell| match first()[cell] {
            Some(digit) => format!(r#"{{"value":{digit},"given":true}}"#),
            None if cell == Cell::at(4, 4) => format!("{{{field}}}"),
            None => "{}".into(),
        });
        format!(r#"{{"size":9,"title":"Mine","grid":{table}}}"#)
    };
    for field in ["", r#""region":4,"row":4,"col":4"#, r#""centerPencilMarks":[1,5]"#] {
        assert_classic(&with(field));
    }
    for (field, name) in [
        (r#""box":0"#, "box"),
        (r#""wibble":true"#, "wibble"),
        (r#""style":{"shapebg":"circle"}"#, "style.shapebg"),
    ] {
        assert_refused(&with(field), name);
    }
}

#[test]
fn a_variant_in_a_collection_leaves_the_classic_puzzles() {
    let classic = first();
    let other = second();
    for text in [
        format!(r#"[{{"grid":"{classic}"}},{{"grid":"{other}","variant":"killer"}}]"#),
        format!(r#"{{"a":{{"grid":"{classic}"}},"b":{{"grid":"{other}","killer":true}}}}"#),
        format!(r#"{{"easy":["{classic}"],"killer":["{other}"]}}"#),
        format!("{classic} #easy\n{other} #killer\n"),
        format!("puzzle,variant,difficulty\n{classic},,killer\n{other},killer,easy\n"),
        format!("{}\n\nKiller Sudoku\n{other}\n", grid()),
    ] {
        let items = givens(&text);
        let is_right = matches!(&items[..], [Ok(one), Err(message)] if *one == classic && message.contains("iller"));
        assert!(is_right, "{items:?} from {text}");
    }
    let items = givens(format!("# Sudoku X\n{other}\n{other}\n# Classic\n{classic}\n"));
    assert!(matches!(&items[..], [Err(_), Err(_), Ok(last)] if *last == classic), "{items:?}");
    assert_eq!(givens(format!(r#"{{"a":"{classic}","b":"{other}"}}"#)), [Ok(classic), Ok(other)]);
}

#[test]
fn text_and_links_are_judged_alike() {
    let line = first();
    let grid = grid();
    let map: Vec<&str> = (0..9).map(|row| &JIGSAW[row * 9..][..9]).collect();
    let map = map.join("\n");
    let lettered: String =
        map.bytes().map(|byte| char::from(if byte == b'\n' { byte } else { byte + 16 })).collect();
    for (text, name) in [
        (format!("Killer Sudoku 12\n{grid}"), "line 1: this is a variant (Killer Sudoku 12)"),
        (format!("# anti-knight\n{line}"), "anti-knight"),
        (format!("{grid}\n\nIt is a non-consecutive one."), "nonconsecutive"),
        (format!("{grid}\nVariant: wibble"), "wibble"),
        (format!("diagonal = true\npuzzle = \"{line}\""), "diagonal"),
        (format!("{grid}\n\nWibble: r1c1 r1c2 r2c2"), "Wibble"),
        (format!("constraints:\n  - wibble\npuzzle: {line}"), "wibble"),
        (format!("{line}\nr1c1,r1c2=10"), "marked cells"),
        (format!("[Puzzle]\n{grid}\n[Cages]\n"), "Cages"),
        (format!("{grid}\n\n{map}"), "regions"),
        (format!("{map}\n\n{grid}"), "regions"),
        (format!("{grid}\n\n{lettered}"), "regions"),
        (format!("{line} {JIGSAW}"), "regions"),
        (format!("{line} Sudoku X"), "Sudoku X"),
        (format!("puzzle,wibble\n{line},\"r1c1,r1c2\""), "wibble"),
        (format!("https://example.com/play?p={line}&antiknight=1"), "antiknight"),
        (format!("https://example.com/play?p={line}&shape={JIGSAW}"), "shape"),
        (format!("https://example.com/jigsaw/{line}"), "jigsaw"),
    ] {
        assert_refused(&text, name);
    }
    for text in [
        format!("A killer of a puzzle, even for Sudoku experts\n{grid}\nSymmetry: diagonal"),
        format!("{grid}\nPair: r1c3 r1c4\nSkyscraper: 5 in r1c3,r2c3 => r3c1<>5\nr1c3=4, r1c4=6"),
        format!("Variant: classic\nanti_knight: false\ncages: []\n{grid}"),
        format!("From http://example.com/killer-sudoku-t1.html\n{grid}"),
        format!("Rules:\nEach row has every digit once.\n{grid}"),
        format!("puzzle,diagonal,killer\n{line},0,false"),
        format!("{line} # X-Wing, Skyscraper"),
        format!("https://example.com/hyperlink?p={line}&level=killer&diagonal=0"),
    ] {
        assert_classic(&text);
    }
}

#[test]
fn xml_is_judged_alike() {
    let file = |header: &str, attributes: &str, inside: &str| {
        let game = format!(r#"<game data="{}" {attributes}>{inside}</game>"#, first());
        format!("<opensudoku>{header}\n{game}</opensudoku>")
    };
    assert_refused(&file("<name>Jigsaw Sudoku</name>", "", ""), "jigsaw");
    assert_refused(&file("<variant>wibble</variant>", "", ""), "wibble");
    assert_refused(&file("", r#"diagonal="true""#, ""), "line 2: this is a variant (diagonal)");
    assert_refused(&file("", "", r#"<wibble><at row="1" col="2"/></wibble>"#), "wibble");
    assert_refused(&file("", "", "<antiknight/>"), "antiknight");
    assert_classic(&file("<level>Killer</level><comment/>", r#"note="r1c3" id="7""#, "<cages/>"));
}
