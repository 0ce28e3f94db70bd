//! Growing a lattice outwards from one cell, crossing by crossing.
//!
//! Each crossing is looked for where its found neighbours say it should be, so the growth follows
//! perspective, curves and creases, and steps over gaps. It may run past the puzzle; the puzzle is
//! then the 9×9 window with the most sides drawn.

use super::geometry::{Axes, Homography, Point, Surface, point, quantile};
use super::lattice::{Lattice, board_place};
use super::lines::{self, FAINTEST, Lines};

/// Room for a puzzle that reaches any way from the seed, and a rim to look beyond it.
const SPAN: usize = 22;
const SEED: usize = 10;

type Node = (usize, usize);

#[derive(Clone, Copy, Default)]
struct Slot {
    place: Option<Point>,
    /// How many neighbours had been found at the last try. More of them earn another.
    tried_with: usize,
}

pub struct Field<'a> {
    lines: Lines<'a>,
    slots: [[Slot; SPAN]; SPAN],
    /// The least strength of a crossing.
    faintest: f32,
    cell_size: f32,
}

pub struct Window {
    pub lattice: Lattice,
    /// The share of its sides in view that are drawn.
    pub drawn: f32,
    /// The same, as a share of all its sides.
    pub whole: f32,
}

fn near((x, y): Node, reach: usize) -> impl Iterator<Item = Node> {
    let range = move |at: usize| at.saturating_sub(reach)..(at + reach + 1).min(SPAN);
    range(y).flat_map(move |ny| range(x).map(move |nx| (nx, ny))).filter(move |&n| n != (x, y))
}

fn all_nodes() -> impl Iterator<Item = Node> {
    (0..SPAN * SPAN).map(|index| (index % SPAN, index / SPAN))
}

