//! Puts a finding of the simulator into the words of OpenCL.

use std::fmt;

use cruller_program::{Buffer, Surface};
use cruller_sim_protocol::{Actor, Finding, Region};

use super::source::Source;
use crate::gpu::{Found, Owner, Range};

/// How far outside a buffer an address may be, and still be taken for an overrun of it.
const NEAR: u64 = 1 << 20;

/// A checked build moves an access that is outside its own array far beyond the end of local memory.
const STRAYED: i128 = 1 << 23;

/// A kind of mistake at a line of a kernel, in one piece of memory. Each is reported once.
pub(super) type Place = (u32, String, String, String);

pub(super) struct Problem<'a> {
    pub found: &'a Found,
    pub source: &'a Source<'a>,
    pub range: Range,
    pub regions: &'a [(Region, Owner)],
}

impl Problem<'_> {
    pub fn place(&self) -> Place {
        let finding = &self.found.finding;
        let memory = self
            .nearest()
            .map(|(_, owner)| self.describe(owner))
            .unwrap_or_default();
        let mut lines =
            [finding.actor, finding.other].map(|actor| self.source.place(actor.instruction));
        // Either side of a race may come second.
        let lines = if finding.kind == Finding::RACE {
            lines.sort();
            lines.join(" ")
        } else {
            format!("{} {}", lines[0], finding.actor.writes)
        };
        (finding.kind, self.source.kernel.name.clone(), lines, memory)
    }

    /// The address, with an offset that has wrapped below zero made negative again.
    fn address(&self) -> i128 {
        match self.found.finding {
            Finding {
                space: Region::GLOBAL,
                address,
                ..
            } => address.into(),
            Finding { address, .. } => (address as i32).into(),
        }
    }

    /// The region that the access is in, or most likely meant.
    fn nearest(&self) -> Option<(Region, Owner)> {
        let (space, address) = (self.found.finding.space, self.address());
        let distance = |region: &Region| {
            (i128::from(region.start) - address)
                .max(address + 1 - i128::from(region.end))
                .max(0)
        };
        let regions = self
            .regions
            .iter()
            .copied()
            .filter(|(region, _)| region.space == space);
        // A surface belongs to one argument however far the access strays.
        let plausible = |(region, owner): &(Region, Owner)| match space {
            Region::GLOBAL => *owner != Owner::Other && distance(region) <= NEAR.into(),
            Region::LOCAL => region.start < region.end,
            _ => true,
        };
        regions
            .filter(plausible)
            .min_by_key(|(region, _)| distance(region))
    }

    fn argument(&self, index: u32) -> String {
        let arg = self.source.kernel.signature.args.get(index as usize);
        arg.map_or_else(
            || format!("argument {index}"),
            |arg| format!("argument `{}`", arg.name),
        )
    }

    fn describe(&self, owner: Owner) -> String {
        match owner {
            Owner::Buffer(Buffer::Arg(index)) => self.argument(index),
            Owner::Buffer(Buffer::Data) => "the program's variables".into(),
            Owner::Buffer(Buffer::Printf) => "the printf buffer".into(),
            Owner::LocalArg(index) => format!("local {}", self.argument(index)),
            Owner::LocalVariables => "the kernel's local variables".into(),
            Owner::Private => "private memory".into(),
            Owner::Other => "shared memory".into(),
        }
    }

    /// Where the access went.
    fn target(&self) -> String {
        let finding = &self.found.finding;
        match self.nearest() {
            // The work-items' private bytes are interleaved, so an offset would say nothing.
            Some((_, Owner::Private)) => "in private memory".into(),
            Some(_) if finding.space == Region::LOCAL && self.address() >= STRAYED => {
                "outside its array in local memory".into()
            }
            Some((region, owner)) => {
                let (offset, owner) = (
                    self.address() - i128::from(region.start),
                    self.describe(owner),
                );
                match region.end - region.start {
                    _ if finding.kind != Finding::OUT_OF_BOUNDS => {
                        format!("at byte {offset} of {owner}")
                    }
                    0 => format!("at byte {offset} of {owner}, which is null"),
                    size => format!("at byte {offset} of {owner} ({size} bytes)"),
                }
            }
            None if finding.space == Region::LOCAL => {
                format!(
                    "at byte {} of local memory, and there is none",
                    self.address()
                )
            }
            None => format!("at address {:#x}, which is in no buffer", finding.address),
        }
    }

    fn pixel(&self) -> String {
        let finding = &self.found.finding;
        let spare = u64::BITS - Finding::COORDINATE_BITS;
        let [x, y, z] = [0, 1, 2].map(|axis| {
            (finding.address >> (axis * Finding::COORDINATE_BITS) << spare).cast_signed() >> spare
        });
        let image = match self.source.kernel.surfaces.get(finding.space as usize) {
            Some(&(Surface::Storage(index) | Surface::Sampled(index) | Surface::Texels(index))) => {
                self.argument(index)
            }
            _ => "an image".into(),
        };
        format!("pixel ({x}, {y}, {z}) of {image}")
    }

    fn tuple(&self, values: [usize; 3]) -> String {
        let values: Vec<_> = values[..self.range.dimensions.clamp(1, 3)]
            .iter()
            .map(usize::to_string)
            .collect();
        format!("({})", values.join(", "))
    }

    fn work_item(&self, actor: Actor) -> String {
        let (size, group) = (
            self.found.local,
            self.found.finding.group.map(|id| id as usize),
        );
        let linear = (actor.thread * self.source.kernel.simd + actor.lane) as usize;
        let local = [
            linear % size[0],
            linear / size[0] % size[1],
            linear / size[0] / size[1],
        ];
        let global =
            [0, 1, 2].map(|d| self.range.offset[d] + group[d] * self.range.local[d] + local[d]);
        format!(
            "work-item {}, local {} in group {}",
            self.tuple(global),
            self.tuple(local),
            self.tuple(group)
        )
    }

    fn quote(&self, f: &mut fmt::Formatter, instruction: u32) -> fmt::Result {
        let line = self
            .source
            .kernel
            .location(instruction)
            .and_then(|location| self.source.line(location));
        line.map_or(Ok(()), |line| writeln!(f, "    | {line}"))
    }
}

