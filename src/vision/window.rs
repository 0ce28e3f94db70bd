//! Picking the puzzle out of a field of crossings.
//!
//! A field may have run past the puzzle, or stopped short of a faint border. Every side in and just
//! round it is measured once, and the puzzle is the 9×9 window with the most sides drawn. Bold lines
//! at every third place break a tie.

use super::field::{Field, Node, PerNode, SPAN};
use super::geometry::{Axes, Way};
use super::lattice::{CLASSIC, Lattice};
use super::lines::{self, Lines};
use super::mend;
use super::quantile::median;

/// With fewer crossings than this, about a quarter of a puzzle's, the rest would be guesswork.
const FEWEST_CROSSINGS: usize = 24;
/// How many nodes beyond the found ones sides are still looked for.
const RIM: usize = 2;
const LINES: usize = CLASSIC + 1;
/// The sides of a puzzle's cells.
const ALL_SIDES: f32 = 180.0;
/// Below this contrast a side is bare paper, which says nothing of how dark the lines are.
const BARE: f32 = 1.0;

/// What boldness adds on the four lines that bound boxes, and on the six that do not. They cancel
/// out on a grid whose lines are all alike.
const BOLD_ON_BOX: f32 = 0.06;
const BOLD_ELSEWHERE: f32 = -0.04;
/// No side counts as more than this many times as bold as the typical one.
const BOLDEST: f32 = 3.0;
/// Sides out of view count for a little, so that a cut-off puzzle is placed over the edge.
const OUT_OF_VIEW: f32 = 0.3;

pub struct Window {
    pub lattice: Lattice,
    /// The share of its sides in view that are drawn.
    pub drawn: f32,
    /// The same, as a share of all its sides.
    pub whole: f32,
}

impl Window {
    /// The window of a field that is most like a whole puzzle.
    pub fn best(field: &Field) -> Option<Self> {
        if field.places().count() < FEWEST_CROSSINGS {
            return None;
        }
        let sides = Sides::measure(field);
        let tallies = Node::square(SPAN - LINES).map(|corner| sides.tally(corner));
        let best = tallies.max_by(|a, b| a.score().total_cmp(&b.score()))?;
        // A sliver of a grid must not pass for a well drawn one.
        let in_view = (ALL_SIDES - best.out_of_view).max(ALL_SIDES / 2.0);
        Some(Self {
            lattice: mend::lattice(field, best.corner, CLASSIC)?,
            drawn: best.drawn / in_view,
            whole: best.drawn / ALL_SIDES,
        })
    }
}

#[derive(Clone, Copy)]
enum Side {
    /// Too far from any crossing to say where it would be.
    Unknown,
    OutOfView,
    Contrast(f32),
}

impl Side {
    fn between(lines: Lines, from: &Axes, to: &Axes, way: Way) -> Self {
        if !lines.pyramid.contains(from.origin.towards(to.origin, 0.5)) {
            return Self::OutOfView;
        }
        Self::Contrast(lines.side(from.origin, to.origin, from.sideways(way)))
    }
}

/// What one window's sides add up to.
struct Tally {
    /// The window's top left node.
    corner: Node,
    drawn: f32,
    out_of_view: f32,
    boldness: f32,
}

impl Tally {
    fn score(&self) -> f32 {
        self.drawn + self.boldness + self.out_of_view * OUT_OF_VIEW
    }
}

struct Sides {
    /// The side that leads each `Way` from each node.
    leading: PerNode<[Side; 2]>,
    /// The contrast of a typical drawn side.
    typical: f32,
}

impl Sides {
    fn measure(field: &Field) -> Self {
        let axes = axes_round(field);
        let mut leading = PerNode::filled([Side::Unknown; 2]);
        let mut contrasts = Vec::new();
        for node in Node::square(SPAN - 1) {
            let Some(from) = axes[node] else { continue };
            for way in Way::BOTH {
                let Some(to) = axes[node.next(way)] else { continue };
                let side = Side::between(field.lines, &from, &to, way);
                leading[node][way as usize] = side;
                if let Side::Contrast(contrast) = side
                    && contrast > BARE
                {
                    contrasts.push(contrast);
                }
            }
        }
        Self { leading, typical: median(contrasts) }
    }

    fn tally(&self, corner: Node) -> Tally {
        let mut tally = Tally { corner, drawn: 0.0, out_of_view: 0.0, boldness: 0.0 };
        for line in 0..LINES {
            let weight = if line % 3 == 0 { BOLD_ON_BOX } else { BOLD_ELSEWHERE };
            for step in 0..LINES - 1 {
                let across = self.leading[corner.plus(step, line)][Way::Across as usize];
                let down = self.leading[corner.plus(line, step)][Way::Down as usize];
                self.count(across, weight, &mut tally);
                self.count(down, weight, &mut tally);
            }
        }
        tally
    }

    fn count(&self, side: Side, bold_weight: f32, tally: &mut Tally) {
        match side {
            Side::Unknown => {}
            Side::OutOfView => tally.out_of_view += 1.0,
            Side::Contrast(contrast) => {
                let boldness = (contrast / self.typical.max(BARE)).clamp(0.0, BOLDEST);
                tally.drawn += lines::presence(contrast, self.typical);
                tally.boldness += bold_weight * boldness;
            }
        }
    }
}

/// The axes at each node in and just round a field: where it was found, or else is expected.
fn axes_round(field: &Field) -> PerNode<Option<Axes>> {
    let mut axes = PerNode::filled(None);
    for node in Node::all() {
        if node.near(RIM).any(|other| field.has(other))
            && let Some(expected) = field.expected(node)
        {
            axes[node] = Some(expected.moved_to(field.found[node].unwrap_or(expected.origin)));
        }
    }
    axes
}
