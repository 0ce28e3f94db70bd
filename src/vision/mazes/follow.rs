//! Following a maze from frame to frame.
//!
//! Patches from all over it are looked for where they are expected, and a smooth page is fitted to
//! those that are found. They are always those of the first frame, so errors do not add up. After a
//! jerk, a few wider patches are first looked for further afield.
//!
//! Any two mazes of one kind are somewhat alike, and so are any two parts of one. So the page counts
//! as seen only if many patches look more like themselves than like their own surroundings.

use super::page::{MESH, Page};
use super::patch::{Patch, SIDE};
use crate::vision::geometry::{Homography, Pair, Point, point};
use crate::vision::lattice::Lattice;
use crate::vision::pyramid::Pyramid;
use crate::vision::surface::Surface;

/// How patches are spread over a maze, and how far they are looked for.
struct Spread {
    /// The patches along each side.
    count: usize,
    /// The corridors between a patch's samples, unless it would then span more of the maze than this.
    step: f32,
    widest: f32,
}

const FINE: Spread = Spread { count: 7, step: 0.25, widest: 0.3 };
const FINE_WINDOW: usize = SIDE + 4;
const WIDE: Spread = Spread { count: 4, step: 0.5, widest: 0.45 };
const WIDE_WINDOW: usize = SIDE + 20;
/// The places that are tried for each patch, in shares of the space between two.
const SITES: [Point; 3] = [point(0.5, 0.5), point(0.15, 0.3), point(0.8, 0.75)];

/// The share of its last move that a page is expected to make again.
const MOMENTUM: f32 = 0.8;
/// A patch is found if it is this like itself, as it still is in a blurred frame.
const FOUND: f32 = 0.5;
/// It vouches for the page if it is this like itself, and liker than its rival by a margin,
const VOUCHES: f32 = 0.62;
const MARGIN: f32 = 0.05;
/// and within this many steps of where the fitted page has it.
const IN_PLACE: f32 = 0.7;
/// So many must, and this share of those in view. The rest may be under a hand.
const FEWEST_VOUCHING: usize = 8;
const VOUCHING: f32 = 0.3;
/// A page that was this many steps from where it was expected is fitted once more, since the patches
/// furthest from their places were missed.
const ASTRAY: f32 = 0.5;
/// After a jerk, so many wide patches must agree on the move, within this many steps.
const FEWEST_AGREEING: usize = 3;
const AGREEING: f32 = 1.5;

impl Spread {
    fn step(&self, page: &Page) -> f32 {
        self.step.min(page.side() * self.widest / SIDE as f32)
    }

    /// In each part of the maze, the patch that is least like its surroundings.
    fn patches(&self, pyramid: &Pyramid, page: &Page) -> Vec<Patch> {
        let step = self.step(page);
        let inset = step * SIDE as f32 / 3.0;
        let space = (page.extent - point(inset, inset) * 2.0) * (self.count as f32).recip();
        let best_in = |part: usize| {
            let corner = point((part % self.count) as f32, (part / self.count) as f32);
            let middles = SITES.map(|site| point(inset, inset) + (corner + site).scaled(space));
            let inside = middles.into_iter().filter(|&middle| page.outline.depth(middle) >= inset);
            let patches = inside.filter_map(|middle| Patch::new(pyramid, page, middle, step));
            patches.min_by(|a, b| a.rival.total_cmp(&b.rival))
        };
        (0..self.count.pow(2)).filter_map(best_in).collect()
    }
}

pub struct Follower {
    page: Page,
    /// The page as drawn, which ignores movements too small to be real.
    steady: Page,
    /// Each node's move in the last frame.
    motion: Vec<Point>,
    fine: Vec<Patch>,
    wide: Vec<Patch>,
    /// How many frames in a row it has not been seen.
    missed: u32,
}

/// A page that was fitted to the patches.
struct Fit {
    page: Page,
    is_vouched_for: bool,
}

impl Follower {
    pub fn new(pyramid: &Pyramid, page: Page) -> Self {
        Self {
            fine: FINE.patches(pyramid, &page),
            wide: WIDE.patches(pyramid, &page),
            motion: vec![Point::ZERO; page.lattice.nodes().len()],
            steady: page.clone(),
            page,
            missed: 0,
        }
    }

    pub fn steady_page(&self) -> &Page {
        &self.steady
    }

    pub fn missed(&self) -> u32 {
        self.missed
    }

    /// Moves to the page: about where it was heading, or some way from there.
    pub fn follow(&mut self, pyramid: &Pyramid) {
        let before = &self.page.lattice;
        let ahead = before.moved(|node, place| place + self.motion[node] * MOMENTUM);
        let ahead = self.page.at(ahead.unwrap_or_else(|| before.clone()));
        let found = self
            .near(pyramid, &ahead)
            .or_else(|| self.near(pyramid, &self.jerked(pyramid, &ahead)?));
        let Some(page) = found else {
            self.missed += 1;
            return self.motion.fill(Point::ZERO);
        };
        // A return says nothing of where the page is heading.
        if self.missed == 0 {
            let moves = page.lattice.nodes().iter().zip(before.nodes());
            self.motion = moves.map(|(&now, &then)| now - then).collect();
        }
        self.steady = page.at(self.steady.lattice.steadied(&page.lattice));
        self.page = page;
        self.missed = 0;
    }

