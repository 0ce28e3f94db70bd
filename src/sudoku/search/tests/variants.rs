//! Other sizes, and further rules.

use crate::playback::{MOST_HISTORY_BYTES, Search, assert_seeks_match_fresh_steps};
use crate::sudoku::constraint::*;
use crate::sudoku::search::task::Steer;
use crate::sudoku::search::*;
use crate::sudoku::solver::{self, Answer};
use crate::sudoku::{Cell, Digit, DigitSet, Rules, Shape, Values};

const BACKTRACKERS: [Algorithm; 3] = [Algorithm::BruteForce, Algorithm::Mrv, Algorithm::BestFirst];

pub fn values(text: &str) -> Values {
    text.to_owned().try_into().unwrap()
}

pub fn rules(size: usize, constraints: impl Into<Vec<Constraint>>) -> Rules {
    Rules::new(Shape::standard(size).unwrap(), constraints.into()).unwrap()
}

/// From pairs of figures, each a row and a column counted from 1.
fn cells(names: &[usize]) -> Vec<Cell> {
    names.iter().map(|name| Cell::at(name / 10 - 1, name % 10 - 1)).collect()
}

fn pair(names: [usize; 2]) -> [Cell; 2] {
    cells(&names).try_into().unwrap()
}

/// One of every kind, each of which makes sense on a 6×6 board.
pub fn every_kind() -> Vec<Constraint> {
    let line = || cells(&[11, 12, 23]);
    let cell = Cell::at(0, 1);
    let direction = Direction::DownLeft;
    vec![
        Constraint::Diagonal(Diagonal::Falling),
        Constraint::ExtraRegion(ExtraRegion { cells: cells(&[13, 14, 23, 24, 33, 34]) }),
        Constraint::DisjointGroups,
        Constraint::AntiKnight,
        Constraint::AntiKing,
        Constraint::Cage(Cage { cells: cells(&[13, 14, 24]), sum: Some(13) }),
        Constraint::Thermometer(Thermometer { cells: cells(&[23, 12, 11]) }),
        Constraint::Arrow(Arrow { circle: cells(&[11]), lines: vec![line()] }),
        Constraint::Difference(Difference { cells: pair([11, 21]), gap: 1 }),
        Constraint::Ratio(Ratio { cells: pair([12, 13]), ratio: 2 }),
        Constraint::Xv(Xv { cells: pair([11, 12]), sum: 10 }),
        Constraint::NonConsecutive,
        Constraint::NegativeRatio(NegativeRatio { ratio: 2 }),
        Constraint::NegativeXv,
        Constraint::Parity(Parity { cell, kind: ParityKind::Odd }),
        Constraint::PencilMarks(PencilMarks {
            cell,
            digits: DigitSet::up_to(5) - DigitSet::up_to(3),
        }),
        Constraint::Whispers(Whispers { cells: line(), gap: 3 }),
        Constraint::Renban(Renban { cells: cells(&[11, 21, 31]) }),
        Constraint::Palindrome(Palindrome { cells: cells(&[12, 23, 34]) }),
        Constraint::Sandwich(Sandwich { line: Line::Row(0), sum: 5 }),
        Constraint::LittleKiller(LittleKiller { first: Cell::at(0, 2), direction, sum: 14 }),
    ]
}

/// With few enough blanks that even brute force is quick, and no givens if there is no solution.
pub fn givens_under(rules: &Rules) -> Values {
    let blank = Values::blank(rules.size());
    match solver::solve(rules, &blank) {
        Answer::Unique(full) | Answer::Multiple(full) => {
            full.keeping(rules.cells().filter(|cell| cell.row() > 2).collect())
        }
        Answer::Impossible => blank,
    }
}

#[test]
fn every_search_agrees_with_the_quick_solver_under_every_kind_of_rule() {
    for constraint in every_kind() {
        let rules = rules(6, [constraint]);
        let givens = givens_under(&rules);
        let answer = solver::solve(&rules, &givens);
        for algorithm in Algorithm::ALL {
            let mut search = Solver::new(&rules, &givens, algorithm);
            search.skip(u64::MAX);
            let is_solved = match answer {
                Answer::Multiple(_) => algorithm != Algorithm::Logic,
                _ => answer != Answer::Impossible,
            };
            assert_eq!(search.facts().tally.success, Some(is_solved), "{algorithm:?} {rules:?}");
            assert_eq!(rules.is_solved(&search.values()), is_solved);
        }
    }
}

