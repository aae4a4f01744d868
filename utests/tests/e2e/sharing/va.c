// cl_intel_va_api_media_sharing, with the VA driver that LIBVA_DRIVER_NAME names.
#include "common.h"
#include <CL/cl_va_api_media_sharing_intel.h>
#include <libdrm/drm_fourcc.h>
#include <va/va_backend.h>
#include <va/va_drm.h>
#include <va/va_drmcommon.h>

enum { WIDTH = 144, HEIGHT = 36 };

VADisplay display;

void ignore(void *user, const char *message) {}

void open_display(void) {
    int major, minor;
    display = vaGetDisplayDRM(open(RENDER_NODE, O_RDWR));
    vaSetInfoCallback(display, ignore, NULL);
    OK(vaInitialize(display, &major, &minor));
}

void start_sharing(bool user_sync) {
    start((cl_context_properties[]){
        CL_CONTEXT_VA_API_DISPLAY_INTEL, (cl_context_properties)display, CL_CONTEXT_INTEROP_USER_SYNC, user_sync, 0});
}

// A `fourcc` of 0 leaves the format to the driver.
VASurfaceID new_surface(unsigned kind, int fourcc) {
    VASurfaceID surface;
    VASurfaceAttrib format = {VASurfaceAttribPixelFormat, VA_SURFACE_ATTRIB_SETTABLE, {VAGenericValueTypeInteger, {fourcc}}};
    OK(vaCreateSurfaces(display, kind, WIDTH, HEIGHT, &surface, 1, &format, fourcc != 0));
    return surface;
}

cl_mem share(cl_mem_flags flags, VASurfaceID *surface, int plane) {
    return FUNCTION(clCreateFromVA_APIMediaSurfaceINTEL)(context, flags, surface, plane, &error);
}

cl_int acquire(cl_uint count, cl_mem *images, cl_event *event) {
    return FUNCTION(clEnqueueAcquireVA_APIMediaSurfacesINTEL)(queue, count, images, 0, NULL, event);
}

cl_int release(cl_uint count, cl_mem *images, cl_event *event) {
    return FUNCTION(clEnqueueReleaseVA_APIMediaSurfacesINTEL)(queue, count, images, 0, NULL, event);
}

cl_int find_devices(void *adapter, cl_uint *count) {
    cl_device_id found;
    cl_int status = FUNCTION(clGetDeviceIDsFromVA_APIMediaAdapterINTEL)(
        platform, CL_VA_API_DISPLAY_INTEL, adapter, CL_PREFERRED_DEVICES_FOR_VA_API_INTEL, 1, &found, count);
    CHECK(status || found == device);
    return status;
}

// Has the VA driver map a surface, and draws or checks a picture in each plane.
void with_rows(VASurfaceID surface, int planes, int pixel_bytes, int channel_bytes, int picture, bool drawing) {
    VAImage image;
    uint8_t *bytes;
    OK(vaDeriveImage(display, surface, &image));
    OK(vaMapBuffer(display, image.buf, (void **)&bytes));
    EACH(i, planes) {
        uint8_t *rows = bytes + image.offsets[i];
        if (drawing) draw(rows, image.pitches[i], WIDTH * pixel_bytes, HEIGHT >> i, picture + i, channel_bytes);
        else holds(rows, image.pitches[i], WIDTH * pixel_bytes, HEIGHT >> i, picture + i, channel_bytes);
    }
    OK(vaUnmapBuffer(display, image.buf));
    OK(vaDestroyImage(display, image.image_id));
}

void read_and_write_planes(VASurfaceID surface, int channel_bytes) {
    // The images come first: they must be the surface's memory, and no copy of it.
    cl_mem planes[] = {MADE(share(CL_MEM_READ_WRITE, &surface, 0)), MADE(share(CL_MEM_READ_WRITE, &surface, 1))};
    with_rows(surface, 2, channel_bytes, channel_bytes, 10, true);
    cl_event acquired, released;
    OK(acquire(2, planes, &acquired));
    EACH(i, 2) {
        cl_image_format format = INFO(clGetImageInfo, planes[i], CL_IMAGE_FORMAT, cl_image_format);
        EQUAL(format.image_channel_order, i ? CL_RG : CL_R);
        EQUAL(format.image_channel_data_type, channel_bytes == 2 ? CL_UNORM_INT16 : CL_UNORM_INT8);
        CHECK(width_of(planes[i]) == WIDTH >> i && height_of(planes[i]) == HEIGHT >> i);
        EQUAL(INFO(clGetImageInfo, planes[i], CL_IMAGE_VA_API_PLANE_INTEL, cl_uint), i);
        CHECK(INFO(clGetMemObjectInfo, planes[i], CL_MEM_VA_API_MEDIA_SURFACE_INTEL, VASurfaceID *) == &surface);
        shows(planes[i], 10 + i, 1 + i);
        OK(paint(planes[i], 20 + i, 1 + i));
    }
    // No wait: releasing is what makes the results VA-API's.
    OK(release(2, planes, &released));
    with_rows(surface, 2, channel_bytes, channel_bytes, 20, false);
    EQUAL(finished_command(acquired), CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL);
    EQUAL(finished_command(released), CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL);
    EACH(i, 2) OK(clReleaseMemObject(planes[i]));
}

