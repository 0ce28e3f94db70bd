//! Passing messages, warnings and a film's progress, at the foot of the window.

use std::time::{Duration, Instant};

use bevy_egui::egui::{self, Align, Align2, vec2};

use super::files::FileAction;
use super::ui::{
    BODY, Button, Cut, INSET, LARGE_ROW, PAD, PANEL_RADIUS, SMALL_ROW, Screen, WIDE, area,
};
use super::{Action, Mode, Modes};
use crate::media::canvas::Pen;
use crate::media::palette::Colour;

const WIDEST: f32 = 640.0;
const BUTTON: f32 = 84.0;
const FADE: Duration = Duration::from_millis(200);

struct Card<'a> {
    text: &'a str,
    edge: Colour,
    button: Option<(&'a str, Action)>,
    /// How much of it is filled, as a progress bar.
    share: f32,
}

impl Card<'_> {
    fn draw(self, screen: &mut Screen) {
        let (palette, style) = (screen.palette, screen.strong(BODY));
        let beside = PAD * 2.0 + self.button.as_ref().map_or(0.0, |_| BUTTON + PAD);
        let text = screen.wrapped(self.text, WIDEST - beside, Align::Min, style).size();
        let height = (text.y + INSET * 2.0).clamp(LARGE_ROW, 160.0);
        let rect = screen.row(height).middle(text.x + beside + 1.0, height);
        screen.floating(rect, palette.raised, self.edge);
        let done = rect.with_max_x(rect.min.x + rect.width() * self.share);
        screen.within(done, |screen| {
            screen.fill(area(rect.shrink(1.0)), PANEL_RADIUS, palette.selected)
        });
        let mut inner = rect.shrink2(vec2(PAD, 0.0));
        if let Some((label, action)) = self.button {
            screen.button(
                inner.cut_right(BUTTON).middle(BUTTON, SMALL_ROW),
                Button::new(label).pill(),
                action,
            );
        }
        screen.paragraph(inner, self.text, Align2::LEFT_CENTER, style);
    }
}

pub fn draw(screen: &mut Screen, modes: &mut Modes) {
    let (shell, film, now) = (&mut *modes.shell, modes.files.film_progress(), Instant::now());
    let fade = if shell.animates() { FADE } else { Duration::ZERO };
    shell.toasts.retain(|toast| toast.until.is_none_or(|until| until > now));
    if let Some(until) = shell.toasts.iter().filter_map(|toast| toast.until).min() {
        shell.frame_in((until - now).saturating_sub(fade));
    }
    if shell.toasts.is_empty() && film.is_none() {
        return;
    }
    let (palette, context) = (screen.palette, screen.ui.ctx().clone());
    // A passing message lets clicks through to what lies under it.
    let solid = film.is_some() || shell.toasts.iter().any(|toast| toast.until.is_none());
    // Where it hides least: over the timeline, or above the camera's controls.
    let lift = match shell.mode {
        Mode::Play => WIDE,
        Mode::Camera => PAD * 2.0 + super::camera::CONTROLS,
        Mode::Present | Mode::Maze => PAD + super::stage::TRANSPORT - INSET - LARGE_ROW,
    };
    let layer = egui::Area::new("messages".into()).order(egui::Order::Tooltip).interactable(solid);
    layer.anchor(Align2::CENTER_BOTTOM, [0.0, -lift]).show(&context, |ui| {
        ui.set_width(WIDEST);
        let screen = &mut screen.on(ui);
        for toast in &shell.toasts {
            let left = toast.until.map_or(FADE, |until| until - now);
            let outer = screen.ui.opacity();
            screen.ui.multiply_opacity(if left < fade { left.div_duration_f32(fade) } else { 1.0 });
            let (edge, button) = match toast.until {
                Some(_) => (palette.line, None),
                None => (palette.attention, Some(("Dismiss", Action::Dismiss))),
            };
            Card { text: &toast.text, edge, button, share: 0.0 }.draw(screen);
            screen.ui.set_opacity(outer);
        }
        if let Some(share) = film {
            let button = Some(("Cancel", FileAction::CancelExport.into()));
            Card { text: "Making the film…", edge: palette.accent, button, share }.draw(screen);
        }
    });
}
