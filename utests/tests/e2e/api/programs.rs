//! Programs and kernels.

use std::ptr::{null, null_mut};

use cruller_program::elf::{self, Binary};
use cruller_utests::cl::*;
use cruller_utests::{Gpu, artefacts, check, in_child, info, made, on_platforms};

const STORE: &str =
    "kernel void k(global uint *out, uint value) { out[get_global_id(0)] = value; }";

#[test]
fn a_syntax_error_leaves_clangs_message_in_the_log() {
    on_platforms(&["skl"], |gpu| {
        let failure = gpu
            .try_program("kernel void k() { int a = 1 }", "")
            .err()
            .unwrap();
        assert_eq!(failure.status, CL_BUILD_PROGRAM_FAILURE);
        assert!(
            failure.log.contains("error: expected ';'"),
            "{}",
            failure.log
        );
        let failure = gpu.try_program(STORE, "-cl-no-such-thing").err().unwrap();
        assert_eq!(failure.status, CL_INVALID_BUILD_OPTIONS);
        assert!(failure.log.contains("-cl-no-such-thing"), "{}", failure.log);
    });
}

#[test]
fn a_binary_runs_unless_it_is_cut_altered_or_foreign() {
    on_platforms(&["skl"], |gpu| {
        let binary = gpu.program(STORE, "").binary();
        let out = gpu.zeros::<u32>(1);
        gpu.try_program_from_binary(&binary)
            .unwrap()
            .kernel("k")
            .run([1], &[&out, &9u32]);
        assert_eq!(out.read(), [9]);
        let mut altered = binary.clone();
        altered[binary.len() / 2] ^= 1;
        for bad in [&binary[..binary.len() - 1], &altered, STORE.as_bytes()] {
            assert_eq!(
                gpu.try_program_from_binary(bad).err().unwrap().status,
                CL_INVALID_BINARY
            );
        }
    });
}

#[test]
fn a_binary_may_not_define_a_kernel_twice() {
    on_platforms(&["skl"], |gpu| {
        let Ok(Binary::Executable(mut program)) = elf::read(&gpu.program(STORE, "").binary())
        else {
            panic!()
        };
        program.kernels.push(program.kernels[0].clone());
        let program = gpu
            .try_program_from_binary(&elf::write(&Binary::Executable(program)))
            .unwrap();
        // SAFETY: the program is live and the name ends in NUL.
        let kernel = made(|e| unsafe { clCreateKernel(program.raw, c"k".as_ptr(), e) });
        assert_eq!(kernel, Err(CL_INVALID_KERNEL_DEFINITION));
    });
}

#[test]
fn threads_share_the_first_use_of_a_binary_and_a_query_is_no_use() {
    on_platforms(&["skl"], |gpu| {
        let binary = gpu.program(STORE, "").binary();
        for _ in 0..50 {
            let mut bytes = binary.as_ptr();
            let start = std::sync::Barrier::new(2);
            // SAFETY: there is one binary, of this length, and the program lives to the end of the block.
            unsafe {
                let create = |e| {
                    clCreateProgramWithBinary(
                        gpu.context,
                        1,
                        &gpu.device,
                        &binary.len(),
                        &raw mut bytes,
                        null_mut(),
                        e,
                    )
                };
                let program = made(create).unwrap();
                let ask = |name| {
                    move |n, value, size| {
                        clGetProgramBuildInfo(program, gpu.device, name, n, value, size)
                    }
                };
                info::<usize>(ask(CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE));
                assert_eq!(
                    info::<cl_build_status>(ask(CL_PROGRAM_BUILD_STATUS)),
                    CL_BUILD_NONE
                );
                let shared = program as usize;
                let make_kernel = || {
                    start.wait();
                    check(clReleaseKernel(
                        made(|e| clCreateKernel(shared as _, c"k".as_ptr(), e)).unwrap(),
                    ));
                };
                std::thread::scope(|scope| (scope.spawn(make_kernel).thread().id(), make_kernel()));
                check(clReleaseProgram(program));
            }
        }
    });
}

#[test]
fn too_much_private_memory_is_refused_at_once() {
    on_platforms(&["skl"], |gpu| {
        let source = "__attribute__((intel_reqd_sub_group_size(32)))
            kernel void k(global int *p) { int a[60000]; a[p[0]] = 1; p[0] = a[p[1]]; }";
        assert_eq!(
            gpu.kernel(source, "k")
                .try_run([1], &[&gpu.zeros::<i32>(2)]),
            Err(CL_OUT_OF_RESOURCES)
        );
    });
}

