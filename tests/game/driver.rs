//! The game in a windowless App, worked as a person would work it.

use std::{collections::HashSet, path::Path, sync::Arc, thread, time::Duration};

use bevy::{
    audio::Volume,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowResolution},
    winit::WinitPlugin,
};
use bevy_egui::{EguiContext, EguiOutput};
use starboard::{Figurine, Launch, Layout, Sitting};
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

/// Far more frames than anything takes; it only turns a hang into a failure.
const PATIENCE: usize = 5_000;

pub fn hole(number: u8) -> Spot {
    Spot::Hole(Hole::new(number).unwrap())
}

pub fn cell(number: u8) -> Spot {
    Spot::Cell(Cell::new(number).unwrap())
}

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

    fn sharing(data: Arc<TempDir>, record: Option<&str>, size: UVec2) -> Self {
        let driver = Self::launch(data.path(), record, size);
        Self { data: Some(data), ..driver }
    }

    pub fn launch(data_dir: &Path, record: Option<&str>, size: UVec2) -> Self {
        let window = Window { resolution: WindowResolution::new(size.x, size.y), ..default() };
        let no_graphics = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(RenderPlugin { render_creation: no_graphics.into(), ..default() })
                .set(bevy::audio::AudioPlugin { global_volume: Volume::SILENT.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>(),
        )
        .insert_resource(Launch {
            data_dir: Some(data_dir.into()),
            record: record.map(|text| record::read(text).unwrap()),
        })
        .add_plugins(starboard::plugin);
        app.finish();
        app.cleanup();
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(app.world())
            .unwrap();
        let mut driver = Self { app, window, data: None };
        driver.set_frame_time(250);
        driver.frames(1);
        // Controls are found as a screen reader would find them.
        driver.single::<&mut EguiContext, _>(|mut context| context.get_mut().enable_accesskit());
        driver.frames(4);
        driver
    }

    pub fn set_frame_time(&mut self, millis: u64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis)));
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
        for _ in 0..PATIENCE {
            if is_so(self) {
                return;
            }
            self.frames(1);
            thread::yield_now();
        }
        panic!("{what} never came; the panels show {:?}", self.texts());
    }

    pub fn sitting(&self) -> &Sitting {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Game {
        self.sitting().game()
    }

    pub fn moves(&self) -> Vec<String> {
        self.game().moves()[..self.sitting().viewed()].iter().map(Move::to_string).collect()
    }

    /// Every text in the panels, with where it is.
    pub fn controls(&mut self) -> Vec<(String, Rect)> {
        self.single::<&EguiOutput, _>(|output| {
            let nodes =
                output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
            let mut controls: Vec<_> = nodes
                .filter_map(|(_, node)| {
                    let (text, bounds) = (node.label().or(node.value())?, node.bounds()?);
                    Some((
                        text.to_owned(),
                        Rect::new(
                            bounds.x0 as f32,
                            bounds.y0 as f32,
                            bounds.x1 as f32,
                            bounds.y1 as f32,
                        ),
                    ))
                })
                .collect();
            controls.sort_by(|a, b| a.1.min.y.total_cmp(&b.1.min.y));
            controls
        })
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.controls().into_iter().map(|(text, _)| text).collect()
    }

    pub fn shows(&mut self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn assert_shows(&mut self, part: &str) {
        self.frames(2);
        assert!(self.shows(part), "no {part:?} among {:?}", self.texts());
    }

    /// Where the `nth` control from the top with exactly this text is.
    #[track_caller]
    pub fn control(&mut self, text: &str, nth: usize) -> Vec2 {
        let found = self.controls().into_iter().filter(|(other, _)| other == text).nth(nth);
        found.unwrap_or_else(|| panic!("no {text:?} among {:?}", self.texts())).1.center()
    }

    #[track_caller]
    pub fn press(&mut self, text: &str) {
        self.press_nth(text, 0);
    }

    #[track_caller]
    pub fn press_nth(&mut self, text: &str, nth: usize) {
        let pixel = self.control(text, nth);
        self.move_mouse(pixel);
        self.frames(1);
        self.click(pixel);
        self.frames(5);
    }

    #[track_caller]
    pub fn press_all(&mut self, texts: &[&str]) {
        for text in texts {
            self.press(text);
        }
    }

    /// Sends an event both ways that the windowing plugin does.
    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.app.world_mut().write_message::<WindowEvent>(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn move_mouse(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse_button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    /// A whole click within one frame, as slow machines deliver it. No frame is run.
    pub fn click(&mut self, pixel: Vec2) {
        self.move_mouse(pixel);
        self.mouse_button(ButtonState::Pressed);
        self.mouse_button(ButtonState::Released);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.move_mouse(from);
        self.mouse_button(ButtonState::Pressed);
        for step in 1..=3 {
            self.frames(1);
            self.move_mouse(from.lerp(to, step as f32 / 3.0));
        }
        self.mouse_button(ButtonState::Released);
        self.frames(3);
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.frames(1);
    }

    /// Holds down each of `keys` in turn, then lets them all go.
    pub fn type_keys(&mut self, keys: &[(KeyCode, Key)]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for (key_code, logical_key) in keys.iter().cloned() {
                self.send(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window: self.window,
                });
            }
            self.frames(3);
        }
    }

    pub fn camera(&mut self) -> Transform {
        self.single::<(&Camera, &Transform), _>(|(_, transform)| *transform)
    }

    pub fn project(&mut self, point: Vec3) -> Vec2 {
        self.single::<(&Camera, &GlobalTransform), _>(|(camera, at)| {
            camera.world_to_viewport(at, point).unwrap()
        })
    }

    pub fn place(&self, spot: Spot) -> Vec3 {
        self.app.world().resource::<Layout>().place(spot)
    }

    /// Where a person would tap `spot`: on a cell, on the side that pieces in front lean away from.
    pub fn pixel(&mut self, spot: Spot) -> Vec2 {
        let place = self.place(spot);
        self.project(match spot {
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
        let (position, made) = (*self.sitting().position(), self.sitting().viewed());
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
            let (game, position) = (driver.game(), driver.sitting().position());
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

    /// Once they have settled, the entities are exactly the game's men, each on its spot.
    pub fn assert_table_matches_game(&mut self) {
        let expected = lineup::men(self.game(), self.sitting().viewed());
        self.wait_until("a table that matches the game", |driver| {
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
