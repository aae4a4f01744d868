// Image reads. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/image_read.toml, libocl-gen/algorithms/image_colour.cl, libocl-gen/algorithms/image_sample.cl.

#include "libocl.h"

#include "image_colour.h"

enum { ADDRESS_BITS = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_ADDRESS_CLAMP | CLK_ADDRESS_REPEAT | CLK_ADDRESS_MIRRORED_REPEAT };

HELPER bool has_border(sampler_t sampler) { return (__gen_sampler_bits(sampler) & ADDRESS_BITS) == CLK_ADDRESS_CLAMP; }

// The sampler rounds coordinates to fixed point, which would bring one just below zero inside the image.
HELPER float snap(float u, sampler_t sampler) {
    bool nearest = !(__gen_sampler_bits(sampler) & CLK_FILTER_LINEAR);
    return has_border(sampler) & nearest & (u < 0) ? -1 : u;
}
HELPER float snap(int u, sampler_t sampler) { return u; }

HELPER int layer(int w, int count) { return __builtin_elementwise_min(__builtin_elementwise_max(w, 0), count - 1); }
HELPER int layer(float w, int count) { return layer(__gen_to_int_sat(__builtin_rintf(w)), count); }

// The texel that holds a coordinate.
HELPER int texel(int u, uint size, sampler_t sampler) { return u; }
HELPER int texel(float u, uint size, sampler_t sampler) {
    float scale = __gen_sampler_bits(sampler) & CLK_NORMALIZED_COORDS_TRUE ? size : 1;
    return __gen_to_int_sat(__builtin_floorf(u * scale));
}

HELPER uint4 integer_border(uint order) {
    return (uint4)(0, 0, 0, (order == CLK_R) | (order == CLK_RG) | (order == CLK_RGB) | (order == CLK_LUMINANCE));
}

