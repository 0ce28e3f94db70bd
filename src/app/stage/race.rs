//! Several algorithms on one clock: their panes, and a table and chart of their work.

use bevy_egui::egui::{Align, Layout, Rect, Ui, vec2};

use super::explain::UPRIGHT_PANELS;
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, CAPTION, GAP, INSET, LEAD, PAD, TIGHT, WIDE};
use crate::app::ui::{UiExt, area, text};
use crate::media::canvas::{Dash, Pen, Style};
use crate::media::words::grouped;
use crate::playback::{Measure, Merit, Narration, Search, Show, Timeline};

/// A row of the table takes this share of the room, within these heights.
const ROW_SHARE: f32 = 1.0 / 18.0;
const ROW_HEIGHTS: [f32; 2] = [22.0, 32.0];
const NAME_HEIGHT: f32 = 24.0;
const NAME_WIDTH: f32 = 140.0;
const FIGURE_WIDTH: f32 = 116.0;
/// A bar's share of its row's height, and the length of one that has hardly begun.
const BAR_SHARE: f32 = 0.56;
const SHORTEST_BAR: f32 = 3.0;
const PLACES: [&str; 4] = ["1st", "2nd", "3rd", "4th"];

/// How one algorithm stands.
struct Runner {
    told: Narration,
    steps: u64,
    backtracks: u64,
}

impl Runner {
    fn has_won_through(&self) -> bool {
        self.told.outcome.as_ref().is_some_and(|outcome| outcome.merit != Merit::Failed)
    }

