//! Which branches part neighbouring lanes often.

use super::Uniformity;
use crate::ir::{Function, Op};

/// For each block, whether its branch depends on data that each lane has read for itself.
///
/// One that depends only on ids, as a bounds test does, goes the same way for nearly all lanes of a thread.
pub fn data_dependent_branches(function: &Function, uniformity: &Uniformity) -> Vec<bool> {
    let mut data_dependent = vec![false; function.insts.len()];
    // The second round takes in what comes round a loop.
    for (_, value) in function
        .placed()
        .chain(function.placed())
        .filter(|&(_, value)| !uniformity.is_uniform(value))
    {
        let inst = &function[value];
        let is_data = inst.op.is_tuple() || inst.ty.is_float() || matches!(inst.op, Op::Atomic(..));
        data_dependent[value.index()] =
            is_data || inst.args.iter().any(|arg| data_dependent[arg.index()]);
    }
    function
        .blocks
        .iter()
        .map(|block| {
            block
                .terminator
                .condition()
                .is_some_and(|on| data_dependent[on.index()])
        })
        .collect()
}
