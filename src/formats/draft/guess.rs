//! Guessing the rules that are only drawn or told.
//!
//! Each family of rules picks out the drawings that look like its own. Its guess is kept only if
//! the prose speaks of the family and the setter's solution obeys all of it, so a slow thermometer
//! is not taken for a strict one. The drawings that no family takes are left over.

use super::prose::Prose;
use super::recognise::{Finding, Picture};
use super::topics::{self, Topic};
use crate::sudoku::constraint::{NegativeRatio, Palindrome, Renban, Whispers};
use crate::sudoku::drawing::Drawing;
use crate::sudoku::{Cell, Constraint, Puzzle, Rules, Values};

type Recogniser = fn(&Picture) -> Finding;

/// Those with two parts come first, or a bulb would pass for an odd cell.
const FAMILIES: [(Topic, Recogniser); 9] = [
    (topics::THERMOMETER, |picture| picture.thermometers()),
    (topics::ARROW, |picture| picture.arrows()),
    (topics::DIAGONAL, |picture| picture.little_killers()),
    (topics::SANDWICH, |picture| picture.sandwiches()),
    (topics::DIAGONAL, |picture| picture.diagonals()),
    (topics::DOT, |picture| picture.dots()),
    (topics::XV, |picture| picture.xv()),
    (topics::PARITY, |picture| picture.parities()),
    (topics::SHADING, |picture| picture.extra_regions()),
];

struct Guesser<'a> {
    puzzle: &'a mut Puzzle,
    drawings: &'a mut Vec<Drawing>,
    prose: &'a Prose,
    solution: &'a Values,
}

/// Adds the rules that can be guessed, and takes their drawings away.
pub fn add_rules(
    puzzle: &mut Puzzle,
    drawings: &mut Vec<Drawing>,
    prose: &Prose,
    solution: &Values,
) {
    let mut guesser = Guesser { puzzle, drawings, prose, solution };
    for (topic, recognise) in FAMILIES {
        // Prose that tells of no rule leaves the shapes their usual meanings.
        if prose.mentions(&topic) || prose.is_classic() {
            guesser.try_finding(recognise(&guesser.picture()));
        }
    }
    guesser.try_lines();
    guesser.try_unmarked();
}

impl Guesser<'_> {
    fn picture(&self) -> Picture<'_> {
        Picture { shape: &self.puzzle.shape, drawings: self.drawings }
    }

    /// Says whether the finding was kept.
    fn try_finding(&mut self, finding: Finding) -> bool {
        let mut constraints = self.puzzle.constraints.clone();
        for constraint in finding.constraints {
            if !constraints.contains(&constraint) {
                constraints.push(constraint);
            }
        }
        let is_obeyed = constraints.len() == self.puzzle.constraints.len()
            || Rules::new(self.puzzle.shape.clone(), constraints.clone())
                .is_ok_and(|rules| rules.is_solved(self.solution));
        if is_obeyed {
            self.puzzle.constraints = constraints;
            let mut places = 0..;
            self.drawings.retain(|_| places.next().is_some_and(|at| !finding.used.contains(&at)));
        }
        is_obeyed
    }

    /// Lines differ only in colour, so each colour takes the first rule that fits all its lines.
    fn try_lines(&mut self) {
        let gap = self.puzzle.shape.size().div_ceil(2) as u8;
        let kinds: [(Topic, &dyn Fn(Vec<Cell>) -> Constraint); 3] = [
            (topics::PALINDROME, &|cells| Constraint::Palindrome(Palindrome { cells })),
            (topics::WHISPERS, &|cells| Constraint::Whispers(Whispers { cells, gap })),
            (topics::RENBAN, &|cells| Constraint::Renban(Renban { cells })),
        ];
        for colour in self.picture().line_colours() {
            for (topic, make) in &kinds {
                if self.prose.mentions(topic)
                    && self.try_finding(self.picture().lines(colour, make))
                {
                    break;
                }
            }
        }
    }

    fn try_unmarked(&mut self) {
        let prose = self.prose;
        let has_all_dots = prose.gives_all(&topics::DOT);
        let forbids_neighbours =
            prose.mentions(&topics::CONSECUTIVE) && !prose.mentions(&topics::DOT);
        for (is_told, constraint) in [
            (prose.mentions(&topics::KNIGHT), Constraint::AntiKnight),
            (prose.mentions(&topics::KING), Constraint::AntiKing),
            (prose.mentions(&topics::DISJOINT), Constraint::DisjointGroups),
            (has_all_dots || forbids_neighbours, Constraint::NonConsecutive),
            (has_all_dots, Constraint::NegativeRatio(NegativeRatio { ratio: 2 })),
            (prose.gives_all(&topics::XV), Constraint::NegativeXv),
        ] {
            if is_told {
                self.try_finding(Finding {
                    constraints: vec![constraint],
                    used: Default::default(),
                });
            }
        }
    }
}
