//! Decoded kernels.

use cruller_instructions::{Form, Instruction, Opcode, Register, Restriction, restricts};
use cruller_platforms::Platform;

use super::Launch;
use super::flow::Branch;
use super::observe::Cost;
use super::operand::Operands;
use super::program::{Flavour, Program};
use super::reference::only_copies;
use super::send::Send;
use crate::Fault;
use crate::memory::Span;

/// What an instruction does.
pub(super) enum Action {
    Arithmetic(Box<Operands>),
    Branch(Branch),
    /// `None` if a descriptor is in a register, so that it must be decoded each time.
    Send(Option<Box<Send>>),
    Wait,
    Nothing,
    /// The instruction is wrong, which matters only if a thread reaches it.
    Fail(Box<Fault>),
}

/// One instruction of a kernel.
pub(super) struct Step {
    /// Bytes from the kernel's start.
    pub offset: u32,
    pub instruction: Instruction,
    pub action: Action,
    /// The index in [`super::thread::Thread::parked`] of the lanes that wait for this instruction.
    pub join: Option<u32>,
}

/// A kernel's machine code, decoded. It does not depend on the address that it was found at.
pub(crate) struct Kernel {
    pub(super) platform: &'static Platform,
    pub(super) flavour: Flavour,
    bytes: Vec<u8>,
    /// The last one is a failure, for threads that run off the end.
    pub(super) steps: Vec<Step>,
    pub(super) joins: usize,
    /// Whether it writes `cr0` before anything that depends on it, as compilers' kernels do.
    pub(super) sets_mode_first: bool,
    /// What each step costs; empty unless counting.
    pub(super) costs: Vec<Cost>,
    pub(super) program: Program,
}

impl Kernel {
    /// Decodes the kernel at the start of `code`.
    pub(super) fn decode(platform: &'static Platform, flavour: Flavour, code: Span) -> Self {
        let (bytes, mut steps) = sweep(platform, flavour, code);
        let mut joins = Joins {
            steps: &mut steps,
            count: 0,
        };
        for index in 0..joins.steps.len() {
            if matches!(joins.steps[index].action, Action::Nothing) {
                let action = action(platform, flavour, &mut joins, index);
                joins.steps[index].action =
                    action.unwrap_or_else(|fault| Action::Fail(Box::new(fault)));
            }
        }
        let joins = joins.count as usize;
        if flavour.strict {
            super::strict::check_sequences(platform, &mut steps);
        }
        let costs = steps
            .iter()
            .filter(|_| flavour.counts)
            .map(|step| Cost::of(platform, step))
            .collect();
        let sets_mode_first = sets_mode_first(&steps);
        Self {
            program: Program::lower(platform, flavour, &steps),
            platform,
            flavour,
            bytes,
            steps,
            joins,
            sets_mode_first,
            costs,
        }
    }

    /// The step at an offset from the instruction base, which is how `ip` counts.
    pub(super) fn step_at(&self, launch: &Launch, ip: u32) -> Result<u32, Fault> {
        let offset = ip.wrapping_sub(launch.entry());
        let index = self.steps.binary_search_by_key(&offset, |step| step.offset);
        index
            .map(|index| index as u32)
            .map_err(|_| no_instruction(offset.cast_signed().into()))
    }

    /// Its instructions, in the order of their counts.
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.steps.iter().map(|step| &step.instruction)
    }

    /// Names an instruction in a fault.
    pub(super) fn describe(&self, step: usize) -> String {
        match &self.steps[step] {
            Step {
                offset,
                instruction,
                ..
            } if instruction.opcode != Opcode::Illegal => {
                let text = instruction.to_string();
                format!(
                    "instruction {offset:#x} `{}`",
                    text.split_whitespace().collect::<Vec<_>>().join(" ")
                )
            }
            Step { offset, .. } => format!("instruction {offset:#x}"),
        }
    }

    pub(super) fn is_at(&self, code: Span) -> bool {
        code.at(0, self.bytes.len() as u64).is_some_and(|host| {
            // SAFETY: the span is readable for that length, and no thread of this context is running.
            !self.bytes.is_empty()
                && self.bytes == unsafe { std::slice::from_raw_parts(host, self.bytes.len()) }
        })
    }
}

fn no_instruction(offset: i64) -> Fault {
    Fault::Invalid(format!(
        "a branch goes to byte {offset} of the kernel, where no instruction starts"
    ))
}

