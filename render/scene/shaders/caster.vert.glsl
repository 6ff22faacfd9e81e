layout(location = 0) in vec3 position;
layout(location = 2) in vec4 paint;
// From the model's frame all the way to the shadow map.
uniform mat4 model;

void main() {
    bool casts = int(paint.a * 255.0 + 0.5) < SHADE;
    gl_Position = casts ? model * vec4(position, 1.0) : vec4(2.0, 2.0, 0.0, 1.0);
}
