//! Growing a field of crossings outwards from one cell.
//!
//! Each crossing is looked for where its found neighbours say it should be, so the growth follows
//! perspective, curves and creases, and steps over gaps. It may run past the puzzle, into a table or
//! a crossword beside it: `window` then picks the puzzle out.

use super::field::{Field, Node, PerNode, SEED, SPAN};
use super::geometry::{Axes, Point, Way};
use super::lattice::Lattice;
use super::lines::{FAINTEST, Lines};
use super::quantile::quantile;

/// One sweep of growth, which goes on until it finds nothing more.
struct Stage {
    /// The least strength of a crossing, as a share of the seed's.
    faintness: f32,
    /// How many of a node's eight neighbours must have been found before it is looked for.
    support: usize,
    spread: Spread,
}

enum Spread {
    /// One ring further from the seed each round, so that no side runs ahead on a poor guess.
    RingByRing,
    Anywhere,
}

/// Clear crossings go first, so that faint ones are looked for in the right places.
const STAGES: [Stage; 2] = [
    Stage { faintness: 0.5, support: 2, spread: Spread::RingByRing },
    Stage { faintness: 0.2, support: WELL_SUPPORTED, spread: Spread::Anywhere },
];
/// Nodes with this many neighbours are the best predicted, and go first in each round.
const WELL_SUPPORTED: usize = 3;
/// The seed's strength is that of its second faintest corner: others may be on bold lines.
const SEED_QUANTILE: f32 = 0.25;

/// Print that is not a grid has few chance crossings, and few straight sides between them.
const FEWEST_CROSSINGS: usize = 8;
const LEAST_DRAWN: f32 = 0.5;

/// Cells that have shrunk below this many pixels are a texture, or growth that has gone wrong.
const SMALLEST_CELL: f32 = 5.0;
/// How many cells from its expected place a crossing may be.
const NEAR_ENOUGH: f32 = 0.33;
/// The side that joins a crossing to its neighbour may have this share of the faintest's contrast.
const JOINING_SIDE: f32 = 0.8;

/// Where the top left of a known outline is put, so that the puzzle lies round `SEED`.
const OUTLINE_CORNER: Node = Node { x: SEED.x / 2, y: SEED.y / 2 };

/// Grows from the cell at the origin of `seed`, if its corners are crossings.
pub fn from_seed(lines: Lines<'_>, seed: Axes) -> Option<Field<'_>> {
    let mut field = Field::empty(lines, seed.cell_size());
    let seed_strength = plant(&mut field, seed)?;
    for stage in &STAGES {
        field.faintest = (seed_strength * stage.faintness).max(FAINTEST);
        Growth::new(&mut field).run(stage);
        if field.places().count() < FEWEST_CROSSINGS || field.drawn() < LEAST_DRAWN {
            return None;
        }
    }
    field.drop_strays();
    Some(field)
}

/// Finds the crossings of a puzzle whose outline is known, however faint its inner lines are.
pub fn within<'a>(lines: Lines<'a>, outline: &Lattice) -> Option<Field<'a>> {
    let mut field = Field::empty(lines, outline.cell_size());
    for (node, Node { x, y }) in Node::square(outline.size() + 1).enumerate() {
        let crossing = lines.crossing(&outline.axes(node));
        if crossing.strength >= FAINTEST {
            field.found[OUTLINE_CORNER.plus(x, y)] = Some(crossing.place);
        }
    }
    field.drop_strays();
    (field.drawn() >= LEAST_DRAWN).then_some(field)
}

/// Finds the four corners of the seed's cell, and gives their strength.
fn plant(field: &mut Field, seed: Axes) -> Option<f32> {
    let mut strengths = Vec::new();
    for Node { x, y } in Node::square(2) {
        let crossing = field.lines.crossing(&seed.moved_to(seed.at(x as f32, y as f32)));
        if crossing.strength < FAINTEST {
            return None;
        }
        strengths.push(crossing.strength);
        field.found[SEED.plus(x, y)] = Some(crossing.place);
    }
    Some(quantile(strengths, SEED_QUANTILE))
}

struct Growth<'f, 'a> {
    field: &'f mut Field<'a>,
    /// A node that was looked for in vain earns another try only with more neighbours than this.
    retry_above: PerNode<usize>,
}

impl<'f, 'a> Growth<'f, 'a> {
    fn new(field: &'f mut Field<'a>) -> Self {
        Self { field, retry_above: PerNode::filled(0) }
    }

    fn run(mut self, stage: &Stage) {
        for round in 1..SPAN {
            let reach = match stage.spread {
                Spread::RingByRing => round + 1,
                Spread::Anywhere => SPAN,
            };
            let surest = self.sweep(reach, WELL_SUPPORTED);
            let others = self.sweep(reach, stage.support);
            if surest + others == 0 {
                break;
            }
        }
    }

    /// Tries each node within `reach` of the seed, and counts the crossings found.
    fn sweep(&mut self, reach: usize, least_support: usize) -> usize {
        SEED.near(reach).filter(|&node| self.try_node(node, least_support)).count()
    }

    fn try_node(&mut self, node: Node, least_support: usize) -> bool {
        if self.field.has(node) {
            return false;
        }
        let support = node.near(1).filter(|&other| self.field.has(other)).count();
        if support < least_support || support <= self.retry_above[node] {
            return false;
        }
        // One more neighbour would hardly change the guess.
        self.retry_above[node] = support + 1;
        self.field.found[node] = look_for(self.field, node);
        self.field.has(node)
    }
}

/// A node's crossing, if there is a clear one about where it is expected.
fn look_for(field: &Field, node: Node) -> Option<Point> {
    let axes = field.expected(node)?;
    if !field.lines.pyramid.contains(axes.origin) {
        return None;
    }
    let crossing = field.lines.crossing(&axes);
    let is_crossing = axes.cell_size() >= SMALLEST_CELL
        && axes.is_within(NEAR_ENOUGH, crossing.place)
        && crossing.strength >= field.faintest
        && is_joined(field, node, &axes.moved_to(crossing.place));
    is_crossing.then_some(crossing.place)
}

/// Whether a line leads from the origin of `axes` to a found neighbour of `node`. Strokes of the
/// text round a puzzle cross too, but no line joins them to the grid.
fn is_joined(field: &Field, node: Node, axes: &Axes) -> bool {
    let least_contrast = field.faintest.powi(2) * JOINING_SIDE;
    node.near(1).any(|other| {
        let Some(place) = field.found[other] else { return false };
        let way = if other.x == node.x {
            Way::Down
        } else if other.y == node.y {
            Way::Across
        } else {
            return false;
        };
        field.lines.side(axes.origin, place, axes.sideways(way)) > least_contrast
    })
}
