//! The host code against the portable path, on seeded random instructions and messages.

use std::collections::BTreeMap;

use cruller_commands::messages::{self, AtomicOp, BTI_SLM, BTI_STATELESS, Lengths};
use cruller_instructions::{
    CondMod, Dst, Flag, Instruction, Location, MathFn, Message, Opcode, PredCtrl, RegSrc, Region,
    Register, Src, Type,
};
use fastrand::Rng;

use super::super::thread::at;
use super::{Bench, MEMORY, Ran};

const INTEGERS: [Type; 12] = {
    use Type::*;
    [D, D, D, UD, UD, UD, W, UW, B, UB, Q, UQ]
};
const FLOATS: [Type; 5] = [Type::F, Type::F, Type::F, Type::DF, Type::HF];

fn pick<T: Copy>(random: &mut Rng, all: &[T]) -> T {
    all[random.usize(..all.len())]
}

/// Dwords that are often at an edge as integers, floats or the upper half of doubles.
fn dword(random: &mut Rng) -> u32 {
    let edges = [
        0,
        1,
        0x7fff_ffff,
        0x8000_0000,
        u32::MAX,
        0x7f80_0000,
        0x0080_0000,
        0x4f00_0000,
        0x4f80_0000,
        0x41e0_0000,
    ];
    match random.u8(..5) {
        0 => pick(random, &edges),
        1 => random.i32(-40..70).cast_unsigned(),
        2 => (random.f32() * 8.0 - 4.0).to_bits(),
        _ => random.u32(..),
    }
}

fn source(random: &mut Rng, ty: Type) -> RegSrc {
    let stride = pick(random, &[0, 1, 1, 1, 1, 2, 4]);
    let byte = if random.bool() {
        0
    } else {
        random.usize(..32 / ty.size()) * ty.size()
    };
    let mut src = RegSrc::grf(random.u8(8..16), byte, Region::strided(stride), ty);
    if random.u8(..24) == 0 {
        src.loc = Register::Acc(0).into();
    } else if random.u8(..12) == 0 {
        src.loc = Location::Indirect {
            sub: pick(random, &[0, 0, 2]),
            offset: random.i16(-8..8) * 4,
        };
        src.region = if random.bool() {
            src.region
        } else {
            Region::strided(Region::PER_ROW)
        };
    }
    RegSrc {
        negate: random.u8(..5) == 0,
        abs: random.u8(..8) == 0,
        ..src
    }
}

