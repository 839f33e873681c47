//! The four materials. Their shaders say what the packed fields hold.

use bevy::{
    ecs::system::{SystemParamItem, lifetimeless::SRes},
    prelude::*,
    render::{
        render_asset::{PrepareAssetError, RenderAsset, RenderAssetPlugin},
        render_resource::{AsBindGroup, AsBindGroupError, BindGroup, PipelineCache},
        renderer::RenderDevice,
        texture::GpuImage,
    },
};

use super::programs::Program;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Material>().add_plugins(RenderAssetPlugin::<GpuMaterial, GpuImage>::default());
}

/// How many materials there are, of all four kinds.
pub fn count_materials(world: &World) -> usize {
    world.resource::<Assets<Material>>().len()
}

#[derive(Asset, TypePath, Clone)]
pub(crate) enum Material {
    Polish(Polish),
    Glass(Glass),
    Cloth(Cloth),
    Decal(Decal),
}

/// Boards and pieces.
#[derive(AsBindGroup, Clone)]
pub(crate) struct Polish {
    #[uniform(0)]
    pub(crate) colour: LinearRgba,
    #[uniform(0)]
    pub(crate) lamp: Vec4,
    #[uniform(0)]
    pub(crate) gloss: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub(crate) grain: Option<Handle<Image>>,
    #[texture(3, dimension = "cube")]
    #[sampler(4)]
    pub(crate) room: Handle<Image>,
    pub(crate) coat: Coat,
}

/// Real transmission looks poor within WebGL2's limits, so the shader traces the ball itself.
#[derive(AsBindGroup, Clone)]
pub(crate) struct Glass {
    #[uniform(0)]
    pub(crate) colour: LinearRgba,
    #[uniform(0)]
    pub(crate) lamp: Vec4,
    #[uniform(0)]
    pub(crate) ink: LinearRgba,
    #[texture(1)]
    #[sampler(2)]
    pub(crate) symbol: Handle<Image>,
}

#[derive(AsBindGroup, Clone)]
pub(crate) struct Cloth {
    #[uniform(0)]
    pub(crate) colour: LinearRgba,
    #[uniform(0)]
    pub(crate) scales: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub(crate) shadow: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    pub(crate) weave: Handle<Image>,
}

/// Whatever is flat and unlit.
#[derive(AsBindGroup, Clone)]
pub(crate) struct Decal {
    #[uniform(0)]
    colour: Vec4,
    #[texture(1)]
    #[sampler(2)]
    picture: Option<Handle<Image>>,
    coat: Coat,
}

impl Decal {
    pub(crate) fn new(colour: Srgba, picture: Handle<Image>, coat: Coat) -> Self {
        Self { picture: Some(picture), ..Self::plain(colour, coat) }
    }

    pub(crate) fn plain(colour: Srgba, coat: Coat) -> Self {
        let colour = LinearRgba::from(colour).to_vec3().extend(1.0) * colour.alpha;
        Self { colour, picture: None, coat }
    }
}

/// The order of drawing. What lies flat writes no depth, so it comes before the men.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Coat {
    Solid,
    Diagram,
    Shadow,
    Mark,
    Number,
    /// Pieces are drawn over their outlines, which then show only round the edge.
    Outline,
    Piece,
    /// The furthest first.
    Airborne,
    /// Nothing hides this, or the next.
    Overlay,
    Caption,
}

pub(super) struct GpuMaterial {
    pub(super) program: Program,
    pub(super) coat: Coat,
    pub(super) bind_group: BindGroup,
}

impl RenderAsset for GpuMaterial {
    type SourceAsset = Material;
    type Param = (SRes<RenderDevice>, SRes<PipelineCache>, <Decal as AsBindGroup>::Param);

    fn prepare_asset(
        material: Material,
        _: AssetId<Material>,
        (device, cache, images): &mut SystemParamItem<Self::Param>,
        _: Option<&Self>,
    ) -> Result<Self, PrepareAssetError<Material>> {
        let (program, coat) = match &material {
            Material::Polish(polish) => (Program::Polish, polish.coat),
            Material::Glass(_) => (Program::Glass, Coat::Airborne),
            Material::Cloth(_) => (Program::Cloth, Coat::Solid),
            Material::Decal(decal) if decal.coat >= Coat::Overlay => (Program::Overlay, decal.coat),
            Material::Decal(decal) => (Program::Decal, decal.coat),
        };
        let layout = &program.layout(device);
        let bound = match &material {
            Material::Polish(it) => it.as_bind_group(layout, device, cache, images),
            Material::Glass(it) => it.as_bind_group(layout, device, cache, images),
            Material::Cloth(it) => it.as_bind_group(layout, device, cache, images),
            Material::Decal(it) => it.as_bind_group(layout, device, cache, images),
        };
        match bound {
            Ok(bound) => Ok(Self { program, coat, bind_group: bound.bind_group }),
            Err(AsBindGroupError::RetryNextUpdate) => {
                Err(PrepareAssetError::RetryNextUpdate(material))
            }
            Err(error) => Err(PrepareAssetError::AsBindGroupError(error)),
        }
    }
}
