//! Keeping the page's text in step with the table.

use bevy::prelude::*;
use starboard_engine::{
    lineup::{Figure, Man, Spot},
    record,
};

use super::host;
use crate::{
    notice::{Notices, sentence},
    pacing::Pacing,
    play::{Mover, Sitting},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    let mirror_game = mirror_game.run_if(resource_changed::<Sitting>);
    app.add_systems(Last, (mirror_game, mirror_status, report_settling).chain());
}

fn mirror_game(sitting: Res<Sitting>) {
    if sitting.is_backdrop() {
        host::show_game("", "");
        return host::show_board("", "");
    }
    // A try that counts must come back as itself, from the saves, and not as an opened record.
    let is_recoverable = sitting.is_in_play() && !sitting.is_counted();
    let record = is_recoverable.then(|| record::write(&sitting.game_as_viewed()));
    host::show_game(&sitting.position().to_string(), &record.unwrap_or_default());
    host::show_board(&men_in_words(&sitting), &moves_in_words(&sitting));
}

fn men_in_words(sitting: &Sitting) -> String {
    let describe = |man: &Man| match (man.figure, man.spot) {
        (_, Spot::Hole(hole)) => Some(hole.to_string()),
        (Figure::Piece(role), Spot::Cell(cell)) => Some(format!("{role} on {cell}")),
        (_, Spot::Hand(_, role)) => Some(format!("{role} in hand")),
        _ => None,
    };
    let army = |seat| {
        let men = sitting.men().iter().filter(|man| man.seat == seat).filter_map(describe);
        format!("{}: {}.", wording::name(sitting.game(), seat), men.collect::<Vec<_>>().join(", "))
    };
    sitting.position().seats().map(army).collect::<Vec<_>>().join(" ")
}

fn moves_in_words(sitting: &Sitting) -> String {
    let position = sitting.position();
    let moves: Vec<_> =
        position.legal_moves().into_iter().map(|mv| position.describe(mv)).collect();
    match sitting.mover() {
        Mover::Person(_) => format!("Moves: {}", moves.join(", ")),
        _ => String::new(),
    }
}

fn mirror_status(sitting: Res<Sitting>, notices: Res<Notices>) {
    let play =
        if sitting.is_backdrop() { "No game is open.".into() } else { announcement(&sitting) };
    let parts = [&play].into_iter().chain(&notices.remark).chain(&notices.alerts);
    host::show_status(&parts.map(String::as_str).collect::<Vec<_>>().join(" "));
}

/// The last move, then whose turn it is or the result.
fn announcement(sitting: &Sitting) -> String {
    let game = sitting.game();
    let last_move = sitting.viewed().checked_sub(1).map(|index| {
        let position = &game.positions()[index];
        format!(
            "{} played {}.",
            wording::name(game, position.turn()),
            position.describe(game.moves()[index])
        )
    });
    let (headline, detail) = wording::status(sitting);
    let sentences = last_move.into_iter().chain([headline, detail].map(sentence));
    sentences.collect::<Vec<_>>().join(" ")
}

fn report_settling(pacing: Res<Pacing>) {
    host::settle(pacing.is_drawn(), pacing.is_settled());
}
