//! The sub-group functions that only some work-items need reach.

use cruller_isa_model::builtins::{Kind, Overload, ScalarType, Signature};
use cruller_utests::{Gpu, Kernel, on_every_platform, on_platforms};

use super::number::Number::{self, Float, Int};
use super::number::{self, limits};
use super::{check_each, launched, overloads, vector_type};

/// Whole sub-groups of any size, and a part of one.
const ITEMS: usize = 69;
const DELTA: usize = 3;
/// Of 8, how many work-items make the call in each run.
const DENSITIES: [usize; 3] = [8, 5, 1];

/// The sizes of the sub-groups and the clusters. An overload's name and types choose them.
#[derive(Clone, Copy, Debug)]
struct Sizes {
    simd: usize,
    cluster: usize,
}

impl Sizes {
    fn of(signature: &Signature) -> Self {
        let seed = (signature.key().bytes())
            .fold(0u64, |sum, byte| sum.wrapping_mul(31) ^ u64::from(byte));
        let mut rng = fastrand::Rng::with_seed(seed);
        let simd: usize = 8 << rng.u32(..3);
        Self {
            simd,
            cluster: 1 << rng.u32(..=simd.ilog2()),
        }
    }
}

fn input_type(signature: &Signature) -> &str {
    signature
        .parameters
        .first()
        .map_or("int", |first| &first.ty)
}

/// The lane that `source` names for a work-item.
fn source(lane: usize, simd: usize) -> usize {
    (lane * 5 + 2) % simd
}

fn kernel_text(signature: &Signature, Sizes { simd, cluster }: Sizes) -> String {
    let arguments = signature
        .parameters
        .iter()
        .map(|parameter| match parameter.name.as_str() {
            "source" => format!("(get_sub_group_local_id() * 5 + 2) % {simd}"),
            "id" | "mask" | "delta" => DELTA.to_string(),
            "cluster" => cluster.to_string(),
            _ => "in[id]".into(),
        });
    format!(
        "(global {} *in, global {} *out, global uchar *calls) __attribute__((intel_reqd_sub_group_size({simd}))) {{ \
         uint id = get_global_id(0); if (calls[id]) out[id] = {}({}); }}",
        input_type(signature),
        signature.result,
        signature.name,
        Vec::from_iter(arguments).join(", ")
    )
}

fn fold(op: &str, ty: &ScalarType, values: impl Iterator<Item = Number>) -> Number {
    if let Some(op) = op.strip_prefix("logical_") {
        let truths = Vec::from_iter(values.map(|x| Int((x != Int(0)).into())));
        return Int(fold(op, ty, truths.into_iter()).int() & 1);
    }
    if ty.kind == Kind::Float {
        let values = values.map(Number::float);
        return Float(match op {
            "add" => values.sum(),
            "mul" => values.product(),
            "min" => values.fold(f64::INFINITY, f64::min),
            _ => values.fold(f64::NEG_INFINITY, f64::max),
        });
    }
    let (least, greatest) = limits(ty);
    let values = values.map(Number::int);
    Number::wrap(
        ty,
        match op {
            "add" => values.sum(),
            "mul" => values.fold(1, i128::wrapping_mul),
            "min" => values.fold(greatest, i128::min),
            "max" => values.fold(least, i128::max),
            "and" => values.fold(-1, |x, y| x & y),
            "or" => values.fold(0, |x, y| x | y),
            _ => values.fold(0, |x, y| x ^ y),
        },
    )
}

/// One element of a call, as a work-item makes it.
struct Call<'a> {
    /// Without `sub_group_` and `non_uniform_`.
    function: &'a str,
    ty: &'a ScalarType,
    sizes: Sizes,
    /// The first argument of each lane that makes the call.
    lanes: Vec<Option<Number>>,
    lane: usize,
}

