//! Uniform loads of several dwords, which land side by side in a register.

use cruller_commands::messages::{
    BlockControl, BlockHeader, BlockSize, ByteScatteredControl, Message, UntypedControl,
};
use cruller_instructions::{Opcode, Type as Ty};

use super::memory::{Request, channels_after};
use super::{Lanes, Selector, Val};
use crate::ir::Value;
use crate::mir::{Inst, Op, Reg, Send};

impl Selector<'_> {
    pub(super) fn block_read(&mut self, address: Value, bti: u32, request: &Request) -> Vec<Val> {
        let (header, offset) = (
            self.b.shared(1),
            4 * self.place(BlockHeader::OFFSET).dword as u32,
        );
        self.copy_value(
            Val::same(Reg {
                offset,
                stride: 0,
                ..header
            }),
            address,
        );
        let sizes = [
            BlockSize::OneLow,
            BlockSize::Two,
            BlockSize::Four,
            BlockSize::Eight,
        ];
        let size = sizes[(request.results.0 / 4).ilog2() as usize];
        self.read_dwords(
            Message::UnalignedOwordBlockRead(BlockControl {
                bti,
                size,
                invalidate: false,
            }),
            header,
            None,
            request,
        )
    }

    /// Where there is no block message, each of some lanes reads one dword.
    pub(super) fn read_across_lanes(
        &mut self,
        address: Value,
        bti: u32,
        aligned: bool,
        request: &Request,
    ) -> Vec<Val> {
        let count = request.results.0;
        let (first, addresses) = (self.bits(address), self.b.shared(count.div_ceil(8).into()));
        let sum = Inst::alu(
            Opcode::Add,
            Val::same(addresses),
            &[self.lane_numbers[1], first.retype(Ty::D)],
        );
        self.b.push_in(Lanes::unmasked(count), sum);
        let lanes = count.max(8).into();
        let message = match aligned {
            true => Message::UntypedRead(UntypedControl {
                bti,
                disabled_channels: channels_after(1),
                lanes,
            }),
            false => Message::ByteScatteredRead(ByteScatteredControl {
                bti,
                lanes,
                bytes: 4,
            }),
        };
        self.read_dwords(message, addresses, Some(count), request)
    }

    /// The payload is the addresses of `lanes` lanes, or else a header.
    fn read_dwords(
        &mut self,
        message: Message,
        payload: Reg,
        lanes: Option<u8>,
        request: &Request,
    ) -> Vec<Val> {
        let count = request.results.0;
        let dst = self.b.shared(count.div_ceil(8).into());
        let send = Send {
            message,
            header: lanes.is_none(),
            payloads: [lanes.map_or(1, |lanes| lanes.div_ceil(8)), 0],
            response: count.div_ceil(8),
            effect: request.effect,
            ends_thread: false,
            latency: request.latency,
        };
        self.b.push_run(
            Lanes::unmasked(lanes.unwrap_or(8)),
            Inst::new(Op::Send(send), dst.into(), &[payload.into()]),
        );
        (0..count.into())
            .map(|index: u32| {
                Val::same(Reg {
                    offset: 4 * index,
                    stride: 0,
                    ..dst
                })
            })
            .collect()
    }
}
