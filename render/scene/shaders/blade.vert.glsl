// A blade is one triangle that turns to face the eye. The farther off, the fewer and the wider.
layout(location = 0) in vec2 root;
// Which corner this is, the blade's rank in its tile, and two random numbers.
layout(location = 1) in vec4 traits;
uniform sampler2DShadow shadow_map;
// Every blade is drawn up to this far away. `passes/grass.py` thins them by the same law.
uniform float lush_m;
out vec3 tint;

void main() {
    vec4 cell = cell_at(root);
    vec2 away = root - eye.xy;
    float distance_m = length(vec3(away, eye.z - 1.0));
    vec2 looking = normalize(away);
    float nearness = min(lush_m / distance_m, 1.0);
    float share = nearness * sqrt(nearness);
    float grown = clamp((share - traits.y * traits.y) / share * 5.0, 0.0, 1.0);

    float tall = tallness(cell);
    float side = round(traits.x * 255.0) - 1.0;
    float tip = 1.0 - abs(side);
    float height = cell.r * 0.255 * mix(0.7, 1.45, traits.z * traits.z) * grown;
    height *= mix(fading(distance_m, 7.0), 0.55 + 0.6 * cell.a, tall);
    float width = mix(0.007, 0.0135, tall) * grown * pow(nearness, -0.75);

    float angle = traits.w * 50.0;
    float gust = sin(dot(root, vec2(0.7, 0.45)) - time_s * 1.7) * sin(root.y * 0.4 + time_s * 0.6);
    float flutter = sin(time_s * 3.1 + angle);
    vec2 wild = vec2(sin(angle), cos(angle)) * 0.36 + vec2(0.8, 0.5) * (0.26 * gust + 0.07 * flutter);
    vec2 lean = mix(cell.gb - 0.5 + wild * 0.5, wild, tall);
    vec3 at = vec3(root + vec2(looking.y, -looking.x) * side * width, 0.01);
    at += vec3(lean, 1.0) * height * tip;
    gl_Position = world_to_screen * vec4(at, 1.0);

    vec3 tips = mix(vec3(0.42, 0.7, 0.24), vec3(0.68, 0.82, 0.3), traits.w * 0.6 + cell.a - 0.55);
    vec3 long_grass = mix(vec3(0.19, 0.41, 0.17), tips * (1.0 + 0.07 * gust), tip);
    long_grass = mix(long_grass, HIGHLIGHT * (0.7 + 0.3 * tip), highlight * 0.85);
    vec3 stubble = cut_colour(cell, looking) * (0.9 + tip * (0.1 + 0.22 * traits.w));
    Lit light = lit(mix(stubble, long_grass, tall), at, vec3(0.0, 0.0, 1.0), 0.2 * tip * tall, 0.0);
    float sunlit = texture(shadow_map, in_shadow_map(vec3(root, 0.045 + height * tip * 0.6)));
    tint = light.shade + light.sun * sunlit;
}
