uniform sampler2DShadow shadow_map;
in vec4 shade;
in vec4 sun;
in vec3 mapped;
out vec4 colour;

void main() {
    // A sawtooth with its cliff sloped, so that it needs no smoothing.
    float across = fract(shade.w);
    float groove = min(across * 1.25, (1.0 - across) * 5.0);
    vec3 light = shade.rgb + sun.rgb * texture(shadow_map, mapped);
    colour = vec4(light * (1.0 - sun.w * (groove * groove - 0.33)), 1.0);
}
