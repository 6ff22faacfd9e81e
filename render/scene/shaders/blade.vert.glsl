// A blade is one triangle that turns to face the eye. The farther off, the fewer and the wider.
// How many blades a tile has, and up to what distance. `passes/grass.py` thins them by the same law.
uniform vec4 sowing;
centroid out vec3 tint;

// Four numbers from 0 to 1.
vec4 chance(int seed) {
    uint bits = uint(seed) * 0x9E3779B1u;
    bits = (bits ^ (bits >> 15)) * 0x85EBCA77u;
    bits ^= bits >> 13;
    return vec4(ivec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u)) / 255.0;
}

// Near enough to a sine, for a tenth of the work. `turns` is in whole circles.
vec4 wave(vec4 turns) {
    vec4 along = fract(turns) * 2.0 - 1.0;
    return along * (abs(along) - 1.0) * 4.0;
}

void main() {
    int blade = gl_VertexID / 3;
    int tile = blade / MOST_BLADES;
    float rank = float(blade & (MOST_BLADES - 1));
    vec4 luck = chance(blade);
    // Steps of the plastic number's powers cover a square evenly, however few are taken.
    vec2 even = rank * vec2(0.7548777, 0.5698403) + float(tile) * vec2(0.414, 0.732);
    vec2 root = tile_corner(tile) + fract(even + luck.xy * 0.06) * TILE_M;

    vec4 cell = cell_at(root);
    vec2 away = root - eye.xy;
    float distance_m = length(vec3(away, eye.z - 1.0));
    vec2 looking = normalize(away);
    float nearness = min(sowing.y / distance_m, 1.0);
    float sown = sowing.x * nearness * nearness * inversesqrt(sqrt(nearness));
    float grown = clamp(5.0 - rank / sown * 4.4, 0.0, 1.0) * step(0.12, cell.r);

    float tall = tallness(cell);
    int corner = gl_VertexID - blade * 3;
    float side = corner == 0 ? -1.0 : corner == 1 ? 1.0 : 0.0;
    float tip = 1.0 - abs(side);
    float height = cell.r * 0.255 * mix(0.7, 1.45, luck.z * luck.z) * grown;
    height *= mix(fading(distance_m, sowing.y * STUBBLE), 0.55 + 0.6 * cell.a, tall);
    float width = mix(0.007, 0.0135, tall) * grown * 20.0 * inversesqrt(sown);

    float angle = luck.w * 8.0;
    vec4 wind = wave(vec4(
        dot(root, vec2(0.11, 0.07)) - time_s * 0.27, root.y * 0.064 + time_s * 0.095, angle, angle + 0.25
    ));
    float gust = wind.x * wind.y;
    float flutter = wave(vec4(time_s * 0.5 + angle)).x;
    vec2 wild = wind.zw * 0.36 + vec2(0.8, 0.5) * ((0.26 + 0.2 * rain) * gust + 0.07 * flutter);
    vec2 lean = mix(cell.gb * 2.0 - 1.0 + wild * 0.5, wild, tall);
    vec3 at = vec3(root + vec2(looking.y, -looking.x) * side * width, 0.01);
    at += vec3(lean, 1.0) * height * tip;
    gl_Position = world_to_screen * vec4(at, 1.0);

    vec3 tips = mix(vec3(0.42, 0.7, 0.24), vec3(0.68, 0.82, 0.3), luck.w * 0.6 + cell.a - 0.55);
    vec3 long_grass = mix(vec3(0.19, 0.41, 0.17), tips * (1.0 + 0.07 * gust), tip);
    long_grass = mix(long_grass, HIGHLIGHT * (0.7 + 0.3 * tip), highlight * 0.85);
    vec3 stubble = cut_colour(cell, looking) * (0.9 + tip * (0.1 + 0.22 * luck.w));
    vec3 colour = mix(stubble, long_grass, tall) * (1.0 - 0.14 * soaked);
    vec2 wet = dew_at(root);
    colour = colour * (1.0 - SODDEN * wet.y) + SILVER * wet.x * (0.3 + 0.7 * tip * luck.x);
    Lit light = lit(colour, at, vec3(0.0, 0.0, 1.0), 0.2 * tip * tall, 0.0, 0.0);
    tint = light.shade + light.sun * SUNLIT(in_shadow_map(vec3(root, 0.045 + height * tip * 0.6)));
#if TORCHES
    tint += colour * light.clearness * torchlight(at, vec3(0.0, 0.0, 1.0));
#endif
}