/// Decodes instructions until none that follows can be reached. Nothing says how long a kernel is.
fn sweep(platform: &Platform, flavour: Flavour, code: Span) -> (Vec<u8>, Vec<Step>) {
    let mut bytes = Vec::new();
    let mut steps = Vec::new();
    let mut furthest_target = 0;
    let mut has_computed_target = false;
    let failure = |offset: usize, why: String| Step {
        offset: offset as u32,
        instruction: Instruction::new(Opcode::Illegal, 1),
        action: Action::Fail(Box::new(Fault::Invalid(why))),
        join: None,
    };
    loop {
        let offset = bytes.len();
        let window = code.slice(offset as u64, Instruction::FULL_BYTES as u64);
        let mut buffer = [0; Instruction::FULL_BYTES];
        let raw = &mut buffer[..window.len() as usize];
        // SAFETY: the window is readable for its length, which is that of `raw`.
        unsafe { std::ptr::copy_nonoverlapping(window.host(), raw.as_mut_ptr(), raw.len()) };
        let mut instruction = match cruller_instructions::decode(platform, raw) {
            Ok(instruction) if instruction.opcode != Opcode::Illegal => instruction,
            other => {
                let why =
                    other.map_or_else(|error| error.to_string(), |_| "an illegal opcode".into());
                steps.push(failure(offset, why));
                bytes.extend_from_slice(raw);
                if raw.is_empty() || offset as i64 >= furthest_target {
                    break;
                }
                continue;
            }
        };
        if instruction.opcode == Opcode::Jmpi {
            instruction.jip = jump_distance(platform, flavour, &instruction, offset, code.len());
        }
        bytes.extend_from_slice(&raw[..instruction.size()]);
        steps.push(Step {
            offset: offset as u32,
            instruction,
            action: Action::Nothing,
            join: None,
        });
        furthest_target =
            furthest_target.max(offset as i64 + i64::from(instruction.jip.max(instruction.uip)));
        has_computed_target |= instruction.opcode == Opcode::Calla
            || (matches!(instruction.opcode, Opcode::Call | Opcode::Jmpi)
                && instruction.src[0].as_reg().is_some())
            || (instruction.opcode.form().computes()
                && instruction.dst.loc.register() == Some(Register::Ip));
        if never_falls_through(&instruction)
            && !has_computed_target
            && bytes.len() as i64 > furthest_target
        {
            break;
        }
    }
    steps.push(failure(
        bytes.len(),
        "a thread ran past the end of its kernel".into(),
    ));
    (bytes, steps)
}

/// How far the `jmpi` at `offset` goes.
///
/// Where hardware reads only the low half of the index, Beignet leaves the upper half of a negative one zero. Program
/// binaries of format 1 have the same bits for a long jump forward, which is honoured outside strict mode if it stays
/// within the `length` bytes of the code's buffer.
fn jump_distance(
    platform: &Platform,
    flavour: Flavour,
    jump: &Instruction,
    offset: usize,
    length: u64,
) -> i32 {
    let reach = cruller_instructions::jump_reach(platform, jump.opcode);
    let forward = i64::from(jump.jip);
    let backward = forward - (reach.end - reach.start);
    let is_inside = |distance: i64| (0..length as i64).contains(&(offset as i64 + distance));
    let as_hardware = flavour.strict && restricts(platform, Restriction::JumpIndex);
    let goes_back = backward < 0 && reach.contains(&backward) && is_inside(backward);
    if goes_back && (as_hardware || !is_inside(forward)) {
        backward as i32
    } else {
        jump.jip
    }
}

fn sets_mode_first(steps: &[Step]) -> bool {
    let writes_control =
        |step: &Step| step.instruction.dst.loc.register() == Some(Register::Control);
    let ignores_mode = |step: &&Step| match &step.action {
        Action::Arithmetic(operands) => {
            let floats = operands
                .sources()
                .chain([&operands.dst])
                .any(|operand| operand.ty.is_float());
            let copies =
                only_copies(&step.instruction, operands) && step.instruction.cond_mod.is_none();
            (copies || !floats) && step.instruction.dst.loc.register() != Some(Register::Ip)
        }
        _ => false,
    };
    steps.iter().take_while(ignores_mode).any(writes_control)
}

fn never_falls_through(instruction: &Instruction) -> bool {
    let leaves = instruction.ends_thread() || instruction.opcode == Opcode::Jmpi;
    leaves && instruction.predicate.is_none()
}

fn action(
    platform: &Platform,
    flavour: Flavour,
    joins: &mut Joins,
    index: usize,
) -> Result<Action, Fault> {
    let instruction = joins.steps[index].instruction;
    if flavour.strict {
        cruller_instructions::validate(platform, &instruction)
            .map_err(|error| Fault::Strict(error.to_string()))?;
    }
    Ok(match instruction.opcode.form() {
        Form::Nullary if instruction.opcode == Opcode::Nop => Action::Nothing,
        Form::Nullary => {
            return Err(Fault::NotModelled(format!(
                "`{}`",
                instruction.opcode.name()
            )));
        }
        Form::Wait => Action::Wait,
        Form::Send | Form::SplitSend => {
            Action::Send(Send::ahead(platform, &instruction, flavour.strict)?)
        }
        _ if instruction.opcode.form().computes() => {
            Action::Arithmetic(Box::new(Operands::new(platform, &instruction)?))
        }
        _ => Action::Branch(Branch::resolve(joins, index)?),
    })
}

/// Numbers the steps at which lanes can wait.
pub(super) struct Joins<'a> {
    pub steps: &'a mut [Step],
    count: u32,
}

impl Joins<'_> {
    /// The step that lies `distance` bytes from step `from`.
    pub fn target(&self, from: usize, distance: i32) -> Result<usize, Fault> {
        let offset = i64::from(self.steps[from].offset) + i64::from(distance);
        self.steps
            .binary_search_by_key(&offset, |step| step.offset.into())
            .map_err(|_| no_instruction(offset))
    }

    pub fn at(&mut self, step: usize) -> u32 {
        *self.steps[step].join.get_or_insert_with(|| {
            self.count += 1;
            self.count - 1
        })
    }
}
