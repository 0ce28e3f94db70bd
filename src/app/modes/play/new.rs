//! The dialogs that start a new puzzle.

use bevy::prelude::{App, IntoScheduleConfigs, On, OnEnter, Res, ResMut, Resource, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::history::results::{self, Streaks};
use super::history::shelf::{Entry, Shelf};
use super::names;
use crate::app::action::{Action, Dialog, GameAction, Held};
use crate::app::phase::{Draw, ListKeys};
use crate::app::platform::{self, Games};
use crate::app::ui::scale::Height;
use crate::app::ui::{self, Button, KeyTable, Screen, UiExt, dialog};
use crate::sudoku::generator::{self, Grade, Kind, Variant};
use crate::sudoku::logic::Level;
use crate::sudoku::{Puzzle, Values, samples};

const WIDTH: f32 = 640.0;

/// The size and rules that the levels' buttons make a puzzle of.
#[derive(Resource)]
struct Chosen(Kind);

pub(super) fn plugin(app: &mut App) {
    let dialogs =
        (draw.run_if(in_state(Dialog::New)), draw_samples.run_if(in_state(Dialog::Samples)));
    app.insert_resource(Chosen(Kind::CLASSIC))
        .add_observer(choose)
        .add_systems(OnEnter(Dialog::New), offer_the_same_again)
        .add_systems(ListKeys, keys.run_if(in_state(Dialog::New)))
        .add_systems(EguiPrimaryContextPass, dialogs.in_set(Draw::Dialog));
}

fn offer_the_same_again(games: Res<Games>, mut chosen: ResMut<Chosen>) {
    let rules = games.game().position().referee.rules();
    chosen.0 = rules.and_then(Kind::of).unwrap_or(Kind::CLASSIC);
}

fn choose(action: On<GameAction>, mut chosen: ResMut<Chosen>) {
    if let GameAction::Choose(kind) = *action {
        chosen.0 = kind;
    }
}

impl Chosen {
    /// A kind of each size, with the chosen rules where they come in that size. So no choice is ever
    /// greyed out.
    fn sizes(&self) -> Vec<Kind> {
        let in_size = |&size| Kind::new(size, self.0.variant()).or(Kind::new(size, Variant::Plain));
        Variant::Plain.sizes().iter().filter_map(in_size).collect()
    }

    /// A kind for each variant, in the chosen size where it comes in that size.
    fn variants(&self) -> Vec<Kind> {
        let usual = Kind::CLASSIC.size();
        let with = |variant| Kind::new(self.0.size(), variant).or(Kind::new(usual, variant));
        Variant::ALL.into_iter().filter_map(with).collect()
    }

    /// Chooses the kind that comes after this one, round and round.
    fn next_of(&self, kinds: &[Kind]) -> GameAction {
        let at = kinds.iter().position(|&kind| kind == self.0).unwrap_or_default();
        GameAction::Choose(kinds[(at + 1) % kinds.len()])
    }

    fn grade_button(&self, grade: Grade) -> Button {
        let button = Button::new(grade.to_string(), GameAction::Generate(self.0, grade));
        let button = match grade {
            Grade::At(Level::Expert) if self.0 == Kind::CLASSIC => {
                button.tip("Large patterns and short chains, but no forcing chain")
            }
            Grade::At(_) => button,
            Grade::Beyond => button.tip("Rated 7.0 or more: long chains and forcing chains"),
        };
        button.keyed().height(Height::Large).enabled(self.0.has(grade))
    }

    /// A grid to type a puzzle into, if there are only digits to type.
    fn blank(&self) -> Option<Puzzle> {
        Some(Puzzle::under(&self.0.fixed_rules()?, Values::blank(self.0.size())))
    }

    fn draw_row(&self, ui: &mut Ui, title: &str, kinds: &[Kind], label: fn(Kind) -> String) {
        match ui.key_for(&self.next_of(kinds).into()) {
            Some(key) if !ui.is_upright() => ui::section(ui, &format!("{title} ({key})")),
            _ => ui::section(ui, title),
        }
        let tile = |&kind: &Kind| {
            Button::new(label(kind), GameAction::Choose(kind))
                .height(Height::Small)
                .on(kind == self.0)
        };
        ui::buttons(ui, kinds.iter().map(tile));
    }
}

fn keys(mut table: ResMut<KeyTable>, chosen: Res<Chosen>, shelf: Res<Shelf>) {
    let grades: Vec<Grade> = Grade::ALL.into_iter().filter(|&grade| chosen.0.has(grade)).collect();
    let daily = results::play_daily(shelf.entries().unwrap_or_default(), platform::today());
    table.shortcut("Today's puzzle").key('d', daily);
    table.shortcut("Choose a level").digits(Held::NOTHING, grades.len(), |digit| {
        GameAction::Generate(chosen.0, grades[digit.index()])
    });
    table
        .shortcut("Another size, other rules")
        .key('s', chosen.next_of(&chosen.sizes()))
        .key('r', chosen.next_of(&chosen.variants()));
}

fn draw_daily(ui: &mut Ui, entries: &[Entry]) {
    let today = platform::today();
    let heading = match Streaks::of(entries, today).current {
        0 => names::day(today),
        days => format!("{} · {days}-day streak", names::day(today)),
    };
    let label = match results::daily(entries, today).map(Entry::is_finished) {
        None => format!("Today's puzzle: {}", generator::daily_level(today)),
        Some(false) => "Resume today's puzzle".into(),
        Some(true) => "Today's puzzle: done".into(),
    };
    ui::section(ui, &heading);
    let play = Button::new(label, results::play_daily(entries, today)).named("daily");
    play.keyed().primary().height(Height::Large).show(ui);
}

fn draw(screen: Res<Screen>, chosen: Res<Chosen>, shelf: Res<Shelf>) {
    dialog::page(&screen, "New puzzle", WIDTH, |ui| {
        draw_daily(ui, shelf.entries().unwrap_or_default());
        ui::section(ui, "Start at a level");
        ui::buttons(ui, Grade::ALL.map(|grade| chosen.grade_button(grade)));
        chosen.draw_row(ui, "Size", &chosen.sizes(), |kind| format!("{0}×{0}", kind.size()));
        chosen.draw_row(ui, "Rules", &chosen.variants(), |kind| kind.variant().to_string());
        ui::section(ui, "Or");
        let own = match chosen.blank() {
            Some(blank) => Button::new("Type in your own", Action::Load(blank)),
            None => Button::inert("Type in your own")
                .enabled(false)
                .tip("Cages and regions cannot be typed in. Open or paste the puzzle instead"),
        };
        let others = [
            Button::new("Earlier dailies", Dialog::Dailies),
            own,
            Button::new("Drill a technique", Dialog::Course),
            Button::new("Samples", Dialog::Samples),
        ];
        ui::buttons(ui, others);
    });
}

fn draw_samples(screen: Res<Screen>) {
    dialog::page(&screen, "Samples", WIDTH, |ui| {
        for sample in samples::all() {
            let button =
                Button::new(sample.title, Action::Load(sample.puzzle.into())).height(Height::Small);
            if ui.is_upright() { button.tip(sample.about) } else { button.aside(sample.about) }
                .show(ui);
        }
    });
}
