// A glazed cruller, drawn by marching each pixel's ray through a distance field.
// cruller run examples/cruller.cl zeros:640x360 -o cruller.png

#define TABLE (-0.46f)

// A lower bound on the distance to a ring whose fluted cross-section turns as it goes round.
float pastry(float3 p) {
    float2 section = (float2)(length(p.xz) - 1, p.y);
    float radius = length(section);
    if (radius > 0.7f)
        return radius - 0.5f;
    float flute = native_cos(4 * atan2(section.y, section.x) + 6 * atan2(p.z, p.x));
    return 0.6f * (radius - 0.33f - 0.13f * native_sqrt(flute * flute + 0.02f));
}

float3 normal_at(float3 p) {
    const float2 e = (float2)(0.004f, -0.004f);
    return normalize(e.xyy * pastry(p + e.xyy) + e.yyx * pastry(p + e.yyx) + e.yxy * pastry(p + e.yxy) +
                     e.xxx * pastry(p + e.xxx));
}

// How much of the light reaches p.
float daylight(float3 p, float3 light) {
    float open = 1;
    for (float t = 0.05f; t < 2.5f && open > 0; t += 0.06f)
        open = fmin(open, 6 * pastry(p + t * light) / t);
    return smoothstep(0, 1, open);
}

float3 shade(float2 screen) {
    const float3 eye = (float3)(0, 2.7f, 3.5f), light = normalize((float3)(-0.55f, 0.8f, 0.25f));
    float3 forward = normalize((float3)(0, -0.2f, 0) - eye), right = (float3)(1, 0, 0);
    float3 ray = normalize(1.55f * forward + screen.x * right + screen.y * cross(forward, right));

    float to_table = (TABLE - eye.y) / ray.y, t = 2;
    for (int step = 0; step < 96 && t < to_table; step++) {
        float gap = pastry(eye + t * ray);
        if (gap < 0.001f)
            break;
        t += gap;
    }
    float3 p = eye + fmin(t, to_table) * ray;
    float lit = daylight(p, light), radius = length((float2)(length(p.xz) - 1, p.y));
    if (t >= to_table)
        return (float3)(0.36f, 0.56f, 0.66f) * (0.55f + 0.45f * lit) * smoothstep(0.2f, 0.9f, radius);

    // The ridges are browned, and the grooves pale but in shadow.
    float3 n = normal_at(p);
    float ridge = smoothstep(0.35f, 0.47f, radius);
    float3 dough = mix((float3)(0.9f, 0.6f, 0.22f), (float3)(0.66f, 0.26f, 0.05f), ridge);
    float ambient = (0.3f + 0.15f * n.y) * (0.45f + 0.55f * ridge);
    float glaze = pown(fmax(dot(n, normalize(light - ray)), 0), 60);
    return dough * (ambient + 0.85f * lit * fmax(dot(n, light), 0)) + 0.6f * lit * glaze;
}

kernel void cruller(write_only image2d_t picture) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float2 size = convert_float2(get_image_dim(picture));
    // Four rays a pixel smooth the outlines.
    float3 colour = 0;
    for (int i = 0; i < 4; i++)
        colour += shade((convert_float2(at) + 0.5f * (float2)(i & 1, i >> 1) - 0.5f * size) / size.y);
    write_imagef(picture, at, (float4)(sqrt(colour / 4), 1));
}
