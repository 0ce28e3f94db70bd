//! Puzzles in which a technique is likely to be needed.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::sudoku::constraint::Difference;
use crate::sudoku::generator::{self, Kind, Variant};
use crate::sudoku::logic::{Level, Technique};
use crate::sudoku::{Constraint, Grid, Puzzle, solver};

/// On each line, a technique as the command line names it, a tab, and a puzzle with a drill for it.
const DRILLS: &str = include_str!("../../../assets/drills.tsv");
const MOST_MADE: u64 = 2000;
/// Small cages keep a drill's arithmetic short, and such puzzles are quick to make.
const KILLER_SIZE: usize = 6;

pub(super) fn stored(technique: Technique) -> Vec<Grid> {
    let all = DRILLS.lines().filter_map(generator::parse_example);
    all.filter(|&(kind, _)| kind == technique).map(|(_, puzzle)| puzzle).collect()
}

pub fn puzzles(
    technique: Technique,
    seed: u64,
    go_on: &dyn Fn() -> bool,
) -> Box<dyn Iterator<Item = Puzzle> + '_> {
    if technique.is_classic() {
        return Box::new(disguised(technique, seed).into_iter().map(Puzzle::from));
    }
    let seeds = (0..MOST_MADE).map(move |attempt| seed.wrapping_add(attempt));
    Box::new(seeds.map_while(move |seed| made(technique, seed, go_on)))
}

/// A disguise may change the way through, so the stored puzzle itself comes last.
fn disguised(technique: Technique, seed: u64) -> Vec<Grid> {
    let stored = stored(technique);
    let Some(&puzzle) = stored.get(seed as usize % stored.len().max(1)) else { return Vec::new() };
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    generator::disguises(puzzle, &mut dice).chain([puzzle]).collect()
}

fn made(technique: Technique, seed: u64, go_on: &dyn Fn() -> bool) -> Option<Puzzle> {
    let hard = |kind: Kind| kind.generate(Level::Hard, seed, go_on);
    match technique {
        Technique::CommonPeers => hard(Kind::new(Kind::CLASSIC.size(), Variant::Diagonal)?),
        Technique::VariantRule => with_dots(hard(Kind::CLASSIC)?),
        _ => Kind::new(KILLER_SIZE, Variant::Killer)?.generate(
            technique.rating().level(),
            seed,
            go_on,
        ),
    }
}

/// The same puzzle with a white dot between the consecutive neighbours of each row.
fn with_dots(mut puzzle: Puzzle) -> Option<Puzzle> {
    let solution = solver::only_solution(&puzzle.rules().ok()?, &puzzle.givens, solver::unwatched);
    let solution = solution.ok()?.ok()?;
    for (cell, digit) in solution.digits() {
        if let Some(next) = puzzle.shape.step(cell, 0, 1)
            && solution[next]?.get().abs_diff(digit.get()) == 1
        {
            puzzle
                .constraints
                .push(Constraint::Difference(Difference { cells: [cell, next], gap: 1 }));
        }
    }
    Some(puzzle)
}