#[test]
fn counts_and_objections_are_true_at_every_step() {
    for (constraint, algorithm) in
        every_kind().iter().flat_map(|rule| BACKTRACKERS.map(|a| (rule, a)))
    {
        let rules = rules(6, [constraint.clone()]);
        let mut search = Backtracker::new(&rules, &Values::blank(6), algorithm, &[]);
        while search.steps < 150 && search.advance(1, &mut |_| {}) == 1 {
            let mut board = search.values();
            assert!(rules.broken(&board).is_empty());
            for (cell, count) in search.option_counts() {
                assert_eq!(usize::from(count), rules.candidates(&board, cell).len());
                assert!(
                    algorithm != Algorithm::BestFirst
                        || search.heap.entries().contains(&(count, cell))
                );
            }
            if let Event::Rejected(cell, digit) = search.event {
                let objection = search.objection(cell, digit).unwrap();
                board[cell] = Some(digit);
                assert!(objection.cells.is_subset(rules.broken(&board)));
                assert!(rules.broken(&board).contains(cell));
            }
        }
    }
}

#[test]
fn a_caption_names_the_rule_that_rejects_a_digit() {
    let told = |constraint: Constraint, givens: &str| {
        let givens = values(&format!("{givens:.<36}"));
        let mut search = Solver::new(&rules(6, [constraint]), &givens, Algorithm::BruteForce);
        search.skip(1);
        search.narrate().caption
    };
    let cage = |names, sum| Constraint::Cage(Cage { cells: cells(names), sum: Some(sum) });
    assert_eq!(told(cage(&[11, 12], 11), ""), "Try 1 in r1c1: the cage could not add up to 11.");
    assert_eq!(
        told(cage(&[11, 21, 22, 32], 12), ".............1"),
        "Try 1 in r1c1: the cage already has a 1."
    );
    assert_eq!(
        told(Constraint::Thermometer(Thermometer { cells: cells(&[12, 11]) }), ""),
        "Try 1 in r1c1: the thermometer could not rise all the way."
    );
    assert_eq!(
        told(Constraint::AntiKnight, ".............1"),
        "Try 1 in r1c1: a 1 is a knight's move away."
    );
    assert_eq!(
        told(Constraint::Diagonal(Diagonal::Falling), "..............1"),
        "Try 1 in r1c1: the diagonal already has a 1."
    );
}

#[test]
fn seeking_equals_fresh_steps_under_further_rules() {
    let rules = rules(6, &every_kind()[5..8]);
    for (seed, algorithm) in (0..).zip(Algorithm::ALL) {
        assert_seeks_match_fresh_steps(
            &Solver::new(&rules, &givens_under(&rules), algorithm),
            seed,
        );
    }
}

#[test]
fn the_largest_board_is_searched_and_many_copies_fit_its_history() {
    let pattern = |cell: Cell| (cell.row() * 5 + cell.row() / 5 + cell.column()) % 25;
    let full = Values::from_fn(25, |cell| Some(Digit::from_index(pattern(cell))));
    let givens = full.keeping(full.cells().filter(|cell| cell.row() != cell.column()).collect());
    for algorithm in Algorithm::ALL {
        let mut search = Solver::new(&rules(25, []), &givens, algorithm);
        search.skip(u64::MAX);
        assert_eq!(search.values(), full);
    }
    let bytes = Solver::new(&rules(25, []), &Values::blank(25), Algorithm::BestFirst).bytes();
    assert!((625 * 25 * 8..MOST_HISTORY_BYTES / 4 / 64).contains(&bytes), "{bytes}");
}

#[test]
fn a_whole_tree_has_a_node_for_every_digit_tried() {
    let steer = Steer { step: 3, cell: Cell::at(2, 2), digit: None };
    let givens = values("....2..4.....43.");
    let alone = Backtracker::new(&rules(4, []), &givens, Algorithm::BruteForce, &[]);
    assert_eq!(alone.whole_tree().unwrap().len(), 63);
    for algorithm in BACKTRACKERS {
        let mut search = Backtracker::new(&rules(4, []), &givens, algorithm, &[steer]);
        let nodes = search.whole_tree().unwrap().to_vec();
        search.advance(u64::MAX, &mut |_| {});
        assert_eq!(nodes.len() as u64, search.tries);
        let kept = nodes.iter().filter(|node| node.fate == Fate::Kept);
        let way_down = search.frames().iter().map(|frame| (frame.cell(), frame.digit));
        assert!(kept.map(|node| (node.cell, Some(node.digit))).eq(way_down));
    }
}

#[test]
fn a_turned_puzzle_has_the_turned_solution() {
    let labels = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3].map(Some);
    let jigsaw = Rules::new(Shape::from_regions(4, &labels).unwrap(), Vec::new()).unwrap();
    for rules in every_kind().into_iter().map(|rule| rules(6, [rule])).chain([jigsaw]) {
        let Answer::Multiple(full) = solver::solve(&rules, &Values::blank(rules.size())) else {
            continue;
        };
        let mut turned = (rules.clone(), full.clone());
        for _ in 0..4 {
            turned = disguise::turned(&turned.0, &turned.1).unwrap();
            assert!(turned.0.is_solved(&turned.1), "{rules:?}");
        }
        assert_eq!(turned, (rules.clone(), full.clone()));
        if disguise::can_relabel(&rules) {
            let mut dice = <rand::rngs::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(1);
            assert!(rules.is_solved(&disguise::relabelled(&full, &mut dice)));
        }
    }
}
