"""Has Triton compile and assemble a call of every function that takes no pointer, which it cannot pass.

It needs no GPU. TRITON_LIBDEVICE_PATH names the library.
"""
import collections
import os
import pathlib
import re
import runpy
import tempfile

import triton
from triton.backends.compiler import GPUTarget

TYPES = {"h": "tl.uint16", "i": "tl.int32", "l": "tl.int64", "f": "tl.float32", "d": "tl.float64"}
PREAMBLE = """
import triton
import triton.language as tl

@tl.core.extern
def call(name, result, *arguments, _semantic=None):
    symbols = {tuple(x.dtype for x in arguments): (tl.core._unwrap_if_constexpr(name), result)}
    return tl.core.extern_elementwise("", "", list(arguments), symbols, is_pure=True, _semantic=_semantic)

@triton.jit
def kernel(p):
    at = tl.arange(0, 32)
"""


def place(letter, row):
    return f"p.to(tl.pointer_type({TYPES[letter]})) + {32 * row} + at"


def calls_by_group():
    calls = collections.defaultdict(list)
    for line in pathlib.Path(__file__).with_name("functions.tsv").read_text().splitlines():
        if not line.startswith("#"):
            group, result, letters, names = line.split("\t")
            if set(letters) <= set(TYPES):
                arguments = ", ".join(f"tl.load({place(letter, i)})" for i, letter in enumerate(letters))
                calls[group] += [(result, f'call("__nv_{name}", {TYPES[result]}, {arguments})') for name in names.split()]
    return calls


def compile_calls(path, calls):
    stores = [f"    tl.store({place(result, 4 + i)}, {call})\n" for i, (result, call) in enumerate(calls)]
    path.write_text(PREAMBLE + "".join(stores))
    source = triton.compiler.ASTSource(runpy.run_path(str(path))["kernel"], {"p": "*i8"})
    return triton.compile(source, target=GPUTarget("cuda", 90, 32), options={"num_warps": 1}).asm


with tempfile.TemporaryDirectory() as scratch:
    os.environ["TRITON_CACHE_DIR"] = scratch
    for group, calls in calls_by_group().items():
        code = compile_calls(pathlib.Path(scratch, f"{group}.py"), calls)
        assert code["cubin"], group
        assert not re.search(r"\.func(?!.*__clc_seldom)|\.local", code["ptx"]), f"{group} has a call or local memory"
        assert ("__clc_seldom" in code["ptx"]) >= (group == "double"), "huge angles are reduced in line"
        assert ("__clc_turns_per_radian" in code["ptx"]) >= (group == "double"), "the library is not clcrt's"
        assert ("add.rz.ftz.f32" in code["ptx"]) == (group == "rounded"), "Triton asks for flushing"
        print(f"{group}: {len(calls)} functions")
