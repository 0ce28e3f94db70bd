//! A puzzle's rules in words, and the dialog that has room for them all.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;

use crate::app::action::Dialog;
use crate::app::phase::Draw;
use crate::app::platform::Games;
use crate::app::ui::scale::{BODY, LEAD};
use crate::app::ui::{self, Screen, UiExt, dialog, text};
use crate::media::canvas::{Style, Weight};
use crate::media::words::joined;
use crate::sudoku::Rules;
use crate::sudoku::game::{Game, Referee};
use crate::sudoku::generator::Kind;

const WIDTH: f32 = 560.0;
/// The most digits that have a key each.
pub const ONE_FIGURE: usize = 9;

/// What there is to say of a puzzle. A part is empty where there is nothing.
pub struct Briefing {
    /// Its title and author.
    credit: String,
    /// The rules that are enforced, or else what is checked instead.
    checks: Vec<String>,
    /// The rules in the setter's own words.
    prose: String,
}

impl Briefing {
    pub fn of(game: &Game) -> Self {
        let about = game.record().puzzle.about();
        let credit = about.credit().unwrap_or_default();
        let unknown = || {
            format!("Gridlight does not know these rules: {}.", joined(&about.unknown_rules, "and"))
        };
        let checks = match &game.position().referee {
            Referee::Rules(rules) => rules.statements(),
            Referee::Solution(_) => {
                vec!["Checked only against the setter's solution, with no hints.".into(), unknown()]
            }
            Referee::Nobody => {
                vec!["Nothing can be checked, since no solution came with it.".into(), unknown()]
            }
        };
        Self { credit, checks, prose: about.prose.trim().into() }
    }

    /// Whether a game needs one. Everyone knows the classic rules.
    pub fn is_due(game: &Game) -> bool {
        let about = game.record().puzzle.about();
        let is_classic = game.position().referee.rules().is_some_and(|rules| rules.is_classic());
        !(is_classic && about.title.is_empty() && about.prose.is_empty())
    }

    pub fn paragraphs(self) -> impl Iterator<Item = String> {
        let parts = [self.credit].into_iter().chain(self.checks).chain([self.prose]);
        parts.filter(|part| !part.is_empty())
    }
}

/// `9×9 Killer`, or `6×6 variant` if its rules are not all known.
pub fn kind_name(size: usize, rules: Option<&Rules>) -> String {
    let size = format!("{size}×{size}");
    match rules {
        Some(rules) if rules.size() == Kind::CLASSIC.size() => format!("{size} {}", rules.name()),
        Some(rules) => rules.name(),
        None => format!("{size} variant"),
    }
}

/// How to type what has no key, on a board that has such values.
pub fn typing_tip(game: &Game) -> Option<String> {
    let size = game.position().rules.size();
    (size > ONE_FIGURE).then(|| format!("For 10 to {size}, type one figure after the other."))
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(in_state(Dialog::Rules)),
    );
}

fn draw(screen: Res<Screen>, games: Res<Games>) {
    let Briefing { credit, checks, prose } = Briefing::of(games.game());
    dialog::page(&screen, "Rules", WIDTH, |ui| {
        let style = Style::new(BODY, Weight::Regular, ui.palette().text);
        if !credit.is_empty() {
            text::paragraph(ui, &credit, text::strong(ui, LEAD));
        }
        for line in &checks {
            text::paragraph(ui, line, style);
        }
        if !prose.is_empty() {
            ui::section(ui, "In the setter's words");
            text::paragraph(ui, &prose, style);
        }
    });
}
