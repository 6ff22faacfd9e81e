// What every shader knows about the frame. `passes/frame.py` fills it, in this order.
layout(std140, row_major) uniform Frame {
    mat4 world_to_screen;
    mat4 world_to_shadow;
    vec3 eye;          float time_s;
    vec3 to_key;       float night;
    vec3 to_sun;       float lamps_on;
    float soaked;
    vec3 key_light;    float overcast;
    vec3 sky_light;    float fog;
    vec3 ground_light; float rain;
    vec3 zenith;       float highlight;
    vec3 horizon;      float haze_per_m;
    vec3 sun_glow;     float most_haze;
    vec3 street_lamp;
    vec3 room_lamp;
    vec3 window_light;
    vec3 room_light;
    // The first of each has a fourth number: how many torches are lit, and how brightly.
    vec4 torch_at[4];
    vec4 torch_aim[4];
};

// Fine patterns fade with distance, where they would only flicker.
float fading(float distance_m, float gone_m) {
    return clamp(2.0 - 2.0 * distance_m / gone_m, 0.0, 1.0);
}

// 1 in the sun, and 0 in shadow.
#define SUNLIT(mapped) textureLod(shadow_map, mapped, 0.0)
uniform sampler2DShadow shadow_map;
