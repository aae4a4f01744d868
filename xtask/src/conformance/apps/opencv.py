#!/usr/bin/python3
"""Run one OpenCV function on UMats and on plain arrays, and compare. With no argument, list the functions."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np

RANDOM = np.random.default_rng(3)
COLOUR = cv2.GaussianBlur(RANDOM.integers(0, 256, (96, 132, 3), dtype=np.uint8), (3, 3), 0)
GREY = cv2.equalizeHist(cv2.GaussianBlur(COLOUR[:, :, 0], (7, 7), 0))
MATRIX = RANDOM.uniform(-1, 1, (72, 72)).astype(np.float32)
AFFINE = cv2.getRotationMatrix2D((60, 50), 20, 1.1)
PERSPECTIVE = np.array([[1.0, 0.1, -4], [-0.05, 0.9, 6], [0.0005, 0.001, 1]])

# Each function, its input, the largest difference that counts as equal, and the share of values that may differ more.
# OpenCV's kernels round and interpolate differently from its CPU code, and its own tests allow as much.
FUNCTIONS: dict[str, tuple[Callable[[Any], Any], np.ndarray, float, float]] = {
    "cvtColor-grey": (lambda m: cv2.cvtColor(m, cv2.COLOR_BGR2GRAY), COLOUR, 1, 0),
    "cvtColor-hsv": (lambda m: cv2.cvtColor(m, cv2.COLOR_BGR2HSV), COLOUR, 1, 0),
    "cvtColor-lab": (lambda m: cv2.cvtColor(m, cv2.COLOR_BGR2Lab), COLOUR, 1, 0),
    "resize-linear": (lambda m: cv2.resize(m, (200, 150)), COLOUR, 1, 0),
    "resize-area": (lambda m: cv2.resize(m, (50, 40), interpolation=cv2.INTER_AREA), GREY, 1, 0),
    "blur": (lambda m: cv2.blur(m, (5, 5)), COLOUR, 1, 0),
    "medianBlur": (lambda m: cv2.medianBlur(m, 3), GREY, 0, 0),
    "Sobel": (lambda m: cv2.Sobel(m, cv2.CV_16S, 1, 0), GREY, 0, 0),
    "Canny": (lambda m: cv2.Canny(m, 80, 200), GREY, 0, 0.01),
    "warpAffine": (lambda m: cv2.warpAffine(m, AFFINE, (132, 96)), GREY, 2, 0.01),
    "warpPerspective": (lambda m: cv2.warpPerspective(m, PERSPECTIVE, (132, 96)), GREY, 2, 0.01),
    "gemm": (lambda m: cv2.gemm(m, m, 1.5, m, 0.5), MATRIX, 1e-4, 0),
}

# A small classifier in Darknet's format, and the shapes of its layers' weights.
NETWORK = [
    "[net] width=32 height=32 channels=3",
    "[convolutional] filters=16 size=3 stride=1 pad=1 activation=leaky",
    "[maxpool] size=2 stride=2",
    "[convolutional] filters=8 size=5 stride=2 pad=0 activation=leaky",
    "[connected] output=10 activation=linear",
    "[softmax] groups=1",
]
WEIGHTS = [(16, 3, 3, 3), (8, 16, 5, 5), (10, 8, 6, 6)]


def dispatches() -> int:
    """How many kernels the simulator has run."""
    cv2.ocl.finish()
    log = Path(os.environ["CRULLER_SIM_STATS"])
    return len(log.read_text().splitlines()) if log.exists() else 0


def on_device(function: Callable[[Any], Any], array: np.ndarray) -> np.ndarray:
    uploaded = cv2.UMat(array)
    before = dispatches()
    result = function(uploaded)
    assert dispatches() > before, "OpenCV fell back on the CPU"
    return np.asarray(result.get(), np.float64)


def check_function(name: str) -> None:
    function, array, tolerance, fraction = FUNCTIONS[name]
    got = on_device(function, array)
    want = function(array).astype(np.float64)
    assert want.std() > 0, "the reference is blank"
    different = np.mean(~(np.abs(got - want) <= tolerance))
    assert different <= fraction, f"{different:.2%} of the values differ, by up to {np.abs(got - want).max()}"


def check_gaussian_blur() -> None:
    """The kernel sums 25 products of floats and rounds to nearest, so the exact convolution bounds its result."""

    def blur(image: Any) -> Any:
        return cv2.GaussianBlur(image, (5, 5), 1.2)

    # A term is rounded in its two weights, its two products and at most 24 sums, and the weights add up to 1.
    bound = 0.5 + 255 * (2 + 2 + 24) * 2.0**-24
    # For the last row, OpenCV's gaussianBlur5x5_8UC1_cols4 reflects the wrong row. Intel's driver gives the same.
    errors = np.abs(on_device(blur, GREY) - blur(GREY.astype(np.float64)))[:-1]
    assert errors.max() <= bound, f"off by up to {errors.max()}"


def check_network() -> None:
    description = np.frombuffer(" ".join(NETWORK).replace(" ", "\n").encode(), np.uint8)
    # The file has a version and a count of images seen, then each layer's biases and weights.
    parts = [np.array([0, 2, 0, 0, 0], np.int32).tobytes()]
    for shape in WEIGHTS:
        count = shape[0] + np.prod(shape)
        parts.append(RANDOM.normal(0, np.prod(shape[1:]) ** -0.5, count).astype(np.float32).tobytes())
    weights = np.frombuffer(b"".join(parts), np.uint8)
    picture = RANDOM.uniform(-1, 1, (1, 3, 32, 32)).astype(np.float32)
    results = []
    for target in (cv2.dnn.DNN_TARGET_CPU, cv2.dnn.DNN_TARGET_OPENCL):
        network = cv2.dnn.readNetFromDarknet(description, weights)
        network.setPreferableBackend(cv2.dnn.DNN_BACKEND_OPENCV)
        network.setPreferableTarget(target)
        network.setInput(picture)
        before = dispatches()
        results.append(network.forward())
    assert dispatches() - before >= len(NETWORK) - 1, "OpenCV fell back on the CPU"
    assert results[0].std() > 0.01, "the reference is blank"
    np.testing.assert_allclose(results[1], results[0], atol=1e-4)


def main() -> None:
    special = {"GaussianBlur": check_gaussian_blur, "dnn": check_network}
    if len(sys.argv) == 1:
        print(*FUNCTIONS, *special, sep="\n")
        return
    assert cv2.ocl.haveOpenCL() and cv2.ocl.useOpenCL(), "OpenCV found no OpenCL device"
    for name in sys.argv[1:]:
        special[name]() if name in special else check_function(name)


if __name__ == "__main__":
    main()
