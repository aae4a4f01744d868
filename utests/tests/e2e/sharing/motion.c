// cl_intel_accelerator, and the built-in kernel of cl_intel_motion_estimation as the API presents it.
#include "common.h"

#define NAME "block_motion_estimate_intel"

enum { WIDTH = 71, HEIGHT = 57, RIGHT = 2, UP = 1 };
// Two by two macroblocks, of which three are cut short.
const size_t CORNER[] = {16, 16}, REGION[] = {20, 17};

cl_kernel kernel;

cl_accelerator_intel new_accelerator(cl_motion_estimation_desc_intel settings) {
    return FUNCTION(clCreateAcceleratorINTEL)(context, CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL, sizeof settings, &settings, &error);
}

// Noise, moved right and up. It matches itself in one place alone.
cl_mem new_frame(cl_channel_type type, int right, int up) {
    static uint8_t luma[HEIGHT][WIDTH];
    EACH(y, HEIGHT) EACH(x, WIDTH) {
        uint32_t seed = (x - right + 1000 * (y + up)) * 2654435761u;
        luma[y][x] = (seed ^ seed >> 15) * 2246822519u >> 24;
    }
    cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, WIDTH, HEIGHT};
    return MADE(clCreateImage(context, CL_MEM_COPY_HOST_PTR, &(cl_image_format){CL_R, type}, &shape, luma, &error));
}

cl_mem new_buffer(size_t size) {
    cl_mem buffer = MADE(clCreateBuffer(context, 0, size, NULL, &error));
    OK(clEnqueueFillBuffer(queue, buffer, "\x55", 1, 0, size, 0, NULL, NULL));
    return buffer;
}

void set(cl_uint index, void *handle) { OK(clSetKernelArg(kernel, index, sizeof handle, &handle)); }

cl_int search(const size_t *region) { return clEnqueueNDRangeKernel(queue, kernel, 2, CORNER, region, NULL, 0, NULL, NULL); }

void make_kernel(void) {
    char names[256];
    CHECK(offers("cl_intel_accelerator") && offers("cl_intel_motion_estimation"));
    OK(clGetDeviceInfo(device, CL_DEVICE_BUILT_IN_KERNELS, sizeof names, names, NULL));
    program = MADE(clCreateProgramWithBuiltInKernels(context, 1, &device, names, &error));
    kernel = MADE(clCreateKernel(program, NAME, &error));
    set(1, new_frame(CL_UNORM_INT8, 0, 0));
    set(2, new_frame(CL_UNORM_INT8, RIGHT, UP));
    set(3, NULL);
}

void vectors(void) {
    make_kernel();
    const struct { cl_motion_estimation_desc_intel settings; size_t blocks; } searches[] = {
        {{CL_ME_MB_TYPE_16x16_INTEL, CL_ME_SUBPIXEL_MODE_QPEL_INTEL, 0, CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL}, 1},
        {{CL_ME_MB_TYPE_8x8_INTEL, CL_ME_SUBPIXEL_MODE_HPEL_INTEL, 0, CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL}, 4},
        {{CL_ME_MB_TYPE_4x4_INTEL, CL_ME_SUBPIXEL_MODE_INTEGER_INTEL, CL_ME_SAD_ADJUST_MODE_HAAR_INTEL, CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL}, 16},
    };
    EACH(i, COUNT(searches)) {
        size_t count = 4 * searches[i].blocks;
        // One more than is needed, which must stay as it is.
        cl_mem found = new_buffer((count + 1) * sizeof(cl_short2)), residuals = new_buffer(count * sizeof(cl_ushort));
        cl_accelerator_intel accelerator = MADE(new_accelerator(searches[i].settings));
        set(0, accelerator);
        set(4, found);
        set(5, residuals);
        OK(search(REGION));
        OK(FUNCTION(clReleaseAcceleratorINTEL)(accelerator));
        cl_short2 *vector = MADE(clEnqueueMapBuffer(queue, found, CL_TRUE, CL_MAP_READ, 0, (count + 1) * sizeof *vector, 0, NULL, NULL, &error));
        cl_ushort *residual = MADE(clEnqueueMapBuffer(queue, residuals, CL_TRUE, CL_MAP_READ, 0, count * sizeof *residual, 0, NULL, NULL, &error));
        EACH(block, count) CHECK(vector[block].x == 4 * RIGHT && vector[block].y == -4 * UP && residual[block] == 0);
        EQUAL(vector[count].x, 0x5555);
    }
}

