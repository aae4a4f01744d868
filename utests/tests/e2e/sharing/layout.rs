//! Tiled images through every command, and under kernels of binary format 1.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use cruller_platforms::Feature;
use cruller_program::elf::{self, Binary};
use cruller_program::{ImageInfo, Param};
use cruller_utests::cl::*;
use cruller_utests::{Gpu, Shape, artefacts, check, in_child, info, made, on_platforms, root};

use super::{KINDS, SWIZZLED, SWIZZLING, on_each};

/// Runs `body` on the built-in simulator, whose memory is swizzled where the platform's can be.
fn with_swizzling(platforms: &[&str], body: impl Fn(&Gpu)) {
    on_each(platforms, |platform| {
        let command = |program: &_| {
            let mut command = artefacts().on_sim(platform.name, program);
            command.envs(SWIZZLING.contains(&platform.name).then_some(SWIZZLED));
            command
        };
        in_child(command, || body(&Gpu::open(platform)));
    });
}

/// A box of an image whose pixels have `pixel` bytes.
#[derive(Clone, Copy)]
struct Region {
    origin: [usize; 3],
    size: [usize; 3],
    pixel: usize,
}

impl Region {
    /// The offset of each of its bytes among those of the packed image.
    fn offsets(self, [width, height, _]: [usize; 3]) -> impl Iterator<Item = usize> {
        let [left, top, front] = self.origin;
        let [columns, rows, slices] = self.size;
        let starts = (front..front + slices)
            .flat_map(move |z| (top..top + rows).map(move |y| (z * height + y) * width + left));
        starts.flat_map(move |start| start * self.pixel..(start + columns) * self.pixel)
    }
}

/// Changes a region by one of the commands that can, and gives the bytes that it should now have.
fn change(
    gpu: &Gpu,
    image: cl_mem,
    region: Region,
    command: usize,
    other: (cl_mem, Region, Vec<u8>),
) -> Vec<u8> {
    let (other, other_region, mut bytes) = other;
    let [origin, size, other_origin] =
        [&region.origin, &region.size, &other_region.origin].map(|triple| triple.as_ptr());
    let Gpu { queue, .. } = *gpu;
    let row = region.size[0] * region.pixel;
    // SAFETY: the handles are live, `bytes` is as long as the region, and it is used only by calls that block.
    unsafe {
        match command {
            0 => check(clEnqueueCopyImage(
                queue,
                other,
                image,
                other_origin,
                origin,
                size,
                0,
                null(),
                null_mut(),
            )),
            1 => {
                // At an odd offset, as the buffer's side need not be aligned.
                let buffer = gpu.zeros::<u8>(bytes.len() + 1);
                let offset = region.origin[1] % 2;
                check(clEnqueueCopyImageToBuffer(
                    queue,
                    other,
                    buffer.raw,
                    other_origin,
                    size,
                    offset,
                    0,
                    null(),
                    null_mut(),
                ));
                assert!(buffer.read()[offset..][..bytes.len()] == bytes);
                check(clEnqueueCopyBufferToImage(
                    queue,
                    buffer.raw,
                    image,
                    offset,
                    origin,
                    size,
                    0,
                    null(),
                    null_mut(),
                ));
            }
            2 => {
                let colour = [0x55u32; 4];
                check(clEnqueueFillImage(
                    queue,
                    image,
                    colour.as_ptr().cast(),
                    origin,
                    size,
                    0,
                    null(),
                    null_mut(),
                ));
                let channel = region.pixel.min(4);
                bytes = (0..bytes.len())
                    .map(|index| if index % channel == 0 { 0x55 } else { 0 })
                    .collect();
            }
            3 => check(clEnqueueWriteImage(
                queue,
                image,
                CL_TRUE,
                origin,
                size,
                0,
                0,
                bytes.as_mut_ptr().cast(),
                0,
                null(),
                null_mut(),
            )),
            _ => {
                let [mut row_pitch, mut slice_pitch] = [0; 2];
                let flags = CL_MAP_WRITE_INVALIDATE_REGION;
                let mapped = made(|e| {
                    clEnqueueMapImage(
                        queue,
                        image,
                        CL_TRUE,
                        flags,
                        origin,
                        size,
                        &mut row_pitch,
                        &mut slice_pitch,
                        0,
                        null(),
                        null_mut(),
                        e,
                    )
                })
                .unwrap();
                for (index, source) in bytes.chunks(row).enumerate() {
                    let [z, y] = [index / region.size[1], index % region.size[1]];
                    let start = mapped.cast::<u8>().add(z * slice_pitch + y * row_pitch);
                    start.copy_from(source.as_ptr(), row);
                }
                check(clEnqueueUnmapMemObject(
                    queue,
                    image,
                    mapped,
                    0,
                    null(),
                    null_mut(),
                ));
            }
        }
    }
    bytes
}

