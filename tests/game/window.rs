//! The real program in a real window, under Xvfb.
#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
};
use bevy_pkv::PkvStore;
use tempfile::TempDir;

use crate::driver::{Driver, hole};

/// Small, since every frame is drawn in software.
const SIZE: UVec2 = UVec2::new(720, 420);
const RECORD: &str = "[Game \"Star Checkers\"]";

/// A child process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    _server: Running,
}

impl Desktop {
    fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "800x600x24",
        ]);
        let mut server =
            Running(server.stdout(Stdio::piped()).spawn().expect("this test needs Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    fn starboard(&self, dir: &Path) -> Command {
        if !dir.join("record.txt").exists() {
            fs::write(dir.join("record.txt"), RECORD).unwrap();
        }
        let mut command = self.command(env!("CARGO_BIN_EXE_starboard"));
        command.current_dir(dir).args(["record.txt", "--data-dir", "."]);
        command
    }

    fn small_starboard(&self, dir: &Path) -> Command {
        let mut command = self.starboard(dir);
        command.args(["--size", &format!("{}x{}", SIZE.x, SIZE.y)]);
        command
    }

    /// The window's id. It takes the game's name once the table is drawn.
    fn wait_for_the_table(&self) -> String {
        wait_for("the table", || {
            Some(self.ask("xdotool search --name .-.Starboard")).filter(|id| !id.is_empty())
        })
    }

    /// What a command prints.
    fn ask(&self, line: &str) -> String {
        let (program, arguments) = line.split_once(' ').unwrap();
        let output = self.command(program).args(arguments.split(' ')).output();
        let output = output.unwrap_or_else(|error| panic!("this test needs {program}: {error}"));
        String::from_utf8_lossy(&output.stdout).trim().into()
    }
}

/// The count of tries only turns a hang into a failure.
fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let pause = || thread::sleep(Duration::from_millis(200));
    (0..1500)
        .find_map(|_| {
            attempt().or_else(|| {
                pause();
                None
            })
        })
        .unwrap_or_else(|| panic!("{what} never came"))
}

/// Where the holes are, as the same plugins work it out without a window.
fn pixels<const N: usize>(holes: [u8; N]) -> [UVec2; N] {
    let mut twin = Driver::in_new_dir(Some(RECORD), SIZE);
    holes.map(|number| twin.pixel(hole(number)).round().as_uvec2())
}

/// The first game's save, read from a copy, since a running game locks its saves.
fn saved_game(dir: &Path) -> Option<String> {
    let copy = TempDir::new().unwrap();
    fs::copy(dir.join("saves.redb"), copy.path().join("saves.redb")).ok()?;
    PkvStore::new_in_dir_with_filename(copy.path(), "saves.redb").get("game.1").ok()
}

#[test]
fn a_clicked_move_is_saved() {
    let (desktop, dir) = (Desktop::start(), TempDir::new().unwrap());
    let game = Running(desktop.small_starboard(dir.path()).spawn().unwrap());
    let window = desktop.wait_for_the_table();
    for UVec2 { x, y } in pixels([4, 15]) {
        desktop.ask(&format!("xdotool mousemove --window {window} {x} {y} click 1"));
    }
    wait_for("the save", || (Driver::on_copy_of(dir.path()).moves() == ["4-15"]).then_some(()));
    drop(game);
    assert_eq!(Driver::launch(dir.path(), None, SIZE).moves(), ["4-15"]);
}

#[test]
fn a_screenshot_shows_the_marbles_within_the_limits_of_webgl2() {
    let (desktop, dir) = (Desktop::start(), TempDir::new().unwrap());
    let mut command = desktop.small_starboard(dir.path());
    let mut game = Running(
        command
            .args(["--screenshot", "table.png"])
            .env("WGPU_SETTINGS_PRIO", "webgl2")
            .spawn()
            .unwrap(),
    );
    assert!(wait_for("the exit", || game.0.try_wait().unwrap()).success());

    let bytes = fs::read(dir.path().join("table.png")).unwrap();
    let (png, usage) = (ImageType::Extension("png"), RenderAssetUsages::MAIN_WORLD);
    let picture = Image::from_buffer(
        &bytes,
        png,
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        usage,
    )
    .unwrap();
    assert_eq!(picture.size(), SIZE);
    let [red, blue] =
        pixels([5, 117]).map(|at| picture.get_color_at(at.x, at.y).unwrap().to_srgba());
    assert!(red.red > 0.5 && red.red > 1.5 * red.blue, "{red:?}");
    assert!(blue.blue > 0.5 && blue.blue > 1.5 * blue.red, "{blue:?}");
}

