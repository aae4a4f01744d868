//! The command streamer: it reads a batch and does what each command says.

mod heaps;
mod media;
mod parser;
mod registers;
mod sync;
mod watchdog;

use std::fmt::Write;
use std::sync::atomic::{AtomicBool, Ordering, fence};
use std::time::Duration;

use cruller_commands::Packet;
use cruller_commands::commands::{
    Command, MiSemaphoreWait, MiStoreDataImm, Pipeline, PipelineSelect, SemaphoreCompare,
    StateBaseAddress,
};
use cruller_platforms::{Feature, Generation, Platform, Register, Rule};
use smallvec::SmallVec;

pub(crate) use self::heaps::Heaps;
use self::media::Media;
use self::registers::{Registers, register_writes};
use self::watchdog::Watchdogs;
use crate::dispatch::Dispatch;
use crate::memory::AddressSpace;
use crate::{Fault, Gpu, sampler};

/// A batch that jumps more often than this is taken to loop for ever.
const MAX_JUMPS: u32 = 1 << 16;

/// What a context keeps between batches.
#[derive(Default)]
pub(crate) struct State {
    pipeline: Pipeline,
    heaps: Heaps,
    media: Media,
    registers: Registers,
    /// The colour calculator's state is marked as valid.
    colour_state: bool,
}

/// One batch, as it runs. The kernel stalls, flushes and invalidates between batches.
struct Streamer<'a> {
    gpu: &'a Gpu,
    state: &'a mut State,
    memory: &'a AddressSpace,
    cancel: &'a AtomicBool,
    /// Why the command parser took this batch's privileges away.
    refusal: Option<String>,
    /// The address of the next command.
    next: u64,
    /// Where a second-level batch returns to.
    caller: Option<u64>,
    jumps: u32,
    sampling: sampler::Shared,
    in_flight: Vec<Dispatch>,
    /// There has been a walker since the last stall.
    busy: bool,
    /// There has been a walker since the data cache was last flushed.
    unflushed: bool,
    /// There has been a walker since the last stall or `MEDIA_STATE_FLUSH`.
    media_state_in_use: bool,
    /// The surface and dynamic bases of the last walker, unless their caches have been invalidated since.
    cached_bases: Option<[u64; 2]>,
    /// `PIPE_CONTROL`s since the last that stalled.
    without_stall: u32,
    watchdogs: Watchdogs<'a>,
}

/// Runs the batch at `start` to its end. `len` is the length that was given to the kernel, at the time `submitted`.
pub(crate) fn run(
    gpu: &Gpu,
    state: &mut State,
    memory: &AddressSpace,
    start: u64,
    len: u32,
    submitted: Duration,
    cancel: &AtomicBool,
) -> Result<(), Fault> {
    let platform = gpu.config.platform;
    let parsed = platform
        .has(Feature::CommandParser)
        .then(|| parser::refusal(platform.generation, memory, start, len));
    let mut streamer = Streamer {
        gpu,
        state,
        memory,
        cancel,
        refusal: parsed.transpose()?.flatten(),
        next: start,
        caller: None,
        jumps: 0,
        sampling: sampler::Shared::default(),
        in_flight: Vec::new(),
        busy: false,
        unflushed: false,
        media_state_in_use: false,
        cached_bases: None,
        without_stall: 0,
        watchdogs: Watchdogs::new(gpu, submitted),
    };
    while !cancel.load(Ordering::Relaxed) {
        let at = streamer.next;
        let (command, words) =
            fetch(platform.generation, memory, at).map_err(|fault| fault.at("batch"))?;
        streamer.next += size_of_val(&*words) as u64;
        streamer.log(command.name(), &words);
        crate::witness::command(&gpu.config, &command, &words);
        if matches!(command, Command::MiBatchBufferEnd(_)) && streamer.caller.is_none() {
            return streamer.drain();
        }
        let place = || format!("{} at {at:#x}", command.name());
        // A fault inside a kernel says where it is, and may surface at any command that waits.
        streamer
            .execute(command, &words)
            .map_err(|fault| match fault {
                Fault::At { .. } => fault,
                _ => fault.at(place()),
            })?;
    }
    Ok(())
}

fn fetch(
    generation: Generation,
    memory: &AddressSpace,
    at: u64,
) -> Result<(Command, SmallVec<[u32; 20]>), Fault> {
    let words = memory.dwords(at, Command::dwords(generation, memory.load(at)?)?)?;
    Ok((Command::unpack(generation, &words)?, words))
}

