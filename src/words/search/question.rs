//! What a class is asked about a search's next step.

use crate::playback::Question;
use crate::sudoku::logic::Candidate;
use crate::sudoku::search::{Algorithm, Caption, Chooser, Facts, Solver};
use crate::sudoku::{Cell, Digit};

/// The wrong choices that stand beside the right one.
const RIVALS: usize = 3;
const WHAT_NEXT: &str = "What happens next?";

fn among(prompt: &str, choices: &[&str], answer: usize) -> Question {
    Question {
        prompt: prompt.into(),
        choices: choices.iter().map(|&it| it.into()).collect(),
        answer,
    }
}

/// The right one among some spread through its rivals, in their own order so that its place tells
/// nothing.
fn pick<T: Copy + Ord + ToString>(prompt: String, right: T, rivals: Vec<T>) -> Option<Question> {
    let spacing = (rivals.len() / RIVALS).max(1);
    let mut all: Vec<T> = rivals.into_iter().step_by(spacing).take(RIVALS).chain([right]).collect();
    all.sort();
    let answer = all.iter().position(|&it| it == right)?;
    (all.len() > 1).then(|| Question {
        prompt,
        choices: all.iter().map(T::to_string).collect(),
        answer,
    })
}

impl Solver {
    pub fn worded_question(&self, next: Facts) -> Option<Question> {
        match next.algorithm {
            Algorithm::BruteForce => trying(next.caption),
            Algorithm::Mrv | Algorithm::BestFirst => self.choosing(next.caption),
            Algorithm::Logic => self.which_digit(next.caption.placed()?),
            Algorithm::Propagation => propagating(next.caption),
            Algorithm::DancingLinks => covering(next.caption),
        }
    }

    fn choosing(&self, next: Caption) -> Option<Question> {
        const CHOICES: &[&str] = &["A digit is placed", "A digit is taken back"];
        match next {
            Caption::Chose { by: Chooser::Tightest | Chooser::Heap, cell, options, .. } => {
                // A cell that ties with it would be as good an answer.
                let counts = self.backtracker()?.option_counts();
                let looser = counts.filter(|&(_, count)| usize::from(count) > options.len());
                let rivals: Vec<Cell> = looser.map(|(cell, _)| cell).collect();
                pick("Which cell is chosen next?".into(), cell, rivals)
            }
            Caption::Placed(_) => Some(among(WHAT_NEXT, CHOICES, 0)),
            Caption::TookBack { .. } => Some(among(WHAT_NEXT, CHOICES, 1)),
            _ => None,
        }
    }

    fn which_digit(&self, Candidate { cell, digit }: Candidate) -> Option<Question> {
        let rivals: Vec<Digit> = self.rules().digits().iter().filter(|&it| it != digit).collect();
        pick(format!("Which digit goes in {cell}?"), digit, rivals)
    }
}

fn trying(next: Caption) -> Option<Question> {
    let answer = match next {
        Caption::Fits(_) => 0,
        Caption::Rejected { .. } => 1,
        Caption::TookBack { .. } => 2,
        _ => return None,
    };
    Some(among(WHAT_NEXT, &["A digit fits", "A digit clashes", "A digit is taken back"], answer))
}

fn propagating(next: Caption) -> Option<Question> {
    let answer = match next {
        Caption::Single { .. } => 0,
        Caption::Guessed { .. } => 1,
        Caption::DeadEnd(_) => 2,
        Caption::Unguessed { .. } => 3,
        _ => return None,
    };
    Some(among(WHAT_NEXT, &["A single", "A guess", "A dead end", "An undo"], answer))
}

fn covering(next: Caption) -> Option<Question> {
    const CHOICES: &[&str] = &["A row is taken", "A row is put back"];
    match next {
        Caption::Column { rows, .. } => {
            let prompt = "How many rows has the next column chosen?";
            Some(among(prompt, &["None", "One", "Two or more"], rows.min(2)))
        }
        Caption::Covered { .. } => Some(among(WHAT_NEXT, CHOICES, 0)),
        Caption::Uncovered { .. } => Some(among(WHAT_NEXT, CHOICES, 1)),
        _ => None,
    }
}
