// The head torches. Only the programs that are used while one is lit call this.

// What they add to a surface's own colour.
vec3 torchlight(vec3 at, vec3 normal) {
    float sum = 0.0;
    for (int torch = 0; torch < int(torch_at[0].w); torch++) {
        vec3 way = at - torch_at[torch].xyz;
        float squared = dot(way, way) + 0.01;
        way *= inversesqrt(squared);
        // 0 at the rim of the beam and 1 on its axis. It has a rim, a spill and a hot spot.
        float inside = max(dot(way, torch_aim[torch].xyz) - TORCH_RIM, 0.0) / (1.0 - TORCH_RIM);
        float beam = min(inside * 1.7, 0.42) + 0.62 * inside * inside;
        float reach = max(1.0 - squared / (TORCH_REACH_M * TORCH_REACH_M), 0.0);
        float facing = clamp(0.35 - 2.2 * dot(normal, way), 0.0, 1.0);
        // What is right under it would be burnt white.
        sum += beam * reach * reach * facing * min(0.4 + squared * 0.17, 1.0);
    }
    return vec3(1.3, 0.86, 0.1) * min(sum, 0.9) * torch_aim[0].w;
}
