//! Passing messages, warnings and the progress of films.

use std::time::Duration;

use bevy::prelude::{App, IntoScheduleConfigs, On, Res, ResMut, Resource, Update};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Align2, Layout, Margin, ProgressBar, Ui, vec2};

use super::button::Button;
use super::kit::{Kit, UiExt};
use super::scale::{BODY, GAP, Height, INSET, PAD, TIGHT};
use super::screen::{Guide, Screen};
use super::theme::{Look, colour};
use super::{layout, text};
use crate::app::action::{FileAction, Notice};
use crate::app::phase::{Draw, Phase};
use crate::app::platform::files::Saves;
use crate::app::platform::{Clock, NextFrame};
use crate::media::palette::Colour;
use crate::media::words::sentence;

const WIDEST: f32 = 640.0;
const BUTTON_WIDTH: f32 = 84.0;
const MOST_AT_ONCE: usize = 3;
/// A longer message, such as one that quotes a bad file, is cut short.
const MOST_LINES: usize = 10;
/// With less room than this, the button goes under the text.
const NARROW: f32 = 320.0;
const FADE: Duration = Duration::from_millis(200);
const TIME_TO_NOTICE: Duration = Duration::from_secs(2);
const TIME_A_LETTER: Duration = Duration::from_millis(45);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Life {
    /// It passes at this time on the clock.
    Until(Duration),
    UntilDismissed,
    /// Until saving works again, or it is dismissed.
    WhileDiskFails,
}

struct Toast {
    text: String,
    life: Life,
}

impl Toast {
    fn end(&self) -> Option<Duration> {
        match self.life {
            Life::Until(end) => Some(end),
            Life::UntilDismissed | Life::WhileDiskFails => None,
        }
    }
}

#[derive(Resource, Default)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    pub fn has_warning(&self) -> bool {
        self.0.iter().any(|toast| toast.end().is_none())
    }

    pub fn drop_passing(&mut self) {
        self.0.retain(|toast| toast.end().is_none());
    }

    fn add(&mut self, text: String, life: Life) {
        self.drop_passing();
        self.0.retain(|toast| toast.text != text);
        self.0.drain(..self.0.len().saturating_sub(MOST_AT_ONCE - 1));
        self.0.push(Toast { text, life });
    }

    /// A warning may begin with a file's name, whose case must stay.
    fn warn(&mut self, text: &str, life: Life) {
        self.add(format!("{}.", text.trim_end_matches('.')), life);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>()
        .add_observer(post)
        .add_systems(Update, expire.in_set(Phase::Follow))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Messages));
}

fn post(notice: On<Notice>, clock: Res<Clock>, mut toasts: ResMut<Toasts>) {
    match &*notice {
        Notice::Tell(text) => {
            let reading_time = TIME_TO_NOTICE + TIME_A_LETTER * text.len() as u32;
            toasts.add(sentence(text), Life::Until(clock.now + reading_time));
        }
        Notice::Warn(text) => toasts.warn(text, Life::UntilDismissed),
        Notice::Disk(failure) => {
            toasts.0.retain(|toast| toast.life != Life::WhileDiskFails);
            if let Some(text) = failure {
                toasts.warn(text, Life::WhileDiskFails);
            }
        }
        Notice::Outdated => toasts.0.retain(|toast| toast.life == Life::WhileDiskFails),
        Notice::Dismiss => toasts.0.clear(),
    }
}

fn fade_time(look: &Look) -> Duration {
    if look.animates { FADE } else { Duration::ZERO }
}

fn expire(
    mut toasts: ResMut<Toasts>,
    clock: Res<Clock>,
    look: Res<Look>,
    mut next: ResMut<NextFrame>,
) {
    toasts.0.retain(|toast| toast.end().is_none_or(|end| end > clock.now));
    for end in toasts.0.iter().filter_map(Toast::end) {
        next.within((end - clock.now).saturating_sub(fade_time(&look)));
    }
}

