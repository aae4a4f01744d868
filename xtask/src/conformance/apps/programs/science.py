"""pyFAI, silx, SasView's models and pyclesperanto."""

import numpy as np
import scipy.ndimage as ndimage
from common import RANDOM, agree, floats

# Sums of some thousands of floats, in any order.
SUMS = 1e-3
WAYS = ("opencl", "cython")


def pyfai() -> None:
    import pyFAI

    size, pixel = 192, 1e-4
    detector = {"pixel1": pixel, "pixel2": pixel, "max_shape": [size, size]}
    geometry = {"dist": 0.1, "poni1": 9e-3, "poni2": 8e-3, "wavelength": 1e-10}
    integrator = pyFAI.load({"detector": "Detector", "detector_config": detector, **geometry})
    counts = RANDOM.poisson(200, (size, size)).astype(np.float32)
    for function, bins, split, algorithm in [
        ("integrate1d", (24,), "no", "histogram"),
        ("integrate1d", (24,), "bbox", "csr"),
        ("integrate1d", (24,), "bbox", "lut"),
        ("integrate2d", (12, 8), "bbox", "csr"),
        ("sigma_clip", (24,), "no", "csr"),
        ("medfilt1d_ng", (24,), "full", "csr"),
    ]:
        run = getattr(integrator, function)
        gpu, cpu = (run(counts, *bins, method=(split, algorithm, how), error_model="poisson") for how in WAYS)
        assert "opencl" in str(gpu.method).lower(), f"pyFAI chose {gpu.method}"
        # Which pixels reach the outermost bin depends on how a division rounds. A median is one of the counts.
        tolerance = 1 / counts.mean() if function == "medfilt1d_ng" else SUMS
        agree((function, algorithm), gpu.intensity[..., :-1], cpu.intensity[..., :-1], tolerance)


def silx() -> None:
    from silx.opencl import backprojection, convolution, medfilt, projection, statistics
    from silx.opencl.codec.byte_offset import ByteOffset

    image = RANDOM.poisson(200, (128, 128)).astype(np.float32)
    agree("median", medfilt.medfilt2d(image, 5), ndimage.median_filter(image, 5, mode="nearest"), 0)
    agree("deviation", statistics.Statistics(template=image)(image).std, image.std(ddof=1), SUMS)
    for data, kernel in [(image, floats(5, 5)), (floats(24, 32, 32), floats(3, 3, 3)), (floats(4096), floats(7))]:
        got = convolution.Convolution(data.shape, kernel, mode="nearest")(data)
        agree("convolution", got, ndimage.convolve(data, kernel, mode="nearest"), SUMS)
    numbers = RANDOM.integers(0, 70_000, 20_000, dtype=np.int32)
    codec = ByteOffset(dec_size=numbers.size)
    agree("byte offset", codec.decode(codec.encode_to_bytes(numbers)).get(), numbers, 0)

    y, x = np.mgrid[:96, :96] - 47.5
    blob = np.exp(-((x - 6) ** 2 + y**2) / 200).astype(np.float32)
    shadows = projection.Projection(blob.shape, 90).projection(blob)
    agree("projection", shadows.sum(axis=1), np.full(90, blob.sum()), 0.01)
    rebuilt = backprojection.Backprojection(shadows.shape).filtered_backprojection(shadows)
    agree("tomography", rebuilt[24:72, 24:72], blob[24:72, 24:72], 0.05)


def sasmodels() -> None:
    from sasmodels.core import load_model
    from sasmodels.direct_model import call_kernel

    q = np.logspace(-3, -0.8, 128)
    single = "sphere cylinder ellipsoid core_shell_cylinder parallelepiped fractal vesicle barbell lamellar".split()
    double = "core_shell_ellipsoid hayter_msa squarewell hollow_cylinder stickyhardsphere".split()
    for precision, names, tolerance in [("single", single, 5e-5), ("double", double, 5e-8)]:
        for name in names:
            gpu = load_model(name, dtype=precision, platform="ocl")
            assert "Gpu" in type(gpu).__name__, f"{name} is a {type(gpu)}"
            cpu = load_model(name, dtype="double", platform="dll")
            got, wanted = (call_kernel(model.make_kernel([q]), {}) for model in (gpu, cpu))
            agree(name, got, wanted, tolerance)


def pyclesperanto() -> None:
    import pyclesperanto as cle

    volume = ndimage.gaussian_filter(RANDOM.random((8, 64, 64)), 1.5).astype(np.float32)
    other, mask = volume[::-1].copy(), (volume > 0.52).astype(np.uint8)
    box = {"radius_x": 1, "radius_y": 1, "radius_z": 1}
    edge = {"mode": "nearest"}
    for name, arguments, options, wanted in [
        (
            "gaussian_blur",
            [volume],
            dict(sigma_x=2, sigma_y=2, sigma_z=1),
            ndimage.gaussian_filter(volume, (1, 2, 2), **edge),
        ),
        ("median", [volume], box, ndimage.median_filter(volume, 3, **edge)),
        ("maximum_filter", [volume], box, ndimage.maximum_filter(volume, 3, **edge)),
        ("minimum_filter", [volume], box, ndimage.minimum_filter(volume, 3, **edge)),
        ("mean_filter", [volume], box, ndimage.uniform_filter(volume, 3, **edge)),
        ("variance_filter", [volume], box, ndimage.generic_filter(volume, np.var, 3, **edge)),
        ("binary_dilate", [mask], box, ndimage.maximum_filter(mask, 3, **edge)),
        ("binary_erode", [mask], box, ndimage.minimum_filter(mask, 3, **edge)),
        ("maximum_z_projection", [volume], {}, volume.max(0)),
        ("mean_z_projection", [volume], {}, volume.mean(0)),
        ("sum_z_projection", [volume], {}, volume.sum(0)),
        ("transpose_xy", [volume], {}, volume.transpose(0, 2, 1)),
        ("flip", [volume], {"flip_x": True, "flip_y": False, "flip_z": False}, volume[..., ::-1]),
        ("add_images_weighted", [volume, other], {"factor1": 2, "factor2": 3}, 2 * volume + 3 * other),
        ("power_images", [volume, other], {}, volume**other),
        ("exponential", [volume], {}, np.exp(volume)),
        ("multiply_matrix", [volume[0], other[0]], {}, volume[0] @ other[0]),
    ]:
        agree(name, np.squeeze(cle.pull(getattr(cle, name)(*arguments, **options))), wanted, SUMS)
    agree("sum", cle.sum_of_all_pixels(volume), volume.sum(), SUMS)
    labels = cle.pull(cle.connected_component_labeling(mask))
    agree("labels", labels.max(), ndimage.label(mask, np.ones((3, 3, 3)))[1], 0)
