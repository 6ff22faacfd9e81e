// Light and haze are worked out for each vertex, both in shade and in sun. A fragment only chooses.

// As `passes/lamps.py` lays them out: four each of x, y and z, and of one over the reach squared.
uniform mat4 lamps;

vec3 sky_colour(vec3 way) {
    float up = max(way.z, 0.0);
    float sunward = max(dot(way, to_sun) * 0.5 + 0.5, 0.0);
    sunward *= sunward;
    sunward *= sunward;
    float low = (1.0 - up) * (1.0 - up);
    low *= low;
    return mix(mix(zenith, horizon, low), sun_glow, sunward * (0.15 * sunward + 0.8 * low));
}

vec3 lamplight(vec3 at, vec3 normal, float inside) {
    vec4 x = lamps[0] - at.x, y = lamps[1] - at.y, z = lamps[2] - at.z;
    vec4 squared = x * x + y * y + z * z;
    vec4 pool = max(1.0 - squared * abs(lamps[3]), 0.0);
    vec4 facing = (x * normal.x + y * normal.y + z * normal.z) * inversesqrt(squared + 0.01);
    vec4 glow = pool * pool * pool * clamp(0.4 + 0.7 * facing, 0.0, 1.0);
    float bulbs = dot(glow, step(0.0, lamps[3]));
    float windows = dot(glow, vec4(1.0)) - bulbs;
    return mix(street_lamp * bulbs, room_lamp * bulbs + window_light * windows, inside);
}

struct Lit {
    vec3 shade;
    // What the sun adds.
    vec3 sun;
    float clearness;
};

// `wrap` lets the sun round the back of leaves. `inside` is 1 under a roof. `gloss` mirrors the sky.
Lit lit(vec3 colour, vec3 at, vec3 normal, float wrap, float inside, float gloss) {
    float facing = dot(normal, to_key);
    vec3 ambient = mix(ground_light, sky_light, normal.z * 0.4 + 0.6) * (0.97 + 0.07 * facing);
    ambient = mix(ambient, room_light * (1.0 + dot(normal, vec3(0.04, -0.07, 0.06))), inside);
    // Moonlight drains colours, and leaves nothing black.
    float moonlit = night * (1.0 - inside);
    vec3 drained = mix(colour, vec3(dot(colour, vec3(0.3, 0.5, 0.2))), 0.55 * moonlit);

    Lit result;
    result.shade = drained * ambient + vec3(0.025, 0.03, 0.075) * (0.35 + 0.65 * moonlit);
    result.shade += mix(colour, drained, 0.6) * lamplight(at, normal, inside);
    float strike = clamp(facing + wrap, 0.0, 1.0);
    result.sun = drained * key_light * (sqrt(strike) * clamp(strike * 6.0 - 0.2, 0.0, 1.0));
    // Pale paint in full sun would clip to yellow.
    result.sun = max(result.sun - max(result.shade + result.sun - 0.88, 0.0) * 0.6, 0.0);

    vec3 away = at - eye;
    float distance_m = length(away);
    away /= distance_m;
    float thick = distance_m * haze_per_m;
    thick *= thick / (thick + 0.25);
    float haze = most_haze - most_haze / (1.0 + thick * (1.0 + thick * (0.5 + thick * 0.25)));
    float grazing = 1.0 - abs(away.z);
    grazing *= grazing;
    result.clearness = (1.0 - haze * (1.0 - inside * 0.8)) * (1.0 - gloss * grazing * grazing);
    result.shade = mix(sky_colour(vec3(away.xy, 0.03)), result.shade, result.clearness);
    result.sun *= result.clearness;
    return result;
}

vec3 in_shadow_map(vec3 at) {
    return (world_to_shadow * vec4(at, 1.0)).xyz;
}

// Shadows fade out toward the edge of their map.
void fade_shadow(inout Lit light, vec3 mapped) {
    vec2 off = abs(mapped.xy - 0.5);
    float beyond = clamp((max(off.x, off.y) - 0.43) / 0.06, 0.0, 1.0);
    light.shade += light.sun * beyond;
    light.sun *= 1.0 - beyond;
}
