//! Contexts: their parameters, their share of the hardware's state, and their record of hangs.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use cruller_i915::*;
use cruller_platforms::Feature;
use cruller_sim_protocol::SimFault;

use super::query::mask;
use super::user::User;
use super::{EINVAL, EIO, ENODEV, ENOENT, EPERM, File, Linux, Result};
use crate::process::lock;
use crate::{Fault, streamer};

/// A context that hangs for the third time within this period is banned.
const BAN_PERIOD: Duration = Duration::from_secs(120);
const HANGS_BEFORE_BAN: usize = 3;
/// A file is refused new contexts once its score reaches this. A ban adds three, and a hang soon after another one.
const FILE_BAN_SCORE: u32 = 9;
const BAN_SCORE: u32 = 3;
const RAPID_HANG_PERIOD: Duration = Duration::from_secs(60);
const MAX_ENGINES: usize = exec::RING_MASK as usize + 1;

/// What the contexts of one file have in common.
#[derive(Default)]
pub(super) struct Client {
    ban_score: AtomicU32,
    last_hang: Mutex<Option<Instant>>,
}

pub(super) struct Context {
    client: Arc<Client>,
    state: Mutex<State>,
    /// The registers and pipeline state that last from one batch to the next.
    pub hardware: Mutex<streamer::State>,
    /// Set to stop the running batch and skip the queued ones.
    pub cancelled: AtomicBool,
}

#[derive(Default)]
pub(super) struct State {
    unrecoverable: bool,
    no_error_capture: bool,
    transient: bool,
    /// Is kept for whoever asks. Batches run in the order of their submission.
    priority: i64,
    /// For each slot of the engine map, whether it holds the render engine.
    engines: Option<Vec<bool>>,
    hangs: Vec<Instant>,
    banned: bool,
    fault: Option<Fault>,
    pub last_batch: u64,
}

impl Context {
    pub fn new(client: &Arc<Client>) -> Arc<Self> {
        let (state, hardware, cancelled) = Default::default();
        Arc::new(Self {
            client: Arc::clone(client),
            state,
            hardware,
            cancelled,
        })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    /// Does what Linux does to the guilty context when it resets the engine.
    pub fn hang(&self, fault: Fault) {
        *lock(&self.hardware) = streamer::State::default();
        let mut state = self.state();
        let now = Instant::now();
        state.hangs.push(now);
        let is_hang = fault.is_hang();
        state.fault = Some(fault);
        let recent = state
            .hangs
            .iter()
            .rev()
            .take_while(|&&hang| now - hang < BAN_PERIOD)
            .count();
        state.banned = state.unrecoverable || recent >= HANGS_BEFORE_BAN;
        if state.banned {
            self.cancelled.store(true, Ordering::Relaxed);
        }
        // What only the simulator stops, such as a wild write, would not have cost the file its good name.
        if !is_hang {
            return;
        }
        let rapid = lock(&self.client.last_hang)
            .replace(now)
            .is_some_and(|last| now - last < RAPID_HANG_PERIOD);
        self.client.ban_score.fetch_add(
            u32::from(state.banned) * BAN_SCORE + u32::from(rapid),
            Ordering::Relaxed,
        );
    }
}

impl File {
    pub(super) fn context(&self, id: u32) -> Result<Arc<Context>> {
        if id == 0 {
            return Ok(Arc::clone(&self.default_context));
        }
        self.tables().contexts.get(id).cloned().ok_or(ENOENT)
    }

    /// The context that an execbuffer names, if it may still run on the engine that `ring` selects.
    pub(super) fn context_to_run(&self, id: u32, ring: u64) -> Result<Arc<Context>> {
        let context = self.context(id)?;
        let state = context.state();
        match &state.engines {
            Some(map) if map.get(ring as usize) != Some(&true) => return Err(EINVAL),
            None if ring > exec::RENDER => {
                return Err(self.not_modelled("an engine other than the render engine"));
            }
            _ if state.banned => return Err(EIO),
            _ => drop(state),
        }
        Ok(context)
    }

