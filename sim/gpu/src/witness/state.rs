//! The forms of state: each is a command, one value of one field, or one value of a register.

use cruller_commands::commands::{
    BindingTableEntry, Command, InterfaceDescriptor, RegisterWrite, SamplerState, SurfaceState,
    SurfaceType,
};
use cruller_commands::messages::{BTI_SURFACES, Message, SamplerOp};
use cruller_commands::{Format, Packet};
use cruller_platforms::Generation;

use super::fields;
use crate::eu::Launch;

const DWORD_BYTES: u64 = size_of::<u32>() as u64;

pub(super) fn of_command(generation: Generation, command: &Command, words: &[u32]) -> Vec<String> {
    let mut forms = fields::each(command.name(), command);
    forms.push(command.name().to_owned());
    if matches!(command, Command::MiLoadRegisterImm(_)) {
        let writes = words[1..]
            .chunks(RegisterWrite::dwords(generation))
            .filter_map(|pair| RegisterWrite::unpack(generation, pair).ok());
        forms.extend(
            writes.map(|write| format!("register {:#x}={:#x}", write.register, write.data)),
        );
    }
    forms
}

/// The surface and the sampler that a message names.
pub(super) fn of_message(
    launch: &Launch,
    descriptor: &InterfaceDescriptor,
    message: &Message,
) -> Vec<String> {
    let mut forms = Vec::new();
    let is_fence = matches!(message, Message::Fence(_) | Message::RenderCacheFence(_));
    let index = fields::number(message, "bti").filter(|&index| index < BTI_SURFACES && !is_fence);
    if let Some(state) = index.and_then(|index| surface(launch, index)) {
        let title = match state.surface_type {
            SurfaceType::Null => "null_surface",
            SurfaceType::Buffer | SurfaceType::StructuredBuffer => "buffer_surface",
            _ => "image_surface",
        };
        forms.extend(fields::each(title, &state));
        // A format by its name, and not by its code.
        let by_code = format!("{title} format={}", state.format);
        if let Some(format) = Format::by_code(state.format) {
            forms.retain(|form| *form != by_code);
            forms.push(format!("{title} format={}", format.name));
        }
    }
    if let Message::Sample(control) = message
        && !matches!(
            control.op,
            SamplerOp::Ld | SamplerOp::LdLz | SamplerOp::Resinfo
        )
        && let Some(state) = sampler(launch, descriptor, control.sampler)
    {
        forms.extend(fields::each("sampler_state", &state));
    }
    forms
}

fn surface(launch: &Launch, index: u32) -> Option<SurfaceState> {
    let generation = launch.platform.generation;
    let entry = launch.binding_table + u64::from(index) * DWORD_BYTES;
    let entry: BindingTableEntry = launch.memory.packet(generation, entry).ok()?;
    let state = launch.surface_state_base + u64::from(entry.surface_state);
    launch.memory.packet(generation, state).ok()
}

fn sampler(launch: &Launch, descriptor: &InterfaceDescriptor, index: u32) -> Option<SamplerState> {
    let generation = launch.platform.generation;
    let table = launch.dynamic_state_base + u64::from(descriptor.sampler_state);
    let bytes = SamplerState::dwords(generation) as u64 * DWORD_BYTES;
    let state = table + u64::from(index) * bytes;
    launch.memory.packet(generation, state).ok()
}
