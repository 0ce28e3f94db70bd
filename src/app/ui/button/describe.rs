//! Saying what a button is.

use crate::app::action::Action;
use crate::app::ui::icon::Icon;
use crate::app::ui::scale::Height;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tone {
    #[default]
    Raised,
    /// Raised, on the window's background.
    Tile,
    Primary,
    /// Nothing but its label, until it is hovered.
    Quiet,
    /// On the window's background and not on a panel.
    Pill,
    /// A pill that is the natural next step.
    Leading,
    Switch,
}

#[derive(Clone, Default)]
pub(super) enum Aside {
    #[default]
    None,
    Text(String),
    /// The key that does the same.
    Key,
}

#[derive(Clone, Default)]
#[must_use]
pub struct Button {
    pub(super) label: String,
    pub(super) action: Option<Action>,
    pub(super) closes_dialog: bool,
    /// What it is known by, if not by its label.
    pub(super) name: Option<&'static str>,
    pub(super) aside: Aside,
    /// Small words under the label.
    pub(super) under: Option<String>,
    pub(super) is_large: bool,
    pub(super) tip: Option<String>,
    pub(super) icon: Option<Icon>,
    pub(super) tone: Tone,
    pub(super) height: Height,
    pub(super) on: Option<bool>,
    pub(super) disabled: bool,
    pub(super) is_dim: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self { action: Some(action.into()), ..Self::inert(label) }
    }

    /// A button that only reports its click.
    pub fn inert(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// Closes the dialog before it acts.
    pub fn closing(self) -> Self {
        Self { closes_dialog: true, ..self }
    }

    /// For a button whose label changes, so that it keeps the focus.
    pub fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Small words at the right.
    pub fn aside(self, aside: impl Into<String>) -> Self {
        Self { aside: Aside::Text(aside.into()), ..self }
    }

    /// Names its key at the right, where there is likely to be a keyboard.
    pub fn keyed(self) -> Self {
        Self { aside: Aside::Key, ..self }
    }

    /// Small words under the label.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { under: Some(detail.into()), ..self }
    }

    /// Small words under a label that is as large as fits.
    pub fn under(self, under: impl Into<String>) -> Self {
        Self { is_large: true, ..self.detail(under) }
    }

    /// What it does, shown when the pointer rests on it.
    pub fn tip(self, tip: impl Into<String>) -> Self {
        Self { tip: Some(tip.into()), ..self }
    }

    /// The label is then a tip, and what screen readers say.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), tip: Some(self.label.clone()), ..self }
    }

    pub fn tile(self) -> Self {
        Self { tone: Tone::Tile, ..self }
    }

    pub fn primary(self) -> Self {
        Self { tone: Tone::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { tone: Tone::Quiet, ..self }
    }

    pub fn pill(self) -> Self {
        Self { tone: Tone::Pill, ..self }
    }

    pub fn leading(self) -> Self {
        Self { tone: Tone::Leading, ..self }
    }

    pub fn switch(self, on: bool) -> Self {
        Self { tone: Tone::Switch, on: Some(on), ..self }
    }

    pub fn height(self, height: Height) -> Self {
        Self { height, ..self }
    }

    pub fn on(self, on: bool) -> Self {
        Self { on: Some(on), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    /// It looks spent, and still works.
    pub fn dim(self, is_dim: bool) -> Self {
        Self { is_dim, ..self }
    }
}
