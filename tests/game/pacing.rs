//! What the game makes of the frames that it does not draw.

use bevy::prelude::*;

use crate::driver::Driver;

#[test]
fn the_sleep_before_a_tap_is_not_taken_for_a_slow_frame() {
    // Bevy reports a sleep one frame late, or two where it draws on a thread of its own.
    for lag in [1, 2] {
        let mut driver = Driver::at_pace(16);
        driver.press("Settings");
        for step in 0..12 {
            driver.frames(8);
            driver.move_mouse(Vec2::splat(step as f32));
            driver.frames(lag);
            driver.set_frame_time(5000);
            driver.frames(1);
            driver.set_frame_time(16);
        }
        driver.assert_shows("Now: High");
    }
}
