// Covers the viewport with one triangle, and gives each pixel the texture's pixel under it.

@group(0) @binding(0) var frame: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) across: vec2<f32>,
}

@vertex
fn corner(@builtin(vertex_index) index: u32) -> Corner {
    let across = vec2<f32>(f32(index & 1u) * 2.0, f32(index & 2u));
    return Corner(vec4<f32>(across.x * 2.0 - 1.0, 1.0 - across.y * 2.0, 0.0, 1.0), across);
}

@fragment
fn shade(corner: Corner) -> @location(0) vec4<f32> {
    return textureLoad(frame, vec2<i32>(corner.across * vec2<f32>(textureDimensions(frame))), 0);
}
