//! Every arithmetic instruction, one lane at a time and on any host. Faster paths are tested against this one.

mod float;
pub(super) mod integer;
pub(super) mod math;
mod rounding;

use cruller_commands::Packet;
use cruller_commands::messages::ControlRegister;
use cruller_instructions::{CondMod, GRF_BYTES, Instruction, Opcode, Register, Type};
use cruller_platforms::Platform;

use super::group::Group;
use super::kernel::Action;
use super::operand::{Operand, Operands, Place};
use super::program::Flow;
use super::thread::{FlagBits, Registers, Stop, Thread, at, lanes_of};
use crate::Fault;
use rounding::Format;
pub(super) use rounding::Rounding;

/// The part of `cr0` that governs floating-point arithmetic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FloatMode {
    pub rounding: Rounding,
    pub half_denormals: bool,
    pub float_denormals: bool,
    pub double_denormals: bool,
}

impl FloatMode {
    /// The modes that need different operations.
    pub const PROGRAMS: usize = 5;

    pub fn of(platform: &Platform, control: u32) -> Result<Self, Fault> {
        let control = ControlRegister::decode(platform.generation, control)?;
        if control.alternate_float_mode {
            return Err(Fault::NotModelled(
                "the alternate floating-point mode".into(),
            ));
        }
        let roundings = [
            Rounding::NearestEven,
            Rounding::Up,
            Rounding::Down,
            Rounding::TowardsZero,
        ];
        Ok(Self {
            rounding: roundings[control.rounding as usize],
            half_denormals: control.half_denormals,
            float_denormals: control.float_denormals,
            double_denormals: control.double_denormals,
        })
    }

    /// Halves and directed rounding always take this module's path, which reads the mode as it runs.
    pub fn program(self) -> usize {
        match self.rounding {
            Rounding::NearestEven => {
                usize::from(self.float_denormals) + 2 * usize::from(self.double_denormals)
            }
            _ => 4,
        }
    }

