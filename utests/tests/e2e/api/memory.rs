//! Buffers, images, shared virtual memory and pipes.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use cruller_platforms::Feature;
use cruller_utests::cl::*;
use cruller_utests::{
    Shape, check, info, made, on_every_platform, on_platforms, on_platforms_where,
};

#[test]
fn host_pointers_work_at_any_alignment() {
    on_platforms(&["byt", "hsw", "skl", "glk"], |gpu| {
        let kernel = gpu.kernel(
            "kernel void k(global uchar *p) { p[get_global_id(0)] += get_global_id(0); }",
            "k",
        );
        let mut bytes = vec![0u8; 4 * 4096];
        let page = bytes.as_ptr().align_offset(4096);
        for (start, size) in [(0, 4096), (0, 100), (1, 4099), (64, 4096), (4095, 2)] {
            bytes.fill(7);
            let host = bytes[page + start..].as_mut_ptr().cast::<c_void>();
            // SAFETY: `bytes` outlives the buffer, and is read only while that is mapped.
            unsafe {
                let buffer =
                    made(|e| clCreateBuffer(gpu.context, CL_MEM_USE_HOST_PTR, size, host, e))
                        .unwrap();
                let map = |flags| {
                    made(|e| {
                        clEnqueueMapBuffer(
                            gpu.queue,
                            buffer,
                            1,
                            flags,
                            0,
                            size,
                            0,
                            null(),
                            null_mut(),
                            e,
                        )
                    })
                };
                assert_eq!(map(CL_MAP_WRITE), Ok(host));
                host.cast::<u8>().write_bytes(1, size);
                check(clEnqueueUnmapMemObject(
                    gpu.queue,
                    buffer,
                    host,
                    0,
                    null(),
                    null_mut(),
                ));
                kernel.run([size], &[&(buffer as usize)]);
                assert_eq!(map(CL_MAP_READ), Ok(host));
                let expected = |i: usize| {
                    i.checked_sub(page + start)
                        .filter(|&i| i < size)
                        .map_or(7, |i| (i + 1) as u8)
                };
                assert!(
                    bytes
                        .iter()
                        .enumerate()
                        .all(|(i, &byte)| byte == expected(i)),
                    "{size} bytes at {start}"
                );
                check(clReleaseMemObject(buffer));
            }
        }
    });
}

#[test]
fn a_host_pointer_may_be_read_only() {
    #[repr(align(4096))]
    struct Page([u32; 1024]);
    static TABLE: Page = Page([7; 1024]);
    on_platforms(&["ivb", "skl"], |gpu| {
        let host = TABLE.0.as_ptr().cast_mut().cast();
        let out = gpu.zeros::<u32>(1);
        // SAFETY: the handles are live, and no command changes the buffer.
        unsafe {
            let flags = CL_MEM_USE_HOST_PTR | CL_MEM_READ_ONLY;
            let buffer =
                made(|e| clCreateBuffer(gpu.context, flags, size_of::<Page>(), host, e)).unwrap();
            check(clEnqueueCopyBuffer(
                gpu.queue,
                buffer,
                out.raw,
                64,
                0,
                4,
                0,
                null(),
                null_mut(),
            ));
            let map = |e| {
                clEnqueueMapBuffer(
                    gpu.queue,
                    buffer,
                    1,
                    CL_MAP_READ,
                    0,
                    64,
                    0,
                    null(),
                    null_mut(),
                    e,
                )
            };
            assert_eq!(made(map), Ok(host));
        }
        assert_eq!(out.read(), [7]);
    });
}

#[test]
fn a_sub_buffer_is_destroyed_before_its_parent() {
    static ORDER: std::sync::Mutex<Vec<usize>> = std::sync::Mutex::new(Vec::new());
    extern "C" fn note(buffer: cl_mem, _: *mut c_void) {
        ORDER.lock().unwrap().push(buffer as usize);
    }
    on_platforms(&["skl"], |gpu| {
        let region = cl_buffer_region { origin: 0, size: 4 };
        let kind = CL_BUFFER_CREATE_TYPE_REGION;
        // SAFETY: the handles are live, and each is released once.
        unsafe {
            let parent = made(|e| clCreateBuffer(gpu.context, 0, 8, null_mut(), e)).unwrap();
            let child = made(|e| clCreateSubBuffer(parent, 0, kind, (&raw const region).cast(), e))
                .unwrap();
            for buffer in [parent, child] {
                check(clSetMemObjectDestructorCallback(
                    buffer,
                    Some(note),
                    null_mut(),
                ));
                check(clReleaseMemObject(buffer));
            }
            assert_eq!(*ORDER.lock().unwrap(), [child as usize, parent as usize]);
        }
    });
}

