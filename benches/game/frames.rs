//! A six-player table in motion, panel and all, beside Bevy's camera with nothing to draw.

use std::time::{Duration, Instant};

use bevy::{
    camera::RenderTarget,
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::{
        render_resource::{PollType, TextureFormat},
        renderer::RenderDevice,
    },
    time::TimeUpdateStrategy,
};
use starboard::{Figurine, Launch};
use starboard_engine::{Game, Level, Position, checkers::TableSize, computer};
use tempfile::TempDir;

use crate::SIZE;

const WARM_UP: usize = 6;
const FRAMES: usize = 25;

pub fn run() {
    for (quality, msaa) in [("High", Msaa::Sample4), ("Medium", Msaa::Off), ("Low", Msaa::Off)] {
        let dir = TempDir::new().unwrap();
        let settings = format!("(version:1,value:(quality:Some({quality}),muted:true))");
        crate::store(dir.path()).set_string("settings", &settings).unwrap();
        let mut table = table(&dir);
        let mut bare = bare_scene(msaa);
        let mut samples = [Vec::new(), Vec::new()];
        while samples[1].len() < FRAMES {
            let before = places(&mut table);
            let time = draw(&mut table);
            if places(&mut table) != before {
                samples[0].push(draw(&mut bare));
                samples[1].push(time);
            }
        }
        crate::report(&format!("A frame at {quality} quality"), ["bare scene", "table"], samples);
    }
}

fn table(dir: &TempDir) -> App {
    let mut game = Game::new(Position::checkers(TableSize::Six));
    for seat in game.start().seats() {
        game.player_mut(seat).level = Some(Level::Normal);
    }
    for _ in 0..60 {
        game.play(computer::choose(&game, Level::Normal).unwrap()).unwrap();
    }
    let mut app = crate::windowless(default());
    app.insert_resource(Launch { data_dir: Some(dir.path().into()), records: vec![game] })
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)))
        .add_plugins(starboard::plugin);
    crate::start(&mut app);
    warm_up(&mut app);
    app
}

fn bare_scene(msaa: Msaa) -> App {
    let mut app = crate::windowless(default());
    app.world_mut().spawn((Camera3d::default(), msaa, Tonemapping::None));
    crate::start(&mut app);
    warm_up(&mut app);
    app
}

/// Points the camera at a picture, since there is no window, and lets its shaders compile.
fn warm_up(app: &mut App) {
    let world = app.world_mut();
    let picture = Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
    let target = RenderTarget::Image(world.add_asset::<Image>(picture).into());
    let camera = world.query_filtered::<Entity, With<Camera>>().single(world).unwrap();
    world.entity_mut(camera).insert(target);
    for _ in 0..WARM_UP {
        draw(app);
    }
}

fn places(app: &mut App) -> Vec<Vec3> {
    let world = app.world_mut();
    world
        .query_filtered::<&Transform, With<Figurine>>()
        .iter(world)
        .map(|at| at.translation)
        .collect()
}

fn draw(app: &mut App) -> Duration {
    let began = Instant::now();
    app.update();
    app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely()).unwrap();
    began.elapsed()
}