    #[inline]
    fn flush(self, value: f64, format: Format) -> f64 {
        let kept = match format {
            Format::Half => self.half_denormals,
            Format::Single => self.float_denormals,
            Format::Double => self.double_denormals,
        };
        if !kept && value.abs() < format.smallest_normal() {
            0f64.copysign(value)
        } else {
            value
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Value {
    Integer(i128),
    Float(f64),
    /// To be written as they are, whatever the destination's type.
    Bits(u64),
}

impl Value {
    fn integer(self) -> i128 {
        match self {
            Self::Integer(value) => value,
            Self::Float(value) => value as i128,
            Self::Bits(bits) => bits.into(),
        }
    }

    fn float(self) -> f64 {
        match self {
            Self::Float(value) => value,
            other => other.integer() as f64,
        }
    }
}

/// What one lane computes.
#[derive(Clone, Copy)]
struct Outcome {
    value: Value,
    /// The flag, if it does not follow from the result.
    flag: Option<bool>,
    accumulator: Option<i128>,
    /// What goes into the register after the destination.
    second: Option<u32>,
}

impl From<Value> for Outcome {
    fn from(value: Value) -> Self {
        Self {
            value,
            flag: None,
            accumulator: None,
            second: None,
        }
    }
}

impl Outcome {
    fn truth(holds: bool) -> Self {
        Self {
            flag: Some(holds),
            ..Value::Bits(u64::from(holds).wrapping_neg()).into()
        }
    }

    fn with_accumulator(result: i128, accumulator: i128) -> Self {
        Self {
            accumulator: Some(accumulator),
            ..Value::Integer(result).into()
        }
    }
}

fn compare<T: PartialOrd>(condition: CondMod, a: T, b: T) -> bool {
    match condition {
        CondMod::Eq => a == b,
        CondMod::Ne => a != b,
        CondMod::Gt => a > b,
        CondMod::Ge => a >= b,
        CondMod::Lt => a < b,
        CondMod::Le => a <= b,
        CondMod::Un => a.partial_cmp(&b).is_none(),
        CondMod::Ov => false,
    }
}

/// The bits and type of one lane of an immediate, which for the packed vectors is one of their elements.
pub(super) fn immediate_element(bits: u64, ty: Type, lane: usize) -> (u64, Type) {
    let nibble = bits >> (lane % 8 * 4) & 0xf;
    match ty {
        Type::UV => (nibble, Type::UW),
        Type::V => (
            ((nibble as i16) << 12 >> 12).cast_unsigned().into(),
            Type::W,
        ),
        Type::VF => {
            // A sign, three bits of exponent with a bias of 3, and four of fraction.
            let byte = bits >> (lane % 4 * 8) & 0xff;
            let magnitude = if byte & 0x7f == 0 {
                0
            } else {
                ((byte & 0x7f) << 19) + ((127 - 3) << 23)
            };
            (byte >> 7 << 31 | magnitude, Type::F)
        }
        _ => (bits, ty),
    }
}

/// Whether an instruction only copies floats, so that it changes neither denormals nor NaNs.
pub(super) fn only_copies(instruction: &Instruction, operands: &Operands) -> bool {
    let copies = match instruction.opcode {
        Opcode::Mov | Opcode::Movi | Opcode::Smov => true,
        Opcode::Sel => instruction.cond_mod.is_none(),
        _ => false,
    };
    copies && !instruction.saturate && operands.sources().all(|src| src.ty == operands.dst.ty)
}

/// One lane's view of an instruction.
#[derive(Clone, Copy)]
struct Lane<'a> {
    platform: &'a Platform,
    registers: &'a Registers,
    instruction: &'a Instruction,
    operands: &'a Operands,
    mode: FloatMode,
    /// The precision that floats are computed in.
    format: Format,
    negate_is_not: bool,
    worst: Option<&'a math::Worst>,
    lane: usize,
    predicate: bool,
}

impl Lane<'_> {
    #[inline]
    fn source(&self, index: usize) -> Value {
        self.read(&self.operands.src[index])
    }

    fn accumulator(&self) -> Value {
        self.read(&self.operands.accumulator)
    }

    #[inline]
    fn bits(&self, operand: &Operand) -> (u64, Type) {
        let (mut bits, ty) = match operand.place {
            Place::Immediate(bits) => immediate_element(bits, operand.ty, self.lane),
            _ => (
                self.registers.element(
                    operand.address(self.registers, self.lane),
                    operand.ty.size(),
                ),
                operand.ty,
            ),
        };
        if ty.is_float() {
            let sign = 1 << (ty.size() * 8 - 1);
            bits = (if operand.abs { bits & !sign } else { bits })
                ^ if operand.negate { sign } else { 0 };
        }
        (bits, ty)
    }

    #[inline]
    fn read(&self, operand: &Operand) -> Value {
        if operand.place == Place::None {
            return Value::Integer(0);
        }
        let (bits, ty) = self.bits(operand);
        if ty.is_float() {
            return Value::Float(Format::of(ty).decode(bits));
        }
        let mut value = integer::extend(bits, ty);
        if operand.is_accumulator() && ty.size() < 8 {
            let address =
                operand.address(self.registers, self.lane) + usize::from(at::ACC_HIGH - at::ACC);
            value = integer::extend(self.registers.element(address, ty.size()), ty)
                << (ty.size() * 8)
                | i128::from(bits);
        }
        Value::Integer(match (operand.negate, operand.abs) {
            (true, _) if self.negate_is_not => !value,
            (true, true) => -value.abs(),
            (true, false) => -value,
            (false, true) if !self.negate_is_not => value.abs(),
            _ => value,
        })
    }

    fn condition(&self) -> Result<CondMod, Fault> {
        self.instruction
            .cond_mod
            .ok_or_else(|| Fault::Invalid("this instruction needs a condition".into()))
    }

    /// Conversions keep the denormals of halves whatever the mode says.
    fn converts_half(&self, format: Format) -> bool {
        format == Format::Half && matches!(self.instruction.opcode, Opcode::Mov | Opcode::F16to32)
    }

    /// The bits that a value has in the destination, and whether it was out of the destination's range.
    #[inline]
    fn convert(&self, value: Value) -> (u64, bool) {
        let ty = self.operands.dst.ty;
        let saturate = self.instruction.saturate;
        if let Value::Bits(bits) = value {
            return (bits, false);
        }
        if !ty.is_float() {
            let (low, high) = integer::range(ty);
            let exact = value.integer();
            let clamps = saturate || matches!(value, Value::Float(_));
            return (
                (if clamps {
                    exact.clamp(low, high)
                } else {
                    exact
                }) as u64,
                exact < low || exact > high,
            );
        }
        let format = Format::of(ty);
        let mut rounded = match value {
            Value::Float(value) => format.round(value, self.mode.rounding),
            other => format.round_integer(other.integer(), self.mode.rounding),
        };
        if !self.converts_half(format) {
            rounded = self.mode.flush(rounded, format);
        }
        if saturate {
            rounded = if rounded > 0.0 { rounded.min(1.0) } else { 0.0 };
        }
        (format.encode(rounded), rounded.is_infinite())
    }

    /// A condition on the result as it is written (IVB PRM vol. 4 part 3, 3.6).
    fn test(&self, condition: CondMod, bits: u64, overflow: bool) -> bool {
        match self.operands.dst.ty {
            _ if condition == CondMod::Ov => overflow,
            ty if ty.is_float() => compare(
                condition,
                self.mode.flush(Format::of(ty).decode(bits), Format::of(ty)),
                0.0,
            ),
            ty => compare(condition, integer::extend(bits, ty), 0),
        }
    }
}

/// What one lane writes.
#[derive(Clone, Copy, Default)]
struct Written {
    address: u16,
    bits: u64,
    /// All the bits of an integer result, of which an accumulator keeps twice as many as its type has.
    exact: u64,
    accumulator: Option<u64>,
    second: Option<u32>,
}

/// Runs the arithmetic instruction that an operation names.
pub(super) extern "C" fn execute(thread: &mut Thread, index: usize, group: &mut Group) -> Flow {
    group.attempt(thread, |thread, group| run(thread, index, group))
}

fn run(thread: &mut Thread, index: usize, group: &mut Group) -> Result<Flow, Fault> {
    let launch = group.launch;
    let step = &launch.kernel.steps[index];
    let (instruction, Action::Arithmetic(operands)) = (&step.instruction, &step.action) else {
        return Ok(Flow::On);
    };
    if let Some(register) = operands.computed {
        let value = match register {
            Register::Ip => launch.entry().wrapping_add(step.offset).into(),
            Register::Timestamp => group.timestamp(),
            Register::Notification(_) => thread.notifications.into(),
            // Lanes that were never dispatched may read as enabled (Mesa, brw_find_live_channel).
            _ if launch.options.strict => {
                u64::from((thread.active() | !thread.dispatched) >> instruction.channel_offset)
            }
            _ => u64::from(thread.active() >> instruction.channel_offset),
        };
        thread.registers.set(at::COMPUTED, [value, 0]);
    }
    let enabled = arithmetic(thread, group, instruction, operands)?;
    Ok(match instruction.dst.loc.register() {
        Some(Register::Control) => follow_control(thread, index, group),
        Some(Register::Ip) if enabled != 0 => {
            let target = launch
                .kernel
                .step_at(launch, thread.registers.get(at::COMPUTED))?;
            thread.halt(Stop::GoTo(target))
        }
        _ => Flow::On,
    })
}

/// Takes up the mode that the operation's step has written to `cr0`.
pub(super) extern "C" fn follow_control(
    thread: &mut Thread,
    index: usize,
    group: &mut Group,
) -> Flow {
    let before = thread.mode.program();
    match group.float_mode(thread.registers.get(at::CONTROL)) {
        Ok(mode) => thread.mode = mode,
        Err(fault) => return group.fail(thread, fault),
    }
    if thread.mode.program() == before {
        Flow::On
    } else {
        thread.halt(Stop::GoTo(index as u32 + 1))
    }
}

/// Computes every lane and only then writes them, and returns the lanes that were enabled.
fn arithmetic(
    thread: &mut Thread,
    group: &Group,
    instruction: &Instruction,
    operands: &Operands,
) -> Result<u32, Fault> {
    let platform = group.launch.platform;
    let options = group.launch.options;
    let predicate = thread.predicate_of(instruction);
    let selects = instruction.opcode == Opcode::Sel && instruction.cond_mod.is_none();
    let enabled =
        thread.mask_of(instruction) & operands.written & if selects { u32::MAX } else { predicate };

    let floats = || {
        operands
            .sources()
            .filter(|src| src.ty.is_float())
            .map(|src| Format::of(src.ty))
    };
    let mixed = (operands.dst.ty == Type::F).then_some(Format::Single);
    let is_float = floats().next().is_some();
    let copies = is_float && only_copies(instruction, operands);
    let sets_flag = instruction.sets_flag();
    let worst = options
        .strict
        .then(|| math::Worst::new(platform, options.seed));
    let mut mode = thread.mode;
    if super::strict::truncates(platform, options.strict, operands) {
        mode.rounding = Rounding::TowardsZero;
    }
    let mut view = Lane {
        platform,
        registers: &thread.registers,
        instruction,
        operands,
        mode,
        format: floats().chain(mixed).max().unwrap_or(Format::Single),
        negate_is_not: instruction.opcode.negate_is_not(platform.generation),
        worst: worst.as_ref(),
        lane: 0,
        predicate: false,
    };

    let mut results = [Written::default(); 32];
    let mut flags = 0;
    for lane in lanes_of(enabled) {
        (view.lane, view.predicate) = (lane, predicate >> lane & 1 != 0);
        let outcome = match (is_float, copies) {
            (_, true) => {
                Value::Bits(view.bits(&operands.src[usize::from(!view.predicate)]).0).into()
            }
            (true, _) => view.float()?,
            _ => view.integer()?,
        };
        let (bits, overflow) = view.convert(outcome.value);
        let exact = match outcome.value {
            Value::Integer(value) if !operands.dst.ty.is_float() && !instruction.saturate => {
                value as u64
            }
            _ => bits,
        };
        if sets_flag {
            let tested = || {
                instruction
                    .cond_mod
                    .is_some_and(|condition| view.test(condition, bits, overflow))
            };
            flags |= u32::from(outcome.flag.unwrap_or_else(tested)) << lane;
        }
        let accumulator = outcome
            .accumulator
            .map(|value| value as u64)
            .or(instruction.options.acc_write.then_some(exact));
        let address = operands.dst.address(view.registers, lane) as u16;
        results[lane] = Written {
            address,
            bits,
            exact,
            accumulator,
            second: outcome.second,
        };
    }

    let registers = &mut thread.registers;
    for lane in lanes_of(enabled) {
        let Written {
            address,
            bits,
            exact,
            accumulator,
            second,
        } = results[lane];
        if let Some(value) = accumulator {
            write_accumulator(
                registers,
                operands.accumulator.address(registers, lane),
                operands.accumulator.ty,
                value,
            );
        }
        if operands.dst.is_accumulator() {
            write_accumulator(registers, address.into(), operands.dst.ty, exact);
        } else {
            registers.set_element(address.into(), operands.dst.ty.size(), bits);
        }
        if let Some(value) = second {
            registers.set(
                (usize::from(address) + GRF_BYTES) % usize::from(at::GRF_END),
                value,
            );
        }
    }
    if sets_flag {
        let flag = FlagBits::from(instruction.flag);
        let place = |bits: u32| bits.rotate_left((flag.shift + instruction.channel_offset).into());
        registers.set(
            flag.register,
            registers.get::<u32>(flag.register) & !place(enabled) | place(flags),
        );
    }
    Ok(enabled)
}

fn write_accumulator(registers: &mut Registers, address: usize, ty: Type, value: u64) {
    registers.set_element(address, ty.size(), value);
    if !ty.is_float() && ty.size() < 8 {
        registers.set_element(
            address + usize::from(at::ACC_HIGH - at::ACC),
            ty.size(),
            value >> (ty.size() * 8),
        );
    }
}
