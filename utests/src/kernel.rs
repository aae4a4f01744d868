//! Programs, kernels and launches.

use std::ffi::CString;
use std::ptr::{from_ref, null, null_mut};

use bytemuck::Pod;
use opencl_sys::*;

use crate::status::{check, info, info_text, made};
use crate::{Buffer, Gpu, Image, Sampler};

pub struct Program<'g> {
    gpu: &'g Gpu,
    pub raw: cl_program,
}

#[derive(Debug)]
pub struct BuildFailure {
    pub status: cl_int,
    pub log: String,
}

pub struct Kernel<'g> {
    gpu: &'g Gpu,
    pub raw: cl_kernel,
}

impl Gpu {
    pub fn try_program(
        &self,
        source: impl AsRef<[u8]>,
        options: &str,
    ) -> Result<Program<'_>, BuildFailure> {
        let mut text = source.as_ref().as_ptr().cast();
        let length = source.as_ref().len();
        // SAFETY: there is one string, of this length.
        let raw = made(|e| unsafe {
            clCreateProgramWithSource(self.context, 1, &raw mut text, &length, e)
        });
        Program {
            gpu: self,
            raw: raw.expect("a program"),
        }
        .built(options)
    }

    /// Builds `source`. A failure panics with the log.
    #[track_caller]
    pub fn program(&self, source: &str, options: &str) -> Program<'_> {
        match self.try_program(source, options) {
            Ok(program) => program,
            Err(BuildFailure { status, log }) => panic!("the build failed ({status}):\n{log}"),
        }
    }

    /// Loads and builds a stored binary.
    pub fn try_program_from_binary(&self, binary: &[u8]) -> Result<Program<'_>, BuildFailure> {
        let mut bytes = binary.as_ptr();
        let length = binary.len();
        // SAFETY: there is one device and one binary, of this length.
        let raw = made(|e| unsafe {
            clCreateProgramWithBinary(
                self.context,
                1,
                &self.device,
                &length,
                &raw mut bytes,
                null_mut(),
                e,
            )
        });
        Program {
            gpu: self,
            raw: raw.map_err(|status| BuildFailure {
                status,
                log: String::new(),
            })?,
        }
        .built("")
    }

    /// A program from SPIR-V, yet to be built.
    pub fn program_from_il(&self, module: &[u8]) -> Program<'_> {
        // SAFETY: the module has this length.
        let raw = made(|e| unsafe {
            clCreateProgramWithIL(self.context, module.as_ptr().cast(), module.len(), e)
        });
        Program {
            gpu: self,
            raw: raw.expect("a program"),
        }
    }

    /// One kernel of `source`, built with no options.
    #[track_caller]
    pub fn kernel(&self, source: &str, name: &str) -> Kernel<'_> {
        self.program(source, "").kernel(name)
    }
}

impl<'g> Program<'g> {
    pub fn built(self, options: &str) -> Result<Self, BuildFailure> {
        let options = CString::new(options).expect("options hold no NUL");
        // SAFETY: the program is live, the options end in NUL, and there is no callback.
        match unsafe { clBuildProgram(self.raw, 0, null(), options.as_ptr(), None, null_mut()) } {
            CL_SUCCESS => Ok(self),
            status => Err(BuildFailure {
                status,
                log: self.log(),
            }),
        }
    }

    pub fn log(&self) -> String {
        // SAFETY: the handles are live, and `info_text` passes a buffer with its size.
        info_text(|n, value, size| unsafe {
            clGetProgramBuildInfo(
                self.raw,
                self.gpu.device,
                CL_PROGRAM_BUILD_LOG,
                n,
                value,
                size,
            )
        })
    }

    pub fn binary(&self) -> Vec<u8> {
        // SAFETY: the program is live, and `info` passes a buffer with its size.
        let size = info(|n, value, size| unsafe {
            clGetProgramInfo(self.raw, CL_PROGRAM_BINARY_SIZES, n, value, size)
        });
        let mut binary = vec![0u8; size];
        let mut list = [binary.as_mut_ptr()];
        // SAFETY: the list has one pointer, to as many bytes as the driver asked for.
        check(unsafe {
            clGetProgramInfo(
                self.raw,
                CL_PROGRAM_BINARIES,
                size_of_val(&list),
                list.as_mut_ptr().cast(),
                null_mut(),
            )
        });
        binary
    }

    #[track_caller]
    pub fn kernel(&self, name: &str) -> Kernel<'g> {
        let c_name = CString::new(name).expect("a name holds no NUL");
        // SAFETY: the program is live and the name ends in NUL.
        match made(|e| unsafe { clCreateKernel(self.raw, c_name.as_ptr(), e) }) {
            Ok(raw) => Kernel { gpu: self.gpu, raw },
            Err(status) => panic!("no kernel {name}: OpenCL error {status}"),
        }
    }
}

/// A kernel argument: plain data (a vector is an array), a buffer, an image, a sampler or [`Local`].
pub trait Arg {
    fn set(&self, kernel: &Kernel, index: cl_uint) -> cl_int;
}

/// So many bytes of local memory.
pub struct Local(pub usize);

