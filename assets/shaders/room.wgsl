// The light that every material shares. There is one lamp, and its shadows are baked.

#define_import_path starboard::room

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
