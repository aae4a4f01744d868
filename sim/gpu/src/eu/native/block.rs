//! Straight code as operations on values of 32 bytes, each of which is computed once.
//!
//! Every result goes to the thread's registers in memory at once, so the reference can take over after any
//! instruction. But a block remembers what it has loaded and stored, and so mostly reads nothing back.

use std::cell::{Cell, RefCell};

use iced_x86::Code;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::assembler::Constant;
use crate::eu::group::Group;
use crate::eu::program::Handler;

pub(super) const VECTOR: u8 = 32;
/// The dwords in one.
pub(super) const LANES: u8 = 8;
/// What was computed longer ago is computed again, which costs less than keeping it.
const RECENT_OPS: u32 = 64;
const REMEMBERED_CONTENTS: usize = 24;

/// The result of the operation with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct V(pub u32);

/// Replaces so many of the first operand's lanes by their results.
pub(super) type LaneFunction = extern "C" fn(&mut [[u32; LANES as usize]; 2], usize, &Group);

/// An instruction of the host's.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub code: Code,
    /// A letter for the result and for each input: `y` for a whole register and `x` for its low half, or capitals
    /// where memory will do. `+` is a result that starts as the first input.
    pub operands: &'static [u8],
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Constant(Constant),
    /// Bytes of the thread's registers, at the start of a value whose rest is undefined.
    Load {
        at: u16,
        bytes: u8,
    },
    Broadcast {
        at: u16,
        bytes: u8,
    },
    /// Broadcasts a field of the worker's reaches.
    Bound {
        at: usize,
        bytes: u8,
    },
    Apply(Form, Option<u8>),
    EachLane(LaneFunction, u8),
    /// A dword of the registers for each of the input's offsets.
    Indirect,
    Store {
        at: u16,
        bytes: u8,
    },
    /// Stores the top bit of each dword.
    StoreSigns {
        at: u16,
    },
    /// Leaves the block's message `op` to the data port if its two inputs have a bit in common.
    Guard {
        op: usize,
    },
    /// An element of `size` bytes at the start of each dword. Like all that follow, it first takes a value of offsets.
    Gather {
        slot: usize,
        size: u8,
    },
    /// Consecutive bytes, some way on from the first lane's offset.
    Peek {
        slot: usize,
        skip: usize,
        bytes: u8,
    },
    /// 16 bytes from the offset of `lane`, and 16 from that of the lane four further on.
    Pair {
        slot: usize,
        lane: u8,
    },
    /// Takes a value for each of the `channels`, and then a mask unless all the first `lanes` are enabled.
    Scatter {
        slot: usize,
        size: u8,
        channels: u8,
        lanes: u8,
    },
    /// The reverse of four [`Kind::Pair`].
    ScatterPairs {
        slot: usize,
    },
    Call {
        handler: Handler,
        op: usize,
    },
}

impl Kind {
    pub fn has_effect(&self) -> bool {
        use Kind::*;
        matches!(
            self,
            Store { .. }
                | StoreSigns { .. }
                | Guard { .. }
                | Scatter { .. }
                | ScatterPairs { .. }
                | Call { .. }
        )
    }
}

pub(super) struct Op {
    pub kind: Kind,
    pub inputs: SmallVec<[V; 4]>,
    pub home: Option<Home>,
}

/// A place in the thread's registers that holds a whole value between two operations.
#[derive(Clone, Copy)]
pub(super) struct Home {
    pub at: u16,
    pub from: u32,
    pub until: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Constant(Constant),
    Bound(usize),
    Apply(Code, [Option<V>; 3], Option<u8>),
}

/// How a value stands for some bytes of the registers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Start,
    Everywhere,
    /// A dword of ones or zeros for each bit.
    Bits,
}

struct Content {
    at: u16,
    bytes: u8,
    view: View,
    value: V,
}

#[derive(Default)]
struct State {
    ops: Vec<Op>,
    computed: FxHashMap<Key, V>,
    /// The most recently used last.
    contents: Vec<Content>,
}

/// Its methods take `&self`, so that calls can be nested as the operations are.
#[derive(Default)]
pub(super) struct Block {
    state: RefCell<State>,
    /// Whether it may take the thread's lanes to be active.
    pub assumes_active: bool,
    /// The lanes for which it has done so.
    pub assumed: Cell<u32>,
    /// Whether the host takes denormal inputs for zeros.
    pub zeroes_denormals: bool,
}

impl State {
    fn now(&self) -> u32 {
        self.ops.len() as u32
    }

    fn forget(&mut self, mut is_gone: impl FnMut(&Content) -> bool) {
        let now = self.now();
        for content in self.contents.extract_if(.., |content| is_gone(content)) {
            if let Some(home) = &mut self.ops[content.value.0 as usize].home
                && home.at == content.at
            {
                home.until = home.until.min(now);
            }
        }
    }

    fn overwrite(&mut self, at: u16, bytes: u8) {
        self.forget(|old| old.at < at + u16::from(bytes) && at < old.at + u16::from(old.bytes));
    }

