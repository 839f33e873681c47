//! What the desktop knows: the date, whether the window is in sight, and its wish for less motion.

use std::process::Command;

use bevy::{platform::time::Instant, prelude::*, window::WindowOccluded};
use starboard_engine::daily::Date;

use crate::{PlatformInfo, platform::sight::Sight};

pub(super) fn plugin(site: String) -> impl Plugin {
    move |app: &mut App| {
        let mut platform = app.world_mut().resource_mut::<PlatformInfo>();
        (platform.site, platform.prefers_stillness) = (site.clone(), prefers_stillness());
        app.add_systems(First, look_around);
    }
}

/// The local date.
pub(crate) fn today() -> Date {
    jiff::Zoned::now().date()
}

/// Few desktops say when a window is minimised, but all take its focus away.
fn look_around(
    mut platform: ResMut<PlatformInfo>,
    window: Single<&Window>,
    mut occlusions: MessageReader<WindowOccluded>,
    (mut is_covered, mut sight): (Local<bool>, Local<Sight>),
) {
    *is_covered = occlusions.read().last().map_or(*is_covered, |event| event.occluded);
    (platform.today, platform.is_hidden) = (today(), *is_covered || !window.focused);
    platform.time_in_sight = sight.look(Instant::now(), platform.is_hidden);
}

fn prefers_stillness() -> bool {
    let (program, arguments, answer): (_, &[_], _) = if cfg!(target_os = "macos") {
        ("defaults", &["read", "com.apple.universalaccess", "reduceMotion"], "1")
    } else if cfg!(windows) {
        ("reg", &["query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], "0")
    } else {
        ("gsettings", &["get", "org.gnome.desktop.interface", "enable-animations"], "false")
    };
    let mut command = Command::new(program);
    // CREATE_NO_WINDOW, or a console would flash by.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    let output = command.args(arguments).output();
    output.is_ok_and(|output| output.stdout.trim_ascii_end().ends_with(answer.as_bytes()))
}
