//! Messages that address a surface by coordinates: typed accesses and media blocks.

use cruller_commands::Packet;
use cruller_commands::messages::MediaBlockHeader;
use cruller_instructions::GRF_BYTES;
use cruller_platforms::Rule;

use super::request::Typed;
use super::{DataPort, Direction, LINE_BYTES, Lanes};
use crate::Fault;
use crate::eu::{Envelope, Launch, Registers, lanes_of};

const DWORD: usize = size_of::<u32>();
/// The most bytes in a row of a media block, and in all its padded rows.
const BLOCK_ROW_BYTES: usize = 32;
const BLOCK_BYTES: usize = 256;

/// In strict mode, fails for the first rule that is imposed and does not hold.
fn require<const N: usize>(launch: &Launch, rules: [(Rule, bool); N]) -> Result<(), Fault> {
    let broken = |&(rule, holds): &(Rule, bool)| {
        launch.options.strict && !holds && launch.platform.imposes(rule)
    };
    rules
        .into_iter()
        .find(broken)
        .map_or(Ok(()), |(rule, _)| Err(Fault::breach(rule)))
}

impl DataPort<'_> {
    pub(super) fn typed(
        &mut self,
        request: &Typed,
        envelope: &Envelope,
        lanes: Lanes,
        registers: &mut Registers,
    ) -> Result<(), Fault> {
        // An instruction of eight lanes has chosen its half of the execution mask already.
        let half = if request.high { 8 } else { 0 };
        let sampled = request.mask.map_or(u32::MAX, |mask| {
            mask.read(&envelope.first(registers)) as u32
        });
        let enabled =
            lanes.enabled >> if lanes.count > 8 { half } else { 0 } & sampled >> half & 0xff;

        let mut payload = [[0u32; 8]; 9];
        let first = usize::from(envelope.header);
        for (row, register) in payload.iter_mut().zip(first..envelope.len() / GRF_BYTES) {
            *row = registers.get(envelope.payload(register * GRF_BYTES));
        }
        let (coordinates, data) = payload.split_at(request.coordinates.min(4));

        let launch = self.launch;
        let checks = self.checker.is_some();
        let mut lines = self.lines.take();
        let surface = self.surface(request.surface)?;
        let format = surface.format();
        let readable =
            request.direction != Direction::Read || format.typed_read(launch.platform.generation);
        let writable = request.direction != Direction::Write || format.typed_write;
        require(
            launch,
            [
                (Rule::TypedReadFormat, readable),
                (Rule::TypedWriteFormat, writable),
            ],
        )
        .map_err(|fault| fault.at(format!("a surface of {}", format.name)))?;
        let mut outside = None;
        for lane in lanes_of(enabled) {
            let used = coordinates.len().min(surface.dimensions() as usize);
            let at = std::array::from_fn(|axis| {
                if axis < used {
                    coordinates[axis][lane]
                } else {
                    0
                }
            });
            if checks && outside.is_none() && surface.texel_pointer(at).is_none() {
                outside = Some((at, lane));
            }
            if let Some(lines) = &mut lines {
                lines.extend(
                    surface
                        .texel_pointer(at)
                        .map(|host| host.addr() as u64 / LINE_BYTES),
                );
            }
            let mut respond = |row: usize, value: u32| {
                registers.set(
                    usize::from(envelope.response.start) + row * GRF_BYTES + lane * 4,
                    value,
                );
            };
            let channels = lanes_of(request.channels.into()).enumerate();
            match request.direction {
                Direction::Read => {
                    let texel = surface.read_texel(at);
                    channels.for_each(|(row, channel)| respond(row, texel[channel]));
                }
                Direction::Write => {
                    let mut texel = [0; 4];
                    channels.for_each(|(row, channel)| texel[channel] = data[row][lane]);
                    surface.write_texel(at, texel);
                }
                Direction::Atomic { operation, returns } => {
                    let host = surface.texel_pointer(at);
                    if host.is_some() && (surface.texel_bytes() != 4 || !surface.span().writable())
                    {
                        return Err(Fault::Invalid(
                            "a typed atomic needs a writable surface of 32-bit pixels".into(),
                        ));
                    }
                    let operands = [data[0][lane].into(), data[1][lane].into()];
                    // SAFETY: the surface checked the pointer for a pixel, which has four writable bytes.
                    let old = host.map_or(0, |host| unsafe {
                        operation.apply(host, 4, operands, true)
                    });
                    surface.note_write();
                    if returns {
                        respond(0, old as u32);
                    }
                }
            }
        }
        self.lines = lines;
        if let (Some(checker), Some((at, lane))) = (&mut self.checker, outside) {
            checker.outside_image(request.surface, at, lane, request.direction);
        }
        Ok(())
    }

    /// A read beyond an edge repeats the edge's pixels, and a write there is dropped.
    pub(super) fn media(
        &mut self,
        index: u8,
        write: bool,
        envelope: &Envelope,
        registers: &mut Registers,
    ) -> Result<(), Fault> {
        let header =
            MediaBlockHeader::unpack(self.launch.platform.generation, &envelope.first(registers))?;
        let width = header.last_byte as usize + 1;
        let height = header.last_row as usize + 1;
        let pitch = width.next_power_of_two().max(DWORD);
        let room = if write {
            envelope.len() - GRF_BYTES
        } else {
            envelope.response.len()
        };
        if pitch * (height - 1) + width > room {
            return Err(Fault::Invalid(format!(
                "a block of {width} x {height} bytes does not fit its message"
            )));
        }

        let launch = self.launch;
        let mut lines = self.lines.take();
        let surface = self.surface(index)?;
        let in_dwords = (header.x as usize | width).is_multiple_of(DWORD);
        require(
            launch,
            [
                (Rule::MediaBlockSurface, surface.takes_blocks()),
                (
                    Rule::MediaBlockSize,
                    width <= BLOCK_ROW_BYTES && pitch * height <= BLOCK_BYTES,
                ),
                (Rule::MediaBlockWriteAlignment, in_dwords || !write),
            ],
        )?;
        if write {
            surface.note_write();
        }
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column)))
        {
            let x = i64::from(header.x.cast_signed()) + column as i64;
            let y = i64::from(header.y.cast_signed()) + row as i64;
            let host = if write {
                surface.block_destination(x, y)
            } else {
                surface.block_source(x, y)
            };
            let byte = row * pitch + column;
            if let Some(lines) = &mut lines {
                lines.extend(host.map(|host| host.addr() as u64 / LINE_BYTES));
            }
            if !write {
                // SAFETY: the surface checked the pointer.
                registers.0[usize::from(envelope.response.start) + byte] =
                    host.map_or(0, |host| unsafe { host.read() });
            } else if let Some(host) = host {
                // SAFETY: the surface checked the pointer, and its memory is writable.
                unsafe { host.write(registers.0[envelope.payload(GRF_BYTES + byte)]) };
            }
        }
        self.lines = lines;
        Ok(())
    }
}
