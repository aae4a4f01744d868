//! Messages to the data port and the sampler.

use cruller_commands::messages::*;
use cruller_instructions::{Opcode, Type as Ty};
use cruller_platforms::Feature;
use cruller_program::Surface;

use super::builder::HALF;
use super::{Lanes, Selector, Val};
use crate::ir::{Atomic, Op, Space, Type, Value};
use crate::mir::{self, Class, Effect, Inst, Memory, Operand, REGISTER, Reg, Send};

/// What a payload has for each lane.
#[derive(Clone, Copy, PartialEq)]
enum Item {
    Value(Value),
    Zero,
}

/// A message for all lanes, before it is cut into runs.
pub(super) struct Request<'a> {
    /// The most lanes in one message.
    width: u8,
    /// The header of a typed message.
    header: bool,
    address: &'a [Item],
    data: &'a [Item],
    /// Elements for each lane in the response, and their type.
    pub results: (u8, Ty),
    pub effect: Effect,
    pub latency: u32,
}

pub(super) fn position<T: PartialEq>(table: &mut Vec<T>, entry: T) -> u32 {
    let known = table.iter().position(|other| *other == entry);
    known.unwrap_or_else(|| {
        table.push(entry);
        table.len() - 1
    }) as u32
}

fn items(values: &[Value]) -> Vec<Item> {
    values.iter().map(|&value| Item::Value(value)).collect()
}

fn atomic_op(atomic: Atomic) -> AtomicOp {
    match atomic {
        Atomic::Add => AtomicOp::Add,
        Atomic::Sub => AtomicOp::Sub,
        Atomic::And => AtomicOp::And,
        Atomic::Or => AtomicOp::Or,
        Atomic::Xor => AtomicOp::Xor,
        Atomic::SMin => AtomicOp::Imin,
        Atomic::SMax => AtomicOp::Imax,
        Atomic::UMin => AtomicOp::Umin,
        Atomic::UMax => AtomicOp::Umax,
        Atomic::Exchange => AtomicOp::Mov,
        Atomic::CompareExchange => AtomicOp::Cmpwr,
    }
}

/// The bits of the channels after the first `count`.
pub(super) fn channels_after(count: usize) -> u32 {
    0xf << count & 0xf
}

