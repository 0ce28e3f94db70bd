//! The bar with play, step, the timeline and the speed.

use bevy_egui::egui::{Slider, Stroke, Ui, WidgetInfo, vec2};

use super::state::Stage;
use super::timeline;
use crate::app::action::{Heading, ScriptAction, StageAction};
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, CAPTION, FINGER, GAP, Height, INSET, PAD, RADIUS, TIGHT};
use crate::app::ui::{self, Button, Icon, UiExt, colour, focus_ring, text};
use crate::media::words::grouped;
use crate::playback::{Length, Search, Show, Speed};

pub(super) const HEIGHT: f32 = 92.0;
const NARROW_HEIGHT: f32 = 124.0;
const PLAY_BUTTON: f32 = 48.0;
const KEYS_WIDTH: f32 = 196.0;
const DIAL_WIDTH: f32 = 150.0;
const LINE: f32 = 20.0;

/// Messages lie over the timeline, where they hide least.
pub const MESSAGE_LIFT: f32 = PAD + HEIGHT - INSET - 44.0;

/// The places to jump to: a lesson's bookmarks or else any search's landmarks, and the mode's own.
fn jumps<S: Search + Sync>(stage: &Stage<S>, own: Vec<Button>) -> Vec<Button> {
    let mut jumps = if stage.has_bookmarks() {
        vec![
            Button::new("‹ Bookmark", ScriptAction::Turn(Heading::Back)),
            Button::new("Bookmark ›", ScriptAction::Turn(Heading::On)),
        ]
    } else if stage.is_race() {
        Vec::new()
    } else {
        vec![
            Button::new("‹ Backtrack", StageAction::Backtrack(Heading::Back)),
            Button::new("Backtrack ›", StageAction::Backtrack(Heading::On)),
            Button::new("Deepest", StageAction::Deepest),
        ]
    };
    jumps.extend(own);
    jumps
}

/// The jumps as a row of their own, since a narrow bar has no room for them.
pub(super) fn draw_jumps<S: Search + Sync>(ui: &mut Ui, stage: &Stage<S>, own: Vec<Button>) {
    ui::buttons(ui, jumps(stage, own).into_iter().map(|jump| jump.pill().height(Height::Small)));
}

/// Takes the foot of the room.
pub(super) fn dock<S: Search + Sync>(ui: &mut Ui, stage: &Stage<S>, own_jumps: Vec<Button>) {
    if ui.is_upright() {
        return dock_narrow(ui, stage);
    }
    layout::dock(ui, Edge::Bottom, HEIGHT, |ui| {
        layout::panel(ui, INSET, |ui| wide(ui, stage, jumps(stage, own_jumps)))
    });
}

pub(super) fn dock_narrow<S: Search + Sync>(ui: &mut Ui, stage: &Stage<S>) {
    layout::dock(ui, Edge::Bottom, NARROW_HEIGHT, |ui| {
        layout::panel(ui, GAP, |ui| narrow(ui, stage))
    });
}

fn wide<S: Search + Sync>(ui: &mut Ui, stage: &Stage<S>, jumps: Vec<Button>) {
    layout::dock(ui, Edge::Left, KEYS_WIDTH, |ui| keys(ui, stage));
    let Some(show) = &stage.show else { return };
    layout::dock(ui, Edge::Right, DIAL_WIDTH, |ui| {
        let ui = &mut layout::middle(ui, vec2(DIAL_WIDTH - PAD, LINE * 2.0 + TIGHT));
        ui.spacing_mut().item_spacing.y = TIGHT;
        layout::line(ui, LINE, |ui| {
            text::line(ui, "Speed", text::plain(ui, CAPTION));
            layout::from_right(ui, |ui| {
                text::line(ui, &stage.speed.to_string(), text::strong(ui, BODY))
            });
        });
        dial(ui, stage.speed, LINE);
    });
    layout::dock(ui, Edge::Bottom, LINE, |ui| {
        layout::line(ui, LINE, |ui| foot(ui, show, jumps));
    });
    timeline::draw(ui, show, stage.notes().by_step.into_keys());
}

