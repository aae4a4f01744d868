//! Loops, each of which is a run of consecutive blocks.

use crate::ir::{Block, Function};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loop {
    /// Its first block, and the only one that is entered from outside: from the block before it.
    pub header: Block,
    /// Its last block, and the only one that jumps back.
    pub latch: Block,
    /// 1 for an outermost loop.
    pub depth: u32,
    parent: Option<usize>,
}

impl Loop {
    pub fn contains(&self, block: Block) -> bool {
        (self.header..=self.latch).contains(&block)
    }

    pub fn preheader(&self) -> Block {
        Block(self.header.0 - 1)
    }
}

#[derive(Clone, Debug)]
pub struct Loops {
    loops: Vec<Loop>,
    innermost: Vec<Option<usize>>,
}

impl Loops {
    pub fn new(function: &Function) -> Self {
        let mut loops = Vec::<Loop>::new();
        let mut innermost = Vec::new();
        let mut current: Option<usize> = None;
        for block in function.block_ids() {
            if let Some(&latch) = function[block].preds.iter().find(|&&pred| pred >= block) {
                let depth = current.map_or(1, |parent| loops[parent].depth + 1);
                loops.push(Loop {
                    header: block,
                    latch,
                    depth,
                    parent: current,
                });
                current = Some(loops.len() - 1);
            }
            innermost.push(current);
            if let Some(ended) = current.filter(|&index| loops[index].latch == block) {
                current = loops[ended].parent;
            }
        }
        Self { loops, innermost }
    }

    /// Outer loops before the ones that they hold.
    pub fn all(&self) -> &[Loop] {
        &self.loops
    }

    /// The loops that hold `block`, innermost first.
    pub fn around(&self, block: Block) -> impl Iterator<Item = &Loop> {
        std::iter::successors(self.innermost(block), |inner| {
            inner.parent.map(|parent| &self.loops[parent])
        })
    }

    pub fn innermost(&self, block: Block) -> Option<&Loop> {
        self.innermost[block.index()].map(|index| &self.loops[index])
    }

    pub fn depth(&self, block: Block) -> u32 {
        self.innermost(block).map_or(0, |inner| inner.depth)
    }

    /// A guess at how often `block` runs for each run of the kernel.
    pub fn weight(&self, block: Block) -> f64 {
        8f64.powi(self.depth(block).min(8) as i32)
    }
}
