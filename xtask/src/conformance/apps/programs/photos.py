"""darktable and GEGL."""

import os
import re
import sqlite3
from pathlib import Path

import numpy as np
from common import execute, scene
from PIL import Image, TiffImagePlugin

WIDTH, HEIGHT = 256, 192
# The modules that are added to the default ones, each with the first of its presets. `vignette` is left out: its kernel
# differs from its CPU code, under PoCL too.
MODULES = """denoiseprofile bilat atrous channelmixerrgb colorbalancergb colorzones tonecurve sharpen graduatednd
    lowpass diffuse basecurve colorchecker colorcorrection monochrome splittoning lowlight borders""".split()


def write_raw_photo(path: str) -> None:
    """A DNG of 12 bits behind a Bayer filter."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    samples = scene(WIDTH, HEIGHT)[y, x, y % 2 + x % 2] * 4095
    tags, ratio = TiffImagePlugin.ImageFileDirectory_v2(), TiffImagePlugin.IFDRational
    byte, text, short, long, rational, signed_rational = 1, 2, 3, 4, 5, 10
    for tag, kind, value in [
        (254, long, 0),  # NewSubfileType: the main picture
        (271, text, "None"),  # Make
        (272, text, "None"),  # Model
        (277, short, 1),  # SamplesPerPixel
        (33421, short, (2, 2)),  # CFARepeatPatternDim
        (33422, byte, bytes([0, 1, 1, 2])),  # CFAPattern
        (50706, byte, bytes([1, 4, 0, 0])),  # DNGVersion
        (50708, text, "None"),  # UniqueCameraModel
        (50717, long, 4095),  # WhiteLevel
        (50721, signed_rational, tuple(ratio(n, 100) for n in (70, -10, -8, -45, 128, 18, -8, 20, 60))),  # ColorMatrix1
        (50728, rational, (ratio(3, 4), ratio(1, 1), ratio(7, 8))),  # AsShotNeutral
        (50778, short, 21),  # CalibrationIlluminant1: D65
    ]:
        tags.tagtype[tag], tags[tag] = kind, value
    Image.fromarray(samples.astype(np.uint16)).save(path, "TIFF", tiffinfo=tags)
    # Pillow insists that the samples are grey. This changes its entry for PhotometricInterpretation.
    grey, mosaic = (np.array([262, short, 1, 0, value], "<u2").tobytes() for value in (1, 32803))
    Path(path).write_bytes(Path(path).read_bytes().replace(grey, mosaic, 1))


def write_edit(path: str, modules: list[str]) -> None:
    presets, steps = sqlite3.connect("darktable/data.db"), ""
    for index, module in enumerate(modules):
        query = "select op_version, op_params from presets where operation = ? order by name not like '%fast%', name"
        version, parameters = presets.execute(query, (module,)).fetchone()
        fields = dict(num=index, operation=module, enabled=1, modversion=version, params=parameters.hex())
        fields |= dict(multi_name="", multi_priority=0)
        steps += "<rdf:li " + " ".join(f'darktable:{key}="{value}"' for key, value in fields.items()) + "/>"
    Path(path).write_text(
        f"""<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
        <rdf:Description rdf:about="" xmlns:darktable="http://darktable.sf.net/" darktable:xmp_version="5"
          darktable:auto_presets_applied="0" darktable:history_end="{len(modules)}" darktable:iop_order_version="2">
        <darktable:history><rdf:Seq>{steps}</rdf:Seq></darktable:history></rdf:Description></rdf:RDF></x:xmpmeta>"""
    )


def look_alike(what: str, gpu: str, cpu: str) -> None:
    """On average the pictures differ by less than a quarter of a step of 8 bits."""
    got, wanted = (np.asarray(Image.open(path), float) for path in (gpu, cpu))
    assert wanted.std() > 1, f"{what}: the reference is blank"
    assert (difference := np.abs(got - wanted).mean()) < 0.25, f"{what}: off by {difference} on average"


def darktable() -> None:
    write_raw_photo("photo.dng")

    def develop(output: str, edit: list[str], *options: str) -> str:
        return execute("darktable-cli", "photo.dng", *edit, output, "--core", "--configdir", "darktable", *options)

    # The first run makes the database of presets.
    develop("first.png", [], "--disable-opencl")
    for index, modules in enumerate([MODULES[:11], MODULES[11:]]):
        write_edit("edit.xmp", modules)
        develop(f"cpu{index}.png", ["edit.xmp"], "--disable-opencl")
        log = develop(f"gpu{index}.png", ["edit.xmp"], "--conf", "opencl=TRUE", "-d", "opencl", "-d", "perf")
        assert len(re.findall("processed .* on GPU", log)) > len(modules), log[-4000:]
        assert not re.search("(?i)falling back|could not run|couldn't enqueue", log), log[-4000:]
        look_alike(f"edit {index}", f"gpu{index}.png", f"cpu{index}.png")


def gegl() -> None:
    Image.fromarray((scene(WIDTH, HEIGHT) * 255).astype(np.uint8)).save("photo.png")
    statistics = Path(os.environ["CRULLER_SIM_STATS"])
    # `noise-reduction`, `oilify` and `snn-mean` are left out for the same reason as darktable's `vignette`.
    for operation in [
        "alien-map",
        "bilateral-filter blur-radius=3",
        "box-blur radius=4",
        "brightness-contrast contrast=1.4",
        "color-temperature intended-temperature=4000",
        "edge-laplace",
        "levels in-low=0.1",
        "mono-mixer",
        "pixelize",
        "vignette",
    ]:
        statistics.write_text("")
        for output, uses_opencl in [("cpu.png", "no"), ("gpu.png", "yes")]:
            execute(
                "env", f"GEGL_USE_OPENCL={uses_opencl}", "gegl", "photo.png", "-o", output, "--", *operation.split()
            )
        assert statistics.read_text(), f"{operation}: no kernel ran"
        look_alike(operation, "gpu.png", "cpu.png")
