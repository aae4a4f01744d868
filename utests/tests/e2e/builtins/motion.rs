//! The results of `block_motion_estimate_intel`, run as the ordinary kernel that it is.

use cruller_utests::cl::{CL_R, CL_UNORM_INT8};
use cruller_utests::{Arg, Gpu, Kernel, Range, Shape, on_every_platform, on_platforms};

const SOURCE: &str = include_str!("../../../../libocl-gen/kernels/block_motion_estimate.cl");
const MACROBLOCK: i32 = 16;

/// The fields of `cl_motion_estimation_desc_intel`.
#[derive(Clone, Copy, Debug)]
struct Search {
    /// A macroblock is halved so many times.
    halvings: u32,
    /// 0 for whole pixels, 1 for halves and 2 for quarters.
    refinements: u32,
    haar: bool,
    radius: [i32; 2],
}

const RADII: [([i32; 2], u32); 3] = [([2, 2], 0), ([4, 4], 1), ([16, 12], 5)];

struct Frame {
    size: [i32; 2],
    pixels: Vec<u8>,
}

impl Frame {
    fn new(size: [i32; 2], mut pixel: impl FnMut(i32, i32) -> i32) -> Self {
        let pixels = (0..size[0] * size[1]).map(|i| pixel(i % size[0], i / size[0]) as u8);
        Self {
            size,
            pixels: pixels.collect(),
        }
    }

    fn at(&self, x: i32, y: i32) -> i32 {
        let [width, height] = self.size;
        self.pixels[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize].into()
    }

    /// At a place in quarters of a pixel, by the filters of the IVB PRM, vol. 4 part 2, 3.1.3.1.
    fn between(&self, x: i32, y: i32) -> i32 {
        fn filter(quarters: i32, pixel: impl Fn(i32) -> i32) -> i32 {
            let p = |index: i32| pixel((quarters >> 2) + index - 2);
            let value = match quarters & 3 {
                0 => p(2),
                1 => (-p(1) + 13 * p(2) + 5 * p(3) - p(4) + 8) >> 4,
                2 => (-p(1) + 5 * p(2) + 5 * p(3) - p(4) + 4) >> 3,
                _ => (-p(1) + 5 * p(2) + 13 * p(3) - p(4) + 8) >> 4,
            };
            value.clamp(0, 255)
        }
        filter(y, |y| filter(x, |x| self.at(x, y)))
    }
}

/// The sum of the magnitudes of a 4 x 4 Haar transform, from its basis functions: `(width, height, across)` splits
/// each rectangle of that size into halves, and takes their difference.
fn haar(difference: impl Fn(i32, i32) -> i32) -> i32 {
    let sum = |[x, y]: [i32; 2], [width, height]: [i32; 2]| -> i32 {
        (0..width * height)
            .map(|i| difference(x + i % width, y + i / width))
            .sum()
    };
    let mut total = sum([0, 0], [4, 4]).abs();
    for (width, height, across) in [(2, 1, true), (2, 2, false), (4, 2, true), (4, 4, false)] {
        for i in 0..16 / (width * height) {
            let [x, y] = [i * width % 4, i * width / 4 * height];
            let (half, second) = match across {
                true => ([width / 2, height], [x + width / 2, y]),
                false => ([width, height / 2], [x, y + height / 2]),
            };
            total += (sum([x, y], half) - sum(second, half)).abs();
        }
    }
    total
}

/// A pair of frames, and the region of them that is searched.
struct Scene {
    source: Frame,
    reference: Frame,
    corner: [i32; 2],
    macroblocks: [i32; 2],
    predictions: Option<Vec<[i16; 2]>>,
}

/// A block's vector and its distortion.
type Match = ([i16; 2], u16);

impl Scene {
    fn distortion(&self, search: Search, [left, top]: [i32; 2], [dx, dy]: [i32; 2]) -> i32 {
        let across = (MACROBLOCK >> search.halvings) / 4;
        let of_piece = |piece: i32| {
            let difference = |x, y| {
                let [x, y] = [left + piece % across * 4 + x, top + piece / across * 4 + y];
                self.reference.between(4 * x + dx, 4 * y + dy) - self.source.at(x, y)
            };
            let differences: [i32; 16] =
                std::array::from_fn(|i| difference(i as i32 % 4, i as i32 / 4));
            match search.haar {
                true => haar(|x, y| differences[(4 * y + x) as usize]),
                false => differences.iter().map(|difference| difference.abs()).sum(),
            }
        };
        (0..across * across).map(of_piece).sum()
    }

    fn expected(&self, search: Search) -> Vec<Match> {
        let side = MACROBLOCK >> search.halvings;
        let [columns, rows] = self.macroblocks.map(|count| count << search.halvings);
        let around = |[x, y]: [i32; 2], [rx, ry]: [i32; 2], step: i32| {
            (-ry..=ry).flat_map(move |dy| (-rx..=rx).map(move |dx| [x + dx * step, y + dy * step]))
        };
        let of_block = |block: i32| {
            let [x, y] = [block % columns * side, block / columns * side];
            let macroblock = (y / MACROBLOCK * self.macroblocks[0] + x / MACROBLOCK) as usize;
            let predicted = self
                .predictions
                .as_ref()
                .map_or([0; 2], |all| all[macroblock]);
            let cost = |&vector: &[i32; 2]| {
                self.distortion(search, [self.corner[0] + x, self.corner[1] + y], vector)
            };
            let centre = predicted.map(|quarters| i32::from(quarters) / 4 * 4);
            // Of equal minima, this takes the first.
            let mut best = around(centre, search.radius, 4).min_by_key(cost).unwrap();
            for step in [2, 1].into_iter().take(search.refinements as usize) {
                best = [best]
                    .into_iter()
                    .chain(around(best, [1, 1], step))
                    .min_by_key(cost)
                    .unwrap();
            }
            (
                best.map(|quarters| quarters as i16),
                cost(&best).min(u16::MAX.into()) as u16,
            )
        };
        (0..columns * rows).map(of_block).collect()
    }

