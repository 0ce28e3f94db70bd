//! A small search's whole tree, with a node for every digit that it ever tries. The picture holds
//! still, and the search lights it up as it goes.
//!
//! Nodes are placed as Reingold and Tilford do. Each branch is laid out on its own, and then pushed
//! as near to those on its left as its outline at every depth allows. A parent stands over the
//! middle of its children.

use bevy_egui::egui::{Pos2, Rect, Response, Ui, vec2};

use super::lens::Lens;
use crate::app::action::StageAction;
use crate::app::ui::scale::{CAPTION, TIGHT};
use crate::app::ui::{Brush, UiExt, text};
use crate::media::canvas::{Dash, Pen, Style, Weight, around};
use crate::media::palette::{Colour, Palette};
use crate::sudoku::logic::Candidate;
use crate::sudoku::search::{Backtracker, Event, Fate, Node};

/// The strip on the left that names the cell of each level.
const GUTTER: f32 = 36.0;
const WIDEST_SLOT: f32 = 46.0;
/// A node's radius: its share of a slot or a level, and its limits.
const NODE_SHARE: f32 = 0.46;
const RADII: [f32; 2] = [1.5, 13.0];
/// A digit's size in radii, and the least that is worth writing.
const DIGIT_SIZE: f32 = 1.5;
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

/// Where everything lies on the screen.
struct Places {
    root: Pos2,
    nodes: Vec<Pos2>,
    radius: f32,
}

impl Places {
    fn of(nodes: &[Node], room: Rect, lens: Lens) -> Self {
        let (shifts, outline) = arrange(nodes);
        let left = outline.iter().map(|reach| reach[0]).fold(0.0, f32::min);
        let right = outline.iter().map(|reach| reach[1]).fold(0.0, f32::max);
        let width = room.width() - GUTTER;
        let slot = (width / (right - left + 1.0)).min(WIDEST_SLOT);
        let unit = vec2(slot, room.height() / outline.len() as f32);
        let top = vec2(GUTTER + width / 2.0 - (left + right) / 2.0 * slot, unit.y / 2.0);
        let root = room.min + lens.pan + top * lens.zoom;
        let unit = unit * lens.zoom;
        let mut places: Vec<Pos2> = Vec::new();
        for (node, shift) in nodes.iter().zip(shifts) {
            let above = node.parent.map_or(root, |parent| places[parent]);
            places.push(above + vec2(shift, 1.0) * unit);
        }
        let radius = (unit.min_elem() * NODE_SHARE).clamp(RADII[0], RADII[1]);
        Self { root, nodes: places, radius }
    }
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

pub fn draw(
    ui: &Ui,
    room: Rect,
    search: &Backtracker,
    nodes: &[Node],
    lens: Lens,
    pointer: &Response,
) {
    let palette = ui.palette();
    let places = Places::of(nodes, room, lens);
    let brush = &mut Brush(ui.painter_at(room.expand(TIGHT)));
    let way = if search.event == Event::Solved { palette.good } else { palette.accent };
    for (node, &at) in nodes.iter().zip(&places.nodes) {
        let from = node.parent.map_or(places.root, |parent| places.nodes[parent]);
        let state = state(node, search.steps);
        let width = if state == State::OnTheWay { 2.5 } else { 1.0 };
        brush.line(&[from.into(), at.into()], width, Dash::Solid, inks(state, way, palette).branch);
    }
    brush.disc(places.root, places.radius / 2.0, way);
    for (node, &at) in nodes.iter().zip(&places.nodes) {
        let state = state(node, search.steps);
        draw_node(brush, node, at, places.radius, &inks(state, way, palette));
        if node.step == search.steps || node.fate == (Fate::TakenBack { step: search.steps }) {
            let ring = places.radius + 1.5;
            brush.outline(around(at.into(), ring), ring, 2.0, Dash::Solid, palette.attention);
        }
        if state == State::OnTheWay && places.radius * DIGIT_SIZE >= SMALLEST_DIGIT {
            brush.text(&node.cell.to_string(), [room.min.x, at.y], 0.0, text::plain(ui, CAPTION));
        }
    }
    point(ui, nodes, &places, pointer);
}

fn draw_node(brush: &mut Brush, node: &Node, at: Pos2, radius: f32, inks: &Inks) {
    let size = (radius * DIGIT_SIZE).round();
    if size < SMALLEST_DIGIT {
        return brush.disc(at, radius, inks.branch);
    }
    brush.disc(at, radius, inks.fill);
    let style = Style::new(size, Weight::Bold, inks.digit);
    brush.text(&node.digit.to_string(), at.into(), 0.5, style);
}

/// Names the node under the pointer, and on a click goes to its step.
fn point(ui: &Ui, nodes: &[Node], places: &Places, pointer: &Response) {
    let Some(spot) = pointer.hover_pos() else { return };
    let under = places.nodes.iter().position(|at| at.distance(spot) <= places.radius + 1.0);
    let Some(&Node { cell, digit, step, .. }) = under.map(|index| &nodes[index]) else { return };
    pointer.clone().on_hover_text_at_pointer(format!("Step {step}: {}", Candidate { cell, digit }));
    if pointer.clicked() {
        ui.send(StageAction::GoTo(step));
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;
    use crate::sudoku::search::Algorithm;
    use crate::sudoku::{Rules, Shape, Values};

    #[test]
    fn every_node_has_a_place_of_its_own_within_the_room() {
        let rules = Rules::new(Shape::standard(4).unwrap(), Vec::new()).unwrap();
        let givens = Values::try_from(String::from("....2..4.....43.")).unwrap();
        let search = Backtracker::new(&rules, &givens, Algorithm::BruteForce, &[]);
        let nodes = search.whole_tree().unwrap();
        let room = Rect::from_min_size(pos2(10.0, 10.0), vec2(600.0, 300.0));
        let places = Places::of(nodes, room, Lens::default());
        assert!(nodes.iter().any(|node| matches!(node.fate, Fate::TakenBack { .. })));
        for (index, at) in places.nodes.iter().enumerate() {
            assert!(room.contains(*at));
            let is_clear = |other: &Pos2| other.distance(*at) >= places.radius * 2.0;
            assert!(places.nodes[..index].iter().all(is_clear));
        }
    }
}
