//! `--screenshot`: saving the first fully drawn frame, and leaving.

use std::{
    error::Error,
    path::{Path, PathBuf},
};

use bevy::{
    image::ImageFormat,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::RequestRedraw,
};

use crate::{pacing::Pacing, schedule::AppSystems};

pub(super) fn plugin(file: PathBuf) -> impl Plugin {
    move |app: &mut App| {
        // Nobody moves while the picture is taken, so it shows the game as it was given.
        app.configure_sets(Update, (AppSystems::Point, AppSystems::Turn).run_if(|| false))
            .insert_resource(Destination(file.clone()))
            .add_systems(Update, take_when_settled);
    }
}

#[derive(Resource)]
struct Destination(PathBuf);

fn take_when_settled(
    mut commands: Commands,
    pacing: Res<Pacing>,
    mut camera: Single<&mut Camera>,
    mut taken: Local<bool>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if *taken {
        // Reading the picture back takes a few frames, which need not be drawn.
        camera.is_active = false;
    } else if pacing.is_settled() {
        commands.spawn(Screenshot::primary_window()).observe(save_and_exit);
        *taken = true;
    }
    if *taken {
        redraws.write(RequestRedraw);
    }
}

fn save_and_exit(
    captured: On<ScreenshotCaptured>,
    file: Res<Destination>,
    mut exits: MessageWriter<AppExit>,
) {
    exits.write(match save(&captured.image, &file.0) {
        Ok(()) => AppExit::Success,
        Err(error) => {
            eprintln!("error: cannot write {}: {error}", file.0.display());
            AppExit::error()
        }
    });
}

fn save(frame: &Image, file: &Path) -> Result<(), Box<dyn Error>> {
    let png = ImageFormat::Png.as_image_crate_format().ok_or("PNG is not supported")?;
    Ok(frame.clone().try_into_dynamic()?.to_rgb8().save_with_format(file, png)?)
}
