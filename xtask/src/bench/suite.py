#!/usr/bin/python3
"""Run the workloads, and kernels of installed programs, and print one JSON object for each.

The programs' kernels are taken from their installed files as this runs. Those that have no
reference here report a digest of their output, which must agree with the peer's.
"""

import argparse
import ctypes
import json
import os
import re
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

sys.dont_write_bytecode = True
os.environ["PYOPENCL_NO_CACHE"] = "1"
WORKLOADS = Path(__file__).resolve().parents[3] / "workloads"
sys.path.insert(0, str(WORKLOADS))

import numpy as np  # noqa: E402
import pyopencl as cl  # noqa: E402
import run  # noqa: E402
from numpy import float32, int32  # noqa: E402
from numpy.testing import assert_allclose  # noqa: E402

run.COUNTERS += ("cycles",)

# CLBlast picks these by device name. Both drivers must compile the same kernels.
CLBLAST_PARAMETERS = {
    "Xaxpy": "VW=4 WGS=64 WPT=2",
    "Xdot": "WGS1=64 WGS2=32",
    "Xger": "WGS1=32 WGS2=2 WPT=2",
    "Xgemv": "WGS1=64 WPT1=1",
    "XgemvFast": "VW2=1 WGS2=64 WPT2=1",
    "XgemvFastRot": "VW3=4 WGS3=32 WPT3=8",
    "Copy": "COPY_DIMX=16 COPY_DIMY=8 COPY_VW=2 COPY_WPT=1",
    "Pad": "PAD_DIMX=16 PAD_DIMY=8 PAD_WPTX=1 PAD_WPTY=2",
    "Transpose": "TRA_DIM=8 TRA_PAD=1 TRA_SHUFFLE=0 TRA_WPT=4",
    "Padtranspose": "PADTRA_PAD=1 PADTRA_TILE=16 PADTRA_WPT=2",
    "XgemmDirect": "KWID=2 MDIMAD=8 MDIMCD=8 NDIMBD=8 NDIMCD=8 PADA=1 PADB=1 VWMD=2 VWND=2 WGD=32",
    "Xgemm": "GEMMK=0 KREG=1 KWG=16 KWI=2 MDIMA=8 MDIMC=8 MWG=32 NDIMB=8 NDIMC=8 NWG=32 "
    "SA=1 SB=1 STRM=0 STRN=0 VWM=4 VWN=4",
    "GemmRoutine": "XGEMM_MIN_INDIRECT_SIZE=90",
}
SINGLE, ROW_MAJOR, PLAIN, TRANSPOSED = (ctypes.c_int(code) for code in (32, 101, 111, 112))
WIDTH, HEIGHT = 128, 32


def embedded_kernel(program: str, name: str) -> str:
    """The OpenCL source in an installed file that defines this kernel, less its other kernels."""
    file = next(Path("/usr").glob(program))
    definition = r"(?:__)?kernel\s+void\s+({})\s*\("
    texts = (text.decode() for text in re.findall(rb"[\t\n\r -~]{200,}", file.read_bytes()))
    source = next(text for text in texts if re.search(definition.format(name), text))
    for other in reversed(list(re.finditer(definition.format(r"\w+"), source))):
        end, depth = source.index("{", other.end()) + 1, 1
        while depth:
            depth += {"{": 1, "}": -1}.get(source[end], 0)
            end += 1
        if other[1] != name:
            source = source[: other.start()] + source[end:]
    return source


