//! The key table, from which come what a key does, the help page and the keys named on buttons.
//!
//! The `ListKeys` schedule fills it afresh from the state of things, so a key is bound to a finished
//! action, and a row that does not apply just now is still there to be listed.

use bevy::prelude::*;

use crate::app::action::{Action, Chord, Direction, Held, Press, Stroke};
use crate::store::Push;
use crate::sudoku::Digit;

/// The heading under which help lists a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    Everywhere,
    #[default]
    Mode,
}

/// What a key gets past. Each reaches further than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Nothing: a dialog takes it, and so may a button that has the focus.
    #[default]
    Board,
    /// Dialogs and buttons, but not a text field or the file chooser.
    Window,
    Always,
}

/// What a key does as it repeats.
#[derive(Clone)]
enum Repeat {
    Same,
    Other(Action),
    Nothing,
}

#[derive(Clone)]
struct Binding {
    chord: Chord,
    action: Action,
    repeat: Repeat,
    is_live: bool,
}

/// Some keys, and the line of help that they share.
#[derive(Clone)]
pub struct Row {
    pub help: &'static str,
    pub section: Section,
    /// The keys, as help names them.
    names: Vec<String>,
    bindings: Vec<Binding>,
    reach: Reach,
    is_live: bool,
}

#[derive(Resource, Clone, Default)]
pub struct KeyTable(Vec<Row>);

impl KeyTable {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds a row to the mode's own keys.
    pub fn row(&mut self, help: &'static str) -> &mut Row {
        self.0.push_mut(Row {
            help,
            section: Section::Mode,
            names: Vec::new(),
            bindings: Vec::new(),
            reach: Reach::Board,
            is_live: true,
        })
    }

    /// Adds a shortcut, which works over a dialog and is listed with the keys of every mode.
    pub fn shortcut(&mut self, help: &'static str) -> &mut Row {
        let row = self.row(help).reach(Reach::Window);
        row.section = Section::Everywhere;
        row
    }

    pub fn rows(&self, section: Section) -> impl Iterator<Item = &Row> {
        self.0.iter().filter(move |row| row.section == section)
    }

    /// Those of every mode come first.
    fn in_order(&self) -> impl Iterator<Item = &Row> {
        self.rows(Section::Everywhere).chain(self.rows(Section::Mode))
    }

    /// What a press does, if it has to reach at least so far.
    pub fn meaning(&self, press: Press, needed: Reach) -> Option<Action> {
        let bound_to = |chord: Chord| {
            let rows = self.in_order().filter(|row| row.reach >= needed);
            rows.flat_map(|row| &row.bindings).find(|bound| bound.is_live && bound.chord == chord)
        };
        let binding = press.readings().into_iter().find_map(bound_to)?;
        match (press.push, &binding.repeat) {
            (Push::Fresh, _) | (_, Repeat::Same) => Some(binding.action.clone()),
            (Push::Held, Repeat::Other(action)) => Some(action.clone()),
            (Push::Held, Repeat::Nothing) => None,
        }
    }

    /// The name of the first key that does this.
    pub fn key_for(&self, action: &Action) -> Option<String> {
        let mut bindings = self.in_order().flat_map(|row| &row.bindings);
        bindings.find(|binding| binding.action == *action).map(|binding| name(binding.chord))
    }
}

impl Row {
    pub fn reach(&mut self, reach: Reach) -> &mut Self {
        self.reach = reach;
        self
    }

    /// The keys added from here on work only if this holds.
    pub fn when(&mut self, is_live: bool) -> &mut Self {
        self.is_live = is_live;
        self
    }

    pub fn key(&mut self, chord: impl Into<Chord>, action: impl Into<Action>) -> &mut Self {
        let chord = chord.into();
        self.names.push(name(chord));
        self.bind(chord, action.into());
        self
    }

    /// Lists a way to do it with the mouse.
    pub fn mouse(&mut self, gesture: &str) -> &mut Self {
        self.names.push(gesture.into());
        self
    }

    /// What the last key added does as it repeats.
    pub fn held(&mut self, action: impl Into<Action>) -> &mut Self {
        self.repeating(Repeat::Other(action.into()))
    }

    /// The last key added does nothing as it repeats.
    pub fn once(&mut self) -> &mut Self {
        self.repeating(Repeat::Nothing)
    }

    fn repeating(&mut self, repeat: Repeat) -> &mut Self {
        if let Some(binding) = self.bindings.last_mut() {
            binding.repeat = repeat;
        }
        self
    }

    /// The digits from 1 up to `count`.
    pub fn digits<A: Into<Action>>(
        &mut self,
        held: Held,
        count: usize,
        action: impl Fn(Digit) -> A,
    ) -> &mut Self {
        self.names.push(format!("{}1 to {count}", prefix(held)));
        for digit in (0..count).map(Digit::from_index) {
            self.bind(held.and(Stroke::Digit(digit)), action(digit).into());
        }
        self
    }

    /// The keys from 0 to 9.
    pub fn figures<A: Into<Action>>(&mut self, held: Held, action: impl Fn(u8) -> A) -> &mut Self {
        self.names.push(format!("{}0 to 9", prefix(held)));
        for figure in 0..=9 {
            let stroke = Digit::new(figure).map_or(Stroke::Zero, Stroke::Digit);
            self.bind(held.and(stroke), action(figure).into());
        }
        self
    }

    pub fn arrows<A: Into<Action>>(
        &mut self,
        held: Held,
        action: impl Fn(Direction) -> A,
    ) -> &mut Self {
        self.names.push(format!("{}Arrows", prefix(held)));
        for direction in Direction::ALL {
            self.bind(held.and(direction), action(direction).into());
        }
        self
    }

    fn bind(&mut self, chord: Chord, action: Action) {
        self.bindings.push(Binding { chord, action, repeat: Repeat::Same, is_live: self.is_live });
    }

    pub fn keys(&self) -> String {
        self.names.join(", ")
    }
}

fn prefix(held: Held) -> String {
    let command = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
    let parts = [(held.command, command), (held.alt, "Alt+"), (held.shift, "Shift+")];
    parts.into_iter().filter(|(is_held, _)| *is_held).map(|(_, part)| part).collect()
}

fn name(Chord { held, stroke }: Chord) -> String {
    let key = match stroke {
        Stroke::Digit(digit) => digit.to_string(),
        Stroke::Sign(sign) => sign.to_uppercase().to_string(),
        Stroke::Arrow(direction) => ["↑", "→", "↓", "←"][direction as usize].into(),
        Stroke::Function(number) => format!("F{number}"),
        Stroke::Zero => "0".into(),
        Stroke::Erase => "Backspace".into(),
        Stroke::Escape => "Esc".into(),
        Stroke::Space => "Space".into(),
        Stroke::Enter => "Enter".into(),
        Stroke::Home => "Home".into(),
        Stroke::End => "End".into(),
        Stroke::PageUp => "PageUp".into(),
        Stroke::PageDown => "PageDown".into(),
    };
    prefix(held) + &key
}
