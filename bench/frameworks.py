"""Times small programs in PyTorch or JAX. They know nothing of clcrt.

Usage: frameworks.py torch|jax float32|float64 LOCK [K/N]
Prints a line for each, or for the Kth of every N: its name, milliseconds, and some of its results.
Processes that name the same LOCK file compile together, and then take turns to be timed.
"""
import fcntl
import math
import sys
import time

import numpy

framework, dtype, lock_path = sys.argv[1:4]
part, parts = map(int, (sys.argv[4:] or ["1/1"])[0].split("/"))
if framework == "torch":
    import torch as xp
    from torch import special

    lgamma, compiled = xp.lgamma, lambda f: xp.compile(f, dynamic=False)
    array = lambda values: xp.tensor(values.astype(dtype), device="cuda")
    finish = lambda result: xp.cuda.synchronize()
else:
    import jax
    import jax.numpy as xp
    from jax.scipy import special

    jax.config.update("jax_enable_x64", dtype == "float64")
    lgamma, compiled = special.gammaln, jax.jit
    array = lambda values: xp.asarray(values.astype(dtype))
    finish = jax.block_until_ready


# Each takes two columns a and b and two rows c and d, all from 0 to 1, and sums over the pairs.
def great_circles(a, b, c, d):
    h = xp.sin((a - c) * 1.5) ** 2 + xp.cos(3 * a - 1.5) * xp.cos(3 * c - 1.5) * xp.sin((b - d) * 3) ** 2
    return xp.asin(xp.sqrt(xp.clip(h, 0, 1))).sum(1)


def oscillators(a, b, c, d):
    return (d * xp.sin(20 * (c - a)) + xp.cos(40 * (c - a) + b) + 2).sum(1)


def kepler(a, b, c, d):
    mean, e = 6 * c + b, 0.6 * a
    angle = mean
    for _ in range(3):
        angle = angle - (angle - e * xp.sin(angle) - mean) / (1 - e * xp.cos(angle))
    return xp.abs(xp.atan2(xp.sqrt(1 - e * e) * xp.sin(angle), xp.cos(angle) - e)).sum(1)


def black_scholes(a, b, c, d):
    spot, strike, spread = 50 + 100 * a, 50 + 100 * c, 0.1 + 0.3 * b * d
    d1 = xp.log(spot / strike) / spread + spread / 2
    normal = lambda x: special.erfc(-x * math.sqrt(0.5)) / 2
    return (spot * normal(d1) - strike * xp.exp(-0.05 * b * d) * normal(d1 - spread)).sum(1)


def quasi_monte_carlo(a, b, c, d):
    u = a + c - xp.floor(a + c)
    return xp.log1p(xp.exp(0.4 * special.erfinv(1.9999 * (u - 0.5)) + b * d)).sum(1)


def negative_binomial(a, b, c, d):
    size, count = 0.5 + 10 * a, xp.floor(30 * c)
    return (lgamma(count + size) - (count + size) * xp.log1p(5 * b * d / size)).sum(1)


def mish(a, b, c, d):
    x = 8 * (a * c - b * d)
    return (x * xp.tanh(xp.log1p(xp.exp(x)))).sum(1)


def hyperbolic_distances(a, b, c, d):
    return xp.acosh(xp.cosh(4 * (a - c)) + xp.sinh(2 * a * c) * (1 - xp.cos(6 * (b - d))) + 0.01).sum(1)


def power_laws(a, b, c, d):
    return (-xp.expm1(-((0.1 + 3 * c) ** (0.5 + 2 * a))) * xp.log(1.5 + b * d)).sum(1)


def airy_discs(a, b, c, d):
    r = 15 * xp.sqrt((a - c) ** 2 + (b - d) ** 2) + 0.01
    return ((special.bessel_j1(r) / r) ** 2).sum(1)


def rice_likelihood(a, b, c, d):
    return xp.log(special.i0(16 * a * c + b * d)).sum(1)


# This one is bound by memory.
def gelu(x):
    return x * (1 + special.erf(x * math.sqrt(0.5))) / 2 + xp.log1p(x)


programs = [great_circles, oscillators, kepler, black_scholes, quasi_monte_carlo, negative_binomial, mish,
            hyperbolic_distances, power_laws] + [airy_discs, rice_likelihood] * (framework == "torch")
lock = open(lock_path, "a")
fcntl.flock(lock, fcntl.LOCK_SH)
random = numpy.random.default_rng(1)
runs = [("gelu", compiled(gelu), [array(random.random(1 << 25))])]
# PyTorch unrolls a whole short row, and loops over a long one.
for row in 1024, 16384:
    pairs = [array(random.random(shape)) for shape in [((1 << 28) // row, 1)] * 2 + [(1, row)] * 2]
    runs += [(f"{f.__name__}.{row}", compiled(f), pairs) for f in programs]
runs = runs[part - 1::parts]
results = [f(*arguments) for _, f, arguments in runs]
finish(results)
fcntl.flock(lock, fcntl.LOCK_UN)
fcntl.flock(lock, fcntl.LOCK_EX)
for (name, f, arguments), result in zip(runs, results):
    best = math.inf
    for _ in range(3):
        start = time.perf_counter()
        finish([f(*arguments) for _ in range(8)])
        best = min(best, (time.perf_counter() - start) / 8)
    print(framework, dtype, name, f"{1e3 * best:.4f}", *result[:256].tolist(), sep="\t", flush=True)
