//! The dailies of a month, and the streak.

use bevy::prelude::{App, IntoScheduleConfigs, OnEnter, Res, ResMut, Resource, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};
use jiff::civil::Date;

use super::results::{self, Streaks};
use super::shelf::{Entry, Shelf};
use super::tabs;
use crate::app::action::Dialog;
use crate::app::modes::play::names;
use crate::app::phase::Draw;
use crate::app::platform;
use crate::app::ui::scale::{BODY, CAPTION, Height, LEAD, TIGHT};
use crate::app::ui::{Button, Icon, Screen, UiExt, dialog, layout, text};
use crate::media::canvas::Pen;
use crate::media::words::counted;
use crate::sudoku::generator;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const DAY: Height = Height::Of(46.0);

/// The first day of the month on show.
#[derive(Resource, Default)]
struct Month(Date);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Month>().add_systems(OnEnter(Dialog::Dailies), turn_to_today).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(in_state(Dialog::Dailies)),
    );
}

fn turn_to_today(mut month: ResMut<Month>) {
    month.0 = platform::today().first_of_month();
}

fn draw(screen: Res<Screen>, shelf: Res<Shelf>, mut month: ResMut<Month>) {
    let today = platform::today();
    tabs::show(&screen, Dialog::Dailies, &shelf, |ui, entries| {
        dialog::scroll_area(ui).show(ui, |ui| {
            month.draw_heading(ui, today);
            month.draw_days(ui, entries, today);
            let Streaks { current, longest } = Streaks::of(entries, today);
            let [current, longest] = [current, longest].map(|days| counted(days as u64, "day"));
            text::paragraph(
                ui,
                &format!("Streak: {current}. Longest: {longest}."),
                text::strong(ui, BODY),
            );
            let play = Button::new("Today's puzzle", results::play_daily(entries, today));
            play.primary().height(Height::Large).show(ui);
        });
    });
}

impl Month {
    fn draw_heading(&mut self, ui: &mut Ui, today: Date) {
        let earlier = self.0.yesterday().map(Date::first_of_month).ok();
        let later = self.0.last_of_month().tomorrow().ok().filter(|&first| first <= today);
        layout::line(ui, ui.height_of(Height::Normal), |ui| {
            text::line(ui, &self.0.strftime("%B %Y").to_string(), text::strong(ui, LEAD));
            layout::from_right(ui, |ui| {
                for (label, icon, month) in
                    [("Later", Icon::Forward, later), ("Earlier", Icon::Back, earlier)]
                {
                    if Button::inert(label).icon(icon).enabled(month.is_some()).show_snug(ui, 0.0) {
                        self.0 = month.unwrap_or(self.0);
                        ui.ctx().request_repaint();
                    }
                }
            });
        });
    }

    /// Always six weeks, so that the dialog keeps its size from month to month.
    fn draw_days(&self, ui: &mut Ui, entries: &[Entry], today: Date) {
        let mut days = vec![None; self.0.weekday().to_monday_zero_offset() as usize];
        let of_month = std::iter::successors(Some(self.0), |day| day.tomorrow().ok());
        days.extend(of_month.take(self.0.days_in_month() as usize).map(Some));
        days.resize(6 * WEEKDAYS.len(), None);
        ui.scope(|ui| {
            let apart = if ui.is_upright() { TIGHT / 2.0 } else { TIGHT };
            ui.spacing_mut().item_spacing = vec2(apart, apart);
            let width = ((ui.available_width() + apart) / WEEKDAYS.len() as f32 - apart).floor();
            layout::line(ui, ui.height_of(Height::Line).min(LEAD), |ui| {
                for name in WEEKDAYS {
                    let (_, place) = ui.allocate_space(vec2(width, CAPTION));
                    ui.brush().text(name, place.center().into(), 0.5, text::plain(ui, CAPTION));
                }
            });
            for week in days.chunks(WEEKDAYS.len()) {
                layout::line(ui, ui.height_of(DAY), |ui| {
                    for day in week {
                        if let Some(date) = *day {
                            day_button(entries, date, today).show_at(ui, width);
                        } else {
                            ui.add_space(width + apart);
                        }
                    }
                });
            }
        });
    }
}

fn day_button(entries: &[Entry], date: Date, today: Date) -> Button {
    let is_done = results::daily(entries, date).map(Entry::is_finished);
    let button = Button::new(date.day().to_string(), results::play_daily(entries, date));
    let button = match is_done {
        Some(true) => button.detail("done").on(true),
        Some(false) => button.detail("begun"),
        None if date == today => button.detail("today"),
        None => button,
    };
    let tip = format!("{} · {}", names::day(date), generator::daily_level(date));
    button.tip(tip).height(DAY).enabled(date <= today)
}
