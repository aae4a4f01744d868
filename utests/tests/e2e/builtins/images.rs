//! Image reads, writes and queries.

use std::ptr::null_mut;

use cruller_isa_model::builtins::Overload;
use cruller_platforms::Feature;
use cruller_utests::cl::*;
use cruller_utests::{Arg, Gpu, Image, Kernel, Shape, made, on_every_platform, on_platforms_where};

use super::{check_each, launched, overloads, same, vector_type};

const SIZES: [usize; 3] = [8, 4, 2];
const LAYERS: usize = 3;

/// An image for an overload. Channel c of pixel i holds 4 i + c + 1.
struct Subject {
    shape: Shape,
    /// The extent of each coordinate, with an array's layers last.
    extents: Vec<usize>,
    is_array: bool,
    is_buffer: bool,
    is_depth: bool,
    is_integer: bool,
    kind: cl_channel_type,
}

impl Subject {
    fn of(overload: &Overload) -> Self {
        let ty = &overload.signature.parameters[0].ty;
        let [x, y, z] = SIZES;
        let is_array = ty.contains("array");
        let (shape, extents) = match (ty.split_once("image").unwrap().1.as_bytes()[0], is_array) {
            (b'1', false) => (Shape::D1(x), vec![x]),
            (b'1', true) => (Shape::D1Array(x, LAYERS), vec![x, LAYERS]),
            (b'2', false) => (Shape::D2(x, y), vec![x, y]),
            (b'2', true) => (Shape::D2Array(x, y, LAYERS), vec![x, y, LAYERS]),
            _ => (Shape::D3(x, y, z), vec![x, y, z]),
        };
        let kind = match overload.signature.name.split_once("_image").unwrap().1 {
            "i" => CL_SIGNED_INT32,
            "ui" => CL_UNSIGNED_INT32,
            _ => CL_FLOAT,
        };
        Self {
            shape,
            extents,
            is_array,
            is_buffer: ty.contains("buffer"),
            is_depth: ty.contains("depth"),
            is_integer: kind != CL_FLOAT,
            kind,
        }
    }

    fn pixels(&self) -> usize {
        self.extents.iter().product()
    }

    fn channels(&self) -> usize {
        if self.is_depth { 1 } else { 4 }
    }

    fn words(&self) -> Vec<u32> {
        let values = (0..self.pixels())
            .flat_map(|i| (0..self.channels()).map(move |c| (4 * i + c + 1) as u32));
        values
            .map(|value| {
                if self.is_integer {
                    value
                } else {
                    (value as f32).to_bits()
                }
            })
            .collect()
    }