impl Call<'_> {
    fn active(&self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Number> {
        let lanes = self.lanes.iter().enumerate();
        lanes.filter_map(move |(lane, x)| x.filter(|_| wanted(lane)))
    }

    fn mask(&self, wanted: impl Fn(usize) -> bool) -> u32 {
        (0..self.sizes.simd)
            .filter(|&lane| wanted(lane))
            .map(|lane| 1 << lane)
            .sum()
    }

    /// Of a function whose result is a ballot.
    fn ballot(&self) -> u32 {
        let own = self.lane;
        self.mask(|lane| match self.function {
            "get_eq_mask" => lane == own,
            "get_lt_mask" => lane < own,
            "get_le_mask" => lane <= own,
            "get_gt_mask" => lane > own,
            "get_ge_mask" => lane >= own,
            _ => self.active(|other| other == lane).any(|x| x != Int(0)),
        })
    }

    /// `None` where it is undefined.
    fn expected(&self) -> Option<Number> {
        let Sizes { simd, cluster } = self.sizes;
        let own = self.lane;
        let x = self.lanes[own]?;
        let at = |lane: usize| *self.lanes.get(lane)?;
        let truth = |holds: bool| Some(Int(holds.into()));
        let bits = |wanted: &dyn Fn(usize) -> bool| x.int() as u32 & self.mask(wanted);
        let count = |bits: u32| Some(Int(bits.count_ones().into()));
        let range = |prefix: &str, wanted: &dyn Fn(usize) -> bool| {
            Some(fold(
                self.function.strip_prefix(prefix)?,
                self.ty,
                self.active(wanted),
            ))
        };
        let mut all = self.active(|_| true);
        match self.function {
            "shuffle" => at(source(own, simd)),
            "shuffle_xor" => at(own ^ DELTA),
            "shuffle_up" => at(own.checked_sub(DELTA)?),
            "shuffle_down" => at(own + DELTA),
            "rotate" => at((own + DELTA) % simd),
            "clustered_rotate" => at(own / cluster * cluster + (own + DELTA) % cluster),
            "broadcast" => at(DELTA),
            "broadcast_first" => all.next(),
            "elect" => truth(self.active(|lane| lane < own).next().is_none()),
            "any" => truth(all.any(|x| x != Int(0))),
            "all" => truth(all.all(|x| x != Int(0))),
            "all_equal" => truth(all.all(|other| other == x)),
            "inverse_ballot" => count(bits(&|lane| lane == own)),
            "ballot_bit_extract" => count(bits(&|lane| lane == source(own, simd))),
            "ballot_bit_count" => count(bits(&|_| true)),
            "ballot_inclusive_scan" => count(bits(&|lane| lane <= own)),
            "ballot_exclusive_scan" => count(bits(&|lane| lane < own)),
            "ballot_find_msb" => Some(Int(bits(&|_| true).checked_ilog2()?.into())),
            "ballot_find_lsb" => {
                let first = (0..simd).find(|&wanted| bits(&|lane| lane == wanted) != 0)?;
                Some(Int(first as i128))
            }
            function => {
                let found = range("reduce_", &|_| true)
                    .or_else(|| range("scan_inclusive_", &|lane| lane <= own))
                    .or_else(|| range("scan_exclusive_", &|lane| lane < own))
                    .or_else(|| {
                        range("clustered_reduce_", &|lane| lane / cluster == own / cluster)
                    });
                Some(found.unwrap_or_else(|| panic!("`{function}` has no reference yet")))
            }
        }
    }
}

/// Floats have the same sum and product in any order. Predicates and votes are mostly alike.
fn argument(signature: &Signature, ty: &ScalarType, rng: &mut fastrand::Rng) -> Number {
    let name = &signature.name;
    let is_vote =
        name.ends_with("all_equal") || signature.parameters.iter().any(|each| each.name == "holds");
    let is_rare = rng.u8(..6) == 0;
    let number = match ty.kind {
        _ if is_vote => 6 * i8::from(is_rare != (name.ends_with("all") || name.ends_with("and"))),
        Kind::Float if name.ends_with("mul") => {
            [1, -1, 1, -1, 1, 2][rng.usize(..5) + usize::from(is_rare)]
        }
        Kind::Float => rng.i8(-15..16),
        _ if name.ends_with("mul") => return Number::wrap(ty, Number::random(ty, rng).int() | 1),
        _ => return Number::random(ty, rng),
    };
    if ty.kind == Kind::Float {
        Float(number.into())
    } else {
        Int(number.into())
    }
}

