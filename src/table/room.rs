//! The cloth and the lamp.

use bevy::{
    light::{CascadeShadowConfig, NotShadowCaster},
    prelude::*,
};
use starboard_art::{felt, room::LAMP};

use super::{Layout, Showing, camera::follow_orbit, convert, looks::Stores};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .insert_resource(GlobalAmbientLight::NONE)
        .add_systems(Startup, furnish)
        .add_systems(
            Update,
            (spread_cloth.run_if(resource_changed::<Layout>), focus_shadows.after(follow_orbit))
                .in_set(Showing::Dressing),
        );
}

#[derive(Component)]
struct Cloth;

fn furnish(mut commands: Commands, (mut meshes, mut images, mut materials): Stores) {
    commands.spawn((
        Cloth,
        Mesh3d(meshes.add(convert::mesh(felt::mesh()))),
        MeshMaterial3d(materials.add(StandardMaterial {
            base_color: Color::srgb(0.22, 0.42, 0.36),
            base_color_texture: Some(images.add(convert::image(felt::texture()))),
            perceptual_roughness: 1.0,
            reflectance: 0.0,
            ..default()
        })),
        NotShadowCaster,
    ));
    commands.spawn((
        DirectionalLight {
            color: Color::srgb(1.0, 0.95, 0.87),
            illuminance: 2_500.0,
            shadow_maps_enabled: true,
            ..default()
        },
        Transform::default().looking_to(-LAMP, Vec3::Y),
    ));
}

fn spread_cloth(layout: Res<Layout>, mut cloth: Single<&mut Transform, With<Cloth>>) {
    **cloth = Transform::from_xyz(0.0, layout.floor, 0.0).with_scale(Vec3::splat(layout.radius()));
}

/// WebGL2 has one shadow cascade, so it is spent on the board alone.
fn focus_shadows(
    layout: Res<Layout>,
    camera: Single<&Transform, With<Camera3d>>,
    mut shadows: Single<&mut CascadeShadowConfig>,
) {
    let (distance, reach) = (camera.translation.length(), layout.radius() * 1.15);
    shadows.minimum_distance = (distance - reach).max(0.1);
    shadows.bounds = vec![distance + reach];
}
