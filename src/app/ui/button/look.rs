//! A button's size, type and colours.

use bevy_egui::egui::{
    self, Atom, AtomLayout, Atoms, Direction, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    Vec2, vec2,
};

use super::describe::{Aside, Button, Tone};
use crate::app::ui::icon::{self, Icon};
use crate::app::ui::kit::UiExt;
use crate::app::ui::scale::{BODY, CAPTION, DISPLAY, INSET, LEAD, RADIUS, TIGHT, TITLE};
use crate::app::ui::text::rich;
use crate::app::ui::theme::colour;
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

struct Colours {
    fill: Colour,
    ink: Colour,
    faint: Colour,
}

impl Button {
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

    pub(super) fn paint(&self, ui: &mut Ui) -> Response {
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
        shown.response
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
}

fn switch_id(ui: &Ui) -> Id {
    ui.id().with("switch")
}

pub fn focus_ring(ui: &Ui, rect: Rect, radius: f32) {
    let stroke = Stroke::new(2.0, colour(ui.palette().attention));
    ui.painter().rect_stroke(rect.expand(1.0), radius + 1.0, stroke, StrokeKind::Outside);
}
