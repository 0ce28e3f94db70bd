//! How the lanes of a race stand: as a table, or where there is little width as a list.

use bevy_egui::egui::Ui;

use super::explain::speak;
use crate::app::ui::scale::{BODY, CAPTION, GAP, INSET, PAD, TIGHT};
use crate::app::ui::{UiExt, area, layout};
use crate::media::canvas::{Area, Dash, Pen, Style};
use crate::media::words::{counted, grouped};
use crate::playback::film::parts::{self, FROM_LEFT, FROM_RIGHT};
use crate::playback::film::{Manner, Room};
use crate::playback::{Measure, Narration, Scale, Search, Show, Timeline, places};

const ROW: f32 = 24.0;
/// Shares of the table's width.
const NAME_SHARE: f32 = 0.19;
const OUTCOME_SHARE: f32 = 0.21;
const FIGURE_SHARE: f32 = 0.1;
const BAR_HEIGHT: f32 = 12.0;
const SHORTEST_BAR: f32 = 3.0;
/// The room after a bar for its ratio.
const RATIO_WIDTH: f32 = 76.0;
/// A smaller ratio is given to a tenth.
const FINE_RATIO: f64 = 10.0;
/// The lines of an entry in the list: its name, its bar, its counts and its outcome.
const ENTRY: [f32; 4] = [20.0, 16.0, 16.0, 16.0];

/// How one algorithm stands.
pub struct Runner {
    pub told: Narration,
    place: Option<usize>,
    steps: u64,
    backtracks: u64,
}

impl Runner {
    pub fn name(&self) -> String {
        parts::lane_name(&self.told, self.place)
    }

