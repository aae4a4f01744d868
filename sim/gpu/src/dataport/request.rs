//! What the data port's message types ask for. Where their values lie comes from the layouts in `isa/messages/`.

use cruller_commands::messages::{
    A64BlockControl, A64BlockHeader, A64BlockKind, A64ScatteredControl, AtomicOp, BTI_SLM,
    BTI_STATELESS, BTI_STATELESS_NON_COHERENT, BTI_SURFACES, BlockControl, BlockHeader, BlockSize,
    Message, Role, ScratchControl, SlotGroup, SurfaceHeader, ThreadHeader, TypedControl,
    UntypedControl,
};
use cruller_commands::{Field, Part, Place, Shape};
use cruller_platforms::{Platform, Rule};

use super::atomic::Operation;
use crate::Fault;

pub(super) const OWORD: u64 = 16;
const DWORD: u64 = 4;

/// What a message's addresses count from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Surface(u8),
    Local,
    /// 32 bits from the general state base.
    Stateless,
    /// Addresses in the context's address space.
    Flat,
}

impl Space {
    /// Its index among the data port's windows.
    #[inline]
    pub fn window(self) -> Option<u8> {
        match self {
            Self::Surface(index) => Some(index),
            Self::Local => Some(BTI_SLM as u8),
            Self::Stateless | Self::Flat => None,
        }
    }
}

fn surface(index: u32) -> Result<u8, Fault> {
    if index < BTI_SURFACES {
        Ok(index as u8)
    } else {
        Err(Fault::Invalid(format!(
            "this message cannot use binding table index {index}"
        )))
    }
}

/// A bit for each of the four channels that is not disabled.
fn enabled_channels(disabled: u32) -> u8 {
    !disabled as u8 & 0b1111
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Read,
    Write,
    Atomic { operation: Operation, returns: bool },
}

impl Direction {
    /// Whether what happens depends on what the memory held.
    pub fn reads(self) -> bool {
        !matches!(
            self,
            Self::Write
                | Self::Atomic {
                    operation: Operation::Integer(AtomicOp::Mov),
                    returns: false
                }
        )
    }
}

/// The fields of a header that move or mask an access.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Header {
    pub offset: Option<Place>,
    pub base: Option<Place>,
    pub mask: Option<Place>,
}

/// Each lane has its own address.
#[derive(Clone, Debug)]
pub(crate) struct Scattered {
    pub space: Space,
    pub direction: Direction,
    pub lanes: usize,
    /// Bytes in an element.
    pub size: usize,
    /// A bit for each of the consecutive elements that is accessed.
    pub elements: u8,
    /// Bytes that one unit of an address stands for.
    pub scale: u32,
    /// What addresses must be a multiple of.
    pub alignment: u64,
    /// Whether it is one of the untyped surface messages.
    pub untyped: bool,
    pub header: Option<Header>,
    pub addresses: Part,
    pub data: Part,
    pub results: Part,
}

/// Consecutive bytes at an address that the header gives.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub space: Space,
    pub write: bool,
    pub bytes: usize,
    /// Where they start in the payload of a write, or in the response to a read.
    pub start: usize,
    pub header: Header,
    pub scale: u64,
    pub alignment: u64,
    /// For the scratch messages, the offset in the descriptor.
    pub scratch: Option<u32>,
    /// Whether the execution mask picks dwords.
    pub masked: bool,
    pub constant_cache: bool,
}

/// Each of eight lanes has a pixel.
#[derive(Clone, Debug)]
pub(crate) struct Typed {
    pub surface: u8,
    pub direction: Direction,
    /// A bit for each of red, green, blue and alpha that is accessed.
    pub channels: u8,
    /// Whether the lanes are the upper eight of sixteen.
    pub high: bool,
    /// Registers of coordinates, which is however many the message's length leaves.
    pub coordinates: usize,
    pub mask: Option<Place>,
}

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Scattered(Scattered),
    Block(Block),
    Typed(Typed),
    Media { surface: u8, write: bool },
    Fence { render_cache: bool },
}

impl Request {
    pub fn new(platform: &Platform, message: Message, shape: &Shape) -> Result<Self, Fault> {
        Reader { platform, shape }.request(message)
    }

    pub fn space(&self) -> Option<Space> {
        match self {
            Self::Scattered(Scattered { space, .. }) | Self::Block(Block { space, .. }) => {
                Some(*space)
            }
            _ => None,
        }
    }

    /// Cycles until the response is there, in the model.
    pub fn latency(&self, platform: &Platform) -> u32 {
        match self {
            _ if self.space() == Some(Space::Local) => platform.latency_slm,
            Self::Scattered(Scattered {
                direction: Direction::Atomic { .. },
                ..
            })
            | Self::Typed(Typed {
                direction: Direction::Atomic { .. },
                ..
            }) => platform.latency_atomic,
            Self::Block(Block {
                constant_cache: true,
                ..
            }) => platform.latency_constant_cache,
            _ => platform.latency_data_cache,
        }
    }
}

