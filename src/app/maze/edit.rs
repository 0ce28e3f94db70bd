//! Changing a maze, and tracing it by hand.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::{Mazes, Tool};
use crate::app::shell::Shell;
use crate::maze::{End, Ends, GOAL, Pixel, WALL, route};
use crate::media::words::counted;

/// The most places searched to join the trail to the pointer.
const REACH: usize = 40_000;

#[derive(Default)]
struct Change {
    ends: Ends,
    /// Each pixel painted, with the colour that it had.
    pixels: Vec<(Pixel, [u8; 3])>,
}

#[derive(Default)]
pub struct Edits {
    done: Vec<Change>,
    stroke: Option<Change>,
    /// Whether the picture has changed since it was read.
    pub unread: bool,
    /// The places that the user has traced, from the start.
    pub trail: Vec<u32>,
}

impl Edits {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || !self.trail.is_empty()
    }
}

impl Mazes {
    /// Where the start and goal are shown.
    pub(super) fn markers(&self) -> Ends {
        [0, 1].map(|end| self.ends[end].or(self.maze.as_ref().map(|maze| maze.middle(end))))
    }

    pub(super) fn place(&mut self, end: End, pixel: Pixel) {
        self.edits.done.push(Change { ends: self.ends, pixels: Vec::new() });
        // The other end stays put, even if it was an opening.
        self.ends = self.markers();
        self.ends[end as usize] = Some(self.nearest_floor(pixel));
        self.reread();
    }

    /// A drop that just misses the corridor lands in it.
    fn nearest_floor(&self, pixel @ [x, y]: Pixel) -> Pixel {
        let Some(plan) = self.maze.as_ref().map(|maze| &maze.plan) else { return pixel };
        let near = (0..81).map(|at| [(x + at % 9).wrapping_sub(4), (y + at / 9).wrapping_sub(4)]);
        let floor = near.filter(|&at| plan.contains(at) && !plan.has(plan.index(at), WALL));
        floor.min_by_key(|at| at[0].abs_diff(x) + at[1].abs_diff(y)).unwrap_or(pixel)
    }

    pub(super) fn paint(&mut self, from: Pixel, to: Pixel) {
        let (dark_walls, corridor) =
            self.maze.as_ref().map_or((true, 6), |maze| (maze.dark_walls, maze.corridor));
        let inside = |[x, y]: Pixel| x < self.picture.width() && y < self.picture.height();
        if !inside(from) || !inside(to) || self.reading.is_some() {
            return;
        }
        let walling = self.tool == Tool::Wall;
        let (reach, colour) = (
            if walling { corridor / 6 } else { corridor / 3 },
            [255 * u8::from(walling != dark_walls); 3],
        );
        self.stage.strike();
        let stroke =
            self.edits.stroke.get_or_insert(Change { ends: self.ends, pixels: Vec::new() });
        let picture = Arc::make_mut(&mut self.picture);
        for [x, y] in route::line(from.map(|v| v as f32), to.map(|v| v as f32)) {
            for at in (y.saturating_sub(reach)..=y + reach)
                .flat_map(|y| (x.saturating_sub(reach)..=x + reach).map(move |x| [x, y]))
            {
                if let Some(pixel) =
                    picture.get_pixel_mut_checked(at[0], at[1]).filter(|pixel| pixel.0 != colour)
                {
                    stroke.pixels.push((at, std::mem::replace(&mut pixel.0, colour)));
                }
            }
        }
        (self.edits.unread, self.revision) = (true, self.revision + 1);
    }

    pub(super) fn lift(&mut self) {
        if let Some(stroke) = self.edits.stroke.take() {
            self.edits.done.push(stroke);
            self.ends = self.markers();
            self.reread();
        }
    }

    pub(super) fn undo(&mut self) {
        if !std::mem::take(&mut self.edits.trail).is_empty() {
            return;
        }
        let Some(change) = self.edits.stroke.take().or_else(|| self.edits.done.pop()) else {
            return;
        };
        for ([x, y], colour) in change.pixels.into_iter().rev() {
            Arc::make_mut(&mut self.picture)[(x, y)].0 = colour;
        }
        self.ends = change.ends;
        self.reread();
    }

    /// Leads the trail to a pixel, if that is near by way of the floor. Going back rubs it out.
    pub(super) fn trace(&mut self, pixel: Pixel, shell: &mut Shell) {
        let Some(maze) =
            self.maze.as_ref().filter(|maze| !self.edits.unread && maze.plan.contains(pixel))
        else {
            return;
        };
        let (plan, trail) = (&maze.plan, &mut self.edits.trail);
        if trail.is_empty() {
            trail.push(plan.index(maze.middle(0)));
        }
        let (tip, target) = (trail[trail.len() - 1], plan.index(pixel));
        let [x, y] = plan.pixel(tip);
        let longest = (x.abs_diff(pixel[0]) + y.abs_diff(pixel[1]) + maze.corridor * 2)
            .min(maze.corridor * 16);
        let (mut came_from, mut due) = (HashMap::from([(tip, tip)]), VecDeque::from([(tip, 0)]));
        while let Some((here, steps)) =
            due.pop_front().filter(|_| !came_from.contains_key(&target) && came_from.len() < REACH)
        {
            for next in plan
                .around(here)
                .into_iter()
                .filter(|&next| steps < longest && !plan.has(next, WALL))
            {
                came_from.entry(next).or_insert_with(|| {
                    due.push_back((next, steps + 1));
                    here
                });
            }
        }
        let back =
            std::iter::successors(Some(target).filter(|at| came_from.contains_key(at)), |at| {
                came_from.get(at).copied()
            });
        for place in back.take_while(|&at| at != tip).collect::<Vec<_>>().into_iter().rev() {
            trail.truncate(trail.iter().rposition(|&old| old == place).unwrap_or(trail.len()));
            trail.push(place);
        }
        let near_goal = |place: u32| {
            let ([x, y], [goal_x, goal_y]) = (plan.pixel(place), maze.middle(1));
            plan.has(place, GOAL) || x.abs_diff(goal_x) + y.abs_diff(goal_y) < maze.corridor / 2
        };
        if !near_goal(tip) && near_goal(trail[trail.len() - 1]) {
            shell.tell(format_args!(
                "you found the way, in {}",
                counted(trail.len() as u64 - 1, "step")
            ));
        }
    }

    pub(super) fn walk(&mut self, way: usize, shell: &mut Shell) {
        let Some(maze) = self.maze.clone() else { return };
        let tip = self.edits.trail.last().copied().unwrap_or(maze.plan.index(maze.middle(0)));
        let onward = std::iter::successors(Some(tip), |&at| {
            Some(maze.plan.around(at)[way]).filter(|&next| !maze.plan.has(next, WALL))
        });
        let end = onward.take(maze.corridor.div_ceil(2) as usize + 1).last().unwrap_or(tip);
        self.trace(maze.plan.pixel(end), shell);
    }
}
