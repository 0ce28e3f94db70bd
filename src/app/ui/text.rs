//! Labels and paragraphs. Text that does not fit steps down the type scale.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Align2, Color32, FontId, Galley, Rect, pos2};

use super::{CAPTION, SIZES, Screen, colour, theme};
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::Colour;

/// A style at its own size and then at each smaller one of the scale.
fn steps_down(style: Style) -> impl Iterator<Item = Style> {
    SIZES
        .into_iter()
        .filter(move |&size| size <= style.size)
        .map(move |size| Style { size, ..style })
}

impl Screen<'_> {
    pub fn plain(&self, size: f32) -> Style {
        Style::new(size, Weight::Regular, self.palette.muted)
    }

    pub fn strong(&self, size: f32) -> Style {
        Style::new(size, Weight::SemiBold, self.palette.text)
    }

    /// The style in which one line fits a width, below the scale if it must be.
    pub(super) fn fitted(&mut self, text: &str, width: f32, style: Style) -> Style {
        let most = style.size * width / style.width(text).max(1.0);
        steps_down(style).find(|style| style.size <= most).unwrap_or_else(|| {
            self.note_cramped(text);
            Style { size: most.floor().clamp(1.0, CAPTION), ..style }
        })
    }

    /// One line. `anchor` runs from 0 at the left to 1 at the right.
    pub fn label(&mut self, rect: Rect, text: &str, anchor: f32, style: Style) {
        let style = self.fitted(text, rect.width(), style);
        self.text(text, [rect.min.x + rect.width() * anchor, rect.center().y], anchor, style);
        self.describe(rect, text, false);
    }

    /// A small heading in capitals.
    pub fn heading(&mut self, rect: Rect, text: &str, colour: Colour) {
        self.label(rect, &text.to_uppercase(), 0.0, Style::new(CAPTION, Weight::Bold, colour));
    }

    /// Text broken into lines. Centred lines are made about equally long.
    pub fn wrapped(&self, text: &str, width: f32, align: Align, style: Style) -> Arc<Galley> {
        let at = |width: f32| {
            let font = FontId::new(style.size, theme::family(style.weight));
            let mut job = LayoutJob::simple(text.into(), font, colour(style.colour), width);
            job.halign = align;
            self.ui.painter().layout_job(job)
        };
        let widest = at(width);
        let lines = widest.rows.len();
        let even = (align == Align::Center && lines > 1)
            .then(|| at((style.width(text) / lines as f32 + style.size * 3.0).min(width)));
        even.filter(|even| even.rows.len() == lines).unwrap_or(widest)
    }

    /// Wrapped text, placed by `align`.
    pub fn paragraph(&mut self, rect: Rect, text: &str, align: Align2, style: Style) {
        let laid_out = |style| self.wrapped(text, rect.width(), align.x(), style);
        let fits = |galley: &Arc<Galley>| galley.size().y <= rect.height() + 1.0;
        let galley = steps_down(style).map(laid_out).find(fits).unwrap_or_else(|| {
            let mut tiny = [11.0, 10.0].into_iter().map(|size| laid_out(Style { size, ..style }));
            tiny.find(fits).unwrap_or_else(|| laid_out(Style { size: 9.0, ..style }))
        });
        if galley.job.sections.iter().any(|section| section.format.font_id.size < CAPTION) {
            self.note_cramped(text);
        }
        let top = align.align_size_within_rect(galley.size(), rect).min.y;
        let corner = pos2(align.pos_in_rect(&rect).x, top);
        self.ui.painter().with_clip_rect(rect.expand(2.0)).galley(
            corner,
            galley,
            Color32::PLACEHOLDER,
        );
        self.describe(rect, text, true);
    }
}