/// Gives the first channel of each pixel as the sampler sees it, which knows tiles apart from the driver.
const SAMPLE: &str = "
    #define SAMPLE(name, type, at) kernel void name(read_only type image, global uint *out) { \\
        int x = get_global_id(0), y = get_global_id(1), z = get_global_id(2); \\
        out[(z * get_global_size(1) + y) * get_global_size(0) + x] = read_imageui(image, at).x; }
    SAMPLE(flat, image2d_t, (int2)(x, y))
    SAMPLE(layered, image2d_array_t, (int4)(x, y, z, 0))
    SAMPLE(solid, image3d_t, (int4)(x, y, z, 0))";

#[test]
fn random_regions_of_tiled_images_change_as_on_the_host() {
    const COMMANDS: usize = 5;
    let images = [
        (
            "flat",
            Shape::D2(301, 70),
            [301, 70, 1],
            CL_R,
            CL_UNSIGNED_INT8,
            1,
        ),
        (
            "flat",
            Shape::D2(19, 35),
            [19, 35, 1],
            CL_RGBA,
            CL_UNSIGNED_INT32,
            16,
        ),
        (
            "layered",
            Shape::D2Array(70, 13, 4),
            [70, 13, 4],
            CL_R,
            CL_UNSIGNED_INT16,
            2,
        ),
        (
            "solid",
            Shape::D3(21, 37, 3),
            [21, 37, 3],
            CL_RG,
            CL_UNSIGNED_INT32,
            8,
        ),
    ];
    with_swizzling(&["ivb", "hsw", "bdw", "skl"], |gpu| {
        let program = gpu.program(SAMPLE, "");
        let mut random = fastrand::Rng::with_seed(15);
        for (kernel, shape, sides, order, kind, pixel) in images {
            let pixels: usize = sides.iter().product();
            let [mut model, source] =
                [(); 2].map(|()| Vec::from_iter((0..pixels * pixel).map(|_| random.u8(..))));
            let [image, other] =
                [&model, &source].map(|bytes| gpu.image(shape, order, kind, bytes));
            for step in 0..4 * COMMANDS {
                let size = sides.map(|side| random.usize(1..=side));
                let [region, other_region] = [(); 2].map(|()| {
                    let mut origin =
                        [0, 1, 2].map(|axis| random.usize(0..=sides[axis] - size[axis]));
                    // Aligned regions take the wider kernels.
                    origin[0] -= origin[0] % [1, 4, 16, 1][step / COMMANDS];
                    Region {
                        origin,
                        size,
                        pixel,
                    }
                });
                let bytes = other_region
                    .offsets(sides)
                    .map(|offset| source[offset])
                    .collect();
                let bytes = change(
                    gpu,
                    image.raw,
                    region,
                    step % COMMANDS,
                    (other.raw, other_region, bytes),
                );
                region
                    .offsets(sides)
                    .zip(bytes)
                    .for_each(|(offset, byte)| model[offset] = byte);
                assert!(image.read::<u8>() == model, "{shape:?}, step {step}");
            }
            let out = gpu.zeros::<u32>(pixels);
            program.kernel(kernel).run(sides, &[&image, &out]);
            let first_channels = model.chunks(pixel).map(|bytes| {
                let channel = bytes[..pixel.min(4)].iter().rev();
                channel.fold(0, |value, &byte| value << 8 | u32::from(byte))
            });
            assert!(out.read().into_iter().eq(first_channels), "{shape:?}");
        }
    });
}

