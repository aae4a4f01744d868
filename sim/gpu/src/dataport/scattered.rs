//! Messages in which each lane has its own address.

use cruller_commands::Format;
use cruller_platforms::Rule;

use super::check::{Access, Maker};
use super::{DataPort, Direction, Lanes, Scattered, Space};
use crate::eu::{Envelope, Registers, lanes_of};
use crate::{Fault, garbage};

const MAX_LANES: usize = 16;

impl DataPort<'_> {
    pub(super) fn scattered(
        &mut self,
        request: &Scattered,
        envelope: &Envelope,
        lanes: Lanes,
        registers: &mut Registers,
    ) -> Result<(), Fault> {
        let &Scattered {
            size, direction, ..
        } = request;
        let space = self.resolve(request.space)?;
        let strict = self.launch.options.strict;
        if request.untyped {
            self.require_raw_surface(space)?;
        }
        let mut enabled = lanes.enabled & ((1 << request.lanes) - 1);
        let mut offset = 0;
        let mut base = 0;
        if let Some(header) = &request.header {
            let words = envelope.first(registers);
            enabled &= header
                .mask
                .map_or(u32::MAX, |mask| mask.read(&words) as u32);
            offset = header.offset.map_or(0, |offset| offset.read(&words) as u32);
            base = header
                .base
                .filter(|_| space == Space::Stateless)
                .map_or(0, |base| base.read(&words) as u32);
        }

        // The response may overwrite the payload, so all of that is read first.
        let datum = |index, lane| envelope.payload(request.data.at(index, lane));
        let mut addresses = [0; MAX_LANES];
        let mut operands = [[0; 2]; MAX_LANES];
        let address_bytes = request.addresses.bytes as usize;
        for lane in lanes_of(enabled) {
            let at = envelope.payload(request.addresses.at(0, lane));
            let address = match address_bytes {
                8 => registers.get::<u64>(at),
                _ => registers
                    .get::<u32>(at)
                    .wrapping_add(offset)
                    .wrapping_mul(request.scale)
                    .wrapping_add(base)
                    .into(),
            };
            if let Some(checker) = &mut self.checker {
                checker.uses(at..at + address_bytes);
            }
            if address % request.alignment != 0 && self.enforces(Rule::AddressAlignment) {
                let place = format!("lane {lane}, misaligned address {address:#x}");
                return Err(Fault::breach(Rule::AddressAlignment).at(place));
            }
            addresses[lane] = address & !(request.alignment - 1);
            if let Direction::Atomic { .. } = direction {
                for (operand, index) in operands[lane].iter_mut().zip(0..request.data.count) {
                    let at = datum(index as usize, lane);
                    *operand = registers.element(at, size);
                    self.checker
                        .iter_mut()
                        .for_each(|checker| checker.uses(at..at + size));
                }
            }
        }

        for lane in lanes_of(enabled) {
            for (index, element) in lanes_of(request.elements.into()).enumerate() {
                let address = addresses[lane].wrapping_add((element * size) as u64);
                let register = match direction {
                    Direction::Write => datum(index, lane),
                    _ => usize::from(envelope.response.start) + request.results.at(index, lane),
                };
                let refused = self.checker.is_some()
                    && !self.vet(
                        space,
                        Access {
                            address,
                            size,
                            // The lanes of a message without a mask are not work-items.
                            maker: if lanes.unmasked {
                                Maker::EachLane
                            } else {
                                Maker::Lane(lane)
                            },
                            direction,
                            register,
                        },
                        registers,
                    )?;
                let host = if refused {
                    None
                } else {
                    self.reach(space, address, size, direction != Direction::Read)?
                };
                // SAFETY: `reach` gave the pointer for this size and direction.
                let result = unsafe {
                    match direction {
                        Direction::Read => Some(host.map_or(0, |host| load(host, size))),
                        Direction::Write => {
                            host.inspect(|&host| {
                                store(host, size, registers.element(register, size))
                            });
                            None
                        }
                        Direction::Atomic { operation, returns } => {
                            let old = host.map(|host| {
                                operation.apply(host, size, operands[lane], space != Space::Local)
                            });
                            returns.then_some(old.unwrap_or(0))
                        }
                    }
                };
                if let Some(value) = result {
                    let garbage = if strict {
                        garbage::above(size).into()
                    } else {
                        0
                    };
                    registers.set_element(
                        register,
                        request.results.bytes as usize,
                        value | garbage,
                    );
                }
            }
        }
        Ok(())
    }

    fn require_raw_surface(&mut self, space: Space) -> Result<(), Fault> {
        if let Space::Surface(index) = space
            && self.enforces(Rule::UntypedSurfaceFormat)
        {
            let surface = self.surface(index)?;
            if !surface.is_null() && surface.format().code != Format::RAW.code {
                return Err(
                    Fault::breach(Rule::UntypedSurfaceFormat).at(format!("surface {index}"))
                );
            }
        }
        Ok(())
    }
}

/// Reads 1, 2, 4 or 8 bytes.
///
/// # Safety
/// `host` must be valid for reading them.
#[inline]
pub(crate) unsafe fn load(host: *const u8, size: usize) -> u64 {
    // SAFETY: as the caller promises.
    unsafe {
        match size {
            1 => host.read().into(),
            2 => host.cast::<u16>().read_unaligned().into(),
            4 => host.cast::<u32>().read_unaligned().into(),
            _ => host.cast::<u64>().read_unaligned(),
        }
    }
}

/// Writes 1, 2, 4 or 8 bytes.
///
/// # Safety
/// `host` must be valid for writing them.
#[inline]
pub(crate) unsafe fn store(host: *mut u8, size: usize, value: u64) {
    // SAFETY: as the caller promises.
    unsafe {
        match size {
            1 => host.write(value as u8),
            2 => host.cast::<u16>().write_unaligned(value as u16),
            4 => host.cast::<u32>().write_unaligned(value as u32),
            _ => host.cast::<u64>().write_unaligned(value),
        }
    }
}