class Job(run.Job):  # type: ignore[misc]
    """A workload whose kernel comes from an installed program."""

    digest: Sequence[float] = ()

    def measure(self, action: Callable[[], object]) -> float:
        self.queue.finish()
        earlier, start = len(run.dispatches()), time.perf_counter()
        action()
        self.queue.finish()
        elapsed = (time.perf_counter() - start) * 1e3
        if launched := run.dispatches()[earlier:]:
            self.counts = {key: sum(row[key] for row in launched) for key in run.COUNTERS}
        return elapsed

    def buffer(self, array: np.ndarray) -> cl.Buffer:
        flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
        return cl.Buffer(self.queue.context, flags, hostbuf=array)

    def plane(self, channels: int = 1) -> cl.Image:
        order = cl.channel_order.R if channels == 1 else cl.channel_order.RGBA
        pixels = self.ints(np.uint8, HEIGHT * self.scale, WIDTH, channels)
        return self.image(pixels, order, cl.channel_type.UNORM_INT8)

    def kernel(self, source: str, options: str, size: tuple, group: tuple | None, *args: object) -> None:
        start = time.perf_counter()
        (kernel,) = cl.Program(self.queue.context, source).build(options).all_kernels()
        self.build_ms = (time.perf_counter() - start) * 1e3
        self.run_ms = min(self.measure(lambda: kernel(self.queue, size, group, *args)) for _ in range(self.repeat))

    def observe(self, memory: cl.MemoryObject, output: np.ndarray) -> None:
        region = {"origin": (0, 0), "region": memory.shape} if isinstance(memory, cl.Image) else {}
        cl.enqueue_copy(self.queue, output, memory, **region)
        weights = self.rng.uniform(0, 1, output.size).reshape(64, -1)
        self.digest = (output.reshape(64, -1) * weights).mean(axis=1).tolist()

    def clpeak(self, name: str, dtype: type, argument: Any = None) -> None:
        """A kernel that computes from `argument` or, without one, reads memory."""
        items = (256 if argument is not None else 4096) * self.scale
        output: np.ndarray = np.zeros(items, dtype)
        out = self.buffer(output)
        args = (out, argument) if argument is not None else (self.buffer(self.floats(items * 64, low=0)), out)
        self.kernel(embedded_kernel("bin/clpeak", name), "-cl-mad-enable", (items,), (256,), *args)
        self.observe(out, output)

    def ffmpeg(self, name: str, *args: object, channels: int = 1, group: tuple | None = (16, 8)) -> None:
        """A filter, whose first argument is the picture that it writes."""
        size = (WIDTH, HEIGHT * self.scale)
        order = cl.channel_order.R if channels == 1 else cl.channel_order.RGBA
        image_format = cl.ImageFormat(order, cl.channel_type.UNORM_INT8)
        out = cl.Image(self.queue.context, cl.mem_flags.WRITE_ONLY, image_format, size)
        self.kernel(ffmpeg_kernel(name), "", size, group, out, *args)
        self.observe(out, np.zeros((size[1], size[0], channels), np.uint8))

    def clblast(self, routine: str, *args: object) -> None:
        """Call a routine. Integers are sizes, and arrays become buffers and are updated in place."""
        library, device = ctypes.CDLL("libclblast.so.1"), ctypes.c_void_p(self.queue.device.int_ptr)
        library.CLBlastClearCache()
        for kernel, text in CLBLAST_PARAMETERS.items():
            pairs = [pair.split("=") for pair in text.split()]
            names = (ctypes.c_char_p * len(pairs))(*(name.encode() for name, _ in pairs))
            values = (ctypes.c_size_t * len(pairs))(*(int(value) for _, value in pairs))
            count = ctypes.c_size_t(len(pairs))
            assert library.CLBlastOverrideParameters(device, kernel.encode(), SINGLE, count, names, values) == 0
        buffers = {i: self.buffer(a) for i, a in enumerate(args) if isinstance(a, np.ndarray)}
        passed = [ctypes.c_size_t(a) if isinstance(a, int) else a for a in args]
        passed = [ctypes.c_float(a) if isinstance(a, float) else a for a in passed]
        passed = [ctypes.c_void_p(buffers[i].int_ptr) if i in buffers else a for i, a in enumerate(passed)]

        def call() -> None:
            status = getattr(library, f"CLBlast{routine}")(*passed, ctypes.byref(queue), None)
            assert status == 0, f"CLBlast{routine} gives {status}"

        # The first call builds the program as well.
        queue, times = ctypes.c_void_p(self.queue.int_ptr), []
        for _ in range(1 + self.repeat):
            for i, buffer in buffers.items():
                cl.enqueue_copy(self.queue, buffer, args[i])
            times.append(self.measure(call))
        self.run_ms = min(times[1:])
        self.build_ms = times[0] - self.run_ms
        for i, buffer in buffers.items():
            cl.enqueue_copy(self.queue, args[i], buffer)


