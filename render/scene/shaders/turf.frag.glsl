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
    vec3 grass = mix(cut_colour(cell, away * nearness), thatch(cell.a, nearness), tallness(cell));
    vec3 light = shade + sun * SUNLIT(mapped);
#if TORCHES
    light += torchlight(vec3(ground, 0.0), vec3(0.0, 0.0, 1.0));
#endif
    colour = vec4(air + grass * light, 1.0);
}
