//! The order of the passes, and the choice of the dispatch width.

use cruller_binary::program::{self, Surface};
use cruller_hw::messages::BTI_SURFACES;
use cruller_hw::{Feature, Platform};

use crate::analysis::{Loop, Uniformity, erratic_branches};
use crate::emit::{Code, Failure, Flow};
use crate::ir::{Block, Function, Kernel, Op, Value};
use crate::lower::PrivateLayout;
use crate::mir::SpillSurface;
use crate::select::Needs;
use crate::target::Target;
use crate::{Compiled, Error, Options, alloc, emit, lower, opt, select};

/// Samplers that a message's descriptor can name.
const MAX_SAMPLERS: usize = 16;
/// Private memory of a work-item, which is multiplied by all lanes of all threads.
const MAX_PRIVATE: u64 = 256 << 10;
/// Private memory of a thread, above which a narrower dispatch is taken.
const PRIVATE_PER_THREAD: u64 = 64 << 10;
/// The largest work-group that is offered to a kernel which does not require a size.
const USUAL_GROUP: u32 = 256;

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
    fn run(&mut self, stage: &'static str, pass: impl FnOnce(&Function, &Target) -> Function) -> Result<&mut Self> {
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
pub fn compile(kernel: &Kernel, platform: &'static Platform, options: &Options) -> Result<Compiled> {
    kernel.function.verify().map_err(internal("translation"))?;
    let private = PrivateLayout::new(&kernel.private);
    if private.bytes > MAX_PRIVATE {
        return Err(Error::Limit(format!(
            "it has {} bytes of private memory, of at most {MAX_PRIVATE}",
            private.bytes
        )));
    }
    let signature = &kernel.signature;
    let (group_size, uniform_groups) = (signature.required_group_size, signature.uniform_groups);
    let mut common = Passes {
        function: kernel.function.clone(),
        target: Target { platform, group_size, uniform_groups, simd: None },
    };
    common
        .normalize()?
        .run("lowering pointers", |function, target| lower::lower_pointers(function, target, &private))?
        .run("lowering arithmetic", lower::lower_arithmetic)?
        .run("narrowing", opt::narrow)?
        .normalize()?;
    let uses = common.function.use_counts();
    let asks_width = common.function.insts.iter().zip(uses).any(|(inst, uses)| inst.op == Op::SimdWidth && uses > 0);
    if !asks_width {
        common.specialize()?;
    }

    let widths = widths(kernel, &common, private.bytes, options)?;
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
        for thrift in [Thrift::None, if last { Thrift::Spill } else { Thrift::Recompute }] {
            if let Some(generated) = generate(passes.clone(), simd as u8, private.bytes as u32, thrift)? {
                let ir = options.keep_ir.then(|| generated.function.to_string());
                return Ok(Compiled { kernel: describe(kernel, simd, generated)?, ir });
            }
        }
    }
    Err(Error::Limit("its values do not fit in the registers".into()))
}

/// The widths to try, the best first.
fn widths(kernel: &Kernel, passes: &Passes, private_bytes: u64, options: &Options) -> Result<Vec<u32>> {
    let (platform, function) = (passes.target.platform, &passes.function);
    let possible = |&simd: &u32| [8, 16].contains(&simd) || (simd == 32 && platform.has(Feature::Simd32));
    if let Some(simd) = kernel.signature.required_sub_group_size.or(options.simd) {
        return if possible(&simd) {
            Ok(vec![simd])
        } else {
            Err(Error::Limit(format!("no sub-group has {simd} work-items")))
        };
    }
    let required =
        kernel.signature.required_group_size.map(|size| size.iter().fold(1u32, |all, &n| all.saturating_mul(n)));
    let narrowest = required.unwrap_or(USUAL_GROUP).div_ceil(platform.min_threads_per_group()).min(16);

    let prefers_16 = mostly_waits(function);
    let useful = |&simd: &u32| {
        let fills =
            required.is_none_or(|items| items.next_multiple_of(simd) <= items.next_multiple_of(simd / 2) + items / 8);
        let affordable = private_bytes * u64::from(simd) <= PRIVATE_PER_THREAD;
        simd < 2 * narrowest.max(8) || (fills && affordable && !(simd == 32 && prefers_16))
    };
    Ok([32, 16, 8].into_iter().filter(possible).filter(|&simd| simd >= narrowest).filter(useful).collect())
}

