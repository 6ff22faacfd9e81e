centroid in vec3 tint;
#if SHADING >= 1
in float across;
flat in float strength;
#endif
#if SHADING >= 2
centroid in vec3 sun;
in vec3 mapped;
#endif
#if SHADING >= 3
in vec3 spot;
flat in vec3 outward;
centroid in vec3 bare;
#endif
out vec4 colour;

void main() {
    vec3 light = tint;
#if SHADING >= 2
    light += sun * SUNLIT(mapped);
#endif
#if SHADING >= 3
    light += bare * torchlight(spot, outward);
#endif
#if SHADING >= 1
    // A sawtooth with its cliff sloped, so that it needs no smoothing.
    float along = fract(across);
    float groove = min(along * 1.25, (1.0 - along) * 5.0);
    float stripe = clamp(abs(along - 0.5) * 24.0 - 4.0, 0.0, 1.0);
    light *= 1.0 - strength * ((strength < 0.0 ? stripe : groove * groove) - 0.33);
#endif
    colour = vec4(light, 1.0);
}
