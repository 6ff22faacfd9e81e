// SHADING is a `passes/solids.py` Shading: what is left for each pixel to do.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 facing;
layout(location = 2) in vec4 paint;
uniform mat4 model;
uniform float indoors;
// How lit a house's parlour, kitchen and bedroom are, and whether its television is on.
uniform vec4 rooms_lit;

centroid out vec3 tint;
#if SHADING >= 1
// How far across the pattern this is. A negative strength makes stripes, and a positive one boards.
out float across;
flat out float strength;
#endif
#if SHADING >= 2
centroid out vec3 sun;
out vec3 mapped;
#endif
#if SHADING >= 3
out vec3 spot;
flat out vec3 outward;
centroid out vec3 bare;
#endif

void main() {
    vec3 at = (model * vec4(position, 1.0)).xyz;
    // A model may be scaled: a child is a small grown-up.
    vec3 normal = mat3(model) * facing.xyz * inversesqrt(dot(model[0].xyz, model[0].xyz));
    int finish = int(paint.a * 255.0 + 0.5);
    gl_Position = world_to_screen * vec4(at, 1.0);
    // Indoors a point is looked up from farther off the sun, or light would seep through corners.
    vec3 in_map = in_shadow_map(at + normal * 0.045 - to_key * 0.12 * indoors);

    // Walls darken toward the ground. What the rain falls on is darker, and shines if it is hard.
    float footing = 1.0 - 0.14 * (1.0 - abs(normal.z)) * clamp(1.0 - at.z, 0.0, 1.0);
    float wet = soaked * max(normal.z, 0.0) * (1.0 - indoors);
    float gloss = paint.g > paint.b + 0.15 ? 0.0 : wet * 0.55;
    vec3 colour = paint.rgb * footing * (1.0 - 0.26 * wet);
    Lit light = lit(colour, at, normal, finish == LEAVES ? 0.25 : 0.0, indoors, gloss);
    fade_shadow(light, in_map);

    float glow = finish == SHADE ? 0.9
        : finish == BULB ? lamps_on
        : finish == MARKED ? highlight * 0.8
        : finish == PARLOUR ? rooms_lit.x + rooms_lit.w
        : finish == KITCHEN ? rooms_lit.y
        : finish == BEDROOM ? rooms_lit.z
        : 0.0;
    // A television cuts from shot to shot.
    float picture = fract(floor(time_s * 2.3) * 0.618) * 0.5 + 0.5;
    vec3 glowing = finish == PARLOUR && rooms_lit.w > 0.0 ? vec3(0.5, 0.8, 1.1) * picture
        : finish >= PARLOUR
        ? mix(vec3(1.0, 0.9, 0.55), vec3(1.0, 0.6, 0.3), clamp(paint.r * 1.6 - 0.45, 0.0, 1.0))
        : finish == MARKED ? mix(paint.rgb, vec3(0.4, 1.15, 1.5), 0.7)
        : paint.rgb * 1.1;
    glow *= sqrt(light.clearness);
    tint = mix(light.shade, glowing, glow);

#if SHADING >= 1
    vec3 pattern = finish == BOARDS ? vec3(position.z * 4.2, 0.13, 50.0)
        : finish == SHINGLES ? vec3(-position.z * 4.0, 0.15, 60.0)
        : finish == STRIPES ? vec3((position.x + position.y) * 5.0, -0.075, 30.0)
        : finish == PLANKS ? vec3(position.x * 5.0, 0.12, 20.0)
        : vec3(0.0, 0.0, 1.0);
    across = pattern.x;
    strength = pattern.y * fading(distance(at, eye), pattern.z) * light.clearness;
#endif
#if SHADING >= 3
    spot = at;
    outward = finish == LEAVES ? normal * 0.3 + vec3(0.0, 0.0, 0.4) : normal;
    bare = colour * light.clearness * (1.0 - glow);
#endif
#if SHADING >= 2
    sun = light.sun * (1.0 - glow);
    mapped = in_map;
#else
    tint += light.sun * (1.0 - glow) * SUNLIT(in_map);
#endif
}
