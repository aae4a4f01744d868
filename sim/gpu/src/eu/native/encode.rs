//! The host's instructions for each operation of a block.

use std::mem::offset_of;

use iced_x86::Code;
use iced_x86::Register::{AL, CL, CX, EAX, ECX, EDI, ESI, RAX, RDI, RDX, RSI, RSP};
use smallvec::SmallVec;

use super::Compiler;
use super::allocate::{Allocator, SCRATCH, Vector};
use super::assembler::{Arg, Assembler, Constant, emit};
use super::block::{Form, Kind, LANES, Op, V, VECTOR};
use super::frame::{self, registers};
use super::memory::{self, Reach};
use crate::eu::thread::lanes_of;

/// Writes the code for one lane. It is given a way from all lanes' place in memory to that lane's.
type OneLane<'a> = &'a dyn Fn(&mut Assembler, &dyn Fn(Arg) -> Arg);

const DWORD: usize = size_of::<u32>();
const HALF: u8 = VECTOR / 2;

/// Where a lane's bytes are, with its reach's memory in `rdx` and its offset in `rax`.
const REACHED: Arg = Arg::Memory(RDX, RAX, 1, 0);

fn load(a: &mut Assembler, to: Vector, from: Arg, bytes: u8) {
    match bytes {
        VECTOR => emit!(a, VEX_Vmovdqu_ymm_ymmm256, to.whole(), from),
        HALF => emit!(a, VEX_Vmovdqu_xmm_xmmm128, to.low(), from),
        8 => emit!(a, VEX_Vmovq_xmm_xmmm64, to.low(), from),
        4 => emit!(a, VEX_Vmovd_xmm_rm32, to.low(), from),
        _ => broadcast(a, to, from, bytes),
    }
}

fn broadcast(a: &mut Assembler, to: Vector, from: Arg, bytes: u8) {
    let code = match bytes {
        1 => Code::VEX_Vpbroadcastb_ymm_xmmm8,
        2 => Code::VEX_Vpbroadcastw_ymm_xmmm16,
        4 => Code::VEX_Vpbroadcastd_ymm_xmmm32,
        _ => Code::VEX_Vpbroadcastq_ymm_xmmm64,
    };
    a.emit(code, &[to.whole().into(), from]);
}

fn store(a: &mut Assembler, to: Arg, from: Vector, bytes: u8) {
    match bytes {
        VECTOR => emit!(a, VEX_Vmovdqu_ymmm256_ymm, to, from.whole()),
        HALF => emit!(a, VEX_Vmovdqu_xmmm128_xmm, to, from.low()),
        8 => emit!(a, VEX_Vmovq_xmmm64_xmm, to, from.low()),
        4 => emit!(a, VEX_Vmovd_rm32_xmm, to, from.low()),
        2 => emit!(a, VEX_Vpextrw_r32m16_xmm_imm8, to, from.low(), Arg::Byte(0)),
        _ => emit!(a, VEX_Vpextrb_r32m8_xmm_imm8, to, from.low(), Arg::Byte(0)),
    }
}

fn gather(a: &mut Assembler, to: Vector, base: Arg, offsets: Vector) {
    let all = SCRATCH[0].whole();
    emit!(a, VEX_Vpcmpeqd_ymm_ymm_ymmm256, all, all, all);
    emit!(
        a,
        VEX_Vpxor_ymm_ymm_ymmm256,
        to.whole(),
        to.whole(),
        to.whole()
    );
    emit!(
        a,
        VEX_Vpgatherdd_ymm_vm32y_ymm,
        to.whole(),
        base.indexed(offsets.whole(), 1),
        all
    );
}

fn reach(a: &mut Assembler, slot: usize) {
    let host = slot * size_of::<Reach>() + offset_of!(Reach, host);
    emit!(a, Mov_r64_rm64, RDX, Arg::at(frame::REACHES, host));
}

/// Sets the zero flag if the offsets rise by `step`. Leaves the first in `eax`, and each less that in a scratch register.
fn test_consecutive(a: &mut Assembler, offsets: Vector, step: u8) {
    let [distances, wrong] = SCRATCH.map(Vector::whole);
    let ramp: [u32; LANES as usize] = std::array::from_fn(|lane| lane as u32 * u32::from(step));
    let ramp = Arg::at(frame::CONSTANTS, a.constant(Constant(bytemuck::cast(ramp))));
    emit!(a, VEX_Vmovd_rm32_xmm, EAX, offsets.low());
    emit!(a, VEX_Vpbroadcastd_ymm_xmmm32, distances, offsets.low());
    emit!(
        a,
        VEX_Vpsubd_ymm_ymm_ymmm256,
        distances,
        offsets.whole(),
        distances
    );
    emit!(a, VEX_Vpxor_ymm_ymm_ymmm256, wrong, distances, ramp);
    emit!(a, VEX_Vptest_ymm_ymmm256, wrong, wrong);
}