bool lists(cl_mem_flags flags, cl_uint plane, uint32_t fourcc) {
    VAImageFormat formats[32];
    cl_uint count;
    OK(FUNCTION(clGetSupportedVA_APIMediaSurfaceFormatsINTEL)(context, flags, CL_MEM_OBJECT_IMAGE2D, plane, 32, formats, &count));
    EACH(i, count) if (formats[i].fourcc == fourcc) return true;
    return false;
}

void nv12(void) {
    cl_uint count;
    start_sharing(false);
    CHECK(offers("cl_intel_va_api_media_sharing") && offers("cl_intel_sharing_format_query"));
    OK(find_devices(display, &count));
    EQUAL(count, 1);
    CHECK(lists(CL_MEM_READ_WRITE, 1, VA_FOURCC_NV12) && !lists(CL_MEM_READ_WRITE, 2, VA_FOURCC_NV12));
    read_and_write_planes(new_surface(VA_RT_FORMAT_YUV420, VA_FOURCC_NV12), 1);
}

void p010(void) {
    start_sharing(false);
    CHECK(lists(CL_MEM_READ_WRITE, 1, VA_FOURCC_P010));
    read_and_write_planes(new_surface(VA_RT_FORMAT_YUV420_10, VA_FOURCC_P010), 2);
}

void p016(void) {
    start_sharing(false);
    read_and_write_planes(new_surface(VA_RT_FORMAT_YUV420_12, VA_FOURCC_P016), 2);
}

// i965 gives such a surface its format and its memory only when it is first used. With no decoder, that is YV12.
void unformatted(void) {
    start_sharing(false);
    VASurfaceID surface = new_surface(VA_RT_FORMAT_YUV420, 0);
    REFUSED(share(CL_MEM_READ_WRITE, &surface, 0), CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "YV12 cannot be shared");
}

void one_plane(void) {
    start_sharing(true);
    CHECK(lists(CL_MEM_READ_ONLY, 0, VA_FOURCC_YUY2) && !lists(CL_MEM_WRITE_ONLY, 0, VA_FOURCC_YUY2));
    // Which byte of the first pixel, or pair of pixels, each component of its colour is.
    struct { unsigned kind; int fourcc, pixel_bytes, bytes[3]; } formats[] = {
        {VA_RT_FORMAT_YUV422, VA_FOURCC_YUY2, 2, {3, 0, 1}},
        {VA_RT_FORMAT_YUV422, VA_FOURCC_UYVY, 2, {2, 1, 0}},
        {VA_RT_FORMAT_RGB32, VA_FOURCC_RGBA, 4, {0, 1, 2}},
        {VA_RT_FORMAT_RGB32, VA_FOURCC_BGRA, 4, {2, 1, 0}},
    };
    EACH(i, COUNT(formats)) {
        VASurfaceID surface = new_surface(formats[i].kind, formats[i].fourcc);
        with_rows(surface, 1, formats[i].pixel_bytes, 1, 30, true);
        REFUSED(share(CL_MEM_READ_ONLY, &surface, 1), CL_INVALID_VALUE, "has no plane 1");
        cl_mem image = MADE(share(CL_MEM_READ_ONLY, &surface, 0));
        OK(acquire(1, &image, NULL));
        cl_float4 *colours = sample(image);
        EACH(y, HEIGHT) for (int x = 0; x < WIDTH; x += 2) EACH(c, 3)
            EQUAL(lroundf(colours[y * WIDTH + x].s[c] * 255), SHADE(30, x * formats[i].pixel_bytes + formats[i].bytes[c], y));
        OK(release(1, &image, NULL));
    }
}

// Stands in for the VA driver's export, and spoils its answer.
VAStatus (*real_export)(VADriverContextP, VASurfaceID, uint32_t, uint32_t, void *);
enum { MODIFIER, PITCH, HEIGHT_TOO_GREAT, CLOSED, NO_CHROMA, FOURCC } spoiled;

VAStatus spoiled_export(VADriverContextP driver, VASurfaceID surface, uint32_t type, uint32_t flags, void *answer) {
    VAStatus status = real_export(driver, surface, type, flags, answer);
    VADRMPRIMESurfaceDescriptor *described = answer;
    switch (spoiled) {
    case MODIFIER: described->objects[0].drm_format_modifier = I915_FORMAT_MOD_Yf_TILED; break;
    case PITCH: described->layers[1].pitch[0] += 2; break;
    case HEIGHT_TOO_GREAT: described->height = 4000; break;
    case CLOSED: close(described->objects[0].fd), described->objects[0].fd = -1; break;
    case NO_CHROMA: described->num_layers = 1; break;
    case FOURCC: described->fourcc = VA_FOURCC_411P; break;
    }
    return status;
}

