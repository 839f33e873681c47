//! Keeping the page's text in step with the table.

use bevy::prelude::*;
use starboard_engine::{
    Mover,
    lineup::{Figure, Man, Spot},
    record,
};

use super::host;
use crate::{
    language::{Joint, Language, Switching, Text, ToText, labelled, say},
    notice::Notices,
    pacing::{Pacing, PacingSystems},
    play::ActiveMatch,
    storage::Saves,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    let mirror_game =
        mirror_game.run_if(resource_changed::<ActiveMatch>.or_eager(resource_changed::<Language>));
    app.add_systems(
        Last,
        (mirror_game, mirror_status, report_settling).chain().after(PacingSystems),
    );
}

fn mirror_game(active: Res<ActiveMatch>, language: Res<Language>) {
    let men = language.word(men_in_words(&active));
    if active.is_backdrop() {
        host::show_game("", "");
        return host::show_board(&men, "");
    }
    // A try that counts must come back as itself, from the saves, and not as an opened record.
    let is_recoverable = active.live().mode().is_local_play() && active.live().allows_help();
    let record = is_recoverable.then(|| record::write(active.live().game()));
    host::show_game(&active.position().to_string(), &record.unwrap_or_default());
    host::show_board(&men, &language.word(moves_in_words(&active)));
}

fn men_in_words(active: &ActiveMatch) -> Text {
    let describe = |man: &Man| match (man.figure, man.spot) {
        (_, Spot::Hole(hole)) => Some(hole.to_text()),
        (Figure::Piece(piece), Spot::Cell(cell)) => Some(say!(piece_on_cell, piece, cell)),
        (_, Spot::Hand(_, piece)) => Some(say!(piece_in_hand, piece)),
        _ => None,
    };
    let army = |seat| {
        let men = Joint::Comma
            .join(active.men().iter().filter(|man| man.seat == seat).filter_map(describe));
        labelled(wording::with_partners(active.game(), seat), men)
            .then(wording::finish(active.position(), seat))
    };
    let rules = wording::house_rules(active.position().rules());
    let rules = (!rules.is_empty()).then(|| labelled(say!(house_rules), Joint::Comma.join(rules)));
    Joint::Sentence.join(rules.into_iter().chain(active.position().seats().map(army)))
}

fn moves_in_words(active: &ActiveMatch) -> Option<Text> {
    let position = active.position();
    let moves =
        Joint::Comma.join(position.legal_moves().into_iter().map(|mv| Text::of_move(position, mv)));
    matches!(active.mover(), Mover::Person(_)).then(|| say!(legal_moves, moves))
}

fn mirror_status(
    active: Res<ActiveMatch>,
    notices: Res<Notices>,
    saves: Res<Saves>,
    language: Res<Language>,
) {
    let play = if active.is_backdrop() { say!(no_game_open) } else { announcement(&active) };
    let unsaved = saves.has_unsaved().then(|| say!(not_saved));
    let alerts = Joint::Sentence.join(notices.alerts.iter().map(Text::verbatim));
    host::show_status(&language.word(play.then(unsaved).then(&notices.remark).then(alerts)));
}

/// The last move, then whose turn it is or the result.
fn announcement(active: &ActiveMatch) -> Text {
    let game = active.game();
    let last_move = (0..active.viewed()).rfind(|&index| !game.is_idle(index)).map(|index| {
        let position = &game.positions()[index];
        say!(
            player_played,
            player = wording::name(game, position.turn()),
            mv = Text::of_move(position, game.moves()[index])
        )
    });
    let (headline, detail) = wording::status(active);
    last_move.to_text().then(headline).then(detail)
}

/// The curtain stays down until the player's language has come, or failed to.
pub(super) fn report_settling(
    pacing: Res<Pacing>,
    language: Option<Res<Language>>,
    switching: Option<Res<Switching>>,
) {
    let is_worded = !language.zip(switching).is_some_and(|(language, it)| it.is_waiting(&language));
    host::settle(pacing.is_drawn() && is_worded, pacing.is_settled() && is_worded);
}