impl Compiler<'_> {
    pub(super) fn encode(&mut self, ops: &[Op]) {
        let frame = self.frame;
        let mut r = Allocator::new(&mut self.a, ops);
        for (index, Op { kind, inputs, .. }) in ops.iter().enumerate() {
            if !r.start(index) {
                continue;
            }
            match *kind {
                Kind::Constant(_) => {}
                Kind::Load { at, bytes } => {
                    let to = r.result();
                    load(r.a, to, registers(at), bytes);
                }
                Kind::Broadcast { at, bytes } => {
                    let to = r.result();
                    broadcast(r.a, to, registers(at), bytes);
                }
                Kind::Bound { at, bytes } => {
                    let to = r.result();
                    broadcast(r.a, to, Arg::at(frame::REACHES, at), bytes);
                }
                Kind::Apply(form, immediate) => r.apply(form, inputs, immediate),
                Kind::EachLane(function, lanes) => {
                    for (position, &input) in inputs.iter().enumerate() {
                        let from = r.in_register(input);
                        store(
                            r.a,
                            Arg::at(RSP, position * usize::from(VECTOR)),
                            from,
                            VECTOR,
                        );
                    }
                    r.evict_all();
                    emit!(r.a, Mov_r64_rm64, RDI, RSP);
                    emit!(r.a, Mov_r32_imm32, ESI, Arg::Dword(lanes.into()));
                    emit!(r.a, Mov_r64_rm64, RDX, frame::GROUP);
                    frame.call(r.a, function as usize);
                    let to = r.result();
                    load(r.a, to, Arg::at(RSP, 0), VECTOR);
                }
                Kind::Indirect => {
                    let offsets = r.in_register(inputs[0]);
                    let to = r.fresh_result();
                    gather(r.a, to, registers(0), offsets);
                }
                Kind::Store { at, bytes } => {
                    let from = r.in_register(inputs[0]);
                    store(r.a, registers(at), from, bytes);
                }
                Kind::StoreSigns { at } => {
                    let from = r.in_register(inputs[0]);
                    emit!(r.a, VEX_Vmovmskps_r32_ymm, EAX, from.whole());
                    emit!(r.a, Mov_rm8_r8, registers(at), AL);
                }
                Kind::Guard { op } => {
                    let tested = r.in_register(inputs[0]);
                    emit!(
                        r.a,
                        VEX_Vptest_ymm_ymmm256,
                        tested.whole(),
                        r.anywhere(inputs[1])
                    );
                    let step = self.ops[op].step;
                    let next = if self.starts_block[op + 1] {
                        self.entries[op + 1]
                    } else {
                        self.general[op + 1]
                    };
                    r.a.rarely(Code::Jne_rel32_64, move |a| {
                        frame.call_handler(a, memory::miss, op, step);
                        a.jump(Code::Jmp_rel32_64, next);
                    });
                }
                Kind::Gather { slot, size } => r.gather(slot, size, inputs[0]),
                Kind::Peek { slot, skip, bytes } => {
                    let offsets = r.in_register(inputs[0]);
                    let to = r.result();
                    reach(r.a, slot);
                    emit!(r.a, VEX_Vmovd_rm32_xmm, EAX, offsets.low());
                    load(r.a, to, REACHED.plus(skip), bytes);
                }
                Kind::Pair { slot, lane } => {
                    let offset = r.in_memory(inputs[0]).plus(usize::from(lane) * DWORD);
                    let to = r.result();
                    reach(r.a, slot);
                    emit!(r.a, Mov_r32_rm32, EAX, offset);
                    load(r.a, to, REACHED, HALF);
                    emit!(r.a, Mov_r32_rm32, EAX, offset.plus(HALF.into()));
                    emit!(
                        r.a,
                        VEX_Vinserti128_ymm_ymm_xmmm128_imm8,
                        to.whole(),
                        to.whole(),
                        REACHED,
                        Arg::Byte(1)
                    );
                }
                Kind::Scatter {
                    slot,
                    size,
                    channels,
                    lanes,
                } => r.scatter(slot, size, channels, lanes, inputs),
                Kind::ScatterPairs { slot } => r.scatter_pairs(slot, inputs),
                Kind::Call { handler, op } => {
                    frame.call_handler(r.a, handler, op, self.ops[op].step)
                }
            }
            r.end();
        }
    }
}

