"""Kernels that between them apply each operation to each type, with varying, uniform and constant operands."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from expressions import (
    TYPES,
    Value,
    apply,
    bits,
    cheap_operations,
    constant,
    convert,
    dtype,
    element,
    float_operations,
    guarded,
    integer_operations,
    is_float,
    make,
    pair,
    piece,
)

# The work-items of the one work-group.
ITEMS = 64
# Each work-item has this many inputs. As many again, after those of all work-items, are uniform.
INPUTS = 3
# The loosest operation is the sine: the hardware's errs by up to 0.0008, and Vulkan allows that of a half 2^-7.
BOUND, HALF_BOUND = 2**-10, 2**-7

# Buffers of zeros, each with room for this many bytes.
SPARES, SPARE_BYTES = ("spare0", "spare1", "spare2"), 16 * ITEMS


@dataclass
class Kernel:
    """Reads inputs of one type, and writes each result for each work-item."""

    name: str
    kind: str
    inputs: np.ndarray
    results: list[Value]
    # OpenCL C that comes before the results. It can use the buffers of `SPARES`.
    setup: str = ""
    # The access qualifier of the argument `image`, if there is one.
    image: str = ""

    @property
    def family(self) -> str:
        return self.name.split("_")[0]

    def outputs(self) -> dict[str, list[Value]]:
        """The results in each output buffer, of which there is one for each type."""
        kinds = dict.fromkeys(result.kind for result in self.results)
        return {kind: [result for result in self.results if result.kind == kind] for kind in kinds}

    def arguments(self) -> list[np.generic]:
        """The uniform inputs, where OpenCL gets them as arguments. Beignet takes nothing else for uniform."""
        return [] if self.setup or self.kind == "half" else list(self.inputs[INPUTS * ITEMS :])

    def body(self, glsl: bool) -> str:
        kind = TYPES[self.kind][1] if glsl else self.kind
        lines = [f"{kind} v{n} = x[i + {n * ITEMS}];" for n in range(INPUTS)]
        lines += [f"{kind} u{n} = x[{INPUTS * ITEMS + n}];" for n in range(INPUTS) if glsl or not self.arguments()]
        lines += self.setup.splitlines()
        if glsl and self.name == "regions_ids":
            # On Ivy Bridge, only this has Mesa send a fence to the render cache.
            lines.append("out_uint[i] = 0u; memoryBarrier();")
        for kind, results in self.outputs().items():
            for row, result in enumerate(results):
                if result.guard:
                    lines.append(f"if ({result.guard.glsl if glsl else result.guard.opencl} != 0)")
                lines.append(f"out_{kind}[i + {row * ITEMS}] = {result.glsl if glsl else result.opencl};")
        return "\n".join(lines)

    def opencl(self, attribute: str) -> str:
        outputs = "".join(f", global {kind} *restrict out_{kind}" for kind in self.outputs())
        outputs += "".join(f", global uint *{name}" for name in SPARES if self.setup)
        outputs += f", {self.image} image2d_t image" if self.image else ""
        outputs += "".join(f", {self.kind} u{n}" for n in range(len(self.arguments())))
        head = f"kernel {attribute} void {self.name}(global const {self.kind} *restrict x{outputs})"
        return f"{head} {{\nint i = get_global_id(0);\n{self.body(glsl=False)}\n}}\n"

    def glsl(self) -> str:
        lines = [f"layout(local_size_x = {ITEMS}) in;"]
        buffers = [("readonly", self.kind, "x")] + [("writeonly", kind, f"out_{kind}") for kind in self.outputs()]
        for binding, (access, kind, name) in enumerate(buffers):
            block = f"buffer B{binding} {{ {TYPES[kind][1]} {name}[]; }};"
            lines.append(f"layout(std430, binding = {binding}) restrict {access} {block}")
        if "texels" in self.body(True):
            lines.append(f"layout(r32ui, binding = {len(buffers)}) readonly uniform uimageBuffer texels;")
        return "\n".join(lines) + f"\nvoid main() {{\nint i = int(gl_GlobalInvocationID.x);\n{self.body(True)}\n}}\n"

    def wrong(self, outputs: list[np.ndarray]) -> Iterator[str]:
        """Describes each result that is not as NumPy has it."""
        for (kind, results), output in zip(self.outputs().items(), outputs):
            for result, got in zip(results, output.reshape(-1, ITEMS)):
                want = np.broadcast_to(result.data, ITEMS)
                bound = HALF_BOUND if kind == "half" else BOUND
                right = got == want if result.exact else np.isclose(got, want, rtol=bound, atol=bound)
                if not right.all():
                    item = right.argmin()
                    yield f"{self.name}: {result.opencl} is {got[item]}, not {want[item]}, for work-item {item}"


def operands(kind: str) -> tuple[np.ndarray, list[Value], list[Value]]:
    """A kernel's input, with the varying and the uniform values that it holds."""
    random, count = np.random.default_rng(7), INPUTS * (ITEMS + 1)
    if is_float(kind):
        inputs = random.uniform(1, 5, count).astype(dtype(kind))
    else:
        inputs = np.frombuffer(random.bytes(count * dtype(kind).itemsize), dtype(kind)).copy()
    # Some comparisons must find their operands equal.
    inputs[ITEMS : ITEMS + 4] = inputs[:4]
    varying = [Value(kind, f"v{n}", f"v{n}", inputs[n * ITEMS :][:ITEMS]) for n in range(INPUTS)]
    uniform = [Value(kind, f"u{n}", f"u{n}", inputs[INPUTS * ITEMS + n :][:1]) for n in range(INPUTS)]
    return inputs, varying, uniform


