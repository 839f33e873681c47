// What every shader begins with: the view, the vertex stage, and the one lamp, whose shadows are baked.

struct View {
    clip_from_world: mat4x4<f32>,
    view_from_clip: mat4x4<f32>,
    world_from_view: mat4x4<f32>,
    // Both in pixels.
    size: vec2<f32>,
    focal_length: f32,
}

@group(0) @binding(0) var<uniform> view: View;

struct Surface {
    @builtin(position) position: vec4<f32>,
    @location(0) world_position: vec3<f32>,
    @location(1) world_normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) tint: vec4<f32>,
    // Where the whole mesh is, and two of its axes.
    @location(4) centre: vec3<f32>,
    @location(5) across: vec3<f32>,
    @location(6) up: vec3<f32>,
}

@vertex
fn vertex(
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) tint: vec4<f32>,
    @location(4) across: vec3<f32>,
    @location(5) up: vec3<f32>,
    @location(6) back: vec3<f32>,
    // The last element is how much of the mesh has not faded.
    @location(7) centre: vec4<f32>,
) -> Surface {
    let turn = mat3x3(across, up, back);
    let place = turn * position + centre.xyz;
    let on_screen = view.clip_from_world * vec4(place, 1.0);
    // The cofactors keep a normal square to a surface that is pressed flat.
    let facing = mat3x3(cross(up, back), cross(back, across), cross(across, up)) * normal;
    return Surface(on_screen, place, facing, uv, tint * centre.w, centre.xyz, across, up);
}

const LAMP_LIGHT: vec3<f32> = vec3(1.0, 0.9, 0.76);

// How much of the lamp reaches a point. `lamp.w` is one over the radius of the board.
fn pool(position: vec3<f32>, lamp: vec4<f32>) -> f32 {
    let offset = position.xz * lamp.w - lamp.xz * 0.28;
    return 1.14 / (1.0 + 0.42 * dot(offset, offset));
}

// Bends the brightest light towards white instead of clipping it.
fn expose(light: vec3<f32>) -> vec3<f32> {
    let excess = max(max(light.r, max(light.g, light.b)) - 0.75, 0.0);
    return (light + 0.2 * excess) / (1.0 + 0.82 * excess);
}

