//! Classic puzzles, symmetric under a half turn.
//!
//! A random full grid is dug out as far as it stays unique, and the result is kept if it is as hard
//! as was wished. Some techniques turn up too rarely for that, so after many attempts a stored
//! puzzle is disguised instead.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use clap::ValueEnum;
use jiff::civil::{Date, Weekday};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::dice::shuffle;
use crate::sudoku::fast::{self, Outcome};
use crate::sudoku::logic::{self, Level, Rating, Technique};
use crate::sudoku::{Cell, Digit, Grid, Rules};

/// How many puzzles are made and judged before a stored one is disguised instead.
const ATTEMPTS: usize = 1500;
/// The same for a chain technique, where judging a puzzle is far slower.
const CHAIN_ATTEMPTS: usize = 150;
/// The same for a range of ratings, which may be narrow.
const RATED_ATTEMPTS: usize = 4000;
/// Each full grid is dug this many times, which spreads the cost of filling it.
const DIGS_A_GRID: usize = 8;
/// A disguise can change which of two equal steps is found first, so each is judged again.
const DISGUISES: usize = 20;
/// An Easy puzzle keeps at least this many givens, so that there is always something to see.
const EASY_GIVENS: usize = 34;
/// On each line, a technique as the command line takes it, a tab, and a puzzle that needs it.
const PRACTICE: &str = include_str!("../../../assets/practice.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Level(Level),
    /// A puzzle whose easiest way through uses this technique. It must be `practicable`.
    Technique(Technique),
}

impl Wish {
    fn is_met_by(self, puzzle: &Grid) -> bool {
        match self {
            Self::Level(level) => logic::level(&Rules::classic(), &(*puzzle).into()) == level,
            Self::Technique(technique) => logic::needs(puzzle, technique),
        }
    }

    fn attempts(self) -> usize {
        match self {
            Self::Technique(technique) if technique.is_chain() => CHAIN_ATTEMPTS,
            _ => ATTEMPTS,
        }
    }

    fn fewest_givens(self) -> usize {
        if self == Self::Level(Level::Easy) { EASY_GIVENS } else { 0 }
    }

    /// The technique whose stored puzzle will do when no new one is found.
    fn fallback(self) -> Technique {
        match self {
            Self::Technique(technique) => technique,
            Self::Level(Level::Easy) => Technique::HiddenSingle,
            Self::Level(Level::Medium) => Technique::NakedSingle,
            Self::Level(Level::Hard) => Technique::NakedPair,
            Self::Level(Level::Expert) => Technique::XyChain,
        }
    }
}

fn shuffled<const N: usize>(dice: &mut impl Rng) -> [usize; N] {
    let mut order = std::array::from_fn(|index| index);
    shuffle(&mut order, dice);
    order
}

/// A random full grid. It depends on which grids can be completed, not on the solver's guesses.
pub fn solved_grid(dice: &mut impl Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    // The boxes on the diagonal share no unit, so any digits do.
    for first in [0, 3, 6] {
        for (place, digit) in shuffled::<9>(dice).into_iter().enumerate() {
            grid[Cell::at(first + place / 3, first + place % 3)] = Some(Digit::from_index(digit));
        }
    }
    for cell in shuffled::<81>(dice).map(Grid::cell) {
        if grid[cell].is_some() {
            continue;
        }
        let options = grid.candidates(cell);
        let digits = shuffled::<9>(dice).map(Digit::from_index);
        for digit in digits.into_iter().filter(|&digit| options.contains(digit)) {
            grid[cell] = Some(digit);
            match fast::solve(&grid) {
                Outcome::Unique(solution) => return solution,
                Outcome::Multiple(_) => break,
                Outcome::Impossible => {}
            }
        }
    }
    grid
}

/// Blanks opposite pairs of cells, in random order, wherever the solution stays the only one.
fn dig(solution: &Grid, fewest: usize, dice: &mut impl Rng) -> Grid {
    let mut puzzle = *solution;
    let mut givens = 81;
    // The last of the 41 pairs is the middle cell, which is its own opposite.
    for index in shuffled::<41>(dice) {
        let pair = [index, 80 - index].map(Grid::cell);
        let pair = if pair[0] == pair[1] { &pair[..1] } else { &pair[..] };
        if givens - pair.len() < fewest {
            continue;
        }
        let mut thinner = puzzle;
        for &cell in pair {
            thinner[cell] = None;
        }
        if !pair.iter().any(|&cell| is_loose(&thinner, cell, solution)) {
            puzzle = thinner;
            givens -= pair.len();
        }
    }
    puzzle
}

