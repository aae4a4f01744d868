//! The inputs of the kernels in `kernels.cl`, and the answers that the CPU gives.

use std::fmt::Debug;

use anyhow::{Result, bail};
use bytemuck::Pod;
use cruller_driver::cl::{CL_RGBA, CL_UNORM_INT8, CL_UNSIGNED_INT8};
use cruller_driver::gpu::Device;
use cruller_driver::{Argument, Memory, Program, Session};

/// Enough to keep every thread of the largest part busy at once.
const ITEMS: usize = 16384;
const IMAGE_SIZE: [usize; 2] = [61, 37];

pub struct Check {
    pub name: &'static str,
    pub run: fn(&Trial) -> Result<()>,
}

pub const CHECKS: &[Check] = &[
    Check {
        name: "integers",
        run: integers,
    },
    Check {
        name: "long integers",
        run: long_integers,
    },
    Check {
        name: "floats",
        run: floats,
    },
    Check {
        name: "doubles",
        run: doubles,
    },
    Check {
        name: "branches",
        run: branches,
    },
    Check {
        name: "local memory",
        run: local_memory,
    },
    Check {
        name: "atomics",
        run: atomics,
    },
    Check {
        name: "images",
        run: images,
    },
    Check {
        name: "integer images",
        run: integer_images,
    },
    Check {
        name: "spills",
        run: spills,
    },
    Check {
        name: "private memory",
        run: private_memory,
    },
    Check {
        name: "long launch",
        run: long_launch,
    },
];

/// One check's kernel, built for the device.
pub struct Trial<'a> {
    pub device: &'a Device,
    pub session: Session,
    pub program: Program,
}

impl Trial<'_> {
    fn buffer<T: Pod>(&self, values: &[T]) -> Result<Memory> {
        Ok(self.session.buffer(bytemuck::cast_slice(values))?)
    }

    /// Runs the kernel with `count` zeros as its first argument, and returns what it made of them.
    fn run<T: Pod>(
        &self,
        count: usize,
        args: &[Argument],
        global: &[usize],
        local: Option<&[usize]>,
    ) -> Result<Vec<T>> {
        let out = self.buffer(&vec![T::zeroed(); count])?;
        self.session.run(
            &self.program,
            "k",
            &[&[Argument::Memory(&out)], args].concat(),
            global,
            local,
        )?;
        Ok(self
            .session
            .read(&out)?
            .chunks_exact(size_of::<T>())
            .map(bytemuck::pod_read_unaligned)
            .collect())
    }

    /// Runs a kernel that makes one output from each input.
    fn map<T: Pod, U: Pod>(&self, input: &[T]) -> Result<Vec<U>> {
        self.run(
            input.len(),
            &[Argument::Memory(&self.buffer(input)?)],
            &[input.len()],
            None,
        )
    }
}

/// The same well-mixed numbers on every run.
fn random(count: usize) -> impl Iterator<Item = u64> {
    (1..=count as u64)
        .map(|index| index.wrapping_mul(0x9e37_79b9_7f4a_7c15))
        .map(|x| (x ^ x >> 29).wrapping_mul(x | 1))
}

pub fn words(count: usize) -> Vec<u32> {
    random(count).map(|bits| (bits >> 32) as u32).collect()
}

/// From 0.25 to 16.25.
fn reals() -> Vec<f32> {
    words(ITEMS)
        .iter()
        .map(|&bits| 0.25 + (bits >> 8) as f32 / (1 << 20) as f32)
        .collect()
}

fn compare<T: Debug>(
    got: &[T],
    want: impl Fn(usize) -> T,
    agree: impl Fn(&T, &T) -> bool,
) -> Result<()> {
    let mut wrong = (0..got.len()).filter(|&index| !agree(&got[index], &want(index)));
    let Some(first) = wrong.next() else {
        return Ok(());
    };
    bail!(
        "{} of {} values are wrong; [{first}] is {:?}, not {:?}",
        wrong.count() + 1,
        got.len(),
        got[first],
        want(first)
    )
}

