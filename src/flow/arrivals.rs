//! What the game is launched with, and the records, links and backups that arrive later.

use std::cmp::Ordering;

use bevy::{ecs::system::SystemParam, prelude::*};
use starboard_engine::{
    Game, Match, Mode, Mover, Rules,
    daily::{self, Finish, Report},
    link::Link,
    notes::NoteError,
    record,
};

use starboard_wire::{AddressError, Invitation};

use super::{Enter, Learn, Visit, begin::Present};
use crate::{
    Incoming, Launch,
    coach::Editor,
    language::{Text, ToText, say},
    notice::Notices,
    outside::NamedServer,
    play::{ActiveMatch, Origin},
    schedule::AppSystems,
    settings::Settings,
    storage::{Backup, Import, Imports, Progress, Saves, Try},
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_first_screen)
        .add_systems(Update, open_arrivals.in_set(AppSystems::Select));
}

/// Where arrivals go.
#[derive(SystemParam)]
struct Inbox<'w, 's> {
    commands: Commands<'w, 's>,
    saves: ResMut<'w, Saves>,
    imports: ResMut<'w, Imports>,
    settings: ResMut<'w, Settings>,
    progress: ResMut<'w, Progress>,
    notices: ResMut<'w, Notices>,
    named: Res<'w, NamedServer>,
    active: Res<'w, ActiveMatch>,
}

/// A game from the command line is saved only from its first change on: the file is still there.
fn open_first_screen(mut launch: ResMut<Launch>, mut inbox: Inbox) {
    match (<[Game; 1]>::try_from(std::mem::take(&mut launch.records)), inbox.saves.last_played()) {
        (Ok([game]), _) => inbox.open_game(game, false, false),
        (Err(games), _) if !games.is_empty() => inbox.list(games, Vec::new()),
        (_, Some(last)) => inbox.commands.trigger(Present { active: last.clone(), is_kept: false }),
        (_, None) => inbox.commands.trigger(Visit::Home),
    }
}

fn open_arrivals(mut arrivals: MessageReader<Incoming>, mut inbox: Inbox) {
    for Incoming { source, bytes } in arrivals.read() {
        if let Err(error) = inbox.open(bytes) {
            inbox.notices.alert(failure(source).then(error));
        }
    }
}

fn failure(source: &str) -> Text {
    match source {
        Incoming::LINK => say!(link_not_opened),
        Incoming::PASTED => say!(text_not_opened),
        file => say!(file_not_opened, file = Text::verbatim(file)),
    }
}

/// A game in which nobody has moved yet is the player's own to play, unless it has variations.
fn arrived(game: Game, is_by_message: bool) -> ActiveMatch {
    if game.moves().is_empty() && !game.continuations(&[]).is_empty() {
        return ActiveMatch::new(Match::new(game, Mode::Study), Origin::Analysis);
    }
    let is_begun = !game.moves().is_empty() || game.outcome().is_some();
    let live = if is_by_message { Match::received(game) } else { Match::new(game, Mode::Play) };
    let mut active = ActiveMatch::new(live, if is_begun { Origin::Received } else { Origin::Own });
    if let Mover::Person(seat) = active.mover() {
        active.nearest = seat;
    }
    active
}

impl Inbox<'_, '_> {
    fn open(&mut self, bytes: &[u8]) -> Result<(), Text> {
        if bytes.len() > Incoming::MAX_BYTES {
            return Err(say!(too_large, bytes = Incoming::MAX_BYTES));
        }
        let text = record::decode(bytes);
        if let Some(backup) = Backup::read(&text).transpose().map_err(said)? {
            *self.settings = backup.settings.clone();
            self.progress.absorb(backup.progress.clone());
            self.saves.edit_keyring(|keyring| keyring.absorb(&backup.keyring));
            self.import(Import::of_backup(backup));
            return Ok(());
        }
        // A record comes first, since one of its comments may quote a link.
        let (mut games, mut faults) = (Vec::new(), Vec::new());
        for game in record::read_each(&text).unwrap_or_else(|error| vec![Err(error)]) {
            match game {
                Ok(game) => games.push(game),
                Err(fault) => faults.push(fault.to_text()),
            }
        }
        match (games.len(), faults.first()) {
            (0, _)
                if let Some(invitation) = Invitation::find(&text, self.named.server.as_ref()) =>
            {
                self.enter(invitation)?
            }
            (0, _) if let Some(position) = record::read_position(&text, self.edited_rules()) => {
                self.commands.trigger(Learn::Open(position.map_err(said)?))
            }
            (0, Some(fault)) => {
                match Link::find(&text).ok_or_else(|| fault.clone())?.map_err(said)? {
                    Link::Game(game) => self.open_game(game, text.contains("game="), true),
                    Link::Daily(report) => self.add_friend(&report)?,
                }
            }
            (1, None) => self.open_game(games.remove(0), false, true),
            _ => self.list(games, faults),
        }
        Ok(())
    }

