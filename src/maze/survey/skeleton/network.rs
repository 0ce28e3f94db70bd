//! A skeleton's nodes, and the runs of pixels between them.

use std::mem;

use super::Skeleton;
use crate::maze::plan::opposite;

/// Two nodes are one if the run between them is shorter than this many times the room at either,
const SAME_ROOMS: f32 = 1.2;
/// and than this share of a corridor's width.
const SAME_CORRIDORS: f32 = 0.75;
/// A junction has a slot for each of the four ways.
const MOST_RUNS: usize = 4;

pub struct Node {
    pub place: u32,
    /// The numbers of its runs. A node that was merged into another has none.
    runs: Vec<usize>,
}

pub struct Run {
    /// Two different nodes.
    pub nodes: [usize; 2],
    /// From the first node's to the second's.
    pub places: Vec<u32>,
}

pub struct Network {
    pub nodes: Vec<Node>,
    /// `None` for one that was merged away.
    pub runs: Vec<Option<Run>>,
    pub ends: [usize; 2],
}

impl Network {
    pub fn of(skeleton: &Skeleton) -> Self {
        let is_node =
            |place: u32| skeleton.is_end(place) || !matches!(skeleton.ways(place).count(), 0 | 2);
        let places: Vec<u32> = skeleton.places.iter().copied().filter(|&at| is_node(at)).collect();
        let number = |place: u32| places.partition_point(|&other| other < place);
        let nodes = places.iter().map(|&place| Node { place, runs: Vec::new() }).collect();
        let mut network = Self { nodes, runs: Vec::new(), ends: skeleton.floor.ends.map(number) };
        for (node, &place) in places.iter().enumerate() {
            for way in skeleton.ways(place) {
                let run = follow(skeleton, place, way, is_node);
                let last = run.len() - 1;
                // Each run is met from both its ends.
                if (run[0], run[1]) < (run[last], run[last - 1]) {
                    network.add([node, number(run[last])], run);
                }
            }
        }
        network.merge_near_nodes(skeleton);
        network
    }

    /// A run that comes back to its own node gets another node halfway round.
    fn add(&mut self, nodes: [usize; 2], places: Vec<u32>) {
        if nodes[0] == nodes[1] {
            let half = places.len() / 2;
            let halfway = self.nodes.len();
            self.nodes.push(Node { place: places[half], runs: Vec::new() });
            self.add([nodes[0], halfway], places[..=half].to_vec());
            return self.add([halfway, nodes[0]], places[half..].to_vec());
        }
        for node in nodes {
            self.nodes[node].runs.push(self.runs.len());
        }
        self.runs.push(Some(Run { nodes, places }));
    }

    pub fn has(&self, node: usize) -> bool {
        !self.nodes[node].runs.is_empty() || self.ends.contains(&node)
    }

    /// A crossing thins to two forks close together, and an end beside a corridor's middle to a fork
    /// and a stub.
    fn merge_near_nodes(&mut self, skeleton: &Skeleton) {
        let mut order: Vec<usize> = (0..self.runs.len()).collect();
        order.sort_by_key(|&number| self.runs[number].as_ref().map(|run| run.places.len()));
        for number in order {
            if self.runs[number].as_ref().is_some_and(|run| self.can_merge(run, skeleton)) {
                self.merge(number);
            }
        }
    }

    fn can_merge(&self, run: &Run, skeleton: &Skeleton) -> bool {
        let [first, second] = run.nodes.map(|node| &self.nodes[node]);
        let room = skeleton.room(first.place).max(skeleton.room(second.place));
        let longest = (room * SAME_ROOMS).min(skeleton.floor.corridor * SAME_CORRIDORS);
        let is_dead_end =
            |node: &usize| self.nodes[*node].runs.len() == 1 && !self.ends.contains(node);
        let shared = first.runs.iter().filter(|run| second.runs.contains(run)).count();
        (run.places.len() - 1) as f32 <= longest
            && shared == 1
            && first.runs.len() + second.runs.len() - 2 <= MOST_RUNS
            && !run.nodes.iter().any(is_dead_end)
            && !run.nodes.iter().all(|node| self.ends.contains(node))
    }

    /// Moves a run's two nodes to its middle, or to the fork if the other is the tip of a stub.
    fn merge(&mut self, number: usize) {
        let Some(Run { nodes, places }) = self.runs[number].take() else { return };
        let meeting = match nodes.map(|node| self.nodes[node].runs.len()) {
            [1, _] => places.len() - 1,
            [_, 1] => 0,
            _ => places.len() / 2,
        };
        let mut leads = [places[..=meeting].to_vec(), places[meeting..].to_vec()];
        leads[0].reverse();
        let mut runs = Vec::new();
        for (node, lead) in nodes.into_iter().zip(leads) {
            for other in mem::take(&mut self.nodes[node].runs) {
                let Some(run) = &mut self.runs[other] else { continue };
                if run.nodes[0] != node {
                    run.nodes.reverse();
                    run.places.reverse();
                }
                run.nodes[0] = nodes[0];
                run.places.splice(..1, lead.iter().copied());
                runs.push(other);
            }
        }
        self.nodes[nodes[0]] = Node { place: places[meeting], runs };
        self.ends = self.ends.map(|end| if end == nodes[1] { nodes[0] } else { end });
    }
}

/// The places from one node to the next, with both.
fn follow(
    skeleton: &Skeleton,
    from: u32,
    mut way: usize,
    is_node: impl Fn(u32) -> bool,
) -> Vec<u32> {
    let mut places = vec![from];
    loop {
        let here = skeleton.floor.plan.around(places[places.len() - 1])[way];
        places.push(here);
        match skeleton.ways(here).find(|&on| on != opposite(way)) {
            Some(on) if !is_node(here) => way = on,
            _ => return places,
        }
    }
}
