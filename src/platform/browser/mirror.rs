//! Keeping the page's text in step with the table.

use bevy::prelude::*;
use starboard_engine::{
    Mover,
    lineup::{Figure, Man, Spot},
    record,
};

use super::host;
use crate::{
    notice::{Notices, sentence},
    pacing::{Pacing, PacingSystems},
    play::ActiveMatch,
    storage::Saves,
    wording,
};

pub(super) fn plugin(app: &mut App) {
    let mirror_game = mirror_game.run_if(resource_changed::<ActiveMatch>);
    app.add_systems(
        Last,
        (mirror_game, mirror_status, report_settling).chain().after(PacingSystems),
    );
}

fn mirror_game(active: Res<ActiveMatch>) {
    if active.is_backdrop() {
        host::show_game("", "");
        return host::show_board(&men_in_words(&active), "");
    }
    // A try that counts must come back as itself, from the saves, and not as an opened record.
    let is_recoverable = active.live().mode().is_local_play() && active.live().allows_help();
    let record = is_recoverable.then(|| record::write(active.live().game()));
    host::show_game(&active.position().to_string(), &record.unwrap_or_default());
    host::show_board(&men_in_words(&active), &moves_in_words(&active));
}

fn men_in_words(active: &ActiveMatch) -> String {
    let describe = |man: &Man| match (man.figure, man.spot) {
        (_, Spot::Hole(hole)) => Some(hole.to_string()),
        (Figure::Piece(role), Spot::Cell(cell)) => Some(format!("{role} on {cell}")),
        (_, Spot::Hand(_, role)) => Some(format!("{role} in hand")),
        _ => None,
    };
    let army = |seat| {
        let men = active.men().iter().filter(|man| man.seat == seat).filter_map(describe);
        let finish = wording::finish(active.position(), seat).map(|finish| format!(" {finish}."));
        let (player, men) = (wording::with_partners(active.game(), seat), men.collect::<Vec<_>>());
        format!("{player}: {}.{}", men.join(", "), finish.unwrap_or_default())
    };
    let rules = wording::house_rules(active.position().rules());
    let rules = (!rules.is_empty()).then(|| format!("House rules: {}.", rules.join(", ")));
    rules.into_iter().chain(active.position().seats().map(army)).collect::<Vec<_>>().join(" ")
}

fn moves_in_words(active: &ActiveMatch) -> String {
    let position = active.position();
    let moves: Vec<_> =
        position.legal_moves().into_iter().map(|mv| position.describe(mv)).collect();
    match active.mover() {
        Mover::Person(_) => format!("Moves: {}", moves.join(", ")),
        _ => String::new(),
    }
}

fn mirror_status(active: Res<ActiveMatch>, notices: Res<Notices>, saves: Res<Saves>) {
    let play = if active.is_backdrop() { "No game is open.".into() } else { announcement(&active) };
    let unsaved = saves.has_unsaved().then(|| "Not saved.".into());
    let parts = [&play].into_iter().chain(&unsaved).chain(&notices.remark).chain(&notices.alerts);
    host::show_status(&parts.map(String::as_str).collect::<Vec<_>>().join(" "));
}

/// The last move, then whose turn it is or the result.
fn announcement(active: &ActiveMatch) -> String {
    let game = active.game();
    let last_move = (0..active.viewed()).rfind(|&index| !game.is_idle(index)).map(|index| {
        let position = &game.positions()[index];
        format!(
            "{} played {}.",
            wording::name(game, position.turn()),
            position.describe(game.moves()[index])
        )
    });
    let (headline, detail) = wording::status(active);
    let sentences = last_move.into_iter().chain([headline, detail].map(sentence));
    sentences.collect::<Vec<_>>().join(" ")
}

pub(super) fn report_settling(pacing: Res<Pacing>) {
    host::settle(pacing.is_drawn(), pacing.is_settled());
}
