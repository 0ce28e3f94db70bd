//! The list of games, with its filter.

use std::task::Poll;

use bevy::prelude::{App, IntoScheduleConfigs, OnEnter, Res, ResMut, Resource, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::shelf::{Entry, Shelf, Standing};
use super::tabs;
use crate::app::action::{Dialog, GameAction, Held};
use crate::app::levels::Levels;
use crate::app::modes::play::lists;
use crate::app::phase::{Draw, ListKeys};
use crate::app::platform::Games;
use crate::app::ui::scale::{BODY, Height, INSET};
use crate::app::ui::{self, Button, Icon, KeyTable, Screen, UiExt, layout, text};
use crate::media::words::{clock, counted};
use crate::store::GameId;
use crate::sudoku::logic::Level;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Progress {
    #[default]
    Any,
    Unfinished,
    Finished,
}

const PROGRESSES: [(Progress, &str); 3] = [
    (Progress::Any, "All"),
    (Progress::Unfinished, "Unfinished"),
    (Progress::Finished, "Finished"),
];

#[derive(Resource, Default)]
struct Filter {
    progress: Progress,
    words: String,
}

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Dialog::Library);
    app.init_resource::<Filter>()
        .add_systems(OnEnter(Dialog::Library), show_all)
        .add_systems(ListKeys, keys.run_if(is_open.clone()))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog).run_if(is_open));
}

fn show_all(mut filter: ResMut<Filter>) {
    *filter = Filter::default();
}

fn keys(mut table: ResMut<KeyTable>) {
    table.shortcut("Bring back a deleted game").key(Held::CTRL.and('z'), GameAction::Undelete);
}

fn draw(
    screen: Res<Screen>,
    shelf: Res<Shelf>,
    games: Res<Games>,
    mut filter: ResMut<Filter>,
    mut levels: ResMut<Levels>,
) {
    tabs::show(&screen, Dialog::Library, &shelf, |ui, entries| {
        filter.draw(ui);
        if let Some(deleted) = shelf.last_deleted() {
            draw_deleted(ui, deleted);
        }
        let shown: Vec<&Entry> =
            entries.iter().filter(|entry| filter.admits(entry, &mut levels)).collect();
        if shown.is_empty() {
            text::paragraph(ui, "No game matches.", text::plain(ui, BODY));
        }
        lists::list(ui, &shown, |ui, _, entry| {
            draw_entry(ui, entry, levels.of(&entry.puzzle), games.id())
        });
    });
}

impl Filter {
    fn draw(&mut self, ui: &mut Ui) {
        text::field(ui, &mut self.words, "Find by name, level or date");
        let tile = |(progress, label)| {
            Button::inert(label).height(Height::Small).on(progress == self.progress)
        };
        if let Some(clicked) = ui::buttons(ui, PROGRESSES.map(tile)) {
            self.progress = PROGRESSES[clicked].0;
            ui.ctx().request_repaint();
        }
    }

    fn admits(&self, entry: &Entry, levels: &mut Levels) -> bool {
        let progress = if entry.is_finished() { Progress::Finished } else { Progress::Unfinished };
        if ![Progress::Any, progress].contains(&self.progress) {
            return false;
        }
        if self.words.is_empty() {
            return true;
        }
        let detail = detail(entry, levels.of(&entry.puzzle));
        let told = format!("{} {detail} {}", entry.name, entry.date).to_lowercase();
        self.words.to_lowercase().split_whitespace().all(|word| told.contains(word))
    }
}

fn draw_deleted(ui: &mut Ui, deleted: &Entry) {
    layout::line(ui, ui.height_of(Height::Small), |ui| {
        layout::from_right(ui, |ui| {
            Button::new("Undo", GameAction::Undelete)
                .keyed()
                .leading()
                .height(Height::Small)
                .show_snug(ui, INSET);
            let words = format!("Deleted: {}", deleted.name);
            layout::from_left(ui, |ui| {
                text::announce(&text::line(ui, &words, text::strong(ui, BODY)))
            });
        });
    });
}

fn detail(entry: &Entry, level: Poll<Option<Level>>) -> String {
    let level = match level {
        Poll::Ready(Some(level)) => format!("{level} · "),
        Poll::Ready(None) if entry.puzzle.classic().is_some() => "Your own · ".into(),
        Poll::Ready(None) | Poll::Pending => String::new(),
    };
    let standing = match entry.standing {
        Standing::Finished { .. } => "Finished".into(),
        Standing::Solved => "Solved for you".into(),
        Standing::CellsToGo(cells) => format!("{} to go", counted(cells as u64, "cell")),
    };
    format!("{level}{standing} · {}", clock(entry.time))
}

fn draw_entry(ui: &mut Ui, entry: &Entry, level: Poll<Option<Level>>, in_hand: GameId) {
    let delete = Button::new("Delete", GameAction::Delete(entry.id)).icon(Icon::Cross).quiet();
    let delete = if entry.id == in_hand {
        delete.enabled(false).tip("This game is on the board")
    } else {
        delete
    };
    let mut detail = detail(entry, level);
    if !ui.is_upright() {
        detail += &format!(" · {}", entry.date);
    }
    let button = Button::new(&entry.name, GameAction::Resume(entry.id));
    lists::entry(ui, &entry.puzzle.givens, &entry.digits, button, detail, Some(delete));
}
