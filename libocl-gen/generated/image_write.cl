// Image writes. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/image_write.toml, libocl-gen/algorithms/image_primitives.cl, libocl-gen/algorithms/image_colour.cl.

#include "libocl.h"

// The compiler's image primitives: see compiler/INTRINSICS.md.
#define IMAGE_FACTS(IMAGE)                                                                         \
    FN CONST uint __gen_image_width(IMAGE); \
    FN CONST uint __gen_image_height(IMAGE); \
    FN CONST uint __gen_image_depth(IMAGE); \
    FN CONST uint __gen_image_array_size(IMAGE); \
    FN CONST uint __gen_image_channel_type(IMAGE); \
    FN CONST uint __gen_image_channel_order(IMAGE); \
    FN CONST uint __gen_image_row_pitch(IMAGE); \
    FN CONST uint __gen_image_slice_pitch(IMAGE); \
    FN CONST uint __gen_image_pixel_bytes(IMAGE); \
    FN CONST global uchar *__gen_image_address(IMAGE);
#define IMAGE_PRIMITIVES(type)                                                                     \
    IMAGE_FACTS(read_only type) IMAGE_FACTS(write_only type) IMAGE_FACTS(read_write type)          \
    FN CONST uint4 __gen_sample(read_only type, sampler_t, float u, float v, float r);             \
    FN CONST uint4 __gen_image_load(read_only type, int u, int v, int r);                          \
    FN void __gen_image_store(write_only type, int u, int v, int r, uint4);                        \
    FN void __gen_image_store(read_write type, int u, int v, int r, uint4);
IMAGE_PRIMITIVES(image1d_t)
IMAGE_PRIMITIVES(image1d_array_t)
IMAGE_PRIMITIVES(image2d_t)
IMAGE_PRIMITIVES(image2d_array_t)
IMAGE_PRIMITIVES(image3d_t)
IMAGE_PRIMITIVES(image2d_depth_t)
IMAGE_PRIMITIVES(image2d_array_depth_t)
IMAGE_PRIMITIVES(image1d_buffer_t)
CONST uint __gen_sampler_bits(sampler_t);

// The primitives pass colours as 32 bits a channel.
HELPER uint4 colour_bits(float4 colour) { return as_uint4(colour); }
HELPER uint4 colour_bits(int4 colour) { return as_uint4(colour); }
HELPER uint4 colour_bits(uint4 colour) { return colour; }
HELPER uint4 colour_bits(half4 colour) { return as_uint4(__builtin_convertvector(colour, float4)); }
HELPER half4 half_colour(uint4 bits) { return __builtin_convertvector(as_float4(bits), half4); }

// void write_image$c($access $image image, int${image.n} at, ${c.type}4 colour)
FN void write_imagef(write_only image1d_t image, int at, float4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imagef(read_write image1d_t image, int at, float4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imagei(write_only image1d_t image, int at, int4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imagei(read_write image1d_t image, int at, int4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imageui(write_only image1d_t image, int at, uint4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imageui(read_write image1d_t image, int at, uint4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imageh(write_only image1d_t image, int at, half4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imageh(read_write image1d_t image, int at, half4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imagef(write_only image1d_array_t image, int2 at, float4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imagef(read_write image1d_array_t image, int2 at, float4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imagei(write_only image1d_array_t image, int2 at, int4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imagei(read_write image1d_array_t image, int2 at, int4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imageui(write_only image1d_array_t image, int2 at, uint4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imageui(read_write image1d_array_t image, int2 at, uint4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imageh(write_only image1d_array_t image, int2 at, half4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imageh(read_write image1d_array_t image, int2 at, half4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imagef(write_only image2d_t image, int2 at, float4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imagef(read_write image2d_t image, int2 at, float4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imagei(write_only image2d_t image, int2 at, int4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imagei(read_write image2d_t image, int2 at, int4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imageui(write_only image2d_t image, int2 at, uint4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imageui(read_write image2d_t image, int2 at, uint4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imageh(write_only image2d_t image, int2 at, half4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imageh(read_write image2d_t image, int2 at, half4 colour) { __gen_image_store(image, at.x, at.y, 0, colour_bits(colour)); }
FN void write_imagef(write_only image2d_array_t image, int4 at, float4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imagef(read_write image2d_array_t image, int4 at, float4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imagei(write_only image2d_array_t image, int4 at, int4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imagei(read_write image2d_array_t image, int4 at, int4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imageui(write_only image2d_array_t image, int4 at, uint4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imageui(read_write image2d_array_t image, int4 at, uint4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imageh(write_only image2d_array_t image, int4 at, half4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imageh(read_write image2d_array_t image, int4 at, half4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imagef(write_only image3d_t image, int4 at, float4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imagef(read_write image3d_t image, int4 at, float4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imagei(write_only image3d_t image, int4 at, int4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imagei(read_write image3d_t image, int4 at, int4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imageui(write_only image3d_t image, int4 at, uint4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imageui(read_write image3d_t image, int4 at, uint4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imageh(write_only image3d_t image, int4 at, half4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imageh(read_write image3d_t image, int4 at, half4 colour) { __gen_image_store(image, at.x, at.y, at.z, colour_bits(colour)); }
FN void write_imagef(write_only image1d_buffer_t image, int at, float4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imagef(read_write image1d_buffer_t image, int at, float4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imagei(write_only image1d_buffer_t image, int at, int4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imagei(read_write image1d_buffer_t image, int at, int4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imageui(write_only image1d_buffer_t image, int at, uint4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imageui(read_write image1d_buffer_t image, int at, uint4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imageh(write_only image1d_buffer_t image, int at, half4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }
FN void write_imageh(read_write image1d_buffer_t image, int at, half4 colour) { __gen_image_store(image, at, 0, 0, colour_bits(colour)); }

// void write_imagef($access $image image, int${image.n} at, float depth)
FN void write_imagef(write_only image2d_depth_t image, int2 at, float depth) { __gen_image_store(image, at.x, at.y, 0, colour_bits((float4)depth)); }
FN void write_imagef(read_write image2d_depth_t image, int2 at, float depth) { __gen_image_store(image, at.x, at.y, 0, colour_bits((float4)depth)); }
FN void write_imagef(write_only image2d_array_depth_t image, int4 at, float depth) { __gen_image_store(image, at.x, at.y, at.z, colour_bits((float4)depth)); }
FN void write_imagef(read_write image2d_array_depth_t image, int4 at, float depth) { __gen_image_store(image, at.x, at.y, at.z, colour_bits((float4)depth)); }