fn instruction(random: &mut Rng) -> Instruction {
    use Opcode::*;
    let float = random.bool();
    let opcode = match float {
        true => pick(
            random,
            &[
                Mov, Mov, Mov, Sel, Cmp, Add, Mul, Mad, Csel, Math, Frc, Rndd, Rndu, Rnde, Rndz,
            ],
        ),
        false => pick(
            random,
            &[
                Mov, Mov, Sel, Cmp, Add, Mul, And, Or, Xor, Not, Shl, Shr, Asr, Mach, Addc, Subb,
                Lzd, Cbit, Fbl, Math,
            ],
        ),
    };
    let all: &[Type] = if float { &FLOATS } else { &INTEGERS };
    let first = pick(random, all);
    let second = if float || random.bool() {
        first
    } else {
        pick(random, all)
    };
    let result = match random.u8(..4) {
        0 | 1 if opcode == Mov => pick(random, &[&FLOATS[..], &INTEGERS].concat()),
        0 => pick(random, all),
        _ => first,
    };
    let lanes = pick(random, &[1, 2, 4, 8, 8, 8, 16, 16, 16, 32]);
    let byte = if random.u8(..3) == 0 {
        random.usize(..32 / result.size()) * result.size()
    } else {
        0
    };
    let dst = match random.u8(..12) {
        0 => Dst::null(result),
        1 => Dst::new(Register::Acc(0), result),
        _ => Dst::grf(random.u8(8..16), byte, result).with_stride(pick(random, &[1, 1, 1, 2, 4])),
    };
    let last = |random: &mut Rng, ty| match random.u8(..8) {
        0 | 1 => Src::imm(
            ty,
            u64::from(dword(random)) << 32 | u64::from(dword(random)),
        ),
        2 if !float => Src::imm(pick(random, &[Type::V, Type::UV]), random.u64(..)),
        _ => source(random, ty).into(),
    };
    let mut instruction = match opcode.sources() {
        _ if opcode == Math => {
            use MathFn::*;
            let function = if float {
                pick(random, &[Inv, Log, Exp, Sqt, Rsqt, Sin, Cos, Fdiv])
            } else {
                pick(random, &[Iqot, Irem])
            };
            let b = if function.sources() == 2 {
                source(random, second).into()
            } else {
                Src::None
            };
            Instruction::math(function, lanes, dst, source(random, first), b)
        }
        1 => Instruction::unary(opcode, lanes, dst, last(random, first)),
        2 => Instruction::binary(
            opcode,
            lanes,
            dst,
            source(random, first),
            last(random, second),
        ),
        _ => Instruction::ternary(opcode, lanes, dst, [(); 3].map(|()| source(random, first))),
    };
    let flag = Flag::new(random.u8(..2), random.u8(..2));
    if random.u8(..3) == 0 || matches!(opcode, Cmp | Csel) {
        use CondMod::*;
        instruction = instruction.with_cond_mod(pick(random, &[Eq, Ne, Gt, Ge, Lt, Le, Un]), flag);
    }
    if random.u8(..3) == 0 || (opcode == Sel && instruction.cond_mod.is_none()) {
        let control = pick(
            random,
            &[PredCtrl::Normal, PredCtrl::Normal, PredCtrl::Any4h],
        );
        instruction = instruction.predicated_by(control, flag, random.bool());
    }
    let channel_offset = if lanes <= 8 && random.bool() { 8 } else { 0 };
    Instruction {
        saturate: random.u8(..6) == 0,
        no_mask: random.u8(..4) == 0,
        channel_offset,
        ..instruction
    }
}

fn is_nan(ty: Type, bits: u64) -> bool {
    match ty {
        Type::HF => half::f16::from_bits(bits as u16).is_nan(),
        Type::F => f32::from_bits(bits as u32).is_nan(),
        Type::DF => f64::from_bits(bits).is_nan(),
        _ => false,
    }
}

/// Runs code both ways, unless the portable path refuses it.
fn both(bench: &mut Bench, code: &[u8]) -> Option<[Ran; 2]> {
    let [portable, fast] = [true, false].map(|portable| {
        bench.options.portable = portable;
        bench.run_code(code.to_vec(), None)
    });
    let portable = portable.ok()?;
    assert!(portable.vectorised.is_empty());
    Some([portable, fast.unwrap()])
}

