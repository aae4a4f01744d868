//! Which blocks lie on every path to which.

use crate::ir::{Block, Function};

pub struct Dominators {
    /// Each block's number in a preorder walk of the tree, and the size of its subtree.
    spans: Vec<(u32, u32)>,
}

impl Dominators {
    /// For a function in which every edge but a loop's back edge goes to a later block.
    pub fn new(function: &Function) -> Self {
        Self::in_order(function, &Vec::from_iter(function.block_ids()))
    }

    /// `order` lists the reachable blocks in reverse postorder. Control flow is reducible, so one pass of
    /// Cooper, Harvey and Kennedy's algorithm is enough.
    pub fn in_order(function: &Function, order: &[Block]) -> Self {
        let mut ranks = vec![usize::MAX; function.blocks.len()];
        for (rank, block) in order.iter().enumerate() {
            ranks[block.index()] = rank;
        }
        let mut parents = vec![0; order.len()];
        for (rank, &block) in order.iter().enumerate().skip(1) {
            let preds = function[block].preds.iter().map(|pred| ranks[pred.index()]);
            let common = preds.filter(|&pred| pred < rank).reduce(|mut a, mut b| {
                while a != b {
                    if a > b {
                        a = parents[a]
                    } else {
                        b = parents[b]
                    }
                }
                a
            });
            parents[rank] = common.unwrap_or(0);
        }
        let mut sizes = vec![1; order.len()];
        for rank in (1..order.len()).rev() {
            sizes[parents[rank]] += sizes[rank];
        }
        let mut numbers = vec![0; order.len()];
        let mut next_child = vec![1; order.len()];
        for rank in 1..order.len() {
            let parent = parents[rank];
            numbers[rank] = numbers[parent] + next_child[parent];
            next_child[parent] += sizes[rank];
        }
        let mut spans = vec![(0, 0); function.blocks.len()];
        for (rank, block) in order.iter().enumerate() {
            spans[block.index()] = (numbers[rank], sizes[rank]);
        }
        Self { spans }
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        let (_, size) = self.spans[block.index()];
        size > 0
    }

    /// `below` must be reachable.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let (first, size) = self.spans[above.index()];
        let (number, _) = self.spans[below.index()];
        (first..first + size).contains(&number)
    }
}
