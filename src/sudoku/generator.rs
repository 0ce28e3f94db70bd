//! New puzzles: unique, symmetric under a half turn, and the same for a seed on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::logic::{self, Level, Technique};
use super::{Cell, CellSet, Digit, Grid, fast};

/// How many puzzles are made and judged before a stored one is disguised instead.
const ATTEMPTS: usize = 1500;
/// An Easy puzzle keeps at least this many givens, so that there is always something to see.
const EASY_GIVENS: usize = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Level(Level),
    /// A puzzle whose easiest way through uses this technique. It must be `practicable`.
    Technique(Technique),
}

/// Fisher-Yates on the generator's raw output, which no new version of `rand` can change.
pub fn shuffle<T>(items: &mut [T], dice: &mut impl Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, (dice.next_u64() % (last as u64 + 1)) as usize);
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
    for cell in shuffled::<81>(dice).map(Cell::from_index) {
        if grid[cell].is_some() {
            continue;
        }
        let options = grid.candidates(cell);
        for digit in
            shuffled::<9>(dice).map(Digit::from_index).into_iter().filter(|&d| options.contains(d))
        {
            grid[cell] = Some(digit);
            match fast::solve(&grid) {
                fast::Outcome::Unique(solution) => return solution,
                fast::Outcome::Multiple(_) => break,
                fast::Outcome::Impossible => {}
            }
        }
    }
    grid
}

/// Blanks opposite pairs of cells, in random order, wherever the solution stays the only one.
fn dig(solution: &Grid, fewest: usize, dice: &mut impl Rng) -> Grid {
    let (mut puzzle, mut givens) = (*solution, 81);
    for index in shuffled::<41>(dice) {
        let pair: CellSet = [index, 80 - index].map(Cell::from_index).into_iter().collect();
        let mut thinner = puzzle;
        pair.iter().for_each(|cell| thinner[cell] = None);
        let loose = |cell| {
            solution[cell].is_some_and(|digit| {
                thinner.candidates(cell).len() > 1
                    && fast::has_other_solution(&thinner, cell, digit)
            })
        };
        if givens - pair.len() >= fewest && !pair.iter().any(loose) {
            (puzzle, givens) = (thinner, givens - pair.len());
        }
    }
    puzzle
}

pub fn generate(wish: Wish, seed: u64) -> Grid {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let fits = |puzzle: &Grid| match wish {
        Wish::Level(level) => logic::level(puzzle) == level,
        Wish::Technique(technique) => logic::needs(puzzle, technique),
    };
    let fewest = if wish == Wish::Level(Level::Easy) { EASY_GIVENS } else { 0 };
    let mut solution = Grid::EMPTY;
    let fresh = |attempt| {
        if attempt % 8 == 0 {
            solution = solved_grid(&mut dice);
        }
        dig(&solution, fewest, &mut dice)
    };
    let (attempts, technique) = match wish {
        Wish::Technique(technique) => {
            (ATTEMPTS / if technique >= Technique::XCycle { 10 } else { 1 }, technique)
        }
        Wish::Level(level) => {
            use Technique::{HiddenSingle, NakedPair, NakedSingle, XyChain};
            (ATTEMPTS, [HiddenSingle, NakedSingle, NakedPair, XyChain][level as usize])
        }
    };
    (0..attempts).map(fresh).find(fits).unwrap_or_else(|| {
        let example = stored_example(technique).unwrap_or_default();
        (0..20).map(|_| disguise(&example, &mut dice)).find(fits).unwrap_or(example)
    })
}

/// The same puzzle with its digits renamed and its lines reordered, keeping its symmetry.
fn disguise(puzzle: &Grid, dice: &mut impl Rng) -> Grid {
    let mut lines = || {
        let ([a, b, c], [outer, _], [inner, _]) =
            (shuffled::<3>(dice), shuffled::<2>(dice), shuffled::<2>(dice));
        let half = [a + outer * 6, b + outer * 6, c + outer * 6, 3 + inner * 2, 4];
        std::array::from_fn::<_, 9, _>(
            |line| if line < 5 { half[line] } else { 8 - half[8 - line] },
        )
    };
    let (rows, columns) = (lines(), lines());
    relabelled(
        &Grid::from_fn(|cell| puzzle[Cell::at(rows[cell.row()], columns[cell.column()])]),
        dice,
    )
}

/// The same puzzle with its digits renamed.
pub fn relabelled(puzzle: &Grid, dice: &mut impl Rng) -> Grid {
    let names = shuffled::<9>(dice);
    Grid::from_fn(|cell| puzzle[cell].map(|digit| Digit::from_index(names[digit.index()])))
}

/// A puzzle that this generator once found for a technique.
pub fn stored_example(technique: Technique) -> Option<Grid> {
    let mut lines = include_str!("../../assets/practice.tsv").lines();
    lines.find_map(|line| line.strip_prefix(technique.name())?.strip_prefix('\t')?.parse().ok())
}

/// The techniques that a puzzle can be made for.
pub fn practicable() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|&technique| stored_example(technique).is_some())
}

/// The puzzle of a day: Easy on Monday, rising to Expert on Sunday.
pub fn daily(date: jiff::civil::Date) -> Grid {
    let level = Level::ALL[[0, 1, 1, 1, 2, 2, 3][date.weekday().to_monday_zero_offset() as usize]];
    let seed =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    generate(Wish::Level(level), seed.unsigned_abs())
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
            assert_eq!(logic::rate(&puzzle).rating.level(), level);
        }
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
    fn a_date_names_its_puzzle_for_ever() {
        assert_eq!(
            daily(jiff::civil::date(2027, 1, 1)).to_string(),
            "..376..8.8.51.3....4.....3...76.....1...5...3.....71...7.....4....3.45.9.2..967.."
        );
    }

    #[test]
    #[ignore = "takes minutes: prints a new assets/practice.tsv"]
    fn find_practice_puzzles() {
        let (mut dice, mut missing) =
            (Xoshiro256PlusPlus::seed_from_u64(0), Technique::ALL.to_vec());
        for _ in 0..10_000 {
            let solution = solved_grid(&mut dice);
            for puzzle in (0..40).map(|_| dig(&solution, 0, &mut dice)) {
                let chains = missing.iter().any(|&technique| technique >= Technique::XChain);
                let steps = logic::Steps(logic::Board::new(&puzzle, true));
                for step in steps.take_while(|step| chains || step.technique < Technique::XChain) {
                    if missing.contains(&step.technique) && logic::needs(&puzzle, step.technique) {
                        println!("{}\t{puzzle}", step.technique);
                        missing.retain(|&technique| technique != step.technique);
                    }
                }
            }
        }
        assert!(missing.len() < 5, "{missing:?}");
    }
}
