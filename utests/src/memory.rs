//! Buffers, images and samplers.

use std::marker::PhantomData;
use std::ptr::{null, null_mut};

use bytemuck::Pod;
use opencl_sys::*;

use crate::Gpu;
use crate::status::{check, info, made};

/// A buffer of `T`s.
pub struct Buffer<'g, T> {
    gpu: &'g Gpu,
    pub raw: cl_mem,
    length: usize,
    element: PhantomData<T>,
}

/// An image's type and size.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    D1(usize),
    /// Width and layers.
    D1Array(usize, usize),
    D2(usize, usize),
    /// Width, height and layers.
    D2Array(usize, usize, usize),
    D3(usize, usize, usize),
}

pub struct Image<'g> {
    gpu: &'g Gpu,
    pub raw: cl_mem,
    region: [usize; 3],
}

pub struct Sampler {
    pub raw: cl_sampler,
}

impl Shape {
    fn region(self) -> [usize; 3] {
        match self {
            Self::D1(x) => [x, 1, 1],
            Self::D1Array(x, y) | Self::D2(x, y) => [x, y, 1],
            Self::D2Array(x, y, z) | Self::D3(x, y, z) => [x, y, z],
        }
    }

    pub fn descriptor(self) -> cl_image_desc {
        let (image_type, image_width, image_height, image_depth, image_array_size) = match self {
            Self::D1(x) => (CL_MEM_OBJECT_IMAGE1D, x, 0, 0, 0),
            Self::D1Array(x, layers) => (CL_MEM_OBJECT_IMAGE1D_ARRAY, x, 0, 0, layers),
            Self::D2(x, y) => (CL_MEM_OBJECT_IMAGE2D, x, y, 0, 0),
            Self::D2Array(x, y, layers) => (CL_MEM_OBJECT_IMAGE2D_ARRAY, x, y, 0, layers),
            Self::D3(x, y, z) => (CL_MEM_OBJECT_IMAGE3D, x, y, z, 0),
        };
        cl_image_desc {
            image_type,
            image_width,
            image_height,
            image_depth,
            image_array_size,
            image_row_pitch: 0,
            image_slice_pitch: 0,
            num_mip_levels: 0,
            num_samples: 0,
            buffer: null_mut(),
        }
    }
}

impl Gpu {
    /// A read-write buffer that holds a copy of `values`.
    #[track_caller]
    pub fn buffer<T: Pod>(&self, values: &[T]) -> Buffer<'_, T> {
        let size = size_of_val(values);
        let host = values.as_ptr().cast_mut().cast();
        // SAFETY: the driver only reads the host memory, which has this size.
        let raw =
            made(|e| unsafe { clCreateBuffer(self.context, CL_MEM_COPY_HOST_PTR, size, host, e) });
        Buffer {
            gpu: self,
            raw: raw.expect("a buffer"),
            length: values.len(),
            element: PhantomData,
        }
    }

    #[track_caller]
    pub fn zeros<T: Pod>(&self, length: usize) -> Buffer<'_, T> {
        self.buffer(&vec![T::zeroed(); length])
    }

    /// A read-write image that holds `pixels`, which have no padding.
    #[track_caller]
    pub fn image<T: Pod>(
        &self,
        shape: Shape,
        order: cl_channel_order,
        kind: cl_channel_type,
        pixels: &[T],
    ) -> Image<'_> {
        let format = cl_image_format {
            image_channel_order: order,
            image_channel_data_type: kind,
        };
        // SAFETY: format and descriptor outlive the call, and there is no host memory.
        let raw = made(|e| unsafe {
            clCreateImage(self.context, 0, &format, &shape.descriptor(), null_mut(), e)
        });
        let image = Image {
            gpu: self,
            raw: raw.expect("an image"),
            region: shape.region(),
        };
        image.write(pixels);
        image
    }

    #[track_caller]
    pub fn sampler(
        &self,
        normalized: bool,
        addressing: cl_addressing_mode,
        filter: cl_filter_mode,
    ) -> Sampler {
        let properties = [
            [CL_SAMPLER_NORMALIZED_COORDS, normalized.into()],
            [CL_SAMPLER_ADDRESSING_MODE, addressing],
            [CL_SAMPLER_FILTER_MODE, filter],
            [0, 0],
        ]
        .map(|pair| pair.map(cl_sampler_properties::from));
        // SAFETY: the list ends in zero.
        let raw = made(|e| unsafe {
            clCreateSamplerWithProperties(self.context, properties.as_ptr().cast(), e)
        });
        Sampler {
            raw: raw.expect("a sampler"),
        }
    }
}

