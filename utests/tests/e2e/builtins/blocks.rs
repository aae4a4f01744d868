//! Intel's block reads and writes, of buffers and of images.

use cruller_isa_model::builtins::Overload;
use cruller_platforms::Feature;
use cruller_utests::cl::*;
use cruller_utests::{
    Gpu, Kernel, OutsideDriver, Shape, artefacts, for_each_platform, in_child, on_every_platform,
    on_platforms,
};

use super::{check_each, launched, overloads, same, vector_type};

/// The image's size, in bytes and rows.
const WIDTH: usize = 160;
const HEIGHT: usize = 70;
/// Inside, over the top left corner, and over the bottom right one. Each has a sub-group of its own.
const CORNERS: [[i32; 2]; 3] = [[20, 3], [-8, -1], [WIDTH as i32 - 4, HEIGHT as i32 - 2]];
/// Formats of one, two and four bytes.
const PIXELS: [(cl_channel_type, usize); 3] =
    [(CL_UNORM_INT8, 1), (CL_UNSIGNED_INT16, 2), (CL_FLOAT, 4)];

/// One call, on an image.
#[derive(Clone, Debug)]
struct Call {
    /// The function's name.
    name: String,
    /// The type of a lane's elements, such as `ushort4`.
    ty: String,
    access: String,
    simd: usize,
    /// A media block's width in elements, and its height.
    shape: Option<[usize; 2]>,
}

impl Call {
    /// The overload decides on a sub-group size and a shape, so that the rows together try many.
    fn of(overload: &Overload, sizes: &[usize]) -> Self {
        let signature = &overload.signature;
        let named = |name| {
            signature
                .parameters
                .iter()
                .find(|parameter| parameter.name == name)
        };
        let ty = named("x").map_or(&signature.result, |x| &x.ty).clone();
        let seed = signature
            .key()
            .bytes()
            .fold(0u64, |sum, byte| sum.wrapping_mul(31) ^ u64::from(byte));
        let mut rng = fastrand::Rng::with_seed(seed);
        let bytes = [4, 8, 12, 16, 20, 24, 28, 32, 64][rng.usize(..9)];
        let size = vector_type(&ty).0.bits as usize / 8;
        let height = rng.usize(1..=64) >> rng.u32(..4);
        Self {
            name: signature.name.clone(),
            access: named("image")
                .map_or("", |image| image.ty.split(' ').next().unwrap())
                .into(),
            simd: sizes[rng.usize(..sizes.len())],
            shape: named("width").map(|_| [bytes / size, height.max(1)]),
            ty,
        }
    }

    fn writes(&self) -> bool {
        self.name.contains("write")
    }

    /// The size of an element, and how many each lane has.
    fn elements(&self) -> (usize, usize) {
        let (scalar, count) = vector_type(&self.ty);
        (scalar.bits as usize / 8, count)
    }

    fn text(&self) -> String {
        let Self {
            name,
            ty,
            access,
            simd,
            ..
        } = self;
        let call = match (self.shape, self.writes()) {
            (None, false) => format!("*own = {name}(image, at)"),
            (None, true) => format!("{name}(image, at, *own)"),
            (Some([width, height]), false) => {
                format!("*own = {name}(at, {width}, {height}, image)")
            }
            (Some([width, height]), true) => format!("{name}(at, {width}, {height}, *own, image)"),
        };
        format!(
            "({access} image2d_t image, global int2 *corners, global {ty} *data) \
             __attribute__((intel_reqd_sub_group_size({simd}))) {{ \
             int2 at = corners[get_sub_group_id()]; global {ty} *own = data + get_local_id(0); {call}; }}"
        )
    }

    /// For each byte of the lanes' data that is in a block: its index, and its column and row in the image.
    fn places(&self) -> Vec<(usize, [i32; 2])> {
        let (size, count) = self.elements();
        let [width, height] = self.shape.unwrap_or([self.simd, count]);
        let pitch = (width * size).next_power_of_two();
        let mut places = Vec::new();
        for index in 0..CORNERS.len() * self.simd * count * size {
            let item = index / (count * size);
            let element = index / size % count;
            let in_block = (element * self.simd + item % self.simd) * size + index % size;
            let [x, y] = [in_block % pitch, in_block / pitch];
            let corner = CORNERS[item / self.simd];
            if x < width * size && y < height {
                places.push((index, [corner[0] + x as i32, corner[1] + y as i32]));
            }
        }
        places
    }