    pub(super) fn create_context(&self, user: User, create: &mut ContextCreate) -> Result {
        if create.flags & !(context_create::USE_EXTENSIONS | context_create::SINGLE_TIMELINE) != 0 {
            return Err(EINVAL);
        }
        if self.client.ban_score.load(Ordering::Relaxed) >= FILE_BAN_SCORE {
            return Err(EIO);
        }
        let context = Context::new(&self.client);
        if create.flags & context_create::USE_EXTENSIONS != 0 {
            user.extensions(create.extensions, |name, pointer| {
                if name != context_create::EXT_SETPARAM {
                    return Err(EINVAL);
                }
                let ContextCreateSetParam { param, .. } = user.read(pointer)?;
                if param.ctx_id != 0 {
                    Err(EINVAL)
                } else {
                    self.configure(user, &context, &param)
                }
            })?;
        }
        create.ctx_id = self.tables().contexts.insert(context);
        Ok(())
    }

    pub(super) fn destroy_context(&self, request: &mut ContextDestroy) -> Result {
        if request.pad != 0 {
            return Err(EINVAL);
        }
        let context = self
            .tables()
            .contexts
            .remove(request.ctx_id)
            .ok_or(ENOENT)?;
        if context.state().transient {
            context.cancelled.store(true, Ordering::Relaxed);
        }
        Ok(())
    }

    pub(super) fn set_context_param(&self, user: User, request: &mut ContextSetParam) -> Result {
        self.configure(user, &*self.context(request.ctx_id)?, request)
    }

    fn configure(&self, user: User, context: &Context, request: &ContextSetParam) -> Result {
        let ContextSetParam {
            size, param, value, ..
        } = *request;
        let mut state = context.state();
        match param {
            unknown if self.config().linux < Linux::first_with_context_param(unknown) => {
                return Err(EINVAL);
            }
            // These shape the context, which is fixed once it has run.
            context_param::ENGINES | context_param::VM if state.last_batch != 0 => {
                return Err(EINVAL);
            }
            context_param::ENGINES => state.engines = Some(read_engine_map(user, value, size)?),
            context_param::SSEU | context_param::PROTECTED_CONTENT => return Err(ENODEV),
            _ if size != 0 => return Err(EINVAL),
            context_param::NO_ERROR_CAPTURE => state.no_error_capture = value != 0,
            context_param::BANNABLE if value == 0 => return Err(EPERM),
            context_param::BANNABLE => {}
            context_param::RECOVERABLE => state.unrecoverable = value == 0,
            context_param::PRIORITY if self.scheduler() & scheduler::PRIORITY == 0 => {
                return Err(ENODEV);
            }
            context_param::PRIORITY => match value.cast_signed() {
                allowed @ priority::MIN..=priority::DEFAULT => state.priority = allowed,
                // The caller is taken to be an ordinary user.
                priority::MIN..=priority::MAX => return Err(EPERM),
                _ => return Err(EINVAL),
            },
            context_param::PERSISTENCE if value == 0 && !self.has(Feature::Softpin) => {
                return Err(ENODEV);
            }
            context_param::PERSISTENCE => state.transient = value == 0,
            context_param::VM if !self.has(Feature::Softpin) => return Err(ENODEV),
            context_param::VM => {
                drop(state);
                u32::try_from(value)
                    .ok()
                    .and_then(|id| self.tables().vms.get(id).copied())
                    .ok_or(ENOENT)?;
            }
            _ => return Err(EINVAL),
        }
        Ok(())
    }

