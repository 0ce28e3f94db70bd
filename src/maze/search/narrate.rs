//! A maze search's steps in words.

use super::{Algorithm, Event, Method, Solver};
use crate::media::words::counted;
use crate::playback::{Narration, READY};

fn code(algorithm: Algorithm) -> &'static [&'static str] {
    match algorithm {
        Algorithm::BreadthFirst => &[
            "queue the start",
            "take the oldest place",
            "  queue its new neighbours",
            "  if it is the goal: done",
        ],
        Algorithm::AStar => &[
            "queue the start",
            "take the least of gone + to go",
            "  queue its new neighbours",
            "  if it is the goal: done",
        ],
        Algorithm::DepthFirst => &[
            "stand on the start",
            "if a neighbour is new: go there",
            "otherwise: go back",
            "at the goal: done",
        ],
        Algorithm::Tremaux => &[
            "mark each passage you walk",
            "if a passage is unmarked: take it",
            "at your own trail, or stuck: go back",
            "at the goal: done",
        ],
        Algorithm::WallFollower => &[
            "walk until you meet a wall",
            "turn left if you can",
            "otherwise: ahead, right or back",
            "at the goal: done",
        ],
        Algorithm::WallFollowerCut => &[
            "walk until you meet a wall",
            "turn left if you can",
            "otherwise: ahead, right or back",
            "at the goal: cut out the loops",
        ],
        Algorithm::Pledge => &[
            "while turns = 0: walk straight",
            "turn left if you can, and count",
            "otherwise: ahead, right or back",
            "at the goal: done",
        ],
        Algorithm::DeadEndFilling => &[
            "while there is a dead end:",
            "  fill it in",
            "walk what is left",
            "at the goal: done",
        ],
    }
}

pub fn narrate(solver: &Solver) -> Narration {
    let state = &solver.state;
    let [x, y] = state.plan.pixel(state.here);
    let count = match &solver.method {
        Method::Walker(walker) if solver.algorithm == Algorithm::Pledge => {
            format!(" The turns add up to {}.", walker.turns())
        }
        _ => String::new(),
    };
    let (line, caption) = match state.event {
        Event::Ready => (None, READY.into()),
        Event::Spread(0) => (
            Some(1 + usize::from(solver.algorithm == Algorithm::DeadEndFilling)),
            format!("Look round {x},{y}: nothing new."),
        ),
        Event::Spread(new) => {
            (Some(2), format!("Look round {x},{y}: {} to try.", counted(new.into(), "new place")))
        }
        Event::Forward => (Some(1), format!("{x},{y} is new: go there.")),
        Event::Bounced => {
            (Some(2), format!("The passage from {x},{y} meets the trail: turn round."))
        }
        Event::Back => (Some(2), format!("Nothing new here: back to {x},{y}.")),
        Event::Free => (Some(0), format!("No wall in hand: walk on to {x},{y}.")),
        Event::Followed(-1) => (Some(1), format!("The wall turns away: go left.{count}")),
        Event::Followed(0) => (Some(2), format!("The wall is on the left: go straight on.{count}")),
        Event::Followed(1) => (Some(2), format!("A wall ahead: go right.{count}")),
        Event::Followed(_) => (Some(2), format!("A dead end: turn round.{count}")),
        Event::Filled => (Some(1), format!("{x},{y} leads nowhere: fill it in.")),
        Event::Found => (
            Some(3),
            format!("The goal is reached, after visiting {}.", counted(state.visited, "place")),
        ),
        Event::NoRoute => (None, "No route joins the start to the goal.".into()),
        Event::Circled => (
            None,
            "The walker has come full circle: the goal is not on any wall that it can reach."
                .into(),
        ),
    };
    let queued = matches!(solver.method, Method::Breadth(_) | Method::Best(_) | Method::Filling(_));
    Narration {
        algorithm: solver.algorithm.name(),
        caption,
        code: code(solver.algorithm),
        line,
        counters: [
            ("Steps", solver.steps),
            ("Visited", state.visited),
            if queued {
                ("Waiting", solver.waiting() as u64)
            } else {
                ("Backtracks", state.retreats)
            },
            ("Depth", state.depth.into()),
        ],
        success: solver.has_ended().then_some(state.event == Event::Found),
    }
}
