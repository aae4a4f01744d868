//! An integer as a sum of multiples of other values.

use smallvec::SmallVec;

use super::Facts;
use crate::ir::{Function, Op, Value};

/// Nodes that one sum may look through, which keeps the time for a function linear.
const BUDGET: u32 = 48;

/// `constant + Σ value × factor`, wrapping as the type does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Linear {
    /// In the order of their values.
    pub terms: SmallVec<[(Value, i64); 6]>,
    pub constant: i64,
}

impl Linear {
    /// Decomposes `root`, looking through the operands that `expand` accepts.
    pub fn of(
        function: &Function,
        facts: &[Facts],
        root: Value,
        expand: impl Fn(Value) -> bool,
    ) -> Self {
        let ty = function[root].ty;
        let mut sum = Self::default();
        let mut pending: SmallVec<[(Value, i64); 8]> = smallvec::smallvec![(root, 1)];
        let mut budget = BUDGET;
        while let Some((value, factor)) = pending.pop() {
            if let Some(bits) = function.constant(value) {
                sum.constant = sum.constant.wrapping_add(factor.wrapping_mul(bits as i64));
            } else if let Some(parts) =
                Self::parts(function, facts, value).filter(|_| budget > 0 && expand(value))
            {
                budget -= 1;
                pending.extend(
                    parts
                        .into_iter()
                        .map(|(part, scale)| (part, factor.wrapping_mul(scale))),
                );
            } else if let Some(term) = sum.terms.iter_mut().find(|term| term.0 == value) {
                term.1 = term.1.wrapping_add(factor);
            } else {
                sum.terms.push((value, factor));
            }
        }
        sum.constant = ty.signed(sum.constant as u64);
        sum.terms.retain(|term| {
            term.1 = ty.signed(term.1 as u64);
            term.1 != 0
        });
        sum.terms.sort_unstable();
        sum
    }

    /// The multiples that one instruction adds up, if that is what it does.
    pub fn parts(
        function: &Function,
        facts: &[Facts],
        value: Value,
    ) -> Option<SmallVec<[(Value, i64); 2]>> {
        let inst = &function[value];
        let &[a, b] = &inst.args[..] else { return None };
        let parts: &[_] = match (inst.op, function.constant(b)) {
            (Op::Add, _) => &[(a, 1), (b, 1)],
            (Op::Or, _)
                if inst.ty.is_int() && facts[a.index()].bits & facts[b.index()].bits == 0 =>
            {
                &[(a, 1), (b, 1)]
            }
            (Op::Sub, _) => &[(a, 1), (b, -1)],
            (Op::Mul, Some(factor)) => &[(a, factor as i64)],
            (Op::Shl, Some(count)) if count < inst.ty.bits().into() => &[(a, 1 << count)],
            _ => return None,
        };
        Some(parts.into())
    }
}
