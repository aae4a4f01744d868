"""Runs a kernel through OpenCL, OpenGL or Vulkan, on the first device that each offers."""

import ctypes
import hashlib
import os
import subprocess
import tempfile
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint, c_void_p
from pathlib import Path
from typing import Any

import numpy as np
from expressions import TYPES, dtype
from kernels import ITEMS, SPARE_BYTES, SPARES, Kernel


def empty_outputs(kernel: Kernel) -> list[np.ndarray]:
    return [np.zeros(len(results) * ITEMS, dtype(kind)) for kind, results in kernel.outputs().items()]


class OpenCl:
    def __init__(self, attribute: str) -> None:
        import pyopencl

        self.cl, self.attribute = pyopencl, attribute
        device = pyopencl.get_platforms()[0].get_devices()[0]
        self.name = device.name
        self.queue = pyopencl.CommandQueue(pyopencl.Context([device]))
        optional = {"half": "cl_khr_fp16", "double": "cl_khr_fp64"}
        wanted = [*optional.values(), "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"]
        self.extensions = [name for name in wanted if name in device.extensions.split()]
        self.read_write = device.version.startswith("OpenCL 3") and device.max_read_write_image_args > 0
        self.kinds = [kind for kind in TYPES if kind not in optional or optional[kind] in self.extensions]

    def build(self, kernels: list[Kernel]) -> None:
        pragmas = "".join(f"#pragma OPENCL EXTENSION {name} : enable\n" for name in self.extensions)
        self.options = ["-cl-std=CL3.0"] if any(kernel.image == "read_write" for kernel in kernels) else []
        source = pragmas + "".join(kernel.opencl(self.attribute) for kernel in kernels)
        self.program = self.compiled(source)

    def compiled(self, source: str) -> Any:
        """For a driver with no cache of its own, `VARIETY_CACHE` names a folder in which to keep its binaries."""
        cl, context = self.cl, self.queue.context
        if "VARIETY_CACHE" not in os.environ:
            return cl.Program(context, source).build(self.options)
        key = f"{self.name} {self.queue.device.driver_version} {os.environ.get('OCL_SIMD_WIDTH')} {source}"
        file = Path(os.environ["VARIETY_CACHE"], hashlib.sha256(key.encode()).hexdigest())
        if file.exists():
            return cl.Program(context, context.devices, [file.read_bytes()]).build()
        program = cl.Program(context, source).build(self.options)
        file.with_suffix(".part").write_bytes(program.binaries[0])
        file.with_suffix(".part").rename(file)
        return program

    def run(self, kernel: Kernel) -> list[np.ndarray]:
        cl, outputs = self.cl, empty_outputs(kernel)
        flags = cl.mem_flags.COPY_HOST_PTR
        spares = [np.zeros(SPARE_BYTES, np.uint8) for _ in SPARES if kernel.setup]
        buffers = [cl.Buffer(self.queue.context, flags, hostbuf=array) for array in [kernel.inputs, *outputs, *spares]]
        if kernel.image:
            pixel = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.UNSIGNED_INT32)
            buffers.append(cl.Image(self.queue.context, flags, pixel, (32, 1), hostbuf=kernel.inputs))
        entry = cl.Kernel(self.program, kernel.name)
        for index, argument in enumerate([*buffers, *kernel.arguments()]):
            entry.set_arg(index, argument)
        cl.enqueue_nd_range_kernel(self.queue, entry, (ITEMS,), (ITEMS,))
        for array, buffer in zip(outputs, buffers[1:]):
            cl.enqueue_copy(self.queue, array, buffer)
        return outputs