#[test]
fn arguments_are_fixed_at_enqueue_and_by_cloning() {
    on_platforms(&["skl"], |gpu| {
        let kernel = gpu.kernel(STORE, "k");
        let out = gpu.zeros::<u32>(2);
        assert_eq!(kernel.try_run([1], &[&out]), Err(CL_INVALID_KERNEL_ARGS));
        // SAFETY: the handles are live, and each value has its size.
        unsafe {
            let set =
                |value: u32| check(clSetKernelArg(kernel.raw, 1, 4, (&raw const value).cast()));
            let gate = made(|e| clCreateUserEvent(gpu.context, e)).unwrap();
            let launch = |kernel, at: usize| {
                check(clEnqueueNDRangeKernel(
                    gpu.queue,
                    kernel,
                    1,
                    &at,
                    &1,
                    null(),
                    1,
                    &gate,
                    null_mut(),
                ))
            };
            set(1);
            let clone = made(|e| clCloneKernel(kernel.raw, e)).unwrap();
            set(2);
            launch(kernel.raw, 0);
            set(3);
            launch(clone, 1);
            check(clSetUserEventStatus(gate, CL_COMPLETE));
        }
        assert_eq!(out.read(), [2, 1]);
        drop(out);
        assert_eq!(kernel.try_run([1], &[]), Err(CL_INVALID_KERNEL_ARGS));
    });
}

#[test]
fn a_prime_size_gets_full_threads() {
    const PRIME: usize = 10_007;
    let source = "kernel void k(global uint *out) { out[get_global_id(0)] = SIZE(0); }";
    on_platforms(&["ivb", "skl"], |gpu| {
        let out = gpu.zeros::<u32>(PRIME + 1);
        gpu.program(source, "-cl-std=CL3.0 -DSIZE=get_enqueued_local_size")
            .kernel("k")
            .run([PRIME], &[&out]);
        let sizes = out.read();
        assert!(sizes[..PRIME].iter().all(|&size| size >= 32) && sizes[PRIME] == 0);
        // In OpenCL C 1.2 all groups are of one size, and this kernel can tell.
        gpu.program(source, "-DSIZE=get_local_size")
            .kernel("k")
            .run([PRIME], &[&out]);
        assert_eq!(out.read()[..PRIME], [1; PRIME]);
        gpu.program(source, "-DSIZE=get_local_id")
            .kernel("k")
            .run([PRIME], &[&out]);
        assert_eq!(out.read()[31], 31);
    });
}

#[test]
fn a_program_with_kernel_objects_cannot_be_rebuilt() {
    on_platforms(&["skl"], |gpu| {
        let program = gpu.program(STORE, "");
        // SAFETY: the program is live.
        let rebuild =
            || unsafe { clBuildProgram(program.raw, 0, null(), null(), None, null_mut()) };
        let kernel = program.kernel("k");
        // SAFETY: `info` passes a buffer with its size.
        let count: u32 = info(|size, value, written| unsafe {
            clGetKernelInfo(kernel.raw, CL_KERNEL_NUM_ARGS, size, value, written)
        });
        assert_eq!((count, rebuild()), (2, CL_INVALID_OPERATION));
        drop(kernel);
        assert_eq!(rebuild(), CL_SUCCESS);
    });
}

#[test]
fn the_log_explains_an_error_only_when_asked() {
    let expected = "cruller: clCreateBuffer: CL_INVALID_HOST_PTR: the flags use a host pointer, but it is null\n";
    for (setting, expected) in [("1", expected), ("", "")] {
        let command = |program: &std::path::Path| {
            let mut command = artefacts().on_sim("skl", program);
            command.env("CRULLER_LOG", setting);
            command
        };
        let finished = in_child(command, || {
            let gpu = Gpu::open(cruller_platforms::Platform::by_name("skl").unwrap());
            // SAFETY: the context is live.
            made(|e| unsafe { clCreateBuffer(gpu.context, CL_MEM_USE_HOST_PTR, 4, null_mut(), e) })
                .unwrap_err();
        });
        finished.inspect(|finished| assert_eq!(finished.stderr, expected));
    }
}