void errors(void) {
    cl_motion_estimation_desc_intel settings = {CL_ME_MB_TYPE_8x8_INTEL, .search_path_type = CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL};
    clCreateAcceleratorINTEL_fn create = FUNCTION(clCreateAcceleratorINTEL);
    REFUSED(create(context, 1, sizeof settings, &settings, &error), CL_INVALID_ACCELERATOR_TYPE_INTEL, "no type");
    REFUSED(create(context, 0, sizeof settings - 4, &settings, &error), CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL, "descriptor");
    REFUSED(create(context, 0, sizeof settings, NULL, &error), CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL, "descriptor");
    const cl_motion_estimation_desc_intel undefined[] = {{3, 0, 0, 0}, {0, 3, 0, 0}, {0, 0, 2, 0}, {0, 0, 0, 2}};
    EACH(i, COUNT(undefined)) REFUSED(new_accelerator(undefined[i]), CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL, "not defined");

    cl_accelerator_intel accelerator = MADE(new_accelerator(settings));
    clGetAcceleratorInfoINTEL_fn ask = FUNCTION(clGetAcceleratorInfoINTEL);
    cl_motion_estimation_desc_intel kept = INFO(ask, accelerator, CL_ACCELERATOR_DESCRIPTOR_INTEL, cl_motion_estimation_desc_intel);
    CHECK(!memcmp(&kept, &settings, sizeof kept) && INFO(ask, accelerator, CL_ACCELERATOR_CONTEXT_INTEL, cl_context) == context);
    OK(FUNCTION(clRetainAcceleratorINTEL)(accelerator));
    EQUAL(INFO(ask, accelerator, CL_ACCELERATOR_REFERENCE_COUNT_INTEL, cl_uint), 2);

    REFUSED(clCreateProgramWithBuiltInKernels(context, 1, &device, NAME ";other", &error), CL_INVALID_VALUE, "`other`");
    REFUSED(clCreateProgramWithBuiltInKernels(context, 1, &device, NULL, &error), CL_INVALID_VALUE, "null");
    make_kernel();
    size_t largest[3];
    OK(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_GLOBAL_WORK_SIZE, sizeof largest, largest, NULL));
    EQUAL(largest[0], INFO(clGetDeviceInfo, device, CL_DEVICE_IMAGE2D_MAX_WIDTH, size_t));
    set(4, new_buffer(16 * sizeof(cl_short2)));
    set(5, NULL);
    FAILS(search(REGION), CL_INVALID_KERNEL_ARGS, "is missing");
    FAILS(clSetKernelArg(kernel, 0, sizeof context, &context), CL_INVALID_ACCELERATOR_INTEL, "cl_accelerator_intel");
    FAILS(clSetKernelArg(kernel, 0, sizeof settings, &settings), CL_INVALID_ARG_SIZE, "8 bytes");
    set(0, accelerator);
    OK(search(REGION));
    FAILS(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, REGION, NULL, 0, NULL, NULL), CL_INVALID_WORK_DIMENSION, "two dimensions");
    FAILS(clEnqueueNDRangeKernel(queue, kernel, 2, NULL, REGION, (size_t[]){1, 1}, 0, NULL, NULL), CL_INVALID_WORK_GROUP_SIZE, "no local size");
    FAILS(search((size_t[]){WIDTH - 15, 1}), CL_INVALID_IMAGE_SIZE, "ends at");
    FAILS(search((size_t[]){33, 17}), CL_INVALID_BUFFER_SIZE, "argument 4");
    set(5, new_buffer(31));
    FAILS(search(REGION), CL_INVALID_BUFFER_SIZE, "argument 5");
    set(3, new_buffer(15));
    FAILS(search(REGION), CL_INVALID_BUFFER_SIZE, "argument 3");
    set(4, NULL);
    FAILS(search(REGION), CL_INVALID_KERNEL_ARGS, "is missing");
    set(2, new_frame(CL_UNSIGNED_INT8, 0, 0));
    FAILS(search(REGION), CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "CL_UNORM_INT8");
    OK(clFinish(queue));
}

int main(int argc, char **argv) {
    start(NULL);
    CASE(vectors);
    CASE(errors);
    return 2;
}
