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
{% set axes = ["x", "y", "z"] %}{% set sizes = ["width", "height", "depth"] -%}
{% for image in lists.SAMPLED_IMAGE | concat(with=lists.DEPTH_IMAGE) %}{% set dimensions = image.dimensions | int -%}
{% for S in ["int", "float"] %}
HELPER uint4 sample(read_only {{ image.name }} image, sampler_t sampler, {{ S }}{{ image.n }} at) {
    {{ S }}3 p = ({{ S }}3)({{ image.at }});
    float3 f = 0;
{%- for d in range(end=dimensions) %}
    f.{{ axes[d] }} = snap(p.{{ axes[d] }}, sampler);
{%- endfor %}{% if image.layer %}
    f.{{ image.layer }} = layer(p.{{ image.layer }}, __gen_image_array_size(image));
{%- endif %}
    return __gen_sample(image, sampler, f.x, f.y, f.z);
}
{% if "depth" not in image.name %}
HELPER uint4 sample_integer(read_only {{ image.name }} image, sampler_t sampler, {{ S }}{{ image.n }} at) {
    if (!__gen_needs_integer_sampling_clamp() || !has_border(sampler)) return sample(image, sampler, at);
    // This sampler's border is wrong for integers, which are never filtered: load the texel instead.
    {{ S }}3 p = ({{ S }}3)({{ image.at }});
    int3 i = 0;
    bool inside = true;
{%- for d in range(end=dimensions) %}
    i.{{ axes[d] }} = texel(p.{{ axes[d] }}, __gen_image_{{ sizes[d] }}(image), sampler);
    inside &= (uint)i.{{ axes[d] }} < __gen_image_{{ sizes[d] }}(image);
{%- endfor %}{% if image.layer %}
    i.{{ image.layer }} = layer(p.{{ image.layer }}, __gen_image_array_size(image));
{%- endif %}
    uint4 colour = __gen_image_load(image, i.x, i.y, i.z);
    return inside ? colour : integer_border(__gen_image_channel_order(image));
}
{% endif %}{% endfor %}{% endfor %}