    fn check(
        &self,
        gpu: &Gpu,
        kernel: &Kernel,
        formats: &[(cl_channel_type, usize)],
    ) -> Result<(), String> {
        let mut rng = fastrand::Rng::with_seed(11);
        let mut random = |count| (0..count).map(|_| rng.u8(..)).collect::<Vec<_>>();
        let (size, count) = self.elements();
        let items = CORNERS.len() * self.simd;
        for &(kind, pixel) in formats {
            let mut pixels = random(WIDTH * HEIGHT);
            let given = random(items * count * size);
            let image = gpu.image(Shape::D2(WIDTH / pixel, HEIGHT), CL_R, kind, &pixels);
            let data = gpu.buffer(&given);
            launched(kernel.try_run(([items], [items]), &[&image, &gpu.buffer(&CORNERS), &data]))?;
            let got = data.read();
            for (index, [x, y]) in self.places() {
                let pixel = pixel as i32;
                // Reads repeat the pixel at the edge, and writes outside are dropped.
                let column = x.div_euclid(pixel).clamp(0, WIDTH as i32 / pixel - 1) * pixel
                    + x.rem_euclid(pixel);
                let row = y.clamp(0, HEIGHT as i32 - 1);
                let stored = &mut pixels[row as usize * WIDTH + column as usize];
                if self.writes() && [column, row] == [x, y] {
                    *stored = given[index];
                } else if !self.writes() && got[index] != *stored {
                    return Err(format!(
                        "{self:?}: byte {index}, from ({x}, {y}) in pixels of {pixel}, is wrong"
                    ));
                }
            }
            same(&image.read(), &pixels).map_err(|what| format!("{self:?}: {what}"))?;
        }
        Ok(())
    }
}

fn sub_group_sizes(gpu: &Gpu) -> Vec<usize> {
    const CL_DEVICE_SUB_GROUP_SIZES_INTEL: u32 = 0x4108;
    gpu.info_vec(CL_DEVICE_SUB_GROUP_SIZES_INTEL)
}

fn block_overloads(gpu: &Gpu, on_images: bool) -> Vec<&'static Overload> {
    let mut chosen = ["sub_group_intel", "media_block"]
        .map(|family| overloads(gpu, family))
        .concat();
    chosen.retain(|overload| {
        let key = overload.signature.key();
        key.contains("block") && key.contains("image") == on_images
    });
    chosen
}

#[test]
fn blocks_of_images() {
    on_every_platform(|gpu| {
        let sizes = sub_group_sizes(gpu);
        check_each(
            gpu,
            &block_overloads(gpu, true),
            |overload| Call::of(overload, &sizes).text(),
            |overload, kernel| Call::of(overload, &sizes).check(gpu, kernel, &PIXELS),
        );
    });
}

#[test]
fn blocks_of_buffers() {
    on_every_platform(|gpu| {
        let sizes = sub_group_sizes(gpu);
        let text = |overload: &Overload| {
            let call = Call::of(overload, &sizes);
            let Call { name, ty, simd, .. } = &call;
            let statement = match call.writes() {
                true => format!("{name}(block, own[get_local_id(0)])"),
                false => format!("own[get_local_id(0)] = {name}(block)"),
            };
            let element = &vector_type(ty).0.name;
            format!(
                "(global {element} *block, global {ty} *own) __attribute__((intel_reqd_sub_group_size({simd}))) {{ {statement}; }}"
            )
        };
        check_each(
            gpu,
            &block_overloads(gpu, false),
            text,
            |overload, kernel| {
                let call = Call::of(overload, &sizes);
                let (size, count) = call.elements();
                let bytes = size * count * call.simd;
                let in_block: Vec<_> = (0..bytes).map(|index| (index % 251) as u8).collect();
                let of_lanes: Vec<_> = (0..bytes)
                    .map(|index| {
                        let element = index / size;
                        in_block
                            [(element % count * call.simd + element / count) * size + index % size]
                    })
                    .collect();
                let block = if call.writes() {
                    gpu.zeros(bytes)
                } else {
                    gpu.buffer(&in_block)
                };
                let own = if call.writes() {
                    gpu.buffer(&of_lanes)
                } else {
                    gpu.zeros(bytes)
                };
                launched(kernel.try_run(([call.simd], [call.simd]), &[&block, &own]))?;
                same(&block.read(), &in_block).and(same(&own.read(), &of_lanes))
            },
        );
    });
}