fn draw(
    screen: Res<Screen>,
    toasts: Res<Toasts>,
    saves: Res<Saves>,
    guide: Res<Guide>,
    clock: Res<Clock>,
    look: Res<Look>,
) {
    let is_filming = saves.films().next().is_some();
    if toasts.0.is_empty() && !is_filming {
        return;
    }
    let body = screen.ui("messages", screen.body);
    let window = screen.context.viewport_rect();
    let room = Kit::of(&screen.context).message_room.get().copied();
    let (anchor, shift) = match room {
        Some(room) => (Align2::CENTER_BOTTOM, room.center_bottom() - window.center_bottom()),
        // An upright window has its controls at the foot.
        None if body.is_upright() => (Align2::RIGHT_TOP, vec2(-GAP, screen.body.min.y)),
        None => (Align2::CENTER_BOTTOM, vec2(0.0, -guide.message_lift)),
    };
    let width = room.map_or(screen.body.width() - GAP * 2.0, |room| room.width());
    let area = egui::Area::new("toasts".into()).order(egui::Order::Tooltip).anchor(anchor, shift);
    // A passing message lets clicks through to what lies under it.
    area.interactable(is_filming || toasts.has_warning()).show(&screen.context, |ui| {
        ui.set_width(WIDEST.min(width));
        for toast in &toasts.0 {
            let left = toast.end().map_or(FADE, |end| end.saturating_sub(clock.now));
            let opacity = if left < fade_time(&look) { left.div_duration_f32(FADE) } else { 1.0 };
            ui.push_id(&toast.text, |ui| {
                ui.multiply_opacity(opacity);
                draw_toast(ui, toast);
            });
        }
        for (number, share) in saves.films().enumerate() {
            ui.push_id(number, |ui| draw_film(ui, share));
        }
    });
}

fn draw_toast(ui: &mut Ui, toast: &Toast) {
    let (edge, button) = match toast.end() {
        Some(_) => (ui.palette().line, None),
        None => (ui.palette().attention, Some(Button::new("Dismiss", Notice::Dismiss))),
    };
    card(ui, &toast.text, edge, button, |_| {});
}

fn draw_film(ui: &mut Ui, share: f32) {
    let cancel = Button::new("Cancel", FileAction::CancelFilms);
    card(ui, "Making the film…", ui.palette().accent, Some(cancel), |ui| {
        ui.add(ProgressBar::new(share).desired_height(TIGHT).fill(colour(ui.palette().accent)));
    });
}

/// A card as wide as its text, with `under` beneath that.
fn card(
    ui: &mut Ui,
    words: &str,
    edge: Colour,
    button: Option<Button>,
    under: impl FnOnce(&mut Ui),
) {
    let frame = layout::floating_frame(ui, 0.0)
        .fill(colour(ui.palette().raised))
        .stroke((1.5, colour(edge)))
        .inner_margin(Margin::symmetric(PAD as i8, GAP as i8));
    let trim = frame.total_margin().sum().x;
    let mut button = button.map(|button| button.pill().height(Height::Small));
    let below = button.take_if(|_| ui.available_width() < NARROW);
    let beside = if button.is_some() { BUTTON_WIDTH + INSET } else { 0.0 };
    let mut job = egui::text::LayoutJob::default();
    let rich = text::rich(words, text::strong(ui, BODY));
    rich.append_to(&mut job, ui.style(), egui::FontSelection::Default, Align::Center);
    job.wrap.max_width = ui.available_width() - trim - beside;
    job.wrap.max_rows = MOST_LINES;
    let galley = ui.painter().layout_job(job);
    let height = (galley.size().y + GAP).max(ui.height_of(Height::Small));
    let size = vec2(galley.size().x + beside + trim + 1.0, height);
    ui.vertical_centered(|ui| {
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
            frame.show(ui, |ui| {
                layout::line(ui, height, |ui| {
                    text::announce(&ui.label(galley));
                    if let Some(button) = button {
                        layout::from_right(ui, |ui| button.show_at(ui, BUTTON_WIDTH));
                    }
                });
                under(ui);
                if let Some(button) = below {
                    button.show(ui);
                }
            })
        })
    });
}
