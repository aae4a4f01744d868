//! Queues, and what all commands have in common.

use smallvec::SmallVec;

use super::edge::objects;
use super::event::events_of;
use super::prelude::*;

/// The last three parameters of every command.
pub struct Events {
    pub event_wait_list: List<cl_event>,
    pub event: Out<cl_event>,
}

/// A command's queue and checked wait list. Enqueueing cannot fail after this, so its work may have side effects.
pub struct Ticket<'a> {
    queue: &'a Arc<Queue>,
    wait_list: SmallVec<[Arc<Event>; 2]>,
    event: Out<cl_event>,
}

impl Events {
    pub const NONE: Self = Self {
        event_wait_list: List::EMPTY,
        event: Out::NULL,
    };

    /// Checks the wait list, and that it and the `memory` that the command uses are the queue's context's to use.
    pub fn check<'a>(self, queue: &'a Arc<Queue>, memory: &[&Memory]) -> Result<Ticket<'a>> {
        queue.context.check_process()?;
        for memory in memory {
            queue.context.check_owns(&memory.context)?;
            memory.check_acquired()?;
        }
        let wait_list = (self
            .event_wait_list
            .optional("the wait list")
            .and_then(objects))
        .map_err(|error| error.with_code(CL_INVALID_EVENT_WAIT_LIST))?;
        wait_list
            .iter()
            .try_for_each(|event| queue.context.check_owns(&event.context))?;
        Ok(Ticket {
            queue,
            wait_list,
            event: self.event,
        })
    }
}

impl Ticket<'_> {
    pub fn enqueue(self, kind: cl_command_type, work: Work) -> Result<()> {
        self.enqueue_blocking(kind, work, CL_FALSE)
    }

    pub fn enqueue_blocking(
        self,
        kind: cl_command_type,
        work: Work,
        blocking: cl_bool,
    ) -> Result<()> {
        let blocking = blocking != CL_FALSE;
        let event = self.queue.enqueue(
            Command {
                kind,
                work,
                blocking,
            },
            &self.wait_list,
        );
        if blocking {
            self.queue.wait_for(&event)?;
        }
        if !self.event.is_null() {
            self.event.set(event.retain());
        }
        Ok(())
    }
}

pub(super) fn create_command_queue(
    context: Arc<Context>,
    device: Arc<Device>,
    flags: cl_command_queue_properties,
) -> Result<cl_command_queue> {
    context.check_device(&device)?;
    ensure!(
        flags & !HOST_QUEUE_PROPERTIES == 0,
        CL_INVALID_VALUE,
        "unknown properties in {flags:#x}"
    );
    Ok(Queue::new(context, flags, Vec::new())?.retain())
}

pub(super) fn create_command_queue_with_properties(
    context: Arc<Context>,
    device: Arc<Device>,
    properties: Properties<cl_queue_properties>,
) -> Result<cl_command_queue> {
    context.check_device(&device)?;
    let [flags, size] = properties.take(
        [CL_QUEUE_PROPERTIES.into(), CL_QUEUE_SIZE.into()],
        CL_INVALID_VALUE,
    )?;
    let flags = flags.unwrap_or(0);
    ensure!(
        size.is_none() || flags & CL_QUEUE_ON_DEVICE != 0,
        CL_INVALID_VALUE,
        "only a queue on the device has a size"
    );
    Ok(Queue::new(context, flags, properties.0)?.retain())
}

pub(super) fn flush(queue: Arc<Queue>) -> Result<()> {
    queue.flush()
}

pub(super) fn finish(queue: Arc<Queue>) -> Result<()> {
    queue.finish()
}

pub(super) fn enqueue_marker_with_wait_list(queue: Arc<Queue>, events: Events) -> Result<()> {
    events
        .check(&queue, &[])?
        .enqueue(CL_COMMAND_MARKER, Work::Nothing)
}

pub(super) fn enqueue_barrier_with_wait_list(queue: Arc<Queue>, events: Events) -> Result<()> {
    events
        .check(&queue, &[])?
        .enqueue(CL_COMMAND_BARRIER, Work::Nothing)
}

pub(super) fn enqueue_marker(queue: Arc<Queue>, event: Out<cl_event>) -> Result<()> {
    ensure!(
        !event.is_null(),
        CL_INVALID_VALUE,
        "there is no place for the event"
    );
    enqueue_marker_with_wait_list(
        queue,
        Events {
            event,
            ..Events::NONE
        },
    )
}

pub(super) fn enqueue_barrier(queue: Arc<Queue>) -> Result<()> {
    enqueue_barrier_with_wait_list(queue, Events::NONE)
}

pub(super) fn enqueue_wait_for_events(queue: Arc<Queue>, events: List<cl_event>) -> Result<()> {
    events_of(&events)?;
    enqueue_barrier_with_wait_list(
        queue,
        Events {
            event_wait_list: events,
            ..Events::NONE
        },
    )
}
