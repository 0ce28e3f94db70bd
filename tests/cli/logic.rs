//! `rate`, `explain` and `generate`.

use crate::support::{FIRST, SOLVED, gridlight};

#[test]
fn a_seed_names_its_puzzles_and_they_rate_as_asked() {
    let args = ["generate", "--level=hard", "--count=20", "--seed=7", "--threads"];
    let made = |threads| gridlight(&[&args[..], &[threads]].concat(), "").stdout;
    assert_eq!(made("1"), made("3"));
    let ratings = gridlight(&["rate", "-", "--json"], made("1")).json();
    assert_eq!(ratings.len(), 20);
    for found in ratings {
        assert_eq!(found["level"], "Hard");
        assert!((2.5..5.0).contains(&found["rating"].as_f64().unwrap()));
    }
}

#[test]
fn a_practice_puzzle_is_explained_with_its_technique() {
    let puzzle = gridlight(&["generate", "--technique", "xy-wing", "--seed", "2"], "").stdout;
    assert!(gridlight(&["explain", "-"], puzzle).stdout.contains("XY-Wing (4.2): Whichever digit"));
}

#[test]
fn the_explained_placements_are_the_solution() {
    let mut grid = FIRST.as_bytes().to_vec();
    for step in gridlight(&["explain", FIRST, "--json"], "").json() {
        let [row, column, digit] = ["row", "column", "digit"]
            .map(|field| step["placements"][0][field].as_u64().unwrap() as usize);
        grid[(row - 1) * 9 + column - 1] = b'0' + digit as u8;
    }
    assert_eq!(grid, SOLVED.as_bytes());
}

#[test]
fn what_has_no_rating_says_so() {
    let run = gridlight(&["rate", "norvig_hard1"], "");
    assert_eq!(run.code, Some(1));
    assert_eq!(run.stdout.trim(), "multiple solutions");
    assert_eq!(gridlight(&["rate", "easter_monster", "--json"], "").json()[0]["lower_bound"], true);
}
