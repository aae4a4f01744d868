// Image writes. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/image_write.toml, libocl-gen/algorithms/image_colour.cl.

#include "libocl.h"

#include "image_colour.h"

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
