#!/usr/bin/python3
"""Launch again the kernels that capture.c saved, and print one JSON object for each.

A hash of its name puts each kernel in the half for tuning or in the half that is published.
"""

import argparse
import hashlib
import json
import os
import re
import sys
import time
import warnings
from collections import defaultdict
from pathlib import Path
from typing import Any

sys.dont_write_bytecode = True
os.environ["PYOPENCL_NO_CACHE"] = "1"

import pyopencl as cl  # noqa: E402

HALVES = ("tuning", "published")
COUNTERS = ("instructions", "slots", "sends", "lines", "scratch", "cycles")


class Launch:
    def __init__(self, path: Path) -> None:
        self.folder, self.kernel, self.saved = path.parent, path.stem, json.loads(path.read_text())
        self.name = f"{self.folder.name}/{self.kernel}"
        self.half = HALVES[hashlib.sha256(self.name.encode()).digest()[0] % 2]

    def file(self, name: str, size: int = 0) -> bytes:
        return (self.folder / name).read_bytes().ljust(size, b"\0")

    def argument(self, context: cl.Context, saved: dict[str, Any]) -> Any:
        if "sampler" in saved:
            normalised, addressing, filtering = saved["sampler"]
            return cl.Sampler(context, bool(normalised), addressing, filtering)
        if "file" not in saved:
            return cl.LocalMemory(saved["size"])
        data = self.file(saved["file"], saved["size"])
        if "format" in saved:
            shape = tuple(filter(None, saved["shape"]))
            return cl.Image(context, cl.mem_flags.COPY_HOST_PTR, cl.ImageFormat(*saved["format"]), shape, hostbuf=data)
        return cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=data) if "memory" in saved else data

    def run(self, queue: cl.CommandQueue, program: cl.Program) -> dict[str, float]:
        kernel, made = cl.Kernel(program, self.kernel), {}
        for index, saved in enumerate(self.saved["arguments"]):
            key = saved.get("memory", index)
            if key not in made:
                made[key] = self.argument(queue.context, saved)
            try:
                kernel.set_arg(index, made[key])
            except cl.LogicError:
                if "file" in saved:
                    raise
                # No value means a size of local memory, or else a null pointer.
                kernel.set_arg(index, None)
        queue.finish()
        log = Path(os.environ.get("CRULLER_SIM_STATS", os.devnull))
        log.write_text("")
        start = time.perf_counter()
        cl.enqueue_nd_range_kernel(queue, kernel, *map(self.saved.get, ("global", "local", "offset"))).wait()
        elapsed = (time.perf_counter() - start) * 1e3
        dispatches = [json.loads(line) for line in log.read_text().splitlines()]
        return {"run_ms": elapsed} | {key: sum(row[key] for row in dispatches) for key in COUNTERS if dispatches}


def replay(launches: list[Launch], repeat: int) -> None:
    """They are of one program."""
    queue, first = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()[:1])), launches[0]
    # Each driver loads its compiler for a first build.
    cl.Program(queue.context, "kernel void k() {}").build()
    program = cl._cl._Program(queue.context, first.file(first.saved["source"]).decode(errors="replace"))
    start = time.perf_counter()
    # PoCL keeps the quotes around a folder.
    program.build(re.sub(rb'-I ?"([^" ]*)"', rb"-I\1", first.file(first.saved["options"])))
    build_ms = (time.perf_counter() - start) * 1e3
    for launch in launches:
        try:
            fastest = min((launch.run(queue, program) for _ in range(repeat)), key=lambda row: row["run_ms"])
        except cl.Error as error:
            print(f"{launch.name}: {error}", file=sys.stderr)
            continue
        print(json.dumps({"name": launch.name, "result": "passed", "build_ms": build_ms} | fastest), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("names", nargs="*", help="run those whose name has one of these in it (default: all)")
    parser.add_argument("--set", choices=HALVES, required=True)
    parser.add_argument("--repeat", type=int, default=1)
    options = parser.parse_intermixed_args()
    warnings.simplefilter("ignore", cl.CompilerWarning)

    programs = defaultdict(list)
    for launch in map(Launch, sorted(options.corpus.glob("*/*.json"))):
        if launch.half == options.set and any(part in launch.name for part in options.names or [""]):
            programs[launch.saved["source"], launch.saved["options"]].append(launch)
    # A driver that cannot build a program, or dies of it, still gets the others.
    for launches in programs.values():
        if os.fork() == 0:
            try:
                replay(launches, options.repeat)
            except cl.Error as error:
                print(f"{launches[0].name}: {str(error)[:200]}", file=sys.stderr)
            os._exit(0)
        os.wait()


if __name__ == "__main__":
    main()
