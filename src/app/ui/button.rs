//! The one kind of button.

use bevy_egui::egui::{self, Rect, Sense, Shape, Stroke, vec2};

use super::{BODY, CAPTION, DISPLAY, RADIUS, Screen, area, colour};
use crate::app::Action;
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::Colour;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Back,
    Forward,
    First,
    Last,
    Swatch(Colour),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tone {
    #[default]
    Raised,
    Primary,
    /// Nothing but its label, until it is hovered.
    Quiet,
    /// On the window's background and not on a panel.
    Pill,
}

#[derive(Clone, Copy, Default)]
pub struct Button<'a> {
    label: &'a str,
    /// A key, or any other aside, at the right.
    aside: &'a str,
    /// Small words under a large label.
    under: &'a str,
    icon: Option<Icon>,
    tone: Tone,
    on: Option<bool>,
    disabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self { label, ..Self::default() }
    }

    pub fn aside(self, aside: &'a str) -> Self {
        Self { aside, ..self }
    }

    pub fn under(self, under: &'a str) -> Self {
        Self { under, ..self }
    }

    /// The label is then only for screen readers.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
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

    pub fn on(self, on: bool) -> Self {
        Self { on: Some(on), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }
}

impl Screen<'_> {
    pub fn button(&mut self, rect: Rect, button: Button, action: impl Into<Action>) {
        if self.pressed(rect, button) {
            self.send(action);
        }
    }

    /// Quiet buttons at the right of `row`, each as wide as its label at `size` plus `padding`.
    pub fn links(&mut self, row: Rect, links: &[(&str, Action)], size: f32, padding: f32) {
        let mut left = row.max.x - self.links_width(links, size, padding);
        for link @ (label, action) in links {
            let right = left + self.links_width(std::slice::from_ref(link), size, padding);
            self.button(
                row.with_min_x(left).with_max_x(right),
                Button::new(label).quiet(),
                action.clone(),
            );
            left = right;
        }
    }

    pub fn links_width(&self, links: &[(&str, Action)], size: f32, padding: f32) -> f32 {
        links.iter().map(|(label, _)| self.strong(size).width(label) + padding).sum()
    }

    pub fn pressed(&mut self, rect: Rect, button: Button) -> bool {
        #[cfg(test)]
        if self.ui.layer_id() == egui::LayerId::background() {
            self.output.controls.push((button.label.into(), rect));
        }
        let response = self.sense(
            rect,
            "button",
            if button.disabled { Sense::hover() } else { Sense::click() },
        );
        let name = || [button.label, button.under].join(" ");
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
            _ if on => (palette.selected, palette.text),
            Tone::Raised => (palette.raised, palette.text),
            Tone::Pill => (palette.panel, palette.muted.mix(palette.text, hover)),
            Tone::Quiet if button.disabled => (Colour::CLEAR, palette.muted),
            Tone::Quiet => (palette.raised.faded(hover), palette.muted.mix(palette.text, hover)),
        };
        let lift = if response.is_pointer_button_down_on() { 0.16 } else { hover * 0.08 };
        let dimmed =
            |colour: Colour| colour.mix(palette.panel, if button.disabled { 0.6 } else { 0.0 });
        let round = matches!(button.tone, Tone::Pill | Tone::Quiet)
            || matches!(button.icon, Some(Icon::Play | Icon::Pause));
        let (radius, ink) = (if round { rect.height() / 2.0 } else { RADIUS }, dimmed(ink));
        self.fill(
            area(rect),
            radius,
            dimmed(fill.mix(palette.text, lift * f32::from(fill.0[3]) / 255.0)),
        );
        if response.has_focus() {
            self.outline(area(rect.expand(2.0)), radius + 2.0, 2.0, false, palette.attention);
        } else if on && !round {
            self.outline(area(rect.shrink(0.75)), radius, 1.5, false, palette.accent);
        }
        let faint = if button.tone == Tone::Primary || on { ink } else { dimmed(palette.muted) };
        match button.icon {
            Some(icon) => self.icon(rect, icon, ink),
            None => self.button_text(rect, button, ink, faint),
        }
        !button.disabled && response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }

    fn button_text(&mut self, rect: Rect, button: Button, ink: Colour, faint: Colour) {
        let (middle, small) = (rect.center(), Style::new(CAPTION, Weight::Regular, faint));
        let inner = rect.shrink2(vec2(if button.aside.is_empty() { 4.0 } else { 12.0 }, 0.0));
        let room = inner.width()
            - if button.aside.is_empty() { 0.0 } else { small.width(button.aside) + 4.0 };
        let mut style =
            Style::new(if rect.height() < 30.0 { CAPTION } else { BODY }, Weight::SemiBold, ink);
        style.size =
            (style.size * (room / style.width(button.label).max(1.0)).min(1.0) * 2.0).floor() / 2.0;
        if !button.under.is_empty() {
            let size = DISPLAY.min(rect.height() * 0.45).floor();
            self.text(button.label, [middle.x, middle.y - 7.0], 0.5, Style { size, ..style });
            self.text(button.under, [middle.x, middle.y + size / 2.0 + 2.0], 0.5, small);
        } else if button.aside.is_empty() {
            self.text(button.label, middle.into(), 0.5, style);
        } else {
            self.text(button.label, inner.left_center().into(), 0.0, style);
            self.text(button.aside, inner.right_center().into(), 1.0, small);
        }
    }

    fn icon(&mut self, rect: Rect, icon: Icon, ink: Colour) {
        let (middle, unit) = (rect.center(), rect.height().min(44.0) / 5.0);
        let (way, bars): (f32, &[f32]) = match icon {
            Icon::Swatch(tint) => return self.fill(area(rect.shrink(6.0)), 4.0, tint),
            Icon::Pause => (0.0, &[-0.55, 0.55]),
            Icon::Play | Icon::Forward => (1.0, &[]),
            Icon::Back => (-1.0, &[]),
            Icon::First => (-1.0, &[-1.1]),
            Icon::Last => (1.0, &[1.1]),
        };
        let width = unit * if way == 0.0 { 0.6 } else { 0.35 };
        bars.iter().for_each(|x| {
            self.fill(
                [middle.x + x * unit - width / 2.0, middle.y - unit, width, unit * 2.0],
                1.0,
                ink,
            )
        });
        if way != 0.0 {
            let corners = [(-0.65, -1.0), (1.0, 0.0), (-0.65, 1.0)]
                .map(|(x, y)| middle + vec2(x, y) * unit * way);
            self.ui.painter().add(Shape::convex_polygon(corners.into(), colour(ink), Stroke::NONE));
        }
    }
}
