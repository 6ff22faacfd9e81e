// The lawn's cells: height, the way they were laid as x and y, and a tone of their own.
uniform sampler2D cells;
// The lawn's low corner, and one over its size.
uniform vec4 plot;

vec4 cell_at(vec2 ground) {
    return texture(cells, (ground - plot.xy) * plot.zw);
}

// 0 for grass that passes for cut, rising quickly to 1.
float tallness(vec4 cell) {
    return clamp((cell.r * 255.0 - 74.0) / 40.0, 0.0, 1.0);
}

// Grass that lies away from the viewer shows its shiny side. From the side a trace is left.
vec3 cut_colour(vec4 cell, vec2 looking) {
    vec2 lay = cell.gb * 2.0 - 1.0;
    float stripe = clamp(dot(lay, looking * 2.4 + vec2(0.3, 0.4)), -1.0, 1.0);
    return (vec3(0.49, 0.72, 0.275) + stripe * vec3(0.085, 0.075, 0.04)) * (cell.a * 0.5 + 0.6);
}

const vec3 HIGHLIGHT = vec3(1.0, 0.5, 0.12);
