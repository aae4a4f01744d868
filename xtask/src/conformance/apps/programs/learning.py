"""tinygrad and OpenVINO."""

import os
from typing import Any

import numpy as np
from common import RANDOM, agree, floats

SINGLE, HALF = 1e-4, 1e-2


def tinygrad() -> None:
    os.environ["DEV"] = "CL"
    from tinygrad import Tensor

    a, b = floats(96, 128), floats(128, 64)
    agree("product", (Tensor(a) @ Tensor(b)).numpy(), a @ b, SINGLE)
    query, key, value = (floats(4, 32, 16) for _ in range(3))
    scores = np.exp(query @ key.transpose(0, 2, 1) / 4)
    attention = Tensor(query).scaled_dot_product_attention(Tensor(key), Tensor(value))
    agree("attention", attention.numpy(), scores / scores.sum(-1, keepdims=True) @ value, SINGLE)
    normal = (a - a.mean(1, keepdims=True)) / np.sqrt(a.var(1, keepdims=True) + 1e-5)
    agree("layer norm", Tensor(a).layernorm().numpy(), normal, SINGLE)
    agree("argmax", Tensor(a).argmax(1).numpy(), a.argmax(1), 0)
    agree("sort", Tensor(a[0, :32]).sort()[0].numpy(), np.sort(a[0, :32]), 0)
    longs = RANDOM.integers(-(2**40), 2**40, 256)
    agree("longs", (Tensor(longs) * 31 // 7).cumsum(0).numpy(), (longs * 31 // 7).cumsum(), 0)
    agree("halves", (Tensor(a.astype(np.float16)) * 3 - 1).numpy(), a * 3 - 1, HALF)

    pictures, classes = floats(8, 2, 18, 18), np.arange(8, dtype=np.int32) % 4
    weights = [floats(4, 2, 3, 3) / 4, floats(8, 4, 3, 3) / 6, floats(72, 4) / 8]

    def gradients(device: str) -> list[np.ndarray]:
        first, second, last = tensors = [Tensor(array, device=device) for array in weights]
        hidden = Tensor(pictures, device=device).conv2d(first).relu().max_pool2d().conv2d(second).gelu().avg_pool2d()
        loss = (hidden.flatten(1) @ last).sparse_categorical_crossentropy(Tensor(classes, device=device))
        return [gradient.numpy() for gradient in loss.gradient(*tensors)]

    # Its CPU device needs a compiler of that name.
    os.environ.setdefault("CC", "clang-19")
    for got, wanted in zip(gradients("CL"), gradients("CPU")):
        agree("gradient", got, wanted, SINGLE)


def openvino() -> None:
    import openvino as ov
    import openvino.opset13 as op

    def convolve(data: Any, outputs: int, inputs: int, size: int) -> Any:
        padding, weights = [size // 2] * 2, floats(outputs, inputs, size, size) / np.float32(size * inputs**0.5)
        return op.relu(op.convolution(data, weights, [1, 1], padding, padding, [1, 1]))

    picture = op.parameter([1, 3, 32, 32], np.float32)
    hidden = op.avg_pool(convolve(picture, 16, 3, 3), [2, 2], [0, 0], [0, 0], [2, 2], False)
    hidden = convolve(op.add(hidden, convolve(hidden, 16, 16, 3)), 32, 16, 1)
    scores = op.matmul(op.reduce_mean(hidden, [2, 3]), floats(32, 10), False, False)
    model, core, data = ov.Model([op.softmax(scores, 1)], [picture]), ov.Core(), floats(1, 3, 32, 32)

    def infer(device: str, precision: str) -> np.ndarray:
        return core.compile_model(model, device, {"INFERENCE_PRECISION_HINT": precision})(data)[0]

    wanted = infer("CPU", "f32")
    agree("floats", infer("GPU", "f32"), wanted, SINGLE)
    if "FP16" in core.get_property("GPU", "OPTIMIZATION_CAPABILITIES"):
        agree("halves", infer("GPU", "f16"), wanted, HALF)
