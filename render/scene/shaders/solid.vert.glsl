layout(location = 0) in vec3 position;
layout(location = 1) in vec4 facing;
layout(location = 2) in vec4 paint;
uniform mat4 model;
// 1 for something that has been carried indoors.
uniform float carried_in;

// The fourth values are the pattern: how far across it, and how strong.
out vec4 shade;
out vec4 sun;
out vec3 mapped;

void main() {
    vec3 at = (model * vec4(position, 1.0)).xyz;
    vec3 normal = mat3(model) * facing.xyz;
    int code = int(paint.a * 255.0 + 0.5);
    int finish = code & (INDOORS - 1);
    float inside = code >= INDOORS ? 1.0 : carried_in;
    gl_Position = world_to_screen * vec4(at, 1.0);
    mapped = in_shadow_map(at + normal * 0.045);

    // Walls darken toward the ground.
    float footing = 1.0 - 0.14 * (1.0 - abs(normal.z)) * clamp(1.0 - at.z, 0.0, 1.0);
    float wet = 1.0 - 0.16 * rain * max(normal.z, 0.0) * (1.0 - inside);
    Lit light = lit(paint.rgb * footing * wet, at, normal, finish == LEAVES ? 0.25 : 0.0, inside);
    fade_shadow(light, mapped);

    float glow = finish == SHADE ? 0.9
        : finish == BULB ? lamps_on
        : finish == PARLOUR ? windows_lit.x
        : finish == KITCHEN ? windows_lit.y
        : finish == BEDROOM ? windows_lit.z
        : 0.0;
    vec3 glowing = finish >= PARLOUR
        ? mix(vec3(1.0, 0.9, 0.55), vec3(1.0, 0.6, 0.3), smoothstep(0.25, 0.95, paint.r))
        : paint.rgb * 1.1;
    glow *= sqrt(light.clearness);

    vec3 pattern = finish == BOARDS ? vec3(position.z * 4.2, 0.13, 50.0)
        : finish == SHINGLES ? vec3(-position.z * 4.0, 0.15, 60.0)
        : finish == STRIPES ? vec3((position.x + position.y) * 6.0, 0.07, 24.0)
        : finish == PLANKS ? vec3(position.x * 5.0, 0.12, 20.0)
        : vec3(0.0, 0.0, 1.0);
    shade = vec4(mix(light.shade, glowing, glow), pattern.x);
    sun = vec4(light.sun * (1.0 - glow), pattern.y * fading(distance(at, eye), pattern.z));
}
