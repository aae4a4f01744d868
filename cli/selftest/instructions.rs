//! A probe for each form of instruction that has no witness: a kernel that loads its operands, runs it, and stores
//! what it wrote.

use anyhow::{Context, Result, bail, ensure};
use cruller_commands::messages::{Lengths, Message, UntypedControl};
use cruller_driver::Argument;
use cruller_instructions::{
    self as isa, Dst, GRF_BYTES, Instruction, Location, Opcode, Register, Src, Type,
};
use cruller_platforms::Platform;
use cruller_program::elf::{self, Binary};
use cruller_program::{Access, Arg, ArgKind, Buffer, Kernel, Program, Signature, Surface};

use super::Pair;
use super::checks::words;

/// `cargo xtask conformance witness` keeps this: a generation, a kind, a form, an example and its source on each line.
const FORMS: &str = include_str!("forms.tsv");

/// The destination's first register. Each source follows, and then what is left of the flags.
const FIRST: u8 = 16;
const OPERAND_REGISTERS: u8 = 4;
const OPERAND_BYTES: usize = OPERAND_REGISTERS as usize * GRF_BYTES;
const INPUT_REGISTERS: u8 = 4 * OPERAND_REGISTERS;
/// The `math` instruction may err by this much.
const MATH_ERROR: f64 = 2e-3;

struct Probe {
    form: &'static str,
    instruction: Instruction,
    code: Vec<u8>,
}

pub fn run(pair: &mut Pair) -> Result<()> {
    let platform = pair.device.platform();
    let mut probes = Vec::new();
    for line in FORMS.lines() {
        if let [generation, "instruction", form, example, _] = Vec::from_iter(line.split('\t'))[..]
            && generation == platform.generation.name()
        {
            probes.extend(Probe::new(platform, form, example).with_context(|| form.to_owned())?);
        }
    }
    let program = Program {
        platform: platform.name.into(),
        kernels: probes
            .iter()
            .enumerate()
            .map(|(index, probe)| probe.kernel(index))
            .collect(),
        ..Program::default()
    };
    let form = |name: &str| {
        name[1..]
            .parse()
            .map_or("", |index: usize| probes[index].form)
            .to_owned()
    };
    pair.compare(
        &elf::write(&Binary::Executable(program)),
        form,
        |session, program, index| {
            let kernel = &program.kernels()[index];
            let data = session.buffer(&probes[index].input())?;
            let items = &[kernel.simd as usize];
            session.run(
                program,
                &kernel.name,
                &[Argument::Memory(&data)],
                items,
                Some(items),
            )?;
            Ok(session
                .read(&data)?
                .split_off(usize::from(INPUT_REGISTERS) * GRF_BYTES))
        },
        |index, got, expected| probes[index].compare(got, expected),
    )
}

fn register_of(operand: usize) -> u8 {
    FIRST + operand as u8 * OPERAND_REGISTERS
}

/// Moves an operand to its own registers. Says whether it can be probed, and gives the code that points `a0` at it.
fn relocate(location: &mut Location, operand: usize) -> Option<String> {
    match location {
        Location::Direct {
            reg: Register::Grf(number),
            ..
        } => *number = register_of(operand),
        Location::Direct {
            reg: Register::Null | Register::Acc(_) | Register::Flag(_) | Register::Address,
            ..
        } => {}
        // Random bits in these would stop the thread. The other probes' kernels write them.
        Location::Direct { .. } => return None,
        Location::Indirect { offset, .. } => {
            *offset = 0;
            let address = usize::from(register_of(operand)) * GRF_BYTES;
            return Some(format!("(W) mov (8) a0.0<1>:uw {address}:uw\n"));
        }
    }
    Some(String::new())
}

