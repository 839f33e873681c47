//! The real program in a real window, under Xvfb.
#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
};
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
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }

    fn starboard(&self, dir: &Path) -> Command {
        fs::write(dir.join("record.txt"), RECORD).unwrap();
        let mut command = self.command(env!("CARGO_BIN_EXE_starboard"));
        command.current_dir(dir).args([
            "record.txt",
            "--data-dir",
            ".",
            "--size",
            &format!("{}x{}", SIZE.x, SIZE.y),
        ]);
        command
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = self
            .command("xdotool")
            .args(arguments.split(' '))
            .output()
            .expect("this test needs xdotool");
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

#[test]
fn a_clicked_move_is_saved() {
    let (desktop, dir) = (Desktop::start(), TempDir::new().unwrap());
    let game = Running(desktop.starboard(dir.path()).spawn().unwrap());
    // The window takes the game's name once the table is drawn.
    let window = wait_for("the table", || {
        Some(desktop.xdotool("search --name Checkers")).filter(|id| !id.is_empty())
    });
    for UVec2 { x, y } in pixels([4, 15]) {
        desktop.xdotool(&format!("mousemove --window {window} {x} {y} click 1"));
    }
    // The running game locks its saves, so a copy of them is what is opened.
    wait_for("the save", || {
        let copy = TempDir::new().unwrap();
        fs::copy(dir.path().join("saves.redb"), copy.path().join("saves.redb")).unwrap();
        (Driver::launch(copy.path(), None, SIZE).moves() == ["4-15"]).then_some(())
    });
    drop(game);
    assert_eq!(Driver::launch(dir.path(), None, SIZE).moves(), ["4-15"]);
}

#[test]
fn a_screenshot_shows_the_marbles_within_the_limits_of_webgl2() {
    let (desktop, dir) = (Desktop::start(), TempDir::new().unwrap());
    let mut command = desktop.starboard(dir.path());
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
