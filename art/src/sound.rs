//! Sounds, as sums of dying partials. Each is mono, with samples from -1 to 1.

use std::f32::consts::TAU;

use crate::noise;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 32_000;

/// Glass landing on wood.
pub fn click() -> Vec<f32> {
    let partials =
        [[420.0, 0.3, 70.0], [1_130.0, 0.24, 95.0], [2_650.0, 0.2, 120.0], [4_900.0, 0.1, 170.0]];
    render(0.14, |time| ring(&partials, time) + 0.12 * rustle(time, 700.0))
}

/// A felted piece being set down.
pub fn thud() -> Vec<f32> {
    let partials = [[150.0, 0.45, 38.0], [310.0, 0.3, 55.0], [720.0, 0.12, 90.0]];
    render(0.2, |time| ring(&partials, time) + 0.04 * rustle(time, 300.0))
}

/// Two notes that warn of check.
pub fn warning() -> Vec<f32> {
    chime(&[659.3, 493.9], 0.1)
}

/// Two rising notes that call a player to their move.
pub fn call() -> Vec<f32> {
    chime(&[587.3, 880.0], 0.13)
}

/// A rising chord for the end of a game.
pub fn flourish() -> Vec<f32> {
    chime(&[392.0, 493.9, 587.3, 784.0], 0.12)
}

fn chime(notes: &[f32], gap: f32) -> Vec<f32> {
    render(notes.len() as f32 * gap + 1.0, |time| {
        let bell = |(index, &pitch): (usize, &f32)| {
            ring(
                &[[pitch, 0.16, 6.0], [pitch * 2.0, 0.04, 10.0], [pitch * 4.1, 0.015, 22.0]],
                time - index as f32 * gap,
            )
        };
        notes.iter().enumerate().map(bell).sum()
    })
}

/// The sum of `[hertz, loudness, decay]` partials struck at time 0.
fn ring(partials: &[[f32; 3]], time: f32) -> f32 {
    if time < 0.0 {
        return 0.0;
    }
    partials
        .iter()
        .map(|[hertz, loudness, decay]| {
            loudness * (time * hertz * TAU).sin() * (-time * decay).exp()
        })
        .sum()
}

fn rustle(time: f32, decay: f32) -> f32 {
    (noise::hash((time * SAMPLE_RATE as f32) as i32, 1) * 2.0 - 1.0) * (-time * decay).exp()
}

fn render(seconds: f32, sample: impl Fn(f32) -> f32) -> Vec<f32> {
    let rate = SAMPLE_RATE as f32;
    (0..(seconds * rate) as u32).map(|index| sample(index as f32 / rate)).collect()
}
