//! The frame round the modes, and the order in which the window is painted.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, vec2};

use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

use super::board::Boards;
use super::dialogs::{self, Dialog};
use super::files::{FileAction, Purpose};
use super::play::PlayAction;
use super::render::pictures::Pictures;
use super::shell::Focus;
use super::ui::{Button, Cut, GAP, INSET, LEAD, Output, PAD, ROW, Screen, TIGHT, area, theme};
use super::{Action, Mode, Modes, messages};
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::Palette;

const TOP_BAR: f32 = 56.0;
/// Room for any mode's links, so that the tabs stay put from one mode to the next.
const LINKS: f32 = 360.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .add_systems(EguiPrimaryContextPass, draw_window);
}

fn draw_window(
    mut contexts: EguiContexts,
    mut modes: Modes,
    mut boards: ResMut<Boards>,
    mut pictures: ResMut<Pictures>,
    window: Single<&Window>,
    mut styled: Local<Option<(&'static Palette, bool)>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    context.set_zoom_factor(theme::zoom(
        vec2(window.width(), window.height()),
        modes.shell.settings.text_size,
    ));
    let style = (modes.shell.palette(), modes.shell.animates());
    let before = styled.replace(style);
    if before != Some(style) {
        context.all_styles_mut(|each| *each = theme::style(style.0, style.1));
    }
    if before.is_none() {
        // Fonts arrive with the next pass.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        context.set_fonts(theme::fonts());
        return Ok(());
    }
    let root = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let output = draw(&mut egui::Ui::new(context.clone(), "root".into(), root), &mut modes);
    pictures.0 = output.pictures;
    *boards = Boards { views: output.boards, pixels_per_point: context.pixels_per_point() };
    Ok(())
}

/// Draws the whole window, and queues what its controls ask for.
pub(super) fn draw(ui: &mut egui::Ui, modes: &mut Modes) -> Output {
    let (mut output, whole) = (Output::default(), ui.max_rect());

    let screen = &mut Screen { ui, palette: modes.shell.palette(), output: &mut output };
    let (mode, mut body) = (modes.shell.mode, whole);
    let bare = modes.shell.fullscreen && matches!(mode, Mode::Present | Mode::Maze);
    if bare {
        body.min.y += PAD;
    } else {
        top_bar(screen, body.cut_top(TOP_BAR), modes);
    }
    let padded = Rect::from_min_max(body.min + vec2(PAD, 0.0), body.max - vec2(PAD, PAD));
    match mode {
        Mode::Play => modes.play.draw(screen, padded, &mut modes.shell),
        Mode::Present => modes.present.draw(screen, padded, bare),
        Mode::Camera => modes.camera.draw(screen, body.with_min_y(TOP_BAR)),
        Mode::Maze => modes.maze.draw(screen, padded, bare),
    }
    dialogs::draw(screen, modes);
    if !modes.files.chooser.draw(screen) {
        modes.shell.keep_moving();
    }
    messages::draw(screen, modes);

    let context = screen.ui.ctx();
    modes.shell.focus = match context.memory(|memory| memory.focused()) {
        None => Focus::Board,
        Some(_) if context.text_edit_focused() => Focus::Text,
        Some(_) => Focus::Control,
    };
    output.actions.drain(..).for_each(|action| modes.shell.send(action));
    output
}

fn top_bar(screen: &mut Screen, bar: Rect, modes: &Modes) {
    let open = ("Open", FileAction::Ask(Purpose::Open).into());
    let fullscreen = ("Fullscreen", Action::Fullscreen(true));
    let own: Vec<(&str, Action)> = match modes.shell.mode {
        Mode::Play => vec![
            ("New", Dialog::New.into()),
            open,
            ("Save", Dialog::Save.into()),
            ("Library", PlayAction::Library.into()),
        ],
        Mode::Present => {
            vec![("Lessons", Dialog::Lessons.into()), ("Export", Dialog::Export.into()), fullscreen]
        }
        Mode::Camera => vec![
            ("Cameras", Dialog::Cameras.into()),
            open,
            ("Snapshot", FileAction::Ask(Purpose::Snapshot).into()),
        ],
        Mode::Maze => vec![
            ("New", Dialog::NewMaze.into()),
            open,
            ("Export", Dialog::Export.into()),
            fullscreen,
        ],
    };
    let links: Vec<_> = own
        .into_iter()
        .chain([("Settings", Dialog::Settings.into()), ("?", Dialog::Help.into())])
        .collect();

    let mut rest = bar.middle(bar.width() - PAD * 2.0, ROW);
    screen.label(
        rest.cut_left(96.0).translate(vec2(GAP, 0.0)),
        "Gridlight",
        0.0,
        Style::new(LEAD, Weight::Bold, screen.palette.text),
    );
    let right = rest.cut_right(LINKS).cut_right(Screen::links_width(&links, ROW, INSET));
    let tabs = bar.middle(rest.width().min(380.0), ROW + TIGHT);
    let tabs = tabs.translate(vec2((rest.max.x - tabs.max.x).min(0.0), 0.0));
    screen.fill(area(tabs), ROW, screen.palette.panel);
    for (tab, mode) in tabs.shrink(TIGHT).tiles(4, 1).zip(Mode::ALL) {
        screen.button(
            tab,
            Button::new(&format!("{mode:?}")).pill().on(mode == modes.shell.mode),
            mode,
        );
    }
    screen.links(right, &links, INSET);
}