HELPER uint4 sample(read_only image1d_t image, sampler_t sampler, int at) {
    int3 p = (int3)(at, 0, 0);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample_integer(read_only image1d_t image, sampler_t sampler, int at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    int3 p = (int3)(at, 0, 0);
    int3 i = 0;
    bool inside = true;
    i.x = texel(p.x, __gen_image_width(image), sampler);
    inside &= (uint)i.x < __gen_image_width(image);
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}

HELPER uint4 sample(read_only image1d_t image, sampler_t sampler, float at) {
    float3 p = (float3)(at, 0, 0);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample_integer(read_only image1d_t image, sampler_t sampler, float at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    float3 p = (float3)(at, 0, 0);
    int3 i = 0;
    bool inside = true;
    i.x = texel(p.x, __gen_image_width(image), sampler);
    inside &= (uint)i.x < __gen_image_width(image);
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}

HELPER uint4 sample(read_only image1d_array_t image, sampler_t sampler, int2 at) {
    int3 p = (int3)(at.x, at.y, 0);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = layer(p.y, __gen_image_array_size(image));
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample_integer(read_only image1d_array_t image, sampler_t sampler, int2 at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    int3 p = (int3)(at.x, at.y, 0);
    int3 i = 0;
    bool inside = true;
    i.x = texel(p.x, __gen_image_width(image), sampler);
    inside &= (uint)i.x < __gen_image_width(image);
    i.y = layer(p.y, __gen_image_array_size(image));
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}

HELPER uint4 sample(read_only image1d_array_t image, sampler_t sampler, float2 at) {
    float3 p = (float3)(at.x, at.y, 0);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = layer(p.y, __gen_image_array_size(image));
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample_integer(read_only image1d_array_t image, sampler_t sampler, float2 at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    float3 p = (float3)(at.x, at.y, 0);
    int3 i = 0;
    bool inside = true;
    i.x = texel(p.x, __gen_image_width(image), sampler);
    inside &= (uint)i.x < __gen_image_width(image);
    i.y = layer(p.y, __gen_image_array_size(image));
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}

HELPER uint4 sample(read_only image2d_t image, sampler_t sampler, int2 at) {
    int3 p = (int3)(at.x, at.y, 0);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = snap(p.y, sampler);
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample_integer(read_only image2d_t image, sampler_t sampler, int2 at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    int3 p = (int3)(at.x, at.y, 0);
    int3 i = 0;
    bool inside = true;
    i.x = texel(p.x, __gen_image_width(image), sampler);
    inside &= (uint)i.x < __gen_image_width(image);
    i.y = texel(p.y, __gen_image_height(image), sampler);
    inside &= (uint)i.y < __gen_image_height(image);
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}

HELPER uint4 sample(read_only image2d_t image, sampler_t sampler, float2 at) {
    float3 p = (float3)(at.x, at.y, 0);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = snap(p.y, sampler);
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample_integer(read_only image2d_t image, sampler_t sampler, float2 at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    float3 p = (float3)(at.x, at.y, 0);
    int3 i = 0;
    bool inside = true;
    i.x = texel(p.x, __gen_image_width(image), sampler);
    inside &= (uint)i.x < __gen_image_width(image);
    i.y = texel(p.y, __gen_image_height(image), sampler);
    inside &= (uint)i.y < __gen_image_height(image);
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}

HELPER uint4 sample(read_only image2d_array_t image, sampler_t sampler, int4 at) {
    int3 p = (int3)(at.x, at.y, at.z);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = snap(p.y, sampler);
    f.z = layer(p.z, __gen_image_array_size(image));
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample_integer(read_only image2d_array_t image, sampler_t sampler, int4 at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    int3 p = (int3)(at.x, at.y, at.z);
    int3 i = 0;
    bool inside = true;
    i.x = texel(p.x, __gen_image_width(image), sampler);
    inside &= (uint)i.x < __gen_image_width(image);
    i.y = texel(p.y, __gen_image_height(image), sampler);
    inside &= (uint)i.y < __gen_image_height(image);
    i.z = layer(p.z, __gen_image_array_size(image));
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}

HELPER uint4 sample(read_only image2d_array_t image, sampler_t sampler, float4 at) {
    float3 p = (float3)(at.x, at.y, at.z);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = snap(p.y, sampler);
    f.z = layer(p.z, __gen_image_array_size(image));
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample_integer(read_only image2d_array_t image, sampler_t sampler, float4 at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    float3 p = (float3)(at.x, at.y, at.z);
    int3 i = 0;
    bool inside = true;
    i.x = texel(p.x, __gen_image_width(image), sampler);
    inside &= (uint)i.x < __gen_image_width(image);
    i.y = texel(p.y, __gen_image_height(image), sampler);
    inside &= (uint)i.y < __gen_image_height(image);
    i.z = layer(p.z, __gen_image_array_size(image));
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}

HELPER uint4 sample(read_only image3d_t image, sampler_t sampler, int4 at) {
    int3 p = (int3)(at.x, at.y, at.z);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = snap(p.y, sampler);
    f.z = snap(p.z, sampler);
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample_integer(read_only image3d_t image, sampler_t sampler, int4 at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    int3 p = (int3)(at.x, at.y, at.z);
    int3 i = 0;
    bool inside = true;
    i.x = texel(p.x, __gen_image_width(image), sampler);
    inside &= (uint)i.x < __gen_image_width(image);
    i.y = texel(p.y, __gen_image_height(image), sampler);
    inside &= (uint)i.y < __gen_image_height(image);
    i.z = texel(p.z, __gen_image_depth(image), sampler);
    inside &= (uint)i.z < __gen_image_depth(image);
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}

HELPER uint4 sample(read_only image3d_t image, sampler_t sampler, float4 at) {
    float3 p = (float3)(at.x, at.y, at.z);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = snap(p.y, sampler);
    f.z = snap(p.z, sampler);
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample_integer(read_only image3d_t image, sampler_t sampler, float4 at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    float3 p = (float3)(at.x, at.y, at.z);
    int3 i = 0;
    bool inside = true;
    i.x = texel(p.x, __gen_image_width(image), sampler);
    inside &= (uint)i.x < __gen_image_width(image);
    i.y = texel(p.y, __gen_image_height(image), sampler);
    inside &= (uint)i.y < __gen_image_height(image);
    i.z = texel(p.z, __gen_image_depth(image), sampler);
    inside &= (uint)i.z < __gen_image_depth(image);
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}

HELPER uint4 sample(read_only image2d_depth_t image, sampler_t sampler, int2 at) {
    int3 p = (int3)(at.x, at.y, 0);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = snap(p.y, sampler);
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample(read_only image2d_depth_t image, sampler_t sampler, float2 at) {
    float3 p = (float3)(at.x, at.y, 0);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = snap(p.y, sampler);
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample(read_only image2d_array_depth_t image, sampler_t sampler, int4 at) {
    int3 p = (int3)(at.x, at.y, at.z);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = snap(p.y, sampler);
    f.z = layer(p.z, __gen_image_array_size(image));
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

HELPER uint4 sample(read_only image2d_array_depth_t image, sampler_t sampler, float4 at) {
    float3 p = (float3)(at.x, at.y, at.z);
    float3 f = 0;
    f.x = snap(p.x, sampler);
    f.y = snap(p.y, sampler);
    f.z = layer(p.z, __gen_image_array_size(image));
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}

// ${c.type}4 read_image$c(read_only $image image, sampler_t sampler, $S${image.n} at)
FN float4 read_imagef(read_only image1d_t image, sampler_t sampler, int at) { return as_float4(sample(image, sampler, at)); }
FN float4 read_imagef(read_only image1d_t image, sampler_t sampler, float at) { return as_float4(sample(image, sampler, at)); }
FN int4 read_imagei(read_only image1d_t image, sampler_t sampler, int at) { return as_int4(sample_integer(image, sampler, at)); }
FN int4 read_imagei(read_only image1d_t image, sampler_t sampler, float at) { return as_int4(sample_integer(image, sampler, at)); }
FN uint4 read_imageui(read_only image1d_t image, sampler_t sampler, int at) { return as_uint4(sample_integer(image, sampler, at)); }
FN uint4 read_imageui(read_only image1d_t image, sampler_t sampler, float at) { return as_uint4(sample_integer(image, sampler, at)); }
FN half4 read_imageh(read_only image1d_t image, sampler_t sampler, int at) { return half_colour(sample(image, sampler, at)); }
FN half4 read_imageh(read_only image1d_t image, sampler_t sampler, float at) { return half_colour(sample(image, sampler, at)); }
FN float4 read_imagef(read_only image1d_array_t image, sampler_t sampler, int2 at) { return as_float4(sample(image, sampler, at)); }
FN float4 read_imagef(read_only image1d_array_t image, sampler_t sampler, float2 at) { return as_float4(sample(image, sampler, at)); }
FN int4 read_imagei(read_only image1d_array_t image, sampler_t sampler, int2 at) { return as_int4(sample_integer(image, sampler, at)); }
FN int4 read_imagei(read_only image1d_array_t image, sampler_t sampler, float2 at) { return as_int4(sample_integer(image, sampler, at)); }
FN uint4 read_imageui(read_only image1d_array_t image, sampler_t sampler, int2 at) { return as_uint4(sample_integer(image, sampler, at)); }
FN uint4 read_imageui(read_only image1d_array_t image, sampler_t sampler, float2 at) { return as_uint4(sample_integer(image, sampler, at)); }
FN half4 read_imageh(read_only image1d_array_t image, sampler_t sampler, int2 at) { return half_colour(sample(image, sampler, at)); }
FN half4 read_imageh(read_only image1d_array_t image, sampler_t sampler, float2 at) { return half_colour(sample(image, sampler, at)); }
FN float4 read_imagef(read_only image2d_t image, sampler_t sampler, int2 at) { return as_float4(sample(image, sampler, at)); }
FN float4 read_imagef(read_only image2d_t image, sampler_t sampler, float2 at) { return as_float4(sample(image, sampler, at)); }
FN int4 read_imagei(read_only image2d_t image, sampler_t sampler, int2 at) { return as_int4(sample_integer(image, sampler, at)); }
FN int4 read_imagei(read_only image2d_t image, sampler_t sampler, float2 at) { return as_int4(sample_integer(image, sampler, at)); }
FN uint4 read_imageui(read_only image2d_t image, sampler_t sampler, int2 at) { return as_uint4(sample_integer(image, sampler, at)); }
FN uint4 read_imageui(read_only image2d_t image, sampler_t sampler, float2 at) { return as_uint4(sample_integer(image, sampler, at)); }
FN half4 read_imageh(read_only image2d_t image, sampler_t sampler, int2 at) { return half_colour(sample(image, sampler, at)); }
FN half4 read_imageh(read_only image2d_t image, sampler_t sampler, float2 at) { return half_colour(sample(image, sampler, at)); }
FN float4 read_imagef(read_only image2d_array_t image, sampler_t sampler, int4 at) { return as_float4(sample(image, sampler, at)); }
FN float4 read_imagef(read_only image2d_array_t image, sampler_t sampler, float4 at) { return as_float4(sample(image, sampler, at)); }
FN int4 read_imagei(read_only image2d_array_t image, sampler_t sampler, int4 at) { return as_int4(sample_integer(image, sampler, at)); }
FN int4 read_imagei(read_only image2d_array_t image, sampler_t sampler, float4 at) { return as_int4(sample_integer(image, sampler, at)); }
FN uint4 read_imageui(read_only image2d_array_t image, sampler_t sampler, int4 at) { return as_uint4(sample_integer(image, sampler, at)); }
FN uint4 read_imageui(read_only image2d_array_t image, sampler_t sampler, float4 at) { return as_uint4(sample_integer(image, sampler, at)); }
FN half4 read_imageh(read_only image2d_array_t image, sampler_t sampler, int4 at) { return half_colour(sample(image, sampler, at)); }
FN half4 read_imageh(read_only image2d_array_t image, sampler_t sampler, float4 at) { return half_colour(sample(image, sampler, at)); }
FN float4 read_imagef(read_only image3d_t image, sampler_t sampler, int4 at) { return as_float4(sample(image, sampler, at)); }
FN float4 read_imagef(read_only image3d_t image, sampler_t sampler, float4 at) { return as_float4(sample(image, sampler, at)); }
FN int4 read_imagei(read_only image3d_t image, sampler_t sampler, int4 at) { return as_int4(sample_integer(image, sampler, at)); }
FN int4 read_imagei(read_only image3d_t image, sampler_t sampler, float4 at) { return as_int4(sample_integer(image, sampler, at)); }
FN uint4 read_imageui(read_only image3d_t image, sampler_t sampler, int4 at) { return as_uint4(sample_integer(image, sampler, at)); }
FN uint4 read_imageui(read_only image3d_t image, sampler_t sampler, float4 at) { return as_uint4(sample_integer(image, sampler, at)); }
FN half4 read_imageh(read_only image3d_t image, sampler_t sampler, int4 at) { return half_colour(sample(image, sampler, at)); }
FN half4 read_imageh(read_only image3d_t image, sampler_t sampler, float4 at) { return half_colour(sample(image, sampler, at)); }

// ${c.type}4 read_image$c(read_only $image image, int${image.n} at)
FN float4 read_imagef(read_only image1d_t image, int at) { return as_float4(__gen_image_load(image, at, 0, 0)); }
FN int4 read_imagei(read_only image1d_t image, int at) { return as_int4(__gen_image_load(image, at, 0, 0)); }
FN uint4 read_imageui(read_only image1d_t image, int at) { return as_uint4(__gen_image_load(image, at, 0, 0)); }
FN half4 read_imageh(read_only image1d_t image, int at) { return half_colour(__gen_image_load(image, at, 0, 0)); }
FN float4 read_imagef(read_only image1d_array_t image, int2 at) { return as_float4(__gen_image_load(image, at.x, at.y, 0)); }
FN int4 read_imagei(read_only image1d_array_t image, int2 at) { return as_int4(__gen_image_load(image, at.x, at.y, 0)); }
FN uint4 read_imageui(read_only image1d_array_t image, int2 at) { return as_uint4(__gen_image_load(image, at.x, at.y, 0)); }
FN half4 read_imageh(read_only image1d_array_t image, int2 at) { return half_colour(__gen_image_load(image, at.x, at.y, 0)); }
FN float4 read_imagef(read_only image2d_t image, int2 at) { return as_float4(__gen_image_load(image, at.x, at.y, 0)); }
FN int4 read_imagei(read_only image2d_t image, int2 at) { return as_int4(__gen_image_load(image, at.x, at.y, 0)); }
FN uint4 read_imageui(read_only image2d_t image, int2 at) { return as_uint4(__gen_image_load(image, at.x, at.y, 0)); }
FN half4 read_imageh(read_only image2d_t image, int2 at) { return half_colour(__gen_image_load(image, at.x, at.y, 0)); }
FN float4 read_imagef(read_only image2d_array_t image, int4 at) { return as_float4(__gen_image_load(image, at.x, at.y, at.z)); }
FN int4 read_imagei(read_only image2d_array_t image, int4 at) { return as_int4(__gen_image_load(image, at.x, at.y, at.z)); }
FN uint4 read_imageui(read_only image2d_array_t image, int4 at) { return as_uint4(__gen_image_load(image, at.x, at.y, at.z)); }
FN half4 read_imageh(read_only image2d_array_t image, int4 at) { return half_colour(__gen_image_load(image, at.x, at.y, at.z)); }
FN float4 read_imagef(read_only image3d_t image, int4 at) { return as_float4(__gen_image_load(image, at.x, at.y, at.z)); }
FN int4 read_imagei(read_only image3d_t image, int4 at) { return as_int4(__gen_image_load(image, at.x, at.y, at.z)); }
FN uint4 read_imageui(read_only image3d_t image, int4 at) { return as_uint4(__gen_image_load(image, at.x, at.y, at.z)); }
FN half4 read_imageh(read_only image3d_t image, int4 at) { return half_colour(__gen_image_load(image, at.x, at.y, at.z)); }
FN float4 read_imagef(read_only image1d_buffer_t image, int at) { return as_float4(__gen_image_load(image, at, 0, 0)); }
FN int4 read_imagei(read_only image1d_buffer_t image, int at) { return as_int4(__gen_image_load(image, at, 0, 0)); }
FN uint4 read_imageui(read_only image1d_buffer_t image, int at) { return as_uint4(__gen_image_load(image, at, 0, 0)); }
FN half4 read_imageh(read_only image1d_buffer_t image, int at) { return half_colour(__gen_image_load(image, at, 0, 0)); }

// float read_imagef(read_only $image image, sampler_t sampler, $S${image.n} at)
FN float read_imagef(read_only image2d_depth_t image, sampler_t sampler, int2 at) { return as_float(sample(image, sampler, at).x); }
FN float read_imagef(read_only image2d_depth_t image, sampler_t sampler, float2 at) { return as_float(sample(image, sampler, at).x); }
FN float read_imagef(read_only image2d_array_depth_t image, sampler_t sampler, int4 at) { return as_float(sample(image, sampler, at).x); }
FN float read_imagef(read_only image2d_array_depth_t image, sampler_t sampler, float4 at) { return as_float(sample(image, sampler, at).x); }

// float read_imagef(read_only $image image, int${image.n} at)
FN float read_imagef(read_only image2d_depth_t image, int2 at) { return as_float(__gen_image_load(image, at.x, at.y, 0).x); }
FN float read_imagef(read_only image2d_array_depth_t image, int4 at) { return as_float(__gen_image_load(image, at.x, at.y, at.z).x); }
