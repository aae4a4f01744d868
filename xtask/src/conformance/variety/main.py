#!/usr/bin/python3
"""Run generated kernels of many operations and types through a driver, and compare their results with NumPy's."""

import argparse
import os
import sys
import warnings
from dataclasses import replace
from pathlib import Path

sys.dont_write_bytecode = True
os.environ["PYOPENCL_NO_CACHE"] = "1"

import memory  # noqa: E402
from drivers import OpenCl, OpenGl, Vulkan  # noqa: E402
from kernels import kernels  # noqa: E402


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("api", choices=["opencl", "opengl", "vulkan"])
    parser.add_argument("families", nargs="+", help="the types of the kernels' inputs, `regions`, `memory` or `images`")
    parser.add_argument("--sub-group", type=int, help="the size that OpenCL's kernels require")
    parser.add_argument("--library", type=Path, help="vulkan.c, built as a shared library")
    parser.add_argument("--without", action="append", default=[], help="a kernel to leave out")
    parser.add_argument("--one-buffer", action="store_true", help="no pointer may be into either of two buffers")
    options = parser.parse_args()
    # NumPy warns of each overflow, and PyOpenCL of each build log.
    warnings.simplefilter("ignore")

    driver: OpenCl | OpenGl | Vulkan
    if options.api == "opencl":
        driver = OpenCl(f"__attribute__((intel_reqd_sub_group_size({options.sub_group})))" if options.sub_group else "")
    else:
        driver = OpenGl() if options.api == "opengl" else Vulkan(options.library)
    print(driver.name)
    offered = list(kernels(driver.kinds, options.api == "opencl"))
    if isinstance(driver, OpenCl):
        offered += memory.kernels(driver.extensions, driver.read_write)
    chosen = [kernel for kernel in offered if kernel.family in options.families and kernel.name not in options.without]
    if options.one_buffer:
        chosen = [replace(kernel, setup=kernel.setup.replace(memory.EITHER, "spare0")) for kernel in chosen]
    if chosen:
        driver.build(chosen)
    faults = [fault for kernel in chosen for fault in kernel.wrong(driver.run(kernel))]
    print(*faults, f"{len(faults)} of {sum(len(kernel.results) for kernel in chosen)} results are wrong", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