fn verb(actor: Actor) -> &'static str {
    if actor.writes == 0 { "read" } else { "write" }
}

impl fmt::Display for Problem<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Finding {
            kind,
            size,
            actor,
            other,
            ..
        } = self.found.finding;
        write!(
            f,
            "{}: in kernel `{}`: ",
            self.source.place(actor.instruction),
            self.source.kernel.name
        )?;
        // Only an atomic operation both reads and writes.
        let action = if kind == Finding::NEVER_WRITTEN {
            "read"
        } else {
            verb(actor)
        };
        let access = format!(
            "{action} of {size} byte{} {}",
            if size == 1 { "" } else { "s" },
            self.target()
        );
        match kind {
            Finding::OUT_OF_BOUNDS => writeln!(f, "out of bounds: {access}"),
            Finding::OUT_OF_IMAGE => {
                writeln!(f, "out of bounds: {} of {}", verb(actor), self.pixel())
            }
            Finding::NEVER_WRITTEN => writeln!(f, "never written: {access}"),
            Finding::RACE => writeln!(f, "race: {access}"),
            _ => writeln!(f, "divergent barrier"),
        }?;
        self.quote(f, actor.instruction)?;
        writeln!(f, "    by {}", self.work_item(actor))?;
        match kind {
            Finding::RACE => {
                writeln!(
                    f,
                    "    with no barrier after the {} at {}",
                    verb(other),
                    self.source.place(other.instruction)
                )?;
                self.quote(f, other.instruction)?;
                writeln!(f, "    by {}", self.work_item(other))
            }
            Finding::DIVERGENT_BARRIER => writeln!(f, "    but not by {}", self.work_item(other)),
            _ => Ok(()),
        }
    }
}