#[test]
fn a_block_is_at_the_first_lanes_pointer() {
    let source = "__attribute__((intel_reqd_sub_group_size(8))) kernel void k(global uint *out, global const uint *in) {
        uint stray = 4 * get_local_id(0);
        intel_sub_group_block_write2(out + stray, intel_sub_group_block_read2(in + 4 + stray));
    }";
    on_every_platform(|gpu| {
        let out = gpu.zeros::<u32>(16);
        let input = gpu.buffer(&Vec::from_iter(0..64u32));
        gpu.kernel(source, "k").run(([8], [8]), &[&out, &input]);
        assert_eq!(out.read(), Vec::from_iter(4..20));
    });
}

/// Calls that both extensions define wholly: one message and several, padded rows, and fewer rows than elements.
///
/// `cl_intel_subgroups` promises the edges of an image only for pixels of four bytes, and `strictly` asks no more.
fn check_plain_calls(gpu: &Gpu, options: &str, strictly: bool) {
    let calls = [
        ("block_read", "uint", 8, None),
        ("block_read8", "uint8", 16, None),
        ("block_write4", "uint4", 16, None),
        ("block_write_us2", "ushort2", 8, None),
        ("media_block_read_uc4", "uchar4", 16, Some([16, 4])),
        ("media_block_read_ui", "uint", 16, Some([1, 16])),
        ("media_block_read_us4", "ushort4", 8, Some([6, 4])),
        ("media_block_write_uc8", "uchar8", 16, Some([24, 4])),
        ("media_block_write_ui2", "uint2", 16, Some([8, 4])),
    ]
    .map(|(name, ty, simd, shape)| Call {
        name: format!("intel_sub_group_{name}"),
        ty: ty.into(),
        access: if name.contains("write") {
            "write_only"
        } else {
            "read_only"
        }
        .into(),
        simd,
        shape,
    });
    let kernels = calls
        .iter()
        .enumerate()
        .map(|(i, call)| format!("kernel void k{i}{}\n", call.text()));
    let program = gpu.program(&kernels.collect::<String>(), options);
    for (i, call) in calls.iter().enumerate() {
        let formats = match call.shape {
            None if strictly => &PIXELS[2..],
            _ => &PIXELS,
        };
        call.check(gpu, &program.kernel(&format!("k{i}")), formats)
            .unwrap();
    }
}

#[test]
fn blocks_of_images_are_in_every_version_of_the_language() {
    on_platforms(&["ivb", "hsw", "chv", "skl"], |gpu| {
        check_plain_calls(gpu, "", false);
        if gpu.platform.has(Feature::Svm) {
            check_plain_calls(gpu, "-cl-std=CL2.0", false);
        }
    });
}

/// So the reference here, and the simulator's model of the messages, have a witness.
#[test]
fn intels_driver_moves_the_same_blocks() {
    for_each_platform(
        |platform| platform.name == "skl",
        |platform| {
            in_child(
                |program| artefacts().outside_on_shim(OutsideDriver::Neo, platform.name, program),
                || check_plain_calls(&Gpu::open(platform), "", true),
            );
        },
    );
}

#[test]
fn a_media_block_of_an_impossible_shape_does_not_build() {
    on_platforms(&["skl"], |gpu| {
        for (shape, wanted) in [
            ("n, 1", "must be constants"),
            ("6, 1", "1 rows of 6 bytes"),
            ("36, 1", "1 rows of 36 bytes"),
            ("0, 1", "1 rows of 0 bytes"),
            ("4, 65", "65 rows of 4 bytes"),
            ("4, -1", "-1 rows of 4 bytes"),
        ] {
            let source = format!(
                "kernel void k(read_only image2d_t image, global uchar *out, int n) {{
                    *out = intel_sub_group_media_block_read_uc((int2)0, {shape}, image); }}"
            );
            let log = gpu.try_program(&source, "").err().expect("it built").log;
            assert!(log.contains(":2: error") && log.contains(wanted), "{log}");
        }
    });
}
