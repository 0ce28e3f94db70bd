//! A small search's whole tree, with a node for every digit that it ever tries. The picture holds
//! still, and the search lights it up as it goes.
//!
//! Nodes are placed as Reingold and Tilford do. Each branch is laid out on its own, and then pushed
//! as near to those on its left as its outline at every depth allows. A parent stands over the
//! middle of its children.

use super::{Meaning, disc};
use crate::media::canvas::{Area, Dash, Pen, Style, Weight, around};
use crate::media::palette::{Colour, Palette};
use crate::playback::film::Manner;
use crate::playback::film::parts::{CENTRED, FROM_LEFT};
use crate::sudoku::search::{Algorithm, Backtracker, Event, Fate, Node};

/// In ems: the strip on the left that names the cell of each level, and the widest slot.
const GUTTER: f32 = 3.0;
const WIDEST_SLOT: f32 = 3.8;
/// A node's radius: its share of a slot or a level, the least, and the greatest in ems.
const NODE_SHARE: f32 = 0.48;
const SMALLEST_NODE: f32 = 1.5;
const LARGEST_NODE: f32 = 1.1;
/// A digit's size in radii, and the least that is worth writing.
const DIGIT_SIZE: f32 = 1.6;
const SMALLEST_DIGIT: f32 = 7.0;

/// How far a branch reaches to the left and right at each of its depths, from its own top.
type Outline = Vec<[f32; 2]>;

/// Each node's distance right of its parent, in slots, and the outline under the root.
fn arrange(nodes: &[Node]) -> (Vec<f32>, Outline) {
    let mut children = vec![Vec::new(); nodes.len() + 1];
    for (index, node) in nodes.iter().enumerate() {
        children[node.parent.unwrap_or(nodes.len())].push(index);
    }
    let mut shifts = vec![0.0; nodes.len()];
    let outline = arrange_under(nodes.len(), &children, &mut shifts);
    (shifts, outline)
}

fn arrange_under(parent: usize, children: &[Vec<usize>], shifts: &mut [f32]) -> Outline {
    let mut below = Outline::new();
    for &child in &children[parent] {
        let branch = arrange_under(child, children, shifts);
        let clearances = below.iter().zip(&branch).map(|(left, right)| left[1] - right[0] + 1.0);
        let shift = clearances.fold(0.0, f32::max);
        shifts[child] = shift;
        for (depth, reach) in branch.iter().enumerate() {
            match below.get_mut(depth) {
                Some(level) => level[1] = reach[1] + shift,
                None => below.push(reach.map(|edge| edge + shift)),
            }
        }
    }
    let middle = children[parent].last().map_or(0.0, |&last| shifts[last] / 2.0);
    for &child in &children[parent] {
        shifts[child] -= middle;
    }
    let centred = below.iter().map(|reach| reach.map(|edge| edge - middle));
    [[0.0; 2]].into_iter().chain(centred).collect()
}

/// Where everything lies.
struct Places {
    root: [f32; 2],
    nodes: Vec<[f32; 2]>,
    radius: f32,
    level_height: f32,
}

impl Places {
    fn of(nodes: &[Node], [x, y, width, height]: Area, em: f32) -> Self {
        let (shifts, outline) = arrange(nodes);
        let left = outline.iter().map(|reach| reach[0]).fold(0.0, f32::min);
        let right = outline.iter().map(|reach| reach[1]).fold(0.0, f32::max);
        let width = width - GUTTER * em;
        let slot = (width / (right - left + 1.0)).min(WIDEST_SLOT * em);
        let level_height = height / outline.len() as f32;
        let root =
            [x + GUTTER * em + (width - (left + right) * slot) / 2.0, y + level_height / 2.0];
        let mut places: Vec<[f32; 2]> = Vec::new();
        for (node, shift) in nodes.iter().zip(shifts) {
            let [x, y] = node.parent.map_or(root, |parent| places[parent]);
            places.push([x + shift * slot, y + level_height]);
        }
        let radius =
            (slot.min(level_height) * NODE_SHARE).min(LARGEST_NODE * em).max(SMALLEST_NODE);
        Self { root, nodes: places, radius, level_height }
    }
}

fn distance(from: [f32; 2], to: [f32; 2]) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// Where a node stands at some step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    ToCome,
    Rejected,
    OnTheWay,
    Failed,
}

fn state(node: &Node, now: u64) -> State {
    match node.fate {
        _ if node.step > now => State::ToCome,
        Fate::Rejected => State::Rejected,
        Fate::TakenBack { step } if step <= now => State::Failed,
        Fate::TakenBack { .. } | Fate::Kept => State::OnTheWay,
    }
}

struct Inks {
    branch: Colour,
    fill: Colour,
    digit: Colour,
}

