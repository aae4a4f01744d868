//! Media blocks: rectangles of an image's bytes that a whole thread reads or writes (SNB PRM vol. 4 part 1, 3.9.6).
//!
//! A message lays out its rectangle row by row, with each row padded to a power of two. The elements of the lanes
//! follow each other in that same order: the first of every lane, then the second. A block that one message cannot
//! hold is cut into tiles.

use cruller_commands::Packet;
use cruller_commands::messages::{MediaBlockControl, MediaBlockHeader, Message};
use cruller_instructions::{Opcode, Type as Ty};
use cruller_program::Surface;

use super::builder::HALF;
use super::operands::int_type;
use super::send::{ONE_REGISTER, Whole};
use super::{Lanes, Selector, Val};
use crate::ir::{Op, Value};
use crate::mir::{Effect, Inst, Memory, REGISTER, Reg};

/// The most bytes in a row of one message, and in all its padded rows.
const TILE_WIDTH: u32 = 32;
const TILE_BYTES: u32 = 256;

/// The part of a block that the lanes have elements for.
#[derive(Clone, Copy)]
struct Block {
    /// In bytes.
    width: u32,
    rows: u32,
}

/// What one message moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tile {
    /// From the block's corner, in bytes and rows.
    corner: [u32; 2],
    width: u32,
    rows: u32,
}

impl Tile {
    fn registers(self) -> u32 {
        (self.width.next_power_of_two() * self.rows).div_ceil(REGISTER)
    }
}

impl Block {
    /// `bytes`, a power of two, is what all the lanes hold. A `width` above a tile's is a power of two as well.
    fn new(width: u32, height: u32, bytes: u32) -> Self {
        let width = width.min(bytes);
        Self {
            width,
            rows: height.min(bytes / width.next_power_of_two()),
        }
    }

    fn tile_pitch(self) -> u32 {
        self.width.next_power_of_two().min(TILE_WIDTH)
    }

    fn tiles(self) -> impl Iterator<Item = Tile> {
        let most_rows = TILE_BYTES / self.tile_pitch();
        (0..self.rows)
            .step_by(most_rows as usize)
            .flat_map(move |y| {
                (0..self.width)
                    .step_by(TILE_WIDTH as usize)
                    .map(move |x| Tile {
                        corner: [x, y],
                        width: self.width.min(TILE_WIDTH),
                        rows: most_rows.min(self.rows - y),
                    })
            })
    }

    /// Where the lanes' byte `index` is in the registers of `tile`, if it is there.
    fn place(self, tile: Tile, index: u32) -> Option<u32> {
        let pitch = self.width.next_power_of_two();
        let x = (index % pitch).checked_sub(tile.corner[0])?;
        let y = (index / pitch).checked_sub(tile.corner[1])?;
        let offset = y * self.tile_pitch() + x;
        (x < TILE_WIDTH && offset < tile.registers() * REGISTER).then_some(offset)
    }
}

/// One element of some lanes, which lies within one register of a message.
#[derive(Clone, Copy)]
struct Run {
    element: usize,
    lanes: Lanes,
    /// Its first byte among those of all lanes and elements.
    index: u32,
}

