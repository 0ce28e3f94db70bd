//! The quick solver: band bitboards for one puzzle, and vector lanes for many at once.

mod bands;
mod batch;
mod lanes;
mod outcome;
mod single;
mod sweep;
mod tables;

pub use batch::{Path, solve_all};
pub use outcome::Outcome;
pub(crate) use single::has_other_solution;
pub use single::{count_solutions, solve};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Grid, samples, testing};

    #[test]
    fn the_notorious_puzzles_get_their_answers() {
        for sample in samples::all() {
            match (sample.id, solve(&sample.puzzle)) {
                ("norvig_impossible", outcome) => assert_eq!(outcome, Outcome::Impossible),
                ("norvig_hard1", outcome) => assert!(matches!(outcome, Outcome::Multiple(_))),
                (id, outcome) => {
                    let solution = outcome.unique().expect(id);
                    assert!(solution.is_solved() && sample.puzzle.over(&solution) == solution);
                }
            }
        }
    }

    #[test]
    fn every_path_agrees_on_none_one_and_many() {
        let mut puzzles = testing::mixed_puzzles(1, 600);
        puzzles.extend(samples::all().map(|sample| sample.puzzle));
        puzzles.push(Grid::EMPTY);
        for path in [Path::Portable, Path::best()] {
            let mut kinds = [0; 3];
            for (puzzle, outcome) in puzzles.iter().zip(solve_all(&puzzles, path)) {
                let count = count_solutions(puzzle, 2);
                kinds[count as usize] += 1;
                match outcome {
                    Outcome::Multiple(found) => {
                        assert!(count == 2 && found.is_solved() && puzzle.over(&found) == found);
                    }
                    other => assert_eq!(other, solve(puzzle), "{puzzle} on {path:?}"),
                }
            }
            assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
        }
    }

    #[test]
    fn counting_stops_at_the_limit() {
        let mut grid = solve(&samples::first()).unique().unwrap().to_values();
        // r4c6, r4c9, r5c6 and r5c9 hold 1 3 / 3 1, which can be swapped.
        for index in [32, 35, 41, 44] {
            grid[index] = 0;
        }
        let grid = Grid::from_values(grid);
        assert_eq!([0, 1, 2, 9].map(|limit| count_solutions(&grid, limit)), [0, 1, 2, 2]);
    }
}