impl Allocator<'_> {
    fn apply(&mut self, Form { code, operands }: Form, inputs: &[V], immediate: Option<u8>) {
        let adds_to_first = operands[0] == b'+';
        let mut args = SmallVec::<[Arg; 5]>::from_slice(&[Arg::Byte(0)]);
        for (&input, letter) in inputs.iter().zip(&operands[1..]).skip(adds_to_first.into()) {
            args.push(match letter {
                b'x' => self.in_register(input).low().into(),
                b'y' => self.in_register(input).whole().into(),
                _ => self.anywhere(input),
            });
        }
        args[0] = Arg::Reg(match operands[0] {
            b'+' => self.result_from(inputs[0]).whole(),
            b'x' => self.result().low(),
            _ => self.result().whole(),
        });
        args.extend(immediate.map(Arg::Byte));
        self.a.emit(code, &args);
    }

    /// Consecutive elements are one load, and so is one element for all lanes.
    fn gather(&mut self, slot: usize, size: u8, offsets: V) {
        let offsets = self.in_register(offsets);
        let to = self.fresh_result();
        let a = &mut *self.a;
        let done = a.label();
        reach(a, slot);
        test_consecutive(a, offsets, size);
        a.rarely(Code::Jne_rel32_64, move |a| {
            broadcast(a, to, REACHED, DWORD as u8);
            emit!(
                a,
                VEX_Vptest_ymm_ymmm256,
                SCRATCH[0].whole(),
                SCRATCH[0].whole()
            );
            a.jump(Code::Je_rel32_64, done);
            gather(a, to, Arg::at(RDX, 0), offsets);
            a.jump(Code::Jmp_rel32_64, done);
        });
        match size {
            1 => emit!(a, VEX_Vpmovzxbd_ymm_xmmm64, to.whole(), REACHED),
            2 => emit!(a, VEX_Vpmovzxwd_ymm_xmmm128, to.whole(), REACHED),
            _ => load(a, to, REACHED, VECTOR),
        }
        a.place(done);
    }

    fn scatter(&mut self, slot: usize, size: u8, channels: u8, lanes: u8, inputs: &[V]) {
        let (values, mask) = inputs[1..].split_at(channels.count_ones() as usize);
        let offsets = self.in_memory(inputs[0]);
        let sources = Vec::from_iter(values.iter().map(|&value| self.in_memory(value)));
        // Stores the lane that `place` picks from each value.
        let one_lane = move |a: &mut Assembler, place: &dyn Fn(Arg) -> Arg| {
            emit!(a, Mov_r32_rm32, EAX, place(offsets));
            for (&source, channel) in sources.iter().zip(lanes_of(channels.into())) {
                let to = REACHED.plus(channel * DWORD);
                emit!(a, Mov_r32_rm32, ECX, place(source));
                match size {
                    1 => emit!(a, Mov_rm8_r8, to, CL),
                    2 => emit!(a, Mov_rm16_r16, to, CX),
                    _ => emit!(a, Mov_rm32_r32, to, ECX),
                }
            }
        };
        let each_lane = move |a: &mut Assembler, one_lane: OneLane| {
            (0..usize::from(lanes)).for_each(|lane| one_lane(a, &|all| all.plus(lane * DWORD)));
        };
        reach(self.a, slot);
        let done = self.a.label();
        if let &[mask] = mask {
            let mask = self.in_register(mask);
            let a = &mut *self.a;
            let again = a.label();
            emit!(a, VEX_Vmovmskps_r32_ymm, EDI, mask.whole());
            a.place(again);
            emit!(a, Bsf_r32_rm32, ESI, EDI);
            a.jump(Code::Je_rel32_64, done);
            emit!(a, Btr_rm32_r32, EDI, ESI);
            one_lane(a, &|all| all.indexed(RSI, DWORD as u32));
            a.jump(Code::Jmp_rel32_64, again);
        } else if (usize::from(size), channels, lanes) == (DWORD, 1, LANES) {
            let [offsets, value] = [inputs[0], values[0]].map(|input| self.in_register(input));
            test_consecutive(self.a, offsets, size);
            self.a.rarely(Code::Jne_rel32_64, move |a| {
                each_lane(a, &one_lane);
                a.jump(Code::Jmp_rel32_64, done);
            });
            store(self.a, REACHED, value, VECTOR);
        } else {
            each_lane(self.a, &one_lane);
        }
        self.a.place(done);
    }

    fn scatter_pairs(&mut self, slot: usize, inputs: &[V]) {
        let offsets = self.in_memory(inputs[0]);
        let pairs = [1, 2, 3, 4].map(|position| self.in_register(inputs[position]));
        reach(self.a, slot);
        for lane in 0..usize::from(LANES) {
            emit!(self.a, Mov_r32_rm32, EAX, offsets.plus(lane * DWORD));
            match pairs.get(lane) {
                Some(&pair) => store(self.a, REACHED, pair, HALF),
                _ => emit!(
                    self.a,
                    VEX_Vextracti128_xmmm128_ymm_imm8,
                    REACHED,
                    pairs[lane % pairs.len()].whole(),
                    Arg::Byte(1)
                ),
            }
        }
    }
}
