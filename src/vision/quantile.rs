//! Typical values that a few wild ones cannot move.

/// The value that `share` of `values` lie below, or zero if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let rank = ((values.len() as f32 * share) as usize).min(last);
    let (_, value, _) = values.select_nth_unstable_by(rank, f32::total_cmp);
    *value
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}
