//! Making sure that there is something to draw with, since Bevy panics if there is not, and saying
//! so when it fails later, since Bevy would only quit.

use std::sync::OnceLock;

use bevy::{
    prelude::*,
    render::error_handler::{ErrorType, RenderErrorHandler, RenderErrorPolicy},
    tasks::block_on,
};
use rfd::{MessageDialog, MessageLevel};

use crate::language::{Language, say};

/// It has to outlast the app, and so do its words.
static FAILURE: OnceLock<(ErrorType, String)> = OnceLock::new();

#[derive(Debug, thiserror::Error)]
pub(super) enum GraphicsError {
    #[error(
        "no graphics adapter was found. Starboard needs Vulkan, Metal or DirectX 12; \
         on Debian, the packages libvulkan1 and mesa-vulkan-drivers provide it"
    )]
    NoAdapter,
    #[error("the graphics adapter cannot draw more than {0} pixels a side")]
    TooLarge(u32),
    #[error("the graphics adapter {0}. Start Starboard again to pick up where you were")]
    Failed(&'static str),
}

pub(super) fn check(size: Option<UVec2>) -> Result<(), GraphicsError> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default()));
    let most = adapter.map_err(|_| GraphicsError::NoAdapter)?.limits().max_texture_dimension_2d;
    if size.is_some_and(|size| size.max_element() > most) {
        return Err(GraphicsError::TooLarge(most));
    }
    Ok(())
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        let words = match error.ty {
            ErrorType::OutOfMemory => say!(graphics_out_of_memory),
            _ => say!(graphics_failed),
        };
        FAILURE.get_or_init(|| (error.ty, world.resource::<Language>().word(words)));
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
}

/// Tells of any failure in the desktop's own dialog, since few players have a terminal open.
pub(super) fn report_failure() -> Result<(), GraphicsError> {
    let Some((kind, words)) = FAILURE.get() else { return Ok(()) };
    let error = GraphicsError::Failed(match kind {
        ErrorType::OutOfMemory => "ran out of memory",
        ErrorType::DeviceLost => "stopped answering",
        _ => "could not draw the table",
    });
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Starboard");
    dialog.set_description(words).show();
    Err(error)
}