    fn image<'g>(&self, gpu: &'g Gpu, words: &[u32]) -> Image<'g> {
        gpu.image(
            self.shape,
            if self.is_depth { CL_DEPTH } else { CL_RGBA },
            self.kind,
            words,
        )
    }

    /// Runs `body` with an image of any type, and gives what that holds afterwards.
    fn with_image(
        &self,
        gpu: &Gpu,
        words: &[u32],
        body: impl FnOnce(&dyn Arg) -> Result<(), String>,
    ) -> Result<Vec<u32>, String> {
        if !self.is_buffer {
            let image = self.image(gpu, words);
            return body(&image).map(|()| image.read());
        }
        let buffer = gpu.buffer(words);
        let format = cl_image_format {
            image_channel_order: CL_RGBA,
            image_channel_data_type: self.kind,
        };
        let descriptor = cl_image_desc {
            image_type: CL_MEM_OBJECT_IMAGE1D_BUFFER,
            buffer: buffer.raw,
            ..self.shape.descriptor()
        };
        // SAFETY: format and descriptor outlive the call, and there is no host memory.
        let image =
            made(|e| unsafe { clCreateImage(gpu.context, 0, &format, &descriptor, null_mut(), e) });
        let image = image.expect("an image of the buffer");
        let result = body(&image.expose_provenance());
        // SAFETY: this is the one reference, and the launch has ended.
        unsafe { clReleaseMemObject(image) };
        result.map(|()| buffer.read())
    }

    /// The coordinates of every pixel.
    fn places(&self) -> Vec<[f32; 4]> {
        let extent = |d: usize| self.extents.get(d).copied().unwrap_or(1);
        let place = |i: usize| {
            [
                i % extent(0),
                i / extent(0) % extent(1),
                i / extent(0) / extent(1),
                0,
            ]
        };
        (0..self.pixels())
            .map(|i| place(i).map(|coordinate| coordinate as f32))
            .collect()
    }

    /// The first channel as section 8.2 of the specification samples it. The border is zero.
    fn sample(&self, at: [f32; 4], Mode(normalized, addressing, filter): Mode) -> f32 {
        let mut corners = vec![(Some(0), 1.0)];
        for (d, &extent) in self.extents.iter().enumerate().rev() {
            let size = extent as i32;
            let u = at[d] * if normalized { extent as f32 } else { 1.0 };
            let address = |i: i32| match addressing {
                CL_ADDRESS_CLAMP => Some(i).filter(|i| (0..size).contains(i)),
                CL_ADDRESS_REPEAT => Some(i.rem_euclid(size)),
                CL_ADDRESS_MIRRORED_REPEAT => Some(
                    i.rem_euclid(2 * size)
                        .min(2 * size - 1 - i.rem_euclid(2 * size)),
                ),
                _ => Some(i.clamp(0, size - 1)),
            };
            let low = (u - 0.5).floor() as i32;
            let weight = (u - 0.5).rem_euclid(1.0);
            let taps = match filter {
                _ if self.is_array && d + 1 == self.extents.len() => {
                    vec![(
                        Some((at[d].round_ties_even() as i32).clamp(0, size - 1)),
                        1.0,
                    )]
                }
                CL_FILTER_NEAREST => vec![(address(u.floor() as i32), 1.0)],
                _ => vec![(address(low), 1.0 - weight), (address(low + 1), weight)],
            };
            let pairs = corners
                .iter()
                .flat_map(|corner| taps.iter().map(move |tap| (corner, tap)));
            corners = pairs
                .map(|((a, v), (b, w))| (a.zip(*b).map(|(a, b)| a * size + b), v * w))
                .collect();
        }
        corners
            .iter()
            .map(|(pixel, weight)| pixel.map_or(0.0, |pixel| (4 * pixel + 1) as f32) * weight)
            .sum()
    }
}

#[derive(Clone, Copy, Debug)]
struct Mode(bool, cl_addressing_mode, cl_filter_mode);

/// Coordinates come as `float4` and colours go as `float4`, whatever the overload's types are.
fn kernel_text(overload: &Overload) -> String {
    let signature = &overload.signature;
    let arguments = signature
        .parameters
        .iter()
        .map(|parameter| match parameter.name.as_str() {
            "at" | "colour" | "depth" => {
                let from = if parameter.name == "at" {
                    "places"
                } else {
                    "colours"
                };
                format!(
                    "convert_{}({from}[id].{})",
                    parameter.ty,
                    &"xyzw"[..vector_type(&parameter.ty).1]
                )
            }
            name => name.into(),
        });
    let call = format!(
        "{}({})",
        signature.name,
        arguments.collect::<Vec<_>>().join(", ")
    );
    let statement = match signature.result.as_str() {
        "void" => call,
        "float" => format!("colours[id] = {call} + (float4)(0, 1, 2, 3)"),
        _ => format!("colours[id] = convert_float4({call})"),
    };
    format!(
        "({} image, sampler_t sampler, global float4 *places, global float4 *colours) {{ \
         size_t id = get_global_id(0); {statement}; }}",
        signature.parameters[0].ty
    )
}

fn check_without_sampler(gpu: &Gpu, overload: &Overload, kernel: &Kernel) -> Result<(), String> {
    let subject = Subject::of(overload);
    let words = subject.words();
    let writes = overload.signature.result == "void";
    let colours: Vec<_> = (0..4 * subject.pixels()).map(|i| (i + 1) as f32).collect();
    let before = if writes {
        vec![0; words.len()]
    } else {
        words.clone()
    };
    let buffer = if writes {
        gpu.buffer(&colours)
    } else {
        gpu.zeros(colours.len())
    };
    let sampler = gpu.sampler(false, CL_ADDRESS_NONE, CL_FILTER_NEAREST);
    let places = gpu.buffer(&subject.places());
    let after = subject.with_image(gpu, &before, |image| {
        launched(kernel.try_run([subject.pixels()], &[image, &sampler, &places, &buffer]))
    })?;
    same(&buffer.read(), &colours).and(same(&after, &words))
}

