// cl_intel_unified_shared_memory.
#include "common.h"

enum { ITEMS = 1000, BYTES = ITEMS * sizeof(int) };

#define ASK(pointer, name, type) \
    ({ type answer; OK(FUNCTION(clGetMemAllocInfoINTEL)(context, pointer, name, sizeof answer, &answer, NULL)); answer; })
#define FLAGS(flags) ((cl_mem_properties_intel[]){CL_MEM_ALLOC_FLAGS_INTEL, flags, 0})

// The kernel reaches the device's allocation through a pointer in the host's.
void kernels(void) {
    int **host = MADE(FUNCTION(clHostMemAllocINTEL)(context, NULL, sizeof *host, 0, &error));
    int *own = MADE(FUNCTION(clDeviceMemAllocINTEL)(context, device, NULL, BYTES, 0, &error));
    int *shared = MADE(FUNCTION(clSharedMemAllocINTEL)(context, device, NULL, BYTES + sizeof(int), 0, &error));
    int numbers[ITEMS], seven = 7;
    EACH(i, ITEMS) numbers[i] = 3 * i;
    *host = own;
    cl_event copied;
    OK(FUNCTION(clEnqueueMemcpyINTEL)(queue, CL_FALSE, own, numbers, BYTES, 0, NULL, &copied));
    EQUAL(INFO(clGetEventInfo, copied, CL_EVENT_COMMAND_TYPE, cl_command_type), CL_COMMAND_MEMCPY_INTEL);
    OK(FUNCTION(clEnqueueMemFillINTEL)(queue, shared, &seven, sizeof seven, BYTES + sizeof seven, 0, NULL, NULL));
    OK(FUNCTION(clEnqueueMemsetINTEL)(queue, shared, 1, 2, 0, NULL, NULL));
    OK(FUNCTION(clEnqueueMigrateMemINTEL)(queue, shared, BYTES, CL_MIGRATE_MEM_OBJECT_HOST, 0, NULL, NULL));
    OK(FUNCTION(clEnqueueMemAdviseINTEL)(queue, shared, BYTES, 0, 0, NULL, NULL));

    cl_kernel kernel = MADE(clCreateKernel(build(TEXT(
        kernel void add(global int *sums, global const ulong *address) {
            sums[get_global_id(0)] += ((global int *)*address)[get_global_id(0)];
        })), "add", &error));
    cl_bool yes = CL_TRUE;
    OK(clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL, sizeof yes, &yes));
    OK(FUNCTION(clSetKernelArgMemPointerINTEL)(kernel, 0, shared + 1));
    OK(FUNCTION(clSetKernelArgMemPointerINTEL)(kernel, 1, host));
    OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, (size_t[]){ITEMS}, NULL, 0, NULL, NULL));
    // Nothing else waits for the launch.
    OK(FUNCTION(clMemBlockingFreeINTEL)(context, own));
    EQUAL(shared[0], 0x101);
    EACH(i, ITEMS) EQUAL(shared[i + 1], 7 + 3 * i);
}

void queries(void) {
    char *host = MADE(FUNCTION(clHostMemAllocINTEL)(context, FLAGS(CL_MEM_ALLOC_WRITE_COMBINED_INTEL), 100, 0, &error));
    char *own = MADE(FUNCTION(clDeviceMemAllocINTEL)(context, device, NULL, 200, 0, &error));
    char *shared = MADE(FUNCTION(clSharedMemAllocINTEL)(context, NULL, NULL, 300, 0, &error));
    EQUAL(ASK(host + 99, CL_MEM_ALLOC_TYPE_INTEL, cl_uint), CL_MEM_TYPE_HOST_INTEL);
    EQUAL(ASK(own, CL_MEM_ALLOC_TYPE_INTEL, cl_uint), CL_MEM_TYPE_DEVICE_INTEL);
    EQUAL(ASK(shared, CL_MEM_ALLOC_TYPE_INTEL, cl_uint), CL_MEM_TYPE_SHARED_INTEL);
    EQUAL(ASK(&error, CL_MEM_ALLOC_TYPE_INTEL, cl_uint), CL_MEM_TYPE_UNKNOWN_INTEL);
    EQUAL(ASK(host, CL_MEM_ALLOC_FLAGS_INTEL, cl_ulong), CL_MEM_ALLOC_WRITE_COMBINED_INTEL);
    EQUAL(ASK(own + 50, CL_MEM_ALLOC_SIZE_INTEL, size_t), 200);
    CHECK(ASK(own + 50, CL_MEM_ALLOC_BASE_PTR_INTEL, char *) == own && (size_t)own % 128 == 0);
    CHECK(ASK(own, CL_MEM_ALLOC_DEVICE_INTEL, cl_device_id) == device);
    CHECK(!ASK(host, CL_MEM_ALLOC_DEVICE_INTEL, cl_device_id) && !ASK(shared, CL_MEM_ALLOC_DEVICE_INTEL, cl_device_id));
    OK(FUNCTION(clMemFreeINTEL)(context, own));
    EQUAL(ASK(own, CL_MEM_ALLOC_TYPE_INTEL, cl_uint), CL_MEM_TYPE_UNKNOWN_INTEL);
    CHECK(INFO(clGetDeviceInfo, device, CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL, cl_ulong) & CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL);
}

void errors(void) {
    clHostMemAllocINTEL_fn host = FUNCTION(clHostMemAllocINTEL);
    cl_mem_alloc_flags_intel here = CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL, there = CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL;
    REFUSED(host(context, NULL, 0, 0, &error), CL_INVALID_BUFFER_SIZE, "not 0");
    REFUSED(host(context, NULL, (size_t)1 << 50, 0, &error), CL_INVALID_BUFFER_SIZE, "");
    REFUSED(host(context, NULL, 8, 24, &error), CL_INVALID_VALUE, "power of two");
    REFUSED(host(context, NULL, 8, 256, &error), CL_INVALID_VALUE, "any type");
    REFUSED(host(context, FLAGS(here), 8, 0, &error), CL_INVALID_PROPERTY, "flags");
    REFUSED(FUNCTION(clSharedMemAllocINTEL)(context, device, FLAGS(here | there), 8, 0, &error), CL_INVALID_PROPERTY, "flags");
    REFUSED(FUNCTION(clDeviceMemAllocINTEL)(context, NULL, NULL, 8, 0, &error), CL_INVALID_DEVICE, "");
    char *bytes = MADE(host(context, NULL, 64, 0, &error));
    FAILS(FUNCTION(clMemFreeINTEL)(context, bytes + 1), CL_INVALID_VALUE, "no shared allocation");
    FAILS(FUNCTION(clEnqueueMemcpyINTEL)(queue, CL_TRUE, bytes, bytes + 8, 16, 0, NULL, NULL), CL_MEM_COPY_OVERLAP, "overlap");
    FAILS(FUNCTION(clEnqueueMemsetINTEL)(queue, bytes, 0, 65, 0, NULL, NULL), CL_INVALID_VALUE, "pass the end");
    OK(FUNCTION(clMemBlockingFreeINTEL)(context, NULL));
}

void absent(void) {
    CHECK(!offers("cl_intel_unified_shared_memory"));
    EQUAL(INFO(clGetDeviceInfo, device, CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL, cl_ulong), 0);
    REFUSED(FUNCTION(clHostMemAllocINTEL)(context, NULL, 8, 0, &error), CL_INVALID_OPERATION, "no shared");
}

int main(int argc, char **argv) {
    start(NULL);
    CASE(kernels);
    CASE(queries);
    CASE(errors);
    CASE(absent);
    return 2;
}
