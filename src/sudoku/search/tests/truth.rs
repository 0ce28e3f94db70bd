//! Every caption, variable, count and question, against the board that it describes.
//!
//! The judge keeps its own record from the boards alone, and asks only the rules and the quick
//! solver, so it shares nothing with the searches.

use super::variants::{every_kind, givens_under, rules, values};
use crate::playback::Search;
use crate::sudoku::logic::Candidate;
use crate::sudoku::search::*;
use crate::sudoku::solver::{self, Answer};
use crate::sudoku::{Cell, DigitSet, Rules, Values, samples, testing};

/// Brute force takes tens of thousands, all much alike.
const MOST_STEPS: usize = 400;

/// One step, as the boards on either side of it.
struct Step<'a> {
    rules: &'a Rules,
    before: &'a Values,
    after: &'a Values,
}

impl Step<'_> {
    fn options(&self, values: &Values, cell: Cell) -> DigitSet {
        self.rules.candidates(values, cell)
    }

    /// The candidates that could meet a need.
    fn ways(&self, values: &Values, need: Need) -> Vec<Candidate> {
        let meets = |it: &Candidate| match need {
            Need::Cell(cell) => it.cell == cell,
            Need::Digit(digit, unit) => {
                it.digit == digit && self.rules.cells_of(unit).contains(it.cell)
            }
        };
        self.candidates(values).into_iter().filter(meets).collect()
    }

    fn candidates(&self, values: &Values) -> Vec<Candidate> {
        let each =
            |cell| self.options(values, cell).iter().map(move |digit| Candidate { cell, digit });
        values.open().iter().flat_map(each).collect()
    }

    /// How many ways there are to meet each need that a board has yet to.
    fn way_counts(&self, values: &Values) -> Vec<usize> {
        let candidates = self.candidates(values);
        let in_cell = |cell| candidates.iter().filter(|it| it.cell == cell).count();
        let mut counts: Vec<usize> = values.open().iter().map(in_cell).collect();
        for house in self.rules.houses() {
            let used: DigitSet = house.cells.iter().filter_map(|cell| values[cell]).collect();
            for digit in (self.rules.digits() - used).iter() {
                let is_place = |it: &&Candidate| it.digit == digit && house.cells.contains(it.cell);
                counts.push(candidates.iter().filter(is_place).count());
            }
        }
        counts
    }

    fn fewest_ways(&self, values: &Values) -> usize {
        self.way_counts(values).into_iter().min().unwrap()
    }

    fn is_hopeless(&self, values: &Values) -> bool {
        solver::solve(self.rules, values) == Answer::Impossible
    }

    /// The cells that the step filled, and those that it emptied.
    fn changes(&self) -> [usize; 2] {
        let [before, after] = [self.before, self.after].map(Values::open);
        [(before - after).len(), (after - before).len()]
    }

    /// What the cells that are still empty have lost.
    fn struck(&self) -> usize {
        let lost = |cell| (self.options(self.before, cell) - self.options(self.after, cell)).len();
        self.after.open().iter().map(lost).sum()
    }

    fn check_placing(&self, Candidate { cell, digit }: Candidate) {
        assert_eq!((self.before[cell], self.after[cell]), (None, Some(digit)));
        assert_eq!(self.changes(), [1, 0]);
        assert!(self.rules.broken(self.after).is_empty());
    }

    fn check_undoing(&self, Candidate { cell, digit }: Candidate, forced: usize) {
        assert_eq!((self.before[cell], self.after[cell]), (Some(digit), None));
        assert_eq!(self.changes(), [0, forced + 1]);
        let mut with_it = self.after.clone();
        with_it[cell] = Some(digit);
        assert!(self.is_hopeless(&with_it));
    }

    fn check(&self, caption: Caption) {
        let Self { rules, before, after } = *self;
        match caption.placed() {
            Some(placed) => self.check_placing(placed),
            None => assert_eq!(self.changes()[0], 0),
        }
        match caption {
            Caption::Ready => panic!("a step has been taken"),
            Caption::Chose { cell, options, tied, .. } => {
                let counts = || after.open().iter().map(|cell| self.options(after, cell).len());
                assert_eq!(
                    (options, Some(options.len())),
                    (self.options(after, cell), counts().min())
                );
                assert_eq!(tied, counts().filter(|&count| count == options.len()).count());
            }
            Caption::Rejected { tried, objection } => {
                assert!(after[tried.cell].is_none() && objection.is_some());
                assert!(!self.options(after, tried.cell).contains(tried.digit));
            }
            Caption::TookBack { undone, dead_end, options } => {
                self.check_undoing(undone, 0);
                assert_eq!((before[dead_end], options), (None, self.options(before, dead_end)));
            }
            Caption::Solved { .. } | Caption::ReasonedOut { .. } => assert!(rules.is_solved(after)),
            Caption::Exhausted | Caption::NoSolution | Caption::FlawedGivens(_) => {
                assert!(self.is_hopeless(after));
            }
            Caption::SeveralSolutions => {
                assert!(matches!(solver::solve(rules, after), Answer::Multiple(_)));
            }
            Caption::Single { need, placed, struck } => {
                assert_eq!((self.ways(before, need), struck), (vec![placed], self.struck()));
            }
            Caption::Guessed { placed, options, struck } => {
                assert_eq!((options, struck), (self.options(before, placed.cell), self.struck()));
                assert!(self.fewest_ways(before) > 1, "a single was left");
            }
            Caption::DeadEnd(need) => assert_eq!(self.ways(after, need), []),
            Caption::Unguessed { undone, forced } => self.check_undoing(undone, forced),
            Caption::Uncovered { row, .. } => self.check_undoing(row, 0),
            Caption::LookedUp(_) | Caption::Deduced(_) => {
                assert!(!self.is_hopeless(after));
            }
            Caption::Fits(_) | Caption::Placed(_) | Caption::Stuck => {}
            Caption::Column { .. } | Caption::Covered { .. } => {}
        }
        if rules.has_only_houses() {
            self.check_matrix(caption);
        }
    }

    /// Under further rules the matrix has rows that they forbid, which the board cannot show.
    fn check_matrix(&self, caption: Caption) {
        let Self { before, after, .. } = *self;
        match caption {
            Caption::Column { need, rows } => {
                assert_eq!([self.ways(after, need).len(), self.fewest_ways(after)], [rows; 2]);
            }
            Caption::Covered { columns, rivals, .. } => {
                assert_eq!(self.way_counts(before).len() - self.way_counts(after).len(), columns);
                assert_eq!(
                    self.candidates(before).len() - self.candidates(after).len(),
                    rivals + 1
                );
            }
            Caption::Uncovered { dead_end, rows, .. } => {
                assert_eq!(self.ways(before, dead_end).len(), rows);
            }
            _ => {}
        }
    }
}

