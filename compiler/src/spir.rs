//! Reads SPIR and SPIR-V.

use crate::llvm::{Context, Module};
use crate::tool;
use cruller_binary::il::SpirV;
use cruller_binary::{Failure, FailureKind, Specialization};
use std::process::Command;

const TRANSLATOR: &str = "llvm-spirv-15";

fn invalid(message: impl std::fmt::Display) -> Failure {
    Failure::new(FailureKind::InvalidBinary, message)
}

pub fn load_spirv<'c>(context: &'c Context, bytes: &[u8], constants: &[Specialization]) -> Result<Module<'c>, Failure> {
    let mut spirv = SpirV::parse(bytes).map_err(invalid)?;
    constants.iter().for_each(|&constant| spirv.specialize(constant));
    let mut command = Command::new(TRANSLATOR);
    command.args(["-r", "--spirv-target-env=CL2.0", "-o", "-", "-"]);
    load(context, &tool::run(&mut command, &spirv.to_bytes(), FailureKind::InvalidBinary)?.output)
}

pub fn load<'c>(context: &'c Context, bitcode: &[u8]) -> Result<Module<'c>, Failure> {
    let module = Module::parse(context, bitcode).map_err(invalid)?;
    module.verify().map_err(invalid)?;
    if !module.triple().starts_with("spir64") {
        return Err(invalid(format!("the module is for {}, and this device has 64-bit pointers", module.triple())));
    }
    module.set_triple("spir64-unknown-unknown");
    Ok(module)
}