class OpenGl:
    """Through EGL, with no surface. The numbers are those of Khronos's headers."""

    EGL_PLATFORM_SURFACELESS, EGL_OPENGL_API, EGL_NONE = 0x31DD, 0x30A2, 0x3038
    EGL_CONTEXT_MAJOR_VERSION, EGL_CONTEXT_MINOR_VERSION = 0x3098, 0x30FB
    RENDERER, COMPUTE_SHADER, LINK_STATUS = 0x1F01, 0x91B9, 0x8B82
    SHADER_STORAGE_BUFFER, DYNAMIC_READ, BUFFER_UPDATE_BARRIER = 0x90D2, 0x88E9, 0x200
    TEXTURE_BUFFER, R32UI, READ_ONLY = 0x8C2A, 0x8236, 0x88B8

    def __init__(self) -> None:
        self.egl = egl = ctypes.CDLL("libEGL.so.1")
        egl.eglGetPlatformDisplay.restype = egl.eglCreateContext.restype = egl.eglGetProcAddress.restype = c_void_p
        display = c_void_p(egl.eglGetPlatformDisplay(self.EGL_PLATFORM_SURFACELESS, None, None))
        if not (egl.eglInitialize(display, None, None) and egl.eglBindAPI(self.EGL_OPENGL_API)):
            raise RuntimeError("EGL does not start")
        version = (c_int * 5)(self.EGL_CONTEXT_MAJOR_VERSION, 4, self.EGL_CONTEXT_MINOR_VERSION, 3, self.EGL_NONE)
        context = c_void_p(egl.eglCreateContext(display, None, None, version))
        if not (context and egl.eglMakeCurrent(display, None, None, context)):
            raise RuntimeError("there is no context of OpenGL 4.3")
        self.name = ctypes.string_at(self.call("GetString", self.RENDERER)).decode()
        self.kinds = ["int", "uint", "float", "double"]

    def call(self, name: str, *arguments: object) -> int:
        function = ctypes.CFUNCTYPE(c_size_t)(self.egl.eglGetProcAddress(b"gl" + name.encode()))
        return function(*arguments)

    def build(self, kernels: list[Kernel]) -> None:
        """Each kernel is a program of its own, which `run` builds."""

    def run(self, kernel: Kernel) -> list[np.ndarray]:
        source = c_char_p(("#version 430\n" + kernel.glsl()).encode())
        program, linked = c_uint(self.call("CreateShaderProgramv", self.COMPUTE_SHADER, 1, byref(source))), c_int()
        self.call("GetProgramiv", program, self.LINK_STATUS, byref(linked))
        if not linked:
            log = ctypes.create_string_buffer(4096)
            self.call("GetProgramInfoLog", program, len(log), None, log)
            raise RuntimeError(log.value.decode())
        self.call("UseProgram", program)
        arrays, target = [kernel.inputs, *empty_outputs(kernel)], self.SHADER_STORAGE_BUFFER
        buffers = (c_uint * len(arrays))()
        self.call("GenBuffers", len(arrays), buffers)
        for binding, array in enumerate(arrays):
            self.call("BindBufferBase", target, binding, buffers[binding])
            self.call("BufferData", target, c_size_t(array.nbytes), array.ctypes, self.DYNAMIC_READ)
        texture = c_uint()
        self.call("GenTextures", 1, byref(texture))
        self.call("BindTexture", self.TEXTURE_BUFFER, texture)
        self.call("TexBuffer", self.TEXTURE_BUFFER, self.R32UI, buffers[0])
        self.call("BindImageTexture", len(arrays), texture, 0, 0, 0, self.READ_ONLY, self.R32UI)
        self.call("DispatchCompute", 1, 1, 1)
        self.call("MemoryBarrier", self.BUFFER_UPDATE_BARRIER)
        for buffer, array in zip(buffers[1:], arrays[1:]):
            self.call("BindBuffer", target, buffer)
            self.call("GetBufferSubData", target, c_size_t(0), c_size_t(array.nbytes), array.ctypes)
        return arrays[1:]


class Vulkan:
    """Through `vulkan.c`, built as `library`."""

    HEADER = """#version 450
        #extension GL_EXT_shader_explicit_arithmetic_types : require
        #extension GL_EXT_shader_8bit_storage : require
        #extension GL_EXT_shader_16bit_storage : require
    """

    def __init__(self, library: Path) -> None:
        self.library = ctypes.CDLL(str(library))
        name, kinds = ctypes.create_string_buffer(256), ctypes.create_string_buffer(256)
        if self.library.open_device(name, kinds):
            raise RuntimeError("there is no Vulkan device")
        self.name, self.kinds = name.value.decode(), kinds.value.decode().split()

    def build(self, kernels: list[Kernel]) -> None:
        """Each kernel is a shader of its own, which `run` builds."""

    def dispatch(self, source: str, arrays: list[np.ndarray], groups: int) -> None:
        with tempfile.NamedTemporaryFile() as module:
            command = ["glslangValidator", "--quiet", "--target-env", "vulkan1.1", "--stdin", "-S", "comp"]
            subprocess.run([*command, "-o", module.name], input=(self.HEADER + source).encode(), check=True)
            code = Path(module.name).read_bytes()
        data = (c_void_p * len(arrays))(*(array.ctypes.data for array in arrays))
        sizes = (c_size_t * len(arrays))(*(array.nbytes for array in arrays))
        if self.library.dispatch(code, c_size_t(len(code)), len(arrays), data, sizes, groups):
            raise RuntimeError("the dispatch failed")

    def run(self, kernel: Kernel) -> list[np.ndarray]:
        outputs = empty_outputs(kernel)
        self.dispatch(kernel.glsl(), [kernel.inputs, *outputs], 1)
        return outputs