void replace_export(VAStatus (*export)(VADriverContextP, VASurfaceID, uint32_t, uint32_t, void *)) {
    struct VADriverVTable *functions = ((VADisplayContextP)display)->pDriverContext->vtable;
    real_export = functions->vaExportSurfaceHandle;
    functions->vaExportSurfaceHandle = export;
}

VAStatus composed_export(VADriverContextP driver, VASurfaceID surface, uint32_t type, uint32_t flags, void *answer) {
    return flags & VA_EXPORT_SURFACE_SEPARATE_LAYERS ? VA_STATUS_ERROR_INVALID_SURFACE : real_export(driver, surface, type, flags, answer);
}

// As with a VA driver that exports a surface only as one layer.
void composed_layers(void) {
    replace_export(composed_export);
    nv12();
}

void errors(void) {
    const cl_int bad_surface = CL_INVALID_VA_API_MEDIA_SURFACE_INTEL, not_acquired = CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL;
    VASurfaceID surface = new_surface(VA_RT_FORMAT_YUV420, VA_FOURCC_NV12), unknown = 12345;
    start(NULL);
    REFUSED(share(CL_MEM_READ_ONLY, &surface, 0), bad_surface, "not made with a VA display");
    FAILS(acquire(0, NULL, NULL), CL_INVALID_CONTEXT, "not made with a VA display");
    cl_uint count;
    FAILS(find_devices(NULL, &count), CL_DEVICE_NOT_FOUND, "libva does not know it");
    FAILS(find_devices(vaGetDisplayDRM(open(RENDER_NODE, O_RDWR)), &count), CL_DEVICE_NOT_FOUND, "not been initialised");

    start_sharing(false);
    REFUSED(share(CL_MEM_READ_ONLY, NULL, 0), bad_surface, "null");
    REFUSED(share(CL_MEM_READ_ONLY, &unknown, 0), bad_surface, "cannot export surface 12345");
    REFUSED(share(CL_MEM_READ_ONLY, &surface, 2), CL_INVALID_VALUE, "has no plane 2");
    REFUSED(share(CL_MEM_USE_HOST_PTR, &surface, 0), CL_INVALID_VALUE, "one kind of access");

    cl_mem image = MADE(share(CL_MEM_READ_WRITE, &surface, 0)), plain = MADE(clCreateBuffer(context, 0, 16, NULL, &error));
    size_t origin[3] = {0}, region[3] = {1, 1, 1};
    FAILS(paint(image, 0, 1), not_acquired, "has not been acquired");
    FAILS(clEnqueueReadImage(queue, image, CL_TRUE, origin, region, 0, 0, &count, 0, NULL, NULL), not_acquired, "has not been acquired");
    FAILS(release(1, &image, NULL), not_acquired, "has not been acquired");
    FAILS(acquire(2, (cl_mem[]){image, plain}, NULL), CL_INVALID_MEM_OBJECT, "not made from a VA surface");
    FAILS(acquire(1, NULL, NULL), CL_INVALID_VALUE, "null");
    OK(acquire(1, &image, NULL));
    FAILS(acquire(1, &image, NULL), CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL, "already");
    OK(release(1, &image, NULL));
    FAILS(paint(image, 0, 1), not_acquired, "has not been acquired");
    FAILS(clGetMemObjectInfo(plain, CL_MEM_VA_API_MEDIA_SURFACE_INTEL, 0, NULL, NULL), bad_surface, "not made from a VA surface");

    int before = open_descriptors();
    replace_export(spoiled_export);
    struct { cl_int code; const char *words; } refusals[] = {
        [MODIFIER] = {CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "format modifier 0x100000000000003"},
        [PITCH] = {bad_surface, "multiple of 128"},
        [HEIGHT_TOO_GREAT] = {bad_surface, "ends at byte"},
        [CLOSED] = {bad_surface, "no descriptor"},
        [NO_CHROMA] = {CL_INVALID_VALUE, "has no plane 1"},
        [FOURCC] = {CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "411P cannot be shared"},
    };
    for (spoiled = 0; spoiled < COUNT(refusals); spoiled++)
        REFUSED(share(CL_MEM_READ_ONLY, &surface, 1), refusals[spoiled].code, refusals[spoiled].words);
    EQUAL(open_descriptors(), before);
}

// The OpenCL device is another GPU than the display's.
void other_device(void) {
    find_device();
    cl_uint count = 1;
    FAILS(find_devices(display, &count), CL_DEVICE_NOT_FOUND, "it is on the GPU");
    EQUAL(count, 0);
    cl_context_properties properties[] = {CL_CONTEXT_VA_API_DISPLAY_INTEL, (cl_context_properties)display, 0};
    REFUSED(clCreateContext(properties, 1, &device, NULL, NULL, &error), CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL, "it is on the GPU");
}

int main(int argc, char **argv) {
    open_display();
    CASE(nv12);
    CASE(p010);
    CASE(p016);
    CASE(unformatted);
    CASE(one_plane);
    CASE(composed_layers);
    CASE(errors);
    CASE(other_device);
    return 2;
}