fn set_by_value<T>(kernel: &Kernel, index: cl_uint, value: &T) -> cl_int {
    // SAFETY: the kernel is live and the value has this size.
    unsafe { clSetKernelArg(kernel.raw, index, size_of::<T>(), from_ref(value).cast()) }
}

impl<T: Pod> Arg for T {
    fn set(&self, kernel: &Kernel, index: cl_uint) -> cl_int {
        set_by_value(kernel, index, self)
    }
}

impl<T> Arg for Buffer<'_, T> {
    fn set(&self, kernel: &Kernel, index: cl_uint) -> cl_int {
        set_by_value(kernel, index, &self.raw)
    }
}

impl Arg for Image<'_> {
    fn set(&self, kernel: &Kernel, index: cl_uint) -> cl_int {
        set_by_value(kernel, index, &self.raw)
    }
}

impl Arg for Sampler {
    fn set(&self, kernel: &Kernel, index: cl_uint) -> cl_int {
        set_by_value(kernel, index, &self.raw)
    }
}

impl Arg for Local {
    fn set(&self, kernel: &Kernel, index: cl_uint) -> cl_int {
        // SAFETY: the kernel is live, and local memory takes no value.
        unsafe { clSetKernelArg(kernel.raw, index, self.0, null()) }
    }
}

/// The work-items of a launch: `[x, y]` for a global size, or `([x, y], [group_x, group_y])` with a local one.
#[derive(Clone, Debug, Default)]
pub struct Range {
    pub global: Vec<usize>,
    /// Empty leaves it to the driver.
    pub local: Vec<usize>,
    /// Empty for none.
    pub offset: Vec<usize>,
}

impl<const N: usize> From<[usize; N]> for Range {
    fn from(global: [usize; N]) -> Self {
        Self {
            global: global.into(),
            ..Self::default()
        }
    }
}

impl<const N: usize> From<([usize; N], [usize; N])> for Range {
    fn from((global, local): ([usize; N], [usize; N])) -> Self {
        Self {
            global: global.into(),
            local: local.into(),
            offset: Vec::new(),
        }
    }
}

fn result(status: cl_int) -> Result<(), cl_int> {
    match status {
        CL_SUCCESS => Ok(()),
        _ => Err(status),
    }
}

impl Kernel<'_> {
    /// Sets the arguments, launches, and waits.
    #[track_caller]
    pub fn run(&self, range: impl Into<Range>, args: &[&dyn Arg]) {
        if let Err(status) = self.try_run(range, args) {
            panic!("the launch failed: OpenCL error {status}");
        }
    }

    /// As [`run`](Self::run). The error is that of the first call to fail.
    pub fn try_run(&self, range: impl Into<Range>, args: &[&dyn Arg]) -> Result<(), cl_int> {
        let event = self.start(range, args)?;
        // SAFETY: the event is live until it is released here.
        unsafe {
            let status = clWaitForEvents(1, &event);
            clReleaseEvent(event);
            result(status)
        }
    }

    /// Sets the first arguments and launches, without waiting.
    #[track_caller]
    pub fn enqueue(&self, range: impl Into<Range>, args: &[&dyn Arg]) {
        let event = self.start(range, args).expect("the launch is enqueued");
        // SAFETY: the event is live.
        unsafe { clReleaseEvent(event) };
    }

    /// As [`enqueue`](Self::enqueue). The caller gets the event.
    pub fn start(&self, range: impl Into<Range>, args: &[&dyn Arg]) -> Result<cl_event, cl_int> {
        args.iter()
            .zip(0..)
            .try_for_each(|(arg, index)| result(arg.set(self, index)))?;
        let Range {
            global,
            local,
            offset,
        } = range.into();
        let list = |sizes: &[usize]| {
            assert!(
                sizes.is_empty() || sizes.len() == global.len(),
                "the range's lists differ in length"
            );
            if sizes.is_empty() {
                null()
            } else {
                sizes.as_ptr()
            }
        };
        let dimensions = global.len() as cl_uint;
        let mut event = null_mut();
        let offset = list(&offset);
        let global = list(&global);
        let local = list(&local);
        // SAFETY: each list is null or has a size for each dimension, and the event is used only if it was made.
        unsafe {
            let queue = self.gpu.queue;
            result(clEnqueueNDRangeKernel(
                queue,
                self.raw,
                dimensions,
                offset,
                global,
                local,
                0,
                null(),
                &mut event,
            ))?;
        }
        Ok(event)
    }

    #[track_caller]
    pub fn work_group_info<T: Pod>(&self, name: cl_kernel_work_group_info) -> T {
        // SAFETY: the handles are live, and `info` passes a buffer with its size.
        info(|n, value, size| unsafe {
            clGetKernelWorkGroupInfo(self.raw, self.gpu.device, name, n, value, size)
        })
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        // SAFETY: this object owns one reference.
        unsafe { clReleaseProgram(self.raw) };
    }
}

impl Drop for Kernel<'_> {
    fn drop(&mut self) {
        // SAFETY: this object owns one reference.
        unsafe { clReleaseKernel(self.raw) };
    }
}