def ffmpeg_kernel(name: str) -> str:
    return embedded_kernel("lib/*/libavfilter.so.*", name)


def axpy(job: Job) -> None:
    n = 16384 * job.scale
    x, y = job.floats(n), job.floats(n)
    want = 2.5 * x + y
    job.clblast("Saxpy", n, 2.5, x, 0, 1, y, 0, 1)
    assert_allclose(y, want, atol=1e-5)


def dot(job: Job) -> None:
    n = 50_000 * job.scale
    x, y, out = job.floats(n), job.floats(n), np.zeros(1, float32)
    job.clblast("Sdot", n, out, 0, x, 0, 1, y, 0, 1)
    assert_allclose(out[0], x.astype(float) @ y, atol=1e-2)


def ger(job: Job) -> None:
    m, n = 100 * job.scale, 120
    x, y, a = job.floats(m), job.floats(n), job.floats(m, n)
    want = a + 1.5 * np.outer(x, y)
    job.clblast("Sger", ROW_MAJOR, m, n, 1.5, x, 0, 1, y, 0, 1, a, 0, n)
    assert_allclose(a, want, atol=1e-5)


def gemv(job: Job, m: int, n: int) -> None:
    m *= job.scale
    a, x, y = job.floats(m, n), job.floats(n), job.floats(m)
    want = a.astype(float) @ x + 0.5 * y
    job.clblast("Sgemv", ROW_MAJOR, PLAIN, m, n, 1.0, a, 0, n, x, 0, 1, 0.5, y, 0, 1)
    assert_allclose(y, want, atol=1e-3)


def gemm(job: Job, m: int, n: int, k: int) -> None:
    m *= job.scale
    a, b, c = job.floats(m, k), job.floats(k, n), job.floats(m, n)
    want = a.astype(float) @ b + 0.5 * c
    job.clblast("Sgemm", ROW_MAJOR, PLAIN, PLAIN, m, n, k, 1.0, a, 0, k, b, 0, n, 0.5, c, 0, n)
    assert_allclose(c, want, atol=1e-3)


def omatcopy(job: Job) -> None:
    m, n = 100 * job.scale, 90
    a, b = job.floats(m, n), np.zeros((n, m), float32)
    job.clblast("Somatcopy", ROW_MAJOR, TRANSPOSED, m, n, 2.0, a, 0, n, b, 0, m)
    assert_allclose(b, 2 * a.T)


def nlmeans_sum(job: Job) -> None:
    height = HEIGHT * job.scale
    sums = np.zeros((height, WIDTH, 4), np.uint32)
    out, dx, dy = job.buffer(sums), np.array([-1, 0, 1, 2], int32), np.array([1, -2, 0, 1], int32)
    job.kernel(ffmpeg_kernel("horiz_sum"), "", (height,), (16,), out, job.plane(), int32(WIDTH), int32(height), dx, dy)
    job.observe(out, sums)


def nlmeans_weights(job: Job) -> None:
    height = HEIGHT * job.scale
    integral = job.ints(np.uint32, height, WIDTH, 4, high=100).cumsum(0).cumsum(1).astype(np.uint32)
    sums = np.zeros((height, WIDTH), float32)
    out, dx, dy = job.buffer(sums), np.array([-1, 0, 1, 2], int32), np.array([1, -2, 0, 1], int32)
    images = (out, job.buffer(sums), job.buffer(integral), job.plane())
    numbers = (int32(WIDTH), int32(height), int32(3), float32(50), dx, dy)
    job.repeat = 1  # It adds to its output.
    job.kernel(ffmpeg_kernel("weight_accum"), "", (WIDTH, height), (16, 8), *images, *numbers)
    job.observe(out, sums)


