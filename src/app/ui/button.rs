//! The one kind of button.

use bevy_egui::egui::{self, Rect, Sense, vec2};

use super::{
    BODY, CAPTION, DISPLAY, GAP, INSET, Icon, LEAD, RADIUS, ROW, Screen, TIGHT, TITLE, area,
};
use crate::app::Action;
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::Colour;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tone {
    #[default]
    Raised,
    Primary,
    /// Nothing but its label, until it is hovered.
    Quiet,
    /// On the window's background and not on a panel.
    Pill,
    /// A pill that is the natural next step.
    Leading,
    Switch,
}

#[derive(Clone, Copy, Default)]
pub struct Button<'a> {
    label: &'a str,
    /// What it is known by, if not by its label.
    name: Option<&'a str>,
    /// A key, or any other aside, at the right.
    aside: &'a str,
    /// Small words under a large label.
    under: &'a str,
    /// What it does, shown when the pointer rests on it.
    tip: &'a str,
    icon: Option<Icon>,
    tone: Tone,
    on: Option<bool>,
    disabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self { label, ..Self::default() }
    }

    /// For a button whose label changes, so that it keeps the focus.
    pub fn named(self, name: &'a str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn aside(self, aside: &'a str) -> Self {
        Self { aside, ..self }
    }

    pub fn under(self, under: &'a str) -> Self {
        Self { under, ..self }
    }

    pub fn tip(self, tip: &'a str) -> Self {
        Self { tip, ..self }
    }

    /// The label is then a tip, and what screen readers say.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), tip: self.label, ..self }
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
        Self { tone: Tone::Switch, on: Some(on), aside: " ", ..self }
    }

    pub fn on(self, on: bool) -> Self {
        Self { on: Some(on), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    fn styles(&self, height: f32, ink: Colour, faint: Colour) -> [Style; 2] {
        let size = if height < ROW - TIGHT { CAPTION } else { BODY };
        [Style::new(size, Weight::SemiBold, ink), Style::new(CAPTION, Weight::Regular, faint)]
    }

    /// The least width at a height.
    fn width(&self, height: f32) -> f32 {
        let [label, aside] = self.styles(height, Colour::CLEAR, Colour::CLEAR);
        let margins = if self.aside.is_empty() { TIGHT * 2.0 } else { INSET * 2.0 + TIGHT };
        label.width(self.label) + aside.width(self.aside) + margins
    }
}

impl Screen<'_> {
    pub fn button(&mut self, rect: Rect, button: Button, action: impl Into<Action>) {
        if self.pressed(rect, button) {
            self.send(action);
        }
    }

    /// Buttons that fill a row: equally wide if their labels allow, and else with equal margins.
    pub fn buttons(&mut self, row: Rect, buttons: &[(Button, Action)]) {
        let (count, mut left) = (buttons.len() as f32, row.min.x);
        let room = row.width() - GAP * (count - 1.0);
        let least = || buttons.iter().map(|(button, _)| button.width(row.height()));
        let equal = least().all(|width| width + GAP <= room / count);
        let spare = (room - least().sum::<f32>()) / count;
        for ((button, action), least) in buttons.iter().zip(least()) {
            let right = left + if equal { room / count } else { least + spare };
            self.button(row.with_min_x(left).with_max_x(right), *button, action.clone());
            left = right + GAP;
        }
    }

    /// Quiet buttons from the left of `row`, each wider than it must be by `padding`.
    pub fn links(&mut self, mut row: Rect, links: &[(&str, Action)], padding: f32) {
        for (label, action) in links {
            let button = Button::new(label).quiet();
            let rect = row.with_max_x(row.min.x + button.width(row.height()) + padding);
            self.button(rect, button, action.clone());
            row.min.x = rect.max.x;
        }
    }

    pub fn links_width(links: &[(&str, Action)], height: f32, padding: f32) -> f32 {
        links.iter().map(|(label, _)| Button::new(label).width(height) + padding).sum()
    }

    pub fn pressed(&mut self, rect: Rect, button: Button) -> bool {
        #[cfg(test)]
        self.output.controls.push((button.label.into(), self.ui.layer_id(), rect));
        let sense = if button.disabled { Sense::hover() } else { Sense::click() };
        let response = self.sense(rect, button.name.unwrap_or(button.label), sense);
        let name = || [button.label, button.under].join(" ").trim_end().to_owned();
        response.widget_info(|| match button.on {
            Some(on) => {
                egui::WidgetInfo::selected(egui::WidgetType::Button, !button.disabled, on, name())
            }
            None => egui::WidgetInfo::labeled(egui::WidgetType::Button, !button.disabled, name()),
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let (palette, on) = (self.palette, button.on == Some(true));
        let hover = self.ui.ctx().animate_bool(response.id, response.hovered() && !button.disabled);
        let (fill, ink) = match button.tone {
            Tone::Primary => (palette.accent, palette.on_accent),
            Tone::Switch => (palette.raised, palette.text),
            Tone::Leading => (palette.selected, palette.text),
            _ if on => (palette.selected, palette.text),
            Tone::Raised => (palette.raised, palette.text),
            Tone::Pill => (palette.panel, palette.muted.mix(palette.text, hover)),
            Tone::Quiet if button.disabled => (palette.panel, palette.muted),
            Tone::Quiet => (palette.raised.faded(hover), palette.muted.mix(palette.text, hover)),
        };
        let lift = if response.is_pointer_button_down_on() { 0.16 } else { hover * 0.08 };
        let dimmed =
            |colour: Colour| colour.mix(palette.panel, if button.disabled { 0.6 } else { 0.0 });
        let round = matches!(button.tone, Tone::Pill | Tone::Leading | Tone::Quiet)
            || matches!(button.icon, Some(Icon::Play | Icon::Pause));
        let (radius, ink) = (if round { rect.height() / 2.0 } else { RADIUS }, dimmed(ink));
        self.fill(
            area(rect),
            radius,
            dimmed(fill.mix(palette.text, lift * f32::from(fill.0[3]) / 255.0)),
        );
        if response.has_focus() {
            self.focus_ring(rect, radius);
        } else if on && button.tone == Tone::Raised {
            self.outline(area(rect.shrink(0.75)), radius, 1.5, false, palette.accent);
        }
        let faint = if matches!(button.tone, Tone::Primary | Tone::Leading) || on {
            ink
        } else {
            dimmed(palette.muted)
        };
        match button.icon {
            Some(icon) => self.icon(rect, icon, ink),
            None => self.button_text(rect, button, ink, faint),
        }
        if button.tone == Tone::Switch {
            self.toggle(
                rect,
                self.ui.ctx().animate_bool_with_easing(
                    response.id.with("on"),
                    on,
                    egui::emath::easing::cubic_out,
                ),
            );
        }
        if !button.tip.is_empty() {
            response.clone().on_hover_text(button.tip);
        }
        !button.disabled && response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }

    fn button_text(&mut self, rect: Rect, button: Button, ink: Colour, faint: Colour) {
        let (middle, [style, small]) = (rect.center(), button.styles(rect.height(), ink, faint));
        let inner = rect.shrink2(vec2(INSET, 0.0));
        let room = rect.width() - button.width(rect.height()) + style.width(button.label);
        let style = self.fitted(button.label, room + 0.5, style);
        if !button.under.is_empty() {
            let size = [DISPLAY, TITLE]
                .into_iter()
                .find(|size| size * 2.2 <= rect.height())
                .unwrap_or(LEAD);
            self.text(button.label, [middle.x, middle.y - 7.0], 0.5, Style { size, ..style });
            self.text(button.under, [middle.x, middle.y + size / 2.0 + 2.0], 0.5, small);
        } else if button.aside.is_empty() {
            self.text(button.label, middle.into(), 0.5, style);
        } else {
            self.text(button.label, inner.left_center().into(), 0.0, style);
            self.text(button.aside, inner.right_center().into(), 1.0, small);
        }
    }
}
