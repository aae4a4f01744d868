// What the C programs of these tests share. They are in C so that the system's headers, and not the driver's own
// declarations, say what each structure and number is. A program runs the case that its argument names.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <dirent.h>
#include <fcntl.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define EACH(index, count) for (size_t index = 0; index < (size_t)(count); index++)
#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
#define EQUAL(got, wanted) equal(__FILE__, __LINE__, #got, got, wanted)
#define OK(call) EQUAL(call, 0)
// For calls that take `&error`.
#define MADE(call) ({ __auto_type made = call; equal(__FILE__, __LINE__, #call, error, CL_SUCCESS); made; })
// The call gives this code, and a line with these words in the log.
#define FAILS(call, code, words) (logged(""), EQUAL(call, code), CHECK(logged(words)))
#define REFUSED(call, code, words) FAILS((CHECK(!(call)), error), code, words)
#define FUNCTION(name) ((name##_fn)function(#name))
#define INFO(getter, object, name, type) ({ type answer; OK(getter(object, name, sizeof answer, &answer, NULL)); answer; })
#define CASE(name) if (argc == 2 && !strcmp(argv[1], #name)) return name(), 0

#define RENDER_NODE "/dev/dri/renderD128"

cl_int error;
cl_platform_id platform;
cl_device_id device;
cl_context context;
cl_command_queue queue;
cl_program program;

void fail(const char *file, int line, const char *what) {
    fprintf(stderr, "%s:%d: %s\n", file, line, what);
    exit(1);
}

void equal(const char *file, int line, const char *what, long got, long wanted) {
    if (got != wanted) fprintf(stderr, "got %ld, wanted %ld\n", got, wanted), fail(file, line, what);
}

// Whether what the driver has logged since the last call has these words.
bool logged(const char *words) {
    static long seen;
    char text[4096] = "";
    FILE *log = fopen(getenv("CRULLER_LOG"), "r");
    if (log) {
        fseek(log, seen, SEEK_SET);
        text[fread(text, 1, sizeof text - 1, log)] = 0;
        fseek(log, 0, SEEK_END);
        seen = ftell(log);
        fclose(log);
    }
    return strstr(text, words);
}

void find_device(void) {
    OK(clGetPlatformIDs(1, &platform, NULL));
    OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_GPU, 1, &device, NULL));
}

void *function(const char *name) {
    void *found = clGetExtensionFunctionAddressForPlatform(platform, name);
    CHECK(found);
    return found;
}

bool offers(const char *extension) {
    char list[8192];
    OK(clGetDeviceInfo(device, CL_DEVICE_EXTENSIONS, sizeof list, list, NULL));
    return strstr(list, extension);
}

void start(const cl_context_properties *properties) {
    find_device();
    context = MADE(clCreateContext(properties, 1, &device, NULL, NULL, &error));
    queue = MADE(clCreateCommandQueueWithProperties(context, device, NULL, &error));
    program = NULL;
}

cl_program build(const char *source) {
    cl_program built = MADE(clCreateProgramWithSource(context, 1, &source, NULL, &error));
    OK(clBuildProgram(built, 1, &device, "", NULL, NULL));
    return built;
}

// A byte of one of many pictures, in none of which two rows or two columns of tiles are alike.
#define SHADE(picture, byte, row) (((byte) * 7 + (row) * 131 + (picture) * 59 ^ (byte) >> 4) & 255)
#define TEXT(...) #__VA_ARGS__
#define EXPANDED(...) TEXT(__VA_ARGS__)

cl_kernel kernel_named(const char *name) {
    if (!program) program = build(EXPANDED(
        kernel void sample(read_only image2d_t image, global float4 *out) {
            int x = get_global_id(0), y = get_global_id(1);
            out[y * get_global_size(0) + x] = read_imagef(image, CLK_FILTER_NEAREST | CLK_ADDRESS_NONE, (int2)(x, y));
        }
        kernel void paint(write_only image2d_t image, int picture, int channels) {
            int x = get_global_id(0), y = get_global_id(1);
            int4 shades = SHADE(picture, x * channels + (int4)(0, 1, 2, 3), y);
            write_imagef(image, (int2)(x, y), convert_float4(shades) / 255);
        }
        kernel void increment(global uchar *bytes) { bytes[get_global_id(0)]++; }
    ));
    return MADE(clCreateKernel(program, name, &error));
}