def unsharp(job: Job) -> None:
    taps = job.buffer(np.array([1, 4, 6, 4, 1], float32) / 16)
    job.ffmpeg("unsharp_local", job.plane(), int32(5), int32(5), float32(1), taps, taps, group=(16, 16))


def convolution(job: Job) -> None:
    taps = job.buffer(job.floats(25, low=0))
    job.ffmpeg("convolution_global", job.plane(), int32(5), taps, float32(0.08), float32(0))


def transpose(job: Job) -> None:
    pixels = job.ints(np.uint8, WIDTH, HEIGHT * job.scale, 1)
    job.ffmpeg("transpose", job.image(pixels, cl.channel_order.R, cl.channel_type.UNORM_INT8), int32(1))


def overlay(job: Job) -> None:
    job.ffmpeg("overlay_internal_alpha", job.plane(4), job.plane(4), int32(20), int32(5), channels=4)


APPLICATIONS: dict[str, Callable[[Job], None]] = {
    "clblast_axpy": axpy,
    "clblast_dot": dot,
    "clblast_ger": ger,
    "clblast_gemv": lambda job: gemv(job, 250, 200),
    "clblast_gemv_fast": lambda job: gemv(job, 256, 256),
    "clblast_gemm_direct": lambda job: gemm(job, 64, 70, 50),
    "clblast_gemm": lambda job: gemm(job, 96, 96, 128),
    "clblast_omatcopy": omatcopy,
    "clpeak_bandwidth_v1": lambda job: job.clpeak("global_bandwidth_v1_global_offset", float32),
    "clpeak_bandwidth_v4": lambda job: job.clpeak("global_bandwidth_v4_local_offset", float32),
    "clpeak_integer_v4": lambda job: job.clpeak("compute_integer_v4", np.uint32, int32(4)),
    "ffmpeg_avgblur": lambda job: job.ffmpeg("avgblur_horiz", job.plane(), int32(4)),
    "ffmpeg_convolution": convolution,
    "ffmpeg_nlmeans_sum": nlmeans_sum,
    "ffmpeg_nlmeans_weights": nlmeans_weights,
    "ffmpeg_overlay": overlay,
    "ffmpeg_sobel": lambda job: job.ffmpeg("sobel_global", job.plane(), float32(0.3), float32(0)),
    "ffmpeg_transpose": transpose,
    "ffmpeg_unsharp": unsharp,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="run those whose name has one of these in it (default: all)")
    parser.add_argument("--set", choices=("all", "workloads", "applications"), default="all")
    parser.add_argument("--scale", type=int, default=1)
    parser.add_argument("--repeat", type=int, default=1)
    options = parser.parse_args()
    warnings.simplefilter("ignore", cl.CompilerWarning)

    cases = run.load_cases(WORKLOADS) if options.set != "applications" else {}
    cases |= APPLICATIONS if options.set != "workloads" else {}
    queue = cl.CommandQueue(cl.Context([cl.get_platforms()[0].get_devices()[0]]))
    for name, case in cases.items():
        if options.names and not any(part in name for part in options.names):
            continue
        job, result = Job(queue, WORKLOADS / "kernels" / f"{name}.cl", options.scale, options.repeat), "passed"
        try:
            case(job)
        except run.Unsupported:
            continue
        except (AssertionError, cl.Error) as error:
            result = "failed"
            print(f"{name}: {error}", file=sys.stderr)
        row = {"name": name, "result": result, "build_ms": job.build_ms, "run_ms": job.run_ms, "digest": job.digest}
        print(json.dumps(row | job.counts), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
