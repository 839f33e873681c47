//! The shaders, and the pipelines that run them.

use bevy::{
    asset::uuid_handle,
    mesh::VertexBufferLayout,
    prelude::*,
    render::{
        RenderApp,
        render_resource::{binding_types::uniform_buffer, *},
        renderer::RenderDevice,
    },
    shader::Shader,
};

use super::{Cloth, Decal, Finish, Glass, Polish, frame::View};

/// Joining the two files is much quicker than an import, which is parsed and written out again.
macro_rules! source {
    ($name:literal) => {
        Shader::from_wgsl(
            concat!(
                include_str!("../../assets/shaders/common.wgsl"),
                include_str!(concat!("../../assets/shaders/", $name))
            ),
            $name,
        )
    };
}

pub(super) fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    for (program, shader) in [
        (Program::Polish, source!("polish.wgsl")),
        (Program::Glass, source!("glass.wgsl")),
        (Program::Cloth, source!("cloth.wgsl")),
        (Program::Decal, source!("decal.wgsl")),
    ] {
        let inserted = shaders.insert(&program.shader(), shader);
        debug_assert!(inserted.is_ok(), "an id made from a UUID is always valid");
    }
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<SpecializedRenderPipelines<Pipelines>>();
    }
}

pub(super) const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Program {
    Polish,
    Glass,
    Cloth,
    Decal,
    /// A decal that takes no notice of depth.
    Overlay,
}

impl Program {
    pub(super) const ALL: [Self; 5] =
        [Self::Polish, Self::Glass, Self::Cloth, Self::Decal, Self::Overlay];

    const fn shader(self) -> Handle<Shader> {
        match self {
            Self::Polish => uuid_handle!("5b0c1c8e-6a53-4f0b-9d0e-3f6f1f2a7c41"),
            Self::Glass => uuid_handle!("5b0c1c8e-6a53-4f0b-9d0e-3f6f1f2a7c42"),
            Self::Cloth => uuid_handle!("5b0c1c8e-6a53-4f0b-9d0e-3f6f1f2a7c43"),
            Self::Decal | Self::Overlay => uuid_handle!("5b0c1c8e-6a53-4f0b-9d0e-3f6f1f2a7c44"),
        }
    }

    pub(super) fn layout(self, device: &RenderDevice) -> BindGroupLayoutDescriptor {
        match self {
            Self::Polish => Polish::bind_group_layout_descriptor(device),
            Self::Glass => Glass::bind_group_layout_descriptor(device),
            Self::Cloth => Cloth::bind_group_layout_descriptor(device),
            Self::Decal | Self::Overlay => Decal::bind_group_layout_descriptor(device),
        }
    }

    /// The name that turns on its shader's optional part, if `finish` wants that.
    pub(super) fn option(self, finish: Finish) -> Option<&'static str> {
        match self {
            Self::Polish | Self::Cloth => finish.is_rich.then_some("RICH"),
            Self::Glass => finish.shows_symbols.then_some("SYMBOL"),
            Self::Decal | Self::Overlay => None,
        }
    }
}

pub(super) fn view_layout() -> BindGroupLayoutDescriptor {
    let entries = BindGroupLayoutEntries::single(
        ShaderStages::VERTEX_FRAGMENT,
        uniform_buffer::<View>(false),
    );
    BindGroupLayoutDescriptor::new("view", &entries)
}

pub(super) struct Pipelines(pub(super) RenderDevice);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct PipelineKey {
    pub(super) program: Program,
    pub(super) option: Option<&'static str>,
    pub(super) format: TextureFormat,
    pub(super) samples: u32,
}

impl SpecializedRenderPipeline for Pipelines {
    type Key = PipelineKey;

    fn specialize(
        &self,
        PipelineKey { program, option, format, samples }: PipelineKey,
    ) -> RenderPipelineDescriptor {
        use VertexFormat::{Float32x2, Float32x3, Float32x4};
        let vertices = [Float32x3, Float32x3, Float32x2, Float32x4];
        let buffers = vec![
            VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, vertices),
            VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, [Float32x4; 4])
                .offset_locations_by(vertices.len() as u32),
        ];
        let (shader, shader_defs) = (program.shader(), Vec::from_iter(option.map(Into::into)));
        let is_solid = matches!(program, Program::Polish | Program::Cloth);
        let blend = (!is_solid).then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        RenderPipelineDescriptor {
            layout: vec![view_layout(), program.layout(&self.0)],
            vertex: VertexState {
                shader: shader.clone(),
                shader_defs: shader_defs.clone(),
                buffers,
                ..default()
            },
            fragment: Some(FragmentState {
                shader,
                shader_defs,
                targets: vec![Some(ColorTargetState { blend, ..format.into() })],
                ..default()
            }),
            primitive: PrimitiveState { cull_mode: Some(Face::Back), ..default() },
            depth_stencil: Some(DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(is_solid),
                // Bevy's depth falls from 1 at the near plane.
                depth_compare: Some(match program {
                    Program::Overlay => CompareFunction::Always,
                    _ => CompareFunction::GreaterEqual,
                }),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count: samples, ..default() },
            ..default()
        }
    }
}
