//! Assembly in, registers and memory out.

mod branches;
#[cfg(target_arch = "x86_64")]
mod equality;
mod programs;
mod rules;

use std::sync::atomic::AtomicBool;

use bytemuck::Pod;
use cruller_instructions::GRF_BYTES;
use cruller_platforms::Platform;

use super::reference::FloatMode;
use super::{KernelCache, Launch, Options, Registers, ThreadStart, Worker};
use crate::Fault;
use crate::memory::{AddressSpace, Span};
use crate::statistics::Tally;
use crate::watch::Watch;

const CODE: u64 = 0x10_0000;
/// Where [`Bench::memory`] is, for stateless messages.
const MEMORY: u64 = 0x20_0000;
const END: &str = "(W) send (8|M0) null r127 0x27 0x02000010 {EOT}";

/// One work-group of SIMD16 threads.
#[derive(Clone)]
struct Bench {
    platform: &'static Platform,
    options: Options,
    /// What every thread's general registers start as, but that the first dword of `r1` is the thread's number.
    registers: Vec<u8>,
    masks: Vec<u32>,
    memory: Vec<u8>,
}

struct Ran {
    threads: Vec<Registers>,
    memory: Vec<u8>,
    tally: Tally,
    /// The steps that the host's vector instructions run, in the float mode that the first thread ended in.
    vectorised: Vec<usize>,
}

impl Ran {
    /// What the first thread has from a register on.
    fn register<T: Pod>(&self, number: usize) -> T {
        self.threads[0].get(number * GRF_BYTES)
    }
}

impl Bench {
    fn new(platform: &str) -> Self {
        let platform = Platform::by_name(platform).unwrap();
        Self {
            platform,
            options: Options::default(),
            registers: vec![0; 4096],
            masks: vec![0xffff],
            memory: vec![0; 1024],
        }
    }

    fn with<T: Pod>(mut self, number: usize, value: T) -> Self {
        self.registers[number * GRF_BYTES..][..size_of::<T>()]
            .copy_from_slice(bytemuck::bytes_of(&value));
        self
    }

    fn assemble(&self, text: &str) -> Vec<u8> {
        cruller_instructions::assemble(self.platform, &format!("{text}\n{END}\n"))
            .unwrap_or_else(|error| panic!("{error}"))
    }

    fn run(&self, text: &str) -> Result<Ran, Fault> {
        self.run_code(self.assemble(text), None)
    }

    fn run_code(&self, mut code: Vec<u8>, watch: Option<&Watch>) -> Result<Ran, Fault> {
        let mut data = self.memory.clone();
        let span = |address, bytes: &mut Vec<u8>| {
            // SAFETY: both vectors outlive the address space.
            unsafe { Span::new(address, bytes.as_mut_ptr(), bytes.len() as u64, true) }
        };
        let memory = AddressSpace::new(vec![span(CODE, &mut code), span(MEMORY, &mut data)]);
        let launch = Launch {
            platform: self.platform,
            options: &self.options,
            memory: &memory,
            kernel: &*KernelCache::default().get(
                self.platform,
                &self.options,
                watch,
                &memory,
                CODE,
            )?,
            kernel_address: CODE,
            instruction_base: 0,
            general_state_base: 0,
            surface_state_base: 0,
            dynamic_state_base: 0,
            binding_table: 0,
            simd: 16,
            slm_bytes: 1024,
            barrier_threads: self.masks.len() as u32,
            scratch_per_thread: 0,
            sampling: &Default::default(),
            watch,
            cancel: &AtomicBool::new(false),
        };
        let start = |(&mask, number): (&u32, u32)| ThreadStart {
            payload: self.clone().with(1, number).registers,
            mask,
            state: number,
        };
        let mut worker = Worker::new(&launch, self.masks.iter().zip(0..).map(start).collect());
        worker.run_group([0; 3])?;
        let threads = (0..self.masks.len())
            .map(|thread| worker.registers(thread).clone())
            .collect();
        let control = worker.registers(0).get(super::thread::at::CONTROL);
        let mode = FloatMode::of(self.platform, control)?;
        let native = launch.kernel.program.native(mode, launch.kernel);
        Ok(Ran {
            vectorised: native
                .iter()
                .flat_map(|native| &native.inlined)
                .copied()
                .collect(),
            threads,
            tally: worker.finish(),
            memory: data,
        })
    }
}