/// A wide thread shares its uniform work between more lanes, but a loop runs until its slowest lane is done.
fn mostly_waits(function: &Function) -> bool {
    let uniformity = Uniformity::new(function);
    let (loops, erratic) = (&uniformity.loops, erratic_branches(function, &uniformity));
    let mut uneven = vec![false; function.blocks.len()];
    for block in function.block_ids().filter(|block| erratic[block.index()]) {
        let leaves = |around: &&Loop| function[block].terminator.successors().any(|to| !around.contains(to));
        for left in loops.around(block).take_while(leaves) {
            uneven[left.header.index()..=left.latch.index()].fill(true);
        }
    }
    let (mut shared, mut waiting, mut all) = (0.0, 0.0, 0.0);
    let is_work = |&(_, value): &(Block, Value)| !matches!(function[value].op, Op::Phi | Op::Extract(_));
    for (block, value) in function.placed().filter(is_work) {
        let weight = loops.weight(block);
        all += weight;
        if uniformity.is_uniform(value) {
            shared += weight;
        } else if uneven[block.index()] {
            waiting += weight;
        }
    }
    waiting > all / 2.0 && waiting > 8.0 * shared
}

fn generate(mut passes: Passes, simd: u8, private_bytes: u32, thrift: Thrift) -> Result<Option<Generated>> {
    if thrift != Thrift::None {
        passes.edit("rematerialising", opt::rematerialize)?;
    }
    passes.edit("spreading", lower::spread_escaping_values)?;
    let Passes { function, target } = passes;
    let (platform, uniformity) = (target.platform, Uniformity::new(&function));
    for flat in [false, true] {
        let (mut program, mut needs) = select::select(&function, &target, &uniformity, simd, flat);
        let flow = Flow::new(&function, &uniformity, flat);
        // The last register is for the message that ends the thread.
        let available = platform.registers - 1 - flow.resume_registers(simd);
        alloc::prepare(&mut program);
        let mut assignment = alloc::allocate(&mut program, platform, available);
        if assignment.is_none() && thrift == Thrift::Spill {
            assignment = alloc::allocate_with_spills(&mut program, platform, available);
        }
        let Some(assignment) = assignment else { return Ok(None) };
        if cfg!(debug_assertions) {
            alloc::check(&program, &assignment, &uniformity).map_err(internal("allocation"))?;
        }
        let scratch_bytes = program.spill_bytes.min(alloc::scratch_limit(platform));
        let variables = if needs.surfaces.contains(&Surface::Private) { private_bytes * u32::from(simd) } else { 0 };
        let thread_stride = variables + if program.spill_bytes > scratch_bytes { program.spill_bytes } else { 0 };
        if thread_stride > variables {
            program.spill_surface =
                Some(SpillSurface { bti: needs.bind(Surface::Private), thread_stride, offset: variables });
        }
        needs.payload.set_private_stride(thread_stride);
        let private_bytes = thread_stride / u32::from(simd);
        match emit::emit(&program, &assignment, &flow, platform) {
            Ok(code) => return Ok(Some(Generated { function, code, needs, scratch_bytes, private_bytes })),
            Err(Failure::TooFar) => {}
            Err(Failure::Fault(fault)) => return Err(internal("emission")(fault)),
        }
    }
    Err(internal("emission")("a branch of flat code is too long".into()))
}

fn describe(kernel: &Kernel, simd: u32, generated: Generated) -> Result<program::Kernel> {
    let Generated { code, needs, scratch_bytes, private_bytes, .. } = generated;
    let limits = [
        ("buffers and images", needs.surfaces.len(), BTI_SURFACES as usize),
        ("samplers", needs.samplers.len(), MAX_SAMPLERS),
    ];
    if let Some((what, used, most)) = limits.into_iter().find(|limit| limit.1 > limit.2) {
        return Err(Error::Limit(format!("it uses {used} {what}, of at most {most}")));
    }
    Ok(program::Kernel {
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
    })
}
