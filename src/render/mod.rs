//! The table's renderer: a few hundred meshes in four materials, under one fixed lamp.
//!
//! It stands in for `bevy_pbr` and Bevy's core pipeline, whose lights, shadows and passes the table
//! has no use for, and which would be much of the site's download and of its start.

mod frame;
mod material;
mod passes;
mod programs;

use bevy::{
    core_pipeline::{CorePipelinePlugin, schedule::camera_driver},
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        RenderApp,
        camera::CameraRenderGraph,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};
pub use material::count_materials;
pub(crate) use material::{Cloth, Coat, Decal, Glass, Material, Polish};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Finish>().add_plugins((material::plugin, programs::plugin, frame::plugin));
    let has_driver = app.is_plugin_added::<CorePipelinePlugin>();
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let passes = (passes::draw_table, bevy_egui::render::egui_pass, passes::present);
    render_app.add_systems(DrawView, passes.chain());
    if !has_driver {
        render_app
            .add_systems(RenderGraph, camera_driver.in_set(RenderGraphSystems::Render))
            .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
    }
}

/// The one camera.
pub(crate) fn camera() -> impl Bundle {
    (Camera::default(), Projection::default(), CameraRenderGraph::new(DrawView))
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawView;

/// What a [`Mesh3d`] is made of. The mesh must have positions, normals, UVs and colours.
#[derive(Component, Clone, Default, PartialEq)]
pub(crate) struct Skin(pub(crate) Handle<Material>);

/// How far a [`Decal`] has faded, from 0 to 1.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Fade(pub(crate) f32);

/// The optional parts of the shaders.
///
/// They are compiled in or out. A branch on a uniform would do, but Mesa's software driver then
/// compiles the shader again for every draw, and leaks each copy.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Finish {
    /// Whether varnish mirrors the room, and cloth shows its weave.
    pub(crate) is_rich: bool,
    pub(crate) shows_symbols: bool,
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
