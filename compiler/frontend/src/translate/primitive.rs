//! Calls of primitives: work-item values, images and `printf`.

use super::memory::Place;
use super::*;
use crate::primitive::Primitive;
use crate::printf::{self, Kind, Record};
use cruller_backend::ir::{Access, Sampler, Space};
use cruller_program::ImageKind;

/// The bytes of `__gen_group_scratch`, and their alignment.
const GROUP_SCRATCH: (u64, u32) = (512, 8);
const CLK_LOCAL_MEM_FENCE: u64 = 1;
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
    pub(super) fn primitive(
        &mut self,
        primitive: Primitive,
        call: llvm::Value<'m>,
    ) -> Result<Parts> {
        let arguments = call.arguments();
        if let Primitive::Printf = primitive {
            return self.printf(&arguments);
        }
        let operands = self.concatenation(arguments.iter().copied())?;
        let ty = Part::all_of(call.ty())?
            .first()
            .map_or(Type::Void, |part| part.ty);
        let value = match (primitive, &operands[..]) {
            (Primitive::PerDimension(op), &[dimension]) => match self.known(dimension) {
                Some(dimension) => self.b.emit(op(dimension.min(2) as u8), ty, &[]),
                None => [1, 0]
                    .into_iter()
                    .fold(self.b.emit(op(2), ty, &[]), |other, candidate| {
                        let chosen =
                            self.with_constant(Op::UCmp(Cond::Eq), dimension, candidate.into());
                        let value = self.b.emit(op(candidate), ty, &[]);
                        self.b.select(chosen, value, other)
                    }),
            },
            (Primitive::Plain(op) | Primitive::CrossLane(op), _) => self.b.emit(op, ty, &operands),
            (Primitive::MulHigh, _) => {
                let signed = call
                    .callee()
                    .is_some_and(|callee| callee.name().ends_with(['i', 'l']));
                self.b
                    .emit(if signed { Op::SMulHi } else { Op::UMulHi }, ty, &operands)
            }
            (Primitive::Identity, &[value]) => self.resize(value, ty),
            (Primitive::Barrier, []) => return Ok(self.effect(Op::Barrier, &[])),
            (Primitive::Fence, &[flags]) => {
                let flags = self.known(flags).unwrap_or(u64::MAX);
                let (local, global) = (
                    flags & CLK_LOCAL_MEM_FENCE != 0,
                    flags & !CLK_LOCAL_MEM_FENCE != 0,
                );
                return Ok(self.effect(Op::Fence { global, local }, &[]));
            }
            (Primitive::GroupScratch, []) => {
                let scratch = self
                    .group_scratch
                    .map_or_else(|| self.local_memory(GROUP_SCRATCH.0, GROUP_SCRATCH.1), Ok)?;
                *self.group_scratch.insert(scratch)
            }
            (Primitive::AddressSpace, [_]) => {
                let tag = self.tag(arguments[0])?;
                let number = self.with_constant(Op::LShr, tag, ir::TAG_SHIFT.into());
                self.resize(number, ty)
            }
            (Primitive::ToSpace(wanted), &[pointer]) => {
                let (tag, null) = (self.tag(arguments[0])?, self.long(0));
                let fits = self.with_constant(Op::UCmp(Cond::Eq), tag, wanted);
                self.b.select(fits, pointer, null)
            }
            (Primitive::PrintfBuffer, []) => self.b.param(Param::Address(Buffer::Printf), ty),
            (Primitive::SamplerBits, [_]) => {
                return self.with_sampler(arguments[0], |this, sampler| match sampler {
                    Sampler::Arg(arg) => Ok(smallvec![this.b.param(Param::SamplerBits(arg), ty)]),
                    Sampler::Literal(bits) => Ok(smallvec![this.word(bits)]),
                });
            }
            (Primitive::ImageInfo(info), [_]) => {
                return self.with_image(arguments[0], |this, arg, _| {
                    Ok(smallvec![this.b.param(Param::Image { arg, info }, ty)])
                });
            }
            (Primitive::Sample, [_, _, at @ ..]) if at.len() == 3 => {
                return self.with_image(arguments[0], |this, image, count| {
                    this.with_sampler(arguments[1], |this, sampler| {
                        Ok(this
                            .b
                            .tuple(Op::Sample { image, sampler }, ty, &at[..count], 4)
                            .into())
                    })
                });
            }
            (Primitive::ImageLoad, [_, at @ ..]) if at.len() == 3 => {
                return self.with_image(arguments[0], |this, image, count| {
                    Ok(this
                        .b
                        .tuple(Op::ImageLoad { image }, ty, &at[..count], 4)
                        .into())
                });
            }
            (Primitive::ImageStore, [_, rest @ ..]) if rest.len() == 7 => {
                return self.with_image(arguments[0], |this, image, count| {
                    Ok(this.effect(
                        Op::ImageStore { image },
                        &[&rest[..count], &rest[3..]].concat(),
                    ))
                });
            }
            _ => {
                return Err(
                    "a function whose name is reserved for the builtin library is misused".into(),
                );
            }
        };
        Ok(smallvec![value])
    }

    /// What an image or sampler may be: the handle of each argument, or the bits of each literal.
    fn handles(&self, value: llvm::Value<'m>) -> Option<Vec<u64>> {
        let through = |value: llvm::Value<'m>| {
            let converts = matches!(
                value
                    .callee()
                    .and_then(|callee| Primitive::named(&callee.name())),
                Some(Primitive::Identity)
            );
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

    fn with_sampler(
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
        let (cases, handle) = (
            cases.ok_or("a sampler must be a constant or an argument of the kernel")?,
            self.scalar(sampler)?,
        );
        self.cases(handle, &cases, emit)
    }

    /// The index, among the kernel's strings, of the literal that `pointer` is.
    fn string_index(&mut self, pointer: llvm::Value<'m>) -> Result<Value> {
        let mut result = None;
        for (literal, text) in printf::literals(self.layout, pointer).unwrap_or_default() {
            let strings = &mut self.kernel.printf_strings;
            let index = strings
                .iter()
                .position(|known| known == text)
                .unwrap_or_else(|| {
                    strings.push(text.to_vec());
                    strings.len() - 1
                });
            let index = self.word(index as u32);
            result = Some(match result {
                None => index,
                Some(other) => {
                    let (actual, literal) = (self.scalar(pointer)?, self.scalar(literal)?);
                    let chosen = self.b.binary(Op::UCmp(Cond::Eq), actual, literal);
                    self.b.select(chosen, index, other)
                }
            });
        }
        result.ok_or_else(|| "printf takes only literals as strings".into())
    }

    /// Fills the record that is the first argument, all but its size, if there was room for one.
    fn printf(&mut self, arguments: &[llvm::Value<'m>]) -> Result<Parts> {
        let Record(fields) = Record::plan(self.layout, &arguments[1..])?;
        let mut words: Parts = smallvec![self.string_index(arguments[1])?];
        for (field, &argument) in fields.into_iter().zip(&arguments[2..]) {
            words.push(self.word(field.tag()));
            if field.kind == Kind::String {
                words.push(self.string_index(argument)?);
            } else {
                let (parts, padded) = (
                    self.parts(argument)?,
                    vec![Part::whole(Type::I32); field.bytes() as usize / 4],
                );
                words.extend(self.repack(&parts, &Part::all_of(argument.ty())?, &padded));
            }
        }
        let record = self.scalar(arguments[0])?;
        self.cases(record, &[(0, false), (1, true)], |this, reserved| {
            if reserved {
                let after_size =
                    this.advance(Place::Memory(record, Access::new(Space::Global, 4)), 4);
                this.write_elements(after_size, &words);
            }
            Ok(smallvec![this.word(if reserved { 0 } else { u32::MAX })])
        })
    }
}