/// Whether a cell that has just been blanked could differ from the solution. Any second solution
/// would have to differ in such a cell, so this is much less work than counting them.
fn is_loose(puzzle: &Grid, cell: Cell, solution: &Grid) -> bool {
    let Some(digit) = solution[cell] else { return false };
    puzzle.candidates(cell).len() > 1 && fast::has_other_solution(puzzle, cell, digit)
}

/// Endless new puzzles, each as thin as it can be with this many givens left.
pub(in crate::sudoku) fn dug(fewest: usize, dice: &mut impl Rng) -> impl Iterator<Item = Grid> {
    let mut solution = Grid::EMPTY;
    (0..).map(move |attempt: usize| {
        if attempt.is_multiple_of(DIGS_A_GRID) {
            solution = solved_grid(dice);
        }
        dig(&solution, fewest, dice)
    })
}

pub fn generate(wish: Wish, seed: u64) -> Grid {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let fits = |puzzle: &Grid| wish.is_met_by(puzzle);
    if let Some(puzzle) = dug(wish.fewest_givens(), &mut dice).take(wish.attempts()).find(fits) {
        return puzzle;
    }
    tracing::debug!(?wish, seed, "no new puzzle fitted, so a stored one is disguised");
    let example = stored_example(wish.fallback()).unwrap_or_default();
    disguises(example, &mut dice).find(fits).unwrap_or(example)
}

/// A puzzle whose rating is in the range, unless such puzzles are too rare to find.
pub fn rated(range: RangeInclusive<Rating>, seed: u64) -> Option<Grid> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let fits = |puzzle: &Grid| logic::rates_within(puzzle, range.clone());
    let fewest = Wish::Level(range.end().level()).fewest_givens();
    if let Some(puzzle) = dug(fewest, &mut dice).take(RATED_ATTEMPTS).find(fits) {
        return Some(puzzle);
    }
    let example = practicable().filter_map(stored_example).find(fits)?;
    disguises(example, &mut dice).find(fits).or(Some(example))
}

pub(in crate::sudoku) fn disguises(
    puzzle: Grid,
    dice: &mut impl Rng,
) -> impl Iterator<Item = Grid> {
    (0..DISGUISES).map(move |_| disguise(&puzzle, dice))
}

/// The same puzzle with its digits renamed and its lines reordered, keeping its symmetry.
fn disguise(puzzle: &Grid, dice: &mut impl Rng) -> Grid {
    let rows = mirrored_order(dice);
    let columns = mirrored_order(dice);
    let moved = Grid::from_fn(|cell| puzzle[Cell::at(rows[cell.row()], columns[cell.column()])]);
    relabelled(&moved, dice)
}

/// An order of nine lines that keeps each band together, and opposite lines opposite.
fn mirrored_order(dice: &mut impl Rng) -> [usize; 9] {
    let within_band = shuffled::<3>(dice);
    let [outer_band, _] = shuffled::<2>(dice);
    let [inner_line, _] = shuffled::<2>(dice);
    let [a, b, c] = within_band.map(|line| outer_band * 6 + line);
    let d = 3 + inner_line * 2;
    [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
}

/// The same puzzle with its digits renamed.
fn relabelled(puzzle: &Grid, dice: &mut impl Rng) -> Grid {
    let names = shuffled::<9>(dice);
    Grid::from_fn(|cell| puzzle[cell].map(|digit| Digit::from_index(names[digit.index()])))
}

/// A puzzle that this generator once found for a technique.
pub fn stored_example(technique: Technique) -> Option<Grid> {
    static EXAMPLES: LazyLock<Vec<(Technique, Grid)>> =
        LazyLock::new(|| PRACTICE.lines().filter_map(parse_example).collect());
    EXAMPLES.iter().find(|(stored, _)| *stored == technique).map(|&(_, puzzle)| puzzle)
}

pub(in crate::sudoku) fn parse_example(line: &str) -> Option<(Technique, Grid)> {
    let (id, puzzle) = line.split_once('\t')?;
    let ignore_case = false;
    Some((Technique::from_str(id, ignore_case).ok()?, puzzle.parse().ok()?))
}

/// The techniques that a puzzle can be made for.
pub fn practicable() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|&technique| stored_example(technique).is_some())
}

