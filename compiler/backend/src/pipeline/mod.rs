//! The order of the passes.

mod attempt;
mod describe;
pub mod passes;
mod trace;

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use cruller_platforms::Platform;

pub use self::attempt::Retreat;
use self::attempt::{Arrays, Attempt, Lowered, Relief};
use self::describe::Layout;
use self::passes::*;
pub use self::trace::Trace;
use crate::analysis::Uniformity;
use crate::emit::{Failure, Flow};
use crate::ir::{Function, Kernel, Op, Param};
use crate::mir::Program;
use crate::width::allowed_widths;
use crate::{Compiled, Error, Options, alloc, emit, select};

type Result<T> = std::result::Result<T, Error>;

/// `CL_DEVICE_MAX_PARAMETER_SIZE`.
const PROMISED_ARGUMENT_BYTES: u32 = 1024;

/// Replaces what the platform lacks. It depends on where private arrays are kept.
const LOWERING: &[IrPass] = &[POINTERS, ARITHMETIC, NARROW, LAYOUT];
/// Runs once for all widths, unless the kernel asks for the width.
const OPTIMISATION: &[IrPass] = &[
    FIX_WIDTH,
    LAYOUT,
    MERGE,
    INT64,
    BYTES,
    REASSOCIATE,
    FUSE,
    LAYOUT,
    REPLICATE,
];
/// Decides where each value is computed.
const MOTION: &[IrPass] = &[HOIST, CSE, DELAY_UPDATES];
/// Takes the flags and the copies out of the selected code.
const COPY_REMOVAL: &[MachinePass] = &[FLAGS, FORWARD_SCALARS, COALESCE, REPEATED_COPIES];

/// Turns one kernel into machine code, by the first of its attempts that succeeds.
pub fn compile(
    kernel: &Kernel,
    platform: &'static Platform,
    options: &Options,
    trace: &mut Trace,
) -> Result<Compiled> {
    kernel.verify().map_err(internal(INPUT))?;
    let mut start = Unit::new(kernel, platform);
    trace.after(INPUT, &start.function);
    start.run(&[LAYOUT], trace)?;
    let (widths, widest) = allowed_widths(&kernel.signature, &start.function, platform, options)?;

    let mut attempts = VecDeque::from(lower(kernel, &start, &widths, Arrays::InRegisters, trace)?);
    let mut retreats = Vec::new();
    let mut last_at_width = HashMap::new();
    while let Some(attempt) = attempts.pop_front() {
        trace.note(format_args!("attempt: {attempt}"));
        let retreat = match generate(kernel, &attempt, trace)? {
            Ok(mut kernel) => {
                let wider = 2 * kernel.simd;
                kernel.width_reason = match (last_at_width.get(&wider), attempt.passed_over) {
                    (Some(retreat), _) => format!("at SIMD{wider}, {retreat}"),
                    (None, Some(reason)) => format!("at SIMD{wider}, {reason}"),
                    (None, None) => widest.into(),
                };
                return Ok(Compiled { kernel, retreats });
            }
            Err(retreat) => retreat,
        };
        trace.note(format_args!("retreat: {retreat}"));
        retreats.push(retreat);
        last_at_width.insert(u32::from(attempt.simd), retreat);
        match retreat {
            Retreat::BranchTooLong if attempt.flat => {
                return Err(internal(EMIT)(retreat.to_string()));
            }
            Retreat::BranchTooLong => attempts.push_front(Attempt {
                flat: true,
                ..attempt
            }),
            _ if attempts.is_empty() && attempt.lowered.has_arrays() => {
                attempts.extend(lower(kernel, &start, &widths, Arrays::InMemory, trace)?);
            }
            _ => {}
        }
    }
    Err(Error::Limit(match argument_bytes(&start.function) {
        ..=PROMISED_ARGUMENT_BYTES => "its values do not fit in the registers".into(),
        bytes => format!(
            "its arguments take {bytes} bytes, which leaves too few registers: pass them in a buffer"
        ),
    }))
}

