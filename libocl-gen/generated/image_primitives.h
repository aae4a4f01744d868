// Do not edit: libocl-gen makes this file (`cargo xtask regen`) from libocl-gen/algorithms/image_primitives.cl.

// The compiler's image primitives: see compiler/frontend/INTRINSICS.md.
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
