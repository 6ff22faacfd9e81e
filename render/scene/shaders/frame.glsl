// What every shader knows about the frame. `passes/frame.py` fills it, in this order.
layout(std140, row_major) uniform Frame {
    mat4 world_to_screen;
    mat4 world_to_shadow;
    vec3 eye;          float time_s;
    vec3 to_key;       float night;
    vec3 to_sun;       float lamps_on;
    vec3 windows_lit;  float lamp_count;
    vec3 key_light;    float overcast;
    vec3 sky_light;    float fog;
    vec3 ground_light; float rain;
    vec3 zenith;       float highlight;
    vec3 horizon;
    vec3 sun_glow;
    // Where each is, and one over its reach squared: negative for a lamp indoors.
    vec4 lamps[MAX_LAMPS];
    vec4 lamp_colours[MAX_LAMPS];
};

// Fine patterns fade with distance, where they would only flicker.
float fading(float distance_m, float gone_m) {
    return clamp(2.0 - 2.0 * distance_m / gone_m, 0.0, 1.0);
}