/// How much of its by-value arguments a function reads.
fn argument_bytes(function: &Function) -> u32 {
    let operands = function
        .placed()
        .flat_map(|(_, value)| &function[value].args);
    let insts = HashSet::<_>::from_iter(operands)
        .into_iter()
        .map(|&value| &function[value]);
    let arguments = insts.filter(|inst| matches!(inst.op, Op::Param(Param::Value { .. })));
    arguments.map(|inst| inst.ty.bytes()).sum()
}

/// Runs the passes that all widths share, and lists the attempts that start from their result.
fn lower(
    kernel: &Kernel,
    start: &Unit,
    widths: &[u32],
    arrays: Arrays,
    trace: &mut Trace,
) -> Result<Vec<Attempt>> {
    let mut unit = start.clone();
    unit.private = Rc::new(arrays.layout(kernel, &unit.function, widths)?);
    unit.run(LOWERING, trace)?;
    let optimised = !unit.function.reads(Op::SimdWidth);
    if optimised {
        unit.run(OPTIMISATION, trace)?;
    }
    Ok(Lowered { unit, optimised }.attempts(widths))
}

/// One attempt: the rest of the passes, at one width.
fn generate(
    kernel: &Kernel,
    attempt: &Attempt,
    trace: &mut Trace,
) -> Result<std::result::Result<cruller_program::Kernel, Retreat>> {
    let mut unit = attempt.lowered.unit.clone();
    unit.target.simd = Some(attempt.simd.into());
    if !attempt.lowered.optimised {
        unit.run(OPTIMISATION, trace)?;
    }
    unit.run(MOTION, trace)?;
    if attempt.relief != Relief::None {
        unit.run(&[REMATERIALIZE], trace)?;
    }
    unit.run(&[SPREAD], trace)?;

    let Unit {
        function,
        target,
        private,
    } = &unit;
    let platform = target.platform;
    let uniformity = Uniformity::new(function);
    let (mut program, mut needs) =
        select::select(function, target, &uniformity, attempt.simd, attempt.flat);
    program.number_instructions();
    trace.after(SELECT, &program);
    let selected = cfg!(debug_assertions).then(|| program.clone());
    run_machine_passes(COPY_REMOVAL, &mut program, trace);

    let flow = Flow::new(function, &uniformity, platform, attempt.flat);
    // The last register is for the message that ends the thread.
    let available = platform.registers - 1 - flow.resume_registers(attempt.simd);
    let may_spill = attempt.relief == Relief::Spill;
    let assignment = match alloc::allocate(&mut program, platform, available, may_spill, trace) {
        Ok(assignment) => assignment,
        Err(retreat) => return Ok(Err(retreat)),
    };
    if let Some(selected) = selected {
        alloc::check(&selected, &program, &assignment, &uniformity).map_err(internal(ASSIGN))?;
    }

    let layout = Layout::new(&mut program, &mut needs, private, platform)?;
    match emit::emit(&program, &assignment, &flow, platform) {
        Ok(code) => {
            trace.after(
                EMIT,
                &trace::Assembly {
                    code: &code.bytes,
                    platform,
                },
            );
            let registers = assignment.registers(&program) + flow.resume_registers(attempt.simd);
            Ok(Ok(layout.describe(kernel, code, needs, registers)))
        }
        Err(Failure::TooFar) => Ok(Err(Retreat::BranchTooLong)),
        Err(Failure::Fault(fault)) => Err(internal(EMIT)(fault)),
    }
}

fn run_machine_passes(passes: &[MachinePass], program: &mut Program, trace: &mut Trace) {
    for pass in passes {
        (pass.run)(program);
        trace.after(pass.name, program);
    }
}

fn internal(stage: &'static str) -> impl Fn(String) -> Error {
    move |fault| Error::Internal { stage, fault }
}
