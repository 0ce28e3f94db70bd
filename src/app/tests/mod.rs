//! The whole app without a window.

mod controls;
mod layout;
mod monkey;

use std::sync::Arc;

use bevy::ecs::system::SystemState;
use bevy_egui::egui::{self, Pos2, Rect, pos2, vec2};

use super::dialogs::Dialog;
use super::play::PlayAction;
use super::ui::{Output, theme};
use super::*;
use crate::capture::Source;
use crate::sudoku::{Cell, Digit, samples};
use crate::vision::pages::Page;

const DIALOGS: [Dialog; 10] = [
    Dialog::New,
    Dialog::Practice,
    Dialog::NewMaze,
    Dialog::Lessons,
    Dialog::Cameras,
    Dialog::Save,
    Dialog::Print,
    Dialog::Export,
    Dialog::Settings,
    Dialog::Help,
];

fn mouse(pos: Pos2, pressed: bool) -> [egui::Event; 2] {
    let (button, modifiers) = (egui::PointerButton::Primary, default());
    [egui::Event::PointerMoved(pos), egui::Event::PointerButton { pos, button, pressed, modifiers }]
}

struct Rig {
    app: App,
    context: egui::Context,
    size: egui::Vec2,
    home: tempfile::TempDir,
}

impl Rig {
    fn new() -> Self {
        let (mut app, home, context) =
            (App::new(), tempfile::tempdir().unwrap(), egui::Context::default());
        logic(&mut app, home.path().into(), home.path().into());
        context.set_fonts(theme::fonts());
        context.all_styles_mut(|style| *style = theme::style(&crate::media::palette::DARK, false));
        context.enable_accesskit();
        let mut rig = Self { app, context, size: vec2(1280.0, 800.0), home };
        rig.act(CameraAction::Use(Source::Picture(Arc::new(
            Page::printed(&samples::first()).picture(),
        ))));
        rig
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.app.world_mut().resource_mut::<Shell>().send(action);
        self.app.update();
    }

    /// Runs frames until screen readers are told something.
    #[track_caller]
    fn wait_for(&mut self, words: &str) {
        let said = (0..1200).any(|_| {
            std::thread::sleep(Duration::from_millis(50));
            self.app.update();
            self.draw(Vec::new()).2.iter().any(|text| text.contains(words))
        });
        assert!(said, "the window never said {words}");
    }

    /// Draws a frame, and returns what it asked for and what it told screen readers.
    fn draw(&mut self, events: Vec<egui::Event>) -> (Vec<Action>, Output, Vec<String>) {
        let mut state = SystemState::<Modes>::new(self.app.world_mut());
        let (mut modes, mut output) =
            (state.get_mut(self.app.world_mut()).unwrap(), Output::default());
        let room = self.size / theme::zoom(self.size, modes.shell.settings.text_size);
        let input = egui::RawInput {
            screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), room)),
            events,
            ..default()
        };
        let mut frame = self.context.run_ui(input, |ui| output = chrome::draw(ui, &mut modes));
        frame.textures_delta.clear();
        let nodes =
            frame.platform_output.accesskit_update.into_iter().flat_map(|update| update.nodes);
        let spoken =
            nodes.filter_map(|(_, node)| node.label().or(node.value()).map(String::from)).collect();
        (std::iter::from_fn(|| modes.shell.next_action()).collect(), output, spoken)
    }
}