/// The lit line does what the caption says.
fn check_line(search: &Solver) {
    let told = search.narrate();
    let words: &[&str] = match search.facts().caption {
        Caption::Ready => &["function"],
        Caption::Chose { .. } => &["cell ="],
        Caption::Column { .. } => &["column ="],
        Caption::Rejected { .. } => &["continue"],
        Caption::Fits(_) | Caption::Placed(_) | Caption::Covered { .. } => &["if solve()"],
        Caption::Guessed { .. } | Caption::Single { .. } => &["solve()"],
        Caption::TookBack { .. } => &["= empty"],
        Caption::Unguessed { .. } | Caption::Uncovered { .. } => &["undo", "uncover"],
        Caption::Deduced(_) => &["single", "pattern", "chain"],
        Caption::LookedUp(_) => &["look it up"],
        Caption::Solved { .. } | Caption::ReasonedOut { .. } => &["return true"],
        Caption::DeadEnd(_)
        | Caption::Exhausted
        | Caption::FlawedGivens(_)
        | Caption::NoSolution
        | Caption::SeveralSolutions
        | Caption::Stuck => &["return false"],
    };
    assert!(words.iter().any(|word| told.code[told.line].contains(word)), "{told:?}");
}

/// The digits on the call stack are those on the board, and the variables are the caption's.
fn check_inspection(search: &Solver) {
    let seen = search.inspect();
    let caption = search.narrate().account();
    for (name, value) in
        seen.variables.iter().filter(|(name, _)| ["cell", "digit", "row"].contains(name))
    {
        assert!(caption.contains(value), "{name} = {value} beside: {caption}");
    }
    if seen.listing.is_some() {
        let mut board = search.givens().clone();
        for Candidate { cell, digit } in search.levels().iter().filter_map(|level| level.trying) {
            board[cell] = Some(digit);
        }
        assert_eq!(board, search.values());
    }
}

