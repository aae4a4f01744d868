// A layer for the ICD loader. It saves the first launch of each kernel, for replay.py, into the folder that
// CAPTURE_FOLDER names: NAME.json describes it, and names the files with its source, options and arguments.

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GET(Kind, object, name, value) next->clGet##Kind##Info(object, name, sizeof value, &value, NULL)

typedef unsigned long long Hash;

// What is known of each handle. A handle that is used again hides its older notes.
enum Kind { SOURCE, OPTIONS, BINARY_SOURCE, BINARY_OPTIONS, MEMORY, SAMPLER, ARGUMENT };
struct Note {
    struct Note *older;
    enum Kind kind;
    Hash key;
    cl_uint index;
    size_t size;
    char *bytes;
};

static const cl_icd_dispatch *next;
static struct Note *notes;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static struct Note *find(enum Kind kind, Hash key, cl_uint index) {
    pthread_mutex_lock(&lock);
    struct Note *note = notes;
    pthread_mutex_unlock(&lock);
    while (note && (note->kind != kind || note->key != key || note->index != index)) note = note->older;
    return note;
}

static void note(enum Kind kind, Hash key, cl_uint index, const void *bytes, size_t size) {
    struct Note *note = malloc(sizeof *note);
    char *copy = bytes ? memcpy(calloc(size + 1, 1), bytes, size) : NULL;
    pthread_mutex_lock(&lock);
    *note = (struct Note){notes, kind, key, index, size, copy};
    notes = note;
    pthread_mutex_unlock(&lock);
}

static void inherit(enum Kind kind, Hash key, enum Kind from_kind, Hash from) {
    struct Note *known = find(from_kind, from, 0);
    note(kind, key, 0, known ? known->bytes : NULL, known ? known->size : 0);
}

// FNV-1a.
static Hash hash(const void *bytes, size_t size) {
    Hash sum = 0xcbf29ce484222325;
    for (size_t i = 0; i < size; i++) sum = (sum ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3;
    return sum;
}

// Writes bytes, less the zeros at their end, into a file that is named by their hash.
static Hash save(const char *bytes, size_t size) {
    while (size && !bytes[size - 1]) size--;
    char path[PATH_MAX];
    Hash name = hash(bytes, size);
    snprintf(path, sizeof path, "%s/%016llx", getenv("CAPTURE_FOLDER"), name);
    FILE *file = fopen(path, "wx");
    if (file && (fwrite(bytes, 1, size, file) != size || fclose(file))) abort();
    return name;
}

static cl_program from_source(cl_context context, cl_uint count, const char **parts, const size_t *sizes, cl_int *error) {
    cl_program program = next->clCreateProgramWithSource(context, count, parts, sizes, error);
    size_t size = 0;
    next->clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, NULL, &size);
    char *source = calloc(size + 1, 1);
    next->clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, source, NULL);
    note(SOURCE, (Hash)program, 0, source, size);
    note(OPTIONS, (Hash)program, 0, NULL, 0);
    free(source);
    return program;
}

// A program from a binary keeps the options of its source.
static void note_options(cl_program program, const char *options) {
    struct Note *known = find(OPTIONS, (Hash)program, 0);
    if (options && !(known && known->bytes)) note(OPTIONS, (Hash)program, 0, options, strlen(options));
}

typedef void (*Notify)(cl_program, void *);

static cl_int build(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, Notify notify,
                    void *data) {
    note_options(program, options);
    return next->clBuildProgram(program, count, devices, options, notify, data);
}

static cl_int compile(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                      cl_uint header_count, const cl_program *headers, const char **names, Notify notify, void *data) {
    note_options(program, options);
    return next->clCompileProgram(program, count, devices, options, header_count, headers, names, notify, data);
}

static cl_program link_programs(cl_context context, cl_uint count, const cl_device_id *devices, const char *options,
                                cl_uint input_count, const cl_program *inputs, Notify notify, void *data, cl_int *error) {
    cl_program program = next->clLinkProgram(context, count, devices, options, input_count, inputs, notify, data, error);
    Hash only = input_count == 1 ? (Hash)inputs[0] : 0;
    inherit(SOURCE, (Hash)program, SOURCE, only);
    inherit(OPTIONS, (Hash)program, OPTIONS, only);
    return program;
}