impl Selector<'_> {
    pub(super) fn access(&mut self, value: Value) -> Option<Val> {
        let (inst, platform) = (&self.function[value], self.target.platform);
        let space = inst.op.space()?;
        let (bti, memory, latency) = match space {
            Space::Registers(array) => return self.access_array(value, array),
            Space::Local => (BTI_SLM, Memory::Local, platform.latency_slm),
            Space::Global => (BTI_STATELESS, Memory::Global, platform.latency_data_cache),
            Space::Private => (
                self.needs.bind(Surface::Private),
                Memory::Private,
                platform.latency_data_cache,
            ),
            Space::Surface(buffer) => (
                self.needs.bind(Surface::Buffer(buffer)),
                Memory::Global,
                platform.latency_data_cache,
            ),
        };
        self.needs.stateless |= space == Space::Global;
        let a64 = self.function[inst.args[0]].ty == Type::I64;
        let operands = items(&inst.args);
        let mut request = Request {
            width: if a64 && !self.target.has(Feature::A64Simd16) {
                8
            } else {
                HALF
            },
            header: false,
            address: &operands[..1],
            data: &operands[1..],
            results: (0, Ty::UD),
            effect: Effect::Writes(memory),
            latency,
        };
        let (access, ty, count) = match inst.op {
            Op::Load { access, count } => (access, inst.ty, usize::from(count)),
            Op::Store(access) => (access, self.function[inst.args[1]].ty, inst.args.len() - 1),
            _ => return self.atomic(value, bti, a64, request),
        };
        let is_load = inst.op.is_tuple();
        if is_load {
            request.results.0 = count as u8;
            request.effect = match (access.volatile, access.invariant) {
                (true, _) => Effect::Writes(memory),
                (_, true) => Effect::None,
                _ => Effect::Reads(memory),
            };
        }
        let aligned = ty == Type::I32 && access.align >= 4;
        let consecutive = is_load
            && self.b.lanes == Lanes::SCALAR
            && !a64
            && count >= if aligned { 4 } else { 2 };
        let results = if consecutive && aligned && matches!(space, Space::Surface(_)) {
            self.block_read(inst.args[0], bti, &request)
        } else if consecutive {
            self.read_across_lanes(inst.args[0], bti, aligned, &request)
        } else if aligned {
            self.send(&request, |run| {
                let control = UntypedControl {
                    bti,
                    disabled_channels: channels_after(count),
                    lanes: run.count.max(8).into(),
                };
                match (a64, is_load) {
                    (false, true) => Message::UntypedRead(control),
                    (false, false) => Message::UntypedWrite(control),
                    (true, true) => Message::A64UntypedRead(control),
                    (true, false) => Message::A64UntypedWrite(control),
                }
            })
        } else {
            self.send(&request, |run| {
                let (lanes, bytes) = (run.count.max(8).into(), ty.bytes());
                let near = ByteScatteredControl { bti, lanes, bytes };
                let far = A64ScatteredControl {
                    bti,
                    element_bytes: 1,
                    elements: bytes,
                    lanes,
                    invalidate: false,
                };
                match (a64, is_load) {
                    (false, true) => Message::ByteScatteredRead(near),
                    (false, false) => Message::ByteScatteredWrite(near),
                    (true, true) => Message::A64ScatteredRead(far),
                    (true, false) => Message::A64ScatteredWrite(far),
                }
            })
        };
        self.tuples.insert(value, results);
        None
    }

    fn atomic(&mut self, value: Value, bti: u32, a64: bool, mut request: Request) -> Option<Val> {
        let inst = &self.function[value];
        let Op::Atomic(atomic, _) = inst.op else {
            return None;
        };
        let step = self
            .function
            .constant(inst.args[1])
            .map(|bits| inst.ty.signed(bits));
        let op = match (atomic, step) {
            (Atomic::Add, Some(1)) | (Atomic::Sub, Some(-1)) => AtomicOp::Inc,
            (Atomic::Add, Some(-1)) | (Atomic::Sub, Some(1)) => AtomicOp::Dec,
            _ => atomic_op(atomic),
        };
        if matches!(op, AtomicOp::Inc | AtomicOp::Dec) {
            request.data = &[];
        }
        let returns = self.uses[value.index()] > 0;
        request.results = (returns.into(), self.bits_type(inst.ty));
        request.width = if a64 { 8 } else { HALF };
        if bti != BTI_SLM {
            request.latency = self.target.platform.latency_atomic;
        }
        let results = self.send(&request, |run| match a64 {
            true => Message::A64Atomic(A64AtomicControl {
                bti,
                op,
                bytes: inst.ty.bytes(),
                returns,
            }),
            false => Message::UntypedAtomic(AtomicControl {
                bti,
                op,
                lanes: run.count.into(),
                returns,
            }),
        });
        results.first().map(|&old| self.as_type(old, inst.ty))
    }

    pub(super) fn image(&mut self, value: Value) -> Option<Val> {
        let inst = &self.function[value];
        let mut operands = items(&inst.args);
        let lod_zero = self.target.has(Feature::SamplerLodZero);
        let (image, sampler, op) = match inst.op {
            Op::Sample { image, sampler } => {
                let op = if lod_zero {
                    SamplerOp::SampleLz
                } else {
                    SamplerOp::SampleLod
                };
                operands.splice(..0, (!lod_zero).then_some(Item::Zero));
                (image, position(&mut self.needs.samplers, sampler), op)
            }
            Op::ImageLoad { image } => {
                if !lod_zero {
                    let level = if self.target.has(Feature::LdLodAfterV) {
                        2
                    } else {
                        1
                    };
                    operands.resize(operands.len().max(level), Item::Zero);
                    operands.insert(level, Item::Zero);
                }
                (
                    image,
                    0,
                    if lod_zero {
                        SamplerOp::LdLz
                    } else {
                        SamplerOp::Ld
                    },
                )
            }
            Op::ImageStore { image } => return self.image_store(image, &operands),
            _ => return None,
        };
        let bti = self.needs.bind(Surface::Sampled(image));
        let (address, data) = operands.split_at(1);
        let latency = self.target.platform.latency_sampler;
        let request = Request {
            width: HALF,
            header: false,
            address,
            data,
            results: (4, Ty::UD),
            effect: Effect::None,
            latency,
        };
        let results = self.send(&request, |run| {
            Message::Sample(SamplerControl {
                bti,
                sampler,
                op,
                lanes: run.count.into(),
                ..Default::default()
            })
        });
        self.tuples.insert(value, results);
        None
    }

    fn image_store(&mut self, image: u32, operands: &[Item]) -> Option<Val> {
        let bti = self.needs.bind(Surface::Storage(image));
        let (address, data) = operands.split_at(operands.len() - 4);
        let (effect, latency) = (
            Effect::Writes(Memory::Global),
            self.target.platform.latency_data_cache,
        );
        let request = Request {
            width: 8,
            header: true,
            address,
            data,
            results: (0, Ty::UD),
            effect,
            latency,
        };
        self.send(&request, |run| {
            let slots = if run.first % HALF == 0 {
                SlotGroup::Low
            } else {
                SlotGroup::High
            };
            Message::TypedWrite(TypedControl {
                bti,
                disabled_channels: 0,
                slots,
            })
        });
        None
    }

    /// Sends one message for each run of lanes, and gives the elements of their responses.
    fn send(&mut self, request: &Request, message: impl Fn(Lanes) -> Message) -> Vec<Val> {
        let (lanes, (count, ty)) = (self.b.lanes, request.results);
        let element_bytes = |run: Lanes| u32::from(run.count.max(8)) * ty.size() as u32;
        // A response is laid out as values are, unless runs are narrower than those and have several elements.
        let in_place = request.width >= lanes.count.min(HALF) || count == 1;
        let whole: Vec<Reg> = lanes
            .runs(HALF)
            .map(|half| self.area(half, u32::from(count) * element_bytes(half), ty))
            .collect();
        let element = |index: u32| {
            let skip = index
                * element_bytes(Lanes {
                    count: lanes.count.min(HALF),
                    ..lanes
                });
            Val([0, whole.len() - 1].map(|half| {
                Operand::Reg(Reg {
                    offset: skip,
                    ..whole[half]
                })
            }))
        };
        for run in lanes.runs(request.width) {
            let response = u32::from(count) * element_bytes(run);
            let dst = match count {
                0 => Operand::Null(Ty::UD),
                _ if in_place => element(0).at(run.first),
                _ => self.area(run, response, ty).into(),
            };
            let shares = request.data.iter().any(|item| {
                request
                    .address
                    .iter()
                    .any(|other| self.same_register(*item, *other))
            });
            let payloads =
                if self.target.has(Feature::SplitSends) && !request.data.is_empty() && !shares {
                    [
                        self.payload(run, request.header, request.address),
                        self.payload(run, false, request.data),
                    ]
                } else {
                    [
                        self.payload(
                            run,
                            request.header,
                            &[request.address, request.data].concat(),
                        ),
                        (Operand::None, 0),
                    ]
                };
            let send = Send {
                message: message(run),
                header: request.header,
                payloads: payloads.map(|payload| payload.1),
                response: (response / REGISTER) as u8,
                effect: request.effect,
                ends_thread: false,
                latency: request.latency,
            };
            self.b.push_run(
                run,
                Inst::new(mir::Op::Send(send), dst, &payloads.map(|payload| payload.0)),
            );
            for index in (0..u32::from(count)).filter(|_| !in_place) {
                let part = dst.map_reg(|reg| Reg {
                    offset: index * element_bytes(run),
                    ..reg
                });
                self.b.push_run(
                    run,
                    Inst::alu(Opcode::Mov, element(index).at(run.first), &[part]),
                );
            }
        }
        (0..count.into()).map(element).collect()
    }

    /// The two payloads of a split send must not overlap.
    fn same_register(&mut self, a: Item, b: Item) -> bool {
        let (Item::Value(a), Item::Value(b)) = (a, b) else {
            return false;
        };
        let [a, b] = [a, b].map(|value| {
            self.views[value.index()]
                .and_then(Val::reg)
                .map(|reg| (reg.vreg, reg.offset / REGISTER))
        });
        a.is_some() && a == b
    }

    /// New registers for the lanes of one message.
    fn area(&mut self, run: Lanes, bytes: u32, ty: Ty) -> Reg {
        let vreg = self.b.program.add_register(
            bytes,
            if run.no_mask {
                Class::Shared
            } else {
                Class::Lanes
            },
        );
        Reg::new(
            vreg,
            0,
            if run.count == 1 { 0 } else { ty.size() as u8 },
            ty,
        )
    }

    /// The registers that hold `items` for one run of lanes, and how many they are.
    fn payload(&mut self, run: Lanes, header: bool, items: &[Item]) -> (Operand, u8) {
        let type_of = |item: &Item| {
            if let Item::Value(value) = *item {
                self.bits_type(self.function[value].ty)
            } else {
                Ty::UD
            }
        };
        let types: Vec<Ty> = items.iter().map(type_of).collect();
        let size = |ty: Ty| u32::from(run.count.max(8)) * ty.size() as u32;
        let mut offset = if header { REGISTER } else { 0 };
        let bytes = offset + types.iter().map(|&ty| size(ty)).sum::<u32>();
        let registers = (bytes / REGISTER) as u8;
        if let (false, &[Item::Value(only)]) = (header, items)
            && !self.uniformity.is_uniform(only)
        {
            return (self.plain(only).at(run.first), registers);
        }
        let area = self.area(run, bytes, Ty::UD);
        if header {
            let mask = self.place(SurfaceHeader::SAMPLE_MASK);
            let slot = Reg {
                offset: 4 * mask.dword as u32,
                stride: 0,
                ..area
            };
            self.b.push_run(
                Lanes::unmasked(8),
                Inst::alu(Opcode::Mov, area.into(), &[Val::imm(Ty::UD, 0).at(0)]),
            );
            self.b.push_run(
                Lanes::SCALAR,
                Inst::alu(
                    Opcode::Mov,
                    slot.into(),
                    &[Val::imm(Ty::UD, mask.mask().into()).at(0)],
                ),
            );
        }
        for (item, ty) in items.iter().zip(types) {
            let slot = Reg {
                offset,
                ty,
                stride: if run.count == 1 { 0 } else { ty.size() as u8 },
                ..area
            };
            let copy = match *item {
                Item::Value(value) => self.copy_of(Val::same(slot), value),
                Item::Zero => Inst::alu(Opcode::Mov, Val::same(slot), &[Val::imm(ty, 0)]),
            };
            self.b.push_run(
                run,
                Inst {
                    dst: copy.dst.at(0),
                    ..copy.map(|val| val.at(run.first))
                },
            );
            offset += size(ty);
        }
        (area.into(), registers)
    }
}