fn check_with_samplers(gpu: &Gpu, overload: &Overload, kernel: &Kernel) -> Result<(), String> {
    let subject = Subject::of(overload);
    let image = subject.image(gpu, &subject.words());
    let whole = overload.signature.parameters[2].ty.starts_with("int");
    let mut rng = fastrand::Rng::with_seed(9);
    let addressings = [
        CL_ADDRESS_CLAMP_TO_EDGE,
        CL_ADDRESS_CLAMP,
        CL_ADDRESS_REPEAT,
        CL_ADDRESS_MIRRORED_REPEAT,
    ];
    let modes = addressings.into_iter().flat_map(|addressing| {
        [CL_FILTER_NEAREST, CL_FILTER_LINEAR]
            .into_iter()
            .flat_map(move |filter| {
                [false, true].map(|normalized| Mode(normalized, addressing, filter))
            })
    });
    for mode @ Mode(normalized, addressing, filter) in modes {
        let repeats = matches!(addressing, CL_ADDRESS_REPEAT | CL_ADDRESS_MIRRORED_REPEAT);
        if repeats && !normalized
            || whole && normalized
            || filter == CL_FILTER_LINEAR && (whole || subject.is_integer)
        {
            continue;
        }
        // Odd quarters of a pixel are never on an edge, and make weights that any sampler holds exactly.
        let mut coordinate = |d: usize| {
            let extent = subject.extents.get(d).map_or(1, |&extent| extent as i32);
            let pixel = rng.i32(-2..extent + 2) as f32;
            let is_layer = subject.is_array && d + 1 == subject.extents.len();
            match () {
                _ if whole => pixel,
                _ if is_layer => pixel + [0.25, 0.5, 0.75][rng.usize(..3)],
                _ => {
                    (pixel + [0.25, 0.75][rng.usize(..2)])
                        / if normalized { extent as f32 } else { 1.0 }
                }
            }
        };
        let places: Vec<_> = (0..100)
            .map(|_| [0, 1, 2, 3].map(&mut coordinate))
            .collect();
        let sampler = gpu.sampler(normalized, addressing, filter);
        let colours = gpu.zeros::<[f32; 4]>(places.len());
        launched(kernel.try_run(
            [places.len()],
            &[&image, &sampler, &gpu.buffer(&places), &colours],
        ))?;
        for (at, [got, ..]) in places.into_iter().zip(colours.read()) {
            let wanted = subject.sample(at, mode);
            if got.is_nan() || (got - wanted).abs() > wanted / 1000.0 {
                return Err(format!("with {mode:x?}, {at:?} gives {got}, not {wanted}"));
            }
        }
    }
    Ok(())
}

#[test]
fn images_are_read_and_written() {
    on_every_platform(|gpu| {
        let chosen = ["image_read", "image_read_write", "image_write"]
            .map(|name| overloads(gpu, name))
            .concat();
        check_each(
            gpu,
            &chosen,
            kernel_text,
            |overload, kernel| match overload.signature.parameters[1].name.as_str() {
                "sampler" => check_with_samplers(gpu, overload, kernel),
                _ => check_without_sampler(gpu, overload, kernel),
            },
        );
    });
}

/// Gen7's sampler gets this wrong, and strict mode with it.
#[test]
fn integer_images_have_the_right_border() {
    let source = "kernel void k(read_only image2d_t image, global uint4 *out) {
        const sampler_t sampler = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
        int id = get_global_id(0);
        out[id] = read_imageui(image, sampler, (int2)(id - 1, 0));
    }";
    on_every_platform(|gpu| {
        let kernel = gpu.kernel(source, "k");
        let out = gpu.zeros::<[u32; 4]>(3);
        kernel.run(
            [3],
            &[
                &gpu.image(Shape::D2(1, 1), CL_RG, CL_UNSIGNED_INT8, &[5u8, 6]),
                &out,
            ],
        );
        assert_eq!(out.read(), [[0, 0, 0, 1], [5, 6, 0, 1], [0, 0, 0, 1]]);
        kernel.run(
            [3],
            &[
                &gpu.image(
                    Shape::D2(1, 1),
                    CL_RGBA,
                    CL_UNSIGNED_INT16,
                    &[5u16, 6, 7, 8],
                ),
                &out,
            ],
        );
        assert_eq!(out.read(), [[0; 4], [5, 6, 7, 8], [0; 4]]);
    });
}