fn narrow<S: Search + Sync>(ui: &mut Ui, stage: &Stage<S>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    layout::dock(ui, Edge::Bottom, PLAY_BUTTON, |ui| {
        layout::dock(
            ui,
            Edge::Left,
            ui.height_of(Height::Normal) * 4.0 + PLAY_BUTTON + GAP,
            |ui| keys(ui, stage),
        );
        let knob = if ui.is_upright() { FINGER } else { LINE };
        layout::line(ui, PLAY_BUTTON, |ui| dial(ui, stage.speed, knob));
    });
    let Some(show) = &stage.show else { return };
    layout::dock(ui, Edge::Bottom, PAD, |ui| {
        layout::line(ui, PAD, |ui| {
            layout::from_right(ui, |ui| {
                text::line(ui, &stage.speed.to_string(), text::strong(ui, CAPTION));
                layout::from_left(ui, |ui| text::line(ui, &count(show), text::plain(ui, CAPTION)));
            })
        });
    });
    timeline::draw(ui, show, stage.notes().by_step.into_keys());
}

fn keys<S: Search + Sync>(ui: &mut Ui, stage: &Stage<S>) {
    let play = if stage.is_playing() {
        Button::new("Pause", StageAction::Pause).icon(Icon::Pause)
    } else {
        Button::new("Play", StageAction::Play).icon(Icon::Play)
    };
    let buttons = [
        Button::new("To the start", StageAction::GoTo(0)).icon(Icon::First).quiet(),
        Button::new("Step back", StageAction::Step(-1)).icon(Icon::Back).quiet(),
        play.named("play or pause").primary().height(Height::Of(PLAY_BUTTON)),
        Button::new("Step on", StageAction::Step(1)).icon(Icon::Forward).quiet(),
        Button::new("Finish at once", StageAction::END).icon(Icon::Last).quiet(),
    ];
    layout::line(ui, ui.available_height(), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for button in buttons {
            button.enabled(stage.show.is_some()).show_snug(ui, 0.0);
        }
    });
}

fn dial(ui: &mut Ui, speed: Speed, height: f32) {
    let palette = ui.palette();
    let width = ui.available_width();
    let style = ui.style_mut();
    style.spacing.slider_width = width;
    style.spacing.slider_rail_height = TIGHT;
    style.spacing.interact_size.y = height;
    style.visuals.selection.bg_fill = colour(palette.accent);
    style.visuals.widgets.inactive.bg_fill = colour(palette.line);
    style.visuals.widgets.inactive.fg_stroke = Stroke::new(2.0, colour(palette.text));
    style.visuals.widgets.hovered.bg_fill = colour(palette.text);
    style.visuals.widgets.active.bg_fill = colour(palette.text);
    let mut share = speed.share();
    let slider = Slider::new(&mut share, 0.0..=1.0).show_value(false).smart_aim(false);
    let response = ui.add(slider.trailing_fill(true));
    response.widget_info(|| WidgetInfo::slider(true, share.into(), "Speed"));
    if response.has_focus() {
        focus_ring(ui, response.rect, RADIUS);
    }
    if response.changed() {
        ui.send(StageAction::Speed(Speed::at(share)));
    }
}

fn count<S: Search>(show: &Show<S>) -> String {
    let (steps, length) = show.extent();
    let more = if length == Length::Ended { "" } else { "+" };
    format!("Step {} of {}{more}", grouped(show.step()), grouped(steps))
}

fn foot<S: Search>(ui: &mut Ui, show: &Show<S>, jumps: Vec<Button>) {
    ui.spacing_mut().item_spacing.x = 0.0;
    layout::from_right(ui, |ui| {
        for jump in jumps.into_iter().rev() {
            jump.quiet().height(Height::Line).show_snug(ui, TIGHT);
        }
        let style = text::plain(ui, CAPTION);
        let legend = format!("{} · The graph is the search's depth", count(show));
        let has_room = ui.brush().width_of(&legend, style) < ui.available_width();
        layout::from_left(ui, |ui| {
            text::line(ui, &if has_room { legend } else { count(show) }, style)
        });
    });
}
