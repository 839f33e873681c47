//! The game in a windowless App, worked as a person would work it.

mod input;
mod panels;
mod print;

use std::{collections::HashSet, fs, path::Path, sync::Arc, thread, time::Duration};

use bevy::{
    core_pipeline::CorePipelinePlugin,
    ecs::schedule::{MultiThreadedExecutor, SingleThreadedExecutor},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, RequestRedraw, WindowResolution},
    winit::WinitPlugin,
};
use bevy_egui::EguiContext;
pub use print::Print;
use starboard::{
    ActiveMatch, Figurine, Incoming, Launch, Layout, Outgoing, PlatformInfo, Pointing,
};
use starboard_art::FULL_SIZE;
use starboard_engine::{
    Game, Level, Move,
    checkers::Hole,
    chess::Cell,
    computer,
    lineup::{self, Spot},
    record,
};
use tempfile::TempDir;

pub const DESKTOP: UVec2 = UVec2::new(1440, 900);
pub const PHONE: UVec2 = UVec2::new(390, 844);

pub const TODAY: &str = "2026-12-25";

/// Far more frames than anything takes; it only turns a hang into a failure.
const PATIENCE: usize = 20_000;

pub fn hole(number: u8) -> Spot {
    Spot::Hole(Hole::new(number).unwrap())
}

pub fn cell(number: u8) -> Spot {
    Spot::Cell(Cell::new(number).unwrap())
}

/// An export that holds these records as the player's own games.
pub fn backup_of(records: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let saved = |text: &str| {
        let text = record::write(&record::read(text).unwrap());
        format!("(record:{text:?},viewed:9999,nearest:0),")
    };
    let games: String = records.into_iter().map(|text| saved(text.as_ref())).collect();
    format!("(version:1,value:(settings:(),games:[{games}],recent:[],days:{{}}))")
}

/// What the game has asked the platform to do.
#[derive(Resource, Default)]
struct Sent(Vec<Outgoing>);

pub struct Driver {
    pub app: App,
    window: Entity,
    /// Declared after the app, so that it is removed only once the saves are closed.
    data: Option<Arc<TempDir>>,
}

impl Driver {
    /// A first launch.
    pub fn new() -> Self {
        Self::in_new_dir(None, DESKTOP)
    }

    pub fn with_record(text: &str) -> Self {
        Self::in_new_dir(Some(text), DESKTOP)
    }

    pub fn in_new_dir(record: Option<&str>, size: UVec2) -> Self {
        Self::sharing(Arc::new(TempDir::new().unwrap()), record, size)
    }

    /// Quits without warning, and launches again on the same saves.
    pub fn relaunch(mut self, record: Option<&str>) -> Self {
        let data = self.data.take().unwrap();
        drop(self);
        Self::sharing(data, record, DESKTOP)
    }

    /// Another launch on a copy of the saves as they are now. No time passes in it.
    pub fn twin(&self) -> Self {
        Self::on_copy_of(self.data.as_ref().unwrap().path())
    }

    /// A running game locks its saves, so only a copy of them can be opened.
    pub fn on_copy_of(data_dir: &Path) -> Self {
        let copy = Arc::new(TempDir::new().unwrap());
        fs::copy(data_dir.join("saves.redb"), copy.path().join("saves.redb")).unwrap();
        let driver = Self::launch_at_pace(copy.path(), None, DESKTOP, 0);
        Self { data: Some(copy), ..driver }
    }

    fn sharing(data: Arc<TempDir>, record: Option<&str>, size: UVec2) -> Self {
        let driver = Self::launch(data.path(), record, size);
        Self { data: Some(data), ..driver }
    }

    pub fn launch(data_dir: &Path, record: Option<&str>, size: UVec2) -> Self {
        Self::launch_at_pace(data_dir, record, size, 250)
    }

    /// A first launch on a machine whose frames take this many milliseconds.
    pub fn at_pace(frame_time: u64) -> Self {
        let data = Arc::new(TempDir::new().unwrap());
        let driver = Self::launch_at_pace(data.path(), None, DESKTOP, frame_time);
        Self { data: Some(data), ..driver }
    }

