//! The desktop's own preferences. Linux tells them through its portal; elsewhere winit does.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowTheme;
use bevy::winit::WINIT_WINDOWS;
use crossbeam_channel::{Receiver, Sender, unbounded};

use crate::app::phase::Phase;
use crate::app::platform::sleep;
use crate::app::platform::surroundings::Surroundings;

#[derive(Resource)]
struct Portal {
    news: Receiver<Surroundings>,
    latest: Option<Surroundings>,
}

pub(super) fn plugin(app: &mut App) {
    let (tell, news) = unbounded();
    let watch = move || {
        if let Err(error) = follow_portal(&tell) {
            tracing::info!(%error, "there is no desktop portal");
        }
    };
    let _ = std::thread::Builder::new().name("portal".into()).spawn(watch);
    app.insert_resource(Portal { news, latest: None })
        .add_systems(Update, listen.in_set(Phase::Listen));
}

fn listen(
    mut portal: ResMut<Portal>,
    mut desktop: ResMut<Surroundings>,
    window: Single<(Entity, &Window)>,
    _main_thread: NonSendMarker,
) {
    portal.latest = portal.news.try_iter().last().or(portal.latest.take());
    let (entity, window) = *window;
    let without_portal = || Surroundings {
        light: window.window_theme == Some(WindowTheme::Light) || has_light_frame(entity),
        native_dialogs: !cfg!(target_os = "linux"),
        ..default()
    };
    desktop.set_if_neq(portal.latest.clone().unwrap_or_else(without_portal));
}

/// On Linux the frame's theme is only the one that was asked for.
fn has_light_frame(window: Entity) -> bool {
    let theme = || WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window)?.theme());
    !cfg!(target_os = "linux") && theme() == Some(winit::window::Theme::Light)
}

#[cfg(not(target_os = "linux"))]
fn follow_portal(_: &Sender<Surroundings>) -> Result<(), std::convert::Infallible> {
    Ok(())
}

#[cfg(target_os = "linux")]
fn follow_portal(tell: &Sender<Surroundings>) -> zbus::Result<()> {
    use std::collections::HashMap;

    const NAME: &str = "org.freedesktop.portal.Desktop";
    const PATH: &str = "/org/freedesktop/portal/desktop";
    const APPEARANCE: &str = "org.freedesktop.appearance";
    let bus = zbus::blocking::Connection::session()?;
    let portal = zbus::blocking::Proxy::new(&bus, NAME, PATH, "org.freedesktop.portal.Settings")?;
    let mut changes = portal.receive_signal("SettingChanged")?;
    loop {
        let all: HashMap<String, HashMap<String, zbus::zvariant::OwnedValue>> =
            portal.call("ReadAll", &(vec![APPEARANCE],))?;
        let value = |key: &str| all.get(APPEARANCE)?.get(key)?.downcast_ref::<u32>().ok();
        // 1 asks for dark, for more contrast, and for less motion.
        let _ = tell.send(Surroundings {
            light: value("color-scheme") != Some(1),
            high_contrast: value("contrast") == Some(1),
            reduced_motion: value("reduced-motion") == Some(1),
            native_dialogs: true,
            ..default()
        });
        sleep::wake();
        if changes.next().is_none() {
            return Ok(());
        }
    }
}
