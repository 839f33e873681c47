// Varnished wood and stone with metal inlay, and the pieces.

struct Polish {
    colour: vec4<f32>,
    lamp: vec4<f32>,
    // Its strength, how blurred the room is in it, and how brightly its outline catches the light.
    gloss: vec4<f32>,
}

@group(1) @binding(0) var<uniform> polish: Polish;
@group(1) @binding(1) var grain: texture_2d<f32>;
@group(1) @binding(2) var grain_sampler: sampler;
@group(1) @binding(3) var room: texture_cube<f32>;
@group(1) @binding(4) var room_sampler: sampler;

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    // The bias keeps the grain crisp at the slant that the table is seen from.
    let surface = textureSampleBias(grain, grain_sampler, in.uv, -0.6);
    let colour = surface.rgb * polish.colour.rgb;
    let metal = 1.0 - surface.a;
    let openness = saturate(in.tint.r);
    let normal = normalize(in.world_normal);
    let to_eye = normalize(view.world_from_view[3].xyz - in.world_position);
    let facing = saturate(dot(normal, to_eye));

    let lit = saturate(dot(normal, polish.lamp.xyz) * 0.96 + 0.04);
    let ambient = vec3(0.13, 0.125, 0.125) * (0.5 + 0.5 * normal.y + 0.5 * facing);
    let diffuse = colour * (LAMP_LIGHT * lit * mix(0.3, 1.0, openness) + ambient * openness);

    let mirrored = reflect(-to_eye, normal);
    // Where the surface curves within a pixel, a sharp reflection would sparkle.
    let curve = saturate(length(fwidth(normal)) * 1.8);
#ifdef RICH
    let reflection = textureSampleLevel(room, room_sampler, mirrored, mix(polish.gloss.y, 5.5, curve)).rgb;
#else
    let towards_lamp = saturate(dot(mirrored, polish.lamp.xyz) * 6.0 - 5.0);
    let reflection = LAMP_LIGHT * 7.0 * towards_lamp * towards_lamp * (1.0 - curve) + vec3(0.3, 0.25, 0.19);
#endif
    let grazing = (1.0 - facing) * (1.0 - facing);
    let varnish = polish.gloss.x * (1.0 + 5.0 * grazing * grazing) * openness;
    // Oil takes on a little of the colour of the wood under it.
    let sheen = mix(vec3(1.0), surface.rgb / max(surface.r, max(surface.g, surface.b) + 0.001), 0.45);
    let light = diffuse * (1.0 - 0.2 * metal) + reflection * (varnish * sheen + colour * metal * 0.6);
    let rim = LAMP_LIGHT * polish.gloss.z * grazing * openness;
    return vec4(expose((light + rim) * pool(in.world_position, polish.lamp)), 1.0);
}
