//! Camera's layout, and what is drawn on the picture.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::emath::RectTransform;
use bevy_egui::egui::{Align2, Id, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::drawing::{Overlay, Placement};
use super::scanner::Scanner;
use super::{controls, status};
use crate::app::action::{CameraAction, FileAction, Mode};
use crate::app::levels::Levels;
use crate::app::phase::Draw;
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{Height, LEAD, TITLE, WIDE};
use crate::app::ui::{self, Brush, Button, Screen, UiExt, text};
use crate::app::underlay::Underlay;
use crate::capture::Fault;
use crate::media::canvas::{Dash, Pen};
use crate::media::palette::{Colour, LIGHT};
use crate::vision::{Point, point};

const WAITING_CARD: Vec2 = vec2(520.0, 240.0);
const UPRIGHT_WAITING_CARD: Vec2 = vec2(520.0, 320.0);
/// A photo of one small puzzle is enlarged until that fills this share of the room, up to a limit.
const PUZZLE_SHARE: f32 = 0.85;
const MOST_ENLARGEMENT: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Mode).run_if(in_state(Mode::Camera)));
}

fn draw(
    screen: Res<Screen>,
    scanner: Res<Scanner>,
    mut overlay: ResMut<Overlay>,
    mut underlay: ResMut<Underlay>,
    mut levels: ResMut<Levels>,
) {
    let ui = &mut layout::body(&screen);
    overlay.placement = None;
    let is_blocked = !scanner.is_frozen && scanner.fault.as_ref().is_some_and(Fault::hides_picture);
    let seen = match &scanner.seen {
        Some(seen) if !is_blocked => seen,
        _ => return waiting(ui, scanner.fault.as_ref()),
    };
    // Bars of their own keep the controls off the puzzle.
    status::draw(ui, &scanner, &overlay, &mut levels);
    controls::dock(ui, &scanner);
    let room =
        Rect::from_x_y_ranges(screen.body.x_range(), ui.available_rect_before_wrap().y_range());
    let size = vec2(seen.picture.width() as f32, seen.picture.height() as f32);
    let upright = framing(&scanner, size, room);
    let mirrored = upright.with_min_x(upright.max.x).with_max_x(upright.min.x);
    let place = if scanner.is_mirrored { mirrored } else { upright };
    let shown = upright.intersect(room);
    underlay.picture(ui, seen.picture.clone(), place, room);
    let density = ui.pixels_per_point();
    overlay.placement = Some(Placement { whole: place * density, shown: shown * density });
    // A pixel's coordinates are those of its middle.
    let view_from_picture =
        RectTransform::from_to(Rect::from_min_size(pos2(-0.5, -0.5), size), place);
    outline(ui, &scanner, shown, view_from_picture);
    if let Some(at) = click(ui, shown).map(|at| view_from_picture.inverse() * at) {
        ui.send(CameraAction::Point(point(at.x, at.y)));
    }
}

/// Where the picture goes: all of it in view, or closer if it is a photo of one small puzzle.
fn framing(scanner: &Scanner, size: Vec2, room: Rect) -> Rect {
    let whole = (room.size() / size).min_elem();
    let is_alone = scanner.scan().is_some_and(|scan| scan.others.is_empty());
    let board = match scanner.board() {
        Some(board) if scanner.is_photo() && scanner.has_puzzle() && is_alone => board,
        _ => return Rect::from_center_size(room.center(), size * whole),
    };
    let as_shown = |at: Point| pos2(if scanner.is_mirrored { size.x - at.x } else { at.x }, at.y);
    let puzzle = Rect::from_points(&board.lattice.corners().map(as_shown));
    let filling = (room.size() / puzzle.size()).min_elem() * PUZZLE_SHARE;
    let scale = filling.min(whole * MOST_ENLARGEMENT).max(whole);
    let slack = (size * scale - room.size()).max(Vec2::ZERO) / 2.0;
    let shift = ((size / 2.0 - puzzle.center().to_vec2()) * scale).clamp(-slack, slack);
    Rect::from_center_size(room.center() + shift, size * scale)
}

fn click(ui: &Ui, picture: Rect) -> Option<Pos2> {
    let response = ui.interact(picture, Id::new("picture"), Sense::CLICK);
    if response.clicked() { response.interact_pointer_pos() } else { None }
}

/// Outlines the page's other puzzles, and the cell being corrected.
fn outline(ui: &Ui, scanner: &Scanner, shown: Rect, view_from_picture: RectTransform) {
    let mut brush = Brush(ui.painter_at(shown));
    let ring = |corners: [Point; 4]| -> Vec<[f32; 2]> {
        let closed = corners.iter().chain(&corners[..1]);
        closed.map(|at| (view_from_picture * pos2(at.x, at.y)).into()).collect()
    };
    for other in scanner.scan().iter().flat_map(|scan| &scan.others) {
        brush.line(&ring(other.corners()), 2.0, Dash::Dashed, ui.palette().accent);
    }
    if let (Some(board), Some(cell)) = (scanner.board(), scanner.cursor) {
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        let cursor = ring(corners.map(|[x, y]| board.lattice.in_cell(cell, x, y)));
        brush.line(&cursor, 6.0, Dash::Solid, Colour::WHITE);
        brush.line(&cursor, 3.0, Dash::Solid, LIGHT.accent);
    }
}

fn waiting(ui: &mut Ui, fault: Option<&Fault>) {
    let (title, words) = match fault {
        Some(fault) => (fault.title(), fault.to_string()),
        None => ("Starting…", "Hold a Sudoku up to the camera when the picture appears.".into()),
    };
    let size = if ui.is_upright() { UPRIGHT_WAITING_CARD } else { WAITING_CARD };
    layout::panel(&mut layout::middle(ui, size), WIDE, |ui| {
        ui.vertical_centered(|ui| text::line(ui, title, text::strong(ui, TITLE)));
        layout::dock(ui, Edge::Bottom, ui.height_of(Height::Large), |ui| {
            let open = Button::new("Open a picture", FileAction::Browse).primary();
            let paste = Button::new("Paste one", FileAction::Paste);
            ui::buttons(ui, [open, paste].map(|button| button.keyed().height(Height::Large)));
        });
        text::fitted(ui, &words, text::plain(ui, LEAD), Align2::CENTER_CENTER);
    });
}
