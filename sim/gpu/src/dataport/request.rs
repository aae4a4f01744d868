//! What the data port's message types ask for, and the rules on their lengths.

use cruller_commands::messages::{
    A64BlockControl, A64BlockHeader, A64BlockKind, A64ScatteredControl, AtomicOp, BTI_SLM,
    BTI_STATELESS, BTI_STATELESS_NON_COHERENT, BTI_SURFACES, BlockControl, BlockHeader, BlockSize,
    Message, SlotGroup, SurfaceHeader, TypedControl, UntypedControl,
};
use cruller_commands::{Field, Place};
use cruller_instructions::GRF_BYTES;
use cruller_platforms::{Feature, Platform, Rule};

use super::atomic::Operation;
use crate::Fault;
use crate::eu::Envelope;

/// What a message's addresses count from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Surface(u8),
    Local,
    /// 32 bits from the general state base.
    Stateless,
    /// Whole 64-bit addresses.
    Flat,
}

impl Space {
    fn of(index: u32) -> Result<Self, Fault> {
        match index {
            BTI_SLM => Ok(Self::Local),
            BTI_STATELESS | BTI_STATELESS_NON_COHERENT => Ok(Self::Stateless),
            _ => surface(index).map(Self::Surface),
        }
    }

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

    /// The values for each lane that the payload and the response hold, for an access of `elements`.
    fn values(self, elements: u8) -> (usize, usize) {
        match self {
            Self::Read => (0, elements.count_ones() as usize),
            Self::Write => (elements.count_ones() as usize, 0),
            Self::Atomic { operation, returns } => (operation.operands(), returns.into()),
        }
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
    pub header: Option<Header>,
}

impl Scattered {
    pub fn address_bytes(&self) -> usize {
        if self.space == Space::Flat { 8 } else { 4 }
    }

    /// Bytes that a lane's element takes in registers.
    pub fn slot(&self) -> usize {
        self.size.max(4)
    }

    /// Where in the payload the addresses start.
    pub fn addresses(&self) -> usize {
        if self.header.is_some() { GRF_BYTES } else { 0 }
    }

    /// Where in the payload the data start.
    pub fn data(&self) -> usize {
        self.addresses() + self.lanes * self.address_bytes()
    }
}

/// Consecutive bytes at an address that the header gives.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub space: Space,
    pub write: bool,
    pub bytes: usize,
    /// Bytes that are skipped at the start of the first register.
    pub skip: usize,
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
    Fence,
}

impl Request {
    pub fn new(
        platform: &Platform,
        message: Message,
        envelope: &Envelope,
        strict: bool,
    ) -> Result<Self, Fault> {
        let reader = Reader { platform, envelope };
        let request = reader.request(message)?;
        let name = message.name();
        if let Some((payload, response)) = request.lengths(envelope) {
            let (sent, returned) = (envelope.len(), envelope.response.len());
            if sent < payload
                || returned < response
                || (strict && (sent, returned) != (payload, response))
            {
                let [payload, response] = [payload, response].map(|bytes| bytes / GRF_BYTES);
                return Err(Fault::Invalid(format!(
                    "this {name} has {payload} registers of payload and {response} of response"
                )));
            }
        }
        if strict && let Some(rule) = reader.broken_rule(message, &request) {
            return Err(Fault::Strict(format!("{name} {rule}")));
        }
        Ok(request)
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

    /// The bytes of payload and response, if the descriptor decides them.
    fn lengths(&self, envelope: &Envelope) -> Option<(usize, usize)> {
        match self {
            Self::Scattered(request) => {
                let (sent, returned) = request.direction.values(request.elements);
                let row = request.lanes * request.slot();
                Some((request.data() + sent * row, returned * row))
            }
            Self::Block(request) => {
                let data = request.bytes.next_multiple_of(GRF_BYTES);
                Some(if request.write {
                    (GRF_BYTES + data, 0)
                } else {
                    (GRF_BYTES, data)
                })
            }
            Self::Typed(request) => {
                let (sent, returned) = request.direction.values(request.channels);
                let before = usize::from(envelope.header) + request.coordinates.clamp(1, 4);
                Some(((before + sent) * GRF_BYTES, returned * GRF_BYTES))
            }
            Self::Media { .. } | Self::Fence => None,
        }
    }
}

struct Reader<'a> {
    platform: &'a Platform,
    envelope: &'a Envelope,
}

