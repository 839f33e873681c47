//! Making sure that there is something to draw with, since Bevy panics if there is not.

use bevy::{math::UVec2, tasks::block_on};

#[derive(Debug, thiserror::Error)]
pub(super) enum GraphicsError {
    #[error(
        "no graphics adapter was found. Starboard needs Vulkan, Metal or DirectX 12; \
         on Debian, the packages libvulkan1 and mesa-vulkan-drivers provide it"
    )]
    NoAdapter,
    #[error("the graphics adapter cannot draw more than {0} pixels a side")]
    TooLarge(u32),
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
