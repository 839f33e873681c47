//! The one system that changes the match on the table.

use bevy::{platform::time::Instant, prelude::*, window::RequestRedraw};
use starboard_engine::{Action, Game, Match, Mode, Move, Refusal, Rules, notes::Annotation};

use super::{ActiveMatch, Relayed, Revision};
use crate::{notice::Notices, schedule::AppSystems};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ActiveMatch::backdrop(Game::new(Rules::default().start())))
        .add_message::<Intent>()
        .add_message::<Change>()
        .add_message::<Relayed>()
        .add_systems(Update, carry_out.in_set(AppSystems::Apply));
}

/// Something that a person or the computer wants done.
#[derive(Message, Clone, Debug)]
pub(crate) enum Intent {
    /// Put another match on the table.
    Open(Box<ActiveMatch>),
    /// Take this action, unless the match has changed since it was chosen.
    Act(Action, Revision),
    /// Take back a turn, or go on from a finished game without its ending.
    Undo,
    /// Show the table after this many moves. The match stays as it is, and its clock runs.
    View(usize),
    /// On the study board, show the table after this line.
    Show(Vec<Move>),
    /// The same, with a change to the notes on its last move.
    Annotate(Vec<Move>, Annotation),
    /// Undo or redo as far as the viewed move.
    PlayFromHere,
    /// Show the match as a room's referee had it at this moment.
    Follow(Box<Match>, Instant),
}

impl ActiveMatch {
    pub(crate) const fn intend(&self, action: Action) -> Intent {
        Intent::Act(action, self.revision())
    }

    pub(crate) fn intend_move(&self, mv: Move) -> Intent {
        match self.is_study() {
            true => self.explore([mv]),
            false => self.intend(Action::Move(self.position().turn(), mv)),
        }
    }

    /// Plays `moves` on the study board, and then any passes that are forced.
    pub(crate) fn explore(&self, moves: impl IntoIterator<Item = Move>) -> Intent {
        let mut line: Vec<_> = moves.into_iter().collect();
        let end = line.iter().try_fold(*self.position(), |position, &mv| position.play(mv));
        line.extend(end.iter().flat_map(|position| position.forced_passes()));
        Intent::Annotate([self.viewed_line(), &line].concat(), Annotation::Add)
    }
}

impl From<ActiveMatch> for Intent {
    fn from(active: ActiveMatch) -> Self {
        Self::Open(Box::new(active))
    }
}

/// What has just happened to the [`ActiveMatch`].
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// It is another match.
    Opened,
    /// The game's move with this index was made.
    Moved(usize),
    /// The table has stepped forward over the move with this index.
    Stepped(usize),
    /// The editor has other men.
    Sketched,
    /// The game has other notes.
    Annotated,
    /// Anything else: an undo, an offer, an ending, or a look at another move.
    Revised,
}

pub(super) fn carry_out(
    mut intents: MessageReader<Intent>,
    mut active: ResMut<ActiveMatch>,
    mut changes: MessageWriter<Change>,
    mut relayed: MessageWriter<Relayed>,
    mut notices: ResMut<Notices>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for intent in intents.read() {
        let (before, notes) = (active.revision(), active.record().notes().clone());
        let outcome = apply(intent.clone(), &mut active, &mut relayed);
        if matches!(intent, Intent::Annotate(..)) && *active.record().notes() != notes {
            changes.write(Change::Annotated);
        }
        match outcome {
            Ok(change) if active.revision() != before || change == Change::Opened => {
                changes.write(change);
            }
            Ok(_) => {}
            Err(refusal) => notices.remark(refusal),
        }
        redraws.write(RequestRedraw);
    }
}

fn apply(
    intent: Intent,
    active: &mut ActiveMatch,
    relayed: &mut MessageWriter<Relayed>,
) -> Result<Change, Refusal> {
    let before = active.viewed();
    match intent {
        Intent::Open(other) => {
            *active = *other;
            return Ok(Change::Opened);
        }
        Intent::Act(_, chosen_at) if chosen_at.state != active.revision().state => {}
        // In a room only a move shows before the referee has agreed to it.
        Intent::Act(action, _) if active.live().mode().is_room() => {
            active.live().check(&action)?;
            relayed.write(Relayed(action.clone(), active.live().ply()));
            if let Action::Move(..) = action {
                return active.apply(action).map(|()| Change::Moved(active.viewed() - 1));
            }
        }
        Intent::Follow(live, at) => return Ok(active.follow(*live, at).unwrap_or(Change::Revised)),
        Intent::Act(action @ Action::Move(..), _) => {
            return active.apply(action).map(|()| Change::Moved(active.viewed() - 1));
        }
        Intent::Act(action @ Action::Sketch(_), _) => {
            return active.apply(action).map(|()| Change::Sketched);
        }
        Intent::Act(action, _) => active.apply(action)?,
        Intent::Undo if active.is_study() || active.live().is_closed() => {}
        Intent::Undo => match active.live().reopened() {
            Some(branch) => *active = active.followed_by(branch),
            None => active.apply(Action::Undo)?,
        },
        Intent::View(count) => view(active, count)?,
        Intent::PlayFromHere => seek(active, before)?,
        Intent::Show(line) => active.show(&line)?,
        Intent::Annotate(line, annotation) => {
            let left = line.len().saturating_sub((annotation == Annotation::Delete).into());
            active.apply(Action::Annotate(line.clone(), annotation))?;
            active.show(&line[..left])?;
        }
    }
    Ok(if active.viewed() == before + 1 { Change::Stepped(before) } else { Change::Revised })
}

fn view(active: &mut ActiveMatch, count: usize) -> Result<(), Refusal> {
    let live = active.live();
    if !live.allows_looking_back() {
        return Err(Refusal::FirstTry);
    }
    if live.game().outcome().is_some() && !active.is_study() && count < live.ply() {
        *active = active.clone().in_mode(Mode::Study);
    }
    let moves = active.game().moves();
    let beyond = active.sequel().filter(|_| active.viewed() == moves.len() && count > moves.len());
    if let Some(mv) = beyond {
        active.show(&[moves, &[mv]].concat())?;
    }
    let line = active.game().moves().iter().take(count).copied().collect::<Vec<_>>();
    Ok(active.show(&line)?)
}

/// Goes to the last turn of a person that is not after `ply`.
fn seek(active: &mut ActiveMatch, ply: usize) -> Result<(), Refusal> {
    while active.live().ply() < ply && active.apply(Action::Redo).is_ok() {}
    while active.live().ply() > ply {
        match active.apply(Action::Undo) {
            Err(Refusal::NothingToUndo) => break,
            undone => undone?,
        }
    }
    active.view(active.live().ply());
    Ok(())
}
