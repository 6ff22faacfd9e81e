// The dome, which is PLAIN, and the clouds under it. Both are centred on the eye.
layout(location = 0) in vec3 position;
layout(location = 2) in vec4 paint;
uniform mat4 model;
centroid out vec3 tint;

void main() {
    vec3 away = mat3(model) * position;
    vec3 way = normalize(away);
    gl_Position = world_to_screen * vec4(eye + away, 1.0);
    tint = sky_colour(way);
    if (paint.a > 0.0) {
        // A cloud's paint holds the way that its surface faces.
        vec3 normal = mat3(model) * (paint.rgb * 2.0 - 1.0);
        float bright = smoothstep(-0.7, 0.5, 0.6 * normal.z + 0.6 * dot(normal, to_key));
        vec3 belly = mix(horizon, sky_light, 0.45) * mix(1.08, 0.8, overcast);
        vec3 top = mix(min(sky_light * 0.95 + key_light * 0.95, 1.0), horizon * 1.05, overcast);
        vec3 cloud = mix(mix(belly, top, bright), tint, 0.6 * night);
        tint = mix(tint, cloud, smoothstep(0.0, 0.22, way.z) * (1.0 - fog));
    }
}