#[test]
fn random_boxes_are_copied_and_filled_as_on_the_host() {
    const SIZE: usize = 1 << 14;
    on_every_platform(|gpu| {
        let mut random = fastrand::Rng::with_seed(6);
        let source: Vec<u8> = (0..SIZE).map(|_| random.u8(..)).collect();
        let from = gpu.buffer(&source);
        let to = gpu.zeros::<u8>(SIZE);
        let mut expected = vec![0; SIZE];
        for _ in 0..12 {
            let unit = 1 << random.usize(..5);
            let region = [
                unit * random.usize(1..9),
                random.usize(1..5),
                random.usize(1..4),
            ];
            let mut side = || {
                let row = region[0] + unit * random.usize(..3);
                (
                    [unit * random.usize(..99), 0, 0],
                    row,
                    row * (region[1] + random.usize(..2)),
                )
            };
            let (a, a_row, a_slice) = side();
            let (b, b_row, b_slice) = side();
            for (y, z) in (0..region[1]).flat_map(|y| (0..region[2]).map(move |z| (y, z))) {
                expected[b[0] + y * b_row + z * b_slice..][..region[0]]
                    .copy_from_slice(&source[a[0] + y * a_row + z * a_slice..][..region[0]]);
            }
            let pattern = &source[..1 << random.usize(..8)];
            let offset = pattern.len() * random.usize(..40);
            let size = pattern.len() * random.usize(1..40);
            expected[offset..][..size].copy_from_slice(&pattern.repeat(size / pattern.len()));
            let a = a.as_ptr();
            let b = b.as_ptr();
            let region = region.as_ptr();
            let bytes = pattern.as_ptr().cast();
            // SAFETY: each origin and region has three sizes, and the pattern its length.
            unsafe {
                let queue = gpu.queue;
                let none = null();
                let no_event = null_mut();
                check(clEnqueueCopyBufferRect(
                    queue, from.raw, to.raw, a, b, region, a_row, a_slice, b_row, b_slice, 0, none,
                    no_event,
                ));
                check(clEnqueueFillBuffer(
                    queue,
                    to.raw,
                    bytes,
                    pattern.len(),
                    offset,
                    size,
                    0,
                    none,
                    no_event,
                ));
            }
            assert!(to.read() == expected);
        }
    });
}

#[test]
fn the_layers_of_a_1d_array_copy_to_rows_and_fill_by_colour() {
    on_platforms(&["ivb", "skl"], |gpu| {
        let array = gpu.image(
            Shape::D1Array(3, 2),
            CL_R,
            CL_UNORM_INT8,
            &[1u8, 2, 3, 4, 5, 6],
        );
        let flat = gpu.image(Shape::D2(3, 3), CL_R, CL_UNORM_INT8, &[0u8; 9]);
        let colour = [0.5f32, 9.0, 9.0, 9.0];
        let [first, second, region] = [[1, 0, 0], [0, 1, 0], [2, 2, 1]];
        // SAFETY: each origin and region has three sizes, and the colour four floats.
        unsafe {
            let first = first.as_ptr();
            let second = second.as_ptr();
            let region = region.as_ptr();
            check(clEnqueueCopyImage(
                gpu.queue,
                array.raw,
                flat.raw,
                first,
                second,
                region,
                0,
                null(),
                null_mut(),
            ));
            check(clEnqueueFillImage(
                gpu.queue,
                array.raw,
                colour.as_ptr().cast(),
                first,
                region,
                0,
                null(),
                null_mut(),
            ));
        }
        assert_eq!(flat.read::<u8>(), [0, 0, 0, 2, 3, 0, 5, 6, 0]);
        assert_eq!(array.read::<u8>(), [1, 128, 128, 4, 128, 128]);
        // The storage is padded, but the pitches are the application's.
        let pitch = |name| {
            // SAFETY: `info` passes a buffer with its size.
            info::<usize>(|n, value, size| unsafe {
                clGetImageInfo(array.raw, name, n, value, size)
            })
        };
        assert_eq!(
            [CL_IMAGE_ROW_PITCH, CL_IMAGE_SLICE_PITCH].map(pitch),
            [3, 3]
        );
    });
}

