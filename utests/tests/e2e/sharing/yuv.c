// cl_intel_planar_yuv and cl_intel_packed_yuv. Intel's driver runs `planar`, `packed` and `tiled` too.
#include "common.h"

enum { WIDTH = 148, HEIGHT = 36, PITCH = 160 };
const cl_image_format NV12 = {CL_NV12_INTEL, CL_UNORM_INT8}, YUYV = {CL_YUYV_INTEL, CL_UNORM_INT8};
const cl_mem_flags PLANAR = CL_MEM_READ_ONLY | CL_MEM_HOST_NO_ACCESS | CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL;
const size_t ORIGIN[3] = {0};

_Alignas(4096) uint8_t host[2 * PITCH * HEIGHT];

cl_mem new_image(cl_mem_flags flags, cl_image_format format, size_t width, size_t height, size_t pitch) {
    cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, width, height, 1, .image_row_pitch = pitch};
    return clCreateImage(context, flags, &format, &shape, pitch ? host : NULL, &error);
}

cl_mem plane_of(cl_mem whole, cl_mem_flags flags, size_t plane, cl_channel_order order) {
    cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, .image_depth = plane, .mem_object = whole};
    return clCreateImage(context, flags, &(cl_image_format){order, CL_UNORM_INT8}, &shape, NULL, &error);
}

void is_yuv(cl_float4 colour, int y, int u, int v) {
    int wanted[] = {v, y, u, 255};
    EACH(c, 4) EQUAL(lroundf(colour.s[c] * 255), wanted[c]);
}

// Luma is one picture, and chroma the next.
void shows_planar(cl_mem whole, int luma) {
    cl_float4 *colours = sample(whole);
    EACH(y, HEIGHT) EACH(x, WIDTH)
        is_yuv(colours[y * WIDTH + x], SHADE(luma, x, y), SHADE(luma + 1, x & ~1, y / 2), SHADE(luma + 1, x | 1, y / 2));
    free(colours);
}

void draw_planar(int luma) {
    draw(host, PITCH, WIDTH, HEIGHT, luma, 1);
    draw(host + PITCH * HEIGHT, PITCH, WIDTH, HEIGHT / 2, luma + 1, 1);
}

void planar(void) {
    CHECK(offers("cl_intel_planar_yuv"));
    draw_planar(1);
    cl_mem whole = MADE(new_image(PLANAR | CL_MEM_COPY_HOST_PTR, NV12, WIDTH, HEIGHT, PITCH));
    shows_planar(whole, 1);
    EACH(i, 2) {
        cl_mem plane = MADE(plane_of(whole, CL_MEM_READ_WRITE, i, i ? CL_RG : CL_R));
        CHECK(width_of(plane) == WIDTH >> i && height_of(plane) == HEIGHT >> i);
        shows(plane, 1 + i, 1 + i);
        OK(paint(plane, 3 + i, 1 + i));
        OK(clEnqueueReadImage(queue, plane, CL_TRUE, ORIGIN, (size_t[]){WIDTH >> i, HEIGHT >> i, 1}, 0, 0, host, 0, NULL, NULL));
        holds(host, WIDTH, WIDTH, HEIGHT >> i, 3 + i, 1);
    }
    shows_planar(whole, 3);
}

// The host pointer is used in place when it is aligned, and kept in step when it is not.
void host_pointers(void) {
    for (size_t shift = 0; shift <= 4; shift += 4) {
        draw_planar(5);
        memmove(host + shift, host, PITCH * HEIGHT * 3 / 2);
        cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, WIDTH, HEIGHT, .image_row_pitch = PITCH};
        cl_mem whole = MADE(clCreateImage(context, PLANAR | CL_MEM_USE_HOST_PTR, &NV12, &shape, host + shift, &error));
        EQUAL(INFO(clGetMemObjectInfo, whole, CL_MEM_SIZE, size_t), PITCH * HEIGHT * 3 / 2);
        shows_planar(whole, 5);
        cl_mem chroma = MADE(plane_of(whole, CL_MEM_READ_WRITE, 1, CL_RG));
        OK(paint(chroma, 7, 2));
        size_t pitch, region[] = {WIDTH / 2, HEIGHT / 2, 1};
        uint8_t *mapped = MADE(clEnqueueMapImage(queue, chroma, CL_TRUE, CL_MAP_READ, ORIGIN, region, &pitch, NULL, 0, NULL, NULL, &error));
        CHECK(mapped == host + shift + PITCH * HEIGHT && pitch == PITCH);
        holds(mapped, PITCH, WIDTH, HEIGHT / 2, 7, 1);
    }
}

