//! What belongs to the thread and not to a work-item: its start and end, its barriers, and moves between lanes.

use cruller_commands::messages::{
    ControlRegister, FenceControl, GatewayControl, Message, SpawnerControl, StateRegister,
    ThreadHeader,
};
use cruller_commands::{Field, Packet, Place};
use cruller_instructions::{Opcode, Register, Type as Ty};
use cruller_platforms::Rule;

use super::{Lanes, Selector, Val};
use crate::ir::{Op, Space, Type, Value};
use crate::mir::{self, Class, Effect, Inst, Operand, Program, Reg, Send};

const ONE_REGISTER: Lanes = Lanes::unmasked(8);

fn header() -> Reg {
    Reg::new(Program::HEADER, 0, 4, Ty::UD)
}

impl Selector<'_> {
    pub(super) fn place(&self, field: Field) -> Place {
        field
            .place(self.target.platform.generation)
            .expect("the platform has the fields that its features need")
    }

    /// The dword of the thread's header that has `field`.
    fn header_dword(&self, field: Field) -> Val {
        Val::same(Reg {
            offset: 4 * self.place(field).dword as u32,
            stride: 0,
            ..header()
        })
    }

    /// Sets the thread's modes, and makes the leaves that take instructions. Those that go unused are removed.
    pub(super) fn prologue(&mut self) {
        let (function, platform) = (self.function, self.target.platform);
        let uses_type = |ty| {
            function
                .insts
                .iter()
                .zip(&self.uses)
                .any(|(inst, &uses)| inst.ty == ty && uses > 0)
        };
        let modes = ControlRegister {
            double_denormals: uses_type(Type::F64),
            half_denormals: uses_type(Type::F16),
            ..ControlRegister::default()
        };
        if let Ok(bits @ 1..) = modes.encode(platform.generation) {
            let control = Val::same(Operand::Special(Register::Control, 0));
            self.b.push(Inst::alu(
                Opcode::Or,
                control,
                &[control, Val::imm(Ty::UD, bits.into())],
            ));
        }
        let uses_local = function
            .placed()
            .any(|(_, value)| function[value].op.space() == Some(Space::Local));
        if uses_local && platform.imposes(Rule::SlmOffsetInSr0) {
            let (from, to) = (
                self.place(ThreadHeader::SLM_INDEX),
                self.place(StateRegister::SLM_INDEX),
            );
            let source = [
                self.header_dword(ThreadHeader::SLM_INDEX),
                Val::imm(Ty::UD, (from.low - to.low).into()),
            ];
            self.b.push(Inst::alu(
                Opcode::Shr,
                Val::same(Operand::Special(Register::State(0), to.dword as u8)),
                &source,
            ));
        }
        self.number_lanes();
        for (index, inst) in function
            .insts
            .iter()
            .enumerate()
            .filter(|(_, inst)| inst.op.is_leaf())
        {
            let groups = [
                ThreadHeader::GROUP_X,
                ThreadHeader::GROUP_Y,
                ThreadHeader::GROUP_Z,
            ];
            self.views[index] = match inst.op {
                Op::GroupId(dimension) => Some(self.header_dword(groups[usize::from(dimension)])),
                Op::Lane => Some(self.lane_numbers[0]),
                Op::PrivateBase if self.uses[index] > 0 => {
                    let mask = Val::imm(Ty::UD, self.place(ThreadHeader::THREAD_ID).mask().into());
                    let id = self.b.alu(
                        Opcode::And,
                        Ty::UD,
                        &[self.header_dword(ThreadHeader::THREAD_ID), mask],
                    );
                    let stride = self.needs.payload.private_stride();
                    Some(
                        self.b
                            .alu(Opcode::Mul, Ty::UD, &[stride, id.retype(Ty::UW)]),
                    )
                }
                _ => None,
            };
        }
    }

    fn number_lanes(&mut self) {
        // Uniform loads may use 16 lanes of a narrower thread.
        let simd = self.b.program.simd.max(16);
        let [numbers, bytes] = [(); 2].map(|()| Reg {
            stride: 2,
            ty: Ty::UW,
            ..self.b.shared(u32::from(simd).div_ceil(16))
        });
        let from = |lane: u8| Operand::Reg(numbers).skip_lanes(lane);
        self.b.push_run(
            ONE_REGISTER,
            Inst::alu(Opcode::Mov, from(0), &[Val::imm(Ty::V, 0x7654_3210).at(0)]),
        );
        for done in [8, 16].into_iter().filter(|&done| done < simd) {
            let step = Val::imm(Ty::UW, done.into()).at(0);
            self.b.push_run(
                Lanes::unmasked(done),
                Inst::alu(Opcode::Add, from(done), &[from(0), step]),
            );
        }
        let [numbers, bytes] = [numbers, bytes].map(Val::consecutive);
        self.b.push_in(
            Lanes::unmasked(simd),
            Inst::alu(Opcode::Shl, bytes, &[numbers, Val::imm(Ty::UW, 2)]),
        );
        self.lane_numbers = [numbers, bytes];
    }

    /// A message of one register for the whole thread.
    fn signal(&mut self, send: Send, dst: Operand, payload: Reg) {
        self.b.push_run(
            ONE_REGISTER,
            Inst::new(mir::Op::Send(send), dst, &[payload.into()]),
        );
    }

    fn control_message(&self, message: Message) -> Send {
        let latency = self.target.platform.latency_gateway;
        Send {
            message,
            header: false,
            payloads: [1, 0],
            response: 0,
            effect: Effect::Orders,
            ends_thread: false,
            latency,
        }
    }

    pub(super) fn end_thread(&mut self) {
        // The last message must come from one of the last registers.
        let copy = self.b.shared(1);
        self.b.program.registers[copy.vreg.index()].fixed =
            Some(self.target.platform.registers as u8 - 1);
        self.b.push_run(
            ONE_REGISTER,
            Inst::alu(Opcode::Mov, copy.into(), &[header().into()]),
        );
        let send = self.control_message(Message::EndThread(SpawnerControl {
            keep_urb: true,
            ..Default::default()
        }));
        self.signal(
            Send {
                ends_thread: true,
                effect: Effect::Pinned,
                ..send
            },
            Operand::Null(Ty::UD),
            copy,
        );
    }

    pub(super) fn synchronize(&mut self, op: Op) -> Option<Val> {
        let one_thread = self
            .target
            .group_size
            .is_some_and(|size| crate::target::items(size) <= self.b.program.simd.into());
        if op == Op::Barrier && !one_thread {
            self.needs.barrier = true;
            let (payload, id) = (
                self.b.shared(1),
                Val::imm(Ty::UD, self.target.platform.barrier_id_mask.into()),
            );
            self.b.push_in(
                ONE_REGISTER,
                Inst::alu(
                    Opcode::And,
                    Val::same(payload),
                    &[self.header_dword(ThreadHeader::BARRIER_ID), id],
                ),
            );
            self.signal(
                self.control_message(Message::Barrier(GatewayControl::default())),
                Operand::Null(Ty::UD),
                payload,
            );
            self.b
                .push_in(Lanes::SCALAR, Inst::new(mir::Op::Wait, Val::default(), &[]));
        } else if let Op::Fence { global: true, .. } = op {
            let fence = self.control_message(Message::Fence(FenceControl {
                commit: true,
                ..Default::default()
            }));
            let done = self.b.shared(1);
            self.signal(
                Send {
                    header: true,
                    response: 1,
                    ..fence
                },
                done.into(),
                header(),
            );
            self.b.push_run(
                ONE_REGISTER,
                Inst::alu(Opcode::Mov, Operand::Null(Ty::UD), &[done.into()]),
            );
        } else {
            // Local memory serves messages in their order, so it is enough that scheduling keeps that.
            self.b.push_in(
                Lanes::SCALAR,
                Inst::new(mir::Op::Order, Val::default(), &[]),
            );
        }
        None
    }

    pub(super) fn shuffle(&mut self, value: Value, lane: Value) -> Val {
        if self.uniformity.is_uniform(value) {
            return self.view(value);
        }
        let simd = self.b.program.simd;
        if let Some(lane) = self.function.constant(lane) {
            let element = self
                .view(value)
                .at((lane % u64::from(simd)) as u8)
                .map_reg(|reg| Reg { stride: 0, ..reg });
            return self.b.alu(Opcode::Mov, Ty::D, &[Val::same(element)]);
        }
        let all = Reg::new(
            self.b
                .program
                .add_register(4 * u32::from(simd), Class::Lanes),
            0,
            4,
            Ty::UD,
        );
        let halves = Val::consecutive(all);
        self.in_lanes(self.b.all_lanes(), |s| s.copy_value(halves, value));
        let (lane, last) = (self.bits(lane), Val::imm(Ty::UW, (simd - 1).into()));
        let lane = self.register(lane).retype(Ty::UW);
        let lane = self.b.alu(Opcode::And, Ty::UW, &[lane, last]);
        let (offsets, dst) = (
            self.b
                .alu(Opcode::Shl, Ty::UW, &[lane, Val::imm(Ty::UW, 2)]),
            self.b.temp(Ty::UD),
        );
        let sources = [Val::same(Reg { stride: 0, ..all }), offsets];
        self.b
            .push(Inst::new(mir::Op::Gather(simd / 8), dst, &sources));
        dst
    }
}