    fn launch_at_pace(data_dir: &Path, record: Option<&str>, size: UVec2, frame_time: u64) -> Self {
        let window = Window { resolution: WindowResolution::new(size.x, size.y), ..default() };
        let no_graphics = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(RenderPlugin { render_creation: no_graphics.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<CorePipelinePlugin>()
                .disable::<LogPlugin>(),
        )
        .insert_resource(Launch {
            data_dir: Some(data_dir.into()),
            records: record.map_or_else(Vec::new, |text| record::read_all(text).unwrap()),
        })
        .add_plugins(starboard::plugin)
        .add_systems(PreUpdate, |time: Res<Time<Real>>, mut platform: ResMut<PlatformInfo>| {
            if !platform.is_hidden {
                platform.time_in_sight += time.delta();
            }
        })
        .add_plugins(print::plugin)
        .init_resource::<Sent>()
        .add_systems(
            Last,
            |mut requests: MessageReader<Outgoing>, mut sent: ResMut<Sent>| {
                sent.0.extend(requests.read().cloned());
            },
        );
        app.finish();
        app.cleanup();
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(app.world())
            .unwrap();
        let mut driver = Self { app, window, data: None };
        // As in browsers. It is much the quicker; the monkey tries both.
        driver.use_one_thread(true);
        driver.set_frame_time(frame_time);
        driver.set_today(TODAY);
        driver.frames(1);
        // Controls are found as a screen reader would find them.
        driver.single::<&mut EguiContext, _>(|mut context| context.get_mut().enable_accesskit());
        driver.frames(4);
        driver
    }

    pub fn use_one_thread(&mut self, is_wanted: bool) {
        for (_, schedule) in self.app.world_mut().resource_mut::<Schedules>().iter_mut() {
            match is_wanted {
                true => schedule.set_executor(SingleThreadedExecutor::new()),
                false => schedule.set_executor(MultiThreadedExecutor::new()),
            };
        }
    }

    pub fn set_frame_time(&mut self, millis: u64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis)));
    }

    pub fn set_today(&mut self, date: &str) {
        self.app.world_mut().resource_mut::<PlatformInfo>().today = date.parse().unwrap();
    }

    pub fn paste(&mut self, text: &str) {
        self.app.world_mut().write_message(Incoming::pasted(text));
        self.frames(6);
    }

    #[track_caller]
    pub fn sent(&mut self) -> Outgoing {
        self.app.world_mut().resource_mut::<Sent>().0.pop().expect("nothing was sent")
    }

    pub fn all_sent(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Sent>().0)
    }

    #[track_caller]
    pub fn copied(&mut self) -> String {
        let Outgoing::Copy(text) = self.sent() else { panic!("nothing was copied") };
        text
    }

    pub fn cursor(&self) -> Option<Spot> {
        self.app.world().resource::<Pointing>().spot()
    }

    fn single<D: bevy::ecs::query::SingleEntityQueryData, T>(
        &mut self,
        read: impl FnOnce(D::Item<'_, '_>) -> T,
    ) -> T {
        let world = self.app.world_mut();
        read(world.query::<D>().single_mut(world).unwrap())
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    pub fn wait_until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        for frame in 0..PATIENCE {
            if is_so(self) {
                return;
            }
            self.frames(1);
            // A long wait is for the thinking thread, which needs the processor more.
            thread::sleep(Duration::from_millis(if frame < 100 { 0 } else { 5 }));
        }
        panic!("{what} never came; the panels show {:?}", self.texts());
    }

    pub fn active(&self) -> &ActiveMatch {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Game {
        self.active().game()
    }

    pub fn moves(&self) -> Vec<String> {
        self.game().moves()[..self.active().viewed()].iter().map(Move::to_string).collect()
    }

    pub fn camera(&mut self) -> Transform {
        self.single::<(&Camera, &Transform), _>(|(_, transform)| *transform)
    }

    pub fn project(&mut self, point: Vec3) -> Vec2 {
        self.try_project(point).unwrap()
    }

    fn try_project(&mut self, point: Vec3) -> Option<Vec2> {
        self.single::<(&Camera, &GlobalTransform), _>(|(camera, at)| {
            camera.world_to_viewport(at, point).ok()
        })
    }

    pub fn place(&self, spot: Spot) -> Vec3 {
        self.app.world().resource::<Layout>().place(spot)
    }

    /// Where a person would tap `spot`: on a cell, on the side that pieces in front lean away from.
    pub fn pixel(&mut self, spot: Spot) -> Vec2 {
        self.try_pixel(spot).unwrap()
    }

    /// `None` if the camera cannot see it.
    pub fn try_pixel(&mut self, spot: Spot) -> Option<Vec2> {
        let place = self.place(spot);
        self.try_project(match spot {
            Spot::Cell(_) => place - Vec3::X * 0.33_f32.copysign(place.x),
            Spot::Hand(..) => place + Vec3::Y * 0.6,
            _ => place,
        })
    }

    pub fn tap(&mut self, spot: Spot) {
        let pixel = self.pixel(spot);
        self.click(pixel);
        self.frames(1);
    }

    /// Makes the move by tapping its ends, and choosing its promotion.
    #[track_caller]
    pub fn play(&mut self, text: &str) {
        let (position, made) = (*self.active().position(), self.active().viewed());
        let route = position.route(position.parse_move(text).unwrap()).unwrap();
        self.tap(route.from);
        self.tap(route.to);
        if let Some(role) = route.promotion {
            self.frames(2);
            let name = role.to_string();
            self.press(&(name[..1].to_uppercase() + &name[1..]));
        }
        assert_eq!(self.game().moves().get(made), Some(&route.mv), "in {position}");
    }

    pub fn wait_for_a_person(&mut self) {
        self.wait_until("a person's turn", |driver| {
            let (game, position) = (driver.game(), driver.active().position());
            game.outcome().is_some()
                || (game.player(position.turn()).level.is_none() && !position.must_pass())
        });
    }

    /// Taps out the moves of `level` for every person, until the ending is shown.
    pub fn play_to_the_end(&mut self, level: Level) {
        self.wait_for_a_person();
        while self.game().outcome().is_none() {
            self.play(&computer::choose(self.game(), level).unwrap().to_string());
            self.wait_for_a_person();
        }
        self.wait_until("the ending", |driver| driver.shows("See the board"));
        self.frames(2);
        self.assert_table_matches_game();
    }

    /// The board's picture stirs the table when its thread is done, however late that is.
    pub fn wait_for_the_picture(&mut self) {
        self.wait_until("the board's picture", |driver| {
            driver.app.world().resource::<Assets<Image>>().iter().any(|(_, image)| {
                image.width() == FULL_SIZE && image.texture_descriptor.mip_level_count > 1
            })
        });
    }

    #[track_caller]
    pub fn assert_at_rest(&mut self) {
        self.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        self.frames(2);
        assert!(self.app.world().resource::<Messages<RequestRedraw>>().is_empty());
    }

    /// Once they have settled, the entities are exactly the game's men, each on its spot.
    pub fn assert_table_matches_game(&mut self) {
        self.wait_until("a table that matches the game", |driver| {
            let expected = match driver.active() {
                // The editor's men need be no game's.
                sketch if sketch.is_backdrop() => sketch.men().into(),
                active => lineup::men(active.game(), active.viewed()),
            };
            let world = driver.app.world_mut();
            let shown: Vec<_> = world
                .query::<(&Figurine, &Transform)>()
                .iter(world)
                .map(|(shown, at)| (shown.man, at.translation))
                .collect();
            let spots: HashSet<_> = shown.iter().map(|(man, _)| man.spot).collect();
            spots.len() == expected.len()
                && shown.len() == expected.len()
                && shown.iter().all(|(man, at)| {
                    expected.contains(man) && at.xz().distance(driver.place(man.spot).xz()) < 0.01
                })
        });
    }
}
