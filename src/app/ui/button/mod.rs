//! egui's button, in the window's tones. It can send an action, and name that action's key.

mod look;

use bevy_egui::egui::{
    CursorIcon, Direction, Layout, Response, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};
pub use look::focus_ring;

use super::icon::Icon;
use super::kit::UiExt;
use super::scale::Height;
use crate::app::action::{Action, Dialog};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tone {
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
enum Aside {
    #[default]
    None,
    Text(String),
    /// The key that does the same.
    Key,
}

#[derive(Clone, Default)]
#[must_use]
pub struct Button {
    label: String,
    action: Option<Action>,
    closes_dialog: bool,
    /// What it is known by, if not by its label.
    name: Option<&'static str>,
    aside: Aside,
    /// Small words under the label.
    under: Option<String>,
    is_large: bool,
    tip: Option<String>,
    icon: Option<Icon>,
    tone: Tone,
    height: Height,
    on: Option<bool>,
    disabled: bool,
    is_dim: bool,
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

    pub(super) fn switch(self, on: bool) -> Self {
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

    /// Shows it as wide as the room, and says whether it was clicked.
    pub fn show(self, ui: &mut Ui) -> bool {
        let width = ui.available_width();
        self.show_at(ui, width)
    }

    /// Shows it no wider than it needs to be, with this much to spare.
    pub fn show_snug(self, ui: &mut Ui, spare: f32) -> bool {
        let width = self.width(ui) + spare;
        self.show_at(ui, width)
    }

    pub fn show_at(self, ui: &mut Ui, width: f32) -> bool {
        let (_, rect) = ui.allocate_space(vec2(width, ui.height_of(self.height)));
        // A control is known from frame to frame by its name, so it may move while it is pressed.
        let id = ui.id().with(self.name.unwrap_or(&self.label));
        let layout = Layout::centered_and_justified(Direction::LeftToRight);
        let room = UiBuilder::new().id(id).max_rect(rect).layout(layout);
        let response = self.explain(self.paint(&mut ui.new_child(room)));
        #[cfg(test)]
        self.record(ui, &response);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.clicked()
            && let Some(action) = self.action
        {
            if self.closes_dialog {
                ui.send(Dialog::None);
            }
            ui.send(action);
        }
        response.clicked()
    }

    /// Tells screen readers and the pointer what it is.
    fn explain(&self, mut response: Response) -> Response {
        response.widget_info(|| {
            let aside = if let Aside::Text(aside) = &self.aside { aside } else { "" };
            let under = self.under.as_deref().unwrap_or(aside);
            let name = format!("{} {under}", self.label);
            let info = WidgetInfo::labeled(WidgetType::Button, !self.disabled, name.trim_end());
            WidgetInfo { selected: self.on, ..info }
        });
        if let Some(tip) = &self.tip {
            response = response.on_hover_text(tip);
        }
        if self.disabled { response } else { response.on_hover_cursor(CursorIcon::PointingHand) }
    }

    #[cfg(test)]
    fn record(&self, ui: &Ui, response: &Response) {
        super::kit::Kit::of(ui.ctx()).controls.lock().unwrap().push(super::kit::Control {
            id: response.id,
            label: self.label.clone(),
            layer: ui.layer_id(),
            rect: response.rect,
            clip: ui.clip_rect(),
            scrolls: ui.stack().contained_in(bevy_egui::egui::UiKind::ScrollArea),
        });
    }
}