struct Reader<'a> {
    platform: &'a Platform,
    shape: &'a Shape,
}

impl Reader<'_> {
    fn request(&self, message: Message) -> Result<Request, Fault> {
        use Direction::{Read, Write};
        use Message as M;
        let atomic = |space, operation, returns| Scattered {
            untyped: true,
            ..self.dwords(space, Direction::Atomic { operation, returns })
        };
        let dwords = |index, direction| {
            Ok::<_, Fault>(Scattered {
                scale: DWORD as u32,
                ..self.dwords(self.space(index)?, direction)
            })
        };
        let bytes = |index, size: u32, direction| {
            Ok::<_, Fault>(Scattered {
                size: size as usize,
                alignment: 1,
                ..self.dwords(self.space(index)?, direction)
            })
        };
        let scattered = match message {
            M::UntypedRead(c) => self.untyped(self.space(c.bti)?, c, Read)?,
            M::UntypedWrite(c) => self.untyped(self.space(c.bti)?, c, Write)?,
            M::A64UntypedRead(c) => self.untyped(Space::Flat, c, Read)?,
            M::A64UntypedWrite(c) => self.untyped(Space::Flat, c, Write)?,
            M::DwordScatteredRead(c) | M::ConstantDwordScatteredRead(c) => dwords(c.bti, Read)?,
            M::DwordScatteredWrite(c) => dwords(c.bti, Write)?,
            M::ByteScatteredRead(c) => bytes(c.bti, c.bytes, Read)?,
            M::ByteScatteredWrite(c) => bytes(c.bti, c.bytes, Write)?,
            M::A64ScatteredRead(c) => self.flat(c, Read),
            M::A64ScatteredWrite(c) => self.flat(c, Write),
            M::UntypedAtomic(c) => atomic(self.space(c.bti)?, Operation::integer(c.op)?, c.returns),
            M::UntypedFloatAtomic(c) => {
                atomic(self.space(c.bti)?, Operation::Float(c.op), c.returns)
            }
            M::A64FloatAtomic(c) => atomic(Space::Flat, Operation::Float(c.op), c.returns),
            M::A64Atomic(c) => Scattered {
                size: c.bytes as usize,
                alignment: c.bytes.into(),
                ..atomic(Space::Flat, Operation::integer(c.op)?, c.returns)
            },
            _ => return self.unscattered(message),
        };
        Ok(Request::Scattered(scattered))
    }

    fn unscattered(&self, message: Message) -> Result<Request, Fault> {
        use Message as M;
        let aligned = |control: BlockControl, write| {
            Ok::<_, Fault>(self.block(self.space(control.bti)?, control.size, write))
        };
        let unaligned = |control| {
            Ok::<_, Fault>(Block {
                scale: 1,
                alignment: DWORD,
                ..aligned(control, false)?
            })
        };
        Ok(match message {
            M::OwordBlockRead(control) => Request::Block(aligned(control, false)?),
            M::OwordBlockWrite(control) => Request::Block(aligned(control, true)?),
            M::ConstantOwordBlockRead(control) => Request::Block(Block {
                constant_cache: true,
                ..aligned(control, false)?
            }),
            M::UnalignedOwordBlockRead(control) | M::SamplerUnalignedOwordBlockRead(control) => {
                Request::Block(unaligned(control)?)
            }
            M::ConstantUnalignedOwordBlockRead(control) => Request::Block(Block {
                constant_cache: true,
                ..unaligned(control)?
            }),
            M::A64BlockRead(control) => Request::Block(self.flat_block(control, false)?),
            M::A64BlockWrite(control) => Request::Block(self.flat_block(control, true)?),
            M::ScratchRead(control) => Request::Block(self.scratch(control, false)),
            M::ScratchWrite(control) => Request::Block(self.scratch(control, true)),
            M::TypedRead(control) => self.typed(control, Direction::Read)?,
            M::TypedWrite(control) => self.typed(control, Direction::Write)?,
            M::TypedAtomic(c) => {
                let red_only = TypedControl {
                    bti: c.bti,
                    disabled_channels: 0b1110,
                    slots: if c.high_slots {
                        SlotGroup::High
                    } else {
                        SlotGroup::Low
                    },
                };
                let direction = Direction::Atomic {
                    operation: Operation::integer(c.op)?,
                    returns: c.returns,
                };
                self.typed(red_only, direction)?
            }
            M::MediaBlockRead(c)
            | M::SamplerMediaBlockRead(c)
            | M::RenderCacheBlockRead(c)
            | M::MediaBlockWrite(c)
            | M::RenderCacheBlockWrite(c)
                if !c.line_stride_override =>
            {
                Request::Media {
                    surface: surface(c.bti)?,
                    write: matches!(message, M::MediaBlockWrite(_) | M::RenderCacheBlockWrite(_)),
                }
            }
            M::Fence(_) | M::RenderCacheFence(_) => Request::Fence {
                render_cache: matches!(message, M::RenderCacheFence(_)),
            },
            _ => {
                return Err(Fault::NotModelled(format!(
                    "this form of {}",
                    message.name()
                )));
            }
        })
    }

    fn space(&self, index: u32) -> Result<Space, Fault> {
        match index {
            BTI_SLM => Ok(Space::Local),
            // There is nothing that it could stand for, so it is refused outside strict mode too.
            BTI_STATELESS_NON_COHERENT if self.platform.imposes(Rule::NonCoherentIndex) => {
                Err(Fault::Invalid(Rule::NonCoherentIndex.description().into()))
            }
            BTI_STATELESS | BTI_STATELESS_NON_COHERENT => Ok(Space::Stateless),
            _ => surface(index).map(Space::Surface),
        }
    }

    /// The first of `fields` that the message's header has.
    fn in_header<const N: usize>(&self, fields: [Field; N]) -> Option<Place> {
        let place = |field| self.shape.header_field(field, self.platform.generation);
        fields.into_iter().find_map(place)
    }

    fn header(&self) -> Header {
        Header {
            offset: self.in_header([BlockHeader::OFFSET, A64BlockHeader::ADDRESS]),
            base: self.in_header([
                BlockHeader::STATELESS_BASE,
                SurfaceHeader::STATELESS_BASE,
                ThreadHeader::SCRATCH_OFFSET,
            ]),
            mask: self.in_header([SurfaceHeader::SAMPLE_MASK]),
        }
    }

    /// One aligned dword for each lane.
    fn dwords(&self, space: Space, direction: Direction) -> Scattered {
        Scattered {
            space,
            direction,
            lanes: self.shape.lanes() as usize,
            size: DWORD as usize,
            elements: 1,
            scale: 1,
            alignment: DWORD,
            untyped: false,
            header: self.shape.has_header().then(|| self.header()),
            addresses: self.shape.sent(Role::Address),
            data: self.shape.sent(Role::Data),
            results: self.shape.returned(Role::Data),
        }
    }

    fn untyped(
        &self,
        space: Space,
        control: UntypedControl,
        direction: Direction,
    ) -> Result<Scattered, Fault> {
        if control.lanes < 8 {
            return Err(Fault::NotModelled("untyped messages in SIMD4x2".into()));
        }
        Ok(Scattered {
            elements: enabled_channels(control.disabled_channels),
            untyped: true,
            ..self.dwords(space, direction)
        })
    }

    fn flat(&self, control: A64ScatteredControl, direction: Direction) -> Scattered {
        let (size, elements) = match control.element_bytes {
            1 => (control.elements, 1),
            size => (size, u8::MAX >> (u8::BITS - control.elements)),
        };
        Scattered {
            size: size as usize,
            elements,
            // Only whole dwords have to be aligned, and Intel's compiler reads qwords at those.
            alignment: DWORD.min(control.element_bytes.into()),
            ..self.dwords(Space::Flat, direction)
        }
    }

    fn block(&self, space: Space, size: BlockSize, write: bool) -> Block {
        let data = if write {
            self.shape.sent(Role::Data)
        } else {
            self.shape.returned(Role::Data)
        };
        let high_half = size == BlockSize::OneHigh && u64::from(data.bytes) == OWORD;
        Block {
            space,
            write,
            bytes: (data.count * data.bytes) as usize,
            start: data.at(high_half.into(), 0),
            header: self.header(),
            scale: OWORD,
            alignment: OWORD,
            scratch: None,
            masked: write,
            constant_cache: false,
        }
    }

    fn scratch(&self, control: ScratchControl, write: bool) -> Block {
        Block {
            scratch: Some(control.offset),
            masked: write || control.dword_channels,
            ..self.block(Space::Stateless, BlockSize::default(), write)
        }
    }

    fn flat_block(&self, control: A64BlockControl, write: bool) -> Result<Block, Fault> {
        let alignment = match control.kind {
            A64BlockKind::Oword => OWORD,
            A64BlockKind::UnalignedOword => DWORD,
            A64BlockKind::Hword => 2 * OWORD,
            A64BlockKind::DualOword => {
                return Err(Fault::NotModelled("dual blocks at 64-bit addresses".into()));
            }
        };
        Ok(Block {
            scale: 1,
            alignment,
            ..self.block(Space::Flat, control.size, write)
        })
    }

    fn typed(&self, control: TypedControl, direction: Direction) -> Result<Request, Fault> {
        if control.slots == SlotGroup::Simd4x2 {
            return Err(Fault::NotModelled("typed messages in SIMD4x2".into()));
        }
        Ok(Request::Typed(Typed {
            surface: surface(control.bti)?,
            direction,
            channels: enabled_channels(control.disabled_channels),
            high: control.slots == SlotGroup::High,
            coordinates: self.shape.sent(Role::Coordinates).count as usize,
            mask: self.header().mask,
        }))
    }
}