/// Reads or writes one register at that place in the buffer.
fn transfer(platform: &Platform, register: u8, place: u8, writes: bool) -> Result<String> {
    let control = UntypedControl {
        bti: 0,
        disabled_channels: 0b1110,
        lanes: 8,
    };
    let message = if writes {
        Message::UntypedWrite(control)
    } else {
        Message::UntypedRead(control)
    };
    let lengths = Lengths {
        header: false,
        payload: 1 + u32::from(writes),
        response: (!writes).into(),
    };
    let (port, descriptor) = message.encode(platform.generation, lengths)?;
    let send = |dst: &str| format!("(W) send (8) {dst} r3 {:#x} {descriptor:#x}\n", port.sfid());
    let offsets = format!(
        "(W) add (8) r3<1>:ud r2<8;8,1>:ud {}:ud\n",
        usize::from(place) * GRF_BYTES
    );
    Ok(match writes {
        true => format!(
            "{offsets}(W) mov (8) r4<1>:ud r{register}<8;8,1>:ud\n{}",
            send("null")
        ),
        false => offsets + &send(&format!("r{register}")),
    })
}

impl Probe {
    /// `None` for a form that the platform lacks, or that does nothing alone.
    fn new(platform: &Platform, form: &'static str, example: &str) -> Result<Option<Self>> {
        let Ok(&[mut instruction]) = isa::parse(platform, example).as_deref() else {
            return Ok(None);
        };
        instruction.channel_offset = 0;
        instruction.options.compacted = false;
        let sources = instruction
            .src
            .iter_mut()
            .zip(1..)
            .filter_map(|(source, operand)| match source {
                Src::Reg(source) => Some((&mut source.loc, operand)),
                _ => None,
            });
        let operands = sources.chain([(&mut instruction.dst.loc, 0)]);
        let addresses: Option<String> = operands
            .map(|(location, operand)| relocate(location, operand))
            .collect();
        let Some(addresses) = addresses.filter(|_| {
            instruction.opcode.form().computes() && isa::validate(platform, &instruction).is_ok()
        }) else {
            return Ok(None);
        };

        let mut text = "(W) mov (8) r2<1>:uw 0x76543210:v\n(W) mov (8) r3<1>:ud r2<8;8,1>:uw\n(W) shl (8) r2<1>:ud r3<8;8,1>:ud 2:ud\n".to_owned();
        for place in 0..INPUT_REGISTERS {
            text += &transfer(platform, FIRST + place, place, false)?;
        }
        let flags = FIRST + INPUT_REGISTERS;
        text += &format!(
            "(W) mov (1) f0.0<1>:ud r{FIRST}.0<0;1,0>:ud
             (W) mov (1) f1.0<1>:ud r{FIRST}.1<0;1,0>:ud
             (W) mov (8) r{flags}<1>:ud 1:ud
             (W) mov (8) acc0<1>:ud r{FIRST}<8;8,1>:ud
             (W) mov (8) a0.0<1>:uw 0:uw\n{addresses}"
        );
        if instruction.opcode == Opcode::Mach {
            let mut product = Instruction {
                opcode: Opcode::Mul,
                dst: Dst::new(Register::Acc(0), instruction.dst.ty),
                ..instruction
            };
            product.options.acc_write = false;
            text += &format!("{product}\n");
        }
        text += &format!("{instruction}\n");
        match instruction.dst.loc.register() {
            Some(Register::Acc(_)) => {
                text += &format!("(W) mov (8) r{FIRST}<1>:ud acc0<8;8,1>:ud\n")
            }
            Some(Register::Address) => {
                text += &format!("(W) mov (8) r{FIRST}<1>:uw a0.0<8;8,1>:uw\n")
            }
            _ => {}
        }
        text += &format!(
            "(W) mov (1) r{flags}.0<1>:ud f0.0<0;1,0>:ud\n(W) mov (1) r{flags}.1<1>:ud f1.0<0;1,0>:ud\n"
        );
        for (register, place) in (FIRST..FIRST + OPERAND_REGISTERS)
            .chain([flags])
            .zip(INPUT_REGISTERS..)
        {
            text += &transfer(platform, register, place, true)?;
        }
        text +=
            "(W) mov (8) r127<1>:ud r0<8;8,1>:ud\n(W) send (8) null r127 0x27 0x02000010 {EOT}\n";
        Ok(Some(Self {
            form,
            instruction,
            code: isa::assemble(platform, &text)?,
        }))
    }

