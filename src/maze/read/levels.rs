//! Counts of grey levels, and what they say about a picture.

use crate::maze::pixel::sampling_step;

/// This many values give the same histogram as all of a picture's, near enough.
const SAMPLES: usize = 200_000;

/// The step that takes enough of `all` values.
pub fn step_through(all: usize) -> usize {
    sampling_step(all, SAMPLES)
}

/// Enough of the values, evenly spread.
pub fn sample<T: Copy>(values: &[T]) -> impl Iterator<Item = T> {
    values.iter().copied().step_by(step_through(values.len()))
}

/// The mean levels of a picture's dark part and of its light part.
#[derive(Clone, Copy, Debug)]
pub struct Tones {
    pub dark: f32,
    pub light: f32,
}

impl Tones {
    pub fn contrast(self) -> f32 {
        self.light - self.dark
    }

    /// The level `share` of the way from dark to light.
    pub fn between(self, share: f32) -> f32 {
        self.dark + self.contrast() * share
    }
}

#[derive(Clone, Copy)]
pub struct Split {
    pub tones: Tones,
    /// The share of the variance that lies between the two tones: 1 if there are no others.
    pub clarity: f32,
}

impl Split {
    /// For a picture of one level.
    const NONE: Self = Self { tones: Tones { dark: 0.0, light: 255.0 }, clarity: 0.0 };

    pub fn of_plane(values: &[u8]) -> Self {
        Histogram::of(sample(values)).split()
    }
}

pub struct Histogram([u32; 256]);

impl Histogram {
    pub fn of(values: impl Iterator<Item = u8>) -> Self {
        let mut counts = [0; 256];
        values.for_each(|value| counts[usize::from(value)] += 1);
        Self(counts)
    }

    /// The level that `share` of the values lie below.
    pub fn percentile(&self, share: f32) -> f32 {
        let mut left = self.0.iter().sum::<u32>() as f32 * share;
        for (level, &count) in self.0.iter().enumerate() {
            left -= count as f32;
            if left < 0.0 {
                return level as f32;
            }
        }
        255.0
    }

    /// Otsu's method: of all the cuts into dark and light, the one with the most clarity.
    pub fn split(&self) -> Split {
        let mut all = Moments::default();
        for (level, &count) in self.0.iter().enumerate() {
            all.add(level, count);
        }
        let mut below = Moments::default();
        let splits = self.0.iter().enumerate().filter_map(|(level, &count)| {
            below.add(level, count);
            all.split_after(&below)
        });
        splits.max_by(|a, b| a.clarity.total_cmp(&b.clarity)).unwrap_or(Split::NONE)
    }
}

/// The sums from which some values' mean and variance follow.
#[derive(Default)]
struct Moments {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Moments {
    fn add(&mut self, level: usize, count: u32) {
        let count = f64::from(count);
        let level = level as f64;
        self.count += count;
        self.sum += count * level;
        self.squares += count * level * level;
    }

    /// The split of these values into `below` and the rest, unless either part is empty.
    fn split_after(&self, below: &Self) -> Option<Split> {
        let above = self.count - below.count;
        if below.count == 0.0 || above == 0.0 {
            return None;
        }
        let dark = below.sum / below.count;
        let light = (self.sum - below.sum) / above;
        let between = below.count * above / self.count * (light - dark).powi(2);
        let total = self.squares - self.sum * self.sum / self.count;
        let tones = Tones { dark: dark as f32, light: light as f32 };
        Some(Split { tones, clarity: (between / total) as f32 })
    }
}