#[test]
fn arithmetic_is_the_same_on_both_paths() {
    let mut random = Rng::with_seed(7);
    // For each opcode, how many instructions the vector path ran.
    let mut compared = BTreeMap::<Opcode, u32>::new();
    let mut benches = ["skl", "skl", "hsw", "ivb"].map(|name| {
        let bench = Bench::new(name);
        let prologue = "(W) mov (1|M0) f0.0<1>:ud r2.0<0;1,0>:ud
                        (W) mov (1|M0) f1.0<1>:ud r2.1<0;1,0>:ud
                        (W) mul (8|M0) acc0.0<1>:d r3.0<8;8,1>:d r4.0<8;8,1>:uw
                        (W) and (8|M0) a0.0<1>:uw r6.0<8;8,1>:uw 0x2f8:uw
                        (W) mov (1|M0) cr0.0<1>:ud r5.0<0;1,0>:ud {Switch}";
        (bench.assemble(prologue), bench)
    });
    for _ in 0..40_000 {
        let (frame, bench) = &mut benches[random.usize(..4)];
        let instruction = instruction(&mut random);
        let (prologue, end) = frame.split_at(frame.len() - 16);
        let mut code = prologue.to_vec();
        if cruller_instructions::encode(bench.platform, &instruction, &mut code).is_err() {
            continue;
        }
        code.extend(end);
        for bytes in bench.registers[64..24 * 32].chunks_mut(4) {
            bytes.copy_from_slice(&dword(&mut random).to_le_bytes());
        }
        *bench = bench.clone().with(
            5,
            pick(&mut random, &[0u32, 0x40, 0x40, 0x4c0, 0x4c0, 0x4d0]),
        );
        bench.masks = vec![if random.bool() {
            0xffff
        } else {
            random.u32(1..0xffff)
        }];
        let Some([portable, fast]) = both(bench, &code) else {
            continue;
        };
        let step = prologue.len() / Instruction::FULL_BYTES;
        *compared.entry(instruction.opcode).or_default() +=
            u32::from(fast.vectorised.contains(&step));

        // Which NaN comes out is not defined.
        let size = instruction.dst.ty.size();
        let is_nan = |bits| is_nan(instruction.dst.ty, bits);
        for offset in (0..usize::from(at::SPARE_FLAG)).step_by(size) {
            let [a, b] = [&portable, &fast].map(|ran| ran.threads[0].element(offset, size));
            assert!(
                a == b || (is_nan(a) && is_nan(b)),
                "{}: `{instruction}`: byte {offset} is {b:#x}, not {a:#x}",
                bench.platform
            );
        }
    }
    let total: u32 = compared.values().sum();
    assert!(
        total > 5_000 && compared.values().all(|&count| count >= 10),
        "too few took the vector path, which needs AVX2, FMA and F16C: {compared:?}"
    );
}

/// Long blocks make values wait in the host's registers and on its stack, and make the host flush denormals.
#[test]
fn runs_of_instructions_are_the_same_on_both_paths() {
    let mut random = Rng::with_seed(11);
    let mut compiled = 0;
    for round in 0..400 {
        let mut bench = Bench::new(pick(&mut random, &["skl", "hsw"]));
        bench.options.strict = round % 8 == 0;
        let end = bench.assemble("");
        for bytes in bench.registers[64..24 * 32].chunks_mut(4) {
            bytes.copy_from_slice(&dword(&mut random).to_le_bytes());
        }
        bench.masks = vec![pick(&mut random.clone(), &[0xffff, random.u32(1..0xffff)])];
        bench.options.portable = true;
        let mut code = Vec::new();
        for _ in 0..150 {
            let next = instruction(&mut random);
            let types = || {
                next.sources()
                    .filter_map(|src| src.ty())
                    .chain([next.dst.ty])
            };
            let mut longer = code.clone();
            if types().any(|ty| ty == Type::DF && round % 2 == 0)
                || cruller_instructions::encode(bench.platform, &next, &mut longer).is_err()
            {
                continue;
            }
            // Which NaN comes out is not defined, and a later instruction would read its bits.
            let Ok(ran) = bench.run_code([&longer[..], &end].concat(), None) else {
                continue;
            };
            let size = next.dst.ty.size();
            let first = next.dst.loc.grf_byte().unwrap_or(at::ACC.into());
            let mut written = (0..usize::from(next.exec_size))
                .map(|lane| first + lane * size * usize::from(next.dst.stride));
            if !written.any(|offset| is_nan(next.dst.ty, ran.threads[0].element(offset, size))) {
                code = longer;
            }
        }
        code.extend(end);
        let [portable, fast] = both(&mut bench, &code).unwrap();
        compiled += fast.vectorised.len();
        let [expected, got] =
            [&portable, &fast].map(|ran| &ran.threads[0].0[..at::SPARE_FLAG.into()]);
        let listing = || cruller_instructions::disassemble(bench.platform, &code).unwrap();
        assert_eq!(
            expected.iter().zip(got).position(|(a, b)| a != b),
            None,
            "round {round}:\n{}",
            listing()
        );
    }
    assert!(
        compiled > 5_000,
        "only {compiled} instructions were compiled"
    );
}

