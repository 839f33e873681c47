// A ball of coloured glass with ribbons twisted inside it.
//
// The mesh is only a rough hull. The ball is traced within it, in the space of a unit sphere, so
// that its edge is round and smooth at any size and with any anti-aliasing.

struct Glass {
    colour: vec4<f32>,
    // The way to the lamp, and the ball's radius.
    lamp: vec4<f32>,
    // The colour of its symbol.
    ink: vec4<f32>,
}

@group(1) @binding(0) var<uniform> glass: Glass;
@group(1) @binding(1) var symbol: texture_2d<f32>;
@group(1) @binding(2) var symbol_sampler: sampler;

const REFRACTIVE_INDEX: f32 = 1.4;
const CORE: f32 = 0.6;

// How much ribbon covers a point of the core, and how much of the pale thread along its edge.
fn ribbons(point: vec3<f32>, blur: f32) -> vec2<f32> {
    let wave = sin(2.0 * atan2(point.z, point.x) + point.y * 4.2) - point.y * point.y * 0.7;
    let soft = 0.16 + blur * 4.0;
    return vec2(smoothstep(0.2 - soft, 0.2 + soft, wave), 1.0 - smoothstep(0.0, 0.16 + soft, abs(wave - 0.5)));
}

// A window of four panes towards the lamp, as seen along a direction.
fn window(direction: vec3<f32>, lamp: vec3<f32>, blur: f32) -> f32 {
    let right = normalize(cross(vec3(0.0, 1.0, 0.0), lamp));
    let on_wall = abs(vec2(dot(direction, right), dot(direction, cross(lamp, right))));
    let frame = 1.0 - smoothstep(vec2(0.36, 0.27) - blur, vec2(0.36, 0.27) + blur, on_wall);
    let bars = smoothstep(vec2(0.02 - blur), vec2(0.02 + blur), on_wall);
    return frame.x * frame.y * mix(0.3, 1.0, bars.x * bars.y) * step(0.0, dot(direction, lamp));
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let colour = glass.colour.rgb;
    let lamp = glass.lamp.xyz;

    // The ray is taken from the pixel, so that the seams of the hull cannot show in it.
    let on_screen = in.position.xy / view.size * vec2(2.0, -2.0) + vec2(-1.0, 1.0);
    let on_ray = view.view_from_clip * vec4(on_screen, 1.0, 1.0);
    let incoming = normalize((view.world_from_view * vec4(on_ray.xyz, 0.0)).xyz);
    let entry = (view.world_from_view[3].xyz - in.centre) / glass.lamp.w;
    let nearest = entry - incoming * dot(entry, incoming);
    let miss = length(nearest);
    // The width of a pixel at the ball.
    let blur = length(entry) / view.focal_length;
    let facing = sqrt(saturate(1.0 - miss * miss));
    let normal = normalize(nearest - incoming * facing);
    // The lip of its hole hides the very bottom of a marble.
    let above_board = in.centre.y + normal.y * glass.lamp.w;
    let cover = saturate((1.0 - miss) / max(blur, 0.001) + 0.5) * smoothstep(-0.03, 0.0, above_board);

    let inside = refract(incoming, normal, 1.0 / REFRACTIVE_INDEX);
    let half_chord = -dot(inside, normal);

    // The ball gathers the lamp's light into a crescent on the side away from it.
    let away = -normalize(lamp - incoming * dot(lamp, incoming)) - view.world_from_view[1].xyz * 0.55;
    let crescent = saturate(dot(nearest, normalize(away)) * 0.62 + 0.42) * smoothstep(0.0, 0.5, facing);
    let glow = crescent * crescent * crescent;
    var light = colour * (0.035 + 0.15 * facing * facing + 1.5 * glow) + sqrt(colour) * 0.16 * glow * glow;

    let turn = mat3x3(in.across, in.up, cross(in.across, in.up));
    let within = CORE * CORE - (1.0 - half_chord * half_chord);
    let depth = sqrt(max(within, 0.0));
    let presence = smoothstep(0.0, 0.16, within);
    let ribbon = mix(colour, sqrt(colour), 0.2);
    let far = (normal + inside * (half_chord + depth)) / CORE;
    light = mix(light, colour * 0.5, ribbons(far * turn, blur + 0.03).x * presence * 0.55);
    let near = (normal + inside * (half_chord - depth)) / CORE;
    let cover_near = ribbons(near * turn, blur) * presence;
    let shading = 0.72 + 0.42 * dot(near, lamp);
    light = mix(light, ribbon * shading, cover_near.x * 0.72);
    light = mix(light, mix(ribbon, LAMP_LIGHT, 0.5) * shading, cover_near.y * 0.3);

    var gleam = vec3(1.5, 1.45, 1.36);
#ifdef SYMBOL
    let upright = vec2(dot(nearest, view.world_from_view[0].xyz), -dot(nearest, view.world_from_view[1].xyz));
    let mark = textureSampleLevel(symbol, symbol_sampler, saturate(upright * 0.76 + 0.5), log2(blur * 40.0));
    light = mix(mix(light, colour * 0.6, facing * 0.7), glass.ink.rgb, mark.a);
    // A bright window would pass for part of the symbol.
    gleam *= 0.08;
#endif

    let mirrored = reflect(incoming, normal);
    let grazing = (1.0 - facing) * (1.0 - facing);
    let surroundings = mix(vec3(0.2, 0.13, 0.07), vec3(0.42, 0.44, 0.5), smoothstep(-0.25, 0.25, mirrored.y));
    light = mix(light, surroundings, 0.008 + 0.6 * grazing * grazing);
    light += gleam * window(mirrored, lamp, blur * 0.9);
    light += vec3(0.05, 0.06, 0.075) * smoothstep(0.9, 0.99, dot(mirrored, vec3(0.8, 0.42, 0.43)));
    return vec4(expose(light), 1.0) * cover;
}
