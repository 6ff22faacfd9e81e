uniform sampler2DShadow shadow_map;
in vec3 shade;
in vec3 sun;
in vec3 air;
in vec3 mapped;
in vec2 ground;
out vec4 colour;

void main() {
    vec4 cell = cell_at(ground);
    vec2 away = ground - eye.xy;
    float nearness = inversesqrt(dot(away, away) + 0.05);
    float tall = tallness(cell);
    // Close by one sees the dark between the blades. Far off the ground stands in for them.
    vec3 thatch = mix(vec3(0.3, 0.53, 0.2), vec3(0.2, 0.4, 0.16), min(nearness * 5.0, 1.0));
    thatch = mix(thatch * (cell.a + 0.25), HIGHLIGHT, highlight * 0.7);
    vec3 grass = mix(cut_colour(cell, away * nearness), thatch, tall);
    colour = vec4(air + grass * (shade + sun * texture(shadow_map, mapped)), 1.0);
}
