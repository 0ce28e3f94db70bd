//! The words under a printed board: its rules, and whatever its setter wrote.

use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::{Colour, PAPER};
use crate::media::words::joined;
use crate::sudoku::Puzzle;

/// From one line to the next, in ems.
const LEADING: f32 = 1.35;

/// Lines of text, ready to write.
#[derive(Default)]
pub struct Legend(Vec<(String, Style)>);

impl Legend {
    /// A classic puzzle needs none. The rules that Gridlight knows come first; but where there are
    /// others, the setter's own words are the only full account.
    pub fn of(puzzle: &Puzzle, size: f32, width: f32) -> Self {
        let about = puzzle.about();
        let has_unknown = !about.unknown_rules.is_empty();
        let has_prose = !about.prose.trim().is_empty();
        let style = |colour: Colour| Style::new(size, Weight::Regular, colour);
        let mut legend = Self::default();
        if has_unknown && has_prose {
            return legend.and(&about.prose, style(PAPER.text), width);
        }
        if puzzle.classic().is_none() {
            let rules = puzzle.known_rules().map(|rules| rules.statements()).unwrap_or_default();
            legend = legend.and(&rules.join(" "), style(PAPER.text), width);
        }
        if has_unknown {
            let others = format!("Further rules: {}.", joined(&about.unknown_rules, "and"));
            legend = legend.and(&others, style(PAPER.text), width);
        }
        if has_prose {
            let quoted = format!("The setter writes: {}", about.prose.trim());
            legend = legend.and(&quoted, style(PAPER.muted), width);
        }
        legend
    }

    /// Paragraphs as lines, without the control characters that no font has.
    pub fn lines(text: &str, style: Style, width: f32) -> Vec<String> {
        let printable: String =
            text.chars().filter(|letter| letter.is_whitespace() || !letter.is_control()).collect();
        printable.lines().flat_map(|paragraph| style.wrap(paragraph, width)).collect()
    }

    /// With some more paragraphs.
    pub fn and(self, text: &str, style: Style, width: f32) -> Self {
        let lines = Self::lines(text, style, width).into_iter();
        self.then(Self(lines.map(|line| (line, style)).collect()))
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn height(&self) -> f32 {
        self.0.iter().map(|(_, style)| style.size * LEADING).sum()
    }

    /// Keeps the lines that fit in this height, and returns the rest.
    pub fn cut(&mut self, height: f32) -> Self {
        let mut used = 0.0;
        let fitting = self.0.iter().take_while(|(_, style)| {
            used += style.size * LEADING;
            used <= height
        });
        let count = fitting.count();
        Self(self.0.split_off(count))
    }

    pub fn write(&self, pen: &mut impl Pen, [left, mut top]: [f32; 2]) {
        for (line, style) in &self.0 {
            let pitch = style.size * LEADING;
            pen.text(line, [left, top + pitch / 2.0], 0.0, *style);
            top += pitch;
        }
    }
}