#[test]
fn binaries_of_format_1_get_the_right_pixels_of_tiled_images() {
    with_swizzling(&KINDS, |gpu| {
        let path = format!("utests/tests/e2e/sharing/format1/{}.bin", gpu.platform.name);
        let file = std::fs::read(root().join(path)).unwrap();
        let Ok(Binary::Executable(stored)) = elf::read(&file) else {
            panic!("the binary does not open");
        };
        for kernel in &stored.kernels {
            let by_address = |param| {
                matches!(
                    param,
                    Param::Image {
                        info: ImageInfo::Address,
                        ..
                    }
                )
            };
            assert!(kernel.params.iter().any(|slot| by_address(slot.param)));
        }
        let program = gpu.try_program_from_binary(&file).unwrap();

        let [width, height] = [72, 35];
        let numbers = |first: u32| Vec::from_iter((first..).take(width * height));
        let flat = |first| {
            gpu.image(
                Shape::D2(width, height),
                CL_R,
                CL_UNSIGNED_INT32,
                &numbers(first),
            )
        };
        let [from, sampled, to] = [0, 1 << 16, 1 << 24].map(flat);
        // The last row is left out, and must keep what it had.
        let range = ([width, height - 1], [8, 1]);
        let written = (width * (height - 1)) as u32;
        let expected = |added: u32| {
            let pixels = numbers(0).into_iter();
            Vec::from_iter(pixels.map(|index| {
                if index < written {
                    2 * index + added
                } else {
                    index + (1 << 24)
                }
            }))
        };
        let blocks = program.kernel("blocks");
        blocks.run(range, &[&from, &sampled, &to]);
        assert!(to.read::<u32>() == expected(1 << 16));
        blocks.run(range, &[&from, &from, &to]);
        assert!(to.read::<u32>() == expected(0));
        assert!(from.read::<u32>() == numbers(0));

        if gpu.platform.has(Feature::ReadWriteImages) {
            let sides = [width, 7, 5];
            let image = gpu.image(Shape::D3(width, 7, 5), CL_R, CL_UNSIGNED_INT32, &numbers(0));
            program.kernel("triple").run(sides, &[&image]);
            assert!(
                image
                    .read::<u32>()
                    .into_iter()
                    .eq(numbers(0).into_iter().map(|index| 3 * index))
            );
        }
    });
}

#[test]
fn an_image_that_views_an_image_has_its_size_and_its_pixels() {
    on_platforms(&["hsw", "skl"], |gpu| {
        const PITCH: usize = 256;
        let mut pixels = Vec::from_iter((0..5 * PITCH).map(|index| index as u8));
        let host: *mut c_void = pixels.as_mut_ptr().cast();
        let format = |order| cl_image_format {
            image_channel_order: order,
            image_channel_data_type: CL_UNORM_INT8,
        };
        let shape = Shape::D2(33, 5).descriptor();
        let pitched = cl_image_desc {
            image_row_pitch: PITCH,
            ..shape
        };
        // SAFETY: the handles are live, and the host memory has five rows of that pitch.
        unsafe {
            let flags = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR;
            let image =
                made(|e| clCreateImage(gpu.context, flags, &format(CL_RGBA), &pitched, host, e))
                    .unwrap();
            let viewing = cl_image_desc {
                buffer: image,
                ..shape
            };
            let view =
                made(|e| clCreateImage(gpu.context, 0, &format(CL_sRGBA), &viewing, null_mut(), e))
                    .unwrap();
            for memory in [image, view] {
                let size: usize =
                    info(|n, value, size| clGetMemObjectInfo(memory, CL_MEM_SIZE, n, value, size));
                let pitch: usize = info(|n, value, size| {
                    clGetImageInfo(memory, CL_IMAGE_ROW_PITCH, n, value, size)
                });
                assert_eq!([size, pitch], [5 * PITCH, PITCH]);
            }
            let mut last = [0u8; 4];
            let [origin, region] = [[32, 4, 0], [1; 3]];
            let place = last.as_mut_ptr().cast();
            check(clEnqueueReadImage(
                gpu.queue,
                view,
                CL_TRUE,
                origin.as_ptr(),
                region.as_ptr(),
                0,
                0,
                place,
                0,
                null(),
                null_mut(),
            ));
            assert_eq!(last, pixels[4 * PITCH + 4 * 32..][..4]);
        }
    });
}

#[test]
fn the_drivers_version_is_the_workspaces() {
    on_platforms(&["skl"], |gpu| {
        assert_eq!(gpu.info_text(CL_DRIVER_VERSION), env!("CARGO_PKG_VERSION"));
    });
}
