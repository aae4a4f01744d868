//! Replaces operations that the back end lacks with calls of the library's routines.

use super::Settings;
use super::calls::fresh_name;
use crate::llvm::{Editor, Module, Opcode, Shape, Value, space};
use crate::primitive::Primitive;
use crate::{diagnostic, printf};
use std::collections::BTreeSet;

/// LLVM's intrinsics that are a builtin of the same arguments, by their two names.
const AS_BUILTIN: &[(&str, &str)] = &[
    ("round", "round"),
    ("sin", "sin"),
    ("cos", "cos"),
    ("tan", "tan"),
    ("exp", "exp"),
    ("exp2", "exp2"),
    ("exp10", "exp10"),
    ("log", "log"),
    ("log2", "log2"),
    ("log10", "log10"),
    ("pow", "pow"),
    ("powi", "pown"),
    ("ldexp", "ldexp"),
];

/// Says whether it added a call. Vectors must have been taken apart.
pub fn call_routines(module: &Module, settings: Settings, warnings: &mut BTreeSet<String>) -> bool {
    let editor = Editor::new(module);
    let instructions: Vec<_> = module.instructions().collect();
    let mut changed = false;
    for instruction in instructions {
        let replacement = if instruction
            .callee()
            .is_some_and(|callee| callee.name() == "printf")
        {
            // Such a call builds elsewhere, and often lies on a path that never runs.
            Some(
                reserve_record(module, &editor, instruction).unwrap_or_else(|fault| {
                    warnings.insert(diagnostic(
                        instruction,
                        "warning",
                        format!("{fault}; the call prints nothing"),
                    ));
                    editor.int(editor.int_type(32), u32::MAX.into())
                }),
            )
        } else {
            wide_routine(&editor, instruction).or_else(|| routine(&editor, instruction, settings))
        };
        if let Some(replacement) = replacement {
            editor.replace(instruction, replacement);
            changed = true;
        }
    }
    changed
}

fn reserve_record<'m>(
    module: &'m Module,
    editor: &Editor<'m>,
    call: Value<'m>,
) -> Result<Value<'m>, String> {
    let arguments = call.arguments();
    let record = printf::Record::plan(editor.layout, &arguments)?;
    let size = editor.int(editor.int_type(32), record.bytes().into());
    let start = editor.before(call).call_named(
        "__support_printf_reserve",
        editor.pointer_type(space::GLOBAL),
        &[size],
    );
    Ok(editor.call_named(
        &fresh_name(module, Primitive::Printf),
        call.ty(),
        &[&[start], &arguments[..]].concat(),
    ))
}

/// For an operation on integers of 65 to 128 bits, which the routines take as two halves.
fn wide_routine<'m>(editor: &Editor<'m>, instruction: Value<'m>) -> Option<Value<'m>> {
    use Opcode::*;
    let opcode = instruction.opcode()?;
    let (name, extend) = match opcode {
        LLVMUDiv => ("udiv128", LLVMZExt),
        LLVMURem => ("urem128", LLVMZExt),
        LLVMSDiv => ("sdiv128", LLVMSExt),
        LLVMSRem => ("srem128", LLVMSExt),
        LLVMUIToFP | LLVMFPToUI => ("u128", LLVMZExt),
        LLVMSIToFP | LLVMFPToSI => ("i128", LLVMSExt),
        _ => return None,
    };
    let first = instruction.operand(0);
    let ty = instruction.ty();
    let wide = editor.int_type(128);
    let pair = editor.int_vector_type(64, 2);
    let editor = editor.before(instruction);
    let halves = |value| editor.cast(LLVMBitCast, editor.cast(extend, value, wide), pair);
    let whole = |halves| editor.cast(LLVMTrunc, editor.cast(LLVMBitCast, halves, wide), ty);
    let call = |name: &str, ty, arguments: &[Value<'m>]| {
        editor.call_named(&format!("__support_{name}"), ty, arguments)
    };
    // A float holds every half, and every integer that a half does not round to infinity.
    let float = editor.float_type();
    Some(match (first.ty().shape(), ty.shape()) {
        (Shape::Int(65..=128), Shape::Int(_)) => whole(call(
            name,
            pair,
            &[first, instruction.operand(1)].map(halves),
        )),
        (Shape::Int(65..=128), Shape::Float(16)) => {
            editor.cast(LLVMFPTrunc, editor.cast(opcode, first, float), ty)
        }
        (Shape::Int(65..=128), Shape::Float(bits)) => {
            call(&format!("{name}_to_f{bits}"), ty, &[halves(first)])
        }
        (Shape::Float(16), Shape::Int(65..=128)) => {
            editor.cast(extend, editor.cast(opcode, first, editor.int_type(32)), ty)
        }
        (Shape::Float(bits), Shape::Int(65..=128)) => {
            whole(call(&format!("f{bits}_to_{name}"), pair, &[first]))
        }
        _ => return None,
    })
}

