//! Weighted linear least squares, for a handful of unknowns.
//!
//! Each observation says that some terms, times the unknowns, should add up to a value. It is added
//! straight into the normal equations, so nothing is stored or allocated. These square the problem's
//! condition number, which is why they are kept in `f64`.

/// A pivot that elimination has shrunk to this share of itself is only rounding error.
const VANISHED: f64 = 1e-9;

pub struct LeastSquares<const N: usize> {
    matrix: [[f64; N]; N],
    values: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    pub fn new() -> Self {
        Self { matrix: [[0.0; N]; N], values: [0.0; N] }
    }

    pub fn observe(&mut self, terms: [f32; N], value: f32, weight: f32) {
        for (row, term) in terms.into_iter().enumerate() {
            let weighted = f64::from(term) * f64::from(weight);
            for (sum, other) in self.matrix[row].iter_mut().zip(terms) {
                *sum += weighted * f64::from(other);
            }
            self.values[row] += weighted * f64::from(value);
        }
    }

    /// The unknowns, or `None` if the observations do not settle them all. This is Gauss-Jordan
    /// elimination, which needs no pivoting on a positive definite matrix.
    pub fn solve(self) -> Option<[f32; N]> {
        let Self { mut matrix, mut values } = self;
        let diagonal: [f64; N] = std::array::from_fn(|row| matrix[row][row]);
        for pivot in 0..N {
            let lead = matrix[pivot];
            let value = values[pivot];
            if lead[pivot].is_nan() || lead[pivot] <= diagonal[pivot] * VANISHED {
                return None;
            }
            for row in (0..N).filter(|&row| row != pivot) {
                let factor = matrix[row][pivot] / lead[pivot];
                for (term, lead) in matrix[row].iter_mut().zip(lead) {
                    *term -= factor * lead;
                }
                values[row] -= factor * value;
            }
        }
        Some(std::array::from_fn(|row| (values[row] / matrix[row][row]) as f32))
    }
}