    fn figures(&self) -> [(&'static str, u64); 3] {
        let counts = [
            Measure::Steps.at(self.steps),
            self.told.work,
            Measure::Backtracks.at(self.backtracks),
        ];
        counts.map(|count| (count.measure.name(), count.value))
    }
}

fn runners<S: Search>(show: &Show<S>) -> Vec<Runner> {
    let runner = |lane: &Timeline<S>| Runner {
        told: lane.search().narrate(),
        steps: lane.step(),
        backtracks: lane.search().retreats(),
    };
    show.lanes.iter().map(runner).collect()
}

/// The panes over the table, in a wide window.
pub fn draw<S: Search>(ui: &mut Ui, show: &Show<S>, draw_lane: impl FnMut(&mut Ui, usize)) {
    let pitch = (ui.available_height() * ROW_SHARE).clamp(ROW_HEIGHTS[0], ROW_HEIGHTS[1]);
    let height = pitch * (show.lanes.len() + 1) as f32 + WIDE;
    layout::dock(ui, Edge::Bottom, height, |ui| {
        layout::panel(ui, INSET, |ui| table(ui, show, pitch))
    });
    panes(ui, show, draw_lane);
}

/// The panes over a scrolling list of the standings and of whatever `add` adds.
pub fn draw_upright<S: Search>(
    ui: &mut Ui,
    show: &Show<S>,
    draw_lane: impl FnMut(&mut Ui, usize),
    add: impl FnOnce(&mut Ui),
) {
    let rows = show.lanes.len().div_ceil(2) as f32;
    let wanted = rows * (ui.available_width() / 2.0 + NAME_HEIGHT + GAP);
    let height = wanted.min(ui.available_height() - UPRIGHT_PANELS);
    layout::band(ui, height, |ui| panes(ui, show, draw_lane));
    layout::scrolling(ui, "race", |ui| {
        standings(ui, show);
        add(ui);
    });
}

/// Each lane's name and place over its picture: side by side, or two by two if that is larger.
fn panes<S: Search>(ui: &mut Ui, show: &Show<S>, mut draw_lane: impl FnMut(&mut Ui, usize)) {
    let runners = runners(show);
    let gap = ui.gap();
    let pane_in = |columns: usize| {
        let counts = vec2(columns as f32, runners.len().div_ceil(columns) as f32);
        (ui.available_size() + vec2(gap, gap)) / counts - vec2(gap, gap)
    };
    let side_in = |columns: usize| pane_in(columns).x.min(pane_in(columns).y - NAME_HEIGHT - gap);
    let columns = if side_in(2) > side_in(runners.len()) { 2 } else { runners.len() };
    let pane = pane_in(columns);
    let side = side_in(columns);
    let lanes: Vec<usize> = (0..runners.len()).collect();
    for row in lanes.chunks(columns) {
        layout::line(ui, pane.y, |ui| {
            for &lane in row {
                layout::block(ui, pane, |ui| {
                    // A name may need more width than a small picture has.
                    let width = side.max(NAME_WIDTH);
                    let ui = &mut layout::middle(ui, vec2(width, side + NAME_HEIGHT + gap));
                    layout::line(ui, NAME_HEIGHT, |ui| name(ui, &runners[lane], &runners));
                    layout::rest(ui, |ui| draw_lane(ui, lane));
                });
            }
        });
    }
}

fn name(ui: &mut Ui, runner: &Runner, all: &[Runner]) {
    let style = text::bold(ui, if ui.is_upright() { CAPTION } else { LEAD });
    layout::from_right(ui, |ui| {
        if runner.has_won_through() {
            let ahead =
                all.iter().filter(|other| other.has_won_through() && other.steps < runner.steps);
            text::line(ui, PLACES[ahead.count()], Style { colour: ui.palette().good, ..style });
        } else if runner.told.outcome.is_some() {
            text::line(ui, "Failed", Style { colour: ui.palette().wrong, ..style });
        }
        layout::from_left(ui, |ui| text::line(ui, runner.told.algorithm, text::strong(ui, LEAD)));
    });
}

/// The chart is logarithmic, over this many powers of ten.
fn decades<S: Search>(show: &Show<S>) -> f32 {
    (show.extent().0.max(10) as f32).log10().ceil()
}

fn table<S: Search>(ui: &mut Ui, show: &Show<S>, pitch: f32) {
    let runners = runners(show);
    let decades = decades(show);
    let bottom = ui.max_rect().max.y;
    ui.spacing_mut().item_spacing.y = 0.0;
    layout::line(ui, pitch, |ui| {
        let titles = runners[0].figures().map(|(title, _)| title.to_owned());
        let chart = row(ui, "Algorithm", titles, text::plain(ui, CAPTION));
        scale(ui, chart, bottom, decades);
    });
    for runner in &runners {
        layout::line(ui, pitch, |ui| {
            let figures = runner.figures().map(|(_, value)| grouped(value));
            let chart = row(ui, runner.told.algorithm, figures, text::strong(ui, BODY));
            bar(ui, chart.shrink2(vec2(0.0, pitch * (1.0 - BAR_SHARE) / 2.0)), runner, decades);
        });
    }
}

/// Writes a row's cells, and returns the room that is left for the chart.
fn row(ui: &mut Ui, name: &str, figures: [String; 3], style: Style) -> Rect {
    let height = ui.available_height();
    let cell = |ui: &mut Ui, width: f32, layout: Layout, words: &str| {
        layout::block(ui, vec2(width, height), |ui| {
            ui.with_layout(layout, |ui| text::line(ui, words, style))
        });
    };
    ui.add_space(TIGHT);
    cell(ui, NAME_WIDTH, Layout::left_to_right(Align::Center), name);
    for figure in figures {
        cell(ui, FIGURE_WIDTH, Layout::right_to_left(Align::Center), &figure);
    }
    ui.add_space(PAD);
    ui.available_rect_before_wrap().shrink2(vec2(PAD, 0.0))
}

fn scale(ui: &Ui, head: Rect, bottom: f32, decades: f32) {
    const THOUSANDS: [&str; 7] = ["", "k", "M", "G", "T", "P", "E"];
    let mut brush = ui.brush();
    for power in 0..=decades as u32 {
        let x = head.min.x + head.width() * power as f32 / decades;
        let label = format!("{}{}", 10u32.pow(power % 3), THOUSANDS[power as usize / 3]);
        brush.text(&label, [x, head.center().y], 0.5, text::plain(ui, CAPTION));
        brush.line(&[[x, head.max.y], [x, bottom]], 1.0, Dash::Solid, ui.palette().raised);
    }
}

fn bar(ui: &Ui, room: Rect, runner: &Runner, decades: f32) {
    let length = (room.width() * (runner.steps.max(1) as f32).log10() / decades).max(SHORTEST_BAR);
    let fill = if runner.has_won_through() { ui.palette().good } else { ui.palette().accent };
    ui.brush().fill(area(room.with_max_x(room.min.x + length)), TIGHT, fill);
}

/// The table as a list, for an upright window.
fn standings<S: Search>(ui: &mut Ui, show: &Show<S>) {
    layout::panel_frame(ui, INSET).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = TIGHT;
        for runner in runners(show) {
            let [steps, work, backtracks] =
                runner.figures().map(|(name, value)| format!("{name} {}", grouped(value)));
            layout::line(ui, LEAD, |ui| {
                text::line(ui, runner.told.algorithm, text::strong(ui, BODY));
                layout::from_right(ui, |ui| text::line(ui, &steps, text::strong(ui, BODY)));
            });
            layout::band(ui, GAP, |ui| bar(ui, ui.max_rect(), &runner, decades(show)));
            text::line(ui, &format!("{work} · {backtracks}"), text::plain(ui, CAPTION));
        }
    });
}
