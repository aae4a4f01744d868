//! Runs a launch while the simulator watches it.

use std::sync::Mutex;

use cruller_program::{self as program, Kernel, Surface};
use cruller_sim_protocol::{Counts, Finding, Region, SimReport, SimWatch};

use super::dispatch::local_bytes;
use super::object::{Client, Object};
use super::state::RAW_ALIGNMENT;
use super::{Arg, Buffer, Context, Fence, Launch, Result, lock};

/// Left free after each local argument while checking, so that running off one does not land in the next.
const LOCAL_GAP: usize = 64;

/// Whose memory a region is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Buffer(program::Buffer),
    LocalArg(u32),
    /// All the local variables that the kernel declares.
    LocalVariables,
    Private,
    /// Memory that the kernel can only reach through a pointer that it finds.
    Other,
}

/// What the simulator saw.
pub struct Observation {
    /// The findings' groups count from the start of the launch.
    pub findings: Vec<Found>,
    /// For each instruction of the kernel.
    pub counts: Vec<Counts>,
    pub regions: Vec<(Region, Owner)>,
}

pub struct Found {
    pub finding: Finding,
    /// The size of its work-group.
    pub local: [usize; 3],
}

impl Context {
    /// Runs a launch to its end. There is no observation if the device is not simulated.
    pub(crate) fn watch(
        &self,
        launch: &Launch,
        flags: u32,
    ) -> Result<(Fence, Option<Observation>)> {
        // A simulated GPU has one watch, which all contexts share.
        static WATCH: Mutex<()> = Mutex::new(());
        let _exclusive = lock(&WATCH);

        let kernel = launch.module.kernel(launch.kernel)?.kernel;
        let spaced = launch.args.iter().map(|&arg| match arg {
            Arg::Local(bytes) => Arg::Local(bytes.saturating_add(LOCAL_GAP)),
            other => other,
        });
        let spaced: Vec<_> = spaced.collect();
        let has_room = local_bytes(kernel, &spaced) <= self.device().local_memory() as usize;
        let gap = if flags & SimWatch::CHECK != 0 && has_room {
            LOCAL_GAP
        } else {
            0
        };
        let launch = Launch {
            args: if gap > 0 { &spaced } else { launch.args },
            ..*launch
        };

        let client = self.client();
        let regions = regions(client, &launch, kernel, gap);
        let bare: Vec<Region> = regions.iter().map(|(region, _)| *region).collect();
        let request = SimWatch {
            flags,
            pad: 0,
            code: kernel.code.as_ptr() as u64,
            regions: bare.as_ptr() as u64,
            code_length: kernel.code.len() as u32,
            region_count: bare.len() as u32,
        };
        // SAFETY: Both arrays have the lengths that the request states.
        let watched = unsafe { client.node.call_with_pointers(request) }.is_ok();
        let mut fence = self.begin(launch.profile)?;
        let mut pieces = Vec::new();
        self.append_pieces(&mut fence, &launch, |piece| pieces.push(piece))?;
        if !watched {
            return Ok((fence, None));
        }
        fence.settle();
        let (findings, counts) = report(client)?;

        let place = |finding: Finding| {
            let piece = pieces.get(finding.dispatch as usize)?;
            let group = [0, 1, 2].map(|d| finding.group[d] + piece.first[d] as u32);
            Some(Found {
                finding: Finding { group, ..finding },
                local: piece.local,
            })
        };
        Ok((
            fence,
            Some(Observation {
                findings: findings.into_iter().filter_map(place).collect(),
                counts,
                regions,
            }),
        ))
    }
}

/// Fetches what the watch has gathered, and ends it.
fn report(client: &Client) -> Result<(Vec<Finding>, Vec<Counts>)> {
    // SAFETY: The request has no room in either array.
    let sizes = unsafe { client.node.call_with_pointers(SimReport::default()) }?;
    let mut findings = vec![Finding::default(); sizes.finding_count as usize];
    let mut counts = vec![Counts::default(); sizes.instruction_count as usize];
    let request = SimReport {
        findings: findings.as_mut_ptr() as u64,
        counts: counts.as_mut_ptr() as u64,
        ..sizes
    };
    // SAFETY: Both arrays have the room that the first request states, and the second has none.
    unsafe {
        client.node.call_with_pointers(request)?;
        client.node.call_with_pointers(SimWatch::default())?;
    }
    Ok((findings, counts))
}

