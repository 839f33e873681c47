//! Wins and losses: against the computer by game and level, and among friends by name.

use bevy_egui::egui::{Align2, FontId, Rect, RichText, Sense, Ui, vec2};
use starboard_engine::{Kind, Level};

use super::curve;
use crate::{
    language::{Joint, Text, ToText, labelled, say},
    storage::{RatedGames, Results, Saves, Tally},
    ui::{
        theme,
        widgets::{self, Wording},
    },
};

fn friend(name: &str) -> Text {
    Text::Name(name.into(), Box::new(say!(a_friend)))
}

pub(super) fn show(ui: &mut Ui, saves: &Saves, rated: &RatedGames) {
    for kind in Kind::BOTH {
        curve::show(ui, kind, rated);
    }
    let Results { plain, variants, friends } = Results::of(saves);
    let has_variants = variants.as_flattened().iter().any(|&games| games > 0);
    let variants = has_variants.then_some((say!(results_star_checkers_with), variants));
    for (title, tallies) in
        Kind::BOTH.map(|kind| kind.to_text()).into_iter().zip(plain).chain(variants)
    {
        let rows = Level::ALL.map(|level| level.to_text()).into_iter().zip(tallies);
        show_table(
            ui,
            &title,
            rows.map(|(level, tally)| (level.clone(), say!(against_level, title, level), tally)),
        );
    }
    for (title, friends) in
        [say!(results_friends), say!(results_friends_with_house_rules)].iter().zip(&friends)
    {
        if !friends.is_empty() {
            show_table(
                ui,
                title,
                friends.iter().map(|(name, tally)| {
                    (friend(name), Joint::Comma.join([title, &friend(name)]), *tally)
                }),
            );
        }
    }
    widgets::note(ui, say!(results_rung_counts_as));
}

/// Each row is a name, its fuller form for a screen reader, and its games.
fn show_table(ui: &mut Ui, title: &Text, rows: impl Iterator<Item = (Text, Text, Tally)>) {
    widgets::legend(ui, title);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        rows.for_each(|(name, spoken, tally)| show_tally(ui, name, &spoken, tally));
    });
}

fn show_tally(ui: &mut Ui, name: Text, spoken: &Text, tally: Tally) {
    let response = ui.allocate_response(vec2(ui.available_width(), 40.0), Sense::hover());
    let verdicts: [fn(usize) -> Text; 3] = [
        |games| say!(games_won, games),
        |games| say!(games_drawn, games),
        |games| say!(games_lost, games),
    ];
    let parts = tally.into_iter().zip(verdicts).filter(|&(games, _)| games > 0);
    let parts: Vec<_> = parts.map(|(games, verdict)| verdict(games)).collect();
    let words = if parts.is_empty() { say!(not_played_yet) } else { Joint::Comma.join(parts) };
    let spoken = labelled(spoken, &words);
    widgets::speak(ui, &response, &spoken);

    ui.painter().rect_filled(response.rect, 8, theme::WELL);
    let inside = response.rect.shrink2(vec2(12.0, 6.0));
    let words = ui.word(words);
    let taken = ui
        .painter()
        .layout_no_wrap(words.clone(), FontId::proportional(13.5), theme::MUTED)
        .size()
        .x;
    let room =
        inside.with_max_x(inside.right() - taken - theme::GAP).with_max_y(inside.bottom() - 6.0);
    widgets::write_fitted(
        ui,
        room,
        Align2::LEFT_TOP,
        name,
        FontId::proportional(16.0),
        theme::TEXT,
    );
    widgets::write(ui, inside.shrink(2.0), Align2::RIGHT_TOP, RichText::new(words).small().weak());
    let mut bar = Rect::from_min_max(inside.left_bottom() - vec2(0.0, 4.0), inside.max);
    ui.painter().rect_filled(bar, 2, theme::RAISED);
    let per_game = inside.width() / tally.iter().sum::<usize>().max(1) as f32;
    for (games, fill) in tally.into_iter().zip([theme::BRASS, theme::MUTED, theme::LOSS]) {
        bar.set_width(per_game * games as f32);
        ui.painter().rect_filled(bar, 2, fill);
        bar.min.x = bar.max.x;
    }
}
