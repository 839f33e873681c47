//! Warning, once, where the browser will not keep the saves for good.

use bevy::{prelude::*, window::RequestRedraw};

use super::host;
use crate::{
    language::say,
    notice::Notices,
    states::{Dialog, Screen},
    storage::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Ending), warn)
        .add_systems(OnEnter(Screen::Home), warn.run_if(has_played));
}

/// The warning waits for a pause after some play, since until then there is nothing to lose.
fn has_played(saves: Option<Res<Saves>>) -> bool {
    saves.is_some_and(|saves| !saves.recent().is_empty())
}

fn warn(mut notices: ResMut<Notices>, mut redraws: MessageWriter<RequestRedraw>) {
    if let Some(risk) = host::take_storage_risk() {
        let warning = match &*risk {
            "frame" => say!(risk_in_frame),
            _ => say!(risk_in_safari),
        };
        notices.export_alert = Some(warning.clone());
        notices.alert(warning);
        redraws.write(RequestRedraw);
    }
}
