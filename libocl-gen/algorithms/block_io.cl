// Lanes past the thread's width, on either side, come from `outer`.
#define from_lanes(inner, outer, lane) select_lane(from_lane(inner, lane), from_lane(outer, lane), lane)
#define select_lane(inner, outer, lane) ({ __auto_type a = inner; __auto_type b = outer; (lane) < __gen_simd_width() ? a : b; })

#define EACH(count) UNROLL for (int i = 0; i < count; i++)
#define GATHER(T, n, element) T##n x; EACH(sizeof x / sizeof(T)) ((private T *)&x)[i] = element; return x

// An image as rows of bytes.
typedef struct {
    global uchar *first;
    int row_pitch, row_bytes, pixel_bytes, height;
} Plane;
{% for access in ["read_only", "write_only", "read_write"] %}
HELPER Plane plane({{ access }} image2d_t image) {
    int pixel_bytes = __gen_image_pixel_bytes(image), row_bytes = __gen_image_width(image) * pixel_bytes;
    return (Plane){__gen_image_address(image), __gen_image_row_pitch(image), row_bytes, pixel_bytes, __gen_image_height(image)};
}
{% endfor %}{% for T in ["uint", "ushort"] %}
// Outside the image, reads repeat the pixel at the edge and writes are dropped.
HELPER {{ T }} read_{{ T }}(Plane plane, int x, int y) {
    const int size = sizeof({{ T }});
    global uchar *row = plane.first + (uint)(clamp(y, 0, plane.height - 1) * plane.row_pitch);
    x += __gen_lane() * size;
    if (x >= 0 && x + size <= plane.row_bytes && (size_t)(row + x) % size == 0) return *(global {{ T }} *)(row + x);
    uint value = 0;
    NO_UNROLL for (int i = 0; i < size; i++) {
        int within = (x + i) & (plane.pixel_bytes - 1);
        value |= (uint)row[clamp(x + i - within, 0, plane.row_bytes - plane.pixel_bytes) + within] << 8 * i;
    }
    return value;
}

HELPER void write(Plane plane, int x, int y, {{ T }} value) {
    const int size = sizeof({{ T }});
    if ((uint)y >= (uint)plane.height) return;
    global uchar *row = plane.first + (uint)(y * plane.row_pitch);
    x += __gen_lane() * size;
    if (x >= 0 && x + size <= plane.row_bytes && (size_t)(row + x) % size == 0) {
        *(global {{ T }} *)(row + x) = value;
        return;
    }
    NO_UNROLL for (int i = 0; i < size; i++) {
        if ((uint)(x + i) < (uint)plane.row_bytes) row[x + i] = value >> 8 * i;
    }
}
{% endfor %}