static cl_int program_info(cl_program program, cl_program_info name, size_t room, void *value, size_t *written) {
    cl_int status = next->clGetProgramInfo(program, name, room, value, written);
    size_t size;
    if (name == CL_PROGRAM_BINARIES && value && !status && !GET(Program, program, CL_PROGRAM_BINARY_SIZES, size)) {
        Hash binary = hash(*(char **)value, size);
        inherit(BINARY_SOURCE, binary, SOURCE, (Hash)program);
        inherit(BINARY_OPTIONS, binary, OPTIONS, (Hash)program);
    }
    return status;
}

static cl_program from_binary(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *sizes,
                              const unsigned char **binaries, cl_int *statuses, cl_int *error) {
    cl_program program = next->clCreateProgramWithBinary(context, count, devices, sizes, binaries, statuses, error);
    Hash binary = hash(binaries[0], sizes[0]);
    inherit(SOURCE, (Hash)program, BINARY_SOURCE, binary);
    inherit(OPTIONS, (Hash)program, BINARY_OPTIONS, binary);
    return program;
}

// These only note the handle. No argument of theirs is a float, so each takes and passes on nine words.
#define CREATOR(function, kind)                                                                                   \
    static void *function##_noted(void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h, void *i) { \
        void *handle = ((void *(*)())next->function)(a, b, c, d, e, f, g, h, i);                                  \
        note(kind, (Hash)handle, 0, NULL, 0);                                                                     \
        return handle;                                                                                            \
    }
#define CREATORS(EACH)                                                                                            \
    EACH(clCreateBuffer, MEMORY) EACH(clCreateBufferWithProperties, MEMORY) EACH(clCreateSubBuffer, MEMORY)       \
    EACH(clCreateImage, MEMORY) EACH(clCreateImageWithProperties, MEMORY) EACH(clCreateImage2D, MEMORY)           \
    EACH(clCreateSampler, SAMPLER) EACH(clCreateSamplerWithProperties, SAMPLER)
CREATORS(CREATOR)

// The functions of unified shared memory do not pass through a layer, so it is hidden.
static cl_int device_info(cl_device_id device, cl_device_info name, size_t room, void *value, size_t *written) {
    static const char hidden[] = "cl_intel_unified_shared_memory";
    cl_int status = next->clGetDeviceInfo(device, name, room, value, written);
    char *found = name == CL_DEVICE_EXTENSIONS && value && !status ? strstr(value, hidden) : NULL;
    if (found) memset(found, ' ', strlen(hidden));
    return status;
}

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    note(ARGUMENT, (Hash)kernel, index, value, size);
    return next->clSetKernelArg(kernel, index, size, value);
}

// The host may have no access to an object, so its bytes go through a buffer.
static void describe_memory(FILE *out, cl_command_queue queue, cl_mem memory) {
    cl_context context;
    cl_mem_object_type type;
    size_t size, origin[3] = {0}, region[3];
    GET(MemObject, memory, CL_MEM_CONTEXT, context);
    GET(MemObject, memory, CL_MEM_TYPE, type);
    GET(MemObject, memory, CL_MEM_SIZE, size);
    cl_mem copy = next->clCreateBuffer(context, 0, size, NULL, NULL);
    if (type == CL_MEM_OBJECT_BUFFER) {
        next->clEnqueueCopyBuffer(queue, memory, copy, 0, 0, size, 0, NULL, NULL);
    } else {
        cl_image_format format;
        GET(Image, memory, CL_IMAGE_FORMAT, format);
        GET(Image, memory, CL_IMAGE_WIDTH, region[0]);
        GET(Image, memory, CL_IMAGE_HEIGHT, region[1]);
        GET(Image, memory, CL_IMAGE_DEPTH, region[2]);
        fprintf(out, "\"format\":[%u,%u],\"shape\":[%zu,%zu,%zu],", format.image_channel_order,
                format.image_channel_data_type, region[0], region[1], region[2]);
        for (int i = 1; i < 3; i++) region[i] += !region[i];
        next->clEnqueueCopyImageToBuffer(queue, memory, copy, origin, region, 0, 0, NULL, NULL);
    }
    next->clFinish(queue);
    char *bytes = malloc(size);
    if (next->clEnqueueReadBuffer(queue, copy, CL_TRUE, 0, size, bytes, 0, NULL, NULL)) abort();
    fprintf(out, "\"memory\":\"%p\",\"size\":%zu,\"file\":\"%016llx\"", (void *)memory, size, save(bytes, size));
    free(bytes);
    next->clReleaseMemObject(copy);
}

