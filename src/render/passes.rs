//! Drawing the table, and copying the finished picture to the window.

use bevy::{
    prelude::*,
    render::{
        mesh::allocator::MeshAllocator,
        render_asset::RenderAssets,
        render_resource::{
            IndexFormat, PipelineCache, RenderPassDescriptor, StoreOp, TextureFormat,
        },
        renderer::{RenderContext, RenderDevice, ViewQuery},
        view::{ViewDepthTexture, ViewTarget},
    },
};
use wgpu::util::TextureBlitter;

use super::{
    frame::{Frame, ViewGroup, ViewPipelines},
    material::GpuMaterial,
};

pub(super) fn draw_table(
    view: ViewQuery<(&ViewTarget, &ViewDepthTexture, &ViewGroup, &ViewPipelines)>,
    (frame, cache): (Res<Frame>, Res<PipelineCache>),
    (meshes, materials): (Res<MeshAllocator>, Res<RenderAssets<GpuMaterial>>),
    mut context: RenderContext,
) {
    let (target, depth, group, pipelines) = view.into_inner();
    let Some(instances) = frame.instances.buffer() else { return };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("table"),
        color_attachments: &[Some(target.get_color_attachment())],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Discard)),
        ..default()
    });
    pass.set_bind_group(0, &group.0, &[]);
    pass.set_vertex_buffer(1, instances.slice(..));
    let mut run = 0..0;
    for alike in frame.props.chunk_by(|a, b| (a.mesh, a.material) == (b.mesh, b.material)) {
        run = run.end..run.end + alike.len() as u32;
        if let Some(material) = materials.get(alike[0].material)
            && let Some(pipeline) =
                cache.get_render_pipeline(pipelines.0[material.program as usize])
            && let Some(vertices) = meshes.mesh_vertex_slice(&alike[0].mesh)
            && let Some(indices) = meshes.mesh_index_slice(&alike[0].mesh)
        {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(1, &material.bind_group, &[]);
            pass.set_vertex_buffer(0, vertices.buffer.slice(..));
            pass.set_index_buffer(indices.buffer.slice(..), IndexFormat::Uint32);
            pass.draw_indexed(indices.range, vertices.range.start as i32, run.clone());
        }
    }
}

pub(super) fn present(
    view: ViewQuery<&ViewTarget>,
    device: Res<RenderDevice>,
    mut blitter: Local<Option<(TextureFormat, TextureBlitter)>>,
    mut context: RenderContext,
) {
    let (target, device) = (view.into_inner(), device.wgpu_device());
    // Bevy shows the window's picture only if it has been asked for in this way.
    let window = target.out_texture_color_attachment(None);
    let Some((window, format)) = window.zip(target.out_texture_view_format()) else { return };
    blitter.take_if(|(known, _)| *known != format);
    let (_, blitter) = blitter.get_or_insert_with(|| (format, TextureBlitter::new(device, format)));
    blitter.copy(device, context.command_encoder(), target.main_texture_view(), window.view);
}
