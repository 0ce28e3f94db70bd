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

#[test]
fn other_kinds_are_read_back_and_rate_as_asked() {
    let kinds = [
        ("6", "plain"),
        ("12", "plain"),
        ("9", "diagonal"),
        ("9", "windoku"),
        ("6", "jigsaw"),
        ("9", "killer"),
    ];
    for (size, variant) in kinds {
        let args = ["generate", "--size", size, "--variant", variant, "--level=hard", "--seed=1"];
        let line = gridlight(&args, "").stdout;
        assert_eq!(line.lines().count(), 1);
        let rating = &gridlight(&["rate", "-", "--json"], line.clone()).json()[0];
        assert_eq!(rating["level"], "Hard", "{line}");
        assert_eq!(rating["puzzle"], line.trim());
        assert_eq!(gridlight(&["explain", "-"], line).code, Some(0));
    }
}

#[test]
fn a_kind_or_level_that_does_not_exist_is_named() {
    let refused = gridlight(&["generate", "--variant=windoku", "--size=6"], "");
    assert_eq!(refused.code, Some(2));
    assert!(refused.stderr.contains("no windoku puzzle of size 6: its size can be 9"));
    assert_eq!(gridlight(&["generate", "--variant=killer", "--daily"], "").code, Some(2));
    let lowered = gridlight(&["generate", "--size=4", "--level=expert"], "");
    assert_eq!((lowered.code, lowered.stdout.trim().len()), (Some(0), 16));
    assert!(lowered.stderr.contains("too small to be Expert: making it Easy"));
    assert_eq!(gridlight(&["generate", "--size=4"], "").stderr, "");
}

#[test]
fn an_unknown_rule_is_neither_rated_nor_explained() {
    let grid = vec![vec![serde_json::json!({}); 4]; 4];
    let rule = serde_json::json!([{ "lines": [["R1C1", "R1C2", "R1C3"]] }]);
    let puzzle = serde_json::json!({ "size": 4, "grid": grid, "betweenline": rule }).to_string();
    for command in ["rate", "explain"] {
        let run = gridlight(&[command, "-"], puzzle.clone());
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
        assert!(run.stderr.contains("between"), "{}", run.stderr);
    }
}

#[test]
fn generate_keeps_to_a_range_of_ratings() {
    for (range, least, most) in
        [("5-6.9", 5.0, 6.9), ("7.1..", 7.1, 12.0), ("-1.4", 1.0, 1.4), ("3.2", 3.2, 3.2)]
    {
        let run = gridlight(
            &["generate", "--rating", range, "--count", "3", "--seed", "1", "--json"],
            "",
        );
        assert_eq!(run.stdout.lines().count(), 3, "{}", run.stderr);
        for line in run.stdout.lines() {
            let made: serde_json::Value = serde_json::from_str(line).unwrap();
            assert!((least..=most).contains(&made["rating"].as_f64().unwrap()), "{line}");
        }
    }
    for (range, cause) in
        [("7-5", "lower rating first"), ("hard", "not a rating"), ("2.1-2.2", "widen")]
    {
        let run = gridlight(&["generate", "--rating", range], "");
        assert!(run.code == Some(2) && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn explain_finishes_the_hardest_puzzles_and_walks_their_chains() {
    let run = gridlight(&["explain", "inkala_2012", "--json"], "");
    let steps: Vec<serde_json::Value> =
        run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let placed: usize = steps.iter().map(|step| step["placements"].as_array().unwrap().len()).sum();
    assert_eq!((run.code, placed), (Some(0), 60));
    let chain = steps.iter().find(|step| step["technique"] == "Dynamic forcing chain").unwrap();
    assert!(chain["links"][0].as_str().unwrap().starts_with("If r"));
}
