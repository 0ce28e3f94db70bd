//! Depth over the whole run, with the step on show marked. Dragging it winds the run.

use bevy_egui::egui::{self, Align2, Key, Mesh, Rect, Response, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::action::StageAction;
use crate::app::ui::scale::{CAPTION, INSET, RADIUS, TIGHT};
use crate::app::ui::{UiExt, area, colour, focus_ring, text};
use crate::media::canvas::Pen;
use crate::playback::{Length, Search, Show, Summary};

const COLUMN_WIDTH: f32 = TIGHT;
/// How strongly a column is drawn up to its least depth, and from there to its greatest.
const FLOOR_STRENGTH: f32 = 0.5;
const PEAK_STRENGTH: f32 = 0.25;
const MARKER_WIDTH: f32 = 3.0;
/// The side of a bookmark's sign.
const FLAG: f32 = 10.0;
const TAG_HEIGHT: f32 = 20.0;
/// The share of the run by which an arrow key moves it.
const NUDGE: f32 = 0.04;

pub fn draw<S: Search>(ui: &mut Ui, show: &Show<S>, bookmarks: impl Iterator<Item = u64>) {
    let (steps, length) = show.extent();
    let now = show.step() as f32 / steps.max(1) as f32;
    let rect = ui.available_rect_before_wrap();
    let response = ui.interact(rect, egui::Id::new("timeline"), Sense::click_and_drag());
    response
        .widget_info(|| WidgetInfo::slider(true, now.into(), "Timeline: depth over the whole run"));
    if let Some(longest) = show.lanes.iter().max_by_key(|lane| lane.extent().0) {
        ui.painter().add(profile(ui, rect, &longest.summary(), now));
    }
    for step in bookmarks.filter(|&step| step <= steps) {
        let x = rect.min.x + rect.width() * step as f32 / steps.max(1) as f32;
        let flag =
            [[x - FLAG / 2.0, rect.min.y], [x + FLAG / 2.0, rect.min.y], [x, rect.min.y + FLAG]];
        ui.brush().patch(&flag, ui.palette().attention);
    }
    let marker = pos2(rect.min.x + rect.width() * now, rect.center().y);
    let marker = Rect::from_center_size(marker, vec2(MARKER_WIDTH, rect.height() + TIGHT));
    ui.brush().fill(area(marker), MARKER_WIDTH / 2.0, ui.palette().accent);
    match length {
        Length::Growing => tag(ui, rect, "Looking ahead…"),
        Length::Endless if show.failure().is_some() => tag(ui, rect, "The search stops here"),
        Length::Endless => tag(ui, rect, "This run will not end in any reasonable time"),
        Length::Ended => {}
    }
    if let Some(share) = dragged(&response).or_else(|| nudged(ui, &response, now)) {
        ui.send(
            StageAction::GoTo((f64::from(share.clamp(0.0, 1.0)) * steps as f64).round() as u64),
        );
    }
}

/// The least and greatest depth in one of so many equal parts of a run.
fn depths(summary: &Summary, column: usize, columns: usize) -> Option<[u32; 2]> {
    let buckets = summary.steps as f64 / summary.bucket as f64;
    let [first, end] =
        [column, column + 1].map(|edge| (edge as f64 / columns as f64 * buckets) as usize);
    let part = summary.profile.iter().skip(first).take((end - first).max(1));
    part.copied().reduce(|one, other| [one[0].min(other[0]), one[1].max(other[1])])
}

fn profile(ui: &Ui, rect: Rect, summary: &Summary, now: f32) -> Mesh {
    let palette = ui.palette();
    let columns = (rect.width() / COLUMN_WIDTH) as usize;
    let level_height = (rect.height() - 1.0) / summary.deepest.0.max(1) as f32;
    let mut mesh = Mesh::default();
    for column in 0..columns {
        let Some(depths) = depths(summary, column, columns) else { continue };
        let [floor, peak] = depths.map(|depth| rect.max.y - 1.0 - level_height * depth as f32);
        let shares = [column, column + 1].map(|edge| edge as f32 / columns as f32);
        let [left, right] = shares.map(|share| rect.min.x + rect.width() * share);
        let ink = if shares[0] < now { palette.accent } else { palette.muted };
        for (heights, strength) in
            [(peak..=floor, PEAK_STRENGTH), (floor..=rect.max.y, FLOOR_STRENGTH)]
        {
            let part = Rect::from_x_y_ranges(left..=right, heights);
            mesh.add_colored_rect(part, colour(palette.panel.mix(ink, strength)));
        }
    }
    mesh
}

fn tag(ui: &Ui, rect: Rect, words: &str) {
    let style = text::strong(ui, CAPTION);
    let mut brush = ui.brush();
    let size = vec2(brush.width_of(words, style) + INSET * 2.0, TAG_HEIGHT);
    let tag = Align2::RIGHT_TOP.align_size_within_rect(size, rect);
    brush.fill(area(tag), INSET, ui.palette().raised);
    brush.text(words, tag.center().into(), 0.5, style);
    ui.describe(tag, ui.id().with("tag"), || words.into());
}

fn dragged(response: &Response) -> Option<f32> {
    let pointer = response.interact_pointer_pos()?;
    Some((pointer.x - response.rect.min.x) / response.rect.width())
}

fn nudged(ui: &Ui, response: &Response, now: f32) -> Option<f32> {
    if !response.has_focus() {
        return None;
    }
    focus_ring(ui, response.rect, RADIUS);
    let arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let nudges = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
    (nudges != 0.0).then_some(now + nudges * NUDGE)
}
