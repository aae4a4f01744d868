//! What OpenCL 3.1 and Intel's extension let a program ask of the device.

use std::ffi::{CStr, c_char};

use cruller_utests::cl::*;
use cruller_utests::{Local, info_text, on_every_platform, on_platforms, on_shim};

const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: u32 = 0x12b9;
const CL_DEVICE_SPIRV_EXTENSIONS: u32 = 0x12ba;
const CL_DEVICE_SPIRV_CAPABILITIES: u32 = 0x12bb;
const FLOAT16: u32 = 9;

#[test]
fn the_topology_multiplies_to_the_compute_units() {
    on_every_platform(|gpu| {
        let counts = [
            CL_DEVICE_NUM_SLICES_INTEL,
            CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL,
            CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL,
        ];
        let eus: u32 = counts.iter().map(|&name| gpu.info::<u32>(name)).product();
        assert_eq!(eus, gpu.info::<u32>(CL_DEVICE_MAX_COMPUTE_UNITS));
    });
}

#[test]
fn the_platform_lists_every_extension_of_its_device() {
    on_platforms(&["hsw", "skl"], |gpu| {
        // SAFETY: the platform is live, and `info_text` passes a buffer with its size.
        let listed = info_text(|size, value, written| unsafe {
            clGetPlatformInfo(
                gpu.platform_id,
                CL_PLATFORM_EXTENSIONS,
                size,
                value,
                written,
            )
        });
        assert_eq!(listed, gpu.info_text(CL_DEVICE_EXTENSIONS));

        let mut short = [0u8; 1024];
        let (room, start) = (short.len(), short.as_mut_ptr().cast());
        // SAFETY: the platform is live, and that is the buffer's size.
        let status = unsafe {
            clGetPlatformInfo(
                gpu.platform_id,
                CL_PLATFORM_EXTENSIONS,
                room,
                start,
                std::ptr::null_mut(),
            )
        };
        assert_eq!((status, &short[..11]), (CL_SUCCESS, &b"cl_khr_icd "[..]));
    });
}

#[test]
fn skylake_is_known_by_its_version_its_id_and_its_place() {
    on_shim(&["skl"], |gpu| {
        assert_eq!(gpu.info::<u32>(CL_DEVICE_IP_VERSION_INTEL), 9 << 22);
        assert_eq!(
            gpu.info::<[u32; 4]>(CL_DEVICE_PCI_BUS_INFO_KHR),
            [0, 0, 2, 0]
        );
        let [low, high, ..] = gpu.info::<u32>(CL_DEVICE_ID_INTEL).to_le_bytes();
        let uuid = gpu.info::<[u8; 16]>(CL_DEVICE_UUID_KHR);
        assert_eq!((&uuid[..4], high), (&[0x86, 0x80, low, high][..], 0x19));
        assert_eq!(uuid[6..11], [0, 0, 0, 2, 0]);
    });
}

#[test]
fn the_spirv_queries_follow_the_extensions() {
    on_platforms(&["hsw", "skl"], |gpu| {
        let names = |query| {
            let addresses = gpu.info_vec::<usize>(query).into_iter();
            // SAFETY: the driver gives C strings that last as long as it is loaded.
            Vec::from_iter(addresses.map(|at| unsafe { CStr::from_ptr(at as *const c_char) }))
        };
        assert_eq!(
            names(CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS),
            [c"OpenCL.std"]
        );
        assert!(names(CL_DEVICE_SPIRV_EXTENSIONS).contains(&c"SPV_KHR_subgroup_rotate"));
        let capabilities = gpu.info_vec::<u32>(CL_DEVICE_SPIRV_CAPABILITIES);
        assert_eq!(
            capabilities.contains(&FLOAT16),
            gpu.has_extension("cl_khr_fp16")
        );
    });
}

#[test]
fn opencl_c_3_1_knows_its_version_and_a_local_argument_may_be_empty() {
    let source = "kernel void k(global int *out, local int *none, local int *one) {
        *one = __OPENCL_C_VERSION__ + CL_VERSION_3_1 + __OPENCL_VERSION__;
        *out = *one + bit_reverse(1 << 31);
    }";
    on_platforms(&["ivb", "skl"], |gpu| {
        assert!(gpu.info_text(CL_DEVICE_VERSION).starts_with("OpenCL 3.1 "));
        let out = gpu.zeros::<i32>(1);
        let kernel = gpu.program(source, "-cl-std=CL3.1 -Werror").kernel("k");
        kernel.run([1], &[&out, &Local(0), &Local(4)]);
        assert_eq!(out.read(), [931]);
    });
}
