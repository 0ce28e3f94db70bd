//! Games, averages and a plot of times, by level, for the size and rules in hand.

use std::time::Duration;

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Id, Rect, Ui, lerp, vec2};

use super::results::{self, Finish, Times};
use super::shelf::{League, Shelf};
use super::tabs;
use crate::app::action::Dialog;
use crate::app::levels::Levels;
use crate::app::modes::play::rules::kind_name;
use crate::app::phase::Draw;
use crate::app::platform::Games;
use crate::app::ui::scale::{BODY, CAPTION, INSET, RADIUS, TIGHT, WIDE};
use crate::app::ui::{self, Screen, UiExt, area, dialog, layout, text};
use crate::media::canvas::{Dash, Pen, Style, around};
use crate::media::words::{clock, counted};
use crate::sudoku::logic::Level;

const PLOT_HEIGHT: f32 = 190.0;
const AXIS_WIDTH: f32 = 48.0;
const DOT: f32 = 4.0;
/// The plot has room for this many of the latest games.
const MOST_PLOTTED: usize = 100;
/// The axis ends at an even number of minutes, so that its middle is a round time too.
const AXIS_SECONDS: u64 = 120;
const COLUMNS: [&str; 6] = ["Level", "Unaided", "Best", "Average", "Aided", "Average"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(in_state(Dialog::Statistics)),
    );
}

fn draw(
    screen: Res<Screen>,
    shelf: Res<Shelf>,
    games: Res<Games>,
    mut levels: ResMut<Levels>,
    mut chosen: Local<Option<Level>>,
) {
    let rules = games.game().position().referee.rules().cloned().unwrap_or_default();
    tabs::show(&screen, Dialog::Statistics, &shelf, |ui, entries| {
        let Some(finishes) = results::finishes(entries, &League::of(&rules), &mut levels) else {
            return text::paragraph(ui, "Rating your games…", text::plain(ui, BODY));
        };
        dialog::scroll_area(ui).show(ui, |ui| {
            let games = counted(finishes.len() as u64, "game");
            ui::section(
                ui,
                &format!("{}: {games} finished", kind_name(rules.size(), Some(&rules))),
            );
            draw_table(ui, &finishes);
            let latest = finishes.last().map_or(Level::Easy, |finish| finish.level);
            let level = chosen.get_or_insert(latest);
            let names = Level::ALL.map(|level| level.to_string());
            let options: Vec<(Level, &str)> =
                Level::ALL.into_iter().zip(names.iter().map(String::as_str)).collect();
            ui::choice(ui, "Times", level, &options);
            let of_level: Vec<Finish> =
                finishes.into_iter().filter(|finish| finish.level == *level).collect();
            let plotted = &of_level[of_level.len().saturating_sub(MOST_PLOTTED)..];
            layout::band(ui, PLOT_HEIGHT, |ui| draw_plot(ui, plotted));
            let legend = "Dots are unaided games. Rings had a hint, the solution or a head start.";
            text::paragraph(ui, legend, text::plain(ui, CAPTION));
        });
    });
}

fn draw_table(ui: &mut Ui, finishes: &[Finish]) {
    draw_row(ui, COLUMNS.map(String::from), text::plain(ui, CAPTION));
    let time = |time: Option<Duration>| time.map_or("–".into(), clock);
    for level in Level::ALL {
        let unaided = Times::of(finishes, |finish| finish.level == level && !finish.is_aided);
        let aided = Times::of(finishes, |finish| finish.level == level && finish.is_aided);
        let cells = [
            level.to_string(),
            unaided.count().to_string(),
            time(unaided.best()),
            time(unaided.average()),
            aided.count().to_string(),
            time(aided.average()),
        ];
        draw_row(ui, cells, text::strong(ui, if ui.is_upright() { CAPTION } else { BODY }));
    }
}

fn draw_row(ui: &mut Ui, cells: [String; 6], style: Style) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = TIGHT / 2.0;
        ui.columns(cells.len(), |columns| {
            for (ui, cell) in columns.iter_mut().zip(cells) {
                text::line(ui, &cell, style);
            }
        });
    });
}

/// The games go from left to right in the order of their finishing.
fn draw_plot(ui: &mut Ui, finishes: &[Finish]) {
    let palette = ui.palette();
    let label = text::plain(ui, CAPTION);
    let mut brush = ui.brush();
    let whole = ui.max_rect();
    brush.fill(area(whole), RADIUS, palette.raised);
    ui.describe(whole, Id::new("plot"), || {
        format!("A plot of {}", counted(finishes.len() as u64, "time"))
    });
    let (Some(first), Some(last)) = (finishes.first(), finishes.last()) else {
        return brush.text("No game finished at this level yet", whole.center().into(), 0.5, label);
    };
    let room = Rect::from_min_max(
        whole.min + vec2(AXIS_WIDTH + INSET, WIDE),
        whole.max - vec2(WIDE, WIDE + TIGHT),
    );
    let slowest = finishes.iter().map(|finish| finish.time.as_secs()).max().unwrap_or(0);
    let top = Duration::from_secs((slowest + 1).next_multiple_of(AXIS_SECONDS));
    let height_of = |time: Duration| lerp(room.bottom()..=room.top(), time.div_duration_f32(top));
    for time in [Duration::ZERO, top / 2, top] {
        let y = height_of(time);
        brush.line(&[[room.left() - TIGHT, y], [room.right(), y]], 1.0, Dash::Solid, palette.line);
        brush.text(&clock(time), [room.left() - INSET, y], 1.0, label);
    }
    let foot = room.bottom() + INSET + 2.0;
    brush.text(&first.date.to_string(), [room.left(), foot], 0.0, label);
    brush.text(&last.date.to_string(), [room.right(), foot], 1.0, label);

    let across = |place: usize| lerp(room.x_range(), (place as f32 + 0.5) / finishes.len() as f32);
    let points = finishes
        .iter()
        .enumerate()
        .map(|(place, finish)| (finish.is_aided, [across(place), height_of(finish.time)]));
    let unaided: Vec<[f32; 2]> =
        points.clone().filter(|(is_aided, _)| !is_aided).map(|(_, point)| point).collect();
    brush.line(&unaided, 1.5, Dash::Solid, palette.accent.faded(0.5));
    for (is_aided, point) in points {
        if is_aided {
            brush.outline(around(point, DOT), DOT, 1.5, Dash::Solid, palette.attention);
        } else {
            brush.fill(around(point, DOT), DOT, palette.accent);
        }
    }
}
