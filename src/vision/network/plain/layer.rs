//! One convolution, as a product of matrices.
//!
//! Values run by cell, row, column and then channel. The patch that each output sees is copied into a
//! row, and a block of four such rows by eight channels is then summed wholly in registers.

use fearless_simd::{Level, Simd, SimdBase, dispatch, f32x4};

const ROWS: usize = 4;
const CHANNELS: usize = 8;

#[derive(Clone, Copy)]
pub struct Window {
    /// The side of the input, and its channels.
    pub side: usize,
    pub inputs: usize,
    pub kernel: usize,
    pub stride: usize,
    pub padding: usize,
}

impl Window {
    pub fn side_after(self) -> usize {
        (self.side + self.padding * 2 - self.kernel) / self.stride + 1
    }

    fn patch(self) -> usize {
        self.kernel * self.kernel * self.inputs
    }
}

pub struct Layer {
    window: Window,
    /// Whether it takes negative inputs as zero.
    is_rectified: bool,
    /// Its channels, with any that fill up the last block.
    pub outputs: usize,
    /// By block of channels, and then place in the patch.
    weights: Vec<[f32; CHANNELS]>,
    biases: Vec<[f32; CHANNELS]>,
}

impl Layer {
    /// `weight` is given an output channel, and a place in the order of channel, row and column.
    pub fn new(
        window: Window,
        is_rectified: bool,
        biases: &[f32],
        weight: impl Fn(usize, usize) -> f32,
    ) -> Self {
        let blocks = biases.len().div_ceil(CHANNELS);
        let of_block = |block: usize, value: &dyn Fn(usize) -> f32| {
            let channels: [usize; CHANNELS] = std::array::from_fn(|index| block * CHANNELS + index);
            channels.map(|channel| if channel < biases.len() { value(channel) } else { 0.0 })
        };
        let mut weights = Vec::new();
        for block in 0..blocks {
            for place in 0..window.patch() {
                let stored = place % window.inputs * window.kernel.pow(2) + place / window.inputs;
                weights.push(of_block(block, &|channel| weight(channel, stored)));
            }
        }
        let biases = (0..blocks).map(|block| of_block(block, &|channel| biases[channel])).collect();
        Self { window, is_rectified, outputs: blocks * CHANNELS, weights, biases }
    }

    pub fn apply(&self, values: &[f32]) -> Vec<f32> {
        let Window { side, inputs, .. } = self.window;
        let least = if self.is_rectified { 0.0 } else { f32::MIN };
        let values: Vec<f32> =
            values.iter().map(|&value| if value < least { least } else { value }).collect();
        let count = values.len() / (side * side * inputs) * self.window.side_after().pow(2);
        let mut results = vec![0.0; count.next_multiple_of(ROWS) * self.outputs];
        let mut patches = vec![0.0; self.window.patch() * ROWS];
        for (first, results) in (0..).step_by(ROWS).zip(results.chunks_mut(self.outputs * ROWS)) {
            for (number, patch) in (first..count).zip(patches.chunks_mut(self.window.patch())) {
                self.copy_patch(&values, number, patch);
            }
            dispatch!(Level::new(), simd => self.multiply(simd, &patches, results));
        }
        results.truncate(count * self.outputs);
        results
    }

    /// What the output of this number sees.
    fn copy_patch(&self, values: &[f32], number: usize, patch: &mut [f32]) {
        let Window { side, inputs, kernel, stride, padding } = self.window;
        let after = self.window.side_after();
        let cell = number / (after * after);
        // In the padded input.
        let [top, left] = [number / after % after * stride, number % after * stride];
        let columns = left.max(padding)..(left + kernel).min(side + padding);
        patch.fill(0.0);
        for y in top.max(padding)..(top + kernel).min(side + padding) {
            let from = ((cell * side + y - padding) * side + columns.start - padding) * inputs;
            let to = ((y - top) * kernel + columns.start - left) * inputs;
            let length = columns.len() * inputs;
            patch[to..][..length].copy_from_slice(&values[from..][..length]);
        }
    }

    #[inline(always)]
    fn multiply<S: Simd>(&self, simd: S, patches: &[f32], results: &mut [f32]) {
        let length = self.window.patch();
        let [first, second, third, fourth] =
            [0, 1, 2, 3].map(|row| &patches[row * length..][..length]);
        for (block, (weights, bias)) in self.weights.chunks(length).zip(&self.biases).enumerate() {
            let mut sums = [halves(simd, bias); ROWS];
            let columns = first.iter().zip(second).zip(third).zip(fourth);
            for (weights, (((&a, &b), &c), &d)) in weights.iter().zip(columns) {
                let weights = halves(simd, weights);
                add_product(&mut sums[0], weights, a);
                add_product(&mut sums[1], weights, b);
                add_product(&mut sums[2], weights, c);
                add_product(&mut sums[3], weights, d);
            }
            for (row, [low, high]) in results.chunks_mut(self.outputs).zip(sums) {
                low.store_slice(&mut row[block * CHANNELS..][..4]);
                high.store_slice(&mut row[block * CHANNELS + 4..][..4]);
            }
        }
    }
}

#[inline(always)]
fn halves<S: Simd>(simd: S, values: &[f32; CHANNELS]) -> [f32x4<S>; 2] {
    [f32x4::from_slice(simd, &values[..4]), f32x4::from_slice(simd, &values[4..])]
}

#[inline(always)]
fn add_product<S: Simd>(sums: &mut [f32x4<S>; 2], weights: [f32x4<S>; 2], value: f32) {
    let value = f32x4::splat(weights[0].simd, value);
    sums[0] += weights[0] * value;
    sums[1] += weights[1] * value;
}
