//! A run of moves.

use super::terrain::Terrain;
use crate::maze::graph::Graph;
use crate::maze::pixel::Point;

/// It keeps ways and not places, since two corridors may join the same two junctions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    pub from: u32,
    pub ways: Vec<u8>,
}

impl Path {
    pub fn at(from: u32) -> Self {
        Self { from, ways: Vec::new() }
    }

    /// Every place that it passes, with both of its ends.
    pub fn places(&self, terrain: &impl Terrain) -> impl Iterator<Item = u32> {
        let later = self.ways.iter().scan(self.from, |place, &way| {
            *place = terrain.beyond(*place, way.into())?;
            Some(*place)
        });
        std::iter::once(self.from).chain(later)
    }

    /// Each way, with the place that it leaves.
    pub fn moves(&self, terrain: &impl Terrain) -> impl Iterator<Item = (u32, usize)> {
        self.places(terrain).zip(self.ways.iter().map(|&way| way.into()))
    }

    pub fn end(&self, terrain: &impl Terrain) -> u32 {
        self.places(terrain).last().unwrap_or(self.from)
    }

    pub fn cost(&self, terrain: &impl Terrain) -> u64 {
        self.moves(terrain).map(|(place, way)| u64::from(terrain.cost(place, way))).sum()
    }

    /// Its line through the picture.
    pub fn points(&self, graph: &Graph) -> Vec<Point> {
        let mut points = vec![graph.centre(self.from)];
        for (place, way) in self.moves(graph) {
            graph.follow(place, way, &mut points);
        }
        points
    }
}