#[test]
fn every_listed_format_makes_an_image_that_fills() {
    on_platforms(&["ivb", "skl"], |gpu| {
        let mut formats = [cl_image_format {
            image_channel_order: 0,
            image_channel_data_type: 0,
        }; 128];
        let mut count = 0;
        let shape = Shape::D2(1, 1).descriptor();
        let origin = [0; 3];
        let region = [1; 3];
        let colour = [1.0f32; 4];
        // SAFETY: each list has the room that is claimed, and a pixel has at most 16 bytes.
        unsafe {
            let flags = CL_MEM_READ_ONLY;
            let none = null();
            let no_event = null_mut();
            check(clGetSupportedImageFormats(
                gpu.context,
                flags,
                shape.image_type,
                128,
                formats.as_mut_ptr(),
                &mut count,
            ));
            assert!(count > 24);
            // YUV images are larger than one pixel, and have tests of their own.
            let is_core = |format: &&cl_image_format| format.image_channel_order < CL_YUYV_INTEL;
            for format in formats[..count as usize].iter().filter(is_core) {
                let image =
                    made(|e| clCreateImage(gpu.context, flags, format, &shape, null_mut(), e))
                        .unwrap();
                let origin = origin.as_ptr();
                let region = region.as_ptr();
                let mut pixel = 0u128;
                check(clEnqueueFillImage(
                    gpu.queue,
                    image,
                    colour.as_ptr().cast(),
                    origin,
                    region,
                    0,
                    none,
                    no_event,
                ));
                check(clEnqueueReadImage(
                    gpu.queue,
                    image,
                    1,
                    origin,
                    region,
                    0,
                    0,
                    (&raw mut pixel).cast(),
                    0,
                    none,
                    no_event,
                ));
                assert_ne!(pixel, 0, "{format:x?}");
            }
        }
    });
}

#[test]
fn sizes_and_offsets_that_overflow_are_refused() {
    const HUGE: usize = usize::MAX - 127;
    on_platforms(&["skl"], |gpu| {
        let buffer = gpu.zeros::<u8>(1024);
        let image = gpu.image(Shape::D2(2, 2), CL_R, CL_UNORM_INT8, &[0u8; 4]);
        let buffer = buffer.raw;
        let image = image.raw;
        let queue = gpu.queue;
        let none = null();
        let no_event = null_mut();
        let mut bytes = [0u8; 1024];
        let host = bytes.as_mut_ptr().cast();
        let zero = [0; 3];
        let far = [0, usize::MAX, 0];
        let square = [2, 2, 1];
        let zero = zero.as_ptr();
        let far = far.as_ptr();
        let square = square.as_ptr();
        let region = cl_buffer_region {
            origin: HUGE,
            size: 256,
        };
        let format = cl_image_format {
            image_channel_order: CL_RGBA,
            image_channel_data_type: CL_FLOAT,
        };
        let kernel = gpu.kernel(
            "kernel void k(local int *a, local int *b) { *a = *b; }",
            "k",
        );
        // SAFETY: every call must be refused before it uses the sizes.
        unsafe {
            let statuses = [
                clEnqueueReadBuffer(queue, buffer, 1, HUGE, 256, host, 0, none, no_event),
                clEnqueueWriteBuffer(queue, buffer, 1, 256, HUGE, host, 0, none, no_event),
                clEnqueueCopyBuffer(queue, buffer, buffer, 0, HUGE, 256, 0, none, no_event),
                clEnqueueFillBuffer(queue, buffer, host, 4, HUGE, 256, 0, none, no_event),
                clEnqueueReadBufferRect(
                    queue,
                    buffer,
                    1,
                    zero,
                    zero,
                    square,
                    1 << 63,
                    0,
                    0,
                    0,
                    host,
                    0,
                    none,
                    no_event,
                ),
                clEnqueueReadBufferRect(
                    queue, buffer, 1, zero, far, square, 0, 0, 0, 0, host, 0, none, no_event,
                ),
                clEnqueueReadImage(queue, image, 1, far, square, 0, 0, host, 0, none, no_event),
                clEnqueueReadImage(
                    queue,
                    image,
                    1,
                    zero,
                    square,
                    usize::MAX,
                    0,
                    host,
                    0,
                    none,
                    no_event,
                ),
                clEnqueueCopyImageToBuffer(
                    queue,
                    image,
                    buffer,
                    zero,
                    square,
                    usize::MAX,
                    0,
                    none,
                    no_event,
                ),
                made(|e| {
                    clEnqueueMapBuffer(
                        queue,
                        buffer,
                        1,
                        CL_MAP_READ,
                        HUGE,
                        256,
                        0,
                        none,
                        no_event,
                        e,
                    )
                })
                .unwrap_err(),
                made(|e| {
                    clCreateSubBuffer(
                        buffer,
                        0,
                        CL_BUFFER_CREATE_TYPE_REGION,
                        (&raw const region).cast(),
                        e,
                    )
                })
                .unwrap_err(),
            ];
            assert_eq!(statuses, statuses.map(|_| CL_INVALID_VALUE));
            assert_eq!(
                made(|e| clCreateBuffer(gpu.context, 0, HUGE, null_mut(), e)),
                Err(CL_INVALID_BUFFER_SIZE)
            );
            let vast = Shape::D3(1 << 30, 1 << 30, 16).descriptor();
            assert_eq!(
                made(|e| clCreateImage(gpu.context, 0, &format, &vast, null_mut(), e)),
                Err(CL_INVALID_IMAGE_SIZE)
            );
            assert!(clSVMAlloc(gpu.context, 0, HUGE, 0).is_null());
            assert!(made(|e| clCreatePipe(gpu.context, 0, 1024, u32::MAX, null(), e)).is_err());
            let launch = |offset, size| {
                clEnqueueNDRangeKernel(
                    queue,
                    kernel.raw,
                    1,
                    &offset,
                    &size,
                    null(),
                    0,
                    none,
                    no_event,
                )
            };
            assert_eq!(launch(HUGE, 256), CL_INVALID_GLOBAL_OFFSET);
            assert_eq!(launch(0, HUGE), CL_INVALID_GLOBAL_WORK_SIZE);
            check(clSetKernelArg(kernel.raw, 0, HUGE, null()));
            check(clSetKernelArg(kernel.raw, 1, 256, null()));
            assert_eq!(launch(0, 1), CL_OUT_OF_RESOURCES);
        }
    });
}