fn check(gpu: &Gpu, signature: &Signature, sizes: Sizes, kernel: &Kernel) -> Result<(), String> {
    let mut rng = fastrand::Rng::with_seed(11);
    let (ty, input_width) = vector_type(input_type(signature));
    let (result, width) = vector_type(&signature.result);
    let [input_room, room] = [input_width, width].map(usize::next_power_of_two);
    let function = &signature
        .name
        .replace("sub_group_", "")
        .replace("non_uniform_", "");
    let gives_ballot = function == "ballot" || function.ends_with("_mask");
    for density in DENSITIES {
        let calls = Vec::from_iter((0..ITEMS).map(|_| u8::from(rng.usize(..8) < density)));
        let input =
            Vec::from_iter((0..ITEMS * input_room).map(|_| argument(signature, ty, &mut rng)));
        let output = gpu.zeros::<u8>(ITEMS * room * number::bytes(result));
        let values = gpu.buffer(&number::encode(ty, &input));
        launched(kernel.try_run(([ITEMS], [ITEMS]), &[&values, &output, &gpu.buffer(&calls)]))?;
        let output = number::decode(result, &output.read());
        let callers = (0..ITEMS).filter(|&id| calls[id] != 0);
        for (id, element) in callers.flat_map(|id| (0..width).map(move |element| (id, element))) {
            let lane = id % sizes.simd;
            let members = id - lane..ITEMS.min(id - lane + sizes.simd);
            let given = |id: usize| {
                (calls[id] != 0).then(|| input[id * input_room + element % input_width])
            };
            let call = Call {
                function,
                ty,
                sizes,
                lanes: members.map(given).collect(),
                lane,
            };
            let wanted = match gives_ballot {
                true => Some(Int(if element == 0 {
                    call.ballot().into()
                } else {
                    0
                })),
                false => call.expected(),
            };
            let got = output[id * room + element];
            if wanted.is_some_and(|wanted| wanted != got) {
                return Err(format!(
                    "with {sizes:?} and {:?}, lane {lane} has {got:?}, not {wanted:?}",
                    call.lanes
                ));
            }
        }
    }
    Ok(())
}

fn check_all(gpu: &Gpu, chosen: &[&Overload], sizes: impl Fn(&Signature) -> Sizes) {
    check_each(
        gpu,
        chosen,
        |Overload { signature, .. }| kernel_text(signature, sizes(signature)),
        |Overload { signature, .. }, kernel| check(gpu, signature, sizes(signature), kernel),
    );
}

#[test]
fn shuffles_and_rotations() {
    on_every_platform(|gpu| check_all(gpu, &overloads(gpu, "sub_group_shuffle"), Sizes::of));
}

#[test]
fn votes_ballots_and_arithmetic() {
    on_every_platform(|gpu| check_all(gpu, &overloads(gpu, "sub_group_non_uniform"), Sizes::of));
}

/// Each width has its own regions, and each generation its own rules for them.
#[test]
fn every_width_reduces_and_scans() {
    let family = super::BUILTINS.family("sub_group_non_uniform").unwrap();
    let wanted = [
        "uniform_reduce_min(uint)",
        "inclusive_add(float)",
        "exclusive_max(int)",
        "clustered_reduce_xor(int, uint)",
    ];
    let is_wanted = |overload: &&Overload| {
        wanted
            .iter()
            .any(|end| overload.signature.key().ends_with(end))
    };
    let chosen = Vec::from_iter(family.overloads().filter(is_wanted));
    assert_eq!(chosen.len(), wanted.len());
    on_platforms(&["ivb", "hsw", "chv", "skl"], |gpu| {
        for simd in [8, 16, 32] {
            check_all(gpu, &chosen, |_| Sizes {
                simd,
                cluster: simd / 2,
            });
        }
    });
}
