"""Expressions that are at once source text, in OpenCL C or GLSL, and the values that NumPy gives them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

# A type's name in OpenCL C, with its names in NumPy and in GLSL.
TYPES = {
    "char": ("int8", "int8_t"),
    "uchar": ("uint8", "uint8_t"),
    "short": ("int16", "int16_t"),
    "ushort": ("uint16", "uint16_t"),
    "int": ("int32", "int"),
    "uint": ("uint32", "uint"),
    "long": ("int64", "int64_t"),
    "ulong": ("uint64", "uint64_t"),
    "half": ("float16", "float16_t"),
    "float": ("float32", "float"),
    "double": ("float64", "double"),
}
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
    "<": operator.lt,
    ">=": operator.ge,
    "==": operator.eq,
}


def dtype(kind: str) -> np.dtype:
    return np.dtype(TYPES[kind][0])


def is_float(kind: str) -> bool:
    return dtype(kind).kind == "f"


def bits(kind: str) -> int:
    return dtype(kind).itemsize * 8


@dataclass
class Value:
    """An expression of one type, with its value for each work-item."""

    kind: str
    opencl: str
    glsl: str
    data: np.ndarray
    # Whether a driver may round it otherwise than NumPy does.
    exact: bool = True
    # Where this is 0, a branch passes over the store.
    guard: Value | None = None


def make(kind: str, text: str, data: np.ndarray, *parts: Value, glsl: str = "", exact: bool = True) -> Value:
    """`text`, with its `{}` filled by `parts`, converted to `kind`."""
    return Value(
        kind,
        f"(({kind})({text.format(*(part.opencl for part in parts))}))",
        f"{TYPES[kind][1]}({(glsl or text).format(*(part.glsl for part in parts))})",
        np.asarray(data).astype(dtype(kind)),
        exact and all(part.exact for part in parts),
    )


def constant(kind: str, number: float) -> Value:
    return make(kind, f"{number}f" if isinstance(number, float) else str(number), np.array([number]))


def convert(kind: str, a: Value) -> Value:
    return make(kind, "{}", a.data, a, exact=not is_float(kind))


def apply(a: Value, sign: str, b: Value) -> Value:
    return make(a.kind, f"{{}} {sign} {{}}", OPERATORS[sign](a.data, b.data), a, b, exact=not is_float(a.kind))


def choose(a: Value, sign: str, b: Value, yes: Value, no: Value) -> Value:
    data = np.where(OPERATORS[sign](a.data, b.data), yes.data, no.data)
    return make(yes.kind, f"{{}} {sign} {{}} ? {{}} : {{}}", data, a, b, yes, no)


def call(name: str, data: np.ndarray, *parts: Value, glsl: str = "", exact: bool = True) -> Value:
    arguments = "(" + ", ".join("{}" for _ in parts) + ")"
    return make(parts[0].kind, name + arguments, data, *parts, glsl=(glsl or name) + arguments, exact=exact)


def each(function: Callable[..., int], *parts: Value) -> np.ndarray:
    """`function` of Python's integers, which do not overflow, wrapped to 64 bits."""
    rows = zip(*(column.tolist() for column in np.broadcast_arrays(*(part.data for part in parts))))
    return np.array([function(*row) % 2**64 for row in rows], np.uint64)


def piece(a: Value, width: int, index: int, signed: bool) -> Value:
    """Piece `index` of `a`, of `width` bits, extended to the type of `a`. Compilers read it through a region."""
    kind = a.kind.removeprefix("u")
    kind = kind if signed else "u" + kind
    whole = convert(kind, a)
    above = bits(kind) - width * (index + 1)
    if signed:
        result = apply(apply(whole, "<<", constant(kind, above)), ">>", constant(kind, bits(kind) - width))
    else:
        result = apply(apply(whole, ">>", constant(kind, width * index)), "&", constant(kind, 2**width - 1))
    return convert(a.kind, result)


def element(a: Value, kind: str, index: int) -> Value:
    """An element of the dword `a`, seen as a vector of `kind`. Only OpenCL C has it."""
    count = bits(a.kind) // bits(kind)
    return make(kind, f"as_{kind}{count}({{}}).s{index}", a.data.view(dtype(kind))[index::count], a)


def pair(low: Value, high: Value) -> Value:
    """Two words as a dword, which compilers write through a region. Only OpenCL C has it."""
    words = np.stack(np.broadcast_arrays(low.data, high.data), axis=1)
    return make("uint", f"as_uint(({low.kind}2)({{}}, {{}}))", words.view(np.uint32).ravel(), low, high)


