"""Give one application some work on the first OpenCL device, and compare with what it computes on the CPU.

It writes into the working folder, which should be its home too.
"""

import importlib
import sys
import warnings

sys.dont_write_bytecode = True

if __name__ == "__main__":
    warnings.simplefilter("ignore")
    module, function = sys.argv[1].split(".")
    getattr(importlib.import_module(module), function)()
