//! The sample puzzles that are compiled in.

use super::Grid;

const TABLE: &str = include_str!("../../assets/samples.tsv");

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// The name that the command line takes, such as `inkala_2012`.
    pub id: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub puzzle: Grid,
}

impl Sample {
    /// From a line with the four fields in order, and tabs between them.
    fn parse(line: &'static str) -> Option<Self> {
        let mut fields = line.split('\t');
        Some(Self {
            id: fields.next()?,
            title: fields.next()?,
            about: fields.next()?,
            puzzle: fields.next()?.parse().ok()?,
        })
    }
}

/// Every sample, the gentlest first.
pub fn all() -> impl Iterator<Item = Sample> {
    TABLE.lines().filter_map(Sample::parse)
}

/// The puzzle of the sample with this id.
pub fn named(id: &str) -> Option<Grid> {
    all().find(|sample| sample.id == id).map(|sample| sample.puzzle)
}

/// The puzzle that a first start shows.
pub fn first() -> Grid {
    named("first").unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_line_is_a_sample() {
        assert_eq!(super::all().count(), super::TABLE.lines().count());
        assert_eq!(super::first().filled().len(), 30);
    }
}