/// A message, its bytes in an address, its lanes, and the values that each lane sends and gets back.
fn message(random: &mut Rng) -> (messages::Message, u32, u32, [u32; 2]) {
    use messages::Message::*;
    let bti = pick(random, &[BTI_SLM, BTI_STATELESS]);
    let lanes = pick(random, &[8, 16]);
    let channels = random.u32(1..16);
    let untyped = messages::UntypedControl {
        bti,
        lanes,
        disabled_channels: !channels & 0xf,
    };
    let bytes = messages::ByteScatteredControl {
        bti,
        lanes,
        bytes: pick(random, &[1, 2, 4]),
    };
    let op = pick(
        random,
        &[
            AtomicOp::Add,
            AtomicOp::Imin,
            AtomicOp::Cmpwr,
            AtomicOp::Predec,
        ],
    );
    let count = channels.count_ones();
    match random.u8(..7) {
        0 => (UntypedRead(untyped), 4, lanes, [0, count]),
        1 => (UntypedWrite(untyped), 4, lanes, [count, 0]),
        2 => (A64UntypedRead(untyped), 8, lanes, [0, count]),
        3 => (A64UntypedWrite(untyped), 8, lanes, [count, 0]),
        4 => (ByteScatteredRead(bytes), 4, lanes, [0, 1]),
        5 => (ByteScatteredWrite(bytes), 4, lanes, [1, 0]),
        _ => (
            UntypedAtomic(messages::AtomicControl {
                bti,
                op,
                lanes,
                returns: true,
            }),
            4,
            lanes,
            [2, 1],
        ),
    }
}

#[test]
fn messages_are_the_same_on_both_paths() {
    let mut random = Rng::with_seed(8);
    let mut compared = 0;
    let mut bench = Bench::new("skl");
    let end = bench.assemble("");
    for _ in 0..2_000 {
        random.fill(&mut bench.registers[64..]);
        random.fill(&mut bench.memory);
        bench.options.strict = random.u8(..4) == 0;
        bench.masks = vec![if random.bool() {
            0xffff
        } else {
            random.u32(1..0xffff)
        }];
        let mut code = Vec::new();
        for payload in [10, 30, 50, 70] {
            let (message, address_bytes, lanes, [sent, returned]) = message(&mut random);
            let lengths = Lengths {
                header: false,
                payload: lanes * (address_bytes + 4 * sent) / 32,
                response: lanes * returned / 8,
            };
            let (port, descriptor) = message.encode(bench.platform.generation, lengths).unwrap();
            let base = if address_bytes == 4 && descriptor as u8 == BTI_SLM as u8 {
                0
            } else {
                MEMORY
            };
            // Now and then some lanes are misaligned, or past the end.
            let start = random.u64(..200) * 4 + u64::from(random.u8(..16) == 0);
            let step = pick(&mut random, &[0, 4, 4, 16, 1]);
            for lane in 0..u64::from(lanes) {
                let address = base
                    + if step == 1 {
                        random.u64(..252) * 4
                    } else {
                        start + lane * step
                    };
                let at = usize::from(payload) * 32 + (lane as u32 * address_bytes) as usize;
                bench.registers[at..][..address_bytes as usize]
                    .copy_from_slice(&address.to_le_bytes()[..address_bytes as usize]);
            }
            let dst = Dst::new(
                Location::grf(payload + pick(&mut random, &[0, 12]), 0),
                Type::UD,
            );
            let send = Instruction::send(
                pick(&mut random, &[1, 8, 16, 16]),
                dst,
                payload,
                Message::new(port.sfid(), descriptor),
            );
            cruller_instructions::encode(bench.platform, &send, &mut code).unwrap();
        }
        code.extend(&end);
        let Some([portable, fast]) = both(&mut bench, &code) else {
            continue;
        };
        compared += fast.vectorised.len();
        let listing = || cruller_instructions::disassemble(bench.platform, &code).unwrap();
        assert!(portable.memory == fast.memory, "{}", listing());
        assert!(
            portable.threads[0].0[..4096] == fast.threads[0].0[..4096],
            "{}",
            listing()
        );
    }
    assert!(
        compared > 1_000,
        "only {compared} messages took the vector path"
    );
}
