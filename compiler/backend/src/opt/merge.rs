//! Gathers neighbouring loads and stores of a block, and cuts them into what one message can move.
//!
//! Afterwards an access is to one `I8`, `I16` or `I32` at any alignment, to at most four aligned `I32`, or is
//! a uniform load of 2, 4, 8 or 16 `I32` at a 32-bit address, or of 32 aligned ones where there are block
//! messages. An access to an array in registers is to one element.

use std::collections::BTreeMap;

use cruller_platforms::{Feature, Platform, Rule};
use rustc_hash::FxHashMap;

use super::{Rewriter, rewrite};
use crate::analysis::{Facts, Linear, Uniformity};
use crate::ir::{Access, Block, Buffer, Function, Op, Space, Type, Value};
use crate::target::Target;

/// How far apart, in instructions, two varying accesses may be. Merging them keeps registers busy in between.
const REACH: usize = 400;
/// Uniform values take an eighth of a register, so they may come from further.
const UNIFORM_REACH: usize = 2048;
/// Stores to different objects that wait to be merged at one time.
const OPEN_STORES: usize = 4;

#[derive(Clone, Copy)]
struct Member {
    value: Value,
    position: usize,
    offset: i64,
    bytes: i64,
    access: Access,
}

/// Accesses of one kind, at constant distances, that can trade places.
type Group = Vec<Member>;

/// The bytes that one message moves.
struct Piece {
    offset: i64,
    ty: Type,
    count: u8,
    access: Access,
    /// The member at whose place it runs: the first of its loads, or the last of its stores.
    anchor: Member,
}

impl Piece {
    fn end(&self) -> i64 {
        self.offset + i64::from(self.ty.bytes()) * i64::from(self.count)
    }
}

/// Whether block messages can read from `space`.
pub fn has_blocks(platform: &Platform, space: Space) -> bool {
    match space {
        // This surface starts with its object. An argument's may start at any dword of shared virtual memory.
        Space::Surface(Buffer::Data) => true,
        Space::Surface(_) => !(platform.imposes(Rule::BlockBase) && platform.has(Feature::Svm)),
        _ => false,
    }
}

pub fn merge_accesses(function: &Function, target: &Target) -> Function {
    let facts = Facts::of_all(function, target);
    let uniformity = Uniformity::new(function);
    let groups: Vec<Group> = function
        .block_ids()
        .flat_map(|b| gather(function, &facts, &uniformity, b))
        .collect();
    let mut members = FxHashMap::default();
    let mut anchored = FxHashMap::<Value, Vec<Piece>>::default();
    for (index, group) in groups.iter().enumerate() {
        members.extend(group.iter().map(|member| (member.value, (index, *member))));
        let loads = function[group[0].value].op.is_tuple();
        for piece in cut(
            group,
            target.platform,
            loads,
            loads && uniformity.is_uniform(group[0].value),
        ) {
            anchored.entry(piece.anchor.value).or_default().push(piece);
        }
    }

    // For each group, the values that hold its bytes, by offset.
    let mut contents = vec![Contents::default(); groups.len()];
    rewrite(function, target, |r, value| {
        let inst = &function[value];
        if let Op::Extract(index) = inst.op
            && let Some((group, member)) = members.get(&inst.args[0])
        {
            let offset = member.offset + i64::from(index) * i64::from(inst.ty.bytes());
            return Some(contents[*group].read(r, offset, inst.ty));
        }
        let Some(&(group, member)) = members.get(&value) else {
            return Some(r.keep(value));
        };
        let contents = &mut contents[group];
        let args = r.args(value);
        contents.write(r, member.offset, &args[1..]);
        for piece in anchored.remove(&value).unwrap_or_default() {
            let address = r.with(Op::Add, args[0], (piece.offset - member.offset) as u64);
            if inst.op.is_tuple() {
                let load = r.emit(
                    Op::Load {
                        access: piece.access,
                        count: piece.count,
                    },
                    piece.ty,
                    &[address],
                );
                let elements: Vec<_> = (0..piece.count)
                    .map(|i| r.emit(Op::Extract(i), piece.ty, &[load]))
                    .collect();
                contents.write(r, piece.offset, &elements);
            } else {
                let offsets = (piece.offset..piece.end()).step_by(piece.ty.bytes() as usize);
                let elements = offsets.map(|offset| contents.read(r, offset, piece.ty));
                let args: Vec<Value> = std::iter::once(address).chain(elements).collect();
                r.emit(Op::Store(piece.access), Type::Void, &args);
            }
        }
        None
    })
}

