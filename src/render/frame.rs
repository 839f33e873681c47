//! What one frame draws: taken from the entities, put in order, and sent to the GPU.

use bevy::{
    image::ToExtents,
    math::FloatOrd,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        render_asset::RenderAssets,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        texture::TextureCache,
        view::{ExtractedView, ViewDepthTexture},
    },
};

use super::{
    Coat, Fade, Finish, Material, Skin,
    material::GpuMaterial,
    programs::{DEPTH_FORMAT, PipelineKey, Pipelines, Program, view_layout},
};

pub(super) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .insert_resource(Frame {
            props: Vec::new(),
            finish: default(),
            instances: RawBufferVec::new(BufferUsages::VERTEX),
        })
        .add_systems(ExtractSchedule, extract_props)
        .add_systems(
            Render,
            (sort_props, prepare_view, prepare_pipelines).in_set(RenderSystems::PrepareResources),
        );
}

#[derive(Resource)]
pub(super) struct Frame {
    pub(super) props: Vec<Prop>,
    finish: Finish,
    /// Each prop's transform, with its strength in the last element.
    pub(super) instances: RawBufferVec<[f32; 16]>,
}

pub(super) struct Prop {
    pub(super) mesh: AssetId<Mesh>,
    pub(super) material: AssetId<Material>,
    transform: Mat4,
    strength: f32,
}

/// As in `common.wgsl`.
#[derive(ShaderType, Default)]
pub(super) struct View {
    clip_from_world: Mat4,
    view_from_clip: Mat4,
    world_from_view: Mat4,
    size: Vec2,
    focal_length: f32,
}

#[derive(Component)]
pub(super) struct ViewGroup(pub(super) BindGroup);

/// By [`Program`].
#[derive(Component)]
pub(super) struct ViewPipelines(pub(super) [CachedRenderPipelineId; Program::ALL.len()]);

type Shown<'a> =
    (&'a Mesh3d, &'a Skin, &'a GlobalTransform, &'a InheritedVisibility, Option<&'a Fade>);

fn extract_props(
    mut frame: ResMut<Frame>,
    shown: Extract<Query<Shown>>,
    finish: Extract<Res<Finish>>,
) {
    let visible = shown.iter().filter(|(_, _, _, visibility, _)| visibility.get());
    frame.finish = **finish;
    frame.props.clear();
    frame.props.extend(visible.map(|(mesh, skin, transform, _, fade)| Prop {
        mesh: mesh.id(),
        material: skin.0.id(),
        transform: transform.to_matrix(),
        strength: 1.0 - fade.map_or(0.0, |fade| fade.0),
    }));
}

/// Props that are alike end up side by side, so that one call draws them all.
fn sort_props(
    frame: ResMut<Frame>,
    view: Single<&ExtractedView, With<Msaa>>,
    materials: Res<RenderAssets<GpuMaterial>>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let (Frame { props, instances, .. }, back) = (frame.into_inner(), view.world_from_view.back());
    props.sort_by_cached_key(|prop| {
        let layer = materials.get(prop.material).map(|it| (it.coat, it.program));
        let is_airborne = layer.is_some_and(|(coat, _)| coat == Coat::Airborne);
        let nearness = if is_airborne { back.dot(prop.transform.w_axis.xyz()) } else { 0.0 };
        (layer.map(|(coat, _)| coat), FloatOrd(nearness), layer, prop.material, prop.mesh)
    });
    instances.clear();
    instances.extend(props.iter().map(|&Prop { transform, strength, .. }| {
        Mat4 { w_axis: transform.w_axis.with_w(strength), ..transform }.to_cols_array()
    }));
    instances.write_buffer(&device, &queue);
}

fn prepare_view(
    mut commands: Commands,
    view: Single<(Entity, &ExtractedView, &Msaa)>,
    (device, queue, cache): (Res<RenderDevice>, Res<RenderQueue>, Res<PipelineCache>),
    mut textures: ResMut<TextureCache>,
    mut uniform: Local<UniformBuffer<View>>,
) {
    let (entity, view, msaa) = *view;
    let (world_from_view, size) = (view.world_from_view.to_matrix(), view.viewport.zw());
    uniform.set(View {
        clip_from_world: view.clip_from_view * world_from_view.inverse(),
        view_from_clip: view.clip_from_view.inverse(),
        world_from_view,
        size: size.as_vec2(),
        focal_length: view.clip_from_view.y_axis.y * size.y as f32 / 2.0,
    });
    uniform.write_buffer(&device, &queue);
    let layout = cache.get_bind_group_layout(&view_layout());
    let group = device.create_bind_group("view", &layout, &BindGroupEntries::single(&*uniform));
    let depth = TextureDescriptor {
        label: Some("depth"),
        size: size.to_extents(),
        mip_level_count: 1,
        sample_count: msaa.samples(),
        dimension: TextureDimension::D2,
        format: DEPTH_FORMAT,
        usage: TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    };
    let depth = ViewDepthTexture::new(textures.get(&device, depth), Some(0.0));
    commands.entity(entity).insert((ViewGroup(group), depth));
}

/// Every program is compiled with the first picture, so that no game waits for one.
fn prepare_pipelines(
    mut commands: Commands,
    view: Single<(Entity, &ExtractedView, &Msaa)>,
    (frame, device, cache): (Res<Frame>, Res<RenderDevice>, Res<PipelineCache>),
    mut known: ResMut<SpecializedRenderPipelines<Pipelines>>,
) {
    if frame.props.is_empty() {
        return;
    }
    let (entity, view, msaa) = *view;
    let (pipelines, format, samples) =
        (Pipelines(device.clone()), view.target_format, msaa.samples());
    commands.entity(entity).insert(ViewPipelines(Program::ALL.map(|program| {
        let key = PipelineKey { program, option: program.option(frame.finish), format, samples };
        known.specialize(&cache, &pipelines, key)
    })));
}