    pub(super) fn get_context_param(&self, user: User, request: &mut ContextGetParam) -> Result {
        let context = self.context(request.ctx_id)?;
        request.value = match request.param {
            unknown if self.config().linux < Linux::first_with_context_param(unknown) => {
                return Err(EINVAL);
            }
            context_param::GTT_SIZE => self.address_space_size(),
            context_param::NO_ERROR_CAPTURE => context.state().no_error_capture.into(),
            context_param::BANNABLE => 1,
            context_param::RECOVERABLE => (!context.state().unrecoverable).into(),
            context_param::PERSISTENCE => (!context.state().transient).into(),
            context_param::PRIORITY => context.state().priority.cast_unsigned(),
            context_param::PROTECTED_CONTENT => 0,
            context_param::VM if !self.has(Feature::Softpin) => return Err(ENODEV),
            context_param::VM => self.tables().vms.insert(()).into(),
            context_param::SSEU => return self.get_sseu(user, request),
            _ => return Err(EINVAL),
        };
        request.size = 0;
        Ok(())
    }

    fn get_sseu(&self, user: User, request: &mut ContextGetParam) -> Result {
        let size = size_of::<ContextSseu>() as u32;
        if request.size != 0 {
            if request.size < size {
                return Err(EINVAL);
            }
            let asked = user.read::<ContextSseu>(request.value)?;
            let topology = self.config().topology;
            let eus = topology.eus_per_subslice as u16;
            let answer = ContextSseu {
                slice_mask: mask(topology.slices).into(),
                subslice_mask: mask(topology.subslices_per_slice).into(),
                min_eus_per_subslice: eus,
                max_eus_per_subslice: eus,
                ..asked
            };
            user.write(request.value, &[answer])?;
        }
        request.size = size;
        Ok(())
    }

    /// Each batch sees its own objects and no others, so an address space is no more than a name.
    pub(super) fn create_vm(&self, request: &mut VmCreate) -> Result {
        if !self.has(Feature::Softpin) {
            return Err(ENODEV);
        }
        if request.flags != 0 || request.extensions != 0 {
            return Err(EINVAL);
        }
        request.vm_id = self.tables().vms.insert(());
        Ok(())
    }

    pub(super) fn destroy_vm(&self, request: &mut VmDestroy) -> Result {
        if request.flags != 0 || request.extensions != 0 {
            return Err(EINVAL);
        }
        self.tables().vms.remove(request.vm_id).ok_or(ENOENT)
    }

    /// Only root learns the global count, and a reset here never catches another context's batch.
    pub(super) fn reset_stats(&self, request: &mut ResetStats) -> Result {
        if request.flags != 0 || request.pad != 0 {
            return Err(EINVAL);
        }
        let batch_active = self.context(request.ctx_id)?.state().hangs.len() as u32;
        *request = ResetStats {
            ctx_id: request.ctx_id,
            batch_active,
            ..Default::default()
        };
        Ok(())
    }

    pub(super) fn fault_text(&self, user: User, request: &mut SimFault) -> Result {
        let text = self
            .context(request.ctx_id)?
            .state()
            .fault
            .as_ref()
            .map(Fault::to_string)
            .unwrap_or_default();
        let text = &text[..text.floor_char_boundary(request.length as usize)];
        request.length = text.len() as u32;
        user.write(request.text, text.as_bytes())
    }
}

/// Reads `i915_context_param_engines`: a chain of extensions, then the engines.
fn read_engine_map(user: User, pointer: u64, size: u32) -> Result<Vec<bool>> {
    let entry = size_of::<ClassInstance>();
    let list = (size as usize)
        .checked_sub(size_of::<u64>())
        .filter(|list| list.is_multiple_of(entry))
        .ok_or(EINVAL)?;
    if list / entry > MAX_ENGINES || user.read::<u64>(pointer)? != 0 {
        return Err(EINVAL);
    }
    let engines: Vec<ClassInstance> =
        user.read_array(pointer + size_of::<u64>() as u64, (list / entry) as u32)?;
    let slot = |engine: &ClassInstance| match (engine.class, engine.instance) {
        (engine_class::RENDER, 0) => Ok(true),
        (engine_class::INVALID, _) => Ok(false),
        _ => Err(ENOENT),
    };
    engines.iter().map(slot).collect()
}