/// Easy on Monday, rising to Expert on Sunday.
pub fn daily_level(date: Date) -> Level {
    match date.weekday() {
        Weekday::Monday => Level::Easy,
        Weekday::Tuesday | Weekday::Wednesday | Weekday::Thursday => Level::Medium,
        Weekday::Friday | Weekday::Saturday => Level::Hard,
        Weekday::Sunday => Level::Expert,
    }
}

/// A date as one number, such as 20270101.
pub fn day_number(date: Date) -> u64 {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    number.unsigned_abs()
}

/// The puzzle of a day.
pub fn daily(date: Date) -> Grid {
    generate(Wish::Level(daily_level(date)), day_number(date))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_proper(puzzle: &Grid) {
        assert_eq!(fast::count_solutions(puzzle, 2), 1);
        let values = puzzle.to_values().map(|value| value > 0);
        assert!(values.iter().eq(values.iter().rev()), "{puzzle} is not symmetric");
    }

    #[test]
    fn puzzles_are_unique_symmetric_and_at_their_level() {
        for (level, seed) in
            Level::ALL.into_iter().flat_map(|level| (0..25).map(move |s| (level, s)))
        {
            let puzzle = generate(Wish::Level(level), seed);
            assert_proper(&puzzle);
            assert_eq!(logic::rate(&Rules::classic(), &puzzle.into()).rating.level(), level);
        }
    }

    #[test]
    fn a_range_of_ratings_is_kept_to_or_refused() {
        for (least, most) in [(10, 14), (26, 30), (50, 69), (70, 73), (70, 255)] {
            for seed in 0..4 {
                let range = Rating(least)..=Rating(most);
                let puzzle = rated(range.clone(), seed).unwrap();
                assert_proper(&puzzle);
                assert!(range.contains(&logic::rate(&Rules::classic(), &puzzle.into()).rating));
            }
        }
        assert_eq!(rated(Rating(21)..=Rating(22), 0), None, "no step has such a rating");
    }

    #[test]
    fn a_rare_technique_still_gets_its_puzzle() {
        for technique in [Technique::XWing, Technique::Jellyfish] {
            let puzzle = generate(Wish::Technique(technique), 5);
            assert_proper(&puzzle);
            assert!(logic::needs(&puzzle, technique));
        }
    }

    #[test]
    fn every_line_of_the_practice_table_is_read() {
        assert_eq!(practicable().count(), PRACTICE.lines().count());
    }

    #[test]
    fn a_date_names_its_puzzle_for_ever() {
        assert_eq!(
            daily(jiff::civil::date(2027, 1, 1)).to_string(),
            "..376..8.8.51.3....4.....3...76.....1...5...3.....71...7.....4....3.45.9.2..967.."
        );
    }

    #[test]
    #[ignore = "takes minutes: prints a new assets/practice.tsv"]
    fn find_practice_puzzles() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut missing = Technique::ALL.to_vec();
        missing
            .retain(|&kind| kind.is_classic() && !kind.is_shortcut() && kind != Technique::Trial);
        for _ in 0..10_000 {
            let solution = solved_grid(&mut dice);
            for puzzle in (0..40).map(|_| dig(&solution, 0, &mut dice)) {
                let chains = missing.iter().any(|&technique| technique >= Technique::XChain);
                let steps = logic::scale_steps(logic::Board::classic(&puzzle));
                for step in steps.take_while(|step| chains || step.technique < Technique::XChain) {
                    if missing.contains(&step.technique) && logic::needs(&puzzle, step.technique) {
                        let id = step.technique.to_possible_value().unwrap();
                        println!("{}\t{puzzle}", id.get_name());
                        missing.retain(|&technique| technique != step.technique);
                    }
                }
            }
        }
        assert!(missing.len() < 5, "{missing:?}");
    }
}
