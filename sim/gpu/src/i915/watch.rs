//! The requests with which a driver watches a kernel.

use cruller_sim_protocol::{SimReport, SimWatch};

use super::user::User;
use super::{EINVAL, Result};
use crate::Gpu;
use crate::watch::Watch;

pub(super) fn watch(gpu: &Gpu, user: User, request: &SimWatch) -> Result {
    if request.flags & !(SimWatch::CHECK | SimWatch::PROFILE) != 0 || request.pad != 0 {
        return Err(EINVAL);
    }
    let code = user.read_array(request.code, request.code_length)?;
    let regions = user.read_array(request.regions, request.region_count)?;
    gpu.watcher
        .set((request.flags != 0).then(|| Watch::new(request.flags, code, regions)));
    Ok(())
}

pub(super) fn report(gpu: &Gpu, user: User, request: &mut SimReport) -> Result {
    gpu.watcher.get().ok_or(EINVAL)?.inspect(|tally| {
        let room = |count: &mut u32, whole: usize| {
            whole.min(std::mem::replace(count, whole as u32) as usize)
        };
        user.write(
            request.findings,
            &tally.findings[..room(&mut request.finding_count, tally.findings.len())],
        )?;
        user.write(
            request.counts,
            &tally.counts[..room(&mut request.instruction_count, tally.counts.len())],
        )
    })
}