fn may_alias(a: Space, b: Space) -> bool {
    let is_global = |space| matches!(space, Space::Global | Space::Surface(_));
    a == b || (is_global(a) && is_global(b))
}

fn gather(
    function: &Function,
    facts: &[Facts],
    uniformity: &Uniformity,
    block: Block,
) -> Vec<Group> {
    type Key = (Space, Linear);
    let mut groups: Vec<Group> = Vec::new();
    let mut loads = FxHashMap::<Key, usize>::default();
    let mut stores: Vec<(Key, usize)> = Vec::new();
    for (position, &value) in function[block].insts.iter().enumerate() {
        let inst = &function[value];
        let (access, bytes) = match inst.op {
            Op::Load { access, count } => (access, inst.ty.bytes() * u32::from(count)),
            Op::Store(access) => (
                access,
                function[inst.args[1]].ty.bytes() * (inst.args.len() as u32 - 1),
            ),
            op => {
                if op.has_effect() {
                    loads.retain(|_, group| groups[*group][0].access.invariant);
                    stores.clear();
                }
                continue;
            }
        };
        let mut address = Linear::of(function, facts, inst.args[0], |_| true);
        let member = Member {
            value,
            position,
            offset: std::mem::take(&mut address.constant),
            bytes: bytes.into(),
            access,
        };
        let key = (access.space, address);
        let is_load = inst.op.is_tuple();
        let reach = if is_load && uniformity.is_uniform(value) {
            UNIFORM_REACH
        } else {
            REACH
        };
        let overlaps = |other: &Member| {
            member.offset < other.offset + other.bytes
                && other.offset < member.offset + member.bytes
        };
        // A waiting store must not pass an access that may touch its bytes.
        stores.retain(|(other, group)| {
            let apart = *other == key && !groups[*group].iter().any(overlaps);
            !access.volatile && (apart || access.invariant || !may_alias(other.0, access.space))
        });
        if !is_load || access.volatile {
            let unaffected = |space| !access.volatile && !may_alias(space, access.space);
            loads.retain(|other, group| groups[*group][0].access.invariant || unaffected(other.0));
        }
        let open = if is_load {
            loads.get(&key).copied()
        } else {
            stores.iter().find(|s| s.0 == key).map(|s| s.1)
        };
        let joins = |&group: &usize| {
            let first = groups[group][0];
            let near = position - first.position <= reach
                && member.offset.abs_diff(first.offset) < 1 << 20;
            // A group of invariant loads stays open past stores, which an ordinary load must see.
            near && !access.volatile && first.access.invariant == access.invariant
        };
        match open.filter(joins) {
            Some(group) => groups[group].push(member),
            None => {
                // Offsets far from zero could overflow below, and are too rare to be worth merging.
                let mergeable = !access.volatile && member.offset.unsigned_abs() < 1 << 40;
                if mergeable && is_load {
                    loads.insert(key, groups.len());
                } else if mergeable {
                    stores.retain(|other| other.0 != key);
                    stores.insert(0, (key, groups.len()));
                    stores.truncate(OPEN_STORES);
                }
                groups.push(vec![Member {
                    offset: if mergeable { member.offset } else { 0 },
                    ..member
                }]);
            }
        }
    }
    groups
}

