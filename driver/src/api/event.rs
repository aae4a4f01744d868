//! Events.

use smallvec::SmallVec;

use super::context::required_callback;
use super::edge::objects;
use super::prelude::*;

/// The events of a list that must have some, all of one context.
pub(super) fn events_of(list: &List<cl_event>) -> Result<SmallVec<[Arc<Event>; 2]>> {
    let events = objects(list.required("the list of events")?)?;
    events
        .iter()
        .try_for_each(|event| events[0].context.check_owns(&event.context))?;
    Ok(events)
}

pub(super) fn wait_for_events(list: List<cl_event>) -> Result<()> {
    let events = events_of(&list)?;
    events[0].context.check_process()?;
    // All are waited for, also after one has failed.
    let outcomes: SmallVec<[_; 2]> = events.iter().map(|event| event.wait()).collect();
    outcomes
        .into_iter()
        .collect::<Result<()>>()
        .map_err(|error| error.with_code(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST))
}

pub(super) fn create_user_event(context: Arc<Context>) -> Result<cl_event> {
    Ok(Event::user(context).retain())
}

pub(super) fn set_user_event_status(event: Arc<Event>, status: cl_int) -> Result<()> {
    event.context.check_process()?;
    event.set_user_status(status)
}

pub(super) fn set_event_callback(
    event: Arc<Event>,
    status: cl_int,
    notify: event_notify,
    user_data: HostPointer,
) -> Result<()> {
    event.context.check_process()?;
    let notify = required_callback(notify)?;
    ensure!(
        matches!(status, CL_SUBMITTED | CL_RUNNING | CL_COMPLETE),
        CL_INVALID_VALUE,
        "no callback at status {status}"
    );
    // SAFETY: the application gave this function for this call.
    event.on_status(
        status,
        Box::new(move |event, status| unsafe { notify(event.raw(), status, user_data) }),
    );
    Ok(())
}
