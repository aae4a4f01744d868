//! A very small driver: one pinned object holds a batch, a kernel, all state and the results.

use cruller_commands::commands::*;
use cruller_commands::messages::{Lengths, Message, SamplerControl, SamplerOp, UntypedControl};
use cruller_commands::{Format, Packet};
use cruller_i915::{self as i915, Errno, ExecObject2, Execbuffer2, Ioctl, exec_object};
use cruller_platforms::Platform;
use cruller_sim::{Config, Device, File};

pub const BASE: u64 = 0x100_0000;
pub const SIZE: usize = 0x8000;
pub const KERNEL: u32 = 0x1000;
pub const DESCRIPTOR: u32 = 0x2000;
pub const BINDING_TABLE: u32 = 0x2040;
pub const SURFACES: u32 = 0x2080;
pub const SAMPLER: u32 = 0x2100;
pub const CONSTANTS: u32 = 0x2200;
pub const OUTPUT: u32 = 0x3000;
pub const IMAGE: u32 = 0x4000;

#[repr(align(4096))]
#[derive(Clone, Copy)]
struct Page([u32; 1024]);
const CANARY: Page = Page([0xca7a_ca7a; 1024]);

pub fn strict(name: &str) -> Config {
    let mut config = Config::new(name).unwrap();
    config.options.strict = true;
    config
}

pub fn call<T: Ioctl>(file: &File, mut argument: T) -> Result<T, Errno> {
    // SAFETY: the tests pass valid pointers, and keep userptr pages until their batches are done.
    unsafe { file.ioctl(T::REQUEST, (&raw mut argument).cast()) }.map(|()| argument)
}

pub fn create(file: &File, size: u64) -> u32 {
    call(
        file,
        i915::GemCreate {
            size,
            ..Default::default()
        },
    )
    .unwrap()
    .handle
}

/// Submits `objects`, the batch last, to a context.
pub fn submit(
    file: &File,
    context: u32,
    objects: &mut [ExecObject2],
    batch_len: u32,
) -> Result<(), Errno> {
    let buffers_ptr = objects.as_mut_ptr() as u64;
    let buffer_count = objects.len() as u32;
    call(
        file,
        Execbuffer2 {
            buffers_ptr,
            buffer_count,
            batch_len,
            context: context.into(),
            ..Default::default()
        },
    )
    .map(drop)
}

/// Waits for a batch. An error has the text of the context's last fault.
pub fn finish(file: &File, context: u32, handle: u32) -> Result<(), String> {
    call(
        file,
        i915::GemWait {
            handle,
            flags: 0,
            timeout_ns: -1,
        },
    )
    .unwrap();
    let mut text = [0u8; 1024];
    let asked = cruller_sim_protocol::SimFault {
        ctx_id: context,
        length: text.len() as u32,
        text: text.as_mut_ptr() as u64,
    };
    match call(file, asked).unwrap().length as usize {
        0 => Ok(()),
        length => Err(String::from_utf8_lossy(&text[..length]).into_owned()),
    }
}

pub struct Machine {
    /// Comes first, so that its batches end before the pages go.
    pub file: File,
    pub platform: &'static Platform,
    pub handle: u32,
    pub batch: Vec<u32>,
    /// The object, between two canary pages.
    pages: Vec<Page>,
}

impl Machine {
    /// Lays out a kernel that stores its first constant at the index of its work-group. If `sampling`, it
    /// stores the red that it samples at the coordinates in its second and third constants instead.
    pub fn new(config: Config, sampling: bool) -> Self {
        let platform = config.platform;
        let file = Device::new(config).open();
        let mut pages = vec![CANARY; SIZE / size_of::<Page>() + 2];
        let user_ptr = pages[1..].as_mut_ptr() as u64;
        let handle = call(
            &file,
            i915::GemUserptr {
                user_ptr,
                user_size: SIZE as u64,
                flags: 0,
                handle: 0,
            },
        );
        let mut machine = Self {
            file,
            platform,
            handle: handle.unwrap().handle,
            batch: Vec::new(),
            pages,
        };
        machine.memory().fill(0);

        let code = cruller_instructions::assemble(platform, &kernel(platform, sampling)).unwrap();
        machine.write(
            KERNEL,
            &code
                .as_chunks()
                .0
                .iter()
                .map(|&word| u32::from_le_bytes(word))
                .collect::<Vec<_>>(),
        );
        machine.put(DESCRIPTOR, Self::descriptor());
        machine.write(BINDING_TABLE, &[SURFACES, SURFACES + 64]);
        let mut buffer = SurfaceState {
            surface_type: SurfaceType::Buffer,
            format: Format::RAW.code,
            address: BASE + u64::from(OUTPUT),
            ..Default::default()
        };
        buffer
            .set_buffer_elements(platform.generation, 4096)
            .unwrap();
        machine.put(SURFACES, buffer);
        machine.put(SURFACES + 64, Self::image(Format::R32_FLOAT));
        machine.put(
            SAMPLER,
            SamplerState {
                unnormalized: true,
                ..Default::default()
            },
        );
        machine
    }

    pub fn descriptor() -> InterfaceDescriptor {
        InterfaceDescriptor {
            kernel_start: KERNEL.into(),
            binding_table: BINDING_TABLE,
            sampler_state: SAMPLER,
            per_thread_registers: 1,
            threads: 1,
            ..Default::default()
        }
    }

    /// Two texels by two, of four bytes each.
    pub fn image(format: &Format) -> SurfaceState {
        SurfaceState {
            surface_type: SurfaceType::TwoD,
            format: format.code,
            address: BASE + u64::from(IMAGE),
            width: 1,
            height: 1,
            pitch: 7,
            ..Default::default()
        }
    }