pub fn equal<T: Debug + PartialEq>(got: &[T], want: impl Fn(usize) -> T) -> Result<()> {
    compare(got, want, T::eq)
}

fn integers(trial: &Trial) -> Result<()> {
    let input = words(ITEMS);
    equal(&trial.map(&input)?, |i| {
        let a = input[i];
        let b = input[i ^ 1] | 1;
        let narrow = i32::from((a >> 3) as u8) * i32::from(b as i16);
        let bits = a.rotate_left(b) ^ a.count_ones() ^ b.leading_zeros() ^ narrow as u32;
        let high = ((u64::from(a) * u64::from(b)) >> 32) as u32;
        [high, a / (b >> 12 | 1), (a as i32 % 1000) as u32, bits]
            .into_iter()
            .fold(a.wrapping_mul(b), u32::wrapping_add)
    })
}

fn long_integers(trial: &Trial) -> Result<()> {
    let input: Vec<u64> = random(ITEMS).collect();
    equal(&trial.map(&input)?, |i| {
        let a = input[i];
        let b = input[i ^ 1];
        let high = ((u128::from(a) * u128::from(b)) >> 64) as u64;
        let terms = [
            high,
            a / (b >> 20 | 1),
            (a as i64 >> (b & 63)) as u64,
            u64::from(a < b),
        ];
        terms.into_iter().fold(a.wrapping_mul(b), u64::wrapping_add)
    })
}

fn floats(trial: &Trial) -> Result<()> {
    let input = reals();
    let want = |i: usize| {
        let x = input[i];
        let y = input[i ^ 1];
        [
            x.mul_add(y, x) / y,
            x.sqrt(),
            (-x).exp() + (y + 1.0).ln(),
            2.0 + x.sin(),
        ]
    };
    let close = |got: &[f32; 4], want: &[f32; 4]| {
        (0..4).all(|i| (got[i] - want[i]).abs() <= 8.0 * f32::EPSILON * want[i])
    };
    compare(&trial.map(&input)?, want, close)
}

fn doubles(trial: &Trial) -> Result<()> {
    let input = reals();
    equal(&trial.map(&input)?, |i| {
        let x = f64::from(input[i]);
        let y = f64::from(input[i ^ 1]);
        if x < y {
            x.mul_add(y, 0.1) / y
        } else {
            x.sqrt()
        }
    })
}

fn branches(trial: &Trial) -> Result<()> {
    let next = |&n: &u32| Some(if n % 2 == 1 { 3 * n + 1 } else { n / 2 });
    let steps = |i: usize| {
        std::iter::successors(Some(i as u32 + 1), next)
            .take_while(|&n| n != 1)
            .take(100)
            .count() as u32
    };
    equal(&trial.run(ITEMS, &[], &[ITEMS], None)?, steps)
}

/// With little local memory many groups share a subslice, and with all of it one group must reach its end.
fn local_memory(trial: &Trial) -> Result<()> {
    const GROUP: usize = 128;
    [4096, trial.device.local_memory()]
        .into_iter()
        .try_for_each(|bytes| {
            let words = bytes / 4;
            let args = [
                Argument::Local(bytes as usize),
                Argument::Value(bytemuck::bytes_of(&words)),
            ];
            equal(&trial.run(ITEMS, &args, &[ITEMS], Some(&[GROUP]))?, |i| {
                let indices = ((GROUP - 1 - i % GROUP) as u32..words).step_by(GROUP);
                indices.sum::<u32>().wrapping_mul((i / GROUP + 1) as u32)
            })
        })
}

