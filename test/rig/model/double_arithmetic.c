// The bounds here are those of include/clcrt/primitives/double.h.
#include "rig/model/double_arithmetic.h"

#include "rig/model/arithmetic.h"

#include <float.h>
#include <math.h>

static double flushed(double x) { return fabs(x) < DBL_MIN ? copysign(0, x) : x; }

static double estimate(double exact) {
  double error = exp2(-19.8);
  return flushed(exact * (model_leans_outward(exact) ? 1 + error : 1 - error));
}

double model_rcp_estimate(double x) { return estimate(1 / flushed(x)); }
double model_rsqrt_estimate(double x) { return estimate(1 / sqrt(flushed(x))); }
