layout(location = 0) in vec3 position;
const vec3 TURF = vec3(0.49, 0.72, 0.275);
// What multiplies the colour of the grass, in shade and from the sun, and the haze over it.
out vec3 shade;
out vec3 sun;
out vec3 air;
out vec3 mapped;
out vec2 ground;

void main() {
    gl_Position = world_to_screen * vec4(position, 1.0);
    ground = position.xy;
    mapped = in_shadow_map(position + vec3(0.0, 0.0, 0.045));
    Lit green = lit(TURF, position, vec3(0.0, 0.0, 1.0), 0.0, 0.0);
    air = lit(vec3(0.0), position, vec3(0.0, 0.0, 1.0), 0.0, 0.0).shade;
    shade = (green.shade - air) / TURF;
    sun = green.sun / TURF;
}
