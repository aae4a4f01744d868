//! Command queues, which only say what each command must wait for.

use std::sync::{Arc, Mutex, Weak};

use super::{Context, Event, Work};
use crate::cl::*;
use crate::handle::Handle;
use crate::sync::lock;
use crate::{Error, Result};

pub const HOST_QUEUE_PROPERTIES: cl_command_queue_properties =
    CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE;

pub struct Queue {
    pub(crate) handle: Handle,
    pub context: Arc<Context>,
    pub flags: cl_command_queue_properties,
    /// The list that it was created with.
    pub properties: Vec<cl_queue_properties>,
    order: Mutex<Order>,
    /// A failure of the device that no blocking call has reported yet.
    failure: Mutex<Option<Error>>,
}

/// The commands that later ones may have to wait for. An event that is gone has finished.
#[derive(Default)]
struct Order {
    /// The last barrier. In an in-order queue, every command is one.
    barrier: Weak<Event>,
    since_barrier: Vec<Weak<Event>>,
}

/// What an application enqueues.
pub struct Command {
    pub kind: cl_command_type,
    pub work: Work,
    pub blocking: bool,
}

impl Queue {
    pub fn new(
        context: Arc<Context>,
        flags: cl_command_queue_properties,
        properties: Vec<cl_queue_properties>,
    ) -> Result<Arc<Self>> {
        let on_device = CL_QUEUE_ON_DEVICE | CL_QUEUE_ON_DEVICE_DEFAULT;
        ensure!(
            flags & !(HOST_QUEUE_PROPERTIES | on_device) == 0,
            CL_INVALID_VALUE,
            "unknown properties {flags:#x}"
        );
        ensure!(
            flags & on_device == 0,
            CL_INVALID_QUEUE_PROPERTIES,
            "queues on the device are not offered"
        );
        context.scheduler.start()?;
        let (order, failure) = Default::default();
        Ok(Arc::new(Self {
            handle: Handle::default(),
            context,
            flags,
            properties,
            order,
            failure,
        }))
    }

    pub(super) fn is_profiled(&self) -> bool {
        self.flags & CL_QUEUE_PROFILING_ENABLE != 0
    }

    /// Enqueues the command and returns at once. See [`Queue::wait_for`].
    pub fn enqueue(self: &Arc<Self>, command: Command, wait_list: &[Arc<Event>]) -> Arc<Event> {
        // Waking another thread costs more than doing nothing, and gains nothing for a caller who will wait.
        let run_here =
            command.work.is_nothing() || (command.blocking && !command.work.is_for_gpu());
        let event = Event::command(self, command.kind, command.work);
        for earlier in wait_list {
            event.follow(earlier, true);
        }
        let joins_all =
            wait_list.is_empty() && matches!(command.kind, CL_COMMAND_MARKER | CL_COMMAND_BARRIER);
        let is_barrier = command.kind == CL_COMMAND_BARRIER
            || self.flags & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE == 0;
        {
            let mut order = lock(&self.order);
            if let Some(barrier) = order.barrier.upgrade() {
                event.follow(&barrier, false);
            }
            if joins_all {
                for earlier in order
                    .since_barrier
                    .drain(..)
                    .filter_map(|earlier| earlier.upgrade())
                {
                    event.follow(&earlier, false);
                }
            }
            if is_barrier {
                order.barrier = Arc::downgrade(&event);
            } else {
                order.add(&event);
            }
        }
        self.context.scheduler.admit(&event, run_here);
        event
    }

    /// Waits as a blocking call does, which also tells of an earlier command that the device failed.
    pub fn wait_for(&self, event: &Event) -> Result<()> {
        let outcome = event.wait();
        lock(&self.failure).take().map_or(outcome, Err)
    }

    pub fn finish(self: &Arc<Self>) -> Result<()> {
        self.wait_for(&self.enqueue(
            Command {
                kind: CL_COMMAND_MARKER,
                work: Work::Nothing,
                blocking: true,
            },
            &[],
        ))
    }

    pub(super) fn record_failure(&self, error: &Error) {
        lock(&self.failure).get_or_insert_with(|| error.clone());
    }
}

impl Order {
    fn add(&mut self, event: &Arc<Event>) {
        // Forgetting finished commands only when the list would grow keeps the cost of each constant.
        if self.since_barrier.len() == self.since_barrier.capacity() {
            self.since_barrier.retain(|earlier| {
                earlier
                    .upgrade()
                    .is_some_and(|earlier| !earlier.is_finished())
            });
            self.since_barrier.reserve(self.since_barrier.len());
        }
        self.since_barrier.push(Arc::downgrade(event));
    }
}
