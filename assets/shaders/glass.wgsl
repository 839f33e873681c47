// A ball of coloured glass with a twisted vane inside, traced in the space of a unit sphere.

#import bevy_pbr::{
    forward_io::VertexOutput,
    mesh_functions::get_world_from_local,
    mesh_view_bindings::view,
}

struct Glass {
    colour: vec4<f32>,
    lamp: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> glass: Glass;

const REFRACTIVE_INDEX: f32 = 1.45;
const STEPS: i32 = 10;

// How much of the vane lies at a point inside the ball.
fn vane(point: vec3<f32>) -> f32 {
    let twist = point.y * 2.3;
    let across = point.x * cos(twist) + point.z * sin(twist);
    let reach = length(point * vec3(1.75, 1.0, 1.75));
    return (1.0 - smoothstep(0.0, 0.13, abs(across))) * (1.0 - smoothstep(0.7, 0.9, reach));
}

// A window of four panes towards the lamp, as seen along a direction.
fn window(direction: vec3<f32>, lamp: vec3<f32>) -> f32 {
    let right = normalize(cross(vec3(0.0, 1.0, 0.0), lamp));
    let on_wall = abs(vec2(dot(direction, right), dot(direction, cross(lamp, right))));
    let blur = length(fwidth(direction)) * 0.4;
    let frame = 1.0 - smoothstep(vec2(0.3, 0.22) - blur, vec2(0.3, 0.22) + blur, on_wall);
    let bars = smoothstep(vec2(0.02 - blur), vec2(0.02 + blur), on_wall);
    return frame.x * frame.y * mix(0.35, 1.0, bars.x * bars.y) * step(0.0, dot(direction, lamp));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let colour = glass.colour.rgb;
    let lamp = glass.lamp.xyz;
    let normal = normalize(in.world_normal);
    let incoming = normalize(in.world_position.xyz - view.world_position);
    let facing = saturate(-dot(incoming, normal));

    let inside = refract(incoming, normal, 1.0 / REFRACTIVE_INDEX);
    let chord = -2.0 * dot(inside, normal);
    let far_side = normal + inside * chord;

    // The ball gathers the lamp's light into a pool on the side away from it.
    let pool = pow(saturate(dot(normal, normalize(vec3(-lamp.x, 0.05, 0.8)))), 5.0);
    let depth = mix(0.07, 0.36, facing * facing) + 0.1 * saturate(dot(far_side, -lamp));
    var light = colour * (depth + 0.85 * pool) + sqrt(colour) * 0.1 * pool * pool;

    let world_from_local = get_world_from_local(in.instance_index);
    let turn = mat3x3(world_from_local[0].xyz, world_from_local[1].xyz, world_from_local[2].xyz);
    let ribbon = mix(pow(colour, vec3(0.7)), vec3(1.0, 0.95, 0.85), 0.06);
    for (var index = STEPS; index > 0; index--) {
        let point = normal + inside * chord * (f32(index) - 0.5) / f32(STEPS);
        light = mix(light, ribbon * (0.85 + 0.45 * dot(point, lamp)), 0.42 * vane(point * turn));
    }

    let mirrored = reflect(incoming, normal);
    let fresnel = 0.01 + 0.6 * pow(1.0 - facing, 4.0);
    let surroundings = mix(vec3(0.42, 0.27, 0.13), vec3(0.3, 0.31, 0.33), smoothstep(-0.3, 0.1, mirrored.y));
    light = mix(light, surroundings, fresnel);
    light += vec3(1.0, 0.97, 0.92) * window(mirrored, lamp);
    light += vec3(0.1, 0.12, 0.15) * smoothstep(0.95, 0.98, dot(mirrored, vec3(0.8, 0.42, 0.43)));
    return vec4(light, 1.0);
}
