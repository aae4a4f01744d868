"""Inputs, and ways to compare."""

import subprocess

import numpy as np

RANDOM = np.random.default_rng(11)


def floats(*shape: int) -> np.ndarray:
    return RANDOM.standard_normal(shape).astype(np.float32)


def scene(width: int, height: int) -> np.ndarray:
    """Red, green and blue from 0 to 1, with slopes, edges and noise."""
    y, x = np.mgrid[:height, :width]
    rings = np.hypot(x - width / 2, y - height / 2) // 12 % 2
    return np.stack([x / width, 0.25 + rings / 2, y / height], -1) * 0.85 + RANDOM.random((height, width, 3)) * 0.1


def agree(what: object, got: object, wanted: object, tolerance: float) -> None:
    """No value is off by more than `tolerance` times the largest."""
    reference = np.asarray(wanted)
    scale = float(np.abs(reference).max())
    assert scale > 0, f"{what}: the reference is blank"
    np.testing.assert_allclose(np.asarray(got), reference, rtol=0, atol=tolerance * scale, err_msg=str(what))


def execute(*command: str) -> str:
    """All that a program prints. It must succeed."""
    ended = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    assert ended.returncode == 0, f"{command[0]} ended with {ended.returncode}: {ended.stdout[-4000:]}"
    return ended.stdout
