//! Making meshes and materials.

use bevy::{ecs::system::SystemParam, prelude::*};
use starboard_art::{
    self as art,
    room::{self, LAMP},
};

use super::convert;
use crate::render::{Coat, Decal, Material, Polish, Skin};

/// Where new meshes, pictures and materials are put.
#[derive(SystemParam)]
pub(super) struct Workshop<'w> {
    meshes: ResMut<'w, Assets<Mesh>>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<Material>>,
    shared: ResMut<'w, Shared>,
}

/// What many things are made with, from when the first of them is.
#[derive(Resource, Default)]
pub(super) struct Shared {
    room: Option<Handle<Image>>,
    square: Option<Mesh3d>,
}

impl Workshop<'_> {
    pub(super) fn mesh(&mut self, shape: art::Mesh) -> Mesh3d {
        Mesh3d(self.meshes.add(convert::mesh(shape)))
    }

    /// One of Bevy's own shapes, with the tint that the shaders expect of every mesh.
    pub(super) fn primitive(&mut self, shape: impl Into<Mesh>) -> Mesh3d {
        let mesh: Mesh = shape.into();
        let white = vec![Vec4::ONE; mesh.count_vertices()];
        Mesh3d(self.meshes.add(mesh.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, white)))
    }

    /// A flat square, one pitch wide, for a decal.
    pub(super) fn square(&mut self) -> Mesh3d {
        let square =
            self.shared.square.take().unwrap_or_else(|| self.primitive(Plane3d::default()));
        self.shared.square.insert(square).clone()
    }

    pub(super) fn picture(&mut self, texture: art::Texture) -> Handle<Image> {
        self.images.add(convert::image(texture))
    }

    /// Replaces the `picture` that `skin` shows.
    pub(super) fn repaint(&mut self, skin: &Skin, picture: &Handle<Image>, texture: art::Texture) {
        _ = self.images.insert(picture, convert::image(texture));
        // A material keeps its old pictures until it changes itself.
        _ = self.materials.get_mut(&skin.0).as_deref_mut();
    }

    pub(super) fn mask(&mut self, texture: art::Texture) -> Handle<Image> {
        self.images.add(convert::mask(texture))
    }

    pub(super) fn skin(&mut self, material: Material) -> Skin {
        Skin(self.materials.add(material))
    }

    pub(super) fn decal(&mut self, colour: Srgba, picture: &Handle<Image>, coat: Coat) -> Skin {
        self.skin(Material::Decal(Decal::new(colour, picture.clone(), coat)))
    }

    /// A varnish that mirrors `gloss` of the room, under a lamp whose pool has this `radius`.
    pub(super) fn polish(&mut self, colour: Srgba, gloss: f32, radius: f32) -> Polish {
        const BLUR: f32 = 1.6;
        let light_room = || self.images.add(convert::cube_map(room::specular()));
        Polish {
            colour: colour.into(),
            lamp: LAMP.extend(radius.recip()),
            gloss: Vec4::new(gloss, BLUR, 0.0, 0.0),
            grain: None,
            coat: Coat::Solid,
            room: self.shared.room.get_or_insert_with(light_room).clone(),
        }
    }
}
