//! The study board's panes, and the engine's lines for the position on it.

use bevy::prelude::*;
use starboard_engine::{
    Move, SearchResult, analysis,
    protocol::{Request, Response},
};

use super::note_help;
use crate::{
    language::say,
    notice::Notices,
    play::{ActiveMatch, Asker, Change, Guidance, Requests, Revision},
    schedule::AppSystems,
    states::Screen,
    storage::Saves,
};

pub(super) fn plugin(app: &mut App) {
    let is_news = resource_changed::<Pane>.or_eager(state_changed::<Screen>);
    app.init_resource::<Pane>().init_resource::<Analysis>().add_systems(
        Update,
        (put_away.run_if(is_news), note_study, deepen.run_if(showing(Pane::Engine)))
            .chain()
            .in_set(PaneSystems)
            .in_set(AppSystems::Coach),
    );
}

const LINES: usize = 3;
/// The nodes of each look, which takes the place of the last. Then the engine rests.
const LOOKS: [u64; 5] = [20_000, 120_000, 500_000, 1_500_000, 4_000_000];

/// What the study board's panel shows.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum Pane {
    #[default]
    Moves,
    Engine,
    Review,
}

/// Where the last pane's questions and marks are cleared.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct PaneSystems;

pub(super) fn showing(
    pane: Pane,
) -> impl Fn(Res<Pane>, Res<State<Screen>>, Res<ActiveMatch>) -> bool {
    move |shown, screen, active| *shown == pane && *screen == Screen::Study && active.is_study()
}

#[derive(Resource, Default)]
pub(crate) struct Analysis {
    about: Option<Revision>,
    looks: usize,
    /// The best first.
    lines: Vec<SearchResult<Move>>,
}

impl Analysis {
    pub(crate) fn lines(&self, active: &ActiveMatch) -> &[SearchResult<Move>] {
        if self.about == Some(active.revision()) { &self.lines } else { &[] }
    }

    pub(crate) const fn is_deepening(&self) -> bool {
        self.looks < LOOKS.len()
    }
}

fn put_away(
    mut analysis: ResMut<Analysis>,
    mut requests: ResMut<Requests>,
    mut guidance: ResMut<Guidance>,
) {
    requests.cancel(Asker::Study);
    requests.cancel(Asker::Review);
    (*analysis, *guidance) = default();
}

/// To try moves out is help too.
fn note_study(
    mut changes: MessageReader<Change>,
    (pane, screen): (Res<Pane>, Res<State<Screen>>),
    (mut active, mut saves): (ResMut<ActiveMatch>, ResMut<Saves>),
) {
    let is_helped =
        changes.read().any(|&change| change == Change::Annotated) || *pane != Pane::Moves;
    if is_helped && *screen == Screen::Study && active.is_study() {
        note_help(&mut active, &mut saves);
    }
}

fn deepen(
    (mut analysis, mut requests): (ResMut<Analysis>, ResMut<Requests>),
    active: Res<ActiveMatch>,
    (mut guidance, mut notices): (ResMut<Guidance>, ResMut<Notices>),
) {
    let (about, position) = (Some(active.revision()), active.position());
    if analysis.about != about {
        let looks = if position.legal_moves().is_empty() { LOOKS.len() } else { 0 };
        *analysis = Analysis { about, looks, lines: Vec::new() };
        requests.cancel(Asker::Study);
    }
    match requests.take(Asker::Study) {
        Some(Ok(Response::Lines(lines))) => {
            let arrows =
                lines.iter().take(LINES).filter_map(|line| position.route(line.best)).collect();
            *guidance = Guidance { about, arrows, ..default() };
            analysis.looks += if analysis::is_tabulated(position) { LOOKS.len() } else { 1 };
            analysis.lines = lines;
        }
        Some(Err(error)) => {
            analysis.looks = LOOKS.len();
            notices.remark(say!(analysis_stopped).then(error));
        }
        _ => {}
    }
    if let Some(&nodes) = LOOKS.get(analysis.looks).filter(|_| !requests.is_waiting(Asker::Study)) {
        let (mut game, count) = (
            active.game().clone(),
            if analysis::is_tabulated(position) { analysis::MOST_LINES } else { LINES },
        );
        game.truncate(active.viewed());
        requests.ask(Asker::Study, Request::Lines(game, count, nodes));
    }
}