impl<'a> Field<'a> {
    /// Grows from the cell at the origin of `seed`, if its corners are crossings.
    pub fn grow(lines: Lines<'a>, seed: Axes) -> Option<Self> {
        let mut field = Self {
            lines,
            slots: [[Slot::default(); SPAN]; SPAN],
            faintest: 0.0,
            cell_size: seed.cell_size(),
        };
        let mut strengths = Vec::new();
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let crossing = lines.crossing(&Axes { origin: seed.at(x as f32, y as f32), ..seed });
            strengths.push(Some(crossing.strength).filter(|&strength| strength >= FAINTEST)?);
            field.slots[SEED + y][SEED + x].place = Some(crossing.place);
        }
        // Clear crossings go first, so that faint ones are looked for in the right places.
        let typical = quantile(strengths, 0.25);
        for (share, support) in [(0.5, 2), (0.2, 3)] {
            field.faintest = (typical * share).max(FAINTEST);
            field.slots.as_flattened_mut().iter_mut().for_each(|slot| slot.tried_with = 0);
            for round in 1..SPAN {
                let ring: Vec<Node> =
                    near((SEED, SEED), if support == 2 { round + 1 } else { SPAN }).collect();
                let mut added = 0;
                for least in [3, support] {
                    added += ring.iter().filter(|&&node| field.try_node(node, least)).count();
                }
                if added == 0 {
                    break;
                }
            }
            // Print that is not a grid has few straight sides between its chance crossings.
            if field.places().count() < 8 || field.drawn() < 0.5 {
                return None;
            }
        }
        field.drop_outliers();
        Some(field)
    }

    /// Finds the crossings of a puzzle whose outline is known, however faint its inner lines are.
    pub fn within(lines: Lines<'a>, outline: &Lattice) -> Option<Self> {
        let slots = [[Slot::default(); SPAN]; SPAN];
        let mut field = Self { lines, slots, faintest: FAINTEST, cell_size: outline.cell_size() };
        for node in 0..100 {
            let crossing = lines.crossing(&outline.axes(node));
            field.slots[SEED / 2 + node / 10][SEED / 2 + node % 10].place =
                (crossing.strength >= FAINTEST).then_some(crossing.place);
        }
        field.drop_outliers();
        (field.drawn() >= 0.5).then_some(field)
    }

    fn place(&self, (x, y): Node) -> Option<Point> {
        self.slots[y][x].place
    }

    pub fn places(&self) -> impl Iterator<Item = Point> {
        all_nodes().filter_map(|node| self.place(node))
    }

    /// Where the found crossings around a node put it.
    fn expect(&self, node: Node) -> Option<Axes> {
        [2, 4, 9].into_iter().find_map(|reach| {
            let samples = near(node, reach).filter_map(|(x, y)| {
                let offset = point(x as f32 - node.0 as f32, y as f32 - node.1 as f32);
                Some((offset, self.place((x, y))?, offset.length().powi(-3)))
            });
            Axes::fit(samples)
        })
    }

    fn try_node(&mut self, node: Node, least: usize) -> bool {
        let slot = self.slots[node.1][node.0];
        if slot.place.is_some() {
            return false;
        }
        let support = near(node, 1).filter(|&other| self.place(other).is_some()).count();
        if support < least || support <= slot.tried_with {
            return false;
        }
        self.slots[node.1][node.0].tried_with = support + 1;
        let Some(axes) = self.expect(node).filter(|axes| self.lines.pyramid.contains(axes.origin))
        else {
            return false;
        };
        let crossing = self.lines.crossing(&axes);
        let joined = |(x, y): Node| {
            let sideways = if x == node.0 { axes.across } else { axes.down };
            self.place((x, y)).is_some_and(|other| {
                self.lines.side(crossing.place, other, sideways) > self.faintest.powi(2) * 0.8
            })
        };
        let mut beside = near(node, 1).filter(|&(x, y)| x == node.0 || y == node.1);
        let near_enough = (crossing.place - axes.origin).length() < axes.cell_size() * 0.33;
        let found = axes.cell_size() >= 5.0
            && near_enough
            && crossing.strength >= self.faintest
            && beside.any(joined);
        self.slots[node.1][node.0].place = found.then_some(crossing.place);
        found
    }

    /// Forgets crossings that lie well away from where their neighbours put them.
    fn drop_outliers(&mut self) {
        let stray = |&node: &Node| {
            let Some(place) = self.place(node) else { return false };
            self.expect(node)
                .is_some_and(|axes| (place - axes.origin).length() > axes.cell_size() * 0.27)
        };
        for (x, y) in all_nodes().filter(stray).collect::<Vec<_>>() {
            self.slots[y][x].place = None;
        }
    }

    fn drawn(&self) -> f32 {
        let Some(axes) = self.expect((SEED, SEED)) else { return 0.0 };
        let mut sides = Vec::new();
        for (x, y) in all_nodes().filter(|&(x, y)| x.max(y) < SPAN - 1) {
            for (next, sideways) in [((x + 1, y), axes.down), ((x, y + 1), axes.across)] {
                if let (Some(from), Some(to)) = (self.place((x, y)), self.place(next)) {
                    sides.push(lines::presence(self.lines.side(from, to, sideways), 0.0));
                }
            }
        }
        sides.iter().sum::<f32>() / sides.len().max(8) as f32
    }

    /// The 9×9 window that is most like a whole puzzle.
    pub fn window(&self) -> Option<Window> {
        if self.places().count() < 24 {
            return None;
        }
        let mut axes = [[None; SPAN]; SPAN];
        for node in all_nodes().filter(|&node| near(node, 2).any(|n| self.place(n).is_some())) {
            let placed = |expected: Axes| Axes {
                origin: self.place(node).unwrap_or(expected.origin),
                ..expected
            };
            axes[node.1][node.0] = self.expect(node).map(placed);
        }
        // The contrast of the side that leads right, and of the one that leads down, from each node.
        let mut sides = [[[None; 2]; SPAN]; SPAN];
        for (x, y) in all_nodes().filter(|&(x, y)| x.max(y) < SPAN - 1) {
            let Some(from) = axes[y][x] else { continue };
            for (way, to, sideways) in
                [(0, axes[y][x + 1], from.down), (1, axes[y + 1][x], from.across)]
            {
                let seen =
                    |to: &Axes| self.lines.pyramid.contains(from.origin.towards(to.origin, 0.5));
                sides[y][x][way] = match to {
                    Some(to) if !seen(&to) => Some(f32::NAN),
                    to => to.map(|to| self.lines.side(from.origin, to.origin, sideways)),
                };
            }
        }
        let contrasts = sides.as_flattened().as_flattened().iter().flatten().copied();
        let typical = quantile(contrasts.filter(|&contrast| contrast > 1.0), 0.5);
        // Sides out of view count for a little, so that a cut-off puzzle is placed over the edge.
        let score = |(left, top): Node| {
            let (mut drawn, mut unseen, mut bold) = (0.0, 0.0, 0.0);
            for (line, step) in (0..10).flat_map(|line| (0..9).map(move |step| (line, step))) {
                for side in [sides[top + line][left + step][0], sides[top + step][left + line][1]] {
                    match side {
                        Some(contrast) if contrast.is_nan() => unseen += 1.0,
                        Some(contrast) => {
                            drawn += lines::presence(contrast, typical);
                            let weight = if line % 3 == 0 { 0.06 } else { -0.04 };
                            bold += weight * (contrast / typical.max(1.0)).clamp(0.0, 3.0);
                        }
                        None => {}
                    }
                }
            }
            (drawn + bold + unseen * 0.3, [drawn / (180.0f32 - unseen).max(90.0), drawn / 180.0])
        };
        let corners = all_nodes().filter(|&(x, y)| x.max(y) < SPAN - 10);
        let ((left, top), (_, [drawn, whole])) =
            corners.map(|node| (node, score(node))).max_by(|a, b| a.1.0.total_cmp(&b.1.0))?;
        Some(Window { lattice: self.cut(left, top)?, drawn, whole })
    }

    /// Growth can be led off along a page's edge. Where a flat page puts a crossing elsewhere and a
    /// clearer one is there, that one wins.
    fn straighten(&self, found: &mut [Option<Point>; 100]) -> Option<()> {
        let mut pairs: Vec<_> =
            (0..100).filter_map(|node| Some((board_place(node), found[node]?))).collect();
        for _ in 0..2 {
            let flat = Homography::fit(pairs.iter().copied())?;
            let miss = |&(board, place): &(Point, Point)| (flat.apply(board) - place).length();
            let most = quantile(pairs.iter().map(miss), 0.85);
            pairs.retain(|pair| miss(pair) <= most);
        }
        let flat = Homography::fit(pairs.into_iter())?;
        let flat = Lattice::new(std::array::from_fn(|node| flat.apply(board_place(node))))?;
        for (node, found) in found.iter_mut().enumerate() {
            let axes = flat.axes(node);
            if found.is_none_or(|place| (place - axes.origin).length() > axes.cell_size() * 0.2) {
                let own = found.map_or(self.faintest, |origin| {
                    self.lines.crossing(&Axes { origin, ..axes }).strength
                });
                let other = self.lines.crossing(&axes);
                if other.strength > own * 1.1
                    && (other.place - axes.origin).length() < axes.cell_size() * 0.12
                {
                    *found = Some(other.place);
                }
            }
        }
        Some(())
    }

    /// The window's lattice. A smooth page fitted to its crossings fills in the missing ones, and
    /// shows where to look again for those that went astray.
    fn cut(&self, left: usize, top: usize) -> Option<Lattice> {
        let mut found: [Option<Point>; 100] =
            std::array::from_fn(|n| self.place((left + n % 10, top + n / 10)));
        self.straighten(&mut found);
        let mut nodes = [Point::default(); 100];
        for _ in 0..2 {
            let pairs: Vec<_> =
                (0..100).filter_map(|node| Some((board_place(node), found[node]?))).collect();
            let surface =
                Surface::fit(&pairs, self.cell_size * 0.08).filter(|_| pairs.len() >= 16)?;
            let smooth =
                Lattice::new(std::array::from_fn(|node| surface.apply(board_place(node))))?;
            for (node, found) in found.iter_mut().enumerate() {
                let axes = smooth.axes(node);
                let close =
                    |place: &Point| (*place - axes.origin).length() < axes.cell_size() * 0.2;
                let again = || {
                    let crossing = self
                        .lines
                        .pyramid
                        .contains(axes.origin)
                        .then(|| self.lines.crossing(&axes))?;
                    Some(crossing.place)
                        .filter(|place| crossing.strength >= self.faintest && close(place))
                };
                *found = found.filter(close).or_else(again);
                nodes[node] = found.unwrap_or(axes.origin);
            }
        }
        Lattice::new(nodes)
    }
}