fn refuse_global_gtt(is_used: bool) -> Result<(), Fault> {
    if is_used {
        Err(Fault::Invalid(
            "only the kernel's own batches may use the global GTT".to_owned(),
        ))
    } else {
        Ok(())
    }
}

impl Streamer<'_> {
    fn execute(&mut self, command: Command, words: &[u32]) -> Result<(), Fault> {
        let generation = self.platform().generation;
        match command {
            // No batch is really interrupted, nothing is drawn, and the kernel has set the pools up.
            Command::MiNoop(_)
            | Command::MiArbCheck(_)
            | Command::MiArbOnOff(_)
            | Command::MiUserInterrupt(_)
            | Command::StateSip(_)
            | Command::GpgpuCsrBaseAddress(_)
            | Command::MediaPoolState(_)
            | Command::Drawing(_) => {}

            Command::MiBatchBufferStart(jump)
                if jump.predicated && !self.state.registers.predicate() => {}
            Command::MiBatchBufferStart(jump) => self.jump(jump.address, jump.second_level)?,
            Command::MiBatchBufferEnd(_) => self.next = self.caller.take().unwrap_or(self.next),
            Command::MiSemaphoreWait(wait) => self.wait_for_semaphore(wait)?,

            Command::MiLoadRegisterImm(load) if load.disabled_bytes != 0 => {
                return Err(Fault::NotModelled("writing part of a register".to_owned()));
            }
            Command::MiLoadRegisterImm(_) => {
                for write in register_writes(generation, words)? {
                    self.write_register(write.register, write.data)?;
                }
            }
            Command::MiLoadRegisterMem(load) => {
                refuse_global_gtt(load.global_gtt)?;
                self.write_register(load.register, self.memory.load(load.address)?)?;
            }
            Command::MiLoadRegisterReg(copy) => {
                self.write_register(copy.destination, self.read_register(copy.source)?)?;
            }
            Command::MiStoreRegisterMem(store)
                if store.predicated && !self.state.registers.predicate() => {}
            Command::MiStoreRegisterMem(store) => {
                self.store(
                    store.address,
                    store.global_gtt,
                    &self.read_register(store.register)?.to_le_bytes(),
                )?;
            }
            Command::MiStoreDataImm(store) => {
                let data = &words[MiStoreDataImm::dwords(generation) - 1..];
                self.store(store.address, store.global_gtt, bytemuck::cast_slice(data))?;
            }
            Command::MiCopyMemMem(copy) => {
                let global = copy.global_source || copy.global_destination;
                self.store(
                    copy.destination,
                    global,
                    &self.memory.load::<[u8; 4]>(copy.source)?,
                )?;
            }
            Command::MiPredicate(predicate) => self.state.registers.update_predicate(predicate),
            Command::MiMath(_) => self.state.registers.compute(generation, &words[1..])?,

            Command::PipeControl(control) => self.pipe_control(control)?,
            Command::PipelineSelect(select) => self.select_pipeline(select)?,
            Command::CcStatePointers(pointers) => self.state.colour_state = pointers.valid,
            Command::StateBaseAddress(bases) => self.set_bases(&bases)?,
            Command::MediaVfeState(vfe) => self.set_vfe_state(vfe)?,
            Command::MediaCurbeLoad(load) => self.load_curbe(load)?,
            Command::MediaInterfaceDescriptorLoad(load) => self.load_descriptors(load)?,
            Command::MediaStateFlush(_) => self.media_state_in_use = false,
            Command::GpgpuWalker(walker) => self.walk(walker)?,
        }
        Ok(())
    }

    fn platform(&self) -> &'static Platform {
        self.gpu.config.platform
    }

    /// A rule that only strict mode holds a batch to.
    fn demand(&self, kept: bool, complaint: impl FnOnce() -> String) -> Result<(), Fault> {
        if kept || !self.gpu.config.options.strict {
            Ok(())
        } else {
            Err(Fault::Strict(complaint()))
        }
    }

    /// A row of the rule book, if the platform has it.
    fn keep(&self, rule: Rule, kept: bool) -> Result<(), Fault> {
        if !kept && self.gpu.config.options.strict && self.platform().imposes(rule) {
            return Err(Fault::breach(rule));
        }
        Ok(())
    }

    fn log(&self, name: &str, words: &[u32]) {
        self.gpu.config.batch_log.append(|| {
            words.iter().fold(name.to_owned(), |mut line, word| {
                let _ = write!(line, " {word:08x}");
                line
            })
        });
    }

    fn jump(&mut self, address: u64, second_level: bool) -> Result<(), Fault> {
        self.jumps += 1;
        if self.jumps > MAX_JUMPS {
            return Err(Fault::Hang(format!(
                "the batch has jumped {MAX_JUMPS} times"
            )));
        }
        if second_level {
            self.caller.get_or_insert(self.next);
        }
        self.next = cruller_i915::non_canonical(address);
        Ok(())
    }

    /// No other engine runs, so a semaphore that is not ready could only be released by the CPU.
    fn wait_for_semaphore(&mut self, wait: MiSemaphoreWait) -> Result<(), Fault> {
        refuse_global_gtt(wait.global_gtt)?;
        self.drain()?;
        let order = self.memory.load::<u32>(wait.address)?.cmp(&wait.data);
        let ready = match wait.compare {
            SemaphoreCompare::Greater => order.is_gt(),
            SemaphoreCompare::GreaterOrEqual => order.is_ge(),
            SemaphoreCompare::Less => order.is_lt(),
            SemaphoreCompare::LessOrEqual => order.is_le(),
            SemaphoreCompare::Equal => order.is_eq(),
            SemaphoreCompare::NotEqual => order.is_ne(),
        };
        if ready {
            Ok(())
        } else {
            Err(Fault::NotModelled(
                "waiting for a semaphore that is not ready".to_owned(),
            ))
        }
    }

    fn select_pipeline(&mut self, select: PipelineSelect) -> Result<(), Fault> {
        if select.change_pipeline == PipelineSelect::default().change_pipeline
            && select.pipeline != self.state.pipeline
        {
            self.keep(Rule::FlushBeforePipelineSelect, self.is_flushed())?;
            let keeps_colours = select.pipeline == Pipeline::Gpgpu && self.state.colour_state;
            self.keep(Rule::ClearColourState, !keeps_colours)?;
            self.state.pipeline = select.pipeline;
        }
        Ok(())
    }

    fn set_bases(&mut self, bases: &StateBaseAddress) -> Result<(), Fault> {
        self.keep(Rule::StallBeforeBases, !self.busy)?;
        self.state.heaps.update(self.platform().generation, bases);
        Ok(())
    }

    /// Whether every walker has ended, and its writes have left the data cache.
    fn is_flushed(&self) -> bool {
        !self.busy && !self.unflushed
    }

    /// Drivers poll what the streamer writes, so all that came before must be visible first.
    fn store(&self, address: u64, global_gtt: bool, bytes: &[u8]) -> Result<(), Fault> {
        refuse_global_gtt(global_gtt)?;
        fence(Ordering::Release);
        self.memory.write(address, bytes)
    }

    fn register(&self, offset: u32) -> Result<Register, Fault> {
        let register = Register::at(self.platform().generation, offset);
        register.ok_or_else(|| Fault::NotModelled(format!("register {offset:#x}")))
    }

    fn read_register(&self, offset: u32) -> Result<u32, Fault> {
        Ok(match self.register(offset)? {
            clock @ (Register::Timestamp | Register::ContextTimestamp) => {
                (self.gpu.timestamp() >> (u8::BITS * (offset - clock.offset()))) as u32
            }
            _ => self.state.registers.at(offset),
        })
    }

    fn write_register(&mut self, offset: u32, value: u32) -> Result<(), Fault> {
        if let Some(reason) = &self.refusal {
            // Hardware passes over the write without a word. Mesa's first 3D batch on Ivy Bridge loses one like this.
            self.gpu
                .config
                .trace
                .append(|| format!("write to {offset:#x} lost, as the parser refused: {reason}"));
            return Ok(());
        }
        let register = self.register(offset)?;
        let partitions_l3 = matches!(
            register,
            Register::L3cntlreg | Register::L3cntlreg2 | Register::L3cntlreg3
        );
        if partitions_l3 && value != self.state.registers.at(offset) {
            self.keep(Rule::FlushBeforeL3, self.is_flushed())?;
        }
        self.state.registers.write(register, offset, value);
        Ok(())
    }
}
