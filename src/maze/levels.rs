//! Counts of grey levels, and what they say about a picture.

type Histogram = [u32; 256];

pub fn histogram(values: impl Iterator<Item = u8>) -> Histogram {
    let mut counts = [0; 256];
    values.for_each(|value| counts[usize::from(value)] += 1);
    counts
}

pub fn percentile(counts: &Histogram, share: f32) -> f32 {
    let (mut left, mut levels) = (counts.iter().sum::<u32>() as f32 * share, counts.iter());
    levels
        .position(|&count| {
            left -= count as f32;
            left < 0.0
        })
        .unwrap_or(255) as f32
}

/// Otsu's split: the means of the two classes, and the share of the variance that lies between them.
pub fn split(counts: &Histogram) -> ([f32; 2], f32) {
    let moments = |levels: std::ops::Range<usize>| {
        levels.fold([0.0; 3], |[n, sum, squares], level| {
            let (count, level) = (f64::from(counts[level]), level as f64);
            [n + count, sum + count * level, squares + count * level * level]
        })
    };
    let [all, sum, squares] = moments(0..256);
    let cut = |level| {
        let [below, low_sum, _] = moments(0..level);
        let means = [low_sum / below, (sum - low_sum) / (all - below)];
        let between = below * (all - below) / all * (means[1] - means[0]).powi(2)
            / (squares - sum * sum / all);
        (below > 0.0 && below < all).then_some((means.map(|mean| mean as f32), between as f32))
    };
    (1..256).filter_map(cut).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or(([0.0, 255.0], 0.0))
}

pub fn sample<T: Copy>(values: &[T]) -> impl Iterator<Item = T> {
    values.iter().copied().step_by((values.len() / 200_000) | 1)
}