impl<T: Pod> Buffer<'_, T> {
    #[track_caller]
    pub fn read(&self) -> Vec<T> {
        let mut values = vec![T::zeroed(); self.length];
        let size = size_of_val(values.as_slice());
        let host = values.as_mut_ptr().cast();
        // SAFETY: the host memory has this size, and the call blocks.
        check(unsafe {
            clEnqueueReadBuffer(
                self.gpu.queue,
                self.raw,
                CL_TRUE,
                0,
                size,
                host,
                0,
                null(),
                null_mut(),
            )
        });
        values
    }

    /// Overwrites the start of the buffer.
    #[track_caller]
    pub fn write(&self, values: &[T]) {
        let size = size_of_val(values);
        let host = values.as_ptr().cast();
        // SAFETY: the host memory has this size, and the call blocks.
        check(unsafe {
            clEnqueueWriteBuffer(
                self.gpu.queue,
                self.raw,
                CL_TRUE,
                0,
                size,
                host,
                0,
                null(),
                null_mut(),
            )
        });
    }
}

impl Image<'_> {
    fn bytes(&self) -> usize {
        // SAFETY: the image is live, and `info` passes a buffer with its size.
        let pixel: usize = info(|n, value, size| unsafe {
            clGetImageInfo(self.raw, CL_IMAGE_ELEMENT_SIZE, n, value, size)
        });
        pixel * self.region.iter().product::<usize>()
    }

    /// Every pixel, without padding.
    #[track_caller]
    pub fn read<T: Pod>(&self) -> Vec<T> {
        let mut pixels = vec![T::zeroed(); self.bytes().div_ceil(size_of::<T>())];
        let queue = self.gpu.queue;
        let origin = [0; 3];
        let region = self.region.as_ptr();
        let host = pixels.as_mut_ptr().cast();
        // SAFETY: the host memory holds the whole region, and the call blocks.
        check(unsafe {
            clEnqueueReadImage(
                queue,
                self.raw,
                CL_TRUE,
                origin.as_ptr(),
                region,
                0,
                0,
                host,
                0,
                null(),
                null_mut(),
            )
        });
        pixels
    }

    #[track_caller]
    pub fn write<T: Pod>(&self, pixels: &[T]) {
        assert_eq!(
            size_of_val(pixels),
            self.bytes(),
            "the pixels do not fill the image"
        );
        let queue = self.gpu.queue;
        let origin = [0; 3];
        let region = self.region.as_ptr();
        let host = pixels.as_ptr().cast_mut().cast();
        // SAFETY: the host memory holds the whole region and is only read, and the call blocks.
        check(unsafe {
            clEnqueueWriteImage(
                queue,
                self.raw,
                CL_TRUE,
                origin.as_ptr(),
                region,
                0,
                0,
                host,
                0,
                null(),
                null_mut(),
            )
        });
    }
}

impl<T> Drop for Buffer<'_, T> {
    fn drop(&mut self) {
        // SAFETY: this object owns one reference.
        unsafe { clReleaseMemObject(self.raw) };
    }
}

impl Drop for Image<'_> {
    fn drop(&mut self) {
        // SAFETY: this object owns one reference.
        unsafe { clReleaseMemObject(self.raw) };
    }
}

impl Drop for Sampler {
    fn drop(&mut self) {
        // SAFETY: this object owns one reference.
        unsafe { clReleaseSampler(self.raw) };
    }
}
