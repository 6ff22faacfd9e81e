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
    colour = vec4(air + grass * (shade + sun * SUNLIT(mapped)), 1.0);
}
