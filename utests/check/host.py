#!/usr/bin/python3
"""host.py FILE [KERNEL]: launches each kernel of a file, or one, over 128 work-items in groups of 64.

`out` has 128 ints that nothing has written, `in` has the numbers from 0 to 127, and `tile` has 64 ints of local memory.
"""

import sys
from pathlib import Path

import numpy as np
import pyopencl as cl

ITEMS = 128
GROUP = 64
PRELUDE = """
#define KERNEL(name) kernel void name(global int *out, global int *in, local int *tile)
#define G ((int)get_global_id(0))
#define L ((int)get_local_id(0))
#define LOCAL CLK_LOCAL_MEM_FENCE
#define GLOBAL CLK_GLOBAL_MEM_FENCE
#line 1
"""


def main(file: str, only: str | None = None) -> None:
    context = cl.create_some_context(interactive=False)
    queue = cl.CommandQueue(context)
    program = cl.Program(context, PRELUDE + Path(file).read_text()).build(["-w"], cache_dir=False)
    for kernel in program.all_kernels():
        if only in (None, kernel.function_name):
            numbers = np.arange(ITEMS, dtype=np.int32)
            out = cl.Buffer(context, cl.mem_flags.READ_WRITE, numbers.nbytes)
            given = cl.Buffer(context, cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR, hostbuf=numbers)
            kernel(queue, (ITEMS,), (GROUP,), out, given, cl.LocalMemory(GROUP * numbers.itemsize)).wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
