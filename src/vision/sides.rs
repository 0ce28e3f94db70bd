//! Every side in and just round a field of crossings, measured once.

use super::field::{Field, Node, PerNode, SPAN};
use super::geometry::{Axes, Way};
use super::lines::{self, Lines};
use super::quantile::median;

/// How many nodes beyond the found ones sides are still looked for.
const RIM: usize = 2;
/// Below this contrast a side is bare paper, which says nothing of how dark the lines are.
const BARE: f32 = 1.0;
/// No side counts as more than this many times as bold as the typical one.
const BOLDEST: f32 = 3.0;

/// What one side shows, or the sum for several. A side too far from any crossing shows nothing.
#[derive(Clone, Copy, Default)]
pub struct Showing {
    /// How surely it is drawn, from 0 to 1.
    pub drawn: f32,
    /// Its contrast, as a multiple of the typical side's.
    pub boldness: f32,
    /// 1 if it is beyond the picture's edge.
    pub out_of_view: f32,
}

impl std::iter::Sum for Showing {
    fn sum<I: Iterator<Item = Self>>(sides: I) -> Self {
        sides.fold(Self::default(), |sum, side| Self {
            drawn: sum.drawn + side.drawn,
            boldness: sum.boldness + side.boldness,
            out_of_view: sum.out_of_view + side.out_of_view,
        })
    }
}

pub struct Sides {
    /// The side that leads each `Way` from each node.
    leading: PerNode<[Showing; 2]>,
}

impl Sides {
    pub fn measure(field: &Field) -> Self {
        let axes = axes_round(field);
        let mut leading = PerNode::filled([Showing::default(); 2]);
        let mut contrasts = Vec::new();
        for node in Node::square(SPAN - 1) {
            let Some(from) = axes[node] else { continue };
            for way in Way::BOTH {
                let Some(to) = axes[node.next(way)] else { continue };
                match contrast(field.lines, &from, &to, way) {
                    Some(contrast) => contrasts.push((node, way, contrast)),
                    None => leading[node][way as usize].out_of_view = 1.0,
                }
            }
        }
        let drawn = contrasts.iter().map(|&(.., contrast)| contrast).filter(|&each| each > BARE);
        let typical = median(drawn);
        for (node, way, contrast) in contrasts {
            let side = &mut leading[node][way as usize];
            side.drawn = lines::presence(contrast, typical);
            side.boldness = (contrast / typical.max(BARE)).clamp(0.0, BOLDEST);
        }
        Self { leading }
    }

    /// The side that is `step` cells along the field's `line`th line that runs `way`.
    pub fn at(&self, way: Way, line: usize, step: usize) -> Showing {
        let node = match way {
            Way::Across => Node { x: step, y: line },
            Way::Down => Node { x: line, y: step },
        };
        self.leading[node][way as usize]
    }
}

/// The contrast of the side between two nodes, if it is in view.
fn contrast(lines: Lines, from: &Axes, to: &Axes, way: Way) -> Option<f32> {
    if !lines.pyramid.contains(from.origin.towards(to.origin, 0.5)) {
        return None;
    }
    Some(lines.side(from.origin, to.origin, from.sideways(way)))
}

/// The axes at each node in and just round a field: where it was found, or else is expected.
fn axes_round(field: &Field) -> PerNode<Option<Axes>> {
    let mut is_near = PerNode::filled(false);
    for found in Node::all().filter(|&node| field.has(node)) {
        for node in found.near(RIM) {
            is_near[node] = true;
        }
    }
    let mut axes = PerNode::filled(None);
    for node in Node::all().filter(|&node| is_near[node]) {
        if let Some(expected) = field.expected(node) {
            axes[node] = Some(expected.moved_to(field.found[node].unwrap_or(expected.origin)));
        }
    }
    axes
}