// Which of the four bytes of two pixels are the first luma, U and V. The second luma is two bytes after the first.
const struct { cl_channel_order order; int y, u, v; } PACKED[] = {
    {CL_YUYV_INTEL, 0, 1, 3}, {CL_UYVY_INTEL, 1, 0, 2}, {CL_YVYU_INTEL, 0, 3, 1}, {CL_VYUY_INTEL, 1, 2, 0}};

void packed(void) {
    CHECK(offers("cl_intel_packed_yuv"));
    draw(host, 2 * PITCH, 2 * WIDTH, HEIGHT, 8, 1);
    EACH(i, COUNT(PACKED)) {
        cl_image_format format = {PACKED[i].order, CL_UNORM_INT8};
        cl_mem image = MADE(new_image(CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, format, WIDTH, HEIGHT, 2 * PITCH));
        EQUAL(INFO(clGetImageInfo, image, CL_IMAGE_ELEMENT_SIZE, size_t), 2);
        cl_float4 *colours = sample(image);
        EACH(y, HEIGHT) EACH(x, WIDTH) {
            size_t pair = x / 2 * 4;
            is_yuv(colours[y * WIDTH + x], SHADE(8, 2 * x + PACKED[i].y, y), SHADE(8, pair + PACKED[i].u, y), SHADE(8, pair + PACKED[i].v, y));
        }
    }
}

void fills(void) {
    EACH(i, COUNT(PACKED)) {
        cl_mem image = MADE(new_image(CL_MEM_READ_ONLY, (cl_image_format){PACKED[i].order, CL_UNORM_INT8}, 6, 1, 0));
        OK(clEnqueueFillImage(queue, image, (float[]){0.2f, 0.4f, 0.6f, 1}, (size_t[]){2, 0, 0}, (size_t[]){2, 1, 1}, 0, NULL, NULL));
        cl_float4 *colours = sample(image);
        EACH(x, 6) x / 2 == 1 ? is_yuv(colours[x], 102, 153, 51) : is_yuv(colours[x], 0, 0, 0);
    }
}

