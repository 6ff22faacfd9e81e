// Light and haze are worked out for each vertex, both in shade and in sun. A fragment only chooses.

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
    vec3 sum = vec3(0.0);
    for (int i = 0; i < int(lamp_count); i++) {
        vec3 way = lamps[i].xyz - at;
        float squared = dot(way, way);
        float pool = max(1.0 - squared * abs(lamps[i].w), 0.0);
        float facing = clamp(0.4 + 0.7 * dot(normal, way) * inversesqrt(squared + 0.01), 0.0, 1.0);
        float same_side = abs(step(0.0, lamps[i].w) - inside);
        sum += lamp_colours[i].rgb * (pool * pool * pool * facing * same_side);
    }
    return sum;
}

struct Lit {
    vec3 shade;
    // What the sun adds.
    vec3 sun;
    float clearness;
};

// `wrap` lets the sun round the back of leaves. `inside` is 1 under a roof.
Lit lit(vec3 colour, vec3 at, vec3 normal, float wrap, float inside) {
    float facing = dot(normal, to_key);
    vec3 ambient = mix(ground_light, sky_light, normal.z * 0.4 + 0.6) * (0.97 + 0.07 * facing);
    vec3 room = mix(vec3(0.7, 0.68, 0.69), vec3(0.45, 0.39, 0.46), max(night, rain * 0.4));
    ambient = mix(ambient, room * (1.0 + dot(normal, vec3(0.04, -0.07, 0.06))), inside);
    // Moonlight drains colours, and leaves nothing black.
    float moonlit = night * (1.0 - inside);
    vec3 drained = mix(colour, vec3(dot(colour, vec3(0.3, 0.5, 0.2))), 0.55 * moonlit);

    Lit result;
    result.shade = drained * ambient + vec3(0.025, 0.03, 0.075) * (0.35 + 0.65 * moonlit);
    result.shade += mix(colour, drained, 0.6) * lamplight(at, normal, inside);
    float strike = clamp(facing + wrap, 0.0, 1.0);
    result.sun = drained * key_light * (sqrt(strike) * smoothstep(0.02, 0.2, strike));
    // Pale paint in full sun would clip to yellow.
    vec3 full = result.shade + result.sun;
    result.sun -= max(full - 0.88, 0.0) * 0.6 * step(0.001, result.sun);
    result.sun = max(result.sun, 0.0);

    vec3 away = at - eye;
    float distance_m = length(away);
    float thick = distance_m * mix(0.0052, 0.06, fog * fog * 0.75 + fog * 0.25);
    float haze = (1.0 - exp(-thick * thick / (thick + 0.25))) * mix(0.7, 1.0, min(fog * 3.0, 1.0));
    result.clearness = 1.0 - haze * (1.0 - inside * 0.8);
    vec3 air = sky_colour(vec3(away.xy / distance_m, 0.03));
    result.shade = mix(air, result.shade, result.clearness);
    result.sun *= result.clearness;
    return result;
}

vec3 in_shadow_map(vec3 at) {
    return (world_to_shadow * vec4(at, 1.0)).xyz;
}

// Shadows fade out toward the edge of their map.
void fade_shadow(inout Lit light, vec3 mapped) {
    vec2 off = abs(mapped.xy - 0.5);
    float beyond = smoothstep(0.43, 0.49, max(off.x, off.y));
    light.shade += light.sun * beyond;
    light.sun *= 1.0 - beyond;
}