impl Selector<'_> {
    pub(super) fn media_block(&mut self, value: Value) -> Option<Val> {
        let inst = &self.function[value];
        let (corner, elements) = inst.args.split_at(2);
        let (image, width, height, count, element) = match inst.op {
            Op::BlockRead {
                image,
                width,
                height,
                count,
            } => (image, width, height, count.into(), inst.ty),
            Op::BlockWrite {
                image,
                width,
                height,
            } => (
                image,
                width,
                height,
                elements.len(),
                self.function[elements[0]].ty,
            ),
            _ => return None,
        };
        let ty = int_type(element.bytes(), false);
        let simd = self.b.program.simd;
        let width = if width == 0 { simd } else { width };
        let bytes = count as u32 * u32::from(simd) * element.bytes();
        let block = Block::new(u32::from(width) * element.bytes(), height.into(), bytes);
        let control = MediaBlockControl {
            bti: self.needs.bind(Surface::Blocks(image)),
            ..Default::default()
        };
        let runs = self.runs(count, ty);
        if elements.is_empty() {
            let results: Vec<_> = (0..count).map(|_| self.b.temp(Ty::UD)).collect();
            self.read_block(control, corner, block, &runs, ty, &results);
            let results = results
                .into_iter()
                .map(|bits| self.as_type(bits, element))
                .collect();
            self.tuples.insert(value, results);
        } else {
            let sources: Vec<_> = (elements.iter())
                .map(|&element| {
                    let bits = self.bits(element);
                    self.register(bits).retype(ty)
                })
                .collect();
            self.write_block(control, corner, block, &runs, &sources);
        }
        None
    }

    fn runs(&self, count: usize, ty: Ty) -> Vec<Run> {
        let all = self.b.all_lanes();
        let size = ty.size() as u32;
        let most = HALF.min((REGISTER / size) as u8);
        let of_element = |element: usize| {
            all.runs(most).map(move |lanes| Run {
                element,
                lanes,
                index: (element as u32 * u32::from(all.count) + u32::from(lanes.first)) * size,
            })
        };
        (0..count).flat_map(of_element).collect()
    }

    fn read_block(
        &mut self,
        control: MediaBlockControl,
        corner: &[Value],
        block: Block,
        runs: &[Run],
        ty: Ty,
        results: &[Val],
    ) {
        let mut responses = Vec::new();
        for tile in block.tiles() {
            let header = self.block_payload(corner, tile, 0);
            let whole = Whole {
                sent: 0,
                returned: tile.registers(),
                effect: Effect::Reads(Memory::Global),
                latency: self.target.platform.latency_data_cache,
            };
            let response = self.send_whole(Message::MediaBlockRead(control), header, whole);
            responses.extend(response.map(|response| (tile, response)));
        }
        for run in runs {
            let found = responses.iter().find_map(|&(tile, response)| {
                Some(
                    Reg::new(
                        response.vreg,
                        block.place(tile, run.index)?,
                        ty.size() as u8,
                        ty,
                    )
                    .into(),
                )
            });
            // What lies beyond the block is undefined.
            let source = found.unwrap_or(Val::imm(Ty::UD, 0).at(0));
            let result = results[run.element].at(run.lanes.first);
            self.b
                .push_run(run.lanes, Inst::alu(Opcode::Mov, result, &[source]));
        }
    }

    fn write_block(
        &mut self,
        control: MediaBlockControl,
        corner: &[Value],
        block: Block,
        runs: &[Run],
        sources: &[Val],
    ) {
        for tile in block.tiles() {
            let payload = self.block_payload(corner, tile, tile.registers());
            for run in runs {
                let Some(offset) = block.place(tile, run.index) else {
                    continue;
                };
                let source = sources[run.element];
                let ty = source.ty();
                let slot = Reg::new(payload.vreg, REGISTER + offset, ty.size() as u8, ty);
                let copy = Inst::alu(Opcode::Mov, slot.into(), &[source.at(run.lanes.first)]);
                self.b.push_run(run.lanes, copy);
            }
            let whole = Whole {
                sent: tile.registers(),
                returned: 0,
                effect: Effect::Writes(Memory::Global),
                latency: self.target.platform.latency_data_cache,
            };
            self.send_whole(Message::MediaBlockWrite(control), payload, whole);
        }
    }

    /// A header for `tile`, with so many registers after it. Every lane has the same `corner`, so the first one's is taken.
    fn block_payload(&mut self, corner: &[Value], tile: Tile, registers: u32) -> Reg {
        let payload = self.b.shared(1 + registers);
        let immediate = |bits: u32| Val::imm(Ty::UD, bits.into());
        self.b.push_in(
            ONE_REGISTER,
            Inst::alu(Opcode::Mov, Val::same(payload), &[immediate(0)]),
        );
        let fields = [MediaBlockHeader::X, MediaBlockHeader::Y];
        for ((field, &start), step) in fields.into_iter().zip(corner).zip(tile.corner) {
            let slot = self.dword_of(payload, field);
            let start = self.bits(start).map(|reg| Reg { stride: 0, ..reg });
            let set = match start.as_imm() {
                Some(start) => Inst::alu(
                    Opcode::Mov,
                    slot,
                    &[immediate((start.bits as u32).wrapping_add(step))],
                ),
                None if step == 0 => Inst::alu(Opcode::Mov, slot, &[start]),
                None => Inst::alu(Opcode::Add, slot, &[start, immediate(step)]),
            };
            self.b.push_in(Lanes::SCALAR, set);
        }
        let size = MediaBlockHeader {
            last_byte: tile.width - 1,
            last_row: tile.rows - 1,
            ..Default::default()
        };
        let size = size
            .pack(self.target.platform.generation)
            .expect("a tile fits the header");
        let dword = size[self.place(MediaBlockHeader::LAST_ROW).dword];
        let slot = self.dword_of(payload, MediaBlockHeader::LAST_ROW);
        self.b.push_in(
            Lanes::SCALAR,
            Inst::alu(Opcode::Mov, slot, &[immediate(dword)]),
        );
        payload
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiles(block: Block) -> Vec<([u32; 2], u32, u32)> {
        block
            .tiles()
            .map(|tile| (tile.corner, tile.width, tile.rows))
            .collect()
    }

    #[test]
    fn a_block_is_cut_into_what_messages_hold() {
        assert_eq!(tiles(Block::new(4, 64, 256)), [([0, 0], 4, 64)]);
        assert_eq!(
            tiles(Block::new(24, 10, 512)),
            [([0, 0], 24, 8), ([0, 8], 24, 2)]
        );
        assert_eq!(
            tiles(Block::new(64, 2, 128)),
            [([0, 0], 32, 2), ([32, 0], 32, 2)]
        );
        // The lanes have too few elements for these.
        assert_eq!(tiles(Block::new(16, 16, 32)), [([0, 0], 16, 2)]);
        assert_eq!(tiles(Block::new(32, 8, 8)), [([0, 0], 8, 1)]);
    }

    #[test]
    fn each_byte_is_in_one_tile() {
        let block = Block::new(64, 16, 1024);
        let places = |index| {
            block
                .tiles()
                .map(|tile| block.place(tile, index))
                .collect::<Vec<_>>()
        };
        assert_eq!(places(64 + 36), [None, Some(32 + 4), None, None]);
        assert_eq!(places(9 * 64), [None, None, Some(32), None]);
    }
}