/// Returns the captions' kinds.
fn judge(rules: &Rules, givens: &Values, algorithm: Algorithm) -> Vec<String> {
    let mut search = Solver::new(rules, givens, algorithm);
    let mut kinds = Vec::new();
    let mut placements = 0;
    check_line(&search);
    for _ in 0..MOST_STEPS {
        let before = search.values();
        let question = search.question();
        if search.skip(1) == 0 {
            assert_eq!(question, None);
            break;
        }
        let caption = search.facts().caption;
        let step = Step { rules, before: &before, after: &search.values() };
        step.check(caption);
        check_line(&search);
        check_inspection(&search);
        placements += step.changes()[0] as u64;
        assert_eq!(search.placements(), placements);
        if let Some(question) = question {
            assert!((2..=4).contains(&question.choices.len()));
            check_answer(&question.choices[question.answer], &step, caption);
        }
        kinds.push(format!("{caption:?}").chars().take_while(char::is_ascii_alphabetic).collect());
    }
    kinds
}

fn check_answer(answer: &str, step: &Step, caption: Caption) {
    let says = |words: &[&str]| words.iter().any(|word| answer.contains(word));
    let is_right = match (step.changes(), caption) {
        (_, Caption::Column { rows, .. }) => answer == ["None", "One", "Two or more"][rows.min(2)],
        (_, Caption::Chose { cell, .. }) => answer == cell.to_string(),
        (_, Caption::Deduced(_) | Caption::LookedUp(_)) => {
            caption.placed().is_some_and(|placed| answer == placed.digit.to_string())
        }
        ([0, 0], _) => says(&["clashes", "dead end"]),
        ([0, _], _) => says(&["back", "undo"]),
        _ => says(&["fits", "placed", "single", "guess", "is taken"]) && !says(&["back"]),
    };
    assert!(is_right, "'{answer}' for {caption:?}");
}

#[test]
fn every_step_of_every_search_says_what_the_board_shows() {
    let hard = ["ai_escargot"].map(|id| samples::named(id).unwrap());
    let classic = testing::mixed_puzzles(19, 9).into_iter().chain(hard);
    let mut puzzles: Vec<_> = classic.map(|grid| (Rules::classic(), grid.into())).collect();
    for small in ["....2..4.....43.", "12.....3..3.4...", "1.....2..2.....3"] {
        puzzles.push((rules(4, []), values(small)));
    }
    let mut kinds = std::collections::BTreeSet::new();
    for (rules, givens) in &puzzles {
        kinds.extend(Algorithm::ALL.into_iter().flat_map(|each| judge(rules, givens, each)));
    }
    let killer = crate::sudoku::specimens::beyond_logic();
    kinds.extend(judge(&killer.rules().unwrap(), &killer.givens, Algorithm::Logic));
    let wanted = "Chose Column Covered DeadEnd Deduced Exhausted Fits Guessed LookedUp NoSolution \
        Placed ReasonedOut Rejected SeveralSolutions Single Solved TookBack Uncovered Unguessed";
    assert_eq!(Vec::from_iter(kinds), Vec::from_iter(wanted.split(' ')));
}

#[test]
fn they_do_so_under_every_kind_of_rule() {
    for constraint in every_kind() {
        let rules = rules(6, [constraint]);
        for algorithm in Algorithm::ALL {
            assert!(!judge(&rules, &givens_under(&rules), algorithm).is_empty());
        }
    }
}

#[test]
fn the_scan_and_the_heap_part_only_at_a_tie() {
    for puzzle in samples::all().take(7).map(|sample| Values::from(sample.puzzle)) {
        let [mut scan, mut heap] = [Algorithm::Mrv, Algorithm::BestFirst]
            .map(|algorithm| Solver::new(&Rules::classic(), &puzzle, algorithm));
        while scan.facts().caption.cell() == heap.facts().caption.cell() && scan.skip(1) == 1 {
            heap.skip(1);
        }
        assert!(matches!(heap.facts().caption, Caption::Chose { tied: 2.., .. }));
        assert!(heap.narrate().caption.contains("tie") && scan.narrate().caption.contains("tie"));
    }
}
