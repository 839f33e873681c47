//! The table's four materials.
//!
//! With one fixed lamp and baked shadows they need none of Bevy's general lighting, which makes
//! them several times cheaper to compile and to draw.

use bevy::{
    asset::uuid_handle,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::{Shader, ShaderRef},
};

pub(super) fn plugin(app: &mut App) {
    let sources = [
        (ROOM, "room.wgsl", include_str!("../../assets/shaders/room.wgsl")),
        (POLISH, "polish.wgsl", include_str!("../../assets/shaders/polish.wgsl")),
        (GLASS, "glass.wgsl", include_str!("../../assets/shaders/glass.wgsl")),
        (CLOTH, "cloth.wgsl", include_str!("../../assets/shaders/cloth.wgsl")),
        (DECAL, "decal.wgsl", include_str!("../../assets/shaders/decal.wgsl")),
    ];
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    for (handle, name, source) in sources {
        let inserted = shaders.insert(&handle, Shader::from_wgsl(source, name));
        debug_assert!(inserted.is_ok(), "an id made from a UUID is always valid");
    }
    app.add_plugins((
        MaterialPlugin::<Polish>::default(),
        MaterialPlugin::<Glass>::default(),
        MaterialPlugin::<Cloth>::default(),
        MaterialPlugin::<Decal>::default(),
    ));
}

/// How many materials there are, of all four kinds.
pub fn count_materials(world: &World) -> usize {
    world.resource::<Assets<Polish>>().len()
        + world.resource::<Assets<Glass>>().len()
        + world.resource::<Assets<Cloth>>().len()
        + world.resource::<Assets<Decal>>().len()
}

const ROOM: Handle<Shader> = uuid_handle!("5b0c1c8e-6a53-4f0b-9d0e-3f6f1f2a7c40");
const GLASS: Handle<Shader> = uuid_handle!("5b0c1c8e-6a53-4f0b-9d0e-3f6f1f2a7c41");
const POLISH: Handle<Shader> = uuid_handle!("5b0c1c8e-6a53-4f0b-9d0e-3f6f1f2a7c42");
const CLOTH: Handle<Shader> = uuid_handle!("5b0c1c8e-6a53-4f0b-9d0e-3f6f1f2a7c43");
const DECAL: Handle<Shader> = uuid_handle!("5b0c1c8e-6a53-4f0b-9d0e-3f6f1f2a7c44");

/// Whether a shader's optional part is compiled in.
///
/// A branch on a uniform would do, but Mesa's software driver then compiles the shader again for
/// every draw, and leaks each copy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Optional(bool);

/// Makes `$material` a material whose `$field` decides whether `$flag` is defined in `$shader`.
macro_rules! material {
    ($material:ty, $shader:expr, $alpha_mode:expr, $field:ident => $flag:literal) => {
        impl From<&$material> for Optional {
            fn from(material: &$material) -> Self {
                Self(material.$field)
            }
        }

        impl Material for $material {
            fn fragment_shader() -> ShaderRef {
                $shader.into()
            }

            fn alpha_mode(&self) -> AlphaMode {
                $alpha_mode
            }

            fn specialize(
                _: &MaterialPipeline,
                pipeline: &mut RenderPipelineDescriptor,
                _: &MeshVertexBufferLayoutRef,
                key: MaterialPipelineKey<Self>,
            ) -> Result<(), SpecializedMeshPipelineError> {
                if let (Some(fragment), Optional(true)) =
                    (&mut pipeline.fragment, key.bind_group_data)
                {
                    fragment.shader_defs.push($flag.into());
                }
                Ok(())
            }
        }
    };
}

/// Boards and pieces. The shaders say what the packed fields hold.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Optional)]
pub(super) struct Polish {
    #[uniform(0)]
    pub(super) colour: LinearRgba,
    #[uniform(0)]
    pub(super) lamp: Vec4,
    #[uniform(0)]
    pub(super) gloss: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub(super) grain: Option<Handle<Image>>,
    #[texture(3, dimension = "cube")]
    #[sampler(4)]
    pub(super) room: Handle<Image>,
    pub(super) mirrors_room: bool,
}

material!(Polish, POLISH, AlphaMode::Opaque, mirrors_room => "ROOM");

/// Real transmission looks poor within WebGL2's limits, so the shader traces the ball itself.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Optional)]
pub(super) struct Glass {
    #[uniform(0)]
    pub(super) colour: LinearRgba,
    #[uniform(0)]
    pub(super) lamp: Vec4,
    #[uniform(0)]
    pub(super) ink: LinearRgba,
    #[texture(1)]
    #[sampler(2)]
    pub(super) symbol: Handle<Image>,
    pub(super) shows_symbol: bool,
}

material!(Glass, GLASS, AlphaMode::Premultiplied, shows_symbol => "SYMBOL");

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Optional)]
pub(super) struct Cloth {
    #[uniform(0)]
    pub(super) colour: LinearRgba,
    #[uniform(0)]
    pub(super) scales: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub(super) shadow: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    pub(super) weave: Handle<Image>,
    pub(super) shows_weave: bool,
}

material!(Cloth, CLOTH, AlphaMode::Opaque, shows_weave => "WEAVE");

/// Whatever is laid over the table.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Decal {
    #[uniform(0)]
    pub(super) colour: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub(super) picture: Option<Handle<Image>>,
    pub(super) coat: Coat,
}

/// The order in which decals are drawn. Marbles write no depth, so what lies flat comes first.
#[derive(Clone, Copy)]
pub(super) enum Coat {
    Shadow = -3,
    Mark = -2,
    Number = -1,
    /// Sorted among the marbles by distance.
    Airborne = 0,
}

impl Decal {
    pub(super) fn new(colour: Srgba, picture: Option<Handle<Image>>, coat: Coat) -> Self {
        let colour = LinearRgba::from(colour).to_vec3().extend(1.0) * colour.alpha;
        Self { colour, picture, coat }
    }
}

impl Material for Decal {
    fn fragment_shader() -> ShaderRef {
        DECAL.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Premultiplied
    }

    fn depth_bias(&self) -> f32 {
        100.0 * f32::from(self.coat as i8)
    }
}