    fn kernel(&self, index: usize) -> Kernel {
        let data = Arg {
            name: "data".into(),
            kind: ArgKind::Global,
            type_name: "uint*".into(),
            base_type_name: "uint*".into(),
            access: Access::None,
            is_const: false,
            is_restrict: false,
            is_volatile: false,
        };
        Kernel {
            name: format!("p{index}"),
            signature: Signature {
                args: vec![data],
                ..Signature::default()
            },
            simd: u32::from(self.instruction.exec_size).max(16),
            code: self.code.clone(),
            surfaces: vec![Surface::Buffer(Buffer::Arg(0))],
            ..Kernel::default()
        }
    }

    /// Any bits for integers, and for floats small numbers whose sums and products are exact.
    fn input(&self) -> Vec<u8> {
        let noise = words(usize::from(INPUT_REGISTERS) * GRF_BYTES);
        let mut bytes = bytemuck::cast_slice(&noise[..OPERAND_BYTES / size_of::<u32>()]).to_vec();
        for (source, noise) in self
            .instruction
            .src
            .iter()
            .zip(noise.chunks(OPERAND_BYTES).skip(1))
        {
            let elements = noise.iter().flat_map(|&bits| {
                let number = f64::from(bits >> 28) / 4.0 + 1.0;
                match (source.ty(), self.instruction.opcode) {
                    (Some(Type::DF), _) => number.to_le_bytes().to_vec(),
                    (Some(Type::F), _) => (number as f32).to_le_bytes().to_vec(),
                    (Some(Type::HF), _) | (_, Opcode::F16to32) => {
                        half::f16::from_f64(number).to_le_bytes().to_vec()
                    }
                    _ => bits.to_le_bytes().to_vec(),
                }
            });
            bytes.extend(elements.take(OPERAND_BYTES));
        }
        bytes.resize(bytes.len() + OPERAND_BYTES + GRF_BYTES, 0);
        bytes
    }

    fn compare(&self, got: &[u8], expected: &[u8]) -> Result<()> {
        let Instruction { dst, opcode, .. } = self.instruction;
        ensure!(
            expected.iter().any(|&byte| byte != 0),
            "the simulator computed nothing"
        );
        ensure!(
            got[OPERAND_BYTES..] == expected[OPERAND_BYTES..],
            "the flags differ"
        );
        // Between the results of a conversion from 64 bits, the destination is undefined.
        let size = dst.ty.size();
        let narrows = self
            .instruction
            .sources()
            .any(|source| source.ty().is_some_and(|ty| ty.size() == 8));
        let step = if narrows { 8 } else { size };
        for at in (dst.loc.grf_byte().unwrap_or(0) % step..OPERAND_BYTES).step_by(step) {
            let [got, expected] = [got, expected].map(|all| &all[at..at + size]);
            let number = |bytes: &[u8]| match dst.ty {
                Type::F => bytemuck::pod_read_unaligned::<f32>(bytes).into(),
                Type::HF => half::f16::from_bits(bytemuck::pod_read_unaligned(bytes)).to_f64(),
                _ => f64::NAN,
            };
            let is_close = (number(got) - number(expected)).abs()
                <= MATH_ERROR * number(expected).abs().max(1.0);
            if got != expected && !(opcode == Opcode::Math && is_close) {
                bail!(
                    "`{}`: byte {at} of the result is {got:02x?}, not {expected:02x?}",
                    self.instruction
                );
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_math_may_be_a_little_off() {
        let agrees = |example, got: f32| {
            let probe = Probe::new(Platform::by_name("hsw").unwrap(), "", example)
                .unwrap()
                .unwrap();
            let output = |value: f32| {
                value
                    .to_le_bytes()
                    .repeat(OPERAND_BYTES / 4)
                    .into_iter()
                    .chain([1; GRF_BYTES])
                    .collect::<Vec<_>>()
            };
            probe.compare(&output(got), &output(2.0)).is_ok()
        };
        let math = "math.sqt (8) r4<1>:f r5<8;8,1>:f";
        let mov = "mov (8) r4<1>:f r5<8;8,1>:f";
        assert_eq!(
            [
                agrees(math, 2.001),
                agrees(math, 2.1),
                agrees(mov, 2.0),
                agrees(mov, 2.001)
            ],
            [true, false, true, false]
        );
    }
}
