// Felt in a pool of light, with the board's shadow on it.

struct Cloth {
    colour: vec4<f32>,
    // One over the width of the shadow and of the weave.
    scales: vec4<f32>,
}

@group(1) @binding(0) var<uniform> cloth: Cloth;
@group(1) @binding(1) var shadow: texture_2d<f32>;
@group(1) @binding(2) var shadow_sampler: sampler;
@group(1) @binding(3) var weave: texture_2d<f32>;
@group(1) @binding(4) var weave_sampler: sampler;

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let place = in.world_position.xz;
    var light = in.tint.r;
    light *= 1.0 - textureSampleLevel(shadow, shadow_sampler, saturate(place * cloth.scales.x + 0.5), 0.0).a;
#ifdef RICH
    light *= 1.28 * textureSampleLevel(weave, weave_sampler, place * cloth.scales.y, 0.0).r;
#endif
    return vec4(cloth.colour.rgb * light, 1.0);
}
