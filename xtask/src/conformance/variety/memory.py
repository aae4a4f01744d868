"""OpenCL kernels that between them reach each kind of memory with each size, and so send each kind of message."""

from collections.abc import Callable, Iterator

import numpy as np
from expressions import Value, make
from kernels import ITEMS, Kernel, operands

REVERSED = f"{ITEMS - 1} - i"
EITHER = "i & 1 ? spare0 : spare1"
# What each atomic function leaves of the old value, given its operand.
ATOMICS: dict[str, Callable[[np.ndarray, np.ndarray], np.ndarray]] = {
    "add(@, {})": lambda old, x: old + x,
    "sub(@, {})": lambda old, x: old - x,
    "inc(@)": lambda old, x: old + 1,
    "dec(@)": lambda old, x: old - 1,
    "min(@, {})": np.minimum,
    "max(@, {})": np.maximum,
    "and(@, {})": lambda old, x: old & x,
    "or(@, {})": lambda old, x: old | x,
    "xor(@, {})": lambda old, x: old ^ x,
    "xchg(@, {})": lambda old, x: x,
    "cmpxchg(@, v0, {})": lambda old, x: x,
}


def loaded(kind: str, text: str, data: np.ndarray) -> Value:
    return make(kind, text.replace("{", "{{").replace("}", "}}"), data)


def accesses(kind: str, width: int) -> Kernel:
    """Stores vectors of `width` to each kind of memory, and loads them in another work-item or at another index."""
    inputs, (a, _, _), (u, _, _) = operands(kind)
    vector = kind if width == 1 else f"{kind}{width}"
    elements = ", ".join(f"({kind})(v0 + {n})" for n in range(width))

    def store(index: str, pointer: str) -> str:
        return f"{pointer}[{index}] = value;" if width == 1 else f"vstore{width}(value, {index}, {pointer});"

    def load(index: str, pointer: str, first: np.ndarray) -> Value:
        elements = [f"vload{width}({index}, {pointer}).s{n}" for n in range(width)]
        parts = elements if width > 1 else [f"{pointer}[{index}]"]
        return loaded(kind, " + ".join(parts), first * width + sum(range(width)))

    # Each work-item takes a vector from one of two buffers, which no binding table can tell apart.
    setup = f"""
        {vector} value = ({vector})({elements});
        local {kind} shared[{ITEMS * width}];
        {kind} own[{64 * width}];
        global {kind} *either = (global {kind} *)({EITHER}), *plain = (global {kind} *)spare2;
        {store("i", "shared")} {store("i", "either")} {store("i", "plain")} {store("v1 & 63", "own")}
        own[(v1 + 1 & 63) * {width}] = v2;
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        int chosen = u0 & {ITEMS - 1};
    """
    chosen = a.data[int(u.data[0]) % ITEMS :][:1]
    results = [load("i ^ 2", "either", a.data[np.arange(ITEMS) ^ 2])]
    for pointer in ("shared", "plain"):
        results += [load(REVERSED, pointer, a.data[::-1]), load("chosen", pointer, chosen)]
    # Reading the index again hides from the compiler that it is the same.
    results.append(load(f"((volatile global const {kind} *)x)[i + {ITEMS}] & 63", "own", a.data))
    return Kernel(f"memory_{kind}{width}", kind, inputs, results, setup)


def atomics(kind: str) -> Kernel:
    """Each function on a place of the work-item's own, once for its result and once for its effect alone."""
    inputs, (a, b, _), _ = operands(kind)
    wide = kind.endswith("long")
    places = {"plain": "global", "either": "global"} | ({} if wide else {"shared": "local"})
    setup = f"""
        local {kind} shared[{ITEMS}];
        global {kind} *either = (global {kind} *)({EITHER}), *plain = (global {kind} *)spare2;
    """
    results = []
    for pointer, space in places.items():
        place = f"(volatile {space} {kind} *){pointer} + i"
        for call, effect in ATOMICS.items():
            if kind.startswith("u") or call.startswith(("min", "max")):
                text = ("atom_" if wide else "atomic_") + call.replace("@", place).replace("{}", "v1")
                set_to = ("atom_" if wide else "atomic_") + f"xchg({place}, v0)"
                results.append(loaded(kind, f"({set_to}, {text})", a.data))
                results.append(loaded(kind, f"({set_to}, {text}, {set_to})", effect(a.data, b.data)))
    return Kernel(f"memory_atomics_{kind}", kind, inputs, results, setup)


def spills() -> Kernel:
    """More live values than a thread has registers."""
    count = 144
    inputs, (a, _, _), _ = operands("uint")
    values = [a.data * np.uint32(n + 1) for n in range(count)]
    for n in [*range(count)] * 2:
        values[n] = values[n] + (values[(n + 1) % count] >> 3)
    setup = "".join(f"uint s{n} = v0 * {n + 1};" for n in range(count))
    rounds = "".join(f"s{n} += s{(n + 1) % count} >> 3;" for n in range(count))
    setup += f"for (int round = 0; round < get_work_dim() + 1; round++) {{ {rounds} }}"
    total = loaded("uint", " ^ ".join(f"s{n}" for n in range(count)), np.bitwise_xor.reduce(values))
    return Kernel("memory_spills", "uint", inputs, [total], setup)


def images(read_write: bool) -> Iterator[Kernel]:
    """The image holds the first inputs, as one row of pixels with four channels."""
    inputs, (a, _, _), _ = operands("uint")
    at, greens = "(int2)(i / 2 % 32, 0)", inputs[np.arange(ITEMS) // 2 * 4 + 1]
    sampler = "const sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;"
    reads = [f"read_imageui(image, {how}).y" for how in (at, f"nearest, {at}", f"nearest, convert_float2({at}) + 0.5f")]
    yield Kernel("images_read", "uint", inputs, [loaded("uint", read, greens) for read in reads], sampler, "read_only")
    write = "if (i < 32) write_imageui(image, (int2)(i, 0), (uint4)(v0));"
    setup = f"{write} spare0[i] = v0; barrier(CLK_GLOBAL_MEM_FENCE);"
    reversed_input = loaded("uint", f"spare0[{REVERSED}]", a.data[::-1])
    yield Kernel("images_write", "uint", inputs, [reversed_input], setup, "write_only")
    if read_write:
        result = loaded("uint", f"read_imageui(image, {at}).y", a.data[np.arange(ITEMS) // 2])
        yield Kernel("images_both", "uint", inputs, [result], f"{write} barrier(CLK_IMAGE_MEM_FENCE);", "read_write")


def kernels(extensions: list[str], read_write: bool) -> Iterator[Kernel]:
    for kind, widths in {"uchar": (1, 2, 4), "ushort": (1, 2), "uint": (1, 2, 3, 4), "ulong": (1, 2)}.items():
        yield from (accesses(kind, width) for width in widths)
    wide = ["ulong", "long"] if "cl_khr_int64_extended_atomics" in extensions else []
    yield from map(atomics, ["uint", "int", *wide])
    yield spills()
    yield from images(read_write)
