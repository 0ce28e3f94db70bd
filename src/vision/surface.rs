//! A smooth page: a flat one in perspective, plus a cubic bend.
//!
//! The bend is fitted several times over. Each round gives less weight to the pairs that the last
//! round missed, so a few crossings in the wrong place do not pull the page out of shape.

use super::geometry::{Homography, Pair, Point, point};
use super::least_squares::LeastSquares;

/// The terms of a cubic in two variables.
const TERMS: usize = 10;
/// Each round's multiple of the tolerance. The first judges by the flat page, so it is lenient.
const LOOSENESS: [f32; 4] = [4.0, 2.0, 1.0, 1.0];
/// The weight of a slight pull towards no bend, which settles the parts that have no pairs.
const STIFFNESS: f32 = 0.02;

pub struct Surface {
    /// The cells along each side of the board.
    size: usize,
    flat: Homography,
    bend_x: [f32; TERMS],
    bend_y: [f32; TERMS],
}

/// The cubic's terms, on a board that is scaled to run from -1 to 1.
fn terms(size: usize, board: Point) -> [f32; TERMS] {
    let half = size as f32 / 2.0;
    let x = board.x / half - 1.0;
    let y = board.y / half - 1.0;
    [1.0, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y]
}

fn evaluate(factors: &[f32; TERMS], terms: [f32; TERMS]) -> f32 {
    factors.iter().zip(terms).map(|(factor, term)| factor * term).sum()
}

/// Equations that so far ask only for every factor to be zero.
fn stiff_equations() -> LeastSquares<TERMS> {
    let mut equations = LeastSquares::new();
    for term in 0..TERMS {
        let mut only = [0.0; TERMS];
        only[term] = 1.0;
        equations.observe(only, 0.0, STIFFNESS);
    }
    equations
}

impl Surface {
    /// A pair that is missed by much more than `tolerance` pixels counts for little.
    pub fn fit(size: usize, pairs: &[Pair], tolerance: f32) -> Option<Self> {
        let flat = Homography::fit(pairs.iter().copied())?;
        let mut surface = Self { size, flat, bend_x: [0.0; TERMS], bend_y: [0.0; TERMS] };
        for looseness in LOOSENESS {
            surface = surface.refitted(pairs, tolerance * looseness)?;
        }
        Some(surface)
    }

    fn refitted(&self, pairs: &[Pair], tolerance: f32) -> Option<Self> {
        let mut xs = stiff_equations();
        let mut ys = stiff_equations();
        for &Pair { board, image } in pairs {
            let miss = image.distance(self.image_from_board(board)) / tolerance;
            let weight = (1.0 + miss * miss).powi(-2);
            let bend = image - self.flat.image_from_board(board);
            xs.observe(terms(self.size, board), bend.x, weight);
            ys.observe(terms(self.size, board), bend.y, weight);
        }
        Some(Self { bend_x: xs.solve()?, bend_y: ys.solve()?, ..*self })
    }

    pub fn image_from_board(&self, board: Point) -> Point {
        let terms = terms(self.size, board);
        let bend = point(evaluate(&self.bend_x, terms), evaluate(&self.bend_y, terms));
        self.flat.image_from_board(board) + bend
    }
}