    fn run(&self, gpu: &Gpu, kernel: &Kernel, search: Search) -> Vec<Match> {
        let path = RADII
            .iter()
            .find(|(radius, _)| *radius == search.radius)
            .unwrap()
            .1;
        let descriptor = [
            search.halvings,
            search.refinements,
            search.haar.into(),
            path,
        ];
        let [source, reference] = [&self.source, &self.reference].map(|frame| {
            let shape = Shape::D2(frame.size[0] as usize, frame.size[1] as usize);
            gpu.image(shape, CL_R, CL_UNORM_INT8, &frame.pixels)
        });
        let [columns, rows] = self.macroblocks.map(|count| count as usize);
        let blocks = (columns * rows) << (2 * search.halvings);
        let vectors = gpu.zeros::<[i16; 2]>(blocks);
        let residuals = gpu.zeros::<u16>(blocks);
        let predictions = self.predictions.as_ref().map(|all| gpu.buffer(all));
        let predictions: &dyn Arg = predictions.as_ref().map_or(&0usize, |buffer| buffer);
        let range = Range {
            global: vec![16 * columns, rows],
            local: vec![16, 1],
            offset: self.corner.map(|side| side as usize).into(),
        };
        kernel.run(
            range,
            &[
                &descriptor,
                &source,
                &reference,
                predictions,
                &vectors,
                &residuals,
            ],
        );
        vectors.read().into_iter().zip(residuals.read()).collect()
    }
}

fn kernel(gpu: &Gpu) -> Kernel<'_> {
    gpu.kernel(SOURCE, "block_motion_estimate_intel")
}

/// Blurred noise: smooth over a pixel or two, and alike nowhere else.
fn landscape(size: [i32; 2]) -> Frame {
    let mut rng = fastrand::Rng::with_seed(2);
    let noise = Frame::new(size, |_, _| 255 * i32::from(rng.bool()));
    Frame::new(size, |x, y| {
        (0..9).map(|i| noise.at(x + i % 3, y + i / 3)).sum::<i32>() / 9
    })
}

#[test]
fn a_moved_picture_is_found_to_a_quarter_of_a_pixel() {
    on_every_platform(|gpu| {
        let kernel = kernel(gpu);
        let reference = || landscape([64, 56]);
        for (refinements, moved) in [(0, [-64, 48]), (1, [22, -6]), (2, [-9, 15])] {
            let picture = reference();
            let scene = Scene {
                source: Frame::new(picture.size, |x, y| {
                    picture.between(4 * x + moved[0], 4 * y + moved[1])
                }),
                reference: reference(),
                corner: [20, 18],
                macroblocks: [1, 1],
                predictions: None,
            };
            let search = Search {
                halvings: 0,
                refinements,
                haar: false,
                radius: [16, 12],
            };
            assert_eq!(
                scene.run(gpu, &kernel, search),
                [(moved.map(|quarters| quarters as i16), 0)]
            );
        }
    });
}

#[test]
fn every_kind_of_search_equals_the_plain_one() {
    on_platforms(&["hsw", "skl"], |gpu| {
        let kernel = kernel(gpu);
        let mut rng = fastrand::Rng::with_seed(3);
        let picture = landscape([29, 23]);
        let mut scene = Scene {
            source: Frame::new(picture.size, |x, y| {
                (picture.between(4 * x + 5, 4 * y - 3) + rng.i32(-9..=9)).clamp(0, 255)
            }),
            reference: picture,
            corner: [3, 2],
            macroblocks: [2, 2],
            predictions: Some(vec![[0, 0], [-7, 9], [18, -13], [-4, -4]]),
        };
        for index in 0..3 * 3 * 3 {
            let search = Search {
                halvings: index % 3,
                refinements: index / 3 % 3,
                haar: index % 2 == 1,
                radius: RADII[index as usize / 9].0,
            };
            // The reference is slow over the largest radius.
            scene.macroblocks = if search.radius == [16, 12] {
                [1, 1]
            } else {
                [2, 2]
            };
            assert_eq!(
                scene.run(gpu, &kernel, search),
                scene.expected(search),
                "{search:?}"
            );
        }
    });
}

/// Where many vectors are equally good, the hardware takes the top left one, as Beignet's test of it shows.
#[test]
fn ties_go_to_the_top_left() {
    on_platforms(&["ivb"], |gpu| {
        let square = || {
            Frame::new(
                [71, 41],
                |x, y| if x / 16 == 2 && y / 16 == 1 { 100 } else { 17 },
            )
        };
        let scene = Scene {
            source: square(),
            reference: square(),
            corner: [16, 16],
            macroblocks: [3, 1],
            predictions: None,
        };
        let search = Search {
            halvings: 0,
            refinements: 0,
            haar: false,
            radius: [16, 12],
        };
        assert_eq!(
            scene.run(gpu, &kernel(gpu), search),
            [([-64, -48], 0), ([0, 0], 0), ([0, -48], 0)]
        );
    });
}
