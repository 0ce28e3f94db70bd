//! The captions and pseudocode of the searches through a maze.

use super::playback::READY;
use crate::maze::search::{Algorithm, Event, Solver};
use crate::media::words::counted;
use crate::playback::Narration;

impl Solver {
    pub fn worded(&self) -> Narration {
        Narration {
            algorithm: self.algorithm.name(),
            caption: caption(self),
            code: code(self.algorithm),
            line: line(self.algorithm, self.state.event).unwrap_or(0),
            ..self.tally().into()
        }
    }
}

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

/// The line of `code` that an event comes from.
fn line(algorithm: Algorithm, event: Event) -> Option<usize> {
    match event {
        Event::Ready | Event::NoRoute | Event::Circled => None,
        Event::Free => Some(0),
        Event::Spread(0) if algorithm != Algorithm::DeadEndFilling => Some(1),
        Event::Forward | Event::Followed(-1) | Event::Filled => Some(1),
        Event::Spread(_) | Event::Bounced | Event::Back | Event::Followed(_) => Some(2),
        Event::Found => Some(3),
    }
}

fn caption(solver: &Solver) -> String {
    let [x, y] = solver.pixel();
    match solver.state.event {
        Event::Ready => READY.into(),
        Event::Spread(0) => format!("Look round {x},{y}: nothing new."),
        Event::Spread(new) => {
            format!("Look round {x},{y}: {} to try.", counted(new.into(), "new place"))
        }
        Event::Forward => format!("{x},{y} is new: go there."),
        Event::Bounced => format!("The passage from {x},{y} meets the trail: turn round."),
        Event::Back => format!("Nothing new here: back to {x},{y}."),
        Event::Free => format!("No wall in hand: walk on to {x},{y}."),
        Event::Followed(turn) => match solver.counted_turns() {
            Some(total) => format!("{} The turns add up to {total}.", following(turn)),
            None => following(turn).into(),
        },
        Event::Filled => format!("{x},{y} leads nowhere: fill it in."),
        Event::Found => {
            let visited = counted(solver.state.visited, "place");
            format!("The goal is reached, after visiting {visited}.")
        }
        Event::NoRoute => "No route joins the start to the goal.".into(),
        Event::Circled => {
            "The walker has come full circle: the goal is not on any wall that it can reach.".into()
        }
    }
}

/// `turn` is in quarters to the right.
fn following(turn: i8) -> &'static str {
    match turn {
        -1 => "The wall turns away: go left.",
        0 => "The wall is on the left: go straight on.",
        1 => "A wall ahead: go right.",
        _ => "A dead end: turn round.",
    }
}
