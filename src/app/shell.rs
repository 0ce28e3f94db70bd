//! What the modes share: the action queue, the settings, the open dialog and passing messages.

use std::collections::VecDeque;
use std::fmt::Display;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::dialogs::{Dialog, Forms};
use super::system::Preferences;
use super::{Action, Mode, sleep};
use crate::media::palette::{DARK, HIGH_CONTRAST, LIGHT, Palette};
use crate::media::words::sentence;
use crate::store::{Settings, Theme, Writer};

/// A message at the foot of the window.
pub struct Toast {
    pub text: String,
    /// A warning stays until it is dismissed.
    pub until: Option<Instant>,
}

/// What holds the keyboard, as of the last frame drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Board,
    Control,
    Text,
}

#[derive(Resource)]
pub struct Shell {
    pub mode: Mode,
    pub dialog: Option<Dialog>,
    pub forms: Forms,
    pub settings: Settings,
    pub system: Preferences,
    pub toasts: Vec<Toast>,
    pub focus: Focus,
    pub fullscreen: bool,
    pub quitting: bool,
    /// When the next frame is needed, if no input comes first.
    pub next_frame: Option<Instant>,
    queue: VecDeque<Action>,
    /// What the action in hand has asked for, to go before the rest of the queue.
    follow_ups: Vec<Action>,
    /// `None` if the settings file must be left alone.
    store: Option<(PathBuf, Writer)>,
}

impl Shell {
    pub fn new(folder: PathBuf) -> Self {
        let loaded = Settings::load(&folder);
        let writable = loaded.is_ok() || Settings::load(&folder).is_ok();
        Self {
            mode: Mode::Play,
            dialog: None,
            forms: Forms::default(),
            toasts: loaded
                .as_ref()
                .err()
                .map(|trouble| Toast { text: format!("{trouble}."), until: None })
                .into_iter()
                .collect(),
            settings: loaded.unwrap_or_default(),
            system: Preferences::default(),
            focus: Focus::Board,
            fullscreen: false,
            quitting: false,
            next_frame: None,
            queue: VecDeque::new(),
            follow_ups: Vec::new(),
            store: writable.then(|| (folder, Writer::new(sleep::wake))),
        }
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.queue.push_back(action.into());
    }

    /// Asks for an action ahead of all that are waiting.
    pub fn then(&mut self, action: impl Into<Action>) {
        self.follow_ups.push(action.into());
    }

    pub fn next_action(&mut self) -> Option<Action> {
        self.follow_ups.drain(..).rev().for_each(|action| self.queue.push_front(action));
        self.queue.pop_front()
    }

    pub fn has_actions(&self) -> bool {
        !self.queue.is_empty() || !self.follow_ups.is_empty()
    }

    pub fn frame_in(&mut self, wait: Duration) {
        let due = Instant::now() + wait;
        self.next_frame = Some(self.next_frame.map_or(due, |other| other.min(due)));
    }

    pub fn keep_moving(&mut self) {
        self.frame_in(Duration::ZERO);
    }

    fn toast(&mut self, text: String, until: Option<Instant>) {
        self.toasts.retain(|toast| toast.text != text && toast.until.is_none());
        self.toasts.drain(..self.toasts.len().saturating_sub(2));
        self.toasts.push(Toast { text, until });
    }

    pub fn tell(&mut self, text: impl Display) {
        let text = sentence(text);
        let reading_time = Duration::from_millis(2000 + 45 * text.len() as u64);
        self.toast(text, Some(Instant::now() + reading_time));
    }

    pub fn warn(&mut self, text: impl Display) {
        let text = text.to_string();
        self.toast(if text.ends_with('.') { text } else { text + "." }, None);
    }

    pub fn change(&mut self, settings: Settings) {
        self.settings = settings;
        if let Some((folder, writer)) = &self.store {
            self.settings.save(folder, writer);
        }
    }

    pub fn saving_trouble(&self) -> Option<String> {
        self.store.as_ref()?.1.warning()
    }

    pub fn flush(&self) {
        self.store.iter().for_each(|(_, writer)| writer.flush());
    }

    pub fn palette(&self) -> &'static Palette {
        match self.settings.theme {
            Theme::System if self.system.high_contrast => &HIGH_CONTRAST,
            Theme::System if self.system.light => &LIGHT,
            Theme::System | Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub fn animates(&self) -> bool {
        !self.settings.reduced_motion && !self.system.reduced_motion
    }
}
