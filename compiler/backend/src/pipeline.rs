//! The order of the passes, and what is tried next when a kernel does not fit in the registers.

use cruller_commands::messages::{BTI_SURFACES, SAMPLER_INDICES};
use cruller_platforms::Platform;
use cruller_program::{self as program, Surface};

use crate::analysis::Uniformity;
use crate::emit::{Code, Failure, Flow};
use crate::ir::{Function, Kernel, Op};
use crate::lower::PrivateLayout;
use crate::mir::SpillSurface;
use crate::select::Needs;
use crate::target::Target;
use crate::width::{ARRAY_REGISTERS, allowed_widths, useful_widths};
use crate::{Compiled, Error, Options, alloc, emit, lower, opt, select};

/// Private memory of a work-item, which is multiplied by all lanes of all threads.
const MAX_PRIVATE: u64 = 256 << 10;

type Result<T> = std::result::Result<T, Error>;

fn internal(stage: &'static str) -> impl Fn(String) -> Error {
    move |fault| Error::Internal { stage, fault }
}

/// A function on its way through the passes, which builds with debug assertions check after each.
#[derive(Clone)]
struct Passes {
    function: Function,
    target: Target,
}

impl Passes {
    fn run(
        &mut self,
        stage: &'static str,
        pass: impl FnOnce(&Function, &Target) -> Function,
    ) -> Result<&mut Self> {
        self.function = pass(&self.function, &self.target);
        self.edit(stage, |_| {})
    }

    fn edit(&mut self, stage: &'static str, pass: impl FnOnce(&mut Function)) -> Result<&mut Self> {
        pass(&mut self.function);
        if cfg!(debug_assertions) {
            self.function.verify().map_err(internal(stage))?;
        }
        Ok(self)
    }

    fn normalize(&mut self) -> Result<&mut Self> {
        opt::normalize(&mut self.function).map_err(internal("layout"))?;
        self.edit("layout", |_| {})
    }

    /// The passes that must know the width, if the kernel asks for it at all.
    fn specialize(&mut self) -> Result<&mut Self> {
        self.run("fixing the width", lower::fix_width)?
            .normalize()?
            .run("merging accesses", opt::merge_accesses)?
            .run("lowering 64-bit integers", lower::lower_int64)?
            .run("reassociation", opt::reassociate)?
            .run("fusing", opt::fuse)?
            .normalize()?
            .run("replicating doubles", lower::replicate_double_operands)
    }
}

/// What is given up, in turn, to make a kernel fit in the registers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Thrift {
    None,
    /// Cheap values are computed where they are used.
    Recompute,
    Spill,
}

struct Generated {
    function: Function,
    code: Code,
    needs: Needs,
    scratch_bytes: u32,
    private_bytes: u32,
}

/// Turns one kernel into machine code.
pub fn compile(
    kernel: &Kernel,
    platform: &'static Platform,
    options: &Options,
) -> Result<Compiled> {
    kernel.function.verify().map_err(internal("translation"))?;
    let signature = &kernel.signature;
    let (group_size, uniform_groups) = (signature.required_group_size, signature.uniform_groups);
    let target = Target {
        platform,
        group_size,
        uniform_groups,
        simd: None,
    };
    let mut passes = Passes {
        function: kernel.function.clone(),
        target,
    };
    passes.normalize()?;
    let allowed = allowed_widths(&kernel.signature, &passes.function, platform, options)?;
    let narrowest = allowed.iter().copied().min().unwrap_or(8);
    for room in [ARRAY_REGISTERS * 8 / narrowest, 0] {
        let private = PrivateLayout::new(&passes.function, &kernel.private, room);
        if private.bytes > MAX_PRIVATE {
            return Err(Error::Limit(format!(
                "it has {} bytes of private memory, of at most {MAX_PRIVATE}",
                private.bytes
            )));
        }
        if let Some(compiled) =
            compile_with(kernel, passes.clone(), &private, allowed.clone(), options)?
        {
            return Ok(compiled);
        }
    }
    Err(Error::Limit(
        "its values do not fit in the registers".into(),
    ))
}

