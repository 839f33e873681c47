//! When the graphics fail.
//!
//! Drawing on a lost WebGL context panics, so drawing stops until the page has reloaded the game.
//! On any other error Bevy would quit, leaving the last picture on a dead canvas.

use bevy::{
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        RenderApp,
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
    },
};

use super::host;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct GuardedRender;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        if !host::is_context_lost() {
            host::crash("graphics-failed", &error.description);
        }
        RenderErrorPolicy::StopRendering
    }));
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let Some(render) = render_app.update_schedule.replace(GuardedRender.intern()) else { return };
    render_app.add_systems(GuardedRender, move |world: &mut World| {
        if !host::is_context_lost() {
            world.run_schedule(render);
        }
    });
}