/// A writable image is decoded by the library, and a read-only one by the sampler.
#[test]
fn writable_images_decode_as_the_sampler_does() {
    let source =
        "kernel void k(read_only image2d_t a, read_write image2d_t b, global float4 *out) {
        int2 at = (int2)(get_global_id(0), 0);
        out[at.x] = read_imagef(a, at) - read_imagef(b, at);
        write_imagef(b, at, (float4)1);
        atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
        out[at.x] += read_imagef(b, at).x - 1;
    }";
    on_platforms_where(
        // OpenCL C 2.0 has writable images even where 3.0 does not offer them.
        |platform| platform.has(Feature::Svm),
        |gpu| {
            let kernel = gpu.program(source, "-cl-std=CL2.0").kernel("k");
            let out = gpu.zeros::<f32>(4 * 16);
            let kinds = [
                (CL_UNORM_INT8, 1),
                (CL_SNORM_INT8, 1),
                (CL_UNORM_INT16, 2),
                (CL_SNORM_INT16, 2),
                (CL_HALF_FLOAT, 2),
                (CL_FLOAT, 4),
            ];
            let formats = kinds.into_iter().flat_map(|(kind, size)| {
                [
                    (CL_R, kind, size),
                    (CL_RG, kind, 2 * size),
                    (CL_RGBA, kind, 4 * size),
                ]
            });
            for (order, kind, size) in formats.chain([(CL_BGRA, CL_UNORM_INT8, 4)]) {
                // With this bit clear, no number is infinite.
                let bytes: Vec<_> = (0..16 * size).map(|i| (i * 37) as u8 & !0x10).collect();
                let image = || gpu.image(Shape::D2(16, 1), order, kind, &bytes);
                out.write(&[f32::NAN; 4 * 16]);
                kernel.run([16], &[&image(), &image(), &out]);
                assert!(
                    out.read().iter().all(|error| error.abs() < 2e-7),
                    "{order:#x} {kind:#x}: {:?}",
                    out.read()
                );
            }
        },
    );
}

#[test]
fn queries_describe_the_image() {
    let text = |overload: &Overload| {
        let signature = &overload.signature;
        let ty = if signature.result == "size_t" {
            "int"
        } else {
            &signature.result
        };
        format!(
            "({} image, global {ty} *out) {{ *out = {}(image); }}",
            signature.parameters[0].ty, signature.name
        )
    };
    on_every_platform(|gpu| {
        check_each(
            gpu,
            &overloads(gpu, "image_query"),
            text,
            |overload, kernel| {
                let subject = Subject::of(overload);
                let extents: Vec<_> = subject
                    .extents
                    .iter()
                    .map(|&extent| extent as u32)
                    .collect();
                let wanted = match overload.signature.name.trim_start_matches("get_image_") {
                    "width" => vec![extents[0]],
                    "height" => vec![extents[1]],
                    "depth" | "array_size" => vec![extents[extents.len() - 1]],
                    "dim" if overload.signature.result == "int2" => extents[..2].to_vec(),
                    "dim" => [&extents[..], &[0]].concat(),
                    "channel_data_type" => vec![subject.kind],
                    "channel_order" => vec![if subject.is_depth { CL_DEPTH } else { CL_RGBA }],
                    other => panic!("`{other}` has no reference yet"),
                };
                let out = gpu.buffer(&vec![u32::MAX; wanted.len()]);
                subject.with_image(gpu, &subject.words(), |image| {
                    launched(kernel.try_run([1], &[image, &out]))
                })?;
                same(&out.read(), &wanted)
            },
        );
    });
}