/// Gives nothing if the kernel does not fit in the registers with this layout.
fn compile_with(
    kernel: &Kernel,
    mut common: Passes,
    private: &PrivateLayout,
    allowed: Vec<u32>,
    options: &Options,
) -> Result<Option<Compiled>> {
    common
        .run("lowering pointers", |function, target| {
            lower::lower_pointers(function, target, private)
        })?
        .run("lowering arithmetic", lower::lower_arithmetic)?
        .run("narrowing", opt::narrow)?
        .normalize()?;
    let asks_width = common.function.reads(Op::SimdWidth);
    if !asks_width {
        common.specialize()?;
    }

    let widths = useful_widths(allowed, &common.function, &common.target, private);
    for (index, &simd) in widths.iter().enumerate() {
        let mut passes = common.clone();
        passes.target.simd = Some(simd);
        if asks_width {
            passes.specialize()?;
        }
        passes
            .edit("hoisting", opt::hoist)?
            .run("sharing", opt::share)?
            .edit("delaying updates", opt::delay_updates)?;
        let last = index + 1 == widths.len();
        // Arrays are the first to leave the registers.
        let spills = last && private.elements_in_registers() == 0;
        for thrift in [
            Thrift::None,
            if spills {
                Thrift::Spill
            } else {
                Thrift::Recompute
            },
        ] {
            if let Some(generated) =
                generate(passes.clone(), simd as u8, private.bytes as u32, thrift)?
            {
                let ir = options.keep_ir.then(|| generated.function.to_string());
                return Ok(Some(Compiled {
                    kernel: describe(kernel, simd, generated),
                    ir,
                }));
            }
        }
    }
    Ok(None)
}

fn generate(
    mut passes: Passes,
    simd: u8,
    private_bytes: u32,
    thrift: Thrift,
) -> Result<Option<Generated>> {
    if thrift != Thrift::None {
        passes.edit("rematerialising", opt::rematerialize)?;
    }
    passes.edit("spreading", lower::spread_escaping_values)?;
    let Passes { function, target } = passes;
    let (platform, uniformity) = (target.platform, Uniformity::new(&function));
    for flat in [false, true] {
        let (mut program, mut needs) = select::select(&function, &target, &uniformity, simd, flat);
        let flow = Flow::new(&function, &uniformity, platform, flat);
        // The last register is for the message that ends the thread.
        let available = platform.registers - 1 - flow.resume_registers(simd);
        alloc::prepare(&mut program);
        let mut assignment = alloc::allocate(&mut program, platform, available);
        if assignment.is_none() && thrift == Thrift::Spill {
            assignment = alloc::allocate_with_spills(&mut program, platform, available);
        }
        let Some(assignment) = assignment else {
            return Ok(None);
        };
        if cfg!(debug_assertions) {
            alloc::check(&program, &assignment, &uniformity).map_err(internal("allocation"))?;
        }
        let scratch_bytes = program.spill_bytes.min(alloc::scratch_limit(platform));
        let variables = if needs.surfaces.contains(&Surface::Private) {
            private_bytes * u32::from(simd)
        } else {
            0
        };
        let thread_stride = variables
            + if program.spill_bytes > scratch_bytes {
                program.spill_bytes
            } else {
                0
            };
        if thread_stride > variables {
            program.spill_surface = Some(SpillSurface {
                bti: needs.bind(Surface::Private),
                thread_stride,
                offset: variables,
            });
        }
        check_limits(&needs)?;
        needs.payload.set_private_stride(thread_stride);
        let private_bytes = thread_stride / u32::from(simd);
        match emit::emit(&program, &assignment, &flow, platform) {
            Ok(code) => {
                return Ok(Some(Generated {
                    function,
                    code,
                    needs,
                    scratch_bytes,
                    private_bytes,
                }));
            }
            Err(Failure::TooFar) => {}
            Err(Failure::Fault(fault)) => return Err(internal("emission")(fault)),
        }
    }
    Err(internal("emission")(
        "a branch of flat code is too long".into(),
    ))
}

fn check_limits(needs: &Needs) -> Result<()> {
    let limits = [
        (
            "buffers and images",
            needs.surfaces.len(),
            BTI_SURFACES as usize,
        ),
        ("samplers", needs.samplers.len(), SAMPLER_INDICES as usize),
    ];
    if let Some((what, used, most)) = limits.into_iter().find(|limit| limit.1 > limit.2) {
        return Err(Error::Limit(format!(
            "it uses {used} {what}, of at most {most}"
        )));
    }
    Ok(())
}

fn describe(kernel: &Kernel, simd: u32, generated: Generated) -> program::Kernel {
    let Generated {
        code,
        needs,
        scratch_bytes,
        private_bytes,
        ..
    } = generated;
    program::Kernel {
        name: kernel.name.clone(),
        signature: kernel.signature.clone(),
        code: code.bytes,
        simd,
        params: needs.payload.params,
        local_ids: needs.payload.local_ids,
        surfaces: needs.surfaces,
        samplers: needs.samplers,
        local_bytes: kernel.local_bytes,
        private_bytes,
        scratch_bytes,
        uses_barrier: needs.barrier,
        stateless: needs.stateless,
        printf_strings: kernel.printf_strings.clone(),
        lines: code.lines,
        files: kernel.files.clone(),
    }
}
