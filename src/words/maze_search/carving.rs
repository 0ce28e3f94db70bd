//! The names, captions and pseudocode of the ways to carve a maze.

use std::fmt;

use crate::maze::generator::{Carver, Cut, Recipe, Style};
use crate::media::words::counted;
use crate::playback::{Inspection, Listing, Measure, Merit, Narration, Outcome, Question, Search};
use crate::words::playback::READY;

impl Style {
    pub fn name(self) -> &'static str {
        match self {
            Self::Winding => "Backtracking",
            Self::Prim => "Prim",
            Self::Kruskal => "Kruskal",
            Self::Wilson => "Wilson",
            Self::Bushy => "Bushy",
            Self::Rows => "Rows",
            Self::Loops => "Loops",
            Self::Empty => "Empty grid",
        }
    }

    /// Its last line is where it ends.
    fn code(self) -> &'static [&'static str] {
        match self {
            Self::Winding => &[
                "carve(cell):",
                "  while it has a new neighbour:",
                "    open to any, and carve(it)",
                "  return",
            ],
            Self::Loops => &[
                "carve(cell):",
                "  while it has a new neighbour:",
                "    open to any, and carve(it)",
                "  return",
                "then open one wall in twenty",
            ],
            Self::Bushy => &[
                "grow(list):",
                "  while list has any: pick a cell",
                "    open to a new one, and add it",
                "    if it has none: drop the cell",
                "  return the maze",
            ],
            Self::Prim => &[
                "grow(maze):",
                "  while a cell touches the maze:",
                "    pick any such; open it inwards",
                "  return the maze",
            ],
            Self::Kruskal => &[
                "join(pieces):",
                "  until one piece: take any wall",
                "    if it parts two: open it",
                "    else: keep it",
                "  return the maze",
            ],
            Self::Wilson => &[
                "wander(maze):",
                "  for each cell left out: walk",
                "    step to any neighbour",
                "    on the walk: rub out the loop",
                "    in the maze: carve the walk",
                "  return the maze",
            ],
            Self::Rows => &[
                "sidewind(maze):",
                "  for each cell, row by row:",
                "    open right, or up from the run",
                "  return the maze",
            ],
            Self::Empty => {
                &["clear(maze):", "  for each inner wall:", "    open it", "  return the grid"]
            }
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} cells across", self.style.name(), self.side)?;
        if self.style == Style::Empty { Ok(()) } else { write!(f, ", seed {}", self.seed) }
    }
}

impl Carver {
    pub fn worded(&self) -> Narration {
        let code = self.recipe.style.code();
        let line = match self.cut {
            Cut::Ready => 0,
            Cut::Began => 1,
            Cut::Opened(_) | Cut::Wandered => 2,
            Cut::Retired(_) | Cut::Kept(_) | Cut::Erased(_) => 3,
            Cut::Joined(_) | Cut::Looped(_) => 4,
            Cut::Done => code.len() - 1,
        };
        let work = Measure::Steps.at(self.steps);
        let outcome = || Outcome { merit: Merit::Best, words: "Carved".into() };
        Narration {
            algorithm: self.recipe.style.name(),
            caption: self.caption(),
            code,
            line,
            counters: [
                (work.measure.name(), work.value),
                ("Walls opened", self.quarry.opened),
                (Measure::Waiting.name(), self.waiting() as u64),
                (Measure::Backtracks.name(), self.retreats()),
            ],
            work,
            outcome: (self.cut == Cut::Done).then(outcome),
            ..Narration::default()
        }
    }

    fn caption(&self) -> String {
        let name = |cell| self.quarry.graph.name(cell);
        let here = name(self.quarry.here);
        let cells = |count: u32| counted(count.into(), "cell");
        match self.cut {
            Cut::Ready => READY.into(),
            Cut::Opened(from) => format!("Open the wall from {} to {here}.", name(from)),
            Cut::Retired(cell) if cell == self.quarry.here => {
                format!("{here} has no new neighbour: it is finished.")
            }
            Cut::Retired(cell) => format!("{} has no new neighbour: back to {here}.", name(cell)),
            Cut::Kept(cell) => {
                format!("{} and {here} are one piece already: keep the wall.", name(cell))
            }
            Cut::Looped(from) => {
                format!("Open the wall from {} to {here}, which makes a loop.", name(from))
            }
            Cut::Began => format!("{here} is not in the maze yet: walk from there."),
            Cut::Wandered => format!("Step at random to {here}."),
            Cut::Erased(count) => {
                format!("The walk meets itself at {here}: rub out {}.", cells(count))
            }
            Cut::Joined(count) => {
                format!("The walk meets the maze at {here}: add its {}.", cells(count))
            }
            Cut::Done => format!("Done, with {} opened.", counted(self.quarry.opened, "wall")),
        }
    }

    /// The dice cannot be foreseen, so a question tells their throw and asks what follows from it.
    pub fn asked(&self) -> Option<Question> {
        const GROWING: &[&str] = &["A wall is opened", "The cell is finished"];
        const JOINING: &[&str] = &["It is opened", "It is kept"];
        const WANDERING: &[&str] =
            &["The walk goes on", "A loop is rubbed out", "The walk is carved"];
        let name = |cell| self.quarry.graph.name(cell);
        let after = self.after_step()?;
        let next = name(after.quarry.here);
        let at = |cell| format!("It looks round from {}. What happens?", name(cell));
        let between =
            |cell| format!("The next wall is between {} and {next}. What happens?", name(cell));
        let step = || format!("The next step is to {next}. What happens?");
        let (prompt, choices, answer) = match (self.recipe.style, after.cut) {
            (Style::Winding | Style::Loops | Style::Bushy, Cut::Opened(cell)) => {
                (at(cell), GROWING, 0)
            }
            (_, Cut::Retired(cell)) => (at(cell), GROWING, 1),
            (Style::Kruskal, Cut::Opened(cell)) => (between(cell), JOINING, 0),
            (_, Cut::Kept(cell)) => (between(cell), JOINING, 1),
            (_, Cut::Wandered) => (step(), WANDERING, 0),
            (_, Cut::Erased(_)) => (step(), WANDERING, 1),
            (_, Cut::Joined(_)) => (step(), WANDERING, 2),
            _ => return None,
        };
        Some(Question {
            prompt,
            choices: choices.iter().map(|&choice| choice.into()).collect(),
            answer,
        })
    }

    pub fn inspected(&self) -> Inspection {
        let name = |cell| self.quarry.graph.name(cell).to_string();
        let is_set = !matches!(self.cut, Cut::Ready | Cut::Done);
        let cell = if is_set { name(self.quarry.here) } else { String::new() };
        let title = match self.recipe.style {
            Style::Winding | Style::Loops => Some("Call stack"),
            Style::Bushy | Style::Prim => Some("List"),
            Style::Wilson => Some("Walk"),
            Style::Kruskal | Style::Rows | Style::Empty => None,
        };
        let listed = self.listed();
        let listing =
            |title| Listing::new(title, listed.len(), listed.iter().rev().copied().map(name));
        Inspection { variables: vec![("cell", cell)], listing: title.map(listing) }
    }
}