// A tiled image, through typed writes, the sampler and media blocks.
void tiled(void) {
    CHECK(offers("cl_intel_media_block_io"));
    cl_mem image = MADE(new_image(CL_MEM_READ_WRITE, (cl_image_format){CL_R, CL_UNORM_INT8}, PITCH, HEIGHT, 0));
    OK(paint(image, 9, 1));
    shows(image, 9, 1);
    cl_kernel kernel = MADE(clCreateKernel(build(TEXT(
        __attribute__((intel_reqd_sub_group_size(16))) kernel void blocks(read_only image2d_t image, global uchar *out) {
            int2 corner = (int2)(get_group_id(0) * 16, get_group_id(1) * 4);
            uchar4 column = intel_sub_group_media_block_read_uc4(corner, 16, 4, image);
            int pitch = get_global_size(0);
            out += corner.y * pitch + get_global_id(0);
            out[0] = column.x, out[pitch] = column.y, out[2 * pitch] = column.z, out[3 * pitch] = column.w;
        })), "blocks", &error));
    cl_mem out = MADE(clCreateBuffer(context, 0, PITCH * HEIGHT, NULL, &error));
    OK(clSetKernelArg(kernel, 0, sizeof image, &image));
    OK(clSetKernelArg(kernel, 1, sizeof out, &out));
    OK(clEnqueueNDRangeKernel(queue, kernel, 2, NULL, (size_t[]){PITCH, HEIGHT / 4}, (size_t[]){16, 1}, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(queue, out, CL_TRUE, 0, PITCH * HEIGHT, host, 0, NULL, NULL));
    holds(host, PITCH, PITCH, HEIGHT, 9, 1);
}

bool lists(cl_mem_flags flags, cl_mem_object_type type, cl_channel_order order) {
    cl_image_format formats[128];
    cl_uint count;
    OK(clGetSupportedImageFormats(context, flags, type, COUNT(formats), formats, &count));
    EACH(i, count) if (formats[i].image_channel_order == order) return true;
    return false;
}

void errors(void) {
    CHECK(lists(CL_MEM_NO_ACCESS_INTEL, CL_MEM_OBJECT_IMAGE2D, CL_NV12_INTEL) && lists(CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, CL_YUYV_INTEL));
    CHECK(!lists(CL_MEM_WRITE_ONLY, CL_MEM_OBJECT_IMAGE2D, CL_NV12_INTEL) && !lists(CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE3D, CL_YUYV_INTEL));
    size_t tallest = INFO(clGetDeviceInfo, device, CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL, size_t);
    REFUSED(new_image(CL_MEM_READ_ONLY, NV12, 8, 8, 0), CL_INVALID_VALUE, "CL_MEM_HOST_NO_ACCESS");
    REFUSED(new_image(PLANAR, NV12, 6, 8, 0), CL_INVALID_IMAGE_DESCRIPTOR, "4 by 4");
    REFUSED(new_image(PLANAR, NV12, 8, 6, 0), CL_INVALID_IMAGE_DESCRIPTOR, "4 by 4");
    REFUSED(new_image(PLANAR, NV12, 4, tallest + 4, 0), CL_INVALID_IMAGE_SIZE, "at most");
    free(sample(MADE(new_image(PLANAR, NV12, 4, tallest, 0))));
    REFUSED(new_image(PLANAR | CL_MEM_NO_ACCESS_INTEL, NV12, 8, 8, 0), CL_INVALID_VALUE, "contradict");

    size_t region[] = {2, 1, 1};
    cl_mem whole = MADE(new_image(CL_MEM_READ_ONLY | CL_MEM_HOST_NO_ACCESS, NV12, 8, 8, 0));
    REFUSED(plane_of(whole, 0, 2, CL_R), CL_INVALID_IMAGE_DESCRIPTOR, "no plane 2");
    REFUSED(plane_of(whole, 0, 1, CL_R), CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "plane 1 is CL_RG");
    REFUSED(plane_of(whole, CL_MEM_READ_WRITE, 0, CL_R), CL_INVALID_VALUE, "more than the parent");
    REFUSED(plane_of(whole, CL_MEM_HOST_READ_ONLY, 0, CL_R), CL_INVALID_VALUE, "more than the parent");
    FAILS(clEnqueueReadImage(queue, whole, CL_TRUE, ORIGIN, region, 0, 0, host, 0, NULL, NULL), CL_INVALID_OPERATION, "planes");
    OK(clEnqueueReadImage(queue, MADE(plane_of(whole, 0, 0, CL_R)), CL_TRUE, ORIGIN, region, 0, 0, host, 0, NULL, NULL));
    cl_mem hidden = MADE(new_image(CL_MEM_NO_ACCESS_INTEL | CL_MEM_HOST_NO_ACCESS, NV12, 8, 8, 0));
    cl_mem writable = MADE(new_image(CL_MEM_READ_WRITE | CL_MEM_HOST_NO_ACCESS, NV12, 8, 8, 0));
    FAILS(clSetKernelArg(kernel_named("sample"), 0, sizeof hidden, &hidden), CL_INVALID_ARG_VALUE, "forbid");
    FAILS(clSetKernelArg(kernel_named("paint"), 0, sizeof writable, &writable), CL_INVALID_ARG_VALUE, "forbid");

    REFUSED(new_image(CL_MEM_READ_ONLY, YUYV, 7, 8, 0), CL_INVALID_IMAGE_DESCRIPTOR, "2 by 1");
    REFUSED(new_image(CL_MEM_READ_WRITE, YUYV, 8, 8, 0), CL_IMAGE_FORMAT_NOT_SUPPORTED, "not offered");
    cl_mem pairs = MADE(new_image(CL_MEM_READ_ONLY, YUYV, 8, 8, 0));
    FAILS(clEnqueueReadImage(queue, pairs, CL_TRUE, (size_t[]){1, 0, 0}, region, 0, 0, host, 0, NULL, NULL), CL_INVALID_VALUE, "chroma");
    FAILS(clEnqueueReadImage(queue, pairs, CL_TRUE, ORIGIN, (size_t[]){3, 1, 1}, 0, 0, host, 0, NULL, NULL), CL_INVALID_VALUE, "chroma");
}

int main(int argc, char **argv) {
    start(NULL);
    CASE(planar);
    CASE(host_pointers);
    CASE(packed);
    CASE(fills);
    CASE(tiled);
    CASE(errors);
    return 2;
}
