//! Uniform loads of several dwords, which land side by side in a register.

use cruller_commands::messages::{BlockControl, BlockHeader, BlockSize, Message};
use cruller_instructions::{Opcode, Type as Ty};

use super::send::{NARROWEST, Request, Whole};
use super::{Lanes, Selector, Val};
use crate::ir::Value;
use crate::mir::{Inst, Reg};

const DWORDS_IN_OWORD: u8 = 4;

impl Selector<'_> {
    pub(super) fn block_read(&mut self, address: Value, bti: u32, request: &Request) -> Vec<Val> {
        let header = self.b.shared(1);
        self.copy_value(self.dword_of(header, BlockHeader::OFFSET), address);
        let owords = request.results / DWORDS_IN_OWORD;
        let message = Message::UnalignedOwordBlockRead(BlockControl {
            bti,
            size: BlockSize::of(owords.into(), self.target.platform)
                .expect("merging makes only the blocks that exist"),
            invalidate: false,
        });
        let whole = Whole {
            sent: 0,
            returned: owords.into(),
            effect: request.effect,
            latency: request.latency,
        };
        dwords(self.send_whole(message, header, whole), request.results)
    }

    /// Where there is no block message, each of some lanes reads one dword.
    pub(super) fn read_across_lanes(
        &mut self,
        address: Value,
        request: &Request,
        message: impl Fn(Lanes) -> Message,
    ) -> Vec<Val> {
        let count = request.results;
        let lanes = self.widened(Lanes::unmasked(count));
        let first = self.bits(address).retype(Ty::D);
        let addresses = self.b.shared(count.div_ceil(NARROWEST).into());
        let [_, mut steps] = self.lane_numbers;
        if lanes.count > count {
            let wrap = Val::imm(Ty::UW, (4 * count - 1).into());
            steps = self.in_lanes(lanes, |s| s.b.alu(Opcode::And, Ty::UD, &[steps, wrap]));
        }
        self.b.push_in(
            lanes,
            Inst::alu(Opcode::Add, Val::same(addresses), &[steps, first]),
        );
        let whole = Whole {
            sent: 1,
            returned: 1,
            effect: request.effect,
            latency: request.latency,
        };
        dwords(
            self.send_filled(lanes, message(lanes), addresses, whole),
            count,
        )
    }
}

/// The first dwords of a response, as scalars.
fn dwords(response: Option<Reg>, count: u8) -> Vec<Val> {
    let response = response.expect("a read has a response");
    let scalar = |index: u32| {
        Val::same(Reg {
            offset: 4 * index,
            stride: 0,
            ..response
        })
    };
    (0..count.into()).map(scalar).collect()
}
