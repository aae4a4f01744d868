//! Puts a finding of the simulator into the words of OpenCL.

use cruller_program::{Role, Site};
use cruller_sim_protocol::{Actor, Finding, GroupId};

use super::memory::{Memory, OUT_OF_BOUNDS};
use super::report::{Code, Frame, LaunchName, Report, Side, WorkItem};
use super::source::Source;
use crate::gpu::{Observation, Range};

pub(super) struct Problem<'a> {
    pub finding: &'a Finding,
    pub source: &'a Source<'a>,
    pub range: Range,
    pub observation: &'a Observation,
}

fn verb(writes: bool) -> &'static str {
    if writes { "write" } else { "read" }
}

fn access(writes: bool, bytes: u32) -> String {
    format!(
        "{} of {bytes} byte{}",
        verb(writes),
        if bytes == 1 { "" } else { "s" }
    )
}

impl Problem<'_> {
    /// The report, and a key that is the same for each mistake of this kind at this line and in this memory.
    pub fn report(&self, launch: LaunchName) -> (String, Report) {
        let &Finding {
            kind,
            actor,
            other,
            group,
            ..
        } = self.finding;
        let site = self.site(actor.instruction);
        let memory = Memory {
            kernel: self.source.kernel,
            finding: self.finding,
            regions: &self.observation.regions,
            objects: site.map_or(&[], |site| &site.objects),
        };
        let role = site.map_or(Role::Plain, |site| site.role);
        let (title, message) = self.describe(&memory, role);
        let first = Side {
            relation: String::new(),
            code: Some(self.code(actor.instruction)),
            work_item: self.work_item(actor, group),
        };

        let place = |actor: Actor| self.source.place(actor.instruction);
        let writes = match role {
            Role::Complaint { writes, .. } => writes,
            _ => actor.writes != 0,
        };
        // Either side of a race may come second.
        let places = match kind {
            Finding::RACE => [
                place(actor).min(place(other)),
                place(actor).max(place(other)),
            ],
            _ => [place(actor), verb(writes).into()],
        };
        let key = format!("{title} {} {places:?} {}", launch.kernel, memory.name());
        let sides = std::iter::once(first).chain(self.other_side()).collect();
        (
            key,
            Report {
                kind: title,
                message,
                sides,
                launch: Some(launch),
            },
        )
    }

    fn describe(&self, memory: &Memory, role: Role) -> (&'static str, String) {
        let &Finding {
            kind, size, actor, ..
        } = self.finding;
        let made = |writes| format!("{} {}", access(writes, size), memory.target());
        let writes = actor.writes != 0;
        match (kind, role) {
            (Finding::OUT_OF_BOUNDS, _) => (OUT_OF_BOUNDS, made(writes)),
            (Finding::OUT_OF_IMAGE, _) => (
                OUT_OF_BOUNDS,
                format!("{} of {}", verb(writes), memory.pixel()),
            ),
            // An atomic operation writes too.
            (Finding::NEVER_WRITTEN, _) => ("never written", made(false)),
            (Finding::RACE, _) => ("race", made(writes)),
            (Finding::BANNED, _) => {
                let (title, reason) = memory.ban();
                (title, format!("{}, which {reason}", made(writes)))
            }
            (
                Finding::COMPLAINT,
                Role::Complaint {
                    mistake,
                    bytes,
                    writes,
                },
            ) => memory.complaint(mistake, &access(writes, bytes)),
            (Finding::COMPLAINT, _) => (OUT_OF_BOUNDS, "or misaligned".into()),
            (Finding::DIVERGENT_COPY, _) => ("divergent copy", String::new()),
            (Finding::NO_WAIT, _) => (
                "no wait",
                "the group ends before it waits for this copy".into(),
            ),
            _ => ("divergent barrier", String::new()),
        }
    }

    fn other_side(&self) -> Option<Side> {
        let &Finding {
            kind,
            detail,
            actor,
            other,
            group,
            other_group,
            ..
        } = self.finding;
        let theirs = verb(other.writes != 0);
        let is_elsewhere =
            self.source.place(other.instruction) != self.source.place(actor.instruction);
        let (relation, has_code) = match (kind, detail) {
            (Finding::RACE, Finding::IN_COPY) => ("with no wait for the copy at".into(), true),
            (Finding::RACE, Finding::OTHER_FLAGS) => (
                format!("with no barrier whose flags name that memory after the {theirs} at"),
                true,
            ),
            (Finding::RACE, _) if group != other_group => {
                (format!("and another group makes the {theirs} at"), true)
            }
            (Finding::RACE, _) => (format!("with no barrier after the {theirs} at"), true),
            (Finding::NEVER_WRITTEN, _) if is_elsewhere => ("whose value is used at".into(), true),
            (Finding::DIVERGENT_BARRIER, Finding::OTHER_FLAGS) => {
                ("but with other flags by".into(), false)
            }
            (Finding::DIVERGENT_BARRIER, _) if other.instruction != actor.instruction => {
                ("while another barrier is reached at".into(), true)
            }
            (Finding::DIVERGENT_BARRIER, _) => ("but not by".into(), false),
            (Finding::DIVERGENT_COPY, _) => ("but not with the same arguments by".into(), false),
            _ => return None,
        };
        Some(Side {
            relation,
            code: has_code.then(|| self.code(other.instruction)),
            work_item: self
                .work_item(other, other_group)
                .filter(|_| kind != Finding::NEVER_WRITTEN),
        })
    }

    fn site(&self, instruction: u32) -> Option<&Site> {
        let kernel = self.source.kernel;
        kernel
            .sites
            .get(usize::from(kernel.location(instruction)?.site))
    }

    fn code(&self, instruction: u32) -> Code {
        let calls = self
            .site(instruction)
            .into_iter()
            .flat_map(|site| &site.calls);
        let frames = calls.map(|call| Frame {
            function: call.function.clone(),
            called_from: self.source.name(call.from),
        });
        Code {
            place: self.source.place(instruction),
            text: (self.source.kernel.location(instruction)).and_then(|at| self.source.line(at)),
            calls: frames.collect(),
        }
    }

    fn work_item(&self, actor: Actor, group: GroupId) -> Option<WorkItem> {
        let piece = self.observation.pieces.get(group.dispatch as usize)?;
        let range = &self.range;
        let size = piece.local;
        let linear = (actor.thread * self.source.kernel.simd + actor.lane) as usize;
        let local = [
            linear % size[0],
            linear / size[0] % size[1],
            linear / size[0] / size[1],
        ];
        let group = [0, 1, 2].map(|d| piece.first[d] + group.id[d] as usize);
        let global = [0, 1, 2].map(|d| range.offset[d] + group[d] * range.local[d] + local[d]);
        let [global, local, group] =
            [global, local, group].map(|ids| ids[..range.dimensions].into());
        Some(WorkItem {
            global,
            local,
            group,
        })
    }
}
