//! A device with a context and a queue.

use std::ptr::{null, null_mut};

use bytemuck::Pod;
use cruller_platforms::Platform;
use opencl_sys::*;

use crate::status::{check, info, info_text, info_vec, made};

/// The first device of the first platform that the loader lists, with a context and an in-order queue.
pub struct Gpu {
    /// The part that the device is expected to be.
    pub platform: &'static Platform,
    pub platform_id: cl_platform_id,
    pub device: cl_device_id,
    pub context: cl_context,
    pub queue: cl_command_queue,
}

// SAFETY: OpenCL allows these handles to be used from any thread.
unsafe impl Send for Gpu {}
// SAFETY: as above.
unsafe impl Sync for Gpu {}

impl Gpu {
    pub fn open(platform: &'static Platform) -> Self {
        let mut platform_id = null_mut();
        let mut device = null_mut();
        // SAFETY: each list has room for the one handle that is asked for, and each call gets the last one's result.
        unsafe {
            check(clGetPlatformIDs(1, &mut platform_id, null_mut()));
            check(clGetDeviceIDs(
                platform_id,
                CL_DEVICE_TYPE_ALL,
                1,
                &mut device,
                null_mut(),
            ));
            let context = made(|e| clCreateContext(null(), 1, &device, None, null_mut(), e))
                .expect("a context");
            let queue = made(|e| clCreateCommandQueueWithProperties(context, device, null(), e))
                .expect("a queue");
            Self {
                platform,
                platform_id,
                device,
                context,
                queue,
            }
        }
    }

    #[track_caller]
    pub fn info<T: Pod>(&self, name: cl_device_info) -> T {
        // SAFETY: the device is live, and `info` passes a buffer with its size.
        info(|size, value, written| unsafe {
            clGetDeviceInfo(self.device, name, size, value, written)
        })
    }

    #[track_caller]
    pub fn info_vec<T: Pod>(&self, name: cl_device_info) -> Vec<T> {
        // SAFETY: as in `info`.
        info_vec(|size, value, written| unsafe {
            clGetDeviceInfo(self.device, name, size, value, written)
        })
    }

    #[track_caller]
    pub fn info_text(&self, name: cl_device_info) -> String {
        // SAFETY: as in `info`.
        info_text(|size, value, written| unsafe {
            clGetDeviceInfo(self.device, name, size, value, written)
        })
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.info_text(CL_DEVICE_EXTENSIONS)
            .split_whitespace()
            .any(|listed| listed == extension)
    }

    #[track_caller]
    pub fn finish(&self) {
        // SAFETY: the queue is live.
        check(unsafe { clFinish(self.queue) });
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        // SAFETY: this object owns one reference to each.
        unsafe {
            clReleaseCommandQueue(self.queue);
            clReleaseContext(self.context);
        }
    }
}
