"""clFFT, Reikna and ViennaCL."""

from pathlib import Path

import numpy as np
from common import agree, execute, floats

TOLERANCE = 1e-5


def signal(*shape: int) -> np.ndarray:
    return floats(*shape) + 1j * floats(*shape)


def clfft() -> None:
    import pyopencl as cl
    import pyopencl.array as array
    from gpyfft.fft import FFT

    context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
    queue = cl.CommandQueue(context)
    # Each radix that it has, a length that takes several passes, and more dimensions.
    for shape, axes in [((16, 1024), (1,)), ((16, 3 * 5 * 7), (1,)), ((2, 16384), (1,)), ((64, 96), (0, 1))]:
        for kind in (np.complex64, np.complex128):
            data = signal(*shape).astype(kind)
            source = array.to_device(queue, data)
            target = array.empty_like(source)
            FFT(context, queue, source, target, axes=axes).enqueue()[0].wait()
            agree((shape, kind), target.get(), np.fft.fftn(data, axes=axes), 100 * float(np.finfo(kind).eps))


def reikna() -> None:
    from reikna import algorithms, cluda, fft, linalg

    api = cluda.ocl_api()
    thread = api.Thread(api.get_platforms()[0].get_devices()[0])
    a, b, wave = floats(96, 80), floats(80, 64), signal(48, 256)
    adding = algorithms.predicate_sum(np.float32)
    for computation, inputs, wanted in [
        (fft.FFT(wave), [wave], np.fft.fftn(wave)),
        (fft.FFTShift(wave), [wave], np.fft.fftshift(wave)),
        (linalg.MatrixMul(a, b), [a, b], a @ b),
        (linalg.EntrywiseNorm(a, axes=(1,)), [a], np.linalg.norm(a, axis=1)),
        (algorithms.Transpose(a), [a], a.T),
        (algorithms.Scan(a, adding, axes=(1,)), [a], a.cumsum(1)),
    ]:
        output = thread.empty_like(computation.parameter.output)
        computation.compile(thread)(output, *map(thread.to_device, inputs))
        agree(type(computation).__name__, output.get(), wanted, TOLERANCE)


def viennacl() -> None:
    source = Path(__file__).with_name("solvers.cpp")
    execute("c++", "-w", "-DVIENNACL_WITH_OPENCL", str(source), "-o", "solvers", "-lOpenCL")
    gpu, cpu = (execute("./solvers", where).splitlines() for where in ("opencl", "host"))
    assert len(gpu) == len(cpu) > 0
    for got, wanted in zip(map(str.split, gpu), map(str.split, cpu)):
        # The solvers stop at a residual of 1e-8, and their matrix has a condition number below 10.
        agree(wanted[0], np.array(got[1:], float), np.array(wanted[1:], float), 1e-6)
