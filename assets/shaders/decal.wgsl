// Shadows, numbers and glowing marks. Pictures and colours have their alpha multiplied in.

@group(1) @binding(0) var<uniform> colour: vec4<f32>;
@group(1) @binding(1) var picture: texture_2d<f32>;
@group(1) @binding(2) var picture_sampler: sampler;

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    return textureSampleBias(picture, picture_sampler, in.uv, -0.6) * colour * in.tint;
}
