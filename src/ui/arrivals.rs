//! What the game is launched with, and the records, links and backups that arrive later.

use std::error::Error;

use bevy::prelude::*;
use starboard_engine::{
    Game, Seat,
    daily::{self, Report},
    link::Link,
    record,
};

use super::navigation::{Navigator, Screen};
use crate::{
    Incoming, Launch,
    play::ActiveMatch,
    schedule::AppSystems,
    settings::Settings,
    storage::{self, Day, Restored, Standing, Try},
    wording::count,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_first_screen)
        .add_systems(Update, open_arrivals.in_set(AppSystems::Select));
}

/// A game from the command line is saved only from its first change on: the file is still there.
fn open_first_screen(mut launch: ResMut<Launch>, mut navigator: Navigator) {
    match (
        <[Game; 1]>::try_from(std::mem::take(&mut launch.records)),
        navigator.saves.last_played(),
    ) {
        (Ok([game]), _) => {
            let active = match_for(game, &mut navigator);
            navigator.show(active);
        }
        (Err(games), _) if !games.is_empty() => list(games, &mut navigator),
        (_, Some(last)) => {
            let last = last.clone();
            navigator.show(last);
        }
        (_, None) => navigator.go_home(),
    }
}

fn open_arrivals(
    mut arrivals: MessageReader<Incoming>,
    mut navigator: Navigator,
    mut settings: ResMut<Settings>,
) {
    for Incoming { source, bytes } in arrivals.read() {
        if let Err(error) = open(bytes, &mut navigator, &mut settings) {
            navigator.notices.alert(format!("{source} could not be opened: {error}"));
        }
    }
}

fn open(
    bytes: &[u8],
    navigator: &mut Navigator,
    settings: &mut ResMut<Settings>,
) -> Result<(), Box<dyn Error>> {
    if bytes.len() > Incoming::MAX_BYTES {
        return Err(format!("it is larger than {} bytes", Incoming::MAX_BYTES).into());
    }
    let text = record::decode(bytes);
    if storage::is_backup(&text) {
        let Restored { settings: theirs, added, faults } = navigator.saves.restore(&text)?;
        if let Some(first) = faults.first() {
            let damaged = count(faults.len(), "damaged game");
            navigator.notices.alert(format!("The import left out {damaged}: {first}"));
        }
        **settings = theirs;
        navigator.leave_for(Screen::Games);
        let added = count(added, "new game");
        navigator
            .notices
            .lasting_remark(format!("Imported your settings, daily results and {added}"));
        return Ok(());
    }
    // A record comes first, since one of its comments may quote a link.
    let games = match record::read_all(&text) {
        Ok(games) => games,
        Err(error) => match Link::find(&text).ok_or(error)?? {
            Link::Game(game) => vec![game],
            Link::Daily(report) => return add_friend(&report, navigator),
        },
    };
    match <[Game; 1]>::try_from(games) {
        Ok([game]) => {
            let active = match_for(game, navigator);
            navigator.play(active);
        }
        Err(games) => list(games, navigator),
    }
    Ok(())
}

/// A game that goes on from a stored one takes its place, and is seen from the side to move.
fn match_for(game: Game, navigator: &mut Navigator) -> ActiveMatch {
    let earlier = navigator.saves.earlier_form(&game);
    let (turn, is_over) = (game.position().turn(), game.outcome().is_some());
    let is_by_message = !is_over && game.people().count() > 1 && game.player(turn).level.is_none();
    let mut active = ActiveMatch::play(game);
    if let Some(place) = earlier.as_ref().and_then(ActiveMatch::place) {
        active.keep_in(place);
    }
    if is_over {
        active = active.replaying();
    }
    match earlier {
        Some(earlier) if earlier.game() == active.game() => active.seen_from(earlier.nearest()),
        _ if is_by_message => active.seen_from(turn),
        _ => active,
    }
}

fn list(games: Vec<Game>, navigator: &mut Navigator) {
    let (found, added) = (count(games.len(), "game"), navigator.saves.import(games));
    navigator.leave_for(Screen::Games);
    navigator.notices.lasting_remark(format!("Found {found}, and added {added}"));
}

fn add_friend(report: &Report, navigator: &mut Navigator) -> Result<(), Box<dyn Error>> {
    let mut game = daily::replay(report.date(), report.moves().iter().map(ToString::to_string))?;
    if game.outcome().is_none() {
        game.resign(Seat::FIRST)?;
    }
    let name = Some(report.name()).filter(|name| !name.is_empty()).unwrap_or("A friend");
    let friend = Try::of(&game, name);
    let verdict = match friend.standing {
        Standing::Won(moves) => format!("{name} won in {moves} moves"),
        _ => format!("{name} did not win"),
    };
    let remark = navigator.saves.edit_day(report.date(), |day| match day.is_own(&friend) {
        true => "Those are your own moves".into(),
        false if day.friends.len() == Day::MOST_FRIENDS => "That day’s table is full".into(),
        false => {
            day.welcome(friend);
            format!("Checked: {verdict}")
        }
    });
    navigator.go_to_day(report.date());
    navigator.notices.lasting_remark(remark);
    Ok(())
}
