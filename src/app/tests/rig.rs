//! The app, with egui driven by hand and its files in a temporary folder.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Pos2, Rect, Shape};

pub use crate::app::action::*;
use crate::app::board;
use crate::app::platform::{Folders, Games, Preferences};
use crate::app::ui::{self, Control, Screen};
use crate::capture::Source;
use crate::store::Push;
use crate::sudoku::game::{Game, Position};
pub use crate::sudoku::{Cell, Digit, samples, specimens};
use crate::sudoku::{Puzzle, Values, solver};
use crate::vision::pages::Page;

pub const DIALOGS: [Dialog; 22] = {
    use Dialog::*;
    [
        Menu, Settings, Help, Save, Print, Export, New, Samples, Course, Technique, Rules, Library,
        Dailies, Statistics, Tools, Lessons, Script, Algorithms, Staging, Cameras, NewMaze,
        KeepMaze,
    ]
};

/// However slow the machine.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn mouse(pos: Pos2, pressed: bool) -> Vec<egui::Event> {
    let button = egui::PointerButton::Primary;
    let click = egui::Event::PointerButton { pos, button, pressed, modifiers: default() };
    vec![egui::Event::PointerMoved(pos), click]
}

pub fn key(chord: impl Into<Chord>) -> Action {
    Action::Key(Press { chord: chord.into(), sign: None, push: Push::Fresh })
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// Opens the built-in lesson whose title has these words.
pub fn lesson(title: &str) -> Action {
    let mut all = crate::store::lesson::built_in().iter();
    Action::Lesson(all.find(|lesson| lesson.script.title.contains(title)).expect(title).clone())
}

/// A camera that sees the first sample.
pub fn page() -> CameraAction {
    CameraAction::Use(Source::Picture(Arc::new(Page::printed(&samples::first()).picture())))
}

/// What came of drawing a frame.
pub struct Drawn {
    pub actions: Vec<Action>,
    pub controls: Vec<Control>,
    /// What screen readers were told.
    pub spoken: Vec<String>,
    /// The texts that were cut short.
    pub elided: Vec<String>,
}

impl Drawn {
    pub fn says(&self, words: &str) -> bool {
        self.spoken.iter().any(|text| text.contains(words))
    }

    pub fn control(&self, label: &str) -> Rect {
        self.controls.iter().rfind(|control| control.label == label).expect(label).rect
    }
}

pub struct Rig {
    pub app: App,
    pub size: egui::Vec2,
    context: egui::Context,
    home: tempfile::TempDir,
}

impl Rig {
    /// In Play, with a picture as Camera's source so that no real camera is ever opened.
    pub fn new() -> Self {
        Self::in_home(tempfile::tempdir().unwrap())
    }

    pub fn with(puzzle: Puzzle) -> Self {
        let mut rig = Self::new();
        rig.act(Action::Load(puzzle));
        rig
    }

    pub fn in_home(home: tempfile::TempDir) -> Self {
        let mut app = crate::app::without_window(Folders::all_in(home.path()));
        crate::app::run_on_one_thread(&mut app);
        let context = egui::Context::default();
        context.enable_accesskit();
        app.world_mut().resource_mut::<Screen>().adopt(&context);
        let mut rig = Self { app, size: egui::vec2(1280.0, 800.0), context, home };
        rig.send(page());
        rig.act(Mode::Play);
        rig
    }

    /// Closes the app, and starts it again with the same files, as it starts when given nothing.
    pub fn restarted(self) -> Self {
        let Self { app, home, .. } = self;
        drop(app);
        let mut rig = Self::in_home(home);
        rig.act(Action::Resume);
        rig
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Game {
        self.resource::<Games>().game()
    }

    pub fn position(&self) -> Position {
        self.game().position().clone()
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.app.world_mut().resource_mut::<Actions>().send(action);
    }

    /// Runs frames until the action and all that follows from it are done.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.send(action);
        self.app.update();
        while self.resource::<Games>().is_fetching() || !self.resource::<Actions>().is_empty() {
            self.app.update();
        }
    }

    /// Runs frames until something holds.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < PATIENCE, "this never happened: {what}");
            std::thread::sleep(Duration::from_millis(10));
            self.app.update();
        }
    }

    /// Runs frames until screen readers are told something.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.until(words, |rig| rig.draw().says(words));
    }

    /// The window's size in egui's points.
    pub fn points(&self) -> Rect {
        let zoom = ui::zoom(self.size, self.resource::<Preferences>().text_size);
        Rect::from_min_size(Pos2::ZERO, self.size / zoom)
    }

    pub fn draw(&mut self) -> Drawn {
        self.draw_with(Vec::new())
    }

    /// What the frame asks for is returned, and not done.
    pub fn draw_with(&mut self, events: Vec<egui::Event>) -> Drawn {
        let input = egui::RawInput { screen_rect: Some(self.points()), events, ..default() };
        let world = self.app.world_mut();
        world.resource_mut::<Screen>().size = self.size;
        let waiting = std::mem::take(&mut *world.resource_mut::<Actions>());
        let mut frame = self.context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
        let mut asked = std::mem::replace(&mut *world.resource_mut::<Actions>(), waiting);
        frame.textures_delta.clear();
        let nodes =
            frame.platform_output.accesskit_update.into_iter().flat_map(|update| update.nodes);
        let elided = |shape: egui::epaint::ClippedShape| match shape.shape {
            Shape::Text(text) if text.galley.elided => Some(text.galley.text().to_owned()),
            _ => None,
        };
        Drawn {
            actions: std::iter::from_fn(|| asked.take_next()).collect(),
            controls: world.resource::<Screen>().controls(),
            spoken: nodes
                .filter_map(|(_, node)| node.label().or(node.value()).map(String::from))
                .collect(),
            elided: frame.shapes.into_iter().filter_map(elided).collect(),
        }
    }

    /// A dialog takes a frame to find its size and another its place, and a new zoom one more.
    pub fn settled(&mut self) -> Drawn {
        for _ in 0..3 {
            self.draw();
        }
        self.draw()
    }

    pub fn click_at(&mut self, at: Pos2) {
        let actions = [true, false].map(|pressed| self.draw_with(mouse(at, pressed)).actions);
        for action in actions.into_iter().flatten() {
            self.act(action);
        }
    }

    pub fn click(&mut self, label: &str) {
        let at = self.settled().control(label).center();
        self.click_at(at);
    }

    /// The board's cells that carry a component, in reading order.
    pub fn cells_with<C: Component>(&mut self) -> Vec<Cell> {
        self.draw();
        self.app.update();
        let world = self.app.world_mut();
        let mut places = world.query_filtered::<&board::Position, With<C>>();
        let mut cells: Vec<Cell> = places.iter(world).map(|at| at.0).collect();
        cells.sort();
        cells
    }

    /// Presses the key of each figure, letter and space.
    pub fn type_in(&mut self, keys: &str) {
        for sign in keys.chars() {
            self.act(key(match sign {
                '0' => Stroke::Zero,
                ' ' => Stroke::Space,
                '\n' => Stroke::Enter,
                '1'..='9' => Stroke::Digit(digit(sign as u8 - b'0')),
                _ => Stroke::Sign(sign),
            }));
        }
    }

    /// Enters these digits, as a player would.
    pub fn fill(&mut self, digits: &Values) {
        for (cell, digit) in digits.digits() {
            self.send(SelectAction::Only(cell));
            self.act(EditAction::Digit(digit));
        }
    }

    /// Enters every digit that is missing.
    pub fn finish(&mut self) {
        let Position { rules, givens, .. } = self.position();
        self.fill(&solver::only_solution(&rules, &givens, solver::unwatched).unwrap().unwrap());
        assert!(self.game().is_finished());
    }

    /// How many levels have a best time, where at most one game is finished.
    pub fn best_times(&mut self) -> usize {
        self.act(Dialog::Statistics);
        self.wait_for("FINISHED");
        let blanks = self.settled().spoken.iter().filter(|text| *text == "–").count();
        // Each level has three times. An unaided game fills in two, and an aided one only one.
        (12 - blanks) / 2
    }

    /// Answers the question of where to save, and waits for the file.
    pub fn save_as(&mut self, name: &str) -> Vec<u8> {
        let path = self.path(name);
        self.act(FileAction::SaveAt(path.clone()));
        self.until("the file is written", |_| path.exists());
        std::fs::read(path).unwrap()
    }
}