    fn edited_rules(&self) -> Rules {
        Editor::sketch(&self.active).map_or_else(Rules::default, |sketch| sketch.table.rules())
    }

    fn check_notes(&mut self, game: &Game) {
        if game.notes().is_cut() {
            self.notices.alert(say!(notes_cut).then(NoteError::Full));
        }
    }

    /// Of two copies of one game, the one that has gone further is opened, in the stored one's
    /// place. Copies that have gone different ways are both kept.
    fn open_game(&mut self, game: Game, is_shared_link: bool, is_kept: bool) {
        self.check_notes(&game);
        let is_by_message = is_shared_link || game.id().is_some();
        // Any stored game would go on from an anonymous one without moves.
        let says_little = game.id().is_none() && game.seed == 0 && game.moves().is_empty();
        let copy = self.saves.find_copy(&game, u32::MAX);
        let mut active = arrived(game.clone(), is_by_message);
        let stored_game = copy.as_ref().map(|(stored, _)| stored.record().clone());
        match copy {
            Some((stored, Ordering::Less)) => {
                (active.slot, active.origin) = (stored.slot, stored.origin)
            }
            Some((stored, Ordering::Equal)) => active = stored,
            Some((stored, Ordering::Greater)) if !says_little => {
                self.notices.lasting_remark(say!(this_game_has_gone));
                active = stored;
            }
            _ => {}
        }
        let known = stored_game.filter(|_| active.slot.is_some());
        known.iter().chain([&game]).for_each(|copy| _ = active.adopt_notes(copy));
        if active.outcome().is_some() {
            active = active.in_mode(Mode::Study);
        }
        self.commands.trigger(Present { active, is_kept });
    }

    fn enter(&mut self, invitation: Result<Invitation, AddressError>) -> Result<(), Text> {
        let NamedServer { server, is_exclusive } = &*self.named;
        if *is_exclusive && server.is_none() {
            return Err(say!(invitation_without_server));
        }
        let invitation = invitation.map_err(said)?;
        if *is_exclusive && server.as_ref() != Some(&invitation.server) {
            return Err(say!(invitation_elsewhere));
        }
        self.commands.trigger(Enter { invitation, is_host: false });
        Ok(())
    }

    fn list(&mut self, games: Vec<Game>, faults: Vec<Text>) {
        games.iter().for_each(|game| self.check_notes(game));
        self.import(Import::of_games(games.into_iter().map(|game| arrived(game, false)), faults));
    }

    fn import(&mut self, import: Import) {
        self.imports.0.push_back(import);
        self.commands.trigger(Visit::Games);
    }

    fn add_friend(&mut self, report: &Report) -> Result<(), Text> {
        let game = daily::finished(report.date(), report.moves().iter().map(ToString::to_string))
            .map_err(said)?;
        let friend = Try::of(&game, report.name());
        let player = wording::friend(&friend);
        let verdict = match Finish::of(&game) {
            Some(Finish::Won(moves)) => say!(friend_won, player, moves),
            Some(Finish::Short(moves)) => {
                say!(friend_short, moves, player)
            }
            _ => say!(friend_gave_up, player),
        };
        let is_own_name = report.name() == self.settings.name.trim();
        let remark = self.saves.edit_day(report.date(), |day| match () {
            () if is_own_name && day.is_own(&friend) => say!(own_moves),
            () if day.welcome(friend) => verdict,
            () => say!(day_table_full),
        });
        self.commands.trigger(Visit::Day(report.date()));
        self.notices.lasting_remark(remark);
        Ok(())
    }
}

fn said(error: impl ToText) -> Text {
    error.to_text()
}
