//! The desktop's own preferences. Linux tells them through its portal; elsewhere winit does.

use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub light: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// Whether the desktop has a file dialog of its own to offer.
    pub native_dialogs: bool,
}

static PORTAL: Mutex<Option<Preferences>> = Mutex::new(None);

pub fn current(window_is_light: bool) -> Preferences {
    let elsewhere = Preferences {
        light: window_is_light,
        native_dialogs: !cfg!(target_os = "linux"),
        ..Preferences::default()
    };
    PORTAL.lock().unwrap_or_else(PoisonError::into_inner).unwrap_or(elsewhere)
}

/// Starts following the desktop's preferences.
pub fn watch() {
    #[cfg(target_os = "linux")]
    let _ = std::thread::Builder::new().name("portal".into()).spawn(follow_portal);
}

#[cfg(target_os = "linux")]
fn follow_portal() -> zbus::Result<()> {
    use std::collections::HashMap;

    const APPEARANCE: &str = "org.freedesktop.appearance";
    let bus = zbus::blocking::Connection::session()?;
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let portal = zbus::blocking::Proxy::new(&bus, name, path, "org.freedesktop.portal.Settings")?;
    let mut changes = portal.receive_signal("SettingChanged")?;
    loop {
        let all: HashMap<String, HashMap<String, zbus::zvariant::OwnedValue>> =
            portal.call("ReadAll", &(vec![APPEARANCE],))?;
        let is_one = |key: &str| {
            all.get(APPEARANCE).and_then(|keys| keys.get(key)?.downcast_ref::<u32>().ok())
                == Some(1)
        };
        *PORTAL.lock().unwrap_or_else(PoisonError::into_inner) = Some(Preferences {
            light: !is_one("color-scheme"),
            high_contrast: is_one("contrast"),
            reduced_motion: is_one("reduced-motion"),
            native_dialogs: true,
        });
        super::sleep::wake();
        if changes.next().is_none() {
            return Ok(());
        }
    }
}