fn atomics(trial: &Trial) -> Result<()> {
    const GROUP: usize = 64;
    let input = words(ITEMS);
    let got = trial.run(
        17,
        &[Argument::Memory(&trial.buffer(&input)?)],
        &[ITEMS],
        Some(&[GROUP]),
    )?;
    equal(&got, |bin| match bin {
        16 => input
            .chunks(GROUP)
            .filter_map(|group| group.iter().copied().max())
            .fold(0, u32::wrapping_add),
        _ => input
            .iter()
            .filter(|&&value| value as usize % 16 == bin)
            .count() as u32,
    })
}

fn images(trial: &Trial) -> Result<()> {
    let [width, height] = IMAGE_SIZE;
    let pixels: Vec<u8> = bytemuck::cast_slice(&words(width * height)).to_vec();
    let input = trial
        .session
        .image(CL_RGBA, CL_UNORM_INT8, IMAGE_SIZE, &pixels)?;
    let out = trial
        .session
        .image(CL_RGBA, CL_UNORM_INT8, IMAGE_SIZE, &vec![0; pixels.len()])?;
    trial.session.run(
        &trial.program,
        "k",
        &[Argument::Memory(&out), Argument::Memory(&input)],
        &IMAGE_SIZE,
        None,
    )?;
    let want = |i: usize| {
        pixels[i].midpoint(if i / 4 % width == width - 1 {
            0
        } else {
            pixels[i + 4]
        })
    };
    compare(&trial.session.read(&out)?, want, |got, want| {
        got.abs_diff(*want) <= 1
    })
}

fn integer_images(trial: &Trial) -> Result<()> {
    let [width, height] = IMAGE_SIZE;
    let pixels = words(width * height);
    let input = trial.session.image(
        CL_RGBA,
        CL_UNSIGNED_INT8,
        IMAGE_SIZE,
        bytemuck::cast_slice(&pixels),
    )?;
    let got = trial.run(pixels.len(), &[Argument::Memory(&input)], &IMAGE_SIZE, None)?;
    equal(&got, |i| {
        if i < width || i % width == 0 {
            0
        } else {
            pixels[i - width - 1]
        }
    })
}

fn spills(trial: &Trial) -> Result<()> {
    const VALUES: usize = 144;
    const ROUNDS: u32 = 3;
    if trial
        .program
        .kernels()
        .iter()
        .all(|kernel| kernel.scratch_bytes == 0)
    {
        bail!("the kernel does not spill, so this checks nothing");
    }
    let input = words(ITEMS);
    let memory = trial.buffer(&input)?;
    let args = [
        Argument::Memory(&memory),
        Argument::Value(bytemuck::bytes_of(&ROUNDS)),
    ];
    equal(&trial.run(ITEMS, &args, &[ITEMS], None)?, |i| {
        let mut values: [u32; VALUES] =
            std::array::from_fn(|j| input[i].wrapping_mul(j as u32 + 1));
        for j in (0..ROUNDS).flat_map(|_| 0..VALUES) {
            values[j] = values[j].wrapping_add(values[(j + 1) % VALUES] >> 3);
        }
        values
            .into_iter()
            .fold(0u32, |sum, value| sum.wrapping_mul(31).wrapping_add(value))
    })
}

fn private_memory(trial: &Trial) -> Result<()> {
    let input = words(ITEMS);
    equal(&trial.map(&input)?, |i| {
        let mut counts = [0u32; 256];
        let mut state = input[i];
        let step = |amount: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            counts[state as usize >> 24] += amount;
            counts[state as usize >> 24]
        };
        (0..64).map(step).sum::<u32>()
    })
}

/// Three batches' worth of the widest threads.
fn long_launch(trial: &Trial) -> Result<()> {
    const GROUP: usize = 128;
    const COLUMNS: usize = 61;
    let rows = (3 * 32 * trial.device.threads_per_batch() as usize).div_ceil(GROUP * COLUMNS);
    let got = trial.run(
        COLUMNS * rows,
        &[],
        &[GROUP * COLUMNS, rows],
        Some(&[GROUP, 1]),
    )?;
    equal(&got, |group| ((group + 1) * GROUP - 1) as u32)
}