fn routine<'m>(
    editor: &Editor<'m>,
    instruction: Value<'m>,
    settings: Settings,
) -> Option<Value<'m>> {
    use Opcode::*;
    let opcode = instruction.opcode()?;
    let ty = instruction.ty();
    let long = editor.int_type(64);
    let call = |name: &str, ty, arguments: &[Value<'m>]| {
        editor.call_named(&format!("__support_{name}"), ty, arguments)
    };
    let native = cruller_backend::has_native_int64(settings.platform);
    let exact = |bits| {
        bits == 64 || bits == 32 && settings.correctly_rounded && !instruction.allows_reciprocal()
    };
    let (extend, sign) = match opcode {
        LLVMSDiv | LLVMSRem | LLVMSIToFP | LLVMFPToSI => (LLVMSExt, 'i'),
        _ => (LLVMZExt, 'u'),
    };
    let first = instruction.operands().next()?;
    let operands = || instruction.operands().collect::<Vec<_>>();
    let editor = || editor.before(instruction);
    Some(match (opcode, first.ty().shape(), ty.shape()) {
        (LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem, _, Shape::Int(bits @ 33..=64))
            if bits < 64 || instruction.operand(1).as_unsigned().is_none() =>
        {
            let name = [
                (LLVMUDiv, "udiv64"),
                (LLVMSDiv, "sdiv64"),
                (LLVMURem, "urem64"),
                (LLVMSRem, "srem64"),
            ];
            let arguments: Vec<_> = instruction
                .operands()
                .map(|value| editor().cast(extend, value, long))
                .collect();
            let result = call(
                name.iter().find(|entry| entry.0 == opcode)?.1,
                long,
                &arguments,
            );
            editor().cast(LLVMTrunc, result, ty)
        }
        (LLVMUIToFP | LLVMSIToFP, Shape::Int(33..=64), Shape::Float(16)) => {
            // A float holds exactly every integer that a half does not round to infinity.
            let float = editor().cast(opcode, first, editor().float_type());
            editor().cast(LLVMFPTrunc, float, ty)
        }
        (LLVMFPToUI | LLVMFPToSI, Shape::Float(16), Shape::Int(33..=64)) => {
            let word = editor().cast(opcode, first, editor().int_type(32));
            editor().cast(extend, word, ty)
        }
        (LLVMUIToFP | LLVMSIToFP, Shape::Int(33..=64), Shape::Float(bits)) if !native => call(
            &format!("{sign}64_to_f{bits}"),
            ty,
            &[editor().cast(extend, first, long)],
        ),
        (LLVMFPToUI | LLVMFPToSI, Shape::Float(bits), Shape::Int(33..=64)) if !native => editor()
            .cast(
                LLVMTrunc,
                call(&format!("f{bits}_to_{sign}64"), long, &[first]),
                ty,
            ),
        (LLVMFPTrunc, Shape::Float(64), Shape::Float(16)) => {
            editor().call_named("__support_f64_to_f16", ty, &[first])
        }
        (LLVMFDiv, _, Shape::Float(bits)) if exact(bits) => {
            editor().call_named(&format!("__support_div_f{bits}"), ty, &operands())
        }
        (LLVMFRem, _, Shape::Float(_)) => builtin(editor(), "fmod", &operands()),
        (LLVMCall, _, Shape::Float(bits)) => {
            let symbol = instruction.callee()?.name();
            match symbol.strip_prefix("llvm.")?.split('.').next()? {
                "sqrt" if exact(bits) => {
                    editor().call_named(&format!("__support_sqrt_f{bits}"), ty, &[first])
                }
                name => builtin(
                    editor(),
                    AS_BUILTIN.iter().find(|entry| entry.0 == name)?.1,
                    &instruction.arguments(),
                ),
            }
        }
        _ => return None,
    })
}

/// Calls the builtin `name` on scalar floats and ints. Its result has the type of the first.
fn builtin<'m>(editor: &Editor<'m>, name: &str, arguments: &[Value<'m>]) -> Value<'m> {
    let code = |argument: &Value| match argument.ty().shape() {
        Shape::Float(16) => "Dh",
        Shape::Float(32) => "f",
        Shape::Float(_) => "d",
        _ => "i",
    };
    let parameters: String = arguments.iter().map(code).collect();
    editor.call_named(
        &format!("_Z{}{name}{parameters}", name.len()),
        arguments[0].ty(),
        arguments,
    )
}
