// The sampler's cache does not see a kernel's own writes, and no part's typed reads convert normalised formats.
// So a writable image is read as unsigned integers, and decoded here. All the branches are uniform.
typedef struct {
    uint4 words;
    uint type, order;
} Texel;
{% for image in lists.SAMPLED_IMAGE | concat(with=lists.DEPTH_IMAGE) | concat(with=lists.BUFFER_IMAGE) %}
HELPER uint4 pixel_bits(read_write {{ image.name }} image, int x, int y, int z) {
    if (__gen_has_read_write_images()) return __gen_image_read(image, x, y, z);
    // Older parts read no more than a dword, so a wider pixel is several texels of its surface.
    uint dwords = (__gen_image_pixel_bytes(image) + 3) / 4;
    uint4 words = 0;
    UNROLL for (uint i = 0; i < 4; i++) {
        if (i < dwords) words[i] = __gen_image_read(image, x * dwords + i, y, z).x;
    }
    return words;
}

HELPER Texel texel(read_write {{ image.name }} image, int x, int y, int z) {
    return (Texel){pixel_bits(image, x, y, z), __gen_image_channel_type(image), __gen_image_channel_order(image)};
}
{% endfor %}
// From the order in memory to red, green, blue and alpha. Channels past the pixel's end may hold anything.
HELPER uint4 arrange(uint4 c, uint order, uint one) {
    switch (order) {
    case CLK_RGBA: return c;
    case CLK_R: case CLK_DEPTH: return (uint4)(c.x, 0, 0, one);
    case CLK_RG: return (uint4)(c.xy, 0, one);
    case CLK_BGRA: return c.zyxw;
    case CLK_ARGB: return c.yzwx;
    case CLK_ABGR: return c.wzyx;
    case CLK_A: return (uint4)(0, 0, 0, c.x);
    case CLK_RA: return (uint4)(c.x, 0, 0, c.y);
    case CLK_INTENSITY: return c.xxxx;
    case CLK_LUMINANCE: return (uint4)(c.xxx, one);
    default: return (uint4)(c.xyz, one);
    }
}

#define WIDEN(x, T) __builtin_convertvector(x, T)

HELPER uint4 decode_uint(Texel t) {
    uint4 c = t.words;
    if (t.type == CLK_UNSIGNED_INT8) c = WIDEN(as_uchar4(t.words.x), uint4);
    if (t.type == CLK_UNSIGNED_INT16) c = WIDEN(as_ushort4(t.words.xy), uint4);
    return arrange(c, t.order, 1);
}

HELPER uint4 decode_int(Texel t) {
    uint4 c = t.words;
    if (t.type == CLK_SIGNED_INT8) c = WIDEN(as_char4(t.words.x), uint4);
    if (t.type == CLK_SIGNED_INT16) c = WIDEN(as_short4(t.words.xy), uint4);
    return arrange(c, t.order, 1);
}

// x / (2^bits - 1), with the quotient's repeating digits added in one rounding so that the greatest x gives 1.
HELPER float4 fraction(float4 x, float4 greatest) {
    float4 unit = 1 / (greatest + 1);
    return __builtin_elementwise_fma(x, unit / greatest, x * unit);
}
HELPER float4 signed_fraction(float4 x, float greatest) { return __builtin_elementwise_max(fraction(x, greatest), (float4)-1); }
HELPER float4 packed_fraction(uint word, uint4 shifts, uint4 masks) {
    return fraction(WIDEN((uint4)word >> shifts & masks, float4), WIDEN(masks, float4));
}

HELPER uint4 decode_float(Texel t) {
    float4 c = as_float4(t.words);
    switch (t.type) {
    case CLK_UNORM_INT8: c = fraction(WIDEN(as_uchar4(t.words.x), float4), UCHAR_MAX); break;
    case CLK_UNORM_INT16: c = fraction(WIDEN(as_ushort4(t.words.xy), float4), USHRT_MAX); break;
    case CLK_SNORM_INT8: c = signed_fraction(WIDEN(as_char4(t.words.x), float4), CHAR_MAX); break;
    case CLK_SNORM_INT16: c = signed_fraction(WIDEN(as_short4(t.words.xy), float4), SHRT_MAX); break;
    case CLK_HALF_FLOAT: c = WIDEN(as_half4(t.words.xy), float4); break;
    case CLK_UNORM_SHORT_565: c = packed_fraction(t.words.x, (uint4)(11, 5, 0, 0), (uint4)(31, 63, 31, 1)); break;
    case CLK_UNORM_SHORT_555: c = packed_fraction(t.words.x, (uint4)(10, 5, 0, 0), (uint4)(31, 31, 31, 1)); break;
    case CLK_UNORM_INT_101010: c = packed_fraction(t.words.x, (uint4)(20, 10, 0, 0), (uint4)(1023, 1023, 1023, 1)); break;
    }
    return arrange(as_uint4(c), t.order, as_uint(1.0f));
}