    pub fn memory(&mut self) -> &mut [u32] {
        // SAFETY: the pages between the canaries are plain dwords, and no batch runs while they are borrowed.
        unsafe { std::slice::from_raw_parts_mut(self.pages[1..].as_mut_ptr().cast(), SIZE / 4) }
    }

    pub fn canaries_live(&self) -> bool {
        [self.pages[0], self.pages[self.pages.len() - 1]]
            .iter()
            .all(|page| page.0 == CANARY.0)
    }

    pub fn write(&mut self, offset: u32, words: &[u32]) {
        self.memory()[offset as usize / 4..][..words.len()].copy_from_slice(words);
    }

    pub fn put(&mut self, offset: u32, state: impl Packet) {
        self.write(offset, &state.pack(self.platform.generation).unwrap());
    }

    pub fn output(&mut self, count: usize) -> &[u32] {
        &self.memory()[OUTPUT as usize / 4..][..count]
    }

    pub fn emit(&mut self, command: impl Packet) -> &mut Self {
        self.batch
            .extend_from_slice(&command.pack(self.platform.generation).unwrap());
        self
    }

    pub fn stall(&mut self) -> &mut Self {
        self.emit(PipeControl {
            stall: true,
            flush_data_cache: true,
            ..Default::default()
        })
    }

    pub fn partition_l3(&mut self) -> &mut Self {
        for &(register, data) in self.platform.l3_with_slm {
            self.emit(MiLoadRegisterImm {
                register: register.offset(),
                data,
                ..Default::default()
            });
        }
        self
    }

    pub fn vfe(&mut self) -> &mut Self {
        self.emit(MediaVfeState {
            last_thread: 15,
            curbe_registers: 2,
            ..Default::default()
        })
    }

    /// All that must come before a walker.
    pub fn set_up(&mut self) -> &mut Self {
        self.emit(PipelineSelect {
            pipeline: Pipeline::Gpgpu,
            ..Default::default()
        });
        self.emit(StateBaseAddress {
            surface_modify: true,
            surface_base: BASE,
            dynamic_modify: true,
            dynamic_base: BASE,
            instruction_modify: true,
            instruction_base: BASE,
            dynamic_limit_modify: true,
            dynamic_upper_bound: BASE + SIZE as u64,
            dynamic_size: SIZE as u32,
            ..Default::default()
        });
        self.vfe().emit(MediaInterfaceDescriptorLoad {
            start: DESCRIPTOR,
            bytes: 32,
        })
    }

    /// Runs `groups` work-groups with these constants.
    pub fn walk(&mut self, groups: u32, constants: &[u32]) -> &mut Self {
        self.bare_walk(groups, constants)
            .emit(MediaStateFlush::default())
    }

    /// The same, without the flush that must follow.
    pub fn bare_walk(&mut self, groups: u32, constants: &[u32]) -> &mut Self {
        let start = CONSTANTS + (self.batch.len() as u32).next_multiple_of(16) * 4;
        self.write(start, constants);
        self.emit(MediaCurbeLoad { start, bytes: 64 });
        let right_mask = 1;
        let bottom_mask = u32::MAX;
        self.emit(GpgpuWalker {
            lanes: 8,
            end_x: groups,
            end_y: 1,
            end_z: 1,
            right_mask,
            bottom_mask,
            ..Default::default()
        })
    }

    /// Ends the batch and writes it out. Returns its length.
    pub fn seal(&mut self) -> u32 {
        self.emit(MiBatchBufferEnd::default());
        let batch = std::mem::take(&mut self.batch);
        self.write(0, &batch);
        batch.len().next_multiple_of(2) as u32 * 4
    }

    pub fn submit(&self, context: u32, len: u32) -> Result<(), Errno> {
        let object = ExecObject2 {
            handle: self.handle,
            offset: BASE,
            flags: exec_object::PINNED,
            ..Default::default()
        };
        submit(&self.file, context, &mut [object], len)
    }

    pub fn run(&mut self) -> Result<(), String> {
        let len = self.seal();
        self.submit(0, len).unwrap();
        finish(&self.file, 0, self.handle)
    }
}

fn kernel(platform: &Platform, sampling: bool) -> String {
    let send = |message: Message, destination, source, payload, response| {
        let (port, descriptor) = message
            .encode(
                platform.generation,
                Lengths {
                    header: false,
                    payload,
                    response,
                },
            )
            .unwrap();
        format!(
            "send (8|M0) {destination} {source} {:#x} {descriptor:#x}",
            port.sfid()
        )
    };
    let sample = SamplerControl {
        bti: 1,
        op: SamplerOp::Sample,
        lanes: 8,
        ..Default::default()
    };
    let store = UntypedControl {
        bti: 0,
        lanes: 8,
        disabled_channels: 0b1110,
    };
    [
        "shl (8|M0) r10.0<1>:ud r0.1<0;1,0>:ud 0x2:ud".to_owned(),
        "mov (8|M0) r11.0<1>:ud r1.0<0;1,0>:ud".to_owned(),
        "mov (8|M0) r20.0<1>:ud r1.1<0;1,0>:ud".to_owned(),
        "mov (8|M0) r21.0<1>:ud r1.2<0;1,0>:ud".to_owned(),
        if sampling {
            send(Message::Sample(sample), "r11", "r20", 2, 4)
        } else {
            String::new()
        },
        send(Message::UntypedWrite(store), "null", "r10", 2, 0),
        "(W) mov (8|M0) r127.0<1>:ud r0.0<8;8,1>:ud".to_owned(),
        "(W) send (8|M0) null r127 0x27 0x02000010 {EOT}".to_owned(),
    ]
    .join("\n")
}
