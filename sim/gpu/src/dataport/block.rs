//! Messages that move consecutive bytes: oword blocks and scratch space.

use cruller_platforms::Rule;

use super::check::{Access, Maker};
use super::request::{Block, OWORD};
use super::{DataPort, Direction, Lanes, Space, load, store};
use crate::Fault;
use crate::eu::{Envelope, Registers};

impl DataPort<'_> {
    pub(super) fn block(
        &mut self,
        request: &Block,
        envelope: &Envelope,
        lanes: Lanes,
        registers: &mut Registers,
    ) -> Result<(), Fault> {
        if lanes.enabled == 0 {
            return Ok(());
        }
        let &Block { write, bytes, .. } = request;
        let space = self.resolve(request.space)?;
        self.require_aligned_base(space)?;
        let address = self.block_address(request, &envelope.first(registers))?;
        let register = |byte: usize| match write {
            true => envelope.payload(request.start + byte),
            false => usize::from(envelope.response.start) + request.start + byte,
        };

        let all_lanes = lanes.enabled.count_ones() == u32::from(lanes.count);
        if (!request.masked || lanes.unmasked || all_lanes)
            && (self.checker.is_none() || request.scratch.is_some())
            && register(bytes - 1) == register(0) + bytes - 1
            && self.holds(space, address, bytes)
            && let Some(host) = self.reach(space, address, bytes, write)?
        {
            let data = registers.0[register(0)..][..bytes].as_mut_ptr();
            let (from, to) = if write { (data, host) } else { (host, data) };
            // SAFETY: `reach` gave the pointer for this size and direction, and registers are not guest memory.
            unsafe { std::ptr::copy_nonoverlapping(from, to, bytes) };
            return Ok(());
        }

        // The execution mask repeats over the block's dwords, and each is checked against the bounds.
        for dword in 0..bytes / 4 {
            if request.masked
                && !lanes.unmasked
                && lanes.enabled >> (dword % usize::from(lanes.count)) & 1 == 0
            {
                continue;
            }
            let address = address.wrapping_add(dword as u64 * 4);
            let value = registers.element(register(dword * 4), 4);
            // A compiler may round a read up to a whole block, so only its start says anything of the source.
            let direction = if write {
                Direction::Write
            } else {
                Direction::Read
            };
            let access = Access {
                address,
                size: 4,
                maker: Maker::SubGroup,
                direction,
                register: register(dword * 4),
            };
            let refused = self.checker.is_some()
                && (write || dword == 0)
                && !self.vet(space, access, registers)?;
            let host = if refused {
                None
            } else {
                self.reach(space, address, 4, write)?
            };
            // SAFETY: `reach` gave the pointer for this size and direction.
            unsafe {
                match host {
                    Some(host) if write => store(host, 4, value),
                    None if write => {}
                    _ => registers.set_element(
                        register(dword * 4),
                        4,
                        host.map_or(0, |host| load(host, 4)),
                    ),
                }
            }
        }
        Ok(())
    }

    fn require_aligned_base(&mut self, space: Space) -> Result<(), Fault> {
        if let Space::Surface(index) = space
            && self.enforces(Rule::BlockBase)
            && !self.surface(index)?.span().address().is_multiple_of(OWORD)
        {
            return Err(Fault::breach(Rule::BlockBase).at(format!("surface {index}")));
        }
        Ok(())
    }

    fn block_address(&self, request: &Block, header: &[u32; 8]) -> Result<u64, Fault> {
        let field =
            |place: Option<cruller_commands::Place>| place.map_or(0, |place| place.read(header));
        let mut address = field(request.header.offset).wrapping_mul(request.scale);
        if let Some(offset) = request.scratch {
            if offset as usize + request.bytes > self.launch.scratch_per_thread as usize {
                let size = self.launch.scratch_per_thread;
                return Err(Fault::Invalid(format!(
                    "offset {offset} is outside the thread's {size} bytes of scratch space"
                )));
            }
            address = offset.into();
        }
        if request.space == Space::Stateless {
            address = (address.wrapping_add(field(request.header.base)) as u32).into();
        }
        if address % request.alignment != 0 && self.enforces(Rule::AddressAlignment) {
            return Err(Fault::breach(Rule::AddressAlignment).at(format!("address {address:#x}")));
        }
        Ok(address & !(request.alignment - 1))
    }

    /// Whether some bytes are known to be all in bounds.
    fn holds(&mut self, space: Space, address: u64, bytes: usize) -> bool {
        match space.window() {
            Some(index) => self.window(index).at(address, bytes as u64).is_some(),
            None => {
                let address = self.absolute(space, address);
                self.object(address)
                    .translate(address, bytes as u64)
                    .is_some()
            }
        }
    }
}