def region_kernels(kinds: list[str], opencl: bool) -> Iterator[Kernel]:
    """Operands that compilers keep in registers otherwise than one dword after another."""
    inputs, (a, b, c), (u, v, _) = operands("uint")
    # Local ids arrive as packed words. Intel's compiler writes a constant as a word if it can.
    local = Value("uint", "((uint)get_local_id(0))", "gl_LocalInvocationID.x", np.arange(ITEMS, dtype=np.uint32))
    small, large = constant("uint", 5), constant("uint", 0x12345)
    results = []
    for other in (a, u, small, large):
        results += [*cheap_operations(local, other, c), *cheap_operations(other, local, c)]
    yield Kernel("regions_ids", "uint", inputs, results)
    # A shader also has its input as the image `texels`. Only Mesa reads images through the data port.
    yield Kernel("regions_texels", "uint", inputs, [Value("uint", "v0", "imageLoad(texels, i).x", a.data)])

    results = []
    pairs = [(a, b), (a, u), (a, small), (a, large), (u, v), (u, small), (local, u), (local, small), (local, large)]
    for x, y in pairs:
        results += [guarded(apply(x, "&", y), c), guarded(make("uint", "{} < {}", x.data < y.data, x, y), c)]
    yield Kernel("regions_branches", "uint", inputs, results)

    real_inputs, (f, g, _), (p, q, _) = operands("float")
    limit = constant("float", 2.5)
    results = [guarded(make("uint", "{} < {}", f.data < limit.data, f, limit), g), apply(apply(p, "*", f), "+", q)]
    yield Kernel("regions_constants", "float", real_inputs, results)

    if "ulong" in kinds:
        wide_inputs, (x, y, _), (z, w, _) = operands("ulong")
        factor = make("ulong", "0x3F58476D9CE4E5B9UL", np.array([0x3F58476D9CE4E5B9]))
        results = [apply(x, "*", factor), apply(z, "*", factor)]
        for whole, other in [(x, y), (x, z), (z, w)]:
            high = apply(whole, ">>", constant("ulong", 32))
            results += [apply(high, "+", other), apply(other, "+", high), convert("float", convert("uint", high))]
            for operand in (convert("uint", other), large):
                results += cheap_operations(convert("uint", high), operand, convert("uint", y))
        yield Kernel("regions_halves", "ulong", wide_inputs, results)

    if opencl:
        word, other, byte = element(a, "ushort", 1), element(b, "ushort", 0), element(c, "uchar", 1)
        count, identity = constant("ushort", 3), convert("ushort", local)
        results = []
        for x in (word, convert("ushort", byte), identity):
            for y in (other, count):
                results += map(pair, cheap_operations(x, y, other), cheap_operations(y, x, word))
            for y in (b, u, large):
                results += cheap_operations(convert("uint", x), y, c)
        yield Kernel("regions_words", "uint", inputs, results)


def kernels(kinds: list[str], opencl: bool) -> Iterator[Kernel]:
    yield from region_kernels(kinds, opencl)
    for kind in kinds:
        inputs, (a, b, c), (u, v, w) = operands(kind)
        fixed = constant(kind, 2.5 if is_float(kind) else 93)
        operations = float_operations if is_float(kind) else integer_operations
        mixes = {
            "varying": [(a, b, c), (a, fixed, c), (fixed, b, c)],
            "mixed": [(a, v, c), (u, b, w), (a, v, w), (u, v, c)],
            "uniform": [(u, v, w), (u, fixed, w)],
        }
        for name, triples in mixes.items():
            results = [result for triple in triples for result in operations(*triple, opencl)]
            yield Kernel(f"{kind}_{name}", kind, inputs, results)

        # Not every integer is within a half's range.
        def within(value: Value, target: str) -> Value:
            return apply(value, "&", constant(kind, 0x7F)) if target == "half" and not is_float(kind) else value

        results = []
        for target in kinds:
            x, y, z = (convert(target, within(value, target)) for value in (a, b, u))
            results += [x, z]
            if not is_float(target) and bits(target) == 32 and bits(kind) != 32:
                results += [*cheap_operations(x, y, z), *cheap_operations(x, z, y), apply(x, "+", constant(target, 9))]
        yield Kernel(f"{kind}_conversions", kind, inputs, results)

        if kind in ("int", "uint"):
            results = []
            for width, signed in [(8, False), (8, True), (16, False), (16, True)]:
                x, y, z = piece(a, width, 1, signed), piece(b, width, 0, signed), piece(u, width, 1, signed)
                large = constant(kind, 0x12345)
                for both in [(x, y), (x, c), (c, y), (x, v), (v, y), (c, z), (z, v), (x, large)]:
                    results += cheap_operations(*both, c)
                results += [x, z]
                # Mesa 22.3 drops the conversion of a signed piece to unsigned before one to float.
                if kind == "int" or not signed:
                    results += [convert("float", x), convert("float", z)]
            yield Kernel(f"{kind}_pieces", kind, inputs, results)
