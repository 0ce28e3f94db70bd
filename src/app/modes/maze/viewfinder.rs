//! The webcam, for taking a maze's picture.

use std::sync::Arc;

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, ObserverSystemExt, On, OnExit, Res, ResMut, Resource,
    Update, in_state, resource_exists,
};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, vec2};

use crate::app::action::{Actions, Dialog, MazeAction, Mode, ViewfinderAction};
use crate::app::phase::{Draw, Phase};
use crate::app::platform::{Jobs, Preferences};
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{GAP, Height, LEAD, TIGHT};
use crate::app::ui::{self, Button, Screen, UiExt, text};
use crate::app::underlay::Underlay;
use crate::capture::{Fault, Feed, Source};
use crate::media::Picture;

const BAR_WIDTH: f32 = 440.0;

/// It exists while the viewfinder is open.
#[derive(Resource)]
pub struct Viewfinder {
    feed: Feed,
    frame: Option<Arc<Picture>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act.run_if(in_state(Mode::Maze)))
        .add_systems(OnExit(Mode::Maze), close)
        .add_systems(Update, take_frame.in_set(Phase::Tick).run_if(resource_exists::<Viewfinder>))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Mode).run_if(resource_exists::<Viewfinder>),
        );
}

fn act(
    action: On<ViewfinderAction>,
    viewfinder: Option<Res<Viewfinder>>,
    preferences: Res<Preferences>,
    jobs: Res<Jobs>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    match *action {
        ViewfinderAction::Open => {
            let feed = jobs.film(Source::Preferred(preferences.camera.clone()));
            commands.insert_resource(Viewfinder { feed, frame: None });
            actions.then(Dialog::None);
        }
        ViewfinderAction::Snap => {
            if let Some(frame) = viewfinder.and_then(|open| open.frame.clone()) {
                actions.then(MazeAction::Load(frame));
            }
        }
        ViewfinderAction::Close => close(commands),
    }
}

fn close(mut commands: Commands) {
    commands.remove_resource::<Viewfinder>();
}

fn take_frame(mut viewfinder: ResMut<Viewfinder>) {
    if let Some(seen) = viewfinder.feed.take() {
        viewfinder.frame = Some(seen.picture);
    }
}

fn draw(screen: Res<Screen>, viewfinder: Res<Viewfinder>, mut underlay: ResMut<Underlay>) {
    let ui = &mut layout::body(&screen);
    let height = ui.height_of(Height::Normal) + GAP * 2.0;
    layout::dock(ui, Edge::Bottom, height, |ui| {
        let snap = Button::new("Take the picture", ViewfinderAction::Snap).primary();
        let buttons = [
            snap.enabled(viewfinder.frame.is_some()),
            Button::new("Cancel", ViewfinderAction::Close),
        ];
        let ui = &mut layout::middle(ui, vec2(BAR_WIDTH, height));
        layout::panel(ui, GAP, |ui| ui::buttons(ui, buttons.map(Button::keyed)));
    });
    let ui = &mut underlay.panel(ui, TIGHT);
    let words = match (viewfinder.feed.fault().filter(Fault::hides_picture), &viewfinder.frame) {
        (Some(fault), _) => fault.to_string(),
        (None, None) => "Starting the camera…".into(),
        (None, Some(frame)) => {
            let room = ui.max_rect();
            let size = vec2(frame.width() as f32, frame.height() as f32);
            let place =
                Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
            return underlay.picture(ui, frame.clone(), place, room);
        }
    };
    let ui = &mut layout::middle(ui, vec2(480.0, 160.0));
    text::fitted(ui, &words, text::plain(ui, LEAD), Align2::CENTER_CENTER);
}
