//! The line over the picture that says what has been read, or what to do.

use bevy_egui::egui::{Align2, Rect, vec2};

use super::{CameraAction, Scanner};
use crate::app::ui::{BODY, Button, Cut, PAD, ROW, Screen, area};
use crate::capture::Fault;
use crate::media::canvas::{Pen, around};
use crate::media::words::sentence;
use crate::vision::Problem;
use crate::vision::overlay::View;

impl Scanner {
    fn status(&self) -> (bool, String) {
        let Some(scan) = self.seen.as_ref().and_then(|seen| seen.scan.as_ref()) else {
            return (false, "Looking for a puzzle…".into());
        };
        let words = self.drawing().and_then(|drawing| drawing.words.as_deref());
        let others = if scan.others.is_empty() { "" } else { " · click the other grid to switch" };
        let text = match (scan.problem(), scan.reading().zip(self.level)) {
            _ if self.fault == Some(Fault::Corrupt) => Fault::Corrupt.to_string(),
            (None, _) if self.view == View::Hint && words.is_some() => {
                words.unwrap_or_default().into()
            }
            (None, Some((reading, (_, level)))) => {
                format!(
                    "{level} · {} givens{}{others}",
                    reading.givens.filled().len(),
                    words.map_or(String::new(), |words| format!(" · {words}"))
                )
            }
            (Some(Problem::NoGrid), _) if !self.is_still() => {
                "Hold a Sudoku up to the camera.".into()
            }
            (Some(problem), _) if scan.board.is_ok() && self.is_still() => {
                format!("{} Click a cell to correct it.", sentence(problem))
            }
            (
                Some(
                    problem @ (Problem::Clash(_)
                    | Problem::Doubtful
                    | Problem::NoSolution
                    | Problem::MultipleSolutions),
                ),
                _,
            ) => {
                format!("{} Freeze the picture to correct it.", sentence(problem))
            }
            (problem, _) => problem.map(sentence).unwrap_or_default(),
        };
        (scan.problem().is_none(), text)
    }

    pub(super) fn draw_status(&self, screen: &mut Screen, mut row: Rect) {
        if !self.is_still() {
            let pill = row.cut_right(84.0);
            screen.fill(area(pill), ROW, screen.palette.panel);
            screen.label(pill, &format!("{} FPS", self.arrivals.len()), 0.5, screen.plain(BODY));
        } else if self.reading().is_none_or(|reading| reading.givens.filled().len() < 15) {
            screen.button(
                row.cut_right(170.0),
                Button::new("Open it as a maze").pill(),
                CameraAction::AsMaze,
            );
        }
        let (solved, text) = self.status();
        let pill =
            row.with_max_x(row.max.x.min(row.min.x + screen.strong(BODY).width(&text) + 64.0));
        screen.fill(area(pill), ROW, screen.palette.panel);
        let dot = around((pill.left_center() + vec2(22.0, 0.0)).into(), 5.0);
        if solved {
            screen.fill(dot, 5.0, screen.palette.good)
        } else {
            screen.outline(dot, 5.0, 2.0, false, screen.palette.attention)
        }
        screen.paragraph(
            pill.shrink2(vec2(PAD, 2.0)).with_min_x(pill.min.x + 38.0),
            &text,
            Align2::LEFT_CENTER,
            screen.strong(BODY),
        );
    }
}