fn inks(state: State, way: Colour, palette: &Palette) -> Inks {
    let toned = |colour: Colour, share: f32| palette.panel.mix(colour, share);
    let [branch, fill, digit] = match state {
        State::ToCome => {
            [toned(palette.muted, 0.3), toned(palette.muted, 0.12), toned(palette.muted, 0.75)]
        }
        State::Rejected => [toned(palette.wrong, 0.4), palette.panel, palette.wrong],
        State::OnTheWay => [way, way, palette.on_accent],
        State::Failed => [toned(palette.wrong, 0.7), toned(palette.wrong, 0.4), palette.text],
    };
    Inks { branch, fill, digit }
}

/// The way down turns green when it has reached the answer.
fn way(search: &Backtracker, palette: &Palette) -> Colour {
    if search.event == Event::Solved { palette.good } else { palette.accent }
}

pub fn legend(search: &Backtracker, palette: &Palette) -> Vec<(Meaning, Colour)> {
    let inks = |state| inks(state, way(search, palette), palette);
    let mut keys = vec![
        (Meaning::Placed, inks(State::OnTheWay).fill),
        (Meaning::Failed, inks(State::Failed).fill),
        (Meaning::ToCome, inks(State::ToCome).branch),
    ];
    if search.algorithm == Algorithm::BruteForce {
        keys.insert(1, (Meaning::Rejected, inks(State::Rejected).digit));
    }
    keys
}

pub fn paint(pen: &mut impl Pen, search: &Backtracker, nodes: &[Node], area: Area, manner: Manner) {
    let palette = manner.palette;
    let places = Places::of(nodes, area, manner.text);
    let way = way(search, palette);
    for (node, &at) in nodes.iter().zip(&places.nodes) {
        let from = node.parent.map_or(places.root, |parent| places.nodes[parent]);
        let state = state(node, search.steps);
        let width = if state == State::OnTheWay { 2.5 } else { 1.0 };
        pen.line(&[from, at], width, Dash::Solid, inks(state, way, palette).branch);
    }
    disc(pen, places.root, places.radius / 2.0, way);
    let name = Style { size: manner.text.min(places.level_height.floor()), ..manner.quiet() };
    for (node, &at) in nodes.iter().zip(&places.nodes) {
        let state = state(node, search.steps);
        paint_node(pen, node, at, places.radius, &inks(state, way, palette));
        if node.step == search.steps || node.fate == (Fate::TakenBack { step: search.steps }) {
            let ring = places.radius + 1.5;
            pen.outline(around(at, ring), ring, 2.0, Dash::Solid, palette.attention);
        }
        if state == State::OnTheWay && name.size >= SMALLEST_DIGIT {
            pen.text(&node.cell.to_string(), [area[0], at[1]], FROM_LEFT, name);
        }
    }
}

fn paint_node(pen: &mut impl Pen, node: &Node, at: [f32; 2], radius: f32, inks: &Inks) {
    let size = (radius * DIGIT_SIZE).round();
    if size < SMALLEST_DIGIT {
        return disc(pen, at, radius, inks.branch);
    }
    disc(pen, at, radius, inks.fill);
    pen.text(&node.digit.to_string(), at, CENTRED, Style::new(size, Weight::Bold, inks.digit));
}

/// The step of the node at a point.
pub fn step_at(nodes: &[Node], point: [f32; 2], area: Area, em: f32) -> Option<u64> {
    let places = Places::of(nodes, area, em);
    let under = places.nodes.iter().position(|&at| distance(at, point) <= places.radius + 1.0)?;
    Some(nodes[under].step)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Rules, Shape, Values};

    #[test]
    fn every_node_has_a_place_of_its_own_within_the_area() {
        let rules = Rules::new(Shape::standard(4).unwrap(), Vec::new()).unwrap();
        let givens = Values::try_from(String::from("....2..4.....43.")).unwrap();
        let search = Backtracker::new(&rules, &givens, Algorithm::BruteForce, &[]);
        let nodes = search.whole_tree().unwrap();
        let area = [10.0, 10.0, 600.0, 300.0];
        let places = Places::of(nodes, area, 12.0);
        assert!(nodes.iter().any(|node| matches!(node.fate, Fate::TakenBack { .. })));
        for (index, &at) in places.nodes.iter().enumerate() {
            assert!((10.0..610.0).contains(&at[0]) && (10.0..310.0).contains(&at[1]));
            let is_clear = |&other: &[f32; 2]| distance(other, at) >= places.radius * 2.0;
            assert!(places.nodes[..index].iter().all(is_clear));
            assert_eq!(step_at(nodes, at, area, 12.0), Some(nodes[index].step));
        }
    }
}