    /// The last operation has made it so.
    fn remember(&mut self, content: Content) {
        let mut is_full = self.contents.len() >= REMEMBERED_CONTENTS;
        self.forget(|_| std::mem::take(&mut is_full));
        if content.bytes == VECTOR {
            let home = Home {
                at: content.at,
                from: self.now() - 1,
                until: u32::MAX,
            };
            self.ops[content.value.0 as usize].home.get_or_insert(home);
        }
        self.contents.push(content);
    }

    fn recall(&mut self, at: u16, bytes: u8, view: View) -> Option<V> {
        let index = self.contents.iter().rposition(|content| {
            let is_enough =
                content.bytes == bytes || (view == View::Start && content.bytes > bytes);
            content.at == at && content.view == view && is_enough
        })?;
        self.contents[index..].rotate_left(1);
        self.contents.last().map(|content| content.value)
    }
}

impl Block {
    pub fn new(assumes_active: bool, zeroes_denormals: bool) -> Self {
        Self {
            assumes_active,
            zeroes_denormals,
            ..Self::default()
        }
    }

    pub fn finish(self) -> Vec<Op> {
        self.state.into_inner().ops
    }

    pub fn push(&self, kind: Kind, inputs: &[V]) -> V {
        let state = &mut *self.state.borrow_mut();
        state.ops.push(Op {
            kind,
            inputs: inputs.into(),
            home: None,
        });
        V(state.now() - 1)
    }

    fn once(&self, key: Key, kind: Kind, inputs: &[V]) -> V {
        let state = self.state.borrow();
        if let Some(&known) = state
            .computed
            .get(&key)
            .filter(|known| state.now() - known.0 < RECENT_OPS)
        {
            return known;
        }
        drop(state);
        let value = self.push(kind, inputs);
        self.state.borrow_mut().computed.insert(key, value);
        value
    }

    pub fn constant<T: bytemuck::Pod>(&self, elements: T) -> V {
        let constant = Constant(bytemuck::cast(elements));
        self.once(Key::Constant(constant), Kind::Constant(constant), &[])
    }

    pub fn dwords(&self, value: u32) -> V {
        self.constant([value; 8])
    }

    pub fn qwords(&self, value: u64) -> V {
        self.constant([value; 4])
    }

    pub fn bound(&self, at: usize, bytes: u8) -> V {
        self.once(Key::Bound(at), Kind::Bound { at, bytes }, &[])
    }

    pub fn apply(&self, form: Form, inputs: &[V], immediate: Option<u8>) -> V {
        let key = Key::Apply(
            form.code,
            [0, 1, 2].map(|index| inputs.get(index).copied()),
            immediate,
        );
        self.once(key, Kind::Apply(form, immediate), inputs)
    }

    fn view(&self, at: u16, bytes: u8, view: View, make: impl FnOnce() -> V) -> V {
        if let Some(known) = self.state.borrow_mut().recall(at, bytes, view) {
            return known;
        }
        let value = make();
        self.state.borrow_mut().remember(Content {
            at,
            bytes,
            view,
            value,
        });
        value
    }

    pub fn load(&self, at: u16, bytes: u8) -> V {
        self.view(at, bytes, View::Start, || {
            self.push(Kind::Load { at, bytes }, &[])
        })
    }

    /// A dword or a qword in every lane.
    pub fn broadcast(&self, at: u16, bytes: u8) -> V {
        self.view(at, bytes, View::Everywhere, || {
            self.push(Kind::Broadcast { at, bytes }, &[])
        })
    }

    /// The bits of a byte, each as a dword of ones or zeros.
    pub fn bits(&self, at: u16) -> V {
        self.view(at, 1, View::Bits, || {
            let each = self.constant([1u32, 2, 4, 8, 16, 32, 64, 128]);
            self.equal_32(
                self.and(self.push(Kind::Broadcast { at, bytes: 1 }, &[]), each),
                each,
            )
        })
    }

    fn put(&self, kind: Kind, content: Content) {
        self.state.borrow_mut().overwrite(content.at, content.bytes);
        self.push(kind, &[content.value]);
        self.state.borrow_mut().remember(content);
    }

    pub fn store(&self, at: u16, bytes: u8, value: V) {
        self.put(
            Kind::Store { at, bytes },
            Content {
                at,
                bytes,
                view: View::Start,
                value,
            },
        );
    }

    /// Stores those bytes whose top bit is set in `mask`, or all.
    pub fn merge(&self, at: u16, bytes: u8, value: V, mask: Option<V>) {
        self.store(
            at,
            bytes,
            mask.map_or(value, |mask| {
                self.blend_8(self.load(at, bytes), value, mask)
            }),
        );
    }

    /// The reverse of [`Block::bits`].
    pub fn store_bits(&self, at: u16, value: V) {
        self.put(
            Kind::StoreSigns { at },
            Content {
                at,
                bytes: 1,
                view: View::Bits,
                value,
            },
        );
    }

    /// A handler may change any register, and any reach.
    pub fn call(&self, handler: Handler, op: usize) {
        let mut state = self.state.borrow_mut();
        state.forget(|_| true);
        state.computed.clear();
        drop(state);
        self.push(Kind::Call { handler, op }, &[]);
    }
}