    fn figures(&self) -> [(&'static str, String); 3] {
        let counts = [
            Measure::Steps.at(self.steps),
            self.told.work,
            Measure::Backtracks.at(self.backtracks),
        ];
        counts.map(|count| (count.measure.name(), grouped(count.value)))
    }

    fn spoken(&self) -> String {
        let figures = self.figures().map(|(name, value)| format!("{name} {value}"));
        format!("{}. {}", self.name(), figures.join(", "))
    }

    fn paint_outcome(&self, pen: &mut impl Pen, area: Area, style: Style, manner: Manner) {
        if let Some(outcome) = &self.told.outcome {
            parts::line(
                pen,
                &outcome.words,
                area,
                FROM_LEFT,
                Style { colour: manner.ink_of(outcome), ..style },
            );
        }
    }

    /// One that is too long for the scale is broken, and only its ratio tells its length.
    fn paint_bar(&self, pen: &mut impl Pen, area: Area, scale: &Scale, manner: Manner) {
        let [left, top, width, height] = area;
        let share = scale.share(self.steps);
        let length = ((width - RATIO_WIDTH) * share.unwrap_or(1.0)).max(SHORTEST_BAR);
        let middle = top + height / 2.0;
        let ink = self.told.outcome.as_ref().map_or(manner.palette.accent, |it| manner.ink_of(it));
        pen.fill([left, middle - BAR_HEIGHT / 2.0, length, BAR_HEIGHT], TIGHT, ink);
        if share.is_none() {
            for x in [left + length - PAD, left + length - PAD - GAP] {
                let slash = [[x + TIGHT, middle - GAP], [x - TIGHT, middle + GAP]];
                pen.line(&slash, TIGHT - 1.0, Dash::Solid, manner.palette.panel);
            }
        }
        let ratio = match scale.ratio(self.steps) {
            ..=1.0 => return,
            ratio @ ..FINE_RATIO => format!("× {ratio:.1}"),
            ratio => format!("× {}", grouped(ratio.round() as u64)),
        };
        let after = [left + length + TIGHT, top, RATIO_WIDTH - TIGHT, height];
        parts::line(pen, &ratio, after, FROM_LEFT, Style { size: CAPTION, ..manner.quiet() });
    }
}

pub fn runners<S: Search>(show: &Show<S>) -> Vec<Runner> {
    let runner = |lane: &Timeline<S>| Runner {
        told: lane.search().narrate(),
        place: None,
        steps: lane.step(),
        backtracks: lane.search().retreats(),
    };
    let mut runners: Vec<Runner> = show.lanes.iter().map(runner).collect();
    let standing = |it: &Runner| (it.told.outcome.as_ref().map(|outcome| outcome.merit), it.steps);
    let standings: Vec<_> = runners.iter().map(standing).collect();
    for (runner, place) in runners.iter_mut().zip(places(&standings)) {
        runner.place = place;
    }
    runners
}

fn scale(runners: &[Runner]) -> Scale {
    Scale::of(&runners.iter().map(|runner| runner.steps).collect::<Vec<_>>())
}

pub fn table_height(lanes: usize) -> f32 {
    ROW * (lanes + 1) as f32 + GAP * 2.0
}

/// A row's areas: the name, the outcome, three figures and the bar.
fn cells(row: Area) -> [Area; 6] {
    let mut room = Room::inside(row, TIGHT);
    let width = room.width();
    let shares = [NAME_SHARE, OUTCOME_SHARE, FIGURE_SHARE, FIGURE_SHARE, FIGURE_SHARE];
    let [name, outcome, steps, work, backtracks] = shares.map(|share| room.left(width * share));
    room.left(PAD);
    [name, outcome, steps, work, backtracks, room.0]
}

pub fn table<S: Search>(ui: &mut Ui, show: &Show<S>, manner: Manner) {
    let runners = runners(show);
    let scale = scale(&runners);
    let [head, body] =
        [Style { size: CAPTION, ..manner.quiet() }, Style { size: BODY, ..manner.strong() }];
    layout::panel(ui, GAP, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let pen = &mut ui.brush();
        let [name, outcome, figures @ .., bar] =
            cells(area(layout::band(ui, ROW, |ui| ui.max_rect())));
        for (title, area) in
            [("Algorithm", name), ("Outcome", outcome), ("Steps, against the fewest", bar)]
        {
            parts::line(pen, title, area, FROM_LEFT, head);
        }
        for ((title, _), area) in runners[0].figures().iter().zip(figures) {
            parts::line(pen, title, area, FROM_RIGHT, head);
        }
        for runner in &runners {
            let row = layout::band(ui, ROW, |ui| ui.max_rect());
            let [name, outcome, figures @ .., bar] = cells(area(row));
            parts::line(pen, &runner.name(), name, FROM_LEFT, body);
            runner.paint_outcome(pen, outcome, body, manner);
            for ((_, figure), area) in runner.figures().iter().zip(figures) {
                parts::line(pen, figure, area, FROM_RIGHT, body);
            }
            runner.paint_bar(pen, bar, &scale, manner);
            speak(ui, row, &runner.spoken());
        }
    });
}

pub fn list<S: Search>(ui: &mut Ui, show: &Show<S>, manner: Manner) {
    let runners = runners(show);
    let scale = scale(&runners);
    let [small, body] =
        [Style { size: CAPTION, ..manner.quiet() }, Style { size: BODY, ..manner.strong() }];
    layout::panel_frame(ui, INSET).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = TIGHT;
        let pen = &mut ui.brush();
        for runner in &runners {
            let entry = layout::band(ui, ENTRY.iter().sum(), |ui| ui.max_rect());
            let mut room = Room(area(entry));
            let [name, bar, counts, outcome] = ENTRY.map(|height| room.top(height));
            let mut name = Room(name);
            let steps = counted(runner.steps, "step");
            parts::line(pen, &steps, name.right(body.width(&steps) + GAP), FROM_RIGHT, body);
            parts::line(pen, &runner.name(), name.0, FROM_LEFT, body);
            runner.paint_bar(pen, bar, &scale, manner);
            let [_, work, backtracks] =
                runner.figures().map(|(name, value)| format!("{name} {value}"));
            parts::line(pen, &format!("{work} · {backtracks}"), counts, FROM_LEFT, small);
            runner.paint_outcome(pen, outcome, Style { size: CAPTION, ..body }, manner);
            speak(ui, entry, &runner.spoken());
        }
    });
}
