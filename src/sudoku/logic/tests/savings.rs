//! Each way of saving work gives what the long way does.

use crate::sudoku::generator::{self, Kind, Wish};
use crate::sudoku::logic::choices::tight_choices;
use crate::sudoku::logic::climb::Climb;
use crate::sudoku::logic::deduction::GO_ON;
use crate::sudoku::logic::implications::{ALL_LINKS, Fact, Implications, ONE_DIGIT, PAIR_CELLS};
use crate::sudoku::logic::losses::Losses;
use crate::sudoku::logic::refutations::Refutations;
use crate::sudoku::logic::web::Web;
use crate::sudoku::logic::{Board, Level, Rating, Uniqueness};
use crate::sudoku::samples;

/// Expert puzzles of every kind up to 9×9, and more of the classic kind.
fn boards() -> Vec<Board> {
    let classic = |seed| Board::classic(&generator::generate(Wish::Level(Level::Expert), seed));
    let of_kind = |kind: Kind| {
        let puzzle = kind.generate_unwatched(Level::Expert, 3);
        Board::of(&puzzle.rules().unwrap(), &puzzle.givens, Uniqueness::Known)
    };
    let kinds = Kind::all().filter(|kind| kind.size() <= 9);
    (0..30).map(classic).chain(kinds.map(of_kind)).collect()
}

/// The webs on the way through some puzzles, wherever no pattern is left.
fn webs() -> Vec<Web> {
    let mut webs = Vec::new();
    let hardest = Board::classic(&samples::named("ai_escargot").unwrap());
    for mut board in boards().into_iter().chain([hardest]) {
        loop {
            if !board.is_full() && board.easiest_pattern(Level::Expert).is_none() {
                webs.extend(board.web());
            }
            let Some(step) = board.scale_step() else { break };
            board.apply(&step);
        }
    }
    assert!(webs.len() > 30);
    webs
}

#[test]
fn a_climb_takes_the_steps_of_a_fresh_search() {
    for board in boards() {
        let mut climb = Climb::new(board);
        loop {
            let step = climb.step(Rating(0), Rating::ANY);
            assert_eq!(step, climb.board().scale_step());
            let Some(step) = step else { break };
            climb.apply(&step);
        }
    }
}

#[test]
fn refutations_are_as_long_as_the_chains_followed_one_by_one() {
    let mut refuted = 0;
    for web in webs() {
        for allowed in [ONE_DIGIT, PAIR_CELLS, ALL_LINKS] {
            let refutations = Refutations::of(&web, allowed);
            for start in web.nodes().flat_map(|node| [Fact::is(node), Fact::is_not(node)]) {
                let implied = Implications::of(&web, start, allowed, u16::MAX);
                let length = implied.depth(start.opposite());
                assert_eq!(refutations.within(start, u16::MAX), length.is_some());
                let Some(length) = length else { continue };
                assert!(refutations.within(start, length));
                assert!(!refutations.within(start, length - 1));
                refuted += 1;
            }
        }
    }
    assert!(refuted > 100);
}

#[test]
fn losses_pass_over_no_group_with_a_result_in_common() {
    let mut passed_over = 0;
    for web in webs() {
        let losses = Losses::of(&web);
        let follow = |&node| Implications::of(&web, Fact::is(node), ALL_LINKS, u16::MAX);
        for group in web.groups().filter(|&group| !losses.are_shared_by(web.members(group))) {
            let branches: Vec<_> = web.members(group).iter().map(follow).collect();
            let is_common = |fact| branches.iter().all(|branch| branch.depth(fact).is_some());
            assert!(!branches[0].facts().any(is_common));
            passed_over += 1;
        }
    }
    assert!(passed_over > 100);
}

#[test]
fn tight_choices_are_all_those_that_fit_in_order() {
    let sets = [0b11, 0, 0b110, 0b101, 0b11110, 0b1001, 0b11, 0b11000, 0b1];
    let fits = |chosen: u32, most: usize| {
        let picked = (0..sets.len()).filter(|index| chosen >> index & 1 == 1);
        let picked: Vec<u32> = picked.map(|index| sets[index]).collect();
        let union = picked.iter().fold(0, |union, set| union | set);
        !picked.contains(&0) && union.count_ones() as usize <= most
    };
    for (size, most) in [(2, 2), (3, 3), (3, 4), (4, 4), (4, 5)] {
        let mut found = Vec::new();
        let _ = tight_choices(&sets, size, most, &mut |choice| {
            found.push(choice.chosen);
            GO_ON
        });
        let of_size = (0..1 << sets.len()).filter(|set: &u32| set.count_ones() as usize == size);
        let expected: Vec<u32> = of_size.filter(|&chosen| fits(chosen, most)).collect();
        assert!(!expected.is_empty() && found == expected, "{size} sets with {most} members");
    }
}
