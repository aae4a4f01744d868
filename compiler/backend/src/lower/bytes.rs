//! Loads of less than an aligned dword, where the message for those is avoided.

use cruller_platforms::Feature;
use rustc_hash::FxHashMap;

use crate::ir::{Access, Function, Op, Space, Type};
use crate::opt::rewrite;
use crate::target::Target;

const DWORD: u32 = 4;

/// Cuts each such value out of the dwords around it. The checker must see the bytes that the source reads.
pub fn load_whole_dwords(function: &Function, target: &Target) -> Function {
    let applies = !target.has(Feature::ByteGather) && !target.checked;
    let mut elements = FxHashMap::<_, Vec<_>>::default();
    rewrite(function, target, |r, value| {
        let inst = &function[value];
        let (access, count) = match inst.op {
            Op::Extract(index) if elements.contains_key(&inst.args[0]) => {
                return Some(elements[&inst.args[0]][usize::from(index)]);
            }
            Op::Load { access, count }
                if applies
                    && !matches!(access.space, Space::Registers(_))
                    && (inst.ty != Type::I32 || u32::from(access.align) < DWORD) =>
            {
                (access, count)
            }
            _ => return Some(r.keep(value)),
        };
        let start = r.args(value)[0];
        let bytes = inst.ty.bytes();
        let mut with = |op, value, number: u32| {
            let number = r.constant(Type::I32, number.into());
            r.emit(op, Type::I32, &[value, number])
        };
        let addresses = Vec::from_iter((0..u32::from(count)).map(|index| {
            let first = with(Op::Add, start, index * bytes);
            let last = with(Op::Add, first, bytes - 1);
            let within = with(Op::And, first, DWORD - 1);
            let shift = with(Op::Shl, within, u8::BITS.ilog2());
            let rest = with(Op::Xor, shift, u32::BITS - 1);
            (
                [first, last].map(|address| with(Op::And, address, !(DWORD - 1))),
                shift,
                rest,
            )
        }));
        let load = Op::Load {
            access: Access {
                align: DWORD as u8,
                ..access
            },
            count: 1,
        };
        for ([first, last], shift, rest) in addresses {
            let mut shifted = |address, op, by| {
                let tuple = r.emit(load, Type::I32, &[address]);
                let dword = r.emit(Op::Extract(0), Type::I32, &[tuple]);
                r.emit(op, Type::I32, &[dword, by])
            };
            let mut bits = shifted(first, Op::LShr, shift);
            if u32::from(access.align) < bytes {
                // In two steps, since a shift by 32 is none.
                let upper = shifted(last, Op::Shl, rest);
                let upper = r.emit(Op::Add, Type::I32, &[upper, upper]);
                bits = r.emit(Op::Or, Type::I32, &[bits, upper]);
            }
            let element = if inst.ty == Type::I32 {
                bits
            } else {
                r.emit(Op::Trunc, inst.ty, &[bits])
            };
            elements.entry(value).or_default().push(element);
        }
        None
    })
}
