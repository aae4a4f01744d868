// Times setting four arguments and enqueueing a small kernel, on the first OpenCL device.
// Prints microseconds for each launch, from the fastest of several rounds, and the context switches of a launch that
// is waited for. With --one-stream it only enqueues one round, for the simulator to count what that sends.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { ROUNDS = 15, LAUNCHES = 1000, STREAM = 10000, ITEMS = 4096 };

static const char *source = "kernel void k(global float *y, global const float *x, float a, uint n) {"
                            "    size_t i = get_global_id(0);"
                            "    if (i < n) y[i] += a * x[i];"
                            "}";

static void check(cl_int status) {
    if (status != CL_SUCCESS) {
        fprintf(stderr, "OpenCL error %d\n", status);
        exit(1);
    }
}

static double microseconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static long context_switches(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_nvcsw + usage.ru_nivcsw;
}

static void launch(cl_command_queue queue, cl_kernel kernel, const cl_mem buffers[2], cl_uint i) {
    size_t global = ITEMS, local = 256;
    float factor = i;
    check(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[i % 2]));
    check(clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffers[1 - i % 2]));
    check(clSetKernelArg(kernel, 2, sizeof factor, &factor));
    check(clSetKernelArg(kernel, 3, sizeof i, &i));
    check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL));
}

int main(int argc, char **argv) {
    cl_platform_id platform;
    cl_device_id device;
    cl_int status;
    check(clGetPlatformIDs(1, &platform, NULL));
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status);
    cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
    check(status);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
    check(clBuildProgram(program, 1, &device, "", NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "k", &status);
    check(status);
    cl_mem buffers[2];
    for (int i = 0; i < 2; i++) {
        buffers[i] = clCreateBuffer(context, CL_MEM_READ_WRITE, ITEMS * sizeof(float), NULL, &status);
        check(status);
    }

    if (argc > 1 && strcmp(argv[1], "--one-stream") == 0) {
        for (cl_uint i = 0; i < STREAM; i++) launch(queue, kernel, buffers, i);
        check(clFinish(queue));
        printf("{\"name\":\"enqueue\",\"result\":\"passed\",\"launches\":%d}\n", STREAM);
        return 0;
    }

    double caller = INFINITY, process = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double thread_start = microseconds(CLOCK_THREAD_CPUTIME_ID);
        double process_start = microseconds(CLOCK_PROCESS_CPUTIME_ID);
        for (cl_uint i = 0; i < LAUNCHES; i++) launch(queue, kernel, buffers, i);
        caller = fmin(caller, microseconds(CLOCK_THREAD_CPUTIME_ID) - thread_start);
        check(clFinish(queue));
        process = fmin(process, microseconds(CLOCK_PROCESS_CPUTIME_ID) - process_start);
    }

    long switches = context_switches();
    for (cl_uint i = 0; i < LAUNCHES; i++) {
        launch(queue, kernel, buffers, i);
        check(clFinish(queue));
    }
    switches = context_switches() - switches;

    printf("{\"name\":\"enqueue\",\"result\":\"passed\",\"caller_us\":%f,\"process_us\":%f,\"switches\":%f}\n",
           caller / LAUNCHES, process / LAUNCHES, (double)switches / LAUNCHES);
    return 0;
}
