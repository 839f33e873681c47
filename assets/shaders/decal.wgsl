// Shadows, numbers and glowing marks. Pictures and colours have their alpha multiplied in.

#import bevy_pbr::{forward_io::VertexOutput, mesh_functions::get_tag}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> colour: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    // A mesh's tag is how far it has faded, in hundredths.
    let strength = 1.0 - f32(get_tag(in.instance_index)) / 100.0;
    return textureSampleBias(picture, picture_sampler, in.uv, -0.6) * colour * in.color * strength;
}
