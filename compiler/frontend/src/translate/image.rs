//! Calls of the primitives that take an image or a sampler.
//!
//! Messages name those by constants, so a call on a value that may be one of several becomes a branch for each.

use super::primitive::MISUSED;
use super::*;
use crate::primitive::{ImageAccess, Lowering, Primitive};
use cruller_backend::ir::Sampler;
use cruller_program::ImageKind;

const CHANNELS: u8 = 4;
/// The length of the vector in which the block primitives pass a lane's elements.
const BLOCK_ELEMENTS: usize = 16;
const BLOCK_ROWS: i64 = 64;
/// Sets the handle of an argument apart from a sampler's literal bits.
const ARGUMENT_HANDLE: u64 = 1 << 16;

/// The number that stands for an image or sampler argument, should a kernel choose between several.
pub(super) fn argument_handle(index: u32) -> u64 {
    ARGUMENT_HANDLE + u64::from(index)
}

fn coordinates(kind: ImageKind) -> usize {
    match kind {
        ImageKind::D1 | ImageKind::D1Buffer => 1,
        ImageKind::D1Array | ImageKind::D2 | ImageKind::D2Depth => 2,
        ImageKind::D2Array | ImageKind::D2ArrayDepth | ImageKind::D3 => 3,
    }
}

impl<'m> Translator<'m, '_> {
    /// `operands` are the scalars of the `arguments` after the image, and `ty` is the type of the result's.
    pub(super) fn image_access(
        &mut self,
        access: ImageAccess,
        arguments: &[llvm::Value<'m>],
        operands: &[Value],
        ty: Type,
    ) -> Result<Parts> {
        self.with_image(arguments[0], |this, image, used| {
            let read = |this: &mut Self, op, at: &[Value]| {
                Ok(this.b.tuple(op, ty, &at[..used], CHANNELS).into())
            };
            match (access, operands) {
                (ImageAccess::Info(info), []) => Ok(smallvec![
                    this.b.param(Param::Image { arg: image, info }, ty)
                ]),
                (ImageAccess::Sample, &[_, u, v, r]) => this
                    .with_sampler(arguments[1], |this, sampler| {
                        read(this, Op::Sample { image, sampler }, &[u, v, r])
                    }),
                (ImageAccess::Load, [_, _, _]) => read(this, Op::ImageLoad { image }, operands),
                (ImageAccess::Read, [_, _, _]) => read(this, Op::ImageRead { image }, operands),
                (ImageAccess::Store, [_, _, _, colour @ ..])
                    if colour.len() == usize::from(CHANNELS) =>
                {
                    Ok(this.effect(
                        Op::ImageStore { image },
                        &[&operands[..used], colour].concat(),
                    ))
                }
                (ImageAccess::Block { writes, shaped }, _) => {
                    this.block(image, writes, shaped, operands)
                }
                _ => Err(MISUSED.into()),
            }
        })
    }

    fn block(
        &mut self,
        image: u32,
        writes: bool,
        shaped: bool,
        operands: &[Value],
    ) -> Result<Parts> {
        let &[x, y, size, count, ref rest @ ..] = operands else {
            return Err(MISUSED.into());
        };
        let (Some(size @ (1 | 2 | 4)), Some(count @ (1 | 2 | 4 | 8 | 16))) =
            (self.known(size), self.known(count))
        else {
            return Err(MISUSED.into());
        };
        let count = count as u8;
        let element = Part::integer(size as u32 * u8::BITS).ty;
        let ([width, height], elements) = match (shaped, rest) {
            (true, &[width, height, ref elements @ ..]) => {
                (self.block_shape(element, width, height)?, elements)
            }
            // The back end takes no width for that of the sub-group.
            _ => ([0, count], rest),
        };
        if elements.len() != if writes { BLOCK_ELEMENTS } else { 0 } {
            return Err(MISUSED.into());
        }
        if writes {
            let mut operands = vec![x, y];
            operands.extend(
                elements[..count.into()]
                    .iter()
                    .map(|&word| self.resize(word, element)),
            );
            return Ok(self.effect(
                Op::BlockWrite {
                    image,
                    width,
                    height,
                },
                &operands,
            ));
        }
        let read = self.b.tuple(
            Op::BlockRead {
                image,
                width,
                height,
                count,
            },
            element,
            &[x, y],
            count,
        );
        let mut words: Parts = read
            .into_iter()
            .map(|value| self.resize(value, Type::I32))
            .collect();
        words.resize(BLOCK_ELEMENTS, self.word(0));
        Ok(words)
    }

    /// The width and the height that a kernel gave a media block.
    fn block_shape(&mut self, element: Type, width: Value, height: Value) -> Result<[u8; 2]> {
        let [Some(width), Some(height)] =
            [width, height].map(|side| Some(Type::I32.signed(self.known(side)?)))
        else {
            return Err("the width and height of a media block must be constants".into());
        };
        let bytes = width * i64::from(element.bytes());
        // The extension stops at 32 bytes. Beignet also takes a `uint` for each of 16 lanes.
        let fits = bytes == 64 || bytes % 4 == 0 && (4..=32).contains(&bytes);
        if !fits || !(1..=BLOCK_ROWS).contains(&height) {
            return Err(format!(
                "a media block cannot have {height} rows of {bytes} bytes: it has 1 to {BLOCK_ROWS} rows, and they \
                 have 4, 8, ... 32 or 64 bytes"
            ));
        }
        Ok([width as u8, height as u8])
    }

    /// What an image or sampler may be: the handle of each argument, or the bits of each literal.
    fn handles(&self, value: llvm::Value<'m>) -> Option<Vec<u64>> {
        let through = |value: llvm::Value<'m>| {
            let primitive = value
                .callee()
                .and_then(|callee| Primitive::named(&callee.name()));
            let converts = matches!(primitive.map(Primitive::lowering), Some(Lowering::Identity));
            (converts || value.is(llvm::Opcode::LLVMIntToPtr)).then(|| value.operand(0))
        };
        let handle = |source: llvm::Value<'m>| match self
            .function
            .parameters()
            .position(|own| own == source)
        {
            Some(index) => Some(argument_handle(index as u32)),
            None => source.as_unsigned().filter(|&bits| bits < ARGUMENT_HANDLE),
        };
        value
            .sources(through)
            .into_iter()
            .map(handle)
            .collect::<Option<Vec<_>>>()
            .filter(|all| !all.is_empty())
    }

    /// The handles of the arguments that `wanted` accepts, with what it gives for each.
    fn argument_handles<T>(&self, wanted: impl Fn(u32, ArgKind) -> Option<T>) -> Vec<(u64, T)> {
        let arguments = (0..).zip(&self.kernel.signature.args);
        arguments
            .filter_map(|(index, arg)| Some((argument_handle(index), wanted(index, arg.kind)?)))
            .collect()
    }

    /// Runs `emit` with the index of the image argument that `image` is, and its count of coordinates.
    fn with_image(
        &mut self,
        image: llvm::Value<'m>,
        mut emit: impl FnMut(&mut Self, u32, usize) -> Result<Parts>,
    ) -> Result<Parts> {
        let mut cases = self.argument_handles(|index, kind| match kind {
            ArgKind::Image(kind) => Some((index, coordinates(kind))),
            _ => None,
        });
        let handles = self.handles(image).unwrap_or_default();
        cases.retain(|(handle, _)| handles.contains(handle));
        if cases.is_empty() {
            return Err("an image must be an argument of the kernel".into());
        }
        let handle = self.scalar(image)?;
        self.cases(handle, &cases, |this, (index, count)| {
            emit(this, index, count)
        })
    }

    pub(super) fn with_sampler(
        &mut self,
        sampler: llvm::Value<'m>,
        emit: impl FnMut(&mut Self, Sampler) -> Result<Parts>,
    ) -> Result<Parts> {
        let arguments = self.argument_handles(|index, kind| {
            (kind == ArgKind::Sampler).then_some(Sampler::Arg(index))
        });
        let case = |handle: u64| match handle {
            ..ARGUMENT_HANDLE => Some((handle, Sampler::Literal(handle as u32))),
            _ => arguments.iter().copied().find(|case| case.0 == handle),
        };
        let cases = self
            .handles(sampler)
            .and_then(|handles| handles.into_iter().map(case).collect::<Option<Vec<_>>>());
        let cases = cases.ok_or("a sampler must be a constant or an argument of the kernel")?;
        let handle = self.scalar(sampler)?;
        self.cases(handle, &cases, emit)
    }
}
