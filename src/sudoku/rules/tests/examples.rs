//! Single cases whose answers are known.

use crate::sudoku::constraint::{Cage, Thermometer, combinations};
use crate::sudoku::solver::{self, Answer, Solver, Stopped, unwatched, within};
use crate::sudoku::{
    Cell, CellSet, Constraint, Digit, DigitSet, Puzzle, RuleKind, Rules, Shape, Sight, Unit,
    Values, fast, testing,
};

fn top_row(count: usize) -> Vec<Cell> {
    (0..count).map(|column| Cell::at(0, column)).collect()
}

fn classic_with(constraints: impl Into<Vec<Constraint>>) -> Rules {
    Rules::new(Shape::CLASSIC, constraints.into()).unwrap()
}

#[test]
fn small_boards_have_their_known_numbers_of_solutions() {
    let count = |shape: Result<Shape, _>, constraints: &[Constraint]| {
        let rules = Rules::new(shape.unwrap(), constraints.to_vec()).unwrap();
        Solver::new(&rules).count(&Values::blank(rules.size()), u64::MAX, unwatched).unwrap()
    };
    assert_eq!(count(Shape::standard(4), &[]), 288);
    assert_eq!(count(Shape::latin(4), &[]), 576);
    assert_eq!(count(Shape::standard(4), &Constraint::diagonals()), 48);
    // The "miracle" rules. This search is long enough to restart before its first solution.
    let miracle = [Constraint::AntiKnight, Constraint::AntiKing, Constraint::NonConsecutive];
    assert_eq!(count(Shape::standard(9), &miracle), 72);
}

#[test]
fn the_general_search_agrees_with_the_classic_one() {
    let mut solver = Solver::new(&Rules::classic());
    for grid in testing::mixed_puzzles(2, 90) {
        let found = solver.find(&grid.into(), 20, unwatched).unwrap();
        assert_eq!(found.len() as u64, fast::count_solutions(&grid, 20), "{grid}");
    }
}

#[test]
fn a_watch_sees_progress_and_stops_the_search() {
    let rules = Rules::new(Shape::standard(6).unwrap(), Vec::new()).unwrap();
    let mut solver = Solver::new(&rules);
    let mut shares = Vec::new();
    let watch = |effort: solver::Effort| {
        shares.push(effort.share);
        within(640)(effort)
    };
    assert_eq!(solver.count(&Values::blank(6), u64::MAX, watch), Err(Stopped));
    assert_eq!(solver.guesses(), 640);
    assert!(shares.is_sorted() && shares[0] < shares[9] && shares[9] < 1.0, "{shares:?}");
}

#[test]
fn cages_that_cannot_make_up_their_row_are_refuted_without_a_guess() {
    let row = top_row(9);
    let cage = |cells: &[Cell], sum| Constraint::Cage(Cage { cells: cells.into(), sum: Some(sum) });
    let rules = classic_with([cage(&row[..4], 20), cage(&row[4..], 26)]);
    let mut solver = Solver::new(&rules);
    assert_eq!(solver.solve(&Values::blank(9), unwatched), Ok(Answer::Impossible));
    assert_eq!(solver.guesses(), 0);
}

#[test]
fn a_cage_lists_its_combinations_as_a_player_would() {
    let listed = |count, sum, size| {
        let all = combinations(count, sum, DigitSet::up_to(size));
        all.map(|set| set.iter().map(Digit::get).collect()).collect::<Vec<Vec<u8>>>()
    };
    assert_eq!(listed(3, 21, 9), [[4, 8, 9], [5, 7, 9], [6, 7, 8]]);
    assert_eq!(listed(2, 7, 4), [[3, 4]]);
    assert_eq!(listed(8, 68, 16).len(), 526);
}

#[test]
fn a_rule_is_broken_as_soon_as_its_blanks_cannot_save_it() {
    let cells = top_row(4);
    let rules = classic_with([Constraint::Thermometer(Thermometer { cells: cells.clone() })]);
    let mut values = Values::blank(9);
    values[cells[0]] = Digit::new(4);
    values[cells[2]] = Digit::new(5);
    values[Cell::at(5, 5)] = Digit::new(5);
    assert_eq!(rules.broken(&values), CellSet::from_iter([cells[0], cells[2]]));
    let flaw = rules.flaw_in(&values).unwrap();
    assert_eq!(flaw.to_string(), "The givens clash: r1c1 and r1c3 break the thermometer.");
}

#[test]
fn rules_say_what_they_are_and_why_two_cells_differ() {
    let windoku = classic_with(Constraint::windoku(&Shape::CLASSIC));
    assert_eq!(windoku.name(), "Windoku");
    assert_eq!(windoku.sight(Cell::at(5, 5), Cell::at(7, 7)), Some(Sight::House(Unit::Extra(3))));
    let [falling, rising] = Constraint::diagonals();
    let rules =
        Rules::new(Shape::standard(6).unwrap(), vec![falling, Constraint::AntiKnight, rising]);
    let rules = rules.unwrap();
    assert_eq!(rules.name(), "6×6 diagonal anti-knight");
    assert_eq!(
        rules.sight(Cell::at(0, 1), Cell::at(2, 0)),
        Some(Sight::Rule(RuleKind::AntiKnight))
    );
    let statements = [
        "Every row, column and box holds 1 to 6 once each.",
        "No digit repeats on either long diagonal.",
        "Cells a knight's move apart differ.",
    ];
    assert_eq!(rules.statements(), statements);
}

#[test]
fn a_stored_puzzle_that_makes_no_sense_is_refused_with_its_fault() {
    let stored = |givens: &str, constraint: &str| {
        let shape = r#"{"boxes":{"tall":2,"wide":2}}"#;
        let text =
            format!(r#"{{"shape":{shape},"givens":"{givens}","constraints":[{constraint}]}}"#);
        serde_json::from_str::<Puzzle>(&text)
    };
    let blank = ".".repeat(16);
    let puzzle = stored(&blank, r#"{"cage":{"cells":[0,1],"sum":7}},"anti_king""#).unwrap();
    assert_eq!(serde_json::from_value::<Puzzle>(serde_json::json!(puzzle)).unwrap(), puzzle);
    assert!(stored(&".".repeat(36), "").unwrap_err().to_string().contains("a 4×4 grid"));
    for (constraint, fault) in [
        (r#"{"cage":{"cells":[0,4],"sum":3}}"#, "the cage at r1c1 goes outside the grid"),
        (r#"{"cage":{"cells":[0,1],"sum":8}}"#, "the cage at r1c1 has the value 8"),
        (r#"{"cage":{"cells":[],"sum":null}}"#, "the cage has too few cells"),
        (r#"{"thermometer":{"cells":[0,1,0]}}"#, "has r1c1 twice"),
        (r#"{"renban":{"cells":[0,1,2,3,9]}}"#, "has too many cells"),
        (r#"{"arrow":{"circle":[0],"lines":[[1,2]]}}"#, "does not begin in its circle"),
        (r#"{"arrow":{"circle":[0],"lines":[[0,1],[]]}}"#, "has too few cells"),
        (r#"{"ratio":{"cells":[0,1],"ratio":0}}"#, "has the value 0"),
        (r#"{"sandwich":{"line":{"row":200},"sum":2}}"#, "goes outside the grid"),
        (r#"{"pencil_marks":{"cell":0,"digits":[9]}}"#, "has the value 9"),
    ] {
        let message = stored(&blank, constraint).unwrap_err().to_string();
        assert!(message.contains(fault), "{message}");
    }
}