#[test]
fn a_buffer_is_destroyed_only_after_its_commands() {
    static DESTROYED: AtomicBool = AtomicBool::new(false);
    extern "C" fn note(_: cl_mem, _: *mut c_void) {
        DESTROYED.store(true, Ordering::SeqCst);
    }
    on_platforms(&["skl"], |gpu| {
        let from = gpu.buffer(&[5u32]);
        let to = gpu.zeros::<u32>(1);
        // SAFETY: the handles are live.
        unsafe {
            let gate = made(|e| clCreateUserEvent(gpu.context, e)).unwrap();
            check(clSetMemObjectDestructorCallback(
                from.raw,
                Some(note),
                null_mut(),
            ));
            check(clEnqueueCopyBuffer(
                gpu.queue,
                from.raw,
                to.raw,
                0,
                0,
                4,
                1,
                &gate,
                null_mut(),
            ));
            drop(from);
            assert!(!DESTROYED.load(Ordering::SeqCst));
            check(clSetUserEventStatus(gate, CL_COMPLETE));
        }
        assert_eq!(to.read(), [5]);
        assert!(DESTROYED.load(Ordering::SeqCst));
    });
}

#[test]
fn a_kernel_follows_pointers_between_shared_allocations() {
    on_every_platform(|gpu| {
        // SAFETY: the context is live.
        let allocate = || unsafe { clSVMAlloc(gpu.context, 0, 16, 0) }.cast::<usize>();
        let first = allocate();
        let second = allocate();
        assert_eq!(!first.is_null(), gpu.platform.has(Feature::Svm));
        if first.is_null() {
            return;
        }
        let source = "kernel void k(global ulong *p) { *(global ulong *)*p += 1; }";
        let program = gpu.program(source, "-cl-std=CL3.0");
        let kernel = program.kernel("k");
        // SAFETY: each allocation has two words, which the host touches only while no command runs.
        unsafe {
            first.add(1).write(second as usize);
            second.write(41);
            check(clSetKernelArgSVMPointer(kernel.raw, 0, first.add(1).cast()));
            kernel.run([1], &[]);
            assert_eq!(second.read(), 42);
        }
    });
}

#[test]
fn a_pipe_carries_packets_between_kernels() {
    let source = "
        kernel void put(write_only pipe uint p) { uint v = get_global_id(0); write_pipe(p, &v); }
        kernel void get(read_only pipe uint p, global uint *sum) { uint v; if (!read_pipe(p, &v)) atomic_add(sum, v); }";
    on_platforms_where(
        |platform| platform.has(Feature::Svm),
        |gpu| {
            // SAFETY: the context is live.
            let pipe = made(|e| unsafe { clCreatePipe(gpu.context, 0, 4, 100, null(), e) }).unwrap()
                as usize;
            let program = gpu.program(source, "-cl-std=CL3.0");
            let sum = gpu.zeros::<u32>(1);
            program.kernel("put").run([100], &[&pipe]);
            program.kernel("get").run([128], &[&pipe, &sum]);
            assert_eq!(sum.read(), [4950]);
        },
    );
}
