in vec4 ink;
in vec3 spot;
out vec4 colour;

void main() {
    float cover = clamp((1.0 - length(spot.xy)) * spot.z, 0.0, 1.0);
    colour = ink * cover * cover;
}
