//! The digit network, run by ort on the desktop and by plain Rust in a browser. `models/README.md`
//! describes the model.

#[cfg(not(any(target_family = "wasm", feature = "plain-vision")))]
mod native;
#[cfg(any(test, target_family = "wasm", feature = "plain-vision"))]
mod plain;

#[cfg(not(any(target_family = "wasm", feature = "plain-vision")))]
pub use native::{back_end, classify};
#[cfg(target_family = "wasm")]
pub use plain::warm_up;
#[cfg(any(target_family = "wasm", feature = "plain-vision"))]
pub use plain::{back_end, classify};
use serde::{Deserialize, Serialize};

/// A browser fetches it when it is first needed.
#[cfg(not(target_family = "wasm"))]
const MODEL: Option<&[u8]> = Some(include_bytes!("../../../models/digits.onnx"));
#[cfg(target_family = "wasm")]
const MODEL: Option<&[u8]> = None;

/// The side of the network's view of a cell, in pixels.
pub const SIDE: usize = 32;
/// How many numbers describe a digit's shape.
pub const FORM: usize = 96;

/// The log-probabilities for one cell, and its shape.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Output {
    /// Blank, then 1 to 9.
    pub digit: [f32; 10],
    /// Printed, then written.
    pub hand: [f32; 2],
    /// The `Turn` that would stand the digit upright.
    pub turn: [f32; 8],
    pub form: [f32; FORM],
}

#[derive(Clone, Debug, thiserror::Error, Serialize, Deserialize)]
pub struct Error(pub String);

fn failed(error: impl std::fmt::Display) -> Error {
    Error(error.to_string())
}

#[cfg(all(test, not(feature = "plain-vision")))]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn plain_rust_reads_as_ort_does() {
        let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
        let cells: Vec<f32> = (0..SIDE * SIDE * 7).map(|_| dice.random_range(-1.0..2.0)).collect();
        let [expected, found] = [native::classify, plain::classify].map(|run| run(&cells).unwrap());
        let [expected, found] = [&expected, &found].map(|all| bytemuck::cast_slice::<_, f32>(all));
        assert_eq!(expected.len(), found.len());
        for (expected, found) in expected.iter().zip(found) {
            assert!(
                (expected - found).abs() < 1e-3 * expected.abs().max(1.0),
                "{expected} {found}"
            );
        }
    }
}
