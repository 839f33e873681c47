//! The camera: it fits the board to the space that the panels leave, and orbits within limits.

use bevy::{camera::SubCameraView, prelude::*, window::RequestRedraw};
use starboard_engine::lineup::Spot;

use super::{
    Layout, Orbit, Shapes, Showing,
    figurine::Stance,
    framing::{self, Framing},
    viewpoint::Viewpoint,
};
use crate::{
    pacing::Pacing,
    play::{ActiveMatch, Pace},
    render,
    settings::{Settings, Stillness},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stance>()
        .init_resource::<Stage>()
        .init_resource::<Facing>()
        .add_systems(Update, face_player.in_set(Showing::Men))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (follow_orbit, take_stance).chain().in_set(Showing::View));
}

/// How quickly the camera closes on where it should be, per second.
const DAMPING: f32 = 11.0;

/// How the panels divide the window, in logical pixels. They set it on every frame.
#[derive(Resource, Default)]
pub(crate) struct Stage {
    /// The space for the board, once it is known.
    pub(crate) free: Option<Rect>,
    /// Where a press belongs to a panel and not to the table.
    pub(crate) covered: Vec<Rect>,
}

/// Where the camera is on its way to the [`Orbit`].
#[derive(Component, Default)]
struct Rig(Option<(Quat, Framing)>);

/// How far round the table the view has gone to face a player, in radians.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Facing(pub(super) f32);

fn spawn_camera(mut commands: Commands) {
    commands.spawn((render::camera(), Rig::default()));
}

/// The view waits until the last move has been seen.
fn face_player(
    mut facing: ResMut<Facing>,
    (active, settings, pace): (Res<ActiveMatch>, Res<Settings>, Res<Pace>),
) {
    let angle = |seat| Layout::angle_of(active.position(), seat);
    let wanted = match active.next_person() {
        _ if !settings.face_each_player || !active.live().mode().is_play() => 0.0,
        Some(seat) if !pace.men_are_moving && !active.is_changed() => {
            angle(active.nearest) - angle(seat)
        }
        _ => return,
    };
    facing.set_if_neq(Facing(wanted));
}

fn take_stance(
    camera: Single<&Transform, With<Rig>>,
    viewpoint: Res<Viewpoint>,
    mut stance: ResMut<Stance>,
) {
    stance.set_if_neq(Stance::facing(&camera, viewpoint.is_flat));
}

fn follow_orbit(
    camera: Single<(&mut Rig, &mut Transform, &mut Camera, &mut Projection)>,
    window: Single<&Window>,
    (orbit, facing, stage, pacing): (Res<Orbit>, Res<Facing>, Res<Stage>, Res<Pacing>),
    (layout, active, shapes): (Res<Layout>, Res<ActiveMatch>, Res<Shapes>),
    (viewpoint, time, stillness): (Res<Viewpoint>, Res<Time>, Stillness),
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let (mut rig, mut transform, mut camera, mut projection) = camera.into_inner();
    let Some(area) = stage.free.filter(|area| !area.is_empty() && !layout.outline.is_empty())
    else {
        return;
    };
    let size = window.size().max(Vec2::ONE);
    let focal_length = size.y / 2.0 / (viewpoint.angle_of_view() / 2.0).tan();
    let wanted_rotation = Quat::from_euler(EulerRot::YXZ, facing.0 + orbit.yaw, -orbit.pitch, 0.0);
    let points = match *viewpoint {
        Viewpoint { is_flat: false, is_close: false } => silhouette(&layout, &active, &shapes),
        Viewpoint { is_close, .. } => footprint(&layout, &active, is_close),
    };
    let mut wanted = framing::fit(&points, wanted_rotation, focal_length, area);
    wanted.distance /= orbit.zoom;

    let (rotation, framing) = rig.0.get_or_insert((wanted_rotation, wanted));
    // A whole lap of the table ends on the negated quaternion, which is the same rotation.
    let is_there =
        [wanted_rotation, -wanted_rotation].iter().any(|it| rotation.abs_diff_eq(*it, 0.0005))
            && (framing.distance - wanted.distance).abs() < 0.01
            && framing.origin.distance(wanted.origin) < 0.5;
    // The first view is shown at once, and so is a new board, since the two differ in size.
    let is_new = layout.is_changed() || viewpoint.is_changed();
    if is_there || is_new || !pacing.is_drawn() || stillness.is_wanted() {
        (*rotation, *framing) = (wanted_rotation, wanted);
    } else {
        // A long swing round the table is taken more gently than a nudge.
        let gentleness = 1.0 + rotation.angle_between(wanted_rotation);
        rotation.smooth_nudge(&wanted_rotation, DAMPING / gentleness, time.delta_secs());
        framing.distance.smooth_nudge(&wanted.distance, DAMPING, time.delta_secs());
        framing.origin.smooth_nudge(&wanted.origin, DAMPING, time.delta_secs());
        redraws.write(RequestRedraw);
    }

    *transform = Transform::from_translation(*rotation * Vec3::Z * framing.distance)
        .with_rotation(*rotation);
    let (fov, near) = (viewpoint.angle_of_view(), framing.distance / 4.0);
    *projection =
        PerspectiveProjection { fov, aspect_ratio: size.x / size.y, near, ..default() }.into();
    camera.sub_camera_view = Some(SubCameraView {
        full_size: size.as_uvec2(),
        size: size.as_uvec2(),
        offset: size / 2.0 - framing.origin,
    });
}

/// The points that must be in view: the board, and the pieces beside it.
fn silhouette(layout: &Layout, active: &ActiveMatch, shapes: &Shapes) -> Vec<Vec3> {
    let edge = layout.outline.iter().flat_map(|&point| [point, point.with_y(layout.floor)]);
    let tallest = active.men().iter().map(|man| shapes.height(man.figure)).fold(0.0, f32::max);
    let tops = layout.spots().iter().map(|&spot| layout.place(spot).with_y(tallest));
    let is_beside = |spot: &Spot| matches!(spot, Spot::Hand(..) | Spot::Taken(..));
    let beside = active.men().iter().map(|man| man.spot).filter(is_beside).flat_map(|spot| {
        let foot = layout.place(spot);
        [foot * Vec3::new(1.06, 1.0, 1.08), foot + Vec3::Y * tallest]
    });
    edge.chain(tops).chain(beside).collect()
}

/// The same from above. Up close the rim is left out, and so are the captives, which the panel shows.
fn footprint(layout: &Layout, active: &ActiveMatch, is_close: bool) -> Vec<Vec3> {
    let is_beside =
        |spot: &Spot| matches!((spot, is_close), (Spot::Hand(..), _) | (Spot::Taken(..), false));
    let beside = active.men().iter().map(|man| man.spot).filter(is_beside);
    let edges = layout.spots().iter().copied().chain(beside).flat_map(|spot| {
        let reach = if matches!(spot, Spot::Hole(_)) { 0.43 } else { 0.58 };
        [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z].map(|way| layout.place(spot) + way * reach)
    });
    edges.chain(layout.outline.iter().copied().filter(|_| !is_close)).collect()
}
