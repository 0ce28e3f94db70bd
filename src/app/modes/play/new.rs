//! The dialogs that start a new puzzle.

use bevy::prelude::{App, IntoScheduleConfigs, On, OnEnter, Res, ResMut, Resource, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use crate::app::action::{Action, Dialog, GameAction, Held};
use crate::app::phase::{Draw, ListKeys};
use crate::app::platform::Games;
use crate::app::ui::scale::Height;
use crate::app::ui::{self, Button, KeyTable, Screen, UiExt, dialog};
use crate::sudoku::generator::{self, Kind, Variant};
use crate::sudoku::logic::Level;
use crate::sudoku::{Puzzle, Values, samples};

const WIDTH: f32 = 640.0;

/// The size and rules that the levels' buttons make a puzzle of.
#[derive(Resource)]
struct Chosen(Kind);

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        draw.run_if(in_state(Dialog::New)),
        draw_samples.run_if(in_state(Dialog::Samples)),
        draw_practice.run_if(in_state(Dialog::Practice)),
    );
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

    fn has(&self, level: Level) -> bool {
        self.0.levels().contains(&level)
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
        let tile =
            |&kind: &Kind| Button::new(label(kind), GameAction::Choose(kind)).on(kind == self.0);
        ui::buttons(ui, kinds.iter().map(tile));
    }
}

fn keys(mut table: ResMut<KeyTable>, chosen: Res<Chosen>) {
    let levels = chosen.0.levels();
    table.shortcut("Choose a level").digits(Held::NOTHING, levels.len(), |digit| {
        GameAction::Generate(chosen.0, levels[digit.index()])
    });
    table
        .shortcut("Another size, other rules")
        .key('s', chosen.next_of(&chosen.sizes()))
        .key('r', chosen.next_of(&chosen.variants()));
}

fn draw(screen: Res<Screen>, chosen: Res<Chosen>) {
    dialog::page(&screen, "New puzzle", WIDTH, |ui| {
        let level_button = |level: Level| {
            let button = Button::new(level.to_string(), GameAction::Generate(chosen.0, level));
            button.keyed().primary().height(Height::Large).enabled(chosen.has(level))
        };
        chosen.draw_row(ui, "Size", &chosen.sizes(), |kind| format!("{0}×{0}", kind.size()));
        chosen.draw_row(ui, "Rules", &chosen.variants(), |kind| kind.variant().to_string());
        ui::section(ui, "Start at a level");
        ui::buttons(ui, Level::ALL.map(level_button));
        ui::section(ui, "Or");
        let own = match chosen.blank() {
            Some(blank) => Button::new("Type in your own", Action::Load(blank)),
            None => Button::inert("Type in your own")
                .enabled(false)
                .tip("Cages and regions cannot be typed in. Open or paste the puzzle instead"),
        };
        let others = [
            Button::new("Today's puzzle", GameAction::Daily),
            Button::new("Samples", Dialog::Samples),
            Button::new("Practise a technique", Dialog::Practice),
            own,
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

fn draw_practice(screen: Res<Screen>) {
    dialog::page(&screen, "Practise a technique", 780.0, |ui| {
        let buttons = generator::practicable().map(|technique| {
            let button = Button::new(technique.name(), GameAction::Practise(technique));
            button.aside(technique.rating().to_string()).height(Height::Small)
        });
        ui::grid(ui, 4, buttons);
    });
}
