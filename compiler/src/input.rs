//! Turns any kind of input into one LLVM module.

use crate::llvm::{Context, Editor, Module, Opcode, Value, space};
use crate::prepare::Settings;
use crate::{Error, Notes, clang, spir};
use cruller_binary::elf::{self, Binary};
use cruller_binary::{Failure, FailureKind, Input, Options, Request};
use cruller_hw::Platform;
use std::ffi::CStr;
use std::path::Path;

/// Named metadata with a list for each unit: its options that take effect only after linking.
const UNIT_OPTIONS: &CStr = c"cruller.options";
const RELAXED_MATH: &str = "relaxed math";
const CORRECTLY_ROUNDED: &str = "correctly rounded";

pub fn load<'c>(
    context: &'c Context,
    request: &Request,
    options: &Options,
    folder: &Path,
    notes: &mut Notes,
) -> Result<Module<'c>, Failure> {
    let module = match &request.input {
        Input::Source { name, text, headers } => {
            let compiled = clang::Unit { name, text, headers, options, target: &request.target, folder }.compile()?;
            *notes = Notes { warnings: compiled.warnings, files: compiled.files };
            Module::parse(context, &compiled.bitcode).map_err(|fault| Error::new(format!("clang's output: {fault}")))?
        }
        Input::SpirV { module, constants } => spir::load_spirv(context, module, constants)?,
        Input::Spir(bitcode) => spir::load(context, bitcode)?,
        Input::Objects(objects) => return link(context, objects, &request.target.platform),
    };
    if options.check {
        pin_accesses(&module);
    }
    let given = [options.relaxed_math.then_some(RELAXED_MATH), options.correctly_rounded.then_some(CORRECTLY_ROUNDED)];
    module.add_named_strings(UNIT_OPTIONS, &given.into_iter().flatten().collect::<Vec<_>>());
    Ok(module)
}

/// Keeps each access to memory where the source has it, so that the simulator can judge it. Only
/// plain variables may still go to registers.
fn pin_accesses(module: &Module) {
    let editor = Editor::new(module);
    for instruction in module.instructions() {
        let pointer = match instruction.opcode() {
            Some(Opcode::LLVMLoad) => instruction.operand(0),
            Some(Opcode::LLVMStore) => instruction.operand(1),
            _ => continue,
        };
        let plain = pointer.is(Opcode::LLVMAlloca) && module.layout().members(pointer.allocated_type()).is_none();
        // SPIR keeps a sampler in a constant, and reads it whole.
        let whole_constant = pointer.initializer().is_some() && pointer.ty().space() == Some(space::CONSTANT);
        if !plain && !whole_constant {
            editor.make_volatile(instruction);
        }
    }
}

fn link<'c>(context: &'c Context, objects: &[Vec<u8>], platform: &str) -> Result<Module<'c>, Failure> {
    let invalid = |message: String| Failure::new(FailureKind::InvalidBinary, message);
    let mut modules =
        objects.iter().map(|bytes| match elf::read(bytes).map_err(|error| invalid(error.to_string()))? {
            Binary::Executable(_) => Err(invalid("an executable cannot be linked".into())),
            other if other.platform() != platform => Err(invalid(format!("an object is for {}", other.platform()))),
            Binary::Object(unit) | Binary::Library(unit) => {
                let module = Module::parse(context, &unit.bitcode).map_err(invalid)?;
                module.verify().map(|()| module).map_err(invalid)
            }
        });
    let mut linked = modules.next().ok_or_else(|| Error::new("there is nothing to link"))??;
    for module in modules {
        linked.link(module?).map_err(Error::new)?;
    }
    Ok(linked)
}

/// The settings of a linked program: it takes a liberty only if all its units or the link allow it.
pub fn settings(module: &Module, platform: &'static Platform, options: &Options) -> Settings {
    let units = module.named_metadata(UNIT_OPTIONS);
    let has = |unit: &Value, option| unit.node_operands().iter().any(|given| given.text() == option);
    Settings {
        platform,
        relaxed_math: options.relaxed_math || units.iter().all(|unit| has(unit, RELAXED_MATH)),
        correctly_rounded: units.iter().any(|unit| has(unit, CORRECTLY_ROUNDED)),
    }
}