    fn near(&self, pyramid: &Pyramid, expected: &Page) -> Option<Page> {
        let mut fit = self.fit(pyramid, expected)?;
        let step = FINE.step(expected) * expected.pitch();
        if fit.page.lattice.distance(&expected.lattice) > step * ASTRAY {
            fit = self.fit(pyramid, &fit.page)?;
        }
        fit.is_vouched_for.then_some(fit.page)
    }

    fn fit(&self, pyramid: &Pyramid, expected: &Page) -> Option<Fit> {
        let mut found = Vec::new();
        let mut vouching = Vec::new();
        let mut lost = Vec::new();
        let mut in_view = 0;
        for patch in &self.fine {
            let board = expected.board_from_maze(patch.middle);
            let is_in_view = pyramid.contains(expected.lattice.image_from_board(board));
            in_view += usize::from(is_in_view);
            match patch.find::<FINE_WINDOW>(pyramid, expected) {
                Some(seen) if is_in_view && seen.likeness >= FOUND => {
                    let pair = Pair { board, image: seen.image };
                    found.push(pair);
                    if seen.likeness >= VOUCHES.max(patch.rival + MARGIN) {
                        vouching.push(pair);
                    }
                }
                _ => lost.push(board),
            }
        }
        if found.len() < FEWEST_VOUCHING {
            return None;
        }
        let tolerance = FINE.step(expected) * expected.pitch() * IN_PLACE;
        let lattice = fitted(found, &lost, tolerance)?;
        vouching
            .retain(|pair| lattice.image_from_board(pair.board).distance(pair.image) < tolerance);
        tracing::trace!(
            vouching = vouching.len(),
            lost = lost.len(),
            in_view,
            "fitted a maze's page"
        );
        let is_vouched_for =
            vouching.len() >= FEWEST_VOUCHING && vouching.len() as f32 >= in_view as f32 * VOUCHING;
        Some(Fit { page: expected.at(lattice), is_vouched_for })
    }

    /// The page moved as most of the wide patches were. Each two of them propose a move.
    fn jerked(&self, pyramid: &Pyramid, expected: &Page) -> Option<Page> {
        let step_of = |patch: &Patch| {
            let seen = patch
                .find::<WIDE_WINDOW>(pyramid, expected)
                .filter(|seen| seen.likeness >= FOUND)?;
            Some([expected.image_from_maze(patch.middle), seen.image])
        };
        let steps: Vec<[Point; 2]> = self.wide.iter().filter_map(step_of).collect();
        let tolerance = WIDE.step(expected) * expected.pitch() * AGREEING;
        let agreeing = |first: usize, second: usize| {
            let proposed = Shift::fit(&[steps[first], steps[second]]);
            let agrees = |[from, to]: &&[Point; 2]| proposed.apply(*from).distance(*to) < tolerance;
            steps.iter().filter(agrees).copied().collect::<Vec<_>>()
        };
        let twos = (0..steps.len()).flat_map(|first| (0..first).map(move |second| (first, second)));
        let most = twos.map(|(first, second)| agreeing(first, second)).max_by_key(Vec::len)?;
        if most.len() < FEWEST_AGREEING {
            return None;
        }
        let shift = Shift::fit(&most);
        Some(expected.at(expected.lattice.moved(|_, place| shift.apply(place))?))
    }
}

/// Where patches are `lost`, the page is taken to be flat, or its bend would run wild there.
fn fitted(mut pairs: Vec<Pair>, lost: &[Point], tolerance: f32) -> Option<Lattice> {
    let flat = Homography::fit(pairs.iter().copied())?;
    pairs.extend(lost.iter().map(|&board| Pair { board, image: flat.image_from_board(board) }));
    let surface = Surface::fit(MESH, &pairs, tolerance)?;
    Lattice::from_map(MESH, |board| surface.image_from_board(board))
}

/// A move that may turn and enlarge, but does not skew.
struct Shift {
    from: Point,
    to: Point,
    /// Where a step to the right then goes.
    across: Point,
}

impl Shift {
    /// By least squares, from the places that some points left and came to.
    fn fit(steps: &[[Point; 2]]) -> Self {
        let [from, to] = [0, 1].map(|end| {
            steps.iter().fold(Point::ZERO, |sum, step| sum + step[end])
                * (steps.len() as f32).recip()
        });
        let mut across = Point::ZERO;
        let mut spread = 0.0;
        for [before, after] in steps.iter().map(|&[before, after]| [before - from, after - to]) {
            across = across + point(before.dot(after), before.cross(after));
            spread += before.dot(before);
        }
        Self { from, to, across: across * f32::recip(spread) }
    }

    fn apply(&self, place: Point) -> Point {
        let offset = place - self.from;
        self.to + self.across * offset.x + point(-self.across.y, self.across.x) * offset.y
    }
}
