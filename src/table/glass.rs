//! The material of marbles.

use bevy::{
    asset::uuid_handle,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::{Shader, ShaderRef},
};

pub(super) fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../assets/shaders/glass.wgsl"), "glass.wgsl");
    let inserted = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    debug_assert!(inserted.is_ok(), "an id made from a UUID is always valid");
    app.add_plugins(MaterialPlugin::<Glass>::default());
}

const SHADER: Handle<Shader> = uuid_handle!("5b0c1c8e-6a53-4f0b-9d0e-3f6f1f2a7c41");

/// Real transmission looks poor within WebGL2's limits, so the shader traces the ball itself.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Glass {
    #[uniform(0)]
    colour: LinearRgba,
    #[uniform(0)]
    lamp: Vec4,
}

impl Glass {
    pub(super) fn new(colour: Srgba) -> Self {
        Self { colour: colour.into(), lamp: starboard_art::room::LAMP.extend(0.0) }
    }
}

impl Material for Glass {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}