static void describe_argument(FILE *out, cl_command_queue queue, const struct Note *argument) {
    Hash handle = argument->bytes && argument->size == sizeof handle ? *(Hash *)argument->bytes : 0;
    if (handle && find(MEMORY, handle, 0)) {
        describe_memory(out, queue, (cl_mem)handle);
    } else if (handle && find(SAMPLER, handle, 0)) {
        cl_uint state[3];
        GET(Sampler, (cl_sampler)handle, CL_SAMPLER_NORMALIZED_COORDS, state[0]);
        GET(Sampler, (cl_sampler)handle, CL_SAMPLER_ADDRESSING_MODE, state[1]);
        GET(Sampler, (cl_sampler)handle, CL_SAMPLER_FILTER_MODE, state[2]);
        fprintf(out, "\"sampler\":[%u,%u,%u]", state[0], state[1], state[2]);
    } else {
        fprintf(out, "\"size\":%zu", argument->size);
        if (argument->bytes) fprintf(out, ",\"file\":\"%016llx\"", save(argument->bytes, argument->size));
    }
}

static void describe_sizes(FILE *out, const char *key, cl_uint dimensions, const size_t *sizes) {
    for (cl_uint i = 0; sizes && i < dimensions; i++) {
        if (i == 0) fprintf(out, "\"%s\":[", key);
        fprintf(out, "%zu%s", sizes[i], i + 1 < dimensions ? "," : "],");
    }
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
                     const size_t *global, const size_t *local, cl_uint count, const cl_event *events, cl_event *event) {
    char name[NAME_MAX - sizeof ".json"], path[PATH_MAX];
    cl_program program;
    cl_uint arguments;
    GET(Kernel, kernel, CL_KERNEL_PROGRAM, program);
    GET(Kernel, kernel, CL_KERNEL_NUM_ARGS, arguments);
    struct Note *source = find(SOURCE, (Hash)program, 0), *options = find(OPTIONS, (Hash)program, 0);
    int is_known = source && source->bytes && !GET(Kernel, kernel, CL_KERNEL_FUNCTION_NAME, name);
    for (cl_uint i = 0; i < arguments; i++) is_known = is_known && find(ARGUMENT, (Hash)kernel, i);
    if (is_known) snprintf(path, sizeof path, "%s/%s.json", getenv("CAPTURE_FOLDER"), name);
    FILE *out = is_known ? fopen(path, "wx") : NULL;
    if (out) {
        if (count) next->clWaitForEvents(count, events);
        next->clFinish(queue);
        fprintf(out, "{\"source\":\"%016llx\",\"options\":\"%016llx\",", save(source->bytes, source->size),
                save(options->bytes, options->size));
        describe_sizes(out, "offset", dimensions, offset);
        describe_sizes(out, "global", dimensions, global);
        describe_sizes(out, "local", dimensions, local);
        fprintf(out, "\"arguments\":[");
        for (cl_uint i = 0; i < arguments; i++) {
            fprintf(out, i ? ",{" : "{");
            describe_argument(out, queue, find(ARGUMENT, (Hash)kernel, i));
            fprintf(out, "}");
        }
        fprintf(out, "]}\n");
        fclose(out);
    }
    cl_int status = next->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, count, events, event);
    if (out && status) unlink(path);
    return status;
}

cl_int clGetLayerInfo(cl_layer_info name, size_t room, void *value, size_t *size) {
    if (name != CL_LAYER_API_VERSION || room < sizeof(cl_layer_api_version)) return CL_INVALID_VALUE;
    *(cl_layer_api_version *)value = CL_LAYER_API_VERSION_100;
    if (size) *size = sizeof(cl_layer_api_version);
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *target, cl_uint *own_count, const cl_icd_dispatch **table) {
    static cl_icd_dispatch own = {
        .clCreateProgramWithSource = from_source,
        .clCreateProgramWithBinary = from_binary,
        .clBuildProgram = build,
        .clCompileProgram = compile,
        .clLinkProgram = link_programs,
        .clGetProgramInfo = program_info,
        .clGetDeviceInfo = device_info,
        .clSetKernelArg = set_argument,
        .clEnqueueNDRangeKernel = launch,
#define ENTRY(function, kind) .function = (void *)function##_noted,
        CREATORS(ENTRY)
    };
    *own_count = sizeof own / sizeof(void *);
    *table = &own;
    next = target;
    return count < *own_count ? CL_INVALID_VALUE : CL_SUCCESS;
}
