// Six vertices carry the same speck, and each picks its own corner.
layout(location = 0) in vec3 middle;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 along;
layout(location = 3) in vec4 paint;
layout(location = 4) in float hardness;
out vec4 ink;
out vec3 spot;

void main() {
    int number = gl_VertexID % 6;
    vec2 corner = vec2((22 >> number) & 1, (52 >> number) & 1) * 2.0 - 1.0;
    gl_Position = world_to_screen * vec4(middle + across * corner.x + along * corner.y, 1.0);
    ink = paint;
    spot = vec3(corner, hardness);
}