/// Covers the bytes of the group's members, and none before the first or after the last.
fn cut(group: &Group, platform: &Platform, loads: bool, uniform: bool) -> Vec<Piece> {
    let access = group[0].access;
    let aligned_member = group.iter().find(|member| member.access.align >= 4);
    let is_aligned =
        |offset: i64| aligned_member.is_some_and(|member| (offset - member.offset) % 4 == 0);
    let blocks = uniform && !access.volatile && access.space != Space::Global;

    let mut sorted = group.clone();
    sorted.sort_by_key(|member| member.offset);
    let mut runs: Vec<(i64, i64)> = Vec::new();
    for member in &sorted {
        // A load may take in a gap: what lies between two parts of an object is part of it too.
        let bridges = |run: (i64, i64)| {
            let gap = member.offset - run.1;
            let end = member.offset + member.bytes;
            let one_message = if blocks {
                gap <= 32
            } else {
                gap <= 8 && (run.1 - 1 - run.0) / 16 == (end - 1 - run.0) / 16
            };
            loads && is_aligned(run.0) && one_message
        };
        match runs.last_mut() {
            Some(run) if member.offset <= run.1 || bridges(*run) => {
                run.1 = run.1.max(member.offset + member.bytes)
            }
            _ => runs.push((member.offset, member.offset + member.bytes)),
        }
    }
    let mut pieces = Vec::new();
    for (start, end) in runs {
        let mut offset = start;
        while offset < end {
            // One block that reads some dwords again is better than several smaller ones.
            let block = ((end - offset) as u64).next_power_of_two().max(16) as i64;
            if blocks
                && block <= 128
                && end - block >= start
                && is_aligned(offset)
                && is_aligned(end)
            {
                offset = end - block;
            }
            let left = end - offset;
            // Where the alignment is known, a short piece brings the rest into line.
            let to_boundary = (1..4).find(|&step| left >= 8 + step && is_aligned(offset + step));
            let (ty, count) = match left {
                _ if let Space::Registers(array) = access.space => (integer(array.unit.into()), 1),
                128.. if blocks && is_aligned(offset) && has_blocks(platform, access.space) => {
                    (Type::I32, 32)
                }
                8.. if blocks && (left >= 16 || !is_aligned(offset)) => {
                    (Type::I32, 1 << (left / 4).min(16).ilog2())
                }
                4.. if is_aligned(offset) => (Type::I32, (left / 4).min(4) as u8),
                4.. if to_boundary.is_none() => (Type::I32, 1),
                2.. if to_boundary.is_none_or(|step| step == 2) => (Type::I16, 1),
                _ => (Type::I8, 1),
            };
            let access = Access {
                align: if is_aligned(offset) { 4 } else { 1 },
                ..access
            };
            let piece = Piece {
                offset,
                ty,
                count,
                access,
                anchor: group[0],
            };
            let mut touched = group.iter().filter(|member| {
                member.offset < piece.end() && offset < member.offset + member.bytes
            });
            let anchor = if loads {
                touched.next()
            } else {
                touched.next_back()
            };
            let anchor = anchor.copied();
            offset = piece.end();
            pieces.extend(anchor.map(|anchor| Piece { anchor, ..piece }));
        }
    }
    pieces
}

/// Values of at most 32 bits, as integers, by the offset of their first byte.
#[derive(Clone, Default)]
struct Contents(BTreeMap<i64, Value>);

fn integer(bytes: u32) -> Type {
    [Type::I8, Type::I16, Type::I32, Type::I64][bytes.ilog2() as usize]
}

impl Contents {
    fn write(&mut self, r: &mut Rewriter, mut offset: i64, elements: &[Value]) {
        for &element in elements {
            let bytes = r.ty(element).bytes();
            if bytes == 8 {
                let halves = r.halves(element);
                self.write(r, offset, &halves);
            } else {
                self.0
                    .insert(offset, r.convert(Op::Bitcast, integer(bytes), element));
            }
            offset += i64::from(bytes);
        }
    }

    fn read(&self, r: &mut Rewriter, offset: i64, ty: Type) -> Value {
        let bytes = i64::from(ty.bytes());
        let holder = |r: &Rewriter, offset: i64, bytes: i64| {
            let (&start, &value) = self.0.range(..=offset).next_back()?;
            (offset + bytes <= start + i64::from(r.ty(value).bytes()))
                .then_some((value, offset - start))
        };
        let bits = if let Some((mut value, skip)) = holder(r, offset, bytes) {
            if skip > 0 {
                value = r.convert(Op::ZExt, Type::I32, value);
                value = r.with(Op::LShr, value, skip as u64 * 8);
            }
            r.convert(Op::Trunc, integer(ty.bytes()), value)
        } else {
            let whole_halves = holder(r, offset, bytes / 2).is_some()
                && holder(r, offset + bytes / 2, bytes / 2).is_some();
            let part = if bytes == 8 || whole_halves {
                bytes / 2
            } else {
                1
            };
            let offsets = (offset..offset + bytes).step_by(part as usize);
            let parts: Vec<Value> = offsets
                .map(|offset| self.read(r, offset, integer(part as u32)))
                .collect();
            r.emit(Op::Pack, integer(ty.bytes()), &parts)
        };
        r.convert(Op::Bitcast, ty, bits)
    }
}
