// The compiler's image primitives: see compiler/frontend/INTRINSICS.md.
#define IMAGE_FACTS(IMAGE)                                                                         \
{%- for fact in ["width", "height", "depth", "array_size", "channel_type", "channel_order", "row_pitch", "slice_pitch", "pixel_bytes"] %}
    FN CONST uint __gen_image_{{ fact }}(IMAGE); \
{%- endfor %}
    FN CONST global uchar *__gen_image_address(IMAGE);
#define IMAGE_PRIMITIVES(type)                                                                     \
    IMAGE_FACTS(read_only type) IMAGE_FACTS(write_only type) IMAGE_FACTS(read_write type)          \
    FN CONST uint4 __gen_sample(read_only type, sampler_t, float u, float v, float r);             \
    FN CONST uint4 __gen_image_load(read_only type, int u, int v, int r);                          \
    FN void __gen_image_store(write_only type, int u, int v, int r, uint4);                        \
    FN void __gen_image_store(read_write type, int u, int v, int r, uint4);
{% for image in lists.SAMPLED_IMAGE | concat(with=lists.DEPTH_IMAGE) | concat(with=lists.BUFFER_IMAGE) -%}
IMAGE_PRIMITIVES({{ image.name }})
{% endfor -%}
CONST uint __gen_sampler_bits(sampler_t);