size_t width_of(cl_mem image) { return INFO(clGetImageInfo, image, CL_IMAGE_WIDTH, size_t); }
size_t height_of(cl_mem image) { return INFO(clGetImageInfo, image, CL_IMAGE_HEIGHT, size_t); }

cl_int launch_over(cl_kernel kernel, cl_mem image) {
    size_t size[] = {width_of(image), height_of(image)};
    OK(clSetKernelArg(kernel, 0, sizeof image, &image));
    cl_int status = clEnqueueNDRangeKernel(queue, kernel, 2, NULL, size, NULL, 0, NULL, NULL);
    OK(clReleaseKernel(kernel));
    return status;
}

// What the sampler gives for each pixel. The caller frees it.
cl_float4 *sample(cl_mem image) {
    size_t bytes = width_of(image) * height_of(image) * sizeof(cl_float4);
    cl_mem out = MADE(clCreateBuffer(context, 0, bytes, NULL, &error));
    cl_kernel kernel = kernel_named("sample");
    OK(clSetKernelArg(kernel, 1, sizeof out, &out));
    OK(launch_over(kernel, image));
    cl_float4 *colours = malloc(bytes);
    OK(clEnqueueReadBuffer(queue, out, CL_TRUE, 0, bytes, colours, 0, NULL, NULL));
    OK(clReleaseMemObject(out));
    return colours;
}

// Checks, through the sampler, that the first channels of an image hold a picture's shades.
void shows(cl_mem image, int picture, int channels) {
    size_t width = width_of(image), height = height_of(image);
    cl_float4 *colours = sample(image);
    EACH(y, height) EACH(x, width) EACH(c, channels)
        EQUAL(lroundf(colours[y * width + x].s[c] * 255), SHADE(picture, x * channels + c, y));
    free(colours);
}

cl_int paint(cl_mem image, int picture, int channels) {
    cl_kernel kernel = kernel_named("paint");
    OK(clSetKernelArg(kernel, 1, sizeof picture, &picture));
    OK(clSetKernelArg(kernel, 2, sizeof channels, &channels));
    return launch_over(kernel, image);
}

void increment(cl_mem buffer, size_t bytes) {
    cl_kernel kernel = kernel_named("increment");
    OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &bytes, NULL, 0, NULL, NULL));
    OK(clReleaseKernel(kernel));
}

// Rows of a picture in plain memory. A channel of two bytes has its shade in both, and so the same fraction.
void draw(uint8_t *rows, size_t pitch, size_t bytes, size_t height, int picture, int channel_bytes) {
    EACH(y, height) EACH(x, bytes) rows[y * pitch + x] = SHADE(picture, x / channel_bytes, y);
}

void holds(const uint8_t *rows, size_t pitch, size_t bytes, size_t height, int picture, int channel_bytes) {
    EACH(y, height) EACH(x, bytes) EQUAL(rows[y * pitch + x], SHADE(picture, x / channel_bytes, y));
}

int open_descriptors(void) {
    int count = 0;
    DIR *folder = opendir("/proc/self/fd");
    while (readdir(folder)) count++;
    closedir(folder);
    return count;
}

cl_command_type finished_command(cl_event event) {
    OK(clWaitForEvents(1, &event));
    cl_command_type type = INFO(clGetEventInfo, event, CL_EVENT_COMMAND_TYPE, cl_command_type);
    OK(clReleaseEvent(event));
    return type;
}

cl_mem import_buffer(int descriptor, size_t size) {
    cl_mem_properties properties[] = {CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR, descriptor, 0};
    return clCreateBufferWithProperties(context, properties, 0, size, NULL, &error);
}

// An image of `CL_RGBA` and `CL_UNORM_INT8`.
cl_mem import_image(int descriptor, size_t width, size_t height, size_t pitch) {
    cl_mem_properties properties[] = {CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR, descriptor, 0};
    cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, width, height, .image_row_pitch = pitch};
    return clCreateImageWithProperties(context, properties, 0, &(cl_image_format){CL_RGBA, CL_UNORM_INT8}, &shape, NULL, &error);
}

void acquire_external(cl_mem memory) {
    cl_event event;
    OK(FUNCTION(clEnqueueAcquireExternalMemObjectsKHR)(queue, 1, &memory, 0, NULL, &event));
    EQUAL(finished_command(event), CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR);
}

void release_external(cl_mem memory) {
    cl_event event;
    OK(FUNCTION(clEnqueueReleaseExternalMemObjectsKHR)(queue, 1, &memory, 0, NULL, &event));
    EQUAL(finished_command(event), CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR);
}