/// An object, and the bytes of it that a pointer may reach.
type Bytes<'a> = (&'a Object, u64, u64);

fn bytes_of(buffer: &Buffer, offset: usize, size: usize) -> Bytes<'_> {
    (&buffer.object, buffer.start + offset as u64, size as u64)
}

fn reachable<'a>(launch: &Launch<'a>, buffer: program::Buffer) -> Option<Bytes<'a>> {
    match buffer {
        program::Buffer::Data => Some((
            launch.module.data.as_deref()?,
            0,
            launch.module.program().data.size,
        )),
        program::Buffer::Printf => launch
            .printf
            .map(|buffer| bytes_of(buffer, 0, buffer.size())),
        program::Buffer::Arg(arg) => match *launch.args.get(arg as usize)? {
            Arg::Buffer {
                buffer,
                offset,
                size,
            } => Some(bytes_of(buffer, offset, size)),
            Arg::Pointer { buffer, .. } => Some(bytes_of(buffer, 0, buffer.size())),
            Arg::Image { buffer, offset, .. } => {
                Some(bytes_of(buffer, offset, buffer.size() - offset))
            }
            _ => None,
        },
    }
}

/// All the memory that a launch may touch.
fn regions(
    client: &Client,
    launch: &Launch,
    kernel: &Kernel,
    local_gap: usize,
) -> Vec<(Region, Owner)> {
    let region = |space, start: u64, size: u64| Region {
        space,
        thread_bytes: 0,
        start,
        end: start + size,
    };
    let mut regions = Vec::new();
    for (index, surface) in (0..).zip(&kernel.surfaces) {
        match *surface {
            Surface::Buffer(buffer) => {
                let (start, size) =
                    reachable(launch, buffer).map_or((0, 0), |(_, start, size)| (start, size));
                regions.push((
                    region(index, start % RAW_ALIGNMENT, size),
                    Owner::Buffer(buffer),
                ));
            }
            Surface::Private => {
                let thread_bytes = kernel.private_bytes * kernel.simd;
                regions.push((
                    Region {
                        thread_bytes,
                        ..region(index, 0, 0)
                    },
                    Owner::Private,
                ));
            }
            // Its accesses are judged by their addresses.
            Surface::AddressSpace => {}
            Surface::Sampled(_) | Surface::Storage(_) | Surface::Texels(_) | Surface::Blocks(_) => {
            }
        }
    }

    regions.push((
        region(Region::LOCAL, 0, kernel.local_bytes.into()),
        Owner::LocalVariables,
    ));
    for (index, arg) in launch.args.iter().enumerate() {
        if let Arg::Local(bytes) = *arg {
            let start = local_bytes(kernel, &launch.args[..=index]).saturating_sub(bytes);
            regions.push((
                region(Region::LOCAL, start as u64, (bytes - local_gap) as u64),
                Owner::LocalArg(index as u32),
            ));
        }
    }

    if client.pins() {
        let buffers = (0..launch.args.len() as u32).map(program::Buffer::Arg);
        let buffers = buffers.chain([program::Buffer::Data, program::Buffer::Printf]);
        let named =
            buffers.filter_map(|buffer| Some((reachable(launch, buffer)?, Owner::Buffer(buffer))));
        let others = launch
            .resident
            .iter()
            .map(|buffer| (bytes_of(buffer, 0, buffer.size()), Owner::Other));
        regions.extend(named.chain(others).map(|((object, start, size), owner)| {
            (
                region(
                    Region::GLOBAL,
                    cruller_i915::non_canonical(object.address()) + start,
                    size,
                ),
                owner,
            )
        }));
    } else {
        // The kernel has yet to place the buffers, so any address that it maps must pass.
        regions.push((region(Region::GLOBAL, 0, u64::MAX), Owner::Other));
    }
    regions
}