impl Reader<'_> {
    fn request(&self, message: Message) -> Result<Request, Fault> {
        use Direction::{Read, Write};
        use Message as M;
        let atomic = |operation, returns| Direction::Atomic { operation, returns };
        let dwords = |index, lanes, direction| {
            Ok::<_, Fault>(Scattered {
                scale: 4,
                header: self.header(true),
                ..self.dwords(Space::of(index)?, lanes, direction)
            })
        };
        let bytes = |index, lanes, size: u32, direction| {
            let dwords = self.dwords(Space::of(index)?, lanes, direction);
            Ok::<_, Fault>(Scattered {
                size: size as usize,
                alignment: 1,
                header: self.header(true),
                ..dwords
            })
        };
        let scattered = match message {
            M::UntypedRead(control) => self.untyped(Space::of(control.bti)?, control, Read)?,
            M::UntypedWrite(control) => self.untyped(Space::of(control.bti)?, control, Write)?,
            M::A64UntypedRead(control) => self.untyped(Space::Flat, control, Read)?,
            M::A64UntypedWrite(control) => self.untyped(Space::Flat, control, Write)?,
            M::DwordScatteredRead(c) | M::ConstantDwordScatteredRead(c) => {
                dwords(c.bti, c.lanes, Read)?
            }
            M::DwordScatteredWrite(c) => dwords(c.bti, c.lanes, Write)?,
            M::ByteScatteredRead(c) => bytes(c.bti, c.lanes, c.bytes, Read)?,
            M::ByteScatteredWrite(c) => bytes(c.bti, c.lanes, c.bytes, Write)?,
            M::A64ScatteredRead(control) => self.flat(control, Read),
            M::A64ScatteredWrite(control) => self.flat(control, Write),
            M::UntypedAtomic(c) => self.dwords(
                Space::of(c.bti)?,
                c.lanes,
                atomic(Operation::integer(c.op)?, c.returns),
            ),
            M::UntypedFloatAtomic(c) => self.dwords(
                Space::of(c.bti)?,
                c.lanes,
                atomic(Operation::Float(c.op), c.returns),
            ),
            M::A64FloatAtomic(c) => {
                self.dwords(Space::Flat, 8, atomic(Operation::Float(c.op), c.returns))
            }
            M::A64Atomic(c) => {
                let dwords =
                    self.dwords(Space::Flat, 8, atomic(Operation::integer(c.op)?, c.returns));
                Scattered {
                    size: c.bytes as usize,
                    alignment: c.bytes.into(),
                    ..dwords
                }
            }
            _ => return self.unscattered(message),
        };
        Ok(Request::Scattered(scattered))
    }

    fn unscattered(&self, message: Message) -> Result<Request, Fault> {
        use Message as M;
        let unaligned = |control| {
            Ok::<_, Fault>(Block {
                scale: 1,
                alignment: 4,
                ..self.block(control, false)?
            })
        };
        Ok(match message {
            M::OwordBlockRead(control) => Request::Block(self.block(control, false)?),
            M::OwordBlockWrite(control) => Request::Block(self.block(control, true)?),
            M::ConstantOwordBlockRead(control) => Request::Block(Block {
                constant_cache: true,
                ..self.block(control, false)?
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
            M::ScratchRead(control) | M::ScratchWrite(control) => {
                let write = matches!(message, M::ScratchWrite(_));
                let block = self.block(
                    BlockControl {
                        bti: BTI_STATELESS,
                        ..Default::default()
                    },
                    write,
                )?;
                Request::Block(Block {
                    bytes: control.registers as usize * GRF_BYTES,
                    header: Header {
                        offset: None,
                        ..block.header
                    },
                    scratch: Some(control.offset),
                    masked: write || control.dword_channels,
                    ..block
                })
            }
            M::TypedRead(control) => self.typed(control, Direction::Read)?,
            M::TypedWrite(control) => self.typed(control, Direction::Write)?,
            M::TypedAtomic(c) => {
                let slots = if c.high_slots {
                    SlotGroup::High
                } else {
                    SlotGroup::Low
                };
                let direction = Direction::Atomic {
                    operation: Operation::integer(c.op)?,
                    returns: c.returns,
                };
                self.typed(
                    TypedControl {
                        bti: c.bti,
                        disabled_channels: 0b1110,
                        slots,
                    },
                    direction,
                )?
            }
            M::MediaBlockRead(c) | M::SamplerMediaBlockRead(c) | M::MediaBlockWrite(c)
                if !c.line_stride_override =>
            {
                Request::Media {
                    surface: surface(c.bti)?,
                    write: matches!(message, M::MediaBlockWrite(_)),
                }
            }
            M::Fence(_) | M::RenderCacheFence(_) => Request::Fence,
            _ => {
                return Err(Fault::NotModelled(format!(
                    "this form of {}",
                    message.name()
                )));
            }
        })
    }

    fn place(&self, field: Field) -> Option<Place> {
        field.place(self.platform.generation)
    }

    /// The header if there is one: that of the block messages, or else that of the surface messages.
    fn header(&self, block: bool) -> Option<Header> {
        self.envelope.header.then(|| Header {
            offset: self.place(BlockHeader::OFFSET).filter(|_| block),
            base: self.place(BlockHeader::STATELESS_BASE),
            mask: self.place(SurfaceHeader::SAMPLE_MASK).filter(|_| !block),
        })
    }

    /// One aligned dword for each lane.
    fn dwords(&self, space: Space, lanes: u32, direction: Direction) -> Scattered {
        let header = self.header(false);
        Scattered {
            space,
            direction,
            lanes: lanes as usize,
            size: 4,
            elements: 1,
            scale: 1,
            alignment: 4,
            header,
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
            elements: !control.disabled_channels as u8 & 0xf,
            ..self.dwords(space, control.lanes, direction)
        })
    }

    fn flat(&self, control: A64ScatteredControl, direction: Direction) -> Scattered {
        let (size, elements) = match control.element_bytes {
            1 => (control.elements, 1),
            size => (size, u8::MAX >> (8 - control.elements)),
        };
        // Only whole dwords have to be aligned, and Intel's compiler reads qwords at those.
        let alignment = control.element_bytes.min(4).into();
        Scattered {
            size: size as usize,
            elements,
            alignment,
            ..self.dwords(Space::Flat, control.lanes, direction)
        }
    }

    fn block(&self, control: BlockControl, write: bool) -> Result<Block, Fault> {
        Ok(Block {
            space: Space::of(control.bti)?,
            write,
            bytes: control.size.owords() as usize * 16,
            skip: if control.size == BlockSize::OneHigh {
                16
            } else {
                0
            },
            header: self
                .header(true)
                .ok_or_else(|| Fault::Invalid("a block message needs a header".into()))?,
            scale: 16,
            alignment: 16,
            scratch: None,
            masked: write,
            constant_cache: false,
        })
    }

    fn flat_block(&self, control: A64BlockControl, write: bool) -> Result<Block, Fault> {
        let block = self.block(
            BlockControl {
                bti: BTI_STATELESS,
                size: control.size,
                invalidate: false,
            },
            write,
        )?;
        let header = Header {
            offset: self.place(A64BlockHeader::ADDRESS),
            ..Header::default()
        };
        let block = Block {
            space: Space::Flat,
            header,
            scale: 1,
            ..block
        };
        match control.kind {
            A64BlockKind::Oword => Ok(block),
            A64BlockKind::UnalignedOword => Ok(Block {
                alignment: 4,
                ..block
            }),
            A64BlockKind::Hword => Ok(Block {
                bytes: block.bytes * 2,
                skip: 0,
                alignment: 32,
                ..block
            }),
            A64BlockKind::DualOword => {
                Err(Fault::NotModelled("dual blocks at 64-bit addresses".into()))
            }
        }
    }

    fn typed(&self, control: TypedControl, direction: Direction) -> Result<Request, Fault> {
        if control.slots == SlotGroup::Simd4x2 {
            return Err(Fault::NotModelled("typed messages in SIMD4x2".into()));
        }
        let channels = !control.disabled_channels as u8 & 0xf;
        let others = usize::from(self.envelope.header) + direction.values(channels).0;
        Ok(Request::Typed(Typed {
            surface: surface(control.bti)?,
            direction,
            channels,
            high: control.slots == SlotGroup::High,
            coordinates: (self.envelope.len() / GRF_BYTES).saturating_sub(others),
            mask: self.header(false).and_then(|header| header.mask),
        }))
    }

    /// A restriction that the message breaks, beyond its lengths.
    fn broken_rule(&self, message: Message, request: &Request) -> Option<&'static str> {
        let platform = self.platform;
        let constant = matches!(message, Message::ConstantDwordScatteredRead(_));
        match request {
            Request::Scattered(Scattered { elements: 0, .. })
            | Request::Typed(Typed { channels: 0, .. }) => Some("disables every channel"),
            Request::Scattered(Scattered {
                direction: Direction::Write,
                elements,
                ..
            }) if elements & elements.wrapping_add(1) != 0 => {
                Some("must write the first channels, with none left out")
            }
            Request::Scattered(Scattered {
                space: Space::Flat,
                header: Some(_),
                ..
            }) => Some("takes no header"),
            Request::Scattered(Scattered {
                space: Space::Flat,
                lanes: 16,
                ..
            }) if !platform.has(Feature::A64Simd16) => Some("has at most eight lanes"),
            Request::Scattered(Scattered {
                space: Space::Local,
                ..
            }) if constant => Some("cannot reach local memory"),
            Request::Scattered(_) if constant && platform.imposes(Rule::NoConstantCacheGather) => {
                Some("hangs this platform")
            }
            Request::Block(Block {
                space: Space::Local,
                constant_cache: true,
                ..
            }) => Some("cannot reach local memory"),
            Request::Typed(_)
                if !self.envelope.header && !platform.has(Feature::HeaderlessTyped) =>
            {
                Some("needs a header")
            }
            Request::Media { .. } | Request::Fence if !self.envelope.header => {
                Some("needs a header")
            }
            _ => None,
        }
    }
}
