//! The separate blots and lines of ink in a picture.
//!
//! Each row is cut into runs, and runs that touch, even at a corner, are joined. That takes one pass,
//! and no memory for each pixel.

use std::ops::Range;

use super::hull::Hull;
use crate::maze::pixel::{Bounds, Pixel, point};
use crate::maze::plan::{Plan, WALL};

struct Run {
    y: u32,
    across: Range<u32>,
}

pub struct Blob {
    runs: Vec<Run>,
    pub bounds: Bounds,
    pub area: usize,
    /// The length of its edges, within and without.
    pub outline: usize,
}

impl Blob {
    const EMPTY: Self = Self { runs: Vec::new(), bounds: Bounds::EMPTY, area: 0, outline: 0 };

    pub fn pixels(&self) -> impl Iterator<Item = Pixel> + Clone {
        self.runs.iter().flat_map(|run| run.across.clone().map(|x| [x, run.y]))
    }

    pub fn hull(&self) -> Hull {
        let rows = self.runs.chunk_by(|a, b| a.y == b.y);
        let ends = |row: &[Run]| {
            [[row[0].across.start, row[0].y], [row[row.len() - 1].across.end - 1, row[0].y]]
        };
        Hull::of(rows.flat_map(ends).map(point))
    }

    pub fn span(&self) -> f32 {
        self.bounds.longer_side() as f32
    }

    /// How thick it is, if it is made of lines.
    pub fn thickness(&self) -> f32 {
        2.0 * self.area as f32 / self.outline as f32
    }

    pub fn erase(&self, plan: &mut Plan) {
        self.pixels().for_each(|pixel| plan.clear(plan.index(pixel), WALL));
    }

    pub fn draw(&self, plan: &mut Plan) {
        self.pixels().for_each(|pixel| plan.set(plan.index(pixel), WALL));
    }
}

pub fn of_walls(plan: &Plan) -> Vec<Blob> {
    find(plan, |place| place & WALL != 0)
}

pub fn of_floor(plan: &Plan) -> Vec<Blob> {
    find(plan, |place| place & WALL == 0)
}

fn find(plan: &Plan, is_ink: impl Fn(u8) -> bool) -> Vec<Blob> {
    let mut joined = Joined::default();
    let mut above = 0..0;
    for y in 0..plan.height {
        let first = joined.runs.len();
        let mut x = 0;
        for stretch in plan.row(y).chunk_by(|&a, &b| is_ink(a) == is_ink(b)) {
            let across = x..x + stretch.len() as u32;
            x = across.end;
            if is_ink(stretch[0]) {
                joined.add(Run { y, across }, &mut above);
            }
        }
        above = first..joined.runs.len();
    }
    joined.into_blobs()
}

/// Runs in reading order, as a union-find forest in which a parent is never later than its child.
#[derive(Default)]
struct Joined {
    runs: Vec<Run>,
    parents: Vec<u32>,
    /// How much of each run lies right under another.
    covered: Vec<u32>,
}

impl Joined {
    /// `above` is the runs of the last row that have not been passed yet.
    fn add(&mut self, run: Run, above: &mut Range<usize>) {
        let own = self.runs.len();
        self.parents.push(own as u32);
        while above.start < above.end && self.runs[above.start].across.end < run.across.start {
            above.start += 1;
        }
        let mut covered = 0;
        for other in above.clone() {
            let Range { start, end } = self.runs[other].across;
            if start > run.across.end {
                break;
            }
            covered += end.min(run.across.end) - start.max(run.across.start);
            let roots = [self.root(own), self.root(other)];
            self.parents[roots[0].max(roots[1])] = roots[0].min(roots[1]) as u32;
        }
        self.covered.push(covered);
        self.runs.push(run);
    }

    fn root(&mut self, mut run: usize) -> usize {
        while self.parents[run] as usize != run {
            self.parents[run] = self.parents[self.parents[run] as usize];
            run = self.parents[run] as usize;
        }
        run
    }

    fn into_blobs(self) -> Vec<Blob> {
        let mut blobs = Vec::new();
        // Each parent is replaced by the number of its blob before any child asks for it.
        let mut numbers = self.parents;
        for (at, (run, covered)) in self.runs.into_iter().zip(self.covered).enumerate() {
            let parent = numbers[at] as usize;
            if parent == at {
                numbers[at] = blobs.len() as u32;
                blobs.push(Blob::EMPTY);
            } else {
                numbers[at] = numbers[parent];
            }
            let blob = &mut blobs[numbers[at] as usize];
            blob.area += run.across.len();
            blob.outline += 2 * (1 + run.across.len() - covered as usize);
            blob.bounds =
                blob.bounds.with([run.across.start, run.y]).with([run.across.end - 1, run.y]);
            blob.runs.push(run);
        }
        blobs
    }
}
