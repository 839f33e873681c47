//! Drawing on a lost WebGL context panics, so drawing stops until the page has reloaded the game.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*, render::RenderApp};

use super::host;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct GuardedRender;

pub(super) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let Some(render) = render_app.update_schedule.replace(GuardedRender.intern()) else { return };
    render_app.add_systems(GuardedRender, move |world: &mut World| {
        if !host::is_context_lost() {
            world.run_schedule(render);
        }
    });
}
