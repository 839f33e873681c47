//! The queue of questions for the engine, which works on the most urgent.

use std::collections::BTreeMap;

use bevy::{prelude::*, window::RequestRedraw};
use starboard_engine::protocol::{Request, RequestError, Response};

use crate::{outside::Engine, schedule::AppSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Requests>()
        .add_systems(Update, listen.before(AppSystems::Turn))
        .add_systems(Update, send.after(AppSystems::Show));
}

/// Who wants to know, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Asker {
    Table,
    Hint,
    Study,
    Review,
    Par,
}

/// At most one question for each asker. Asking again drops the last, and its answer with it.
#[derive(Resource, Default)]
pub(crate) struct Requests {
    asked: BTreeMap<Asker, Request>,
    answered: BTreeMap<Asker, Result<Response, RequestError>>,
    /// What the engine is working on.
    sent: Option<(Asker, Request)>,
    /// What it has said of that so far.
    heard: Vec<String>,
}

impl Requests {
    pub(crate) fn ask(&mut self, asker: Asker, request: Request) {
        self.answered.remove(&asker);
        self.asked.insert(asker, request);
    }

    pub(crate) fn cancel(&mut self, asker: Asker) {
        self.answered.remove(&asker);
        self.asked.remove(&asker);
    }

    pub(crate) fn is_waiting(&self, asker: Asker) -> bool {
        self.asked.contains_key(&asker)
    }

    /// The engine's response or its error, once.
    pub(crate) fn take(&mut self, asker: Asker) -> Option<Result<Response, RequestError>> {
        self.answered.remove(&asker)
    }
}

fn send(requests: ResMut<Requests>, mut engine: ResMut<Engine>) {
    let Requests { asked, sent, heard, .. } = requests.into_inner();
    let next = asked.first_key_value();
    if next != sent.as_ref().map(|(asker, request)| (asker, request)) {
        match next {
            Some((_, request)) => engine.ask(request.lines()),
            None => engine.cancel(),
        }
        heard.clear();
        *sent = next.map(|(&asker, request)| (asker, request.clone()));
    }
}

fn listen(
    requests: ResMut<Requests>,
    mut engine: ResMut<Engine>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let Requests { asked, answered, sent, heard } = requests.into_inner();
    let Some((asker, request)) = sent else { return };
    heard.extend(engine.heard());
    let Some(answer) = request.read(heard) else { return };
    if asked.get(asker) == Some(request) {
        asked.remove(asker);
        answered.insert(*asker, answer);
    }
    *sent = None;
    redraws.write(RequestRedraw);
}
