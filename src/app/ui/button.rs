//! egui's button, in the window's tones. It can send an action, and name that action's key.

use bevy_egui::egui::{
    self, Atom, AtomLayout, Atoms, CursorIcon, Direction, Id, Layout, Rect, Response, Sense,
    Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::icon::{self, Icon};
use super::kit::UiExt;
use super::scale::{BODY, CAPTION, DISPLAY, Height, INSET, LEAD, RADIUS, TIGHT, TITLE};
use super::text::rich;
use super::theme::colour;
use crate::app::action::{Action, Dialog};
use crate::media::canvas::{Style, Weight};
use crate::media::palette::{Colour, Palette};

const SWITCH: Vec2 = vec2(36.0, 20.0);
/// How far towards the text's colour a button goes, and how far a disabled one fades.
const HOVER_LIFT: f32 = 0.08;
const PRESS_LIFT: f32 = 0.16;
const DISABLED_FADE: f32 = 0.6;
/// A lower button has small type.
const ROOM_FOR_BODY: f32 = 32.0;
/// A large label with small words under it needs this many times its size in height.
const TWO_LINES: f32 = 2.2;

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

struct Colours {
    fill: Colour,
    ink: Colour,
    faint: Colour,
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

    /// The least width.
    pub fn width(&self, ui: &Ui) -> f32 {
        let height = ui.height_of(self.height);
        if self.icon.is_some() {
            return height;
        }
        let colours = Colours { fill: Colour::CLEAR, ink: Colour::CLEAR, faint: Colour::CLEAR };
        let [label, small] = self.styles(height, &colours);
        let brush = ui.brush();
        let aside = self.aside_text(ui).map(|aside| brush.width_of(&aside, small) + TIGHT * 2.0);
        let text = brush.width_of(&self.label, label) + aside.unwrap_or(0.0);
        let finger = if ui.is_upright() { height } else { 0.0 };
        (text + self.padding(ui) * 2.0).ceil().max(finger)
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
        let response =
            self.add(&mut ui.new_child(UiBuilder::new().id(id).max_rect(rect).layout(layout)));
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

    fn add(&self, ui: &mut Ui) -> Response {
        let rect = ui.max_rect();
        let colours = self.colours(ui);
        let radius = if self.is_round() { rect.height() / 2.0 } else { RADIUS };
        ui.spacing_mut().button_padding.x = self.padding(ui);
        let button = egui::Button::new(self.atoms(ui, &colours))
            .small()
            .truncate()
            .gap(TIGHT)
            .fill(colour(colours.fill))
            .corner_radius(radius)
            .sense(if self.disabled { Sense::hover() } else { Sense::click() });
        let shown = button.atom_ui(ui);
        if let Some(icon) = self.icon {
            icon.paint(&mut ui.brush(), rect, colours.ink);
        }
        if let Some(track) = shown.rect(switch_id(ui)) {
            let easing = egui::emath::easing::cubic_out;
            let share = ui.ctx().animate_bool_with_easing(switch_id(ui), self.is_on(), easing);
            icon::paint_switch(&mut ui.brush(), track, share, ui.palette());
        }
        self.paint_ring(ui, &shown.response, rect, radius);
        self.explain(shown.response)
    }

    fn is_on(&self) -> bool {
        self.on == Some(true)
    }

    fn is_round(&self) -> bool {
        matches!(self.tone, Tone::Pill | Tone::Leading | Tone::Quiet)
            || matches!(self.icon, Some(Icon::Play | Icon::Pause))
    }

    fn aside_text(&self, ui: &Ui) -> Option<String> {
        match &self.aside {
            Aside::Text(text) => Some(text.clone()),
            Aside::Key if !ui.is_upright() => ui.key_for(self.action.as_ref()?),
            Aside::Key | Aside::None => None,
        }
    }

    fn padding(&self, ui: &Ui) -> f32 {
        match self.tone {
            _ if self.is_large => 0.0,
            Tone::Switch => INSET,
            _ if self.aside_text(ui).is_some() => INSET,
            _ => TIGHT,
        }
    }

    /// For the label, and for the small words.
    fn styles(&self, height: f32, colours: &Colours) -> [Style; 2] {
        let size = if self.is_large {
            [DISPLAY, TITLE].into_iter().find(|size| size * TWO_LINES <= height).unwrap_or(LEAD)
        } else if height < ROOM_FOR_BODY {
            CAPTION
        } else {
            BODY
        };
        [
            Style::new(size, Weight::SemiBold, colours.ink),
            Style::new(CAPTION, Weight::Regular, colours.faint),
        ]
    }

    fn atoms(&self, ui: &Ui, colours: &Colours) -> Atoms<'static> {
        let [large, small] = self.styles(ui.max_rect().height(), colours);
        let label = rich(&self.label, large);
        if self.icon.is_some() {
            Atoms::new(())
        } else if self.tone == Tone::Switch {
            Atoms::new((label, Atom::grow(), Atom::custom(switch_id(ui), SWITCH)))
        } else if let Some(under) = &self.under {
            let lines = AtomLayout::new((label, rich(under, small))).direction(Direction::TopDown);
            let lines = lines.id(ui.id().with("lines")).wrap_mode(egui::TextWrapMode::Extend);
            Atoms::new(Atom::layout(lines.gap(0.0)))
        } else if let Some(aside) = self.aside_text(ui) {
            Atoms::new((label, Atom::grow(), rich(aside, small)))
        } else {
            Atoms::new(label)
        }
    }

    /// The fill and the ink, `hover` of the way to being hovered.
    fn tones(&self, palette: &Palette, hover: f32) -> [Colour; 2] {
        let waking = palette.muted.mix(palette.text, hover);
        match self.tone {
            Tone::Primary => [palette.accent, palette.on_accent],
            Tone::Switch => [palette.raised, palette.text],
            Tone::Leading => [palette.selected, palette.text],
            _ if self.is_on() => [palette.selected, palette.text],
            Tone::Raised => [palette.raised, palette.text],
            Tone::Tile => [palette.tile(), palette.text],
            Tone::Pill => [palette.panel, waking],
            Tone::Quiet => [palette.raised.faded(hover), waking],
        }
    }

    fn colours(&self, ui: &Ui) -> Colours {
        let palette = ui.palette();
        let last = ui.ctx().read_response(ui.next_auto_id());
        let is_hovered = !self.disabled && last.as_ref().is_some_and(Response::hovered);
        let is_down = last.as_ref().is_some_and(Response::is_pointer_button_down_on);
        let hover = ui.ctx().animate_bool(ui.id(), is_hovered);
        let [fill, ink] = self.tones(palette, hover);
        let lift = if is_down { PRESS_LIFT } else { hover * HOVER_LIFT };
        let stands_out = matches!(self.tone, Tone::Primary | Tone::Leading) || self.is_on();
        let faint = if stands_out { ink } else { palette.muted };
        let fade = if self.disabled || self.is_dim { DISABLED_FADE } else { 0.0 };
        Colours {
            fill: fill
                .mix(palette.text, lift * fill.opacity())
                .mix(palette.panel, fade * fill.opacity()),
            ink: ink.mix(palette.panel, fade),
            faint: faint.mix(palette.panel, fade),
        }
    }

    fn paint_ring(&self, ui: &Ui, response: &Response, rect: Rect, radius: f32) {
        if response.has_focus() {
            focus_ring(ui, rect, radius);
        } else if self.is_on() && matches!(self.tone, Tone::Raised | Tone::Tile) {
            let stroke = Stroke::new(1.5, colour(ui.palette().accent));
            ui.painter().rect_stroke(rect, radius, stroke, StrokeKind::Inside);
        }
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
            scrolls: ui.stack().contained_in(egui::UiKind::ScrollArea),
        });
    }
}

fn switch_id(ui: &Ui) -> Id {
    ui.id().with("switch")
}

pub fn focus_ring(ui: &Ui, rect: Rect, radius: f32) {
    let stroke = Stroke::new(2.0, colour(ui.palette().attention));
    ui.painter().rect_stroke(rect.expand(1.0), radius + 1.0, stroke, StrokeKind::Outside);
}
