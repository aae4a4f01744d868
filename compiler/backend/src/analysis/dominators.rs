//! Which blocks lie on every path to which.

use crate::ir::{Block, Function};

pub struct Dominators {
    /// Each block's number in a preorder walk of the tree, and the size of its subtree.
    spans: Vec<(u32, u32)>,
}

impl Dominators {
    /// Every edge but a loop's back edge must go to a later block, so that one pass is enough.
    pub fn new(function: &Function) -> Self {
        let count = function.blocks.len();
        let mut parents = vec![0; count];
        for block in function.block_ids().skip(1) {
            let forward = function[block]
                .preds
                .iter()
                .filter(|&&pred| pred < block)
                .map(|pred| pred.index());
            let common = forward.reduce(|mut a, mut b| {
                while a != b {
                    if a > b {
                        a = parents[a]
                    } else {
                        b = parents[b]
                    }
                }
                a
            });
            parents[block.index()] = common.unwrap_or(0);
        }
        let mut spans = vec![(0, 1); count];
        for block in (1..count).rev() {
            spans[parents[block]].1 += spans[block].1;
        }
        let mut next_child = vec![1; count];
        for block in 1..count {
            let parent = parents[block];
            spans[block].0 = spans[parent].0 + next_child[parent];
            next_child[parent] += spans[block].1;
        }
        Self { spans }
    }

    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let (first, size) = self.spans[above.index()];
        (first..first + size).contains(&self.spans[below.index()].0)
    }
}