def guarded(guard: Value, a: Value) -> Value:
    return Value(a.kind, a.opencl, a.glsl, np.where(guard.data != 0, a.data, 0), a.exact, guard)


def cheap_operations(a: Value, b: Value, c: Value) -> Iterator[Value]:
    """Those that are about one instruction on integers."""
    kind = a.kind
    yield from (apply(a, sign, b) for sign in ("+", "-", "*", "&", "|", "^"))
    yield from (apply(a, sign, apply(b, "&", constant(kind, bits(kind) - 1))) for sign in ("<<", ">>"))
    yield call("min", np.minimum(a.data, b.data), a, b)
    yield choose(a, "<", b, c, b)
    yield choose(a, "==", b, a, c)


def integer_operations(a: Value, b: Value, c: Value, opencl: bool) -> Iterator[Value]:
    kind, size = a.kind, bits(a.kind)
    yield from cheap_operations(a, b, c)
    yield make(kind, "~{}", ~a.data, a)
    yield make(kind, "-{}", -a.data, a)
    yield make(kind, "{} >= {}", a.data >= b.data, a, b)
    yield apply(apply(a, "*", b), "+", c)
    yield choose(apply(a, "&", b), "==", constant(kind, 0), c, constant(kind, 9))
    # GLSL leaves the remainder of a negative number undefined.
    positive = constant(kind, 2 ** (min(size, 32) - 1) - 1)
    top, bottom = apply(a, "&", positive), apply(apply(b, "&", positive), "|", constant(kind, 1))
    if size < 64:
        yield make(kind, "{} / {}", top.data // bottom.data, top, bottom)
        yield make(kind, "{} % {}", top.data % bottom.data, top, bottom)
    if opencl or size == 32:
        yield call("popcount", each(lambda x: (x % 2**size).bit_count(), a), a, glsl="bitCount")
    if opencl:
        low, high = int(np.iinfo(dtype(kind)).min), int(np.iinfo(dtype(kind)).max)
        yield call("clz", each(lambda x: size - (x % 2**size).bit_length(), a), a)
        yield call("abs", each(abs, a), a)
        yield call("mul_hi", each(lambda x, y: x * y >> size, a, b), a, b)
        yield call("hadd", each(lambda x, y: x + y >> 1, a, b), a, b)
        yield call("add_sat", each(lambda x, y: max(low, min(high, x + y)), a, b), a, b)
    elif size == 32:
        yield call("bitfieldReverse", each(lambda x: int(f"{x % 2**32:032b}"[::-1], 2), a), a)
        yield call("findLSB", each(lambda x: (x & -x).bit_length() - 1, a), a)
        yield call("findMSB", each(lambda x: max(x, ~x).bit_length() - 1, a), a)


def float_operations(a: Value, b: Value, c: Value, opencl: bool) -> Iterator[Value]:
    """All operands are from 1 to 8."""
    x, y, z = (value.data.astype(float) for value in (a, b, c))
    yield from (apply(a, sign, b) for sign in ("+", "-", "*"))
    yield make(a.kind, "{} / {}", x / y, a, b, exact=False)
    yield call("fma", x * y + z, a, b, c, exact=False)
    yield call("fma", y * z + x, b, c, a, exact=False)
    yield call("fmin", np.minimum(x, y), a, b, glsl="min")
    yield choose(a, "<", b, c, b)
    yield choose(a, "==", b, a, c)
    yield make(a.kind, "{} >= {}", x >= y, a, b)
    yield make(a.kind, "-{}", -x, a)
    yield call("floor", np.floor(x), a)
    yield call("trunc", np.trunc(x), a)
    yield call("rint", np.rint(x), a, glsl="roundEven")
    yield call("sqrt", np.sqrt(x), a, exact=False)
    if a.kind == "float" or a.kind == "half" and not opencl:
        yield call("native_rsqrt", x**-0.5, a, glsl="inversesqrt", exact=False)
        yield call("native_exp2", 2**x, a, glsl="exp2", exact=False)
        yield call("native_log2", np.log2(x), a, glsl="log2", exact=False)
        yield call("native_sin", np.sin(x), a, glsl="sin", exact=False)
        yield call("native_cos", np.cos(x), a, glsl="cos", exact=False)
        yield call("native_powr", x**y, a, b, glsl="pow", exact=False)
