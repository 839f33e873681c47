// Felt in a pool of light, with the board's shadow on it.

#import bevy_pbr::forward_io::VertexOutput

struct Cloth {
    colour: vec4<f32>,
    // One over the width of the shadow and of the weave.
    scales: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> cloth: Cloth;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var shadow: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var shadow_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var weave: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var weave_sampler: sampler;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let place = in.world_position.xz;
    var light = in.color.r;
    light *= 1.0 - textureSampleLevel(shadow, shadow_sampler, saturate(place * cloth.scales.x + 0.5), 0.0).a;
#ifdef WEAVE
    light *= 1.28 * textureSampleLevel(weave, weave_sampler, place * cloth.scales.y, 0.0).r;
#endif
    return vec4(cloth.colour.rgb * light, 1.0);
}
