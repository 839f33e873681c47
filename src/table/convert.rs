//! The art crate's meshes and pictures as Bevy's assets.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::{
        Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension,
    },
};
use starboard_art::{self as art, room::CubeMap};

pub(super) fn mesh(art: art::Mesh) -> Mesh {
    // Every mesh has the same attributes, so that they all share their compiled shaders.
    let count = art.positions.len();
    let uvs = if art.uvs.is_empty() { vec![Vec2::ZERO; count] } else { art.uvs };
    let tints = if art.tints.is_empty() { vec![Vec3::ONE; count] } else { art.tints };
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, art.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, art.normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_COLOR,
            tints.into_iter().map(|tint| tint.extend(1.0)).collect::<Vec<_>>(),
        )
        .with_inserted_indices(Indices::U32(art.indices))
}

/// A picture in colour.
pub(super) fn image(art: art::Texture) -> Image {
    flat(art, TextureFormat::Rgba8UnormSrgb)
}

/// A picture of amounts, such as cover or shade, which no gamma applies to.
pub(super) fn mask(art: art::Texture) -> Image {
    flat(art, TextureFormat::Rgba8Unorm)
}

fn flat(art: art::Texture, format: TextureFormat) -> Image {
    let mut image = layered(art.size, 1, art.levels(), format, art.pixels.into_flattened());
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

pub(super) fn cube_map(art: CubeMap) -> Image {
    let view = TextureViewDescriptor { dimension: Some(TextureViewDimension::Cube), ..default() };
    Image {
        texture_view_descriptor: Some(view),
        ..layered(art.size, 6, art.levels, TextureFormat::Rgba16Float, art.bytes)
    }
}

fn layered(size: u32, layers: u32, levels: u32, format: TextureFormat, bytes: Vec<u8>) -> Image {
    let extent = Extent3d { width: size, height: size, depth_or_array_layers: layers };
    let mut image =
        Image::new_uninit(extent, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    image.texture_descriptor.mip_level_count = levels;
    image.data = Some(bytes);
    image
}
