// The driver's own compiler builds these two kernels, so the reference here is the driver's.
// sweep.c defines the macros below for each builtin; here they stand as for sin.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#ifndef CALL
#define BOUND 4
#define CALL sin(x)
#define REAL double
#define SECOND float
#define SECOND_REFERENCE double
#define RESULT float
#define Y float
#define Y_FRACTION 0x7fffff
#define SCALE exact
#define DOMAIN_X FLT_MAX
#define DOMAIN_Y FLT_MAX
#define ABSOLUTE_FROM 1
#define ABSOLUTE_TO 0
#define SLOPE 0
#define FINITE_ONLY 0
#define FLUSHES 0
#endif

enum { ROUND, SEED_COUNT, PER_SLOT };

uint scramble(uint x) {
  x = (x ^ x >> 16) * 0x9e3779b1u;
  x = (x ^ x >> 15) * 0x85ebca77u;
  return x ^ x >> 16;
}

// Without seeds, consecutive bit patterns. With them, a seed whose low bits are random.
kernel void fill(global uint *x, global uint *y, global uint *z, global const uint *seeds,
                 global const uint *control) {
  uint id = get_global_id(0);
  uint index = control[ROUND] * get_global_size(0) + id;
  if (control[SEED_COUNT] == 0) {
    x[id] = index;
    return;
  }
  global const uint *seed = seeds + 3 * (id % control[SEED_COUNT]);
  uint mask = 0x7fffffu >> scramble(index) % 24;
  x[id] = seed[0] ^ (scramble(3 * index + 1) & mask);
  y[id] = seed[1] ^ (scramble(3 * index + 2) & mask & Y_FRACTION);
  z[id] = seed[2];
}

float error_of(double result, double exact, double scale) {
  float rounded = exact;
  if (isnan(exact) || isnan(result))
    return isnan(exact) && isnan(result) ? 0 : INFINITY;
  if (FLUSHES && result == 0 && exact != 0 && isfinite(exact))
    result = copysign(fmin(fabs(exact), (double)FLT_MIN), exact);
  if (FINITE_ONLY && result == 0)
    result = copysign(0.0, exact);
  if (signbit(result) != signbit(exact) && (scale == exact || (!FINITE_ONLY && exact == 0)))
    return INFINITY;
  if (BOUND == 0 || isinf(exact) || (isinf(rounded) && isinf(result)))
    return result == exact || result == rounded ? 0 : INFINITY;
  if (isinf(result))
    result = copysign(0x1p128, result);
  return ldexp(fabs(result - exact), 23 - clamp(ilogb(scale), -126, 127));
}

float error_at(REAL x, Y y, REAL z, global const RESULT *results, global const SECOND *seconds,
               uint i) {
  (void)z; // Few builtins take three arguments.
  SECOND_REFERENCE second = seconds[i];
  double exact = CALL;
  bool has_finite_arguments = isfinite(x) && isfinite((double)y);
  if (FINITE_ONLY && !(has_finite_arguments && isfinite((float)exact)))
    return 0;
#ifdef WITHIN_ONE
  if (fabs(results[i]) > 1)
    return INFINITY;
#endif
  if (has_finite_arguments && (fabs(x) > DOMAIN_X || fabs((double)y) > DOMAIN_Y))
    return !FINITE_ONLY && isnan((double)results[i]) ? INFINITY : 0;
  bool is_absolute = x >= ABSOLUTE_FROM && x <= ABSOLUTE_TO;
  float error = fmax(error_of(results[i], exact, is_absolute ? fmax(fabs(exact), 1.0) : SCALE),
                     error_of(seconds[i], second, is_absolute ? 1 : second));
  return SLOPE && error > 3 + floor(SLOPE * fabs(x)) ? INFINITY : error;
}

bool is_subnormal(float x) { return x != 0 && fabs(x) < FLT_MIN; }
float flushed(float x) { return is_subnormal(x) ? copysign(0.0f, x) : x; }

// Each work-item keeps the worst case that it has seen, as the bits of its error, its arguments
// and its two results.
kernel void screen(global const float *xs, global const Y *ys, global const float *zs,
                   global const RESULT *results, global const SECOND *seconds, global uint8 *worst,
                   global const uint *control) {
  uint id = get_global_id(0);
  for (uint i = id; i < control[PER_SLOT] * get_global_size(0); i += get_global_size(0)) {
    REAL x = xs[i];
    Y y = ys[i];
    REAL z = zs[i];
    float error = error_at(x, y, z, results, seconds, i);
    // The bits of the choice say which arguments the device flushed.
    bool may_flush = FLUSHES && (is_subnormal(x) || is_subnormal(y) || is_subnormal(z));
    for (int choice = 1; may_flush && choice < 8; ++choice)
      error = fmin(error, error_at(choice & 1 ? flushed(x) : x, choice & 2 ? flushed(y) : y,
                                   choice & 4 ? flushed(z) : z, results, seconds, i));
    if (error > as_float(worst[id].s0))
      worst[id] = (uint8)(as_uint(error), as_uint(xs[i]), as_uint(y), as_uint((float)z),
                          as_uint(results[i]), as_uint(seconds[i]), 0, 0);
  }
}