#[test]
fn the_window_has_an_icon_and_opens_at_its_last_size() {
    let (desktop, dir) = (Desktop::start(), TempDir::new().unwrap());
    let memory = dir.path().join("window.ron");
    fs::write(&memory, "(width:1000,height:340)").unwrap();
    let geometry = |window: &str| desktop.ask(&format!("xdotool getwindowgeometry {window}"));

    let game = Running(desktop.starboard(dir.path()).spawn().unwrap());
    let window = desktop.wait_for_the_table();
    wait_for("a window that fits the screen", || {
        geometry(&window).ends_with("720x340").then_some(())
    });
    let icon = desktop.ask(&format!("xprop -id {window} -len 16 32c _NET_WM_ICON"));
    assert!(icon.contains("= 256, 256"), "{icon}");
    desktop.ask(&format!("xdotool windowsize {window} 360 420"));
    wait_for("the new size", || fs::read_to_string(&memory).unwrap().contains("360").then_some(()));
    drop(game);
    wait_for("the exit", || desktop.ask("xdotool search --name Checkers").is_empty().then_some(()));

    let _game = Running(desktop.starboard(dir.path()).spawn().unwrap());
    let window = desktop.wait_for_the_table();
    assert!(geometry(&window).ends_with("360x420"), "{}", geometry(&window));
}

#[test]
fn an_absence_is_not_charged_to_the_clock() {
    const ABSENCE: Duration = Duration::from_secs(4);
    let (desktop, dir) = (Desktop::start(), TempDir::new().unwrap());
    let record = "[Setup \"KNBQR/RQBNK\"][TimeControl \"3600+0\"] 12-14 26-24";
    fs::write(dir.path().join("record.txt"), record).unwrap();
    let _game = Running(desktop.small_starboard(dir.path()).spawn().unwrap());
    let (window, root) =
        (desktop.wait_for_the_table(), desktop.ask("xdotool search --maxdepth 0 --name .*"));
    let focus = |window: &str| desktop.ask(&format!("xdotool windowfocus --sync {window}"));
    let left = || {
        let save = saved_game(dir.path())?;
        let white = save.split_once("[Clocks \\\"")?.1.split(' ').next()?;
        white.parse().map(Duration::from_millis).ok()
    };
    focus(&window);
    wait_for("a running clock", left);
    focus(&root);
    let before = wait_for("a stopped clock", || {
        let before = left();
        thread::sleep(ABSENCE);
        before.filter(|_| left() == before)
    });

    let back_at = Instant::now();
    focus(&window);
    let second = Duration::from_secs(1);
    let after = wait_for("the clock to go on", || left().filter(|&now| now + second < before));
    assert!(before - after <= back_at.elapsed(), "{before:?} became {after:?}");
}

#[test]
fn the_computer_wakes_the_game_and_the_audio_device_is_held_only_for_sounds() {
    let (desktop, dir) = (Desktop::start(), TempDir::new().unwrap());
    fs::write(dir.path().join("record.txt"), "[Level2 \"master\"]").unwrap();
    fs::write(dir.path().join("alsa.conf"), "pcm.default { type null }").unwrap();
    let mut command = desktop.small_starboard(dir.path());
    let game =
        Running(command.env("ALSA_CONFIG_PATH", dir.path().join("alsa.conf")).spawn().unwrap());
    let holds_device = || {
        let mut threads = fs::read_dir(format!("/proc/{}/task", game.0.id())).unwrap().flatten();
        threads
            .any(|it| fs::read(it.path().join("comm")).is_ok_and(|name| name.starts_with(b"cpal")))
    };
    let window = desktop.wait_for_the_table();
    assert!(!holds_device());
    desktop.ask(&format!("xdotool windowfocus --sync {window} key 4 minus 1 5 Return"));
    wait_for("a sound", || holds_device().then_some(()));
    wait_for("the reply", || saved_game(dir.path()).filter(|save| save.contains("viewed:2")));
    wait_for("the device's release", || (!holds_device()).then_some(()));
}

#[test]
fn a_graphics_error_is_explained() {
    let (desktop, dir) = (Desktop::start(), TempDir::new().unwrap());
    let mut command = desktop.small_starboard(dir.path());
    // With no programs to be found, no dialog waits for an answer.
    command.env("PATH", "").stderr(fs::File::create(dir.path().join("errors")).unwrap());
    let mut game = Running(command.spawn().unwrap());
    let window = desktop.wait_for_the_table();
    // Wider than any adapter's textures.
    desktop.ask(&format!("xdotool windowsize {window} 32767 50"));
    assert!(!wait_for("the exit", || game.0.try_wait().unwrap()).success());
    let errors = fs::read_to_string(dir.path().join("errors")).unwrap();
    assert!(errors.contains("error: the graphics adapter could not draw the table"), "{errors}");
}
