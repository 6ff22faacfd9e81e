// Six vertices to a tile. Turf that is HIDDEN under tall blades leaves nothing for a pixel to do.
#if HIDDEN
centroid out vec3 tint;
#else
// What multiplies the colour of the grass, in shade and from the sun, and the haze over it.
out vec3 shade;
out vec3 sun;
out vec3 air;
out vec3 mapped;
out vec2 ground;
#endif

void main() {
    int corner = gl_VertexID % 6;
    vec2 spot = tile_corner(gl_VertexID / 6) + vec2((22 >> corner) & 1, (52 >> corner) & 1) * TILE_M;
    vec3 at = vec3(min(spot, plot.xy + 1.0 / plot.zw), 0.012);
    vec3 up = vec3(0.0, 0.0, 1.0);
    gl_Position = world_to_screen * vec4(at, 1.0);
    vec3 in_map = in_shadow_map(at + up * 0.045);
    vec2 wet = dew_at(at.xy);
    vec3 silver = SILVER * wet.x * 0.45;
    vec3 damp = (1.0 - SODDEN * wet.y) * (1.0 - 0.14 * soaked);
#if HIDDEN
    vec3 colour = thatch(0.8, 1.0 / distance(at.xy, eye.xy)) * damp + silver * 0.5;
    Lit light = lit(colour, at, up, 0.0, 0.0, 0.0);
    tint = light.shade + light.sun * SUNLIT(in_map);
#if TORCHES
    tint += colour * light.clearness * torchlight(at, up);
#endif
#else
    Lit green = lit(TURF * damp + silver, at, up, 0.0, 0.0, 0.0);
    ground = at.xy;
    mapped = in_map;
    air = lit(vec3(0.0), at, up, 0.0, 0.0, 0.0).shade;
    shade = (green.shade - air) / TURF;
    sun = green.sun / TURF;
#endif
}
