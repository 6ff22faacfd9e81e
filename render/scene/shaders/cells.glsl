// The lawn's cells: height, the way they were laid as x and y, and a tone of their own.
// The lay is twice as long where it has been rolled, and a tone under TORN_UNDER is torn grass.
uniform sampler2D cells;
uniform sampler2D dew;
// The lawn's low corner, and one over its size.
uniform vec4 plot;

const vec3 HIGHLIGHT = vec3(1.0, 0.5, 0.12);
const vec3 TURF = vec3(0.49, 0.72, 0.275);
const vec3 SHEEN = vec3(0.03, 0.025, 0.13);
const vec3 BROWNING = vec3(0.84, 0.58, 0.52);
// What dew adds to the colour of grass.
const vec3 SILVER = vec3(0.1, 0.14, 0.24);
// What a soaking takes from it.
const vec3 SODDEN = vec3(0.52, 0.3, 0.0);

vec4 cell_at(vec2 ground) {
    return textureLod(cells, (ground - plot.xy) * plot.zw, 0.0);
}

// How wet it is, and how much of that is a sprinkler's doing.
vec2 dew_at(vec2 ground) {
    return textureLod(dew, (ground - plot.xy) * plot.zw, 0.0).rg;
}

vec2 tile_corner(int tile) {
    return plot.xy + vec2(tile & (TILES_A_ROW - 1), tile / TILES_A_ROW) * TILE_M;
}

// 0 for grass that passes for cut, rising quickly to 1.
float tallness(vec4 cell) {
    return clamp((cell.r * 255.0 - 74.0) / 40.0, 0.0, 1.0);
}

// Grass that lies away from the viewer shows its shiny side. From the side a trace is left.
vec3 cut_colour(vec4 cell, vec2 looking) {
    vec2 lay = cell.gb * 2.0 - 1.0;
    float boldest = 0.7 + 1.2 * dot(lay, lay);
    float stripe = clamp(dot(lay, looking * 4.8 + vec2(0.6, 0.8)), -boldest, boldest);
    vec3 colour = TURF + stripe * vec3(0.085, 0.075, 0.04) + max(stripe - 1.0, 0.0) * SHEEN;
    return colour * (cell.a * 0.5 + 0.6) + max(TORN_UNDER - cell.a, 0.0) * BROWNING;
}

// Close by one sees the dark between tall blades. Far off the ground stands in for them.
vec3 thatch(float tone, float nearness) {
    vec3 colour = mix(vec3(0.3, 0.53, 0.2), vec3(0.2, 0.4, 0.16), min(nearness * 5.0, 1.0));
    return mix(colour * (tone + 0.25), HIGHLIGHT, highlight * 0.7);
}
