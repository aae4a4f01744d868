//! The functions that have no body, because translation turns them into the back end's operations.
//! `INTRINSICS.md` describes those that the library calls.

use crate::mangling;
use cruller_backend::ir::{ImageInfo, Math, Op, Param};

/// Converts between two representations of one image, sampler or event. A number follows it.
pub const CAST: &str = "cruller.cast.";
/// Takes a reserved record, then the arguments of `printf`, and fills it. A number follows it.
pub const PRINTF: &str = "cruller.printf.";

#[derive(Clone, Copy)]
pub enum Primitive {
    /// A value for each dimension.
    PerDimension(fn(u8) -> Op),
    /// One operation on the arguments as they are.
    Plain(Op),
    /// An operation across the lanes of a thread.
    CrossLane(Op),
    MulHigh,
    /// Its argument's bits, as another type.
    Identity,
    Barrier,
    Fence,
    GroupScratch,
    AddressSpace,
    /// `to_global` and its kin, by the tag that the pointer must have.
    ToSpace(u64),
    PrintfBuffer,
    Printf,
    Sample,
    ImageLoad,
    ImageStore,
    ImageInfo(ImageInfo),
    SamplerBits,
}

/// What the optimiser may assume of a primitive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Its result depends on its arguments alone.
    Pure,
    /// It touches no memory, but depends on which work-items reach it.
    Convergent,
    /// It reads an image that the kernel does not write. It is too costly to run on a guess.
    ReadsImage,
    Anything,
}

impl Primitive {
    pub fn named(symbol: &str) -> Option<Self> {
        use Primitive::*;
        let name = match mangling::split(symbol).0 {
            "__translate_sampler_initializer" => return Some(Identity),
            "__to_global" => return Some(ToSpace(0)),
            "__to_local" => return Some(ToSpace(cruller_backend::ir::LOCAL_TAG)),
            "__to_private" => return Some(ToSpace(cruller_backend::ir::PRIVATE_TAG)),
            name if name.starts_with(CAST) => return Some(Identity),
            name if name.starts_with(PRINTF) => return Some(Printf),
            name => name.strip_prefix("__gen_")?,
        };
        Some(match name {
            "local_id" => PerDimension(Op::LocalId),
            "group_id" => PerDimension(Op::GroupId),
            "first_group" => PerDimension(|d| Op::Param(Param::FirstGroup(d))),
            "first_global_id" => PerDimension(|d| Op::Param(Param::FirstGlobalId(d))),
            "local_size" => PerDimension(|d| Op::Param(Param::LocalSize(d))),
            "enqueued_local_size" => PerDimension(|d| Op::Param(Param::EnqueuedLocalSize(d))),
            "global_size" => PerDimension(|d| Op::Param(Param::GlobalSize(d))),
            "global_offset" => PerDimension(|d| Op::Param(Param::GlobalOffset(d))),
            "num_groups" => PerDimension(|d| Op::Param(Param::NumGroups(d))),
            "work_dim" => Plain(Op::Param(Param::WorkDim)),
            "lane" => Plain(Op::Lane),
            "simd_width" => Plain(Op::SimdWidth),
            "rcp" => Plain(Op::Math(Math::Rcp)),
            "rsqrt" => Plain(Op::Math(Math::Rsqrt)),
            "sqrt" => Plain(Op::Math(Math::Sqrt)),
            "exp2" => Plain(Op::Math(Math::Exp2)),
            "log2" => Plain(Op::Math(Math::Log2)),
            "sin" => Plain(Op::Math(Math::Sin)),
            "cos" => Plain(Op::Math(Math::Cos)),
            "pow" => Plain(Op::Math(Math::Pow)),
            "to_int_sat" => Plain(Op::FToS),
            "to_uint_sat" => Plain(Op::FToU),
            "mul_hi" => MulHigh,
            "shuffle" => CrossLane(Op::Shuffle),
            "ballot" => CrossLane(Op::Ballot),
            "barrier" => Barrier,
            "fence" => Fence,
            "group_scratch" => GroupScratch,
            "address_space" => AddressSpace,
            "printf_buffer" => PrintfBuffer,
            "pipe_buffer" | "reserve_id" | "reserve_bits" => Identity,
            "sample" => Sample,
            "image_load" => ImageLoad,
            "image_store" => ImageStore,
            "sampler_bits" => SamplerBits,
            _ => Self::ImageInfo(image_info(name.strip_prefix("image_")?)?),
        })
    }

    pub fn effect(self) -> Effect {
        match self {
            Self::CrossLane(_) => Effect::Convergent,
            Self::Sample | Self::ImageLoad => Effect::ReadsImage,
            Self::Barrier | Self::Fence | Self::Printf | Self::ImageStore => Effect::Anything,
            _ => Effect::Pure,
        }
    }

    /// The values that its result may have, where that helps the optimiser.
    pub fn range(self) -> Option<std::ops::Range<u64>> {
        match self {
            Self::PerDimension(op) => match op(0) {
                // Local ids reach a thread as 16-bit numbers.
                Op::LocalId(_) => Some(0..1 << 16),
                Op::Param(Param::LocalSize(_) | Param::EnqueuedLocalSize(_)) => Some(1..1 << 16),
                _ => None,
            },
            Self::Plain(Op::Lane) => Some(0..32),
            Self::Plain(Op::SimdWidth) => Some(8..33),
            _ => None,
        }
    }
}

fn image_info(name: &str) -> Option<ImageInfo> {
    Some(match name {
        "width" => ImageInfo::Width,
        "height" => ImageInfo::Height,
        "depth" => ImageInfo::Depth,
        "array_size" => ImageInfo::ArraySize,
        "channel_type" => ImageInfo::ChannelType,
        "channel_order" => ImageInfo::ChannelOrder,
        "address" => ImageInfo::Address,
        "row_pitch" => ImageInfo::RowPitch,
        "slice_pitch" => ImageInfo::SlicePitch,
        "pixel_bytes" => ImageInfo::PixelBytes,
        _ => return None,
    })
}
